"""Campaign rule 4: what damage does, and how a unit leaves the chart."""

from __future__ import annotations

from campaign.rules.events import DamageState, UnitDamaged, UnitDisabled, UnitLost
from campaign.state.board import Unit
from campaign.state.game import Campaign
from campaign.state.position import AWAITED, SUNK, Duty, Loss, Position


def is_destroyed(position: Position, unit: Unit, damage: int) -> bool:
    """Whether that total of damage would destroy the unit where it now is."""
    if unit.is_ship and position.in_port(unit):
        factor: int = position.board.rules.harbor_armor_factor
        return damage > factor * unit.most_damage
    return damage > unit.most_damage


def set_damage(game: Campaign, unit: Unit, damage: int, cause: str) -> None:
    """Sets the unit's total damage, and destroys the unit if that is too much."""
    position = game.position
    if damage == position.damage[unit.id]:
        return
    if is_destroyed(position, unit, damage):
        destroy(game, unit, cause)
        return
    position.damage[unit.id] = damage
    game.announce(UnitDamaged(unit.name, damage, unit.armor, _state(position, unit), unit.kind))


def _state(position: Position, unit: Unit) -> DamageState:
    if position.bottomed(unit):
        return "bottomed"
    return "crippled" if position.crippled(unit) else "damaged"


def disable(game: Campaign, unit: Unit) -> None:
    """Sends a ship or marine unit out of the battle. Air units are never disabled."""
    if game.position.at_sea(unit) and not unit.is_air:
        game.position.duty[unit.id] = Duty.HOMING
        game.announce(UnitDisabled(unit.name))


def destroy(game: Campaign, unit: Unit, cause: str) -> None:
    position = game.position
    position.losses.append(Loss(unit.id, position.turn, position.at[unit.id], cause))
    game.announce(UnitLost(unit.name, unit.kind, cause))
    if unit.is_air or unit.is_marines:
        rebuild(position, unit)
    else:
        position.take_off(unit, SUNK)
        position.duty[unit.id] = Duty.READY


def rebuild(position: Position, unit: Unit) -> None:
    """Campaign rule 2: takes an air or marine unit off the chart, to return undamaged later."""
    position.take_off(unit, AWAITED)
    position.duty[unit.id] = Duty.READY
    position.damage[unit.id] = 0
    position.due[unit.id] = position.turn + position.board.rules.turns_to_rebuild
    position.wear.pop(unit.id, None)
