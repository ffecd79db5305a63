"""A seat: all that a front end holds of one side's game."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from campaign.ai.players import STAND_IN, computer
from campaign.session.delegation import Delegations
from campaign.session.plans import remembered_orders
from campaign.session.views import advice_from, battle_view, decision_view
from campaign.state.game import Campaign, battle_of
from campaign.store.finished import FinishedBattle
from campaign.store.games import AnyGame
from campaign.store.seating import HUMAN, Mode, Policy, SeatChoices, Task
from campaign.text.carrier.odds import RAID_WORK, RaidForecast, forecast_raids
from campaign.text.chart.advice import Advice
from campaign.text.chart.odds import Forecast, compare, forecast
from tactical.carrier.game import CarrierBattle
from tactical.core.decision import DONE, Action, Decision, Offer
from tactical.core.errors import IllegalActionError, SeasError
from tactical.core.events import Event
from tactical.core.game import Battle, BattleView, Refusal, decision_status
from tactical.core.names import fold
from tactical.core.selection import pick_out
from tactical.core.sides import Role, Side
from tactical.core.steps import Orders
from tactical.core.topics import Topic
from tactical.resolvers import resolver_of

CONTINUE = "continue"  # the action of `seas act` that lets the computer take its move
NO_UNDO = "Nothing can be undone: not past a roll, a disclosure or the other side's move."
HOW_TO_FIGHT_FIRST = "first say how to fight this battle: command, watch or resolve"


@dataclass(frozen=True)
class Snapshot:
    """All that one side may know at one moment. A new one is made after every change."""

    side: Side
    known: AnyGame
    players: dict[Side, str]
    to_move: Side | None
    decision: Decision | None
    computer_is_next: bool
    can_undo: bool
    can_redo: bool
    seed: int  # for the staff's answer to this decision
    choices: SeatChoices
    just_opened: bool  # nothing has been played since the game was begun or resumed

    @cached_property
    def delegated(self) -> Delegations:
        return Delegations(self.choices, self.known)


class Seat(ABC):
    """One side's view of a game, and its means of giving orders.

    An implementation supplies a snapshot and carries out changes. All else is worked out here from
    the snapshot, so it cannot depend on the enemy's secrets or on the dice.
    """

    @property
    @abstractmethod
    def snapshot(self) -> Snapshot: ...

    @abstractmethod
    def recent_events(self, commits: int | None) -> list[Event]:
        """The events that this side may see, of the last few commits or of the whole game."""

    @abstractmethod
    def submit(self, actions: Sequence[Action]) -> list[Event]:
        """Applies all the actions or none, and returns the events that this side may see."""

    @abstractmethod
    def undo(self) -> list[Action]:
        """Takes back the last order, and returns it."""

    @abstractmethod
    def redo(self) -> list[Event]: ...

    @abstractmethod
    def choose(self, choices: SeatChoices, save_now: bool = True) -> None:
        """Changes the seat's choices, as made by a method of `delegated`. Without `save_now`, they
        are saved with the next change."""

    @abstractmethod
    def battle_events(self) -> list[Event]:
        """The events that this side may see, since the present battle began."""

    @abstractmethod
    def finished_battle(self, number: int) -> FinishedBattle | None:
        """A campaign's battle of that number, or with 1 a single battle, with both sides' events.
        It is None until that battle is over."""

    @abstractmethod
    def matters_ordered_by_hand(self) -> set[str]:
        """What the person has ordered himself in this battle's earlier steps, such as a division's
        course, and has not handed back to his staff."""

    # What the side knows

    @property
    def side(self) -> Side:
        return self.snapshot.side

    @property
    def known(self) -> AnyGame:
        """The game as this side knows it, for reading only: it has none of the real dice, and no
        secrets until it is over. It stays the same object until the game changes."""
        return self.snapshot.known

    @property
    def campaign(self) -> Campaign:
        """The known game, for what needs a campaign. A single battle is refused."""
        if not isinstance(self.known, Campaign):
            raise SeasError("That is for a campaign, and this is a single battle.")
        return self.known

    @property
    def battle(self) -> Battle | None:
        """The battle that is being fought, alone or in a campaign, as this side knows it."""
        return battle_of(self.known)

    @property
    def battle_view(self) -> BattleView | None:
        return battle_view(battle, self.side) if (battle := self.battle) else None

    @property
    def battles_finished(self) -> int:
        """How many battles are over, which is also the number of the last of them."""
        if isinstance(self.known, Campaign):
            return self.known.battles - (self.known.battle is not None)
        return int(self.over)

    @property
    def over(self) -> bool:
        return self.snapshot.to_move is None

    @property
    def to_move(self) -> Side | None:
        return self.snapshot.to_move

    @property
    def decision(self) -> Decision | None:
        """The open decision, if this side may see it: its own, or either side's on the chart."""
        return self.snapshot.decision

    @property
    def must_decide(self) -> bool:
        """Whether the game is waiting for the person in this seat."""
        return self.to_move is self.side and not self.snapshot.computer_is_next

    @property
    def waits_for_continue(self) -> bool:
        """Whether the computer is to move in a game that a person is playing."""
        return self.snapshot.computer_is_next and HUMAN in self.snapshot.players.values()

    @property
    def offers(self) -> list[Offer]:
        """The decision's offers, less those for aircraft that computer pilots fly."""
        if (decision := self.decision) is None:
            return []
        offers = decision.actions.offers
        if decision.role is Role.PILOT and self.flying:
            return [offer for offer in offers if offer.unit in self.flying]
        return offers

    @property
    def can_undo(self) -> bool:
        return self.snapshot.can_undo

    @property
    def can_redo(self) -> bool:
        return self.snapshot.can_redo

    @property
    def can_fly(self) -> Collection[str]:
        """The names of the aircraft in the present battle, if it has any that can be flown."""
        return resolver_of(battle).aircraft(battle) if (battle := self.battle) else ()

    def status(self) -> dict[str, Any]:
        """The document of `seas status --json`."""
        document = decision_status(self.decision, self.side) | self.known.position_status(self.side)
        document["to_move"] = self.to_move.value if self.to_move else None
        if self.waits_for_continue:
            document |= {"topic": None, "prompt": None, "actions": [CONTINUE]}
        return document

    # What is left to the staff

    @property
    def delegated(self) -> Delegations:
        return self.snapshot.delegated

    def delegate(self, period: str) -> None:
        """Leaves the rest of the "phase", "turn" or "battle" to the staff; or with "helm", the
        steering and scrambling for the rest of the battle."""
        self.choose(self.delegated.with_period(period))

    def take_back(self, task: Task) -> None:
        self.choose(self.delegated.without(task))

    @property
    def mode(self) -> Mode:
        """Whether the person commands, watches or resolves the present battle."""
        return self.delegated.mode

    def set_mode(self, mode: Mode) -> None:
        self.choose(self.delegated.with_mode(mode))

    @property
    def flying(self) -> tuple[str, ...]:
        """The aircraft that the person flies by hand. Computer pilots fly all the others."""
        return self.delegated.kept("pilots")

    def fly(self, aircraft: Sequence[str]) -> None:
        self.choose(self.delegated.with_flying(aircraft))

    @property
    def policy(self) -> Policy:
        """How the battles to come are fought."""
        return self.snapshot.choices.policy

    def set_policy(self, policy: Policy) -> None:
        self.choose(self.delegated.with_policy(policy))

    @property
    def lesson(self) -> str:
        return self.snapshot.choices.lesson

    def set_lesson(self, name: str) -> None:
        self.choose(self.snapshot.choices.model_copy(update={"lesson": name}))

    # Trying orders

    def read(self, order: str) -> list[Action]:
        """The actions that a typed order stands for."""
        if self._open_decision().topic is Topic.HOW_TO_FIGHT:
            return [Action(fold(order))]
        return self.known.parse(order)

    def read_aircraft(self, words: str) -> list[str]:
        """The aircraft that typed words stand for: all with no words, and none with "none"."""
        if self.battle is None or not self.can_fly:
            raise IllegalActionError("No carrier battle is being fought.")
        if words == "none":
            return []
        names = pick_out(words or "plane", self.battle.vocabulary(self.side))
        aircraft = [name for name in names if name in self.can_fly]
        if names and not aircraft:
            raise IllegalActionError("Only aircraft can be flown.")
        return aircraft

    def why_not(self, action: Action) -> Refusal | None:
        """Why the rules refuse an action now, or None if they allow it."""
        decision = self._open_decision()
        if action in decision.actions:
            return None
        if decision.topic is Topic.HOW_TO_FIGHT:
            return Refusal(action, HOW_TO_FIGHT_FIRST, decision.rule)
        return self.known.why_not(action)

    def why_not_after(self, taken: Sequence[Action], action: Action) -> Refusal | None:
        """As `why_not`, once some legal orders have been given that do not end the step."""
        if not isinstance((self.battle or self.known).choice(), Orders) or DONE in taken:
            return self.why_not(action)
        trial = self.known.copy()
        for each in taken:
            trial.apply(each)
        return trial.why_not(action)

    def allowed(self, actions: Iterable[Action]) -> list[Action]:
        """Tries the actions in turn on a copy of the view, and returns those that the rules take.
        Repeats are left out, and so is all that follows the end of the present step."""
        first, trial, taken = self._open_decision(), self.known.copy(), []
        for action in actions:
            decision = trial.decision()
            if decision is None or (decision.side, decision.prompt) != (first.side, first.prompt):
                break
            if action in decision.actions and action not in taken:
                taken.append(action)
                if self.battle and (action == DONE or not isinstance(self.battle.choice(), Orders)):
                    break  # what follows needs the enemy's secrets
                trial.apply(action)
        return taken

    # Advice and odds

    def suggestion(self, after: Sequence[Action] = ()) -> list[Action]:
        """What the computer would do about the open decision, after any legal orders that do not
        end the step."""
        decision, snapshot = self._open_decision(), self.snapshot
        if decision.topic is Topic.HOW_TO_FIGHT:
            return [Action("resolve")]
        if not after and (plan := remembered_orders(self.known, decision, snapshot.choices.plan)):
            return plan
        name = snapshot.players[self.side]
        player = computer(STAND_IN if name == HUMAN else name)
        known = self.known.copy() if after else self.known
        for action in after:
            known.apply(action)
            decision = known.decision() or decision
        return player.decide(decision_view(known), decision, snapshot.seed)

    def advice(self) -> Advice:
        """A stronger suggestion, with its reason."""
        self._open_decision()
        return advice_from(self.known, self.snapshot.seed)

    def odds(self, area: str, actions: Sequence[Action] = ()) -> Forecast:
        """The odds of a battle in an area of the chart, if these actions are taken first."""
        return forecast(self.campaign, self.side, area, list(actions))

    def odds_of_answers(self) -> list[Forecast]:
        """The odds after each answer, if the decision is of day or night, or of retreating."""
        return compare(self.campaign)

    def raid_odds(
        self, orders: Sequence[Action] = (), verb: str = "", work: int = RAID_WORK
    ) -> list[RaidForecast]:
        """In a carrier battle, the odds of the raids that some orders bear on. With no orders, they
        are the odds of each choice for a `verb`, or of the decision's main choices."""
        decision, known = self._open_decision(), self.battle
        if not isinstance(known, CarrierBattle):
            raise SeasError("No carrier battle is being fought.")
        if decision.topic is Topic.HOW_TO_FIGHT:
            return []
        return forecast_raids(known, decision, orders, verb, work)

    def _open_decision(self) -> Decision:
        if self.decision is None or self.decision.side is not self.side:
            raise out_of_turn(self.over)
        return self.decision


def out_of_turn(over: bool) -> IllegalActionError:
    return IllegalActionError("The game is over." if over else "It is the other side's move.")
