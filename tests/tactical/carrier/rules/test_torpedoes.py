"""Carrier rule 11: torpedoes and suicide attacks."""

import pytest

from tactical.carrier.kinds import Payload
from tactical.carrier.rules.move import PlayMove
from tactical.carrier.rules.move_orders import may_release
from tactical.carrier.rules.torpedoes import (
    drop_torpedo,
    run_torpedoes,
    torpedo_hit,
    try_suicide_attack,
)
from tests.tactical.carrier.rules.tabletop import (
    TRUE_AIM,
    all_rolled,
    aloft,
    carrier,
    cruiser,
    destroyer,
    drawn,
    island,
    pinned,
    script,
    sea,
    wing,
)

FROM = {"stern": (0, -99, 0), "midships": (51, 0, 270), "bow": (0, 99, 180)}
TABLE = [  # damage, fires, other effect, and the rolls at the stern, amidships and at the bow
    (0, 0, "", (1, 60), (1, 9), (1, 70)),
    (0, 0, "right", (61, 65), (10, 14), None),
    (0, 0, "left", (66, 70), (15, 19), None),
    (2, 0, "", (71, 80), (20, 36), (71, 90)),
    (2, 1, "", (81, 85), (37, 41), None),
    (6, 0, "", (86, 95), (42, 58), (91, 100)),
    (6, 1, "", (96, 100), (59, 63), None),
    (8, 0, "", None, (64, 74), None),
    (8, 2, "slowed", None, (75, 79), None),
    (10, 0, "", None, (80, 90), None),
    (10, 1, "stopped", None, (91, 95), None),
    (15, 2, "", None, (96, 100), None),
]


@pytest.mark.parametrize(
    ("part", "rolls", "damage", "fires", "effect"),
    [
        (part, rolls, *row[:3])
        for row in TABLE
        for part, rolls in zip(FROM, row[3:], strict=True)
        if rolls
    ],
)
def test_torpedo_damage_table(part, rolls, damage, fires, effect):
    for roll in range(rolls[0], rolls[1] + 1):
        game = sea()
        ship = game.target_named("Yorktown")
        script(game, roll)
        torpedo_hit(game, ship, FROM[part], "torpedo", "Kate")
        assert (ship.damage, ship.fires) == (damage, fires)
        assert (ship.no_left, ship.no_right) == (2 * (effect == "left"), 2 * (effect == "right"))
        assert ship.slowed == (effect in ("slowed", "stopped"))
        assert ship.stopped == 3 * (effect == "stopped")


def test_explosion_sinks_any_ship_but_a_carrier_and_both_beams_are_midships():
    game = sea(cruiser())
    script(game, 96)
    torpedo_hit(game, game.targets[1], (-50, 0, 90), "torpedo", "Kate")
    assert game.targets[1].sunk


@pytest.mark.parametrize(
    ("aircraft", "last", "card", "level", "allowed"),
    [
        ("Kate", "fast straight", "slow straight", 1, True),
        ("Kate", "fast straight", "stall", 1, True),
        ("Kate", "slow straight", "fast straight", 1, False),
        ("Kate", "slow straight", "slow left turn", 1, False),
        ("Kate", "slow straight", "slow straight", 2, False),
        ("Avenger", "fast straight", "slow straight", 1, False),
        ("Avenger", "slow left turn", "slow straight", 1, True),
    ],
)
def test_torpedo_is_dropped_low_slow_and_straight(aircraft, last, card, level, allowed):
    game = sea()
    assert may_release(game, aloft(game, aircraft, level=level, last=last, next=card)) == allowed


def test_torpedo_is_of_no_use_ashore():
    game = island()
    assert not may_release(game, aloft(game, "Kate"))


def drop(game, pose, aircraft="Kate", rolls=TRUE_AIM):
    plane = aloft(game, aircraft, pose)
    script(game, rolls)
    drop_torpedo(game, plane)
    return plane


def test_torpedo_is_placed_against_the_front_of_the_base():
    game = sea()
    assert drop(game, (-300, 0, 90)).load is Payload.NONE
    assert [torpedo.pose for torpedo in game.missiles] == [(-232, 0, 90)]


def test_torpedo_strays_aside_and_off_its_heading():
    game = sea(charts=pinned(torpedo=50, torpedo_degrees=10))
    drop(game, (0, -300, 0), rolls=(51, 1, 1, 11))
    assert game.missiles[0].pose == (50, -232, 350)


