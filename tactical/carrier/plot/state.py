"""The pieces on the sea plot. Places are in nautical miles east (x) and north (y) of the chart's
centre, and courses in degrees from north."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from tactical.carrier.plot.kinds import (
    Aim,
    Approach,
    Certainty,
    News,
    Pace,
    Readiness,
    SearchEffort,
    Shadowing,
    Source,
    Waves,
)
from tactical.core.geometry import Point, within
from tactical.core.record import Record
from tactical.core.sides import JAPAN, Side

NO_COURSE: Final = -1
USUAL_ARC: Final = 90
USUAL_REACH: Final = 250
ESTIMATE: Final = "Estimate"  # the name of the contact that a side starts with


@dataclass
class Fleet(Record):
    """Where a task group or an airfield is, and its standing orders. Its index is its table's."""

    x: int
    y: int
    course: int = 0
    pace: Pace = Pace.FULL
    waypoint: tuple[int, ...] = ()  # the place that it steers for, if it has one
    beach: tuple[int, ...] = ()  # where its transports are to land
    track: tuple[int, ...] = ()  # x and y at the start of each turn, in pairs
    scouts: int = 0  # floatplanes or flying boats that are ready
    sighted: int = 0  # the last turn on which it noticed an enemy scout
    withdrawn: bool = False  # it was outside the area at nightfall
    readiness: Readiness = Readiness.SHIPS
    # As they were when its admiral last gave orders:
    damage: int = 0  # boxes, of all its ships
    ready: int = 0  # attack aircraft
    # The strike that its decks are working on:
    target: str = ""
    detailed: list[int] = field(default_factory=list)  # the attack aircraft still to be launched
    # The search that is being ordered in this turn:
    bearing: int = NO_COURSE
    arc: int = USUAL_ARC
    reach: int = USUAL_REACH
    kept: int = 0  # of its own scouts, for a later search
    bombers: int = 0  # counters

    @property
    def place(self) -> Point:
        return self.x, self.y


@dataclass
class Squall(Record):
    x: int
    y: int
    radius: int
    seen_by: list[Side] = field(default_factory=list)


@dataclass
class Search(Record):
    """Scouts that fan out from one place, each along its own line, and come back."""

    table: int
    x: int
    y: int
    bearing: int
    arc: int
    reach: int
    speed: int  # miles in a turn
    launched: int  # its first turn of flight
    scouts: int  # of the group's own; the other lines are flown by `bombers`
    bombers: list[int]
    lines: list[int]  # the outward heading of each scout
    # Indices in `lines`. They are a secret until the search is home.
    shadowing: list[int] = field(default_factory=list)
    lost: list[int] = field(default_factory=list)
    home: bool = False


@dataclass
class Shadower(Record):
    """A scout that keeps watch on an enemy group. Its own side knows only of its reports."""

    table: int
    contact: str  # "" until its first report has come in
    home: int  # the table that gets it back as a scout, or -1 for a bomber
    until: int  # a turn


@dataclass(frozen=True)
class Ships:
    """How many ships of each kind were reported. Destroyers are not counted."""

    carriers: int = 0
    battleships: int = 0
    cruisers: int = 0
    transports: int = 0


@dataclass
class ScoutReport(Record):
    """A sighting that has not yet reached the admiral."""

    source: Source
    due: int  # a turn
    seen: int
    x: int
    y: int
    course: int
    error: int
    ships: Ships
    table: int  # the group that was really seen


@dataclass
class Contact(Record):
    """What a side believes about one enemy force, an enemy airfield, or a point that it marked."""

    name: str
    source: Source  # of its latest report
    seen: int  # the turn of that report
    x: int
    y: int
    course: int
    error: int  # the radius of its circle when it was seen
    ships: Ships
    reports: int = 1
    out_of_action: int = 0  # of its carriers, as the side's own strikes saw them
    in_range: bool = False  # the admiral has been told that it can be struck
    missed: int = 0  # the turn on which a strike found nothing there

    @property
    def is_sighting(self) -> bool:
        """Whether it stands for ships that something has reported during the battle."""
        source = self.source
        return not (source is Source.BRIEFING or source is Source.AIRFIELD or source is Source.MARK)


@dataclass
class Flight(Record):
    """A strike's place on the plot, from its launch until it has landed."""

    strike: int  # its number
    table: int  # where it came from
    contact: str
    x: int
    y: int
    aim_x: int
    aim_y: int
    leaves: int  # its first turn of flight
    stretched: bool
    flown: int = 0  # miles of fuel used
    searched: int = 0  # turns spent over an empty sea
    error: tuple[int, int] = (0, 0)  # by which a straggler has lost its way: a secret
    straggler: bool = False
    recalled: bool = False
    homing: int = 0  # the turn on which it turned for home


@dataclass
class BattlePlan(Record):
    aim: Aim = Aim.CARRIERS
    approach: Approach = Approach.HOLD
    search: SearchEffort = SearchEffort.SOME_BOMBERS
    cap: int = 60  # percent of the fighters
    certainty: Certainty = Certainty.CARRIERS
    reserve: int = 0  # percent of the attack aircraft, kept back while a carrier is unreported
    waves: Waves = Waves.TOGETHER
    scouts: Shadowing = Shadowing.SHADOW


@dataclass(frozen=True)
class Intelligence:
    """A side's estimate of the enemy's strength. The types are those that he flies most, or ""."""

    ships: Ships = Ships()
    counters: int = 0  # on an average carrier
    fighter: str = ""
    bomber: str = ""
    torpedo: str = ""
    land_counters: int = 0
    land_bomber: str = ""


@dataclass
class PlotSide(Record):
    """All that belongs to one side on the plot."""

    plan: BattlePlan = field(default_factory=BattlePlan)
    intelligence: Intelligence = Intelligence()
    contacts: list[Contact] = field(default_factory=list)
    searches: list[Search] = field(default_factory=list)  # those that are home too
    flights: list[Flight] = field(default_factory=list)
    reports: list[ScoutReport] = field(default_factory=list)
    shadowers: list[Shadower] = field(default_factory=list)
    most_reported: int = 0  # carriers, in all its contacts at one time
    carriers_sunk: int = 0  # as its strikes saw
    lettered: int = 0  # contacts and marks named so far
    news: list[News] = field(default_factory=list)  # since its last orders
    wakes: int = 0  # the turn by which it is asked for orders, even with no news
    given: list[str] = field(default_factory=list)  # in these orders: each verb and unit

    def contact(self, name: str) -> Contact | None:
        return next((contact for contact in self.contacts if contact.name == name), None)

    def carriers_unreported(self) -> int:
        """How many more carriers the enemy is thought to have than have been reported."""
        return max(0, self.intelligence.ships.carriers - self.most_reported)

    def tell(self, news: News) -> None:
        if news not in self.news:
            self.news.append(news)


@dataclass
class Plot(Record):
    latitude: int  # of the chart's centre, in minutes north
    longitude: int  # in minutes east
    wind_from: int
    wind_knots: int
    fleets: list[Fleet]
    squalls: list[Squall]
    sides: list[PlotSide]  # in the order of SIDES

    def side(self, side: Side) -> PlotSide:
        return self.sides[0 if side is JAPAN else 1]

    def under_squall(self, x: int, y: int) -> bool:
        return any(within(x - squall.x, y - squall.y, squall.radius) for squall in self.squalls)
