"""A grid of 40 km hexes, laid over the globe.

A hex is a number, counted down each column from the chart's top left. Hexes have flat tops, and
every second column stands half a hex lower. A point is in kilometres right and down from the
top left corner.
"""

from __future__ import annotations

from math import acos, asin, atan2, cos, degrees, hypot, radians, sin
from typing import Final

HEX_KM: Final = 40  # across the flats
COLUMN_METRES: Final = 34_641
CORNER_METRES: Final = 23_094  # from a hex's centre
EARTH_KM: Final = 6371
# Clockwise from the top, as steps in column and in slant.
DIRECTIONS: Final[list[tuple[int, int]]] = [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)]

Point = tuple[int, int]


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


class Grid:
    """A chart's hexes. Bearings and distances are true from `middle`, the latitude and longitude of
    the chart's centre."""

    def __init__(self, columns: int, rows: int, middle: tuple[float, float]) -> None:
        self.columns = columns
        self.rows = rows
        self.size = columns * rows
        self.middle = middle
        self.width = ((columns - 1) * COLUMN_METRES + 2 * CORNER_METRES) // 1000
        self.height = rows * HEX_KM + HEX_KM // 2
        self.column = [cell // rows for cell in range(self.size)]
        # A row that runs straight down to the right, in which distances are simple sums.
        self.slant = [cell % rows - cell // rows // 2 for cell in range(self.size)]
        heads = [_letters(column) for column in range(columns)]
        self.names = [f"{head}{row}" for head in heads for row in range(1, rows + 1)]
        self.numbers = {name: cell for cell, name in enumerate(self.names)}
        self.neighbours = [self._beside(cell) for cell in range(self.size)]

    def at(self, column: int, slant: int) -> int:
        """The hex at a column and slant, or -1 if that is off the chart."""
        row = slant + column // 2
        on_chart = 0 <= column < self.columns and 0 <= row < self.rows
        return column * self.rows + row if on_chart else -1

    def _beside(self, cell: int) -> list[int]:
        column, slant = self.column[cell], self.slant[cell]
        cells = [self.at(column + across, slant + down) for across, down in DIRECTIONS]
        return [each for each in cells if each >= 0]

    def distance(self, a: int, b: int) -> int:
        across, down = self.column[a] - self.column[b], self.slant[a] - self.slant[b]
        return (abs(across) + abs(down) + abs(across + down)) // 2

    def shifted(self, cell: int, direction: int, hexes: int) -> int:
        """The hex so far away in one of the six directions, or as far as the chart goes."""
        across, down = DIRECTIONS[direction % 6]
        for steps in range(hexes, 0, -1):
            there = self.at(self.column[cell] + across * steps, self.slant[cell] + down * steps)
            if there >= 0:
                return there
        return cell

    def bearing(self, cell: int, towards: int) -> int:
        """The direction that points most nearly at another hex."""
        gaps = [self.squared_distance(self.shifted(cell, way, 1), towards) for way in range(6)]
        return gaps.index(min(gaps))

    def squared_distance(self, a: int, b: int) -> int:
        """The square of the straight-line distance, in hexes."""
        across, down = self.column[a] - self.column[b], self.slant[a] - self.slant[b]
        return across * across + across * down + down * down

    def within(self, cell: int, radius: int) -> list[int]:
        column, slant = self.column[cell], self.slant[cell]
        cells = []
        for across in range(-radius, radius + 1):
            for down in range(max(-radius, -radius - across), min(radius, radius - across) + 1):
                there = self.at(column + across, slant + down)
                if there >= 0:
                    cells.append(there)
        return cells

    def centre(self, cell: int) -> Point:
        column, row = self.column[cell], cell % self.rows
        x = (column * COLUMN_METRES + CORNER_METRES + 500) // 1000
        return x, row * HEX_KM + HEX_KM // 2 * (1 + column % 2)

    def containing(self, point: Point) -> int:
        """The hex under a point, or -1 if the point is off the chart."""
        x, y = point
        if not (0 <= x <= self.width and 0 <= y <= self.height):
            return -1
        column = min(self.columns - 1, x * 1000 // COLUMN_METRES)
        near = self.within(column * self.rows + min(self.rows - 1, y // HEX_KM), 1)
        gaps = [(self.centre(cell)[0] - x) ** 2 + (self.centre(cell)[1] - y) ** 2 for cell in near]
        return near[gaps.index(min(gaps))]

    def project(self, latitude: float, longitude: float) -> Point:
        """The point at a latitude and longitude, in whole kilometres so that all platforms
        agree."""
        north, middle = radians(latitude), radians(self.middle[0])
        east = radians(longitude - self.middle[1])
        arc = acos(max(-1.0, min(1.0, _cosine(middle, north, east))))
        scale = EARTH_KM * (arc / sin(arc) if arc else 1.0)
        x = scale * cos(north) * sin(east)
        y = scale * (cos(middle) * sin(north) - sin(middle) * cos(north) * cos(east))
        return round(x + self.width // 2), round(self.height // 2 - y)

    def position(self, cell: int) -> tuple[int, int]:
        """The latitude and longitude of a hex's centre, in hundredths of a degree."""
        point, middle = self.centre(cell), radians(self.middle[0])
        x, y = float(point[0] - self.width // 2), float(self.height // 2 - point[1])
        arc, course = hypot(x, y) / EARTH_KM, atan2(x, y)
        north = asin(sin(middle) * cos(arc) + cos(middle) * sin(arc) * cos(course))
        east = atan2(sin(course) * sin(arc) * cos(middle), cos(arc) - sin(middle) * sin(north))
        return round(100 * degrees(north)), round(100 * (self.middle[1] + degrees(east)))


def _cosine(middle: float, north: float, east: float) -> float:
    return sin(middle) * sin(north) + cos(middle) * cos(north) * cos(east)
