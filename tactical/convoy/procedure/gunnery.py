"""Convoy rules 13 and 18: targets and manoeuvres in a surface action, when nobody chooses."""

from __future__ import annotations

from typing import Final

from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import LONG, MEDIUM, SHORT, TORPEDO, RangeManoeuvre
from tactical.convoy.pieces import ShipInBox, Vessel
from tactical.convoy.shots import in_action
from tactical.core.battle import Kind
from tactical.core.sides import Side

SIZE_OF_KIND: Final = {Kind.BATTLESHIP: 2000, Kind.CRUISER: 1000}  # steps larger than any hull


def size(ship: Vessel) -> int:
    """A ship's rank as a target: battleships, then cruisers, then the rest, each by hull."""
    return SIZE_OF_KIND.get(ship.kind, 0) + ship.hull // ship.members


def largest(ships: list[Vessel]) -> Vessel:
    sizes = [size(ship) for ship in ships]
    return ships[sizes.index(max(sizes))]


def heavy(ships: list[Vessel]) -> int:
    """How many of the ships are battleships or cruisers."""
    return len([ship for ship in ships if ship.kind in SIZE_OF_KIND])


def outmatched(game: ConvoyOperation, own: list[Vessel], enemy: list[Vessel]) -> bool:
    """Whether the solitaire's raiders must evade: they face no merchants, and lack the required
    odds in heavy ships."""
    if any(ship.kind is Kind.MERCHANT for ship in enemy):
        return False
    odds: int = game.rules.solitaire.raider_odds
    return heavy(own) < odds * heavy(enemy)


def ships_in_action(game: ConvoyOperation, side: Side) -> list[Vessel]:
    return [game.ships[each.ship] for each in in_action(game, side)]


def sought_band(game: ConvoyOperation, ship: ShipInBox, closer: bool) -> int:
    """The range box that a ship steers for. `closer` picks the nearer of her two choices."""
    if game.ships[ship.ship].kind is Kind.CARRIER:
        return LONG
    if game.ships[ship.ship].is_small:
        return TORPEDO if closer and ship.band != TORPEDO else SHORT
    return SHORT if closer else MEDIUM


def towards(ship: ShipInBox, band: int) -> RangeManoeuvre:
    if band == ship.band:
        return RangeManoeuvre.HOLD
    return RangeManoeuvre.CLOSE if band > ship.band else RangeManoeuvre.OPEN
