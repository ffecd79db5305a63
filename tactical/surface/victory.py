"""Surface rule 17: the points that each side scores."""

from __future__ import annotations

from tactical.core.battle import Fate
from tactical.surface.pieces import Ship
from tactical.surface.schema import SurfaceRules
from tactical.surface.setup import Goal


def points_for_own_ship(ship: Ship, goal: Goal | None, rules: SurfaceRules) -> int:
    """A side scores if its ship reaches the goal, and if the ship's survivors are picked up."""
    arrival = goal.points if goal and ship.arrived else 0
    return arrival + (rules.errands.rescue_points if ship.rescued else 0)


def points_for_enemy_ship(fate: Fate, worth: int, rules: SurfaceRules) -> int:
    """A ship that is sunk scores all its worth, and one that is out of action scores a part."""
    if fate is Fate.SUNK:
        return worth
    if fate in (Fate.CRIPPLED, Fate.DISABLED):
        return worth * rules.ending.out_of_action_percent // 100
    return 0
