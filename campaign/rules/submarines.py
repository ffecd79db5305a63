"""Campaign rules 3 and 4: a submarine goes anywhere, and has one shot a turn."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from campaign.rules.attacks import ApplyResults, FightAttack
from campaign.rules.events import UnitPlaced
from campaign.rules.ports import usable_ports
from campaign.rules.routes import may_sail
from campaign.state.board import Unit
from campaign.state.fight import Fight
from campaign.state.game import Campaign
from campaign.state.position import Duty
from tactical.core.decision import Action, Offer
from tactical.core.sides import ALLIES, JAPAN, enemy
from tactical.core.steps import Orders, Step
from tactical.core.topics import Topic


@dataclass(frozen=True)
class PlaceSubmarine(Orders):
    def topic(self) -> Topic:
        return Topic.PLACE_SUBMARINE

    def rule(self) -> str:
        return "campaign rule 3"

    def prompt(self, game: Campaign) -> str:
        return "Place your submarine in any area."

    def offers(self, game: Campaign) -> list[Offer]:
        units = game.board.units_of(self.side)
        boats = [unit for unit in units if unit.is_submarine and game.position.is_ready(unit)]
        areas = tuple([area.name for area in game.board.areas])
        return [Offer("place", boat.name, areas) for boat in boats if may_sail(game.position, boat)]

    def take(self, game: Campaign, action: Action) -> None:
        boat, area = game.board.unit_named[action.unit], game.board.area_named[action.target]
        game.position.put(boat, area, Duty.SWEEP)
        game.announce(UnitPlaced(self.side, boat.name, area.name))


@dataclass(frozen=True)
class SubmarineAttack(FightAttack):
    """A submarine may fire at any ship or marines at sea, screened or not. It then goes home."""

    def topic(self) -> Topic:
        return Topic.SUBMARINE_ATTACK

    def prompt(self, game: Campaign) -> str:
        return f"{self.where(game)}: take your submarine's one shot, or be done and keep it."

    def attackers(self, game: Campaign) -> list[Unit]:
        units = game.position.present(game.board.areas[self.fight.area], self.side)
        return [unit for unit in units if unit.is_submarine]

    def targets(self, game: Campaign) -> list[Unit]:
        return [unit for unit in game.fighters(self.fight, enemy(self.side)) if not unit.is_air]

    def by_air(self) -> bool:
        return False

    def close(self, game: Campaign) -> None:
        fired = [game.board.units[index] for index in game.orders]
        super().close(game)
        for boat in fired:
            go_home(game, boat)
        if fired:
            game.then(ApplyResults("submarine"))


@cache
def submarine_attacks(fight: Fight) -> tuple[Step, ...]:
    return SubmarineAttack(JAPAN, fight), SubmarineAttack(ALLIES, fight)


def go_home(game: Campaign, boat: Unit) -> None:
    """Sends a submarine to its home port. Its owner picks a port only if that one has fallen."""
    if boat.navy.home in usable_ports(game.position, boat):
        game.position.put(boat, boat.navy.home, Duty.RESTING)
    else:
        game.position.duty[boat.id] = Duty.HOMING
