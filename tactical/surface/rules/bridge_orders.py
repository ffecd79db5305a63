"""What every step that takes a side's orders in a surface action has in common."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from tactical.core.decision import Action, Actions, Offer
from tactical.core.sides import Side
from tactical.core.steps import Reason, SecretOrders
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import Division, Ship

# Pairs of verbs that count as one order, so that a unit takes only one of each pair in a step.
ALIKE: Final[dict[str, str]] = {
    "clear": "smoke",
    "steady": "evade",
    "succession": "together",
    "withdraw": "course",
    "open": "hold",
    "free": "aim",
    "press": "stand-off",
    "recover": "stream",
}


def own_ship(game: SurfaceBattle, side: Side, name: str) -> Ship | None:
    """The side's ship afloat with that name, or None. The name may be anything that was typed."""
    return next((ship for ship in game.afloat(side) if ship.name == name), None)


def own_division(game: SurfaceBattle, side: Side, name: str) -> Division | None:
    return next((each for each in game.commanded(side) if each.name == name), None)


def order_key(verb: str, unit: str) -> str:
    return f"{ALIKE.get(verb, verb)} {unit}"


@dataclass(frozen=True)
class BridgeOrders(SecretOrders):
    """Each order can be given once in the step. To change one, a player undoes it."""

    def possible(self, game: SurfaceBattle) -> list[Offer]:
        """The offers, including those whose order has already been given in this step."""
        raise NotImplementedError

    def obey(self, game: SurfaceBattle, action: Action) -> None:
        raise NotImplementedError

    def repeats(self, verb: str) -> bool:
        """Whether an order may be given again in the step, as each leg of a plot is."""
        return False

    def is_plain(self, verb: str) -> bool:
        """Whether an order leaves all other offers as they were."""
        return False

    def offers(self, game: SurfaceBattle) -> list[Offer]:
        given, offers = game.bridge(self.side).given, self.possible(game)
        return [o for o in offers if order_key(o.verb, o.unit) not in given] if given else offers

    def take(self, game: SurfaceBattle, action: Action) -> None:
        if not self.repeats(action.verb):
            game.bridge(self.side).given.append(order_key(action.verb, action.unit))
        self.obey(game, action)

    def remaining(self, game: SurfaceBattle, actions: Actions, taken: Action) -> list[Offer]:
        if not self.is_plain(taken.verb):
            return self.offers(game)
        verb = ALIKE.get(taken.verb, taken.verb)
        return [
            o for o in actions.offers if o.unit != taken.unit or ALIKE.get(o.verb, o.verb) != verb
        ]

    def forget_given(self, game: SurfaceBattle) -> None:
        game.bridge(self.side).given = []

    def refusal(self, game: SurfaceBattle, action: Action) -> Reason:
        if order_key(action.verb, action.unit) in game.bridge(self.side).given:
            return f"{action.unit} has had that order; undo it to give another"
        return ""
