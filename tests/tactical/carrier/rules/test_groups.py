"""Carrier rule 2: task groups."""

import math
from itertools import combinations

import pytest

from tactical.carrier.kinds import Status
from tactical.carrier.pieces import Strike
from tactical.carrier.rules.groups import DropEmptyGroups, FormGroups, flagship, form_up
from tactical.carrier.rules.move import end_raid
from tactical.carrier.rules.sequence import PlayPhase
from tactical.core.geometry import overlap
from tactical.core.sides import ALLIES, JAPAN
from tests.tactical.carrier.rules.tabletop import (
    ask,
    battle,
    carrier,
    cruiser,
    day,
    finish_turn,
    fleet,
    force,
    offered,
    order,
    script,
    task_force,
    wing,
)


def regrouping(*groups, **more):
    game = battle(force("Group", *groups, regroups=True, **more), task_force(cruiser()))
    ask(game, FormGroups(JAPAN))
    return game


def test_groups_are_fixed_unless_the_setup_lets_them_change():
    game = battle(force("Group", (carrier("Akagi"),), (carrier("Kaga"),)), task_force(cruiser()))
    assert ask(game, FormGroups(JAPAN)) is None


def test_ship_is_moved_once_and_its_cap_goes_with_it():
    game = regrouping((carrier("Akagi", wing("Zero", 1, "cap")),), (carrier("Kaga"),))
    game.apply("assign Akagi to Group 2")
    assert (game.targets[0].table, game.planes[0].table) == (1, 1)
    assert offered(game) == ["assign Kaga to Group 1", "done"]


def test_group_holds_four_carriers_and_any_number_of_other_ships():
    four = tuple(carrier(name) for name in ("Akagi", "Kaga", "Hiryu", "Soryu"))
    game = regrouping(four, (carrier("Junyo"), cruiser("Tone")))
    assert "assign Junyo to Group 1" not in offered(game)
    assert "assign Tone to Group 1" in offered(game)


def test_emptied_group_loses_its_screen():
    game = regrouping((carrier("Akagi"),), (carrier("Kaga"),), screen=2)
    game.apply("assign Akagi to Group 2")
    ask(game, DropEmptyGroups())
    assert [len(game.standing(table)) for table in game.tables[:2]] == [0, 4]


def test_carriers_take_the_middle_and_the_screen_the_ring():
    game = day(cruiser("Tone"), carrier("Akagi"), screen=2)
    form_up(game, game.tables[0])
    poses = [ship.pose for ship in game.standing(game.tables[0])]
    assert poses == [
        (-130, 530, 0),
        (-130, 130, 0),
        (216, -70, 0),
        (-476, -70, 0),
    ]  # 400 from Akagi
    assert flagship(game, game.tables[0]).name == "Akagi"


def test_no_two_ships_of_a_large_group_start_touching():
    game = day(*[cruiser(f"Cruiser {number}") for number in range(30)], screen=8)
    form_up(game, game.tables[0])
    for one, other in combinations(game.standing(game.tables[0]), 2):
        assert not overlap(one.pose, game.card(one).size, other.pose, game.card(other).size)


def test_cap_starts_a_ruler_from_its_own_carrier_at_its_chosen_level():
    game = day(carrier("Akagi"), carrier("Kaga", wing("Zero", 4)))
    order(game, *[f"cap Kaga Zero {number} at level {number}" for number in (1, 2, 3, 4)])
    form_up(game, game.tables[0])
    assert [zero.level for zero in game.planes] == [1, 2, 3, 4]
    for zero in game.planes:
        assert math.dist(zero.pose[:2], (130, 130)) == pytest.approx(200, abs=1)


LEFT_AT = (500, 700, 40)
SHIP_STATION = (-130, 130, 0)


def after_a_raid():
    """A raid on turn 1 has left Yorktown off her station, and a Wildcat down from level 3."""
    akagi = carrier("Akagi", wing("Val"))
    yorktown = carrier("Yorktown", wing("Wildcat", 1, "cap"), wing("Wildcat"))
    game = battle(fleet(akagi), task_force(yorktown))
    table, wildcat = game.tables[1], game.plane_named["Yorktown Wildcat 1"]
    form_up(game, table)
    game.target_named("Yorktown").put(LEFT_AT)
    wildcat.put((-900, 0, 270))
    wildcat.level, table.raided = 1, True
    script(game)
    end_raid(game, table)
    game.turn = 2
    return game


def raid(game):
    """Brings the Val onto the table in this turn. Returns where it finds the ship and the CAP."""
    val = game.plane_named["Akagi Val 1"]
    val.status, val.strike = Status.OUTBOUND, 1
    game.strikes = [Strike(1, JAPAN, 0, 1, game.turn - 2, game.turn)]
    assert ask(game, PlayPhase()).topic == "Entry"
    game.apply("done")
    return game.target_named("Yorktown"), game.plane_named["Yorktown Wildcat 1"]


def test_a_raid_in_the_next_turn_finds_ships_and_cap_where_the_last_left_them():
    ship, wildcat = raid(after_a_raid())
    assert (ship.pose, wildcat.pose, wildcat.level) == (LEFT_AT, (-900, 0, 270), 1)


def test_after_a_turn_with_no_enemy_aircraft_ships_and_cap_are_back_at_their_stations():
    game = after_a_raid()
    finish_turn(game)
    ship, wildcat = raid(game)
    assert (ship.pose, wildcat.level) == (SHIP_STATION, 3)
    assert math.dist(wildcat.pose[:2], SHIP_STATION[:2]) == pytest.approx(200, abs=1)


def test_a_cap_order_does_not_lift_a_fighter_that_is_off_its_station():
    game = after_a_raid()
    order(game, "cap Yorktown Wildcat 1 at level 4", side=ALLIES)
    later = game.copy()
    assert raid(game)[1].level == 1
    finish_turn(later)
    assert raid(later)[1].level == 4


def test_a_fighter_sent_up_between_two_raids_starts_a_ruler_from_its_carrier():
    game = after_a_raid()
    order(game, "cap Yorktown Wildcat 2 at level 2", side=ALLIES)
    raid(game)
    fresh = game.plane_named["Yorktown Wildcat 2"]
    assert fresh.level == 2
    assert math.dist(fresh.pose[:2], LEFT_AT[:2]) == pytest.approx(200, abs=1)
