"""The handles on the chart, and the orders that dragging them gives."""

import math
from typing import NamedTuple

from imgui_bundle import imgui

from campaign.text.carrier.sea import hints
from campaign.window import widgets as ui
from campaign.window.canvas import CENTRE, Point, Rect, measure
from campaign.window.carrier.sea.draft import OrderKind, OrderSlot, PlotDraft, SlotOrders
from campaign.window.carrier.sea.gestures import GroupOrders, PlotSelection, PlotTool
from campaign.window.carrier.sea.order_marks import TOOL_COLORS, handle_place
from campaign.window.carrier.sea.pen import PlotPen
from campaign.window.carrier.sea.picture import PlotPicture, ahead, heading_to
from campaign.window.carrier.sea.symbols import SCOUTING, SIZE
from campaign.window.pointer import SLIP, pointer
from campaign.window.theme import NIGHT, TINY_BOLD, WHITE, faded, mixed
from tactical.carrier.plot.state import NO_COURSE, Contact
from tactical.core.decision import Action

SNAP = 24  # points from a contact, within which a drag is at that contact
HANDLE_HEIGHT = 22


class Grip(NamedTuple):
    """What is being dragged. With no tool it is a group or a strike itself."""

    unit: str
    tool: PlotTool | None = None
    is_edge: bool = False  # of a search


class PlotDragging:
    """`aimed_at` is the target of a strike that is being dragged, even one out of reach."""

    def __init__(self, selection: PlotSelection) -> None:
        self.selection = selection
        self.grip: Grip | None = None
        self.aimed_at: Contact | None = None
        self._has_moved = False
        self._wider = 0  # notches of the wheel

    def follow(self, plot: PlotDraft, place: Point, scale: float) -> None:
        """Shows the order that the mouse at a place would give, and gives it on release."""
        if self.grip is None:
            return
        self._has_moved = self._has_moved or imgui.is_mouse_dragging(0, SLIP)
        self._wider += round(imgui.get_io().mouse_wheel)
        orders = self._orders(plot, self.grip, place, SNAP / scale) if self._has_moved else {}
        plot.drag(orders)
        if ui.pressed(ui.Key.escape) or not imgui.is_mouse_down(0):
            is_legal = all(slot in plot.shown.slots for slot in orders)
            plot.give(orders if is_legal and not imgui.is_mouse_down(0) else {})
            self.drop()

    def drop(self) -> None:
        self.grip, self.aimed_at, self._has_moved, self._wider = None, None, False, 0

    def _orders(self, plot: PlotDraft, grip: Grip, place: Point, snap: float) -> SlotOrders:
        contact, group = _contact_near(plot, place, snap), self.selection.group(plot)
        if group is None:
            divert = (Action("divert", grip.unit, contact.name),) if contact else ()
            return {OrderSlot(OrderKind.STRIKE, grip.unit): divert} if divert else {}
        tool = grip.tool or (PlotTool.STRIKE if contact else PlotTool.STEER)
        self.selection.tool, self.aimed_at = tool, None
        if tool is PlotTool.STRIKE:
            self.aimed_at = contact or group.mark_at(place)
            return group.strike(contact) if contact else group.strike_at_sea(place)
        if not group.can(tool):
            return {}
        if tool is PlotTool.SEARCH:
            return group.search_edge(place) if grip.is_edge else group.search_to(place, self._wider)
        if imgui.get_io().key_shift:
            return group.waypoint(place)
        return group.course(heading_to(group.fleet.place, place))

    def offer_symbols(self, pen: PlotPen, picture: PlotPicture, plot: PlotDraft) -> None:
        """Lets each group and strike be clicked and dragged."""
        places = {strike.name: strike.place for strike in picture.strikes}
        places |= {group.name: group.place for group in picture.groups}
        for name in [
            *reversed(self.selection.units(plot)),
            self.selection.unit,
        ]:  # the last is on top
            if name in places:
                self._offer(name, Rect.around(pen.at(places[name]), SIZE, SIZE), Grip(name))

    def draw_handles(self, pen: PlotPen, group: GroupOrders) -> None:
        """Draws a handle at the end of each of a group's orders, or beside it if it has none."""
        battle, inner = group.plot.shown.battle, pen.camera.view.inset(54, 44)
        fleet = battle.sea.fleets[group.table.id]
        if fleet.bearing != NO_COURSE and self.selection.tool is PlotTool.SEARCH:
            for way, name in ((-1, "left"), (1, "right")):
                at = pen.at(ahead(fleet.place, fleet.bearing + way * fleet.arc / 2, fleet.reach))
                grip = Grip(group.name, PlotTool.SEARCH, True)
                lit = self._offer(f"handle: {name} edge", Rect.around(at, 20, 20), grip)
                pen.canvas.disc(at, 7, WHITE if lit else SCOUTING)
                pen.canvas.disc(at, 3.5, NIGHT)
        tools = [tool for tool in PlotTool if group.can(tool)]
        places = {tool: handle_place(pen, battle, group.table, tool) for tool in tools}
        for tool in sorted(tools, key=lambda tool: places[tool] is None):
            label = hints.TOOLS[tool.name][0]
            width = measure(label, TINY_BOLD)[0] + 26
            if place := places[tool]:
                x, y = place
                at = max(inner.x, min(inner.right, x)), max(inner.y, min(inner.bottom, y))
                rect = pen.room_at(at, width, HANDLE_HEIGHT)
            else:
                rect = pen.room_near(pen.at(fleet.place), width, HANDLE_HEIGHT, 22)
            self._handle(pen, rect, Grip(group.name, tool), tool)

    def _handle(self, pen: PlotPen, rect: Rect, grip: Grip, tool: PlotTool) -> None:
        (label, about), color = hints.TOOLS[tool.name], TOOL_COLORS[tool]
        hovered, canvas = self._offer(f"handle: {label}", rect, grip), pen.canvas
        in_hand = tool is self.selection.tool
        color = mixed(color, WHITE, 0.4) if hovered else color
        canvas.box(rect, color if in_hand else faded(NIGHT, 0.85), HANDLE_HEIGHT / 2)
        canvas.frame(rect, color, HANDLE_HEIGHT / 2, 1.3)
        ink = NIGHT if in_hand else color
        for dot in range(6):
            at = rect.x + 8 + 3.5 * (dot % 2), rect.centre[1] + 3.5 * (dot // 2 - 1)
            canvas.disc(at, 1, ink)
        canvas.text((rect.centre[0] + 4, rect.centre[1]), label, ink, TINY_BOLD, CENTRE)
        if hovered and self.grip is None and pointer.resting:
            ui.tip(about)

    def _offer(self, name: str, rect: Rect, grip: Grip) -> bool:
        """Returns whether the mouse is over the thing. A press there takes hold of it."""
        hovered = pointer.over(name, rect)
        if hovered and imgui.is_mouse_clicked(0):
            self.grip, self.selection.unit = grip, grip.unit
            self.selection.tool = grip.tool or self.selection.tool
        return hovered


def _contact_near(plot: PlotDraft, place: Point, miles: float) -> Contact | None:
    """The nearest of the contacts that are within so many miles of a place."""
    known = plot.known

    def miles_to(contact: Contact) -> float:
        return math.dist(known.charts.sea.reckoned(contact, known.turn), place)

    near = [contact for contact in known.sea.side(plot.side).contacts if miles_to(contact) <= miles]
    return min(near, key=miles_to, default=None)
