"""Carrier rule 7: gunnery, strafing and damage to aircraft."""

import pytest

from tactical.carrier.kinds import Cause, Payload
from tactical.carrier.rules.air_damage import burn, damage_plane, draw_points, draw_special, is_down
from tactical.carrier.rules.bombs import drop_bomb
from tactical.carrier.rules.gunnery import fire_guns
from tactical.carrier.rules.move import PlayMove
from tactical.core.dice import seeded
from tests.tactical.carrier.rules.tabletop import (
    MIXES,
    TRUE_AIM,
    all_rolled,
    aloft,
    drawn,
    faces_of,
    facts,
    island,
    script,
    sea,
)


def shots(game, firer):
    """The target and the draws of each shot that one aircraft fires."""
    game.dice = seeded(0)
    fire_guns(game, game.flying(game.tables[1]), [])
    return [(s["target"], s["draws"]) for s in facts(game, "air_shot") if s["plane"] == firer.name]


@pytest.mark.parametrize(
    ("x", "y", "level", "draws"),
    [
        (0, 100, 1, "ACC"),
        (0, 101, 1, "C"),
        (0, 200, 1, "C"),
        (0, 201, 1, ""),
        (0, 100, 2, "C"),
        (0, 101, 2, ""),
        (0, 80, 3, ""),
        (69, 100, 1, "C"),  # tan 35 degrees is 0.70
        (-71, 100, 1, ""),
        (0, -100, 1, ""),
        (0, 60, 1, ""),  # the bases overlap
        (0, 60, 2, "C"),
    ],
)
def test_front_guns_by_range_height_and_arc(x, y, level, draws):
    game = sea()
    zero, wildcat = aloft(game, "Zero"), aloft(game, "Wildcat", (x, y, 0), level)
    assert shots(game, zero) == ([(wildcat.name, draws)] if draws else [])


@pytest.mark.parametrize(
    ("x", "y", "draws"), [(0, -100, "B"), (118, -100, "A"), (120, -100, ""), (0, 100, "")]
)
def test_kate_has_only_a_rear_gun_with_an_arc_of_a_hundred_degrees(x, y, draws):
    game = sea()  # tan 50 degrees is 1.19
    kate, wildcat = aloft(game, "Kate", level=2), aloft(game, "Wildcat", (x, y, 0), 2)
    assert shots(game, kate) == ([(wildcat.name, draws)] if draws else [])


def test_gun_fires_at_the_nearest_enemy():
    game = sea()
    zero = aloft(game, "Zero")
    aloft(game, "Wildcat", (-60, 180, 0))
    nearer = aloft(game, "Wildcat", (60, 120, 0))
    assert shots(game, zero) == [(nearer.name, "C")]


@pytest.mark.parametrize(("x", "level", "fires"), [(0, 1, False), (40, 1, True), (0, 2, True)])
def test_no_fire_through_another_aircraft(x, level, fires):
    game = sea()
    zero = aloft(game, "Zero")
    aloft(game, "Zero", (x, 90, 0), level)
    aloft(game, "Wildcat", (0, 180, 0))
    assert bool(shots(game, zero)) == fires


def test_aircraft_that_may_not_fire_does_not():
    game = sea()
    aloft(game, "Wildcat", (0, 100, 0))
    assert shots(game, aloft(game, "Zero", may_fire=False)) == []


@pytest.mark.parametrize(
    ("level", "load", "draws"),
    [(1, Payload.TORPEDO, ["A"]), (2, Payload.TORPEDO, ["B", "A"]), (1, Payload.NONE, ["B", "A"])],
)
def test_on_a_torpedo_run_only_the_rear_gun_fires(level, load, draws):
    game = sea()
    avenger = aloft(game, "Avenger", level=level, load=load)
    for y in (100, -100):
        aloft(game, "Zero", (0, y, 90), level)
    assert [letters for _, letters in shots(game, avenger)] == draws


@pytest.mark.parametrize("letter", "ABCD")
def test_damage_draw_is_a_d20_for_points_and_a_d100_for_a_special_result(letter):
    game, (_, explosion, special) = sea(), MIXES[letter]
    script(game, *range(1, 21))
    assert [draw_points(game, letter) for _ in range(20)] == faces_of(letter)
    script(game, explosion, explosion + 1, 1, explosion + special, 6, explosion + special + 1)
    results = [draw_special(game, letter) for _ in range(4)]
    assert results == ["explosion", "left rudder", "fire", "none"]


