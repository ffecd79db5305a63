"""The staff propose each routine order, except for the units that a person has ordered himself."""

from campaign.window.play.by_hand import OrderedByHand
from campaign.window.play.draft_orders import DraftOrders
from tactical.convoy.delegation import STANDING, unasked
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.rules.sailing_orders import DEPTH_OF


class ConvoyProposals:
    def __init__(self) -> None:
        self.by_hand = OrderedByHand()
        self._draft: DraftOrders | None = None

    def attend(self, known: ConvoyOperation, draft: DraftOrders) -> None:
        """Notes the orders of the open step, and leaves their units out of the proposal. A proposal
        is taken whole and ends its step, so all those orders were given by hand."""
        side, topic = draft.decision.side, draft.decision.topic
        self.by_hand.recall(draft.seat)
        if draft is not self._draft and topic in STANDING:
            units = {unit.removeprefix(DEPTH_OF) for unit in known.staff(side).ordered}
            self.by_hand.note(side, known.turn, topic, units)
            draft.propose(unasked(draft.proposal, self.by_hand.of(side)))
        self._draft = draft
