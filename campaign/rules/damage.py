"""Campaign rule 4: what damage does, and how a unit leaves the chart."""

from __future__ import annotations

from campaign.rules.events import DamageState, UnitDamaged, UnitDisabled, UnitLost
from campaign.state.board import Unit
from campaign.state.game import Campaign
from campaign.state.position import AWAITED, SUNK, Duty, Loss, Position


def is_destroyed(position: Position, unit: Unit, damage: int) -> bool:
    """Whether that much damage in all would be the end of the unit where it now is."""
    if unit.is_air:
        return damage >= unit.armor
    if unit.is_ship and position.in_port(unit):
        factor: int = position.board.rules.harbor_armor_factor
        return damage > factor * unit.armor
    return damage > unit.armor


def set_damage(game: Campaign, unit: Unit, damage: int, cause: str) -> None:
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
    """A disabled ship or marine unit leaves the battle. An air unit takes no notice."""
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
    """Campaign rule 2: an air or marine unit that is used up comes back whole."""
    position.take_off(unit, AWAITED)
    position.duty[unit.id] = Duty.READY
    position.damage[unit.id] = 0
    position.due[unit.id] = position.turn + position.board.rules.turns_to_rebuild
    position.wear.pop(unit.id, None)
