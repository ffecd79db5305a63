"""Cuts a turn into acts: the move, the gunfire, and whatever else is worth a look."""

from dataclasses import dataclass
from typing import Literal

from campaign.window.play.animations import Animation, InBattle
from tactical.core.events import Event
from tactical.core.sides import Side
from tactical.surface.game import SurfaceBattle
from tactical.surface.rules.emergency_turns import EmergencyTurns
from tactical.surface.rules.plot_orders import PlotOrders

Kind = Literal["move", "guns", "raid", "harm"]

# In seconds:
SAILING, LIGHTING, RIPPLE, FLIGHT, BURST = 1.1, 0.4, 0.8, 0.6, 0.9
READING, SINKING, RAID = 1.3, 1.9, 1.6

BLOWS = ("torpedo_attack", "mined", "air_attack", "collision_roll", "touched_land", "wrong_sector")
BEGINS: dict[str, Kind] = {
    **dict.fromkeys([*BLOWS, "flak", "positions"], "move"),
    **dict.fromkeys(["star_shell", "searchlight", "salvo_fired"], "guns"),
    "air_raid": "raid",
}


@dataclass
class Act(InBattle):
    kind: Kind
    turn: int
    follows: Animation | None  # the one before it, of those cut from the same battle
    until: SurfaceBattle | None = None  # for a move that stops short of its "positions"

    def earlier(self) -> list[Event]:
        """All that has happened between its battle and its own events."""
        before = self.follows
        events = before.earlier() if isinstance(before, Act) else []
        return events + before.events if before else []


def fired_at(salvo: Event) -> float:
    """Ships fire raggedly, and their lesser guns a little later."""
    facts = salvo.facts
    tenths: int = sum(facts["from"]) % 8 + 2 * (facts["battery"] != "main")
    return LIGHTING + RIPPLE * tenths / 10


def timed(kind: Kind, events: list[Event]) -> list[tuple[float, Event]]:
    """When each is seen. Harm follows the salvo that does it, and a sinking follows them all."""
    moment, times = SAILING if kind == "move" else 0.0, []
    for event in events:
        if event.kind == "salvo_fired":
            moment = fired_at(event) + FLIGHT
        elif event.kind in ("star_shell", "searchlight"):
            moment = LIGHTING
        last = kind == "guns" and event.kind == "went_down"
        times.append((LIGHTING + RIPPLE + FLIGHT if last else moment, event))
    return times


def _length(kind: Kind, events: list[Event]) -> float:
    lasts = {"went_down": SINKING, "ship_harmed": READING, "positions": 0, "air_raid": RAID}
    lasts |= dict.fromkeys([*BLOWS, "salvo_fired", "star_shell", "searchlight"], BURST)
    return max(at + lasts[event.kind] for at, event in timed(kind, events) if event.kind in lasts)


class SurfaceAnimationBuilder:
    def __init__(self) -> None:
        self._ended: SurfaceBattle | None = None  # events that follow its end are another's

    def animation_for(
        self, event: Event, watched: SurfaceBattle, last: Animation | None
    ) -> Act | None:
        self._ended = watched if event.kind == "battle_ends" else self._ended
        kind, harms = BEGINS.get(event.kind), event.kind in ("ship_harmed", "went_down")
        if watched is self._ended or not (kind or harms):
            return None
        turn, act = event.facts["turn"], last if isinstance(last, Act) else None
        if harms:
            slow = event.facts.get("cause") == "fire and flood" or "after" in event.facts.get(
                "how", ""
            )
            kind = act.kind if act and not slow else "harm"
        if act is None or (act.kind, act.turn) != (kind, turn):
            act = Act(watched, kind or "harm", turn, last, suspense=kind in ("move", "guns"))
        if event.kind != "flak":
            act.seconds = max(act.seconds, _length(act.kind, [*act.events[-1:], event]))
        return None if act is last else act


def waits_unseen(game: SurfaceBattle, side: Side) -> bool:
    """Whether only the enemy is being asked for emergency turns, which must not show."""
    return isinstance(game.choice(), EmergencyTurns) and not EmergencyTurns(side).possible(game)


def after(
    was: SurfaceBattle, now: SurfaceBattle, seen: list[Event], viewer: Side | None
) -> list[Animation]:
    """Ships are seen to move before a decision that comes in the middle of the move."""
    if viewer is None or now.over or any(event.kind == "positions" for event in seen):
        return []
    if not isinstance(was.choice(), PlotOrders) or waits_unseen(now, viewer):
        return []
    before, since = ([s.pose for s in game.ships] for game in (was, now))
    return [Act(was, "move", now.turn, None, now, seconds=SAILING)] if before != since else []
