"""Convoy rule 17: victory points."""

from __future__ import annotations

from tactical.convoy.forces import ConvoyLayout
from tactical.convoy.pieces import ConvoySideState, Vessel
from tactical.core.battle import Kind
from tactical.core.sides import Side


def worth(layout: ConvoyLayout, ship: Vessel) -> int:
    """The points for sinking one ship of a counter."""
    value: int = layout.charts.ships[ship.type].points
    if ship.kind is Kind.MERCHANT and layout.plans[ship.plan].setup.ballast:
        value = value * layout.charts.rules.scoring.ballast_percent // 100
    return value


def _losses(layout: ConvoyLayout, ship: Vessel) -> int:
    value = worth(layout, ship)
    member_crippled = ship.member_crippled and not ship.delivered
    share: int = layout.charts.rules.scoring.damaged_percent if member_crippled else 0
    return value * (ship.members - ship.afloat) + value * share // 100


def points(
    layout: ConvoyLayout, side: Side, ships: list[Vessel], staffs: list[ConvoySideState]
) -> int:
    """A side's points, counting only the given ships and headquarters."""
    scoring, victory = layout.charts.rules.scoring, layout.setup.victory
    total = sum([_losses(layout, ship) for ship in ships if ship.side is not side])
    downed = sum([wing.lost for staff in staffs if staff.side is not side for wing in staff.wings])
    total += downed // scoring.aircraft_to_a_point
    if side is layout.raider:
        return total + victory.handicap
    delivered = sum([worth(layout, ship) for ship in ships if ship.delivered])
    total += delivered * scoring.delivered_percent // 100
    return total + victory.obeying * sum([staff.obeyed for staff in staffs])
