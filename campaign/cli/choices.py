"""A decision, laid out for a person: its prompt, what bears on it, and the orders that are open."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from campaign.cli import chart
from campaign.cli.console import COLORS, colored
from campaign.cli.display import Display, display_of
from campaign.rules.movement import Sailing
from campaign.rules.retreat import Pursue, Split, group_name, group_speed
from campaign.rules.routes import distances, passing_faces, reach
from campaign.session import Session
from campaign.state.fight import Fight
from campaign.state.game import Campaign
from campaign.text.chart.situation import count_up, labelled, unguarded
from tactical.core.decision import LINKS, Action, Decision, Offer
from tactical.core.errors import SeasError
from tactical.core.sides import SIDES, Role, enemy, title
from tactical.core.topics import Topic

MOST_NAMES = 8
# Group orders worth knowing, filled in with the first target of their verb.
HINTS = {
    Topic.STRIKE_FORCE: ["sweep Akagi, Kaga, Tone", "sweep carriers"],
    Topic.PATROLS: [
        "patrol 2 cruisers to {0}",
        "patrol {place} battleships to {0}",
        "repair damaged",
    ],
    Topic.SWEEPS: ["sweep carriers to {0}", "sweep all from {place} to {0}"],
    Topic.RETURN: ["return all to {0}", "return damaged to {0}"],
}
TIPS = {
    Topic.HOW_TO_FIGHT: "battles resolve (to remember a choice)",
}
WHOLE_CHART = (Topic.STRIKE_FORCE, Topic.PATROLS, Topic.SWEEPS, Topic.RETURN)


def shortened(names: list[str]) -> str:
    """ "Akagi Val 1, 2, 3, Kaga Val 1", which can be typed back."""
    parts, last = [], ""
    for name in names:
        family, _, number = name.rpartition(" ")
        parts.append(number if family == last and number.isdecimal() else name)
        last = family if number.isdecimal() else ""
    return ", ".join(parts)


def _targets(session: Session, offer: Offer) -> str:
    if battle := session.battle:
        return display_of(battle).targets(offer)
    game = session.game
    assert isinstance(game, Campaign)
    step, position = game.choice(), game.position
    if offer.verb == "repair":
        return "as much as it can, or a number of points"
    if isinstance(step, Sailing):
        unit = game.board.unit_named[offer.unit]
        steps = distances(position, position.berth(unit), unit.side)
        free = reach(position, unit, step.duty())[0]
        areas = [game.board.area_named[name] for name in offer.targets]
        may_fail = passing_faces(position.speed(unit)) < 6
        risky = [area for area in areas if may_fail and steps[area.id] > free]
        sure = " ".join(area.code for area in areas if area not in risky)
        rolled = " ".join(area.code for area in risky)
        return (
            sure
            + (f"; with a speed roll, {rolled}" if rolled else "")
            + f" (from {position.where(unit)})"
        )
    if offer.verb == "aim" and not hasattr(step, "fight"):
        return ", ".join(labelled(position, game.board.unit_named[t]) for t in offer.targets)
    if offer.verb == "place":
        return " ".join(game.board.area_named[name].code for name in offer.targets)
    return ", ".join(offer.targets)


def _units(session: Session, names: list[str]) -> str:
    game = session.game
    if battle := session.battle:
        return display_of(battle).offered(names) or shortened(names)
    assert isinstance(game, Campaign)
    units = [game.board.unit_named.get(name) for name in names]
    if None in units:
        return ", ".join(names)
    alike: dict[str, list[str]] = {}
    for name in names:
        label = labelled(game.position, game.board.unit_named[name]).removeprefix(name)
        alike.setdefault(label.replace(" ", "\u00a0").replace("\u00a0(", " ("), []).append(name)
    return "; ".join(", ".join(names) + label for label, names in alike.items())


def _orders(session: Session, decision: Decision) -> Iterator[RenderableType]:
    groups: dict[tuple[str, str], list[str]] = {}
    for offer in session.offers(decision):
        if offer.unit:
            groups.setdefault((offer.verb, _targets(session, offer)), []).append(offer.unit)
    for (verb, targets), names in groups.items():
        link = f" ... {LINKS.get(verb, 'to')} {targets}" if targets else ""
        yield Padding(Text.assemble((verb, "bold green"), link), (0, 0, 0, 2), expand=False)
        yield Padding(Text(_units(session, names)), (0, 0, 0, 6), expand=False)
    plain = [offer.verb for offer in decision.actions.offers if not offer.unit]
    waits = any(offer.required for offer in decision.actions.offers)
    if plain := plain + (["done"] if decision.actions.has_done or waits else []):
        verbs = Text(", ").join(Text(verb, style="bold green") for verb in plain)
        yield Text.assemble("  ", verbs, (" (after those)" if waits else "", "dim"))


def line_up(game: Campaign) -> Iterator[RenderableType]:
    step, position = game.choice(), game.position
    if isinstance(step, Pursue):
        fleeing = enemy(step.side)
        for group in step.groups(game):
            units = ", ".join(labelled(position, u) for u in game.fighters(group, fleeing))
            speed = group_speed(game, group, fleeing)
            yield colored(f"{group_name(group.group)}, speed {speed}: {units}", fleeing)
    elif isinstance(step, Split):
        chasers = ", ".join(labelled(position, game.board.units[i]) for i in step.chasers)
        yield colored(f"Could pursue: {chasers}", enemy(step.side))
    elif isinstance(fight := getattr(step, "fight", None), Fight):
        for side in SIDES:
            units = ", ".join(labelled(position, unit) for unit in game.fighters(fight, side))
            yield colored(f"{title(side)}: {units or 'none at sea'}", side)


def situation(session: Session, decision: Decision) -> list[RenderableType]:
    """What a person needs to see for the decision, as its side knows it."""
    game, battle = session.game, session.battle
    if decision.topic is Topic.HOW_TO_FIGHT:
        return []
    if battle is not None:
        return display_of(battle).situation(battle.view(decision.side), decision, session)
    assert isinstance(game, Campaign)
    if game.position.phase == "battles" and decision.topic is not Topic.PICK_AREA:
        return list(line_up(game))
    if decision.topic in WHOLE_CHART:
        return [chart.chart(game)]
    return [] if decision.topic in (Topic.TO_PORT, Topic.SUBSTITUTE) else [chart.seas(game)]


def choices(session: Session, decision: Decision, hint: bool) -> RenderableType:
    prompt = Text(
        f"{title(decision.side)}: {decision.prompt}", style=f"bold {COLORS[decision.side]}"
    )
    examples = _examples(session, decision) if hint else []
    tip = [Text(f"  {'   or' if i else ' e.g.'} {e}", style="dim") for i, e in enumerate(examples)]
    return Group(prompt, *_orders(session, decision), *_caution(session, decision), *tip)


def _caution(session: Session, decision: Decision) -> Iterator[Text]:
    game = session.game
    if isinstance(game, Campaign) and decision.topic in (Topic.PATROLS, Topic.PLACE_AIR):
        codes = " ".join(area.code for area in unguarded(game.position, decision))
        if codes:
            yield Text(f"Your flag needs a patrol or an air unit in {codes}.", style="yellow")


def brief(session: Session, decision: Decision) -> Text:
    """After an order: what is left of the step."""
    offers = [offer for offer in session.offers(decision) if offer.unit]
    units, game = list(dict.fromkeys(offer.unit for offer in offers)), session.game
    if not units or (decision.role is Role.PILOT and decision.actions.has_done):
        return Text('"done" commits your orders.', style="dim")
    if len(units) <= MOST_NAMES:
        left = shortened(units)
    elif isinstance(game, Campaign) and game.battle is None:
        left = count_up([game.board.unit_named[name] for name in units])
    else:
        left = f"{len(units)} units"
    return Text(f"Still open to orders: {left}. Enter shows them.", style="dim")


def _examples(session: Session, decision: Decision) -> list[str]:
    """Only those that would be accepted."""
    battle = session.battle
    display = display_of(battle) if battle else Display()
    tip = display.tip(battle.view(decision.side), decision) if battle else ""
    if tip := tip or TIPS.get(decision.topic, ""):
        return [tip]
    offers = [offer for offer in decision.actions.offers if offer.unit]
    if not offers:
        return []
    game, place = session.game, ""
    if isinstance(game, Campaign) and offers[0].unit in game.board.unit_named:
        place = game.position.where(game.board.unit_named[offers[0].unit])
    first = {offer.verb: offer.targets[0] for offer in reversed(offers)}
    hints = {**HINTS, **display.hints}.get(decision.topic, [])
    hints = [hint for hint in hints if hint.split()[0] in first]
    hints = [hint.format(first[hint.split()[0]], place=place) for hint in hints]
    usual = Action(offers[0].verb, offers[0].unit, offers[0].targets[0])
    hints += [str(usual), str(Action(usual.verb, "all", usual.target))]
    return [*[hint for hint in hints if _accepted(session, decision, hint)][:2], "auto"]


def _accepted(session: Session, decision: Decision, order: str) -> bool:
    try:
        return session.read(order)[0] in decision.actions
    except SeasError:
        return False
