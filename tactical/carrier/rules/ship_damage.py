"""Carrier rule 12: damage to ships, and to the aircraft parked on them."""

from __future__ import annotations

from tactical.carrier.events import (
    DamageLevelReached,
    ParkedPlanesLost,
    SiteDestroyed,
    TargetEvent,
    TargetSunk,
)
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Cause, Status
from tactical.carrier.pieces import HEAVY, LEVELS, MEDIUM, NOWHERE, Plane, Target, boxes_below
from tactical.carrier.rules.decks import lose


def _report(game: CarrierBattle, target: Target, event: TargetEvent) -> None:
    """Tells the ship's owner of an event, and the enemy too if a raid is over the ship."""
    if game.tables[target.table].raided:
        game.announce(event)
    else:
        game.tell(target.side, event)


def damage_target(game: CarrierBattle, target: Target, boxes: int) -> None:
    if boxes <= 0 or target.sunk:
        return
    was_heavy, level = target.hit and target.level >= HEAVY, target.level
    target.damage, target.hit = min(target.hull, target.damage + boxes), True
    ashore = game.card(target).ashore
    if game.tables[target.table].raided:
        target.seen_damage = target.damage
    if target.sunk:
        if ashore:
            _report(game, target, SiteDestroyed(game.turn, target.name))
        else:
            _report(game, target, TargetSunk(game.turn, target.name))
            for plane in parked(game, target):
                lose(plane, Cause.SHIP)
        target.fires = 0
    elif not ashore:
        if target.level > level:
            _report(game, target, DamageLevelReached(game.turn, target.name, LEVELS[target.level]))
        if target.deck != NOWHERE and target.level >= HEAVY and not was_heavy:
            game.decks[target.deck].out = game.charts.rules.decks.deck_out_markers


def set_fires(game: CarrierBattle, target: Target, fires: int) -> None:
    if fires and not target.sunk and not game.card(target).ashore:
        target.fires += fires


def parked(game: CarrierBattle, target: Target) -> list[Plane]:
    return [p for p in game.planes if p.parked and game.decks[p.deck].target == target.id]


def hangar_is_open(game: CarrierBattle, target: Target) -> bool:
    """Whether a bomb can reach the hangar. A hangar ashore is always open."""
    boxes = boxes_below(target.hull, MEDIUM) + game.charts.rules.decks.hangar_after_medium
    return game.card(target).ashore or target.damage >= boxes


def hit_parked_aircraft(game: CarrierBattle, target: Target, hangar: bool) -> None:
    """Rolls for the aircraft on the flight deck and, if `hangar` is true, for those below."""
    if target.deck == NOWHERE:
        return
    tables = game.charts.rules.tables
    for below in (False, True) if hangar else (False,):
        planes = [p for p in parked(game, target) if (p.status is Status.HANGAR) == below]
        if not planes:
            continue
        count, fires = (tables.hangar if below else tables.deck)[game.dice.roll(10) - 1]
        lost = planes if count >= len(planes) else _pick_by_role(game, planes, count)
        for plane in lost:
            lose(plane, Cause.BOMBS)
        set_fires(game, target, fires)
        if lost:
            types, names = [plane.type for plane in lost], [plane.name for plane in lost]
            game.tell(target.side, ParkedPlanesLost(game.turn, target.name, types, names))


def _pick_by_role(game: CarrierBattle, planes: list[Plane], count: int) -> list[Plane]:
    """Chooses which aircraft are lost. If there are several roles, a die picks the role of each
    loss, and is rerolled if that role is absent."""
    roles, left = game.charts.rules.tables.parked_roles, planes.copy()
    lost: list[Plane] = []
    while len(lost) < count:
        present = [game.aircraft(plane).role for plane in left]
        role = present[0] if present.count(present[0]) == len(left) else roles[game.dice.d6() - 1]
        if role in present:
            lost.append(left.pop(present.index(role)))
    return lost
