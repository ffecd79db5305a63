"""Convoy rules 1, 3 and 18: the weather, and where forces start."""

from __future__ import annotations

from dataclasses import dataclass

from tactical.convoy.events import ConvoyEnters, WatchBegins
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import ForceDuty
from tactical.convoy.navigation import navigable_water
from tactical.convoy.procedure.stations import safe_water
from tactical.convoy.rules.base import ConvoyOrders
from tactical.convoy.rules.reports import announce, tell
from tactical.core.battle import Kind
from tactical.core.decision import Action, Offer
from tactical.core.topics import Topic


def roll_weather(game: ConvoyOperation) -> None:
    roll = game.dice.d6()
    game.weather = getattr(game.layout.waters.season, f"after_{game.weather}")[roll - 1]
    announce(game, WatchBegins(roll, game.clock(), game.weather, game.daylight))


def roll_entries(game: ConvoyOperation) -> None:
    """A convoy that starts at sea enters to one side of its start, with those that cover it."""
    forces, grid = game.staff(game.escort).forces, game.grid
    for convoy in [force for force in forces if force.duty is ForceDuty.CONVOY]:
        roll, start = game.dice.d6(), convoy.hex
        aside = 0 if game.layout.waters.coastal[start] else game.rules.solitaire.entry[roll - 1]
        beam = grid.bearing(start, convoy.route[0]) + (1 if aside > 0 else -1)
        convoy.hex = navigable_water(game, convoy).nearest(grid.shifted(start, beam, abs(aside)))
        for force in forces:
            if force.station == convoy.name and game.plan(force).setup.start is None:
                force.hex = convoy.hex
        tell(game, game.escort, ConvoyEnters(convoy.name, roll, grid.names[convoy.hex]))
    for force in forces:
        if not force.has_merchants and not force.is_submarine:
            force.hex = safe_water(game, force, False).nearest(force.hex)


def scatter_patrols(game: ConvoyOperation) -> None:
    """Each of the escorting side's submarines rolls a direction and a distance."""
    for boat in [force for force in game.staff(game.escort).forces if force.is_submarine]:
        direction, roll = game.dice.d6() - 1, game.dice.d6()
        drift: int = game.rules.solitaire.submarine_drift[roll - 1]
        boat.hex = navigable_water(game, boat).nearest(
            game.grid.shifted(boat.hex, direction, drift)
        )


@dataclass(frozen=True)
class PlaceSubmarines(ConvoyOrders):
    def topic(self) -> Topic:
        return Topic.PLACE_SUBMARINES

    def rule(self) -> str:
        return "convoy rule 1"

    def prompt(self, game: ConvoyOperation) -> str:
        hexes = game.rules.deploy_within
        return f"Place your submarines, each within {hexes} hexes of its patrol, or leave them."

    def due(self, game: ConvoyOperation) -> bool:
        return any(s.side is self.side and s.kind is Kind.SUBMARINE for s in game.ships)

    def offers(self, game: ConvoyOperation) -> list[Offer]:
        offers = []
        for boat in game.staff(self.side).forces:
            if boat.is_submarine and self.open_to(game, boat.name):
                water = navigable_water(game, boat)
                cells = game.grid.within(boat.hex, game.rules.deploy_within)
                names = tuple([game.grid.names[cell] for cell in cells if water.open[cell]])
                offers.append(Offer("place", boat.name, names))
        return offers

    def take(self, game: ConvoyOperation, action: Action) -> None:
        boat = game.force(self.side, action.unit)
        assert boat is not None
        boat.hex = game.grid.numbers[action.target]
        self.use_up(game, boat.name)

    def refusal(self, game: ConvoyOperation, action: Action) -> str:
        if action.verb == "place" and any(o.unit == action.unit for o in self.offers(game)):
            return (
                f"a boat starts in open sea within {game.rules.deploy_within} hexes of its patrol"
            )
        return ""
