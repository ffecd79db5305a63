"""The cadet's choice of ports."""

from __future__ import annotations

from typing import Final

from campaign.ai.cadet.strength import area_worth
from campaign.rules.control import cut_off
from campaign.rules.raids import open_to_raid
from campaign.rules.routes import distances
from campaign.state.board import Place, Unit
from campaign.state.position import Position
from tactical.core.decision import DONE, Action, Actions
from tactical.core.sides import Side

REACH: Final = 2  # the areas within this many steps count toward a port's appeal
NEARNESS: Final = 4  # less an area's distance, this is the multiple of its worth
DISPUTED_MULTIPLE: Final = 2
CROWD_PADDING: Final = 4  # added to the ships in a port, among which its appeal is shared
REPAIR_MERIT: Final = 10_000  # for each of a yard's points, which outweighs all else
BASE_DIVISOR: Final = 3  # of the merit of a place that is not a port
EXPOSED_DIVISOR: Final = 100  # of the merit of a place that is cut off or open to a raid


def _command_of_the_sea(position: Position, place: Place, side: Side) -> int:
    """The worth of the areas near a place, with more for those that are in dispute."""
    steps = distances(position, place, side)
    total = 0
    for area in position.board.areas:
        if 0 < steps[area.id] <= REACH:
            front = any(not position.holds(side, other) for other in [area, *area.borders])
            worth = area_worth(position, area, side) * (DISPUTED_MULTIPLE if front else 1)
            total += worth * (NEARNESS - steps[area.id])
    return total


def return_to_port(position: Position, side: Side, actions: Actions) -> list[Action]:
    """Send badly damaged ships to a yard, and spread the rest over the ports nearest the front."""
    board = position.board
    own = [place for place in board.places if position.holds(side, place)]
    appeal = {place.id: _command_of_the_sea(position, place, side) + 1 for place in own}
    exposed = [
        place for place in own if open_to_raid(position, place, side) or cut_off(position, place)
    ]
    berthed = {p.id: len([u for u in position.units_at(p, side) if u.is_ship]) for p in own}

    def merit(unit: Unit, place: Place) -> int:
        damage = position.damage[unit.id]
        yard = place.repair[min(position.turn, len(place.repair) - 1)] if place.repair else 0
        needs_yard = unit.is_ship and (
            position.crippled(unit) or (damage > 1 and not unit.is_carrier)
        )
        crowd = berthed[place.id] if unit.is_ship else 0
        merit = 100 * appeal[place.id] // (CROWD_PADDING + crowd)
        merit += REPAIR_MERIT * yard if needs_yard else 0
        merit = merit if place.is_port or unit.is_marines else merit // BASE_DIVISOR
        return merit // EXPOSED_DIVISOR if place in exposed else merit

    orders = []
    for offer in actions.offers:
        unit = board.unit_named[offer.unit]
        places = [board.place_named[name] for name in offer.targets]
        merits = [merit(unit, place) for place in places]
        best = places[merits.index(max(merits))]
        berthed[best.id] += 1 if unit.is_ship else 0
        orders.append(Action("return", unit.name, best.name))
    return [*orders, DONE]
