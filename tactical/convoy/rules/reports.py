"""Reporting events, each stamped with its turn, to the sides that may know of them."""

from __future__ import annotations

from tactical.convoy.events import (
    ConvoyEvent,
    ReportedContact,
    ReportedForce,
    ReportedSearch,
    SituationReport,
)
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import Mission, Modifiers
from tactical.convoy.pieces import NavalForce
from tactical.convoy.shots import total
from tactical.core.sides import Side


def announce(game: ConvoyOperation, event: ConvoyEvent) -> None:
    event.turn = game.turn
    game.announce(event)


def tell(game: ConvoyOperation, side: Side, event: ConvoyEvent) -> None:
    event.turn = game.turn
    game.tell(side, event)


def report(game: ConvoyOperation, force: NavalForce, event: ConvoyEvent) -> None:
    """Tells a force's own side, and the enemy too if he is in contact with the force."""
    if game.detected(force):
        announce(game, event)
    else:
        tell(game, force.side, event)


class ModifiedRoll:
    """A d6 with its modifiers, rolled as it is made."""

    def __init__(self, game: ConvoyOperation, modifiers: Modifiers) -> None:
        self.face = game.dice.d6()
        self.modifiers = modifiers
        self.total = self.face + total(modifiers)

    def shown(self) -> tuple[int, Modifiers, int]:
        """The first three fields of a RollEvent. Modifiers of 0 are left out."""
        return self.face, [each for each in self.modifiers if each[1]], self.total


def report_positions(game: ConvoyOperation, side: Side) -> None:
    """Tells a side everything that is on its chart, for replays."""
    names, staff = game.grid.names, game.staff(side)
    forces = [
        ReportedForce(
            force.name,
            force.duty,
            [names[cell] for cell in force.track or [force.hex]],
            [ship.name for ship in game.members(force)],
            force.submerged,
            game.detected(force),
        )
        for force in game.on_chart(side)
    ]
    contacts = [
        ReportedContact(
            contact.force,
            contact.what,
            names[contact.hex],
            [game.ships[number].name for number in contact.ships],
            game.turn - contact.turn,
            contact.held,
        )
        for contact in staff.contacts
    ]
    searches = [
        ReportedSearch(wing.name, names[wing.over], game.aircraft(wing).search)
        for wing in staff.wings
        if wing.mission is Mission.SEARCH
    ]
    situation = SituationReport(
        "convoy", side, game.clock(), game.weather, game.daylight, forces, contacts, searches
    )
    tell(game, side, situation)
