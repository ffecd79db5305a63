"""The units of a carrier battle, and its sea plot, as `status` lists them."""

from typing import Any

from tactical.carrier.game import CarrierBattle
from tactical.carrier.pieces import NOWHERE, CarrierTable, Plane
from tactical.carrier.plot.chart import square_of
from tactical.carrier.plot.state import NO_COURSE, Contact, Flight, Search
from tactical.carrier.rules.plot.flights import planes_in
from tactical.carrier.rules.plot.plan import plan_choices
from tactical.carrier.rules.plot.sailing import bases_of, ordered_knots
from tactical.core.game import unit_status
from tactical.core.sides import Side


def unit_statuses(known: CarrierBattle) -> list[dict[str, Any]]:
    return [
        unit_status(
            target.name,
            target.side,
            target.kind,
            "not found" if target.table == NOWHERE else known.tables[target.table].name,
            target.damage,
            target.sunk,
        )
        for target in known.targets
        if target.unit
    ]


def plot_status(known: CarrierBattle, side: Side) -> dict[str, Any] | None:
    """The `plot` key, from a side's view; None for a battle with the published search."""
    if known.plot is None:
        return None
    plot, state = known.plot, known.plot.side(side)
    return {
        "turn": known.turn,
        "last_turn": known.last_turn,
        "clock": known.clock(),
        "area": known.setup.plot.area,
        "wind": {"from": plot.wind_from, "knots": plot.wind_knots},
        "plan": plan_choices(state.plan),
        "groups": [_group(known, table) for table in bases_of(known, side)],
        "contacts": [_contact(known, contact) for contact in state.contacts],
        "searches": [_search(known, search) for search in state.searches if not search.home],
        "strikes": [_strike(known, side, flight) for flight in state.flights],
        "squalls": [
            {**_place(squall.x, squall.y), "radius": squall.radius}
            for squall in plot.squalls
            if side in squall.seen_by
        ],
    }


def _place(x: int, y: int) -> dict[str, Any]:
    return {"x": x, "y": y, "square": square_of(x, y)}


def _group(known: CarrierBattle, table: CarrierTable) -> dict[str, Any]:
    fleet = known.sea.fleets[table.id]
    return {
        "name": table.name,
        "airfield": table.ashore,
        **_place(fleet.x, fleet.y),
        "course": None if table.ashore else fleet.course,
        "knots": ordered_knots(known, table),
        "readiness": fleet.readiness.value,
        "scouts": fleet.scouts,
        "aircraft": [_plane(known, plane) for plane in known.planes_of(table) if plane.in_play],
    }


def _plane(known: CarrierBattle, plane: Plane) -> dict[str, Any]:
    return {
        "name": plane.name,
        "type": plane.type,
        "status": plane.status.value,
        "radius": known.charts.sea.radius[plane.type],
    }


def _contact(known: CarrierBattle, contact: Contact) -> dict[str, Any]:
    ships = contact.ships
    return {
        "name": contact.name,
        "source": contact.source.value,
        "seen": contact.seen,
        **_place(contact.x, contact.y),
        "course": None if contact.course == NO_COURSE else contact.course,
        "circle": known.charts.sea.circle(contact, known.turn),
        "carriers": ships.carriers,
        "battleships": ships.battleships,
        "cruisers": ships.cruisers,
        "transports": ships.transports,
        "out_of_action": contact.out_of_action,
    }


def _search(known: CarrierBattle, search: Search) -> dict[str, Any]:
    return {
        "group": known.tables[search.table].name,
        **_place(search.x, search.y),
        "bearing": search.bearing,
        "arc": search.arc,
        "range": search.reach,
        "launched": search.launched,
    }


def _strike(known: CarrierBattle, side: Side, flight: Flight) -> dict[str, Any]:
    return {
        "name": f"Strike {flight.strike}",
        "group": known.tables[flight.table].name,
        "target": flight.contact,
        **_place(flight.x, flight.y),
        "homing": flight.homing > 0,
        "aircraft": [plane.name for plane in planes_in(known, side, flight)],
    }
