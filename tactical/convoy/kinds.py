"""The enums and constants of a convoy operation."""

from __future__ import annotations

from enum import StrEnum
from typing import Final, Literal

NOWHERE: Final = -1
TURNS_A_DAY: Final = 3
HIGHEST_D6: Final = 6
# The boxes of a surface action, from the farthest to the nearest.
BANDS: Final = ("long", "medium", "short", "torpedo")
LONG: Final = 0
MEDIUM: Final = 1
SHORT: Final = 2
TORPEDO: Final = 3

Modifiers = list[tuple[str, int]]  # to a roll, each with its name
Weapon = Literal["guns", "torpedoes", "depth charges", "aircraft", "bombs", "flak"]
Cause = Literal[Weapon, "submarine", "ice"]  # of damage to a ship
Finder = Literal["aircraft", "ship", "coast", "company"]  # how a force was sighted
HuntResult = Literal["sunk", "damaged", "held down", "escapes"]  # of the escorts' counter-attack


class Weather(StrEnum):
    CLEAR = "clear"
    FOG = "fog"
    STORM = "storm"


class ForceDuty(StrEnum):
    """The kind of a force, which settles how the solitaire procedure moves it."""

    CONVOY = "convoy"
    STRAGGLER = "straggler"
    CRIPPLE = "cripple"  # a damaged merchant
    INDEPENDENT = "independent"  # a merchant of a convoy that has scattered
    CRUISERS = "cruisers"
    FLEET = "fleet"
    BATTLE_FLEET = "battle fleet"
    SUBMARINE = "submarine"


class Mission(StrEnum):
    """What an air unit is doing this turn."""

    READY = "ready"
    SEARCH = "search"
    CAP = "cap"
    STRIKE = "strike"  # with a strike, as attacker or escort
    SPENT = "spent"


class RangeManoeuvre(StrEnum):
    """What a ship does about the range in a round of a surface action."""

    HOLD = "hold"
    CLOSE = "close"
    OPEN = "open"
    EVADE = "evade"


class CombatKind(StrEnum):
    SUBMARINE = "submarine"
    SURFACE = "surface"
    AIR = "air"


class ChitUse(StrEnum):
    """The rolls that a chit can be played on."""

    APPROACH = "approach"
    SHOT = "shot"
    ESCAPE = "escape"
    GUNNERY = "gunnery"  # its own side's fire
    COVER = "cover"  # the enemy's fire
    EVASION = "evasion"


class ApproachResult(StrEnum):
    """The results of the infiltration table."""

    CAUGHT = "caught"
    FOILED = "foiled"
    OUTSIDE = "outside"
    INSIDE = "inside"
