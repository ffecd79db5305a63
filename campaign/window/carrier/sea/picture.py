"""What is on the plot at one moment. Places are in miles, and a time is a turn and a fraction."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from campaign.text.carrier.sea import contacts, hints, strikes
from campaign.window.canvas import Point, between
from tactical.carrier.game import CarrierBattle
from tactical.carrier.pieces import BEFORE_DAWN, NOWHERE, CarrierTable
from tactical.carrier.plot.chart import toward
from tactical.carrier.plot.charts import PlotCharts
from tactical.carrier.plot.kinds import Source
from tactical.carrier.plot.state import Contact, Flight, Search
from tactical.carrier.rules.plot.flights import planes_in, strike_of
from tactical.carrier.rules.plot.sailing import bases_of
from tactical.core.sides import Side, enemy

FORMING_UP = 25  # miles from its group, at which a strike is drawn until it leaves
NEARLY_HOME = 0.85  # of the way, at which a strike is drawn until it has landed


@dataclass(frozen=True)
class GroupSymbol:
    name: str
    side: Side
    track: Sequence[Point]  # which ends where it is
    course: float
    ashore: bool
    alert: str = ""

    @property
    def place(self) -> Point:
        return self.track[-1]


@dataclass(frozen=True)
class ContactSymbol:
    """`side` is that of the force reported. It was `seen_at` one place, and is reckoned to be at
    another."""

    name: str
    side: Side
    source: Source
    seen_at: Point
    place: Point
    circle: float
    course: int
    words: str
    has_carriers: bool
    is_news: bool = False


@dataclass(frozen=True)
class StrikeSymbol:
    name: str
    side: Side
    start: Point
    place: Point
    end: Point
    words: str
    is_homing: bool = False
    is_searching: bool = False


@dataclass(frozen=True)
class PlotPicture:
    time: float
    groups: Sequence[GroupSymbol] = ()
    contacts: Sequence[ContactSymbol] = ()
    strikes: Sequence[StrikeSymbol] = ()
    searches: Sequence[tuple[Side, Search]] = ()
    squalls: Sequence[tuple[Point, float]] = ()


def ahead(start: Point, heading: float, distance: float) -> Point:
    angle = math.radians(heading)
    return start[0] + distance * math.sin(angle), start[1] + distance * math.cos(angle)


def heading_to(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[0] - start[0], end[1] - start[1])) % 360


def miles_flown(charts: PlotCharts, search: Search, time: float) -> float:
    """How far a search has flown, out and back."""
    before, after = (charts.searched_by(search, int(time) + turns) for turns in (-1, 0))
    return before + (after - before) * (time % 1)


def track_until(places: Sequence[Point], time: float) -> list[Point]:
    """The part of a track that has been steamed. Its places are those at the start of each turn."""
    turn = max(1, int(time))
    if turn >= len(places):
        return list(places)
    return [*places[:turn], between(places[turn - 1], places[turn], time % 1)]


def contact_symbol(
    charts: PlotCharts, contact: Contact, side: Side, turn: int, words: str
) -> ContactSymbol:
    """A contact of that side's."""
    return ContactSymbol(
        contact.name,
        side if contact.source is Source.MARK else enemy(side),
        contact.source,
        (contact.x, contact.y),
        charts.reckoned(contact, turn),
        charts.circle(contact, turn),
        contact.course,
        words,
        contact.ships.carriers > 0,
    )


def picture_of(known: CarrierBattle, side: Side, news: Collection[str] = ()) -> PlotPicture:
    """The plot as a side knows it. `news` names the contacts to be pointed out."""
    state, charts = known.sea.side(side), known.charts.sea
    found = any(contact.is_sighting and contact.ships.carriers for contact in state.contacts)
    symbols = []
    for contact in state.contacts:
        words = contacts.contact_brief(known, contact)
        symbol = contact_symbol(charts, contact, side, known.turn, words)
        if contact.source is Source.BRIEFING and found:
            symbol = replace(symbol, circle=0, words="")
        symbols.append(replace(symbol, is_news=contact.name in news))
    return PlotPicture(
        known.turn,
        [_group(known, table) for table in bases_of(known, side)],
        symbols,
        [_strike(known, side, flight) for flight in state.flights] + _dawn_waves(known, side),
        [(side, search) for search in state.searches],
        [((squall.x, squall.y), squall.radius) for squall in known.sea.squalls],
    )


