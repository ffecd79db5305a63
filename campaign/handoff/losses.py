"""A battle's outcome becomes losses in the campaign."""

from dataclasses import dataclass

from campaign.handoff.setup import air_group, airfield_damage, damage_of_boxes, full_air_group
from campaign.state.board import Unit
from campaign.state.position import Duty, Position, Wear
from tactical.core.battle import BattleOutcome, Fate, Kind, UnitOutcome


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
    """An air unit's damage follows the average of two shares that enemy aircraft destroyed: of its
    aircraft, and of what was left of its airfield. With no airfield left, that share is whole."""
    old = airfield_damage(position, unit)
    left = max(1, result.hull - old)
    bombed = max(0, result.damage - old) if old < result.hull else left
    shares = result.lost_to_aircraft * left + bombed * result.aircraft
    in_all = position.board.data.handoff.air_unit_damage
    damage = position.damage[unit.id] + in_all * shares // (2 * left * result.aircraft)
    full = full_air_group(position, unit)
    wear = Wear(result.damage, full, full) if result.damage else None
    return UnitLoss(unit, damage, sunk=damage >= unit.armor, wear=wear)


def _ship_loss(position: Position, ship: Unit, result: UnitOutcome) -> UnitLoss:
    old = position.damage[ship.id]
    if result.fate is Fate.SUNK:
        return UnitLoss(ship, old, sunk=True)
    tied = position.duty[ship.id] is Duty.PATROL or ship.kind is Kind.MARINES
    gave_up = tied and result.withdrew
    if result.fate is Fate.UNHARMED and not result.aircraft_lost:
        return UnitLoss(ship, old, disabled=gave_up)
    damage = damage_of_boxes(position.board, ship, result.damage)
    damage = {Fate.UNHARMED: old, Fate.CRIPPLED: ship.armor}.get(result.fate, max(old, damage))
    recovered = result.aircraft_lost * position.board.data.handoff.recovered_percent // 100
    aircraft = air_group(position, ship) - result.aircraft_lost + recovered
    wear = Wear(result.damage, aircraft, full_air_group(position, ship))
    disabled = gave_up or result.fate in (Fate.DISABLED, Fate.CRIPPLED)
    return UnitLoss(ship, damage, disabled=disabled, wear=wear)
