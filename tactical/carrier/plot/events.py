"""The events of the sea plot. Places are in miles east and north of the chart's centre."""

from typing import Literal, NamedTuple

from tactical.carrier.events import TimedEvent
from tactical.carrier.plot.kinds import Source
from tactical.core.events import event
from tactical.core.sides import Side


class Counted(NamedTuple):
    carriers: int
    battleships: int
    cruisers: int
    transports: int


class Track(NamedTuple):
    """Where a group or airfield really was, at the start of each turn from the first."""

    side: Side
    name: str
    ashore: bool
    places: list[tuple[int, int]]


@event("plot_begins", "plot rule 2")
class PlotBegins(TimedEvent):
    """The chart, the wind, and the side's own briefing."""

    side: Side
    latitude: int  # of the chart's centre, in minutes
    longitude: int
    wind_from: int
    wind_knots: int
    briefing: str


@event("ship_detached", "plot rule 3")
class ShipDetached(TimedEvent):
    ship: str
    group: str  # its new one


@event("broke_off", "plot rule 3")
class BrokeOff(TimedEvent):
    """A group came within gun range of the enemy, and turned away."""

    table: str
    course: int


@event("withdrew", "plot rule 9")
class GroupWithdrew(TimedEvent):
    side: Side
    table: str


@event("search_launched", "plot rule 5")
class SearchLaunched(TimedEvent):
    side: Side
    table: str
    x: int
    y: int
    bearing: int
    arc: int
    reach: int
    scouts: int


@event("scout_overdue", "plot rule 5")
class ScoutsOverdue(TimedEvent):
    table: str
    lines: list[int]  # the bearings on which they left


@event("scout_seen", "plot rule 5")
class ScoutNoticed(TimedEvent):
    """A group saw an enemy scout."""

    table: str
    shot_down: bool


@event("strike_on_radar", "plot rule 5, Radar")
class StrikeOnRadar(TimedEvent):
    tables: list[str]  # the groups that it is near


@event("report", "plot rule 6")
class ContactReported(TimedEvent):
    side: Side  # that has the report
    contact: str
    source: Source
    is_new: bool  # it is a new contact, or changes the count of carriers
    seen: int  # a turn
    x: int
    y: int
    error: int
    course: int  # or -1
    ships: Counted


@event("strike_sent", "plot rule 7")
class StrikeSent(TimedEvent):
    """A strike, or a wave of one, took off for a place on the plot."""

    side: Side
    strike: str
    origin: str
    contact: str
    types: list[str]
    x: int
    y: int
    aim_x: int
    aim_y: int
    arrives: int  # the turn on which it should reach that place


@event("strike_straggles", "plot rule 7")
class SquadronStraggles(TimedEvent):
    side: Side
    types: list[str]
    strike: str  # that it has lost
    now: str  # its own name as a strike


@event("strike_searching", "plot rule 8")
class StrikeSearching(TimedEvent):
    side: Side
    strike: str
    contact: str
    x: int
    y: int


@event("strike_turns_back", "plot rule 8")
class PlanesTurnBack(TimedEvent):
    side: Side
    types: list[str]
    strike: str
    why: Literal["fuel", "dusk", "orders"]


@event("lost_homing", "plot rule 8")
class PlanesLostHoming(TimedEvent):
    side: Side
    types: list[str]
    why: Literal["fuel", "darkness"]


@event("plot_revealed", "plot rule 9")
class PlotRevealed(TimedEvent):
    """The battle is over, and both sides see where every group really went."""

    tracks: list[Track]
