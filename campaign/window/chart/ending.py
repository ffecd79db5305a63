"""The end of the campaign: who won and why, the score by turn, and the ships lost."""

from campaign.state.game import Campaign
from campaign.state.geography import extent
from campaign.text.score import standing, verdict
from campaign.window import widgets as ui
from campaign.window.art.marks import badge
from campaign.window.canvas import Canvas, Rect
from campaign.window.chart.records import losses, score_chart
from campaign.window.chart.sea import Sea
from campaign.window.chart.waters import small_chart
from campaign.window.theme import BODY, BRIGHT, NIGHT, PANEL, QUIET, RULE, SMALL, TEXT, TITLE, mixed
from campaign.window.underlay import underlay
from tactical.core.names import counted
from tactical.core.sides import ALLIES, JAPAN, SIDES

# By the winner's least margin, as a share of the greatest lead.
EPILOGUES = {
    JAPAN: [
        (0.6, "The ring of islands has held, and the Allies are no nearer to Tokyo."),
        (0.2, "The new American fleet has come too late to win back what was lost."),
        (0.0, "Japan has held on, but could not have done so for another season."),
    ],
    ALLIES: [
        (0.6, "The Combined Fleet is spent, and the way to the home islands is open."),
        (0.2, "The tide has turned, and Japan's early conquests count for nothing now."),
        (0.0, "The Allies have prevailed, but the cost has been nearly too great."),
    ],
}


def epilogue(game: Campaign) -> str:
    if game.winner is None:
        return "Three years of war have settled nothing."
    share = abs(game.result) / game.board.rules.greatest_lead
    return next(words for least, words in EPILOGUES[game.winner] if share >= least)


def reasons(game: Campaign) -> str:
    position, scores, said = game.position, game.position.score_by_turn, []
    if bid := game.options.bid:
        said.append(f"{standing(game.score)} before Japan's bid of {bid:g} is taken off.")
    if max(scores) > max(0, game.score):
        peak = scores.index(max(scores)) + 1
        said.append(f"Japan's lead was greatest after turn {peak}, at {max(scores)}.")
    held = {side: sum(position.holds(side, area) for area in game.board.areas) for side in SIDES}
    japan = counted(held[JAPAN], "area") if held[JAPAN] else "no area"
    said.append(f"At the end Japan held {japan}, and the Allies {held[ALLIES] or 'none'}.")
    return " ".join(said)


def ending(view: Rect, game: Campaign, sea: Sea) -> None:
    canvas, winner = Canvas(), game.winner
    underlay.put(view, mixed(NIGHT, BRIGHT[winner], 0.1))
    head, rest = view.inset(28, 18).cut_top(min(330, round(view.height * 0.45)))
    bounds = extent(game.board)
    words, picture = head.cut_left(round(head.width - head.height * bounds.width / bounds.height))
    picture = picture.inset(4, 0).cut_top(head.height - 14)[0]
    small_chart(sea, picture, game.position)
    canvas.frame(picture, RULE)
    if winner:
        badge(canvas, (words.x + 26, words.y + 22), winner, 22)
    at = words.x + 4 + 58 * bool(winner), words.y + 22
    canvas.text(at, verdict(game.result), BRIGHT[winner], TITLE)
    left, width = words.x + 4, words.width - 24
    y = canvas.paragraph((left, words.y + 58), width, epilogue(game), TEXT, BODY)
    y = canvas.paragraph((left, y + 6), width, reasons(game), QUIET, SMALL)
    score_chart(Rect(left, y + 10, width, words.bottom - y - 20), game.position)
    for side, half in zip(SIDES, rest.cut_left(rest.width / 2), strict=True):
        canvas.box(half.inset(4, 0), PANEL, 8)
        with ui.region(f"losses of {side}", half.inset(16, 12), scrolls=True) as area:
            ui.scroll_by_keys()
            losses(game.position, side, max(1, int(area.width // 190)))
