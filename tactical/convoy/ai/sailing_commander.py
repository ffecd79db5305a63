"""What the computer's raider and escort share in giving sailing orders."""

from __future__ import annotations

from typing import Final

from tactical.convoy.game import ConvoyOperation
from tactical.convoy.pieces import NavalForce, Sighting
from tactical.core.decision import Action, Actions

FRESH_TURNS: Final = 2  # turns for which a lost contact is still worth acting on


class SailingCommander:
    """Collects sailing orders, leaving out any that is illegal or would change nothing."""

    def __init__(self, known: ConvoyOperation, actions: Actions) -> None:
        self.known = known
        self.actions = actions
        self.orders: list[Action] = []

    def is_fresh(self, contact: Sighting) -> bool:
        return contact.held or self.known.turn - contact.turn <= FRESH_TURNS

    def order(self, verb: str, force: NavalForce, target: str = "") -> None:
        action = Action(verb, force.name, target)
        if self.actions.allows(action):
            self.orders.append(action)

    def sail(self, force: NavalForce, cell: int) -> None:
        bound = force.route[0] if force.route else force.hex
        if force.quarry or force.station or bound != cell:
            self.order(
                "sail", force, self.known.grid.names[self.known.layout.waters.sea.nearest(cell)]
            )

    def follow(self, force: NavalForce, name: str, verb: str = "pursue") -> None:
        if force.quarry != name or force.holds_fire != (verb == "trail"):
            self.order(verb, force, name)

    def keep_station(self, force: NavalForce, name: str, verb: str) -> None:
        if force.station != name or force.stands_off != (verb == "station"):
            self.order(verb, force, name)

    def depth(self, boat: NavalForce, submerged: bool) -> None:
        if boat.submerged != submerged:
            self.order("dive" if submerged else "surface", boat)
