"""A force reduced to a few sums, which can be added and subtracted."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from campaign.rules.damage import is_destroyed
from campaign.state.board import Unit
from campaign.state.position import Position

if TYPE_CHECKING:
    from mypy_extensions import i64

# The percentage chance that one die puts an average ship out of the fight.
PLAIN_DIE: Final = 27
BONUS_DIE: Final = 42
ONE_UNIT: Final = 100  # counts of units are in hundredths
AIR_UNIT_STAYING: Final = 122  # an air unit's staying power, before the next is added
AIR_UNIT_STAYING_PER_POINT: Final = 28  # for each point of defence that it has left


class ForceSums:
    """A force's fire is the number of ships that it puts out of the fight in one action. Its
    staying power is the fire needed to put it out. Both are in hundredths, as are the counts."""

    def __init__(self) -> None:
        self.deck_fire: i64 = 0  # the air strikes of carriers
        self.land_fire: i64 = 0  # the air strikes of air units
        self.gunfire: i64 = 0
        self.decks: i64 = 0  # the staying power of carriers
        self.aloft: i64 = 0  # the staying power of air units
        self.screen: i64 = 0  # the staying power of other ships
        self.deck_worth: i64 = 0
        self.air_worth: i64 = 0
        self.screen_worth: i64 = 0
        self.patrols: i64 = 0  # how many ships are on patrol
        self.marines: i64 = 0  # how many units

    def become(self, one: ForceSums, other: ForceSums, times: i64) -> None:
        """Set these sums to `one + other * times`."""
        self.deck_fire = one.deck_fire + other.deck_fire * times
        self.land_fire = one.land_fire + other.land_fire * times
        self.gunfire = one.gunfire + other.gunfire * times
        self.decks = one.decks + other.decks * times
        self.aloft = one.aloft + other.aloft * times
        self.screen = one.screen + other.screen * times
        self.deck_worth = one.deck_worth + other.deck_worth * times
        self.air_worth = one.air_worth + other.air_worth * times
        self.screen_worth = one.screen_worth + other.screen_worth * times
        self.patrols = one.patrols + other.patrols * times
        self.marines = one.marines + other.marines * times

    def add(self, other: ForceSums) -> None:
        self.become(self, other, 1)

    def clear(self) -> None:
        self.become(self, self, -1)

    def plus(self, other: ForceSums) -> ForceSums:
        force = ForceSums()
        force.become(self, other, 1)
        return force

    def share(self, percent: i64) -> ForceSums:
        """A percentage of the force's ships, for ships that may not arrive."""
        force = ForceSums()
        force.deck_fire = self.deck_fire * percent // 100
        force.gunfire = self.gunfire * percent // 100
        force.decks = self.decks * percent // 100
        force.screen = self.screen * percent // 100
        force.deck_worth = self.deck_worth * percent // 100
        force.screen_worth = self.screen_worth * percent // 100
        return force

    def key(self) -> i64:
        """A hash of the sums, which almost never collides. The key of a sum is the sum of the
        keys."""
        return (
            self.deck_fire * 1_732_050_807_569
            + self.land_fire * 2_236_067_977_499
            + self.gunfire * 2_645_751_311_063
            + self.decks * 3_316_624_790_357
            + self.aloft * 3_605_551_275_463
            + self.screen * 4_123_105_625_617
            + self.deck_worth * 435_889_894_351
            + self.air_worth * 479_583_152_333
            + self.screen_worth * 538_516_480_711
            + self.patrols * 556_776_436_283
            + self.marines * 608_276_253_029
        )

    def strike(self) -> i64:
        return self.deck_fire + self.land_fire

    def size(self) -> i64:
        return self.decks + self.aloft + self.screen + self.marines


NOBODY: Final = ForceSums()


def fire(dice: int, has_bonus: bool) -> int:
    """The percentage chance that this many dice put an average ship out of the fight."""
    spared = 10_000
    for _ in range(dice):
        spared = spared * (100 - (BONUS_DIE if has_bonus else PLAIN_DIE)) // 100
    return 100 - spared // 100


def fatal_faces(position: Position, unit: Unit) -> int:
    """How many faces of a damage die would destroy the unit."""
    damage = position.damage[unit.id]
    for roll in range(1, 7):
        if is_destroyed(position, unit, damage + roll):
            return 7 - roll
    return 0


def force_of(position: Position, unit: Unit, worth: int, patrols: bool) -> ForceSums:
    """The sums for one unit at sea. A carrier's guns are left out, since it holds its fire."""
    force = ForceSums()
    spare = unit.armor - position.damage[unit.id]
    strike = fire(position.airstrike(unit), unit.airstrike_bonus)
    # Of the 36 throws of an attack die and a damage die, 6 disable and 6 - spare sink.
    staying = 36 * PLAIN_DIE // (12 - max(0, min(6, spare)))
    if unit.is_marines:
        force.marines = ONE_UNIT
    elif unit.is_air:
        force.land_fire, force.air_worth = strike, worth
        force.aloft = AIR_UNIT_STAYING + AIR_UNIT_STAYING_PER_POINT * spare
    elif unit.is_carrier:
        force.deck_fire, force.decks, force.deck_worth = strike, staying, worth
    else:
        force.gunfire = fire(position.gunnery(unit), position.gunnery_bonus(unit))
        force.screen, force.screen_worth = staying, worth
    force.patrols = ONE_UNIT if patrols and unit.is_ship else 0
    return force
