"""A moment on the table, and the part of it that is worth looking at."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from campaign.window.canvas import Point, Rect
from campaign.window.carrier.animations import Frame
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Load
from tactical.core.events import Event

LEAST_SPAN = 950  # millimetres in view
CLOSING = 3  # rulers from a ship


@dataclass
class Scene:
    """One moment between two frames."""

    battle: CarrierBattle
    start: Frame | None
    end: Frame
    progress: float = 1
    events: Sequence[Event] = ()


def subject_of(scene: Scene, focus: Sequence[Point]) -> Rect:
    points = focus or [(piece[1], piece[2]) for piece in _action(scene)] or [(0, 0)]
    box = Rect.holding(points).inset(-170)
    return Rect.around(box.centre, max(LEAST_SPAN, box.width), max(LEAST_SPAN * 0.7, box.height))


def _action(scene: Scene) -> list[list[int]]:
    """The ships that are being hit; else the attacks that are closing, or any, with the ships
    that they are nearest to; else the carriers."""
    targets, ships = scene.end["targets"], scene.battle.targets
    struck = {event.facts["ship"] for event in scene.events if event.kind.endswith("_hit")}
    prizes = [piece for piece in targets if ships[piece[0]].is_carrier] or targets
    threats = [piece for piece in scene.end["planes"] if piece[5] != Load.NONE]
    pairs = [
        min((math.dist(prize[1:3], threat[1:3]), threat, prize) for prize in prizes)
        for threat in threats + scene.end["missiles"]
        if prizes
    ]
    closing = [pair for pair in pairs if pair[0] < CLOSING * scene.battle.charts.ruler]
    hit = [piece for piece in targets if ships[piece[0]].name in struck]
    return hit or [piece for _, *pair in closing or pairs for piece in pair] or prizes
