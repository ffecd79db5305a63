"""Cuts a convoy operation's events into beats."""

from dataclasses import dataclass

from campaign.window.convoy.fights import OPENINGS
from campaign.window.play.animations import Animation, InBattle
from tactical.convoy.delegation import is_signal
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.rules.sequence import MoveForces, SailingPhase
from tactical.core.events import Event

MOVE, NEWS, GLANCE, OPENING = 0.8, 1.0, 0.1, 0.8
SECONDS = {
    "boat_approaches": 1.3,
    "boat_hunted": 1.3,
    "ship_fired_on": 1.6,
    "aircraft_fired_on": 1.5,
    "round_begins": 0.8,
    "manoeuvres_shown": 1.4,
}


@dataclass
class Passage(InBattle):
    """The forces move: to where a report in its events has them, or else as they are `until`."""

    until: ConvoyOperation | None = None


@dataclass
class InTheBox(InBattle):
    """Dice that are thrown together."""


def _has_moved(game: ConvoyOperation) -> bool:
    return not any(isinstance(step, MoveForces | SailingPhase) for step in game.stack)


def animation_for(
    event: Event, watched: ConvoyOperation, last: Animation | None
) -> Animation | None:
    kind, facts = event.kind, event.facts
    if kind == "situation":
        if isinstance(last, Passage) and last.events[0].facts["turn"] == facts["turn"]:
            return None  # the other side's, which an onlooker gets too
        earlier = last.events if last else []
        news = any(is_signal(e) and e.visible_to(event.secret_of) for e in earlier)
        moves = facts["turn"] > watched.turn or not _has_moved(watched)
        return Passage(watched, seconds=max(GLANCE, MOVE * moves + NEWS * news))
    if kind in OPENINGS:
        return InTheBox(watched, seconds=OPENING)
    if kind not in SECONDS or (isinstance(last, InTheBox) and _one_volley(last, event)):
        return None
    return InTheBox(watched, seconds=SECONDS[kind])


def _one_volley(last: InTheBox, event: Event) -> bool:
    """A submarine fires shot by shot, and flak after the fighters."""
    first = last.events[0]
    if first.kind != event.kind or "firer" not in event.facts:
        return False
    if event.kind == "aircraft_fired_on":
        return bool(first.facts["weapon"] == event.facts["weapon"])
    return bool(first.facts["firer"] != event.facts["firer"])


def after(was: ConvoyOperation, now: ConvoyOperation, seen: list[Event]) -> list[Animation]:
    """The move, if a decision comes between it and the report of it."""
    reported = any(e.kind == "situation" and e.facts["turn"] == now.turn for e in seen)
    moved = _has_moved(now) and (now.turn > was.turn or not _has_moved(was))
    return [Passage(was, now, seconds=MOVE)] if moved and not reported and not now.over else []
