"""Convoy rule 5: all forces move at once, each by its standing order."""

from __future__ import annotations

from typing import Final

from tactical.convoy.events import CoverWithdraws
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import ForceDuty
from tactical.convoy.navigable_water import NavigableWater
from tactical.convoy.navigation import advance, along, leave_station, navigable_water, speed
from tactical.convoy.pieces import NavalForce
from tactical.convoy.procedure.stations import can_cover, post, safe_water, way_within
from tactical.convoy.rules.contacts import update_contact
from tactical.convoy.rules.convoys import scatter
from tactical.convoy.rules.reports import tell

MIDDLE_OF_TABLE: Final = 3  # stands in for the solitaire's d6, which two players do not roll


def prepare(game: ConvoyOperation) -> None:
    """Scatters the convoys that were ordered to, and cancels orders about forces that are gone."""
    for force in game.on_chart(game.escort):
        if force.scattering and force.duty is ForceDuty.CONVOY:
            scatter(game, force)
    for side in game.sides:
        for force in game.on_chart(side):
            force.track = []
            force.engaged = force.scattering = force.told_to_scatter = False
            if force.station and game.force(side, force.station) is None:
                leave_station(game, force)
            if force.quarry and game.contact(side, force.quarry) is None:
                force.quarry = ""


def go(game: ConvoyOperation, force: NavalForce, water: NavigableWater, path: list[int]) -> None:
    """Moves a force along a path, unless it has fallen astern and so loses this move."""
    advance(force, water, [] if force.astern else path)
    force.astern = False
    update_contact(game, force)


def intended_path(game: ConvoyOperation, force: NavalForce) -> list[int]:
    """The path of a force's move by its standing order, if no other force moved."""
    water, moves = navigable_water(game, force), speed(game, force)
    quarry = game.contact(force.side, force.quarry) if force.quarry else None
    leader = game.force(force.side, force.station) if force.station else None
    if quarry is not None:
        return water.path(force.hex, quarry.hex, moves)
    if leader is not None and force.stands_off:
        wanted = post(game, force, leader.track or [leader.hex], MIDDLE_OF_TABLE)
        return way_within(game, force, safe_water(game, force, False), wanted, leader.hex)
    if leader is not None:
        return water.path(force.hex, leader.hex, moves)
    return along(water, force.hex, force.route, moves)


def release(game: ConvoyOperation, force: NavalForce) -> None:
    """Sends a covering force home."""
    tell(game, force.side, CoverWithdraws(force.name, force.station))
    leave_station(game, force)


def obey(game: ConvoyOperation, force: NavalForce) -> None:
    leader = game.force(force.side, force.station) if force.stands_off else None
    if leader is not None and not can_cover(
        game, force, leader.hex, safe_water(game, force, False)
    ):
        release(game, force)
    go(game, force, navigable_water(game, force), intended_path(game, force))


def move_after_its_leader(game: ConvoyOperation, force: NavalForce, chases: bool) -> None:
    """Moves a force, first moving its leader or, if it `chases`, its quarry, so that it steers for
    where that ends. Of forces that follow each other in a ring, the last one reached moves
    first."""
    if force.track or force.sails > game.turn:
        return
    force.track = [force.hex]
    leader = game.force(force.side, force.station) if force.station else None
    if force.quarry and chases:
        quarry = game.force(game.opponent(force.side), force.quarry)
        leader = quarry if quarry is not None and game.detected(quarry) else None
    if leader is not None:
        move_after_its_leader(game, leader, chases)
    obey(game, force)


def move_together(game: ConvoyOperation) -> None:
    prepare(game)
    for force in game.on_chart(game.escort) + game.on_chart(game.raider):
        move_after_its_leader(game, force, True)
