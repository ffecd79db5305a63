"""Flies a fighter: CAP goes for the loaded bombers, and escorts for the CAP."""

from __future__ import annotations

from tactical.carrier.ai.course import NEVER, Course, steering_cost
from tactical.carrier.charts import Card
from tactical.carrier.geometry import Pose, forward, in_arc, length, relative, within
from tactical.carrier.pieces import Load
from tactical.carrier.rules.gunnery import OUT_OF_RANGE, SHORT, range_band
from tactical.carrier.schema import Manoeuvre
from tactical.carrier.table_view import TableView


class Quarry:
    """Something to shoot at, taken to go straight on."""

    def __init__(self, pose: Pose, speed: int, level: int, appeal: int) -> None:
        self.level = level
        self.appeal = appeal
        self.when_firing = forward(pose, 2 * speed)
        self.afterwards = forward(pose, 3 * speed)
        self.hunters = 0


def quarries(view: TableView) -> list[Quarry]:
    found = []
    for enemy in view.enemies:
        appeal = 500 if enemy.load is not Load.NONE else 100 if enemy.aircraft.is_fighter else 0
        speed = view.charts.base[0] + enemy.last.ahead
        found.append(Quarry(enemy.pose, speed, enemy.level, appeal))
    if not found and view.ashore and not view.defending:
        return [Quarry(mark.pose, 0, 1, 0) for mark in view.marks]
    return found


def pick_quarry(course: Course, choices: list[Quarry]) -> Quarry:
    """The nearest worth having that others are not after. Climbing is slow, and diving quick."""
    best, least = choices[0], NEVER
    for quarry in choices:
        x, y, _ = quarry.when_firing
        above = quarry.level - course.height[0]
        cost = length(x - course.pose[0], y - course.pose[1]) + steering_cost(course.pose, x, y)
        cost += (400 * above if above > 0 else -100 * above) + 120 * quarry.hunters - quarry.appeal
        if cost < least:
            best, least = quarry, cost
    best.hunters += 1
    return best


def chase(view: TableView, course: Course, quarry: Quarry) -> Card:
    charts = view.charts
    arc: int = charts.rules.air_combat.front_arc
    reach = 2 * charts.ruler
    guns = [
        m
        for m in view.marks
        if within(m.pose[0] - course.pose[0], m.pose[1] - course.pose[1], reach)
    ]
    best, least = course.cards[0], NEVER
    for card in course.cards:
        pose, (level, climbs) = course.pose_after(card), course.height_after(card)
        apart = abs(level - quarry.level)
        cost = steering_cost(pose, quarry.afterwards[0], quarry.afterwards[1]) + 150 * apart
        cost -= 50 * climbs if quarry.level > level else 0
        ahead, aside = relative(pose, quarry.when_firing[0], quarry.when_firing[1])
        band = range_band(charts, ahead, aside, apart)
        clear = apart > 0 or not within(ahead, aside, charts.base[0])
        if band != OUT_OF_RANGE and clear and card.kind is not Manoeuvre.REVERSAL:
            cost -= (500 if band == SHORT else 300) if in_arc(ahead, aside, arc) else 0
        for gun in guns if level <= 2 else []:
            if (
                range_band(charts, gun.pose[0] - pose[0], gun.pose[1] - pose[1], level - 1)
                != OUT_OF_RANGE
            ):
                cost += 60
        if cost < least:
            best, least = card, cost
    return best
