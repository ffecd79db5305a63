"""Units from the side, as on a counter. Each outline is 100 long, with its bow to the right."""

from campaign.window.art.aircraft import outline_of
from campaign.window.canvas import Canvas, Point, clockwise, placed
from tactical.carrier.kinds import AirRole
from tactical.core.sides import ALLIES


def _skyline(stern: float, bow: float, deck: float, steps: str) -> list[Point]:
    """A hull's outline. `steps` is a run of "from:height" along its deck, each level until the
    next."""
    points: list[Point] = [(bow - 5, 0), (stern + 3, 0), (stern, deck)]
    for step in steps.split():
        x, height = map(float, step.split(":"))
        points += [(x, points[-1][1]), (x, deck + height)]
    return clockwise([(x - 50, 13 - y) for x, y in [*points, (bow, deck + 2)]])


PROFILES = {
    "carrier": clockwise(
        [
            (x - 50, 13 - y)
            for x, y in [
                *[(92, 0), (7, 0), (4, 6), (10, 6), (10, 10), (0, 10), (0, 14), (48, 14), (48, 22)],
                *[(55, 22), (55, 19), (58, 19), (58, 29), (60, 29), (60, 22), (66, 22), (66, 14)],
                *[(99, 14), (99, 10), (89, 10), (89, 7), (98, 7)],
            ]
        ]
    ),
    "battleship": _skyline(
        0,
        100,
        7,
        "12:4 21:0 23:7 31:4 36:15 38:5 42:13 50:5 54:17 56:23 59:17 "
        "62:10 65:3 67:7 75:0 77:4 86:0",
    ),
    "cruiser": _skyline(
        8,
        92,
        5,
        "19:3.5 26:0 31:13 33:4 39:10 44:4 48:11 53:4 57:18 59:9 65:0 67:5 73:0 75:3.5 81:0",
    ),
    "destroyer": _skyline(18, 82, 4, "27:3 33:0 40:8 44:2 49:8 53:2 57:13 59:7 65:0 68:3.5 73:0"),
    "submarine": clockwise(
        [
            (x - 50, 10 - y)
            for x, y in [
                *[(10, 2), (22, -1), (80, -1), (90, 4), (89, 6), (58, 6), (57, 13), (53, 13)],
                *[(53, 20), (51, 20), (51, 13), (46, 13), (44, 6), (22, 5)],
            ]
        ]
    ),
    "marines": _skyline(10, 90, 8, "12:3 20:0 27:15 29:0 40:6 47:13 53:8 60:0 72:15 74:0 82:2"),
    "escort": _skyline(24, 76, 4, "32:3 37:0 44:9 48:3 54:13 56:7 62:0 65:3.5 69:0"),
}
PROFILES["merchant"] = PROFILES["marines"]


def profile(canvas: Canvas, at: Point, kind: str, length: float, color: int) -> None:
    """Draws a ship from the side, or an air unit from above."""
    if kind in PROFILES:
        canvas.shape(placed(PROFILES[kind], at, length / 100), color)
    else:
        canvas.shape(placed(outline_of(AirRole.BOMBER, True, ALLIES), at, length * 0.2, 90), color)
