"""Convoy rule 1: the two sequences of play, a step for each lettered phase."""

from __future__ import annotations

from dataclasses import dataclass

from tactical.convoy.charts import ConvoyCharts, standard_charts
from tactical.convoy.events import VoyageSummedUp
from tactical.convoy.game import ConvoyOperation, laid_out
from tactical.convoy.rules import convoys, reconnaissance
from tactical.convoy.rules.air_strikes import OrderStrikes
from tactical.convoy.rules.contacts import lose_contacts, scouts_stay
from tactical.convoy.rules.deployment import (
    PlaceSubmarines,
    roll_entries,
    roll_weather,
    scatter_patrols,
)
from tactical.convoy.rules.direction_finding import HuntLocatedSubmarines, take_bearings
from tactical.convoy.rules.missions import AssignPatrols, AssignSearches, stand_down
from tactical.convoy.rules.movement import move_together
from tactical.convoy.rules.outcome import outcome
from tactical.convoy.rules.reports import announce, report_positions
from tactical.convoy.rules.sailing_orders import (
    SailingOrders,
    read_signals,
    roll_recalls,
    send_boats_after_contacts,
)
from tactical.convoy.rules.solitaire_movement import move_in_order
from tactical.convoy.rules.submarines import SubmarineAttacks, keep_touch
from tactical.convoy.rules.surface import SurfaceActions
from tactical.convoy.setup import ConvoySetup
from tactical.core.battle import Kind
from tactical.core.battle_events import battle_begins, battle_ends
from tactical.core.dice import seeded
from tactical.core.steps import Step


def start_convoy(
    setup: ConvoySetup, seed: int = 0, charts: ConvoyCharts | None = None
) -> ConvoyOperation:
    """A convoy operation at its first decision."""
    game = laid_out(setup, charts or standard_charts(), seeded(seed))
    game.announce(battle_begins(setup))
    game.then(ConvoyTurn())
    game.advance()
    return game


@dataclass(frozen=True)
class ConvoyTurn(Step):
    def run(self, game: ConvoyOperation) -> None:
        game.then(
            PreTurnPhase(),
            SailingPhase(),
            ReconnaissancePhase(),
            SubmarinePhase(),
            SurfaceActions(),
            AirAttackPhase(),
            EndOfTurnPhase(),
        )


@dataclass(frozen=True)
class PreTurnPhase(Step):
    """Phase A: the weather, and on turn 1 the starting positions."""

    def run(self, game: ConvoyOperation) -> None:
        roll_weather(game)
        sides, first = (game.raider, game.escort), game.turn == 1
        if not game.layout.solitaire:
            placing = [PlaceSubmarines(side) for side in sides if first]
            game.then(*placing, *[AssignSearches(side) for side in sides])
        elif first:
            roll_entries(game)
            scatter_patrols(game)
            game.then(PlaceSubmarines(game.raider))


@dataclass(frozen=True)
class SailingPhase(Step):
    """Phase B: sailing orders, movement and air patrols."""

    def run(self, game: ConvoyOperation) -> None:
        sides = (game.raider, game.escort)
        convoys.weather_the_storm(game)
        for side in sides:
            read_signals(game, side)
        send_boats_after_contacts(game, game.raider)
        orders, patrols = [SailingOrders(s) for s in sides], [AssignPatrols(s) for s in sides]
        game.then(*orders, MoveForces(), *patrols)


@dataclass(frozen=True)
class MoveForces(Step):
    def run(self, game: ConvoyOperation) -> None:
        if game.layout.solitaire:
            move_in_order(game)
        else:
            move_together(game)
        convoys.make_port(game)
        convoys.skirt_the_ice(game)
        convoys.reform(game)


@dataclass(frozen=True)
class ReconnaissancePhase(Step):
    """Phase C: finding the enemy. In the solitaire sequence, searches are assigned only now."""

    def run(self, game: ConvoyOperation) -> None:
        sides = (game.raider, game.escort) if game.layout.solitaire else ()
        searches = [AssignSearches(side) for side in sides]
        game.then(*searches, Reconnoitre(), HuntLocatedSubmarines(game.escort))


@dataclass(frozen=True)
class Reconnoitre(Step):
    def run(self, game: ConvoyOperation) -> None:
        for step in (
            reconnaissance.announce_searches,
            reconnaissance.search_by_air,
            reconnaissance.meet_ships,
            reconnaissance.meet_submarines,
            reconnaissance.keep_lookout,
        ):
            step(game, game.raider)
            step(game, game.escort)
        reconnaissance.watch_the_coast(game)
        take_bearings(game)
        for side in game.sides:
            report_positions(game, side)


@dataclass(frozen=True)
class SubmarinePhase(Step):
    """Phase D: submarine attacks."""

    def run(self, game: ConvoyOperation) -> None:
        game.then(
            SubmarineAttacks(game.raider), SubmarineAttacks(game.escort), RollSubmarineShadowing()
        )


@dataclass(frozen=True)
class RollSubmarineShadowing(Step):
    def run(self, game: ConvoyOperation) -> None:
        keep_touch(game)


@dataclass(frozen=True)
class AirAttackPhase(Step):
    """Phase F: air strikes."""

    def run(self, game: ConvoyOperation) -> None:
        shadowing = [RollScoutShadowing()] if game.layout.solitaire else []
        game.then(OrderStrikes(game.raider), OrderStrikes(game.escort), *shadowing)


@dataclass(frozen=True)
class RollScoutShadowing(Step):
    def run(self, game: ConvoyOperation) -> None:
        scouts_stay(game)


@dataclass(frozen=True)
class EndOfTurnPhase(Step):
    """Phase G: cripples, recalls, lost contacts and air readiness."""

    def run(self, game: ConvoyOperation) -> None:
        sides = (game.raider, game.escort)
        convoys.drop_cripples(game)
        for step in (roll_recalls, lose_contacts, stand_down):
            for side in sides:
                step(game, side)
        at_sea = any(force.has_merchants for force in game.staff(game.escort).forces)
        if at_sea and game.turn < game.last_turn:
            game.turn += 1
            game.then(ConvoyTurn())
        else:
            _end(game)


def _end(game: ConvoyOperation) -> None:
    """Ends the operation, and reveals all losses to both sides."""
    game.ended = True
    for ship in game.ships:
        ship.seen_damage, ship.seen_delivered = ship.damage, ship.delivered
    merchants = [ship for ship in game.ships if ship.kind is Kind.MERCHANT]
    summary = VoyageSummedUp(
        sailed=len(merchants),
        delivered=len([ship for ship in merchants if ship.delivered]),
        sunk=len([ship for ship in merchants if ship.sunk]),
        turned_back=len([ship for ship in merchants if ship.turned_back]),
        points={side: game.points(side) for side in game.sides},
    )
    announce(game, summary)
    game.announce(battle_ends(game.setup, outcome(game)))
