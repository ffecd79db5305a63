"""The computer's searches, patrols and strikes."""

from __future__ import annotations

from typing import Final

from tactical.convoy.ai.doctrine import Doctrine
from tactical.convoy.ai.intelligence import ConvoyEstimate, cargo, convoy_estimates, in_ballast
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import HIGHEST_D6, NOWHERE, ForceDuty, Mission
from tactical.convoy.pieces import NavalForce, Sighting, Wing
from tactical.convoy.rules.air_strikes import finding_modifiers
from tactical.convoy.shots import total
from tactical.core.battle import Kind
from tactical.core.decision import Action, Actions
from tactical.core.dice import Dice
from tactical.core.sides import Side

FAIR_CHANCE: Final = 4  # faces of the d6 that must find the target
LEAST_SCOUTS: Final = 2
SHIPS_TO_A_STRIKE: Final = 2  # what one air unit can hope to sink
# The weight of a strike's prospects, against ships with flak and against ships without.
AGAINST_FLAK: Final = 10
AGAINST_NO_FLAK: Final = 30
SCOUT_RATIO: Final = 2  # a scout's search radius is more than so many times its attack


def _search(known: ConvoyOperation, wing: Wing, cell: int) -> list[Action]:
    names = known.grid.names
    return [] if wing.searches == cell else [Action("search", wing.name, names[cell])]


def _is_a_scout(known: ConvoyOperation, wing: Wing) -> bool:
    return known.aircraft(wing).search > SCOUT_RATIO * known.aircraft(wing).attack


def _hex_beside(known: ConvoyOperation, wing: Wing, convoy: ConvoyEstimate, dice: Dice) -> int:
    """A hex to search beside a convoy's estimated place, farther off the longer it is unseen."""
    radius: int = known.aircraft(wing).search
    aside = dice.roll(max(1, min(convoy.unseen, 2 * radius))) + radius // 2
    return known.grid.shifted(convoy.after(0), dice.d6(), aside)


def raiders_searches(known: ConvoyOperation, actions: Actions, dice: Dice) -> list[Action]:
    """Orders that give each convoy a scout. Spare scouts look for stray merchants."""
    wings = [known.wing_named(known.raider, o.unit) for o in actions.offers if o.verb == "search"]
    scouts = [wing for wing in wings if _is_a_scout(known, wing)]
    if not known.held(known.raider):  # bombers with nothing to bomb join in
        others = [wing for wing in wings if wing not in scouts]
        others.sort(key=lambda wing: known.aircraft(wing).attack - known.aircraft(wing).search)
        scouts += others[: max(0, LEAST_SCOUTS - len(scouts))]
    found, sea = convoy_estimates(known), known.layout.waters.sea
    laden = [convoy for convoy in found if not convoy.ballast]
    strays = [c.hex for c in known.staff(known.raider).contacts if c.what == "merchant"]
    orders: list[Action] = []
    watched: list[str] = []
    for wing in scouts:
        near = [convoy for convoy in laden or found if known.reaches(wing, convoy.after(0))]
        fresh = [convoy for convoy in near if convoy.name not in watched]
        cell = fresh[0].after(0) if fresh else NOWHERE
        if fresh:
            watched.append(fresh[0].name)
            if fresh[0].held:
                name = fresh[0].name
                orders += [] if wing.shadows == name else [Action("search", wing.name, name)]
                continue
        elif strays and (not near or not near[0].held):
            cell = strays[dice.roll(len(strays)) - 1]
        elif near and not near[0].held:
            cell = _hex_beside(known, wing, near[0], dice)
        elif near:  # astern of it, where its cripples are
            wake = known.grid.bearing(near[0].after(1), near[0].after(0))
            cell = known.grid.shifted(near[0].after(0), wake, known.aircraft(wing).search + 1)
        if cell != NOWHERE and known.reaches(wing, sea.nearest(cell)):
            orders += _search(known, wing, sea.nearest(cell))
    busy = [w for w in wings if w not in scouts and (w.shadows or w.searches != NOWHERE)]
    return orders + [Action("rest", wing.name) for wing in busy]


def _convoys_in_contact(known: ConvoyOperation, side: Side) -> list[NavalForce]:
    """A side's convoys that the enemy is in contact with, the richest first."""
    convoys = [f for f in known.on_chart(side) if f.duty is ForceDuty.CONVOY and known.detected(f)]
    return sorted(convoys, key=lambda convoy: -cargo(known, convoy.ships))


