"""Convoy rule 18: the escorting side's aircraft in the solitaire sequence."""

from __future__ import annotations

from tactical.convoy.dead_reckoning import reckoned
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import NOWHERE, ForceDuty, Mission
from tactical.convoy.pieces import NavalForce, Wing
from tactical.convoy.procedure.gunnery import largest, size
from tactical.core.decision import Action, Actions
from tactical.core.sides import Side


def undetected_fleets(game: ConvoyOperation) -> list[NavalForce]:
    """The raider's surface forces that are at sea and not in contact."""
    return [f for f in game.at_sea(game.raider) if not f.is_submarine and not game.detected(f)]


def _approach(game: ConvoyOperation, fleet: NavalForce) -> list[int]:
    """The hexes from the nearest convoy to where a fleet was last seen, or else to its start.
    Searches are announced, so the convoy's timetable is used in place of its true hex."""
    layout, contact = game.layout, game.contact(game.escort, fleet.name)
    origin = game.plan(fleet).start if contact is None else contact.hex
    plans = [p for p in layout.plans.values() if p.duty is ForceDuty.CONVOY]
    cells = [
        reckoned(layout, plan.name, plan.start, game.turn + 1 - plan.setup.sails)[0]
        for plan in plans
    ]
    gaps = [game.grid.distance(origin, cell) for cell in cells]
    convoy = cells[gaps.index(min(gaps))]
    return [convoy, *layout.waters.sea.path(convoy, origin)]


def search_for(game: ConvoyOperation, wing: Wing, fleets: list[NavalForce]) -> int:
    """The hex in a unit's range whose search covers most of the fleets' approaches that no other
    search does. If it can reach none of them, it is the hex in range that is nearest to one."""
    grid, home, data = game.grid, game.home(wing), game.aircraft(wing)
    lanes = list(dict.fromkeys([cell for fleet in fleets for cell in _approach(game, fleet)]))
    reached = [cell for cell in lanes if game.reaches(wing, cell)]
    if not reached:
        gaps = [grid.distance(home, cell) for cell in lanes]
        goal, in_range = lanes[gaps.index(min(gaps))], grid.within(home, data.range)
        gaps = [grid.squared_distance(cell, goal) for cell in in_range]
        return in_range[gaps.index(min(gaps))]
    for other in game.staff(wing.side).wings:
        if other.mission is Mission.SEARCH:
            radius = game.aircraft(other).search
            lanes = [cell for cell in lanes if grid.distance(other.searches, cell) > radius]
    gains = [len([c for c in lanes if grid.distance(cell, c) <= data.search]) for cell in reached]
    return reached[gains.index(max(gains))]


def can_strike(game: ConvoyOperation, wing: Wing) -> bool:
    """Whether an air unit is a bomber with enemy warships in contact and in range."""
    in_range = any(game.reaches(wing, contact.hex) for contact in game.held(wing.side))
    return in_range and game.aircraft(wing).attack > 0


def needed_as_escort(game: ConvoyOperation, fighter: Wing) -> bool:
    """Whether bombers from the fighters' own carrier can strike, and so need an escort."""
    mates = [w for w in game.staff(fighter.side).wings if w.carrier == fighter.carrier != NOWHERE]
    ready = [w for w in mates if w.mission is Mission.READY and game.aircraft(w).attack]
    cells = [contact.hex for contact in game.held(fighter.side)]
    return any(game.reaches(w, c) and game.reaches(fighter, c) for w in ready for c in cells)


def strikes(game: ConvoyOperation, side: Side, actions: Actions) -> list[Action]:
    """Orders that send each bomber at the largest ship in its reach, with fighters as escort."""
    sizes = {c.force: size(largest([game.ships[n] for n in c.ships])) for c in game.held(side)}
    orders: list[Action] = []
    for verb in ("strike", "escort"):
        for offer in actions.offers:
            struck = [order.target for order in orders]
            names = [n for n in offer.targets if n in sizes and (verb == "strike" or n in struck)]
            if offer.verb == verb and names:
                ranks = [sizes[name] for name in names]
                orders.append(Action(verb, offer.unit, names[ranks.index(max(ranks))]))
    return orders


def hunts(actions: Actions) -> list[Action]:
    """Orders that send each air unit at a submarine, and at different ones as far as possible."""
    orders: list[Action] = []
    for offer in actions.offers:
        taken = [order.target for order in orders]
        fresh = [name for name in offer.targets if name not in taken]
        orders.append(Action(offer.verb, offer.unit, fresh[0] if fresh else offer.targets[0]))
    return orders
