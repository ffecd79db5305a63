"""What the window takes off a player's hands, and what it keeps him from overlooking."""

import pytest

from campaign import Action
from campaign.session import Session
from campaign.session.local import LocalSeats
from campaign.session.staff import routine_of, staff_orders
from campaign.state.position import Duty
from campaign.text.routines import ROUTINES
from tactical.core.codec import encode
from tactical.core.sides import JAPAN
from tests.campaign.window.positions import on_the_chart, play_until
from tests.classes import DECIDING_STEPS

ALWAYS = "Always leave this to my staff"


def test_every_routine_names_real_decisions():
    topics = {topic for routine in ROUTINES.values() for topic in routine.topics}
    assert topics <= {step.topic() for step in DECIDING_STEPS}


def test_step_left_to_the_staff_is_taken_at_once_and_settings_takes_it_back(hands, sit_down):
    play = sit_down(on_the_chart("PickArea"))
    assert play.deciding.decision.topic == "PickArea"
    hands.click(ALWAYS)
    hands.wait()
    assert play.deciding.decision.topic != "PickArea"
    hands.click("Menu")
    hands.click("Settings")
    hands.click(ROUTINES["order"].label)
    assert hands.app.settings.routines == ()


def test_undoing_a_step_of_the_staffs_hands_it_to_the_player(hands, sit_down):
    game = on_the_chart("PickArea")
    while True:
        trial = Session.begin(game.copy())
        trial.submit(trial.suggestion())
        if trial.can_undo:
            break
        game = play_until(trial.game, lambda _, decision: decision.topic == "PickArea")
    hands.app.settings.routines = ("order",)
    play = sit_down(game.copy())
    hands.wait()
    hands.click("Undo")
    hands.wait()
    assert encode(play.seats.session.game) == encode(game)


@pytest.mark.parametrize("answer", ["stay", "retreat"])
def test_staff_stay_by_themselves_but_never_retreat(answer):
    def staff_would(game, decision):
        asked = (decision.topic, decision.side) == ("Retreat", JAPAN)
        return asked and Session.begin(game).suggestion() == [Action(answer)]

    seat = LocalSeats(Session.begin(play_until(on_the_chart("Retreat"), staff_would)))[JAPAN]
    seat.choose(seat.delegated.with_routines(["stay"]))
    assert staff_orders(seat) == ([Action("stay")] if answer == "stay" else [])
    seat.choose(seat.delegated.with_routines(["ports"]))
    assert staff_orders(seat) == []


@pytest.mark.parametrize(("kinds", "routine"), [({"air", "cruiser"}, ""), ({"cruiser"}, "light")])
def test_day_or_night_is_routine_only_for_a_force_of_one_arm(kinds, routine):
    game = on_the_chart("DayOrNight", turn=2)
    position, area = game.position, game.board.areas[game.choice().fight.area]
    for unit in position.forces(area, JAPAN):
        position.put(unit, game.board.place_named["Yokosuka"], position.duty[unit.id])
    for kind in kinds:
        unit = next(u for u in game.board.units if (u.side, u.kind.value) == (JAPAN, kind))
        position.put(unit, area, Duty.PATROL)
    assert routine_of(LocalSeats(Session.begin(game, "human", "human")).viewer()) == routine


def test_enter_does_not_leave_the_air_units_in_port(hands, sit_down):
    play = sit_down(on_the_chart("PlaceAir"))
    before = play.seats.session.game
    hands.press("ENTER")
    assert play.seats.session.game is before
    hands.click("main")
    assert play.seats.session.game is not before


def test_flags_with_no_patrol_are_named_until_they_have_one(hands, sit_down):
    from campaign.window.play.labels import caution

    play = sit_down(on_the_chart("Patrols"))
    assert caution(play.deciding).endswith("in Japanese Islands and Marianas.")  # in their reach
    play.submit([Action("patrol", "Nagato", "Japanese Islands")])
    assert caution(play.deciding).endswith("in Marianas.")
