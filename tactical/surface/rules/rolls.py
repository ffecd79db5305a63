"""Surface rule 1: rolls against a need, and their modifiers."""

from __future__ import annotations

from typing import Final

from tactical.core.dice import Dice

D10: Final = 10
D12: Final = 12


def makes_need(dice: Dice, faces: int, need: int, rolls: list[int]) -> bool:
    """Whether a die shows the need or less. Each die that is rolled is added to `rolls`.

    A need below 1 is a long shot. It takes a 1, and then a second die whose need is half its
    faces, halved again for each point below 0.
    """
    rolls.append(dice.roll(faces))
    if need >= 1 or rolls[-1] > 1:
        return rolls[-1] <= need
    rolls.append(dice.roll(faces))
    return rolls[-1] <= faces >> (1 - need)


def chance(faces: int, need: int) -> float:
    """The probability that `makes_need` succeeds."""
    return min(need, faces) / faces if need >= 1 else (faces >> (1 - need)) / faces / faces


def net_modifier(modifiers: list[str], values: dict[str, int]) -> int:
    """The sum of the named modifiers. One that has no value under these rules counts for 0."""
    result = 0
    for name in modifiers:
        result += values.get(name, 0)
    return result


def itemised(modifiers: list[str], values: dict[str, int]) -> dict[str, int]:
    """The value of each named modifier that counts under these rules."""
    return {name: values[name] for name in modifiers if name in values}
