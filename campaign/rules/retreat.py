"""Campaign rule 4: retreat, splitting into groups, and pursuit."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import Final

from campaign.rules.attacks import fight_title
from campaign.rules.day import strikers
from campaign.rules.events import GroupPursued, SideRetreated
from campaign.rules.night import afloat, gunners
from campaign.rules.ports import to_port
from campaign.state.board import Unit
from campaign.state.fight import MAIN_BODY, Fight, first_round
from campaign.state.game import Campaign
from campaign.state.position import Duty
from tactical.core.decision import Action, Actions, Offer
from tactical.core.sides import Side, enemy
from tactical.core.steps import Orders, Question, Step
from tactical.core.topics import Topic

STAY: Final = Offer("stay")
RETREAT: Final = Offer("retreat")


def can_harm(game: Campaign, fight: Fight, side: Side) -> bool:
    """Whether the side has any shot at its enemy, by day or by night."""
    if strikers(game, fight, side):
        return game.has_fighters(fight, enemy(side))
    return bool(gunners(game, fight, side)) and bool(afloat(game, fight, enemy(side)))


@cache
def group_name(group: int) -> str:
    return f"group {group}"


@cache
def group_number(name: str) -> int:
    return int(name.removeprefix("group "))


def group_speed(game: Campaign, group: Fight, side: Side) -> int:
    """A group is as fast as its slowest member."""
    return min([game.position.speed(unit) for unit in game.fighters(group, side)])


def break_off(game: Campaign, units: list[Unit]) -> None:
    """Takes the units out of the fight, to be sent to port."""
    for unit in units:
        game.position.duty[unit.id] = Duty.HOMING


@dataclass(frozen=True)
class Retreat(Question):
    fight: Fight

    def topic(self) -> Topic:
        return Topic.RETREAT

    def rule(self) -> str:
        return "campaign rule 4"

    def prompt(self, game: Campaign) -> str:
        return f"{fight_title(game, self.fight)}: stay and fight, or retreat with all your units?"

    def offers(self, game: Campaign) -> list[Offer]:
        return [STAY, RETREAT] if game.contested(self.fight) else []

    def take(self, game: Campaign, action: Action) -> None:
        if action.verb == "stay":
            return
        engagement, units = game.engagement, game.fighters(self.fight, self.side)
        engagement.retreated = self.side
        game.announce(SideRetreated(self.side, fight_title(game, self.fight)))
        if self.fight.over_harbor:  # campaign rule 8: nobody pursues
            break_off(game, units)
            game.then(to_port(self.side))
            return
        break_off(game, [unit for unit in units if unit.is_air])
        engagement.groups += 1
        for unit in game.fighters(self.fight, self.side):
            engagement.group[unit.id] = engagement.groups
        ships = [unit for unit in game.fighters(self.fight, enemy(self.side)) if unit.is_ship]
        flee(game, first_round(self.fight.area, engagement.groups), self.side, ships)


def flee(game: Campaign, group: Fight, side: Side, chasers: list[Unit]) -> None:
    """Lets the group split, and then lets the chasers choose afresh which part to pursue."""
    ships = tuple([ship.id for ship in chasers])
    for index in ships:
        game.engagement.group.pop(index, None)
    first_new = game.engagement.groups + 1
    game.then(
        Split(side, group, first_new, ships),
        Pursue(enemy(side), group, first_new, ships),
        _escape(side, group.area),
    )


@dataclass(frozen=True)
class FleeingGroupOrders(Orders):
    """Orders about one fleeing group. Any groups that split from it are numbered from `first_new`,
    and `chasers` are the ids of the ships that may pursue."""

    fight: Fight
    first_new: int
    chasers: tuple[int, ...]

    def rule(self) -> str:
        return "campaign rule 4"


@dataclass(frozen=True)
class Split(FleeingGroupOrders):
    def topic(self) -> Topic:
        return Topic.SPLIT

    def prompt(self, game: Campaign) -> str:
        return (
            f"Split any units off from {group_name(self.fight.group)}. "
            "A group is as fast as its slowest member."
        )

    def offers(self, game: Campaign) -> list[Offer]:
        units = game.fighters(self.fight, self.side)
        if len(units) < 2 or not self._can_be_caught(game):
            return []
        new = tuple([group_name(g) for g in range(self.first_new, game.engagement.groups + 2)])
        return [Offer("split", unit.name, new) for unit in units]

    def _can_be_caught(self, game: Campaign) -> bool:
        slowest = group_speed(game, self.fight, self.side)
        return any(game.position.speed(game.board.units[i]) >= slowest for i in self.chasers)

    def refusal(self, game: Campaign, action: Action) -> str:
        return "a side that has retreated cannot land" if action.verb == "land" else ""

    def take(self, game: Campaign, action: Action) -> None:
        group = group_number(action.target)
        game.engagement.group[game.board.unit_named[action.unit].id] = group
        game.engagement.groups = max(game.engagement.groups, group)


@dataclass(frozen=True)
class Pursue(FleeingGroupOrders):
    def topic(self) -> Topic:
        return Topic.PURSUE

    def prompt(self, game: Campaign) -> str:
        return "Send ships after any group they are fast enough to catch, or let it go."

    def groups(self, game: Campaign) -> list[Fight]:
        area = self.fight.area
        groups = [first_round(area, self.fight.group)]
        groups += [first_round(area, n) for n in range(self.first_new, game.engagement.groups + 1)]
        return [group for group in groups if game.has_fighters(group, enemy(self.side))]

    def offers(self, game: Campaign) -> list[Offer]:
        speeds = {g.group: group_speed(game, g, enemy(self.side)) for g in self.groups(game)}
        offers = []
        for index in self.chasers:
            ship = game.board.units[index]
            speed = game.position.speed(ship)
            catches = tuple([group_name(group) for group in speeds if speeds[group] <= speed])
            if catches and index not in game.engagement.group:
                offers.append(Offer("pursue", ship.name, catches))
        return offers

    def remaining(self, game: Campaign, actions: Actions, taken: Action) -> list[Offer]:
        return actions.without(taken.unit)

    def take(self, game: Campaign, action: Action) -> None:
        ship = game.board.unit_named[action.unit]
        game.engagement.group[ship.id] = group_number(action.target)
        if ship.id not in game.engagement.pursued:
            game.engagement.pursued.append(ship.id)

    def close(self, game: Campaign) -> None:
        for group in self.groups(game):
            if pursuers := game.fighters(group, self.side):
                quarry = game.fighters(group, enemy(self.side))
                names = [unit.name for unit in pursuers]
                game.announce(GroupPursued(names, group.group, [unit.name for unit in quarry]))

    def refusal(self, game: Campaign, action: Action) -> str:
        ship = game.board.unit_named.get(action.unit)
        if action.verb != "pursue" or ship is None:
            return ""
        if ship.id not in self.chasers or ship.id in game.engagement.group:
            return ""
        for group in self.groups(game):
            if group_name(group.group) == action.target:
                speed = group_speed(game, group, enemy(self.side))
                return f"its speed is {game.position.speed(ship)}, and the group's is {speed}"
        return ""


@dataclass(frozen=True)
class Escape(Step):
    """A group that has no pursuer able to harm it reaches port."""

    side: Side
    area: int

    def run(self, game: Campaign) -> None:
        for number in range(MAIN_BODY + 1, game.engagement.groups + 1):
            group = first_round(self.area, number)
            if not can_harm(game, group, enemy(self.side)):
                break_off(game, game.fighters(group, self.side))
        game.then(to_port(self.side))


@cache
def _escape(side: Side, area: int) -> Escape:
    return Escape(side, area)
