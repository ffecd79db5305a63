"""What the decisions of a battle have in common."""

from __future__ import annotations

from dataclasses import dataclass

from tactical.carrier.game import CarrierBattle
from tactical.core.decision import Action, Decision
from tactical.core.sides import Role
from tactical.core.steps import Orders


@dataclass(frozen=True)
class SecretOrders(Orders):
    """An admiral's orders. What follows them can give the enemy's away, so `done` is final."""

    def role(self) -> Role:
        return Role.ADMIRAL

    def answer(self, game: CarrierBattle, decision: Decision, action: Action) -> Decision | None:
        if action.verb == "done":
            game.commitments += 1
        return super().answer(game, decision, action)


def level_name(level: int) -> str:
    return f"level {level}"


def level_names(game: CarrierBattle) -> tuple[str, ...]:
    return tuple([level_name(level) for level in range(1, game.charts.top_level + 1)])


def level_number(name: str) -> int:
    return int(name.removeprefix("level "))
