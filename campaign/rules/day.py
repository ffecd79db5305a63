"""Campaign rule 4: a day action."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from campaign.rules.attacks import ApplyResults, FightAttack
from campaign.rules.raids import in_harbor
from campaign.rules.tactical_actions import CarrierAction
from campaign.state.board import Unit
from campaign.state.fight import Fight
from campaign.state.game import Campaign
from tactical.core.sides import ALLIES, JAPAN, SIDES, Side, enemy
from tactical.core.steps import Step
from tactical.core.topics import Topic


def strikers(game: Campaign, fight: Fight, side: Side) -> list[Unit]:
    """The side's units in the fight that can make an air strike."""
    return [unit for unit in game.fighters(fight, side) if game.position.airstrike(unit)]


def harbor_targets(game: Campaign, fight: Fight, side: Side) -> list[Unit]:
    """Campaign rule 8: on turn 1 Japan's carriers may go on striking the harbor."""
    return in_harbor(game) if fight.over_harbor and side is JAPAN else []


@dataclass(frozen=True)
class DayAction(Step):
    fight: Fight

    def run(self, game: Campaign) -> None:
        fight = self.fight
        if self._goes_to_the_resolver(game):
            game.then(HarborAttack(JAPAN, fight), CarrierAction(fight), ApplyResults("air attack"))
        else:
            game.then_all(_on_board_dice(fight))

    def _goes_to_the_resolver(self, game: Campaign) -> bool:
        return (
            game.options.carrier_battles == "tactical"
            and game.contested(self.fight)
            and any(u.is_carrier for side in SIDES for u in strikers(game, self.fight, side))
        )


@cache
def _on_board_dice(fight: Fight) -> tuple[Step, ...]:
    return DayAttack(JAPAN, fight), DayAttack(ALLIES, fight), ApplyResults("air attack")


@dataclass(frozen=True)
class DayAttack(FightAttack):
    def topic(self) -> Topic:
        return Topic.DAY_ATTACK

    def prompt(self, game: Campaign) -> str:
        return f"{self.where(game)}, by day: give each carrier and air unit a target."

    def attackers(self, game: Campaign) -> list[Unit]:
        return strikers(game, self.fight, self.side)

    def targets(self, game: Campaign) -> list[Unit]:
        at_sea = game.fighters(self.fight, enemy(self.side))
        return at_sea + harbor_targets(game, self.fight, self.side)


@dataclass(frozen=True)
class HarborAttack(DayAttack):
    """A carrier that strikes the harbor brings only its fighters to the battle at sea."""

    def topic(self) -> Topic:
        return Topic.HARBOR_ATTACK

    def rule(self) -> str:
        return "campaign rule 8"

    def prompt(self, game: Campaign) -> str:
        return "Aim any carriers at the harbor. The rest will strike the enemy at sea."

    def targets(self, game: Campaign) -> list[Unit]:
        return harbor_targets(game, self.fight, self.side)

    def close(self, game: Campaign) -> None:
        game.engagement.at_harbor = list(game.orders)
        super().close(game)
