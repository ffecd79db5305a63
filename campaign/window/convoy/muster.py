"""The orders of battle, and the choices of how a scenario is played."""

from collections import Counter

from imgui_bundle import imgui

from campaign.text.convoy import situation
from campaign.window import widgets as ui
from campaign.window.canvas import measure
from campaign.window.convoy.tips import in_order
from campaign.window.convoy.tokens import SENIORITY
from campaign.window.play.summary import UnitRow
from campaign.window.theme import SMALL
from tactical.convoy import plot
from tactical.convoy.charts import standard_charts
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.pieces import Vessel
from tactical.convoy.setup import ConvoyOptions, ConvoySetup
from tactical.convoy.status import home_of, whereabouts_of
from tactical.core.battle import Fate, Kind
from tactical.core.names import counted
from tactical.core.sides import Side
from tactical.core.wording import name_of

OPTIONS = {
    "storms": ("Storms", "Merchants may straggle in a storm (convoy rule 6)."),
    "pack_ice": ("Pack ice", "Merchants near the ice may be holed (convoy rule 6)."),
    "reforming": ("Re-forming", "Stragglers and scattered ships may rejoin (convoy rule 6)."),
    "direction_finding": ("Radio fixes", "Surfaced boats may be located (convoy rule 9)."),
    "opportunity_attacks": ("Air hunts", "Aircraft may attack a fixed boat (convoy rule 9)."),
    "aces": ("Aces", "An ace draws two event chits (convoy rule 12)."),
    "surface_chits": ("Surface chits", "Event chits in surface actions (convoy rule 12)."),
    "scatter_order": ("Order to scatter", "The scenario's signal is sent (convoy rule 6)."),
}


def vary(setup: ConvoySetup) -> ConvoySetup:
    about = f"Fixed rules move {name_of(setup.escorting)}, and you raid (convoy rule 18)."
    with ui.tight(2, 1):
        solitaire = ui.check("Solitaire", setup.solitaire, about)
        imgui.same_line(0, 14)
        ui.tip_line(f"The published procedure plays {name_of(setup.escorting)}.")
        options = _options(setup)
    if (solitaire, options) == (setup.solitaire, setup.options):
        return setup
    return setup.model_copy(update={"solitaire": solitaire, "options": options})


def _options(setup: ConvoySetup) -> ConvoyOptions:
    ui.heading("Optional rules")
    values = setup.options.model_dump()
    scatters = any(force.scatters for force in setup.command(setup.escorting).forces)
    for key, (label, about) in OPTIONS.items():
        if key != "scatter_order" or scatters:
            if ui.last_item().right + measure(label, SMALL)[0] + 50 < ui.room().right:
                imgui.same_line(0, 14)
            values[key] = ui.check(label, values[key], about)
    return ConvoyOptions(**values)


def as_planned(setup: ConvoySetup, side: Side) -> tuple[str, list[UnitRow]]:
    """Force by force, as the scenario gives them."""
    command, counters, entries = setup.command(side), standard_charts().ships, []
    for force in command.forces:
        kinds: Counter[Kind] = Counter()
        for typed, names in force.named():
            counter = counters.get(typed.lower())
            kinds[counter.kind if counter else Kind.ESCORT] += len(names)
        detail = ", ".join(counted(count, kind) for kind, count in kinds.items())
        late = f"from turn {force.sails}" * (force.sails > 1)
        entries.append(UnitRow(force.name, min(kinds, key=SENIORITY.index), detail, 0, None, late))
    for wing in command.air:
        detail = f"{wing.aircraft} {wing.type}, from {wing.base or wing.carrier}"
        entries.append(UnitRow(wing.name, "air", detail, 0))
    aircraft = sum(wing.aircraft for wing in command.air)
    return f"{counted(len(command.ship_names()), 'ship')}, {aircraft} aircraft", entries


def as_known(known: ConvoyOperation, side: Side, viewer: Side) -> tuple[str, list[UnitRow]]:
    """Ship by ship and unit by unit, as far as the viewer knows."""
    ships = in_order([ship for ship in known.ships if ship.side is side])
    entries = [_ship(known, ship, viewer) for ship in ships]
    for wing in known.staff(side).wings:
        detail = f"{wing.left} of {wing.aircraft} {wing.type}, from {home_of(known, wing)}"
        doing = plot.air_order(known, wing) if side is viewer else ""
        entries.append(UnitRow(wing.name, "air", detail, wing.lost / wing.aircraft, None, doing))
    entries.sort(key=lambda entry: entry.kind == Kind.MERCHANT)
    sunk = sum(ship.members - ship.afloat for ship in ships)
    return f"{counted(sunk, 'ship')} sunk" + ", as far as known" * (side is not viewer), entries


def as_met(
    known: ConvoyOperation, side: Side, viewer: Side, cell: int
) -> tuple[str, list[UnitRow]]:
    """A side's surface ships in a hex where the two have met, with their factors."""
    contacts = [contact for contact in known.held(viewer) if contact.hex == cell]
    groups = known.stack_in(side, cell) if side is viewer else contacts
    numbers = [number for group in groups for number in group.ships]
    entries = [
        UnitRow(ship.name, ship.kind, situation.factors(known, ship), ship.damage / ship.hull)
        for ship in in_order([known.ships[number] for number in numbers])
    ]
    return plot.make_up(known, numbers), entries


def _ship(known: ConvoyOperation, ship: Vessel, viewer: Side) -> UnitRow:
    fate = Fate.SUNK if ship.sunk else Fate.DAMAGED if ship.damage else None
    where = whereabouts_of(known, ship, viewer)
    detail = f"{ship.type.capitalize()}, of {ship.plan}"
    return UnitRow(ship.name, ship.kind, detail, ship.damage / ship.hull, fate, where)
