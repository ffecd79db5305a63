"""A decision, laid out for a person: its prompt, what bears on it, and the orders that are open."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from campaign.cli import chart
from campaign.cli.console import COLORS, colored
from campaign.cli.display import Display, display_for, display_of
from campaign.session.seat import Seat
from campaign.text.chart.offers import flag_warning, line_up, offered_targets, offered_units
from campaign.text.chart.stakes import stakes
from campaign.text.chart.typed_orders import HINTS, TIPS, example_orders, group_orders, shortened
from tactical.core.decision import LINKS, Action, Decision, Offer
from tactical.core.errors import SeasError
from tactical.core.sides import title
from tactical.core.topics import Topic

MOST_EXAMPLES = 2
STAKES_RECALLED = (Topic.FORM_GROUPS, Topic.BATTLE_PLAN, Topic.DECK_ORDERS, Topic.ENTRY)
WHOLE_CHART = (Topic.STRIKE_FORCE, Topic.PATROLS, Topic.SWEEPS, Topic.RETURN)


def overview(seat: Seat) -> list[RenderableType]:
    """Returns the whole battle if one is being fought, or else the whole chart."""
    if view := seat.battle_view:
        display = display_of(view.believed())
        previews = display.previews(view, seat.decision) if seat.decision else []
        return [*display.overview(view), *previews, *_stakes(seat)]
    return [chart.chart(seat.campaign)]


def situation(seat: Seat, decision: Decision) -> list[RenderableType]:
    """Returns what a person needs to see for the decision."""
    if decision.topic is Topic.HOW_TO_FIGHT:
        return _stakes(seat)
    if view := seat.battle_view:
        parts = display_of(view.believed()).situation(view, decision, seat)
        opening = decision.topic in STAKES_RECALLED
        return [*parts, *_stakes_in_brief(seat)] if opening else parts
    game = seat.campaign
    if game.position.phase == "battles" and decision.topic is not Topic.PICK_AREA:
        return [colored(*line) for line in line_up(game)]
    if decision.topic in WHOLE_CHART:
        return [chart.chart(game)]
    return [] if decision.topic in (Topic.TO_PORT, Topic.SUBSTITUTE) else [chart.seas(game)]


def _stakes(seat: Seat) -> list[RenderableType]:
    at_stake = stakes(seat.known, seat.side)
    return [Text.assemble((f"{each.heading}: ", "bold"), each.whole) for each in at_stake]


def _stakes_in_brief(seat: Seat) -> list[RenderableType]:
    words = [f"{each.heading} ({each.brief})" for each in stakes(seat.known, seat.side)]
    return [Text(f"At stake: {', '.join(words)}.", style="dim")] if words else []


def choices(seat: Seat, decision: Decision, hint: bool, brief: bool = False) -> RenderableType:
    """Returns the prompt and the orders that are open, with examples if `hint` is true. `brief`
    shortens a battle's own list of orders."""
    prompt = f"{title(decision.side)}: {decision.prompt}"
    own = display_for(seat).open_orders(seat, decision, brief)
    parts = [Text(prompt, style=f"bold {COLORS[decision.side]}"), *(own or _orders(seat, decision))]
    if warning := flag_warning(seat.known, decision):
        parts.append(Text(warning, style="yellow"))
    for number, example in enumerate(_examples(seat, decision) if hint and not own else []):
        parts.append(Text(f"  {'   or' if number else ' e.g.'} {example}", style="dim"))
    if hint and seat.battle and (words := display_of(seat.battle).about_odds(decision)):
        parts.append(Text(f"   {words}", style="dim"))
    return Group(*parts)


def read_back(seat: Seat, actions: list[Action]) -> list[str]:
    """Returns the actions as the fewest orders that a person could have typed."""
    return group_orders(display_of(seat.battle).as_typed(actions) if seat.battle else actions)


def _orders(seat: Seat, decision: Decision) -> Iterator[RenderableType]:
    groups: dict[tuple[str, str], list[str]] = {}
    for offer in seat.offers:
        if offer.unit:
            groups.setdefault((offer.verb, _targets(seat, offer)), []).append(offer.unit)
    for (verb, targets), names in groups.items():
        link = f" ... {LINKS.get(verb, 'to')} {targets}" if targets else ""
        yield Padding(Text.assemble((verb, "bold green"), link), (0, 0, 0, 2), expand=False)
        yield Padding(Text(_units(seat, names)), (0, 0, 0, 6), expand=False)
    plain = [offer.verb for offer in decision.actions.offers if not offer.unit]
    waits = any(offer.required for offer in decision.actions.offers)
    if plain := plain + (["done"] if decision.actions.has_done or waits else []):
        verbs = Text(", ").join(Text(verb, style="bold green") for verb in plain)
        yield Text.assemble("  ", verbs, (" (after those)" if waits else "", "dim"))


def _targets(seat: Seat, offer: Offer) -> str:
    if battle := seat.battle:
        return display_of(battle).targets(offer)
    return offered_targets(seat.campaign, offer)


def _units(seat: Seat, names: list[str]) -> str:
    if battle := seat.battle:
        return display_of(battle).offered(names) or shortened(names)
    return offered_units(seat.campaign, names)


def _examples(seat: Seat, decision: Decision) -> list[str]:
    """Returns the step's tip if it has one, or else examples that the rules would accept."""
    view = seat.battle_view
    display = display_of(view.believed()) if view else Display()
    tip = display.tip(view, decision) if view else ""
    if tip := tip or TIPS.get(decision.topic, ""):
        return [tip]
    examples = example_orders(seat.known, decision, {**HINTS, **display.hints})
    accepted = [order for order in examples if _is_accepted(seat, decision, order)]
    return [*accepted[:MOST_EXAMPLES], "auto"] if examples else []


def _is_accepted(seat: Seat, decision: Decision, order: str) -> bool:
    try:
        return seat.read(order)[0] in decision.actions
    except SeasError:
        return False
