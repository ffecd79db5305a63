"""The pieces of a surface action. Their names, and their fields' names, are the save format."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final

from tactical.core.geometry import Point, Pose, length
from tactical.core.record import Record
from tactical.core.sides import Side

NOBODY: Final = -1
NEVER: Final = -1
LINE_AHEAD: Final = "line ahead"
LINE_ABREAST: Final = "line abreast"
LINE_OF_BEARING: Final = "line of bearing"
DIAMOND: Final = "diamond"


class Presence(StrEnum):
    """The last two are said only of the enemy's ships, in a report or a view."""

    AFLOAT = "afloat"
    SUNK = "sunk"
    LEFT = "left"
    UNSEEN = "unseen"  # as yet
    LOST_SIGHT = "lost sight"  # it is shown where it was last seen


AFLOAT: Final = Presence.AFLOAT


@dataclass
class Ship(Record):
    id: int
    name: str
    side: Side
    status: Presence
    division: int = NOBODY
    x: int = 0
    y: int = 0
    heading: int = 0
    speed: int = 0
    track: list[int] = field(default_factory=list)  # x and y, minute by minute, in the last move
    seen: int = NEVER  # in a report: the last turn in which it was
    lit: int = NEVER  # the last turn in which it is lit up
    evading: bool = False
    # Damage
    damage: int = 0
    lost: int = 0  # mounts, as bits
    troubles: list[str] = field(default_factory=list)
    mending: str = ""
    jam: int = 0  # of a damaged rudder: -1 to port, 1 to starboard
    blasts: list[int] = field(default_factory=list)  # warheads that have hit, yet to be recorded
    aground: bool = False
    wavering: bool = False  # its morale must be tested
    broken: bool = False
    # Guns
    target: int = NOBODY  # as ordered
    second_targets: list[int] = field(default_factory=list)  # of its lesser guns, one to a side
    engaged: int = NOBODY  # by the main battery, last turn
    # For each battery: half factors under straddle, and rapid attacks under salvo.
    ammunition: list[int] = field(default_factory=list)
    # Torpedoes and mines
    empty: int = 0  # tubes, as bits
    reloads: int = 0
    reloading: int = 0  # turns of the work done
    depth: str = "judged"
    guess: str = "ahead"
    mines: int = 0
    laying: bool = False
    sweeps: bool = False
    sweeping: bool = False
    # Errands
    towing: int = NOBODY
    tug: int = NOBODY
    rescued: bool = False  # its survivors
    arrived: bool = False  # at its side's goal

    @property
    def at(self) -> Point:
        return self.x, self.y

    @property
    def pose(self) -> Pose:
        return self.x, self.y, self.heading

    def yards_to(self, other: Ship) -> int:
        return length(other.x - self.x, other.y - self.y)


@dataclass
class Division(Record):
    """Ships that are steered as one, and their standing orders."""

    id: int
    name: str
    side: Side
    ships: list[int]  # those afloat, the leader first
    course: int  # in degrees
    speed: int
    formation: str = LINE_AHEAD
    axis: int = 0  # the bearing of the others from the leader
    together: bool = False  # its turns; otherwise in succession
    plot: str = ""  # this turn's written order, such as "5DD11S"
    way_lost: int = 0  # knots, by last turn's turns
    withdrawing: bool = False
    errand: str = ""  # "tow", "rescue" or "ram"
    mark: int = NOBODY  # the ship that the errand is to
    smoke: bool = False
    evading: bool = False
    holding_fire: bool = False
    picks: str = "best"  # or "nearest": the target of a battery that has no orders
    rate: str = "judged"
    light: str = "star shell"
    signal: str = "radio"
    sees: list[int] = field(default_factory=list)
    by_radar: list[int] = field(default_factory=list)  # those of them that no eye can see
    asleep: bool = False
    shaken: int = NEVER  # the last turn in which it suffers from its surprise
    warned: bool = False


@dataclass
class Spread(Record):
    """Torpedoes from one mount. x and y are where they were launched."""

    side: Side
    firer: int
    x: int
    y: int
    heading: int
    speed: int
    reach: int
    count: int
    deep: bool = False
    run: int = 0
    sighted: bool = False
    passed: list[int] = field(default_factory=list)  # ships that they have had their chance at
    # By the sector method, x and y are the target's, and `heading` the middle of the sector.
    target: int = NOBODY


@dataclass
class Cloud(Record):
    """Smoke, or a squall if it is of no side."""

    side: Side | None
    x: int
    y: int
    radius: int
    until: int
    sighted: bool = False


@dataclass
class Minefield(Record):
    side: Side
    x: int
    y: int
    radius: int
    density: int
    charted: bool = False  # by the enemy
    live_from: int = 0
    swept: int = 0  # of its density


@dataclass
class AirRaid(Record):
    name: str
    side: Side
    aircraft: str
    flights: int
    turn: int
    target: int = NOBODY
    pressed: bool = False


@dataclass
class Bridge(Record):
    """A side's command. Its divisions are numbered apart, to tell nothing of the enemy's."""

    side: Side
    divisions: list[Division]
    rumours: list[tuple[int, int]]  # roughly where the enemy is said to be
    given: list[str] = field(default_factory=list)  # the orders of this step, each given once
