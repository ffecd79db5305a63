"""Plot rule 1: the chart, its lettered squares, and where the land is."""

from __future__ import annotations

import json
from bisect import bisect_right
from functools import cache
from typing import Final

from tactical.carrier.plot.setup import minutes
from tactical.carrier.plot.state import Plot
from tactical.core.datafiles import DATA
from tactical.core.geometry import UNIT, Point, cos, length, within

HALF_WIDTH: Final = 600  # miles from the chart's centre to each edge
SQUARE: Final = 50  # miles
COLUMNS: Final = "ABCDEFGHJKLMNPQRSTUVWXYZ"  # from the west; rows count from 1 in the north
DEGREE: Final = 60  # minutes, and miles of latitude
FULL_CIRCLE: Final = 360 * DEGREE


def _narrowing(latitude: int) -> int:
    """The length of a degree of longitude at a latitude in minutes, in parts of UNIT."""
    return cos((abs(latitude) + DEGREE // 2) // DEGREE)


def chart_point(centre: Point, latitude: float, longitude: float) -> Point:
    """A place in degrees, as miles from a centre that is in minutes north and east."""
    east = (minutes(longitude) - centre[1] + FULL_CIRCLE // 2) % FULL_CIRCLE - FULL_CIRCLE // 2
    return east * _narrowing(centre[0]) // UNIT, minutes(latitude) - centre[0]


def degrees_at(centre: Point, x: int, y: int) -> tuple[float, float]:
    """The reverse of `chart_point`, to a hundredth of a degree."""
    east = centre[1] + x * UNIT // _narrowing(centre[0])
    return (centre[0] + y) * 100 // DEGREE / 100, east * 100 // DEGREE / 100


def earth_point(plot: Plot, x: int, y: int) -> Point:
    """A place on the chart, as minutes north and east. The longitude is never negative."""
    return plot.latitude + y, (plot.longitude + x * UNIT // _narrowing(plot.latitude)) % FULL_CIRCLE


def on_chart(x: int, y: int) -> bool:
    return abs(x) < HALF_WIDTH and abs(y) < HALF_WIDTH


def distance(a: Point, b: Point) -> int:
    return length(b[0] - a[0], b[1] - a[1])


def toward(start: Point, end: Point, miles: int) -> Point:
    """The point that many miles along the line from `start` to `end`, or `end` if it is nearer."""
    whole = distance(start, end)
    if whole <= miles:
        return end
    return (
        start[0] + (2 * (end[0] - start[0]) * miles + whole) // (2 * whole),
        start[1] + (2 * (end[1] - start[1]) * miles + whole) // (2 * whole),
    )


def _cell(offset: int) -> int:
    return min(max((offset + HALF_WIDTH) // SQUARE, 0), len(COLUMNS) - 1)


def square_of(x: int, y: int) -> str:
    """The name of the square that holds a place, such as "M12". Beyond the edge, the nearest."""
    return f"{COLUMNS[_cell(x)]}{_cell(-y) + 1}"


def centre_of(square: str) -> Point:
    column, row = COLUMNS.index(square[0]), int(square[1:]) - 1
    return column * SQUARE + SQUARE // 2 - HALF_WIDTH, HALF_WIDTH - row * SQUARE - SQUARE // 2


@cache
def squares_near(square: str, miles: int) -> tuple[str, ...]:
    """The squares whose centres are within so many miles of this one's."""
    x, y = centre_of(square)
    centres = range(SQUARE // 2 - HALF_WIDTH, HALF_WIDTH, SQUARE)
    return tuple(
        [square_of(a, -b) for a in centres for b in centres if within(a - x, -b - y, miles)]
    )


class LandCells:
    """The land of the Pacific and Indian Oceans, in cells. Each row lists the columns at which sea
    turns to land or land to sea."""

    def __init__(self) -> None:
        data = json.loads((DATA / "carrier" / "land.json").read_text(encoding="utf-8"))
        self.west: int = data["west"] * DEGREE
        self.north: int = data["north"] * DEGREE
        self.cell: int = data["cell_minutes"]
        self.rows: list[list[int]] = data["rows"]

    def covers(self, latitude: int, longitude: int) -> bool:
        row = (self.north - latitude) // self.cell
        column = (longitude - self.west) // self.cell
        return 0 <= row < len(self.rows) and bisect_right(self.rows[row], column) % 2 == 1


@cache
def land() -> LandCells:
    return LandCells()


def is_sea(plot: Plot, x: int, y: int) -> bool:
    """Whether a ship can be at a place: on the chart, and not on land."""
    latitude, longitude = earth_point(plot, x, y)
    return on_chart(x, y) and not land().covers(latitude, longitude)
