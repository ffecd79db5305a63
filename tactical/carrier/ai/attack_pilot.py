"""Flies a bomber or torpedo plane to its release point.

Near the target it looks up to three cards ahead for the sequence that ends with the least miss.
"""

from __future__ import annotations

from typing import Final

from tactical.carrier.ai.flight_path import NEVER, FlightPath, exposure, steering_cost
from tactical.carrier.charts import ManoeuvreCard
from tactical.carrier.kinds import ManoeuvreKind, Payload
from tactical.carrier.rules.bombs import bomb_flight, can_bomb
from tactical.carrier.rules.manoeuvres import flown, may_follow
from tactical.carrier.rules.torpedoes import can_drop_torpedo
from tactical.carrier.table_view import SeenTarget, TableView
from tactical.core.geometry import (
    UNIT,
    Point,
    Pose,
    cos,
    forward,
    length,
    offset,
    overlap,
    relative,
    sin,
    within,
)

GOOD_ENOUGH: Final = 70  # a miss, in millimetres, that is worth releasing for
SURE: Final = 15  # a miss so small that no better one is looked for
RUN_IN: Final = 620  # the distance from the target at which it starts to look ahead
TOO_CLOSE: Final = 300  # nearer than this and off course, it flies out and comes round again
LONGEST_TORPEDO_RUN: Final = 7  # moves; a ship can turn away from a longer run
LEAD_MOVES: Final = 4  # it steers for where the ship will be after this many moves
TURN_IN: Final = 700  # until it is this near, a torpedo plane may steer for a point off the bow
OFF_THE_BOW: Final = 450  # how far ahead of the ship that point is, and how far aside
HIGHEST_BOMBING_LEVEL: Final = 3
# Costs, on the same scale as a miss:
WRONG_LEVEL_COST: Final = 200  # for each level
STEEP_COST: Final = 30
TURNING_COST: Final = 6
DELAY_COST: Final = 8  # for each move that the release is put off
END_ON_COST: Final = 30  # of a torpedo run at the bow or stern
FALLING_SHORT_COST: Final = 4  # for each millimetre by which a torpedo would fall short
OVERSHOOT_COST: Final = 2  # for each millimetre by which it would start beyond the ship
SCREEN_COST: Final = 20  # for each point of `exposure` to the ships round the target
SIZE_APPEAL: Final = 3  # for each millimetre of a new target's length


