"""What goes into a carrier battle. docs/manual/carrier-scenarios.md explains every key."""

import datetime
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from tactical.carrier.plot.setup import Course, PlotSetup, Position, ScoutingSetup, Scouts, minutes
from tactical.core.battle import MOST_POINTS, Kind, Name, Points, Setup
from tactical.core.datafiles import LINES, Count, Model, Positive, only, repeated
from tactical.core.names import fold, listed
from tactical.core.sides import JAPAN, Side, enemy

SHIP_KINDS = ["carrier", "battleship", "cruiser", "destroyer", "marines"]
USUAL_CREW = "trained"
PARKED_OR_CAP = ("cap", "deck", "hangar")
MOST_AIRCRAFT = 500  # counters, on one side of a new battle
MOST_SAVED_AIRCRAFT = 1000  # what earlier releases allowed, so that their saves still open
MOST_SHIPS = 300
MOST_GROUPS = 30  # also the limit for waves and for air units
LARGEST_SQUADRON = 60
LEAST_HULL, MOST_HULL = 4, 500
Offset = Annotated[int, Field(ge=-3000, le=3000)]


def too_many_aircraft(counters: int) -> str:
    return f"a side has at most {MOST_AIRCRAFT} aircraft counters, and this one has {counters:,}"


class Squadron(Model):
    """Aircraft counters of one type. `starts` is "cap", "deck", "hangar" or the name of a wave."""

    aircraft: Name
    count: int = Field(ge=1, le=LARGEST_SQUADRON)
    crew: Name = USUAL_CREW
    starts: Name = "hangar"
    load: Literal["bombs", "torpedoes"] | None = None


class ShipSetup(Model):
    name: Name
    kind: Annotated[Kind, only(*SHIP_KINDS)]
    card: Name | None = None  # its size and guns, if not the usual for its kind
    hull: int = Field(ge=LEAST_HULL, le=MOST_HULL)
    damage: int = Field(default=0, ge=0)  # boxes filled before the battle, and past repair
    patrolling: bool = False  # it would hold the sea area, so is worth driving off
    station: tuple[Offset, Offset] | None = None  # to starboard, and ahead
    detached: bool = False  # steers apart, with the other detached ships
    squadrons: tuple[Squadron, ...] = ()

    @model_validator(mode="after")
    def _is_a_ship_afloat(self) -> Self:
        if self.damage >= self.hull:
            raise ValueError(f"{self.name} has as much damage as hull")
        if self.squadrons and self.kind is not Kind.CARRIER:
            raise ValueError(f"{self.name} has aircraft but is not a carrier")
        return self


class GroupSetup(Model):
    """A task group, which has a table to itself."""

    name: Name
    ships: tuple[ShipSetup, ...]
    found_on: int = Field(default=1, ge=1, le=20)  # its weight in the roll for which is found
    # On the sea plot:
    position: Position | None = None
    course: Course | None = None  # toward the enemy, if not given
    beach: Position | None = None  # where its transports are bound
    scouts: Scouts | None = None  # floatplanes

    @model_validator(mode="after")
    def _has_all_stations_or_none(self) -> Self:
        stations = [ship.station for ship in self.ships if ship.station]
        if stations and len(set(stations)) != len(self.ships):
            raise ValueError(f"give each ship of {self.name} a station of its own, or give none")
        return self


class AirUnitSetup(Model):
    name: Name
    squadrons: tuple[Squadron, ...] = Field(min_length=1)
    damage: int = Field(default=0, ge=0)  # points that its targets have lost before the battle


class AirfieldSetup(Model):
    name: Name
    layout: Name | None = None  # a real place, such as the atoll
    distance: int = Field(default=0, ge=0, le=20)  # turns of flight from its own side's ships
    position: Position | None = None
    scouts: Scouts = 0  # flying boats
    units: tuple[AirUnitSetup, ...] = Field(min_length=1, max_length=MOST_GROUPS)


class Wave(Model):
    """A strike that is already in the air at dawn."""

    name: Name
    target: Name
    island: Name | None = None  # the one island of the target that it attacks
    arrives: int = Field(default=1, ge=1, le=20)  # a turn, counted from its find if it seeks
    seeks: bool = False  # it must first find its target, and tells nobody
    one_way: bool = False  # it leaves the battle once it has attacked


