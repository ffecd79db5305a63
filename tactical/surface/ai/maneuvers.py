"""The geometry of fighting, following and fleeing. Each maneuver is a `WantedCourse`."""

from __future__ import annotations

from typing import Final

from tactical.core.geometry import Point, cos, length, offset, relative, sin
from tactical.surface.ai.assessment import TrackedShip
from tactical.surface.pieces import Ship
from tactical.surface.rules.torpedoes import angle_between
from tactical.surface.sea import KNOT, bearing

ONE: Final = sin(90)
SETTLES_IN: Final = 3  # turns, in which a wrong range or station is to be put right
NEAR_ENOUGH: Final = 12  # percent of the range wanted
BROADSIDE: Final = 40  # degrees from the bow or the stern, at which every turret is sure to bear
EDGING_AWAY: Final = 115  # degrees, unless he is at under half the range wanted
LEAST_SPEED: Final = 8
CLOSING_ANSWERED: Final = 3  # a division answers one part in so many of the enemy's closing speed
MOST_LEAD: Final = 60  # degrees ahead of the enemy's bearing
GENTLE_TURN: Final = 45  # degrees in a move
HARD_TURN: Final = 90
GOING_ABOUT: Final = 100  # degrees still to turn, beyond which a line turns hard


class WantedCourse:
    """The heading that a division wants, and its speed."""

    def __init__(self, heading: int, speed: int) -> None:
        self.heading = heading % 360
        self.speed = speed
        self.smoke = False


def _angle_for(part: int, speed: int) -> int:
    """The angle off a line at which a ship of that speed makes `part` knots along the line."""
    angle = 0
    while angle < 180 and cos(angle) * speed > part * ONE:
        angle += 5
    return angle


def make_for(leader: Ship, place: Point, speed: int) -> WantedCourse:
    return WantedCourse(bearing(place[0] - leader.x, place[1] - leader.y), speed)


def stand_away(leader: Ship, enemy: TrackedShip, speed: int) -> WantedCourse:
    return WantedCourse(bearing(leader.x - enemy.x, leader.y - enemy.y), speed)


def keep_station(leader: Ship, station: Point, course: int, knots: int, most: int) -> WantedCourse:
    """The intent that reaches a station which is itself moving, on `course` at `knots`."""
    x, y = offset((station[0], station[1], course), knots * KNOT * SETTLES_IN)
    speed = length(x - leader.x, y - leader.y) // (KNOT * SETTLES_IN)
    return make_for(leader, (x, y), min(most, max(LEAST_SPEED, speed)))


class ApproachHeadings:
    """The two headings, one to either hand, that bring an enemy to a range and hold him there."""

    def __init__(
        self, leader: Ship, enemy: TrackedShip, yards: int, speed: int, firing: bool
    ) -> None:
        x, y = offset(leader.pose, leader.speed * KNOT // 2)
        line, ship = bearing(enemy.x - x, enemy.y - y), enemy.ship
        east, north = offset((0, 0, ship.heading), ship.speed)
        receding, self.crossing = relative((0, 0, line), east, north)
        error = enemy.yards_from(x, y) - yards
        error = 0 if abs(error) * 100 < yards * NEAR_ENOUGH else error
        # Answering all of his closing would set the two sides swinging against each other.
        closing = receding if receding > 0 else receding // CLOSING_ANSWERED
        angle = _angle_for(closing + error // (KNOT * SETTLES_IN), speed)
        if firing and receding * 2 < speed:
            angle = max(BROADSIDE, angle)
        angle = min(180 - BROADSIDE if error * 2 < -yards else EDGING_AWAY, angle)
        # To close him at all, it must keep pace across the line of sight.
        lead = max(angle, min(MOST_LEAD, 90 - _angle_for(abs(self.crossing), speed)))
        hand = 1 if self.crossing >= 0 else -1
        self.with_him = (line + hand * lead) % 360  # toward his bow
        self.against_him = (line - hand * angle) % 360

    def heading(self, present: int, conforming: int) -> int:
        """Whichever heading is nearer the present one, with `conforming` degrees in favor of going
        the enemy's way."""
        with_him = angle_between(present, self.with_him) - conforming
        nearer = with_him <= angle_between(present, self.against_him)
        return self.with_him if nearer else self.against_him


def eased(present: int, wanted: int) -> int:
    """The heading to take in this move. A line turns four points at a time, or eight if it is going
    about."""
    turn = (wanted - present + 180) % 360 - 180
    most = HARD_TURN if abs(turn) > GOING_ABOUT else GENTLE_TURN
    return (present + max(-most, min(most, turn))) % 360
