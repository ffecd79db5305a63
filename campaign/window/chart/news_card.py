"""Draws the turn in brief, as a card on the chart's empty land."""

from campaign.text.chart.turn_news import NewsSubject, TurnNews
from campaign.window import widgets as ui
from campaign.window.art.marks import emblem, flag, swords
from campaign.window.canvas import Canvas, Rect, measure
from campaign.window.theme import (
    ALARM,
    BRIGHT,
    GOLD,
    NIGHT,
    QUIET,
    RULE,
    SMALL_BOLD,
    TEXT,
    TINY,
    faded,
)

LAND = (0.325, 0.385)  # the land's share of the chart's width and height, from its top left corner
WIDEST = 340
MARGIN, INDENT = 10, 15
COLORS = {
    NewsSubject.UNOPPOSED: TEXT,
    NewsSubject.GAINS: TEXT,
    NewsSubject.DISPUTED: GOLD,
    NewsSubject.TOO_SLOW: ALARM,
}


def draw_news(chart: Rect, news: TurnNews) -> None:
    """Draw the items that fit. `chart` bounds the whole chart, including any part out of view."""
    canvas, width = Canvas(), min(WIDEST, round(chart.width * LAND[0]) - MARGIN)
    left, top = chart.x + 2 * MARGIN, chart.y + MARGIN
    room, y, placed = width - 2 * MARGIN - INDENT, top + 30, []
    for item in news.items:
        height = measure(item.words, TINY, room)[1] + 3
        if y + height + 6 <= chart.y + chart.height * LAND[1]:
            placed.append((item, Rect(left + INDENT, y, room, height)))
            y += height
    card = Rect(left - MARGIN, top, width, y + 6 - top)
    canvas.box(card, faded(NIGHT, 0.88), 6)
    canvas.frame(card, RULE, 6)
    canvas.text((left, top + 16), news.heading, GOLD, SMALL_BOLD)
    for item, rect in placed:
        mark = left + 5, rect.y + 7
        if item.side:
            emblem(canvas, mark, item.side)
        elif item.subject is NewsSubject.FLAGS_LOST:
            flag(canvas, mark, None, 8)
        elif item.subject is NewsSubject.DISPUTED:
            swords(canvas, mark, 5)
        is_score = item.subject is NewsSubject.SCORE
        color = BRIGHT[item.side] if is_score else COLORS.get(item.subject, QUIET)
        canvas.paragraph((rect.x, rect.y), room, item.words, color, TINY)
        if item.details:
            ui.explain_at(f"news: {item.details}", rect, item.details)
