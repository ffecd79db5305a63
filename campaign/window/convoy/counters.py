"""Draws the counters and names on the chart, and places them so that none covers another."""

import math
from collections.abc import Iterable, Sequence

from campaign.window.art.marks import emblem
from campaign.window.art.profiles import profile
from campaign.window.canvas import Canvas, Point, Rect, measure
from campaign.window.convoy.tokens import ChartSnapshot, Token
from campaign.window.theme import (
    ALARM,
    BRIGHT,
    DEEP,
    GOLD,
    MAP,
    MAP_BOLD,
    NIGHT,
    TEXT,
    WHITE,
    TextStyle,
    faded,
)
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.hexes import COLUMN_METRES, HEX_KM
from tactical.convoy.status import ago
from tactical.core.battle import Kind
from tactical.core.sides import Side

CLOSE_UP = 0.6  # points to a kilometre, from which counters are larger and all are named
ROOMY = 1.4  # points to a kilometre, from which a scattered convoy's ships have counters
MARKER = 13
OVERHANG = 40  # how far a name may reach past the outermost port, where the view may end
LINE = 13
PIP = 12  # the side of a mark that stands for a lone merchant, where there are many
MOST_LONE = 5
# Offsets from a hex, the nearest first.
AROUND = sorted(
    [(i * 15, j * 8) for i in range(-8, 9) for j in range(-12, 13)],
    key=lambda offset: math.hypot(offset[0] * 0.8, offset[1]),
)
NEAR = sorted(
    [(i, j) for i in range(-5, 6) for j in range(-5, 6)],
    key=lambda offset: math.hypot(*offset),
)


def _beside(rect: Rect, text: str, style: TextStyle) -> list[Rect]:
    """The places for a name beside a rectangle: right, left, below, above, then the corners."""
    width, (x, y) = measure(text, style)[0] + 2, rect.centre
    out, down = (rect.width + width) / 2 + 3, (rect.height + LINE) / 2 + 1
    ways = [(out, 0), (-out, 0), (0, down), (0, -down)]
    ways += [(hand * (out - 8), way * down) for way in (1, -1) for hand in (1, -1)]
    return [Rect.around((x + dx, y + dy), width, LINE) for dx, dy in ways]


def _claim(taken: list[Rect], rects: Iterable[Rect]) -> Rect | None:
    """Adds the first free rectangle to `taken`, and returns it. None if all overlap."""
    found = next((rect for rect in rects if not any(map(rect.overlaps, taken))), None)
    taken += [found] if found else []
    return found


class PlaceLayout:
    """Where the markers and names of places stand, in points from the chart's top left corner."""

    def __init__(self, known: ConvoyOperation, scale: float) -> None:
        layout, grid = known.layout, known.grid
        self.scale, self._grid = scale, grid
        self.cells = {**layout.bases, **layout.waters.places}
        ends = {cell for plan in layout.plans.values() for cell in (plan.start, plan.port)}
        nearest = layout.waters.sea.nearest
        self.ports = [name for name, cell in self.cells.items() if nearest(cell) in ends]
        self.markers: dict[str, Rect] = {}
        self.labels: dict[str, Rect] = {}
        taken: list[Rect] = []
        for name in dict.fromkeys([*layout.bases, *self.ports]):
            x, y = self.spot(self.cells[name])
            near = AROUND if name in layout.bases else AROUND[:1]
            if rect := _claim(
                taken, (Rect.around((x + i, y + j), MARKER, MARKER) for i, j in near)
            ):
                self.markers[name] = rect
        self._name(list(self.markers), taken, layout.waters.land)
        self._name([n for n in self.cells if n not in self.markers], taken, layout.waters.land)

    def _name(self, names: list[str], taken: list[Rect], land: list[bool]) -> None:
        def at_sea(rect: Rect) -> bool:
            x, y = rect.centre
            column, row = x * 1000 // (COLUMN_METRES * self.scale), y // (HEX_KM * self.scale)
            return not land[int(column * self._grid.rows + row) % len(land)]

        across = [marker.centre[0] for marker in self.markers.values()] or [0]
        west, east = min(across) - OVERHANG, max(across) + OVERHANG

        def drawbacks(rect: Rect) -> tuple[bool, bool]:
            return rect.x < west or rect.right > east, at_sea(rect)

        for name in names:
            marker = self.markers.get(name) or Rect.around(self.spot(self.cells[name]), 4, 4)
            if name in self.markers or not any(map(marker.overlaps, taken)):
                style = MAP_BOLD if name in self.markers else MAP
                if label := _claim(taken, sorted(_beside(marker, name, style), key=drawbacks)):
                    self.labels[name] = label

    def spot(self, cell: int) -> Point:
        x, y = self._grid.centre(cell)
        return x * self.scale, y * self.scale


def caption_of(token: Token) -> str:
    merchants = sum(ship.kind is Kind.MERCHANT for ship in token.ships)
    name = f"{token.name} ({merchants})" if merchants > 1 else token.name
    return name if token.own or token.held else f"{name}, {ago(token.age)}"


