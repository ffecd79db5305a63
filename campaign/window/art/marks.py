"""Emblems, flags, dice and damage boxes. Japan is a disc, Germany a cross, the Allies a star."""

import math

from campaign.window.canvas import CENTRE, Canvas, Point, Rect, placed
from campaign.window.theme import (
    ALARM,
    BRIGHT,
    DEEP,
    FAINT,
    GOLD,
    NIGHT,
    PAPER,
    TINY_BOLD,
    WHITE,
    faded,
    rgb,
)
from tactical.core.sides import GERMANY, JAPAN, Side

STAR = [
    (math.sin(n * math.pi / 5) * radius, -math.cos(n * math.pi / 5) * radius)
    for n, radius in enumerate([1.25, 0.52] * 5)
]
FLAME = [
    (0.1, -1),
    (0.35, -0.35),
    (0.6, -0.5),
    (0.75, 0.3),
    (0.4, 0.9),
    (-0.4, 0.9),
    (-0.75, 0.3),
    (-0.45, -0.35),
]
PIPS = {1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8]}


def emblem(canvas: Canvas, at: Point, side: Side, radius: float = 4.5, color: int = 0) -> None:
    if side is JAPAN:
        canvas.disc(at, radius * 0.92, color or BRIGHT[side])
    elif side is GERMANY:
        for width, height in ((2, 0.75), (0.75, 2)):
            canvas.box(Rect.around(at, radius * width, radius * height), color or BRIGHT[side])
    else:
        canvas.shape(placed(STAR, (at[0], at[1] + radius * 0.1), radius), color or BRIGHT[side])


def roundel(canvas: Canvas, at: Point, radius: float, color: int) -> None:
    """Draws the mark of British and Australian ships, on which a star would look American."""
    canvas.ring(at, radius * 1.25, color, 1.2)
    canvas.disc(at, radius * 0.45, color)


def flag(canvas: Canvas, at: Point, side: Side | None, height: float = 11) -> None:
    cloth = Rect.around(at, round(height * 1.45), height)
    if side is None:
        canvas.frame(cloth, FAINT, 1.5)
        return
    canvas.box(cloth, PAPER if side is JAPAN else rgb(0x2F6FC4), 1.5)
    emblem(canvas, cloth.centre, side, height * 0.33, rgb(0xC8332A) if side is JAPAN else WHITE)


def die(canvas: Canvas, rect: Rect, face: int, color: int = PAPER) -> None:
    canvas.box(rect, color, rect.width / 5)
    x, y = rect.centre
    for pip in PIPS[face]:
        at = x + (pip % 3 - 1) * rect.width * 0.26, y + (pip // 3 - 1) * rect.width * 0.26
        canvas.disc(at, rect.width * 0.1, NIGHT)


def flame(canvas: Canvas, at: Point, size: float = 7) -> None:
    canvas.shape(placed(FLAME, at, size), rgb(0xF0642F))
    canvas.shape(placed(FLAME, (at[0], at[1] + size * 0.35), size * 0.5), GOLD)


def warning(canvas: Canvas, at: Point) -> None:
    canvas.shape(placed([(0, -1), (1.1, 0.85), (-1.1, 0.85)], at, 7.5), ALARM)
    canvas.text((at[0], at[1] + 1), "!", NIGHT, TINY_BOLD, CENTRE)


def swords(canvas: Canvas, at: Point, size: float) -> None:
    """Draws crossed swords, the mark of a battle."""
    for lean in (-45, 45):
        for ends in ([(0, -1.4), (0, 1.4)], [(-0.45, 0.7), (0.45, 0.7)]):
            start, end = placed(ends, at, size, lean)
            canvas.line(start, end, GOLD, 1.5)


def gauge(canvas: Canvas, rect: Rect, share: float, color: int) -> None:
    canvas.box(rect, faded(FAINT, 0.3), 2)
    if share > 0:
        canvas.box(rect._replace(width=max(2, rect.width * min(1, share))), color, 2)


def badge(canvas: Canvas, at: Point, side: Side, radius: float) -> None:
    """Draws a side's emblem on a disc."""
    canvas.disc(at, radius, PAPER if side is JAPAN else DEEP[side])
    emblem(canvas, at, side, radius * 0.62, rgb(0xC8332A) if side is JAPAN else WHITE)


def pennant(canvas: Canvas, foot: Point, side: Side, height: float = 12) -> None:
    """Draws the mark of a ship that is on patrol in the campaign."""
    canvas.line(foot, (foot[0], foot[1] - height), PAPER, 1.2)
    canvas.shape(placed([(0, -1), (0.85, -0.7), (0, -0.4)], foot, height), BRIGHT[side])
