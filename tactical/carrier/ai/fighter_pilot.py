"""Flies a fighter: CAP goes for the loaded bombers, and escorts for the CAP."""

from __future__ import annotations

from typing import Final

from tactical.carrier.ai.flight_path import (
    NEVER,
    STEEP_COST,
    FlightPath,
    exposure,
    guns_near,
    steering_cost,
)
from tactical.carrier.charts import ManoeuvreCard
from tactical.carrier.kinds import ManoeuvreKind, Payload
from tactical.carrier.rules.gunnery import OUT_OF_RANGE, SHORT, range_band
from tactical.carrier.rules.manoeuvres import flown
from tactical.carrier.table_view import TableView
from tactical.core.geometry import Pose, forward, in_arc, length, relative, within

# Choosing a quarry, on the scale of millimetres to fly:
LOADED_APPEAL: Final = 500
FIGHTER_APPEAL: Final = 330
CLIMB_COST: Final = 400  # for each level
DIVE_COST: Final = 100
CROWDING_COST: Final = 25  # times the square of the fighters already after it
# Choosing a card:
SHORT_SHOT_WORTH: Final = 450
LONG_SHOT_WORTH: Final = 350
OFF_AXIS_COST: Final = 150  # of a shot 45 degrees off the nose
WRONG_LEVEL_COST: Final = 250  # for each level
CLIMB_COUNTER_WORTH: Final = 50
REVERSAL_SETUP_WORTH: Final = 400
FLAK_COST: Final = 30  # for each point of `exposure`
TRAIL: Final = 90  # it keeps at least this far behind a quarry that is going its way
OVERTAKING_COST: Final = 3  # for each millimetre nearer
SHOT_RULERS: Final = 3  # shots are looked for only this near the quarry
# An enemy comes head on if its course and its place are within these of straight at the fighter.
HEAD_ON_DEGREES: Final = 45
HEAD_ON_WIDTH: Final = 40
HEAD_ON_TAPER: Final = 5  # the width grows by one for each so many millimetres ahead


class FighterTarget:
    """Something to shoot at, and where it will be if it goes straight on."""

    def __init__(self, pose: Pose, speed: int, level: int, appeal: int) -> None:
        self.level = level
        self.appeal = appeal
        self.moving = speed > 0
        self.when_firing = forward(pose, 2 * speed)
        self.afterwards = forward(pose, 3 * speed)
        self.later = forward(pose, 4 * speed)
        self.hunters = 0


def quarries(view: TableView) -> list[FighterTarget]:
    found = []
    for enemy in view.enemies:
        unloaded_appeal = FIGHTER_APPEAL if enemy.aircraft.is_fighter else 0
        appeal = unloaded_appeal if enemy.load is Payload.NONE else LOADED_APPEAL
        speed = (
            view.charts.base[0]
            + enemy.aircraft.fast_straight.ahead * (3 if enemy.last.fast else 2) // 3
        )
        found.append(FighterTarget(enemy.pose, speed, enemy.level, appeal))
    return found


def ground_targets(view: TableView) -> list[FighterTarget]:
    marks = view.marks if view.ashore and not view.defending else []
    return [FighterTarget(mark.pose, 0, 1, 0) for mark in marks]


def pick_quarry(course: FlightPath, choices: list[FighterTarget]) -> FighterTarget:
    """Chooses a near and valuable quarry that few others are chasing, and counts one more hunter
    for it."""
    best, least = choices[0], NEVER
    for quarry in choices:
        x, y, _ = quarry.when_firing
        above = quarry.level - course.height[0]
        cost = CLIMB_COST * above if above > 0 else -DIVE_COST * above
        cost += CROWDING_COST * quarry.hunters * quarry.hunters - quarry.appeal
        dx, dy = x - course.pose[0], y - course.pose[1]
        if cost < least and within(dx, dy, least - cost):  # else distance alone rules it out
            cost += length(dx, dy) + steering_cost(course.pose, x, y)
            if cost < least:
                best, least = quarry, cost
    best.hunters += 1
    return best


