"""A canvas that draws by hex: courses, and the area within a distance."""

import math
from functools import cache
from itertools import pairwise

from campaign.window.camera import Camera
from campaign.window.canvas import CENTRE, Canvas, Point, between
from campaign.window.theme import MAP_BOLD, NIGHT, faded
from tactical.convoy.hexes import CORNER_METRES, HEX_KM, Grid

MOST_TICKS = 30


def _out(degrees: float, km: float) -> Point:
    """The offset of a point at a bearing, which is clockwise from the top of the chart."""
    return km * math.sin(math.radians(degrees)), -km * math.cos(math.radians(degrees))


@cache
def rim(radius: int) -> list[Point]:
    """The outline of the hexes within a radius, in kilometres from their middle, clockwise."""
    points, corner = [], CORNER_METRES / 1000
    for way in range(0, 360, 60):
        start, step = _out(way, radius * HEX_KM), _out(way + 120, HEX_KM)
        for n in range(radius + 1):
            for turn in (30, 90) if n < radius else (30,):
                dx, dy = _out(way + turn, corner)
                points.append((start[0] + n * step[0] + dx, start[1] + n * step[1] + dy))
    return points


def along(points: list[Point], share: float) -> Point:
    """The point that is a share of the way along a line."""
    reached = share * (len(points) - 1)
    index = min(int(reached), max(0, len(points) - 2))
    return between(points[index], points[min(index + 1, len(points) - 1)], reached - index)


class HexCanvas(Canvas):
    def __init__(self, camera: Camera, grid: Grid) -> None:
        super().__init__()
        self.camera, self.grid = camera, grid
        self.origin = camera.to_screen(0, 0)

    def at(self, cell: int) -> Point:
        (x, y), scale = self.grid.centre(cell), self.camera.scale
        return self.origin[0] + x * scale, self.origin[1] + y * scale

    def under(self, point: Point) -> int:
        x, y = self.camera.to_world(point)
        return self.grid.containing((round(x), round(-y)))

    def area(self, cell: int, radius: int, color: int, fill: float = 0, width: float = 1) -> None:
        (x, y), scale = self.at(cell), self.camera.scale
        outline = [(x + dx * scale, y + dy * scale) for dx, dy in rim(radius)]
        if fill:
            self.shape(outline, faded(color, fill))
        self.path(outline, color, width, closed=True)

    def smoothed(self, cells: list[int]) -> list[Point]:
        """A line through the middles of the hexes' edges, which takes out the zigzag."""
        points = [self.at(cell) for cell in cells]
        middles = [between(a, b, 0.5) for a, b in pairwise(points)]
        return [points[0], *middles, points[-1]]

    def course(
        self,
        cells: list[int],
        color: int,
        width: float = 1.5,
        speed: int = 0,
        counted: bool = False,
    ) -> None:
        """Draws an arrow through hexes. With a speed, a mark shows where each turn ends."""
        if len(cells) < 2:
            return
        self.arrow(self.smoothed(cells), color, width)
        ends = cells[speed:-1:speed] if speed else []
        roomy = counted and speed * HEX_KM * self.camera.scale > 22
        for turn, cell in enumerate(ends[:MOST_TICKS], 1):
            self.disc(self.at(cell), 7 if roomy else width + 0.8, color)
            if roomy:
                self.text(self.at(cell), str(turn), NIGHT, MAP_BOLD, CENTRE)
