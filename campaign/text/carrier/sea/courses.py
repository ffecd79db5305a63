"""Where a group's course takes it."""

from campaign.text.carrier.sea.figures import OrderFigure, OrderPreview
from tactical.carrier.game import CarrierBattle
from tactical.carrier.pieces import CarrierTable
from tactical.carrier.plot.chart import distance, square_of
from tactical.carrier.plot.kinds import Source
from tactical.carrier.plot.state import Contact
from tactical.carrier.plot.wording import compass
from tactical.carrier.rules.plot.sailing import expected_place, ordered_knots, upwind_knots
from tactical.core.geometry import within

TURNS_AHEAD = 4  # at which a course is judged
MOST_RANGES = 3
LEAVES_AREA = "That is outside the area. Ships that end the day there count as withdrawn."


def course_brief(known: CarrierBattle, table: CarrierTable) -> str:
    """Such as "Course 240 at 30 knots"."""
    fleet, knots = known.sea.fleets[table.id], ordered_knots(known, table)
    if not knots:
        return "Stopped"
    way = f"To {square_of(*fleet.waypoint)}" if fleet.waypoint else f"Course {fleet.course:03}"
    return f"{way} at {knots} knots"


def contacts_to_watch(known: CarrierBattle, table: CarrierTable) -> list[Contact]:
    """The few contacts whose range matters most to a group: carriers first, then the nearest."""
    contacts, place = known.sea.side(table.side).contacts, known.sea.fleets[table.id].place
    unwanted = [Source.MARK]
    if any(contact.is_sighting and contact.ships.carriers for contact in contacts):
        unwanted.append(Source.BRIEFING)
    wanted = [contact for contact in contacts if contact.source not in unwanted]
    wanted.sort(key=lambda c: (not c.ships.carriers, distance(place, (c.x, c.y))))
    return wanted[:MOST_RANGES]


def course_preview(known: CarrierBattle, table: CarrierTable) -> OrderPreview:
    """Where a group will be in two hours, on the course and at the speed that it has."""
    fleet, charts, later = known.sea.fleets[table.id], known.charts.sea, known.turn + TURNS_AHEAD
    there, when = expected_place(known, table, TURNS_AHEAD), known.charts.clock(later)
    figures = [
        OrderFigure("Course", f"{fleet.course:03}°"),
        OrderFigure("Speed", f"{ordered_knots(known, table)} knots", "That of its slowest ship."),
        OrderFigure(f"At {when}", square_of(*there)),
    ]
    for contact in contacts_to_watch(known, table):
        now = distance(fleet.place, charts.reckoned(contact, known.turn))
        then = distance(there, charts.reckoned(contact, later))
        about = f"Miles now, and at {when} if both hold their course."
        figures.append(OrderFigure(f"Miles to {contact.name}", f"{now} → {then}", about))
    run, wind = charts.in_a_turn(upwind_knots(known, table)), compass(known.sea.wind_from)
    upwind = f"In each turn that it launches or lands a strike, it runs {run} miles {wind} instead."
    area = known.setup.plot.area
    leaves = area > 0 and not fleet.beach and not within(*there, area)
    return OrderPreview(
        figures, upwind if known.planes_of(table) else "", LEAVES_AREA if leaves else ""
    )
