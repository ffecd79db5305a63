"""A battle on the sea plot, laid out for a terminal from one side's view."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from campaign.cli.carrier.sea_chart import sea_chart
from campaign.cli.console import COLORS, indented, table
from campaign.text.carrier import situation
from campaign.text.carrier.sea import contacts, hints, listing, plan, strikes, typed_orders
from tactical.carrier.game import CarrierBattle
from tactical.carrier.plot.state import Contact
from tactical.carrier.rules.plot.sailing import bases_of
from tactical.core.decision import Decision
from tactical.core.sides import Side, enemy


def _heading(known: CarrierBattle) -> RenderableType:
    return Group(Rule(Text(situation.heading(known), style="bold")), Text(listing.day_line(known)))


def _section(title: str, *lines: str) -> list[RenderableType]:
    """Nothing, if all the lines are empty."""
    parts = [Text(line) for line in lines if line]
    return [Text(title, style="bold"), indented(*parts)] if parts else []


def _marked(mark: str, side: Side, *parts: RenderableType) -> RenderableType:
    """Some lines, beside the mark that stands for their subject on the chart."""
    grid = Table.grid(padding=(0, 1))
    grid.add_row(Text(mark, style=f"bold {COLORS[side]}"), Group(*parts))
    return grid


def sea_plot(known: CarrierBattle, side: Side) -> RenderableType:
    """The chart, the side's groups, its contacts and its strikes."""
    return Group(
        _heading(known),
        sea_chart(known, side),
        "",
        *_groups(known, side),
        *(Text(note, style="dim") for note in situation.plot_notes(known)),
        "",
        *(_contact(known, side, contact) for contact in known.sea.side(side).contacts),
        *(Text(words) for words in [listing.ships_seen(known, side)] if words),
        *_section(hints.IN_THE_AIR, *listing.air_lines(known, side)),
    )


def _groups(known: CarrierBattle, side: Side) -> Iterator[RenderableType]:
    for number, group in enumerate(bases_of(known, side), 1):
        title = Text.assemble(
            (group.name, "bold"),
            f" {listing.group_heading(known, group)}.",
            (listing.alert(known, group), "yellow"),
        )
        lines = [listing.group_duties(known, group), *listing.deck_lines(known, group)]
        yield _marked(listing.group_mark(number), side, title, *map(Text, filter(None, lines)))


def _contact(known: CarrierBattle, side: Side, contact: Contact) -> RenderableType:
    report, ranges = listing.contact_lines(known, side, contact)
    return _marked(
        listing.contact_mark(contact), enemy(side), Text(report), Text(ranges, style="dim")
    )


def contact_in_full(known: CarrierBattle, side: Side, contact: Contact) -> list[RenderableType]:
    details = contacts.contact_details(known, side, contact)
    return _section(contact.name, contacts.contact_report(known, contact), *details)


def battle_plan(known: CarrierBattle, side: Side) -> RenderableType:
    """The side's briefing, what it knows of the enemy, its forces and its plan."""
    bases = bases_of(known, side)
    grid = table("", "", "")
    grid.show_header = False
    for item, chosen, about in typed_orders.plan_rows(known, side):
        grid.add_row(item, Text(chosen.replace(" ", "\u00a0"), style="bold"), about)
    return Group(
        _heading(known),
        sea_chart(known, side),
        "",
        *_section(
            hints.YOUR_BRIEFING, known.setup.force(side).scouting.briefing, listing.area_rule(known)
        ),
        *_section(hints.THE_ENEMY, *contacts.estimate_in_words(known, side)),
        Text(hints.YOUR_FORCES, style="bold"),
        *(
            indented(
                _marked(listing.group_mark(number), side, Text(strikes.own_force(known, group)))
            )
            for number, group in enumerate(bases, 1)
        ),
        *_section(hints.IN_THE_AIR, *listing.air_lines(known, side)),
        Text.assemble((f"{plan.PLAN_TITLE}. ", "bold"), plan.ABOUT_PLAN),
        indented(grid),
    )


def strike_tables(known: CarrierBattle, decision: Decision) -> list[RenderableType]:
    """For each group, the preview of every strike that it could be ordered to make."""
    grids: dict[str, Table] = {}
    headings = [f">{heading}" for heading in typed_orders.STRIKE_HEADINGS]
    for order, cells in typed_orders.strike_choices(known, decision):
        grid = grids.setdefault(order.unit, table(order.unit, *headings))
        grid.box = None
        grid.add_row(Text.assemble((order.verb, "green"), f" {order.target}"), *cells)
    return ["", *grids.values(), Text(typed_orders.ABOUT_STRIKES, style="dim")] if grids else []