def _shot(view: TableView, pose: Pose, level: int, target: Pose, quarry: FighterTarget) -> int:
    """What a shot from a pose would be worth."""
    ahead, aside = relative(pose, target[0], target[1])
    apart = abs(level - quarry.level)
    band = range_band(view.charts, ahead, aside, apart)
    if band == OUT_OF_RANGE or not in_arc(ahead, aside, view.charts.front_arc):
        return 0
    if apart == 0 and within(ahead, aside, view.charts.base[0]):
        return 0
    worth = SHORT_SHOT_WORTH if band == SHORT else LONG_SHOT_WORTH
    return worth - OFF_AXIS_COST * abs(aside) // ahead


def _follow_up(
    view: TableView, course: FlightPath, card: ManoeuvreCard, quarry: FighterTarget
) -> int:
    """The worth of the best shot that the card could set up, by a straight or by a reversal."""
    aircraft, charts = course.plane.aircraft, view.charts
    pose, level = course.pose_after(card), course.height_after(card)[0]
    best = _shot(
        view, flown(charts, pose, aircraft.slow_straight), level, quarry.afterwards, quarry
    )
    if card.kind is not ManoeuvreKind.REVERSAL:
        fast = flown(charts, pose, aircraft.fast_straight)
        best = max(best, _shot(view, fast, level, quarry.afterwards, quarry))
    if card is aircraft.fast_straight and not best:
        turned = flown(
            charts, flown(charts, pose, aircraft.cards["reversal"]), aircraft.slow_straight
        )
        best = _shot(view, turned, level, quarry.later, quarry)
    return best


def same_way(one: Pose, other: Pose) -> bool:
    return abs((one[2] - other[2]) % 360 - 180) >= 180 - HEAD_ON_DEGREES


def _overtaking(pose: Pose, quarry: FighterTarget) -> int:
    """How much too near a fighter is to a quarry that is going its way, or how far past it."""
    if not quarry.moving or not same_way(pose, quarry.when_firing):
        return 0
    ahead, aside = relative(quarry.when_firing, pose[0], pose[1])
    return max(0, TRAIL + ahead) if within(ahead, aside, 2 * TRAIL) else 0


def chase(view: TableView, course: FlightPath, quarry: FighterTarget) -> ManoeuvreCard:
    guns = guns_near(view, course)
    near = within(
        quarry.later[0] - course.pose[0],
        quarry.later[1] - course.pose[1],
        SHOT_RULERS * view.charts.ruler,
    )
    ahead, aside = relative(course.pose, quarry.when_firing[0], quarry.when_firing[1])
    meeting = (
        quarry.moving and abs((course.pose[2] - quarry.later[2]) % 360 - 180) <= HEAD_ON_DEGREES
    )
    in_line = abs(aside) < HEAD_ON_WIDTH + ahead // HEAD_ON_TAPER
    head_on = meeting and in_line and ahead > view.charts.ruler // 2
    head_on = head_on and course.height[0] <= quarry.level
    astern = meeting and -ahead > 2 * abs(aside)
    reverses = head_on or (astern and course.plane.next is not course.plane.aircraft.fast_straight)
    best, least = course.cards[0], NEVER
    for card in course.cards:
        pose, (level, climbs) = course.pose_after(card), course.height_after(card)
        cost = steering_cost(pose, quarry.afterwards[0], quarry.afterwards[1])
        cost += STEEP_COST if card.steep else 0
        cost += WRONG_LEVEL_COST * abs(level - quarry.level)
        cost -= CLIMB_COUNTER_WORTH * climbs if quarry.level > level else 0
        if near:
            fires = card.kind is not ManoeuvreKind.REVERSAL
            cost -= _shot(view, pose, level, quarry.when_firing, quarry) if fires else 0
            cost -= _follow_up(view, course, card, quarry) * 2 // 3
            cost += OVERTAKING_COST * _overtaking(pose, quarry)
        if reverses:  # only a fast straight lets it reverse as the enemy passes
            cost -= REVERSAL_SETUP_WORTH if card is course.plane.aircraft.fast_straight else 0
        cost += FLAK_COST * exposure(view, guns, pose, level)
        if cost < least:
            best, least = card, cost
    return best
