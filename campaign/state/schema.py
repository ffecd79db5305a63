"""The campaign's data files, as pydantic checks them."""

import datetime
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from tactical.carrier.plot.setup import MOST_SCOUTS, Course, Miles, Position
from tactical.carrier.schema import CarrierData
from tactical.core.battle import Kind, Name
from tactical.core.datafiles import (
    ONE_LINE,
    Count,
    Model,
    Positive,
    Signed,
    SomeTimes,
    Times,
    only,
    repeated,
)
from tactical.core.sides import JAPAN, Side
from tactical.surface.schema import Crew, SurfaceData, Yards

MOST_UNITS = 2000
MOST_TURNS = 100
MOST_AREAS = 200
MOST_PLACES = 400
MOST_ALIASES = 30  # of one thing
MOST_CLASSES = 200
Factor = Annotated[int, Field(ge=0, le=50)]
Point = tuple[Annotated[float, Field(ge=-360, le=360)], Annotated[float, Field(ge=-90, le=90)]]
Label = Annotated[str, Field(min_length=1, max_length=50, pattern=ONE_LINE)]
Stem = Annotated[Name, Field(max_length=50)]  # a name to which a number will be added


PacificSide = Annotated[Side, only(Side.JAPAN, Side.ALLIES)]


class AreaData(Model):
    name: Name
    points: dict[PacificSide, Count] = Field(min_length=2)
    flag: PacificSide | None = None
    borders: tuple[str, ...]
    outline: tuple[Point, ...] = Field(min_length=3)


class PlaceData(Model):
    kind: Literal["port", "base"]
    owner: PacificSide
    touches: tuple[str, ...] = Field(min_length=1)
    repair: tuple[Count, ...] = ()
    fallback: str | None = None
    position: Point


class MapData(Model):
    areas: dict[Name, AreaData] = Field(max_length=MOST_AREAS)
    places: dict[Name, PlaceData] = Field(max_length=MOST_PLACES)


class SweepReach(Model):
    free: Positive
    furthest: Positive

    @model_validator(mode="after")
    def _is_in_order(self) -> Self:
        if self.free > self.furthest:
            raise ValueError("free cannot be more than furthest")
        return self


class NavyData(Model):
    side: PacificSide
    home: str
    sweep: SweepReach
    barred_ports: tuple[str, ...] = ()


class UnitData(Model):
    navy: str
    kind: Annotated[Kind, only(*[k for k in Kind if k not in (Kind.ESCORT, Kind.MERCHANT)])]
    gunnery: Factor = 0
    gunnery_bonus: bool = False
    armor: Factor = 0
    speed: Factor = 0
    airstrike: Factor = 0
    airstrike_bonus: bool = False
    arrives: Positive
    starts_at: str
    leaves: Positive | None = None
    withdrawal_class: str = ""
    sails_as: str | None = None
    card: str | None = None


class UnitsData(Model):
    navies: dict[Name, NavyData]
    units: dict[Name, UnitData] = Field(max_length=MOST_UNITS)


class SurpriseData(Model):
    harbor: str
    strike_area: str
    strike_speed: Positive
    raid_rounds: Times
    extra_rounds: Times
    second_area: str
    second_area_rounds: Times
    allied_movers: tuple[str, ...]
    groups: tuple[Name, ...]
    group_areas: tuple[str, ...] = Field(max_length=6)


class RulesData(Model):
    dates: tuple[Label, ...] = Field(min_length=1, max_length=MOST_TURNS)
    turns_to_rebuild: Positive
    greatest_lead: Positive
    patrol: SweepReach
    marines: SweepReach
    day_modifier: Signed
    flag_modifier: Signed
    disables_on: Positive
    hits_on: Positive
    bonus: Count
    crippled_gunnery: Count
    harbor_armor_factor: Positive
    damage_to_marines_ashore: Positive
    most_rounds: SomeTimes
    raid_rounds: Times
    surprise: SurpriseData


class AirGroupData(Model):
    """What a navy flew from a turn onward. `mix` gives each type's share, in any units."""

    navies: tuple[str, ...]
    kind: Annotated[Kind, only(Kind.CARRIER, Kind.AIR)]
    from_turn: Positive
    mix: dict[Name, Positive] = Field(min_length=1)
    counters_per_airstrike: float = Field(gt=0, le=100)
    crew: str
    bonus_crew: str


class NamedBattle(Model):
    name: Name
    layout: str


class AreaWaters(Model):
    """Where an area's carrier battles are fought."""

    centre: Position
    japan_from: Course  # the bearing of Japan's fleet from the centre; the Allies' is opposite
    base: Name
    airfield: Position


class HandoffPlot(Model):
    """How a campaign's battle is laid out on the sea plot. Distances are in nautical miles."""

    turns: SomeTimes
    found_turns: SomeTimes
    apart: Miles
    found_apart: Miles
    scatter: Miles
    between_groups: int = Field(ge=0, le=20)
    area: Miles
    estimate_within: Miles
    estimate_with_flag: Miles
    flying_boats: int = Field(ge=0, le=MOST_SCOUTS)
    open_sea: AreaWaters
    waters: dict[Name, AreaWaters]


