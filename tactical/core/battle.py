"""What goes into a battle, and what comes out."""

from enum import StrEnum
from typing import Annotated

from pydantic import AfterValidator, Field

from tactical.core.datafiles import LINES, ONE_LINE, ONE_NAME, Model
from tactical.core.names import fold
from tactical.core.sides import ALLIES, GERMANY, SIDES, Side


def _can_be_typed(name: str) -> str:
    if not fold(name):
        raise ValueError(f'"{name}" cannot be typed as a name')
    return name


Name = Annotated[
    str,
    Field(min_length=1, max_length=60, pattern=ONE_NAME),
    AfterValidator(_can_be_typed),
]
MOST_POINTS = 1_000_000
Points = Annotated[int, Field(ge=0, le=MOST_POINTS)]


class Kind(StrEnum):
    CARRIER = "carrier"
    BATTLESHIP = "battleship"
    CRUISER = "cruiser"
    DESTROYER = "destroyer"
    ESCORT = "escort"
    MERCHANT = "merchant"
    SUBMARINE = "submarine"
    MARINES = "marines"
    AIR = "air"


class Setup(Model):
    """Everything about a battle but its dice. A scenario file holds exactly this.

    Each kind of battle adds its forces, under `japan` or `germany`, and `allies`.
    """

    game: str
    name: str = Field(min_length=1, max_length=120, pattern=ONE_LINE)
    briefing: str = Field(default="", max_length=5000, pattern=LINES)

    @property
    def sides(self) -> list[Side]:
        """The two sides. A score is the lead of the first."""
        return [GERMANY, ALLIES] if getattr(self, GERMANY, None) else SIDES

    @property
    def seats(self) -> list[Side]:
        """The sides that a person can play. Fixed rules play any other."""
        return self.sides

    def roster(self, side: Side) -> list[str]:
        """The names of a side's units."""
        raise NotImplementedError

    def scoring(self) -> str:
        """How the battle is won, in a sentence or two, or ""."""
        return ""


class Fate(StrEnum):
    UNHARMED = "unharmed"
    DAMAGED = "damaged"
    DISABLED = "disabled"
    CRIPPLED = "crippled"
    SUNK = "sunk"


class UnitOutcome(Model):
    """What became of one unit. For an air unit, `hull` and `damage` count the points of its
    airfield's targets."""

    name: str
    side: Side
    kind: Kind
    fate: Fate
    hull: int = Field(ge=1)
    damage: int = Field(ge=0)
    aircraft: int = Field(default=0, ge=0)
    aircraft_lost: int = Field(default=0, ge=0)
    lost_to_aircraft: int = Field(default=0, ge=0)  # shot down by aircraft, or bombed
    withdrew: bool = False  # it ended a battle on the sea plot outside the area


class BattleOutcome(Model):
    name: str
    turns: int
    score: int = 0  # the lead of Japan or Germany, in victory points
    units: tuple[UnitOutcome, ...]
