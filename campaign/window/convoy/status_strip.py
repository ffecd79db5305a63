"""The strip above the chart: the weather and light, the turn, the merchants and the points."""

import math

from campaign.text.convoy import situation, tips
from campaign.window import widgets as ui
from campaign.window.art.marks import emblem
from campaign.window.canvas import RIGHT, Canvas, Point, Rect, measure, placed
from campaign.window.convoy.tokens import ChartSnapshot
from campaign.window.theme import (
    ALARM,
    BRIGHT,
    FAINT,
    GOLD,
    GOOD,
    PANEL,
    PAPER,
    QUIET,
    RULE,
    SMALL,
    SMALL_BOLD,
    STEEL,
    TEXT,
    faded,
)
from campaign.window.underlay import underlay
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import Weather
from tactical.core.sides import Side

HEIGHT = 40
FATES = {"delivered": GOOD, "turned back": QUIET, "sunk": ALARM}
BOLT = [(0.3, -1), (0.05, -0.15), (0.6, -0.15), (-0.3, 1), (-0.05, 0.15), (-0.6, 0.15)]


def strip(rect: Rect, known: ConvoyOperation, side: Side, snapshot: ChartSnapshot) -> None:
    canvas, y = Canvas(), rect.centre[1]
    underlay.put(rect, PANEL)
    canvas.line((rect.x, rect.bottom - 0.5), (rect.right, rect.bottom - 0.5), RULE)
    weather, daylight = snapshot.sky
    _sky(canvas, (rect.x + 24, y), weather, daylight)
    words = situation.sky(weather, daylight)
    canvas.text((rect.x + 44, y), words, TEXT, SMALL_BOLD)
    left, rest = rect.cut_left(250)
    ui.explain_at("weather", left, situation.forecast(known, weather), words, "convoy rule 3")
    track, rest = rest.cut_left(min(190, rest.width * 0.22))
    _turn_track(canvas, track.inset(0, 13), known, snapshot.turn)
    tally, points = rest.cut_left(rest.width - 130)
    _merchants(canvas, tally.inset(22, 0), known, side)
    x = points.right - 14
    for each in reversed(known.sides):
        words = str(known.points(each))
        canvas.text((x, y), words, BRIGHT[each], SMALL_BOLD, RIGHT)
        x -= measure(words, SMALL_BOLD)[0] + 10
        emblem(canvas, (x, y), each, 5)
        x -= 18
    title = tips.points_title(side)
    ui.explain_at("points", points, known.setup.scoring(), title, "convoy rule 17")


def _sky(canvas: Canvas, at: Point, weather: Weather, daylight: bool) -> None:
    x, y = at
    if weather is Weather.STORM:
        canvas.shape(placed(BOLT, at, 12), GOLD)
        return
    canvas.disc(at, 6 if daylight else 8, GOLD if daylight else PAPER)
    if not daylight:
        canvas.disc((x + 4, y - 3), 7, PANEL)
    for ray in range(8 if daylight else 0):
        dx, dy = math.sin(ray * math.pi / 4), math.cos(ray * math.pi / 4)
        canvas.line((x + 8 * dx, y + 8 * dy), (x + 11 * dx, y + 11 * dy), GOLD, 1.5)
    if weather is Weather.FOG:
        canvas.box(Rect(x - 13, y - 1, 26, 14), PANEL)
        for row in range(3):
            shift, down = 2 * (row % 2), y + 1 + 4 * row
            canvas.line((x - 11 + shift, down), (x + 9 + shift, down), STEEL, 2)


def _turn_track(canvas: Canvas, rect: Rect, known: ConvoyOperation, turn: int) -> None:
    """Draws a bar for each turn, which is short if the turn is at night."""
    turns, light = known.setup.turns, known.layout.waters.season.light
    step = rect.width / turns
    for n in range(turns):
        bar = Rect(round(rect.x + n * step), rect.y, max(1, int(step) - 1), rect.height)
        color = GOLD if n + 1 == turn else QUIET if n < turn else faded(FAINT, 0.4)
        canvas.box(bar if light[n % len(light)] == "day" else bar.inset(0, 4), color)
    ui.explain_at("turns", rect, tips.TURN_TRACK, f"Turn {turn} of {turns}", "convoy rule 1")


def _merchants(canvas: Canvas, rect: Rect, known: ConvoyOperation, side: Side) -> None:
    fates = situation.merchants(known, side)
    x = canvas.text((rect.x, rect.y + 14), "Merchants", QUIET, SMALL) + 10
    edge, total = rect.x, max(1, sum(fates.values()))
    for fate, count in fates.items():
        color = FATES.get(fate, STEEL)
        x = canvas.text((x, rect.y + 14), f"{count} {fate}", color, SMALL) + 10
        canvas.box(Rect(edge, rect.y + 27, rect.width * count / total, 4), color)
        edge += rect.width * count / total
    ui.explain_at("merchants", rect, tips.MERCHANT_TALLY, "Merchants", "convoy rule 17")
