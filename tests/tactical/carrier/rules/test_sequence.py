"""Carrier rules 1 and 13: the day, the move and nightfall."""

import pytest

from tactical.carrier.kinds import Cause, Payload, Status
from tactical.carrier.pieces import DESTROYED, Missile
from tactical.carrier.rules.decks import lose
from tactical.carrier.rules.move import Move, PlayMove
from tactical.carrier.rules.outcome import outcome
from tactical.carrier.rules.sequence import BattleTurn, EndBattleTurn, nightfall
from tactical.carrier.victory import fate
from tactical.core.battle import Fate
from tests.tactical.carrier.rules.tabletop import (
    CHARTS,
    TRUE_AIM,
    aloft,
    ask,
    battle,
    carrier,
    cruiser,
    day,
    drawn,
    facts,
    finish_turn,
    fleet,
    hurt,
    island,
    script,
    sea,
    task_force,
    wing,
)

FAR = (5000, 0, 90)


def test_a_turn_is_half_an_hour():
    assert [CHARTS.clock(turn) for turn in (1, 2, 20)] == ["06:00", "06:30", "15:30"]


def test_nobody_searches_on_the_first_turn():
    game = battle(fleet(carrier("Akagi"), found=False), task_force(cruiser(), found=False))
    script(game)
    BattleTurn().run(game)
    assert not facts(game, "searched")


def test_from_the_second_turn_both_sides_search_and_then_fires_burn():
    game = battle(fleet(carrier("Akagi"), found=False), task_force(cruiser(), found=False))
    game.turn, ship = 2, hurt(game, "Akagi", 1, fires=1)
    script(game, 11, 12, 20)
    BattleTurn().run(game)
    assert [search["roll"] for search in facts(game, "searched")] == [11, 12]
    assert ship.damage == 1 + 3


def test_ship_repairs_come_before_aircraft_repairs():
    game = day(carrier("Akagi", wing("Val", 1, "hangar")))
    hurt(game, "Akagi", 25)
    val = game.planes[0]
    val.ready, val.damage = False, 9
    script(game, 8, 6)
    EndBattleTurn().run(game)
    assert val.damage == 9 - 5


def test_a_turn_has_a_fixed_number_of_moves_and_the_raid_goes_on_in_the_next():
    game = sea()
    val = aloft(game, "Val", FAR)
    finish_turn(game, jettison=False)
    assert val.x == 5000 + 8 * (68 + 24)
    assert game.tables[1].raided
    finish_turn(game, jettison=False)
    assert val.x == 5000 + 16 * (68 + 24)
    assert game.target_named("Yorktown").y == 16 * 20


def test_ships_move_before_bombs_are_dropped():
    game = sea()
    game.tables[1].flight_operations = True
    aloft(game, "Val", (-2 * 92, 40, 90), releasing=True)  # the centre is 40 off, and then 20
    script(game, TRUE_AIM, drawn("D", 6))
    PlayMove(1).run(game)
    assert game.target_named("Yorktown").damage == 6


def test_aircraft_shot_down_in_a_move_still_fires_in_it():
    game = sea()
    zero = aloft(game, "Zero", (5000, 0, 0), damage=15)
    buffalo = aloft(game, "Buffalo", (5000, 354, 180), damage=17)
    script(game, drawn("C", 2), drawn("B", 1))
    PlayMove(1).run(game)
    assert (zero.status, buffalo.status) == (Status.LOST, Status.LOST)
    assert (zero.hurt_by, buffalo.hurt_by) == (Cause.AIRCRAFT, Cause.AIRCRAFT)


def test_raid_lasts_while_a_torpedo_runs():
    game = sea()
    game.missiles.append(Missile(Payload.TORPEDO, 0, 1, 900, 0, 90, 20, 10))
    finish_turn(game)
    assert game.tables[1].raided
    finish_turn(game)
    assert not game.tables[1].raided
    assert game.target_named("Yorktown").y == 10 * 20


