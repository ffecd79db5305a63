"""The sea plot as the terminal lists it: the chart's key, groups, contacts and strikes."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from string import ascii_lowercase, digits

from campaign.text.carrier import situation
from campaign.text.carrier.sea import contacts, hints, orders, story, strikes
from campaign.text.carrier.sea.courses import contacts_to_watch, course_brief
from campaign.text.carrier.sea.figures import duration
from tactical.carrier.charts import CarrierCharts
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Status
from tactical.carrier.pieces import NOWHERE, CarrierTable, Deck, Plane
from tactical.carrier.plot.chart import distance, square_of
from tactical.carrier.plot.events import ContactReported, Track
from tactical.carrier.plot.kinds import Source
from tactical.carrier.plot.state import ESTIMATE, Contact
from tactical.carrier.rules.plot.flights import planes_in
from tactical.carrier.rules.plot.sailing import bases_of
from tactical.core.events import Event
from tactical.core.geometry import Point, bearing
from tactical.core.names import counted, listed
from tactical.core.sides import Side
from tactical.core.wording import adjective, tally

TRUE_TRACKS, REPORTS = "Where they really were", "What each side was told"
TRACK_KEY = "j and a: the Japanese and Allied tracks. A number is where that group ended the day."
KEY_ROW = 3  # marks that are explained on one line
TRACK_TIMES = 7  # at which the report gives each group's square


class ChartMark(StrEnum):
    CORNER = "+"
    LAND = "#"
    SQUALL = "~"
    SEARCHED = "."
    CIRCLE = "o"
    STRIKE = "*"
    ESTIMATE = "?"
    AIRFIELD = "@"


MEANINGS = {
    ChartMark.ESTIMATE: "the estimate",
    ChartMark.AIRFIELD: "enemy airfield",
    ChartMark.CIRCLE: "how far he could be",
    ChartMark.STRIKE: "your strike",
    ChartMark.SEARCHED: "searched",
    ChartMark.SQUALL: "squall",
    ChartMark.LAND: "land",
}


def group_mark(number: int) -> str:
    """One character for the group with that number, counting from 1."""
    marks = digits + ascii_lowercase
    return marks[number % len(marks)]


def contact_mark(contact: Contact) -> str:
    marks = {Source.BRIEFING: ChartMark.ESTIMATE, Source.AIRFIELD: ChartMark.AIRFIELD}
    return marks.get(contact.source) or contact.name.split()[-1][0]


def track_mark(side: Side) -> str:
    return adjective(side)[0].lower()


def chart_key(drawn: Collection[str]) -> str:
    """Explains the marks that are on the chart, in a line or two."""
    pieces = ["+ top left of a 50-mile square", "1 your group"]
    pieces += ["A contact"] if any(mark.isupper() for mark in drawn) else []
    rest = [f"{mark} {meaning}" for mark, meaning in MEANINGS.items() if mark in drawn]
    parts = pieces + rest
    return "\n".join("   ".join(parts[i : i + KEY_ROW]) for i in range(0, len(parts), KEY_ROW))


def circled(known: CarrierBattle, side: Side) -> list[Contact]:
    """The few contacts whose circles are drawn, since more would hide the chart."""
    bases = bases_of(known, side)
    watched = contacts_to_watch(known, bases[0]) if bases else []
    return [each for each in watched if known.charts.sea.circle(each, known.turn)]


def flights_out(known: CarrierBattle, side: Side) -> list[Point]:
    """The places of the side's strikes that have not turned for home."""
    flights = known.sea.side(side).flights
    return [(flight.x, flight.y) for flight in flights if not flight.homing]


def day_line(known: CarrierBattle) -> str:
    last = known.charts.clock(known.last_turn)
    return f"{contacts.wind_in_words(known)}. The last turn is at {last}."


def area_rule(known: CarrierBattle) -> str:
    """What it costs to leave the area, or "" if the battle has none."""
    area, centre = known.setup.plot.area, square_of(0, -1)
    limit = f"more than {area} miles from the top left of {centre}"
    return f"Ships that end the day {limit} count as withdrawn." if area else ""


def group_heading(known: CarrierBattle, table: CarrierTable) -> str:
    """Such as "in M12. Course 240 at 30 knots", to follow the group's name."""
    place = f"in {square_of(*known.sea.fleets[table.id].place)}"
    return place if table.ashore else f"{place}. {course_brief(known, table)}"


def group_duties(known: CarrierBattle, table: CarrierTable) -> str:
    """What a group's scouts and attack aircraft are doing, or "" if it has none."""
    lines = [orders.search_line(known, table), orders.strike_line(known, table, None)]
    return " ".join(f"{line}." for line in lines if line)


def deck_lines(known: CarrierBattle, table: CarrierTable) -> list[str]:
    """A line for each of a group's decks, and one for its other ships."""
    lines = [
        _deck_line(known, deck)
        for deck in known.decks
        if known.targets[deck.target].table == table.id
    ]
    others = [] if table.ashore else [s for s in known.standing(table) if s.deck == NOWHERE]
    notable = [situation.with_state(known, s) for s in others if s.damage or s.patrolling]
    if rest := len(others) - len(notable):
        notable.append(counted(rest, "undamaged ship"))
    return [*lines, f"{'With ' if lines else ''}{listed(notable)}."] if notable else lines


