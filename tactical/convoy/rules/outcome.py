"""Convoy rule 17: the fate of each unit at the end of an operation."""

from __future__ import annotations

from tactical.convoy.game import ConvoyOperation
from tactical.convoy.pieces import Vessel, Wing
from tactical.core.battle import BattleOutcome, Fate, Kind, UnitOutcome


def _ships(counter: Vessel) -> list[UnitOutcome]:
    hull, units = counter.hull // counter.members, []
    for number, name in enumerate(counter.name.split("/")):
        damage = max(0, min(hull, counter.damage - number * hull))
        fate = Fate.CRIPPLED if 2 * damage >= hull else Fate.DAMAGED if damage else Fate.UNHARMED
        units.append(
            UnitOutcome(
                name=name,
                side=counter.side,
                kind=counter.kind,
                fate=Fate.SUNK if damage == hull else fate,
                hull=hull,
                damage=damage,
            )
        )
    return units


def _air_unit(wing: Wing) -> UnitOutcome:
    return UnitOutcome(
        name=wing.name,
        side=wing.side,
        kind=Kind.AIR,
        fate=Fate.DISABLED if not wing.left else Fate.DAMAGED if wing.lost else Fate.UNHARMED,
        hull=wing.aircraft,
        damage=0,
        aircraft=wing.aircraft,
        aircraft_lost=wing.lost,
        lost_to_aircraft=wing.lost_to_aircraft,
    )


def outcome(game: ConvoyOperation) -> BattleOutcome:
    units = []
    for side in game.sides:
        units += [unit for ship in game.ships if ship.side is side for unit in _ships(ship)]
        units += [_air_unit(wing) for wing in game.staff(side).wings]
    return BattleOutcome(
        name=game.setup.name, turns=game.turn, score=game.score, units=tuple(units)
    )
