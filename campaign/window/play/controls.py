"""Buttons that are not orders: undo, advice, the pace, and what is left to the computer."""

from functools import partial

from imgui_bundle import imgui

from campaign.session.seat import NO_UNDO
from campaign.state.game import Campaign
from campaign.store.seating import Policy
from campaign.window import widgets as ui
from campaign.window.play.adviser import Adviser
from campaign.window.play.animations import Report
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.play.main_area import MainArea
from campaign.window.play.play import Play
from campaign.window.play.routines import ROUTINES, routine_of
from campaign.window.settings import Settings
from campaign.window.theme import SMALL
from tactical.core.sides import Side, title
from tactical.core.topics import Topic

PACES = {
    0.5: ("Slow", "Half speed."),
    1.0: ("Normal", ""),
    2.5: ("Fast", ""),
    0.0: ("Instant", "No animation. Every roll is still in the log."),
}
POLICIES: dict[Policy, tuple[str, str]] = {
    "carriers": ("Large battles", "With carriers on both sides, or three ships a side by night."),
    "ask": ("All", "Ask before every battle."),
    "resolve": ("None", "Resolve them all at once. Auto has this choice too, to take it back."),
}


def policy_buttons(play: Play, side: Side) -> None:
    session = play.session
    imgui.align_text_to_frame_padding()
    ui.tip_line("Ask before:")
    imgui.same_line()
    now = session.seating.seats[side].policy
    with ui.tight(8, 5):
        chosen = ui.one_of("policy", now, POLICIES)
    if chosen != now:
        play.change_seats(partial(session.set_policy, side, chosen))


def routine_check(settings: Settings, name: str, label: str, about: str) -> None:
    with ui.tight(2, 1):
        if ui.check(label, name in settings.routines, about) != (name in settings.routines):
            settings.routines = tuple(sorted({name} ^ set(settings.routines)))


def step_buttons(play: Play, draft: DraftOrders, adviser: Adviser) -> None:
    session, width = play.session, ui.share(4)
    if name := routine_of(session):
        about = f"{ROUTINES[name].label}. {ROUTINES[name].about} Settings takes it back."
        routine_check(play.app.settings, name, "Always leave this to my staff", about)
    no_undo = "" if session.can_undo else NO_UNDO
    if ui.button("Undo", "Takes back the last order.", key=ui.Key.z, width=width, barred=no_undo):
        play.undo()
    imgui.same_line()
    no_redo = "" if session.can_redo else "Nothing has been undone."
    if ui.button("Redo", key=ui.Key.y, width=width, barred=no_redo):
        play.redo()
    imgui.same_line()
    asking = "This choice is yours alone." if draft.decision.topic is Topic.HOW_TO_FIGHT else ""
    about = "Shows what the computer would do, and why."
    if ui.button("Advise", about, key=ui.Key.h, width=width, barred=asking):
        adviser.ask_advice(draft, session)
    imgui.same_line()
    about = "Leave a step, or more, to the computer."
    if ui.button("Auto…", about, key=ui.Key.x, width=width, barred=asking, name="Auto"):
        imgui.open_popup("auto")
    corner = ui.last_item()
    imgui.set_next_window_pos((corner.right, corner.y - 4), 0, (1, 1))
    if imgui.begin_popup("auto"):
        _delegation(play, draft)
        imgui.end_popup()


def _delegation(play: Play, draft: DraftOrders) -> None:
    session, side = play.session, draft.decision.side
    stretches = {"helm": "The helm and scrambles, all battle", "battle": "The rest of this battle"}
    if session.carrier_battle is None:
        del stretches["helm"]
    if session.battle is None:
        stretches = {"phase": "The rest of this phase", "turn": "The rest of this turn"}
    ui.tip_line("Leave to the computer:")
    for stretch, label in {"step": "This step", **stretches}.items():
        if ui.button(label, width=290, name=f"auto: {stretch}"):
            imgui.close_current_popup()
            if stretch == "step":
                draft.given = session.suggestion()
            else:
                play.change_seats(partial(session.delegate, side, stretch))
    if isinstance(game := session.game, Campaign) and _hands_battles_over(game):
        imgui.separator()
        policy_buttons(play, side)


