"""The sea plot's events, in words."""

from tactical.carrier.charts import CarrierCharts
from tactical.carrier.plot import events as ev
from tactical.carrier.plot.chart import square_of
from tactical.carrier.plot.kinds import Source
from tactical.carrier.plot.state import Ships
from tactical.core.events import Event
from tactical.core.names import counted, listed
from tactical.core.wording import Weight, adjective, tally

POINTS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"]
REPORTERS = {
    Source.SCOUT: "A scout reports",
    Source.SHADOWER: "The shadower reports",
    Source.STRIKE: "The strike finds",
    Source.LOOKOUTS: "Lookouts sight",
}
TURNING_BACK = {"fuel": "short of fuel", "dusk": "as the light fails", "orders": "as ordered"}
LOST_HOMING = {
    "fuel": "run out of fuel on the way home",
    "darkness": "are lost landing in the dark",
}


def compass(degrees: int) -> str:
    return POINTS[(2 * degrees + 45) // 90 % len(POINTS)]


def ships_in_words(ships: Ships | ev.Counted) -> str:
    """Such as "2 carriers and 1 cruiser"."""
    counts = {
        "carrier": ships.carriers,
        "battleship": ships.battleships,
        "cruiser": ships.cruisers,
        "transport": ships.transports,
    }
    return listed([counted(count, kind) for kind, count in counts.items() if count]) or "destroyers"


def plot_line(event: Event, charts: CarrierCharts) -> tuple[str, Weight] | None:
    """The words for an event of the plot, without its time, and their weight in the log."""
    if isinstance(event, ev.ContactReported):
        routine = event.source is Source.SHADOWER and not event.is_new
        return _report(event, charts), Weight.DETAIL if routine else Weight.NEWS
    if text := _group_news(event) or _strike_news(event, charts):
        return text, Weight.NEWS
    if isinstance(event, ev.PlotRevealed):
        return "The true tracks of both sides are revealed.", Weight.TRACE
    return None


def _report(event: ev.ContactReported, charts: CarrierCharts) -> str:
    square = square_of(event.x, event.y)
    if event.source is Source.BEARING:
        return f"The raid came from a carrier somewhere near {square} ({event.contact})."
    course = "stopped" if event.course < 0 else f"heading {compass(event.course)}"
    when = f", seen at {charts.clock(event.seen)}" if event.seen < event.turn - 1 else ""
    ships = ships_in_words(event.ships)
    return f"{REPORTERS[event.source]} {ships} in {square}, {course}{when} ({event.contact})."


def _group_news(event: Event) -> str | None:
    match event:
        case ev.PlotBegins():
            return f"The wind is {event.wind_knots} knots, from the {compass(event.wind_from)}."
        case ev.SearchLaunched():
            scouts, arc = counted(event.scouts, "scout"), f"{event.arc} degrees"
            way = f"{arc} around {event.bearing:03}, out to {event.reach} miles"
            return f"{event.table} sends {scouts} to search {way}."
        case ev.ScoutsOverdue():
            lines = listed([f"{line:03}" for line in event.lines])
            return f"{event.table} has a scout that has not come back, on {lines}."
        case ev.ScoutNoticed(shot_down=True):
            return f"The CAP of {event.table} shoots down a scout. It may have reported first."
        case ev.ScoutNoticed():
            return f"An enemy scout is over {event.table}: you have been sighted."
        case ev.StrikeOnRadar():
            return f"Radar: an enemy strike is near {listed(event.tables)}."
        case ev.BrokeOff():
            return f"{event.table} comes within gun range, and turns {compass(event.course)}."
        case ev.ShipDetached():
            return f"{event.ship} is detached, as {event.group}."
        case ev.GroupWithdrew():
            return f"The {adjective(event.side)} {event.table} ends the day outside the area."
    return None


def _strike_news(event: Event, charts: CarrierCharts) -> str | None:
    match event:
        case ev.StrikeSent(origin=origin, contact=contact):
            due = f"{event.strike}, due at {charts.clock(event.arrives)}"
            return f"{origin} launches {tally(event.types)} at {contact} ({due})."
        case ev.SquadronStraggles():
            return (
                f"{tally(event.types)} lose the rest of {event.strike}, and go on as {event.now}."
            )
        case ev.StrikeSearching():
            square = square_of(event.x, event.y)
            return f"{event.strike} finds an empty sea in {square}, and begins to search."
        case ev.PlanesTurnBack():
            return f"{tally(event.types)} of {event.strike} turn back, {TURNING_BACK[event.why]}."
        case ev.PlanesLostHoming():
            return f"{tally(event.types)} {LOST_HOMING[event.why]}."
    return None
