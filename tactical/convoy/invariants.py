"""What is true of a convoy operation at every decision. Random play and loading both check it."""

from collections import Counter
from collections.abc import Iterator

from tactical.convoy.game import ConvoyOperation, laid_out
from tactical.convoy.kinds import LONG, NOWHERE, TORPEDO, CombatKind, ForceDuty
from tactical.convoy.navigation import navigable_water
from tactical.convoy.pieces import NavalForce
from tactical.convoy.rules.air_attack import AimFlights, AntiAircraftFire, DropBombs, Interception
from tactical.convoy.rules.chits import cup
from tactical.convoy.rules.submarines import (
    BoatWithdraws,
    ChooseVictim,
    CounterAttack,
    FireTorpedoes,
    InfiltrateEscort,
)
from tactical.convoy.rules.surface import AimGuns, ChangeRanges, ChooseManoeuvres, ExchangeFire
from tactical.core.battle import Kind

STEPS_IN_THE_BOX: dict[CombatKind, tuple[type, ...]] = {
    CombatKind.AIR: (Interception, AntiAircraftFire, AimFlights, DropBombs),
    CombatKind.SUBMARINE: (
        InfiltrateEscort,
        ChooseVictim,
        FireTorpedoes,
        BoatWithdraws,
        CounterAttack,
    ),
    CombatKind.SURFACE: (AimGuns, ExchangeFire, ChooseManoeuvres, ChangeRanges),
}


def faults(game: ConvoyOperation) -> Iterator[str]:
    if not 1 <= game.turn <= game.setup.turns:
        yield f"there is no turn {game.turn}"
    forces_with = Counter(n for staff in game.staffs for force in staff.forces for n in force.ships)
    for ship in game.ships:
        if not 0 <= ship.seen_damage <= ship.damage <= ship.hull or ship.salvoes < 0:
            yield f"{ship.name} has impossible damage or torpedoes"
        if forces_with[ship.id] + ship.sunk + ship.delivered + ship.turned_back > 1:
            yield f"{ship.name} is in two places"
        ended = ship.sunk or ship.delivered or ship.turned_back
        if ship.kind is Kind.MERCHANT and not ended and not forces_with[ship.id]:
            yield f"{ship.name} is nowhere"
    for staff in game.staffs:
        if len({force.name for force in staff.forces}) != len(staff.forces):
            yield "two forces have one name"
        for force in staff.forces:
            if fault := _misplaced(game, force):
                yield f"{force.name} {fault}"
        for wing in staff.wings:
            parts = (wing.seen_lost, wing.lost_to_aircraft)
            if not all(0 <= part <= wing.lost <= wing.aircraft for part in parts):
                yield f"{wing.name} has impossible losses"
        for contact in [each for each in staff.contacts if each.held]:
            found = game.force(game.opponent(staff.side), contact.force)
            if found is None or (found.hex, tuple(found.ships)) != (contact.hex, contact.ships):
                yield f"the contact with {contact.force} is held, but is not true"


def _misplaced(game: ConvoyOperation, force: NavalForce) -> str:
    ships = game.members(force)
    if not ships or any(ship.side is not force.side for ship in ships):
        return "has no ships, or has the enemy's"
    if not game.layout.waters.sea.open[force.hex]:
        return "is on land or in the ice"
    if force.track and not navigable_water(game, force).open[force.hex]:
        return "is beyond its limits"
    if force.has_merchants != any(ship.kind is Kind.MERCHANT for ship in ships):
        return f'is a "{force.duty}" of the wrong ships'
    if (force.is_lone or force.duty is ForceDuty.SUBMARINE) and len(ships) != 1:
        return "should be one ship"
    if any(
        game.grid.distance(a, b) != 1 for a, b in zip(force.track, force.track[1:], strict=False)
    ):
        return "has jumped"
    return ""


def loaded_faults(game: ConvoyOperation) -> Iterator[str]:
    """Faults that only a damaged file can have: pieces that are not the setup's, or references to
    things that do not exist."""
    if _identities(game) != _identities(laid_out(game.setup, game.charts, game.dice)):
        yield "the pieces are not those of the operation's setup"
        return
    forces = [force for staff in game.staffs for force in staff.forces]
    wings = [wing for staff in game.staffs for wing in staff.wings]
    contacts = [contact for staff in game.staffs for contact in staff.contacts]
    hexes = [cell for force in forces for cell in (force.hex, *force.route, *force.track)]
    hexes += [contact.hex for contact in contacts] + [getattr(s, "hex", 0) for s in game.stack]
    hexes += [cell for wing in wings for cell in (wing.searches, wing.over) if cell != NOWHERE]
    ships = [n for f in forces for n in f.ships] + [n for c in contacts for n in c.ships]
    units: list[int] = []
    if (box := game.combat) is not None:
        hexes.append(box.hex)
        ships += [each.ship for each in box.ships]
        aims = [each.target for each in box.ships] + [flight.target for flight in box.flights]
        ships += [aim for aim in aims if aim != NOWHERE]
        units = [*box.escorts, *box.cap, *[flight.wing for flight in box.flights]]
        there = {NOWHERE, *[each.ship for each in box.ships]}
        if box.kind is CombatKind.SURFACE and any(each.target not in there for each in box.ships):
            yield "a ship aims at one that is not in the combat"
        if any(not LONG <= each.band <= TORPEDO for each in box.ships):
            yield "a ship is in no range box"
        if any(name not in cup(game, staff.side) for staff in game.staffs for name in staff.chits):
            yield "a side holds a chit that does not exist"
    references = [(hexes, game.grid.size), (ships, len(game.ships)), (units, len(wings))]
    if any(not 0 <= number < count for numbers, count in references for number in numbers):
        yield "a piece refers to a hex or piece that does not exist"
    if any(f.plan not in game.layout.plans for f in forces) or not all(c.ships for c in contacts):
        yield "a force is not of the scenario"
    if any(plan.duty is ForceDuty.CONVOY and not plan.route for plan in game.layout.plans.values()):
        yield "a convoy has no route"
    for kind, steps in STEPS_IN_THE_BOX.items():
        if any(isinstance(step, steps) for step in game.stack) and not (box and box.kind is kind):
            yield f"its next steps are of {kind} combat, and its combat box is not"
    if any(force.side is not staff.side for staff in game.staffs for force in staff.forces):
        yield "a force is under the enemy's command"


def _identities(game: ConvoyOperation) -> list[object]:
    wings = [wing for staff in game.staffs for wing in staff.wings]
    return [
        [ship.showing(0, 0) for ship in game.ships],
        [(w.id, w.name, w.side, w.type, w.aircraft, w.base, w.carrier) for w in wings],
        [staff.side for staff in game.staffs],
    ]
