"""What is said of a force, contact, ship, air unit or mark that a player asks about."""

from campaign.text.convoy import odds, situation
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import ForceDuty
from tactical.convoy.navigation import speed
from tactical.convoy.pieces import NavalForce, Vessel, Wing
from tactical.convoy.status import ago, home_of
from tactical.core.decision import Offer
from tactical.core.names import counted
from tactical.core.sides import Side
from tactical.core.wording import name_of

DETECTED = "The enemy is in contact with it (convoy rule 16)."
TURN_TRACK = "A turn is eight hours. The short bars are the nights."
MERCHANT_TALLY = "Of all the convoys, as far as you know."


def points_title(side: Side) -> str:
    return f"Points, as far as {name_of(side)} can tell"


def about_force(known: ConvoyOperation, force: NavalForce) -> str:
    doing = situation.sentence(situation.doing(known, force))
    return f"{doing} {situation.hexes(speed(known, force))} a turn."


def torpedoes_left(boat: Vessel) -> str:
    return f"Torpedoes for {counted(boat.salvoes, 'shot')}."


def about_contact(held: bool, age: int) -> str:
    state = "In contact" if held else f"Last seen {ago(age)}. It may have moved since"
    return f"{state} (convoy rule 16)."


def about_ship(known: ConvoyOperation, ship: Vessel, damage: int) -> str:
    return f"Damage {damage} of {ship.hull}. {situation.factors(known, ship)}"


def wing_title(wing: Wing) -> str:
    return f"{wing.name}: {wing.left} {wing.type}"


def wing_home_and_order(known: ConvoyOperation, wing: Wing) -> str:
    return f"From {home_of(known, wing)}; {situation.air_order(known, wing)}."


def wing_in_full(known: ConvoyOperation, wing: Wing) -> str:
    order = situation.air_order(known, wing)
    return f"{wing_title(wing)}, {order}. {situation.abilities(known, wing)}"


def wing_at_base(known: ConvoyOperation, wing: Wing, viewer: Side) -> str:
    order = f", {situation.air_order(known, wing)}" if wing.side is viewer else ""
    return f"{wing_title(wing)}, range {known.aircraft(wing).range}{order}"


def wing_prospects(known: ConvoyOperation, wing: Wing, offer: Offer) -> str:
    """An air unit's standing order or, if it has none, what it could do with an offer."""
    if offer.verb == "search":
        data = known.aircraft(wing)
        ready = f"ready; range {data.range}, search radius {data.search}"
        return situation.air_order(known, wing, ready)
    if offer.verb != "strike":
        return situation.air_order(known, wing)
    contacts = [c for c in known.staff(wing.side).contacts if c.force in offer.targets]
    if not contacts:
        return "no contact in range"
    target = max(contacts, key=lambda contact: len(contact.ships)).force
    return f"{target}: {odds.of_strike(known, wing, target)}"


def convoys_bound_for(known: ConvoyOperation, cell: int) -> list[str]:
    port = known.layout.waters.sea.nearest(cell)
    plans = [
        p for p in known.layout.plans.values() if p.duty is ForceDuty.CONVOY and p.port == port
    ]
    return [f"{plan.name} is bound here." for plan in plans]


def enemy_search(hex_name: str) -> str:
    return f"The enemy announced a search around {hex_name} (convoy rule 8)."


def voyage(known: ConvoyOperation, force: NavalForce, path: list[int], goal: int) -> str:
    """The length of a force's path towards a hex, and whether its limits stop it short."""
    turns = counted(-(-len(path) // speed(known, force)), "turn")
    arrives = (path or [force.hex])[-1] == known.layout.waters.sea.nearest(goal)
    return f"{situation.hexes(len(path))}, {turns}{'' if arrives else ', to its limit'}"


def why_not_there(known: ConvoyOperation, verb: str, cell: int) -> str:
    """Why an order cannot name a hex."""
    if verb == "sail":
        return "It must pursue or trail a contact"
    return "Out of range" if known.layout.waters.sea.open[cell] else "Not open sea"
