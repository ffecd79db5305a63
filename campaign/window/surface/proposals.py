"""The staff's proposals for every order, but for those that a player has given himself."""

from collections.abc import Sequence

from campaign.ai.players import STAND_IN
from campaign.state.game import battle_of
from campaign.store.games import AnyGame
from campaign.window.play.by_hand import OrderedByHand
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.play.play_controls import PlayControls
from tactical.core.decision import Action
from tactical.core.sides import Side
from tactical.core.topics import Topic
from tactical.surface import previews
from tactical.surface.delegation import matter_of, matters_of, staff_plan
from tactical.surface.game import SurfaceBattle
from tactical.surface.rules.bridge_orders import order_key
from tactical.surface.rules.torpedo_orders import LAUNCHES
from tactical.surface.sea import compass

TRIM = 2  # knots


def _given(known: SurfaceBattle, side: Side) -> set[str]:
    """The matters that have been ordered in this step."""
    plots = [Action("ahead", division.name) for division in known.commanded(side) if division.plot]
    return {*known.bridge(side).given, *matters_of(plots)}


def _allows(game: AnyGame, actions: Sequence[Action]) -> bool:
    trial = game.copy()
    for action in actions:
        decision = trial.decision()
        if decision is None or action not in decision.actions:
            return False
        trial.apply(action)
    return True


def reopened(known: SurfaceBattle, side: Side, plots: bool = True) -> SurfaceBattle:
    """A copy of a view, in which the step's orders stand but may be given again."""
    trial = known.copy()
    trial.bridge(side).given = []
    for division in trial.commanded(side) if plots else []:
        division.plot = ""
    return trial


def _trims(known: SurfaceBattle, side: Side, actions: Sequence[Action]) -> list[Action]:
    """The orders that change the speed of a division under way by only a knot or two."""
    speeds = {each.name: each.speed for each in known.commanded(side) if each.speed > TRIM}
    changes = [action for action in actions if action.verb == "speed" and action.unit in speeds]
    return [action for action in changes if abs(int(action.target) - speeds[action.unit]) <= TRIM]


class SurfaceProposals:
    def __init__(self) -> None:
        self._by_hand = OrderedByHand()
        self._refused: dict[Side, set[str]] = {}
        self._withheld: set[str] = set()  # torpedoes, in this step
        self._draft: DraftOrders | None = None
        self._step: object = None

    def by_hand(self, side: Side) -> set[str]:
        return self._by_hand.of(side) | self._refused.get(side, set())

    def attend(self, known: SurfaceBattle, draft: DraftOrders) -> None:
        """Makes the proposal for a new decision. A proposal is accepted whole and ends the step, so
        any order in a step that is still open was given by hand."""
        if draft is self._draft:
            return
        self._by_hand.recall(draft.seat)
        side, topic = draft.decision.side, draft.decision.topic
        if (side, known.turn, topic) != self._step:
            self._step, self._withheld = (side, known.turn, topic), set()
        if topic in (Topic.PLOT_ORDERS, Topic.GUN_ORDERS):
            self._by_hand.note(side, known.turn, topic, _given(known, side))
        self._draft = draft
        self._propose(known)

    def _propose(self, known: SurfaceBattle) -> None:
        assert self._draft is not None
        side = self._draft.decision.side
        fresh = [s for s in known.spreads if s.side is side and not s.run]
        launched = {order_key("launch", known.ships[spread.firer].name) for spread in fresh}
        advice = staff_plan(known, side, self.by_hand(side) | self._withheld | launched, STAND_IN)
        self._draft.propose(advice, slight=_trims(known, side, advice))

    def refuse(self, known: SurfaceBattle, actions: Sequence[Action]) -> None:
        """Drops proposals. A launch is proposed again next turn, and any other once handed back."""
        assert self._draft is not None
        for action in actions:
            refused = self._refused.setdefault(self._draft.decision.side, set())
            (self._withheld if action.verb in LAUNCHES else refused).add(matter_of(action))
        self._propose(known)

    def kept(self, known: SurfaceBattle) -> set[str]:
        """The matters that are not proposed, though they have had no order in this step."""
        assert self._draft is not None
        side = self._draft.decision.side
        return (self.by_hand(side) | self._withheld) - _given(known, side)

    def hand_back(self, known: SurfaceBattle, matters: set[str]) -> None:
        assert self._draft is not None
        side = self._draft.decision.side
        self._by_hand.forget(side, matters)
        for each in (self._refused.get(side, set()), self._withheld):
            each.difference_update(matters)
        self._propose(known)

    def order(
        self, play: PlayControls, known: SurfaceBattle, actions: list[Action], more: bool
    ) -> None:
        """Gives orders, in place of any in this step about the same matters. With `more`, they add
        to a plot. An order that would change nothing only drops the staff's proposal."""
        side = play.side
        actions = [*_steadied(known, side, actions), *actions]
        matters = matters_of([a for a in actions if not more and a.verb not in LAUNCHES])

        def in_the_way(game: AnyGame) -> bool:
            battle = battle_of(game)
            assert isinstance(battle, SurfaceBattle)
            return bool(matters & _given(battle, side)) or not _allows(game, actions)

        taken = play.take_back_while(in_the_way)
        others = [[a for a in batch if matter_of(a) not in matters] for batch in taken]
        goes_last = _allows(play.seat.known, [*(a for batch in others for a in batch), *actions])
        for batch in [*others, actions] if goes_last else [actions, *others]:
            if batch and _allows(play.seat.known, batch):
                play.submit(batch)
            elif batch is actions:
                self.refuse(known, actions)


def _steadied(known: SurfaceBattle, side: Side, actions: list[Action]) -> list[Action]:
    """If a division with a plot is given only a new speed, the order for the plot's last course."""
    for division in known.commanded(side):
        if division.plot and [(a.verb, a.unit) for a in actions] == [("speed", division.name)]:
            heading = previews.track(known, division, division.plot)[-1][2]
            return [Action("course", division.name, compass(heading))]
    return []
