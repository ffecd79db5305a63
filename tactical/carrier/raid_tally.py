"""Counts what comes of a raid, whether it is real or imagined."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from tactical.carrier.events import BombHit, HullHit
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Status
from tactical.carrier.pieces import CarrierTable, Plane, Target
from tactical.carrier.victory import fate, wrecked
from tactical.core.battle import Fate
from tactical.core.events import Event

OUT_OF_ACTION: Final = (Fate.DISABLED, Fate.CRIPPLED, Fate.SUNK)


@dataclass
class RaidTally:
    """Sums over some raids. Divide by `raids` for a mean or a chance.

    `successes` counts the raids that put a ship out of action, sank one that already was, or
    wrecked the airfield. `out` and `sunk` count those that did so to each ship, by its name. A
    ship that the raid did not hit is not counted, whatever fires or other strikes did to it.
    """

    raids: int = 0
    attackers: int = 0
    defenders: int = 0  # fighters that were in the air at any time
    hits: int = 0
    boxes: int = 0
    attackers_lost: int = 0
    defenders_lost: int = 0
    successes: int = 0
    out: dict[str, int] = field(default_factory=dict)
    sunk: dict[str, int] = field(default_factory=dict)

    def add(self, other: RaidTally) -> None:
        self.raids += other.raids
        self.attackers += other.attackers
        self.defenders += other.defenders
        self.hits += other.hits
        self.boxes += other.boxes
        self.attackers_lost += other.attackers_lost
        self.defenders_lost += other.defenders_lost
        self.successes += other.successes
        for name, count in other.out.items():
            self.out[name] = self.out.get(name, 0) + count
        for name, count in other.sunk.items():
            self.sunk[name] = self.sunk.get(name, 0) + count


class RaidWatch:
    """Follows some aircraft through their attack on a table, and counts what comes of it."""

    def __init__(self, battle: CarrierBattle, table: CarrierTable, planes: list[Plane]) -> None:
        self.battle = battle
        self.table = table
        self.planes = planes
        self._names = {plane.name for plane in planes}
        self._ids = {plane.id for plane in planes}
        ships = [] if table.ashore else battle.standing(table)
        self._ships = [(ship, self._is_out(ship)) for ship in ships if ship.unit]
        self._was_wrecked = self._is_wrecked()
        self._defenders: dict[int, Plane] = {}
        self._struck: set[str] = set()
        self._hits = 0
        self._boxes = 0

    def _is_out(self, ship: Target) -> bool:
        return fate(ship, self.battle.decks) in OUT_OF_ACTION

    def _is_wrecked(self) -> bool:
        return self.table.ashore and wrecked(self.battle.charts, self.table, self.battle.targets)

    def note(self, events: list[Event]) -> None:
        """Takes the events of an action."""
        for event in events:
            if isinstance(event, BombHit):
                self._note_hit(event.plane, event.ship, event.damage)
            elif isinstance(event, HullHit):
                self._note_hit(event.source, event.ship, event.damage)
        if events and self.table.raided:
            for plane in self.battle.flying(self.table):
                if plane.side is self.table.side:
                    self._defenders[plane.id] = plane

    def _note_hit(self, plane: str, ship: str, boxes: int) -> None:
        if plane in self._names:
            self._struck.add(ship)
        if plane in self._names and boxes:
            self._hits += 1
            self._boxes += boxes

    def is_over(self) -> bool:
        """Whether the aircraft have all left or fallen, and their weapons have run out."""
        for plane in self.planes:
            if plane.status in (Status.LAUNCHING, Status.OUTBOUND, Status.ATTACKING):
                return False
        return not any(missile.plane in self._ids for missile in self.battle.missiles)

    def result(self) -> RaidTally:
        tally = RaidTally(1, len(self.planes), len(self._defenders), self._hits, self._boxes)
        tally.attackers_lost = sum([plane.status is Status.LOST for plane in self.planes])
        tally.defenders_lost = sum([p.status is Status.LOST for p in self._defenders.values()])
        for ship, was_out in self._ships:
            if ship.name not in self._struck:
                continue
            if ship.sunk:
                tally.sunk[ship.name] = 1
            if ship.sunk or (self._is_out(ship) and not was_out):
                tally.out[ship.name] = 1
        tally.successes = int(bool(tally.out) or (self._is_wrecked() and not self._was_wrecked))
        return tally
