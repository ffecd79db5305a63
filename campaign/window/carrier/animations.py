"""Cuts a raid into its moves, and lingers on those that strike home."""

from dataclasses import dataclass
from typing import Any

from campaign.window.play.animations import Animation, InBattle
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Load
from tactical.core.events import Event

Frame = dict[str, Any]  # the facts of a "frame" event

MOVE_SECONDS, RESULT_SECONDS = 0.42, 2.8
LINGER = {"shot_down": 0.7, "bomb_missed": 0.7, "bomb_hit": 1.2, "torpedo_hit": 1.5}
LINGER |= {"ship_sunk": 2.2}


@dataclass
class OnTable(InBattle):
    start: Frame | None
    end: Frame  # empty while it is being cut, until its move's frame comes
    ends_raid: bool = False


class CarrierAnimationBuilder:
    def __init__(self) -> None:
        self._frames: dict[str, Frame] = {}  # the last, by table
        self._sunk: list[str] = []
        self._loaded: set[int] = set()  # the aircraft that had a load in the last frame

    def animation_for(
        self, event: Event, watched: CarrierBattle, last: Animation | None
    ) -> Animation | None:
        kind, facts = event.kind, event.facts
        if kind == "raid_ends":
            return self._result(facts, watched)
        if kind == "battle_ends":
            self._frames, self._sunk = {}, []
        elif kind == "ship_sunk":
            self._sunk.append(facts["ship"])
        animation = last if isinstance(last, OnTable) and not last.ends_raid else None
        if (kind == "frame" or self._precedes_frame(event, watched)) and (
            animation is None or animation.end
        ):
            animation = OnTable(watched, None, {}, seconds=MOVE_SECONDS)
        if animation is None:
            return None
        if kind == "frame":
            self._frame(animation, facts)
        animation.seconds = max(animation.seconds, LINGER.get(kind, 0))
        return None if animation is last else animation

    def _precedes_frame(self, event: Event, watched: CarrierBattle) -> bool:
        """Torpedoes run, and bombs that are already falling burst, before the aircraft move."""
        if event.kind in ("bomb_hit", "bomb_missed"):
            return watched.plane_named[event.facts["plane"]].id not in self._loaded
        return event.kind == "torpedo_hit" and event.facts["weapon"] != "crash"

    def _frame(self, animation: OnTable, frame: Frame) -> None:
        table = frame["table"]
        animation.start, animation.end = self._frames.get(table), frame
        self._frames[table] = frame
        self._loaded = {piece[0] for piece in frame["planes"] if piece[5] != Load.NONE}

    def _result(self, facts: dict[str, Any], watched: CarrierBattle) -> OnTable | None:
        frame = self._frames.pop(facts["table"], None)
        if frame is None:
            return None
        afloat = [p for p in frame["targets"] if watched.targets[p[0]].name not in self._sunk]
        still = {**frame, "planes": [], "missiles": [], "targets": afloat}
        return OnTable(watched, None, still, ends_raid=True, seconds=RESULT_SECONDS)
