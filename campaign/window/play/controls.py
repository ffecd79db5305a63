"""Buttons that are not orders: undo, advice, the pace, and what is left to the computer."""

from functools import partial

from imgui_bundle import imgui

from campaign.session.delegation import area_being_fought
from campaign.session.seat import NO_UNDO, Seat
from campaign.session.staff import routine_of
from campaign.state.game import Campaign
from campaign.store.seating import Policy
from campaign.text.routines import ROUTINES
from campaign.window import widgets as ui
from campaign.window.play.adviser import Adviser
from campaign.window.play.animations import Report
from campaign.window.play.button_row import ButtonRow
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.play.main_area import MainArea
from campaign.window.play.play import Play
from campaign.window.settings import Settings
from tactical.core.sides import title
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


def policy_buttons(play: Play, seat: Seat) -> None:
    imgui.align_text_to_frame_padding()
    ui.tip_line("Ask before:")
    imgui.same_line()
    now = seat.policy
    with ui.tight(8, 5):
        chosen = ui.one_of("policy", now, POLICIES)
    if chosen != now:
        play.change_seats(partial(seat.set_policy, chosen))


def routine_check(settings: Settings, name: str, label: str, about: str) -> None:
    with ui.tight(2, 1):
        if ui.check(label, name in settings.routines, about) != (name in settings.routines):
            settings.routines = tuple(sorted({name} ^ set(settings.routines)))


def step_buttons(play: Play, draft: DraftOrders, adviser: Adviser) -> None:
    seat, width = draft.seat, ui.share(4)
    if name := routine_of(seat):
        about = f"{ROUTINES[name].label}. {ROUTINES[name].about} Settings takes it back."
        routine_check(play.app.settings, name, "Always leave this to my staff", about)
    held = draft.held
    no_undo = "" if seat.can_undo or (held and held.can_undo) else NO_UNDO
    if ui.button("Undo", "Takes back the last order.", key=ui.Key.z, width=width, barred=no_undo):
        (held if held and held.can_undo else play).undo()
    imgui.same_line()
    no_redo = "" if seat.can_redo or (held and held.can_redo) else "Nothing has been undone."
    if ui.button("Redo", key=ui.Key.y, width=width, barred=no_redo):
        (held if held and held.can_redo else play).redo()
    imgui.same_line()
    asking = "This choice is yours alone." if draft.decision.topic is Topic.HOW_TO_FIGHT else ""
    about = "Shows what the computer would do, and why."
    if ui.button("Advise", about, key=ui.Key.h, width=width, barred=asking):
        adviser.ask_advice(draft)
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
    seat = draft.seat
    periods = {"helm": "The helm and scrambles, all battle", "battle": "The rest of this battle"}
    if not seat.can_fly:
        del periods["helm"]
    if seat.battle is None:
        periods = {"phase": "The rest of this phase", "turn": "The rest of this turn"}
    ui.tip_line("Leave to the computer:")
    for period, label in {"step": "This step", **periods}.items():
        if ui.button(label, width=290, name=f"auto: {period}"):
            imgui.close_current_popup()
            if period == "step":
                draft.given = seat.suggestion()
            else:
                play.change_seats(partial(seat.delegate, period))
    if isinstance(game := seat.known, Campaign) and _hands_battles_over(game):
        imgui.separator()
        policy_buttons(play, seat)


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
    """Draws the buttons for what is watched or delegated that apply now."""
    buttons = ButtonRow()
    if main_area.has_chart_behind and buttons.add(
        "Chart", "Looks at the chart, and back.", ui.Key.c, main_area.shows_chart
    ):
        main_area.shows_chart = not main_area.shows_chart
    seat = play.seat
    if play.deciding and play.animation_queue.report and seat.battle is None:
        about = "The last battle's."
        if buttons.add("Report", about):
            play.animation_queue.show_report_again()
    if not play.people:
        _onlooker_buttons(play, buttons)
    elif seat.battle is not None and not seat.over and play.viewer is not None:
        _battle_buttons(play, main_area, buttons)
    elif play.deciding and play.deciding.decision.topic is Topic.PICK_AREA:
        about = "Your staff make all your choices in this turn's battles."
        if buttons.add("Resolve all battles", about, ui.Key.v):
            play.change_seats(partial(seat.delegate, "phase"))
    elif play.deciding and area_being_fought(seat.known) is not None:
        about = "Your staff make all your choices in this area, retreat included."
        if buttons.add("Resolve this area", about, ui.Key.v):
            play.change_seats(partial(seat.choose, seat.delegated.with_area()))


def _onlooker_buttons(play: Play, buttons: ButtonRow) -> None:
    about = "Shows battles as they are fought, and not only their reports."
    if isinstance(play.seat.known, Campaign) and buttons.add(
        "Watch battles", about, lit=play.onlooker_watches
    ):
        play.onlooker_watches = not play.onlooker_watches
    if play.seat.battle is None or not play.watching:
        return
    about = "Shows the battle as this side knows it."
    for side in play.seats.players:
        if buttons.add(title(side), about, lit=play.followed is side):
            play.followed = side


def _battle_buttons(play: Play, main_area: MainArea, buttons: ButtonRow) -> None:
    seat, draft = play.seat, play.deciding
    if draft and draft.decision.topic is Topic.HOW_TO_FIGHT:
        return
    for person in play.people:
        label = f"Command {title(person)}" if len(play.people) == 2 else "Take command"
        if play.seats[person].mode == "watch" and buttons.add(label, "From the next decision."):
            play.change_seats(partial(play.seats[person].set_mode, "command"))
    if seat.mode != "resolve" and buttons.add(
        "Resolve the rest", "Your staff fight the rest of the battle at once."
    ):
        play.change_seats(partial(seat.set_mode, "resolve"))
        play.skip(everything=True)
    assert seat.battle is not None
    main_area.battle_screens.of(seat.battle).buttons(play, buttons)
