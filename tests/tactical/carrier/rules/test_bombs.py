"""Carrier rule 10: bombs."""

import pytest

from tactical.carrier.kinds import Cause, Payload, Status
from tactical.carrier.pieces import DESTROYED, Missile
from tactical.carrier.rules.aim import stray
from tactical.carrier.rules.bombs import bomb_error, burst, drop_bomb, let_bombs_fall
from tactical.carrier.rules.move import PlayMove
from tactical.carrier.rules.move_orders import PlanMove, may_release
from tactical.core.geometry import STARBOARD
from tactical.core.sides import JAPAN
from tests.tactical.carrier.rules.tabletop import (
    TRUE_AIM,
    all_rolled,
    aloft,
    ask,
    carrier,
    cruiser,
    destroyer,
    drawn,
    facts,
    hurt,
    island,
    pinned,
    script,
    sea,
    wing,
)

DIRECT, BOW_HIT, BEAM_HIT = (0, 0, 0), (0, 60, 0), (30, 0, 0)


def bomb(game, at, *rolls, aircraft="Val", name=None):
    target = game.target_named(name) if name else game.targets[1]
    script(game, *rolls)
    plane = aloft(game, aircraft)
    burst(game, Missile(Payload.BOMB, plane.id, 1, target.x + at[0], target.y + at[1], at[2], 0, 0))
    assert all_rolled(game)
    return target


@pytest.mark.parametrize(("level", "moves"), [(1, 0), (2, 1), (3, 1), (4, 2)])
@pytest.mark.parametrize(
    ("card", "arrow"), [("stall", 5), ("slow left turn", 24), ("fast straight", 41)]
)
def test_level_bomb_is_placed_by_the_last_card_and_falls_by_level(card, arrow, level, moves):
    game = sea()
    kate = aloft(game, "Kate", (1000, 0, 0), level, last=card, load=Payload.BOMB)
    script(game, TRUE_AIM)
    drop_bomb(game, kate)
    for _ in range(moves):
        assert not facts(game, "bomb_missed")
        let_bombs_fall(game, game.tables[1])
    assert [(m["x"], m["y"]) for m in facts(game, "bomb_missed")] == [
        (1000, (68 + arrow) * (1 + moves))
    ]
    assert (kate.load, game.missiles) == (Payload.NONE, [])


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_dive_bomb_is_released_from_level_two_or_three_and_a_level_bomb_from_any(level):
    game = sea()
    assert may_release(game, aloft(game, "Val", level=level, next="bomb dive")) == (level in (2, 3))
    assert may_release(game, aloft(game, "Val", level=level))


def test_dive_bomb_bursts_at_once_against_the_front_of_the_base():
    game = sea()
    val = aloft(game, "Val", (1000, 0, 0), 3, next="bomb dive")
    ask(game, PlanMove(JAPAN, 1))
    game.apply(f"release {val.name}")
    script(game, TRUE_AIM)
    PlayMove(1).run(game)
    assert [(m["x"], m["y"]) for m in facts(game, "bomb_missed")] == [(1000, 68 + 42 + 68)]


def test_jettisoned_load_does_nothing():
    game = sea()
    val = aloft(game, "Val")
    ask(game, PlanMove(JAPAN, 1))
    game.apply(f"jettison {val.name}")
    assert (val.load, game.missiles, game.events) == (Payload.NONE, [], [])


@pytest.mark.parametrize(
    ("crew", "damage", "most"),
    [("green", 0, 120), ("trained", 0, 80), ("elite", 0, 60), ("trained", 9, 100)],
)
def test_error_grows_with_a_worse_crew_and_with_damage(crew, damage, most):
    game = sea()
    plane = aloft(game, "Wildcat", crew=crew, damage=damage)
    script(game, most + 1, 1, most + 2)
    assert stray(game, plane, 80) == most
    with pytest.raises(LookupError, match=f"on a d{most + 1}"):
        stray(game, plane, 80)


@pytest.mark.parametrize(("card", "most", "ahead"), [("bomb dive", 10, 68), ("stall", 20, 73)])
def test_bomb_scatters_along_and_across_its_track(card, most, ahead):
    game = sea(charts=pinned(dive=10, level=(20, 0, 0, 0)))
    script(game, most + 1, 1, 1, 8)
    drop_bomb(game, aloft(game, "Val", (1000, 0, 0), last=card))
    assert [(m["x"], m["y"]) for m in facts(game, "bomb_missed")] == [(993, ahead + most)]


@pytest.mark.parametrize(("x", "damage"), [(22, 10), (23, 5), (39, 5)])
def test_bomb_does_full_damage_over_the_centre_and_half_if_it_only_touches(x, damage):
    assert bomb(sea(), (x, 0, 0), drawn("D", 10)).damage == damage


