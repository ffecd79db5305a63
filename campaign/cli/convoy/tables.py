"""A side's forces, contacts and air units, in tables."""

from typing import TypeVar

from rich.console import RenderableType
from rich.rule import Rule
from rich.text import Text

from campaign.cli.console import Columns, colored, table_of
from campaign.cli.convoy.chart import letters
from campaign.text.convoy import situation
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.navigation import speed
from tactical.convoy.pieces import NavalForce, Sighting, Vessel, Wing
from tactical.convoy.status import home_of, whereabouts_of
from tactical.core.names import counted
from tactical.core.sides import Side

MOST_LONE = 6  # lone merchants beyond this many share lines
T = TypeVar("T")


def heading(known: ConvoyOperation, side: Side) -> list[RenderableType]:
    rule = Rule(Text(situation.heading(known), "bold"), align="left")
    return [rule, Text(situation.overview(known, side))]


def _together(title: str, entries: list[tuple[str, str]]) -> list[RenderableType]:
    """A titled list in which names with the same words share a line. An entry is (name, words)."""
    alike: dict[str, list[str]] = {}
    for name, words in entries:
        alike.setdefault(words, []).append(name)
    lines = [f"\n   {words}: {', '.join(names)}" for words, names in sorted(alike.items())]
    return [Text.assemble((title, "bold"), *lines)] if entries else []


def _table(items: list[T], columns: Columns[T]) -> list[RenderableType]:
    """The table, or nothing if it would have no rows."""
    return [table_of(items, columns)] if items else []


def _strength(known: ConvoyOperation, force: NavalForce) -> str:
    if force.is_submarine:
        return f"torpedoes for {known.members(force)[0].salvoes}"
    return situation.make_up(known, force.ships)


def forces(known: ConvoyOperation, side: Side) -> list[RenderableType]:
    marks, names, everyone = letters(known, side), known.grid.names, known.on_chart(side)
    lone = [force for force in everyone if force.is_lone]
    lone = lone if len(lone) > MOST_LONE else []
    seen = {force.name: " (seen)" if known.detected(force) else "" for force in everyone}
    columns: Columns[NavalForce] = {
        "": lambda force: colored(marks[force.name], side),
        "Your force": lambda force: Text.assemble(force.name, (seen[force.name], "yellow")),
        "Hex": lambda force: names[force.hex],
        ">Speed": lambda force: str(speed(known, force)),
        "Ships": lambda force: _strength(known, force),
        "Orders": lambda force: situation.doing(known, force),
    }
    alone = [(f.name, names[f.hex] + seen[f.name]) for f in lone]
    later = [(f.name, f"turn {f.sails}") for f in known.staff(side).forces if f.sails > known.turn]
    return [
        *_table([force for force in everyone if force not in lone], columns),
        *_together("+  Merchants alone", alone),
        *_together("To sail", later),
    ]


def contacts(known: ConvoyOperation, side: Side) -> list[RenderableType]:
    marks, names, everyone = letters(known, side), known.grid.names, known.staff(side).contacts
    lone = [contact for contact in everyone if contact.what == "merchant"]
    lone = lone if len(lone) > MOST_LONE else []
    if not everyone:
        return [Text("No contacts.", "dim")]
    columns: Columns[Sighting] = {
        "": lambda contact: colored(marks[contact.force], known.opponent(side)),
        "Contact": lambda contact: contact.force,
        "Hex": lambda contact: names[contact.hex],
        "Seen": lambda contact: situation.last_seen(known, contact),
        "Ships": lambda contact: situation.make_up(known, contact.ships),
    }
    alone = [(c.force, f"{names[c.hex]}, {situation.last_seen(known, c)}") for c in lone]
    return [
        *_table([contact for contact in everyone if contact not in lone], columns),
        *_together("x  Merchants alone", alone),
    ]


def air_units(known: ConvoyOperation, side: Side) -> list[RenderableType]:
    columns: Columns[Wing] = {
        "Air unit": lambda wing: wing.name,
        "Aircraft": lambda wing: f"{wing.left} {wing.type}",
        "From": lambda wing: home_of(known, wing),
        ">Range": lambda wing: str(known.aircraft(wing).range),
        "Orders": lambda wing: situation.air_order(known, wing),
    }
    return _table(known.staff(side).wings, columns)


def ships(known: ConvoyOperation, side: Side, vessels: list[Vessel]) -> RenderableType:
    columns: Columns[Vessel] = {
        "Ship": lambda ship: colored(ship.name, ship.side),
        "Type": lambda ship: ship.type,
        "Where": lambda ship: whereabouts_of(known, ship, side),
        "Damage": lambda ship: f"{ship.damage} of {ship.hull}" if ship.damage else "",
        "Factors": lambda ship: situation.factors(known, ship),
    }
    return table_of(vessels, columns)


def places(known: ConvoyOperation) -> RenderableType:
    named = known.layout.waters.places
    spots = [f"{name} {known.grid.names[at]}".replace(" ", "\u00a0") for name, at in named.items()]
    return Text(f"{counted(len(spots), 'place')}: {', '.join(spots)}")
