"""The protocol that the campaign and every kind of battle follow."""

from __future__ import annotations

from dataclasses import dataclass
from importlib import import_module
from typing import Any, Final, Self, overload

from tactical.core.arguments import expect, side_among, wrong_argument
from tactical.core.battle import Setup
from tactical.core.decision import DONE, Action, Decision
from tactical.core.dice import Dice
from tactical.core.errors import AmbiguousNameError, IllegalActionError
from tactical.core.events import Event
from tactical.core.names import printable
from tactical.core.orders import parse_order
from tactical.core.record import GameData, Record, clone
from tactical.core.sides import SIDES, Role, Side
from tactical.core.steps import Choice, CitedReason, Step
from tactical.core.vocabulary import Vocabulary

MOST_NAMED: Final = 3  # of the units that still need orders, in a refusal


class View:
    """What one side may know. It holds no dice, and no reference to the game it was taken from."""

    def __init__(self, side: Side) -> None:
        self.side = side

    def game(self) -> str:
        """The kind of battle, which is the name of the package that defines the view's class."""
        return type(self).__module__.split(".")[1]


class Refusal:
    """Why an action is illegal. `reason` is a clause, and `rule` cites the rule behind it."""

    def __init__(self, action: Action, reason: str, rule: str) -> None:
        self.action = action
        self.reason = reason
        self.rule = rule

    @property
    def cited(self) -> str:
        """The reason, followed by its rule in brackets."""
        return f"{self.reason} ({self.rule})"

    def __str__(self) -> str:
        return f'Cannot "{printable(str(self.action))}": {self.cited}.'


@dataclass
class Game(Record):
    """A game's whole state, and the decision that one side must make next."""

    dice: Dice
    stack: list[Step]
    actions_taken: int

    def __post_init__(self) -> None:
        self.events: list[Event] = []  # of the last action, or of setting up
        self._decision: Decision | None = None

    # Playing

    def decision(self) -> Decision | None:
        """What must be decided now, or None when the game is over."""
        if self._decision is None and self.stack:
            self._decision = self.choice().decision(self)
        return self._decision

    @overload
    def apply(self, action: Action) -> list[Event]: ...
    @overload
    def apply(self, action: str) -> list[Event]: ...
    def apply(self, action: object) -> list[Event]:
        """Takes an action and plays on to the next decision. An illegal one changes nothing."""
        if not isinstance(action, Action):
            if not isinstance(action, str):
                raise wrong_argument(action, "one Action, or its text")
            return self.apply(self._parse_one(action))
        decision = self._open_decision()
        step = self.choice()
        if not decision.actions.allows(action):
            raise IllegalActionError(str(self.why_not(action)))
        self.events = []
        self.actions_taken += 1
        self.stack.pop()
        self._decision = step.answer(self, decision, action)
        if self._decision is None:
            self.end_step()
        else:
            self.stack.append(step)
        return self.events

    def why_not(self, action: Action) -> Refusal | None:
        """Why the rules refuse an action now, or None if they allow it."""
        decision = self._open_decision()
        if decision.actions.allows(action):
            return None
        reason = self.choice().refusal(self, action) or _plain_refusal(decision, action)
        if isinstance(reason, CitedReason):
            return Refusal(action, reason.text, reason.rule)
        return Refusal(action, reason, decision.rule)

    def parse(self, order: object) -> list[Action]:
        """The actions that an order stands for, such as "sweep carriers to Coral Sea"."""
        text = expect(order, str, "an order as text")
        return parse_order(text, self.copy(), self.vocabulary(self._open_decision().side))

    def status(self, side: object) -> dict[str, Any]:
        """The position and the open actions as that side sees them, as JSON values. The keys are
        those of `seas status --json`."""
        viewer, decision = side_among(side, self.sides), self.decision()
        return {**decision_status(decision, viewer), **self.position_status(viewer)}

    @property
    def over(self) -> bool:
        return not self.stack

    @property
    def sides(self) -> list[Side]:
        """The two sides. A score is the lead of the first."""
        return SIDES

    def opponent(self, side: Side) -> Side:
        sides = self.sides
        return sides[1] if side is sides[0] else sides[0]

    def copy(self) -> Self:
        return clone(self)

    def __copy__(self) -> Self:
        return clone(self)

    def __deepcopy__(self, memo: object) -> Self:
        return clone(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return (*super().__reduce__(), {"events": self.events})

    # What each game supplies

    def game_data(self) -> GameData:
        """The board or the charts that the game is played with."""
        raise NotImplementedError

    def view(self, side: object) -> View:
        """All that a side may know. `side` is a Side or its name."""
        raise NotImplementedError

    def position_status(self, side: Side) -> dict[str, Any]:
        """The keys of `status` that do not come from the decision."""
        raise NotImplementedError

    def decision_view(self) -> View:
        """The part of the deciding side's view that the present decision needs."""
        return self.view(self._open_decision().side)

    def vocabulary(self, side: Side) -> Vocabulary:
        raise NotImplementedError

    def disclosures(self) -> list[int]:
        """Counters that change whenever a die is rolled or a secret may have come out. An action
        that changes them cannot be undone."""
        return [self.dice.rolled]

    def chapter(self) -> str:
        """A label for the present part of the game, such as a phase. A change of it is a good
        moment to save."""
        raise NotImplementedError

    # For steps

    def then(self, *steps: Step) -> None:
        """Puts steps next in the sequence of play, in the order given."""
        self.then_all(steps)

    def then_all(self, steps: tuple[Step, ...]) -> None:
        """Like `then`. Compiled code passes a tuple much faster than it unpacks one."""
        for index in range(len(steps) - 1, -1, -1):
            self.stack.append(steps[index])

    def advance(self) -> None:
        """Runs steps until one needs a decision."""
        self._decision = None
        while self.stack:
            step = self.stack.pop()
            if isinstance(step, Choice):
                self._decision = step.begin(self)
                if self._decision is not None:
                    self.stack.append(step)
                    return
            else:
                step.run(self)

    def end_step(self) -> None:
        """Plays on, once a player's step has had its last action."""
        self.advance()

    def choice(self) -> Choice:
        """The step that is waiting for a decision."""
        step = self.stack[-1]
        assert isinstance(step, Choice)
        return step

    def announce(self, event: Event) -> None:
        """Reports something that both sides see."""
        self.events.append(event)

    def tell(self, side: Side, event: Event) -> None:
        """Reports something that only one side sees."""
        event.secret_of = side
        self.events.append(event)

    def _open_decision(self) -> Decision:
        decision = self.decision()
        if decision is None:
            raise IllegalActionError("The game is over.")
        return decision

    def _parse_one(self, text: str) -> Action:
        actions = self.parse(text)
        if len(actions) > 1:
            raise AmbiguousNameError(
                f'"{printable(text)}" is {len(actions)} actions: apply each that parse() returns.'
            )
        return actions[0]


@dataclass
class Battle(Game):
    """A game that is fought from a setup, by itself or within the campaign."""

    turn: int
    commitments: int  # how many steps the players have ended

    def end_step(self) -> None:
        self.commitments += 1
        self.advance()

    def disclosures(self) -> list[int]:
        """The end of a step counts too, since what is asked next depends on the enemy's secrets."""
        return [self.dice.rolled, self.commitments]

    @property
    def sides(self) -> list[Side]:
        return self.scenario().sides

    @property
    def score(self) -> int:
        """The lead of Japan or Germany, in victory points."""
        return self.points(self.sides[0]) - self.points(self.sides[1])

    def scenario(self) -> Setup:
        raise NotImplementedError

    def clock(self) -> str:
        """The time of the present turn, such as "07:30"."""
        raise NotImplementedError

    def points(self, side: Side) -> int:
        raise NotImplementedError

    def view(self, side: object) -> BattleView:
        raise NotImplementedError

    def position_status(self, side: Side) -> dict[str, Any]:
        known = self if self.over else self.view(side).believed()
        listing = import_module(f"tactical.{self.scenario().game}.status")
        plot = listing.plot_status(known, side) if hasattr(listing, "plot_status") else None
        return {
            "turn": self.turn,
            "score": known.score,
            "over": self.over,
            "in_battle": not self.over,
            "units": listing.unit_statuses(known),
            **({"plot": plot} if plot else {}),
        }


class BattleView(View):
    """A side's whole view of a battle. A subclass keeps the battle as the side has reason to
    believe it in `known`, as its own class of battle."""

    def believed(self) -> Battle:
        """Returns `known`, typed as a Battle for code that serves every kind."""
        raise NotImplementedError

    def imagine(self, seed: object) -> Battle:
        """A playable battle made from this view alone, with fresh dice and guessed secrets."""
        raise NotImplementedError

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.side, self.believed())


