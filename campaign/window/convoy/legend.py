"""The key to the chart's marks."""

from dataclasses import replace

from campaign.window import widgets as ui
from campaign.window.canvas import Canvas, Rect
from campaign.window.convoy.counters import counter, freshness, searcher, wreck
from campaign.window.convoy.tokens import Token
from campaign.window.theme import BRIGHT, SMALL, TEXT, WHITE, faded, rgb
from tactical.convoy.game import ConvoyOperation
from tactical.core.battle import Kind
from tactical.core.sides import Side

LINE = 26
ICE = rgb(0x7F98AF)


def _line(words: str) -> tuple[Canvas, Rect]:
    """Writes a line of the key, and returns the canvas and the place for its mark."""
    rect, canvas = ui.reserve(LINE - 4, 350), Canvas()
    canvas.text((rect.x + 54, rect.centre[1]), words, TEXT, SMALL)
    return canvas, Rect(rect.x + 2, rect.y + 1, 42, 20)


def legend(known: ConvoyOperation, side: Side) -> None:
    enemy = known.opponent(side)

    def sample(whose: Side, kind: Kind, held: bool = False) -> Token:
        ship = replace(known.ships[0], side=whose, kind=kind)
        ships = [ship] if kind is Kind.SUBMARINE else [ship, ship]
        return Token("", ships, [0], whose is side, held)

    tokens = {
        "Your force": sample(side, Kind.CRUISER),
        "The enemy is in contact with it": sample(side, Kind.CRUISER, True),
        "Your submarine, submerged": replace(sample(side, Kind.SUBMARINE), submerged=True),
        "A contact that you hold": sample(enemy, Kind.CRUISER, True),
        "A lost contact, where it was last seen": replace(sample(enemy, Kind.CRUISER), age=3),
    }
    with ui.tooltip():
        for words, token in tokens.items():
            counter(*_line(words), token, freshness(token), 0)
        canvas, mark = _line("One merchant of a scattered convoy")
        lone = sample(known.escort, Kind.MERCHANT, side is known.raider)
        counter(canvas, Rect.around(mark.centre, 8, 8), lone, 1, 0)
        canvas, mark = _line("Your air search")
        canvas.box(mark, faded(BRIGHT[side], 0.2))
        canvas.frame(mark, faded(BRIGHT[side], 0.6))
        canvas, mark = _line("The middle of an enemy search")
        searcher(canvas, mark.centre, enemy)
        canvas, mark = _line("A convoy's planned route")
        canvas.box(mark.inset(0, 7), faded(WHITE, 0.2))
        canvas, mark = _line("Hostile coast: the escort's ships are seen")
        for x in range(0, 36, 7):
            color = faded(BRIGHT[known.raider], 0.6)
            canvas.line((mark.x + x, mark.bottom - 3), (mark.x + x + 12, mark.y + 3), color, 2)
        if any(known.layout.waters.ice):
            canvas, mark = _line("Pack ice")
            canvas.box(mark, ICE)
        canvas, mark = _line("A wreck")
        wreck(canvas, mark.centre)
