"""Divides a raid's events into one animation for each move."""

from dataclasses import dataclass, replace

from campaign.window.play.animations import Animation, InBattle
from tactical.carrier.events import (
    BombHit,
    BombMissed,
    Frame,
    HullHit,
    PlaneShotDown,
    RaidEnds,
    TargetSunk,
)
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Payload
from tactical.core.battle_events import BattleEnds
from tactical.core.events import Event

MOVE_SECONDS, RESULT_SECONDS = 0.42, 6.0
# A move with one of these events is shown for longer.
SECONDS_WITH: dict[type[Event], float] = {
    PlaneShotDown: 0.7,
    BombMissed: 0.7,
    BombHit: 1.2,
    HullHit: 1.5,
    TargetSunk: 2.2,
}
NO_FRAME = Frame(0, 0, "", [], [], [])


@dataclass
class RaidMove(InBattle):
    """The pieces glide from one frame to the next."""

    start: Frame | None
    end: Frame  # NO_FRAME until the builder reaches the move's frame
    ends_raid: bool = False


class CarrierAnimationBuilder:
    def __init__(self) -> None:
        self._frames: dict[str, Frame] = {}  # the latest of each table
        self._sunk: list[str] = []
        self._loaded: set[int] = set()  # the aircraft that had a load in the latest frame

    def animation_for(
        self, event: Event, watched: CarrierBattle, last: Animation | None
    ) -> Animation | None:
        """The animation that the event begins, or None if it belongs to the last one."""
        match event:
            case RaidEnds():
                return self._result(event.table, watched)
            case BattleEnds():
                self._frames, self._sunk = {}, []
            case TargetSunk():
                self._sunk.append(event.ship)
        animation = last if isinstance(last, RaidMove) and not last.ends_raid else None
        awaits_frame = animation is not None and animation.end is NO_FRAME
        if not awaits_frame and self._opens_move(event, watched):
            animation = RaidMove(watched, None, NO_FRAME, seconds=MOVE_SECONDS)
        if animation is None:
            return None
        if isinstance(event, Frame):
            self._add_frame(animation, event)
        animation.seconds = max(animation.seconds, SECONDS_WITH.get(type(event), 0))
        return None if animation is last else animation

    def _opens_move(self, event: Event, watched: CarrierBattle) -> bool:
        """Whether the event is a frame, or comes before its move's frame. Torpedoes run, and bombs
        that are already falling burst, before the aircraft move."""
        match event:
            case BombHit(plane=plane) | BombMissed(plane=plane):
                bomber = watched.plane_named.get(plane)  # or None, if it had not yet been seen
                return bomber is not None and bomber.id not in self._loaded
            case HullHit():
                return event.weapon != "crash"
        return isinstance(event, Frame)

    def _add_frame(self, animation: RaidMove, frame: Frame) -> None:
        animation.start, animation.end = self._frames.get(frame.table), frame
        self._frames[frame.table] = frame
        self._loaded = {number for number, *_, load, _ in frame.planes if load is not Payload.NONE}

    def _result(self, table: str, watched: CarrierBattle) -> RaidMove | None:
        """A still of the ships that are left, to show under the raid's result."""
        frame = self._frames.pop(table, None)
        if frame is None:
            return None
        afloat = [row for row in frame.targets if watched.targets[row[0]].name not in self._sunk]
        still = replace(frame, planes=[], missiles=[], targets=afloat)
        return RaidMove(watched, None, still, ends_raid=True, seconds=RESULT_SECONDS)
