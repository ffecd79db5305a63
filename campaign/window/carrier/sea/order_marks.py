"""Draws orders on the chart. Those that the staff only propose are dashed."""

import math

from campaign.text.carrier.sea import hints
from campaign.text.carrier.sea.courses import TURNS_AHEAD, contacts_to_watch
from campaign.text.carrier.sea.strikes import radii
from campaign.window.canvas import Point, Rect, between, clockwise
from campaign.window.carrier.sea.draft import OrderKind, OrderSlot, PlotDraft
from campaign.window.carrier.sea.gestures import PlotTool
from campaign.window.carrier.sea.pen import PlotPen
from campaign.window.carrier.sea.picture import ahead, heading_to
from campaign.window.carrier.sea.symbols import SCOUTING
from campaign.window.theme import ALARM, BRIGHT, GOLD, PAPER, QUIET, WHITE, faded, mixed
from tactical.carrier.game import CarrierBattle
from tactical.carrier.pieces import CarrierTable
from tactical.carrier.plot.state import Contact, Search
from tactical.carrier.rules.plot.sailing import bases_of, expected_place, ordered_knots
from tactical.carrier.rules.plot.searches import ordered_search

TOOL_COLORS = {PlotTool.STEER: PAPER, PlotTool.SEARCH: SCOUTING, PlotTool.STRIKE: GOLD}
CLEAR = 15  # points between an arrow and the symbol at either end
BEYOND = 34  # points from the end of a course to the middle of its handle
LABEL_BEARINGS = (0, 180, 20, 160, 340, 200, 45, 135, 315, 225, 90, 270)


def _target_place(battle: CarrierBattle, table: CarrierTable) -> Point | None:
    contact = battle.sea.side(table.side).contact(battle.sea.fleets[table.id].target)
    return battle.charts.sea.reckoned(contact, battle.turn) if contact else None


def handle_place(
    pen: PlotPen, battle: CarrierBattle, table: CarrierTable, tool: PlotTool
) -> Point | None:
    """Where on the screen an order's handle belongs, or None if the group has no such order."""
    fleet = battle.sea.fleets[table.id]
    if tool is PlotTool.STEER:
        end = (fleet.waypoint[0], fleet.waypoint[1]) if fleet.waypoint else None
        end = end or expected_place(battle, table, TURNS_AHEAD)
        return pen.at(ahead(end, fleet.course, BEYOND / pen.camera.scale))
    if tool is PlotTool.SEARCH:
        search = ordered_search(battle, table)
        return pen.at(ahead(fleet.place, search.bearing, search.reach)) if search else None
    target = _target_place(battle, table)
    return pen.at(between(fleet.place, target, 0.72)) if target else None


def draw_orders(pen: PlotPen, plot: PlotDraft, selected: str, tool: PlotTool) -> None:
    """Draws every group's orders, and the selected group's more strongly."""
    battle = plot.shown.battle
    for table in bases_of(battle, plot.side):
        is_selected, place = table.name == selected, battle.sea.fleets[table.id].place
        proposed = {each: plot.is_staffs(OrderSlot(each.value, table.name)) for each in PlotTool}
        if search := ordered_search(battle, table):
            in_hand = is_selected and tool is PlotTool.SEARCH
            _search(pen, search, proposed[PlotTool.SEARCH], in_hand)
        draw_course(pen, battle, table, proposed[PlotTool.STEER], 1 if is_selected else 0.55)
        if target := _target_place(battle, table):
            color = faded(GOLD, 1 if is_selected else 0.6)
            _strike(pen, place, target, color, proposed[PlotTool.STRIKE])
    state = battle.sea.side(plot.side)
    for flight in state.flights:
        slot = OrderSlot(OrderKind.STRIKE, f"Strike {flight.strike}")
        if plot.shown.order(slot, "divert") and (contact := state.contact(flight.contact)):
            target = battle.charts.sea.reckoned(contact, battle.turn)
            _strike(pen, (flight.x, flight.y), target, GOLD, plot.is_staffs(slot))


