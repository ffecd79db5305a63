"""Convoy rule 17: victory points."""

from __future__ import annotations

from tactical.convoy.forces import ConvoyLayout
from tactical.convoy.pieces import Headquarters, Vessel
from tactical.core.battle import Kind
from tactical.core.sides import Side


def worth(theatre: ConvoyLayout, ship: Vessel) -> int:
    """The points for sinking one ship of a counter."""
    value: int = theatre.charts.ships[ship.type].points
    if ship.kind is Kind.MERCHANT and theatre.plans[ship.plan].setup.ballast:
        value = value * theatre.charts.rules.scoring.ballast_percent // 100
    return value


def _losses(theatre: ConvoyLayout, ship: Vessel) -> int:
    value = worth(theatre, ship)
    lamed = ship.lamed and not ship.delivered
    share: int = theatre.charts.rules.scoring.damaged_percent if lamed else 0
    return value * (ship.members - ship.afloat) + value * share // 100


def points(
    theatre: ConvoyLayout, side: Side, ships: list[Vessel], staffs: list[Headquarters]
) -> int:
    """A side's points, counting only the given ships and headquarters."""
    scoring, victory = theatre.charts.rules.scoring, theatre.setup.victory
    total = sum([_losses(theatre, ship) for ship in ships if ship.side is not side])
    downed = sum([wing.lost for staff in staffs if staff.side is not side for wing in staff.wings])
    total += downed // scoring.aircraft_to_a_point
    if side is theatre.raider:
        return total + victory.handicap
    delivered = sum([worth(theatre, ship) for ship in ships if ship.delivered])
    total += delivered * scoring.delivered_percent // 100
    return total + victory.obeying * sum([staff.obeyed for staff in staffs])