def test_bomb_clear_of_the_card_misses():
    assert not bomb(sea(), (40, 0, 0)).hit


@pytest.mark.parametrize("aircraft", ["Kate", "Dauntless"])
def test_bomb_of_over_250_kilograms_draws_twice(aircraft):
    assert bomb(sea(), DIRECT, drawn("D", 4), drawn("D", 6), aircraft=aircraft).damage == 10


@pytest.mark.parametrize(
    ("ship", "at", "damage", "fires"),
    [
        (carrier("Yorktown"), (0, 20, 0), 15, 2),
        (carrier("Yorktown"), BOW_HIT, 10, 1),
        (cruiser(), BOW_HIT, 10, 0),
    ],
)
def test_explosion_also_destroys_the_light_guns_of_its_sector(ship, at, damage, fires):
    target = bomb(sea(ship), at, drawn("D", 4, "explosion"))
    assert (target.damage, target.fires, target.sectors) == (damage, fires, [DESTROYED, 0, 0, 0])


def test_explosion_over_the_centre_sinks_any_ship_but_a_carrier():
    assert bomb(sea(cruiser()), DIRECT, drawn("D", 0, "explosion")).sunk


def test_fire_result_starts_a_fire():
    assert bomb(sea(), DIRECT, drawn("D", 4, "fire")).fires == 1


@pytest.mark.parametrize(
    ("at", "guns"),
    [((0, 40, 0), [DESTROYED, 0]), ((0, -40, 0), [0, DESTROYED]), ((0, 60, 0), [0, 0])],
)
def test_smoke_result_destroys_a_heavy_gun_under_the_bomb(at, guns):
    assert bomb(sea(destroyer()), at, drawn("D", 0, "smoke")).guns == guns


@pytest.mark.parametrize("special", ["left rudder", "right rudder", "engine", "pilot"])
def test_any_other_special_result_suppresses_the_sector_for_six_moves(special):
    assert bomb(sea(), BEAM_HIT, drawn("D", 0, special)).sectors == [0, 6, 0, 0]


def test_suppression_does_not_bring_back_destroyed_guns():
    game = sea()
    bomb(game, BEAM_HIT, drawn("D", 0, "explosion"))
    assert bomb(game, BEAM_HIT, drawn("D", 0, "pilot")).sectors[STARBOARD] == DESTROYED


@pytest.mark.parametrize(
    ("at", "result", "damage"),
    [
        (DIRECT, (8, "fire"), 8),
        (BEAM_HIT, (8,), 4),
        (DIRECT, (0, "explosion"), 10),
        (BEAM_HIT, (0, "explosion"), 6),
    ],
)
def test_bomb_ashore(at, result, damage):
    post = bomb(island(), at, drawn("D", *result), name="Marines command post")
    assert (post.damage, post.fires) == (damage, 0)


@pytest.mark.parametrize(
    ("points", "before", "rolls", "lost"),
    [(0, 20, [], 0), (4, 10, [4], 1), (4, 11, [4, 2], 2)],
)
def test_damaging_bomb_reaches_the_deck_and_from_five_medium_boxes_the_hangar(
    points, before, rolls, lost
):
    game = sea(carrier("Yorktown", wing("Dauntless", 2), wing("Devastator", 2, "hangar")))
    hurt(game, "Yorktown", before)
    bomb(game, DIRECT, drawn("D", points), *rolls)
    assert sum(plane.status is Status.LOST for plane in game.planes) == lost


def test_bomb_on_the_hangar_ashore_reaches_all_parked_aircraft():
    game = island(wing("Buffalo", 2, "hangar"))
    hangar = bomb(game, DIRECT, drawn("D", 4), 10)
    assert [plane.hurt_by for plane in game.planes[1:3]] == [Cause.BOMBS] * 2
    assert hangar.fires == 0


@pytest.mark.parametrize(
    ("table", "aircraft", "card", "stopped", "error"),
    [
        (sea, "Kate", "slow straight", 0, 300),
        (sea, "Kate", "slow straight", 3, 100),
        (sea, "Val", "bomb dive", 0, 80),
        (sea, "Mitchell", "slow straight", 0, 100),
        (island, "Kate", "slow straight", 0, 50),
        (island, "Val", "bomb dive", 0, 40),
    ],
)
def test_level_bombs_stray_more_at_a_moving_ship_and_all_bombs_less_ashore(
    table, aircraft, card, stopped, error
):
    game = table()
    game.charts = pinned(dive=80, level=(100, 0, 0, 0), under_way=300, ashore=50)
    game.targets[1].stopped = stopped
    plane = aloft(game, aircraft)
    assert bomb_error(game, plane, game.aircraft(plane).cards[card], (0, 0)) == error
