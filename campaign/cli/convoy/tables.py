"""A side's forces, contacts and air units, in tables."""

from rich.console import RenderableType
from rich.rule import Rule
from rich.text import Text

from campaign.cli.console import colored, table
from campaign.cli.convoy.chart import letters
from campaign.text.convoy import situation
from tactical.convoy import plot
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.navigation import speed
from tactical.convoy.pieces import Vessel
from tactical.convoy.status import ago, home_of, whereabouts_of
from tactical.core.names import counted
from tactical.core.sides import Side, title

MOST_LONE = 6  # merchants that sail alone and have a line each


def heading(known: ConvoyOperation, side: Side) -> list[RenderableType]:
    when = f"{known.setup.name}: turn {known.turn} of {known.setup.turns}, {known.clock()}"
    fates = ", ".join(f"{count} {fate}" for fate, count in situation.merchants(known, side).items())
    sky = situation.sky(known.weather, known.daylight)
    points = ", ".join(f"{title(each)} {known.points(each)}" for each in known.sides)
    state = Text(f"{sky}. Merchants: {fates}.\nPoints, as far as you know: {points}.")
    return [Rule(Text(when, "bold"), align="left"), state]


def _together(title: str, entries: list[tuple[str, str]]) -> list[RenderableType]:
    """Each entry is a name, and words that it may share with others."""
    alike: dict[str, list[str]] = {}
    for name, words in entries:
        alike.setdefault(words, []).append(name)
    lines = [f"\n   {words}: {', '.join(names)}" for words, names in sorted(alike.items())]
    return [Text.assemble((title, "bold"), *lines)] if entries else []


def forces(known: ConvoyOperation, side: Side) -> list[RenderableType]:
    marks, names, everyone = letters(known, side), known.grid.names, known.on_chart(side)
    lone = [force for force in everyone if force.is_lone]
    lone = lone if len(lone) > MOST_LONE else []
    grid = table("", "Your force", "Hex", ">Speed", "Ships", "Orders")
    for force in [each for each in everyone if each not in lone]:
        shots = f"torpedoes for {known.members(force)[0].salvoes}"
        grid.add_row(
            colored(marks[force.name], side),
            Text.assemble(force.name, (" (seen)" * known.detected(force), "yellow")),
            names[force.hex],
            str(speed(known, force)),
            shots if force.is_submarine else plot.make_up(known, force.ships),
            situation.doing(known, force),
        )
    alone = [(f.name, names[f.hex] + " (seen)" * known.detected(f)) for f in lone]
    later = [(f.name, f"turn {f.sails}") for f in known.staff(side).forces if f.sails > known.turn]
    return [
        *[grid] * bool(grid.rows),
        *_together("+  Merchants alone", alone),
        *_together("To sail", later),
    ]


def contacts(known: ConvoyOperation, side: Side) -> list[RenderableType]:
    marks, names, everyone = letters(known, side), known.grid.names, known.staff(side).contacts
    lone = [contact for contact in everyone if contact.what == "merchant"]
    lone = lone if len(lone) > MOST_LONE else []
    grid = table("", "Contact", "Hex", "Seen", "Ships")
    seen = {c.force: "in contact" if c.held else ago(plot.age(known, c)) for c in everyone}
    for contact in [each for each in everyone if each not in lone]:
        mark, name = colored(marks[contact.force], known.opponent(side)), contact.force
        grid.add_row(mark, name, names[contact.hex], seen[name], plot.make_up(known, contact.ships))
    alone = [(c.force, f"{names[c.hex]}, {seen[c.force]}") for c in lone]
    if not everyone:
        return [Text("No contacts.", "dim")]
    return [*[grid] * bool(grid.rows), *_together("x  Merchants alone", alone)]


def air_units(known: ConvoyOperation, side: Side) -> list[RenderableType]:
    grid = table("Air unit", "Aircraft", "From", ">Range", "Orders")
    for wing in known.staff(side).wings:
        grid.add_row(
            wing.name,
            f"{wing.left} {wing.type}",
            home_of(known, wing),
            str(known.aircraft(wing).range),
            plot.air_order(known, wing),
        )
    return [grid] * bool(grid.rows)


def ships(known: ConvoyOperation, side: Side, vessels: list[Vessel]) -> RenderableType:
    grid = table("Ship", "Type", "Where", "Damage", "Factors")
    for ship in vessels:
        grid.add_row(
            colored(ship.name, ship.side),
            ship.type,
            whereabouts_of(known, ship, side),
            f"{ship.damage} of {ship.hull}" * bool(ship.damage),
            situation.factors(known, ship),
        )
    return grid


def places(known: ConvoyOperation) -> RenderableType:
    named = known.theatre.waters.places
    spots = [f"{name} {known.grid.names[at]}".replace(" ", "\u00a0") for name, at in named.items()]
    return Text(f"{counted(len(spots), 'place')}: {', '.join(spots)}")
