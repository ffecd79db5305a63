"""What the decisions and the rolls of a surface action have in common."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from tactical.core.decision import Action, Actions, Offer
from tactical.core.dice import Dice
from tactical.core.sides import Side
from tactical.core.steps import SecretOrders
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import Division, Ship

D12: Final = 12
# Verbs that undo one another, or are otherwise one order: a unit takes one of them in a step.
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
    """For a refusal, in which a name may be anything."""
    return next((ship for ship in game.afloat(side) if ship.name == name), None)


def own_division(game: SurfaceBattle, side: Side, name: str) -> Division | None:
    return next((each for each in game.commanded(side) if each.name == name), None)


def order_key(verb: str, unit: str) -> str:
    return f"{ALIKE.get(verb, verb)} {unit}"


@dataclass(frozen=True)
class BridgeOrders(SecretOrders):
    """Each order can be given once in the step. To change one, a player undoes it."""

    def possible(self, game: SurfaceBattle) -> list[Offer]:
        """The offers, counting those that have been taken."""
        raise NotImplementedError

    def obey(self, game: SurfaceBattle, action: Action) -> None:
        raise NotImplementedError

    def repeats(self, verb: str) -> bool:
        """Whether an order makes progress by itself, and so may be given again."""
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

    def refusal(self, game: SurfaceBattle, action: Action) -> str:
        if order_key(action.verb, action.unit) in game.bridge(self.side).given:
            return f"{action.unit} has had that order; undo it to give another"
        return ""


def makes(dice: Dice, faces: int, need: int, rolls: list[int]) -> bool:
    """Surface rule 1: a die must show the need or less. A need below 1 is a long shot: it takes a
    1, and then a second die whose need is half its faces, halved again for each point."""
    rolls.append(dice.roll(faces))
    if need >= 1 or rolls[-1] > 1:
        return rolls[-1] <= need
    rolls.append(dice.roll(faces))
    return rolls[-1] <= faces >> (1 - need)


def chance(faces: int, need: int) -> float:
    """That a die makes its need."""
    return min(need, faces) / faces if need >= 1 else (faces >> (1 - need)) / faces / faces


def total(modifiers: list[str], values: dict[str, int]) -> int:
    result = 0
    for name in modifiers:
        result += values.get(name, 0)
    return result


def itemised(modifiers: list[str], values: dict[str, int]) -> dict[str, int]:
    """Those that count under these rules, with their values."""
    return {name: values[name] for name in modifiers if name in values}
