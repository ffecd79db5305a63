"""The sides, and the levels of command at which they decide."""

from __future__ import annotations

from enum import StrEnum
from typing import Final


class Side(StrEnum):
    JAPAN = "japan"
    ALLIES = "allies"
    GERMANY = "germany"  # in single battles outside the Pacific


class Role(StrEnum):
    """The level of command at which a decision is made."""

    CAMPAIGN = "campaign"
    ADMIRAL = "admiral"
    PILOT = "pilot"


JAPAN: Final = Side.JAPAN
ALLIES: Final = Side.ALLIES
GERMANY: Final = Side.GERMANY
SIDES: Final[list[Side]] = [JAPAN, ALLIES]  # those of the Pacific
EVERY_SIDE: Final[list[Side]] = [JAPAN, GERMANY, ALLIES]


def enemy(side: Side) -> Side:
    """The other side in the Pacific. For a battle that may include Germany, use `Game.opponent`."""
    return JAPAN if side is ALLIES else ALLIES


def title(side: Side) -> str:
    return side.value.title()
