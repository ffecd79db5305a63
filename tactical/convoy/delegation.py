"""What counts as news in a convoy operation, and what a person's staff can do alone until then."""

from collections.abc import Collection, Iterator, Sequence
from typing import TypeGuard

from tactical.convoy import events
from tactical.convoy.game import ConvoyOperation
from tactical.core.battle import Kind
from tactical.core.decision import DONE, Action, Decision
from tactical.core.delegation import BattleStaff, StandingOn
from tactical.core.events import Event
from tactical.core.sides import Side
from tactical.core.topics import Topic

STANDING = (Topic.SAILING_ORDERS, Topic.ASSIGN_SEARCHES, Topic.ASSIGN_PATROLS)  # orders that last
ROUTINE = (*STANDING, Topic.OPPORTUNITY_ATTACKS, Topic.ORDER_STRIKES)
PASSING = ("place", "strike", "escort", "aim", "withhold", "play")  # orders that do not last

ALWAYS_NEWS = (
    events.ScatterOrdered,
    events.ConvoyScatters,
    events.ForceRecalled,
    events.CoverWithdraws,
    events.CrippleDropsOut,
    events.BoatRetires,
    events.VesselSunk,
)
SIGNALS = (
    *ALWAYS_NEWS,
    events.ForceSighted,
    events.ForceReported,
    events.ContactLost,
    events.ContactShaken,
    events.BoatFixed,
    events.PortMade,
    events.BoatsSentAfter,
)


def is_signal(event: Event) -> TypeGuard[events.ConvoyEvent]:
    """Whether an event is one that is listed among a commander's signals."""
    match event:
        case events.StormWeathered(ships=stragglers):
            return bool(stragglers)
        case events.StrikeFlown(finds=finds):
            return not finds
    return isinstance(event, SIGNALS)


def news_in(log: Sequence[Event], side: Side) -> Iterator[Event]:
    """The signals that are worth stopping for. A convoy or a fleet is news when it is first
    found; a submarine or a lone ship is not."""
    found: set[str] = set()
    for event in log:
        if event.secret_of not in (None, side):
            continue
        match event:
            case events.ForceSighted() | events.ForceReported():
                alone = len(event.kinds) == len(event.forces)
                slight = alone and set(event.kinds) <= {Kind.MERCHANT, Kind.SUBMARINE}
                is_news = not slight and not found.issuperset(event.forces)
                found.update(event.forces)
            case events.PortMade(ships=ships):
                is_news = ships > 1
            case events.StormWeathered(ships=stragglers):
                is_news = bool(stragglers)
            case _:
                is_news = isinstance(event, ALWAYS_NEWS)
        if is_news:
            yield event


def unasked(actions: list[Action], kept: Collection[str]) -> list[Action]:
    """The orders that the staff may give unasked: none to a kept unit, and none to scatter."""
    return [action for action in actions if action.unit not in kept and action.verb != "scatter"]


class ConvoyStaff(BattleStaff):
    def is_idle(self, known: ConvoyOperation, decision: Decision) -> bool:
        """Whether air strikes are asked for when only bases are in range."""
        targets = (target for offer in decision.actions.offers for target in offer.targets)
        return decision.topic is Topic.ORDER_STRIKES and all(
            target in known.layout.bases for target in targets
        )

    def count_news(self, log: Sequence[Event], side: Side) -> int:
        return len(list(news_in(log, side)))

    def lasting_matters(self, actions: Sequence[Action]) -> set[str]:
        return {action.unit for action in actions if action.unit and action.verb not in PASSING}

    def stand_on(self, known: ConvoyOperation, brief: StandingOn) -> list[Action] | None:
        """Ends at a strike that is worth sending. In a fight the person is asked as usual."""
        topic = brief.decision.topic
        if topic not in ROUTINE:
            return []
        orders = brief.suggestion()
        if topic in STANDING:
            return unasked(orders, brief.kept)
        return None if topic is Topic.ORDER_STRIKES and orders != [DONE] else orders
