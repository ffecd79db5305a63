"""Carrier rule 5: strikes, their entry, and their way home."""

import math

import pytest

from tactical.carrier.kinds import Cause, Payload, Status
from tactical.carrier.rules.decks import lose
from tactical.carrier.rules.departure import leave_table
from tactical.carrier.rules.entry import StrikesArrive
from tactical.carrier.rules.move_orders import PlanMove
from tactical.core.decision import Action
from tactical.core.sides import JAPAN
from tests.tactical.carrier.rules.tabletop import (
    SITES,
    aloft,
    ask,
    carrier,
    day,
    drawn,
    facts,
    finish_turn,
    island,
    may_order,
    offered,
    order,
    script,
    sea,
    wing,
)

LAUNCH = "launch Akagi Val 1 at Task Force 1"
FAR = (5000, 0, 90)


def arriving(*squadrons):
    """Each squadron flies from a carrier of its own, so that all arrive together."""
    game = day(*[carrier(name, each) for name, each in zip("XYZ", squadrons, strict=False)])
    order(game, *[Action("launch", plane.name, "Task Force 1") for plane in game.planes])
    finish_turn(game, 2)
    ask(game, StrikesArrive(1))
    return game


def test_strike_flies_two_turns_each_way():
    game = day(carrier("Akagi", wing("Val")))
    order(game, LAUNCH)
    seen = []
    for _ in range(5):
        finish_turn(game)
        seen.append(game.planes[0].status.value)
    assert seen == ["outbound", "outbound", "returning", "returning", "hangar"]


def test_waves_launched_a_turn_apart_arrive_a_turn_apart():
    game = day(carrier("Akagi", wing("Val"), wing("Kate")))
    order(game, LAUNCH)
    finish_turn(game)
    order(game, "launch Akagi Kate 1 at Task Force 1")
    assert [strike.arrives for strike in game.strikes] == [3, 4]


def test_first_wave_may_wait_one_turn_to_attack_with_the_second():
    game = day(carrier("Akagi", wing("Val"), wing("Kate")))
    order(game, LAUNCH)
    finish_turn(game)
    order(game, "hold Strike 1", "launch Akagi Kate 1 at Task Force 1")
    assert [(strike.arrives, len(game.members(strike))) for strike in game.strikes] == [(4, 2)]
    finish_turn(game)
    assert not may_order(game, "hold Strike 1")


def test_fighters_go_only_as_escort():
    assert not may_order(day(carrier("Akagi", wing("Zero"))), "launch Akagi Zero 1 at Task Force 1")


@pytest.mark.parametrize(("turn", "allowed"), [(15, True), (16, False)])
def test_no_strike_leaves_that_cannot_be_back_by_nightfall(turn, allowed):
    game = day(carrier("Akagi", wing("Val")))
    game.turn = turn
    assert may_order(game, LAUNCH) == allowed


@pytest.mark.parametrize(
    ("point", "pose"),
    [("ahead", (-130, 1030, 180)), ("port", (-1030, 130, 90)), ("starboard", (770, 130, 270))],
)
def test_entry_points_are_ahead_and_on_each_beam_equally_far_from_the_flagship(point, pose):
    game = arriving(wing("Val"))
    for text in (f"enter X Val 1 from {point}", "height X Val 1 at level 4", "done"):
        game.apply(text)
    assert (game.planes[0].pose, game.planes[0].level) == (pose, 4)


def test_without_orders_torpedo_planes_come_in_low_from_port_and_the_rest_from_ahead():
    game = arriving(wing("Val"), wing("Kate"))
    game.apply("done")
    assert [(plane.heading, plane.level) for plane in game.planes] == [(180, 3), (90, 1)]


def test_a_large_strike_is_placed_within_a_ruler_of_its_entry_point():
    game = arriving(wing("Val", 30))
    game.apply("done")
    assert len({plane.pose for plane in game.planes}) == 30
    assert max(math.dist(plane.pose[:2], (-130, 1030)) for plane in game.planes) <= 200


def test_escort_with_nothing_left_to_escort_turns_back():
    game = day(carrier("Akagi", wing("Val"), wing("Zero")))
    order(game, LAUNCH, "launch Akagi Zero 1 at Task Force 1")
    lose(game.planes[0], Cause.BOMBS)
    finish_turn(game, 2)
    assert ask(game, StrikesArrive(1)) is None
    assert game.planes[1].status is Status.RALLYING


