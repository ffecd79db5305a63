"""The sea, in whole yards east and north. Ships steer the 16 courses that are two points apart."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tactical.core.geometry import Point, Pose, cos, length, relative, sin

if TYPE_CHECKING:
    from mypy_extensions import i64

KNOT: Final = 100  # yards in a turn
CRUISING: Final = 25  # knots, for a ship whose speed is not given or not known
SLICES: Final = 3  # minutes in a turn. A track has its start, and then a point for each minute
COURSES: Final[tuple[str, ...]] = (
    *("N", "NNE", "NE", "ENE", "E", "ESE", "SE", "SSE"),
    *("S", "SSW", "SW", "WSW", "W", "WNW", "NW", "NNW"),
)
ABOUT: Final = 8  # turns of two points, to the opposite course
# A ship's four arcs. Those of the bow and the stern reach 30 degrees to either side.
BOW: Final = 0
STARBOARD: Final = 1
STERN: Final = 2
PORT: Final = 3
END_ON: Final = 30
ARCS: Final[list[tuple[int, int]]] = [(-30, 30), (30, 150), (150, 210), (210, 330)]


def course_of(heading: int) -> int:
    """The nearest of the 16 courses, by its number from north."""
    return (heading * 2 + 22) // 45 % 16


def heading_of(course: int) -> int:
    return course % 16 * 45 // 2


def turned(heading: int, turns: int) -> int:
    """The heading after so many turns of two points to starboard."""
    return heading_of(course_of(heading) + turns)


def turns_between(heading: int, wanted: int) -> int:
    """The turns of two points to starboard by the shorter way round, from -7 to 8."""
    return (course_of(wanted) - course_of(heading) + 7) % 16 - 7


def bearing(dx: i64, dy: i64) -> int:
    """The direction of an offset, to the nearest degree clockwise from north."""
    east: i64 = dx if dx > 0 else -dx
    north: i64 = dy if dy > 0 else -dy
    low, high = 0, 90
    while low < high:
        middle = (low + high) // 2
        s: i64 = sin(middle) + sin(middle + 1)
        c: i64 = cos(middle) + cos(middle + 1)
        if east * c > north * s:
            low = middle + 1
        else:
            high = middle
    angle = low if dy >= 0 else 180 - low
    return angle if dx >= 0 else (360 - angle) % 360


def arc_of(pose: Pose, x: int, y: int) -> int:
    ahead, aside = relative(pose, x, y)
    if abs(aside) * cos(END_ON) >= abs(ahead) * sin(END_ON):
        return STARBOARD if aside >= 0 else PORT
    return BOW if ahead > 0 else STERN


def closest_approach(x1: i64, y1: i64, x2: i64, y2: i64) -> int:
    """The least distance between the origin and the line that joins two points."""
    dx: i64 = x2 - x1
    dy: i64 = y2 - y1
    if x1 * dx + y1 * dy >= 0:
        return length(x1, y1)
    if x2 * dx + y2 * dy <= 0:
        return length(x2, y2)
    return abs(int(x1 * dy - y1 * dx)) // length(dx, dy)


def passes(track: list[int], x: int, y: int, reach: int) -> int:
    """The first minute, from 1, in which a track comes within reach of a point; or 0."""
    for i in range(0, len(track) - 2, 2):
        if (
            closest_approach(track[i] - x, track[i + 1] - y, track[i + 2] - x, track[i + 3] - y)
            <= reach
        ):
            return i // 2 + 1
    return 0


class Coastline:
    def __init__(self, name: str, outline: list[Point]) -> None:
        self.name = name
        self.outline = outline
        self.west: i64 = min([x for x, _ in outline])
        self.east: i64 = max([x for x, _ in outline])
        self.south: i64 = min([y for _, y in outline])
        self.north: i64 = max([y for _, y in outline])

    def crossings(self, x1: i64, y1: i64, x2: i64, y2: i64) -> int:
        """The number of times that a line crosses the shore."""
        if (x1 < self.west and x2 < self.west) or (x1 > self.east and x2 > self.east):
            return 0
        if (y1 < self.south and y2 < self.south) or (y1 > self.north and y2 > self.north):
            return 0
        count = 0
        ax: i64 = self.outline[-1][0]
        ay: i64 = self.outline[-1][1]
        for corner in self.outline:
            bx: i64 = corner[0]
            by: i64 = corner[1]
            if _left(x1, y1, x2, y2, ax, ay) != _left(x1, y1, x2, y2, bx, by):
                count += _left(ax, ay, bx, by, x1, y1) != _left(ax, ay, bx, by, x2, y2)
            ax, ay = bx, by
        return count

    def holds(self, x: int, y: int) -> bool:
        return self.crossings(x, y, self.east + 1, self.north + 7) % 2 == 1


def _left(x1: i64, y1: i64, x2: i64, y2: i64, x: i64, y: i64) -> bool:
    return (x2 - x1) * (y - y1) > (y2 - y1) * (x - x1)


def compass(heading: int) -> str:
    return COURSES[course_of(heading)]