def shot_at(*draws, **state):
    game = sea()
    zero = aloft(game, "Zero", **state)
    script(game, *[drawn("A", *each) for each in draws])
    while not all_rolled(game):
        damage_plane(game, zero, "A", Cause.AIRCRAFT)
    return game, zero


@pytest.mark.parametrize(
    ("draws", "down"),
    [
        ([(3,)] * 5, False),
        ([(3,)] * 5 + [(1,)], True),
        ([(0, "engine"), (0, "pilot")], False),
        ([(0, "engine"), (0, "engine")], True),
        ([(0, "pilot"), (0, "pilot")], True),
        ([(0, "explosion")], True),
    ],
)
def test_what_destroys_an_aircraft(draws, down):
    assert is_down(*shot_at(*draws)) == down


def test_smoke_lasts_six_moves():
    game, zero = shot_at((0, "smoke"))
    for left in (5, 4, 3, 2, 1, 0):
        burn(game, zero)
        assert (zero.smoke, zero.fire, zero.damage) == (left, 0, 0)


def test_more_smoke_is_fire():
    assert shot_at((0, "smoke"), (0, "smoke"))[1].fire == 6


def test_fire_draws_an_a_for_six_moves_and_ignores_special_results():
    game, zero = shot_at((0, "fire"))
    script(game, *[drawn("A", 1, "engine")] * 6)
    for _ in range(7):
        burn(game, zero)
    assert (zero.damage, zero.engine_hit) == (6, False)


def test_fire_can_end_in_an_explosion():
    game, zero = shot_at((0, "fire"))
    script(game, drawn("A", 0, "explosion"))
    burn(game, zero)
    assert is_down(game, zero)


@pytest.mark.parametrize(("card", "damage"), [("dive", 2), ("bomb dive", 2), ("stall", 3)])
def test_after_a_dive_a_bad_draw_is_made_again_once(card, damage):
    game = sea()
    val = aloft(game, "Val", last=card)
    script(game, drawn("A", 3), drawn("A", 2))
    damage_plane(game, val, "A", Cause.AIRCRAFT)
    assert val.damage == damage


def test_after_a_dive_a_good_draw_stands():
    assert shot_at((1,), (1,), last="dive")[1].damage == 2


def strafe(site, aircraft, *rolls, distance=150, **state):
    game = island()
    target = game.target_named(f"Marines {site}")
    plane = aloft(game, aircraft, (target.x, -distance, 0), **state)
    script(game, *rolls)
    fire_guns(game, [plane], game.standing(game.tables[1]))
    assert all_rolled(game)
    return target.damage


def test_strafing_draws_by_range_and_ignores_other_special_results():
    assert strafe("hangar", "Zero", drawn("C", 4, "fire")) == 4
    assert strafe("hangar", "Zero", drawn("A", 1), drawn("C", 2), drawn("C", 3), distance=90) == 6
    assert strafe("hangar", "Zero", drawn("C", 4), distance=90, level=2) == 4
    assert strafe("hangar", "Zero", distance=90, level=3) == 0


@pytest.mark.parametrize(
    ("site", "aircraft", "letter", "damage"),
    [("command post", "Val", "A", 10), ("hangar", "Val", "A", 6), ("hangar", "Zero", "C", 8)],
)
def test_strafing_explosion_destroys_all_but_a_sturdy_target(site, aircraft, letter, damage):
    assert strafe(site, aircraft, drawn(letter, 0, "explosion"), load=Payload.NONE) == damage


def test_bomber_does_not_strafe_while_it_has_bombs():
    assert strafe("hangar", "Val") == 0


def test_bomber_does_not_strafe_until_the_turn_after_it_drops_its_bombs():
    game = island()
    hangar, val = game.target_named("Marines hangar"), aloft(game, "Val", (0, -2000, 0))
    script(game, TRUE_AIM)
    drop_bomb(game, val)  # into the sea
    val.put((hangar.x, -150, 0))
    game.move += 1
    script(game, drawn("A", 3))
    fire_guns(game, [val], [hangar])
    assert hangar.damage == 0
    game.turn, game.move = game.turn + 1, 1
    fire_guns(game, [val], [hangar])
    assert hangar.damage == 3


def test_ships_cannot_be_strafed():
    game = sea()
    game.tables[1].flight_operations = True
    aloft(game, "Zero", (0, -200, 0))
    PlayMove(1).run(game)
    assert game.target_named("Yorktown").damage == 0
