"""A card on the chart's empty land: what the last turn came to, or how this one stands."""

from itertools import takewhile
from typing import NamedTuple

from campaign.rules.control import controller, points
from campaign.state.board import Area
from campaign.state.position import Position
from campaign.text.chart.situation import count_up
from campaign.window import widgets as ui
from campaign.window.art.marks import emblem, flag, swords
from campaign.window.canvas import Canvas, Rect, measure
from campaign.window.chart.outlook import UNDER_WAY, is_disputed
from campaign.window.play.hints import short
from campaign.window.theme import (
    ALARM,
    BRIGHT,
    GOLD,
    NIGHT,
    QUIET,
    RULE,
    SMALL_BOLD,
    TEXT,
    TINY,
    faded,
)
from tactical.core.events import Event
from tactical.core.names import listed
from tactical.core.sides import SIDES, Side, title

LAND = (0.325, 0.385)  # of the chart's width and height, from its top left corner
WIDEST = 340
MARGIN, INDENT = 10, 15
DISPUTED, NO_FLAG = "disputed", "no flag"


class Item(NamedTuple):
    words: str
    color: int = QUIET
    mark: Side | str = ""
    more: str = ""  # for its tip


class Dispatch(NamedTuple):
    heading: str
    items: list[Item]


def dispatch(position: Position, log: list[Event]) -> Dispatch | None:
    if position.phase in UNDER_WAY:
        return _as_it_stands(position, _since(log, "turn"))
    return _last_turn(position, log) if position.score_by_turn else None


def _since(log: list[Event], kind: str) -> list[Event]:
    return list(takewhile(lambda event: event.kind != kind, reversed(log)))[::-1]


def _names(areas: list[Area]) -> str:
    return ", ".join(short(area.name) for area in areas)


def _as_it_stands(position: Position, events: list[Event]) -> Dispatch:
    areas, items = position.board.areas, []
    disputed = [area for area in areas if is_disputed(position, area)]
    for side in SIDES:
        safe = [a for a in areas if controller(position, a) is side and a not in disputed]
        worth = sum(area.points[side] for area in safe)
        words = f"Unopposed, worth {worth}: {_names(safe)}" if safe else "No area is unopposed"
        items.append(Item(words, TEXT, side))
    if disputed:
        items.append(Item(f"Disputed: {_names(disputed)}", GOLD, DISPUTED))
    rolls = [event.facts for event in events if event.kind == "speed_roll"]
    for patrol, result in ((True, "Too slow to patrol"), (False, "Too slow, and turned back")):
        failed = [
            roll["unit"]
            for roll in rolls
            if roll["roll"] >= roll["speed"] and (roll["duty"] == "patrol") is patrol
        ]
        items += [Item(f"{result}: {', '.join(failed)}", ALARM)] * bool(failed)
    return Dispatch("As things stand", items)


def _last_turn(position: Position, log: list[Event]) -> Dispatch:
    turn = len(position.score_by_turn)
    arrivals = _since(log, "turn") if position.turn > turn else []
    events = _since(log[: len(log) - len(arrivals) - (position.turn > turn)], "turn")
    items = [item for side in SIDES for item in _side_of_it(position, side, events, arrivals)]
    lapsed = [short(e.facts["area"]) for e in events if e.kind == "flag" and not e.facts["side"]]
    items += [Item(f"No longer held: {', '.join(lapsed)}", mark=NO_FLAG)] * bool(lapsed)
    return Dispatch(f"Turn {turn} in brief", items)


def _side_of_it(
    position: Position, side: Side, events: list[Event], arrivals: list[Event]
) -> list[Item]:
    board, turn = position.board, len(position.score_by_turn)
    held = _names([area for area in board.areas if position.holds(side, area)])
    items = [Item(f"{title(side)} scored {points(position, side)}", BRIGHT[side], side, held)]
    gains = [e for e in events if e.kind in ("flag", "invaded", "isolated")]
    taken = [
        short(e.facts["area"]) if e.kind == "flag" else e.facts["place"]
        for e in gains
        if e.facts["side"] == side
    ]
    items += [Item(f"Took {listed(taken)}", TEXT)] if taken else []
    lost = [board.units[loss.unit] for loss in position.losses if loss.turn == turn]
    come = [board.unit_named[u] for e in arrivals if e.kind == "arrived" for u in e.facts["units"]]
    for what, units in (("Lost", lost), ("Joined by", come)):
        if own := [unit for unit in units if unit.side is side]:
            items.append(Item(f"{what} {count_up(own)}", more=", ".join(u.name for u in own)))
    return items


def draw_dispatch(chart: Rect, news: Dispatch) -> None:
    """`chart` is the whole of it, wherever it has been panned to. What does not fit is left out."""
    canvas, width = Canvas(), min(WIDEST, round(chart.width * LAND[0]) - MARGIN)
    left, top = chart.x + 2 * MARGIN, chart.y + MARGIN
    room, y, placed = width - 2 * MARGIN - INDENT, top + 30, []
    for item in news.items:
        height = measure(item.words, TINY, room)[1] + 3
        if y + height + 6 <= chart.y + chart.height * LAND[1]:
            placed.append((item, Rect(left + INDENT, y, room, height)))
            y += height
    card = Rect(left - MARGIN, top, width, y + 6 - top)
    canvas.box(card, faded(NIGHT, 0.88), 6)
    canvas.frame(card, RULE, 6)
    canvas.text((left, top + 16), news.heading, GOLD, SMALL_BOLD)
    for item, rect in placed:
        if isinstance(item.mark, Side):
            emblem(canvas, (left + 5, rect.y + 7), item.mark)
        elif item.mark == NO_FLAG:
            flag(canvas, (left + 5, rect.y + 7), None, 8)
        elif item.mark:
            swords(canvas, (left + 5, rect.y + 7), 5)
        canvas.paragraph((rect.x, rect.y), room, item.words, item.color, TINY)
        if item.more:
            ui.explain_at(f"dispatch: {item.more}", rect, item.more)