@pytest.mark.parametrize(
    ("pose", "kept"),
    [((-40, 0, 90), True), ((-40, 80, 90), True), ((-40, 90, 90), False), ((-52, 0, 90), False)],
)
def test_torpedo_is_kept_while_any_of_the_front_edge_is_over_a_ship(pose, kept):
    game = sea()
    assert (drop(game, pose).load is Payload.TORPEDO) == kept


def test_torpedo_may_be_dropped_with_only_the_tail_over_a_ship():
    game = sea(carrier("Yorktown"), destroyer())
    game.target_named("Hammann").put((-200, 0, 0))
    assert drop(game, (-200, 0, 90)).load is Payload.NONE


def test_torpedo_is_kept_with_no_ship_in_sight_ahead():
    assert drop(sea(), (300, 0, 90)).load is Payload.TORPEDO


@pytest.mark.parametrize(
    ("aircraft", "speed", "moves"), [("Kate", 30, 4), ("Devastator", 20, 18), ("Avenger", 20, 18)]
)
def test_torpedo_runs_straight_for_its_moves_and_is_removed(aircraft, speed, moves):
    game = sea()
    drop(game, (-2000, 0, 90), aircraft)
    torpedo = game.missiles[0]
    for _ in range(moves):
        assert game.missiles
        run_torpedoes(game, game.tables[1])
    assert (torpedo.pose, game.missiles) == ((-1932 + speed * moves, 0, 90), [])


@pytest.mark.parametrize(("short_by", "damage"), [(0, 8), (1, 0)])
def test_torpedo_hits_on_touching_the_edge_of_the_card(short_by, damage):
    game = sea()
    drop(game, (-17 - 120 - 68 - 34 - short_by, 0, 90))
    script(game, 64)
    for _ in range(4):
        run_torpedoes(game, game.tables[1])
    assert game.target_named("Yorktown").damage == damage


def test_ship_in_the_way_takes_the_torpedo():
    game = sea(carrier("Yorktown"), destroyer())
    game.target_named("Hammann").put((-80, 0, 0))
    drop(game, (-230, 0, 90))
    script(game, 64)
    for _ in range(4):
        run_torpedoes(game, game.tables[1])
    assert [ship.damage for ship in game.standing(game.tables[1])] == [0, 8]


def crash(*rolls, x=-100, allowed=True, **state):
    """The slow straight takes a Val's nose 126 mm on, and the fast one 143."""
    ship = carrier("Yorktown", wing("Dauntless"), wing("Devastator", 1, "hangar"))
    game = sea(ship, suicide_attacks=allowed)
    script(game, *rolls)
    try_suicide_attack(game, aloft(game, "Val", (x, 0, 90), **state), [game.targets[1]])
    assert all_rolled(game)
    return game.targets[1].damage, [plane.status.value for plane in game.planes[1:3]]


def test_empty_aircraft_crashes_as_one_torpedo_and_reaches_the_deck():
    assert crash(42, 4, load=Payload.NONE) == (6, ["lost", "hangar"])


def test_loaded_aircraft_crashes_as_two_torpedoes_and_reaches_the_hangar():
    assert crash(42, 20, 4, 2) == (8, ["lost", "lost"])


def test_falling_aircraft_replays_its_last_card_at_either_speed():
    assert crash(42, 10, x=-160, load=Payload.NONE)[0] == 6
    assert crash(x=-161, load=Payload.NONE)[0] == 0


def test_no_suicide_attack_after_an_explosion_or_by_a_side_that_makes_none():
    assert crash(exploded=True)[0] == 0
    assert crash(allowed=False)[0] == 0


def test_suicide_attack_is_made_in_the_move_the_aircraft_falls():
    game = sea(suicide_attacks=True)
    game.tables[1].flight_operations = True
    aloft(game, "Zero", (-220, 20, 90), damage=15, fire=1)
    script(game, drawn("A", 1), 42)
    PlayMove(1).run(game)
    assert game.target_named("Yorktown").damage == 6


def test_a_kind_of_torpedo_scales_the_error_of_its_aim():
    game = sea(charts=pinned(torpedo=50, torpedo_degrees=10))
    kate = aloft(game, "Kate", (0, -300, 0))
    game.aircraft(kate).torpedo_error = 200
    script(game, 101, 1, 1, 21)
    drop_torpedo(game, kate)
    assert [(each.x, each.heading) for each in game.missiles] == [(100, 340)]