def _deck_line(known: CarrierBattle, deck: Deck) -> str:
    def planes(status: Status) -> list[Plane]:
        return [p for p in known.planes if p.deck == deck.id and p.status is status]

    ashore = (
        f"{deck.name} ({', '.join(situation.airfield_state(known, deck)).lower()})"
        if deck.ashore
        else ""
    )
    places = {
        "Deck": situation.plane_counts(known, planes(Status.DECK)),
        "Hangar": situation.plane_counts(known, planes(Status.HANGAR)),
        "CAP": situation.cap_counts(known, planes(Status.CAP)),
    }
    name = ashore or situation.with_state(known, known.targets[deck.target])
    return " ".join([f"{name}.", *(f"{place}: {each}." for place, each in places.items() if each)])


def contact_lines(known: CarrierBattle, side: Side, contact: Contact) -> tuple[str, str]:
    """What was reported and how far to trust it; and its bearing and range from each base."""
    report, place = (
        contacts.contact_report(known, contact),
        known.charts.sea.reckoned(contact, known.turn),
    )
    notes = [f"{ESTIMATE}: a{report[1:]}" if contact.source is Source.BRIEFING else report]
    if contact.is_sighting:
        notes.append(_trust(known, contact))
    if contact.out_of_action:
        notes.append(f"{contact.out_of_action} out of action.")
    if contact.missed:
        notes.append(f"A strike found nothing there at {known.charts.clock(contact.missed)}.")
    ranges = [
        f"{_way(known.sea.fleets[table.id].place, place)} from {table.name}"
        for table in bases_of(known, side)
    ]
    now = f"Now about {square_of(*place)}: " if contact.is_sighting else ""
    return " ".join(notes), f"{now}{'; '.join(ranges)}." if ranges else ""


def _trust(known: CarrierBattle, contact: Contact) -> str:
    age, circle = known.turn - contact.seen, known.charts.sea.circle(contact, known.turn)
    source = {
        Source.SCOUT: "A scout's report, which may be wrong",
        Source.SHADOWER: "From a shadower",
        Source.BEARING: "A guess from their raid",
    }.get(contact.source, "Seen from close by")
    when = f"{duration(known, age)} old" if age > 0 else "just seen"
    return f"{source}; {when}; within {circle} miles of there."


def _way(start: Point, end: Point) -> str:
    return f"{distance(start, end)} miles on {bearing(end[0] - start[0], end[1] - start[1]):03}"


def ships_seen(known: CarrierBattle, side: Side) -> str:
    """The enemy carriers and damaged ships that the side has had on a table, or ""."""
    ships = [
        situation.with_state(known, ship)
        for ship in known.targets
        if ship.side is not side and ship.seen and ship.unit and (ship.is_carrier or ship.damage)
    ]
    return f"As your strikes last saw them: {listed(ships)}." if ships else ""


def air_lines(known: CarrierBattle, side: Side) -> list[str]:
    """A line for each of the side's strikes, and one for its bombers that are searching."""
    lines, flights = [], known.sea.side(side).flights
    for flight in flights:
        if types := tally(plane.type for plane in planes_in(known, side, flight)):
            place = "" if flight.homing else f" in {square_of(flight.x, flight.y)}"
            state = strikes.flight_state(known, flight)
            lines.append(f"Strike {flight.strike}{place}, {state}: {types}")
    plotted = [flight.strike for flight in flights]
    for strike in [s for s in known.strikes if s.side is side and s.number not in plotted]:
        if types := tally(plane.type for plane in known.members(strike) if plane.in_play):
            lines.append(f"{strike.name}, {_wave_state(known, strike.target)}: {types}")
    own = [plane for plane in known.planes if plane.side is side]
    if types := tally(plane.type for plane in own if plane.status is Status.SEARCHING):
        lines.append(f"Searching: {types}")
    return lines


def _wave_state(known: CarrierBattle, target: int) -> str:
    """What a wave that was in the air at dawn is doing. It has no place on the plot."""
    table = None if target == NOWHERE else known.tables[target]
    if table is not None and table.raided:
        return f"attacking {table.name}"
    return f"bound for {table.name}" if table and table.ashore else "looking for the enemy"


def alert(known: CarrierBattle, table: CarrierTable) -> str:
    words = hints.group_alert(known, table)
    return f" {words.capitalize()}!" if words else ""


def track_turns(tracks: Sequence[Track]) -> range:
    """Evenly spaced turns, from the first, at which to give the true squares."""
    turns = max(len(track.places) for track in tracks)
    return range(1, turns + 1, -(-turns // TRACK_TIMES))


def reports_judged(
    events: Sequence[Event], tracks: Sequence[Track], charts: CarrierCharts
) -> list[tuple[str, Side]]:
    """Each scout's report that was news, with how far it was from the truth, and whose it was."""
    return [
        (
            f"{charts.clock(e.turn)}  {story.contact_title(e.side, e.contact)}: "
            f"{story.belief_words(e, story.report_error(e, tracks))}.",
            e.side,
        )
        for e in events
        if isinstance(e, ContactReported) and e.is_new and e.source is not Source.STRIKE
    ]
