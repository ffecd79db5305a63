"""The buttons of a decision: the orders open to the picked units, and those that end it."""

from collections.abc import Callable, Sequence

from imgui_bundle import imgui

from campaign.text.chart.situation import short_name
from campaign.window import widgets as ui
from campaign.window.canvas import legible, measure
from campaign.window.play import labels
from campaign.window.play.battle_screen import screen_class_of
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.pointer import pointer
from campaign.window.theme import ALARM, BOLD, QUIET, SMALL, TINY
from tactical.core.decision import DONE, Action
from tactical.core.topics import Topic

MOST_BUTTONS = 14  # past this many targets, a list is easier to read
NUMBER_KEYS = (ui.Key._1, ui.Key._2, ui.Key._3, ui.Key._4)


def order_buttons(draft: DraftOrders) -> None:
    orders = draft.open_to_picked()
    ui.take_focus(ui.pressed(ui.Key.o))
    bare = [verb for verb, targets in orders.items() if "" in targets]
    for number, verb in enumerate(bare):
        if number:
            ui.flow(labels.label_of(draft, verb))
        if ui.button(
            labels.label_of(draft, verb), labels.about(draft, verb), name=f"order: {verb}"
        ):
            draft.give(verb, "")
    for verb, targets in orders.items():
        if targets := screen_class_of(draft.battle).listed(
            draft, [target for target in targets if target]
        ):
            _targets(draft, verb, targets)


def _targets(draft: DraftOrders, verb: str, targets: list[str]) -> None:
    imgui.align_text_to_frame_padding()
    ui.tip_line("Or repair only" if verb == "repair" else labels.label_of(draft, verb), QUIET)
    ui.explain(labels.about(draft, verb))
    if len(targets) > MOST_BUTTONS or verb == "plan":
        imgui.same_line()
        _list(draft, verb, targets)
        return
    for target in targets:
        label = short_name(target)
        ui.flow(label, TINY)
        clicked = ui.button(
            label, style=TINY, lit=target == draft.considering, name=f"order: {verb} {target}"
        )
        _weigh(draft, verb, target, clicked)


def _list(draft: DraftOrders, verb: str, targets: list[str]) -> None:
    weighed, clicked = order_list(verb, f"One of {len(targets)}", targets)
    draft.considering = weighed or draft.considering
    if clicked:
        draft.give(verb, weighed)


def order_list(
    verb: str,
    label: str,
    targets: Sequence[str],
    worded: Callable[[str], str] = str,
    width: float = -1,
    standing: str = "",
) -> tuple[str, bool]:
    """Draws a drop-down list of targets. Returns the one under the mouse, and whether it was
    clicked."""
    imgui.set_next_item_width(width)
    weighed, chosen = "", False
    with ui.styled(SMALL):
        flags = imgui.ComboFlags_.height_large.value
        if not imgui.begin_combo(f"###{verb}", legible(label), flags):
            ui.last_item(f"list: {verb}")
            return "", False
        corner = imgui.get_window_pos()
        pointer.note("targets", (corner.x + 20, corner.y + 20))
        options = {target: worded(target) for target in targets}
        imgui.dummy((max(measure(words, SMALL)[0] for words in options.values()), 0))
        for target, words in options.items():
            clicked, rect, canvas = ui.row(f"order: {verb} {target}", 22, target == standing)
            canvas.text((rect.x, rect.centre[1]), words, style=SMALL)
            if target == standing and imgui.is_window_appearing():
                imgui.set_scroll_here_y()
            if clicked or (ui.attended() and not chosen):
                weighed, chosen = target, clicked
        imgui.end_combo()
    return weighed, chosen


def _weigh(draft: DraftOrders, verb: str, target: str, clicked: bool) -> None:
    if ui.attended():
        draft.considering = target
    if clicked:
        draft.give(verb, target)


def closing_buttons(draft: DraftOrders) -> None:
    answers = [verb for verb in draft.plain if verb != DONE.verb]
    width = ui.share(len(answers))
    for number, verb in enumerate(sorted(answers, key=[*labels.verbs_of(draft), *answers].index)):
        if number:
            imgui.same_line()
        advised = draft.proposal == [Action(verb)]
        style = BOLD if len(answers) < 4 else SMALL
        if ui.button(
            labels.label_of(draft, verb),
            labels.about(draft, verb),
            key=NUMBER_KEYS[number],
            width=width,
            height=36,
            lit=advised,
            style=style,
            name=f"answer: {verb}",
        ):
            draft.given = [Action(verb)]
        draft.considering = verb if ui.attended() else draft.considering
    if answers:
        return
    if words := labels.caution(draft):
        ui.text(words, ALARM, TINY)
    may_end = DONE in draft.decision.actions
    if draft.proposal:
        declines = may_end and bool(draft.notable)
        if declines and ui.button(
            labels.declining(draft),
            "Passes over the orders that are only proposed.",
            width=-1,
            name="decline",
        ):
            draft.given = [DONE]
        if ui.main_button(labels.accepting(draft), "\n".join(labels.summarized(draft)[:12])):
            draft.given = draft.proposal
    elif draft.decision.topic in (Topic.PLACE_AIR, Topic.PLACE_SUBMARINE):
        about = "They can do nothing there, and are not asked for again this turn."
        if ui.button(labels.finishing(draft), about, width=-1, height=36, name="main"):
            draft.given = [DONE]
    elif draft.decision.topic is not Topic.SUBSTITUTE and ui.main_button(
        labels.finishing(draft), barred=draft.refusal(DONE)
    ):
        draft.given = [DONE]
