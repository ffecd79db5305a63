"""Picks a division's course: the nearest to the one that it wants, of those that are safe."""

from __future__ import annotations

from typing import Final

from tactical.core.geometry import offset, relative, within
from tactical.surface.ai.assessment import TrackedShip
from tactical.surface.ai.doctrine import Doctrine
from tactical.surface.ai.maneuvers import WantedCourse
from tactical.surface.game import SurfaceBattle
from tactical.surface.helm import Leg, corners, run_of
from tactical.surface.pieces import NOBODY, Division, Ship, TorpedoSpread
from tactical.surface.rules.formations import path_of
from tactical.surface.rules.movement import hazard, hazard_on, intended_legs
from tactical.surface.rules.torpedoes import angle_between, nears, run_over
from tactical.surface.sea import KNOT, SLICES, closest_approach, course_of, heading_of

# A course's cost is the degrees by which it misses the heading wanted, and these.
FOR_ALTERING: Final = 8
FOR_A_MELEE: Final = 30  # yards too near an enemy, to a degree
FOR_A_BEAM_TO_TORPEDOES: Final = 3  # a degree
SHEERS: Final = 5  # courses that are tried before a lower speed is
FOR_OWN_TORPEDOES: Final = 60
COMBING_AWAY: Final = 190  # 180 degrees, and 10 more so that it would rather run from torpedoes
# The peril of each danger. A collision in the next move counts for 1.
COLLISION: Final = 6
SHOAL_IN_THIS_MOVE: Final = 200
SHOAL_JUST_BEYOND: Final = 30
SHOAL_FAR_AHEAD: Final = 3
# Yards
MELEE: Final = 3500
CLEAR_OF_A_TRACK: Final = 800
SEA_ROOM: Final = 4000
BERTH: Final = 200  # beyond the distance at which ships may collide
WAKES_WITHIN: Final = 3000
NEIGHBOURS: Final = 11_000  # beyond which no ship can meet any of a division in a move


def wakes_near(game: SurfaceBattle, division: Division) -> list[TorpedoSpread]:
    """The enemy's torpedoes that will pass near a division."""
    wakes = []
    for spread in game.spreads:
        if spread.side is not division.side and spread.target == NOBODY:
            (x1, y1), (x2, y2) = run_over(spread, 2)
            ships = game.ships_of(division)
            if any(
                closest_approach(x1 - s.x, y1 - s.y, x2 - s.x, y2 - s.y) < WAKES_WITHIN
                for s in ships
            ):
                wakes.append(spread)
    return wakes


def nears_track(spread: TorpedoSpread, x: int, y: int, to_x: int, to_y: int) -> bool:
    """Whether a move crosses the water that a spread has yet to run through in two turns."""
    pose = spread.x, spread.y, spread.heading
    (ahead, aside), (to_ahead, to_aside) = relative(pose, x, y), relative(pose, to_x, to_y)
    across = min(aside, to_aside) < CLEAR_OF_A_TRACK and max(aside, to_aside) > -CLEAR_OF_A_TRACK
    far = spread.run + 2 * spread.speed * KNOT
    return across and max(ahead, to_ahead) > spread.run and min(ahead, to_ahead) < far


