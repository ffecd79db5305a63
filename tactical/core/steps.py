"""Steps: the pieces of a game's sequence of play.

The steps still to come wait on a stack in the state, so a game can be copied or saved at any
decision. A step never changes; what changes is in the game. Each game's steps narrow `game` to
their own class.

Making a frozen dataclass is slow even in the compiled build. Since a step never changes, those
that are needed often are made once, as constants or by functions marked `@cache`.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from tactical.core.decision import Action, Actions, Decision, Offer
from tactical.core.sides import Role, Side
from tactical.core.topics import Topic


class CitedReason:
    """A reason for refusing an action, with the rule to cite in place of the step's own."""

    def __init__(self, text: str, rule: str) -> None:
        self.text = text
        self.rule = rule

    def __str__(self) -> str:
        return f"{self.text} ({self.rule})"


Reason = str | CitedReason  # a clause, such as "it has no sweeps"; or "" for no reason


@dataclass(frozen=True)
class Step:
    """Something the rules do by themselves."""

    def run(self, game: Any) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Choice(Step):
    """A step that waits for a player."""

    def begin(self, game: Any) -> Decision | None:
        """The first decision, or None if there turns out to be nothing to ask."""
        raise NotImplementedError

    def decision(self, game: Any) -> Decision:
        """The decision as it stands, for a game that was copied or loaded in this step."""
        raise NotImplementedError

    def answer(self, game: Any, decision: Decision, action: Action) -> Decision | None:
        """Takes a legal action. Returns this step's next decision, or None if it is over."""
        raise NotImplementedError

    def refusal(self, game: Any, action: Action) -> Reason:
        """Why an action is illegal, or "" to leave the game to give a general reason."""
        return ""


@dataclass(frozen=True)
class SideChoice(Choice):
    """A choice for one side. A subclass gives its prompt, its legal actions and their effects."""

    side: Side

    def role(self) -> Role:
        return Role.CAMPAIGN

    def topic(self) -> Topic:
        raise NotImplementedError

    def rule(self) -> str:
        raise NotImplementedError

    def prompt(self, game: Any) -> str:
        raise NotImplementedError

    def offers(self, game: Any) -> list[Offer]:
        raise NotImplementedError

    def take(self, game: Any, action: Action) -> None:
        raise NotImplementedError

    def ask(self, game: Any, actions: Actions) -> Decision:
        prompt = self.prompt(game)
        return Decision(self.side, self.role(), self.topic(), self.rule(), prompt, actions)


@dataclass(frozen=True)
class Question(SideChoice):
    """A choice that one action answers. With fewer than two legal actions, it is not asked."""

    def begin(self, game: Any) -> Decision | None:
        offers = self.offers(game)
        if not offers:
            return None
        actions = Actions(offers, False)
        if len(actions) > 1:
            return self.ask(game, actions)
        if len(actions) == 1:
            self.take(game, actions.at(0))
        return None

    def decision(self, game: Any) -> Decision:
        return self.ask(game, Actions(self.offers(game), False))

    def answer(self, game: Any, decision: Decision, action: Action) -> Decision | None:
        self.take(game, action)
        return None


@dataclass(frozen=True)
class Orders(SideChoice):
    """Any number of actions, and then `done`. With nothing to order, it is not asked.

    Only `close` may add steps.
    """

    def close(self, game: Any) -> None:
        """Carries out what follows once all the orders are given."""

    def remaining(self, game: Any, actions: Actions, taken: Action) -> list[Offer]:
        """The offers after an action. Where one unit's order cannot alter another's choices,
        override this with `actions.without`, which saves working them all out again."""
        return self.offers(game)

    def begin(self, game: Any) -> Decision | None:
        offers = self.offers(game)
        if offers:
            return self.ask(game, Actions(offers, True))
        self.close(game)
        return None

    def decision(self, game: Any) -> Decision:
        return self.ask(game, Actions(self.offers(game), True))

    def answer(self, game: Any, decision: Decision, action: Action) -> Decision | None:
        if action.verb == "done":
            self.close(game)
            return None
        self.take(game, action)
        return decision.offering(Actions(self.remaining(game, decision.actions, action), True))


@dataclass(frozen=True)
class SecretOrders(Orders):
    """An admiral's orders in a battle, which the enemy does not see."""

    def role(self) -> Role:
        return Role.ADMIRAL

    def forget_given(self, game: Any) -> None:
        """Clears any note that the step keeps of which orders have been given in it."""

    def answer(self, game: Any, decision: Decision, action: Action) -> Decision | None:
        if action.verb == "done":
            self.forget_given(game)
        return super().answer(game, decision, action)
