"""The end of the campaign: who won and why, the score by turn, and the ships lost."""

from campaign.rules.control import points
from campaign.state.game import Campaign
from campaign.window import widgets as ui
from campaign.window.art.marks import badge
from campaign.window.canvas import Canvas, Rect
from campaign.window.chart.records import losses, score_chart
from campaign.window.theme import BODY, BRIGHT, NIGHT, PANEL, QUIET, TITLE, mixed
from campaign.wording import standing, verdict
from tactical.core.names import counted
from tactical.core.sides import ALLIES, JAPAN, SIDES


def reasons(game: Campaign) -> str:
    position, scores = game.position, game.position.score_by_turn
    said = [f"At the end, {_lower(standing(game.score))} on points"]
    said[0] += (
        f", and Japan's bid of {game.options.bid:g} goes to the Allies."
        if game.options.bid
        else "."
    )
    if max(scores) > max(0, game.score):
        peak = scores.index(max(scores)) + 1
        said.append(f"Japan's lead was greatest after turn {peak}, at {max(scores)}.")
    held = {side: sum(position.holds(side, area) for area in game.board.areas) for side in SIDES}
    said.append(
        f"On the last turn Japan held {counted(held[JAPAN], 'area')}, "
        f"worth {points(position, JAPAN)}, and the Allies {held[ALLIES]}, "
        f"worth {points(position, ALLIES)}."
    )
    return " ".join(said)


def _lower(sentence: str) -> str:
    return sentence.replace("The ", "the ", 1)


def ending(view: Rect, game: Campaign) -> None:
    canvas, winner = Canvas(), game.winner
    canvas.shade(view, mixed(NIGHT, BRIGHT[winner], 0.14), NIGHT)
    head, rest = view.inset(28, 22).cut_top(190)
    words, graph = head.cut_left(head.width * 0.55)
    if winner:
        badge(canvas, (words.x + 22, words.y + 26), winner, 22)
    canvas.text(
        (words.x + 58 * bool(winner), words.y + 26), verdict(game.result), BRIGHT[winner], TITLE
    )
    canvas.paragraph((words.x, words.y + 64), words.width - 30, reasons(game), QUIET, BODY)
    score_chart(graph.inset(0, 6), game.position)
    for side, half in zip(SIDES, rest.cut_left(rest.width / 2), strict=True):
        canvas.box(half.inset(4, 0), PANEL, 8)
        with ui.region(f"losses of {side}", half.inset(16, 12), scrolls=True) as area:
            ui.scroll_by_keys()
            losses(game.position, side, max(1, int(area.width // 190)))
