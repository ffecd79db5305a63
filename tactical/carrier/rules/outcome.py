"""Carrier rule 13: each unit's fate."""

from __future__ import annotations

from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Cause, Status
from tactical.carrier.pieces import SITE
from tactical.carrier.victory import fate
from tactical.core.battle import BattleOutcome, Fate, Kind, UnitOutcome
from tactical.core.sides import SIDES, Side


def _unit_outcome(game: CarrierBattle, name: str, side: Side, kind: Kind) -> UnitOutcome:
    targets = [target for target in game.targets if target.unit == name]
    targets = targets or [t for t in game.targets if t.side is side and t.island]  # of a layout
    planes = [plane for plane in game.planes if plane.unit == name]
    lost = [plane for plane in planes if plane.status is Status.LOST]
    by_aircraft = [p for p in lost if p.hurt_by is Cause.AIRCRAFT or p.hurt_by is Cause.BOMBS]
    damage = sum([target.damage for target in targets])
    ashore = (
        Fate.DAMAGED
        if any(t.damage > t.beyond_repair for t in targets) or by_aircraft
        else Fate.UNHARMED
    )
    return UnitOutcome(
        name=name,
        side=side,
        kind=kind,
        fate=ashore if kind is Kind.AIR else fate(targets[0], game.decks),
        hull=sum([target.hull for target in targets]),
        damage=damage,
        aircraft=len(planes),
        aircraft_lost=len(lost),
        lost_to_aircraft=len(by_aircraft),
        withdrew=kind is not Kind.AIR and game.withdrew(targets[0]),
    )


def outcome(game: CarrierBattle) -> BattleOutcome:
    units = []
    for side in SIDES:
        force = game.setup.force(side)
        ships = [t for t in game.targets if t.side is side and t.unit and t.kind != SITE]
        units += [_unit_outcome(game, ship.name, side, Kind(ship.kind)) for ship in ships]
        if force.airfield is not None:
            units += [_unit_outcome(game, u.name, side, Kind.AIR) for u in force.airfield.units]
    return BattleOutcome(
        name=game.setup.name, turns=game.turn, score=game.score, units=tuple(units)
    )
