"""Surface rule 1: the two sequences of play."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from tactical.core.battle_events import battle_begins, battle_ends
from tactical.core.dice import seeded
from tactical.core.sides import Side
from tactical.core.steps import Step
from tactical.surface.charts import SurfaceCharts, standard_charts
from tactical.surface.events import MovesFirst, SurfaceTurnBegins
from tactical.surface.forces import deployed
from tactical.surface.game import SurfaceBattle
from tactical.surface.rules import action_end
from tactical.surface.rules.air import RaidOrders, RaidsArrive, RaidsAttack
from tactical.surface.rules.damage import RollUnderwaterDamage
from tactical.surface.rules.detection import Detection, look_out, plot_positions
from tactical.surface.rules.emergency_turns import EmergencyTurns
from tactical.surface.rules.gunfire import Gunfire, GunOrders
from tactical.surface.rules.morale import MoraleTests
from tactical.surface.rules.movement import AfterTheMove, MoveIsSeen, SideMoves, shed_stragglers
from tactical.surface.rules.outcome import outcome
from tactical.surface.rules.plot_orders import PlotOrders
from tactical.surface.rules.repairs import DamageControl, DamageParties
from tactical.surface.rules.signals import Signals
from tactical.surface.rules.torpedo_orders import TorpedoOrders
from tactical.surface.rules.torpedoes import TorpedoesRun, WakesSighted
from tactical.surface.rules.weather import WeatherChanges, first_weather
from tactical.surface.setup import SurfaceSetup


def start_surface_action(
    setup: SurfaceSetup, seed: int = 0, charts: SurfaceCharts | None = None
) -> SurfaceBattle:
    """A surface action at its first decision."""
    game = deployed(setup, charts or standard_charts(), seeded(seed))
    game.announce(battle_begins(setup))
    game.turn = 0  # so that what is seen now was seen before the first move
    first_weather(game)
    look_out(game)
    plot_positions(game)
    game.turn = 1
    game.then(SurfaceTurn())
    game.advance()
    return game


@cache
def straddle_sequence(first: Side, second: Side, in_turn: bool) -> list[Step]:
    at_once = (PlotOrders(first), PlotOrders(second), SideMoves(first), SideMoves(second))
    moves: tuple[Step, ...] = (MoveInTurn(),) if in_turn else at_once
    return [
        *(RaidsArrive(), RaidOrders(first), RaidOrders(second)),
        *(StragglersFallOut(), *moves, AfterTheMove()),
        *(WakesSighted(), TorpedoesRun(), RaidsAttack(), RollUnderwaterDamage()),
        *(Detection(), GunOrders(first), GunOrders(second), Gunfire()),
        *(TorpedoOrders(first), TorpedoOrders(second)),
        *(DamageControl(), WeatherChanges(), EndSurfaceTurn()),
    ]


@cache
def salvo_sequence(first: Side, second: Side) -> list[Step]:
    return [
        *(DamageParties(first), DamageParties(second), DamageControl(), MoraleTests()),
        *(RaidsArrive(), RaidOrders(first), RaidOrders(second)),
        *(StragglersFallOut(), PlotOrders(first), PlotOrders(second), Signals()),
        *(SideMoves(first), SideMoves(second), AfterTheMove(), RollUnderwaterDamage()),
        *(WakesSighted(), EmergencyTurns(first), EmergencyTurns(second)),
        *(TorpedoesRun(), RaidsAttack(), RollUnderwaterDamage()),
        *(Detection(), GunOrders(first), GunOrders(second), Gunfire()),
        *(WeatherChanges(), EndSurfaceTurn()),
    ]


@dataclass(frozen=True)
class SurfaceTurn(Step):
    def run(self, game: SurfaceBattle) -> None:
        dusk = game.turn == game.fixed.dark_from
        game.note(None, SurfaceTurnBegins(game.clock(), dusk))
        first, second = game.sides
        if game.fixed.salvo:
            game.then(*salvo_sequence(first, second))
        else:
            game.then(*straddle_sequence(first, second, game.fixed.in_turn))


@dataclass(frozen=True)
class MoveInTurn(Step):
    """Surface rule 3: the sides move one after the other. On a d6 of 1 to 3, Japan or Germany moves
    first."""

    def run(self, game: SurfaceBattle) -> None:
        roll = game.dice.d6()
        first = game.sides[0 if roll <= 3 else 1]
        second = game.opponent(first)
        game.note(None, MovesFirst(first, roll))
        game.then(PlotOrders(second), SideMoves(second))
        game.then(PlotOrders(first), SideMoves(first), MoveIsSeen(first))


@dataclass(frozen=True)
class StragglersFallOut(Step):
    def run(self, game: SurfaceBattle) -> None:
        shed_stragglers(game)


@dataclass(frozen=True)
class EndSurfaceTurn(Step):
    def run(self, game: SurfaceBattle) -> None:
        action_end.reach_goals(game)
        action_end.slip_away(game)
        if not action_end.is_over(game):
            game.turn += 1
            game.then(SurfaceTurn())
            return
        action_end.aftermath(game)
        game.announce(battle_ends(game.setup, outcome(game)))
