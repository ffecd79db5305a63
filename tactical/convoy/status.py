"""The units of a convoy operation, as `status` lists them."""

from typing import Any

from tactical.convoy import previews
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import TURNS_A_DAY
from tactical.convoy.pieces import Vessel, Wing
from tactical.convoy.rules.outcome import outcome
from tactical.core.battle import Fate, Kind
from tactical.core.game import unit_status
from tactical.core.sides import Side


def ago(turns: int) -> str:
    return f"{turns * 24 // TURNS_A_DAY} h ago" if turns else "just lost"


def whereabouts_of(known: ConvoyOperation, ship: Vessel, viewer: Side) -> str:
    """A ship's hex or fate. For an enemy ship, the hex is where she was last seen."""
    if ship.sunk or ship.delivered or ship.turned_back:
        return "sunk" if ship.sunk else "delivered" if ship.delivered else "turned back"
    if ship.side is viewer:
        force = known.force_of(ship)
        if force is not None and force.sails > known.turn:
            return f"sails on turn {force.sails}"
        return "withdrawn" if force is None else known.grid.names[force.hex]
    if ship.kind is Kind.SUBMARINE and ship.damage:
        return "withdrawn"
    seen = [contact for contact in known.staff(viewer).contacts if ship.id in contact.ships]
    if not seen:
        return "not found"
    last = max(seen, key=lambda contact: (contact.turn, contact.held))
    return known.grid.names[last.hex] + ("" if last.held else f", {ago(previews.age(known, last))}")


def home_of(known: ConvoyOperation, wing: Wing) -> str:
    return wing.base or known.ships[wing.carrier].name


def unit_statuses(known: ConvoyOperation) -> list[dict[str, Any]]:
    """One entry for each ship and air unit. Ships that share a counter are listed apart."""
    # A side's view holds the forces of that side alone; a finished operation holds both sides'.
    own = [staff.side for staff in known.staffs if staff.forces] or [known.raider]
    where = {wing.name: home_of(known, wing) for staff in known.staffs for wing in staff.wings}
    for ship in known.ships:
        for name in ship.name.split("/"):
            where[name] = whereabouts_of(known, ship, ship.side if ship.side in own else own[0])
    return [
        unit_status(
            unit.name,
            unit.side,
            unit.kind,
            where[unit.name],
            unit.aircraft_lost if unit.kind is Kind.AIR else unit.damage,
            unit.fate is Fate.SUNK,
        )
        for unit in outcome(known).units
    ]
