"""Carrier rule 12: damage levels, parked aircraft, fires, repairs and critical hits."""

import pytest

from tactical.carrier.kinds import Status
from tactical.carrier.pieces import LEVELS
from tactical.carrier.rules.damage_control import (
    burn_ships,
    control_damage,
    critical_hit,
    fight_fires,
)
from tactical.carrier.rules.ship_damage import damage_target, hit_parked_aircraft
from tests.tactical.carrier.rules.tabletop import all_rolled, carrier, day, hurt, script, wing

LIFTS = 4  # a critical hit that changes neither boxes nor fires
BOXES = {"L": 5, "M": 15, "H": 25, "D": 35}
COLUMNS = [0, 1, 2, 2, 3, 4, 4, 5, 6, 7]  # the tables' columns are 1, 2, 3-4, 5, 6-7, 8, 9, 10
REPAIRS = {
    "M": "+1! 0 0 -1 -1 -1 -2 -2",
    "H": "I! +1! +1 0 0 -1 -1 -2",
    "D": "I! +2! +1! 0 0 0 -1 -1",
}
FIRES = {  # a plain number is fires put out
    "L": "1 1 2 2 3 4 5 6",
    "M": "+1! 0 1 2 2 2 3 4",
    "H": "+1! 0! 0 1 1 2 2 3",
    "D": "+1! 0! 0 0 0 1 1 2",
}


def akagi(*squadrons, old=0):
    game = day(carrier("Akagi", *squadrons or [wing("Val")], damage=old))
    script(game)
    return game, game.targets[0], game.decks[0]


def damaged(boxes, *rolls, fires=0, old=0):
    game, ship, deck = akagi(old=old)
    hurt(game, "Akagi", boxes, fires)
    script(game, *rolls)
    return game, ship, deck


def lost(game):
    return [plane.type for plane in game.planes if plane.status is Status.LOST]


@pytest.mark.parametrize(
    ("hull", "boxes"), [(40, (10, 10, 10, 10)), (35, (9, 9, 9, 8)), (32, (8, 8, 8, 8))]
)
def test_levels_are_quarters_of_the_hull(hull, boxes):
    game = day(carrier("Akagi", hull=hull))
    levels = [LEVELS[hurt(game, "Akagi", damage).level] for damage in range(1, hull + 1)]
    assert "".join(levels) == "".join(level * n for level, n in zip("LMHD", boxes, strict=True))


def test_first_heavy_box_puts_the_flight_deck_out():
    game, ship, deck = akagi()
    damage_target(game, ship, 20)
    assert deck.out == 0
    damage_target(game, ship, 1)
    assert deck.out == 2


def test_later_heavy_boxes_leave_a_mended_deck_alone():
    game, ship, deck = damaged(21)
    damage_target(game, ship, 5)
    assert deck.out == 0


@pytest.mark.parametrize(("old", "stopped"), [(25, False), (35, True)])
def test_carrier_with_old_heavy_damage_loses_its_deck_to_its_first_new_box(old, stopped):
    game, ship, deck = akagi(old=old)
    damage_target(game, ship, 1)
    assert (deck.out, ship.dead_in_the_water) == (2, stopped)


def test_last_box_sinks_a_carrier_with_all_that_is_aboard():
    game, ship, _ = akagi(wing("Val"), wing("Kate", 1, "hangar"), wing("Zero", 1, "cap"))
    damage_target(game, ship, 39)
    assert not ship.sunk
    damage_target(game, ship, 1)
    assert ship.sunk
    assert lost(game) == ["Val", "Kate"]


@pytest.mark.parametrize("face", range(1, 11))
@pytest.mark.parametrize(
    ("place", "aircraft", "fires"),
    [
        ("deck", [3, 2, 2, 1, 0, 0, 0, 0, 0, 0], [2, 2, 1, 1, 1, 0, 0, 0, 0, 0]),
        ("hangar", [0, 1, 2, 1, 2, 3, 4, 3, 4, 12], [1, 1, 2, 1, 2, 3, 4, 3, 4, 5]),
    ],
)
def test_parked_aircraft_table(place, aircraft, fires, face):
    game, ship, _ = akagi(wing("Val", 12, place))
    script(game, face)
    hit_parked_aircraft(game, ship, True)
    assert (len(lost(game)), ship.fires) == (aircraft[face - 1], fires[face - 1])


@pytest.mark.parametrize(("face", "aircraft"), list(enumerate(["Val", "Zero", "Kate"] * 2, 1)))
def test_die_picks_the_type_of_each_parked_aircraft_lost(face, aircraft):
    game, ship, _ = akagi(wing("Zero"), wing("Val"), wing("Kate"))
    script(game, 4, face)
    hit_parked_aircraft(game, ship, False)
    assert lost(game) == [aircraft]


