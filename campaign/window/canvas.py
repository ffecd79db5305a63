"""Drawing in the present panel."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise
from typing import Any

from anyascii import anyascii
from imgui_bundle import imgui

from campaign.state.outlines import Point as Point
from campaign.state.outlines import Rect as Rect
from campaign.state.outlines import between as between
from campaign.state.outlines import encloses as encloses
from campaign.window.theme import BODY, NIGHT, TEXT, TextStyle, faded, lettered

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
RIM = [(math.sin(n * math.tau / 16), math.cos(n * math.tau / 16)) for n in range(16)]
CLOSED = imgui.ImDrawFlags_.closed.value


def clockwise(outline: Sequence[Point]) -> list[Point]:
    """The outline wound clockwise, which imgui needs to smooth the edge of a filled shape."""
    edges = zip(outline, [*outline[1:], outline[0]], strict=True)
    return list(outline if sum(a[0] * b[1] - a[1] * b[0] for a, b in edges) > 0 else outline[::-1])


def rounded(path: Sequence[Point], closed: bool = False) -> list[Point]:
    """The path with its corners cut, three times over."""
    points = list(path)
    for _ in range(3):
        edges = zip(points, [*points[1:], points[0]] if closed else points[1:], strict=False)
        cut = [between(a, b, share) for a, b in edges for share in (0.25, 0.75)]
        points = cut if closed else [points[0], *cut, points[-1]]
    return points


def placed(shape: Sequence[Point], at: Point, scale: float, heading: float = 0) -> list[Point]:
    """Scales and moves a shape that points up the screen, and turns it clockwise in degrees."""
    s, c = math.sin(math.radians(heading)) * scale, math.cos(math.radians(heading)) * scale
    x0, y0 = at
    return [(x0 + x * c - y * s, y0 + x * s + y * c) for x, y in shape]


@lru_cache(maxsize=8192)
def legible(text: str) -> str:
    """The text with any letters that the typeface lacks spelt in Latin ones."""
    known = BODY.font.is_glyph_in_font
    return "".join(c if c.isascii() or known(min(ord(c), 0xFFFF)) else anyascii(c) for c in text)


@lru_cache(maxsize=8192)
def measure(text: str, style: TextStyle = BODY, wrap: float = -1) -> Point:
    imgui.push_font(style.font, style.size)
    size = imgui.calc_text_size(legible(text), False, wrap)
    imgui.pop_font()
    return size.x, size.y


def fitted(text: str, style: TextStyle, width: float) -> str:
    """The text, or as much of it as fits before an ellipsis."""
    if measure(text, style)[0] <= width:
        return text
    text = text[: int(width / 3)]
    while text and measure(text + "…", style)[0] > width:
        text = text[:-1].rstrip()
    return text + "…"


class Canvas:
    def __init__(self) -> None:
        self.pen: Any = imgui.get_window_draw_list()  # its stubs take no list of plain pairs

    def box(self, rect: Rect, color: int, rounding: float = 0) -> None:
        self.pen.add_rect_filled((rect.x, rect.y), (rect.right, rect.bottom), color, rounding)

    def frame(self, rect: Rect, color: int, rounding: float = 0, width: float = 1) -> None:
        self.pen.add_rect((rect.x, rect.y), (rect.right, rect.bottom), color, rounding, width)

    def shade(self, rect: Rect, first: int, last: int, across: bool = False) -> None:
        corners = (first, last, last, first) if across else (first, first, last, last)
        self.pen.add_rect_filled_multi_color((rect.x, rect.y), (rect.right, rect.bottom), *corners)

    def line(self, start: Point, end: Point, color: int, width: float = 1) -> None:
        self.pen.add_line(start, end, color, width)

    def dashes(self, start: Point, end: Point, color: int, width: float = 1) -> None:
        count = max(1, min(200, round(math.dist(start, end) / 9)))
        for dash in range(count):
            ends = (between(start, end, share / count) for share in (dash, dash + 0.55))
            self.pen.add_line(*ends, color, width)

    def path(self, points: list[Point], color: int, width: float = 1, closed: bool = False) -> None:
        self.pen.add_polyline(points, color, width, CLOSED if closed else 0)

    def shape(self, points: list[Point], color: int) -> None:
        self.pen.add_concave_poly_filled(points, color)

    def disc(self, centre: Point, radius: float, color: int) -> None:
        self.pen.add_circle_filled(centre, radius, color)

    def glow(self, centre: Point, radius: float, color: int) -> None:
        """Draws a disc that fades to nothing at its edge."""
        rim = placed(RIM, centre, radius)
        self.fade(centre, [*rim, rim[0]], color)

    def fade(self, apex: Point, rim: list[Point], color: int) -> None:
        """Draws a fan that has the color at its apex, and none along its rim."""
        solid, count = imgui.get_font_tex_uv_white_pixel(), 3 * (len(rim) - 1)
        self.pen.prim_reserve(count, count)
        for one, other in pairwise(rim):
            self.pen.prim_vtx(apex, solid, color)
            self.pen.prim_vtx(one, solid, faded(color, 0))
            self.pen.prim_vtx(other, solid, faded(color, 0))

    def ring(self, centre: Point, radius: float, color: int, width: float = 1) -> None:
        self.pen.add_circle(centre, radius, color, 0, width)

    def arrow(self, points: list[Point], color: int, width: float = 2) -> None:
        tip, head = points[-1], 5 + 2.2 * width
        shaft = list(points)
        while len(shaft) > 1 and math.dist(shaft[-1], tip) < head:
            shaft.pop()
        heading = math.degrees(math.atan2(tip[0] - shaft[-1][0], shaft[-1][1] - tip[1]))
        barb = placed([(0, 0), (0.5, 1), (0, 0.8), (-0.5, 1)], tip, head, heading)
        self.path([*shaft, barb[2]], color, width)
        self.shape(barb, color)

    def text(
        self, at: Point, text: str, color: int = TEXT, style: TextStyle = BODY, align: float = LEFT
    ) -> float:
        """Draws one line, centred on the point's height, and returns the x at which it ends."""
        width = measure(text, style)[0]
        x = round(at[0] - width * align)
        self.pen.add_text(
            style.font,
            style.size,
            (x, round(at[1] - style.size / 2)),
            lettered(color),
            legible(text),
        )
        return x + width

    def caption(
        self, at: Point, text: str, color: int, style: TextStyle, align: float = CENTRE
    ) -> None:
        """Draws text with a shadow, so that it can be read on any ground."""
        self.text(
            (at[0] + 1, at[1] + 1), text, faded(NIGHT, 0.85 * (color >> 24) / 255), style, align
        )
        self.text(at, text, color, style, align)

    def paragraph(self, at: Point, width: float, text: str, color: int, style: TextStyle) -> float:
        """Draws wrapped text, and returns the y at which it ends."""
        self.pen.add_text(
            style.font,
            style.size,
            (round(at[0]), round(at[1])),
            lettered(color),
            legible(text),
            width,
        )
        return at[1] + measure(text, style, width)[1]

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        imgui.push_clip_rect((rect.x, rect.y), (rect.right, rect.bottom), True)
        yield
        imgui.pop_clip_rect()