def escorts_searches(known: ConvoyOperation, actions: Actions, doctrine: Doctrine) -> list[Action]:
    """Orders that send each scout after an enemy fleet, or else over a convoy that submarines are
    hunting, or else to the scenario's search."""
    contacts = known.staff(known.escort).contacts
    fleets = [contact for contact in contacts if contact.what == "warships"]
    hunted = any(contact.what == "submarine" for contact in contacts)
    convoys = _convoys_in_contact(known, known.escort) if hunted else []
    orders: list[Action] = []
    for offer in [offer for offer in actions.offers if offer.verb == "search"]:
        wing = known.wing_named(known.escort, offer.unit)
        usual = known.layout.wings[wing.id].searches
        near = [contact.force for contact in fleets if known.reaches(wing, contact.hex)]
        if known.aircraft(wing).asw:
            near += [convoy.name for convoy in convoys if known.reaches(wing, convoy.hex)]
        if near and doctrine.guards and not known.aircraft(wing).attack:
            orders += [] if wing.shadows == near[0] else [Action("search", wing.name, near[0])]
        elif usual != NOWHERE and known.reaches(wing, usual):
            orders += _search(known, wing, usual)
    return orders


def patrols(known: ConvoyOperation, side: Side, actions: Actions) -> list[Action]:
    """Orders that put each fighter unit over the richest convoy in contact that it can reach."""
    convoys, orders = _convoys_in_contact(known, side), []
    for offer in [offer for offer in actions.offers if offer.verb == "cap"]:
        wing = known.wing_named(side, offer.unit)
        near = [convoy.name for convoy in convoys if known.reaches(wing, convoy.hex)]
        charge = near[0] if near else known.layout.wings[wing.id].covers
        if charge != wing.covers and charge in offer.targets:
            orders.append(Action("cap", wing.name, charge))
    return orders


def _strike_value(known: ConvoyOperation, stack: list[Sighting], sent: int) -> int:
    """The value of sending one more air unit against a hex, after `sent` others."""
    ships = [known.ships[number] for contact in stack for number in contact.ships]
    value = cargo(known, [ship.id for ship in ships])
    count = max(1, len([ship for ship in ships if ship.kind is Kind.MERCHANT]))
    if any(known.counter(ship).flak for ship in ships):  # the more that go, the thinner the flak
        return AGAINST_FLAK * min(SHIPS_TO_A_STRIKE, count) * value // count
    left = max(0, min(SHIPS_TO_A_STRIKE, count - SHIPS_TO_A_STRIKE * sent))
    return AGAINST_NO_FLAK * left * value // count


def raiders_strikes(known: ConvoyOperation, actions: Actions, doctrine: Doctrine) -> list[Action]:
    side, rules = known.raider, known.rules.air
    laden_at_sea = any(not convoy.ballast for convoy in convoy_estimates(known))
    stacks: dict[int, list[Sighting]] = {}
    for contact in known.held(side):
        if not (laden_at_sea and in_ballast(known, contact)):
            stacks.setdefault(contact.hex, []).append(contact)
    orders: list[Action] = []
    sent: dict[int, int] = {}
    for offer in [offer for offer in actions.offers if offer.verb == "strike"]:
        wing, best, most = known.wing_named(side, offer.unit), NOWHERE, 0
        for cell, stack in stacks.items():
            if stack[0].force in offer.targets:
                modifier = total(finding_modifiers(known, wing, cell))
                faces = min(HIGHEST_D6, HIGHEST_D6 + 1 - rules.finds_on + modifier)
                convoy = any(contact.what == "convoy" for contact in stack)
                choosy = doctrine.waits_for_weather and known.aircraft(wing).rest > 0
                fair = faces >= FAIR_CHANCE - (0 if convoy else 1) or not choosy
                value = faces * _strike_value(known, stack, sent.get(cell, 0)) if fair else 0
                best, most = (cell, value) if value > most else (best, most)
        if best != NOWHERE:
            sent[best] = sent.get(best, 0) + 1
            orders.append(Action("strike", wing.name, stacks[best][0].force))
    if doctrine.picks_its_moment:
        orders = [order for order in orders if not _premature(known, order, orders)]
    struck = [order.target for order in orders]
    for offer in [offer for offer in actions.offers if offer.verb == "escort"]:
        names = [name for name in struck if name in offer.targets]
        orders += [Action("escort", offer.unit, names[0])] if names else []
    return orders


def _premature(known: ConvoyOperation, order: Action, orders: list[Action]) -> bool:
    """Whether a strike would face a convoy's flak alone, when others will be ready next turn."""
    contact = known.contact(known.raider, order.target)
    alone = len([each for each in orders if each.target == order.target]) == 1
    if contact is None or contact.what != "convoy" or not alone:
        return False
    resting = [wing for wing in known.staff(known.raider).wings if wing.mission is Mission.SPENT]
    soon = [w for w in resting if w.rests_until <= known.turn and known.reaches(w, contact.hex)]
    return len(soon) > 1
