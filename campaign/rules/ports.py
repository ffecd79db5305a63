"""Campaign rule 7: going back to port, at the end of the turn or before it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from campaign.rules.damage import destroy
from campaign.rules.events import UnitsReturned
from campaign.state.board import Place, Unit
from campaign.state.game import Campaign
from campaign.state.position import Duty, Position
from tactical.core.decision import Action, Actions, Decision, Offer
from tactical.core.sides import ALLIES, JAPAN, Side
from tactical.core.steps import Orders, Step
from tactical.core.topics import Topic


def usable_ports(position: Position, unit: Unit) -> list[Place]:
    return [
        place
        for place in position.board.ports
        if position.holds(unit.side, place)
        and (not unit.is_ship or place not in unit.sails_as.barred_ports)
    ]


def bases_at_hand(position: Position, unit: Unit) -> list[Place]:
    """The friendly bases that touch the unit's area. For a unit that is driven from a place, they
    are those that touch any area which that place touches."""
    return [
        base for base in position.location(unit).bases_at_hand if position.holds(unit.side, base)
    ]


def leaves_a_battle(position: Position, unit: Unit) -> bool:
    """Whether a homing unit was disabled or has retreated, rather than failing a speed roll or
    being driven from a place. Only in the first two cases has its area been fought."""
    return position.at[unit.id] in position.fought


@dataclass(frozen=True)
class ChoosePortOrBase(Orders):
    """The owner picks a place for each homing unit. `game.orders` holds each unit's place."""

    def topic(self) -> Topic:
        return Topic.TO_PORT

    def may_choose_a_base(self, position: Position, unit: Unit) -> bool:
        return leaves_a_battle(position, unit)

    def havens(self, position: Position, unit: Unit) -> list[Place]:
        """The places that the unit may go to: its ports, and also the bases at hand if it may
        choose a base or has no port."""
        ports = usable_ports(position, unit)
        if ports and not self.may_choose_a_base(position, unit):
            return ports
        return ports + bases_at_hand(position, unit)

    def rule(self) -> str:
        return "campaign rule 7"

    def prompt(self, game: Campaign) -> str:
        bases = any(leaves_a_battle(game.position, unit) for unit in self.homing(game))
        place = "a port, or a base that touches the area," if bases else "a port"
        return f"Pick {place} for each unit that is out for the rest of the turn."

    def homing(self, game: Campaign) -> list[Unit]:
        return game.position.homing(self.side)

    def begin(self, game: Campaign) -> Decision | None:
        return super().begin(game) if self.homing(game) else None

    def offers(self, game: Campaign) -> list[Offer]:
        """A unit with fewer than two places to go needs no order: `close` deals with it."""
        offers = []
        for unit in self.homing(game):
            havens = self.havens(game.position, unit)
            if len(havens) > 1:
                offers.append(Offer("return", unit.name, tuple([p.name for p in havens]), True))
        return offers

    def remaining(self, game: Campaign, actions: Actions, taken: Action) -> list[Offer]:
        return actions.without(taken.unit)

    def take(self, game: Campaign, action: Action) -> None:
        _dock(game, game.board.unit_named[action.unit], game.board.place_named[action.target])

    def close(self, game: Campaign) -> None:
        for unit in self.homing(game):
            if havens := self.havens(game.position, unit):
                _dock(game, unit, havens[0])
            else:
                destroy(game, unit, "no port")
        docked: dict[int, list[str]] = {}
        for index, place in game.orders.items():
            docked.setdefault(place, []).append(game.board.units[index].name)
        for place, names in docked.items():
            game.announce(UnitsReturned(self.side, names, game.board.place(place).name))
        game.orders = {}

    def refusal(self, game: Campaign, action: Action) -> str:
        unit = game.board.unit_named.get(action.unit)
        place = game.board.place_named.get(action.target)
        if action.verb != "return" or unit not in self.homing(game) or not unit or not place:
            return ""
        position = game.position
        if place in self.havens(position, unit):
            return f"{unit.name} has only {place.name} to go to, and needs no order"
        if not position.holds(self.side, place):
            return f"the enemy holds {place.name}"
        if place.is_port:
            return f"{unit.sails_as.name} ships never use {place.name}"
        if usable_ports(position, unit) and not self.may_choose_a_base(position, unit):
            why = "fails its speed roll" if position.at_sea(unit) else "is driven from a place"
            return f"a unit that {why} must go to a port and not a base"
        whose = "" if position.at_sea(unit) else "the waters of "
        return f"{place.name} is a base, and does not touch {whose}{position.where(unit)}"


def _dock(game: Campaign, unit: Unit, place: Place) -> None:
    game.position.put(unit, place, Duty.RESTING)
    game.orders[unit.id] = place.id


@dataclass(frozen=True)
class Return(ChoosePortOrBase):
    """At the end of the turn every unit at sea may use a base that touches its area."""

    def topic(self) -> Topic:
        return Topic.RETURN

    def may_choose_a_base(self, position: Position, unit: Unit) -> bool:
        return True

    def prompt(self, game: Campaign) -> str:
        return "Bring every unit back to a port, or to a base that touches its area."


@dataclass(frozen=True)
class Recall(Step):
    """At the end of a turn, orders home every unit that the side still has at sea."""

    side: Side

    def run(self, game: Campaign) -> None:
        game.position.phase = "return"
        for unit in game.board.units_of(self.side):
            if game.position.at_sea(unit):
                game.position.duty[unit.id] = Duty.HOMING
        game.then(Return(self.side))


_JAPAN_TO_PORT: Final = ChoosePortOrBase(JAPAN)
_ALLIES_TO_PORT: Final = ChoosePortOrBase(ALLIES)


def to_port(side: Side) -> ChoosePortOrBase:
    return _JAPAN_TO_PORT if side is JAPAN else _ALLIES_TO_PORT


def send_homing_units_to_port(game: Campaign) -> None:
    game.then(to_port(JAPAN), to_port(ALLIES))


def evict(game: Campaign, place: Place, side: Side) -> None:
    """Drives the side's units from a place that has fallen. Bottomed ships are lost."""
    for unit in game.position.units_at(place, side):
        if game.position.bottomed(unit):
            destroy(game, unit, "capture")
        else:
            game.position.duty[unit.id] = Duty.HOMING
