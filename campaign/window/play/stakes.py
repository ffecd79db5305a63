"""The strip over a campaign's battle, which says what hangs on it."""

from collections.abc import Sequence

from campaign.text.chart.stakes import Stake
from campaign.window import widgets as ui
from campaign.window.canvas import Canvas, Rect, fitted, measure
from campaign.window.theme import GOLD, NIGHT, RULE, TEXT, TINY, TINY_BOLD
from campaign.window.underlay import underlay

HEIGHT = 42
PADDING = 16


def draw_stakes(rect: Rect, stakes: Sequence[Stake]) -> None:
    canvas = Canvas()
    underlay.put(rect, NIGHT)
    canvas.line((rect.x, rect.bottom - 0.5), (rect.right, rect.bottom - 0.5), RULE)
    wanted = [
        max(measure(each.heading, TINY_BOLD)[0], measure(each.brief, TINY)[0]) + 2 * PADDING
        for each in stakes
    ]
    x = rect.x
    for stake, width in zip(stakes, wanted, strict=True):
        cell = Rect(x, rect.y, width * rect.width / sum(wanted), rect.height)
        room = cell.width - PADDING - 4
        canvas.text((x + PADDING, rect.y + 12), stake.heading, GOLD, TINY_BOLD)
        canvas.text((x + PADDING, rect.y + 29), fitted(stake.brief, TINY, room), TEXT, TINY)
        ui.explain_at(f"stake: {stake.heading}", cell, stake.whole, stake.heading)
        x = cell.right
        canvas.line((round(x) + 0.5, rect.y + 7), (round(x) + 0.5, rect.bottom - 7), RULE)