def _hands_battles_over(game: Campaign) -> bool:
    return {game.options.carrier_battles, game.options.night_battles} != {"board"}


def pace_buttons(play: Play) -> None:
    animation_queue, settings = play.animation_queue, play.app.settings
    if isinstance(animation_queue.animation, Report) and animation_queue.animation.waits:
        if ui.main_button("Go on"):
            play.skip()
        return
    settings.pace = ui.one_of("pace", settings.pace, PACES)
    button = partial(ui.button, width=ui.share(3), height=36)
    idle = "" if animation_queue.animation else "Nothing is being shown."
    if button("Play" if animation_queue.paused else "Pause", key=ui.Key.p, name="Pause"):
        animation_queue.paused = not animation_queue.paused
    imgui.same_line()
    if button("Next", "Skips what is being shown.", key=ui.Key.n, barred=idle):
        play.skip()
    imgui.same_line()
    if button("Skip all", "Skips all that is waiting to be shown.", key=ui.Key.escape, barred=idle):
        play.skip(everything=True)


def seat_buttons(play: Play, main_area: MainArea) -> None:
    """A row of those that apply now, if any do."""
    buttons = Row()
    if main_area.has_chart_behind and buttons.add(
        "Chart", "Looks at the chart, and back.", ui.Key.c, main_area.shows_chart
    ):
        main_area.shows_chart = not main_area.shows_chart
    session = play.session
    if play.deciding and play.animation_queue.report and session.battle is None:
        about = "The last battle's."
        if buttons.add("Report", about):
            play.animation_queue.show_report_again()
    if not play.people:
        _onlooker_buttons(play, buttons)
    elif session.battle is not None and not session.game.over and play.viewer is not None:
        _battle_buttons(play, main_area, buttons)
    elif play.deciding and play.deciding.decision.topic is Topic.PICK_AREA:
        about = "Your staff make all your choices in this turn's battles."
        if buttons.add("Resolve all battles", about, ui.Key.v):
            play.change_seats(partial(session.delegate, play.side, "phase"))
    elif play.deciding and play.staff.area_battle():
        about = "Your staff make all your choices in this area, retreat included."
        if buttons.add("Resolve this area", about, ui.Key.v):
            play.leave_area_to_staff()


class Row:
    def __init__(self) -> None:
        self.begun = False

    def add(self, label: str, about: str, key: ui.Key | None = None, lit: bool = False) -> bool:
        if self.begun:
            ui.flow(label, SMALL)
        self.begun = True
        return ui.button(label, about, key=key, lit=lit)


def _onlooker_buttons(play: Play, buttons: Row) -> None:
    about = "Shows battles as they are fought, and not only their reports."
    if isinstance(play.session.game, Campaign) and buttons.add(
        "Watch battles", about, lit=play.onlooker_watches
    ):
        play.onlooker_watches = not play.onlooker_watches
    if play.session.battle is None or not play.watching:
        return
    about = "Shows the battle as this side knows it."
    for side in play.session.game.sides:
        if buttons.add(title(side), about, lit=play.followed is side):
            play.followed = side


def _battle_buttons(play: Play, main_area: MainArea, buttons: Row) -> None:
    session, side, draft = play.session, play.side, play.deciding
    seat, choose = session.seat(side), partial(session.set_battle_choices, side)
    if draft and draft.decision.topic is Topic.HOW_TO_FIGHT:
        return
    for person in play.people:
        label = f"Command {title(person)}" if len(play.people) == 2 else "Take command"
        if session.seat(person).mode == "watch" and buttons.add(label, "From the next decision."):
            play.change_seats(partial(session.set_battle_choices, person, mode="command"))
    if seat.mode != "resolve" and buttons.add(
        "Resolve the rest", "Your staff fight the rest of the battle at once."
    ):
        play.change_seats(partial(choose, mode="resolve", flying=()))
        play.skip(everything=True)
    assert session.battle is not None
    main_area.battle_screens.of(session.battle).buttons(play, buttons)
