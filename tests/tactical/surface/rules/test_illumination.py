"""Surface rule 10: star shell, searchlights and gun flashes."""

import pytest

from tactical.core.sides import ALLIES
from tactical.surface.charts import standard_charts
from tactical.surface.rules.detection import Detection
from tests.tactical.surface.rules.tabletop import (
    FLASHING,
    duel,
    facts,
    fire,
    knock_out,
    line,
    met,
    one_sided,
    run,
    shots,
    van,
)

STAR_SHELL, SEARCHLIGHTS = "light Van with star shell", "light Van with searchlights"
WIDE = 10


def lit(game, name):
    return game.is_lit(game.ship_named(name))


@pytest.mark.parametrize(("roll", "modifiers"), [(6, {}), (7, {"unlit": -2})])
def test_star_shell_needs_a_straddle_at_twice_the_range(roll, modifiers):
    """At 4,000 yards the need is 8, and at 8,000 it is 6. Aoba has only its special gun."""
    game = duel(yards=4000, night=True)
    (shot,) = fire(game, STAR_SHELL, dice=[roll, WIDE])
    assert (shot["modifiers"], shot["guns"]) == (modifiers, 8)


def test_the_special_gun_is_of_100_to_120_millimetres():
    assert 100 <= standard_charts().rules.sight.star_shell_gun * 25.4 <= 120


def test_secondary_guns_that_fire_star_shell_fire_nothing_else():
    game = duel("Kongo", yards=4000, night=True)
    assert [shot["battery"] for shot in shots(game)] == ["main", "starboard secondary"]
    assert [shot["battery"] for shot in fire(game, STAR_SHELL, dice=[1, WIDE])] == ["main"]


def test_salvo_has_star_shell_too():
    game = duel(yards=4000, night=True, rules="salvo")
    assert fire(game, STAR_SHELL, dice=[6, 9, 9, 9, 9])[0]["modifiers"] == {}


@pytest.mark.parametrize(("light", "dice"), [(STAR_SHELL, [1]), (SEARCHLIGHTS, [])])
def test_light_reaches_only_8333_yards_and_lasts_for_the_turn(light, dice):
    game = duel(yards=8334, night=True)
    fire(game, light, dice=[WIDE])
    assert not lit(game, "Exeter")
    game = duel(yards=8333, night=True)
    fire(game, light, dice=[*dice, WIDE])
    assert lit(game, "Exeter")
    game.turn += 1
    assert not lit(game, "Exeter")


def test_a_ship_lights_up_its_ordered_target_or_else_the_nearest():
    for orders, name in (([], "Exeter"), (["aim Aoba at York"], "York")):
        game = one_sided(met(line("Aoba"), line("Exeter", "York", at=(4000, 0)), night=True))
        shots(game, SEARCHLIGHTS, *orders)
        assert facts(game, "searchlight")[0]["target"] == name


def test_a_searchlight_lights_up_the_ship_that_uses_it():
    game = duel(night=True)
    van(game, ALLIES).holding_fire, van(game, ALLIES).light = False, "nothing"
    game.ship_named("Exeter").engaged = 0
    assert [shot["modifiers"] for shot in shots(game, SEARCHLIGHTS)] == [{}, {}]


def test_so_that_an_enemy_who_had_not_seen_it_finds_it():
    game = duel(yards=8300, night=True)
    shots(game, SEARCHLIGHTS)
    game.turn += 1
    run(game, Detection())
    assert van(game, ALLIES).sees == [0]


@pytest.mark.parametrize(("more", "flashes"), [({"date": FLASHING}, True), ({}, False)])
def test_gunfire_lights_up_a_ship_that_has_no_flashless_powder(more, flashes):
    game = duel(night=True, **more)
    shots(game)
    game.turn += 1
    assert lit(game, "Aoba") is flashes
    game.turn += 1
    assert not lit(game, "Aoba")


@pytest.mark.parametrize(("more", "flashes"), [({"date": FLASHING}, True), ({}, False)])
def test_so_does_star_shell(more, flashes):
    game = duel(night=True, **more)
    knock_out(game, "Aoba", "main")
    fire(game, STAR_SHELL, dice=[WIDE])
    assert lit(game, "Aoba") is flashes


def test_a_radar_contact_that_is_lit_up_can_be_fired_on_by_eye():
    game = duel({"name": "Aoba", "radar": 1}, yards=8300, night=True)
    run(game, Detection())
    assert not shots(game)
    assert fire(game, STAR_SHELL, dice=[1, WIDE])
