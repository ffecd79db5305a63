"""The staff draft every order, but leave alone what a person has ordered himself."""

from collections.abc import Sequence

from campaign.ai.players import STAND_IN
from campaign.state.game import battle_of
from campaign.store.games import AnyGame
from campaign.window.play.command import ByHand, Watch
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.play.play import Play
from campaign.window.surface.journal import Journal
from tactical.core.decision import DONE, Action
from tactical.core.sides import Side
from tactical.core.topics import Topic
from tactical.surface import aids
from tactical.surface.ai.commander import command
from tactical.surface.game import SurfaceBattle, SurfaceView
from tactical.surface.helm import LEGS
from tactical.surface.rules.bridge_orders import order_key
from tactical.surface.rules.torpedo_orders import LAUNCHES
from tactical.surface.sea import compass

TRIM = 2  # knots
PASSING = (*LAUNCHES, "veer", "press", "stand-off", "attend")  # verbs whose orders do not last


def matter_of(action: Action) -> str:
    """What an order is about. A later one about the same takes its place."""
    verb = "course" if action.verb in LEGS else "launch" if action.verb in LAUNCHES else action.verb
    return order_key(verb, action.unit)


def matters_of(actions: Sequence[Action]) -> set[str]:
    """A plot sets a speed as well as a course."""
    speeds = {order_key("speed", action.unit) for action in actions if action.verb in LEGS}
    return {*map(matter_of, actions), *speeds}


def _lasting(actions: Sequence[Action]) -> set[str]:
    return matters_of([action for action in actions if action.unit and action.verb not in PASSING])


def _news(play: Play) -> int:
    return Journal(play.animation_queue.log, play.side).news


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


def with_orders(known: SurfaceBattle, actions: Sequence[Action]) -> SurfaceBattle:
    """A copy of a view, with as many of them as can be given."""
    trial = known.copy()
    for action in actions:
        decision = trial.decision()
        if decision is not None and action != DONE and action in decision.actions:
            trial.apply(action)
    return trial


def reopened(known: SurfaceBattle, side: Side, plots: bool = True) -> SurfaceBattle:
    """A copy of a view, in which the step's orders stand but may be given again."""
    trial = known.copy()
    trial.bridge(side).given = []
    for division in trial.commanded(side) if plots else []:
        division.plot = ""
    return trial


def _advice(known: SurfaceBattle, side: Side, left_alone: set[str]) -> list[Action]:
    """The whole of a step. The commander answers it in parts where he would make a new division."""
    trial, orders = known.copy(), list[Action]()
    while DONE not in orders:
        decision = trial.decision()
        assert decision is not None
        answer = command(SurfaceView(side, trial), decision, STAND_IN)
        kept = [action for action in answer if matter_of(action) not in left_alone]
        orders += kept
        if DONE not in kept:
            trial.bridge(side).given += [matter_of(a) for a in answer if a not in kept]
            trial = with_orders(trial, kept)
    return orders


def _trims(known: SurfaceBattle, side: Side, actions: Sequence[Action]) -> list[Action]:
    """Those that change the speed of a division under way by only a knot or two."""
    speeds = {each.name: each.speed for each in known.commanded(side) if each.speed > TRIM}
    changes = [action for action in actions if action.verb == "speed" and action.unit in speeds]
    return [action for action in changes if abs(int(action.target) - speeds[action.unit]) <= TRIM]


class Staff:
    def __init__(self) -> None:
        self.watch = Watch(_news)
        self._by_hand = ByHand(_lasting)
        self._refused: dict[Side, set[str]] = {}
        self._withheld: set[str] = set()  # torpedoes, in this step
        self._draft: DraftOrders | None = None
        self._step: object = None

    def by_hand(self, side: Side) -> set[str]:
        return self._by_hand.of(side) | self._refused.get(side, set())

    def attend(self, known: SurfaceBattle, draft: DraftOrders) -> None:
        """A draft is taken whole, so any order in a step that is still open was given by hand."""
        if draft is self._draft:
            return
        if self._draft is None:
            self._by_hand.recall(draft.session)
        side, topic = draft.decision.side, draft.decision.topic
        if (side, known.turn, topic) != self._step:
            self._step, self._withheld = (side, known.turn, topic), set()
        if topic in (Topic.PLOT_ORDERS, Topic.GUN_ORDERS):
            self._by_hand.note(draft.decision, known.turn, _given(known, side))
        self._draft = draft
        self._propose(known)

    def _propose(self, known: SurfaceBattle) -> None:
        assert self._draft is not None
        side = self._draft.decision.side
        fresh = [s for s in known.spreads if s.side is side and not s.run]
        launched = {order_key("launch", known.ships[spread.firer].name) for spread in fresh}
        advice = _advice(known, side, self.by_hand(side) | self._withheld | launched)
        self._draft.propose(advice, slight=_trims(known, side, advice))

    def refuse(self, known: SurfaceBattle, actions: Sequence[Action]) -> None:
        """Torpedoes are proposed again in the next turn, and the rest when it is handed back."""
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

    def order(self, play: Play, known: SurfaceBattle, actions: list[Action], more: bool) -> None:
        """Gives orders in place of any of the step's about the same matters. With `more`, they add
        to a plot. One that would change nothing only sets the staff's proposal aside."""
        side = play.side
        actions = [*_steadied(known, side, actions), *actions]
        matters = matters_of([a for a in actions if not more and a.verb not in LAUNCHES])

        def in_the_way(game: AnyGame) -> bool:
            battle = battle_of(game)
            assert isinstance(battle, SurfaceBattle)
            return bool(matters & _given(battle, side)) or not _allows(game, actions)

        taken = play.take_back_while(in_the_way)
        others = [[a for a in batch if matter_of(a) not in matters] for batch in taken]
        goes_last = _allows(play.session.game, [*(a for batch in others for a in batch), *actions])
        for batch in [*others, actions] if goes_last else [actions, *others]:
            if batch and _allows(play.session.game, batch):
                play.submit(batch)
            elif batch is actions:
                self.refuse(known, actions)

    # Standing on

    def stand_on(self, play: Play) -> None:
        turn = known_to(play).turn
        self.watch.begin(play, lambda: self._orders(play, turn))

    def _orders(self, play: Play, first_turn: int) -> list[Action]:
        """None once there is news or danger, or a proposal that he should weigh himself."""
        decision = play.session.decision()
        if decision and decision.topic is Topic.PLOT_ORDERS and self.watch.standing_on:
            known = known_to(play)
            withheld = self._withheld if known.turn == first_turn else set()
            orders = _advice(known, decision.side, self.by_hand(decision.side) | withheld)
            plan = with_orders(known, orders)
            safe = not any(
                aids.danger(plan, division, aids.planned(plan, division))
                for division in plan.commanded(decision.side)
            )
            grave = any(a.verb in (*LAUNCHES, "withdraw") for a in orders)
            if known.turn == first_turn or (self.watch.is_quiet(play) and safe and not grave):
                return orders
        self.watch.end()
        return []


def known_to(play: Play) -> SurfaceBattle:
    battle = play.session.battle
    assert isinstance(battle, SurfaceBattle)
    return battle.view(play.side).known


def _steadied(known: SurfaceBattle, side: Side, actions: list[Action]) -> list[Action]:
    """A new speed for a division that has a plot leaves it the course that the plot ends on."""
    for division in known.commanded(side):
        if division.plot and [(a.verb, a.unit) for a in actions] == [("speed", division.name)]:
            heading = aids.track(known, division, division.plot)[-1][2]
            return [Action("course", division.name, compass(heading))]
    return []
