"""The keys of a scenario that put a battle on the sea plot. docs/manual/carrier-scenarios.md
explains each."""

from typing import Annotated

from pydantic import Field

from tactical.core.battle import Name
from tactical.core.datafiles import LINES, Model

MOST_SCOUTS = 40  # of one group or airfield
MOST_SQUALLS = 20
Latitude = Annotated[float, Field(ge=-70, le=70)]
Longitude = Annotated[float, Field(ge=-180, le=360)]
Position = tuple[Latitude, Longitude]  # degrees north and east
Course = Annotated[int, Field(ge=0, lt=360)]
Miles = Annotated[int, Field(ge=0, le=500)]
Scouts = Annotated[int, Field(ge=0, le=MOST_SCOUTS)]


def minutes(degrees: float) -> int:
    return round(degrees * 60)


class Landmark(Model):
    """A place that is named on the chart, and changes no rule."""

    name: Name
    position: Position


class PlotSetup(Model):
    """The waters and the weather."""

    centre: Position | None = None
    area: Miles = 0  # ships further than this from the centre at nightfall have withdrawn
    wind_from: Course | None = None  # rolled, if not given
    wind_knots: int | None = Field(default=None, ge=0, le=40)
    squalls: int = Field(default=4, ge=0, le=MOST_SQUALLS)
    landmarks: tuple[Landmark, ...] = Field(default=(), max_length=30)


class ScoutingSetup(Model):
    """What one side knows at dawn, and how well its aircraft keep together."""

    briefing: str = Field(default="", max_length=5000, pattern=LINES)  # for this side alone
    scatter: Miles = 0  # its groups start up to this far from their positions, all together
    estimate_within: Miles = 120  # the most that its estimate of the enemy's position is out by
    expects_carriers: int | None = Field(default=None, ge=0, le=100)  # else the truth, give or take
    straggling: int = Field(default=100, ge=0, le=1000)  # percent of the usual chance
