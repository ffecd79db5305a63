"""The sea, dark where no lookout can see; and the land, smoke, squalls and mines on it."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from campaign.text.surface.tips import about_scale
from campaign.window import widgets as ui
from campaign.window.art.effects import scatter
from campaign.window.art.water import WATER, crests
from campaign.window.camera import Camera
from campaign.window.canvas import Canvas, Point, Rect, between, clockwise, encloses, rounded
from campaign.window.theme import ALARM, NIGHT, PAPER, QUIET, SMALL, TINY, WHITE, faded, mixed, rgb
from campaign.window.underlay import underlay
from tactical.surface.setup import Land

Eye = tuple[Point, float]  # where it is, and how many yards it sees
# By whether it is night:
SEEN = {False: WATER, True: rgb(0x0D2038)}
UNSEEN = {False: rgb(0x112B45), True: rgb(0x050B16)}
SHALLOWS = {False: rgb(0x3FA9B8), True: rgb(0x2A6A86)}
BEACH = {False: rgb(0xD9CBA0), True: rgb(0x565B57)}
JUNGLE = {False: rgb(0x55743F), True: rgb(0x1B2C26)}
HILLS = {False: rgb(0x6D8850), True: rgb(0x243830)}
SMOKE, RAIN = rgb(0x8D949C), rgb(0x7890A8)
MURK = {"haze": 0.2, "rain": 0.3, "snow": 0.45, "fog": 0.55}  # how grey the unseen sea is
CELL = 28  # points, of the mesh on which the light is laid
SHADES = 12
SCALES = (200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000)


def water(canvas: Canvas, camera: Camera, eyes: Sequence[Eye], night: bool, weather: str) -> None:
    view = camera.view
    circles = tuple((camera.to_screen(*at), yards * camera.scale) for at, yards in eyes)
    ground, cells = _light(view, circles, night, MURK.get(weather, 0))
    underlay.put(view, ground)
    for cell in cells:
        canvas.pen.add_rect_filled_multi_color(*cell)
    crests(canvas, camera, 0.05 if night else 0.07)
    for drop in range(90 if weather in ("rain", "snow") else 0):
        dx, dy = scatter(drop + 0.5)
        x, y = view.x + view.width * (dx * 7 % 1), view.y + view.height * (dy * 7 % 1)
        length = 12 if weather == "rain" else 2
        canvas.line((x, y), (x - length / 3, y + length), faded(WHITE, 0.9 / length))


@lru_cache(maxsize=1)
def _light(
    view: Rect, circles: tuple[Eye, ...], night: bool, murk: float
) -> tuple[int, list[tuple[Point, Point, int, int, int, int]]]:
    """The color of most of the view, and the cells that differ: two corners and four colors."""
    unseen = mixed(UNSEEN[night], RAIN, murk * (0.25 if night else 1))
    colors = [mixed(unseen, SEEN[night], shade / SHADES) for shade in range(SHADES + 1)]

    def color(at: Point) -> int:
        within = max([reach - math.dist(at, eye) for eye, reach in circles], default=-CELL)
        return colors[max(0, min(SHADES, round(SHADES * (within + CELL) / (2 * CELL))))]

    xs = [view.x + CELL * n for n in range(int(view.width // CELL) + 2)]
    ys = [view.y + CELL * n for n in range(int(view.height // CELL) + 2)]
    rows = [[color((x, y)) for x in xs] for y in ys]
    ground = max(colors[0], colors[-1], key=lambda each: sum(row.count(each) for row in rows))
    cells = []
    for y, (upper, lower) in zip(ys, pairwise(rows), strict=False):
        x = view.x
        for corners, alike in groupby(zip(upper, upper[1:], lower[1:], lower, strict=False)):
            left, x = x, x + CELL * len(list(alike))
            if set(corners) != {ground}:
                cells.append(((left, y), (x, y + CELL), *corners))
    return ground, cells


@lru_cache(maxsize=64)
def _coast(outline: tuple[tuple[int, int], ...]) -> list[Point]:
    """A natural-looking shore, which stays within a ship's length of the outline."""
    points = []
    for start, end in pairwise([*outline, outline[0]]):
        count = min(8, 1 + int(math.dist(start, end) // 1200))
        for x, y in (between(start, end, step / count) for step in range(count)):
            points.append((x + 130 * math.sin(y / 310 + x / 900), y + 130 * math.sin(x / 270)))
    return rounded(points, closed=True)[::2]


@lru_cache(maxsize=64)
def _hills(outline: tuple[tuple[int, int], ...]) -> list[Point]:
    """Places for hills, spread over the land and clear of its shore."""
    box, hills = Rect.holding(outline), []
    for number in range(min(160, int(box.width * box.height / 1700**2))):
        x, y = box.x + box.width * (number * 0.7549 % 1), box.y + box.height * (number * 0.5698 % 1)
        around = [(x + dx, y + dy) for dx in (-700, 700) for dy in (-700, 700)]
        if all(encloses(outline, at) for at in around):
            hills.append((x, y))
    return hills


def land(canvas: Canvas, camera: Camera, island: Land, night: bool) -> None:
    view, coast = camera.view, [camera.to_screen(*point) for point in _coast(island.outline)]
    box = Rect.holding(coast)
    if not box.inset(-20).overlaps(view):
        return
    coast = clockwise(coast)
    canvas.path(coast, faded(SHALLOWS[night], 0.16), max(8, min(30, 900 * camera.scale)), True)
    canvas.shape(coast, JUNGLE[night])
    canvas.path(coast, BEACH[night], 2, closed=True)
    corners = [camera.to_screen(*corner) for corner in island.outline]
    heart = sum(x for x, _ in corners) / len(corners), sum(y for _, y in corners) / len(corners)
    if max(box.width, box.height) < 2 * min(box.width, box.height):  # it has one summit
        for share in (0.62, 0.3):
            slope = [between(heart, point, share) for point in coast]
            canvas.shape(slope, mixed(HILLS[night], WHITE, 0.12 * (0.62 - share)))
    for x, y in (camera.to_screen(*hill) for hill in _hills(island.outline)):
        if view.holds((x, y)) and math.dist((x, y), heart) > 45:
            size = max(3, min(16, 300 * camera.scale))
            ridge = [(x - size, y + size / 2), (x, y - size / 3), (x + size, y + size / 2)]
            canvas.path(ridge, faded(BEACH[night], 0.3), 1.2)
    if view.inset(40).holds(heart):
        canvas.caption(heart, island.name, faded(PAPER, 0.6 if night else 0.9), SMALL)


def cloud(canvas: Canvas, at: Point, radius: float, seed: int, squall: bool, thick: float) -> None:
    for puff in range(2):
        dx, dy = scatter(seed + puff)
        centre = at[0] + dx * radius * 0.35, at[1] + dy * radius * 0.35
        canvas.glow(
            centre,
            radius * (1.05 if squall else 1.45),
            faded(RAIN if squall else SMOKE, 0.5 * thick),
        )
    for drop in range(int(min(60, radius)) if squall else 0):
        dx, dy = scatter(drop + 0.5)
        x, y = at[0] + dx * radius * 0.62, at[1] + dy * radius * 0.62
        canvas.line((x, y), (x - 3, y + 8), faded(WHITE, 0.22 * thick))


def minefield(canvas: Canvas, at: Point, radius: float, color: int) -> None:
    canvas.disc(at, radius, faded(color, 0.07))
    dotted_ring(canvas, at, radius, faded(color, 0.6))
    count = max(1, min(19, round(radius / 6)))
    for mine in range(count):  # laid out like the seeds of a sunflower
        out = 0.8 * radius * math.sqrt(mine / count)
        x, y = at[0] + out * math.sin(mine * 2.4), at[1] + out * math.cos(mine * 2.4)
        for dx, dy in ((4, 0), (0, 4), (3, 3), (3, -3)):
            canvas.line((x - dx, y - dy), (x + dx, y + dy), faded(color, 0.8))
        canvas.disc((x, y), 2.6, mixed(color, ALARM, 0.2))


def arc(at: Point, radius: float, first: float, last: float) -> list[Point]:
    """The points of an arc, clockwise from one bearing to another."""
    steps = max(2, round((last - first) / 5))
    angles = (math.radians(first + (last - first) * step / steps) for step in range(steps + 1))
    return [
        (at[0] + radius * math.sin(angle), at[1] - radius * math.cos(angle)) for angle in angles
    ]


def ring_in(canvas: Canvas, view: Rect, at: Point, radius: float, color: int) -> None:
    """Draws the part of a large ring that is in view."""
    for shown, points in groupby(arc(at, radius, 0, 360), view.inset(-radius / 10).holds):
        if shown:
            canvas.path(list(points), color)


def dotted_ring(canvas: Canvas, at: Point, radius: float, color: int) -> None:
    points = arc(at, radius, 0, 360)[:: 1 if radius > 90 else 3]
    for start, end in pairwise(points):
        canvas.line(start, between(start, end, 0.5), color)


def scale_bar(canvas: Canvas, camera: Camera, minutes: int) -> None:
    view = camera.view
    yards = max((each for each in SCALES if each * camera.scale < 170), default=SCALES[0])
    length = round(yards * camera.scale)
    bar = Rect(view.right - 16 - length, view.bottom - 18, length, 3)
    canvas.box(
        Rect(bar.right - max(length, 84), bar.y - 16, max(length, 84), 19).inset(-6),
        faded(NIGHT, 0.55),
        6,
    )
    canvas.box(bar, QUIET)
    canvas.caption((bar.right, bar.y - 10), f"{yards:,} yards", QUIET, TINY, 1)
    ui.explain_at("scale", bar.inset(-14), about_scale(minutes))


def wreck(canvas: Canvas, at: Point, color: int) -> None:
    """Draws the symbol that a sea chart has for a wreck."""
    canvas.line((at[0] - 7, at[1]), (at[0] + 7, at[1]), color, 1.5)
    for dx, half in ((-3.5, 2.5), (0, 5), (3.5, 2.5)):
        canvas.line((at[0] + dx, at[1] - half), (at[0] + dx, at[1] + half), color, 1.5)
