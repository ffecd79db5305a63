"""Plot rules 3 and 4: sailing, and squalls."""

import pytest

from tactical.carrier.plot.kinds import Pace
from tactical.carrier.plot.state import Squall
from tactical.carrier.rules.plot.sailing import (
    break_off,
    cripples,
    drift_squalls,
    see_squalls,
    steam,
    top_knots,
)
from tactical.carrier.setup import ShipSetup
from tactical.core.battle import Kind
from tactical.core.sides import ALLIES, JAPAN
from tests.tactical.carrier.plot.waters import (
    CALM,
    american,
    at,
    dawn,
    force,
    group,
    order,
)
from tests.tactical.carrier.rules.tabletop import (
    carrier,
    cruiser,
    destroyer,
    facts,
    hurt,
)


def after_steaming(game, turns=1):
    for _ in range(turns):
        steam(game, game.tables[0])
    return game.sea.fleets[0].place


def test_steer_keeps_that_course_at_the_speed_of_the_slowest_ship():
    game = dawn()
    order(game, "steer Mobile Force to 180")
    assert after_steaming(game, 2) == (0, -30)  # the carrier's 30 knots, for an hour


@pytest.mark.parametrize(("pace", "miles"), [("full", 15), ("half", 7), ("stop", 0)])
def test_speed_is_full_half_or_stop(pace, miles):
    game = dawn()
    order(game, f"speed Mobile Force to {pace}")
    assert after_steaming(game) == (miles, 0)


def test_sail_steers_for_a_square_and_stops_there():
    game = dawn(force(group("Mobile Force", (-15, 25), carrier("Akagi"))))
    order(game, "sail Mobile Force to N12")
    assert after_steaming(game, 2) == (15, 25)
    assert after_steaming(game, 2) == (25, 25)
    assert game.sea.fleets[0].pace is Pace.STOP


def test_a_stopped_group_gets_under_way_when_it_is_given_a_course():
    game = dawn()
    order(game, "speed Mobile Force to stop")
    order(game, "steer Mobile Force to 000")
    assert after_steaming(game) == (0, 15)


@pytest.mark.parametrize(
    ("damage", "slowed", "knots"), [(20, False, 30), (21, False, 18), (1, True, 15), (31, False, 0)]
)
def test_heavy_damage_a_torpedo_and_level_d_each_slow_the_group(damage, slowed, knots):
    game = dawn()
    hurt(game, "Akagi", damage).slowed = slowed  # her hull of 40 has ten boxes in each level
    assert top_knots(game, game.tables[0]) == knots


def names(game, table):
    return [ship.name for ship in game.standing(game.table_named(table))]


def test_detach_makes_a_group_of_a_cripple_and_one_destroyer():
    game = dawn()
    hurt(game, "Tone", 29)
    order(game, "detach Tone")
    assert names(game, "Tone group") == ["Tone", "Arashi"]
    assert top_knots(game, game.tables[0]) == 30
    assert game.sea.fleets[-1].place == (0, 0)


def test_the_last_ship_of_a_group_does_not_go_as_an_escort():
    game = dawn(force(group("Mobile Force", (0, 0), cruiser("Tone"), destroyer("Arashi"))))
    hurt(game, "Tone", 29)
    order(game, "detach Tone")
    assert (names(game, "Mobile Force"), names(game, "Tone group")) == (["Arashi"], ["Tone"])


def test_a_ship_that_is_detached_twice_has_a_group_with_another_name():
    game = dawn()
    hurt(game, "Tone", 29)
    order(game, "detach Tone")
    order(game, "detach Tone")
    assert (names(game, "Tone group"), names(game, "Tone group 2")) == (["Arashi"], ["Tone"])


def test_only_a_slowed_ship_is_detached_and_not_during_a_raid():
    game = dawn()
    hurt(game, "Akagi", 20)
    tone = hurt(game, "Tone", 29)
    assert cripples(game, game.tables[0]) == [tone]
    game.tables[0].raided = True
    assert cripples(game, game.tables[0]) == []


def test_a_group_turns_aside_from_the_edge_of_the_chart():
    game = dawn(force(group("Mobile Force", (599, 0), carrier("Akagi"))))
    assert after_steaming(game) == (599, -15)  # a right angle is the least turn that will do


def test_a_group_steers_for_its_beach_until_it_is_given_another_course():
    maru = ShipSetup(name="Maru", kind=Kind.MARINES, hull=20)
    game = dawn(force(group("Convoy", (0, 0), maru, beach=at(0, -100))))
    assert after_steaming(game) == (0, -7)
    order(game, "steer Convoy to 090")
    assert after_steaming(game) == (7, -7)


@pytest.mark.parametrize(("wind", "miles"), [(2, 15), (12, 10), (30, 4)])
def test_flight_operations_take_a_group_upwind_and_further_in_a_light_wind(wind, miles):
    game = dawn(plot=CALM.model_copy(update={"wind_knots": wind}))
    game.tables[0].flight_operations = True
    assert after_steaming(game) == (0, miles)


@pytest.mark.parametrize(("miles", "courses"), [(20, [270, 90]), (21, [90, 90])])
def test_groups_within_gun_range_see_each_other_and_turn_directly_away(miles, courses):
    game = dawn(allies=american(place=(miles, 0)))
    break_off(game)
    assert [fleet.course for fleet in game.sea.fleets] == courses
    sightings = [report["x"] for report in facts(game, "report")]
    assert sightings == ([20, 0] if miles == 20 else [])


def test_a_squall_drifts_with_the_wind():
    game = dawn()
    game.sea.squalls = [Squall(50, 50, 20)]
    drift_squalls(game)
    assert game.sea.squalls == [Squall(50, 44, 20)]


def test_a_side_sees_a_squall_once_it_has_been_near_its_edge():
    game = dawn()
    game.sea.squalls = [Squall(20 + 44, 0, 20), Squall(0, 20 + 46, 20)]
    see_squalls(game, JAPAN, (0, 0))
    assert [squall.x for squall in game.view(JAPAN).known.sea.squalls] == [64]
    assert game.view(ALLIES).known.sea.squalls == []
