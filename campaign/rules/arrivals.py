"""Campaign rule 2: arrivals and withdrawals."""

from __future__ import annotations

from dataclasses import dataclass

from campaign.rules.damage import destroy
from campaign.rules.events import UnitsArrived, UnitWithdrawn
from campaign.state.board import Place, Unit
from campaign.state.game import Campaign
from campaign.state.position import AWAITED, WITHDRAWN, Duty, Position
from tactical.core.decision import Action, Offer
from tactical.core.steps import Question, Step
from tactical.core.topics import Topic


def entry_port(position: Position, unit: Unit) -> Place:
    """Where a unit arrives: its listed place the first time, and its navy's home after that. If the
    enemy holds that port, the unit arrives at the port's fallback."""
    listed = position.board.place_named.get(unit.starts_at)
    place = listed if listed and position.turn == unit.arrives else unit.sails_as.home
    if place.fallback and not position.holds(unit.side, place):
        return place.fallback
    return place


@dataclass(frozen=True)
class Arrivals(Step):
    def run(self, game: Campaign) -> None:
        position, board = game.position, game.board
        arrived: dict[str, list[str]] = {}
        for unit in board.units:
            if position.at[unit.id] != AWAITED or position.due[unit.id] != position.turn:
                continue
            if position.turn == unit.arrives and unit.starts_at in board.area_coded:
                position.put(unit, board.area_coded[unit.starts_at], Duty.PATROL)
            elif position.turn > unit.arrives or unit.starts_at in board.place_named:
                place = entry_port(position, unit)
                position.put(unit, place, Duty.READY)
                if position.holds(unit.side, place):
                    arrived.setdefault(place.name, []).append(unit.name)
                else:
                    destroy(game, unit, "arrival")
        if position.turn > 1:
            for name, units in arrived.items():
                game.announce(UnitsArrived(units, name))


@dataclass(frozen=True)
class Withdrawals(Step):
    """The listed ships leave first, so that none of them can stand in for another."""

    def run(self, game: Campaign) -> None:
        leaving = [unit for unit in game.board.units if unit.leaves == game.turn]
        gone = [unit for unit in leaving if unit.is_ship and not game.position.on_chart(unit)]
        for unit in leaving:
            if game.position.on_chart(unit):
                withdraw(game, unit)
        game.then(*[Substitute(unit.side, unit.id) for unit in gone])


def withdraw(game: Campaign, unit: Unit) -> None:
    game.position.take_off(unit, WITHDRAWN)
    game.announce(UnitWithdrawn(unit.name))


@dataclass(frozen=True)
class Substitute(Question):
    """A ship that is due to leave is already gone, so another of its class leaves instead. If none
    of its class is left, any ship of its navy does."""

    absent: int

    def topic(self) -> Topic:
        return Topic.SUBSTITUTE

    def rule(self) -> str:
        return "campaign rule 2"

    def prompt(self, game: Campaign) -> str:
        return f"Give up a ship in place of {game.board.units[self.absent].name}."

    def offers(self, game: Campaign) -> list[Offer]:
        absent = game.board.units[self.absent]
        navy = [
            unit
            for unit in game.board.units_of(self.side)
            if unit.navy is absent.navy and unit.is_ship and game.position.on_chart(unit)
        ]
        sisters = [unit for unit in navy if unit.withdrawal_class == absent.withdrawal_class]
        return [Offer("withdraw", unit.name) for unit in sisters or navy]

    def take(self, game: Campaign, action: Action) -> None:
        withdraw(game, game.board.unit_named[action.unit])

    def refusal(self, game: Campaign, action: Action) -> str:
        return f"it must be one of {', '.join([offer.unit for offer in self.offers(game)])}"
