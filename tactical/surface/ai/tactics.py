"""What each division is to do in this move: fight in the line, attack, screen, search or run."""

from __future__ import annotations

from typing import Final

from tactical.core.geometry import offset, relative
from tactical.core.sides import Side
from tactical.surface.ai.assessment import Assessment, TrackedShip
from tactical.surface.ai.divisions import (
    is_armed,
    is_bound,
    is_flotilla,
    is_outclassed,
    is_slight,
    is_spent,
    torpedo_range,
)
from tactical.surface.ai.doctrine import (
    Doctrine,
    gun_range,
    gun_reach,
    launching_range,
)
from tactical.surface.ai.maneuvers import (
    ApproachHeadings,
    WantedCourse,
    keep_station,
    make_for,
    stand_away,
)
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import NOBODY, Division, Ship
from tactical.surface.rules.movement import nearest_of
from tactical.surface.rules.torpedoes import angle_between
from tactical.surface.sea import KNOT, bearing

BATTLE_SPEED: Final = 28  # of a line, so that its screen can keep station
FOLLOWS_WITHIN: Final = 4500  # of the last ship of the division ahead
ASTERN: Final = 1200  # of that ship
STATION: Final = 3000  # of a flotilla, from the line
ESCORTS_WITHIN: Final = 9000
CONFORMING: Final = 4  # degrees of turn that a knot of the enemy's way is worth
ASTRAY: Final = 4000  # from the line between the enemy and the ships that it screens
KEEPS_UP_WITHIN: Final = 5  # knots, by which a division may be slower than the one that it follows
OVERTAKING: Final = 3  # knots more than the enemy's
# Percent of the range that is wanted.
SLOWS_WITHIN: Final = 125
FIRES_WITHIN: Final = 150
ATTACKS_TO: Final = 80  # of the launching range
SHADOWS_FROM: Final = 125  # of the safe range
FLEES_WITHIN: Final = 75  # likewise
FLOTILLA_RANK: Final = 9  # after every size of ship in the line


