"""What goes into a surface action. docs/manual/surface-scenarios.md explains every key."""

import datetime
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, model_validator

from tactical.core.battle import MOST_POINTS, Name, Points, Setup
from tactical.core.datafiles import TIME_OF_DAY, Model, Positive, Times, repeated
from tactical.core.names import counted, fold
from tactical.core.sides import Side
from tactical.core.wording import adjective, does
from tactical.surface.schema import AircraftType, Crew, RadarMark, ShipClassData, Weather, Yards

MOST_SHIPS = 100  # on one side
Coordinate = Annotated[int, Field(ge=-200_000, le=200_000)]
Place = tuple[Coordinate, Coordinate]  # yards east and north
Degrees = Annotated[int, Field(ge=0, le=360)]
Turn = Annotated[int, Field(ge=1, le=200)]
Rules = Literal["straddle", "salvo"]
RULE_SETS: tuple[Rules, ...] = get_args(Rules)


class Warship(Model):
    """One ship of a force. A scenario file may give just its name."""

    name: Name
    card: Name | None = None  # its class, if its name does not tell
    damage: Times = 0  # hull boxes lost before the action
    crew: Crew | None = None  # if not its force's
    screened: bool = False  # it starts to the rear, and runs from the enemy
    radar: RadarMark | None = None  # if not its class's at the date
    mines: int = Field(default=0, ge=0, le=10)  # fields that it can lay
    sweeps: bool = False
    retires_after: Positive | None = None  # hull boxes lost in the action that disable it
    points: Points | None = None  # if not by its tons

    @model_validator(mode="before")
    @classmethod
    def _from_a_name_or_a_class(cls, values: Any) -> Any:
        if isinstance(values, dict):
            if sum(fold(key) in ("class", "card") for key in values) > 1:
                raise ValueError("class is given twice")
            return {"card" if fold(key) == "class" else key: item for key, item in values.items()}
        return {"name": values} if isinstance(values, str) else values


class DivisionSetup(Model):
    name: Name
    ships: tuple[Warship, ...] = Field(min_length=1, max_length=MOST_SHIPS)
    at: Place | None = None  # of its leader
    course: Degrees | None = None
    speed: int | None = Field(default=None, ge=0, le=50)
    formation: Literal["line ahead", "line abreast", "line of bearing", "diamond"] = "line ahead"
    surprised: bool | None = None  # if not as its force


class MinefieldSetup(Model):
    at: Place
    radius: int = Field(default=1000, ge=100, le=20_000)
    density: int = Field(default=4, ge=1, le=12)
    charted: bool = False  # the enemy knows of it


class RaidSetup(Model):
    name: Name
    aircraft: AircraftType
    flights: int = Field(ge=1, le=30)
    turn: Turn


class Goal(Model):
    """Waters that a side gains points for reaching, with each of its ships or those named."""

    name: Name
    at: Place
    radius: Yards = 3000
    points: Points = 0
    ships: tuple[Name, ...] = ()


class SurfaceForce(Model):
    """One side's force. `ships` are sorted into divisions by their kinds."""

    ships: tuple[Warship, ...] = Field(default=(), max_length=MOST_SHIPS)
    divisions: tuple[DivisionSetup, ...] = Field(default=(), max_length=MOST_SHIPS)
    course: Degrees | None = None
    speed: int | None = Field(default=None, ge=0, le=50)
    crew: Crew = "trained"
    surprised: bool = False
    withdraws: bool = False  # it starts by making off
    goal: Goal | None = None
    minefields: tuple[MinefieldSetup, ...] = Field(default=(), max_length=50)
    raids: tuple[RaidSetup, ...] = Field(default=(), max_length=50)
    fighters: int = Field(default=0, ge=0, le=30)  # flights over its ships, by day
    # Special rules:
    silhouetted: bool = False  # against the afterglow, until nightfall
    flash: bool = False  # its magazines have no protection against flash

    def warships(self) -> list[Warship]:
        return [ship for division in self.divisions for ship in division.ships] + list(self.ships)

    def without_secrets(self) -> Self:
        """The force as the enemy knows it: its ships, crew and goal, but not its deployment."""
        ships = [ship.model_copy(update={"damage": 0, "mines": 0}) for ship in self.warships()]
        known = {"crew": self.crew, "silhouetted": self.silhouetted, "goal": self.goal}
        return self.model_validate({"ships": ships, **known})

    @model_validator(mode="after")
    def _is_a_force(self) -> Self:
        if not 1 <= len(self.warships()) <= MOST_SHIPS:
            raise ValueError(f"a side has from 1 to {MOST_SHIPS} ships")
        return self


class Land(Model):
    name: Name
    outline: tuple[Place, ...] = Field(min_length=3, max_length=200)


class SurfaceSetup(Setup):
    game: Literal["surface"] = "surface"
    rules: Rules = "straddle"
    torpedoes: Literal["track", "sector"] = "track"  # salvo has only tracks
    moves: Literal["at once", "in turn"] = "at once"  # salvo has only the first
    date: datetime.date = datetime.date(1942, 10, 1)
    time: str | None = Field(default=None, pattern=TIME_OF_DAY)
    turns: Turn = 30
    night: bool = False
    nightfall: Turn | None = None
    visibility: Yards | None = None  # in clear weather, at the start
    night_visibility: Yards | None = None  # after nightfall
    weather: Weather | None = None  # if it is not to be rolled for
    steady_weather: bool = False
    gale: bool = False
    wind: Degrees = 90  # from which it blows
    range: Yards | None = None  # between forces that are not placed
    land: tuple[Land, ...] = Field(default=(), max_length=30)
    classes: dict[Name, ShipClassData] = Field(default={}, max_length=2 * MOST_SHIPS)
    handicap: int = Field(default=0, ge=-MOST_POINTS, le=MOST_POINTS)  # added to the score
    japan: SurfaceForce | None = None
    germany: SurfaceForce | None = None
    allies: SurfaceForce

    @property
    def year(self) -> float:
        return self.date.year + (self.date.month - 1) / 12

    def force(self, side: Side) -> SurfaceForce:
        force: SurfaceForce = getattr(self, side)
        return force

    def roster(self, side: Side) -> list[str]:
        return [ship.name for ship in self.force(side).warships()]

    def scoring(self) -> str:
        words = (
            "A ship sunk scores by its tonnage, and one put out of action scores a part of that."
        )
        for side in self.sides:
            if (goal := self.force(side).goal) and goal.points:
                ships = " or ".join(goal.ships) or f"each {adjective(side)} ship"
                words += f" {goal.points} points go to {ships} for reaching {goal.name}."
        if self.handicap:
            lead = counted(abs(self.handicap), "point")
            words += f" {does(self.favored, 'start')} {lead} ahead."
        return words

    @property
    def favored(self) -> Side:
        """The side that the handicap helps, if there is one."""
        return self.sides[1] if self.handicap < 0 else self.sides[0]

    def as_known_to(self, side: Side) -> Self:
        other = next(each for each in self.sides if each is not side)
        return self.model_copy(update={other.value: self.force(other).without_secrets()})

    @model_validator(mode="after")
    def _has_two_sides_and_distinct_names(self) -> Self:
        if (self.japan is None) == (self.germany is None):
            raise ValueError("give the allies one enemy: japan or germany")
        ships = [name for side in self.sides for name in self.roster(side)]
        for side in self.sides:
            force = self.force(side)
            others = [each.name for each in force.divisions] + [each.name for each in force.raids]
            if twice := repeated(ships + others):
                raise ValueError(f"{twice[0]} is named twice")
        return self
