"""How strong a force is, and what a unit or an area is worth."""

from __future__ import annotations

from typing import Final

from campaign.rules.control import cut_off
from campaign.state.board import Area, Unit
from campaign.state.position import Position
from tactical.core.sides import Side, enemy

FOREVER: Final = 1_000_000


def air_power(position: Position, unit: Unit) -> int:
    return position.airstrike(unit) * (15 if unit.airstrike_bonus else 10)


def gun_power(position: Position, unit: Unit) -> int:
    """Carriers hold their fire at night, to stay behind the screen."""
    if unit.is_carrier:
        return 0
    return position.gunnery(unit) * (15 if position.gunnery_bonus(unit) else 10)


def value(unit: Unit) -> int:
    if unit.is_marines:
        return 80
    air = unit.airstrike * (15 if unit.is_air else 40 if unit.airstrike_bonus else 30)
    return air + unit.gunnery * (15 if unit.gunnery_bonus else 10) + 3 * unit.armor + 2 * unit.speed


class Force:
    """Firepower, and tenths of the dice it takes to remove the force; all in hundredths."""

    def __init__(self) -> None:
        self.air = 0
        self.guns = 0
        self.afloat = 0
        self.aloft = 0

    def add(self, position: Position, units: list[Unit], percent: int = 100) -> Force:
        for unit in units:
            spare = max(0, unit.armor - position.damage[unit.id])
            self.air += air_power(position, unit) * percent
            self.guns += gun_power(position, unit) * percent
            if unit.is_air:
                self.aloft += (50 + 15 * spare) * percent
            else:
                self.afloat += 360 // (12 - min(6, spare)) * percent
        return self

    def copy(self) -> Force:
        force = Force()
        force.air, force.guns, force.afloat, force.aloft = (
            self.air,
            self.guns,
            self.afloat,
            self.aloft,
        )
        return force


def _time_to_beat(attacker: Force, defender: Force, days: int) -> int:
    """Only aircraft can remove air units. `days` is the percentage of rounds fought by day."""
    by_air = attacker.air * days
    in_all = by_air + attacker.guns * (100 - days)
    if in_all == 0 or (defender.aloft and by_air == 0):
        return FOREVER
    everything = 10_000 * (defender.afloat + defender.aloft) // in_all
    return min(FOREVER, max(everything, 10_000 * defender.aloft // max(1, by_air)))


def prefers_day(own: Force, other: Force) -> bool:
    if own.air + own.guns == 0:
        return other.air < other.guns
    if own.afloat == 0 or other.afloat == 0:
        return own.air > 0
    return own.air > 0 and own.air * other.guns >= other.air * own.guns


def odds(position: Position, area: Area, side: Side, own: Force, other: Force) -> int:
    """A rough percentage chance of being the one left in the area."""
    if other.afloat + other.aloft == 0:
        return 100
    if own.afloat + own.aloft == 0:
        return 0
    day_side = side if prefers_day(own, other) else enemy(side)
    days = (
        75
        if position.holds(day_side, area)
        else 50
        if position.holds(enemy(day_side), area)
        else 65
    )
    mine, theirs = _time_to_beat(own, other, days) + 1, _time_to_beat(other, own, days) + 1
    return 100 * theirs * theirs // (mine * mine + theirs * theirs)


def holding_worth(position: Position, area: Area, side: Side) -> int:
    """What the side gains by having its flag there: points, and sieges begun or completed."""
    worth = 10 * area.points[side] + 2
    for place in area.places if position.turn < position.board.turns else []:
        if position.holds(enemy(side), place):
            prize = (16 if place.is_port else 4) // len(place.touches)
            worth += 2 * prize if cut_off(position, place) else prize
    return worth


def area_worth(position: Position, area: Area, side: Side) -> int:
    """The swing between the side's flag there and the enemy's."""
    return holding_worth(position, area, side) + holding_worth(position, area, enemy(side))
