"""The events of a carrier battle. Ships, aircraft and tables are given by name, and `types` has
the type of each aircraft concerned."""

from dataclasses import dataclass, field
from typing import Final, Literal, NamedTuple

from tactical.carrier.kinds import Cause, Payload
from tactical.carrier.pieces import DamageLetter
from tactical.core.events import Event, event
from tactical.core.sides import Side

HullWeapon = Literal["torpedo", "crash", "collision"]
HullPart = Literal["bow", "midships", "stern"]

# The rows of a Frame are plain tuples, because a battle makes thousands of them.
PlaneRow = tuple[int, int, int, int, int, Payload, int]  # id, x, y, heading, level, load, trail
TargetRow = tuple[int, int, int, int, int, int]  # id, x, y, heading, damage, fires
MissileRow = tuple[Payload, int, int, int]  # load, x, y, heading
NO_TRAIL: Final = 0
SMOKE_TRAIL: Final = 1
FIRE_TRAIL: Final = 2


class DamagedShip(NamedTuple):
    name: str
    damage: int
    hull: int
    fires: int


@dataclass(slots=True)
class TimedEvent(Event):
    turn: int


@dataclass(slots=True)
class TargetEvent(TimedEvent):
    """Something that happened to one ship, or to one target ashore."""

    ship: str


@dataclass(slots=True)
class PlanesEvent(TimedEvent):
    """Something that happened to several aircraft of one side."""

    side: Side
    types: list[str]
    planes: list[str] | None = None  # their names. Older saves have none.


# Rule 1: the sequence of play


@event("frame", "carrier rule 1")
class Frame(TimedEvent):
    """What anyone can see on a table once everything on it has moved, for a screen to draw."""

    move: int
    table: str
    planes: list[PlaneRow]
    targets: list[TargetRow]
    missiles: list[MissileRow]


# Rule 3: search


@event("searched", "carrier rule 3")
class SearchFailed(TimedEvent):
    roll: int


@event("contact", "carrier rule 3")
class GroupFound(TimedEvent):
    side: Side  # whose scouts found it
    table: str
    ships: list[str]


@event("radar", "carrier rule 3")
class RadarWarning(TimedEvent):
    """A strike will reach the table next turn."""

    table: str


# Rule 4: the decks


@event("landed", "carrier rule 4, Landing")
class PlanesLanded(PlanesEvent):
    pass


@event("ditched", "carrier rule 4, Landing")
class PlanesDitched(PlanesEvent):
    """Aircraft came down in the sea because no deck could take them."""


@event("scrambled", "carrier rule 4, Scrambling")
class FighterScrambled(TimedEvent):
    plane: str


# Rule 5: strikes


@event("launched", "carrier rule 5")
class StrikeLaunched(TimedEvent):
    side: Side
    strike: str
    origin: str
    table: str  # its target
    types: list[str]
    arrives: int  # a turn


@event("held", "carrier rule 5")
class StrikeHeld(TimedEvent):
    """A strike waits one turn for a second wave to join it."""

    strike: str


@event("raid_begins", "carrier rule 5, Entry")
class RaidBegins(TimedEvent):
    side: Side  # the attacker
    table: str
    types: list[str]
    cap: list[str]  # the type of each defending fighter
    planes: list[str] | None = None  # the names of the attackers, and then of the CAP


@event("no_attack", "carrier rule 5, Entry")
class NothingToAttack(TimedEvent):
    table: str


@event("raid_ends", "carrier rule 5, Leaving")
class RaidEnds(TimedEvent):
    table: str
    hurt: list[DamagedShip]


@event("out_of_fuel", "carrier rule 5, Fuel")
class PlanesOutOfFuel(PlanesEvent):
    pass


# Rules 6 and 7: flying and air combat


@event("card_spoiled", "carrier rule 6, Illegal cards")
class CardSpoiled(Event):
    """Engine damage kept an aircraft from flying the card that it had planned."""

    plane: str
    card: str


@event("air_shot", "carrier rule 7, Firing")
class AirShot(Event):
    plane: str
    target: str
    draws: str  # the letter of each damage draw


@event("shot_down", "carrier rule 7, Damage")
class PlaneShotDown(TimedEvent):
    side: Side
    plane: str
    cause: Cause
    by: str | None = None  # the aircraft, ship or gun ashore that last damaged it


@event("strafed", "carrier rule 7, Strafing")
class SiteStrafed(Event):
    plane: str
    target: str
    damage: int


