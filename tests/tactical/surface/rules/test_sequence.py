"""Surface rule 1: the two sequences of play, and needs."""

import pytest

from tactical.core.dice import scripted
from tactical.core.sides import JAPAN
from tactical.surface.pieces import Presence, TorpedoSpread
from tactical.surface.rules.rolls import chance, makes_need
from tactical.surface.rules.sequence import SurfaceTurn
from tests.tactical.surface.rules.tabletop import (
    BOTH,
    NOT_A_DUD,
    PLOT,
    UNDERWATER,
    line,
    met,
    move,
    place,
    refusal,
    run,
    sea,
    van,
)


def sequence(game):
    run(game)
    SurfaceTurn().run(game)
    return list(dict.fromkeys(type(step).__name__ for step in reversed(game.stack)))


def test_the_sequence_under_straddle():
    assert sequence(sea(line("Aoba"))) == [
        *("RaidsArrive", "RaidOrders"),
        *("StragglersFallOut", "PlotOrders", "SideMoves", "AfterTheMove"),
        *("WakesSighted", "TorpedoesRun", "RaidsAttack", "RollUnderwaterDamage"),
        *("Detection", "GunOrders", "Gunfire", "TorpedoOrders"),
        *("DamageControl", "WeatherChanges", "EndSurfaceTurn"),
    ]


def test_the_seven_phases_under_salvo():
    phases = ["DamageControl", "MoraleTests", "PlotOrders", "Signals", "SideMoves"]
    phases += ["RollUnderwaterDamage", "EmergencyTurns", "TorpedoesRun", "Detection", "Gunfire"]
    phases += ["WeatherChanges"]
    assert [step for step in sequence(sea(line("Aoba"), rules="salvo")) if step in phases] == phases


@BOTH
def test_a_ship_sunk_by_a_torpedo_does_not_fire_in_that_turn(rules):
    game = met(line("Aoba"), line("Exeter", at=(8000, 0)), rules=rules, steady_weather=True)
    van(game).holding_fire, game.ship_named("Aoba").empty = True, -1
    game.spreads = [TorpedoSpread(JAPAN, 0, 6000, 1000, 90, 40, 8000, 1)]
    run(game)
    game.dice = scripted(12, 1, NOT_A_DUD, UNDERWATER.index("20") + 1)
    SurfaceTurn().run(game)
    game.advance()
    kinds = []
    while game.decision() and game.turn == 1:
        kinds += [event.kind for event in game.apply("done")]
    assert game.ship_named("Exeter").status is Presence.SUNK
    assert "salvo_fired" not in kinds


def test_a_turn_is_three_minutes():
    game = sea(line("Aoba"), time="23:55")
    game.turn = 3
    assert game.clock() == "00:01"


@BOTH
def test_a_knot_carries_a_ship_100_yards_in_a_turn(rules):
    game = sea(line("Aoba", speed=23), rules=rules)
    move(game)
    assert place(game, "Aoba") == (0, 2300, 0)


@pytest.mark.parametrize(
    ("need", "dice", "made"),
    [
        *((4, [4], True), (4, [5], False), (1, [1], True), (0, [2], False)),
        *((0, [1, 6], True), (0, [1, 7], False), (-1, [1, 3], True), (-1, [1, 4], False)),
    ],
)
def test_a_die_makes_its_need_or_less_and_a_long_shot_takes_two(need, dice, made):
    rolls = []
    assert makes_need(scripted(*dice), 12, need, rolls) is made
    assert rolls == dice


@pytest.mark.parametrize("need", range(-3, 12))
def test_the_chance_that_is_shown_is_that_of_the_dice(need):
    faces = range(1, 11)
    made = sum(makes_need(scripted(a, b), 10, need, []) for a in faces for b in faces)
    assert chance(10, need) == pytest.approx(made / 100)


def test_an_order_is_given_once_in_a_step():
    why = refusal(sea(line("Aoba")), PLOT, "course Van to E", "withdraw Van")
    assert "Van has had that order; undo it" in why
