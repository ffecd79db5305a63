"""The computer's orders to its torpedoes and its aircraft."""

from __future__ import annotations

from typing import Final

from tactical.core.decision import Action, Actions
from tactical.core.geometry import offset, relative
from tactical.core.sides import Side
from tactical.surface.ai.doctrine import Doctrine, launching_range, strength
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import Ship
from tactical.surface.rules.torpedo_orders import TorpedoSolution, solve
from tactical.surface.sea import KNOT

AT_A_DESTROYER: Final = 8000
POINT_BLANK: Final = 3000
LANE: Final = 1000  # to either side of a track
OVERRUN: Final = 150  # percent of the run to the target, over which the track must be clear
RUN_OFFSET: Final = 2000  # yards added to every run, so that the nearest ship does not always win
FLAK_TO_FEAR: Final = 3  # dice for each flight


def _in_the_lane(ship: Ship, solution: TorpedoSolution, others: list[Ship]) -> bool:
    """Whether any of the other ships is near the track, or will cross it as the torpedoes pass."""
    pose = ship.x, ship.y, solution.heading
    for other in others:
        ahead, aside = relative(pose, other.x, other.y)
        if not 0 < ahead < solution.run * OVERRUN // 100:
            continue
        run = other.speed * KNOT * (1 + ahead // (solution.speed * KNOT))
        later = relative(pose, *offset(other.pose, run))[1]
        if min(aside, later) < LANE and max(aside, later) > -LANE:
            return True
    return False


def _saves_torpedoes(game: SurfaceBattle, ship: Ship) -> bool:
    """Whether a ship has no reloads, and so saves its torpedoes for the enemy's heavy ships."""
    enemies = [other for other in game.ships if other.side is not ship.side]
    return not ship.reloads and any(not game.card(e).light and strength(game, e) for e in enemies)


def _best_shot(
    game: SurfaceBattle, ship: Ship, names: tuple[str, ...], aimed_at: list[int], percent: int
) -> tuple[Ship, TorpedoSolution] | None:
    """The target that is largest for its distance and has no friend in the way, with its
    solution."""
    torpedo, best, most = game.card(ship).torpedo, None, 0
    assert torpedo is not None
    friends = [other for other in game.afloat(ship.side) if other.division != ship.division]
    limit = launching_range(game, torpedo) * percent // 100
    at_small = POINT_BLANK if _saves_torpedoes(game, ship) else min(limit, AT_A_DESTROYER)
    for name in names:
        target = game.ship_named(name)
        card, solution = game.card(target), solve(game, ship, torpedo, target)
        if solution is None or solution.run > (at_small if card.small else limit):
            continue
        merit = card.defence * 1_000_000 // (solution.run + RUN_OFFSET) // (2 + aimed_at[target.id])
        if merit > most and not _in_the_lane(ship, solution, friends):
            best, most = (target, solution), merit
    return best


def launches(game: SurfaceBattle, legal: Actions, doctrine: Doctrine) -> list[Action]:
    """The orders to launch. Torpedoes are spread over the targets, and are set shallow if
    destroyers are in their way."""
    orders, aimed_at = [], [0] * len(game.ships)
    for offer in legal.offers:
        if offer.verb != "launch":
            continue
        ship = game.ship_named(offer.unit)
        if shot := _best_shot(game, ship, offer.targets, aimed_at, doctrine.launches_at):
            target, solution = shot
            small = [other for other in game.afloat(target.side) if game.card(other).small]
            depth = "shallow" if _in_the_lane(ship, solution, small) else "judged"
            if depth != ship.depth and legal.allows(Action("depth", ship.name, depth)):
                orders.append(Action("depth", ship.name, depth))
            aimed_at[target.id] += 1
            orders.append(Action("launch", ship.name, target.name))
    return orders


def air_orders(game: SurfaceBattle, side: Side, legal: Actions) -> list[Action]:
    """Sends each raid at the ship worth most, pressed home unless its flak is too heavy."""
    orders = []
    for raid in game.raids:
        names = legal.targets("press", raid.name) if raid.side is side else ()
        if names:
            ships = [game.ship_named(name) for name in names]
            target = max(ships, key=lambda ship: game.fixed.points[ship.id])
            bold = game.card(target).flak <= FLAK_TO_FEAR * raid.flights
            orders.append(Action("press" if bold else "stand-off", raid.name, target.name))
    return orders
