"""A campaign's battles are fought on the sea plot."""

import pytest

from campaign.session import Session
from campaign.session.plans import present_plan
from campaign.state.position import Duty
from tactical.carrier.plot.chart import chart_point, distance
from tactical.carrier.plot.checks import plot_mistakes
from tactical.carrier.rules.sequence import start_carrier_battle
from tactical.core.sides import ALLIES, JAPAN
from tests.campaign.handoff.meetings import DATA, day_action, meeting, settle, setup_of
from tests.campaign.rules.table import BOARD, duty

BIG = (
    "Akagi, Kaga, Hiryu, Soryu, Shokaku, Zuikaku, Hornet, Enterprise, Yorktown, Lexington, Saratoga"
)
CODES = [area.code for area in BOARD.areas]


def apart(setup):
    one, other = (force.groups[0].position for force in (setup.japan, setup.allies))
    return distance(chart_point(setup.centre(), *one), chart_point(setup.centre(), *other))


@pytest.mark.parametrize("area", CODES)
def test_every_area_has_waters_of_its_own_with_every_group_at_sea(area):
    game = meeting(BIG, area)
    for number in (1, 2):
        setup = setup_of(game, area, round=number)
        assert setup.plot.centre == DATA.plot.waters[area].centre
        assert list(plot_mistakes(setup)) == []


def test_the_fleets_start_200_to_300_miles_apart_at_places_drawn_by_the_dice():
    setup, gaps = setup_of(meeting("Akagi, Hornet")), set()
    for seed in range(12):
        battle = start_carrier_battle(setup, seed)
        gaps.add(distance(battle.sea.fleets[0].place, battle.sea.fleets[-1].place))
    assert len(gaps) > 6
    assert 200 <= min(gaps) <= max(gaps) <= 300


def test_a_side_with_no_aircraft_starts_found_and_within_range():
    setup = setup_of(meeting("Akagi, Astoria"))
    assert (setup.japan.found, setup.allies.found) == (False, True)
    assert apart(setup) == pytest.approx(DATA.plot.found_apart, abs=3)


def test_the_flag_gives_the_better_estimate():
    game = meeting("Akagi, Hornet", "CPO")
    game.position.holder[BOARD.areas[CODES.index("CPO")].id] = ALLIES
    setup = setup_of(game, "CPO")
    assert setup.allies.scouting.estimate_within < setup.japan.scouting.estimate_within


@pytest.mark.parametrize(("task", "after"), [(Duty.PATROL, Duty.HOMING), (Duty.SWEEP, Duty.SWEEP)])
def test_only_a_patroller_is_given_up_by_ending_the_day_outside_the_area(task, after):
    game = meeting("Akagi, Hornet")
    game.position.duty[BOARD.unit_named["Akagi"].id] = task
    battle = start_carrier_battle(setup_of(game), 1)
    battle.sea.fleets[0].x, battle.sea.fleets[0].y = 0, -DATA.plot.area - 1
    settle(game, battle)
    assert duty(game, "Akagi") is after


def test_the_staff_fight_the_next_battle_by_the_plan_that_a_person_last_set():
    first = Session.begin(day_action(meeting("Akagi, Hornet")), "human", "cadet")
    first.submit("command")
    first.submit("set approach to stand off")
    first.submit("done")
    second = Session(day_action(meeting("Kaga, Yorktown")), first.seating)
    second.choose(JAPAN, second.delegations(JAPAN).with_mode("watch"))
    next(second.advance())
    assert present_plan(second.game, JAPAN)["approach"] == "stand off"
