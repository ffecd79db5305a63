"""A battle's outcome becomes losses in the campaign."""

from dataclasses import dataclass

from campaign.handoff.setup import air_group, full_air_group
from campaign.state.board import Unit
from campaign.state.position import Position, Wear
from tactical.core.battle import BattleOutcome, Fate, UnitOutcome


@dataclass(frozen=True)
class UnitLoss:
    """What a battle did to a unit. `damage` is its new total, including what it had before."""

    unit: Unit
    damage: int
    sunk: bool = False
    disabled: bool = False
    wear: Wear | None = None


def losses(position: Position, outcome: BattleOutcome) -> list[UnitLoss]:
    units = [(position.board.unit_named[each.name], each) for each in outcome.units]
    return [
        (_air_loss if unit.is_air else _ship_loss)(position, unit, each) for unit, each in units
    ]


def _air_loss(position: Position, unit: Unit, result: UnitOutcome) -> UnitLoss:
    """An air unit's damage follows the average of two shares: of its aircraft, and of its airfield,
    that enemy aircraft destroyed."""
    shares = result.lost_to_aircraft * result.hull + result.damage * result.aircraft
    in_all = position.board.data.handoff.air_unit_damage
    damage = position.damage[unit.id] + in_all * shares // (2 * result.hull * result.aircraft)
    return UnitLoss(unit, damage, sunk=damage >= unit.armor)


def _ship_loss(position: Position, ship: Unit, result: UnitOutcome) -> UnitLoss:
    old = position.damage[ship.id]
    if result.fate is Fate.SUNK:
        return UnitLoss(ship, old, sunk=True)
    if result.fate is Fate.UNHARMED and not result.aircraft_lost:
        return UnitLoss(ship, old)
    damage = min(ship.armor, result.damage * (ship.armor + 1) // result.hull)
    damage = {Fate.UNHARMED: old, Fate.CRIPPLED: ship.armor}.get(result.fate, max(old, damage))
    recovered = result.aircraft_lost * position.board.data.handoff.recovered_percent // 100
    aircraft = air_group(position, ship) - result.aircraft_lost + recovered
    wear = Wear(result.damage, aircraft, full_air_group(position, ship))
    return UnitLoss(ship, damage, disabled=result.fate in (Fate.DISABLED, Fate.CRIPPLED), wear=wear)
