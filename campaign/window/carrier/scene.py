"""A moment on the table: where each piece is drawn, and which part is worth looking at."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from campaign.window.canvas import Point, Rect, between
from tactical.carrier.events import BombHit, Frame, HullHit
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Payload
from tactical.core.events import Event
from tactical.core.geometry import Pose

LEAST_SPAN = 950  # millimetres in view
MARGIN = 170  # millimetres round the action
CLOSING = 3  # an attack within this many rulers of a ship is the one to watch
REVERSING = 120  # a turn of more degrees than this is drawn as a straight line


class PlaneInFrame(NamedTuple):
    id: int
    pose: Pose
    level: int
    load: Payload
    trail: int


class TargetInFrame(NamedTuple):
    id: int
    pose: Pose
    damage: int
    fires: int


def planes_in(frame: Frame | None) -> dict[int, PlaneInFrame]:
    """A frame's aircraft, by id."""
    rows = frame.planes if frame else []
    return {
        n: PlaneInFrame(n, (x, y, h), level, load, trail) for n, x, y, h, level, load, trail in rows
    }


def targets_in(frame: Frame | None) -> dict[int, TargetInFrame]:
    """A frame's ships or targets ashore, by id."""
    rows = frame.targets if frame else []
    return {n: TargetInFrame(n, (x, y, h), damage, fires) for n, x, y, h, damage, fires in rows}


@dataclass
class Scene:
    """One moment between two frames."""

    battle: CarrierBattle
    start: Frame | None
    end: Frame
    progress: float = 1
    events: Sequence[Event] = ()


def glide(start: Pose, end: Pose, share: float) -> tuple[Point, float]:
    """The point and heading part of the way along a curve from one pose to another."""
    (x0, y0, h0), (x1, y1, h1) = start, end
    turn = (h1 - h0 + 180) % 360 - 180
    x, y = between((x0, y0), (x1, y1), share)
    bow = 0 if abs(turn) > REVERSING else math.radians(turn) * share * (1 - share) / 2
    return (x - (y1 - y0) * bow, y + (x1 - x0) * bow), h0 + turn * share


def behind(pose: Pose, distance: float) -> Pose:
    x, y, heading = pose
    angle = math.radians(heading)
    return round(x - distance * math.sin(angle)), round(y - distance * math.cos(angle)), heading


def subject_of(scene: Scene, focus: Sequence[Point]) -> Rect:
    """The part of the table to show: round the `focus` if there is one, or else the action."""
    box = Rect.holding(focus or _action(scene) or [(0, 0)]).inset(-MARGIN)
    return Rect.around(box.centre, max(LEAST_SPAN, box.width), max(LEAST_SPAN * 0.7, box.height))


def _action(scene: Scene) -> list[Point]:
    """The places of the ships that are being hit. Failing those, of the attacks and the ships
    that they are nearest to. Failing those, of the carriers."""
    ships = [(scene.battle.targets[number], (x, y)) for number, x, y, *_ in scene.end.targets]
    struck = {event.ship for event in scene.events if isinstance(event, BombHit | HullHit)}
    hit: list[Point] = [at for ship, at in ships if ship.name in struck]
    prizes: list[Point] = [at for ship, at in ships if ship.is_carrier] or [at for _, at in ships]
    threats = [
        plane.pose[:2] for plane in planes_in(scene.end).values() if plane.load is not Payload.NONE
    ]
    threats += [(x, y) for _, x, y, _ in scene.end.missiles]
    pairs = [
        min((math.dist(prize, threat), threat, prize) for prize in prizes)
        for threat in threats
        if prizes
    ]
    closing = [pair for pair in pairs if pair[0] < CLOSING * scene.battle.charts.ruler]
    return hit or [at for _, threat, prize in closing or pairs for at in (threat, prize)] or prizes
