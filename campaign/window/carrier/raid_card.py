"""A raid's card: a row for each squadron, and what became of the ships."""

from collections.abc import Sequence

from campaign.text.carrier.raid_card import HEADINGS, NO_RAIDS, RaidCard, SquadronRow
from campaign.window import widgets as ui
from campaign.window.art.marks import emblem
from campaign.window.canvas import CENTRE, RIGHT, Canvas, Rect, fitted, measure
from campaign.window.theme import (
    ALARM,
    BODY,
    BOLD,
    BRIGHT,
    FAINT,
    GOLD,
    NIGHT,
    QUIET,
    RULE,
    SMALL,
    TEXT,
    TINY,
    faded,
)

ROW, HEAD, PADDING = 20, 58, 16
WIDTH = 720  # of the card that is laid over the table
SENT, LOST, DEEDS = 232, 274, 292  # from the left edge of the rows to each column
SIDES_GAP = 7


def height_of(card: RaidCard, width: float) -> float:
    results = measure(" ".join(card.results), SMALL, width - 2 * PADDING)[1]
    return HEAD + ROW * len(card.rows) + SIDES_GAP + results + 24


def draw_over_table(view: Rect, card: RaidCard) -> None:
    width = min(WIDTH, view.width - 28)
    draw_card(
        Rect(round(view.right - width - 14), view.y + 14, width, height_of(card, width)), card
    )


def draw_cards(view: Rect, cards: Sequence[RaidCard]) -> None:
    """Draws the cards one under another, in a region that scrolls."""
    if not cards:
        Canvas().text(view.centre, NO_RAIDS, FAINT, BODY, CENTRE)
    with ui.region("raids", view, scrolls=True) as room:
        ui.scroll_by_keys()
        for card in cards:
            rect = ui.reserve(height_of(card, room.width), room.width)
            if ui.in_sight(rect):
                draw_card(rect, card)


def draw_card(rect: Rect, card: RaidCard) -> None:
    canvas, inner = Canvas(), rect.inset(PADDING, 0)
    canvas.box(rect, faded(NIGHT, 0.93), 8)
    canvas.frame(rect, faded(BRIGHT[card.attacker], 0.55), 8)
    canvas.text((inner.x, rect.y + 21), fitted(card.title, BOLD, inner.width), GOLD, BOLD)
    for heading, x, align in zip(
        HEADINGS, (0, SENT, LOST, DEEDS), (0, RIGHT, RIGHT, 0), strict=True
    ):
        canvas.text((inner.x + x, rect.y + HEAD - 11), heading, FAINT, TINY, align)
    y = rect.y + HEAD
    for defending in (False, True):
        for row in card.rows:
            if (row.side is not card.attacker) is defending:
                _row(canvas, Rect(inner.x, y, inner.width, ROW), row, card.title)
                y += ROW
        canvas.line((inner.x, y + 3.5), (inner.right, y + 3.5), RULE)
        y += SIDES_GAP
    canvas.paragraph((inner.x, y + 3), inner.width, " ".join(card.results), TEXT, SMALL)


def _row(canvas: Canvas, rect: Rect, row: SquadronRow, title: str) -> None:
    y = rect.centre[1]
    emblem(canvas, (rect.x + 5, y), row.side, 4)
    canvas.text((rect.x + 16, y), fitted(row.name, SMALL, SENT - 44), TEXT, SMALL)
    canvas.text((rect.x + SENT, y), str(row.sent), QUIET, SMALL, RIGHT)
    canvas.text((rect.x + LOST, y), str(row.lost), ALARM if row.lost else FAINT, SMALL, RIGHT)
    deeds = fitted(row.deeds, SMALL, rect.width - DEEDS)
    canvas.text((rect.x + DEEDS, y), deeds, TEXT if row.scored else FAINT, SMALL)
    if deeds != row.deeds:
        ui.explain_at(f"deeds: {title} {row.name}", rect, row.deeds, row.name)
