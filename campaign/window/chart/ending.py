"""The end of the campaign: who won and why, the score by turn, and the ships lost."""

from campaign.state.game import Campaign
from campaign.state.geography import extent
from campaign.text.chart.ending import epilogue, reasons
from campaign.text.score import verdict
from campaign.window import widgets as ui
from campaign.window.art.marks import badge
from campaign.window.canvas import Canvas, Rect
from campaign.window.chart.score_sheets import losses, score_chart
from campaign.window.chart.sea import Sea
from campaign.window.chart.sea_areas import small_chart
from campaign.window.theme import BODY, BRIGHT, NIGHT, PANEL, QUIET, RULE, SMALL, TEXT, TITLE, mixed
from campaign.window.underlay import underlay
from tactical.core.sides import SIDES


def ending(view: Rect, game: Campaign, sea: Sea) -> None:
    """Draw the final screen of a campaign."""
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
    at = words.x + (62 if winner else 4), words.y + 22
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