class Commander(Model):
    admiral: Name
    flagship: Name
    all_out: bool = False  # his flagship launches bombers and torpedo planes together


UNSEEN_PLANE = Squadron(aircraft="Unidentified", count=1)
UNSEEN_FLEET = GroupSetup(
    name="Unidentified force",
    ships=(ShipSetup(name="Unidentified ships", kind=Kind.DESTROYER, hull=LEAST_HULL),),
    position=(0, 0),  # says only that the battle is on the plot
)


class ForceSetup(Model):
    groups: tuple[GroupSetup, ...] = Field(default=(), max_length=MOST_GROUPS)
    airfield: AirfieldSetup | None = None
    waves: tuple[Wave, ...] = Field(default=(), max_length=MOST_GROUPS)
    regroups: bool = False  # its admiral may move ships between groups at dawn
    screen: int = Field(default=0, ge=0, le=8)  # destroyers added to each group
    most_cap: Count | None = None  # the fighters one table can direct
    retires_after: Positive | None = None  # boxes lost that disable any ship
    finding_faces: int = Field(default=3, ge=0, le=12)  # successes on its search die
    found: bool = False  # the enemy knows where it is from the start
    scouting: ScoutingSetup = ScoutingSetup()
    # Special rules:
    radar: bool = False
    height_finding: bool = False  # its radar is good at telling a raid's height
    suicide_attacks: bool = False
    radio_fails_on: int = Field(default=0, ge=0, le=5)  # a scout's radio fails on this or less
    command: tuple[Commander, ...] = ()  # in order of succession
    second_strike: Name | None = None  # an airfield it may be made to raid again
    leaking_tanks: Name | None = None  # an aircraft that will not come back
    faulty_arming: Name | None = None  # a carrier whose bombers may lose a bomb

    def ships(self) -> list[ShipSetup]:
        return [ship for group in self.groups for ship in group.ships]

    def air_units(self) -> tuple[AirUnitSetup, ...]:
        return self.airfield.units if self.airfield else ()

    def squadrons(self) -> list[Squadron]:
        afloat = [squadron for ship in self.ships() for squadron in ship.squadrons]
        return afloat + [squadron for unit in self.air_units() for squadron in unit.squadrons]

    def counters(self) -> int:
        return sum(squadron.count for squadron in self.squadrons())

    def unit_names(self) -> list[str]:
        return [ship.name for ship in self.ships()] + [unit.name for unit in self.air_units()]

    def table_names(self) -> list[str]:
        return [group.name for group in self.groups] + (
            [self.airfield.name] if self.airfield else []
        )

    def positions(self) -> list[Position | None]:
        """The position of each group that has ships, and of the airfield."""
        afloat = [group.position for group in self.groups if group.ships]
        return afloat + ([self.airfield.position] if self.airfield else [])

    def in_fog(self) -> Self:
        """A copy with only what the enemy knows on the sea plot: the airfield's place and targets.
        One unidentified ship stands for any fleet, and one aircraft for any squadrons."""
        airfield, groups = self.airfield, (UNSEEN_FLEET,) if self.groups else ()
        if airfield is not None:
            units = [AirUnitSetup(name=u.name, squadrons=(UNSEEN_PLANE,)) for u in airfield.units]
            airfield = airfield.model_copy(update={"units": tuple(units), "scouts": 0})
        return type(self)(
            groups=groups,
            airfield=airfield,
            most_cap=self.most_cap,
            retires_after=self.retires_after,
            suicide_attacks=self.suicide_attacks,
        )

    def with_targets_unnamed(self, other: Self) -> Self:
        """A copy whose waves do not name the enemy's groups."""
        groups = {fold(group.name) for group in other.groups}
        unnamed = {"target": UNSEEN_FLEET.name}
        waves = [
            w.model_copy(update=unnamed) if fold(w.target) in groups else w for w in self.waves
        ]
        return self.model_copy(update={"waves": tuple(waves)})

    def without_secrets(self) -> Self:
        """A copy without the special rules that the enemy is not told of."""
        radar = {"radar": False, "height_finding": False}
        return self.model_copy(update={**radar, "faulty_arming": None, "leaking_tanks": None})

    @model_validator(mode="after")
    def _is_a_force(self) -> Self:
        if not self.unit_names():
            raise ValueError("a side needs a ship or an airfield")
        if len(self.ships()) > MOST_SHIPS:
            raise ValueError(f"a side has at most {MOST_SHIPS} ships")
        if self.counters() > MOST_SAVED_AIRCRAFT:
            raise ValueError(too_many_aircraft(self.counters()))
        if self.regroups and any(ship.station or ship.detached for ship in self.ships()):
            raise ValueError("a side that regroups cannot have stations or detached ships")
        return self