@event("site_destroyed", "carrier rule 7, Strafing")
class SiteDestroyed(TargetEvent):
    """A target ashore was destroyed. `ship` is its name."""


# Rule 9: anti-aircraft fire


@event("light_flak", "carrier rule 9, Light guns")
class LightFlak(Event):
    ship: str
    target: str
    draws: str  # the letter of each damage draw


@event("heavy_flak", "carrier rule 9, Heavy guns")
class HeavyFlak(Event):
    ship: str
    target: str
    hit: list[str]  # empty for a miss. A stray shell hits the ship's own fighters.


# Rules 10 and 11: bombs and torpedoes


@event("bomb_missed", "carrier rule 10, Aim")
class BombMissed(Event):
    plane: str
    x: int
    y: int


@event("bomb_hit", "carrier rule 10, Hits")
class BombHit(TimedEvent):
    plane: str
    ship: str
    direct: bool
    damage: int
    fires: int


@event("torpedo_dropped", "carrier rule 11")
class TorpedoDropped(Event):
    plane: str


@event("torpedo_kept", "carrier rule 11")
class TorpedoKept(Event):
    plane: str
    why: Literal["it is over a ship", "no ship is ahead"]


@event("torpedo_hit", "carrier rule 11")
class HullHit(TimedEvent):
    """A roll on the torpedo table, for a torpedo, a crashing aircraft or a collision."""

    weapon: HullWeapon
    source: str  # the aircraft or ship that did it
    ship: str
    part: HullPart
    roll: int
    damage: int
    fires: int
    second: bool | None = None  # true for the second roll of one crash or collision


# Rules 12 and 13: damage to ships


@event("ship_level", "carrier rule 12")
class DamageLevelReached(TargetEvent):
    level: DamageLetter


@event("ship_sunk", "carrier rule 12")
class TargetSunk(TargetEvent):
    pass


@event("parked_lost", "carrier rule 12, Parked aircraft")
class ParkedPlanesLost(TargetEvent):
    types: list[str]
    planes: list[str] | None = None  # their names


@event("burned", "carrier rule 12, Fires")
class FiresBurned(TargetEvent):
    draws: list[int]  # the boxes that each fire took


@event("fire_roll", "carrier rule 12, Fires")
class FiresFought(TargetEvent):
    result: str  # as the table prints it
    fires: int  # still burning


@event("repair_roll", "carrier rule 12, Repairs")
class RepairsRolled(TargetEvent):
    result: str  # as the table prints it


@event("deck_mended", "carrier rule 12, Repairs")
class DeckMended(TargetEvent):
    pass


@event("critical", "carrier rule 12, Critical hits")
class CarrierCriticalHit(TargetEvent):
    damage: int
    fires: int
    lifts: bool  # whether they are knocked out


@event("scuttled", "carrier rule 13")
class ScuttledAtNightfall(TargetEvent):
    pass


# Rule 14: special rules


@event("radio_failed", "carrier rule 14, Radio failure")
class RadioFailed(TimedEvent):
    side: Side


@event("raid_report", "carrier rule 14, The second strike")
class FirstWaveReport(TimedEvent):
    table: str
    success: bool
    forced: bool  # whether a second strike must now be sent


@event("strike_called_off", "carrier rule 14, The second strike")
class SecondStrikeCalledOff(TimedEvent):
    torpedoes: list[str]  # the aircraft being rearmed that still have theirs


@event("crashed", "carrier rule 14, Leaking tanks")
class PlaneCrashed(TimedEvent):
    """An aircraft with leaking tanks dived at a ship and hit the sea."""

    plane: str


@event("bombs_lost", "carrier rule 14, Faulty arming")
class BombsLost(TimedEvent):
    plane: str


@event("command_passed", "carrier rule 14, Command")
class CommandPassed(TimedEvent):
    admiral: str = field(metadata={"alias": "from"})
    successor: str = field(metadata={"alias": "to"})


# Rule 15: fighter direction


class ReportedContact(NamedTuple):
    entry: str
    counters: int
    level: int  # a guess


@event("raid_warning", "carrier rule 15, Warning")
class RaidWarning(TimedEvent):
    table: str
    radar: bool  # or else lookouts
    contacts: list[ReportedContact]


@event("cap_relieved", "carrier rule 15, Relief")
class CapRelieved(PlanesEvent):
    """The staff have called fighters down from the CAP, to refuel and rearm."""


@event("cap_rejoined", "carrier rule 15, Relief")
class CapRejoined(PlanesEvent):
    pass
