"""Campaign rule 3: how far a unit can go."""

from __future__ import annotations

from typing import Final

from campaign.state.board import Place, Unit
from campaign.state.position import Duty, Position
from tactical.core.dice import Dice
from tactical.core.sides import ALLIES, Side, enemy

FACES: Final = 6  # of the die


def distances(position: Position, origin: Place, side: Side) -> list[int]:
    """By area id, how many areas a unit enters to get there, or 0 where it cannot.

    It may enter an area under the enemy's flag, but not pass through.
    """
    steps = [0] * len(position.board.areas)
    reached, opponent = origin.touches.copy(), enemy(side)
    for area in reached:
        steps[area.id] = 1
    for area in reached:
        if not position.holds(opponent, area):
            for neighbor in area.borders:
                if steps[neighbor.id] == 0:
                    steps[neighbor.id] = steps[area.id] + 1
                    reached.append(neighbor)
    return steps


def reach(position: Position, unit: Unit, duty: Duty) -> tuple[int, int]:
    """How many areas the unit enters freely, and the most it can enter with a speed roll."""
    if unit.is_marines:
        return position.board.marines_reach
    if duty is Duty.PATROL:
        return position.board.patrol_reach
    return unit.sails_as.free_sweep, unit.sails_as.furthest_sweep


def surprised(position: Position, unit: Unit) -> bool:
    """Campaign rule 8: on turn 1 only a few Allied ships may move."""
    return (
        position.turn == 1
        and unit.side is ALLIES
        and unit.name not in position.board.rules.surprise.allied_movers
    )


def may_sail(position: Position, unit: Unit) -> bool:
    return not position.bottomed(unit) and not surprised(position, unit)


def speed_roll(speed: int, dice: Dice) -> int:
    """Rolls a die, which passes if it is under the speed. Returns 0, without rolling, for a ship
    that is too fast to fail."""
    return dice.d6() if speed <= FACES else 0


def passing_faces(speed: int) -> int:
    """How many faces of the die pass a speed roll."""
    return min(FACES, speed - 1)
