"""The card that shows a raid's result at its end."""

from campaign.text.carrier.raids import RAID_OVER
from campaign.window.canvas import CENTRE, Canvas, Rect, measure
from campaign.window.theme import BODY, BOLD, GOLD, NIGHT, QUIET, TEXT, faded


def draw_raid_result(view: Rect, lines: list[str]) -> None:
    canvas, heading = Canvas(), RAID_OVER
    width = max(220, *(measure(line, BODY)[0] for line in lines)) + 48
    height = 54 + 24 * len(lines)
    card = Rect(round(view.right - width - 14), view.y + 14, width, height)
    canvas.box(card, faded(NIGHT, 0.9), 8)
    canvas.frame(card, faded(GOLD, 0.7), 8)
    canvas.text((card.centre[0], card.y + 24), heading, GOLD, BOLD, CENTRE)
    for number, line in enumerate(lines, 1):
        color = QUIET if number == len(lines) else TEXT
        canvas.text((card.centre[0], card.y + 28 + 24 * number), line, color, BODY, CENTRE)
