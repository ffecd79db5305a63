"""Draws a bomber pilot's sight: his target, and where his load would go if released now."""

import math

from campaign.text.carrier.raids import release_advice
from campaign.window.camera import Camera
from campaign.window.canvas import Canvas, Point, Rect, between, measure, placed
from campaign.window.theme import ALARM, GOLD, GOOD, NIGHT, SMALL_BOLD, TINY_BOLD, WHITE, faded
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Payload
from tactical.carrier.pieces import Plane
from tactical.carrier.previews import BombSight, bomb_reach
from tactical.carrier.table_view import SeenTarget
from tactical.core.geometry import Pose, forward

MOVES_AHEAD = 6  # how much of the target's course is dotted in


def draw_target(camera: Camera, battle: CarrierBattle, mark: SeenTarget, after: Pose) -> None:
    """Draws a line to the target, and its course. If it is out of view, gives its name and range at
    the edge."""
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
    camera: Camera, battle: CarrierBattle, plane: Plane, after: Pose, sight: BombSight
) -> None:
    """Draws where a bomb would be aimed, or a torpedo would run, if released in this move."""
    canvas, aircraft, base = Canvas(), battle.aircraft(plane), battle.charts.base[0]
    color = GOOD if sight.on_target else ALARM
    if plane.load is Payload.TORPEDO:
        runs = (0, aircraft.torpedo_speed * aircraft.torpedo_moves)
        at, end = (camera.to_screen(*forward(after, base + run)[:2]) for run in runs)
        canvas.dashes(at, end, color, 2.5)
    else:
        at = camera.to_screen(*forward(after, bomb_reach(battle, plane))[:2])
        canvas.ring(at, base * camera.scale / 2, color, 2)
        canvas.disc(at, 2.5, color)
    if words := release_advice(plane, sight):
        _tag(canvas, (camera.view.centre[0], camera.view.y + 26), words, color, True)


def _tag(canvas: Canvas, at: Point, words: str, color: int, large: bool = False) -> None:
    style = SMALL_BOLD if large else TINY_BOLD
    rect = Rect.around(at, measure(words, style)[0] + 20, style.size + 10)
    canvas.box(rect, NIGHT, 12)
    canvas.frame(rect, color, 12)
    canvas.caption(rect.centre, words, color, style)
