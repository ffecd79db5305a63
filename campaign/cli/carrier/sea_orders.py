"""Orders on the sea plot, in a terminal: those that are open, the staff's, and their previews."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from campaign.cli.carrier.sea_plot import strike_tables
from campaign.cli.console import indented, table
from campaign.session.seat import Seat
from campaign.text.carrier.sea import typed_orders as words
from campaign.text.carrier.sea.courses import contacts_to_watch
from tactical.carrier.game import CarrierBattle
from tactical.carrier.plot.words import PLOT_VERBS
from tactical.carrier.rules.plot.sailing import bases_of
from tactical.carrier.rules.plot.sea_orders import STRIKE_VERBS
from tactical.core.decision import DONE, LINKS, Action, Decision
from tactical.core.errors import IllegalActionError, SeasError
from tactical.core.names import fold
from tactical.core.topics import Topic

MOST_BATCHES = 12  # in which the staff give one turn's orders


def staff_orders(seat: Seat) -> list[Action]:
    """All that the staff would order in this step. They give some orders before the others."""
    orders: list[Action] = []
    for _ in range(MOST_BATCHES):
        if DONE not in orders:
            orders += seat.suggestion(orders)
    return orders


def read_order(seat: Seat, known: CarrierBattle, typed: str) -> list[Action]:
    """As `Seat.read`, with short ways to name groups. A strike that has no target in reach is
    given the likeliest, so that the rules can say why it cannot go."""
    verb, _, rest = fold(typed).partition(" ")
    verb = PLOT_VERBS.get(verb, [verb])[0]
    if verb in words.GROUP_VERBS and (names := _groups_meant(seat, known, verb, rest)):
        target = rest.partition(" ")[2]
        orders = [order for name in names for order in seat.read(f"{verb} {name} {target}")]
        orders = seat.allowed(orders) or orders
    else:
        orders = seat.read(typed)
    first = orders[0]
    groups = [group for group in bases_of(known, seat.side) if group.name == first.unit]
    if first.verb in STRIKE_VERBS and not first.target and groups:
        watched = contacts_to_watch(known, groups[0])
        aimed = [Action(first.verb, first.unit, contact.name) for contact in watched[:1]]
        return orders if seat.allowed(aimed) else aimed or orders
    return orders


def _groups_meant(seat: Seat, known: CarrierBattle, verb: str, rest: str) -> list[str]:
    """The groups that one word after a verb stands for: "all" that can obey, or the one with that
    number on the chart or that first word. It is empty if the name runs on."""
    subject, link, *_ = [*rest.split(), "", ""]
    names = [group.name for group in bases_of(known, seat.side)]
    if link not in ("", "to", LINKS.get(verb, "to")):
        return []
    if subject == "all":
        return [offer.unit for offer in seat.offers if offer.verb == verb and offer.unit in names]
    meant = [
        name
        for number, name in enumerate(names, 1)
        if subject in (str(number), fold(name).partition(" ")[0])
    ]
    return meant if len(meant) == 1 else []


def open_orders(
    seat: Seat, known: CarrierBattle, decision: Decision, brief: bool
) -> Iterator[RenderableType]:
    """An example of each kind of order, or only their verbs; and what the staff propose."""
    if decision.topic is Topic.BATTLE_PLAN:
        yield indented(Text(words.ACCEPT_PLAN))
        return
    forms = words.order_forms(known, decision)
    if brief:
        verbs = Text(", ").join(Text(order.verb, style="bold green") for order, _ in forms)
        yield indented(Text.assemble(verbs, ". ", (words.MORE_FORMS, "dim")))
    else:
        grid = table("", "")
        grid.show_header, grid.box = False, None
        for order, about in forms:
            rest = str(order).removeprefix(order.verb)
            grid.add_row(Text.assemble((order.verb, "bold green"), rest), Text(about, style="dim"))
        yield indented(grid)
        yield from (indented(Text(line)) for line in [words.aircraft_orders(decision)] if line)
    if duty := words.duty(decision):
        yield Text(duty, style="yellow")
    proposed = words.by_unit([order for order in staff_orders(seat) if order != DONE])
    yield Text(words.STAFF_PROPOSE if proposed else words.STAFF_CONTENT)
    yield from (indented(Text(line, style="cyan")) for line in proposed)
    yield Text(words.TO_FINISH, style="dim")


def plot_odds(
    seat: Seat, known: CarrierBattle, decision: Decision, typed: str
) -> list[RenderableType]:
    """What a typed order would lead to, or with none the strikes that could be ordered."""
    if typed in ("", *STRIKE_VERBS):
        return strike_tables(known, decision) or [Text(f"{words.NO_STRIKE} {words.ABOUT_ODDS}")]
    trial, orders = (
        known.copy(),
        [order for order in read_order(seat, known, typed) if order != DONE],
    )
    for order in orders:
        if refusal := trial.why_not(order):
            raise IllegalActionError(str(refusal))
        trial.apply(order)
    if not (lines := words.consequences(trial, seat.side, orders)):
        raise SeasError(words.NO_ODDS)
    return [Text(line) for line in lines]
