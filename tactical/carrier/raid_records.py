"""What each squadron did in each raid, gathered from a battle's events.

The events may be only those that one side saw, and then the records hold only what it knows.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from tactical.carrier import events as ev
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Cause
from tactical.carrier.pieces import Plane
from tactical.core.battle_events import BattleBegins
from tactical.core.events import Event
from tactical.core.sides import Side, enemy


@dataclass
class SquadronRecord:
    """One unit's aircraft of one type, in one raid. All numbers but `boxes` count counters."""

    side: Side
    unit: str
    type: str
    sent: int = 0
    lost: int = 0
    kills: int = 0
    boxes: int = 0
    hits: dict[str, int] = field(default_factory=dict)  # that did damage, by the target's name


@dataclass
class RaidRecord:
    """One raid, with every strike that joined it. `began` is a turn."""

    table: str
    attacker: Side
    began: int
    over: bool = False
    squadrons: list[SquadronRecord] = field(default_factory=list)
    hurt: list[ev.DamagedShip] = field(default_factory=list)  # as the raid ended
    sunk: list[str] = field(default_factory=list)
    destroyed: list[str] = field(default_factory=list)  # targets ashore
    flak_kills: int = 0
    parked_lost: int = 0


def raid_records(battle: CarrierBattle, events: Iterable[Event]) -> list[RaidRecord]:
    """The raids of the last battle among the events, in the order in which they began. `battle`
    only names the pieces, so it may be from any moment."""
    reader = _RaidReader(battle)
    battle_events = list(events)
    starts = [n for n, event in enumerate(battle_events) if isinstance(event, BattleBegins)]
    for event in battle_events[starts[-1] if starts else 0 :]:
        reader.read(event)
    return reader.raids


class _RaidReader:
    """Raids on different tables are mixed in the events, so each event is placed by the aircraft
    or the ship that it names."""

    def __init__(self, battle: CarrierBattle) -> None:
        self.battle = battle
        self.raids: list[RaidRecord] = []
        self._open: dict[str, RaidRecord] = {}  # by table
        self._flying: dict[str, tuple[RaidRecord, SquadronRecord]] = {}  # by aircraft
        self._raided: dict[str, RaidRecord] = {}  # by target
        self._attackers: dict[str, Side] = {}  # by table
        self._lost: set[str] = set()
        self._last_to_hit = ""

    def read(self, event: Event) -> None:
        if isinstance(event, ev.Frame):
            self._frame(event)
        elif isinstance(event, ev.RaidBegins):
            self._attackers[event.table] = event.side
        elif isinstance(event, ev.RaidEnds):
            self._end(event)
        elif isinstance(event, ev.BombHit):
            self._hit(event.plane, event.ship, event.damage)
        elif isinstance(event, ev.SiteStrafed):
            self._hit(event.plane, event.target, event.damage)
        elif isinstance(event, ev.HullHit):
            self._hit(event.source, event.ship, event.damage, bool(event.second))
            if event.weapon == "crash":
                self._lose(event.source)
        elif isinstance(event, ev.PlaneShotDown):
            self._shot_down(event)
        elif isinstance(event, ev.PlaneCrashed):
            self._lose(event.plane)
        elif isinstance(event, ev.PlanesOutOfFuel):
            for name in event.planes or []:
                self._lose(name)
        elif isinstance(event, ev.TargetEvent):
            self._harm(event)

    def _frame(self, frame: ev.Frame) -> None:
        raid = self._open.get(frame.table)
        if raid is None:
            attacker = self._attacker_in(frame)
            raid = self._open[frame.table] = RaidRecord(frame.table, attacker, frame.turn)
            self.raids.append(raid)
        for target in frame.targets:
            self._raided[self.battle.targets[target[0]].name] = raid
        for row in frame.planes:
            plane = self.battle.planes[row[0]]
            if plane.name not in self._flying or self._flying[plane.name][0] is not raid:
                squadron = _squadron_of(raid, plane)
                squadron.sent += 1
                self._flying[plane.name] = raid, squadron

    def _attacker_in(self, frame: ev.Frame) -> Side:
        """A view of the plot has no name for an enemy group that is out of sight, so the side comes
        from the targets, or if none is left from the event that began the raid."""
        if frame.targets:
            return enemy(self.battle.targets[frame.targets[0][0]].side)
        return self._attackers.get(frame.table) or enemy(self.battle.table_named(frame.table).side)

    def _end(self, event: ev.RaidEnds) -> None:
        raid = self._open.pop(event.table, None)
        if raid is not None:
            raid.over = True
            raid.hurt = [ship for ship in event.hurt if ship.damage < ship.hull]

    def _hit(self, plane: str, target: str, boxes: int, second_roll: bool = False) -> None:
        """A crash is told after the aircraft's loss, so a lost aircraft keeps its squadron. Its two
        rolls are one hit."""
        if boxes and plane in self._flying:
            squadron = self._flying[plane][1]
            if not (second_roll and self._last_to_hit == plane):
                squadron.hits[target] = squadron.hits.get(target, 0) + 1
            squadron.boxes += boxes
        self._last_to_hit = plane if boxes else ""

    def _lose(self, plane: str) -> None:
        if plane in self._flying and plane not in self._lost:
            self._lost.add(plane)
            self._flying[plane][1].lost += 1

    def _shot_down(self, event: ev.PlaneShotDown) -> None:
        if event.plane not in self._flying:
            return
        self._lose(event.plane)
        victor = self._flying.get(event.by or "")
        if event.cause is Cause.AIRCRAFT and victor is not None:
            victor[1].kills += 1
        elif event.cause is Cause.FLAK and event.side is self._flying[event.plane][0].attacker:
            self._flying[event.plane][0].flak_kills += 1

    def _harm(self, event: ev.TargetEvent) -> None:
        raid = self._raided.get(event.ship)
        if raid is None or raid.over:
            return
        if isinstance(event, ev.TargetSunk):
            raid.sunk.append(event.ship)
        elif isinstance(event, ev.SiteDestroyed):
            raid.destroyed.append(event.ship)
        elif isinstance(event, ev.ParkedPlanesLost):
            raid.parked_lost += len(event.types)


def _squadron_of(raid: RaidRecord, plane: Plane) -> SquadronRecord:
    for squadron in raid.squadrons:
        if squadron.unit == plane.unit and squadron.type == plane.type:
            return squadron
    raid.squadrons.append(SquadronRecord(plane.side, plane.unit, plane.type))
    return raid.squadrons[-1]
