"""Draws a battle on the board's dice: the two sides, and the lines of fire between them."""

import math

from campaign.rules.events import UnitDamaged
from campaign.state.board import Unit
from campaign.text.chart.situation import count_up
from campaign.text.chart.tips import about_stakes
from campaign.window import widgets as ui
from campaign.window.art.marks import emblem, flag
from campaign.window.canvas import (
    CENTRE,
    Canvas,
    Point,
    Rect,
    fitted,
    measure,
    rounded,
)
from campaign.window.chart.card import UnitCard
from campaign.window.chart.lineup import Lineup
from campaign.window.chart.roster import SORTS
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.pointer import pointer
from campaign.window.theme import (
    ALARM,
    BRIGHT,
    GOLD,
    HEADING,
    QUIET,
    SMALL,
    SMALL_BOLD,
    TEXT,
    WHITE,
    faded,
    rgb,
)
from tactical.core.sides import ALLIES, JAPAN, SIDES, Side, title

DAY_SKY = rgb(0x2A5680), rgb(0x0C1C2E)
NIGHT_SKY = rgb(0x0A1020), rgb(0x0B1626)
MIDDLE = 130  # between the two sides, for the lines of fire
TALLEST, SHORTEST, NARROWEST = 60, 36, 190  # the limits of a card's size


def draw_lineup(view: Rect, lineup: Lineup, draft: DraftOrders | None) -> None:
    canvas = Canvas()
    canvas.shade(view, *(NIGHT_SKY if lineup.night else DAY_SKY))
    head, body = view.inset(16, 10).cut_top(84)
    canvas.text((head.centre[0], head.y + 14), lineup.title, TEXT, HEADING, CENTRE)
    flagpole = head.centre[0] - measure(lineup.title, HEADING)[0] / 2 - 20, head.y + 14
    flag(canvas, flagpole, lineup.position.holder[lineup.area], 14)
    stakes = about_stakes(lineup.position, lineup.position.board.areas[lineup.area])
    canvas.text(
        (head.centre[0], head.y + 38),
        fitted(lineup.subtitle or stakes, SMALL, head.width),
        faded(TEXT, 0.85),
        SMALL,
        CENTRE,
    )
    width = min(520, (body.width - MIDDLE) / 2)
    longest = max(sum(unit.side is side for unit in lineup.units) for side in SIDES)
    drop = max(0, (body.height - longest * TALLEST) // 2 - 40)
    head, body = head.moved(0, drop), body.cut_top(drop)[1]
    lefts = {JAPAN: body.centre[0] - MIDDLE / 2 - width, ALLIES: body.centre[0] + MIDDLE / 2}
    forces = {side: _in_line(lineup, side) for side in SIDES}
    gone = {event.unit for event in lineup.results if not isinstance(event, UnitDamaged)}
    for side, x in lefts.items():
        emblem(canvas, (x + 8, head.bottom - 14), side, 6)
        end = canvas.text((x + 21, head.bottom - 14), title(side), BRIGHT[side], SMALL_BOLD) + 10
        counts = fitted(
            count_up([u for u in forces[side] if u.name not in gone]), SMALL, x + width - end
        )
        canvas.text((end, head.bottom - 14), counts, QUIET, SMALL)
    with ui.region("cards", body.inset(-14, 0), scrolls=True) as area:
        ui.scroll_by_keys()
        canvas, cards = Canvas(), dict[str, Rect]()
        for side, x in lefts.items():
            cards |= _place_cards(Rect(x, area.y, width, body.height - 8), forces[side], side)
        ui.reserve(max([card.bottom for card in cards.values()], default=area.y) - area.y)
        _lines_of_fire(canvas, lineup, cards, body.centre[0], draft)
        for unit in lineup.units:
            if ui.in_sight(cards[unit.name]):
                UnitCard(canvas, cards[unit.name], unit, lineup, draft).draw()


def _in_line(lineup: Lineup, side: Side) -> list[Unit]:
    def place(unit: Unit) -> tuple[str, int | str, int]:
        return lineup.groups.get(unit.name, ""), SORTS["Kind"](lineup.position, unit), unit.id

    return sorted([unit for unit in lineup.units if unit.side is side], key=place)


def _place_cards(area: Rect, units: list[Unit], side: Side) -> dict[str, Rect]:
    """The rectangle of each unit's card. If one column cannot hold them there are two, the first
    nearer the enemy."""
    crowded = len(units) * SHORTEST > area.height and area.width > 2 * NARROWEST
    columns = 2 if crowded else 1
    rows = math.ceil(len(units) / columns) or 1
    width, height = area.width / columns, max(SHORTEST, min(TALLEST, area.height // rows))
    cards = {}
    for number, unit in enumerate(units):
        column = number // rows if side is not JAPAN else columns - 1 - number // rows
        x, y = round(area.x + column * width), area.y + number % rows * height
        cards[unit.name] = Rect(x, y, round(width - 3), height - 3)
    return cards


def _lines_of_fire(
    canvas: Canvas, lineup: Lineup, cards: dict[str, Rect], middle: float, draft: DraftOrders | None
) -> None:
    def edge(name: str) -> Point:
        card = cards[name]
        return middle + (MIDDLE / 2 - 2) * (1 if card.x > middle else -1), card.centre[1]

    lines = [
        (unit, to, GOLD, 0.9 if ordered else 0.5) for unit, (to, ordered) in lineup.aims.items()
    ]
    for shot in lineup.shots:
        color = ALARM if shot.damage else GOLD if shot.disabled else QUIET
        lines.append((shot.unit, shot.target, color, 0.25 if color == QUIET else 0.9))
    if draft and draft.considering in cards:
        lines += [
            (unit, draft.considering, WHITE, 1) for unit in draft.able("aim", draft.considering)
        ]
    if len({card.x for card in cards.values()}) > 2:  # a line could be from either column
        hovered = {name for name, card in cards.items() if card.holds(pointer.at)}
        lines = [line for line in lines if hovered & set(line[:2])]
    for unit, target, color, opacity in lines:
        if unit in cards and target in cards:
            start, end = edge(unit), edge(target)
            lead = (end[0] - start[0]) / 4
            canvas.arrow(
                rounded([start, (start[0] + lead, start[1]), (end[0] - lead, end[1]), end]),
                faded(color, opacity),
                1.4,
            )
