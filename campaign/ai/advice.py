"""The orders that the computer suggests to a player, and what it expects of them."""

from __future__ import annotations

from collections import Counter
from typing import Final

from campaign.ai.odds.worth import Worth
from campaign.ai.players import Officer
from campaign.ai.schema import opponents
from campaign.state.board import Area
from campaign.state.position import Position
from tactical.core.decision import Action, Decision
from tactical.core.game import View
from tactical.core.sides import Side, enemy

WORK_PERCENT: Final = 10  # of the admiral's work, so that the answer comes at once
BASE_EFFORT: Final = 2  # units, added to those sent to each area so that its flag counts for more


def suggest(view: View, decision: Decision, seed: int) -> list[Action]:
    """The actions that a quick admiral would take at the decision."""
    return Officer("admiral", opponents().admiral.at_work(WORK_PERCENT)).decide(
        view, decision, seed
    )


def destinations(position: Position, side: Side, orders: list[Action]) -> list[Area]:
    """The areas that the orders send units to. The main effort is first, judged by the units
    sent and the worth of the flag. A sweep counts only where there is an enemy."""
    worth, named = Worth(position, opponents().admiral.weights), position.board.area_named
    sent = Counter(named[order.target] for order in orders if order.target in named)

    def effort(area: Area) -> int:
        if orders[0].verb == "sweep" and not position.forces(area, enemy(side)):
            return 0
        return (BASE_EFFORT + sent[area]) * (worth.flag(area, side) + worth.flag(area, enemy(side)))

    return sorted(sent, key=effort, reverse=True)
