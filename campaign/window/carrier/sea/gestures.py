"""Turns a place on the chart, or a key, into the nearest order that the rules offer."""

import math
from collections.abc import Sequence
from enum import Enum

from campaign.text.carrier.sea.orders import likeliest_target
from campaign.window.canvas import Point
from campaign.window.carrier.sea.draft import OrderKind, OrderSlot, PlotDraft, SlotOrders
from campaign.window.carrier.sea.picture import heading_to
from tactical.carrier.launch_preview import preview_launch
from tactical.carrier.pieces import CarrierTable
from tactical.carrier.plot.chart import centre_of, square_of
from tactical.carrier.plot.kinds import News, Source
from tactical.carrier.plot.state import NO_COURSE, Contact, Fleet, Ships
from tactical.carrier.rules.plot.contacts import next_name
from tactical.carrier.rules.plot.routes import free_attackers
from tactical.carrier.rules.plot.sailing import bases_of
from tactical.carrier.rules.plot.sea_orders import ARCS, number_in
from tactical.core.decision import Action

TARGET_NEWS = (News.CONTACT, News.IN_RANGE, News.STRIKE_READY)
STEP = 10  # degrees, between two bearings that can be ordered


class PlotTool(Enum):
    """What a drag from a group orders."""

    STEER = OrderKind.COURSE
    SEARCH = OrderKind.SEARCH
    STRIKE = OrderKind.STRIKE


def _bearing(degrees: float) -> str:
    return f"{round(degrees / STEP) * STEP % 360:03}"


def _nearest(targets: Sequence[str], number: float) -> str:
    return min(targets, key=lambda target: abs(number_in(target) - number))


def stepped(targets: Sequence[str], number: int, steps: int) -> str:
    """The target that is so many places on from the one nearest to a number, or else the last."""
    index = targets.index(_nearest(targets, number)) + steps
    return targets[max(0, min(len(targets) - 1, index))]


