"""Divides a turn's events into animations: the move, the gunfire, air raids and other damage."""

from dataclasses import dataclass
from typing import Literal

from campaign.window.play.animations import Animation, InBattle
from tactical.core.battle_events import BattleEnds
from tactical.core.events import Event
from tactical.core.sides import Side
from tactical.surface import events as ev
from tactical.surface.game import SurfaceBattle
from tactical.surface.rules.emergency_turns import EmergencyTurns
from tactical.surface.rules.plot_orders import PlotOrders

AnimationKind = Literal["move", "guns", "raid", "harm"]

# In seconds:
SAILING, LIGHTING, RIPPLE, FLIGHT, BURST = 1.1, 0.4, 0.8, 0.6, 0.9
READING, SINKING, RAID = 1.3, 1.9, 1.6

# The kind of animation to which each class of event belongs, and the seconds for which it shows.
BLOWS = (
    *(ev.TorpedoAttack, ev.MineStruck, ev.ShipBombed),
    *(ev.CollisionRoll, ev.TouchedLand, ev.WrongSector),
)
FIRING = (ev.StarShellFired, ev.SearchlightShone, ev.SalvoFired)
BEGINS: dict[type[Event], AnimationKind] = {
    **dict.fromkeys([*BLOWS, ev.FlakFired, ev.Positions], "move"),
    **dict.fromkeys(FIRING, "guns"),
    ev.RaidArrived: "raid",
}
LASTS: dict[type[Event], float] = {
    **dict.fromkeys([*BLOWS, *FIRING], BURST),
    ev.WentDown: SINKING,
    ev.ShipHarmed: READING,
    ev.Positions: 0,
    ev.RaidArrived: RAID,
}


@dataclass
class SurfaceAnimation(InBattle):
    kind: AnimationKind
    turn: int
    follows: Animation | None  # the one before it that starts from the same battle
    until: SurfaceBattle | None = None  # the end of a move that has no Positions event yet

    def earlier(self) -> list[Event]:
        """The events of the animations before this one that start from the same battle."""
        before = self.follows
        events = before.earlier() if isinstance(before, SurfaceAnimation) else []
        return events + before.events if before else []


def fired_at(salvo: ev.SalvoFired) -> float:
    """The second at which a salvo is fired. It varies by ship, and lesser guns fire later."""
    tenths = sum(salvo.origin) % 8 + (0 if salvo.battery == "main" else 2)
    return LIGHTING + RIPPLE * tenths / 10


def timed(kind: AnimationKind, events: list[Event]) -> list[tuple[float, Event]]:
    """Each event with the second at which it shows. Damage shows as its salvo lands, and a sinking
    after every salvo."""
    moment, times = SAILING if kind == "move" else 0.0, []
    for event in events:
        if isinstance(event, ev.SalvoFired):
            moment = fired_at(event) + FLIGHT
        elif isinstance(event, ev.StarShellFired | ev.SearchlightShone):
            moment = LIGHTING
        last = kind == "guns" and isinstance(event, ev.WentDown)
        times.append((LIGHTING + RIPPLE + FLIGHT if last else moment, event))
    return times


def _length(kind: AnimationKind, events: list[Event]) -> float:
    return max(at + LASTS[type(e)] for at, e in timed(kind, events) if type(e) in LASTS)


def _is_gradual(event: Event) -> bool:
    """Whether damage or a sinking comes of no attack, and so has an animation of its own."""
    match event:
        case ev.ShipHarmed(cause="fire and flood") | ev.WentDown(how="founders after the action"):
            return True
    return False


def places_of(events: list[Event]) -> list[tuple[int, int]]:
    """The places that must be in view for the events to be seen."""
    shown = [event for event in events if type(event) in BEGINS]
    origins = [event.origin for event in shown if isinstance(event, ev.AimedEvent)]
    return origins + [event.at for event in shown if isinstance(event, ev.PlacedEvent)]


class SurfaceAnimationBuilder:
    def __init__(self) -> None:
        self._ended: SurfaceBattle | None = None  # later events belong to another battle

    def animation_for(
        self, event: Event, watched: SurfaceBattle, last: Animation | None
    ) -> SurfaceAnimation | None:
        self._ended = watched if isinstance(event, BattleEnds) else self._ended
        kind, harms = BEGINS.get(type(event)), isinstance(event, ev.ShipHarmed | ev.WentDown)
        if watched is self._ended or not isinstance(event, ev.SurfaceEvent) or not (kind or harms):
            return None
        turn, current = event.turn, last if isinstance(last, SurfaceAnimation) else None
        if harms:
            kind = current.kind if current and not _is_gradual(event) else "harm"
        if current is None or (current.kind, current.turn) != (kind, turn):
            current = SurfaceAnimation(
                watched, kind or "harm", turn, last, suspense=kind in ("move", "guns")
            )
        if not isinstance(event, ev.FlakFired):
            current.seconds = max(
                current.seconds, _length(current.kind, [*current.events[-1:], event])
            )
        return None if current is last else current


def waits_unseen(game: SurfaceBattle, side: Side) -> bool:
    """Whether only the enemy is being asked for emergency turns, which must not show."""
    return isinstance(game.choice(), EmergencyTurns) and not EmergencyTurns(side).possible(game)


def after(
    was: SurfaceBattle, now: SurfaceBattle, seen: list[Event], viewer: Side | None
) -> list[Animation]:
    """An animation of the move, if a decision comes in the middle of it, before its events."""
    if viewer is None or now.over or any(isinstance(event, ev.Positions) for event in seen):
        return []
    if not isinstance(was.choice(), PlotOrders) or waits_unseen(now, viewer):
        return []
    before, since = ([s.pose for s in game.ships] for game in (was, now))
    return (
        [SurfaceAnimation(was, "move", now.turn, None, now, seconds=SAILING)]
        if before != since
        else []
    )