def draw_course(
    pen: PlotPen, battle: CarrierBattle, table: CarrierTable, proposed: bool, opacity: float
) -> None:
    fleet, color = battle.sea.fleets[table.id], faded(PAPER, opacity)
    if not ordered_knots(battle, table):
        return
    start, end = pen.at(fleet.place), pen.at(expected_place(battle, table, TURNS_AHEAD))
    if (length := math.dist(start, end)) > CLEAR:
        pen.arrow(between(start, end, CLEAR / length), end, color, 1.6, proposed)
        pen.keep_clear(Rect.around(between(start, end, 0.85), CLEAR, CLEAR))
    if fleet.waypoint:
        waypoint = pen.at((fleet.waypoint[0], fleet.waypoint[1]))
        pen.canvas.dashes(end, waypoint, faded(color, 0.5))
        pen.canvas.ring(waypoint, 4, color, 1.5)


def _search(pen: PlotPen, search: Search, proposed: bool, in_hand: bool) -> None:
    start, canvas = (search.x, search.y), pen.canvas
    edge = pen.arc(start, search.reach, search.bearing, search.arc)
    outline = edge[:-1] if search.arc == 360 else [pen.at(start), *edge]
    color = faded(SCOUTING, 0.85 if in_hand else 0.4)
    if in_hand:
        canvas.shape(clockwise(outline), faded(SCOUTING, 0.1))
    if proposed:
        for number, point in enumerate(outline):
            canvas.dashes(outline[number - 1], point, color, 1.3)
    else:
        canvas.path(outline, color, 1.6, closed=True)
    for line in search.lines:
        end = ahead(start, line, search.reach)
        pen.line(start, end, faded(SCOUTING, 0.32 if in_hand else 0.1))
        canvas.disc(pen.at(end), 2.2, color)


def _strike(pen: PlotPen, place: Point, target: Point, color: int, proposed: bool) -> None:
    start, end = pen.at(place), pen.at(target)
    if (length := math.dist(start, end)) > 2 * CLEAR:
        share = CLEAR / length
        pen.arrow(between(start, end, share), between(end, start, share), color, 2.6, proposed)


def draw_out_of_reach(pen: PlotPen, battle: CarrierBattle, place: Point, contact: Contact) -> None:
    target = battle.charts.sea.reckoned(contact, battle.turn)
    pen.dashes(place, target, ALARM, 1.5)
    for heading in (45, 135):
        start, end = (ahead(pen.at(target), heading, way) for way in (-9, 9))
        pen.canvas.line(start, end, ALARM, 2)


def draw_radii(pen: PlotPen, battle: CarrierBattle, table: CarrierTable, strongly: bool) -> None:
    """Draws a ring for the radius of each type of a group's aircraft."""
    place, color = battle.sea.fleets[table.id].place, BRIGHT[table.side]
    for miles in radii(battle, table):
        pen.ring(place, miles, faded(color, 0.6 if strongly else 0.26))


def label_radii(pen: PlotPen, battle: CarrierBattle, table: CarrierTable) -> None:
    place, color = battle.sea.fleets[table.id].place, mixed(BRIGHT[table.side], WHITE, 0.2)
    inward = heading_to(place, pen.camera.centre)
    bearings = sorted(LABEL_BEARINGS, key=lambda b: abs((b - inward + 180) % 360 - 180) > 100)
    for miles, types in radii(battle, table).items():
        for bearing in bearings:
            if pen.note(ahead(place, bearing, miles), hints.radius_label(types, miles), color):
                break


def draw_ranges(pen: PlotPen, battle: CarrierBattle, table: CarrierTable) -> None:
    """Draws where a course leads in two hours, and the range from there to each contact."""
    there, later = expected_place(battle, table, TURNS_AHEAD), battle.turn + TURNS_AHEAD
    for contact in contacts_to_watch(battle, table):
        place = battle.charts.sea.reckoned(contact, later)
        pen.dashes(there, place, faded(QUIET, 0.45))
        pen.canvas.ring(pen.at(place), 3, faded(QUIET, 0.7))
        words = hints.range_label(round(math.dist(there, place)), battle.charts.clock(later))
        any(pen.note(between(there, place, share), words) for share in (0.5, 0.65, 0.35))
