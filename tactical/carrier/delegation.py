"""Flies a person's aircraft through the moves in which there is nothing to decide."""

import math
from collections.abc import Sequence

from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Payload
from tactical.carrier.pieces import Plane
from tactical.core.decision import Action, Decision
from tactical.core.delegation import BattleStaff, StandingOn
from tactical.core.topics import Topic

# The distances, in rulers, within which a pilot has something to decide. The card in hand takes him
# over half a ruler nearer before any card that he plans.
NEAR_TARGET = 4  # from a loaded aircraft to a target, and one more for each level it must lose
UNDER_FIRE = 1  # from a loaded aircraft to an enemy one
NEAR_PREY = 4  # from any other aircraft to an enemy one, which may be coming head on


def near_action(battle: CarrierBattle, plane: Plane) -> bool:
    """Whether an aircraft is near an enemy one, or near something to drop its load on."""
    table = battle.tables[plane.table]

    def within(rulers: int, x: int, y: int) -> bool:
        return math.dist((plane.x, plane.y), (x, y)) < rulers * battle.charts.ruler

    enemies = [other for other in battle.flying(table) if other.side is not plane.side]
    if plane.load is Payload.NONE:
        return any(within(NEAR_PREY, other.x, other.y) for other in enemies)
    highest = 1 if plane.load is Payload.TORPEDO else max(battle.charts.dive_levels, default=1)
    run_in = NEAR_TARGET + max(0, plane.level - highest)
    near_target = any(within(run_in, each.x, each.y) for each in battle.standing(table))
    return near_target or any(within(UNDER_FIRE, other.x, other.y) for other in enemies)


def can_fly_on(known: CarrierBattle, decision: Decision, flying: Sequence[str]) -> bool:
    """Whether a move is being planned in which none of these aircraft is near the action."""
    flown = [known.plane_named[name] for name in flying]
    return decision.topic is Topic.PLAN_MOVE and not any(
        near_action(known, plane) for plane in flown if plane.table == known.table
    )


class CarrierStaff(BattleStaff):
    def stand_on(self, known: CarrierBattle, brief: StandingOn) -> list[Action] | None:
        return brief.suggestion() if can_fly_on(known, brief.decision, brief.flying) else None
