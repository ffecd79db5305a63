"""Flies close cover: an escort stays with the loaded aircraft, and fights only near them."""

from __future__ import annotations

from typing import Final

from tactical.carrier.ai.fighter_pilot import FLAK_COST, WRONG_LEVEL_COST, FighterTarget, same_way
from tactical.carrier.ai.flight_path import (
    NEVER,
    STEEP_COST,
    FlightPath,
    exposure,
    guns_near,
    steering_cost,
)
from tactical.carrier.charts import ManoeuvreCard
from tactical.carrier.table_view import OwnPlane, TableView
from tactical.core.geometry import forward, length, within

GUARD_RULERS: Final = 2  # an enemy this near a loaded aircraft is a threat to it
LOWEST_COVER: Final = 2  # the level; any lower is under the light guns


def threats(
    view: TableView, charges: list[OwnPlane], prey: list[FighterTarget]
) -> list[FighterTarget]:
    """The enemies that are following a loaded aircraft. To turn after one that is passing head on
    would leave the escort behind."""
    reach = GUARD_RULERS * view.charts.ruler
    return [
        enemy
        for enemy in prey
        if any(
            within(enemy.when_firing[0] - own.pose[0], enemy.when_firing[1] - own.pose[1], reach)
            and same_way(enemy.when_firing, own.pose)
            for own in charges
        )
    ]


def keep_station(view: TableView, course: FlightPath, charges: list[OwnPlane]) -> ManoeuvreCard:
    """The card that best follows the nearest loaded aircraft, behind any fighter on its tail."""
    x, y, _ = course.pose
    charge = min(charges, key=lambda own: length(own.pose[0] - x, own.pose[1] - y))
    step = view.charts.base[0] + charge.next.ahead
    near, far = (
        forward(charge.pose, 2 * step - view.charts.rules.direction.cover_gap),
        forward(charge.pose, 6 * step),
    )
    guns, wanted = guns_near(view, course), max(LOWEST_COVER, charge.level)
    best, least = course.cards[0], NEVER
    for card in course.cards:
        pose, level = course.pose_after(card), course.height_after(card)[0]
        cost = steering_cost(pose, far[0], far[1]) + length(pose[0] - near[0], pose[1] - near[1])
        cost += WRONG_LEVEL_COST * abs(level - wanted) + (STEEP_COST if card.steep else 0)
        cost += FLAK_COST * exposure(view, guns, pose, level)
        if cost < least:
            best, least = card, cost
    return best