def decision_status(decision: Decision | None, viewer: Side) -> dict[str, Any]:
    """The keys of `status` that describe a decision. In a battle, a side learns only that the enemy
    is to move, and nothing of the enemy's decision."""
    to_move = None if decision is None else decision.side.value
    if decision is None or (decision.side is not viewer and decision.role is not Role.CAMPAIGN):
        return {"to_move": to_move, "topic": None, "prompt": None, "actions": []}
    return {
        "to_move": to_move,
        "topic": decision.topic.value,
        "prompt": decision.prompt,
        "actions": [str(action) for action in decision.actions],
    }


def unit_status(
    name: str, side: Side, kind: str, where: str, damage: int, sunk: bool
) -> dict[str, Any]:
    """One entry of `units` in `status`."""
    return {
        "name": name,
        "side": side.value,
        "kind": str(kind),
        "where": where,
        "damage": damage,
        "sunk": sunk,
    }


def _plain_refusal(decision: Decision, action: Action) -> str:
    offers = decision.actions.offers
    waiting = [offer.unit for offer in offers if offer.required]
    if action == DONE and waiting:
        named, others = waiting[:MOST_NAMED], len(waiting) - MOST_NAMED
        more = f" and {others} more" if others > 0 else ""
        return f"orders are still needed for {', '.join(named)}{more}"
    targets = [target for target in decision.actions.targets(action.verb, action.unit) if target]
    if targets:
        return f"the choices for {action.unit} are {', '.join(targets)}"
    if action.unit and any(offer.verb == action.verb for offer in offers):
        return f"{printable(action.unit)} cannot do that now"
    verbs = list(dict.fromkeys([offer.verb for offer in offers]))
    if decision.actions.has_done:
        verbs.append("done")
    return f"the orders open now are {', '.join(verbs)}"
