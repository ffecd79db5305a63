"""Campaign rule 7: repair."""

from __future__ import annotations

from campaign.rules.events import ShipRepaired
from campaign.state.board import Place, Unit
from campaign.state.game import Campaign
from campaign.state.position import Duty, Position
from tactical.core.decision import Action, Offer
from tactical.core.names import counted
from tactical.core.sides import Side


def repair_points(position: Position, place: Place) -> int:
    """The repair points that the place has left this turn. The points of a captured port go to its
    fallback."""
    if not position.holds(place.first_owner, place):
        return 0
    yards = [place] + [
        other
        for other in position.board.places
        if other.fallback is place and not position.holds(other.first_owner, other)
    ]
    points = sum(
        [yard.repair[position.turn - 1] for yard in yards if position.turn <= len(yard.repair)]
    )
    return points - position.repairs_made.get(place.id, 0)


def repairable(position: Position, ship: Unit) -> int:
    """The most damage that could come off the ship now."""
    if position.damage[ship.id] == 0 or not ship.is_ship or not position.in_port(ship):
        return 0
    return min(position.damage[ship.id], repair_points(position, position.berth(ship)))


def repair_offers(position: Position, side: Side) -> list[Offer]:
    """An offer for each ship that can be repaired. An order with no number repairs all it can."""
    offers = []
    for ship in position.board.units_of(side):
        if most := repairable(position, ship):
            fewer = [str(points) for points in range(1, most + 1)]
            offers.append(Offer("repair", ship.name, ("", *fewer)))
    return offers


def repair(game: Campaign, action: Action) -> None:
    position, ship = game.position, game.board.unit_named[action.unit]
    points = int(action.target) if action.target else repairable(position, ship)
    place = position.berth(ship)
    position.damage[ship.id] -= points
    position.duty[ship.id] = Duty.REPAIR
    position.repairs_made[place.id] = position.repairs_made.get(place.id, 0) + points
    game.announce(ShipRepaired(ship.name, points, place.name))


def repair_refusal(position: Position, side: Side, action: Action) -> str:
    ship = position.board.unit_named.get(action.unit)
    if ship is None or ship.side is not side or not ship.is_ship or not position.in_port(ship):
        return "only your ships in port are repaired"
    if position.damage[ship.id] == 0:
        return f"{ship.name} is not damaged"
    place = position.berth(ship)
    return (
        f"{ship.name} has {position.damage[ship.id]} damage, "
        f"and {place.name} has {counted(repair_points(position, place), 'repair point')} left"
    )
