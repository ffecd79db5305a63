"""Drawing on the plot in miles, and placing labels so that they do not cover one another."""

import math
from collections.abc import Sequence

from campaign.window.camera import Camera
from campaign.window.canvas import CENTRE, Canvas, Point, Rect, between, measure
from campaign.window.carrier.sea.picture import ahead
from campaign.window.theme import MAP, NIGHT, QUIET, TINY_BOLD, faded

LINE = 14  # the height of a label's line
DASH = 11
MOST_DASHES = 72  # in a ring
# The places tried for a label, in order: east, west, south and north of its point, then between.
SIDES = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)]
STEPS_OUT = (0, 18, 40, 66)


class PlotPen:
    """Its methods take places on the chart, unless they say otherwise."""

    def __init__(self, camera: Camera) -> None:
        self.canvas, self.camera = Canvas(), camera
        self._taken: list[Rect] = []

    def at(self, place: Point) -> Point:
        return self.camera.to_screen(*place)

    def line(self, start: Point, end: Point, color: int, width: float = 1) -> None:
        self.canvas.line(self.at(start), self.at(end), color, width)

    def dashes(self, start: Point, end: Point, color: int, width: float = 1) -> None:
        self.canvas.dashes(self.at(start), self.at(end), color, width)

    def ring(self, centre: Point, miles: float, color: int, width: float = 1) -> None:
        self.canvas.ring(self.at(centre), miles * self.camera.scale, color, width)

    def dashed_ring(self, centre: Point, miles: float, color: int, width: float = 1) -> None:
        at, radius = self.at(centre), miles * self.camera.scale
        count = max(8, min(MOST_DASHES, round(radius * math.tau / DASH)))
        for dash in range(count):
            start, end = (ahead(at, 360 * n / count, radius) for n in (dash, dash + 0.55))
            self.canvas.line(start, end, color, width)

    def arc(self, centre: Point, miles: float, bearing: float, degrees: float) -> list[Point]:
        """The points on the screen of an arc around a bearing."""
        count, first = max(4, round(degrees / 5)), bearing - degrees / 2
        return [
            self.at(ahead(centre, first + degrees * n / count, miles)) for n in range(count + 1)
        ]

    def arrow(self, start: Point, end: Point, color: int, width: float, dashed: bool) -> None:
        """Takes points on the screen."""
        length = math.dist(start, end)
        if dashed and length > 2 * DASH:
            neck = between(end, start, 1.5 * DASH / length)
            self.canvas.dashes(start, neck, color, width)
            start = neck
        if length > 1:
            self.canvas.arrow([start, end], color, width)

    def keep_clear(self, rect: Rect) -> None:
        """Keeps later labels off a part of the screen."""
        self._taken.append(rect)

    def room_at(self, at: Point, width: float, height: float) -> Rect:
        """Takes a rectangle around a point on the screen, or else the nearest that is free."""
        rect = Rect.around(at, width, height)
        if any(map(rect.overlaps, self._taken)):
            return self.room_near(at, width, height, 0)
        self._taken.append(rect)
        return rect

    def room_near(self, at: Point, width: float, height: float, gap: float) -> Rect:
        """Takes the nearest free rectangle to a point on the screen."""
        view, first = self.camera.view, None
        near = [r for r in self._taken if r.overlaps(Rect.around(at, 2 * width + 200, 260))]
        for step in STEPS_OUT:
            for dx, dy in SIDES:
                out = (gap + step) * (0.7 if dx and dy else 1)
                centre = at[0] + dx * (out + width / 2), at[1] + dy * (out + height / 2)
                rect = Rect.around(centre, width, height)
                first = first or rect
                fits = view.holds((rect.x, rect.y)) and view.holds((rect.right, rect.bottom))
                if fits and not any(map(rect.overlaps, near)):
                    self._taken.append(rect)
                    return rect
        assert first is not None
        return first

    def label(
        self, place: Point, title: str, color: int, under: Sequence[tuple[str, int]] = ()
    ) -> None:
        """Writes a name beside a place, and under it any lines, each with its color."""
        at = self.at(place)
        if not self.camera.view.holds(at):
            return
        lines = [(title, color, TINY_BOLD), *((words, ink, MAP) for words, ink in under if words)]
        width = max(measure(words, style)[0] for words, _, style in lines)
        rect = self.room_near(at, width + 8, LINE * len(lines) + 3, 19)
        nearest = min(max(at[0], rect.x), rect.right), min(max(at[1], rect.y), rect.bottom)
        if (far := math.dist(at, nearest)) > 28:
            self.canvas.line(between(at, nearest, 11 / far), nearest, faded(color, 0.45))
        self.canvas.box(rect, faded(NIGHT, 0.72), 4)
        align = 0 if rect.x > at[0] else 1 if rect.right < at[0] else CENTRE
        for number, (words, ink, style) in enumerate(lines):
            where = rect.x + 4 + width * align, rect.y + LINE * number + 8
            self.canvas.text(where, words, ink, style, align)

    def note(self, place: Point, words: str, color: int = QUIET, backed: bool = True) -> bool:
        """Writes a few words on a place if there is room, and returns whether there was."""
        rect = Rect.around(self.at(place), measure(words, MAP)[0] + 8, LINE + 1)
        view = self.camera.view.inset(18)
        fits = view.holds((rect.x, rect.y)) and view.holds((rect.right, rect.bottom))
        if not fits or any(map(rect.overlaps, self._taken)):
            return False
        self._taken.append(rect)
        self.canvas.box(rect, faded(NIGHT, 0.75 if backed else 0), 7)
        self.canvas.text(rect.centre, words, color, MAP, CENTRE)
        return True
