"""Carrier rule 15: the staff bring the CAP down to refuel and rearm, and send it up again."""

from __future__ import annotations

from tactical.carrier.events import CapRejoined, CapRelieved
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import AirRole, FighterTask, Status
from tactical.carrier.pieces import CarrierTable, Plane
from tactical.carrier.rules.decks import (
    DeckRoom,
    can_fly,
    cap_is_full,
    ready_to_scramble,
    recall,
    tell_owners,
)


def out_of_ammunition(game: CarrierBattle, plane: Plane) -> bool:
    return plane.bursts >= game.aircraft(plane).bursts


def due_for_relief(game: CarrierBattle, plane: Plane) -> bool:
    """Whether a fighter has been up for its time, or has lost half its ammunition or points."""
    aircraft = game.aircraft(plane)
    worn = 2 * plane.bursts >= aircraft.bursts or 2 * plane.damage >= aircraft.points
    return worn or plane.patrolled >= game.charts.rules.direction.patrol_turns


def keep_decks_for_cap(game: CarrierBattle) -> None:
    """Closes a carrier to attack aircraft for the turn, if its CAP has had to wait to land."""
    for plane in game.planes:
        waited = plane.status is Status.RETURNING and plane.due < game.turn
        if waited and plane.task is FighterTask.PATROL:
            game.decks[plane.deck].handling = AirRole.FIGHTER.value


def relieve_cap(game: CarrierBattle) -> None:
    """The staff's work in each turn, once the admirals have given their deck orders."""
    if not game.setup.fighter_direction:
        return
    _send_up(game)
    relieved: list[Plane] = []
    for table in game.tables:
        relieved += _call_down(game, table)
    tell_owners(game, CapRelieved, relieved)
    for plane in game.planes:
        if plane.status is Status.CAP:
            plane.patrolled += 1


def _send_up(game: CarrierBattle) -> None:
    """Takes each fighter that is to join the CAP one step toward it. In a raid it must scramble."""
    rejoined: list[Plane] = []
    for plane in game.planes:
        if plane.task is not FighterTask.PATROL or not plane.ready or plane.handled == game.turn:
            continue
        deck = game.decks[plane.deck]
        table = game.table_of(deck)
        if plane.status is Status.HANGAR and not deck.lifts_out:
            plane.status, plane.handled = Status.DECK, game.turn
        elif not table.raided and plane in ready_to_scramble(game, table):
            if cap_is_full(game, table):
                continue
            plane.status, plane.table, plane.next = Status.CAP, table.id, ""
            plane.level = plane.station = plane.station or game.charts.rules.strikes.cap_level
            plane.task = FighterTask.NONE
            rejoined.append(plane)
    tell_owners(game, CapRejoined, rejoined)


def _call_down(game: CarrierBattle, table: CarrierTable) -> list[Plane]:
    """Recalls every fighter that is out of ammunition. If no raid is on or expected, it also
    recalls a share of those that are due for relief, to decks that are not launching."""
    patrol = [plane for plane in game.flying(table) if plane.status is Status.CAP]
    due = [plane for plane in patrol if due_for_relief(game, plane) and not plane.fire]
    if not due:
        return []
    away = sum(
        [
            p.task is FighterTask.PATROL
            and p.in_play
            and game.table_of(game.decks[p.deck]) is table
            and can_fly(game, game.decks[p.deck])
            for p in game.planes
        ]
    )
    most = max(1, (len(patrol) + away) // game.charts.rules.direction.relieved_one_in)
    quiet, room = not table.raided and table.warned < game.turn, DeckRoom(game)
    called: list[Plane] = []
    for plane in sorted(due, key=lambda plane: (-plane.bursts, -plane.patrolled)):
        decks = [deck for deck in room.open_to(plane) if game.table_of(deck) is table]
        in_turn = quiet and away + len(called) < most and any(not d.launching for d in decks)
        if in_turn or (decks and out_of_ammunition(game, plane)):
            room.assign(plane, next((deck for deck in decks if not deck.launching), decks[0]))
            recall(game, plane)
            plane.task, plane.smoke, plane.no_left, plane.no_right = FighterTask.PATROL, 0, 0, 0
            called.append(plane)
    return called
