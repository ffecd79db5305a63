"""Campaign rule 3: the sides take turns to place their air units."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from campaign.rules.events import UnitPlaced
from campaign.rules.movement import not_ready
from campaign.rules.routes import may_sail
from campaign.state.board import Area, Unit
from campaign.state.game import Campaign
from campaign.state.position import Duty, Position
from tactical.core.decision import Action, Offer
from tactical.core.sides import Side, enemy
from tactical.core.steps import Question, Reason
from tactical.core.topics import Topic


def has_airfield(position: Position, area: Area, side: Side) -> bool:
    """Whether the side holds a port or base that touches the area."""
    return any(position.holds(side, place) for place in area.places)


def unplaced(position: Position, side: Side) -> list[Unit]:
    """The side's air units that can still be placed this turn."""
    air_units = [unit for unit in position.board.units_of(side) if unit.is_air]
    return [unit for unit in air_units if position.is_ready(unit) and may_sail(position, unit)]


@dataclass(frozen=True)
class PlaceAir(Question):
    """A side that is done places no more, and the other then places the rest of its own."""

    enemy_done: bool = False

    def topic(self) -> Topic:
        return Topic.PLACE_AIR

    def rule(self) -> str:
        return "campaign rule 3"

    def prompt(self, game: Campaign) -> str:
        return "Place one air unit, or be done and leave the rest in port."

    def offers(self, game: Campaign) -> list[Offer]:
        position = game.position
        areas = tuple([a.name for a in game.board.areas if has_airfield(position, a, self.side)])
        offers = [Offer("place", unit.name, areas) for unit in unplaced(position, self.side)]
        return [*offers, Offer("done")]

    def take(self, game: Campaign, action: Action) -> None:
        done = action.verb == "done"
        if not done:
            unit, area = game.board.unit_named[action.unit], game.board.area_named[action.target]
            game.position.put(unit, area, Duty.PATROL)
            game.announce(UnitPlaced(self.side, unit.name, area.name))
        if not self.enemy_done:
            game.then(_placing(enemy(self.side), done))
        elif not done:
            game.then(self)

    def refusal(self, game: Campaign, action: Action) -> Reason:
        unit = game.board.unit_named.get(action.unit)
        if action.verb != "place" or unit is None:
            return ""
        if not unit.is_air or unit.side is not self.side:
            return f"{unit.name} is not one of your air units"
        return not_ready(game.position, unit) or "it needs an area that your port or base touches"


@cache
def _placing(side: Side, enemy_done: bool) -> PlaceAir:
    return PlaceAir(side, enemy_done)
