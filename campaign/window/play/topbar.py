"""The strip across the top: the turn, the phase and the score."""

import re

from imgui_bundle import imgui

from campaign.state.game import Campaign
from campaign.store.games import AnyGame
from campaign.text.chart.hints import PHASES
from campaign.text.chart.outlook import TurnOutlook
from campaign.text.score import about_the_score, short_standing
from campaign.window import widgets as ui
from campaign.window.art.marks import emblem
from campaign.window.canvas import RIGHT, Canvas, Rect, fitted, measure
from campaign.window.theme import (
    BOLD,
    BRIGHT,
    FAINT,
    GOLD,
    HEADING,
    PANEL,
    QUIET,
    RULE,
    SMALL,
    SMALL_BOLD,
    TEXT,
)
from campaign.window.underlay import underlay
from tactical.core.game import Battle
from tactical.core.sides import ALLIES, JAPAN

HEIGHT = 44
PHASE_GAP = 14


def top_bar(
    rect: Rect, panel_x: float, game: AnyGame, outlook: TurnOutlook | None, rule: str
) -> str:
    """Draws the bar. Returns "menu" or "rules" if that button was pressed."""
    canvas, y, asked = Canvas(), rect.centre[1], ""
    underlay.put(rect, PANEL)
    canvas.line((rect.x, rect.bottom - 0.5), (rect.right, rect.bottom - 0.5), RULE)
    imgui.set_cursor_screen_pos((rect.x + 10, rect.y + 9))
    if ui.button("Menu", "The game is saved as it goes.", key=ui.Key.f10):
        asked = "menu"
    imgui.same_line()
    if ui.button("Rules", f"Opens at {rule}." if rule else "", key=ui.Key.f1):
        asked = "rules"
    x = ui.last_item().right + 14
    if not isinstance(game, Campaign):
        canvas.text((x, y), fitted(game.scenario().name, HEADING, panel_x - x), TEXT, HEADING)
        canvas.text((panel_x + 14, y), _time_of(game), QUIET, BOLD)
        return asked
    x = canvas.text((x, y), f"Turn {game.turn} of {game.board.turns}", TEXT, HEADING) + 12
    middle = Rect(x, rect.y, panel_x - x - 8, rect.height)
    if game.battle:
        _battle(canvas, middle, game.battle)
    else:
        _date(canvas, middle.cut_left(_phases(canvas, middle, game.position.phase) - x)[0], game)
    _score(canvas, rect.cut_left(panel_x)[1].inset(14, 0), game, outlook)
    return asked


def _time_of(battle: Battle) -> str:
    if battle.over:
        return "The end"
    last = getattr(battle, "last_turn", 0)
    return f"{battle.clock()}, turn {battle.turn}" + (f" of {last}" if last else "")


def _battle(canvas: Canvas, rect: Rect, battle: Battle) -> None:
    """Draws a battle's name and time, in place of the date and the phases."""
    y, when = rect.centre[1] + 1, _time_of(battle)
    room = rect.width - measure(when, SMALL)[0] - 24
    canvas.text((rect.x, y), fitted(battle.scenario().name, SMALL_BOLD, room), GOLD, SMALL_BOLD)
    canvas.text((rect.right - 6, y), when, QUIET, SMALL, RIGHT)


def _date(canvas: Canvas, rect: Rect, game: Campaign) -> None:
    """Draws the turn's dates, with the months cut short if they would not fit."""
    date = game.board.rules.dates[game.turn - 1]
    for words in (date, re.sub(r"([A-Z][a-z]{2})[a-z]+", r"\1", date)):
        if measure(words, SMALL)[0] < rect.width - 8:
            canvas.text((rect.x, rect.centre[1] + 1), words, QUIET, SMALL)
            return


def _phases(canvas: Canvas, rect: Rect, now: str) -> float:
    """Draws all the phases if they fit, and else the present one. Returns their left edge."""
    now = "patrols" if now == "strike force" else now
    widths = {
        phase: measure(label, SMALL_BOLD)[0] + PHASE_GAP for phase, (label, _) in PHASES.items()
    }
    shown = list(PHASES) if sum(widths.values()) < rect.width else [p for p in PHASES if p == now]
    left = x = rect.right - sum(widths[phase] for phase in shown)
    past = now in PHASES
    for phase in shown:
        label, about = PHASES[phase]
        cell, past = Rect(x, rect.y, widths[phase], rect.height), past and phase != now
        canvas.text(
            cell.centre,
            label,
            GOLD if phase == now else FAINT if past else QUIET,
            SMALL_BOLD if phase == now else SMALL,
            0.5,
        )
        if phase == now:
            canvas.box(Rect(round(x + 4), rect.bottom - 3, round(cell.width - 8), 3), GOLD)
        ui.explain_at(f"phase: {phase}", cell, about, label)
        x += widths[phase]
    return left


def _score(canvas: Canvas, rect: Rect, game: Campaign, outlook: TurnOutlook | None) -> None:
    leader = None if game.score == 0 else JAPAN if game.score > 0 else ALLIES
    x, y = rect.x, rect.centre[1]
    if leader:
        emblem(canvas, (x + 6, y), leader, 6)
    end = canvas.text(
        (x + (18 if leader else 0), y), short_standing(game.score), BRIGHT[leader], BOLD
    )
    ui.explain_at(
        "score",
        rect._replace(width=end - x),
        about_the_score(game.options.bid),
    )
    if outlook and not game.over:
        room = Rect(end + 8, rect.y, rect.right - end - 8, rect.height)
        canvas.text(
            (rect.right, y + 1), fitted(outlook.prospect, SMALL, room.width), QUIET, SMALL, RIGHT
        )
        ui.explain_at("prospect", room, outlook.about_prospect)
