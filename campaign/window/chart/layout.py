"""Finds room on the chart for every name and force, so that none covers another."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from campaign.state.board import Area, Board, Location, Place, Unit
from campaign.state.geography import extent, heart, outline
from campaign.state.position import Duty, Position
from campaign.text.chart.situation import counts_by_kind
from campaign.window.canvas import Point, Rect, encloses, measure
from campaign.window.theme import MAP, MAP_BOLD
from tactical.core.sides import SIDES, Side

MARKER = 15
LINE = 14
STEP = 7
# Offsets from a point, the nearest first. Up and down is cheaper, so that forces stack.
NEARBY: list[Point] = sorted(
    [(STEP * i, STEP * j / 2) for i in range(-20, 21) for j in range(-34, 35)],
    key=lambda offset: math.hypot(offset[0] * 1.2, offset[1]),
)
FURTHEST = 21 * STEP  # beyond them all


@dataclass
class Chip:
    """The summary of a side's units in one location, that are all on patrol or all not."""

    location: Location
    side: Side
    patrolling: bool
    units: list[Unit]
    lines: list[str]
    rect: Rect
    tether: Point | None = None  # where it belongs, if it had to be put apart from there

    @property
    def name(self) -> str:
        return f"{self.side} {'patrol' if self.patrolling else 'force'}: {self.location.name}"


def name_lines(area: Area, scale: float) -> list[str]:
    name = area.name.upper()
    return [name] if scale > 8.5 or len(name) < 15 else name.rsplit(" ", 1)


class Layout:
    """In points from the chart's top left corner, so that panning changes nothing."""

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
        return (degrees[0] - self._extent.x) * self.scale, (
            self._extent.bottom - degrees[1]
        ) * self.scale

    def badge(self, place: Place) -> Point:
        """Where its repair points go, or the warning that it is cut off."""
        x, y = self.anchors[place.id]
        return x - 5, y - 13

    def _label_place(self, place: Place) -> None:
        x, y = self.anchors[place.id]
        width = measure(place.name, MAP_BOLD if place.is_port else MAP)[0] + 2
        out, up = width / 2 + MARKER / 2 + 4, MARKER / 2 + LINE / 2 + 2
        ways = [(out, 0), (-out, 0), (0, up), (0, -up), (out, up / 2), (-out, -up / 2), *NEARBY]
        self.labels[place.id] = self._claim((x, y), (width, LINE - 1), None, ways)

    def _label_area(self, area: Area) -> None:
        lines = name_lines(area, self.scale)
        width = max(82, *(measure(line, MAP_BOLD)[0] for line in lines)) + 4
        height = (LINE - 1) * len(lines) + LINE + 2
        x, y = self.spot(heart(outline(self.board, area)))
        label = self._claim((x, y - 20), (width, height), self.outlines[area.id])
        self.labels[area.id] = label
        self.anchors[area.id] = label.centre

    def chips(self, position: Position) -> list[Chip]:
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
        self, point: Point, size: Point, inside: list[Point] | None, ways: list[Point] = NEARBY
    ) -> Rect:
        """The first room that is free and lies inside; or else the free one that most nearly
        does. The ways are offsets from the point."""
        best, most = Rect.around((point[0] + ways[0][0], point[1] + ways[0][1]), *size), -1
        for rect in self._free(point, size, ways):
            held = 6 if inside is None else _held(rect, inside)
            if held > most:
                best, most = rect, held
            if held == 6:
                break
        self._taken.append(best.inset(-1))
        return best

    def _free(self, point: Point, size: Point, ways: list[Point]) -> Iterator[Rect]:
        """Thousands may be tried for one force, so it asks only where the corner may not be, and
        first of whatever was last in the way."""
        (width, height), bounds = size, self.bounds.inset(3)
        reach = Rect.around(point, 2 * (FURTHEST + width), 2 * (FURTHEST + height))
        barred = [
            (each.x - width, each.right, each.y - height, each.bottom)
            for each in self._taken
            if each.overlaps(reach)
        ]
        corners = Rect(bounds.x, bounds.y, bounds.width - width, bounds.height - height)
        for dx, dy in ways:
            x, y = round(point[0] + dx - width / 2), round(point[1] + dy - height / 2)
            for index, (left, right, top, bottom) in enumerate(barred):
                if left < x < right and top < y < bottom:
                    barred.insert(0, barred.pop(index))
                    break
            else:
                if corners.holds((x, y)):
                    yield Rect(x, y, width, height)


def _held(rect: Rect, points: list[Point]) -> int:
    """How well an outline holds a rectangle, out of 6."""
    if not encloses(points, rect.centre):
        return 0
    corners = [(x, y) for x in (rect.x, rect.right) for y in (rect.y, rect.bottom)]
    return 2 + sum(encloses(points, corner) for corner in corners)


def _forces(position: Position) -> Iterator[Chip]:
    """Those in ports come first, since they have the least choice of room."""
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
        yield Chip(position.board.locations[at], side, patrolling, units, lines, rect)
