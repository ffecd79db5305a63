"""A convoy operation's scenario. docs/manual/convoy-scenarios.md explains every key."""

import datetime
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from tactical.convoy.schema import Latitude, Longitude, Speed
from tactical.core.battle import MOST_POINTS, Name, Points, Setup
from tactical.core.datafiles import ONE_LINE, Model, either, repeated
from tactical.core.names import fold
from tactical.core.sides import ALLIES, Side
from tactical.core.wording import does, name_of

MOST_SHIPS = 300  # on one side
MOST_FORCES = 40  # or air units
MOST_TURNS = 120
Turn = Annotated[int, Field(ge=1, le=MOST_TURNS)]


def _as_text(spot: Any) -> Any:
    """Turns a position written as [71.5, -8] into "71.5N 8W". Anything else is unchanged."""
    if isinstance(spot, list) and [type(part) in (int, float) for part in spot] == [True, True]:
        north, east = spot
        return f"{abs(north):g}{'S' if north < 0 else 'N'} {abs(east):g}{'W' if east < 0 else 'E'}"
    return spot


# A place's name, a hex, or a latitude and longitude.
Spot = Annotated[
    str, Field(min_length=1, max_length=60, pattern=ONE_LINE), BeforeValidator(_as_text)
]


class ConvoyOptions(Model):
    """The optional rules."""

    storms: bool = True
    pack_ice: bool = True
    reforming: bool = True
    direction_finding: bool = True
    opportunity_attacks: bool = True
    aces: bool = True
    surface_chits: bool = True
    scatter_order: bool = True  # the scenario's order to scatter is sent, if it has one


class ShipsOfType(Model):
    """Ships of one type, by name, or by number."""

    type: Name
    names: tuple[Name, ...] = Field(default=(), max_length=MOST_SHIPS)
    count: int = Field(default=0, ge=0, le=MOST_SHIPS)

    @model_validator(mode="after")
    def _has_ships(self) -> Self:
        if not self.names and not self.count:
            raise ValueError("give names or a count")
        if 0 < self.count < len(self.names):
            raise ValueError("there are more names than the count")
        if any("/" in name for name in self.names):
            raise ValueError('a ship\'s name cannot have a "/", which parts ships on one counter')
        return self


class Transfer(Model):
    turn: Turn
    to: Name


class SailingSetup(Model):
    """A convoy, a force of warships, or a patrol of submarines."""

    name: Name
    ships: tuple[ShipsOfType, ...] = Field(min_length=1, max_length=MOST_FORCES)
    duty: Literal["fleet", "cruisers", "battle fleet"] = "fleet"  # of surface warships
    start: Spot | None = None
    route: tuple[Spot, ...] = Field(default=(), max_length=MOST_FORCES)
    sails: Turn = 1
    speed: Speed | None = None
    station: Name | None = None
    transfer: Transfer | None = None
    leaves: Turn | None = None
    east_limit: Longitude | None = None
    west_limit: Longitude | None = None
    north_limit: Latitude | None = None
    south_limit: Latitude | None = None
    recalled_on: int = Field(default=0, ge=0, le=6)
    radar: bool = False
    ballast: bool = False
    scatters: Turn | None = None
    aces: tuple[Name, ...] = Field(default=(), max_length=MOST_SHIPS)

    def named(self) -> list[tuple[str, list[str]]]:
        """Each type with its ships' names. A ship with none is numbered within the force."""
        entries: list[tuple[str, list[str]]] = []
        numbered: dict[str, int] = {}
        for ships in self.ships:
            first, key = numbered.get(ships.type.casefold(), 0), ships.type.casefold()
            numbered[key] = first + max(0, ships.count - len(ships.names))
            stem = f"{self.name} {key}".replace("/", "-")
            made = [f"{stem} {n + 1}" for n in range(first, numbered[key])]
            entries.append((ships.type, [*ships.names, *made]))
        return entries

    @model_validator(mode="after")
    def _has_its_aces(self) -> Self:
        ships = {fold(name) for entry in self.ships for name in entry.names}
        if strangers := [ace for ace in self.aces if fold(ace) not in ships]:
            raise ValueError(f"the ace {strangers[0]} is not named among its ships")
        return self

    @model_validator(mode="after")
    def _starts_somewhere(self) -> Self:
        if self.start is None and self.station is None:
            raise ValueError(f"{self.name} needs a start, or a station")
        return self


