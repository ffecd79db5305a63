"""The battle plan's sheet, and the briefing that goes with it."""

from imgui_bundle import imgui

from campaign.text.carrier.sea import hints
from campaign.text.carrier.sea import plan as words
from campaign.text.carrier.sea.contacts import estimate_in_words
from campaign.text.carrier.sea.strikes import own_force
from campaign.window import widgets as ui
from campaign.window.canvas import Canvas, Rect, fitted
from campaign.window.carrier.sea.draft import OrderKind, OrderSlot, PlotDraft
from campaign.window.theme import GOLD, HEADING, PANEL, QUIET, RULE, SMALL_BOLD, TEXT, TINY
from campaign.window.underlay import underlay
from tactical.carrier.game import CarrierBattle
from tactical.carrier.rules.plot.plan import PLAN_ITEMS, SET, plan_choices
from tactical.carrier.rules.plot.sailing import bases_of
from tactical.core.decision import Action
from tactical.core.sides import Side

WIDTH = 520
HEAD, TITLES = 62, 84
TALLEST, SHORTEST = 74, 56  # an item's row


def draw_plan(rect: Rect, plot: PlotDraft) -> None:
    underlay.put(rect, PANEL)
    canvas, (head, body) = Canvas(), rect.inset(16, 4).cut_top(HEAD)
    canvas.text((head.x, head.y + 18), words.PLAN_TITLE, TEXT, HEADING)
    canvas.text((head.x, head.y + 42), words.ABOUT_PLAN, QUIET, TINY)
    chosen = plan_choices(plot.tried.battle.sea.side(plot.side).plan)
    height = max(SHORTEST, min(TALLEST, body.height // len(PLAN_ITEMS)))
    with ui.region("plan", body, scrolls=True) as room, ui.tight(8, 5):
        for number, item in enumerate(PLAN_ITEMS):
            row = Rect(room.x, room.y + height * number, room.width, height)
            _item(row, plot, item, chosen[item])


def _item(row: Rect, plot: PlotDraft, item: str, chosen: str) -> None:
    """Draws an item's choices, and what the one under the mouse, or else the chosen one, does."""
    canvas, top, explained = Canvas(), row.y + (row.height - 46) // 2, chosen
    canvas.box(row._replace(height=1), RULE)
    canvas.text((row.x, top + 12), words.ITEM_TITLES[item], GOLD, SMALL_BOLD)
    imgui.set_cursor_screen_pos((row.x + TITLES, top))
    for number, choice in enumerate(PLAN_ITEMS[item]):
        if number:
            imgui.same_line()
        label, name = words.choice_label(choice), f"plan: {item} {choice}"
        if ui.button(label, lit=choice == chosen, style=TINY, name=name):
            plot.give({OrderSlot(OrderKind.PLAN, item): (Action(SET, item, choice),)})
        explained = choice if ui.attended() else explained
    effect = fitted(words.choice_effect(item, explained), TINY, row.width - TITLES)
    canvas.text((row.x + TITLES, top + 38), effect, QUIET if explained == chosen else TEXT, TINY)


def draw_briefing(known: CarrierBattle, side: Side) -> None:
    """Draws what only this side is told, and its estimate of the enemy, and its own forces."""
    if told := known.setup.force(side).scouting.briefing:
        ui.heading(hints.YOUR_BRIEFING)
        for paragraph in told.split("\n\n"):
            ui.note(" ".join(paragraph.split()), TEXT)
    ui.heading(hints.THE_ENEMY)
    for line in estimate_in_words(known, side):
        ui.note(line, TEXT)
    ui.heading(hints.YOUR_FORCES)
    for table in bases_of(known, side):
        ui.note(own_force(known, table), TEXT)