class GroupOrders:
    """Makes the orders for one group or airfield. None of them is given."""

    def __init__(self, plot: PlotDraft, name: str) -> None:
        self.plot, self.name, self.battle = plot, name, plot.tried.battle
        self.table: CarrierTable = self.battle.table_named(name)
        self.fleet: Fleet = self.battle.sea.fleets[self.table.id]

    def slot(self, tool: PlotTool) -> OrderSlot:
        return OrderSlot(tool.value, self.name)

    def choices(self, verb: str) -> tuple[str, ...]:
        return self.plot.tried.open.targets(verb, self.name)

    def can(self, tool: PlotTool) -> bool:
        if tool is PlotTool.STRIKE:
            return bool(free_attackers(self.battle, self.table))
        return bool(self.choices("steer" if tool is PlotTool.STEER else "search"))

    def course(self, degrees: float) -> SlotOrders:
        return self._way(Action("steer", self.name, _bearing(degrees)))

    def waypoint(self, place: Point) -> SlotOrders:
        square = min(self.choices("sail"), key=lambda each: math.dist(centre_of(each), place))
        return self._way(Action("sail", self.name, square))

    def _way(self, action: Action) -> SlotOrders:
        """A new course keeps the speed only if the person has ordered that himself."""
        slot = self.slot(PlotTool.STEER)
        speeds = [
            a for a in self.plot.own.get(slot, ()) if a.verb == "speed" and a.target != "stop"
        ]
        return {slot: (action, *speeds)}

    def pace(self, pace: str) -> SlotOrders:
        return self.plot.amended(self.slot(PlotTool.STEER), Action("speed", self.name, pace))

    def search_with(self, **targets: str) -> SlotOrders:
        """The search, with a new target for each verb, or none for "". One that has no bearing yet
        looks toward the latest contact, and one that has no scouts takes a bomber."""
        if self.fleet.bearing == NO_COURSE:
            contacts = self.battle.sea.side(self.table.side).contacts
            goal = (contacts[-1].x, contacts[-1].y) if contacts else (0, 0)
            targets.setdefault("search", _bearing(heading_to(self.fleet.place, goal)))
            if not self.fleet.scouts and self.choices("add"):
                targets.setdefault("add", self.choices("add")[0])
        actions = [Action(verb, self.name, target) for verb, target in targets.items() if target]
        return self.plot.amended(self.slot(PlotTool.SEARCH), *actions, without=list(targets))

    def search_to(self, place: Point, wider: int = 0) -> SlotOrders:
        """A search whose middle ends at a place, with an arc so many steps wider."""
        ranges, miles = self.choices("range"), math.dist(self.fleet.place, place)
        return self.search_with(
            search=_bearing(heading_to(self.fleet.place, place)),
            range=_nearest(ranges, miles) if ranges else "",
            arc=stepped(ARCS, self.fleet.arc, wider),
        )

    def search_edge(self, place: Point) -> SlotOrders:
        """The search, with one edge through a place."""
        aside = abs((heading_to(self.fleet.place, place) - self.fleet.bearing + 180) % 360 - 180)
        return self.search_with(arc=_nearest(ARCS, 2 * aside))

    def strike(self, contact: Contact, stretched: bool = False) -> SlotOrders:
        """A strike at a contact. It is stretched if no aircraft has the range."""
        stretched = stretched or preview_launch(self.battle, self.table, contact, False) is None
        action = Action("stretch" if stretched else "strike", self.name, contact.name)
        return {self.slot(PlotTool.STRIKE): (action,)}

    def mark_at(self, place: Point) -> Contact:
        """The mark that `strike_at_sea` would make."""
        name = next_name(self.plot.known.sea.side(self.table.side), "Point")
        x, y = centre_of(square_of(round(place[0]), round(place[1])))
        return Contact(name, Source.MARK, self.battle.turn, x, y, NO_COURSE, 0, Ships())

    def strike_at_sea(self, place: Point) -> SlotOrders:
        mark = self.mark_at(place)
        action = Action("mark", mark.name, square_of(mark.x, mark.y))
        return {OrderSlot(OrderKind.MARK, mark.name): (action,), **self.strike(mark)}

    def targets(self) -> list[Contact]:
        """The contacts that some aircraft can reach, with the likeliest target first."""
        names = self.choices("strike") + self.choices("stretch")
        contacts = [c for c in self.battle.sea.side(self.table.side).contacts if c.name in names]
        likeliest = likeliest_target(self.battle, self.table)
        return sorted(contacts, key=lambda c: (c is not likeliest, not c.is_sighting))

    def turned(self, tool: PlotTool, steps: int) -> SlotOrders:
        """A tool's order turned by so many steps, or for a strike, sent at another target."""
        if tool is PlotTool.STEER:
            return self.course(self.fleet.course + STEP * steps)
        if tool is PlotTool.SEARCH:
            if self.fleet.bearing == NO_COURSE:
                return self.search_with()
            return self.search_with(search=_bearing(self.fleet.bearing + STEP * steps))
        targets = self.targets()
        names = [contact.name for contact in targets]
        index = names.index(self.fleet.target) + steps if self.fleet.target in names else 0
        return self.strike(targets[index % len(targets)]) if targets else {}


class PlotSelection:
    """The group or strike that is being given orders, and the tool in hand."""

    def __init__(self) -> None:
        self.unit, self.tool = "", PlotTool.STEER

    def units(self, plot: PlotDraft) -> list[str]:
        battle = plot.tried.battle
        flights = [f"Strike {flight.strike}" for flight in battle.sea.side(plot.side).flights]
        return [table.name for table in bases_of(battle, plot.side)] + flights

    def begin(self, plot: PlotDraft) -> None:
        """Turns to the weightiest matter: a strike that the staff propose, or that the news makes
        possible; failing that, a search or a course that they propose."""
        units, battle = self.units(plot), plot.tried.battle
        proposed = [
            (unit, tool)
            for tool in reversed(PlotTool)
            for unit in units
            if OrderSlot(tool.value, unit) in plot.tried.slots
        ]
        has_news = any(news in TARGET_NEWS for news in battle.sea.side(plot.side).news)
        possible = [
            (table.name, PlotTool.STRIKE)
            for table in bases_of(battle, plot.side)
            if has_news and free_attackers(battle, table) and likeliest_target(battle, table)
        ]
        strikes = [(unit, tool) for unit, tool in proposed if tool is PlotTool.STRIKE]
        self.unit, self.tool = (strikes or possible or proposed or [(units[0], PlotTool.STEER)])[0]

    def group(self, plot: PlotDraft) -> GroupOrders | None:
        """The selected group, or None for a strike in the air."""
        units = self.units(plot)
        self.unit = self.unit if self.unit in units else units[0]
        is_group = any(table.name == self.unit for table in bases_of(plot.tried.battle, plot.side))
        return GroupOrders(plot, self.unit) if is_group else None

    def next_unit(self, plot: PlotDraft) -> None:
        units = self.units(plot)
        self.unit = units[(units.index(self.unit) + 1) % len(units)]
