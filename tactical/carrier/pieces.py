"""The pieces of a carrier battle: aircraft, ships, decks, tables, strikes and weapons under way."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final, Literal

from tactical.carrier.kinds import Cause, FighterTask, HelmOrder, Payload, Reach, Status
from tactical.core.geometry import Pose
from tactical.core.record import Record
from tactical.core.sides import Side

NOWHERE: Final = -1  # in place of the id of a table, deck or target
SITE: Final = "site"  # the kind of a target ashore
BEFORE_DAWN: Final = -1  # when a setup's waves were launched
DESTROYED: Final = -1  # in a target's `guns` or `sectors`


@dataclass
class Plane(Record):
    """One counter, which stands for five aircraft."""

    id: int
    name: str
    side: Side
    unit: str  # the carrier or air unit it belongs to
    type: str
    crew: str
    deck: int  # the deck where it is parked, or will land
    status: Status
    arms: Payload  # what it is given in the hangar
    load: Payload
    damage: int = 0
    hurt_by: Cause | None = None
    # The deck cycle. `handled`, `rearmed` and `due` are turns.
    ready: bool = True
    handled: int = 0  # when it was last moved on its ship or dropped its bombs
    rearmed: int = 0
    due: int = 0
    strike: int = 0
    # On a table. `level` is 0 until it is chosen.
    table: int = NOWHERE
    entry: str = ""
    aim: int = NOWHERE
    x: int = 0
    y: int = 0
    heading: int = 0
    level: int = 0
    station: int = 0  # the level that CAP goes back to
    climbs: int = 0
    # Its cards: the last two played, the one in hand for this move, and the one planned after it.
    before: str = ""
    last: str = ""
    next: str = ""
    planned: str = ""
    releasing: bool = False
    may_fire: bool = True
    # Special damage. `no_left` and `no_right` last for so many cards, `smoke` and `fire` for moves.
    no_left: int = 0
    no_right: int = 0
    engine_hit: bool = False
    wounded: bool = False
    smoke: int = 0
    fire: int = 0
    exploded: bool = False
    # Special rules:
    dud: bool = False  # it has lost its bombs, though it looks loaded
    doomed: bool = False  # its tanks leak, and it will not come back from a torpedo attack
    seen: bool = False  # the enemy has had it in sight on a table
    hit_by: str = ""  # the aircraft or ship that last damaged it
    # Fighter direction:
    task: FighterTask = FighterTask.NONE
    bursts: int = 0  # fired since it was last rearmed
    patrolled: int = 0  # turns on CAP since then
    meets: str = ""  # the entry point that it was sent toward
    reach: Reach | None = None
    out_until: int = 0  # the last turn on which it is too far out to be directed again

    @property
    def pose(self) -> Pose:
        return self.x, self.y, self.heading

    def put(self, pose: Pose) -> None:
        self.x, self.y, self.heading = pose

    @property
    def in_play(self) -> bool:
        return self.status is not Status.LOST and self.status is not Status.AWAY

    @property
    def parked(self) -> bool:
        return self.on_deck or self.status is Status.HANGAR

    @property
    def on_deck(self) -> bool:
        return self.status is Status.DECK or self.status is Status.LAUNCHING


LIGHT: Final = 0
MEDIUM: Final = 1
HEAVY: Final = 2
DEAD: Final = 3
DamageLetter = Literal["L", "M", "H", "D"]
LEVELS: Final[list[DamageLetter]] = ["L", "M", "H", "D"]


def boxes_below(hull: int, level: int) -> int:
    """How many boxes of a hull lie in the damage levels below this one. Each level is a quarter of
    the hull, and the lower levels take the odd boxes."""
    return level * (hull // 4) + min(level, hull % 4)


@dataclass
class Target(Record):
    """A ship, or a target ashore."""

    id: int
    name: str
    side: Side
    unit: str  # the campaign unit it is or belongs to; a screening destroyer has none
    kind: str  # a ship's Kind, or SITE
    card: str
    table: int
    hull: int
    damage: int
    beyond_repair: int  # boxes of its damage that cannot be mended
    guns: list[int]  # moves until each heavy gun is ready
    patrolling: bool = False
    retires_at: int = 0  # the damage that disables it before level H, or 0
    island: str = ""
    station: tuple[int, ...] = ()  # its place in the formation, if the setup gives one
    detached: bool = False
    deck: int = NOWHERE
    hit: bool = False  # it has been damaged in this battle
    seen: bool = False  # the enemy has had it in sight on a table
    seen_damage: int = 0  # as the enemy last saw it
    fires: int = 0
    x: int = 0
    y: int = 0
    heading: int = 0
    sectors: list[int] = field(default_factory=lambda: [0, 0, 0, 0])  # moves of suppression
    helm: str = "ahead"
    turned: bool = False  # it turned in the last move
    slowed: bool = False
    stopped: int = 0
    no_left: int = 0
    no_right: int = 0

    @property
    def pose(self) -> Pose:
        return self.x, self.y, self.heading

    def put(self, pose: Pose) -> None:
        self.x, self.y, self.heading = pose

    @property
    def is_carrier(self) -> bool:
        return self.kind == "carrier"

    @property
    def sunk(self) -> bool:
        return self.damage >= self.hull

    @property
    def level(self) -> int:
        level = DEAD
        while level > LIGHT and self.damage <= boxes_below(self.hull, level):
            level -= 1
        return level

    @property
    def dead_in_the_water(self) -> bool:
        """Whether it is at level D. Damage from before the battle never stops a ship by itself."""
        return self.hit and self.level == DEAD

    def speed(self, full: int) -> int:
        """The farthest that it can go in a move, given an undamaged ship's speed."""
        if self.stopped or self.dead_in_the_water:
            return 0
        return full // 2 if self.slowed else full


