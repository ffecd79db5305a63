"""Who plays, and in what capacity."""

from __future__ import annotations

from enum import StrEnum
from typing import Final


class Side(StrEnum):
    JAPAN = "japan"
    ALLIES = "allies"


class Role(StrEnum):
    """The level of command at which a decision is made."""

    CAMPAIGN = "campaign"
    ADMIRAL = "admiral"
    PILOT = "pilot"


JAPAN: Final = Side.JAPAN
ALLIES: Final = Side.ALLIES
SIDES: Final[list[Side]] = [JAPAN, ALLIES]


def enemy(side: Side) -> Side:
    return ALLIES if side is JAPAN else JAPAN


def title(side: Side) -> str:
    return "Japan" if side is JAPAN else "Allies"
