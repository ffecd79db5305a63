"""A surface action's log as it is retold: with each turn's salvoes counted, or as a short story."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from tactical.core.battle_events import BattleBegins
from tactical.core.events import Event
from tactical.core.names import listed
from tactical.core.sides import Side
from tactical.core.wording import Line, Weight, does
from tactical.surface import events as ev

MILESTONES = (
    *(ev.WentDown, ev.ShipBombed, ev.MineStruck, ev.GoalReached, ev.GotAway),
    *(ev.TakenInTow, ev.SurvivorsRescued),
)


@dataclass(slots=True)
class GunfireCounted(Event):
    """The sum of one turn's salvoes. No rule reports it, and it is never saved."""

    kind = "gunfire"
    citation = ev.SalvoFired.citation

    salvoes: int = 0
    on_target: int = 0


@dataclass(slots=True)
class FirstSighted(Event):
    """A side sights ships for the first time. No rule reports it, and it is never saved."""

    kind = "first_sighted"
    citation = ev.EnemySighted.citation

    by: Side
    ships: list[str]


def retold_line(event: Event) -> Line | None:
    """Returns None for any event but those that this module makes."""
    match event:
        case GunfireCounted(salvoes=salvoes, on_target=on_target):
            fired = "1 salvo is" if salvoes == 1 else f"{salvoes} salvoes are"
            words = f"{fired} fired: {on_target or 'none'} on target."
        case FirstSighted(by=side, ships=ships):
            words = f"{does(side, 'sight')} {listed(ships)}."
        case _:
            return None
    return Line(f"  {words}", Weight.NEWS, event.citation)


def as_told(events: Iterable[Event]) -> list[Event]:
    """The events, with the torpedo mounts that a ship fires together joined into one launch."""
    told: list[Event] = []
    for event in events:
        last = told[-1] if told else None
        if (
            isinstance(event, ev.TorpedoesAway)
            and isinstance(last, ev.TorpedoesAway)
            and _launch(event) == _launch(last)
        ):
            told[-1] = replace(event, count=last.count + event.count)
        else:
            told.append(event)
    return told


def _launch(event: ev.TorpedoesAway) -> tuple[int, str, str, bool]:
    return event.turn, event.ship, event.target, event.deep


def of_this_action(log: Sequence[Event]) -> Sequence[Event]:
    """The end of a log, from where its last battle began."""
    begun = (n for n in range(len(log) - 1, -1, -1) if isinstance(log[n], BattleBegins))
    return log[next(begun, 0) :]


def with_gunfire(log: Sequence[Event], viewer: Side | None) -> list[Event]:
    """The log, with a count of the salvoes that the viewer saw put before each turn's first."""
    told: list[Event] = []
    count = None
    for event in log:
        if isinstance(event, BattleBegins | ev.SurfaceTurnBegins):
            count = None
        elif isinstance(event, ev.SalvoFired) and (viewer is None or event.visible_to(viewer)):
            if count is None:
                count = GunfireCounted()
                told.append(count)
            count.salvoes += 1
            count.on_target += 1 if event.hits else 0
        told.append(event)
    return told


def milestones(log: Sequence[Event]) -> list[Event]:
    """The turning points of the action for both sides, each under the time of its turn."""
    story: list[Event] = []
    clock, sighted = None, set[str]()
    for event in of_this_action(log):
        if isinstance(event, ev.SurfaceTurnBegins):
            clock = event
        elif isinstance(event, ev.EnemySighted) and event.secret_of:
            ships = [name for name in event.ships if name not in sighted]
            sighted.update(ships)
            if ships:
                event = FirstSighted(event.secret_of, ships, secret_of=event.secret_of)
        if _is_milestone(event):
            story += [clock, event] if clock else [event]
            clock = None
    return story


def _is_milestone(event: Event) -> bool:
    match event:
        case ev.CollisionRoll():
            return event.struck
        case ev.TorpedoAttack():
            return event.hits > 0
    return isinstance(event, (FirstSighted, *MILESTONES))
