"""The arrows on the chart: moves that were made, and moves that are drafted or being considered."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from campaign.rules.routes import distances
from campaign.state.board import Area, Location, Place
from campaign.state.game import Campaign
from campaign.state.geography import outline, strait
from campaign.state.position import Position
from campaign.window.canvas import Canvas, Point, rounded
from campaign.window.chart.layout import ChartLayout
from campaign.window.play.animations import Trail
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.theme import BRIGHT, GOLD, faded
from tactical.core.sides import Side, enemy
from tactical.core.topics import Topic

SAILINGS = (Topic.PATROLS, Topic.SWEEPS, Topic.MOVE_MARINES)
PLACINGS = (Topic.PLACE_AIR, Topic.PLACE_SUBMARINE)


class MoveArrows:
    def __init__(self, position: Position, layout: ChartLayout, corner: Point) -> None:
        self.position, self.board = position, position.board
        self.layout, self.corner = layout, corner
        self.canvas = Canvas()

    def trails(self, trails: Sequence[tuple[Trail, float]]) -> None:
        """Draw past moves, each up to a share of its length. Moves of earlier phases are faint."""
        sailed = [trail.kind for trail, _ in trails if trail.origin != trail.area]
        for trail, share in trails:
            origin, to = self.board.locations[trail.origin], self.board.locations[trail.area]
            opacity = 0.65 if share < 1 or [trail.kind] == sailed[-1:] else 0.2
            self._arrow(origin, to, trail.side, faded(BRIGHT[trail.side], opacity), 1.6, share)

    def plans(self, game: Campaign, draft: DraftOrders) -> None:
        """Draw this step's orders, its proposal, and the move that is being considered."""
        side, locations = draft.decision.side, self.board.locations
        if draft.decision.topic in SAILINGS:
            for port, to in {(at, self.position.at[unit]) for unit, at in game.orders.items()}:
                self._arrow(locations[port], locations[to], side, faded(BRIGHT[side], 0.8), 1.8)
        self._moves(((a.unit, a.target) for a in draft.proposal), draft, faded(GOLD, 0.55), 1.5)
        target = draft.considering
        able = draft.able(draft.verb_for(target), target)
        self._moves(((unit, target) for unit in able), draft, GOLD, 2.6)

    def _moves(
        self, orders: Iterable[tuple[str, str]], draft: DraftOrders, color: int, width: float
    ) -> None:
        """Draw one arrow for all the units that go the same way. Each order is a unit and a
        target."""
        named = {place.name: place for place in self.board.locations}
        ways = [
            (self.position.location(self.board.unit_named[unit]), named[target])
            for unit, target in orders
            if target in named
        ]
        for origin, to in dict.fromkeys(ways):
            origin = to if draft.decision.topic in PLACINGS else origin
            self._arrow(origin, to, draft.decision.side, color, width)

    def _at(self, point: Point) -> Point:
        return point[0] + self.corner[0], point[1] + self.corner[1]

    def _arrow(
        self, origin: Location, to: Location, side: Side, color: int, width: float, share: float = 1
    ) -> None:
        anchors = self.layout.anchors
        if origin is to:  # a placed unit has no route
            if share < 1:
                self.canvas.ring(self._at(anchors[to.id]), 70 - 45 * share, color, 3)
            return
        way = [outline(self.board, area) for area in _route(self.position, origin, to, side)]
        straits = [self.layout.spot(strait(*pair)) for pair in pairwise(way)]
        stops = [self._at(stop) for stop in (anchors[origin.id], *straits, anchors[to.id])]
        (x0, y0), (x1, y1) = stops[0], stops[-1]
        if len(stops) == 2:
            stops.insert(1, ((x0 + x1) / 2 + (y1 - y0) * 0.14, (y0 + y1) / 2 - (x1 - x0) * 0.14))
        points = rounded(stops)
        stop_short = min(30 if isinstance(to, Area) else 11, math.dist(points[0], points[-1]) / 3)
        while math.dist(points[-1], (x1, y1)) < stop_short:
            points.pop()
        self.canvas.arrow(points[: max(2, math.ceil(len(points) * share))], color, width)


def _route(position: Position, origin: Location, area: Location, side: Side) -> list[Area]:
    """The areas on a shortest open way out from a port."""
    if not isinstance(origin, Place) or not isinstance(area, Area):
        return []
    steps, way = distances(position, origin, side), [area]
    while steps[way[0].id] > 1:
        nearer = [other for other in way[0].borders if steps[other.id] == steps[way[0].id] - 1]
        way.insert(0, next(other for other in nearer if not position.holds(enemy(side), other)))
    return way