def _straight_on(ship: Ship) -> list[int]:
    track: list[int] = []
    for minute in [*range(SLICES + 1), 2 * SLICES]:
        track += offset(ship.pose, ship.speed * KNOT * minute // SLICES)
    return track


def _risk(a: list[int], b: list[int], berth: int) -> int:
    """The risk that two tracks collide. Each has a point for every minute of this move, and one for
    the end of the next."""
    x, y = a[0] - b[0], a[1] - b[1]
    for i in range(2, len(a), 2):
        to_x, to_y = a[i] - b[i], a[i + 1] - b[i + 1]
        if x * (to_x - x) + y * (to_y - y) < 0 and closest_approach(x, y, to_x, to_y) < berth:
            return COLLISION if i <= 2 * SLICES else 1
        x, y = to_x, to_y
    return 0


class Navigator:
    """Keeps each division clear of those whose courses are already settled, and of the enemy."""

    def __init__(
        self, game: SurfaceBattle, doctrine: Doctrine, contacts: list[TrackedShip]
    ) -> None:
        self.game = game
        self.doctrine = doctrine
        self.contacts = contacts
        self.tracks: list[tuple[Ship, list[int]]] = [
            (each.ship, _straight_on(each.ship)) for each in contacts if each.in_sight
        ]

    def stands_on(self, division: Division) -> None:
        """Expects a division to move by the orders that it already has."""
        self._expect(division, self._tracks(division, intended_legs(self.game, division)))

    def is_clear(self, division: Division, legs: list[Leg]) -> bool:
        """Whether the legs keep clear of other ships. If so, the division is expected to run
        them."""
        tracks = self._tracks(division, legs)
        clear = self._crowding(tracks, self._neighbours(division)) < COLLISION
        if clear:
            self._expect(division, tracks)
        return clear

    def make_safe(self, division: Division, intent: WantedCourse) -> None:
        """Changes the intent to the nearest safe course, or else to a lower speed."""
        game, leader = self.game, self.game.leader(division)
        helm, near, least, expected = game.helm(division), self._neighbours(division), -1, [[0]]
        ranked = self._ranked(division, intent)
        slower = [(course, max(helm.least, helm.speed_for(intent.speed) // 2)) for course in ranked]
        at_speed = [(course, intent.speed) for course in ranked]
        for course, speed in at_speed[:SHEERS] + slower[:SHEERS] + at_speed[SHEERS:]:
            legs = helm.steering(heading_of(course), speed)
            tracks = self._tracks(division, legs)
            peril = self._shoal(leader, legs, heading_of(course)) + self._crowding(tracks, near)
            if least < 0 or peril < least:
                intent.heading, intent.speed = heading_of(course), speed
                least, expected = peril, tracks
            if not peril:
                break
        self._expect(division, expected)

    def _neighbours(self, division: Division) -> list[list[int]]:
        x, y, _ = self.game.leader(division).pose
        return [track for s, track in self.tracks if within(s.x - x, s.y - y, NEIGHBOURS)]

    def _expect(self, division: Division, tracks: list[list[int]]) -> None:
        for place, index in enumerate(division.ships):
            self.tracks.append((self.game.ships[index], tracks[place]))

    def _ranked(self, division: Division, intent: WantedCourse) -> list[int]:
        """The 16 courses, the least costly first."""
        game, leader, costs = self.game, self.game.leader(division), []
        wakes = wakes_near(game, division)[:1] if self.doctrine.dodges else []
        own = self._friends_torpedoes(division)
        run, room = intent.speed * KNOT, min(MELEE, game.visibility // 2)
        close = [
            c
            for c in self.contacts
            if c.strength and c.yards_from(leader.x, leader.y) < room + 2 * run
        ]
        for course in range(16):
            heading = heading_of(course)
            cost = angle_between(heading, intent.heading)
            cost += 0 if course == course_of(division.course) else FOR_ALTERING
            for spread in wakes:
                off = angle_between(spread.heading, heading)
                cost += FOR_A_BEAM_TO_TORPEDOES * min(off, COMBING_AWAY - off)
            x, y = offset((leader.x, leader.y, heading), run)
            for spread in own:
                cost += FOR_OWN_TORPEDOES if nears_track(spread, leader.x, leader.y, x, y) else 0
            nearest = room
            for contact in close:
                x, y = offset((leader.x - contact.x, leader.y - contact.y, heading), run)
                to_x, to_y = offset((x, y, heading), run)
                to_x, to_y = offset((to_x, to_y, contact.ship.heading), -contact.ship.speed * KNOT)
                nearest = min(nearest, closest_approach(x, y, to_x, to_y))
            costs.append((cost + (room - nearest) // FOR_A_MELEE) * 16 + course)
        return [each % 16 for each in sorted(costs)]

    def _friends_torpedoes(self, division: Division) -> list[TorpedoSpread]:
        game, leader = self.game, self.game.leader(division)
        return [
            s
            for s in game.spreads
            if s.side is division.side
            and s.target == NOBODY
            and game.ships[s.firer].division != division.id
            and nears(s, leader, 2 * SEA_ROOM)
        ]

    def _tracks(self, division: Division, legs: list[Leg]) -> list[list[int]]:
        """The track of each ship, minute by minute, as if the division were in line ahead."""
        ships, run = self.game.ships_of(division), run_of(legs) * KNOT
        lane, tracks = path_of(ships, legs), []
        for place in range(len(ships)):
            start = lane.marks[len(ships) - 1 - place]
            track: list[int] = []
            for minute in range(SLICES + 1):
                pose = lane.at(start + run * minute // SLICES)
                track += [pose[0], pose[1]]
            track += offset((pose[0], pose[1], lane.poses[-1][2]), run)
            tracks.append(track)
        return tracks

    def _shoal(self, leader: Ship, legs: list[Leg], heading: int) -> int:
        """The peril from land or mines, which is greater the sooner they would be met."""
        game = self.game
        if not (game.fixed.islands or game.minefields):
            return 0
        x, y, _ = corners(leader.pose, legs)[-1]
        far_x, far_y = offset((x, y, heading), SEA_ROOM)
        peril = SHOAL_FAR_AHEAD if hazard(game, leader, x, y, far_x, far_y) else 0
        if hazard_on(game, leader, legs, SEA_ROOM // 2):
            peril += SHOAL_IN_THIS_MOVE if hazard_on(game, leader, legs) else SHOAL_JUST_BEYOND
        return peril

    def _crowding(self, tracks: list[list[int]], others: list[list[int]]) -> int:
        berth, count = self.game.fixed.rule_set.collision + BERTH, 0
        for other in others:
            for track in tracks:
                count += _risk(track, other, berth)
        return count