class HandoffData(Model):
    named_hulls: dict[Name, Positive]
    carrier_hull: Positive
    carrier_hull_per_armor: Count
    ship_hull_per_armor: float = Field(ge=4, le=500)
    named_air_groups: dict[Name, Positive]
    cap_percent: int = Field(ge=0, le=100)
    recovered_percent: int = Field(ge=0, le=100)
    screen: int = Field(ge=0, le=8)
    finding_faces: Count
    faces_for_flag: Count
    faces_for_land_air: Count
    fighter_direction: bool = False
    radar: tuple[PacificSide, ...]
    height_finding_from_turn: Positive = 7
    suicide_attacks: tuple[PacificSide, ...]
    group_names: dict[PacificSide, Stem] = Field(min_length=2)
    airfield_names: dict[PacificSide, Name] = Field(min_length=2)
    named_battles: dict[Name, NamedBattle]
    air_unit_damage: Positive
    most_cap: Count
    turns: SomeTimes
    retires_after: Positive
    air_groups: tuple[AirGroupData, ...]
    plot: HandoffPlot | None = None  # without it, battles use the published search

    @model_validator(mode="after")
    def _makes_battles(self) -> Self:
        if self.finding_faces + self.faces_for_flag + self.faces_for_land_air > 12:
            raise ValueError("finding_faces, with both its additions, must be at most 12")
        places = {named.name for named in self.named_battles.values()}
        if twice := repeated([*self.group_names.values(), *self.airfield_names.values(), *places]):
            raise ValueError(f"{twice[0]} is named twice")
        return self

    def air_group(self, navy: str, kind: Kind, turn: int) -> AirGroupData | None:
        flown = [g for g in self.air_groups if navy in g.navies and g.kind is kind]
        return max((g for g in flown if g.from_turn <= turn), key=_first_turn, default=None)


def _first_turn(period: "AirGroupData | NightTerms") -> int:
    return period.from_turn


class ShipTerms(Model):
    crew: Crew
    retires_percent: SomeTimes


class SideTerms(Model):
    ships_for_a_destroyer: Positive
    battleships: ShipTerms
    others: ShipTerms

    def of(self, kind: Kind) -> ShipTerms:
        return self.battleships if kind is Kind.BATTLESHIP else self.others


class NightTerms(Model):
    from_turn: SomeTimes
    turns: SomeTimes
    visibility: Yards
    range: Yards
    japan: SideTerms
    allies: SideTerms

    def of(self, side: Side) -> SideTerms:
        return self.japan if side is JAPAN else self.allies


class NightData(Model):
    dates: tuple[datetime.date, ...] = Field(min_length=1, max_length=MOST_TURNS)
    stand_ins: dict[PacificSide, dict[Kind, Name]] = Field(min_length=2)
    straddle: tuple[NightTerms, ...] = Field(min_length=1, max_length=MOST_TURNS)
    salvo: tuple[NightTerms, ...] = Field(min_length=1, max_length=MOST_TURNS)

    def terms(self, rules: str, turn: int) -> NightTerms:
        """The terms for a turn. A turn before the first period uses the first period's."""
        periods = sorted(self.salvo if rules == "salvo" else self.straddle, key=_first_turn)
        return next((each for each in reversed(periods) if each.from_turn <= turn), periods[0])

    def date(self, turn: int) -> datetime.date:
        """The date of a turn. A turn after the last date uses the last date."""
        return self.dates[min(turn, len(self.dates)) - 1]


class NightBattles(Model):
    handoff: NightData
    surface: SurfaceData


class ClassWords(Model):
    """Words for a class of units: those that meet every condition given, plus the units in `also`,
    less those in `but_not`."""

    words: tuple[Name, ...] = Field(min_length=1, max_length=MOST_ALIASES)
    kinds: tuple[Kind, ...] = ()
    navies: tuple[str, ...] = ()
    least_airstrike: Factor = 0
    most_airstrike: Factor | None = None
    also: tuple[str, ...] = ()
    but_not: tuple[str, ...] = ()

    def describes(self, name: str, unit: UnitData) -> bool:
        meets = (
            bool(self.kinds or self.navies)
            and (not self.kinds or unit.kind in self.kinds)
            and (not self.navies or unit.navy in self.navies)
            and unit.airstrike >= self.least_airstrike
            and (self.most_airstrike is None or unit.airstrike <= self.most_airstrike)
        )
        return name in self.also or (meets and name not in self.but_not)


Aliases = Annotated[tuple[Name, ...], Field(max_length=MOST_ALIASES)]
Verb = Literal["aim", "land", "move", "patrol", "place", "pursue", "repair", "return", "sweep"]


class WordsData(Model):
    """What players call things, besides their proper names."""

    verbs: dict[Verb, Aliases] = Field(default={})
    short_names: dict[Name, Aliases] = Field(default={}, max_length=MOST_UNITS)
    in_names: dict[Name, Aliases] = Field(default={}, max_length=MOST_CLASSES)
    optional_endings: Aliases = ()
    classes: tuple[ClassWords, ...] = Field(default=(), max_length=MOST_CLASSES)


class CampaignData(Model):
    """All that a campaign is played with. A save carries its own copy. data.py checks that its
    parts agree."""

    map: MapData
    forces: UnitsData
    rules: RulesData
    handoff: HandoffData
    carrier: CarrierData
    night: NightBattles | None = None  # read only for a game that needs it
    words: WordsData | None = None  # a player's own; None means the standard words
