"""What the decisions of an operation have in common."""

from __future__ import annotations

from dataclasses import dataclass

from tactical.convoy.game import ConvoyOperation
from tactical.core.decision import Action, Actions, Decision, Offer
from tactical.core.sides import Role
from tactical.core.steps import Question, SecretOrders


@dataclass(frozen=True)
class ConvoyOrders(SecretOrders):
    """A decision in which each unit may be given one order."""

    def due(self, game: ConvoyOperation) -> bool:
        """Whether the side is asked. The enemy sees that it is, so use only what both sides
        know."""
        return len(self.offers(game)) > 0

    def by_rote(self, known: ConvoyOperation, actions: Actions) -> list[Action]:
        """The solitaire procedure's orders, from its own view."""
        return []

    def open_to(self, game: ConvoyOperation, unit: str) -> bool:
        return unit not in game.staff(self.side).ordered

    def use_up(self, game: ConvoyOperation, unit: str) -> None:
        game.staff(self.side).ordered.append(unit)

    def remaining(self, game: ConvoyOperation, actions: Actions, taken: Action) -> list[Offer]:
        return actions.without(taken.unit)

    def begin(self, game: ConvoyOperation) -> Decision | None:
        if self.due(game):
            if not game.by_rote(self.side):
                return self.decision(game)
            actions = Actions(self.offers(game), True)
            for action in self.by_rote(game.known_to(self.side), actions):
                self.take(game, action)
        self.forget_given(game)
        self.close(game)
        return None

    def forget_given(self, game: ConvoyOperation) -> None:
        game.staff(self.side).ordered = []


@dataclass(frozen=True)
class ConvoyQuestion(Question):
    """A decision that takes a single answer."""

    def role(self) -> Role:
        return Role.ADMIRAL

    def by_rote(self, known: ConvoyOperation, actions: Actions) -> Action:
        """The solitaire procedure's answer, from its own view."""
        raise NotImplementedError

    def begin(self, game: ConvoyOperation) -> Decision | None:
        decision = super().begin(game)
        if decision is None or not game.by_rote(self.side):
            return decision
        self.take(game, self.by_rote(game.known_to(self.side), decision.actions))
        return None
