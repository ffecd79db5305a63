"""The state of a convoy operation. Ships and air units go by number, and forces by name."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from tactical.convoy.kinds import (
    LONG,
    NOWHERE,
    ChitUse,
    CombatKind,
    ForceDuty,
    Mission,
    RangeManoeuvre,
)
from tactical.core.battle import Kind
from tactical.core.record import Record
from tactical.core.sides import Side

LONE: Final = (ForceDuty.STRAGGLER, ForceDuty.CRIPPLE, ForceDuty.INDEPENDENT)


@dataclass
class Vessel(Record):
    """A counter: one ship, or two or three small ones with "/" between their names."""

    id: int
    name: str
    side: Side
    type: str
    kind: Kind
    plan: str  # the scenario's force that it belongs to
    members: int
    hull: int  # of all its members
    salvoes: int
    ace: bool
    damage: int = 0
    seen_damage: int = 0  # as the enemy last saw it
    delivered: bool = False
    turned_back: bool = False
    seen_delivered: bool = False

    @property
    def sunk(self) -> bool:
        return self.damage >= self.hull

    @property
    def is_small(self) -> bool:
        return self.kind is Kind.DESTROYER or self.kind is Kind.ESCORT

    @property
    def afloat(self) -> int:
        """How many of the counter's ships are afloat. They take damage one after another."""
        return self.members - self.damage * self.members // self.hull

    @property
    def crippled(self) -> bool:
        """Whether the counter as a whole has lost half its hull."""
        return 2 * self.damage >= self.hull

    @property
    def member_crippled(self) -> bool:
        """Whether the ship that is now taking the counter's damage has lost half her hull."""
        each = self.hull // self.members
        return 2 * (self.damage % each) >= each

    def showing(self, damage: int, salvoes: int) -> Vessel:
        """A copy with this damage and these salvoes, and nothing else that has happened to her."""
        return Vessel(
            self.id,
            self.name,
            self.side,
            self.type,
            self.kind,
            self.plan,
            self.members,
            self.hull,
            salvoes,
            self.ace,
            damage,
            damage,
        )


@dataclass
class NavalForce(Record):
    """Ships that move together. Its standing order is its `quarry`, or else its `station`, or
    else its `route`."""

    name: str
    side: Side
    duty: ForceDuty
    plan: str
    hex: int
    ships: list[int]
    route: list[int]  # the hexes that it is to make for, in turn
    track: list[int]  # the hex it left in its last move, and those it entered
    sails: int = 1  # the turn on which it comes on the chart
    station: str = ""
    stands_off: bool = False  # it covers its station from a distance
    quarry: str = ""
    holds_fire: bool = False  # a submarine that only shadows
    submerged: bool = False
    astern: bool = False  # a straggler or a submarine that misses its next move
    engaged: bool = False  # it has already fought in this turn
    recalled: bool = False  # it is going home, and takes no more orders
    silent_until: int = 0  # the turn on which a scattered ship takes orders again
    told_to_scatter: bool = False  # by the scenario, this turn
    scattering: bool = False  # it will scatter at its next move
    turning_back: bool = False  # merchants that are making for where they started

    @property
    def is_submarine(self) -> bool:
        return self.duty is ForceDuty.SUBMARINE

    @property
    def is_lone(self) -> bool:
        """Whether it is one merchant, sailing apart from her convoy."""
        return self.duty in LONE

    @property
    def has_merchants(self) -> bool:
        """Whether it is a convoy or a lone merchant."""
        return self.duty is ForceDuty.CONVOY or self.duty in LONE


@dataclass
class Wing(Record):
    """An air unit. `searches`, `shadows` and `covers` are its standing orders."""

    id: int
    name: str
    side: Side
    type: str
    aircraft: int
    base: str  # empty if it flies from a ship
    carrier: int
    searches: int = NOWHERE
    shadows: str = ""
    covers: str = ""
    mission: Mission = Mission.READY
    over: int = NOWHERE  # the hex of this turn's mission
    target: str = ""  # of this turn's strike: a force or a base
    rests_until: int = 0
    lost: int = 0
    lost_to_aircraft: int = 0
    seen_lost: int = 0

    @property
    def left(self) -> int:
        return self.aircraft - self.lost


@dataclass
class Sighting(Record):
    """A contact: an enemy force as it was last seen. While `held`, it moves in the open."""

    force: str
    what: str  # "convoy", "merchant", "warships" or "submarine"
    hex: int
    ships: tuple[int, ...]
    turn: int
    held: bool = True
    shadowed: bool = False  # a scout stays with it through this turn's end
    fixed: bool = False  # by direction finding, this turn


@dataclass
class ConvoySideState(Record):
    """One side's forces, air units and contacts."""

    side: Side
    forces: list[NavalForce]
    wings: list[Wing]
    contacts: list[Sighting]
    ordered: list[str]  # the units that have had their order in the present decision
    chits: list[str]  # in hand, for the present combat
    obeyed: int = 0  # how many orders to scatter it has obeyed


@dataclass
class ShipInBox(Record):
    """A ship in the combat box."""

    ship: int
    band: int = LONG
    target: int = NOWHERE
    manoeuvre: RangeManoeuvre = RangeManoeuvre.HOLD
    escaped: bool = False
    launched: bool = False  # it has fired torpedoes in this action


@dataclass
class AttackFlight(Record):
    """Some of an air unit's aircraft, which attack one ship together."""

    name: str
    wing: int
    aircraft: int
    hindrance: int = 0  # what fighters and flak have done to its aim
    target: int = NOWHERE


@dataclass(frozen=True)
class PlayedChit:
    side: Side
    name: str
    use: ChitUse
    modifier: int


@dataclass
class CombatBox(Record):
    kind: CombatKind
    hex: int
    attacker: Side
    ships: list[ShipInBox]  # in a submarine's attack, the boat is the first
    flights: list[AttackFlight]
    escorts: list[int]  # the air units that escort the flights
    cap: list[int]
    played: list[PlayedChit]
    round: int = 0  # of a surface action
    base: str = ""  # the air base that is raided
    # Of a submarine's attack
    surfaced: bool = False
    approach: str = ""  # the result of the infiltration table
    lay_in_wait: bool = False
    located: bool = False  # the escorts knew of the submarine before it attacked
    air_cover: bool = False
    shots: int = 0  # that the submarine has left
    aim: int = 0
    escape: int = 0
