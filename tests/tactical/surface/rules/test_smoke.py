"""Surface rule 7: smoke."""

import pytest

from tactical.core.sides import JAPAN
from tactical.surface.rules.detection import Detection
from tactical.surface.rules.shots import BatteryShot, why_not
from tests.tactical.surface.rules.tabletop import (
    BOTH,
    PLOT,
    force,
    line,
    met,
    move,
    one_sided,
    refusal,
    run,
    sea,
    shots,
    van,
)


def screened(radar=0, **more):
    """A destroyer lays smoke between two cruisers that lie stopped."""
    japan = force(line({"name": "Aoba", "radar": radar}, speed=0), line("Fubuki", at=(4000, -1000)))
    game = one_sided(met(japan, line("Exeter", at=(8000, 0), speed=0), **more))
    game.division_named(JAPAN, "Rear").holding_fire = True
    move(game, "smoke Rear")
    return game


def next_turn(game, *orders):
    game.turn += 1
    move(game, *orders)


@BOTH
@pytest.mark.parametrize("radar", [0, 3])
def test_smoke_blocks_the_line_of_fire_even_by_radar(rules, radar):
    game = screened(radar, rules=rules)
    aoba, exeter = game.ship_named("Aoba"), game.ship_named("Exeter")
    assert shots(game) == []
    assert (
        why_not(game, BatteryShot(game, aoba, game.card(aoba).batteries[0], exeter))
        == "masked by smoke"
    )


@pytest.mark.parametrize(("radar", "seen"), [(0, 0), (1, 1)])
def test_smoke_blocks_sight_but_not_radar(radar, seen):
    game = screened(radar)
    run(game, Detection())
    assert len(van(game).sees) == seen


@BOTH
def test_smoke_lasts_two_turns(rules):
    game = screened(rules=rules)
    next_turn(game, "clear Rear")
    assert not shots(game)
    next_turn(game)
    assert shots(game)


def test_in_a_gale_it_lasts_one():
    game = screened(gale=True)
    assert not shots(game)
    next_turn(game, "clear Rear")
    assert shots(game)


def test_only_light_ships_make_smoke():
    assert "only light ships" in refusal(sea(line("Aoba")), PLOT, "smoke Van")
    game = sea(line("Aoba", "Tenryu", formation="line abreast"))
    move(game, "smoke Van")
    assert {cloud.x for cloud in game.clouds} == {500}
