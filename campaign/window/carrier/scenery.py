"""The water of a table, and the islands and targets on it."""

import math
from functools import lru_cache
from itertools import pairwise

from campaign.window.art.water import WATER, crests
from campaign.window.camera import Camera
from campaign.window.canvas import Canvas, Point, Rect, between, clockwise, placed, rounded
from campaign.window.theme import NIGHT, WHITE, faded, mixed, rgb
from campaign.window.underlay import underlay
from tactical.carrier.game import CarrierBattle
from tactical.carrier.pieces import CarrierTable, Target

REEF = mixed(WATER, rgb(0x3FA9B8), 0.22)
# Bands round an island, by their distance from its sites and their width. To fill the whole of
# each, one over another, would take software GL most of a frame.
SHORES = [(130, 66, REEF), (90, 58, mixed(REEF, rgb(0x5CC8C8), 0.4)), (64, 32, rgb(0xD9CBA0))]
INLAND, GRASS = 64, rgb(0x8C9468)
SCRUB = [(0, 0, 11), (15, 7, 8), (-9, 14, 7), (6, -15, 6)]
CONCRETE, ROOF, WRECK = rgb(0x6F7478), rgb(0xC9C4B6), rgb(0x2A2624)


def water(canvas: Canvas, camera: Camera) -> None:
    underlay.put(camera.view, WATER)
    crests(canvas, camera)


@lru_cache(maxsize=32)
def _shore(sites: tuple[Point, ...], margin: float) -> list[Point]:
    """A smooth coastline that stays `margin` away from the sites."""
    ways = [(math.cos(n * math.tau / 14), math.sin(n * math.tau / 14)) for n in range(14)]
    coast = []
    for dx, dy in ways:
        x, y = max(sites, key=lambda site: site[0] * dx + site[1] * dy)
        coast.append((x + dx * margin, y + dy * margin))
    ragged = []
    for start, end in pairwise([*coast, coast[0]]):
        count = 1 + int(math.dist(start, end) // 70)
        for x, y in (between(start, end, step / count) for step in range(count)):
            ragged.append((x + 13 * math.sin(y / 31 + x / 90), y + 13 * math.sin(x / 27 - y / 80)))
    return rounded(ragged, closed=True)[::3]


def islands(canvas: Canvas, camera: Camera, battle: CarrierBattle, table: CarrierTable) -> None:
    by_island: dict[str, list[Target]] = {}
    for site in battle.targets:
        if site.table == table.id:
            by_island.setdefault(site.island, []).append(site)
    spots = [tuple((site.x, site.y) for site in sites) for sites in by_island.values()]
    for margin, width, color in SHORES:
        for points in spots:
            band = [camera.to_screen(*p) for p in _shore(points, margin)]
            canvas.path(band, color, width * camera.scale, closed=True)
    for points in spots:
        canvas.shape(clockwise([camera.to_screen(*p) for p in _shore(points, INLAND)]), GRASS)
        for (x0, y0), (x1, y1) in pairwise(points):
            for dx, dy, radius in SCRUB:
                at = camera.to_screen((x0 + x1) / 2 + dx, (y0 + y1) / 2 + dy)
                canvas.disc(at, radius * camera.scale, faded(rgb(0x55693F), 0.45))
    box = Rect.holding(spots[0])  # aircraft stand on the first island
    runways = [((box.x, box.y + 0.3 * box.height), (box.right, box.y + 0.3 * box.height))]
    if table.layout:
        apex = box.x + 0.6 * box.width, box.y + 0.9 * box.height
        runways += [
            (between(runways[0][0], apex, 0.1), apex),
            (between(runways[0][1], apex, 0.1), apex),
        ]
    for runway in runways:
        ends = [camera.to_screen(*end) for end in runway]
        canvas.line(ends[0], ends[1], CONCRETE, 24 * camera.scale)
    for runway in runways:
        canvas.dashes(
            camera.to_screen(*runway[0]), camera.to_screen(*runway[1]), faded(WHITE, 0.35)
        )


def site(canvas: Canvas, at: Point, scale: float, card: str, armed: bool, wrecked: float) -> None:
    def paint(color: int) -> int:
        return mixed(color, WRECK, 0.95 if wrecked >= 1 else 0.5 * wrecked)

    if wrecked >= 1:
        canvas.disc(at, 30 * scale, faded(WRECK, 0.45))
    if armed:
        radius = (17 if card == "battery" else 12) * scale
        canvas.disc(at, radius, paint(rgb(0xB7A67C)))
        canvas.disc(at, radius * 0.65, paint(rgb(0x4A4F45)))
        canvas.line(at, placed([(0, -1.5)], at, radius, 30)[0], paint(NIGHT), max(1.2, radius / 4))
    elif card == "fuel depot":
        for tank in placed([(-17, -9), (0, 11), (17, -9)], at, scale):
            canvas.disc(tank, 12 * scale, paint(rgb(0x565C62)))
            canvas.disc(tank, 10 * scale, paint(ROOF))
    else:
        width, height = (66, 42) if card == "hangar" else (44, 28)
        roof = Rect(
            at[0] - width * scale / 2, at[1] - height * scale / 2, width * scale, height * scale
        )
        canvas.box(roof.moved(2, 2), faded(NIGHT, 0.4))
        canvas.box(roof, paint(ROOF if card == "hangar" else rgb(0xB5765A)))
        canvas.box(roof.cut_top(roof.height / 2)[1], faded(NIGHT, 0.22))