@dataclass
class Deck(Record):
    """A carrier's flight deck and hangar, or an air unit's share of an airfield."""

    id: int
    name: str
    side: Side
    target: int
    room: int
    ashore: bool
    out: int = 0  # repairs needed before the flight deck works again
    lifts_out: int = 0
    # This turn:
    launching: bool = False
    handling: str = ""  # the one role of attack aircraft that it launches or lands


@dataclass
class RaidContact(Record):
    """The aircraft that a defender is warned of at one entry point and level."""

    entry: str
    counters: int
    level: int  # a guess


@dataclass
class CarrierTable(Record):
    """The playing area of one task group or one airfield."""

    id: int
    name: str
    side: Side
    ashore: bool
    found: bool
    layout: str = ""
    raided: bool = False  # moves are being played on it
    warned: int = 0  # the turn on which radar expects a strike
    flight_operations: bool = False  # this turn
    scrambling: bool = False  # this move
    # Fighter direction, during a raid:
    contacts: list[RaidContact] = field(default_factory=list)  # until the strike is placed
    helm: HelmOrder | None = None


@dataclass
class Strike(Record):
    """Aircraft that fly together from one table to another."""

    number: int  # each side numbers its own strikes
    side: Side
    origin: int
    target: int
    launched: int
    arrives: int
    held: bool = False
    # Only for a wave that is in the air at dawn:
    island: str = ""
    seeks: int = 0  # while it seeks its target: the turns from finding it to arriving
    one_way: bool = False
    # Only on the plot, where `target` is NOWHERE until it is found:
    turns_short: int = 0  # of the usual time on the table, for want of fuel

    @property
    def name(self) -> str:
        return f"Strike {self.number}"


@dataclass
class Missile(Record):
    """A bomb that is falling, or a torpedo that is running."""

    load: Payload
    plane: int
    table: int
    x: int
    y: int
    heading: int
    speed: int
    moves: int

    @property
    def pose(self) -> Pose:
        return self.x, self.y, self.heading


@dataclass
class CarrierSideState(Record):
    """The state that belongs to a whole side: its search, its orders and its special rules."""

    crossed_off: list[int] = field(default_factory=list)  # faces of its search die
    strikes: int = 0  # launched so far
    has_news: bool = True  # since its admiral last gave deck orders
    # Special rules:
    unreported: int = NOWHERE  # a table that a scout has found, with no message through
    raid_reported: bool = False
    must_strike_by: int = 0  # the turn by which a second strike is due, or 0
    arming_tested: bool = False
    commander: int = 0


class CarrierPieces:
    """All the pieces of one battle. A piece's id is its index in its list."""

    def __init__(self) -> None:
        self.tables: list[CarrierTable] = []
        self.targets: list[Target] = []
        self.decks: list[Deck] = []
        self.planes: list[Plane] = []
        self.strikes: list[Strike] = []
        self.missiles: list[Missile] = []
        self.staffs: list[CarrierSideState] = []  # in the order of SIDES
