"""The pieces of a surface action. The names of their fields are part of the save format."""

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
    """UNSEEN and LOST_SIGHT apply only to the enemy's ships, in a report or a view."""

    AFLOAT = "afloat"
    SUNK = "sunk"
    LEFT = "left"
    UNSEEN = "unseen"  # it has never been seen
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
    seen: int = NEVER  # in a report: the last turn in which it was seen
    lit: int = NEVER  # the last turn in which it is lit up
    evading: bool = False
    # Damage
    damage: int = 0
    lost: int = 0  # the mounts that are knocked out, as bits
    troubles: list[str] = field(default_factory=list)
    mending: str = ""  # the trouble that it is repairing
    jam: int = 0  # of a damaged rudder: -1 to port, 1 to starboard
    blasts: list[int] = field(default_factory=list)  # warheads that have hit, yet to be recorded
    aground: bool = False
    wavering: bool = False  # its morale must be tested
    broken: bool = False
    # Guns
    target: int = NOBODY  # as ordered
    second_targets: list[int] = field(default_factory=list)  # of its lesser guns, one to a side
    engaged: int = NOBODY  # the ship that its main battery fired at last turn
    # For each battery: half factors under straddle, and rapid attacks under salvo.
    ammunition: list[int] = field(default_factory=list)
    # Torpedoes and mines
    empty: int = 0  # the torpedo mounts that have fired, as bits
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
    rescued: bool = False  # its survivors have been picked up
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
    together: bool = False  # its ships turn together, and not in succession
    plot: str = ""  # this turn's written order, such as "5DD11S"
    way_lost: int = 0  # the knots that it lost by turning in the last move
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
    by_radar: list[int] = field(
        default_factory=list
    )  # the ships in `sees` that only radar has found
    asleep: bool = False  # it has not yet taken alarm
    shaken: int = NEVER  # the last turn in which it suffers from its surprise
    warned: bool = False  # by a signal


@dataclass
class TorpedoSpread(Record):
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
    passed: list[int] = field(default_factory=list)  # ships that they have already attacked
    # By the sector method, x and y are the target's, and `heading` the middle of the sector.
    target: int = NOBODY


@dataclass
class Cloud(Record):
    """A cloud of smoke, or a squall if `side` is None."""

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
    swept: int = 0  # how much of its density has been cleared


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
class SurfaceSideState(Record):
    """One side's command. Each side numbers its own divisions, so that an id gives nothing away."""

    side: Side
    divisions: list[Division]
    rumours: list[tuple[int, int]]  # roughly where the enemy is said to be
    given: list[str] = field(default_factory=list)  # the orders given so far in this step
