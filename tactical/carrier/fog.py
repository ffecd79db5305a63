"""Plot rule 11: what a side may know of a battle on the sea plot.

A side knows its own pieces, and those of the enemy's that it has had in sight on a table. Events
and steps give a ship, an aircraft or a table by its index, so each of the others keeps its place in
the lists as a blank that takes no part in the battle. Decks are numbered afresh, and one blank deck
stands for all that are unseen.
"""

from __future__ import annotations

from typing import Final

from tactical.carrier.charts import CarrierCharts
from tactical.carrier.kinds import AirRole, Payload, Status
from tactical.carrier.pieces import (
    NOWHERE,
    SITE,
    CarrierPieces,
    CarrierSideState,
    CarrierTable,
    Deck,
    Plane,
    Target,
)
from tactical.carrier.plot.state import Fleet, Plot, PlotSide
from tactical.carrier.secrets import learn_enemy_plane, learn_raiders, see_on_table
from tactical.carrier.setup import USUAL_CREW, CarrierSetup
from tactical.core.record import clone
from tactical.core.sides import SIDES, Side, enemy

UNSEEN: Final = "Unseen"  # begins the name of each blank
BOXES_FOR_A_COUNTER: Final = 2  # a carrier's hull says about how many aircraft she holds


def pieces_in_fog(
    real: CarrierPieces, setup: CarrierSetup, charts: CarrierCharts, side: Side
) -> CarrierPieces:
    """New pieces, as the side has reason to believe them."""
    known, own = CarrierPieces(), SIDES.index(side)
    known.staffs = [CarrierSideState(), CarrierSideState()]
    known.staffs[own] = clone(real.staffs[own])
    known.missiles = [clone(missile) for missile in real.missiles]
    known.tables = [_table(table, side) for table in _tables_known(real, setup, side)]
    known.targets = [
        clone(target) if target.side is side else _enemy_target(target, real, charts)
        for target in real.targets
    ]
    decks = _add_decks(known, real, side)
    blank = len(known.decks) - 1
    any_type = next(iter(charts.aircraft))
    for plane in real.planes:
        if plane.side is side:
            known.planes.append(clone(plane))
            known.planes[-1].deck = decks[plane.deck]
        elif plane.seen:
            known.planes.append(_seen_plane(plane, real, known, setup, charts, blank))
        else:
            known.planes.append(_plane(plane, f"{UNSEEN} {plane.id}", "", any_type, blank))
    known.strikes = [clone(strike) for strike in real.strikes if strike.side is side]
    learn_raiders(known, real, enemy(side), waves_known=False)
    return known


def _tables_known(real: CarrierPieces, setup: CarrierSetup, side: Side) -> list[CarrierTable]:
    """The tables, without any at the end that are groups which the enemy has detached unseen."""
    needed = [t.id for t in real.tables if t.side is side or t.raided or t.ashore]
    needed += [strike.target for strike in real.strikes if strike.side is side]
    at_dawn = len(setup.japan.table_names()) + len(setup.allies.table_names())
    return real.tables[: max(at_dawn, max(needed) + 1)]


def _table(table: CarrierTable, side: Side) -> CarrierTable:
    """An enemy group has a name only while it is raided. No side is told that it is found."""
    if table.side is side:
        own = clone(table)
        own.found = own.ashore
        return own
    name = table.name if table.ashore or table.raided else f"{UNSEEN} group {table.id}"
    found = table.ashore or table.raided
    return CarrierTable(table.id, name, table.side, table.ashore, found, table.layout, table.raided)


def _blank_ship(index: int, side: Side) -> Target:
    name = f"{UNSEEN} ship {index}"
    return Target(index, name, side, "", "destroyer", "destroyer", NOWHERE, 1, 1, 1, [0, 0])


