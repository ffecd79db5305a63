"""Events. Each carries its time, and names in place of numbers."""

from __future__ import annotations

from typing import Any

from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import Mission
from tactical.convoy.pieces import NavalForce
from tactical.convoy.shots import Modifiers, total
from tactical.core.sides import Side


def announce(game: ConvoyOperation, kind: str, facts: dict[str, Any]) -> None:
    facts["turn"] = game.turn
    game.announce_untyped(kind, facts)


def tell(game: ConvoyOperation, side: Side, kind: str, facts: dict[str, Any]) -> None:
    facts["turn"] = game.turn
    game.tell_untyped(side, kind, facts)


def report(game: ConvoyOperation, force: NavalForce, kind: str, facts: dict[str, Any]) -> None:
    """News of a force: for its own side, and for the enemy too if he is in contact with it."""
    if game.detected(force):
        announce(game, kind, facts)
    else:
        tell(game, force.side, kind, facts)


class Throw:
    """A d6 with its modifiers."""

    def __init__(self, game: ConvoyOperation, modifiers: Modifiers) -> None:
        self.roll = game.dice.d6()
        self.modifiers = modifiers
        self.total = self.roll + total(modifiers)

    def facts(self, others: dict[str, Any]) -> dict[str, Any]:
        others["roll"], others["total"] = self.roll, self.total
        others["modifiers"] = [[name, value] for name, value in self.modifiers if value]
        return others


def report_positions(game: ConvoyOperation, side: Side) -> None:
    """All that a side has on its chart, for replays."""
    names, staff = game.grid.names, game.staff(side)
    forces = [
        {
            "name": force.name,
            "duty": force.duty.value,
            "track": [names[cell] for cell in force.track or [force.hex]],
            "ships": [ship.name for ship in game.members(force)],
            "submerged": force.submerged,
            "detected": game.detected(force),
        }
        for force in game.on_chart(side)
    ]
    contacts = [
        {
            "name": contact.force,
            "what": contact.what,
            "hex": names[contact.hex],
            "ships": [game.ships[number].name for number in contact.ships],
            "age": game.turn - contact.turn,
            "held": contact.held,
        }
        for contact in staff.contacts
    ]
    searches = [
        {"name": wing.name, "hex": names[wing.over], "radius": game.aircraft(wing).search}
        for wing in staff.wings
        if wing.mission is Mission.SEARCH
    ]
    facts = {
        "game": "convoy",
        "side": side.value,
        "clock": game.clock(),
        "weather": game.weather.value,
        "daylight": game.daylight,
        "forces": forces,
        "contacts": contacts,
        "searches": searches,
    }
    tell(game, side, "situation", facts)
