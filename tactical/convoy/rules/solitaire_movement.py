"""Convoy rule 18: the order of movement in the solitaire sequence, and the escorting side's moves.

Each move reads only that side's own forces and its contacts.
"""

from __future__ import annotations

from typing import Final

from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import NOWHERE, ForceDuty
from tactical.convoy.navigable_water import NavigableWater
from tactical.convoy.navigation import along, leave_station, navigable_water, speed
from tactical.convoy.pieces import NavalForce
from tactical.convoy.procedure.stations import (
    can_cover,
    enemy_fleet,
    post,
    safe_water,
    way_within,
)
from tactical.convoy.rules.movement import go, move_after_its_leader, prepare, release

# Each force's place in the order, by the letter of its step.
ESCORTS_STEPS: Final = {
    ForceDuty.CONVOY: "c",
    ForceDuty.STRAGGLER: "d",
    ForceDuty.INDEPENDENT: "d",
    ForceDuty.CRIPPLE: "e",
    ForceDuty.CRUISERS: "f",
    ForceDuty.FLEET: "g",
    ForceDuty.SUBMARINE: "i",
    ForceDuty.BATTLE_FLEET: "k",
}


def order_of_movement(game: ConvoyOperation) -> list[NavalForce]:
    """All forces in the order that they move: those in contact by their steps, then the rest."""
    forces = game.on_chart(game.escort) + game.on_chart(game.raider)
    keys = []
    for number, force in enumerate(forces):
        raiders_step = "j" if force.is_submarine else "h"
        step = ESCORTS_STEPS[force.duty] if force.side is game.escort else raiders_step
        keys.append((not game.detected(force), step, number))
    return [forces[number] for _, _, number in sorted(keys)]


def by_the_table(game: ConvoyOperation, force: NavalForce, water: NavigableWater) -> list[int]:
    """A force's path along its route. A d6 may turn the first hex aside, unless it makes port."""
    moves, veer = speed(game, force), game.rules.solitaire.convoy_veer[game.dice.d6() - 1]
    path = along(water, force.hex, force.route, moves)
    if not veer or not path or path[-1] == water.nearest(force.route[-1]):
        return path
    first = game.grid.shifted(force.hex, game.grid.bearing(force.hex, path[0]) + veer, 1)
    if first == force.hex or not water.open[first]:
        return path
    return [first, *along(water, first, force.route, moves - 1)]


def move_in_order(game: ConvoyOperation) -> None:
    """Moves every force. Convoys roll first, so that their covering forces know where to steer."""
    prepare(game)
    convoys = [force for force in game.on_chart(game.escort) if force.duty is ForceDuty.CONVOY]
    tracks = {c.name: [c.hex, *by_the_table(game, c, navigable_water(game, c))] for c in convoys}
    for force in order_of_movement(game):
        if force.side is game.raider:
            move_after_its_leader(game, force, False)
        elif force.duty is ForceDuty.CONVOY:
            go(game, force, navigable_water(game, force), tracks[force.name][1:])
        elif force.is_lone:
            _move_merchant(game, force, tracks)
        elif force.is_submarine:
            _move_submarine(game, force)
        else:
            _move_warships(game, force, tracks)


def _move_merchant(game: ConvoyOperation, ship: NavalForce, tracks: dict[str, list[int]]) -> None:
    if ship.duty is ForceDuty.CRIPPLE:
        ship.station, ship.route, ship.turning_back = "", [game.plan(ship).start], True
    elif ship.station and ship.station not in tracks:
        leave_station(game, ship)
    water, route = (
        navigable_water(game, ship),
        [tracks[ship.station][-1]] if ship.station else ship.route,
    )
    go(game, ship, water, along(water, ship.hex, route, speed(game, ship)))


def _move_submarine(game: ConvoyOperation, boat: NavalForce) -> None:
    """Moves a boat towards enemy warships in contact. With none, it waits submerged."""
    prey, water = enemy_fleet(game, boat.side, boat.hex), navigable_water(game, boat)
    boat.submerged = prey == NOWHERE or game.dice.d6() >= game.rules.solitaire.dives_on
    go(game, boat, water, [] if prey == NOWHERE else water.path(boat.hex, prey, speed(game, boat)))


def _move_warships(game: ConvoyOperation, force: NavalForce, tracks: dict[str, list[int]]) -> None:
    prey = NOWHERE if force.recalled else enemy_fleet(game, force.side, force.hex)
    water, track = safe_water(game, force, prey != NOWHERE), tracks.get(force.station)
    waiting = game.force(force.side, force.station) if force.station and not track else None
    if waiting is not None and waiting.sails > game.turn:
        track = [waiting.hex]
    elif force.station and (track is None or not can_cover(game, force, track[-1], water)):
        release(game, force)
        track = None
    if prey != NOWHERE:
        tied = track[-1] if track and force.duty is ForceDuty.BATTLE_FLEET else NOWHERE
        path = way_within(game, force, water, prey, tied)
    elif track:
        wanted = post(game, force, track, game.dice.d6()) if force.stands_off else track[-1]
        path = way_within(game, force, water, wanted, track[-1])
    elif water.open[force.hex]:
        force.route = force.route or [game.plan(force).port]
        path = by_the_table(game, force, water)
    else:
        path = way_within(game, force, water, (force.route or [force.hex])[0])
    go(game, force, water, path)
