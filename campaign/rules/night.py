"""Campaign rule 4: a night action, and screening."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import Final

from campaign.handoff.night import can_be_fought
from campaign.rules.attacks import ApplyResults, FightAttack, fight_title
from campaign.rules.events import CarrierExposed
from campaign.rules.tactical_actions import SurfaceAction
from campaign.state.board import Unit
from campaign.state.fight import Fight
from campaign.state.game import Campaign
from tactical.core.decision import Action, Actions, Offer
from tactical.core.sides import ALLIES, JAPAN, Side, enemy
from tactical.core.steps import Orders, Step
from tactical.core.topics import Topic

LAST_RANK: Final = 2


def gunners(game: Campaign, fight: Fight, side: Side) -> list[Unit]:
    """The side's units in the fight that can fire guns."""
    return [unit for unit in game.fighters(fight, side) if game.position.gunnery(unit)]


def afloat(game: Campaign, fight: Fight, side: Side) -> list[Unit]:
    """The side's ships and marines in the fight. Air units take no part at night."""
    return [unit for unit in game.fighters(fight, side) if not unit.is_air]


def screen_rank(unit: Unit, fires: bool) -> int:
    """The order in which units can be fired on: 0 for the screen, 1 for carriers that hold their
    fire, and 2 for marines. A unit can be a target only once every unit of a lower rank is one."""
    if unit.is_marines:
        return LAST_RANK
    return 1 if unit.is_carrier and not fires else 0


def unscreened(enemies: list[Unit], firing_carriers: list[int], targeted: list[int]) -> list[Unit]:
    """The enemies that can be aimed at, given the ids of those already `targeted`."""
    ranks = [screen_rank(unit, unit.id in firing_carriers) for unit in enemies]
    deepest = LAST_RANK
    for index, unit in enumerate(enemies):
        if ranks[index] < deepest and unit.id not in targeted:
            deepest = ranks[index]
    return [unit for index, unit in enumerate(enemies) if ranks[index] <= deepest]


@dataclass(frozen=True)
class NightAction(Step):
    fight: Fight

    def run(self, game: Campaign) -> None:
        fight = self.fight
        japan, allies = afloat(game, fight, JAPAN), afloat(game, fight, ALLIES)
        if not japan or not allies:
            return
        if game.options.night_battles != "board" and can_be_fought(game.position, japan, allies):
            game.then(SurfaceAction(fight), ApplyResults("gunfire"))
        else:
            game.then_all(_on_board_dice(fight))


@cache
def _on_board_dice(fight: Fight) -> tuple[Step, ...]:
    return (
        CarriersFire(ALLIES, fight),
        NightAttack(JAPAN, fight),
        NightAttack(ALLIES, fight),
        ApplyResults("gunfire"),
    )


@dataclass(frozen=True)
class CarriersFire(Orders):
    """The Allies fire second, so they say first which of their carriers will."""

    fight: Fight

    def topic(self) -> Topic:
        return Topic.CARRIERS_FIRE

    def rule(self) -> str:
        return "campaign rule 4"

    def prompt(self, game: Campaign) -> str:
        where = fight_title(game, self.fight)
        return f"{where}, at night: name any carriers that will fire, and so can be fired on."

    def offers(self, game: Campaign) -> list[Offer]:
        return [
            Offer("expose", unit.name)
            for unit in gunners(game, self.fight, self.side)
            if unit.is_carrier and unit.id not in game.engagement.firing_carriers
        ]

    def take(self, game: Campaign, action: Action) -> None:
        game.engagement.firing_carriers.append(game.board.unit_named[action.unit].id)
        game.announce(CarrierExposed(action.unit))


@dataclass(frozen=True)
class NightAttack(FightAttack):
    def topic(self) -> Topic:
        return Topic.NIGHT_ATTACK

    def prompt(self, game: Campaign) -> str:
        return f"{self.where(game)}, at night: give each ship a target."

    def by_air(self) -> bool:
        return False

    def attackers(self, game: Campaign) -> list[Unit]:
        return [
            unit
            for unit in gunners(game, self.fight, self.side)
            if self.side is JAPAN
            or not unit.is_carrier
            or unit.id in game.engagement.firing_carriers
        ]

    def targets(self, game: Campaign) -> list[Unit]:
        enemies = afloat(game, self.fight, enemy(self.side))
        return unscreened(enemies, game.engagement.firing_carriers, list(game.orders.values()))

    def remaining(self, game: Campaign, actions: Actions, taken: Action) -> list[Offer]:
        return self.offers(game)

    def take(self, game: Campaign, action: Action) -> None:
        super().take(game, action)
        unit = game.board.unit_named[action.unit]
        if unit.is_carrier and self.side is JAPAN:
            game.engagement.firing_carriers.append(unit.id)

    def refusal(self, game: Campaign, action: Action) -> str:
        target = game.board.unit_named.get(action.target)
        if target is not None and target in game.fighters(self.fight, enemy(self.side)):
            if target.is_air:
                return "air units cannot be fired on at night"
            if target not in self.targets(game):
                free = [u.name for u in self.targets(game) if u.id not in game.orders.values()]
                return f"{target.name} is screened until you have aimed at {', '.join(free)}"
        return super().refusal(game, action)