class AttackRun:
    """One aircraft's run at its target, planned afresh each move."""

    def __init__(self, view: TableView, course: FlightPath) -> None:
        self.charts = view.charts
        self.course = course
        self.plane = course.plane
        self.aircraft = course.plane.aircraft
        self.torpedo = course.plane.load is Payload.TORPEDO
        self.bomb_dive = self.aircraft.cards.get("bomb dive", self.aircraft.slow_straight)
        self.mark = self._mark(view)
        self.view = view
        x, y, _ = course.pose
        self.screen = [
            ship
            for ship in (view.marks if self.torpedo else [])
            if ship is not self.mark and within(ship.pose[0] - x, ship.pose[1] - y, RUN_IN)
        ]

    def _mark(self, view: TableView) -> SeenTarget:
        """The target that the aircraft was given or, if that is gone, a large one nearby."""
        best, least = view.marks[0], NEVER
        for mark in view.marks:
            if mark.id == self.plane.aim:
                return mark
            cost = (
                steering_cost(self.course.pose, mark.pose[0], mark.pose[1])
                - SIZE_APPEAL * mark.card.size[0]
            )
            if cost < least:
                best, least = mark, cost
        return best

    def releases_now(self) -> bool:
        plane = self.plane
        return self._releases_on(plane.last, plane.next, plane.level) and self.is_on_target()

    def is_on_target(self) -> bool:
        plane, course = self.plane, self.course
        return self._miss(course.pose, plane.next, course.height[0], 1) <= GOOD_ENOUGH

    def next_card(self) -> ManoeuvreCard:
        course = self.course
        x, y, _ = forward(self.mark.pose, LEAD_MOVES * self.mark.speed)
        ahead, aside = relative(course.pose, x, y)
        distance = length(ahead, aside)
        overshot = distance < TOO_CLOSE and (ahead < 2 * abs(aside) or distance < TOO_CLOSE // 2)
        if self.torpedo and distance > TURN_IN:
            x, y = self._off_the_bow() or (x, y)
        best, least = course.cards[0], NEVER
        for card in course.cards:
            pose, level = course.pose_after(card), course.height_after(card)[0]
            cost = self._best_miss(pose, card, level) if distance < RUN_IN else NEVER
            if cost > GOOD_ENOUGH:
                away = 2 * TOO_CLOSE - length(pose[0] - x, pose[1] - y)
                cost = GOOD_ENOUGH + (away if overshot else steering_cost(pose, x, y))
                cost += WRONG_LEVEL_COST * abs(level - self._wanted_level())
                cost += STEEP_COST if card.steep else 0
                cost += self._screen_cost(pose) if self.screen else 0
            if card.kind is not ManoeuvreKind.STRAIGHT and card.kind is not ManoeuvreKind.BOMB_DIVE:
                cost += TURNING_COST
            if cost < least:
                best, least = card, cost
        return best

    def _off_the_bow(self) -> Point | None:
        """Where a torpedo plane that comes from ahead turns in, on whichever bow is nearer. A
        flight thus divides, and a ship that combs one half shows its side to the other."""
        ahead, aside = relative(self.mark.pose, self.course.pose[0], self.course.pose[1])
        if abs(aside) > ahead:
            return None
        return offset(self.mark.pose, OFF_THE_BOW, OFF_THE_BOW if aside > 0 else -OFF_THE_BOW)

    def _screen_cost(self, pose: Pose) -> int:
        """The cost of the other ships' light guns, at a pose and a ruler beyond it."""
        beyond = forward(pose, self.charts.ruler)
        flak = exposure(self.view, self.screen, pose, 1) + exposure(
            self.view, self.screen, beyond, 1
        )
        return SCREEN_COST * flak

    def _wanted_level(self) -> int:
        return 1 if self.torpedo else min(self.course.height[0], HIGHEST_BOMBING_LEVEL)

    def _dives(self, level: int) -> bool:
        return self.aircraft.dives and level > 1 and not self.plane.engine_hit and not self.torpedo

    def _releases_on(self, last: ManoeuvreCard, card: ManoeuvreCard, level: int) -> bool:
        if self.torpedo:
            return can_drop_torpedo(self.aircraft, last, card, level)
        diving = card.kind is ManoeuvreKind.BOMB_DIVE
        return diving == self._dives(level) and can_bomb(self.charts, card, level)

    def _best_miss(self, pose: Pose, card: ManoeuvreCard, level: int) -> int:
        """The least miss from releasing on this card, on the next, or on the one after."""
        held, least = self.plane.next, NEVER
        if self._releases_on(held, card, self.course.height[0]):
            least = self._miss(pose, card, level, 2) + self._aspect(pose)
        if card.kind is ManoeuvreKind.BOMB_DIVE or card.kind is ManoeuvreKind.REVERSAL:
            return least
        final = self.bomb_dive if self._dives(level) else self.aircraft.slow_straight
        level_then = level - 1 if self._dives(level) else level
        if may_follow(held, card, final) and self._releases_on(card, final, level):
            end = flown(self.charts, pose, final)
            least = min(
                least, self._miss(end, final, level_then, 3) + self._aspect(end) + DELAY_COST
            )
        for middle in self.aircraft.level_cards if least > SURE else []:
            if middle.fast and (self.torpedo or self.plane.engine_hit):
                continue
            if may_follow(held, card, middle) and self._releases_on(middle, final, level):
                end = flown(self.charts, flown(self.charts, pose, middle), final)
                least = min(
                    least,
                    self._miss(end, final, level_then, 4) + self._aspect(end) + 2 * DELAY_COST,
                )
        return least

    def _aspect(self, pose: Pose) -> int:
        """The cost of a torpedo run toward the bow or stern, where a hit does little harm."""
        return (
            END_ON_COST * abs(cos((pose[2] - self.mark.pose[2]) % 360)) // UNIT
            if self.torpedo
            else 0
        )

    def _miss(self, pose: Pose, card: ManoeuvreCard, level: int, moves: int) -> int:
        """By how far a release from `pose`, `moves` from now, would miss a ship that holds its
        course."""
        mark = self.mark
        if not self.torpedo:
            step, falling = bomb_flight(self.charts, self.aircraft, card, max(1, level))
            bomb = forward(pose, step * (1 + falling))
            ship = forward(mark.pose, mark.speed * (moves + falling))
            return length(bomb[0] - ship[0], bomb[1] - ship[1])
        ship = forward(mark.pose, mark.speed * moves)
        ahead, aside = relative(pose, ship[0], ship[1])
        angle, speed = (ship[2] - pose[2]) % 360, self.aircraft.torpedo_speed
        gap = ahead - 3 * self.charts.base[0] // 2 - mark.card.size[1] // 2
        longest = min(LONGEST_TORPEDO_RUN, self.aircraft.torpedo_moves)
        run = max(1, min(longest, gap // speed + 1))
        lead = aside + mark.speed * run * sin(angle) // UNIT
        short_by = gap + mark.speed * run * cos(angle) // UNIT - speed * longest
        short, over = max(0, short_by + speed // 2), max(0, -gap - speed)
        return abs(lead) + FALLING_SHORT_COST * short + OVERSHOOT_COST * over


def last_dive(view: TableView, course: FlightPath) -> str:
    """The card for an aircraft that must follow its torpedo in: the dive if that would hit a ship,
    and otherwise the card that best lines the dive up."""
    charts, dive = view.charts, course.plane.aircraft.cards["dive"]
    if not view.marks:
        return course.cards[0].name
    mark = AttackRun(view, course).mark
    ship = forward(mark.pose, 2 * mark.speed)
    plane = course.plane
    able = may_follow(plane.last, plane.next, dive) and not plane.engine_hit
    to_the_sea = able and course.height_after(dive)[0] == 0
    if to_the_sea and overlap(course.pose_after(dive), charts.base, ship, mark.card.size):
        return dive.name
    ship = forward(ship, mark.speed)

    def miss(card: ManoeuvreCard) -> int:
        x, y, _ = flown(charts, course.pose_after(card), dive)
        return length(x - ship[0], y - ship[1]) + (NEVER if card.steep else 0)

    return min(course.cards, key=miss).name
