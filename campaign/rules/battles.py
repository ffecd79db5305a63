"""Campaign rule 1: the areas are fought one at a time, in the order Japan picks."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from campaign.rules.landings import landings
from campaign.rules.raids import Raids
from campaign.rules.rounds import PickPursuit, Round
from campaign.rules.submarines import go_home, submarine_attacks
from campaign.state.board import Area
from campaign.state.fight import Engagement, first_round
from campaign.state.game import Campaign
from campaign.state.position import Position
from tactical.core.decision import Action, Offer
from tactical.core.sides import ALLIES, JAPAN, SIDES, enemy
from tactical.core.steps import Question, Step
from tactical.core.topics import Topic


def may_see_action(position: Position, area: Area) -> bool:
    """Whether there could be a battle, a raid, a landing or a submarine's shot in the area."""
    for side in SIDES:
        units = position.present(area, side)
        if units and any(position.fights(unit) for unit in position.present(area, enemy(side))):
            return True
        for unit in units:
            if unit.is_marines and area.places:
                return True
            if unit.is_carrier and any(position.holds(enemy(side), p) for p in area.places):
                return True
    return False


def open_area(game: Campaign, area: Area) -> None:
    """Marks the area as fought this turn, and clears the last area's engagement."""
    game.position.fought.append(area.id)
    game.engagement = Engagement()


@cache
def battle_steps(area: int) -> tuple[Step, ...]:
    return Round(first_round(area)), PickPursuit(JAPAN, area), FinishArea(area)


@dataclass(frozen=True)
class PickArea(Question):
    def topic(self) -> Topic:
        return Topic.PICK_AREA

    def rule(self) -> str:
        return "campaign rule 1"

    def prompt(self, game: Campaign) -> str:
        return "Which area is fought next?"

    def offers(self, game: Campaign) -> list[Offer]:
        position = game.position
        return [
            Offer("fight", area.name)
            for area in game.board.areas
            if area.id not in position.fought and may_see_action(position, area)
        ]

    def take(self, game: Campaign, action: Action) -> None:
        area = game.board.area_named[action.unit]
        open_area(game, area)
        game.then(self)
        game.then_all(battle_steps(area.id))


@dataclass(frozen=True)
class FinishArea(Step):
    """After an area's battle come its raids and landings. If there was no battle, submarines take
    their shots first."""

    area: int

    def run(self, game: Campaign) -> None:
        game.then_all(_raids_and_landings(self.area))
        if game.engagement.rounds == 0:
            game.then_all(submarine_attacks(first_round(self.area)))


@cache
def _raids_and_landings(area: int) -> tuple[Step, ...]:
    return Raids(JAPAN, area), Raids(ALLIES, area), *landings(area)


@dataclass(frozen=True)
class EndBattles(Step):
    """Once every area has been fought, the submarines that are still at sea go home."""

    def run(self, game: Campaign) -> None:
        game.engagement = Engagement()
        for unit in game.board.units:
            if unit.is_submarine and game.position.at_sea(unit):
                go_home(game, unit)
