"""The combat box, and the odds of what is being decided."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.rule import Rule
from rich.text import Text

from campaign.cli.console import colored, table
from campaign.text.convoy import combat, odds, situation
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import BANDS, CombatKind
from tactical.convoy.pieces import Vessel
from tactical.convoy.rules.submarines import approach_modifiers, boat_in, escape_modifiers
from tactical.convoy.shots import defenders, in_action, screen
from tactical.core.battle import Kind
from tactical.core.decision import Action, Decision
from tactical.core.names import spelling
from tactical.core.sides import Side, title


def _fleet(ships: list[Vessel], side: Side) -> Iterator[Text]:
    """A line for each type among the ships."""
    types: dict[str, list[str]] = {}
    for ship in ships:
        types.setdefault(ship.type, []).append(combat.with_damage(ship))
    for name, labels in types.items():
        yield Text.assemble(colored(f"{name.capitalize()}: ", side), ", ".join(labels))


def combat_box(known: ConvoyOperation, side: Side) -> Iterator[RenderableType]:
    box = known.box
    yield Rule(Text(combat.heading(known), "bold"), align="left")
    if box.kind is CombatKind.SURFACE:
        yield from _bands(known, side)
    else:
        yield from _fleet(defenders(known), known.opponent(box.attacker))
    if box.kind is CombatKind.SUBMARINE:
        boat = boat_in(known)
        yield colored(combat.boat_state(known, boat), boat.side)
        yield from _submarine_odds(known)
    elif box.flights:
        grid = table("Flight", "Aircraft", "Target", ">To hit")
        for flight in box.flights:
            aircraft = f"{flight.aircraft} {known.wing(flight.wing).type}"
            grid.add_row(flight.name, aircraft, *odds.aim(known, flight.name, flight.target))
        yield grid
    for name in known.staff(side).chits:
        uses = combat.chit_uses(known, side, name, box.kind is CombatKind.SURFACE)
        yield Text(f"In your hand, {name}: {uses}.")


def _bands(known: ConvoyOperation, side: Side) -> Iterator[RenderableType]:
    """A surface action: the enemy's ships by range box, the farthest first, then the side's own."""
    enemy = known.opponent(side)
    for band, name in enumerate(BANDS):
        if ships := [known.ships[c.ship] for c in in_action(known, enemy) if c.band == band]:
            yield Text(f"{title(enemy)}, in the {name} box", "bold")
            yield from _fleet(ships, enemy)
    grid = table("Your ship", "Box", "Manoeuvre", "Target", ">To hit")
    own = sorted(in_action(known, side), key=lambda each: -each.band)
    merchants = [each for each in own if known.ships[each.ship].kind is Kind.MERCHANT]
    for each in [each for each in own if each not in merchants]:
        ship = known.ships[each.ship]
        aim = odds.aim(known, ship.name, each.target)
        grid.add_row(
            colored(combat.with_damage(ship), side), BANDS[each.band], each.manoeuvre.value, *aim
        )
    yield grid
    yield from _fleet([known.ships[each.ship] for each in merchants], side)


def _submarine_odds(known: ConvoyOperation) -> Iterator[Text]:
    if known.box.approach:
        modifiers = escape_modifiers(known)
        chances = odds.escape_chances(known, modifiers)
        yield Text(odds.of_results("Counter-attack", chances, modifiers))
    elif screen(known, defenders(known)):
        modifiers = approach_modifiers(known)
        chances = odds.approach_chances(known, modifiers)
        yield Text(odds.of_results("Infiltration", chances, modifiers))


def odds_table(known: ConvoyOperation, decision: Decision, words: str) -> list[RenderableType]:
    """The odds of each open shot, strike or evasion. Targets with the same odds share a line.
    `words` keep only the units or targets whose names contain them."""
    found: dict[tuple[str, str], list[str]] = {}
    for offer in decision.actions.offers:
        for target in offer.targets if offer.verb in ("aim", "strike", "evade") else ():
            if any(spelling(words) in spelling(name) for name in (offer.unit, target)):
                chance = odds.of_order(known, decision.side, Action(offer.verb, offer.unit, target))
                found.setdefault((offer.unit, chance), []).append(target)
    grid = table("Unit", "Against", "Odds")
    for (unit, chance), targets in found.items():
        grid.add_row(unit, situation.some(targets), chance)
    by_submarine = known.combat is not None and known.combat.kind is CombatKind.SUBMARINE
    return [*([grid] if found else []), *(_submarine_odds(known) if by_submarine else ())]
