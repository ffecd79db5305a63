"""Convoy rule 10: rolling on the fire table, and what its hits do."""

from __future__ import annotations

from tactical.convoy.events import BoatRetires, DamageEvent, ShotEvent, VesselDamaged, VesselSunk
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import Cause, ForceDuty
from tactical.convoy.pieces import NavalForce, Vessel, Wing
from tactical.convoy.rules.contacts import take_off_chart, update_contact
from tactical.convoy.rules.reports import announce, tell
from tactical.convoy.shots import FACES, ConvoyShot
from tactical.core.battle import Kind


def fire(
    game: ConvoyOperation, event: type[ShotEvent], shot: ConvoyShot, firer: str, target: str
) -> int:
    """Rolls a shot, announces it, and returns its hits."""
    roll = game.dice.roll(FACES)
    hits = shot.hits(game, roll)
    announce(
        game, event(firer, target, shot.weapon, shot.factor, shot.modifiers, shot.needs, roll, hits)
    )
    return hits


def hurt(game: ConvoyOperation, ship: Vessel, hits: int, cause: Cause) -> None:
    """Applies one shot's hits to one ship of a counter. The enemy sees it, unless ice did it."""
    force = game.force_of(ship)
    if not hits or force is None:
        return
    each = ship.hull // ship.members
    name = ship.name.split("/")[ship.damage // each]
    ship.damage += min(hits, each - ship.damage % each)
    left_afloat, where = ship.damage % each > 0, game.grid.names[force.hex]
    event: type[DamageEvent] = VesselDamaged if left_afloat else VesselSunk
    hit = event(name, ship.side, ship.kind, cause, where, ship.damage % each or each, each)
    if cause != "ice" or (ship.sunk and game.detected(force)):
        ship.seen_damage = ship.damage
        announce(game, hit)
    else:
        tell(game, ship.side, hit)
    if ship.sunk:
        for wing in game.staff(ship.side).wings:
            if wing.carrier == ship.id:
                down(wing, wing.left, False)
        remove(game, force, ship)
    elif force.is_submarine:
        tell(game, ship.side, BoatRetires(force.name))
        take_off_chart(game, force)


def remove(game: ConvoyOperation, force: NavalForce, ship: Vessel) -> None:
    """Takes a ship out of its force."""
    force.ships.remove(ship.id)
    if not force.ships:
        take_off_chart(game, force)
        return
    if force.duty is ForceDuty.CONVOY and not merchants(game, force):
        force.duty = ForceDuty.FLEET
    update_contact(game, force)


def merchants(game: ConvoyOperation, force: NavalForce) -> list[Vessel]:
    return [ship for ship in game.members(force) if ship.kind is Kind.MERCHANT]


def down(wing: Wing, aircraft: int, by_aircraft: bool) -> int:
    """Takes losses from an air unit, and returns how many aircraft it really lost."""
    lost = min(aircraft, wing.left)
    wing.lost += lost
    wing.seen_lost = wing.lost
    wing.lost_to_aircraft += lost if by_aircraft else 0
    return lost
