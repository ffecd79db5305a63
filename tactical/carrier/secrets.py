"""What a side may know of a carrier battle, and its guess at the rest.

A side's knowledge starts from the setup, which both sides know. It takes from the real battle only
its own pieces and what it has seen of the enemy's. So a ship that has not been found is on no
table, and an aircraft that is not in sight is where it was at dawn.
"""

from __future__ import annotations

from typing import Final

from tactical.carrier.charts import CarrierCharts
from tactical.carrier.forces import StartingPieces
from tactical.carrier.kinds import Cause, Status
from tactical.carrier.pieces import BEFORE_DAWN, NOWHERE, CarrierPieces, CarrierTable, Plane, Target
from tactical.carrier.setup import CarrierSetup
from tactical.core.record import clone
from tactical.core.sides import SIDES, Side, enemy

SEEN_LOSSES: Final = (Cause.AIRCRAFT, Cause.FLAK, Cause.CRASH)


def known_pieces(
    real: CarrierPieces, setup: CarrierSetup, charts: CarrierCharts, side: Side
) -> CarrierPieces:
    """New pieces, as the side has reason to believe them. `setup` is as the side knows it."""
    known, own = StartingPieces(setup, charts), SIDES.index(side)
    known.staffs[own] = clone(real.staffs[own])
    known.staffs[own].unreported = NOWHERE
    known.missiles = [clone(missile) for missile in real.missiles]
    for table in real.tables:
        _learn_table(known, table, side)
    for target in real.targets:
        if target.side is side:
            known.targets[target.id] = clone(target)
        else:
            _learn_enemy_target(known.targets[target.id], target, real.tables)
    for deck in real.decks:
        if deck.side is side:
            known.decks[deck.id] = clone(deck)
    for plane in real.planes:
        if plane.side is side:
            known.planes[plane.id] = clone(plane)
        else:
            learn_enemy_plane(known.planes[plane.id], plane, real.tables, setup.fighter_direction)
    known.strikes = [clone(strike) for strike in real.strikes if strike.side is side]
    learn_raiders(known, real, enemy(side), waves_known=True)
    return known


def _learn_table(known: CarrierPieces, table: CarrierTable, side: Side) -> None:
    """A side is not told whether the enemy has found its own tables."""
    believed = known.tables[table.id]
    if table.side is side:
        known.tables[table.id] = own = clone(table)
        own.found = believed.found
    else:
        believed.found, believed.raided = table.found, table.raided


def _learn_enemy_target(known: Target, target: Target, tables: list[CarrierTable]) -> None:
    table = tables[target.table] if target.table != NOWHERE else None
    known.table = target.table if table and (table.found or table.raided) else NOWHERE
    known.damage = known.seen_damage = target.seen_damage
    known.hit = known.damage > known.beyond_repair
    if table is not None and table.raided:
        see_on_table(known, target)


def see_on_table(known: Target, target: Target) -> None:
    known.put(target.pose)
    known.turned = target.turned
    known.fires, known.slowed, known.stopped = target.fires, target.slowed, target.stopped


def learn_enemy_plane(
    known: Plane, plane: Plane, tables: list[CarrierTable], direction: bool
) -> None:
    """Under fighter direction, a strike is not seen until it has been placed."""
    unseen = direction and plane.status is Status.ATTACKING and not plane.next
    if plane.table != NOWHERE and tables[plane.table].raided and not unseen:
        known.status, known.table, known.strike = plane.status, plane.table, plane.strike
        known.load, known.smoke, known.fire = plane.load, plane.smoke, plane.fire
        if plane.next:  # it has been placed
            known.put(plane.pose)
            known.level, known.station, known.climbs = plane.level, plane.level, plane.climbs
            known.before, known.last = plane.before, plane.last
    elif plane.status is Status.LOST and plane.hurt_by in SEEN_LOSSES:
        known.status, known.hurt_by = Status.LOST, plane.hurt_by
        known.table, known.strike = NOWHERE, 0
    elif not known.parked:
        known.status, known.table, known.strike = Status.DECK, NOWHERE, 0


def learn_raiders(
    known: CarrierPieces, real: CarrierPieces, raider: Side, waves_known: bool
) -> None:
    """Adds the enemy's strikes that are in sight. Their real numbers would reveal other strikes,
    so they are renumbered in the order of their aircraft, except for waves that are known."""
    strikes = {strike.number: strike for strike in real.strikes if strike.side is raider}
    staff = known.staffs[SIDES.index(raider)]
    numbers: dict[int, int] = {}
    for plane in known.planes:
        if plane.side is raider and plane.status is Status.ATTACKING:
            if plane.strike not in numbers:
                seen = clone(strikes[plane.strike])
                seen.origin, seen.held, seen.turns_short = NOWHERE, False, 0
                if seen.launched != BEFORE_DAWN or not waves_known:
                    staff.strikes += 1
                    seen.number, seen.launched, seen.one_way = staff.strikes, 0, False
                numbers[plane.strike] = seen.number
                known.strikes.append(seen)
            plane.strike = numbers[plane.strike]


def guess_secrets(
    known: CarrierPieces, setup: CarrierSetup, charts: CarrierCharts, side: Side
) -> None:
    """Fills in what the side does not know of the enemy's pieces, so that they can be played."""
    dawn = StartingPieces(setup, charts)
    unfound = [t.id for t in known.tables if t.side is not side and not (t.found or t.raided)]
    for target in known.targets:
        if target.side is not side and target.table == NOWHERE and unfound:
            home = dawn.targets[target.id].table
            target.table = home if home in unfound else unfound[0]
    for plane in known.planes:
        if plane.side is not side:
            _guess_plane(known, charts, plane, dawn.planes[plane.id])


def _guess_plane(known: CarrierPieces, charts: CarrierCharts, plane: Plane, at_dawn: Plane) -> None:
    deck = known.decks[plane.deck]
    ship = known.targets[deck.target]
    table = known.tables[ship.table]
    if plane.table != NOWHERE and plane.last:
        plane.next = charts.aircraft[plane.type].slow_straight.name
    elif plane.parked and not deck.ashore and ship.sunk:
        plane.status, plane.hurt_by = Status.LOST, Cause.SHIP
    elif plane.parked and at_dawn.status is Status.CAP and not table.raided:
        plane.status, plane.table = Status.CAP, table.id