def test_type_that_is_absent_is_rolled_again():
    game, ship, _ = akagi(wing("Zero"), wing("Val"), wing("Kate"))
    script(game, 3, 1, 4, 3)
    hit_parked_aircraft(game, ship, False)
    assert lost(game) == ["Val", "Kate"]


def test_each_fire_draws_an_a_and_on_a_carrier_a_zero_does_not_put_it_out():
    game, ship, _ = damaged(1, 1, 15, 20, fires=3)
    burn_ships(game)
    assert (ship.damage, ship.fires) == (1 + 0 + 2 + 3, 3)


def test_on_any_other_ship_a_zero_puts_a_fire_out_and_there_are_no_repairs():
    game, _, _ = akagi()
    ship = hurt(game, "Astoria", 15, fires=2)
    script(game, 1, 15)
    burn_ships(game)
    control_damage(game)
    assert (ship.damage, ship.fires) == (15 + 2, 1)


@pytest.mark.parametrize("face", range(1, 11))
@pytest.mark.parametrize("level", REPAIRS)
def test_repair_table(level, face):
    result = REPAIRS[level].split()[COLUMNS[face - 1]]
    hopeless, critical = "I" in result, "!" in result
    game, ship, deck = damaged(BOXES[level], face, *[5] * hopeless, *[LIFTS] * critical)
    control_damage(game)
    assert ship.damage == BOXES[level] + (0 if hopeless else int(result.rstrip("!")))
    assert ship.beyond_repair == (BOXES[level] - 5 if hopeless else 0)
    assert deck.lifts_out == 2 * critical
    assert all_rolled(game)


@pytest.mark.parametrize("face", range(1, 11))
@pytest.mark.parametrize("level", FIRES)
def test_fire_table(level, face):
    result = FIRES[level].split()[COLUMNS[face - 1]]
    game, ship, deck = damaged(BOXES[level], face, LIFTS, fires=7)
    fight_fires(game, ship)
    assert ship.fires == (8 if "+" in result else 7 - int(result.rstrip("!")))
    assert deck.lifts_out == 2 * ("!" in result)


@pytest.mark.parametrize(
    ("face", "expected"),
    list(
        enumerate(
            [(3, 2, 0), (2, 1, 0), (1, 0, 0), *[(0, 0, 2)] * 4, (0, 1, 0), (0, 1, 0), (1, 2, 0)], 1
        )
    ),
)
def test_critical_hit_table(face, expected):
    game, ship, deck = damaged(0, face)
    critical_hit(game, ship)
    assert (ship.damage, ship.fires, deck.lifts_out) == expected


def test_lifts_out_does_not_add_up():
    game, ship, deck = damaged(15, LIFTS, LIFTS)
    critical_hit(game, ship)
    critical_hit(game, ship)
    assert deck.lifts_out == 2


def test_light_damage_is_never_repaired():
    game, ship, _ = damaged(11, 10)
    control_damage(game)
    control_damage(game)
    assert ship.damage == 10


@pytest.mark.parametrize(("face", "left"), [(5, 2), (8, 1), (10, 0)])
def test_repair_mends_hull_deck_and_lifts_together(face, left):
    game, ship, deck = damaged(25, face)
    deck.out = deck.lifts_out = 2
    control_damage(game)
    assert (ship.damage, deck.out, deck.lifts_out) == (23 + left, left, left)


def test_beyond_repair_rolls_again_for_the_deck_alone_and_fixes_the_lower_levels():
    game, ship, deck = damaged(21, 1, 8, LIFTS, 10)
    deck.out = 2
    control_damage(game)
    assert (ship.damage, deck.out) == (21, 1)
    control_damage(game)
    assert ship.damage == 20


def test_old_damage_is_never_repaired():
    game, ship, _ = damaged(16, 10, old=15)
    control_damage(game)
    assert ship.damage == 15


@pytest.mark.parametrize("old", [15, 25, 35])
def test_carrier_makes_no_repair_roll_until_it_is_hit(old):
    game, ship, _ = akagi(old=old)
    control_damage(game)
    assert ship.damage == old


def test_lifts_are_mended_even_if_the_carrier_has_lost_no_new_box():
    game, ship, deck = akagi(old=15)
    ship.fires = 1
    script(game, 1, LIFTS, 10, 10)
    control_damage(game)
    control_damage(game)
    assert (deck.lifts_out, ship.fires, ship.damage) == (0, 0, 15)


def test_carrier_that_a_repair_roll_sinks_rolls_no_more():
    game, ship, _ = damaged(39, 2, fires=2)
    control_damage(game)
    assert (ship.sunk, ship.fires) == (True, 0)
