"""Strategies with one idea each, which test the admiral. In all else they play as captains."""

from __future__ import annotations

from collections import Counter
from typing import Final

from campaign.ai.odds.worth import swing
from campaign.ai.players import Officer, Player
from campaign.rules.surprise import hawaii
from campaign.state.board import Area
from campaign.state.game import Campaign
from tactical.core.decision import DONE, Action, Decision, Offer
from tactical.core.sides import enemy
from tactical.core.topics import Topic

SAILING: Final = (Topic.STRIKE_FORCE, Topic.PATROLS, Topic.SWEEPS)
OPPOSED_APPEAL: Final = 4  # the multiple for an area that has an enemy in it


class OneIdea(Officer):
    def __init__(self) -> None:
        super().__init__("captain")

    def on_chart(self, game: Campaign, decision: Decision, seed: int) -> list[Action]:
        return self.idea(game, decision) or super().on_chart(game, decision, seed)

    def idea(self, game: Campaign, decision: Decision) -> list[Action]:
        """The strategy's orders, or an empty list to leave the decision to the captain."""
        raise NotImplementedError


def _sailings(decision: Decision) -> list[Offer]:
    return [offer for offer in decision.actions.offers if offer.verb in ("patrol", "sweep", "move")]


def _all_to(areas: list[Area], decision: Decision) -> list[Action]:
    """Send each unit to the first of the areas that it can reach."""
    orders = []
    for offer in _sailings(decision):
        names = [area.name for area in areas if area.name in offer.targets]
        orders += [Action(offer.verb, offer.unit, name) for name in names[:1]]
    return [*orders, DONE]


class AllOnPearlHarbor(OneIdea):
    """Every ship that can reach Hawaii goes there, on every turn."""

    def idea(self, game: Campaign, decision: Decision) -> list[Action]:
        orders = _all_to([hawaii(game.board)], decision)
        return orders[:-1] if decision.topic in SAILING else []


class NeverFight(OneIdea):
    """Patrols, but sends no sweeps, and retreats from every battle."""

    def idea(self, game: Campaign, decision: Decision) -> list[Action]:
        if decision.topic in (Topic.RETREAT, Topic.STAY_OFF_HAWAII):
            return [Action("retreat")]
        return [DONE] if decision.topic in (Topic.STRIKE_FORCE, Topic.SWEEPS, Topic.PURSUE) else []


class OneGreatStack(OneIdea):
    """After its patrols, the whole fleet sweeps into the enemy's richest area in reach."""

    def idea(self, game: Campaign, decision: Decision) -> list[Action]:
        if decision.topic is not Topic.SWEEPS:
            return []
        reach = Counter(name for offer in _sailings(decision) for name in offer.targets)

        def appeal(area: Area) -> int:
            opposed = bool(game.position.forces(area, enemy(decision.side)))
            return reach[area.name] * swing(area) * (OPPOSED_APPEAL if opposed else 1)

        return _all_to(sorted(game.board.areas, key=appeal, reverse=True), decision)


class AllPatrols(OneIdea):
    """Every ship patrols, spread over the areas by their points."""

    def idea(self, game: Campaign, decision: Decision) -> list[Action]:
        if decision.topic is not Topic.PATROLS:
            return []
        sent: Counter[Area] = Counter()
        orders = []
        for offer in _sailings(decision):
            areas = [game.board.area_named[name] for name in offer.targets]
            best = max(areas, key=lambda area: 1000 * swing(area) // (1 + sent[area]))
            sent[best] += 1
            orders.append(Action("patrol", offer.unit, best.name))
        return [*orders, DONE]


class RushTheBases(OneIdea):
    """Marines always go for a base, and the whole fleet goes with them."""

    def idea(self, game: Campaign, decision: Decision) -> list[Action]:
        position, side = game.position, decision.side
        areas = sorted(game.board.areas, key=swing, reverse=True)
        if decision.topic is Topic.MOVE_MARINES:
            bases = [p for p in game.board.places if not p.is_port and not position.holds(side, p)]
            return _all_to([a for a in areas if any(p in bases for p in a.places)], decision)
        landings = [a for a in areas if any(u.is_marines for u in position.forces(a, side))]
        return _all_to(landings, decision)[:-1] if decision.topic is Topic.SWEEPS else []


ONE_IDEA: Final[dict[str, Player]] = {
    "pearl-harbor": AllOnPearlHarbor(),
    "never-fight": NeverFight(),
    "great-stack": OneGreatStack(),
    "all-patrols": AllPatrols(),
    "rush-bases": RushTheBases(),
}