class CarrierVictory(Model):
    """The victory points that a side scores for harm done to its enemy."""

    sunk: dict[Kind, Points]
    out_of_action_percent: int = Field(ge=0, le=100)
    aircraft: Points
    airfield_wrecked: Points = 0
    airfield_kept: Points = 0  # to its holder, if it is not wrecked
    withdrawn_percent: int = Field(default=0, ge=0, le=100)  # for a ship outside the plot's area
    handicap: int = Field(default=0, ge=-MOST_POINTS, le=MOST_POINTS)  # added to Japan's score

    def in_words(self) -> str:
        terms = [f"{points} for a {kind.value} sunk" for kind, points in self.sunk.items()]
        terms += [f"{self.out_of_action_percent}% of that for one put out of action"]
        if self.withdrawn_percent:
            terms.append(f"{self.withdrawn_percent}% for one that ends outside the area")
        terms += [f"{self.aircraft} for each aircraft"]
        if self.airfield_wrecked:
            terms.append(f"{self.airfield_wrecked} for wrecking an airfield")
        if self.airfield_kept:
            terms.append(f"{self.airfield_kept} for keeping one")
        handicap = f" Japan starts at {self.handicap:+}." if self.handicap else ""
        return f"Points: {listed(terms)}.{handicap}"


class CarrierSetup(Setup):
    """A carrier battle."""

    game: Literal["carrier"] = "carrier"
    date: datetime.date | None = None  # it only orders the list of scenarios
    history: str = Field(default="", max_length=600, pattern=LINES)  # for the report
    turns: int | None = Field(default=None, ge=1, le=100)  # if not the whole day
    victory: CarrierVictory | None = None
    fighter_direction: bool = False  # the optional rule 15
    search: Literal["plot", "dice"] = "plot"  # with no positions, it is always by dice
    plot: PlotSetup = PlotSetup()
    japan: ForceSetup
    allies: ForceSetup

    @property
    def has_positions(self) -> bool:
        return any(self.japan.positions()) or any(self.allies.positions())

    @property
    def is_on_plot(self) -> bool:
        return self.search == "plot" and self.has_positions

    def centre(self) -> tuple[int, int]:
        """The centre of the plot, in minutes north and east. Unless it is given, it is the nearest
        crossing of every fifth degree to the point between the two sides."""
        if self.plot.centre is not None:
            return minutes(self.plot.centre[0]), minutes(self.plot.centre[1])
        one, other = (next(filter(None, f.positions())) for f in (self.japan, self.allies))
        east = one[1] + ((other[1] - one[1] + 180) % 360 - 180) / 2
        return minutes(5 * round((one[0] + other[0]) / 10)), minutes(5 * round(east / 5))

    def force(self, side: Side) -> ForceSetup:
        return self.japan if side is JAPAN else self.allies

    def roster(self, side: Side) -> list[str]:
        return self.force(side).unit_names()

    def scoring(self) -> str:
        if self.victory is None:
            return ""
        unused = {} if self.is_on_plot else {"withdrawn_percent": 0}
        return self.victory.model_copy(update=unused).in_words()

    def as_known_to(self, side: Side) -> Self:
        other = self.force(enemy(side))
        if not self.is_on_plot:
            return self.model_copy(update={enemy(side).value: other.without_secrets()})
        own = self.force(side).with_targets_unnamed(other)
        return self.model_copy(update={side.value: own, enemy(side).value: other.in_fog()})

    @model_validator(mode="after")
    def _names_are_distinct(self) -> Self:
        names: list[str] = []
        for force in (self.japan, self.allies):
            names += force.table_names() + force.unit_names() + [wave.name for wave in force.waves]
        if twice := repeated(names):
            raise ValueError(f"{twice[0]} is named twice")
        return self
