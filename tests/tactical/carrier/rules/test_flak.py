"""Carrier rule 9: anti-aircraft fire."""

import pytest

from tactical.carrier.charts import standard_charts
from tactical.carrier.pieces import DESTROYED
from tactical.carrier.rules.flak import fire_flak
from tactical.carrier.setup import ShipSetup
from tactical.core.battle import Kind
from tactical.core.dice import seeded
from tactical.core.geometry import STARBOARD
from tests.tactical.carrier.rules.tabletop import (
    CHARTS,
    HIT,
    all_rolled,
    aloft,
    carrier,
    cruiser,
    destroyer,
    drawn,
    facts,
    island,
    script,
    sea,
)


def fire(game):
    game.events, table = [], game.tables[1]
    fire_flak(game, table, game.flying(table), game.standing(table))


def light(game):
    game.dice = seeded(0)
    fire(game)
    return {shot["target"]: shot["draws"] for shot in facts(game, "light_flak")}


def heavy(game):
    game.dice = seeded(0)
    fire(game)
    return [shot["target"] for shot in facts(game, "heavy_flak")]


def one_gun(charts=CHARTS):
    """Only the forward starboard gun, which stands at (0, 32), is left."""
    game = sea(charts=charts)
    game.target_named("Yorktown").guns = [DESTROYED, DESTROYED, 0, DESTROYED]
    return game


@pytest.mark.parametrize(
    ("x", "level", "draws"),
    [(100, 1, 2), (101, 1, 1), (200, 1, 1), (201, 1, 0), (100, 2, 1), (101, 2, 0), (60, 3, 0)],
)
def test_light_guns_by_range_and_level(x, level, draws):
    game = sea()
    val = aloft(game, "Val", (x, 0, 0), level)
    assert light(game).get(val.name, "") == "B" * draws


@pytest.mark.parametrize(
    ("ship", "letter", "guns"),
    [
        (carrier("Yorktown"), "B", 4),
        (ShipSetup(name="Washington", kind=Kind.BATTLESHIP, hull=35), "B", 4),
        (cruiser(), "B", 4),
        (cruiser("Atlanta", card="light cruiser"), "A", 2),
        (destroyer(), "A", 2),
    ],
)
def test_major_ships_draw_b_and_have_four_guns_and_minor_ships_a_and_two(ship, letter, guns):
    game = sea(ship)
    val = aloft(game, "Val", (150, 0, 0))
    assert light(game) == {val.name: letter}
    assert len(game.target_named(ship.name).guns) == guns


def test_light_guns_hit_everything_in_a_sector_that_holds_an_enemy():
    game = sea()
    struck = [
        aloft(game, name, (150, y, 0)) for name, y in (("Val", 0), ("Val", 60), ("Wildcat", -60))
    ]
    struck.append(aloft(game, "Val", (0, 150, 0)))
    aloft(game, "Wildcat", (-150, 0, 0))
    assert set(light(game)) == {plane.name for plane in struck}


def test_light_guns_cannot_fire_at_an_aircraft_over_the_ship():
    game = sea()
    aloft(game, "Val", (30, 0, 0))
    assert light(game) == {}


@pytest.mark.parametrize(("state", "silent"), [(6, 6), (DESTROYED, 8)])
def test_suppressed_sector_is_silent_six_moves_and_a_destroyed_one_for_good(state, silent):
    game = sea()
    game.target_named("Yorktown").sectors[STARBOARD] = state
    aloft(game, "Val", (150, 0, 0))
    aloft(game, "Val", (-150, 0, 0))
    assert [len(light(game)) for _ in range(8)] == [1] * silent + [2] * (8 - silent)


@pytest.mark.parametrize(
    ("y", "level", "fires"),
    [(0, 1, True), (200, 1, True), (201, 1, False), (100, 2, True), (101, 2, False), (0, 3, False)],
)
def test_gun_post_reaches_a_ruler_at_level_one_and_half_at_level_two(y, level, fires):
    game = island()
    val = aloft(game, "Val", (3000, y, 0), level)
    assert light(game) == ({val.name: "A"} if fires else {})


def test_gun_post_fires_at_one_aircraft():
    game = island()
    aloft(game, "Val", (3000, 150, 0))
    aloft(game, "Buffalo", (3000, 50, 0))
    nearer = aloft(game, "Val", (3000, -120, 0))
    assert light(game) == {nearer.name: "A"}


