"""Convoy rule 18: where covering forces steam, and how near the enemy's airfields they may go."""

from __future__ import annotations

from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import NOWHERE, ForceDuty
from tactical.convoy.navigable_water import FAR, NavigableWater
from tactical.convoy.navigation import navigable_water, speed
from tactical.convoy.pieces import NavalForce
from tactical.core.sides import Side


def enemy_fleet(game: ConvoyOperation, side: Side, near: int) -> int:
    """The hex of the nearest enemy warships that a side is in contact with, or NOWHERE."""
    cells = [contact.hex for contact in game.held(side) if contact.what == "warships"]
    gaps = [game.grid.distance(near, cell) for cell in cells]
    return cells[gaps.index(min(gaps))] if cells else NOWHERE


def clearance(game: ConvoyOperation, force: NavalForce, hunting: bool) -> int:
    """The fewest hexes that a force of warships must keep from an enemy air base."""
    rules = game.rules.solitaire
    if force.duty is ForceDuty.BATTLE_FLEET:
        return rules.hunting_from_base if hunting else rules.battle_fleet_from_base
    return 0 if hunting else rules.fleet_from_base


def cover_range(game: ConvoyOperation, force: NavalForce) -> int:
    """The most hexes that a covering force may be from its convoy."""
    rules = game.rules.solitaire
    if force.duty is ForceDuty.BATTLE_FLEET:
        return rules.battle_fleet_from_convoy
    return rules.cruisers_from_convoy if force.duty is ForceDuty.CRUISERS else FAR


def safe_water(game: ConvoyOperation, force: NavalForce, hunting: bool) -> NavigableWater:
    """The water that warships may use. The escorting side's keep clear of enemy air bases."""
    wary = force.side is game.escort
    return game.layout.navigable_water(
        game.plan(force), 0, clearance(game, force, hunting) if wary else 0
    )


def post(game: ConvoyOperation, force: NavalForce, track: list[int], roll: int) -> int:
    """Where a covering force would like to be, given its convoy's track and the d6 of its table.
    Cruisers keep between the convoy and the enemy, and a battle fleet keeps astern."""
    grid, rules, convoy = game.grid, game.rules.solitaire, track[-1]
    if force.duty is ForceDuty.BATTLE_FLEET:
        course = grid.bearing(track[0], convoy) + rules.fleet_station[roll - 1]
        return grid.shifted(convoy, course, rules.battle_fleet_stands_off)
    bases = game.layout.raiding_bases or [track[0]]
    gaps = [grid.distance(convoy, base) for base in bases]
    threat = grid.bearing(convoy, bases[gaps.index(min(gaps))]) + rules.convoy_veer[roll - 1]
    return grid.shifted(convoy, threat, rules.cruisers_stand_off)


def can_cover(game: ConvoyOperation, force: NavalForce, convoy: int, water: NavigableWater) -> bool:
    """Whether any hex of `water` is near enough to the convoy for a force to cover it."""
    radius = cover_range(game, force)
    if radius == FAR or water.open[convoy]:
        return True
    return any(water.open[cell] for cell in game.grid.within(convoy, radius))


def way_within(
    game: ConvoyOperation,
    force: NavalForce,
    water: NavigableWater,
    goal: int,
    convoy: int = NOWHERE,
) -> list[int]:
    """This turn's path towards a goal, keeping to `water` and within reach of the convoy if there
    is one. A force that is outside `water` gets back into it first."""
    grid, moves, radius = game.grid, speed(game, force), cover_range(game, force)
    inside = water.open[force.hex]
    if inside:
        path = water.path(force.hex, goal, moves)
        if convoy == NOWHERE or grid.distance(path[-1] if path else force.hex, convoy) <= radius:
            return path
    loosest = safe_water(game, force, True)
    through = (
        water if inside else loosest if loosest.open[force.hex] else navigable_water(game, force)
    )
    ways = through.reach(force.hex, moves)
    best, least = force.hex, (FAR, FAR, FAR)
    for cell in ways:
        outside = 0 if water.open[cell] else FAR - 1 - game.layout.from_base[cell]
        adrift = 0 if convoy == NOWHERE else max(0, grid.distance(cell, convoy) - radius)
        rank = (outside, adrift, grid.squared_distance(cell, goal))
        if rank < least:
            best, least = cell, rank
    return ways[best]
