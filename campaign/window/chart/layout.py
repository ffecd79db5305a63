"""Finds room on the chart for every name and force, so that none covers another."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from campaign.state.board import Area, Board, Location, Place, Unit
from campaign.state.geography import extent, label_point, outline
from campaign.state.position import Duty, Position
from campaign.text.chart.situation import counts_by_kind
from campaign.window.canvas import Point, Rect, encloses, measure
from campaign.window.theme import MAP, MAP_BOLD
from tactical.core.sides import SIDES, Side

MARKER = 15
LINE = 14
STEP = 7
# Offsets from a point, the nearest first. Vertical ones count as nearer, so that forces stack.
NEARBY: list[Point] = sorted(
    [(STEP * i, STEP * j / 2) for i in range(-20, 21) for j in range(-34, 35)],
    key=lambda offset: math.hypot(offset[0] * 1.2, offset[1]),
)
FURTHEST = 21 * STEP  # further than any of those offsets
WHOLLY_HELD = 6  # the best score of `_held`


@dataclass
class ForceLabel:
    """The label for a side's units in one location, which are all on patrol or all not."""

    location: Location
    side: Side
    patrolling: bool
    units: list[Unit]
    lines: list[str]
    rect: Rect
    tether: Point | None = None  # the point that a line joins it to, if it lies away from there

    @property
    def name(self) -> str:
        return f"{self.side} {'patrol' if self.patrolling else 'force'}: {self.location.name}"


def name_lines(area: Area, scale: float) -> list[str]:
    name = area.name.upper()
    return [name] if scale > 8.5 or len(name) < 15 else name.rsplit(" ", 1)


class ChartLayout:
    """Places are in points from the chart's top left corner, so that panning changes none."""

    def __init__(self, board: Board, scale: float) -> None:
        self.board, self.scale, self._extent = board, scale, extent(board)
        self.bounds = Rect(0, 0, self._extent.width * scale, self._extent.height * scale)
        self.outlines = [[self.spot(p) for p in outline(board, area)] for area in board.areas]
        self.anchors: dict[int, Point] = {}
        self.labels: dict[int, Rect] = {}
        self._taken: list[Rect] = []
        for place in board.places:
            self.anchors[place.id] = self.spot(board.data.map.places[place.name].position)
            self._taken.append(Rect.around(self.anchors[place.id], MARKER + 2, MARKER + 2))
            self._taken.append(Rect.around(self.badge(place), 14, 13))
        for place in board.places:
            self._label_place(place)
        for area in board.areas:
            self._label_area(area)
        self._fixed = list(self._taken)

    def spot(self, degrees: Point) -> Point:
        """The point on the chart for a longitude and latitude."""
        across, down = degrees[0] - self._extent.x, self._extent.bottom - degrees[1]
        return across * self.scale, down * self.scale

    def badge(self, place: Place) -> Point:
        """The point for the place's repair points, and for the warning that it is cut off."""
        x, y = self.anchors[place.id]
        return x - 5, y - 13

    def _label_place(self, place: Place) -> None:
        x, y = self.anchors[place.id]
        width = measure(place.name, MAP_BOLD if place.is_port else MAP)[0] + 2
        out, up = width / 2 + MARKER / 2 + 4, MARKER / 2 + LINE / 2 + 2
        offsets = [(out, 0), (-out, 0), (0, up), (0, -up), (out, up / 2), (-out, -up / 2), *NEARBY]
        self.labels[place.id] = self._claim((x, y), (width, LINE - 1), None, offsets)

    def _label_area(self, area: Area) -> None:
        lines = name_lines(area, self.scale)
        width = max(82, *(measure(line, MAP_BOLD)[0] for line in lines)) + 4
        height = (LINE - 1) * len(lines) + LINE + 2
        x, y = self.spot(label_point(outline(self.board, area)))
        label = self._claim((x, y - 20), (width, height), self.outlines[area.id])
        self.labels[area.id] = label
        self.anchors[area.id] = label.centre

    def chips(self, position: Position) -> list[ForceLabel]:
        self._taken = list(self._fixed)
        chips = list(_forces(position))
        for chip in chips:
            location, size = chip.location, (chip.rect.width, chip.rect.height)
            x, y = anchor = self.anchors[location.id]
            if isinstance(location, Area):
                inside = self.outlines[location.id]
                below = x, self.labels[location.id].bottom + size[1] / 2 + 2
                chip.rect = self._claim(below, size, inside)
                chip.tether = None if encloses(inside, chip.rect.centre) else anchor
            else:
                chip.rect = self._claim((x, y + 12), size, None)
                chip.tether = anchor
        return chips

    def _claim(
        self, point: Point, size: Point, inside: list[Point] | None, offsets: list[Point] = NEARBY
    ) -> Rect:
        """Take the first free rectangle that lies inside the outline, or else the free one that
        most nearly does."""
        best, most = Rect.around((point[0] + offsets[0][0], point[1] + offsets[0][1]), *size), -1
        for rect in self._free(point, size, offsets):
            held = WHOLLY_HELD if inside is None else _held(rect, inside)
            if held > most:
                best, most = rect, held
            if held == WHOLLY_HELD:
                break
        self._taken.append(best.inset(-1))
        return best

    def _free(self, point: Point, size: Point, offsets: list[Point]) -> Iterator[Rect]:
        """Yield the free rectangle at each offset that has one. Thousands may be tried, so only the
        corner is tested, and the last obstacle is tested first."""
        (width, height), bounds = size, self.bounds.inset(3)
        reach = Rect.around(point, 2 * (FURTHEST + width), 2 * (FURTHEST + height))
        barred = [
            (each.x - width, each.right, each.y - height, each.bottom)
            for each in self._taken
            if each.overlaps(reach)
        ]
        corners = Rect(bounds.x, bounds.y, bounds.width - width, bounds.height - height)
        for dx, dy in offsets:
            x, y = round(point[0] + dx - width / 2), round(point[1] + dy - height / 2)
            for index, (left, right, top, bottom) in enumerate(barred):
                if left < x < right and top < y < bottom:
                    barred.insert(0, barred.pop(index))
                    break
            else:
                if corners.holds((x, y)):
                    yield Rect(x, y, width, height)


def _held(rect: Rect, points: list[Point]) -> int:
    """How well an outline holds a rectangle: 2 for its centre, and then 1 for each corner."""
    if not encloses(points, rect.centre):
        return 0
    corners = [(x, y) for x in (rect.x, rect.right) for y in (rect.y, rect.bottom)]
    return 2 + sum(encloses(points, corner) for corner in corners)


def _forces(position: Position) -> Iterator[ForceLabel]:
    """Yield a chip for each force. Forces in port come first, since they have the least room."""
    forces: dict[tuple[int, Side, bool], list[Unit]] = {}
    for unit in position.board.units:
        if position.on_chart(unit):
            patrolling = position.duty[unit.id] is Duty.PATROL
            forces.setdefault((position.at[unit.id], unit.side, patrolling), []).append(unit)
    for at, side, patrolling in sorted(forces, key=lambda k: (-k[0], SIDES.index(k[1]), not k[2])):
        units = forces[at, side, patrolling]
        counts = counts_by_kind(units)
        half = len(counts) if len(counts) < 3 else (len(counts) + 1) // 2
        lines = [" · ".join(part) for part in (counts[:half], counts[half:]) if part]
        width = max(measure(line, MAP_BOLD)[0] for line in lines) + 24
        rect = Rect(0, 0, width, 4 + (LINE - 1) * len(lines))
        yield ForceLabel(position.board.locations[at], side, patrolling, units, lines, rect)