@pytest.mark.parametrize(("level", "reach"), [(1, 400), (2, 300), (3, 200), (4, 100)])
@pytest.mark.parametrize("beyond", [0, 1])
def test_heavy_gun_range_by_level_is_measured_from_the_gun(level, reach, beyond):
    game = one_gun()
    aloft(game, "Val", (0, 32 + reach + beyond, 0), level)
    assert len(heavy(game)) == 1 - beyond


@pytest.mark.parametrize(
    ("ship", "at", "guns"),
    [
        (carrier("Yorktown"), (-250, 0), [4, 4, 0, 0]),
        (carrier("Yorktown"), (250, 0), [0, 0, 4, 4]),
        (destroyer(), (250, 10), [4, 0]),
        (destroyer(), (-250, -10), [0, 4]),
    ],
)
def test_heavy_guns_cover_a_side_of_a_major_ship_and_an_end_of_a_minor(ship, at, guns):
    game = sea(ship)
    aloft(game, "Val", (*at, 0))
    heavy(game)
    assert game.target_named(ship.name).guns == guns


@pytest.mark.parametrize("at", [(2000, 400), (2000, -400), (1600, 0), (2400, 0)])
def test_battery_fires_all_round(at):
    game = island()
    val = aloft(game, "Val", (*at, 0))
    assert heavy(game) == [val.name]


def test_heavy_gun_fires_at_the_nearest_enemy():
    game = one_gun()
    aloft(game, "Val", (350, 0, 0))
    aloft(game, "Wildcat", (220, 0, 0))
    nearer = aloft(game, "Val", (300, 0, 0))
    assert heavy(game) == [nearer.name]


def test_heavy_gun_is_ready_again_four_moves_later():
    game = one_gun()
    aloft(game, "Val", (300, 0, 0))
    assert [len(heavy(game)) for _ in range(9)] == [1, 0, 0, 0, 1, 0, 0, 0, 1]


@pytest.mark.parametrize(
    ("rolls", "damage"),
    [([2], 0), ([3], 0), ([HIT, drawn("D", 8)], 8)],
)
def test_heavy_gun_that_hits_draws_a_d(rolls, damage):
    game = one_gun()
    val = aloft(game, "Val", (300, 0, 0))
    script(game, *rolls)
    fire(game)
    assert val.damage == damage


@pytest.mark.parametrize(("face", "points_on_b"), [(1, 0), (9, 2), (17, 4)])
def test_a_zero_on_d_is_read_on_b_with_the_same_dice(face, points_on_b):
    game = one_gun(standard_charts())
    val = aloft(game, "Val", (300, 0, 0))
    script(game, HIT, face, 18)  # 18 is a special result on D, and none on B
    fire(game)
    assert val.damage == points_on_b
    assert all_rolled(game)


def test_a_zero_on_d_is_not_drawn_again_for_a_dive_if_b_gives_no_more_than_the_mean_of_d():
    game = one_gun(standard_charts())
    val = aloft(game, "Val", (300, 0, 0), last="dive")
    script(game, HIT, 17, 100)
    fire(game)
    assert val.damage == 4


@pytest.mark.parametrize("face", range(1, 7))
def test_on_one_or_two_a_hit_goes_to_friends_near_the_target_even_out_of_range(face):
    game = one_gun()
    val, friend = aloft(game, "Val", (390, 32, 0)), aloft(game, "Wildcat", (480, 32, 0))
    script(game, HIT, face, drawn("D", 6))
    fire(game)
    assert (val.damage, friend.damage) == ((0, 6) if face <= 2 else (6, 0))


@pytest.mark.parametrize(("x", "level"), [(401, 1), (350, 2)])
def test_friend_further_off_or_at_another_level_is_safe(x, level):
    game = one_gun()
    val, friend = aloft(game, "Val", (300, 0, 0)), aloft(game, "Wildcat", (x, 0, 0), level)
    script(game, HIT, drawn("D", 6))
    fire(game)
    assert (val.damage, friend.damage) == (6, 0)


@pytest.mark.parametrize("reason", ["flight_operations", "scrambling"])
def test_during_a_cease_fire_no_gun_of_the_group_fires_but_guns_reload(reason):
    game = sea(carrier("Yorktown"), destroyer())
    setattr(game.tables[1], reason, True)
    game.target_named("Hammann").guns = [2, 0]
    aloft(game, "Val", (100, 0, 0))
    fire(game)
    assert game.events == []
    assert game.target_named("Hammann").guns == [1, 0]
