"""The shapes of the chart, in degrees: where the land is, and where the areas meet."""

import math
from functools import cache, lru_cache
from itertools import groupby, pairwise

from PIL import Image

from campaign.state.board import Area, Board
from campaign.state.outlines import Point, Rect, between, encloses
from tactical.core.datafiles import DATA

COAST = Rect(54, -48, 180, 122)  # the degrees that coast.png covers
SHORE, LEVELS_TO_A_DEGREE = 128, 132  # its level at the water's edge, and how that rises inland
DRY_LAND = SHORE + 20  # the level above which a point counts as land
LABEL = 10, 5  # the degrees that a label covers, each way from its middle
# In placing a label: the cost of each degree from the area's middle, and of each mark hidden.
OFF_CENTRE_COST, HIDDEN_MARK_COST = 0.2, 6
Outline = tuple[Point, ...]


@cache
def coast() -> Image.Image:
    """An image whose levels give each point's distance inland, so that coasts are sharp at any
    zoom."""
    with Image.open(DATA / "art" / "coast.png") as image:
        image.load()
    return image


@cache
def rough_coast() -> Image.Image:
    return coast().reduce(2)


def is_land(point: Point) -> bool:
    if not COAST.inset(0.5).holds(point):
        return False
    image = rough_coast()
    across, down = point[0] - COAST.x, COAST.bottom - point[1]
    level = image.getpixel(
        (int(across / COAST.width * image.width), int(down / COAST.height * image.height))
    )
    return isinstance(level, int) and level > DRY_LAND


def outline(board: Board, area: Area) -> Outline:
    return board.data.map.areas[area.code].outline


@lru_cache(maxsize=8)
def extent(board: Board) -> Rect:
    """The rectangle that holds every area and place."""
    points = [point for area in board.areas for point in outline(board, area)]
    return Rect.holding(points + [place.position for place in board.data.map.places.values()])


@cache
def extended_outline(points: Outline, chart: Rect) -> Outline:
    """An area's outline, with any side that lies on the chart's edge moved out to the edge of the
    coast image."""

    def outward(a: Point, b: Point) -> Point:
        west, east = a[0] == b[0] == chart.x, a[0] == b[0] == chart.right
        south, north = a[1] == b[1] == chart.y, a[1] == b[1] == chart.bottom
        to_east, to_west = max(0, COAST.right - chart.right), min(0, COAST.x - chart.x)
        to_north, to_south = max(0, COAST.bottom - chart.bottom), min(0, COAST.y - chart.y)
        return (
            (to_east if east else 0) + (to_west if west else 0),
            (to_north if north else 0) + (to_south if south else 0),
        )

    found: list[Point] = []
    for before, (x, y), after in zip(
        points[-1:] + points[:-1], points, points[1:] + points[:1], strict=True
    ):
        (ax, ay), (bx, by) = outward(before, (x, y)), outward((x, y), after)
        found += [(x + ax, y + ay), (x + (ax or bx), y + (ay or by)), (x + bx, y + by)]
    return tuple(point for point, _ in groupby(found))


@cache
def sea_borders(points: Outline, chart: Rect) -> list[list[Point]]:
    """The parts of an area's outline that are not over land."""
    ring = extended_outline(points, chart)
    marks: list[tuple[Point, bool]] = []  # each with whether it is a corner
    for a, b in pairwise([*ring, ring[0]]):
        count = math.ceil(math.dist(a, b) * 3)
        marks += [(between(a, b, n / count), n == 0) for n in range(count)]
    marks.append((ring[0], True))
    runs = [list(run) for dry, run in groupby(marks, lambda mark: is_land(mark[0])) if not dry]
    return [
        [run[0][0], *(point for point, corner in run[1:-1] if corner), run[-1][0]]
        for run in runs
        if len(run) > 2
    ]


@cache
def label_point(points: Outline, marks: Outline = ()) -> Point:
    """A point at sea near the middle of an outline and far from its edges, where a label would hide
    few of the `marks`."""
    box = Rect.holding(points)
    rim = [
        between(a, b, share / 4) for a, b in pairwise([*points, points[0]]) for share in range(4)
    ]
    grid = [
        (box.x + box.width * i / 12, box.y + box.height * j / 12)
        for i in range(13)
        for j in range(13)
    ]

    def room(point: Point) -> float:
        wet = sum(
            not is_land((point[0] + dx, point[1] + dy)) for dx in (-4, 0, 4) for dy in (-3, 0, 3)
        )
        hidden = sum(
            abs(x - point[0]) < LABEL[0] and abs(y - point[1]) < LABEL[1] for x, y in marks
        )
        clear = min(math.dist(point, edge) for edge in rim)
        return (
            clear - OFF_CENTRE_COST * math.dist(point, box.centre) + wet - HIDDEN_MARK_COST * hidden
        )

    return max([point for point in grid if encloses(points, point)] or [box.centre], key=room)


def clear_water(board: Board, area: Area) -> Point:
    """Where to put an area's label on a chart whose ports and bases have no labels."""
    places = tuple(place.position for place in board.data.map.places.values())
    return label_point(outline(board, area), places)


def strait(one: Outline, other: Outline) -> Point:
    """Where a course passes from one area into the next."""
    shared = [point for point in one if point in other] or [label_point(one), label_point(other)]
    edges = [(a, b) for a, b in pairwise([*one, one[0]]) if a in shared and b in shared]
    crossings = [between(a, b, share) for a, b in edges for share in (0.15, 0.5, 0.85)]
    middle = Rect.holding(shared).centre
    return min(
        [p for p in crossings if not is_land(p)] or [middle], key=lambda p: math.dist(p, middle)
    )