class TokenLayout:
    """Where each token and its name stand. A token may be moved off its hex to make room."""

    def __init__(self, snapshot: ChartSnapshot, places: PlaceLayout) -> None:
        self.rects: dict[str, Rect] = {}
        self.labels: dict[str, Rect] = {}
        self._places, self._taken = places, list(places.markers.values())
        close = places.scale > CLOSE_UP
        tokens = sorted(snapshot.tokens, key=lambda token: token.kind is not Kind.MERCHANT)
        lone = [token for token in tokens if token.small and token.kind is Kind.MERCHANT]
        if len(lone) > MOST_LONE and places.scale < ROOMY:
            step = PIP if close else PIP - 4
            self._stand(lone, (step - 1, step - 1), [(i * step, j * step) for i, j in NEAR])
        large = [token for token in tokens if not token.small]
        small = [token for token in tokens if token.small and token.name not in self.rects]
        self._stand(large, (52, 26) if close else (42, 21), AROUND)
        self._name(large)
        self._stand(small, (35, 18) if close else (28, 14), AROUND)
        self._name([t for t in small if close or (t.kind is Kind.SUBMARINE and t.age <= 1)])

    def _stand(self, tokens: list[Token], size: Point, offsets: Sequence[Point]) -> None:
        for token in tokens:
            x, y = self._places.spot(token.cell)
            rects = (Rect.around((x + dx, y + dy), *size) for dx, dy in offsets)
            self.rects[token.name] = _claim(self._taken, rects) or Rect.around((x, y), *size)

    def _name(self, tokens: list[Token]) -> None:
        places = self._places.labels.values()
        for token in tokens:
            ways = _beside(self.rects[token.name], caption_of(token), _style(token))
            clear = [way for way in ways if not any(map(way.overlaps, places))]
            if label := _claim(self._taken, clear):
                self.labels[token.name] = label


def name_tracks(places: PlaceLayout, tracks: list[tuple[str, list[int]]]) -> dict[str, Rect]:
    """A place for each track's name, as near to a third of the way along it as there is room."""
    taken, labels = [*places.markers.values(), *places.labels.values()], {}
    for name, cells in tracks:
        width = measure(name, MAP_BOLD)[0]
        order = [*cells[len(cells) // 3 :], *cells[len(cells) // 3 :: -1]]
        rects = (Rect.around(places.spot(cell), width + 10, LINE + 6) for cell in order)
        if rect := _claim(taken, rects):
            labels[name] = rect.inset(5, 3)
    return labels


def _style(token: Token) -> TextStyle:
    return MAP if token.small else MAP_BOLD


def freshness(token: Token) -> float:
    """A token's opacity. A lost contact fades as it grows old."""
    return 1 if token.own or token.held else max(0.45, 0.8 - 0.06 * token.age)


def counter(canvas: Canvas, rect: Rect, token: Token, opacity: float, glow: float) -> None:
    """Draws a token: square and filled for the side's own force, round and dark for a contact."""
    color, rounding = BRIGHT[token.side], 3 if token.own else rect.height / 2
    if rect.width <= PIP:
        _pip(canvas, rect, token, opacity, glow)
        return
    filled = token.own and not token.submerged
    canvas.box(rect, faded(DEEP[token.side] if filled else NIGHT, 2 * opacity), rounding)
    if glow:
        canvas.frame(rect.inset(-1), faded(GOLD, glow), rounding, 2 if glow == 1 else 1)
    else:
        canvas.frame(rect, faded(color, opacity), rounding)
    x, y = rect.centre
    hull = faded(WHITE if filled else color, opacity * (0.6 if token.submerged else 1))
    profile(canvas, (x, y + 0.5), token.kind, rect.width - 6, hull)
    if token.submerged:
        canvas.line((rect.x + 2, rect.y + 3), (rect.right - 2, rect.y + 3), BRIGHT[None])
    if not token.small:
        canvas.disc((rect.x + 1, rect.y + 1), 5.5, faded(NIGHT, opacity))
        emblem(canvas, (rect.x + 1, rect.y + 1), token.side, 3.8, faded(color, opacity))
    if token.own and token.held:
        eye(canvas, (rect.right - 1, rect.y))


def _pip(canvas: Canvas, rect: Rect, token: Token, opacity: float, glow: float) -> None:
    color, rounding = faded(BRIGHT[token.side], opacity), 1 if token.own else rect.height / 2
    canvas.box(rect, GOLD if glow == 1 else color if token.own or token.held else NIGHT, rounding)
    canvas.frame(rect, color, rounding)
    if token.own and token.held:
        canvas.disc(rect.centre, rect.width * 0.36, NIGHT)
        canvas.disc(rect.centre, rect.width * 0.22, ALARM)


def eye(canvas: Canvas, at: Point) -> None:
    """Draws the mark of a force that the enemy is in contact with."""
    x, y = at
    canvas.disc(at, 5.5, NIGHT)
    canvas.shape([(x - 5.5, y), (x, y - 3.8), (x + 5.5, y), (x, y + 3.8)], ALARM)
    canvas.disc(at, 1.6, NIGHT)


def searcher(canvas: Canvas, at: Point, side: Side) -> None:
    canvas.ring(at, 11, faded(BRIGHT[side], 0.45))
    profile(canvas, at, "air", 34, faded(BRIGHT[side], 0.8))


def wreck(canvas: Canvas, at: Point) -> None:
    x, y = at
    for color, width in ((NIGHT, 3.5), (ALARM, 1.5)):
        for lean in (-3, 3):
            canvas.line((x - 3, y - lean), (x + 3, y + lean), color, width)


def name_counter(canvas: Canvas, label: Rect, token: Token, opacity: float) -> None:
    color = TEXT if token.own else BRIGHT[token.side]
    canvas.caption(label.centre, caption_of(token), faded(color, opacity + 0.3), _style(token))
