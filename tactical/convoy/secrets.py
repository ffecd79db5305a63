"""Convoy rule 2: what a side knows of its enemy.

Each part is built afresh from the scenario and from what has been seen, so that a new field of
the state is secret until it is added here.
"""

from __future__ import annotations

from tactical.convoy.dead_reckoning import reckoned
from tactical.convoy.forces import ConvoyLayout
from tactical.convoy.kinds import CombatKind, ForceDuty
from tactical.convoy.pieces import (
    AttackFlight,
    CombatBox,
    ConvoySideState,
    NavalForce,
    ShipInBox,
    Sighting,
    Vessel,
    Wing,
)
from tactical.core.battle import Kind
from tactical.core.record import clone
from tactical.core.sides import Side


def ships_known(layout: ConvoyLayout, ships: list[Vessel], side: Side) -> list[Vessel]:
    """Every ship as a side knows her: its own as they are, and the enemy's as last seen."""
    known = layout.ships.copy()
    for ship in ships:
        if ship.side is side:
            known[ship.id] = ship
        elif ship.seen_damage or ship.seen_delivered:
            seen = known[ship.id] = ship.showing(ship.seen_damage, known[ship.id].salvoes)
            seen.delivered = seen.seen_delivered = ship.seen_delivered
    return known


def enemy_staff(layout: ConvoyLayout, staff: ConvoySideState, ended: bool) -> ConvoySideState:
    """A side's headquarters as its enemy knows it: no forces or missions, but its contacts, which
    are announced."""
    wings = [_wing_seen(layout.wings[wing.id], wing.seen_lost) for wing in staff.wings]
    contacts = [_contact_seen(c) if c.shadowed else c for c in staff.contacts]
    return ConvoySideState(staff.side, [], wings, contacts, [], [], staff.obeyed if ended else 0)


def _contact_seen(c: Sighting) -> Sighting:
    """A copy of a contact that hides whether a scout is shadowing it."""
    return Sighting(c.force, c.what, c.hex, c.ships, c.turn, c.held, fixed=c.fixed)


def _wing_seen(at_first: Wing, lost: int) -> Wing:
    if not lost:
        return at_first
    wing = clone(at_first)
    wing.lost = wing.seen_lost = lost
    return wing


def box_seen(box: CombatBox, ships: list[Vessel], side: Side) -> CombatBox:
    """The combat box without the enemy's orders, or the chit he has played for the coming round."""
    combatants, flights, played = box.ships, box.flights, box.played
    if box.kind is CombatKind.SURFACE:
        combatants = [c if ships[c.ship].side is side else _unordered(c) for c in box.ships]
        played = [chit for chit in box.played if chit.side is side]
    if box.attacker is not side:
        flights = [AttackFlight(f.name, f.wing, f.aircraft, f.hindrance) for f in box.flights]
    return CombatBox(
        box.kind,
        box.hex,
        box.attacker,
        combatants,
        flights,
        box.escorts,
        box.cap,
        played,
        box.round,
        box.base,
        box.surfaced,
        box.approach,
        box.lay_in_wait,
        box.located,
        box.air_cover,
        box.shots,
        box.aim,
        box.escape,
    )


def _unordered(seen: ShipInBox) -> ShipInBox:
    return ShipInBox(seen.ship, seen.band, escaped=seen.escaped, launched=seen.launched)


def guessed_forces(
    layout: ConvoyLayout, side: Side, ships: list[Vessel], contacts: list[Sighting], turn: int
) -> list[NavalForce]:
    """A guess at a side's forces. Each is where it was last seen or, if never seen, where the
    scenario's orders would have taken it."""
    planned = {force.name: force for force in layout.headquarters(side).forces}
    for force in planned.values():
        if force.duty is ForceDuty.CONVOY:
            force.hex, force.route = reckoned(layout, force.plan, force.hex, turn - force.sails)
        elif force.station in planned:
            force.hex = layout.navigable_water(layout.plans[force.plan]).nearest(
                planned[force.station].hex
            )
    placed = [
        s.id for s in ships if s.sunk or s.delivered or (s.damage and s.kind is Kind.SUBMARINE)
    ]
    forces = []
    for contact in [c for c in contacts if c.held] + [c for c in contacts if not c.held]:
        plan = layout.plans[ships[contact.ships[0]].plan]
        lone = NavalForce(contact.force, side, ForceDuty.INDEPENDENT, plan.name, 0, [], [], [])
        force = planned.pop(contact.force, lone)
        force.ships = [number for number in contact.ships if number not in placed]
        force.hex, force.sails = contact.hex, min(turn, force.sails)
        if force.has_merchants:
            force.route = reckoned(layout, plan.name, contact.hex, 0)[1]
        placed += force.ships
        forces.append(force)
    for force in planned.values():
        force.ships = [number for number in force.ships if number not in placed]
        forces.append(force)
    for force in forces:
        if force.duty is ForceDuty.CONVOY and all(
            ships[n].kind is not Kind.MERCHANT for n in force.ships
        ):
            force.duty = ForceDuty.FLEET
    return [force for force in forces if force.ships]
