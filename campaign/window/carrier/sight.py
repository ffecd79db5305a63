"""A bomber pilot's sight: where his target is, and where his load would go if he let it go now."""

import math
from typing import NamedTuple

from campaign.window.camera import Camera
from campaign.window.canvas import Canvas, Point, Rect, between, measure, placed
from campaign.window.theme import ALARM, GOLD, GOOD, NIGHT, SMALL_BOLD, TINY_BOLD, WHITE, faded
from tactical.carrier.ai.attack_pilot import Attack
from tactical.carrier.ai.flight_path import Course
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Load
from tactical.carrier.pieces import Plane
from tactical.carrier.rules.bombs import bomb_flight
from tactical.carrier.table_view import Mark
from tactical.core.geometry import Pose, forward

MOVES_AHEAD = 6  # of the target's course


class Sight(NamedTuple):
    mark: Mark
    on_target: bool
    ripe: bool  # and from the best approach that the aircraft has


def sight_of(battle: CarrierBattle, plane: Plane) -> Sight | None:
    """A computer pilot's judgement, which takes the target to hold its course."""
    view = battle.table_view(plane.side)
    if plane.load is Load.NONE or not view.marks:
        return None
    cockpit = next(own for own in view.own if own.name == plane.name)
    attack = Attack(view, Course(view.charts, cockpit, ()))
    return Sight(attack.mark, attack.is_on_target(), attack.releases_now())


def draw_target(camera: Camera, battle: CarrierBattle, mark: Mark, after: Pose) -> None:
    """A line to it, and its course; or, if it is out of view, its name and range at the edge."""
    canvas, start, end = Canvas(), camera.to_screen(*after[:2]), camera.to_screen(*mark.pose[:2])
    canvas.dashes(start, end, faded(GOLD, 0.4))
    for move in range(1, MOVES_AHEAD + 1 if mark.speed else 0):
        canvas.disc(camera.to_screen(*forward(mark.pose, mark.speed * move)[:2]), 2, WHITE)
    inner = camera.view.inset(90, 40)
    if camera.view.holds(end) or not inner.holds(start):
        return
    way = (between(start, end, step / 200) for step in range(200, -1, -1))
    at = next(point for point in way if inner.holds(point))
    bearing = math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))
    canvas.shape(placed([(0, -34), (7, -20), (-7, -20)], at, 1, bearing), GOLD)
    rulers = math.dist(after[:2], mark.pose[:2]) / battle.charts.ruler
    _tag(canvas, at, f"{mark.name}, {rulers:.0f} rulers", GOLD)


def draw_fall(
    camera: Camera, battle: CarrierBattle, plane: Plane, after: Pose, sight: Sight
) -> None:
    """Where a bomb would be aimed, or a torpedo run, if it were released in this move."""
    canvas, aircraft, base = Canvas(), battle.aircraft(plane), battle.charts.base[0]
    color = GOOD if sight.on_target else ALARM
    if plane.load is Load.TORPEDO:
        runs = (0, aircraft.torpedo_speed * aircraft.torpedo_moves)
        at, end = (camera.to_screen(*forward(after, base + run)[:2]) for run in runs)
        canvas.dashes(at, end, color, 2.5)
    else:
        step, moves = bomb_flight(battle.charts, aircraft, aircraft.cards[plane.next], plane.level)
        at = camera.to_screen(*forward(after, step * (1 + moves))[:2])
        canvas.ring(at, base * camera.scale / 2, color, 2)
        canvas.disc(at, 2.5, color)
    if sight.on_target or plane.releasing:
        words = "On target" if sight.on_target else f"Wide of {sight.mark.name}"
        if not plane.releasing:
            words += ": release now" if sight.ripe else ", but a bomb dive would be surer"
        _tag(canvas, (camera.view.centre[0], camera.view.y + 26), words, color, True)


def _tag(canvas: Canvas, at: Point, words: str, color: int, large: bool = False) -> None:
    style = SMALL_BOLD if large else TINY_BOLD
    rect = Rect.around(at, measure(words, style)[0] + 20, style.size + 10)
    canvas.box(rect, NIGHT, 12)
    canvas.frame(rect, color, 12)
    canvas.caption(rect.centre, words, color, style)
