"""Convoy rule 5: the speed of a force, and the path that it takes."""

from __future__ import annotations

from tactical.convoy.dead_reckoning import reckoned
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import ForceDuty
from tactical.convoy.navigable_water import NavigableWater
from tactical.convoy.pieces import NavalForce, Vessel


def pace(game: ConvoyOperation, ship: Vessel) -> int:
    """A ship's speed, less what her damage costs her."""
    slowed: int = game.rules.movement.damaged_slows if ship.member_crippled else 0
    return game.counter(ship).speed - slowed


def speed(game: ConvoyOperation, force: NavalForce) -> int:
    """The hexes that a force moves in a turn."""
    rules = game.rules.movement
    fastest: int = game.plan(force).speed
    if force.submerged:
        fastest = min(fastest, rules.submerged_speed)
    elif force.has_merchants:
        fastest = game.plan(force).convoy_speed
        fastest += rules.straggler_gains if force.duty is ForceDuty.STRAGGLER else 0
        fastest -= rules.cripple_slows if force.duty is ForceDuty.CRIPPLE else 0
    for ship in game.members(force):
        fastest = min(
            fastest, game.counter(ship).speed if force.has_merchants else pace(game, ship)
        )
    return max(1, fastest)


def navigable_water(game: ConvoyOperation, force: NavalForce) -> NavigableWater:
    """The sea within a force's limits. The solitaire's merchants keep off the hostile coast."""
    keeps_off = force.has_merchants and game.by_rote(force.side)
    from_coast = game.rules.solitaire.convoy_from_coast if keeps_off else 0
    return game.layout.navigable_water(game.plan(force), from_coast)


def along(water: NavigableWater, start: int, route: list[int], moves: int) -> list[int]:
    """The hexes entered in so many moves along a route."""
    path: list[int] = []
    for goal in route:
        if len(path) >= moves:
            break
        path += water.path(path[-1] if path else start, goal, moves - len(path))
    return path


def onward(game: ConvoyOperation, force: NavalForce, cell: int) -> list[int]:
    """The route of a force that is sent to a hex. Merchants then go on with their voyage."""
    plan = game.plan(force)
    if not force.has_merchants or cell == plan.port or cell == plan.start:
        return [cell]
    return [cell, *reckoned(game.layout, plan.name, cell, 0)[1]]


def advance(force: NavalForce, water: NavigableWater, path: list[int]) -> None:
    """Moves a force, and crosses off the points of its route that it passes."""
    force.track = [force.hex, *path]
    force.hex = force.track[-1]
    if not force.station and not force.quarry:
        for cell in force.track:
            while force.route and water.nearest(force.route[0]) == cell:
                force.route.pop(0)


def leave_station(game: ConvoyOperation, force: NavalForce) -> None:
    """Ends a force's station or pursuit. Merchants resume their voyage, and warships go home."""
    plan = game.plan(force)
    force.station = force.quarry = ""
    if plan.duty is ForceDuty.CONVOY:
        force.route = reckoned(game.layout, plan.name, force.hex, 0)[1]
    elif force.is_submarine:
        force.route = []
    else:
        force.route = plan.route.copy() if plan.station and plan.route else [plan.port]