class Tactics:
    """Take the divisions in the order of `divisions`, so that each can conform to those before
    it."""

    def __init__(self, game: SurfaceBattle, side: Side, doctrine: Doctrine) -> None:
        self.game = game
        self.side = side
        self.doctrine = doctrine
        self.assessment = Assessment(game, side)
        self.settled: list[tuple[Division, WantedCourse]] = []
        self.guide: tuple[Ship, WantedCourse] | None = None  # the leader of the line

    def divisions(self) -> list[Division]:
        """The ships to be screened, then the line from its heaviest, and then the flotillas."""
        game, ranked = self.game, []
        divisions = game.commanded(self.side)
        for place, division in enumerate(divisions):
            card = game.card(game.leader(division))
            rank = (
                0
                if not card.fights
                else FLOTILLA_RANK
                if is_flotilla(game, division)
                else 1 + card.size
            )
            ranked.append(rank * 1000 + place)
        return [divisions[each % 1000] for each in sorted(ranked)]

    def settle(self, division: Division, intent: WantedCourse) -> None:
        """Records the course and speed that a division was finally given."""
        leader = self.game.leader(division)
        self.settled.append((division, intent))
        if (
            self.guide is None
            and self.game.card(leader).fights
            and not is_flotilla(self.game, division)
        ):
            self.guide = leader, intent

    # Whether to go

    def should_withdraw(self, division: Division) -> bool:
        game, assessment, ships = self.game, self.assessment, self.game.ships_of(division)
        if ships[0].towing != NOBODY or game.setup.force(self.side).withdraws:
            return True
        if not game.card(ships[0]).fights or ships[0].sweeps:
            wanted = is_bound(game, division) or (ships[0].sweeps and bool(assessment.unswept()))
            return not wanted or (assessment.is_beaten(False) and assessment.began > 0)
        if 2 * len([ship for ship in ships if is_spent(game, ship)]) > len(ships):
            return True
        if assessment.charge_in_danger() is not None:
            return False
        if is_flotilla(game, division) and is_armed(game, division) and assessment.must_cover():
            return False
        unhurt = not any(ship.damage for ship in ships) and not is_flotilla(game, division)
        return assessment.is_beaten(unhurt) or self._has_nothing_to_attack_with(division)

    def _has_nothing_to_attack_with(self, division: Division) -> bool:
        """Whether a flotilla faces a stronger enemy with no torpedoes and no heavy ships by it."""
        if not is_flotilla(self.game, division) or is_armed(self.game, division) or self.guide:
            return False
        enemy = self.assessment.threat(self.game.leader(division))
        return enemy is not None and self.assessment.own < self.assessment.met

    # What to do

    def intent(self, division: Division) -> WantedCourse:
        game, leader = self.game, self.game.leader(division)
        if not game.card(leader).fights or leader.sweeps:
            return self._carry_on(division)
        flotilla = is_flotilla(game, division)
        enemy = self.assessment.opponent(leader)
        if enemy is None or (is_bound(game, division) and (enemy.beaten or not enemy.in_sight)):
            return self._follow(division) or self._search(division)
        if flotilla:
            return self._skirmish(division, enemy)
        if is_slight(game, enemy, leader) and self.assessment.main_body_is_elsewhere():
            return self._follow(division) or self._search(division)
        return self._follow(division) or self._fight(division, enemy)

    def _follow(self, division: Division) -> WantedCourse | None:
        """The intent to follow a division of the same sort that is close ahead, if there is one."""
        game, leader, most = self.game, self.game.leader(division), self.game.full_speed(division)
        for other, intent in reversed(self.settled):
            last = game.ships[other.ships[-1]]
            alike = is_flotilla(game, other) == is_flotilla(game, division)
            if not (alike and game.card(last).fights):
                continue
            gap, astern = leader.yards_to(last), relative(last.pose, leader.x, leader.y)[0] < 0
            same_way = angle_between(leader.heading, last.heading) <= 90
            if (
                astern
                and same_way
                and gap <= FOLLOWS_WITHIN
                and intent.speed <= most + KEEPS_UP_WITHIN
            ):
                speed = max(0, min(most, intent.speed + (gap - ASTERN) // KNOT // 2))
                return make_for(leader, offset(game.leader(other).pose, ASTERN), speed)
        return None

    def _fight(self, division: Division, enemy: TrackedShip) -> WantedCourse:
        game, leader = self.game, self.game.leader(division)
        card, speed = game.card(leader), game.full_speed(division)
        yards = gun_range(game, self.doctrine, card, enemy.ship, self.assessment.odds())
        if is_outclassed(game, division, enemy) and self.guide:
            yards = max(yards, min(self.guide[0].yards_to(enemy.ship), game.visibility))
        elif is_slight(game, enemy, leader) and enemy.card.torpedo and not enemy.beaten:
            yards = max(yards, min(game.visibility, launching_range(game, enemy.card.torpedo)))
        if enemy.yards_from(leader.x, leader.y) < yards * SLOWS_WITHIN // 100 and not card.small:
            speed = min(speed, max(BATTLE_SPEED, enemy.ship.speed + OVERTAKING))
        return self._approach(division, enemy, yards, speed)

    def _approach(
        self, division: Division, enemy: TrackedShip, yards: int, speed: int
    ) -> WantedCourse:
        """The intent that brings an enemy to a range. The side on which to pass him is chosen first
        to cover the screened ships, next to conform to the line, and last by his course."""
        game, assessment, leader = self.game, self.assessment, self.game.leader(division)
        distance = enemy.yards_from(leader.x, leader.y)
        firing = enemy.in_sight and distance < min(
            gun_reach(game.card(leader)), yards * FIRES_WITHIN // 100
        )
        approach = ApproachHeadings(leader, enemy, yards, speed, firing)
        if charge := assessment.charge_in_danger():
            line = bearing(enemy.x - charge.x, enemy.y - charge.y)
            aside = relative((charge.x, charge.y, line), leader.x, leader.y)[1]
            if abs(aside) > ASTRAY:
                return WantedCourse(
                    approach.heading((line + (-90 if aside > 0 else 90)) % 360, 0), speed
                )
        present, conforming = division.course, 0
        if self.guide and leader.yards_to(self.guide[0]) * 2 < distance:
            present = self.guide[1].heading
        elif assessment.own > assessment.enemy:
            conforming = abs(approach.crossing) * CONFORMING * 2
        elif self.doctrine.crosses_the_t or not firing:
            conforming = abs(approach.crossing) * CONFORMING
        return WantedCourse(approach.heading(present, conforming), speed)

    def _skirmish(self, division: Division, enemy: TrackedShip) -> WantedCourse:
        """A flotilla's intent. It attacks while it has torpedoes, fights ships of its own size, and
        otherwise keeps away."""
        game, leader, speed = self.game, self.game.leader(division), self.game.full_speed(division)
        target, torpedo = self.assessment.torpedo_target(leader), torpedo_range(game, division)
        escorting = self.guide is not None and leader.yards_to(self.guide[0]) < ESCORTS_WITHIN
        if escorting and game.night and (target is None or target.card.light):
            return self._screen(division, enemy, torpedo > 0)
        if target and torpedo and self._may_attack(target, torpedo):
            yards = torpedo * self.doctrine.launches_at // 100
            return self._approach(division, target, yards * ATTACKS_TO // 100, speed)
        danger = self._heavy_guns_near(division)
        if danger is not None and self.assessment.charge_in_danger() is None:
            intent = stand_away(leader, danger, speed)
            intent.smoke = True
            return intent
        near = enemy.yards_from(leader.x, leader.y) < gun_reach(game.card(leader))
        if self.guide and (is_outclassed(game, division, enemy) or not near):
            return self._screen(division, enemy, False)
        if is_outclassed(game, division, enemy) and self.assessment.charge_in_danger() is None:
            yards = self.assessment.safe_range(enemy) * SHADOWS_FROM // 100
            return self._approach(division, enemy, yards, speed)
        intent = self._follow(division) or self._fight(division, enemy)
        intent.smoke = is_outclassed(game, division, enemy)
        return intent

    def _may_attack(self, target: TrackedShip, yards: int) -> bool:
        """Whether a flotilla should attack. By day it waits for a beaten target or for urgent need,
        unless it can launch from far off."""
        if self.game.night or target.beaten or not target.card.fights:
            return self.game.night or not target.card.small
        pressed = self.guide is None or self.assessment.must_cover()
        return not target.card.small and (pressed or yards * 2 > self.assessment.safe_range(target))

    def _heavy_guns_near(self, division: Division) -> TrackedShip | None:
        leader = self.game.leader(division)
        for contact in self.assessment.contacts:
            yards = contact.yards_from(leader.x, leader.y)
            near = yards * 100 < self.assessment.safe_range(contact) * FLEES_WITHIN
            if near and is_outclassed(self.game, division, contact):
                return contact
        return None

    def _screen(self, division: Division, enemy: TrackedShip | None, engaged: bool) -> WantedCourse:
        """The intent to keep station ahead of the line or on its quarter: on the enemy's side if
        `engaged`, and otherwise on the far side."""
        assert self.guide is not None
        (guide, intent), leader = self.guide, self.game.leader(division)
        pose = guide.x, guide.y, intent.heading
        ahead, aside = relative(pose, leader.x, leader.y)
        hand = relative(pose, enemy.x, enemy.y)[1] * (1 if engaged else -1) if enemy else aside
        others = len([other for other, _ in self.settled if is_flotilla(self.game, other)])
        aside = (STATION // 2 + others * STATION // 3) * (1 if hand >= 0 else -1)
        station = offset(pose, STATION if ahead > 0 else -STATION, aside)
        return keep_station(
            leader, station, intent.heading, intent.speed, self.game.full_speed(division)
        )

    def _search(self, division: Division) -> WantedCourse:
        """With no enemy to fight, a division makes for its goal, stays with the ships that it
        escorts, or goes where the enemy is thought to be."""
        game, leader, speed = self.game, self.game.leader(division), self.game.full_speed(division)
        goal = game.setup.force(self.side).goal
        if goal and is_bound(game, division):
            return make_for(leader, goal.at, speed)
        for other, intent in self.settled:
            charge = game.leader(other)
            if not game.card(charge).fights and is_bound(game, other):
                pose = charge.x, charge.y, intent.heading
                aside = STATION // 2 if relative(pose, leader.x, leader.y)[1] > 0 else -STATION // 2
                return keep_station(
                    leader, offset(pose, STATION, aside), pose[2], intent.speed, speed
                )
        if (
            self.guide
            and is_flotilla(game, division)
            and leader.yards_to(self.guide[0]) < ESCORTS_WITHIN
        ):
            return self._screen(division, None, False)
        speed = speed if is_flotilla(game, division) else min(speed, BATTLE_SPEED)
        place = nearest_of(self.assessment.places_to_search(), leader)
        return make_for(leader, place, speed) if place else WantedCourse(division.course, speed)

    def _carry_on(self, division: Division) -> WantedCourse:
        """A transport or a sweeper makes for its goal, but not under the enemy's guns."""
        game, leader, speed = self.game, self.game.leader(division), self.game.full_speed(division)
        enemy, goal = self.assessment.threat(leader), game.setup.force(self.side).goal
        if enemy and enemy.yards_from(leader.x, leader.y) * 2 < self.assessment.safe_range(enemy):
            return stand_away(leader, enemy, speed)
        mines = nearest_of(self.assessment.unswept(), leader) if leader.sweeps else None
        return make_for(leader, mines or (goal.at if goal else (0, 0)), speed)
