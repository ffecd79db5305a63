"""How strong a force is, and what a unit or an area is worth."""

from __future__ import annotations

from typing import Final

from campaign.rules.control import cut_off
from campaign.state.board import Area, Unit
from campaign.state.position import Position
from tactical.core.sides import Side, enemy

FOREVER: Final = 1_000_000
DIE_POWER: Final = 10
BONUS_DIE_POWER: Final = 15
AIR_UNIT_STAYING: Final = 50
AIR_UNIT_STAYING_PER_POINT: Final = 15  # of damage that it can take
# A unit's value, on the scale of DIE_POWER.
MARINES_VALUE: Final = 80
AIR_UNIT_DIE_VALUE: Final = 15
CARRIER_DIE_VALUE: Final = 30
CARRIER_BONUS_DIE_VALUE: Final = 40
ARMOR_VALUE: Final = 3
SPEED_VALUE: Final = 2
# The percentage of rounds fought by day, by the flag that the side wanting day is under.
DAYS_UNDER_OWN_FLAG: Final = 75
DAYS_UNDER_ENEMY_FLAG: Final = 50
DAYS_UNDER_NO_FLAG: Final = 65
# The worth of holding an area.
POINT_WORTH: Final = 10
FLAG_WORTH: Final = 2
PORT_SIEGE_WORTH: Final = 16
BASE_SIEGE_WORTH: Final = 4


def _power(dice: int, has_bonus: bool) -> int:
    return dice * (BONUS_DIE_POWER if has_bonus else DIE_POWER)


def air_power(position: Position, unit: Unit) -> int:
    return _power(position.airstrike(unit), unit.airstrike_bonus)


def gun_power(position: Position, unit: Unit) -> int:
    """The unit's power at night. A carrier has none, since it holds its fire to stay screened."""
    if unit.is_carrier:
        return 0
    return _power(position.gunnery(unit), position.gunnery_bonus(unit))


def value(unit: Unit) -> int:
    if unit.is_marines:
        return MARINES_VALUE
    carrier_die = CARRIER_BONUS_DIE_VALUE if unit.airstrike_bonus else CARRIER_DIE_VALUE
    air = unit.airstrike * (AIR_UNIT_DIE_VALUE if unit.is_air else carrier_die)
    hull = ARMOR_VALUE * unit.armor + SPEED_VALUE * unit.speed
    return air + _power(unit.gunnery, unit.gunnery_bonus) + hull


class RoughStrength:
    """A force's power by `air` and `guns`, and the power needed to remove its units `afloat` and
    `aloft`. All are in hundredths."""

    def __init__(self) -> None:
        self.air = 0
        self.guns = 0
        self.afloat = 0
        self.aloft = 0

    def add(self, position: Position, units: list[Unit], percent: int = 100) -> RoughStrength:
        for unit in units:
            spare = max(0, unit.armor - position.damage[unit.id])
            self.air += air_power(position, unit) * percent
            self.guns += gun_power(position, unit) * percent
            if unit.is_air:
                self.aloft += (AIR_UNIT_STAYING + AIR_UNIT_STAYING_PER_POINT * spare) * percent
            else:
                # Of 36 throws of an attack die and a damage die, 6 disable and 6 - spare sink.
                self.afloat += 36 * DIE_POWER // (12 - min(6, spare)) * percent
        return self

    def copy(self) -> RoughStrength:
        force = RoughStrength()
        force.air, force.guns = self.air, self.guns
        force.afloat, force.aloft = self.afloat, self.aloft
        return force


def _time_to_beat(attacker: RoughStrength, defender: RoughStrength, days: int) -> int:
    """How long the attacker needs to remove the defender, if `days` percent of the rounds are
    fought by day. Only aircraft can remove air units."""
    by_air = attacker.air * days
    in_all = by_air + attacker.guns * (100 - days)
    if in_all == 0 or (defender.aloft and by_air == 0):
        return FOREVER
    everything = 10_000 * (defender.afloat + defender.aloft) // in_all
    return min(FOREVER, max(everything, 10_000 * defender.aloft // max(1, by_air)))


def prefers_day(own: RoughStrength, other: RoughStrength) -> bool:
    if own.air + own.guns == 0:
        return other.air < other.guns
    if own.afloat == 0 or other.afloat == 0:
        return own.air > 0
    return own.air > 0 and own.air * other.guns >= other.air * own.guns


def odds(
    position: Position, area: Area, side: Side, own: RoughStrength, other: RoughStrength
) -> int:
    """A rough percentage chance that `own` is the force left in the area."""
    if other.afloat + other.aloft == 0:
        return 100
    if own.afloat + own.aloft == 0:
        return 0
    day_side = side if prefers_day(own, other) else enemy(side)
    if position.holds(day_side, area):
        days = DAYS_UNDER_OWN_FLAG
    elif position.holds(enemy(day_side), area):
        days = DAYS_UNDER_ENEMY_FLAG
    else:
        days = DAYS_UNDER_NO_FLAG
    mine, theirs = _time_to_beat(own, other, days) + 1, _time_to_beat(other, own, days) + 1
    return 100 * theirs * theirs // (mine * mine + theirs * theirs)


def holding_worth(position: Position, area: Area, side: Side) -> int:
    """What the side gains by having its flag there: points, and sieges begun or completed."""
    worth = POINT_WORTH * area.points[side] + FLAG_WORTH
    for place in area.places if position.turn < position.board.turns else []:
        if position.holds(enemy(side), place):
            prize = (PORT_SIEGE_WORTH if place.is_port else BASE_SIEGE_WORTH) // len(place.touches)
            worth += 2 * prize if cut_off(position, place) else prize
    return worth


def area_worth(position: Position, area: Area, side: Side) -> int:
    """The swing between the side's flag there and the enemy's."""
    return holding_worth(position, area, side) + holding_worth(position, area, enemy(side))
