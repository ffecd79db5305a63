"""The computer's searches."""

from __future__ import annotations

from typing import Final

from tactical.carrier.ai.plot.belief import BelievedForce, LikelyPlace, coverage
from tactical.carrier.ai.plot.style import PlotStyle
from tactical.carrier.game import CarrierBattle
from tactical.carrier.pieces import CarrierTable
from tactical.carrier.plot.chart import distance
from tactical.carrier.plot.kinds import SearchEffort, Source
from tactical.carrier.rules.plot.sea_orders import ARCS, BEARINGS, number_in
from tactical.carrier.rules.plot.searches import spare_bombers
from tactical.core.decision import Action, Actions
from tactical.core.geometry import Point, bearing
from tactical.core.names import counted

LEAST_SCOUTS: Final = {
    SearchEffort.FLOATPLANES: 0,
    SearchEffort.SOME_BOMBERS: 7,
    SearchEffort.MANY_BOMBERS: 14,
}
SCOUTING_ONE_IN: Final = 3  # of its attack aircraft, at most
LAST_USEFUL: Final = 5  # turns before nightfall
UNLIKELY: Final = 8  # the weight of a place that the book does not search
BEYOND: Final = 25  # miles searched past the furthest likely place
RECHECK_AFTER: Final = 1  # turns: the age at which an admiral sends a scout back to a contact
SWINGS: Final = [0, 10, -10, 20, -20, 40, -40, 60, -60, 90, -90]  # degrees, that an admiral tries
# In thousandths of a force, what each scout must add for an admiral to send:
WORTH_FLYING: Final = 10  # a search at all
WORTH_DOUBLING: Final = 120  # the half that he would keep for a second wave


def bearing_name(degrees: int) -> str:
    return BEARINGS[(degrees + 5) // 10 % len(BEARINGS)]


def turn_between(one: int, other: int) -> int:
    """The angle between two headings, from 0 to 180."""
    return abs((one - other + 180) % 360 - 180)


class SearchPlanner:
    """Gives each group's search in turn, and remembers what the earlier ones will cover."""

    def __init__(
        self,
        game: CarrierBattle,
        tables: list[CarrierTable],
        forces: list[BelievedForce],
        style: PlotStyle,
        actions: Actions,
    ) -> None:
        self.game = game
        self.tables = tables
        self.style = style
        self.actions = actions
        self.state = game.sea.side(tables[0].side)
        self.places: list[LikelyPlace] = []
        for force in forces:
            if self._needs_finding(force):
                self.places += [
                    LikelyPlace(p.x, p.y, p.weight * max(1, force.carriers)) for p in force.places
                ]
        self.lost = any(force.contact is None for force in forces)
        self.out = 0  # scouts that are still flying outward
        for search in self.state.searches:
            if game.charts.sea.searched_by(search, game.turn - 1) < search.reach:
                self.out += len(search.lines)
                start = search.x, search.y
                self._discount(start, search.bearing, search.arc, len(search.lines), search.reach)

    def _needs_finding(self, force: BelievedForce) -> bool:
        contact = force.contact
        if contact is None or contact.source is Source.BEARING:
            return True
        unwatched = contact.source is Source.SCOUT or self.game.turn - contact.seen >= RECHECK_AFTER
        return self.style.weighs_choices and force.carriers > 0 and unwatched

    def _discount(self, start: Point, heading: int, arc: int, lines: int, reach: int) -> None:
        for place in self.places:
            if distance(start, (place.x, place.y)) <= reach:
                seen = coverage(self.game, start, heading, arc, lines, place.x, place.y)
                place.weight = place.weight * (100 - seen) // 100

    def orders(self, striking: list[str]) -> list[Action]:
        """The searches of all the groups. One that is `striking` sends no bombers."""
        if not self.places or self.game.turn > self.game.last_turn - LAST_USEFUL:
            return []
        able = [table for table in self.tables if self.actions.targets("search", table.name)]
        short = LEAST_SCOUTS[self.state.plan.search] - self.out
        short -= sum([self.game.sea.fleets[table.id].scouts for table in able])
        orders: list[Action] = []
        each: int = self.game.charts.sea.rules.search.scouts_in_a_counter
        for table in able:
            spare = len(self.actions.targets("add", table.name))
            free = self.lost and table.name not in striking and spare > 0
            most = (
                min(spare, len(spare_bombers(self.game, table)) // SCOUTING_ONE_IN) if free else 0
            )
            bombers = max(0, min(most, (short + each - 1) // each))
            short -= bombers * each
            orders += self._search(table, bombers, each)
        return orders

    def _search(self, table: CarrierTable, bombers: int, each: int) -> list[Action]:
        fleet = self.game.sea.fleets[table.id]
        lines, ranges = fleet.scouts + bombers * each, self.actions.targets("range", table.name)
        if not lines or not ranges:
            return []
        limit, start = number_in(ranges[-1]), fleet.place
        places = [p for p in self.places if distance(start, (p.x, p.y)) <= limit + BEYOND]
        heaviest = max([place.weight for place in places], default=0)
        likely = [place for place in places if place.weight * 100 > UNLIKELY * heaviest]
        if not likely:
            return []
        heading, arc = _book_arc(start, likely)
        reach = max([distance(start, (place.x, place.y)) for place in likely]) + BEYOND
        miles = next((each for each in ranges if number_in(each) >= reach), ranges[-1])
        kept = 0
        if self.style.weighs_choices:
            heading, arc, found = self._best_arc(start, heading, lines, places)
            if not bombers and lines > 2:
                other_heading, other_arc, fewer = self._best_arc(
                    start, heading, (lines + 1) // 2, places
                )
                if found - fewer < WORTH_DOUBLING * (lines // 2):
                    heading, arc, found, kept = other_heading, other_arc, fewer, lines // 2
            if found < WORTH_FLYING * (lines - kept):
                return []
            self._discount(start, heading, number_in(arc), lines - kept, number_in(miles))
        name = table.name
        orders = (
            [Action("add", name, self.actions.targets("add", name)[bombers - 1])] if bombers else []
        )
        if kept:
            orders.append(Action("use", name, counted(lines - kept, "scout")))
        orders += [Action("arc", name, arc), Action("range", name, miles)]
        return [*orders, Action("search", name, bearing_name(heading))]

    def _best_arc(
        self, start: Point, middle: int, lines: int, places: list[LikelyPlace]
    ) -> tuple[int, str, int]:
        """The bearing and the arc that are likeliest to find the enemy, and the weight found."""
        best = middle, ARCS[0], -1
        for arc in ARCS:
            degrees = number_in(arc)
            for swing in SWINGS:
                heading, found = int(bearing_name(middle + swing + 360)), 0
                for place in places:
                    found += place.weight * coverage(
                        self.game, start, heading, degrees, lines, place.x, place.y
                    )
                if found // 100 > best[2]:
                    best = heading, arc, found // 100
        return best


def _book_arc(start: Point, places: list[LikelyPlace]) -> tuple[int, str]:
    """The bearing of the middle of some places, and the narrowest arc that holds most of them."""
    x, y = BelievedForce(None, 0, places).middle()
    middle = bearing(x - start[0], y - start[1])
    off = sorted([turn_between(bearing(p.x - start[0], p.y - start[1]), middle) for p in places])
    needed = 2 * off[len(off) * 9 // 10]
    return middle, next((arc for arc in ARCS if number_in(arc) >= needed), ARCS[-1])
