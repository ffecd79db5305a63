"""Carrier rule 8: ships under way."""

import math

import pytest

from tactical.carrier.kinds import Status
from tactical.carrier.rules.decks import clear_to_land
from tactical.carrier.rules.helm import SteerGroup, move_ships
from tactical.carrier.rules.ship_damage import damage_target
from tactical.carrier.rules.torpedoes import torpedo_hit
from tactical.core.sides import ALLIES
from tests.tactical.carrier.rules.tabletop import (
    aloft,
    ask,
    carrier,
    cruiser,
    destroyer,
    facts,
    hurt,
    order,
    script,
    sea,
    wing,
)


def steam(game, *orders):
    for helm in orders:
        for ship in game.standing(game.tables[1]):
            ship.helm = helm
        move_ships(game, game.tables[1])


def under_threat(*ships):
    game = sea(*ships)
    aloft(game, "Val", (400, 0, 270))
    return game


def in_line(gap=260):
    game = sea(carrier("Yorktown"), carrier("Enterprise"))
    leader, follower = game.standing(game.tables[1])
    follower.put((0, -gap, 0))
    return game, leader, follower


@pytest.mark.parametrize(
    ("helm", "pose"),
    [  # the bow goes to y = 75, and the centre lies 65 behind it: 22 across and 61 along
        ("ahead", (0, 20, 0)),
        ("slow", (0, 10, 0)),
        ("port", (22, 75 - 61, 340)),
        ("starboard", (-22, 75 - 61, 20)),
    ],
)
def test_ship_goes_two_centimetres_or_one_and_turns_by_pivoting_on_its_bow(helm, pose):
    game = under_threat()
    ask(game, SteerGroup(ALLIES, 1))
    game.apply(helm)
    move_ships(game, game.tables[1])
    assert game.target_named("Yorktown").pose == pose


def test_whole_group_turns_together():
    game = sea(carrier("Yorktown"), destroyer())
    game.target_named("Hammann").put((400, 0, 0))
    steam(game, "starboard")
    assert [ship.heading for ship in game.standing(game.tables[1])] == [20, 20]


def test_no_two_turns_running():
    game = under_threat()
    steam(game, "port")
    assert ask(game, SteerGroup(ALLIES, 1)) is None
    steam(game, "ahead")
    game.planes[-1].put((200, 0, 270))
    assert ask(game, SteerGroup(ALLIES, 1)) is not None


def test_group_holds_its_course_while_no_attacker_is_near():
    game = sea()
    aloft(game, "Val", (401, 0, 270))
    assert ask(game, SteerGroup(ALLIES, 1)) is None


def test_group_cannot_turn_while_it_launches_a_strike():
    game = under_threat(carrier("Yorktown", wing("Dauntless")))
    order(game, "launch Yorktown Dauntless 1 at Mobile Force 1", side=ALLIES)
    assert ask(game, SteerGroup(ALLIES, 1)) is None


def test_group_cannot_turn_while_a_fighter_scrambles():
    game = under_threat()
    game.tables[1].scrambling = True
    assert ask(game, SteerGroup(ALLIES, 1)) is None


def test_group_may_turn_while_it_lands_a_strike():
    game = under_threat(carrier("Yorktown", wing("Dauntless")))
    game.planes[1].status, game.planes[1].strike = Status.RETURNING, 9
    clear_to_land(game)
    assert game.tables[1].flight_operations
    assert ask(game, SteerGroup(ALLIES, 1)) is not None


def test_jammed_rudder_bars_turns_that_way_for_two_moves():
    game = sea()
    ship = game.target_named("Yorktown")
    ship.no_left = 2
    steam(game, "starboard", "port")
    assert ship.heading == 20
    steam(game, "port")
    assert ship.heading == 0


def test_stopped_ship_lies_three_moves_and_then_makes_half_speed():
    game = sea()
    ship = game.target_named("Yorktown")
    script(game, 91)
    torpedo_hit(game, ship, (50, 0, 270), "torpedo", "Kate")
    steam(game, "ahead", "port", "ahead")
    assert ship.pose == (0, 0, 0)
    steam(game, "ahead")
    assert ship.pose == (0, 10, 0)


def test_ship_at_level_d_stops_only_once_it_has_been_hit_in_this_battle():
    game = sea(carrier("Yorktown", damage=35))
    ship = game.target_named("Yorktown")
    steam(game, "ahead")
    damage_target(game, ship, 1)
    steam(game, "ahead")
    assert ship.y == 20


@pytest.mark.parametrize(("damage", "slowed"), [(31, False), (1, True)])
def test_ship_goes_round_a_stopped_or_slowed_ship_in_its_path(damage, slowed):
    game, leader, follower = in_line()
    hurt(game, "Yorktown", damage).slowed = slowed
    steam(game, *["ahead"] * 60)
    assert follower.y > leader.y
    assert (leader.x, leader.damage, follower.damage) == (0, damage, 0)


def test_ships_that_touch_take_two_torpedo_hits_each_where_they_touch():
    game, leader, follower = in_line(gap=125)
    script(game, 91, 71, 71, 86)
    steam(game, "ahead")
    assert (follower.damage, leader.damage) == (6 + 2, 2 + 6)
    assert [hit["part"] for hit in facts(game, "torpedo_hit")] == ["bow", "bow", "stern", "stern"]
    assert math.dist(leader.pose[:2], follower.pose[:2]) == 100


def test_major_ship_takes_only_one_hit_from_a_minor():
    game = sea(carrier("Yorktown"), destroyer())
    major, minor = game.standing(game.tables[1])
    minor.put((20, 0, 0))
    script(game, 20, 20, 20)
    steam(game, "ahead")
    assert (major.damage, minor.damage) == (2, 4)


@pytest.mark.parametrize("stopped", [0, 1])
def test_ship_that_rams_a_stopped_ship_is_set_beside_it_and_does_not_ram_it_again(stopped):
    game = sea(carrier("Yorktown"), carrier("Enterprise"))
    wreck, rammer = game.targets[1 + stopped], game.targets[2 - stopped]
    hurt(game, wreck.name, 31)
    rammer.put((0, -135, 0))
    script(game, 1, 1, 1, 1)
    steam(game, *["ahead"] * 21)
    assert len(facts(game, "torpedo_hit")) == 4
    assert (wreck.pose, rammer.pose) == ((0, 0, 0), (100, 400, 0))


def test_ships_are_not_parted_onto_a_third():
    game = sea(carrier("Yorktown"), carrier("Enterprise"), cruiser())
    _, rammer, third = game.standing(game.tables[1])
    rammer.put((20, 0, 0))
    third.put((100, 0, 0))
    script(game, 1, 1, 1, 1)
    steam(game, "ahead")
    assert rammer.pose == (200, 20, 0)


@pytest.mark.parametrize(
    ("leader", "degrees"), [(carrier("Yorktown"), 20), (destroyer("Gwin"), 35)]
)
def test_minor_ships_turn_tighter_only_with_no_major_ship_to_follow(leader, degrees):
    game = sea(leader, destroyer())
    game.target_named("Hammann").put((500, 0, 0))
    steam(game, "starboard")
    assert [ship.heading for ship in game.standing(game.tables[1])] == [degrees, degrees]
