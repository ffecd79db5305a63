"""The strip over the plot: the time, the daylight that is left, and the wind."""

from campaign.text.carrier.sea import hints
from campaign.text.carrier.sea.contacts import wind_in_words
from campaign.window import widgets as ui
from campaign.window.canvas import CENTRE, RIGHT, Canvas, Rect, measure, placed
from campaign.window.theme import FAINT, GOLD, HEADING, MAP, PANEL, QUIET, RULE, TEXT, TINY, faded
from campaign.window.underlay import underlay
from tactical.carrier.charts import CarrierCharts
from tactical.carrier.game import CarrierBattle

HEIGHT = 42
HOUR_LABEL = 46  # the room that one needs


def draw_day(line: Rect, charts: CarrierCharts, time: float, last_turn: int) -> None:
    """Draws a line from dawn to nightfall, filled as far as a time."""
    canvas, step = Canvas(), line.width / last_turn
    canvas.box(line, RULE, 2)
    canvas.box(line._replace(width=step * (time - 1) + 1), faded(GOLD, 0.7), 2)
    for turn in range(1, last_turn + 1, 2 * (1 + int(HOUR_LABEL // (2 * step)))):
        x = round(line.x + step * (turn - 1))
        canvas.box(Rect(x, line.bottom, 1, 3), FAINT)
        canvas.text((x, line.y + 15), charts.clock(turn), FAINT, MAP, CENTRE)
    canvas.disc((line.x + step * (time - 1), line.centre[1]), 5.5, GOLD)


def draw_clock(rect: Rect, known: CarrierBattle, time: float) -> None:
    canvas, y, wind = Canvas(), rect.centre[1], wind_in_words(known)
    underlay.put(rect, PANEL)
    canvas.text((rect.x + 14, y), known.charts.clock(int(time)), GOLD, HEADING)
    canvas.text((rect.right - 14, y), wind, QUIET, TINY, RIGHT)
    vane = rect.right - 34 - measure(wind, TINY)[0], y
    canvas.ring(vane, 13, RULE, 1.5)
    canvas.arrow(placed([(0, -10), (0, 11)], vane, 1, known.sea.wind_from), TEXT, 1.5)
    line = Rect(rect.x + 104, rect.y + 13, vane[0] - rect.x - 146, 4)
    draw_day(line, known.charts, time, known.last_turn)
    ui.explain_at("clock", line.inset(0, -13), hints.about_the_day(known))
    ui.explain_at("wind", rect.cut_left(vane[0] - 14 - rect.x)[1], hints.ABOUT_WIND, wind)
