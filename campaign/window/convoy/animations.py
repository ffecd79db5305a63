"""Divides a convoy operation's events into animations."""

from dataclasses import dataclass

from campaign.text.convoy.combat import Opening
from campaign.window.play.animations import Animation, InBattle
from tactical.convoy import events as ev
from tactical.convoy.delegation import is_signal
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.rules.sequence import MoveForces, SailingPhase
from tactical.core.events import Event

# In seconds.
MOVE, NEWS, GLANCE, OPENING = 0.8, 1.0, 0.1, 0.8
SECONDS: dict[type[Event], float] = {
    ev.BoatApproaches: 1.3,
    ev.BoatHunted: 1.3,
    ev.ShipFiredOn: 1.6,
    ev.AircraftFiredOn: 1.5,
    ev.RoundBegins: 0.8,
    ev.ManoeuvresShown: 1.4,
}


@dataclass
class ForcesMove(InBattle):
    """The forces move to where its situation report has them or, with no report, to `until`."""

    until: ConvoyOperation | None = None


@dataclass
class BoxAnimation(InBattle):
    """A moment in the combat box, such as dice that are rolled together."""


def _has_moved(game: ConvoyOperation) -> bool:
    return not any(isinstance(step, MoveForces | SailingPhase) for step in game.stack)


def animation_for(
    event: Event, watched: ConvoyOperation, last: Animation | None
) -> Animation | None:
    if isinstance(event, ev.SituationReport):
        if isinstance(last, ForcesMove) and _reports(last.events[0], event.turn):
            return None  # the other side's report, which an onlooker gets too
        earlier = last.events if last else []
        news = any(is_signal(e) and e.visible_to(event.secret_of) for e in earlier)
        moves = event.turn > watched.turn or not _has_moved(watched)
        seconds = (MOVE if moves else 0) + (NEWS if news else 0)
        return ForcesMove(watched, seconds=max(GLANCE, seconds))
    if isinstance(event, Opening):
        return BoxAnimation(watched, seconds=OPENING)
    if type(event) not in SECONDS or (isinstance(last, BoxAnimation) and _one_volley(last, event)):
        return None
    return BoxAnimation(watched, seconds=SECONDS[type(event)])


def _reports(event: Event, turn: int) -> bool:
    return isinstance(event, ev.SituationReport) and event.turn == turn


def _one_volley(last: BoxAnimation, event: Event) -> bool:
    """Whether a shot is shown together with the last animation's. A submarine's shots are shown
    one by one, and flak after the fighters."""
    first = last.events[0]
    if isinstance(first, ev.AircraftFiredOn) and isinstance(event, ev.AircraftFiredOn):
        return first.weapon == event.weapon
    if isinstance(first, ev.ShipFiredOn) and isinstance(event, ev.ShipFiredOn):
        return first.firer != event.firer
    return False


def after(was: ConvoyOperation, now: ConvoyOperation, seen: list[Event]) -> list[Animation]:
    """An animation of the move, if a decision came between the move and its report."""
    reported = any(_reports(event, now.turn) for event in seen)
    moved = _has_moved(now) and (now.turn > was.turn or not _has_moved(was))
    return [ForcesMove(was, now, seconds=MOVE)] if moved and not reported and not now.over else []
