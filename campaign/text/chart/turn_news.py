"""The turn in brief: how this one stands, or what the last one came to."""

from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from campaign.rules import events as ev
from campaign.rules.control import controller, points
from campaign.state.board import Area
from campaign.state.position import Duty, Position
from campaign.text.chart.outlook import UNDER_WAY
from campaign.text.chart.situation import count_up, is_disputed, short_name
from tactical.core.events import Event
from tactical.core.names import listed
from tactical.core.sides import SIDES, Side, title


class NewsSubject(Enum):
    """What an item is about, from which a front end chooses its color and mark."""

    UNOPPOSED = auto()
    DISPUTED = auto()
    TOO_SLOW = auto()
    SCORE = auto()
    GAINS = auto()
    UNITS = auto()
    FLAGS_LOST = auto()


class NewsItem(NamedTuple):
    subject: NewsSubject
    words: str
    side: Side | None = None  # if the item opens that side's news
    details: str = ""


class TurnNews(NamedTuple):
    heading: str
    items: list[NewsItem]


def turn_news(position: Position, log: list[Event]) -> TurnNews | None:
    """How the turn stands once the patrols are out. Before that, the last turn's summary, or None
    on the first turn."""
    if position.phase in UNDER_WAY:
        return _as_it_stands(position, _latest_turn(log))
    return _last_turn(position, log) if position.score_by_turn else None


def _latest_turn(log: list[Event]) -> list[Event]:
    """The events since the last turn in the log began."""
    return list(takewhile(lambda event: not isinstance(event, ev.TurnBegins), reversed(log)))[::-1]


def _names(areas: list[Area]) -> str:
    return ", ".join(short_name(area.name) for area in areas)


def _as_it_stands(position: Position, events: list[Event]) -> TurnNews:
    areas, items = position.board.areas, []
    disputed = [area for area in areas if is_disputed(position, area)]
    for side in SIDES:
        safe = [a for a in areas if controller(position, a) is side and a not in disputed]
        worth = sum(area.points[side] for area in safe)
        words = f"Unopposed, worth {worth}: {_names(safe)}" if safe else "No area is unopposed"
        items.append(NewsItem(NewsSubject.UNOPPOSED, words, side))
    if disputed:
        items.append(NewsItem(NewsSubject.DISPUTED, f"Disputed: {_names(disputed)}"))
    failed = [event for event in events if isinstance(event, ev.SpeedRolled) and not event.passed]
    for patrol, result in ((True, "Too slow to patrol"), (False, "Too slow, and turned back")):
        if ships := [roll.unit for roll in failed if (roll.duty is Duty.PATROL) is patrol]:
            items.append(NewsItem(NewsSubject.TOO_SLOW, f"{result}: {', '.join(ships)}"))
    return TurnNews("As things stand", items)


def _last_turn(position: Position, log: list[Event]) -> TurnNews:
    turn = len(position.score_by_turn)
    events, next_turn = _latest_turn(log), list[Event]()
    if position.turn > turn:
        events, next_turn = _latest_turn(log[: -len(events) - 1]), events
    items = [item for side in SIDES for item in _news_of_side(position, side, events, next_turn)]
    lapsed = [short_name(e.area) for e in events if isinstance(e, ev.FlagChanged) and not e.side]
    if lapsed:
        items.append(NewsItem(NewsSubject.FLAGS_LOST, f"No longer held: {', '.join(lapsed)}"))
    return TurnNews(f"Turn {turn} in brief", items)


def _news_of_side(
    position: Position, side: Side, events: list[Event], next_turn: list[Event]
) -> list[NewsItem]:
    board, turn = position.board, len(position.score_by_turn)
    held = _names([area for area in board.areas if position.holds(side, area)])
    items = [
        NewsItem(NewsSubject.SCORE, f"{title(side)} scored {points(position, side)}", side, held)
    ]
    taken = [
        short_name(event.area) if isinstance(event, ev.FlagChanged) else event.place
        for event in events
        if isinstance(event, ev.FlagChanged | ev.BaseInvaded | ev.PlaceIsolated)
        and event.side is side
    ]
    if taken:
        items.append(NewsItem(NewsSubject.GAINS, f"Took {listed(taken)}"))
    lost = [board.units[loss.unit] for loss in position.losses if loss.turn == turn]
    arrivals = [event for event in next_turn if isinstance(event, ev.UnitsArrived)]
    arrived = [board.unit_named[name] for event in arrivals for name in event.units]
    for what, units in (("Lost", lost), ("Joined by", arrived)):
        if own := [unit for unit in units if unit.side is side]:
            names = ", ".join(unit.name for unit in own)
            items.append(NewsItem(NewsSubject.UNITS, f"{what} {count_up(own)}", details=names))
    return items
