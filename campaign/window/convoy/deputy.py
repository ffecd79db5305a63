"""The staff draft each routine order, and can carry on alone while there is no news."""

from collections.abc import Sequence

from campaign.window.convoy.journal import Journal
from campaign.window.play.command import ByHand, Watch
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.play.play import Play
from tactical.convoy.game import ConvoyOperation
from tactical.core.decision import DONE, Action
from tactical.core.sides import Side
from tactical.core.topics import Topic

STANDING = (Topic.SAILING_ORDERS, Topic.ASSIGN_SEARCHES, Topic.ASSIGN_PATROLS)  # orders that last
ROUTINE = (*STANDING, Topic.OPPORTUNITY_ATTACKS, Topic.ORDER_STRIKES)
PASSING = ("place", "strike", "escort", "aim", "withhold", "play")  # verbs whose orders do not


class Deputy:
    """A unit that a person has ordered himself is left alone, until he hands it back."""

    def __init__(self) -> None:
        self.by_hand, self.watch = ByHand(_lasting), Watch(_news)
        self._draft: DraftOrders | None = None

    def attend(self, known: ConvoyOperation, draft: DraftOrders) -> None:
        """A draft is taken whole, so any order in a step that is still open was given by hand."""
        side, topic = draft.decision.side, draft.decision.topic
        if self._draft is None:
            self.by_hand.recall(draft.session)
        if draft is not self._draft and topic in STANDING:
            used = known.staff(side).ordered
            units = {unit.removeprefix("depth of ") for unit in used}
            self.by_hand.note(draft.decision, known.turn, units)
            draft.propose(self._sifted(side, draft.proposal))
        self._draft = draft

    def _sifted(self, side: Side, actions: list[Action]) -> list[Action]:
        """Nor do they ever scatter a convoy unasked."""
        kept = self.by_hand.of(side)
        return [
            action for action in actions if action.unit not in kept and action.verb != "scatter"
        ]

    def hand_back(self, play: Play, units: list[str]) -> None:
        self.by_hand.forget(play.side, set(units))
        play.appoint(None)

    # Standing on

    def stand_on(self, play: Play, draft: DraftOrders) -> None:
        """The open step goes as it is drafted."""
        self.watch.begin(play, lambda: self._orders(play), draft.proposal or [DONE])

    def _orders(self, play: Play) -> list[Action]:
        """News ends it, and so does a strike worth sending. In a fight he is asked as usual."""
        decision = play.session.decision()
        if decision is None or not self.watch.is_quiet(play):
            self.watch.end()
        elif decision.topic in ROUTINE:
            orders = play.session.suggestion()
            if decision.topic in STANDING:
                return self._sifted(decision.side, orders)
            if decision.topic is not Topic.ORDER_STRIKES or orders == [DONE]:
                return orders
            self.watch.end()
        return []


def _lasting(actions: Sequence[Action]) -> set[str]:
    return {action.unit for action in actions if action.unit and action.verb not in PASSING}


def _news(play: Play) -> int:
    return len(Journal(play.animation_queue.log, play.side).news)
