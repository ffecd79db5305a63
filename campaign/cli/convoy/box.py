"""The combat box, and the odds of what is being decided."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.rule import Rule
from rich.text import Text

from campaign.cli.console import colored, table
from campaign.text.convoy import situation
from tactical.convoy import plot
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import BANDS, Fighting, Modifiers
from tactical.convoy.pieces import Vessel
from tactical.convoy.rules.submarines import approach_modifiers, escape_modifiers
from tactical.convoy.shots import defenders, in_action, screen
from tactical.core.decision import Action, Decision
from tactical.core.names import spelling
from tactical.core.sides import Side, title

TITLES = {
    Fighting.SUBMARINE: "Submarine attack",
    Fighting.SURFACE: "Surface action",
    Fighting.AIR: "Air attack",
}


def _labelled(ship: Vessel) -> str:
    return ship.name + f" ({ship.damage}/{ship.hull} damage)" * bool(ship.damage)


def _fleet(ships: list[Vessel], side: Side) -> Iterator[Text]:
    types: dict[str, list[str]] = {}
    for ship in ships:
        types.setdefault(ship.type, []).append(_labelled(ship))
    for name, labels in types.items():
        yield Text.assemble(colored(f"{name.capitalize()}: ", side), ", ".join(labels))


def combat_box(known: ConvoyOperation, side: Side) -> Iterator[RenderableType]:
    box = known.box
    round_ = f", round {box.round}" * (box.kind is Fighting.SURFACE)
    yield Rule(
        Text(f"{TITLES[box.kind]} in {known.grid.names[box.hex]}{round_}", "bold"), align="left"
    )
    if box.kind is Fighting.SURFACE:
        yield from _bands(known, side)
    else:
        yield from _fleet(defenders(known), known.opponent(box.attacker))
    if box.kind is Fighting.SUBMARINE:
        boat, depth = known.ships[box.ships[0].ship], "surfaced" if box.surfaced else "submerged"
        place = f": {situation.RESULTS[box.approach].lower()}" if box.approach else ""
        yield colored(f"{_labelled(boat)}, {depth}{place}.", boat.side)
        yield from _submarine_odds(known)
    elif box.flights:
        grid = table("Flight", "Aircraft", "Target", ">To hit")
        for flight in box.flights:
            aircraft = f"{flight.aircraft} {known.wing(flight.wing).type}"
            grid.add_row(flight.name, aircraft, *situation.aim(known, flight.name, flight.target))
        yield grid
    for name in known.staff(side).chits:
        yield Text(f"In your hand, {situation.chit(known, side, box.kind, name)}.")


def _bands(known: ConvoyOperation, side: Side) -> Iterator[RenderableType]:
    """The enemy's boxes, from the farthest; then the side's own ships."""
    enemy = known.opponent(side)
    for band, name in enumerate(BANDS):
        if ships := [known.ships[c.ship] for c in in_action(known, enemy) if c.band == band]:
            yield Text(f"{title(enemy)}, in the {name} box", "bold")
            yield from _fleet(ships, enemy)
    grid = table("Your ship", "Box", "Manoeuvre", "Target", ">To hit")
    own = sorted(in_action(known, side), key=lambda each: -each.band)
    laden = [each for each in own if known.ships[each.ship].kind == "merchant"]
    for each in [each for each in own if each not in laden]:
        ship = known.ships[each.ship]
        aim = situation.aim(known, ship.name, each.target)
        grid.add_row(colored(_labelled(ship), side), BANDS[each.band], each.manoeuvre.value, *aim)
    yield grid
    yield from _fleet([known.ships[each.ship] for each in laden], side)


def _chances(roll: str, chances: dict[str, int], modifiers: Modifiers) -> Text:
    results = [f"{situation.RESULTS[each].lower()} {n}%" for each, n in chances.items() if n]
    return Text(f"{roll}: {', '.join(results)}. {situation.changes(modifiers)}".strip())


def _submarine_odds(known: ConvoyOperation) -> Iterator[Text]:
    if known.box.approach:
        modifiers = escape_modifiers(known)
        yield _chances("Counter-attack", situation.escape_chances(known, modifiers), modifiers)
    elif screen(known, defenders(known)):
        modifiers = approach_modifiers(known)
        yield _chances("Infiltration", situation.approach_chances(known, modifiers), modifiers)


def odds(known: ConvoyOperation, decision: Decision, words: str) -> list[RenderableType]:
    """For each unit, with targets that give the same odds on one line. The words narrow it to
    the units or targets whose names have them."""
    found: dict[tuple[str, str], list[str]] = {}
    for offer in decision.actions.offers:
        for target in offer.targets if offer.verb in ("aim", "strike", "evade") else ():
            if any(spelling(words) in spelling(name) for name in (offer.unit, target)):
                chance = _chance(known, decision.side, Action(offer.verb, offer.unit, target))
                found.setdefault((offer.unit, chance), []).append(target)
    grid = table("Unit", "Against", "Odds")
    for (unit, chance), targets in found.items():
        grid.add_row(unit, situation.some(targets), chance)
    diving = known.combat is not None and known.combat.kind is Fighting.SUBMARINE
    return [*[grid] * bool(found), *(_submarine_odds(known) if diving else ())]


def _chance(known: ConvoyOperation, side: Side, action: Action) -> str:
    if action.verb == "evade":
        return f"{plot.evasion_odds(known, action.unit)}% to get away from the long box."
    if shot := plot.shot_of(known, action):
        return situation.shot_odds(shot)
    wing = known.wing_named(side, action.unit)
    return situation.sentence(situation.strike_odds(known, wing, action.target))