class WingSetup(Model):
    name: Name
    type: Name
    aircraft: int = Field(default=24, ge=1, le=60)
    base: Spot | None = None
    carrier: Name | None = None
    searches: Spot | None = None
    covers: Name | None = None
    ready: Turn = 1

    @model_validator(mode="after")
    def _has_one_home(self) -> Self:
        if (self.base is None) == (self.carrier is None):
            raise ValueError(f"{self.name} needs either a base or a carrier")
        return self


class CommandSetup(Model):
    forces: tuple[SailingSetup, ...] = Field(default=(), max_length=MOST_FORCES)
    air: tuple[WingSetup, ...] = Field(default=(), max_length=MOST_FORCES)

    def ship_names(self) -> list[str]:
        return [name for force in self.forces for _, names in force.named() for name in names]

    @model_validator(mode="after")
    def _is_a_side(self) -> Self:
        if not self.forces and not self.air:
            raise ValueError("a side needs a force or an air unit")
        ships = [max(s.count, len(s.names)) for force in self.forces for s in force.ships]
        if sum(ships) > MOST_SHIPS:
            raise ValueError(f"a side has at most {MOST_SHIPS} ships")
        return self


class ConvoyVictory(Model):
    handicap: int = Field(default=0, ge=-MOST_POINTS, le=MOST_POINTS)  # to the raiding side
    obeying: Points = 0  # to the escorting side, if it scatters a convoy when ordered to


class ConvoySetup(Setup):
    game: Literal["convoy"] = "convoy"
    chart: Name
    date: datetime.date = Field(le=datetime.date(9000, 1, 1))
    turns: Turn = 45
    escorting: Side = ALLIES
    hostile_coast: Name | None = None
    solitaire: bool = False
    options: ConvoyOptions = ConvoyOptions()
    victory: ConvoyVictory = ConvoyVictory()
    japan: CommandSetup | None = None
    germany: CommandSetup | None = None
    allies: CommandSetup

    @property
    def raiding(self) -> Side:
        return next(side for side in self.sides if side is not self.escorting)

    @property
    def seats(self) -> list[Side]:
        return [self.raiding] if self.solitaire else self.sides

    def command(self, side: Side) -> CommandSetup:
        command: CommandSetup = getattr(self, side)
        return command

    def roster(self, side: Side) -> list[str]:
        return self.command(side).ship_names() + [wing.name for wing in self.command(side).air]

    def scoring(self) -> str:
        start = f" {does(self.raiding, 'start')} at {self.victory.handicap:+}."
        return (
            "Each side scores for the ships and aircraft that it destroys, and "
            f"{name_of(self.escorting)} for each merchant that reaches port."
            + (start if self.victory.handicap else "")
        )

    @model_validator(mode="before")
    @classmethod
    def _is_escorted_by_one_of_its_sides(cls, values: Any) -> Any:
        if isinstance(values, dict):
            given = {fold(key): value for key, value in values.items() if value is not None}
            sides = [side for side in Side if side in given]
            if len(sides) == 2 and fold(str(given.get("escorting", ALLIES))) not in sides:
                raise ValueError(f"escorting: this should be {either(sides)}")
        return values

    @model_validator(mode="after")
    def _has_two_sides(self) -> Self:
        if (self.japan is None) == (self.germany is None):
            raise ValueError("give either japan or germany, to face the allies")
        names = [name for side in self.sides for name in self.roster(side)]
        names += [force.name for side in self.sides for force in self.command(side).forces]
        if twice := repeated(names):
            raise ValueError(f"{twice[0]} is named twice")
        return self
