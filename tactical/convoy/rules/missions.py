"""Convoy rules 4 and 7: search missions and combat air patrols, which stand until changed."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import NOWHERE, TURNS_A_DAY, Mission
from tactical.convoy.pieces import Wing
from tactical.convoy.procedure.aircraft import (
    can_strike,
    needed_as_escort,
    search_for,
    undetected_fleets,
)
from tactical.convoy.rules.base import ConvoyOrders
from tactical.core.decision import Action, Offer
from tactical.core.sides import Side
from tactical.core.topics import Topic

MORNING: Final = 2  # of the day's turns


def available(game: ConvoyOperation, wing: Wing) -> bool:
    """Whether an air unit is ready, rested and able to fly."""
    ready = wing.mission is Mission.READY and wing.rests_until <= game.turn
    return ready and game.home(wing) != NOWHERE


def whereabouts(game: ConvoyOperation, side: Side, name: str) -> int:
    """The hex of a side's contact, or of its own force, or of a base. Otherwise NOWHERE."""
    contact, force = game.contact(side, name), game.force(side, name)
    if contact is not None:
        return contact.hex
    if force is not None:
        return force.hex if force.sails <= game.turn else NOWHERE
    return game.layout.bases.get(name, NOWHERE)


def search_centre(game: ConvoyOperation, wing: Wing) -> int:
    """The hex of an air unit's standing search, or NOWHERE if it has none within range."""
    cell = whereabouts(game, wing.side, wing.shadows) if wing.shadows else wing.searches
    return cell if cell != NOWHERE and game.reaches(wing, cell) else NOWHERE


def patrol_centre(game: ConvoyOperation, wing: Wing) -> int:
    """The hex of an air unit's standing patrol, or NOWHERE if it has none within range."""
    cell = whereabouts(game, wing.side, wing.covers) if wing.covers else NOWHERE
    return cell if cell != NOWHERE and game.reaches(wing, cell) else NOWHERE


def _search_for_fleets(game: ConvoyOperation, side: Side) -> None:
    """Convoy rule 18: free air units search while a raiding fleet is at sea and not in contact.
    A unit that cannot reach the scenario's search is free too."""
    fleets = undetected_fleets(game)
    for wing in game.staff(side).wings if fleets else []:
        if wing.mission is Mission.SEARCH and search_centre(game, wing) == NOWHERE:
            wing.mission = Mission.READY
        if game.aircraft(wing).search and available(game, wing) and not can_strike(game, wing):
            wing.searches = search_for(game, wing, fleets)
            wing.mission = Mission.SEARCH


def _own_forces(game: ConvoyOperation, side: Side) -> list[str]:
    return [force.name for force in game.on_chart(side) if not force.is_submarine]


