"""The kinds of roll that the sea plot uses."""

from __future__ import annotations

from tactical.core.dice import Dice
from tactical.core.geometry import Point, offset


def succeeds(dice: Dice, percent: int) -> bool:
    """Rolls a d100, which must come up `percent` or less. A certain result is not rolled."""
    return percent >= 100 or (percent > 0 and dice.roll(100) <= percent)


def between(dice: Dice, least: int, most: int) -> int:
    return least + dice.roll(most - least + 1) - 1 if most > least else least


def scattered(dice: Dice, place: Point, miles: int) -> Point:
    """A point up to that many miles from a place. One die gives the bearing, and one the miles."""
    if not miles:
        return place
    heading = dice.roll(360) - 1
    return offset((place[0], place[1], heading), between(dice, 0, miles))
