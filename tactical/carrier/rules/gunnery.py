"""Carrier rule 7: aircraft fire at one another, and strafe."""

from __future__ import annotations

from typing import Final

from tactical.carrier.charts import CarrierCharts
from tactical.carrier.events import AirShot, SiteStrafed
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Cause, Payload
from tactical.carrier.pieces import Plane, Target
from tactical.carrier.rules.air_damage import AircraftCriticalHit, damage_plane, draw
from tactical.carrier.rules.ship_damage import damage_target
from tactical.core.geometry import Point, in_arc, overlap, relative, within

SHORT: Final = 0
LONG: Final = 1
OUT_OF_RANGE: Final = 2


def range_band(charts: CarrierCharts, dx: int, dy: int, levels_apart: int) -> int:
    """SHORT, LONG or OUT_OF_RANGE. One level apart, fire reaches half a ruler and counts as
    long."""
    if levels_apart <= 1 and within(dx, dy, charts.ruler // 2):
        return LONG if levels_apart else SHORT
    return LONG if levels_apart == 0 and within(dx, dy, charts.ruler) else OUT_OF_RANGE


def _in_the_way(charts: CarrierCharts, firer: Plane, target: Plane, other: Plane) -> bool:
    if other is firer or other is target or other.level not in (firer.level, target.level):
        return False
    dx, dy = target.x - firer.x, target.y - firer.y
    ox, oy = other.x - firer.x, other.y - firer.y
    span, along, across = dx * dx + dy * dy, ox * dx + oy * dy, ox * dy - oy * dx
    half = charts.base[1] // 2
    return 0 < along < span and across * across <= half * half * span


def _clear_shot(charts: CarrierCharts, firer: Plane, target: Plane, planes: list[Plane]) -> bool:
    if firer.level == target.level and overlap(firer.pose, charts.base, target.pose, charts.base):
        return False
    return not any(_in_the_way(charts, firer, target, other) for other in planes)


def _nearest_target(
    charts: CarrierCharts,
    firer: Plane,
    near: list[Plane],
    planes: list[Plane],
    rear: bool,
    arc: int,
) -> Plane | None:
    """The nearest enemy that a gun bears on and has a clear shot at."""
    in_its_arc: list[tuple[int, int]] = []
    for index, enemy in enumerate(near):
        ahead, aside = relative(firer.pose, enemy.x, enemy.y)
        if in_arc(-ahead if rear else ahead, aside, arc):
            in_its_arc.append((ahead * ahead + aside * aside, index))
    for _, index in sorted(in_its_arc):
        if _clear_shot(charts, firer, near[index], planes):
            return near[index]
    return None


def _fire(
    game: CarrierBattle, firer: Plane, near: list[Plane], planes: list[Plane], rear: bool, arc: int
) -> bool:
    """Fires one gun, and returns whether it had a target."""
    charts, aircraft = game.charts, game.aircraft(firer)
    best = _nearest_target(charts, firer, near, planes, rear, arc)
    if best is None:
        return False
    band = range_band(charts, best.x - firer.x, best.y - firer.y, abs(best.level - firer.level))
    guns = aircraft.rear if rear else aircraft.front_guns(firer.bursts)
    letters = guns[0] if band == SHORT else guns[1]
    damage_plane(game, best, letters, Cause.AIRCRAFT, firer.name)
    if aircraft.is_fighter and game.setup.fighter_direction:
        firer.bursts += 1
    game.announce(AirShot(firer.name, best.name, letters))
    return True


def _by_square(planes: list[Plane], width: int) -> dict[Point, list[Plane]]:
    """For each occupied square of a grid, the aircraft in it and in the eight squares around it, in
    the order given."""
    squares: dict[Point, list[Plane]] = {(p.x // width, p.y // width): [] for p in planes}
    for plane in planes:
        column, row = plane.x // width, plane.y // width
        for x in range(column - 1, column + 2):
            for y in range(row - 1, row + 2):
                listed = squares.get((x, y))
                if listed is not None:
                    listed.append(plane)
    return squares


def fire_guns(game: CarrierBattle, planes: list[Plane], sites: list[Target]) -> None:
    """Fires every aircraft's guns at once, so one that is shot down in this move still fires."""
    charts, rules = game.charts, game.charts.rules.air_combat
    front_arc: int = rules.front_arc
    rear_arc: int = rules.rear_arc
    reach = charts.ruler + charts.base[1]  # no aircraft further off is a target, or in the way
    squares = _by_square(planes, reach)
    for firer in planes:
        if not firer.may_fire:
            continue
        around = squares[firer.x // reach, firer.y // reach]
        near = [
            other
            for other in around
            if other.side is not firer.side
            and range_band(
                charts, other.x - firer.x, other.y - firer.y, abs(other.level - firer.level)
            )
            != OUT_OF_RANGE
        ]
        if not near and not sites:
            continue
        aircraft = game.aircraft(firer)
        on_torpedo_run = firer.load is Payload.TORPEDO and firer.level == 1
        if aircraft.front_guns(firer.bursts)[0] and not on_torpedo_run:
            fired = _fire(game, firer, near, around, False, front_arc)
            if not fired and _may_strafe(game, firer):
                _strafe(game, firer, sites, front_arc)
        if aircraft.rear[0]:
            _fire(game, firer, near, around, True, rear_arc)


def _may_strafe(game: CarrierBattle, plane: Plane) -> bool:
    """A bomber cannot strafe and bomb in one turn, so it holds its fire while it has bombs."""
    if game.aircraft(plane).is_fighter:
        return True
    return plane.load is not Payload.BOMB and plane.handled < game.turn


def _strafe(game: CarrierBattle, firer: Plane, sites: list[Target], arc: int) -> None:
    """Strafes the nearest site in the arc. The ground counts as level 1, and no special result but
    an explosion has any effect."""
    best, best_band = None, OUT_OF_RANGE
    for site in sites:
        ahead, aside = relative(firer.pose, site.x, site.y)
        band = range_band(game.charts, ahead, aside, firer.level - 1)
        if (
            band < best_band
            and site.side is not firer.side
            and not site.sunk
            and in_arc(ahead, aside, arc)
        ):
            best, best_band = site, band
    if best is None:
        return
    guns, total = game.aircraft(firer).front_guns(firer.bursts), 0
    for letter in guns[0] if best_band == SHORT else guns[1]:
        points, special = draw(game, letter)
        if special is AircraftCriticalHit.EXPLOSION:
            sturdy = game.charts.rules.bombs.strafe_explosion.get(letter, points)
            points = sturdy if game.card(best).sturdy else best.hull
        total += points
    if game.setup.fighter_direction:
        firer.bursts += 1
    game.announce(SiteStrafed(firer.name, best.name, total))
    damage_target(game, best, total)