def test_second_strike_finds_the_ships_where_the_first_has_left_them():
    game = sea()
    aloft(game, "Val", FAR)
    game.planes[0].status, game.planes[0].strike = Status.OUTBOUND, 1
    game.target_named("Yorktown").put((50, 60, 20))
    assert ask(game, StrikesArrive(1)).topic == "Entry"
    assert game.target_named("Yorktown").pose == (50, 60, 20)


@pytest.mark.parametrize(
    ("x", "load", "leaves"),
    [(200, Payload.NONE, False), (201, Payload.NONE, True), (900, Payload.BOMB, False)],
)
def test_attack_aircraft_leaves_once_empty_and_over_a_ruler_from_every_ship(x, load, leaves):
    game = sea()
    val = aloft(game, "Val", (x, 0, 90), load=load)
    leave_table(game, game.tables[1])
    assert val.status is (Status.RALLYING if leaves else Status.ATTACKING)


@pytest.mark.parametrize(
    ("site", "leaves"), [("hangar", True), ("battery", False), ("gun post", False)]
)
def test_ashore_only_guns_keep_an_aircraft_on_the_table(site, leaves):
    game = island()
    val = aloft(game, "Val", (*SITES[site], 0), load=Payload.NONE)
    leave_table(game, game.tables[1])
    assert (val.status is Status.RALLYING) == leaves


def test_escort_leaves_with_the_last_attack_aircraft_wherever_it_is():
    game = sea()
    zero, val = aloft(game, "Zero", (50, 0, 0)), aloft(game, "Val", FAR)
    leave_table(game, game.tables[1])
    assert zero.status is Status.ATTACKING
    val.load = Payload.NONE
    leave_table(game, game.tables[1])
    assert zero.status is Status.RALLYING


@pytest.mark.parametrize(("x", "allowed"), [(200, False), (201, True)])
def test_escort_may_leave_by_itself_once_clear_of_the_guns(x, allowed):
    game = sea()
    zero = aloft(game, "Zero", (x, 0, 90))
    ask(game, PlanMove(JAPAN, 1))
    assert (f"leave {zero.name}" in offered(game)) == allowed


def test_pursuer_does_not_hold_an_aircraft_on_the_table_but_gets_a_free_turn():
    game = sea()
    val = aloft(game, "Val", (500, 0, 90), load=Payload.NONE)
    aloft(game, "Val", (400, -600, 0))
    pursuer, other = aloft(game, "Wildcat", (400, 0, 90)), aloft(game, "Wildcat", (600, 0, 90))
    leave_table(game, game.tables[1])
    assert (val.status, pursuer.heading, other.heading) == (Status.RALLYING, 180, 90)


def test_fire_burns_out_as_an_aircraft_leaves_and_may_destroy_it():
    game = sea()
    val = aloft(game, "Val", FAR, load=Payload.NONE, damage=12, fire=2)
    script(game, drawn("A", 2), drawn("A", 3))
    leave_table(game, game.tables[1])
    assert val.status is Status.LOST


def test_flight_home_starts_when_the_last_survivor_has_left():
    game = sea()
    first, last = aloft(game, "Val", FAR, load=Payload.NONE), aloft(game, "Val", FAR)
    finish_turn(game, jettison=False)
    assert first.status is Status.RALLYING
    finish_turn(game)
    assert (first.due, last.due) == (2 + 2, 2 + 2)


@pytest.mark.parametrize(("table", "turns"), [(sea, 4), (island, 5)])
def test_fuel_lasts_four_turns_over_a_fleet_and_five_over_land(table, turns):
    game = table()
    planes = [aloft(game, "Val", FAR), aloft(game, "Zero", FAR)]
    finish_turn(game, turns - 1, jettison=False)
    assert [plane.status for plane in planes] == [Status.ATTACKING] * 2
    finish_turn(game, jettison=False)
    assert [(plane.status, plane.hurt_by) for plane in planes] == [(Status.LOST, Cause.FUEL)] * 2


def test_raid_ends_in_the_turn_that_its_last_aircraft_runs_out_of_fuel():
    game = sea()
    aloft(game, "Val", FAR)
    finish_turn(game, 4, jettison=False)
    assert not game.tables[1].raided
    assert [end["turn"] for end in facts(game, "raid_ends")] == [4]
