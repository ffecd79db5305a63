"""Surface rule 3: what a division may steer, and the track that it makes.

A plot is written as "5DD11S": hundreds of yards straight ahead, D for two points to starboard, and
S for two to port. As legs, each a run and then a turn, that is [(5, 2), (11, -1)].
"""

from __future__ import annotations

import re
from typing import Final

from tactical.core.geometry import Pose, length, offset
from tactical.surface.sea import KNOT, turned, turns_between

Leg = tuple[int, int]
Reach = tuple[int, int, int, list[Leg]]  # x and y at the end, a penalty in yards, and the legs
LEGS: Final = ("ahead", "turn")  # the verbs of a plot
MOST_TURNS: Final = 8  # of two points, in one move
WIDE_TURN: Final = 4  # beyond which the helm gives up speed to come round sooner
LATE_TURN: Final = 10  # yards of penalty, for each knot by which a turn is put off
_LEG: Final = re.compile(r"(?=.)(\d*)(D+|S+|)")


def legs_of(plot: str) -> list[Leg]:
    if not plot:
        return []
    found: list[tuple[str, str]] = _LEG.findall(plot)
    return [(int(run or "0"), -len(turn) if "S" in turn else len(turn)) for run, turn in found]


def plot_of(legs: list[Leg]) -> str:
    return "".join([f"{run or ''}{'D' * turn}{'S' * -turn}" for run, turn in legs])


def run_of(legs: list[Leg]) -> int:
    total = 0
    for leg in legs:
        total += leg[0]
    return total


def corners(start: Pose, legs: list[Leg]) -> list[Pose]:
    """The start and the end of each leg, with the heading from there on."""
    poses = [start]
    for run, turn in legs:
        x, y = offset(poses[-1], run * KNOT)
        poses.append((x, y, turned(poses[-1][2], turn)))
    return poses


class HelmLimits:
    """A division's limits for one move. It makes from `least` to `most` knots, runs `lead` knots
    straight before a turn, turns at most `sharpest` times at once, and makes `free` turns without
    losing speed."""

    def __init__(
        self, start: Pose, least: int, most: int, lead: int, sharpest: int, free: int
    ) -> None:
        self.start = start
        self.least = least
        self.most = most
        self.lead = lead
        self.sharpest = sharpest
        self.free = free

    def speed_for(self, wanted: int) -> int:
        return max(self.least, min(self.most, wanted))

    def why_not_turn(self, legs: list[Leg], way: int) -> str:
        """Why two more points cannot be turned, or "". `way` is 1 to starboard and -1 to port."""
        if sum([abs(turn) for _, turn in legs]) >= MOST_TURNS:
            return f"a division turns at most {2 * MOST_TURNS} points in a move"
        run, turn = legs[-1] if legs else (0, 0)
        if turn * way > 0:
            if abs(turn) < self.sharpest:
                return ""
            return f"a turn is at most {2 * self.sharpest} points, and then it must run straight"
        goes_on = self.sharpest == MOST_TURNS and len(legs) > 1 and legs[-2][1] * way > 0
        if turn == 0 and run > 0 and (run >= min(self.lead, self.most) or goes_on):
            return ""
        return f"it must first run {min(self.lead, self.most or 1) * KNOT} yards straight"

    def steering(self, course: int, wanted: int) -> list[Leg]:
        """The legs that obey a standing order, at a speed that is high enough to make the turn."""
        turns = turns_between(self.start[2], course)
        allowed = self.free + 1 if abs(turns) > WIDE_TURN else self.free
        wanted = max(wanted, self.lead) if turns and self.speed_for(wanted) else wanted
        return self._legs(self.speed_for(wanted), self.lead, turns, allowed)

    def _legs(self, speed: int, first: int, turns: int, allowed: int) -> list[Leg]:
        legs: list[Leg] = []
        run = min(first, speed)
        while turns and 0 < run <= speed and len(legs) < allowed:
            turn = max(-self.sharpest, min(self.sharpest, turns))
            legs.append((run, turn))
            speed, turns, run = speed - run, turns - turn, self.lead
        if speed:
            legs.append((speed, 0))
        return legs

    def completed(self, legs: list[Leg]) -> list[Leg]:
        """The legs, with a straight run added if they come to less than the least speed."""
        short = self.least - run_of(legs)
        return [*legs, (short, 0)] if short > 0 else legs

    def reachable(self) -> list[Reach]:
        """Legal legs for each way and time of turning and each speed, the gentlest first."""
        found: list[Reach] = []
        lead = min(self.lead, self.most)
        for turns in sorted(range(-MOST_TURNS, MOST_TURNS + 1), key=abs):
            for speed in range(self.least, self.most + 1):
                for first in range(lead, speed + 1) if turns else range(1):
                    legs = self._legs(speed, first, turns, MOST_TURNS)
                    x, y, _ = corners(self.start, legs)[-1]
                    # A later turn must gain something, or the plot would jump about under a drag.
                    found.append((x, y, (first - lead) * LATE_TURN if turns else 0, legs))
        return found

    def toward(self, x: int, y: int) -> list[Leg]:
        return nearest_reach(self.reachable(), x, y)


def nearest_reach(reaches: list[Reach], x: int, y: int) -> list[Leg]:
    """The legs that end nearest a point. The first wins a tie."""
    best: list[Leg] = []
    nearest = -1
    for end_x, end_y, handicap, legs in reaches:
        gap = length(end_x - x, end_y - y) + handicap
        if nearest < 0 or gap < nearest:
            best, nearest = legs, gap
    return best
