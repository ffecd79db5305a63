"""Surface rule 4: formations, and how ships keep station."""

from __future__ import annotations

from typing import Final

from tactical.core.geometry import Point, Pose, length, offset
from tactical.surface.game import SurfaceBattle
from tactical.surface.helm import Leg, corners, run_of
from tactical.surface.pieces import (
    DIAMOND,
    LINE_ABREAST,
    LINE_AHEAD,
    LINE_OF_BEARING,
    Division,
    Ship,
)
from tactical.surface.sea import KNOT, SLICES, bearing, turned, turns_between

LINES: Final = (LINE_AHEAD, LINE_ABREAST, LINE_OF_BEARING)
# The bearing of the others from the leader, in turns of two points from its heading.
AXES: Final[dict[str, int]] = {LINE_AHEAD: 8, LINE_ABREAST: 4, LINE_OF_BEARING: 6, DIAMOND: 8}
# In intervals along the axis, and across it.
CORNERS: Final[list[Point]] = [(0, 0), (1, 1), (1, -1), (2, 0), (2, 2), (2, -2), (3, 1), (3, -1)]


def formations_of(game: SurfaceBattle) -> tuple[str, ...]:
    """The salvo rules have no diamond."""
    return LINES if game.fixed.salvo else (*LINES, DIAMOND)


def set_formation(division: Division, formation: str, heading: int) -> None:
    division.formation, division.axis = formation, turned(heading, AXES[formation])


def station(division: Division, x: int, y: int, place: int, interval: int) -> Point:
    """The point for a place in the formation, when the leader is at x and y."""
    along, across = CORNERS[place] if division.formation == DIAMOND else (place, 0)
    return offset((x, y, division.axis), along * interval, across * interval)


class ShipPath:
    """A path of straight legs. Each pose begins a leg, and its mark is its yards from the start."""

    def __init__(self) -> None:
        self.poses: list[Pose] = []
        self.marks: list[int] = []

    def add(self, pose: Pose, mark: int) -> None:
        self.poses.append(pose)
        self.marks.append(mark)

    def at(self, mark: int) -> Pose:
        index = len(self.marks) - 1
        while index and self.marks[index] > mark:
            index -= 1
        if self.marks[index] >= mark or index == len(self.marks) - 1:
            return self.poses[index]
        x, y, heading = self.poses[index]
        to_x, to_y, _ = self.poses[index + 1]
        part, whole = mark - self.marks[index], self.marks[index + 1] - self.marks[index]
        return x + (to_x - x) * part // whole, y + (to_y - y) * part // whole, heading

    def carry(self, ship: Ship, start: int, run: int) -> None:
        """Moves a ship `run` yards along the path from the mark `start`, and records its track."""
        track = [ship.x, ship.y]
        for minute in range(1, SLICES + 1):
            ship.x, ship.y, heading = self.at(start + run * minute // SLICES)
            track += [ship.x, ship.y]
            ship.heading = heading if run else ship.heading
        ship.track, ship.speed = track, run // KNOT


def path_of(ships: list[Ship], legs: list[Leg]) -> ShipPath:
    """The path from the last ship of a line up to its leader, and on along the leader's legs."""
    lane, mark = ShipPath(), 0
    for place in range(len(ships) - 1, 0, -1):
        ship, ahead = ships[place], ships[place - 1]
        lane.add((ship.x, ship.y, turned(bearing(ahead.x - ship.x, ahead.y - ship.y), 0)), mark)
        mark += ship.yards_to(ahead)
    for index, pose in enumerate(corners(ships[0].pose, legs)):
        mark += legs[index - 1][0] * KNOT if index else 0
        lane.add(pose, mark)
    return lane


def sail(game: SurfaceBattle, division: Division, legs: list[Leg]) -> None:
    """Moves a division. The leader runs the legs. A line ahead that turns in succession follows in
    its wake, and any other ship makes straight for its station."""
    ships = game.ships_of(division)
    leader, interval, run = ships[0], game.rules.formations.interval, run_of(legs) * KNOT
    in_wake = division.formation == LINE_AHEAD and not division.together
    lane, before = path_of(ships if in_wake else [leader], legs), leader.heading
    start = lane.marks[len(ships) - 1 if in_wake else 0]
    lane.carry(leader, start, run)
    if in_wake:
        division.axis = turned(leader.heading, AXES[LINE_AHEAD])
    elif not division.together:
        division.axis = turned(division.axis, turns_between(before, leader.heading))
    for place in range(1, len(ships)):
        ship = ships[place]
        most = game.working_speed(ship) * KNOT
        if in_wake:
            own = lane.marks[len(ships) - 1 - place]
            lane.carry(ship, own, max(0, min(most, start + run - place * interval - own)))
        else:
            x, y = station(division, leader.x, leader.y, place, interval)
            if make_for(ship, x, y, most):
                ship.heading = leader.heading
    if division.together:
        update_formation(game, division)


def make_for(ship: Ship, x: int, y: int, most: int) -> bool:
    """Moves a ship straight toward a point, and says whether it got there."""
    lane, gap = ShipPath(), length(x - ship.x, y - ship.y)
    heading = turned(bearing(x - ship.x, y - ship.y), 0)
    lane.add((ship.x, ship.y, heading), 0)
    lane.add((x, y, heading), gap)
    lane.carry(ship, 0, min(gap, most))
    return gap <= most


def update_formation(game: SurfaceBattle, division: Division) -> None:
    """Names the line that a turn together has made. After a turn right about, the last ship
    leads."""
    if division.formation == DIAMOND:
        return
    angle = abs(turns_between(game.leader(division).heading, division.axis))
    if angle == 0:
        division.ships.reverse()
        division.axis = turned(division.axis, AXES[LINE_AHEAD])
    in_file = angle in (0, AXES[LINE_AHEAD])
    abeam = angle == AXES[LINE_ABREAST]
    division.formation = LINE_AHEAD if in_file else LINE_ABREAST if abeam else LINE_OF_BEARING
