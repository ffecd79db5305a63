"""Carrier rule 9: light and heavy anti-aircraft fire."""

from __future__ import annotations

from tactical.carrier.events import HeavyFlak, LightFlak
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Cause, HelmOrder
from tactical.carrier.pieces import CarrierTable, Plane, Target
from tactical.carrier.rules.air_damage import damage_plane, draw_against, suffer
from tactical.carrier.rules.gunnery import OUT_OF_RANGE, SHORT, range_band
from tactical.core.geometry import overlap, relative, sector, within


class NearbyPlane:
    """An aircraft near a ship, and where it lies from the ship's centre."""

    def __init__(self, plane: Plane, ahead: int, aside: int) -> None:
        self.plane = plane
        self.ahead = ahead
        self.aside = aside


def fire_flak(
    game: CarrierBattle, table: CarrierTable, planes: list[Plane], targets: list[Target]
) -> None:
    """Fires every gun that has a target. All hold their fire while aircraft take off or land."""
    ranges: list[int] = list(game.charts.rules.flak.ranges)
    silent = table.flight_operations or table.scrambling
    for target in targets:
        for gun in range(len(target.guns)):
            if target.guns[gun] > 0:
                target.guns[gun] -= 1
        if not silent and not target.sunk:
            margin = game.card(target).size[0] // 4
            near = []
            for plane in planes:
                if within(plane.x - target.x, plane.y - target.y, ranges[plane.level - 1] + margin):
                    ahead, aside = relative(target.pose, plane.x, plane.y)
                    near.append(NearbyPlane(plane, ahead, aside))
            if near:
                _fire_light(game, target, near)
                _fire_heavy(game, target, near, planes, ranges)
        for quarter in range(4):
            if target.sectors[quarter] > 0:
                target.sectors[quarter] -= 1


def _fire_light(game: CarrierBattle, target: Target, near: list[NearbyPlane]) -> None:
    """Fires the light guns. A ship hits every aircraft in a sector that holds an enemy, and a post
    ashore hits the nearest enemy."""
    charts, card = game.charts, game.card(target)
    reached = [
        b for b in near if range_band(charts, b.ahead, b.aside, b.plane.level - 1) != OUT_OF_RANGE
    ]
    if not card.light or not reached:
        return
    if card.ashore:
        enemies = [bogey for bogey in reached if bogey.plane.side is not target.side]
        if enemies:
            nearest = min(enemies, key=lambda b: b.ahead * b.ahead + b.aside * b.aside)
            _hit_with_light(game, target, nearest.plane, card.light)
        return
    reached = [b for b in reached if not overlap(target.pose, card.size, b.plane.pose, charts.base)]
    firing = [
        sector(b.ahead, b.aside, card.size) for b in reached if b.plane.side is not target.side
    ]
    for bogey in reached:
        quarter = sector(bogey.ahead, bogey.aside, card.size)
        if quarter in firing and target.sectors[quarter] == 0:
            short = range_band(charts, bogey.ahead, bogey.aside, bogey.plane.level - 1) == SHORT
            _hit_with_light(game, target, bogey.plane, card.light * 2 if short else card.light)


def _hit_with_light(game: CarrierBattle, target: Target, plane: Plane, letters: str) -> None:
    damage_plane(game, plane, letters, Cause.FLAK, target.name)
    game.announce(LightFlak(target.name, plane.name, letters))


def _bears(arc: str, bogey: NearbyPlane) -> bool:
    if arc == "port" or arc == "starboard":
        return bogey.aside <= 0 if arc == "port" else bogey.aside >= 0
    if arc == "bow" or arc == "stern":
        return bogey.ahead >= 0 if arc == "bow" else bogey.ahead <= 0
    return True


def _fire_heavy(
    game: CarrierBattle,
    target: Target,
    near: list[NearbyPlane],
    planes: list[Plane],
    ranges: list[int],
) -> None:
    card = game.card(target)
    for gun in range(len(target.guns)):
        if target.guns[gun] != 0:
            continue
        best, nearest = None, 0
        for bogey in near:
            ahead, reach = bogey.ahead - card.mounts[gun], ranges[bogey.plane.level - 1]
            distance = ahead * ahead + bogey.aside * bogey.aside
            closer = distance <= reach * reach and (best is None or distance < nearest)
            if closer and bogey.plane.side is not target.side and _bears(card.arcs[gun], bogey):
                best, nearest = bogey.plane, distance
        if best is not None:
            target.guns[gun] = game.charts.rules.flak.reload
            _shell(game, target, best, planes)


def _shell(game: CarrierBattle, target: Target, aimed_at: Plane, planes: list[Plane]) -> None:
    rules = game.charts.rules.flak
    steady = game.tables[target.table].helm is HelmOrder.HOLD
    hit = game.dice.roll(game.charts.rules.direction.steady_hit_in if steady else rules.hit_in) == 1
    struck = [aimed_at] if hit else []
    friends = [
        plane
        for plane in (planes if hit else [])
        if plane.side is target.side
        and plane.level == aimed_at.level
        and within(plane.x - aimed_at.x, plane.y - aimed_at.y, game.charts.ruler // 2)
    ]
    if friends and game.dice.d6() <= rules.stray_on:
        struck = friends
    for plane in struck:
        drawn = draw_against(game, plane, rules.damage, rules.dud_damage)
        suffer(game, plane, drawn, Cause.FLAK, target.name)
    game.announce(HeavyFlak(target.name, aimed_at.name, [plane.name for plane in struck]))
