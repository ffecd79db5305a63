"""What a side believes of the enemy and the weather."""

from campaign.text.carrier.sea.figures import duration
from tactical.carrier.game import CarrierBattle
from tactical.carrier.plot.chart import distance, square_of
from tactical.carrier.plot.events import Counted
from tactical.carrier.plot.kinds import Source
from tactical.carrier.plot.state import ESTIMATE, NO_COURSE, Contact, Ships
from tactical.carrier.plot.wording import compass, ships_in_words
from tactical.carrier.rules.plot.sailing import bases_of
from tactical.carrier.setup import ForceSetup
from tactical.core.names import counted, listed
from tactical.core.sides import Side

RELIABILITY = {
    Source.BRIEFING: "This is the estimate from your briefing. Nobody has seen them.",
    Source.SCOUT: "A scout's first report may be wrong in its place, its course and its ships.",
    Source.SHADOWER: "A shadower's report is close to the truth.",
    Source.STRIKE: "Your strike saw them from close by.",
    Source.LOOKOUTS: "Your own ships saw them.",
    Source.BEARING: "This is only a guess, from the direction of their raid.",
    Source.AIRFIELD: "A strike always finds an airfield, and needs bombs to harm it.",
    Source.MARK: "A point that you chose. A strike sent there attacks whatever it finds.",
}
ABOUT_CIRCLE = "The circle shows how far they could be from the place reported."
NO_FLEET = "The enemy is thought to have no ships here."


def chief_ships(ships: Ships | Counted) -> str:
    """The most important kind of ship in a report, such as "2 carriers"."""
    counts = {
        "carrier": ships.carriers,
        "transport": ships.transports,
        "battleship": ships.battleships,
        "cruiser": ships.cruisers,
    }
    return next((counted(n, kind) for kind, n in counts.items() if n), "destroyers")


def contact_brief(known: CarrierBattle, contact: Contact) -> str:
    """A few words to go under a contact's name, such as "2 carriers?, 1 h old"."""
    if contact.source is Source.AIRFIELD:
        return "enemy airfield"
    if contact.source is Source.MARK:
        return ""
    if contact.source is Source.BRIEFING:
        return f"about {chief_ships(contact.ships)}"
    doubt = "?" if contact.source in (Source.SCOUT, Source.BEARING) else ""
    hit = f" ({contact.out_of_action} out)" if contact.out_of_action else ""
    return f"{chief_ships(contact.ships)}{doubt}{hit} · {_age(known, contact)}"


def _age(known: CarrierBattle, contact: Contact) -> str:
    age = known.turn - contact.seen
    if contact.missed:
        return "not found there"
    if contact.source is Source.SHADOWER and age <= 1:
        return "shadowed"
    return f"{duration(known, age)} old" if age > 0 else "just seen"


def contact_report(known: CarrierBattle, contact: Contact) -> str:
    """What was reported, where and when, in a sentence."""
    square = square_of(contact.x, contact.y)
    if contact.source in (Source.AIRFIELD, Source.MARK):
        return f"{contact.name} is in {square}."
    ships = ships_in_words(contact.ships)
    if contact.source is Source.BRIEFING:
        return f"About {ships}, within {contact.error} miles of {square} at dawn."
    if contact.source is Source.BEARING:
        return f"{contact.name}: a carrier, somewhere near {square}."
    course = "stopped" if contact.course == NO_COURSE else f"heading {compass(contact.course)}"
    return f"{contact.name}: {ships} in {square} at {known.charts.clock(contact.seen)}, {course}."


def contact_details(known: CarrierBattle, side: Side, contact: Contact) -> list[str]:
    """How far a contact can be trusted, and its range from each of the side's bases."""
    charts, lines = known.charts.sea, [RELIABILITY[contact.source]]
    if contact.out_of_action:
        lines.append(f"{counted(contact.out_of_action, 'carrier')} seen to be out of action.")
    if contact.missed:
        lines.append(f"A strike found nothing there at {known.charts.clock(contact.missed)}.")
    if circle := charts.circle(contact, known.turn):
        lines.append(f"By now they could be {circle} miles from the place reported.")
    place = charts.reckoned(contact, known.turn)
    ranges = [
        f"{distance(known.sea.fleets[table.id].place, place)} miles from {table.name}"
        for table in bases_of(known, side)
    ]
    return [*lines, f"{listed(ranges)}."] if ranges else lines


def estimate_in_words(known: CarrierBattle, side: Side) -> list[str]:
    """The side's briefing on the enemy's strength, a sentence at a time."""
    state = known.sea.side(side)
    told, estimate = state.intelligence, state.contact(ESTIMATE)
    lines = [contact_report(known, estimate) if estimate else NO_FLEET]
    if types := [name for name in (told.fighter, told.bomber, told.torpedo) if name]:
        reach = [f"{name} ({known.charts.sea.radius[name]} miles)" for name in types]
        lines.append(f"His aircraft, and their radius: {listed(reach)}.")
    airfields = [contact for contact in state.contacts if contact.source is Source.AIRFIELD]
    return lines + [f"He holds {c.name}, in {square_of(c.x, c.y)}." for c in airfields]


def wind_in_words(known: CarrierBattle) -> str:
    return f"Wind {known.sea.wind_knots} knots from the {compass(known.sea.wind_from)}"


def unknown_force(force: ForceSetup) -> tuple[str, list[tuple[str, str, str]]]:
    """What can be said of an enemy's force before the battle: a heading, and rows that each have a
    name, a kind of unit and a few words."""
    rows = [("A fleet at sea", "cruiser", "Your scouts must find it")] if force.groups else []
    if force.airfield:
        rows.append((force.airfield.name, "air", "An airfield, whose place you know"))
    return "Strength unknown", rows
