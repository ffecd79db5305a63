"""Flies a person's aircraft through the moves in which there is nothing to decide."""

import math

from campaign.window.play.play import Play
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Load
from tactical.carrier.pieces import Plane
from tactical.core.decision import Action
from tactical.core.topics import Topic

# In rulers. One that carries a load has no use for a fight until it is fired on.
NEAR_TARGET, NEAR_PREY, UNDER_FIRE = 3, 2, 1


def in_the_thick(battle: CarrierBattle, plane: Plane) -> bool:
    """Whether it is near an enemy aircraft, or near something to drop its load on."""
    table = battle.tables[plane.table]

    def within(rulers: int, x: int, y: int) -> bool:
        return math.dist((plane.x, plane.y), (x, y)) < rulers * battle.charts.ruler

    enemies = [other for other in battle.flying(table) if other.side is not plane.side]
    if plane.load is Load.NONE:
        return any(within(NEAR_PREY, other.x, other.y) for other in enemies)
    near_target = any(within(NEAR_TARGET, each.x, each.y) for each in battle.standing(table))
    return near_target or any(within(UNDER_FIRE, other.x, other.y) for other in enemies)


def can_fly_on(play: Play) -> bool:
    battle, decision = play.session.carrier_battle, play.session.decision()
    if battle is None or decision is None or decision.topic is not Topic.PLAN_MOVE:
        return False
    flown = [battle.plane_named[name] for name in play.session.seat(decision.side).flying]
    return not any(in_the_thick(battle, plane) for plane in flown if plane.table == battle.table)


class Autopilot:
    """It lets go for good at the first decision that needs the person."""

    def __init__(self, play: Play) -> None:
        self.play, self.side, self.engaged = play, play.side, True

    def __call__(self) -> list[Action]:
        session = self.play.session
        decision = session.decision()
        his = decision is not None and decision.side is self.side
        self.engaged = self.engaged and his and can_fly_on(self.play)
        return session.suggestion() if self.engaged else []