def test_after_a_raid_guns_are_reloaded_but_lasting_damage_stays():
    game = sea()
    ship = game.target_named("Yorktown")
    ship.guns, ship.sectors = [3, DESTROYED, 0, 1], [5, 0, DESTROYED, 0]
    ship.stopped, ship.no_left, ship.slowed = 2, 1, True
    ask(game, Move(1, 1))
    assert (ship.guns, ship.sectors) == ([0, DESTROYED, 0, 0], [0, 0, DESTROYED, 0])
    assert (ship.stopped, ship.no_left, ship.slowed) == (0, 0, True)


def test_battle_ends_after_turn_twenty_even_with_a_fire_burning():
    game = day(carrier("Akagi", wing("Val")))
    game.turn = 20
    hurt(game, "Akagi", 1, fires=5)
    script(game, 1)
    EndBattleTurn().run(game)
    assert [end["turns"] for end in facts(game, "battle_ends")] == [20]


@pytest.mark.parametrize(
    ("aircraft", "turn", "fires", "goes_on"),
    [("Val", 14, 0, True), ("Val", 15, 0, False), ("Zero", 1, 0, False), ("Zero", 1, 1, True)],
)
def test_battle_ends_once_nobody_can_strike_and_no_fire_burns(aircraft, turn, fires, goes_on):
    game = day(carrier("Akagi", wing(aircraft)))
    game.turn, game.target_named("Astoria").fires = turn, fires
    EndBattleTurn().run(game)
    assert game.over != goes_on


@pytest.mark.parametrize(
    ("damage", "fires", "expected"),
    [
        (1, 0, Fate.DAMAGED),
        (20, 1, Fate.DAMAGED),
        (21, 0, Fate.DISABLED),
        (30, 3, Fate.DISABLED),
        (31, 0, Fate.CRIPPLED),
        (31, 1, Fate.SUNK),
        (40, 0, Fate.SUNK),
    ],
)
def test_fate_at_nightfall(damage, fires, expected):
    game = day(carrier("Akagi"))
    hurt(game, "Akagi", damage, fires)
    nightfall(game)
    assert outcome(game).units[0].fate is expected


def test_carrier_whose_deck_is_still_out_is_disabled():
    game = day(carrier("Akagi", wing("Val")))
    ship, game.decks[0].out = hurt(game, "Akagi", 20), 1
    assert fate(ship, game.decks) is Fate.DISABLED


@pytest.mark.parametrize("damage", [0, 25, 39])
def test_ship_with_only_old_damage_ends_as_it_came(damage):
    game = day(carrier("Akagi", wing("Val"), damage=damage))
    script(game)
    game.turn = 20
    EndBattleTurn().run(game)
    unit = outcome(game).units[0]
    assert (unit.fate, unit.damage, unit.aircraft_lost) == (Fate.UNHARMED, damage, 0)


@pytest.mark.parametrize(("markers", "expected"), [(0, Status.DECK), (1, Status.LOST)])
def test_at_nightfall_aircraft_land_if_there_is_a_deck(markers, expected):
    game = day(carrier("Akagi", wing("Zero", 1, "cap")))
    game.decks[0].out = markers
    nightfall(game)
    assert game.planes[0].status is expected


def test_air_unit_counts_its_targets_and_its_losses_to_aircraft_apart_from_flak():
    game = island(wing("Dauntless", 4))
    for plane, cause in zip(
        game.planes[1:], (Cause.AIRCRAFT, Cause.BOMBS, Cause.FLAK), strict=False
    ):
        lose(plane, cause)
    hurt(game, "Marines battery", 3)
    unit = outcome(game).units[1]
    assert (unit.hull, unit.damage) == (15 + 8 + 8 + 5 + 10, 3)
    assert (unit.aircraft, unit.aircraft_lost, unit.lost_to_aircraft) == (4, 3, 2)
