"""A side's order of battle, as a summary and a list of entries."""

from collections import Counter

from campaign.text.convoy import situation
from campaign.window.convoy.tips import in_order
from campaign.window.convoy.tokens import SENIORITY
from campaign.window.play.summary import UnitRow
from tactical.convoy.charts import standard_charts
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.pieces import Vessel
from tactical.convoy.setup import ConvoySetup
from tactical.convoy.status import home_of, whereabouts_of
from tactical.core.battle import Fate, Kind
from tactical.core.names import counted
from tactical.core.sides import Side


def as_planned(setup: ConvoySetup, side: Side) -> tuple[str, list[UnitRow]]:
    """A side's forces and air units, as the scenario gives them."""
    command, counters, entries = setup.command(side), standard_charts().ships, []
    for force in command.forces:
        kinds: Counter[Kind] = Counter()
        for typed, names in force.named():
            counter = counters.get(typed.lower())
            kinds[counter.kind if counter else Kind.ESCORT] += len(names)
        detail = ", ".join(counted(count, kind) for kind, count in kinds.items())
        late = f"from turn {force.sails}" if force.sails > 1 else ""
        entries.append(UnitRow(force.name, min(kinds, key=SENIORITY.index), detail, 0, None, late))
    for wing in command.air:
        detail = f"{wing.aircraft} {wing.type}, from {wing.base or wing.carrier}"
        entries.append(UnitRow(wing.name, "air", detail, 0))
    aircraft = sum(wing.aircraft for wing in command.air)
    return f"{counted(len(command.ship_names()), 'ship')}, {aircraft} aircraft", entries


def as_known(known: ConvoyOperation, side: Side, viewer: Side) -> tuple[str, list[UnitRow]]:
    """A side's ships and air units, as far as the viewer knows them."""
    ships = in_order([ship for ship in known.ships if ship.side is side])
    entries = [_ship(known, ship, viewer) for ship in ships]
    for wing in known.staff(side).wings:
        detail = f"{wing.left} of {wing.aircraft} {wing.type}, from {home_of(known, wing)}"
        doing = situation.air_order(known, wing) if side is viewer else ""
        entries.append(UnitRow(wing.name, "air", detail, wing.lost / wing.aircraft, None, doing))
    entries.sort(key=lambda entry: entry.kind == Kind.MERCHANT)
    return situation.ships_sunk(known, side, viewer), entries


def as_met(
    known: ConvoyOperation, side: Side, viewer: Side, cell: int
) -> tuple[str, list[UnitRow]]:
    """A side's surface ships, with their factors, in a hex where the two sides have met."""
    contacts = [contact for contact in known.held(viewer) if contact.hex == cell]
    groups = known.stack_in(side, cell) if side is viewer else contacts
    numbers = [number for group in groups for number in group.ships]
    entries = [
        UnitRow(ship.name, ship.kind, situation.factors(known, ship), ship.damage / ship.hull)
        for ship in in_order([known.ships[number] for number in numbers])
    ]
    return situation.make_up(known, numbers), entries


def _ship(known: ConvoyOperation, ship: Vessel, viewer: Side) -> UnitRow:
    fate = Fate.SUNK if ship.sunk else Fate.DAMAGED if ship.damage else None
    where = whereabouts_of(known, ship, viewer)
    detail = f"{ship.type.capitalize()}, of {ship.plan}"
    return UnitRow(ship.name, ship.kind, detail, ship.damage / ship.hull, fate, where)
