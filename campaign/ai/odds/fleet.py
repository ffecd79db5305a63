"""A side's units in a simulated battle. Their factors come from the rules."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from campaign.ai.odds.force import ONE_UNIT, ForceSums, fatal_faces, force_of
from campaign.ai.odds.worth import AreaStake, InvasionTarget, Worth
from campaign.rules.damage import is_destroyed
from campaign.state.board import Unit
from campaign.state.position import Duty

if TYPE_CHECKING:
    from mypy_extensions import i64

# What has become of a unit.
FIGHTING: Final = 0
SUNK: Final = 1
DISABLED: Final = 2
GONE: Final = 3  # retreated, landed, or never arrived


class UnitFactors:
    """A unit's factors and worth at the damage that it has in the position."""

    def __init__(self, worth: Worth, unit: Unit) -> None:
        position = worth.position
        self.airstrike: i64 = position.airstrike(unit)
        self.gunnery: i64 = position.gunnery(unit)
        self.gunnery_bonus = position.gunnery_bonus(unit)
        self.speed: i64 = position.speed(unit)
        self.worth: i64 = worth.unit(unit)
        self.fatal: i64 = fatal_faces(position, unit)
        self.force = force_of(position, unit, self.worth, False)


def conditions(worth: Worth, unit: Unit) -> list[UnitFactors]:
    """The unit's present condition, then its condition after each further point of damage that it
    could survive."""
    position = worth.position
    found: list[UnitFactors] = []
    before = position.damage[unit.id]
    while not found or not is_destroyed(position, unit, position.damage[unit.id]):
        found.append(UnitFactors(worth, unit))
        position.damage[unit.id] += 1
    position.damage[unit.id] = before
    return found


class BattleUnit:
    def __init__(self, worth: Worth, unit: Unit) -> None:
        self.unit = unit
        self.conditions = conditions(worth, unit)
        self.fresh = self.now = self.conditions[0]
        self.at_sea = worth.position.at_sea(unit)
        self.sent_to_patrol = self.patrols = worth.position.duty[unit.id] is Duty.PATROL
        self.must_roll = False  # whether it must pass a speed roll to arrive
        self.fate: i64 = FIGHTING
        self.damage: i64 = 0  # taken in this battle
        # Within one action:
        self.hits: i64 = 0
        self.disabled = False
        self.rank: i64 = 0
        self.targeted = False
        self.plain_appeal: i64 = 0
        self.bonus_appeal: i64 = 0
        # Over all the battles fought:
        self.times_sunk: i64 = 0
        self.times_disabled: i64 = 0

    def apply_results(self) -> None:
        self.damage += self.hits
        if self.damage >= len(self.conditions):
            self.fate = SUNK
        else:
            self.now = self.conditions[self.damage]
            self.fate = DISABLED if self.disabled else FIGHTING
        self.hits, self.disabled = 0, False

    def worth_lost(self) -> i64:
        return self.fresh.worth - (0 if self.fate == SUNK else self.now.worth)


def _heaviest_first(unit: Unit) -> int:
    return -unit.airstrike - unit.gunnery


class SimulatedSide:
    """One side in a simulation. `present` lists the units still fighting, and `force` sums them."""

    def __init__(self, worth: Worth, units: list[Unit], stake: AreaStake) -> None:
        self.all = [BattleUnit(worth, unit) for unit in sorted(units, key=_heaviest_first)]
        self.stake = stake
        self.present = self.all
        self.force = ForceSums()
        self.holders: i64 = 0  # how many units could hold the area
        self.submarine: BattleUnit | None = None
        self.has_shot = False
        self.exposed: list[int] | None = None  # the carriers that fire, if that is settled
        self.landed = [0] * len(stake.beaches)
        self.airfields_taken: i64 = 0
        self.reset()

    def set_units(self, units: list[BattleUnit]) -> None:
        self.all = sorted(units, key=lambda each: _heaviest_first(each.unit))

    def reset(self) -> None:
        for each in self.all:
            each.now, each.patrols = each.fresh, each.sent_to_patrol
            each.fate, each.damage = FIGHTING, 0
        self.has_shot = self.submarine is not None
        self.airfields_taken = 0
        for index in range(len(self.landed)):
            self.landed[index] = 0
        self.recount(self.all)

    def recount(self, among: list[BattleUnit]) -> None:
        """Set `present` to the given units that are still fighting, and sum them again."""
        self.present = [each for each in among if each.fate == FIGHTING]
        force = self.force
        force.clear()
        self.holders = 0
        for each in self.present:
            force.add(each.now.force)
            if each.patrols:
                self.holders += 1
                force.patrols += 0 if each.unit.is_air else ONE_UNIT

    def apply_results(self) -> None:
        """Apply all the damage and disabling of an action at once."""
        struck = False
        for each in self.present:
            if each.hits or each.disabled:
                each.apply_results()
                struck = True
        if struck:
            self.recount(self.present)

    def leave(self, units: list[BattleUnit]) -> None:
        for each in units:
            each.fate = GONE
        self.recount(self.present)

    def afloat(self) -> bool:
        return self.force.size() > self.force.aloft

    def fires(self, ship: BattleUnit) -> bool:
        """At night, carriers fire only when they have no screen to hide behind."""
        if not ship.unit.is_carrier:
            return True
        if self.exposed is not None:
            return ship.unit.id in self.exposed
        return self.force.screen == 0 and ship.now.gunnery > 0

    def taken(self, index: int) -> bool:
        """Whether enough marines have landed to take the base with this index."""
        return self.landed[index] > self.stake.beaches[index].garrison

    def next_beach(self, enemy: SimulatedSide) -> int:
        """The index of the base to land on now, or -1. Marines are not spent on a base that the
        enemy's patrols would cut off again at once, unless that grounds its air units."""
        grounds = enemy.force.aloft > 0 and len(self.landed) == self.stake.enemy_airfields
        for index in range(len(self.landed)):
            beach: InvasionTarget = self.stake.beaches[index]
            futile = beach.surrounded and enemy.holders > 0 and not grounds
            if not self.taken(index) and not futile:
                return index
        return -1