def _group(known: CarrierBattle, table: CarrierTable) -> GroupSymbol:
    fleet = known.sea.fleets[table.id]
    earlier = list(zip(fleet.track[::2], fleet.track[1::2], strict=True))[: known.turn - 1]
    track, alert = [*earlier, fleet.place], hints.group_alert(known, table)
    return GroupSymbol(table.name, table.side, track, fleet.course, table.ashore, alert)


def _strike(known: CarrierBattle, side: Side, flight: Flight) -> StrikeSymbol:
    name, words = f"Strike {flight.strike}", strikes.flight_state(known, flight)
    home, here = known.sea.fleets[flight.table].place, (flight.x, flight.y)
    if flight.homing or strike_of(known, side, flight) is None:
        due = max((plane.due for plane in planes_in(known, side, flight)), default=known.turn)
        share = min(NEARLY_HOME, (known.turn - flight.homing - 1) / max(1, due - flight.homing))
        return StrikeSymbol(name, side, here, between(here, home, share), home, words, True)
    aim, contact = (flight.aim_x, flight.aim_y), known.sea.side(side).contact(flight.contact)
    if contact is not None and not flight.searched:
        aim = known.charts.sea.reckoned(contact, known.turn)
    place = toward(home, aim, FORMING_UP) if flight.leaves >= known.turn else here
    return StrikeSymbol(name, side, home, place, aim, words, False, flight.searched > 0)


def _dawn_waves(known: CarrierBattle, side: Side) -> list[StrikeSymbol]:
    """The waves that were in the air at dawn, bound for an airfield, as one strike."""
    for strike in known.strikes:
        is_wave = strike.side is side and strike.launched == BEFORE_DAWN
        if is_wave and NOWHERE not in (strike.origin, strike.target):
            target = known.tables[strike.target]
            if target.ashore and known.turn <= strike.arrives:
                start, end = (known.sea.fleets[n].place for n in (strike.origin, target.id))
                place = between(start, end, (known.turn + 1) / (strike.arrives + 2))
                words = f"to {target.name}, due {known.charts.clock(strike.arrives)}"
                return [StrikeSymbol(hints.DAWN_WAVE, side, start, place, end, words)]
    return []


def picture_between(was: PlotPicture, now: PlotPicture, share: float) -> PlotPicture:
    """The plot part of the way from one picture to a later one, whose reports are not yet in."""
    if share >= 1:
        return now
    time = was.time + (now.time - was.time) * share
    reckoned = {contact.name: contact for contact in now.contacts}
    flown = {strike.name: strike.place for strike in was.strikes}
    drifted = {radius: place for place, radius in was.squalls}
    return replace(
        now,
        time=time,
        groups=[replace(g, track=track_until(g.track, time), alert="") for g in now.groups],
        contacts=[_aged(each, reckoned.get(each.name, each), share) for each in was.contacts],
        strikes=[
            replace(each, place=between(flown.get(each.name, each.start), each.place, share))
            for each in now.strikes
        ],
        squalls=[(between(drifted.get(r, at), at, share), r) for at, r in now.squalls],
    )


def _aged(was: ContactSymbol, now: ContactSymbol, share: float) -> ContactSymbol:
    return replace(
        was,
        seen_at=between(was.seen_at, now.seen_at, share),
        place=between(was.place, now.place, share),
        circle=was.circle + (now.circle - was.circle) * share,
        is_news=False,
    )
