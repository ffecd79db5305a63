"""Smoke, fire, splashes and captions. An `age` runs from 0 to 1 while an effect is shown."""

import math

from campaign.window.canvas import CENTRE, Canvas, Point, Rect, between, measure, placed
from campaign.window.theme import BOLD, GOLD, NIGHT, WHITE, TextStyle, faded, rgb

SOOT, FIRE = rgb(0x23262B), rgb(0xFF7A2E)


def scatter(seed: float) -> Point:
    """The same small offset every time, for the same seed."""
    return math.sin(seed * 12.9898), math.sin(seed * 78.233 + 1)


def burning(canvas: Canvas, at: Point, size: float, fires: int, time: float) -> None:
    """A column of smoke that leans down the wind."""
    for puff in range(7):
        age = (puff + time * 2) % 7 / 7
        drift = at[0] + size * age * 2.6, at[1] - size * age * (1.3 + 0.2 * scatter(puff)[0])
        canvas.disc(drift, size * (0.22 + 0.5 * age), faded(SOOT, 0.6 * (1 - age)))
    for fire in range(min(fires, 4)):
        dx, dy = scatter(fire + 1)
        spot, flicker = (
            (at[0] + dx * size * 0.2, at[1] + dy * size * 0.45),
            1 + 0.25 * math.sin(time * 17 + fire),
        )
        canvas.disc(spot, size * 0.22 * flicker, faded(FIRE, 0.85))
        canvas.disc(spot, size * 0.1 * flicker, GOLD)


def smoke_trail(canvas: Canvas, at: Point, heading: float, size: float, alight: bool) -> None:
    for puff, spot in enumerate(placed([(0, 0.5 + 0.35 * n) for n in range(5)], at, size, heading)):
        color = FIRE if alight and puff < 2 else SOOT
        canvas.disc(spot, size * (0.1 + 0.04 * puff), faded(color, 0.7 - 0.12 * puff))


def blast(canvas: Canvas, at: Point, size: float, age: float) -> None:
    canvas.disc(at, size * (0.5 + age), faded(FIRE, 0.8 * (1 - age * 0.7)))
    canvas.disc(at, size * (0.3 + 0.4 * age), faded(GOLD, 1 - age * 0.6))
    canvas.ring(at, size * (0.7 + 1.4 * age), faded(WHITE, 0.7 * (1 - age)), 1.5)


def explosion(canvas: Canvas, at: Point, size: float, age: float) -> None:
    """A blast that throws up smoke, and fragments."""
    for puff in range(5):
        dx, dy = scatter(puff + size)
        spot = at[0] + dx * size * age * 1.1, at[1] + (dy - 0.4) * size * age * 1.1
        canvas.disc(spot, size * (0.35 + 0.5 * age), faded(SOOT, 0.65 * min(1, 3 * age)))
    for shard in range(9):
        reach = size * (0.7 + age * (2.2 + scatter(shard)[0]))
        ends = placed([(0, -reach), (0, -reach - size * 0.4)], at, 1, shard * 40 + 11 * (shard % 3))
        canvas.line(ends[0], ends[1], faded(GOLD, 1 - age), 1.5)
    blast(canvas, at, size * 0.8, age)


def splash(canvas: Canvas, at: Point, size: float, age: float) -> None:
    canvas.disc(at, size * (0.3 + 0.3 * age), faded(WHITE, 0.8 - 0.5 * age))
    canvas.ring(at, size * (0.5 + age), faded(WHITE, 0.6 - 0.45 * age), 1.5)


def tracers(canvas: Canvas, start: Point, end: Point, age: float, color: int) -> None:
    for round_ in range(3):
        share = (age * 1.6 + round_ / 3) % 1
        canvas.line(
            between(start, end, share), between(start, end, min(1, share + 0.16)), color, 1.5
        )


def tag(canvas: Canvas, at: Point, words: str, color: int, style: TextStyle = BOLD) -> None:
    rect = Rect.around(at, measure(words, style)[0] + 16, style.size + 4)
    canvas.box(rect, faded(NIGHT, 0.85), 11)
    canvas.text(rect.centre, words, color, style, CENTRE)
