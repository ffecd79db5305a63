"""The turn track, the score turn by turn, and the ships lost."""

from campaign.state.position import Position
from campaign.text.chart.situation import KIND_ORDER, count_up, due_on, leaving_on
from campaign.text.chart.tips import about_loss
from campaign.text.score import standing
from campaign.window import widgets as ui
from campaign.window.art.profiles import profile
from campaign.window.canvas import CENTRE, RIGHT, Canvas, Rect, fitted
from campaign.window.theme import (
    BRIGHT,
    FAINT,
    GOLD,
    QUIET,
    RULE,
    SMALL,
    STEEL,
    TEXT,
    TINY,
    TINY_BOLD,
    faded,
)
from tactical.core.names import listed
from tactical.core.sides import ALLIES, JAPAN, SIDES, Side, title


def score_chart(rect: Rect, position: Position) -> None:
    """Draw a bar for the lead after each turn: upward for Japan, and downward for the Allies."""
    canvas, scores, turns = Canvas(), position.score_by_turn, position.board.turns
    high, low = max([5, *scores]), min([0, *scores])
    plot = Rect(rect.x, rect.y + 16, rect.width, rect.height - (52 if low else 36))
    zero, step = plot.y + plot.height * high / (high - low), rect.width / turns
    canvas.line((plot.x, zero), (plot.right, zero), RULE)
    for index in range(turns):
        x = plot.x + step * (index + 0.5)
        canvas.text(
            (x, rect.bottom - 8),
            str(index + 1),
            GOLD if index + 1 == position.turn else FAINT,
            TINY_BOLD,
            CENTRE,
        )
        if index >= len(scores):
            continue
        lead = scores[index]
        tip, color = zero - lead * plot.height / (high - low), BRIGHT[JAPAN if lead > 0 else ALLIES]
        canvas.box(
            Rect(round(x - step * 0.28), min(tip, zero), round(step * 0.56), abs(tip - zero)),
            faded(color, 0.85),
            2,
        )
        canvas.text(
            (x, tip + (-9 if lead >= 0 else 9)),
            str(abs(lead)),
            color if lead else QUIET,
            TINY_BOLD,
            CENTRE,
        )
        column = Rect(x - step / 2, rect.y, step, rect.height)
        ui.explain_at(f"score {index}", column, f"{standing(lead)}.", f"After turn {index + 1}")


def turn_track(position: Position) -> None:
    with ui.region("turns", scrolls=True):
        ui.scroll_by_keys()
        ui.heading("The lead after each turn")
        score_chart(ui.reserve(130), position)
        for turn in range(position.turn, position.board.turns + 1):
            due, leaving = due_on(position, turn), leaving_on(position, turn)
            ui.heading(
                f"Turn {turn}: {position.board.rules.dates[turn - 1]}",
                GOLD if turn == position.turn else TEXT,
            )
            for side in SIDES:
                if units := [unit for unit in due if unit.side is side]:
                    ui.note(f"{title(side)}: {count_up(units)}", BRIGHT[side])
                    ui.text(", ".join(unit.name for unit in units), QUIET, TINY)
            if leaving:
                ui.text(f"Withdrawn: {listed([unit.name for unit in leaving])}", FAINT, TINY)
            ui.gap(2)


def losses(position: Position, side: Side, columns: int = 1) -> None:
    board = position.board
    lost = [loss for loss in position.losses if board.units[loss.unit].side is side]
    ships = [loss for loss in lost if board.units[loss.unit].is_ship]
    ships.sort(key=lambda loss: KIND_ORDER.index(board.units[loss.unit].kind.value))
    others = [board.units[loss.unit] for loss in lost if loss not in ships]
    summary = count_up([board.units[loss.unit] for loss in ships]) or "no ships"
    ui.heading(f"{title(side)} lost {summary}", BRIGHT[side])
    rows = -(-len(ships) // columns)
    area, canvas = ui.reserve(rows * 21), Canvas()
    for number, loss in enumerate(ships):
        unit, width = board.units[loss.unit], area.width / columns
        cell = Rect(
            area.x + width * (number // rows), area.y + 21 * (number % rows), width - 10, 21
        )
        if ui.in_sight(cell):
            y = cell.centre[1]
            profile(canvas, (cell.x + 20, y - 2), unit.kind.value, 40, faded(STEEL, 0.7))
            canvas.text((cell.x + 46, y), fitted(unit.name, SMALL, cell.width - 84), TEXT, SMALL)
            canvas.text((cell.right, y), f"turn {loss.turn}", FAINT, TINY, RIGHT)
            ui.explain_at(f"loss {unit.name}", cell, about_loss(position, loss), unit.name)
    if others:
        ui.text(f"Also {count_up(others)}, which are rebuilt.", FAINT, TINY)
    ui.gap()
