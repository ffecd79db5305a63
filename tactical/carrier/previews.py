"""What an order would lead to, worked out for the front ends from a side's view."""

from __future__ import annotations

from dataclasses import dataclass

from tactical.carrier.ai.attack_pilot import AttackRun
from tactical.carrier.ai.flight_path import FlightPath
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Payload, Status
from tactical.carrier.pieces import NOWHERE, CarrierTable, Plane, Strike, Target
from tactical.carrier.rules.bombs import bomb_flight
from tactical.carrier.rules.entry import EntryOrders
from tactical.carrier.rules.helm import SteerGroup, move_ships
from tactical.carrier.rules.interception import InterceptOrders, send_out
from tactical.carrier.rules.manoeuvres import card_in_hand
from tactical.carrier.table_view import SeenTarget
from tactical.core.decision import DONE, Action
from tactical.core.sides import Side


@dataclass(frozen=True)
class BombSight:
    target: SeenTarget
    on_target: bool  # a release in this move would hit
    release_now: bool  # and a computer pilot would not wait for a better approach


def sight_of(known: CarrierBattle, plane: Plane) -> BombSight | None:
    """How a release would fare if the target held its course; None with no load or no target."""
    view = known.table_view(plane.side)
    if plane.load is Payload.NONE or not view.marks:
        return None
    own = next(own for own in view.own if own.name == plane.name)
    attack = AttackRun(view, FlightPath(view.charts, own, ()))
    return BombSight(attack.mark, attack.is_on_target(), attack.releases_now())


def bomb_reach(known: CarrierBattle, plane: Plane) -> int:
    """How far ahead of the aircraft a bomb would burst, if released with the card in hand."""
    aircraft = known.aircraft(plane)
    step, moves = bomb_flight(known.charts, aircraft, card_in_hand(aircraft, plane), plane.level)
    return step * (1 + moves)


def steered(known: CarrierBattle, order: str) -> list[Target]:
    """Copies of the ships that are being steered, as they would be after a move under an order."""
    trial, step = known.copy(), known.choice()
    assert isinstance(step, SteerGroup)
    ships = step.ships(trial)
    for ship in ships:
        ship.helm = order
    move_ships(trial, trial.tables[step.table])
    return ships


def table_in_play(known: CarrierBattle) -> CarrierTable | None:
    """The table that the present decision is about, if it is made during a raid."""
    step = known.choice()
    if isinstance(step, EntryOrders | InterceptOrders):
        return known.tables[step.table]
    return known.tables[known.table] if known.move else None


def unfound_ships(known: CarrierBattle, side: Side) -> list[Target]:
    return [t for t in known.targets if t.side is not side and t.table == NOWHERE and t.unit]


def flights(known: CarrierBattle, side: Side) -> list[tuple[Strike | None, list[Plane]]]:
    """The side's strikes that are out, with their aircraft; then, with None for a strike, its
    returning aircraft, grouped by the turn on which they are due."""
    found: list[tuple[Strike | None, list[Plane]]] = []
    for strike in known.strikes:
        planes = [plane for plane in known.members(strike) if plane.status is not Status.RETURNING]
        if strike.side is side and planes:
            found.append((strike, planes))
    returning = [p for p in known.planes if p.side is side and p.status is Status.RETURNING]
    for due in sorted({plane.due for plane in returning}):
        found.append((None, [plane for plane in returning if plane.due == due]))
    return found


def sent_out(known: CarrierBattle, orders: list[Action]) -> list[Plane]:
    """Copies of the fighters that are being directed, as these orders would place them. Those that
    have no bearing or range are left out, since the raid's own bearing will place them."""
    trial, step = known.copy(), known.choice()
    assert isinstance(step, InterceptOrders)
    for order in orders:
        if order != DONE:
            step.take(trial, order)
    step.close(trial)
    table = trial.tables[step.table]
    if not step.on_station or table.layout:
        return []
    send_out(trial, table)
    return [plane for plane in trial.flying(table) if plane.side is step.side and plane.meets]
