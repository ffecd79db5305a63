"""The key to the plot's symbols, which is shown while there are no orders to give."""

from campaign.text.carrier.sea import hints
from campaign.window.canvas import Canvas, Rect
from campaign.window.theme import MAP, QUIET, TEXT, TINY_BOLD


def draw_legend(rect: Rect) -> None:
    canvas, width = Canvas(), (rect.width - 28) / len(hints.LEGEND)
    for number, (title, about) in enumerate(hints.LEGEND.items()):
        x = rect.x + 14 + width * number
        canvas.text((x, rect.y + 22), title, TEXT, TINY_BOLD)
        canvas.paragraph((x, rect.y + 35), width - 22, about, QUIET, MAP)
