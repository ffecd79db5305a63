"""Geometry in whole millimetres and degrees, so that a battle is the same on every machine.

A heading of 0 is up the table (+y), and 90 is to the right (+x).
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64  # compiled, a plain int is slow to multiply when negative

Point = tuple[int, int]
Pose = tuple[int, int, int]  # x, y, heading

UNIT: Final = 4096
_SINES: Final[list[int]] = [round(UNIT * math.sin(math.radians(d))) for d in range(450)]


def sin(heading: int) -> int:
    return _SINES[heading]


def cos(heading: int) -> int:
    return _SINES[heading + 90]


def _scaled(value: i64) -> i64:
    return (value + 2048) >> 12


def offset(pose: Pose, ahead: i64, aside: i64 = 0) -> Point:
    """The point so far ahead of a pose, and so far to its right."""
    x, y, heading = pose
    s: i64 = _SINES[heading]
    c: i64 = _SINES[heading + 90]
    return x + _scaled(ahead * s + aside * c), y + _scaled(ahead * c - aside * s)


def forward(pose: Pose, ahead: int) -> Pose:
    x, y = offset(pose, ahead)
    return x, y, pose[2]


def relative(pose: Pose, x: int, y: int) -> Point:
    """How far a point is ahead of a pose, and how far to its right."""
    dx: i64 = x - pose[0]
    dy: i64 = y - pose[1]
    s: i64 = _SINES[pose[2]]
    c: i64 = _SINES[pose[2] + 90]
    return _scaled(dx * s + dy * c), _scaled(dx * c - dy * s)


def length(dx: i64, dy: i64) -> int:
    """The length of a line, rounded down. Unlike a sine, a square root is the same on every
    platform."""
    return int(math.sqrt(float(dx * dx + dy * dy)))


def within(dx: i64, dy: i64, reach: i64) -> bool:
    return dx * dx + dy * dy <= reach * reach


def in_arc(ahead: int, aside: int, arc: int) -> bool:
    """Whether a relative point lies in an arc of under 180 degrees, centred dead ahead."""
    return ahead > 0 and abs(aside) * cos(arc // 2) <= ahead * sin(arc // 2)


def bearing(dx: i64, dy: i64) -> int:
    """The heading that points most nearly along a line."""
    best = 0
    reach: i64 = 0
    for heading in range(0, 360, 5):
        along = dx * sin(heading) + dy * cos(heading)
        if along > reach:
            best, reach = heading, along
    return best


def covers(card: Pose, size: Point, x: int, y: int) -> bool:
    """Whether a card, of that length and width, lies over a point."""
    ahead, aside = relative(card, x, y)
    return 2 * abs(ahead) <= size[0] and 2 * abs(aside) <= size[1]


def overlap(a: Pose, size_a: Point, b: Pose, size_b: Point) -> bool:
    """Whether two cards touch: they do unless an edge of one has all of the other beyond it."""
    if not within(b[0] - a[0], b[1] - a[1], (size_a[0] + size_a[1] + size_b[0] + size_b[1]) // 2):
        return False
    return not _clear_of(a, size_a, b, size_b) and not _clear_of(b, size_b, a, size_a)


def _clear_of(a: Pose, size_a: Point, b: Pose, size_b: Point) -> bool:
    ahead, aside = relative(a, b[0], b[1])
    angle = (b[2] - a[2]) % 360
    s, c = abs(sin(angle)), abs(cos(angle))
    along = size_a[0] + _scaled(size_b[0] * c + size_b[1] * s)
    across = size_a[1] + _scaled(size_b[0] * s + size_b[1] * c)
    return 2 * abs(ahead) > along or 2 * abs(aside) > across


BOW: Final = 0
STARBOARD: Final = 1
STERN: Final = 2
PORT: Final = 3


def sector(ahead: int, aside: int, size: Point) -> int:
    """Which of the four sectors between a card's diagonals a relative point lies in."""
    if abs(aside) * size[0] >= abs(ahead) * size[1]:
        return STARBOARD if aside >= 0 else PORT
    return BOW if ahead > 0 else STERN