@dataclass(frozen=True)
class AssignSearches(ConvoyOrders):
    def topic(self) -> Topic:
        return Topic.ASSIGN_SEARCHES

    def rule(self) -> str:
        return "convoy rule 4"

    def prompt(self, game: ConvoyOperation) -> str:
        return "Assign air searches. Each stands until you change it."

    def due(self, game: ConvoyOperation) -> bool:
        wings = game.staff(self.side).wings
        return game.flying_weather and any(w.left and game.aircraft(w).search for w in wings)

    def offers(self, game: ConvoyOperation) -> list[Offer]:
        staff, offers = game.staff(self.side), []
        forces = tuple([c.force for c in staff.contacts] + _own_forces(game, self.side))
        for wing in staff.wings:
            data = game.aircraft(wing)
            if data.search and available(game, wing) and self.open_to(game, wing.name):
                hexes = game.layout.names_within(game.home(wing), data.range)
                offers.append(Offer("search", wing.name, forces + hexes))
                if wing.shadows or wing.searches != NOWHERE:
                    offers.append(Offer("rest", wing.name))
        return [offer for offer in offers if offer.targets]

    def take(self, game: ConvoyOperation, action: Action) -> None:
        wing, name = game.wing_named(self.side, action.unit), action.target
        wing.searches, wing.shadows = NOWHERE, ""
        if game.contact(self.side, name) is not None or game.force(self.side, name) is not None:
            wing.shadows = name
        elif name:
            wing.searches = game.layout.waters.named(name)
        self.use_up(game, wing.name)

    def close(self, game: ConvoyOperation) -> None:
        for wing in game.staff(self.side).wings if game.flying_weather else []:
            if wing.shadows and whereabouts(game, self.side, wing.shadows) == NOWHERE:
                wing.shadows = ""
            ordered = wing.shadows != "" or wing.searches != NOWHERE
            if ordered and game.aircraft(wing).search and available(game, wing):
                wing.mission = Mission.SEARCH
        if game.by_rote(self.side) and game.flying_weather:
            _search_for_fleets(game, self.side)

    def refusal(self, game: ConvoyOperation, action: Action) -> str:
        for offer in self.offers(game):
            if offer.unit == action.unit and offer.verb == action.verb == "search":
                hexes = game.aircraft(game.wing_named(self.side, action.unit)).range
                return f"it can search a contact, your own force, or open sea within {hexes} hexes"
        return ""


@dataclass(frozen=True)
class AssignPatrols(ConvoyOrders):
    def topic(self) -> Topic:
        return Topic.ASSIGN_PATROLS

    def rule(self) -> str:
        return "convoy rule 7"

    def prompt(self, game: ConvoyOperation) -> str:
        return "Assign combat air patrols. Each is flown whenever its charge is in range."

    def due(self, game: ConvoyOperation) -> bool:
        """A side is asked on turn 1, each morning, and whenever the enemy holds a contact with
        it."""
        enemy = game.opponent(self.side)
        fighters = any(w.left and game.aircraft(w).fighter for w in game.staff(self.side).wings)
        bombers = any(w.left and game.aircraft(w).attack for w in game.staff(enemy).wings)
        timely = game.turn == 1 or game.turn % TURNS_A_DAY == MORNING or len(game.held(enemy)) > 0
        return game.flying_weather and fighters and bombers and timely

    def offers(self, game: ConvoyOperation) -> list[Offer]:
        charges = tuple(_own_forces(game, self.side) + game.layout.bases_of(self.side))
        offers = []
        for wing in game.staff(self.side).wings:
            fit = game.aircraft(wing).fighter and game.home(wing) != NOWHERE
            if fit and self.open_to(game, wing.name):
                offers.append(Offer("cap", wing.name, charges))
                offers += [Offer("rest", wing.name)] if wing.covers else []
        return offers

    def take(self, game: ConvoyOperation, action: Action) -> None:
        game.wing_named(self.side, action.unit).covers = action.target
        self.use_up(game, action.unit)

    def close(self, game: ConvoyOperation) -> None:
        for wing in game.staff(self.side).wings if game.flying_weather else []:
            cell = patrol_centre(game, wing)
            kept_back = game.by_rote(self.side) and needed_as_escort(game, wing)
            if cell != NOWHERE and available(game, wing) and not kept_back:
                wing.mission, wing.over = Mission.CAP, cell


def stand_down(game: ConvoyOperation, side: Side) -> None:
    """Convoy rule 16: a unit that has struck rests, and then rolls each turn to be ready."""
    for wing in game.staff(side).wings:
        wing.over, wing.target = NOWHERE, ""
        if game.by_rote(side):  # a search for a fleet lasts one turn; the scenario's stands
            wing.searches = game.layout.wings[wing.id].searches
        if wing.mission is not Mission.SPENT:
            wing.mission = Mission.READY
        elif wing.left and wing.rests_until <= game.turn:
            ready = game.dice.d6() + game.aircraft(wing).readiness >= game.rules.air.ready_on
            wing.mission = Mission.READY if ready else Mission.SPENT
