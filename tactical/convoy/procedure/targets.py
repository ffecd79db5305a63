"""What a shot is worth, and how shots are shared among targets when nobody chooses."""

from __future__ import annotations

from typing import Final

from tactical.convoy.game import ConvoyOperation
from tactical.convoy.pieces import Vessel
from tactical.convoy.shots import FACES, ConvoyShot, bomb_shot, defenders, in_action, surface_shot
from tactical.convoy.victory import worth
from tactical.core.sides import Side

OVERKILL_WEIGHT: Final = 2  # damage already aimed at a ship counts so many times against more


def expected(game: ConvoyOperation, shot: ConvoyShot, ship: Vessel) -> int:
    """The average damage of a shot, in tenths."""
    each = ship.hull // ship.members
    left = each - ship.damage % each
    return sum([min(left, shot.hits(game, roll)) for roll in range(1, min(FACES, shot.needs + 1))])


def gain(game: ConvoyOperation, shot: ConvoyShot, ship: Vessel, pledged: int = 0) -> int:
    """The value of a shot at a ship, less for the `pledged` tenths of damage already aimed at
    her."""
    left = FACES * (ship.hull - ship.damage)
    each = ship.hull // ship.members
    value = 100 * worth(game.layout, ship) // min(each, ship.hull - ship.damage)
    return value * expected(game, shot, ship) * max(1, left - OVERKILL_WEIGHT * pledged) // left


def best(
    game: ConvoyOperation, shots: list[ConvoyShot], ships: list[Vessel], pledged: dict[int, int]
) -> Vessel:
    """The best target, given the shot at each ship. The shot's damage is added to `pledged`."""
    gains = [gain(game, shots[n], ship, pledged.get(ship.id, 0)) for n, ship in enumerate(ships)]
    n = gains.index(max(gains))
    pledged[ships[n].id] = pledged.get(ships[n].id, 0) + expected(game, shots[n], ships[n])
    return ships[n]


def distinct_targets(ships: list[Vessel], pledged: dict[int, int]) -> list[Vessel]:
    """The ships, keeping only the first of any that are identical as targets."""
    kinds: dict[tuple[str, str, int, int], Vessel] = {}
    for ship in ships:
        kinds.setdefault((ship.type, ship.plan, ship.damage, pledged.get(ship.id, 0)), ship)
    return list(kinds.values())


def for_flights(game: ConvoyOperation) -> list[Vessel]:
    """A target for each flight in the box."""
    pledged: dict[int, int] = {}
    everyone, chosen = defenders(game), []
    for flight in game.box.flights:
        ships = distinct_targets(everyone, pledged)
        chosen.append(best(game, [bomb_shot(game, flight, s) for s in ships], ships, pledged))
    return chosen


def for_guns(game: ConvoyOperation, side: Side) -> list[Vessel]:
    """A target for each of a side's ships in the box."""
    pledged: dict[int, int] = {}
    enemies = in_action(game, game.opponent(side))
    ships = [game.ships[each.ship] for each in enemies]
    return [
        best(game, [surface_shot(game, firer, each) for each in enemies], ships, pledged)
        for firer in in_action(game, side)
    ]