def _enemy_target(target: Target, real: CarrierPieces, charts: CarrierCharts) -> Target:
    if not target.seen and target.kind != SITE:
        return _blank_ship(target.id, target.side)
    raided = target.table != NOWHERE and real.tables[target.table].raided
    known = Target(
        target.id,
        target.name,
        target.side,
        target.unit,
        target.kind,
        target.card,
        target.table if raided or target.kind == SITE else NOWHERE,
        target.hull,
        target.seen_damage,
        min(target.beyond_repair, target.seen_damage) if not target.hit else 0,
        [0] * len(charts.cards[target.card].arcs),
    )
    known.seen, known.seen_damage = target.seen, target.seen_damage
    known.hit = known.damage > known.beyond_repair
    known.patrolling, known.island, known.deck = target.patrolling, target.island, target.deck
    if raided:
        known.detached = target.detached
        see_on_table(known, target)
    elif target.kind == SITE:
        known.put(target.pose)
    return known


def _add_decks(known: CarrierPieces, real: CarrierPieces, side: Side) -> dict[int, int]:
    """Adds the side's own decks, those that it knows of, and last the blank deck on a blank ship of
    its own. Returns the new ids by the real ones."""
    ids: dict[int, int] = {}
    for deck in real.decks:
        ship, index = real.targets[deck.target], len(known.decks)
        if deck.side is side:
            known.decks.append(clone(deck))
            known.decks[index].id = index
        elif ship.seen or deck.ashore:
            room = 0 if deck.ashore else ship.hull // BOXES_FOR_A_COUNTER
            known.decks.append(Deck(index, deck.name, deck.side, deck.target, room, deck.ashore))
        else:
            continue
        ids[deck.id] = index
    for target in known.targets:
        target.deck = ids.get(target.deck, NOWHERE)
    blank = _blank_ship(len(known.targets), enemy(side))
    known.targets.append(blank)
    known.decks.append(Deck(len(known.decks), f"{UNSEEN} deck", blank.side, blank.id, 0, False))
    return ids


def _plane(plane: Plane, name: str, unit: str, kind: str, deck: int) -> Plane:
    none = Payload.NONE
    return Plane(plane.id, name, plane.side, unit, kind, USUAL_CREW, deck, Status.AWAY, none, none)


def _seen_plane(
    plane: Plane,
    real: CarrierPieces,
    pieces: CarrierPieces,
    setup: CarrierSetup,
    charts: CarrierCharts,
    any_deck: int,
) -> Plane:
    """An enemy aircraft that is in sight, was seen to fall, or is out of sight and so AWAY."""
    deck = next((deck.id for deck in pieces.decks if deck.name == plane.unit), any_deck)
    known = _plane(plane, plane.name, plane.unit, plane.type, deck)
    role = charts.aircraft[plane.type].role
    if role is not AirRole.FIGHTER:
        known.arms = Payload.TORPEDO if role is AirRole.TORPEDO else Payload.BOMB
    known.seen, known.status = True, Status.DECK
    learn_enemy_plane(known, plane, real.tables, setup.fighter_direction)
    known.status = Status.AWAY if known.parked else known.status
    return known


def plot_in_fog(real: Plot, tables: list[CarrierTable], side: Side) -> Plot:
    """A copy of the plot with only a side's own groups, reports and weather. Each enemy group is a
    blank at the centre. `tables` are those of the side's view."""
    own = clone(real.side(side))
    own.reports, own.shadowers = [], []
    for search in own.searches:
        if not search.home:
            search.lost, search.shadowing = [], []
    for flight in own.flights:
        flight.error = (0, 0)
    fleets = [
        clone(fleet)
        if table.side is side
        else Fleet(fleet.x, fleet.y)
        if table.ashore
        else Fleet(0, 0)
        for table, fleet in zip(tables, real.fleets, strict=False)
    ]
    squalls = [clone(squall) for squall in real.squalls if side in squall.seen_by]
    for squall in squalls:
        squall.seen_by = [side]
    sides = [own, PlotSide()] if side is SIDES[0] else [PlotSide(), own]
    return Plot(
        real.latitude, real.longitude, real.wind_from, real.wind_knots, fleets, squalls, sides
    )
