"""The events of a convoy operation. They give ships, forces, air units and hexes by name."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tactical.convoy.kinds import (
    ApproachResult,
    Cause,
    ChitUse,
    Finder,
    ForceDuty,
    HuntResult,
    Modifiers,
    RangeManoeuvre,
    Weapon,
    Weather,
)
from tactical.core.battle import Kind
from tactical.core.events import Event, event
from tactical.core.sides import Side


@dataclass(slots=True)
class ConvoyEvent(Event):
    turn: int = field(default=0, kw_only=True)  # filled in as the event is reported


@dataclass(slots=True)
class RollEvent(ConvoyEvent):
    """An event that one d6 and its modifiers decided."""

    roll: int
    modifiers: Modifiers
    total: int


# The turn and the chart


@event("watch_begins", "convoy rule 3")
class WatchBegins(ConvoyEvent):
    """A turn begins, and its weather is rolled."""

    roll: int
    clock: str
    weather: Weather
    daylight: bool


@dataclass(slots=True)
class ReportedForce:
    name: str
    duty: ForceDuty
    track: list[str]  # the hexes of its last move, ending where it is
    ships: list[str]
    submerged: bool
    detected: bool


@dataclass(slots=True)
class ReportedContact:
    name: str
    what: str  # as in Sighting
    hex: str
    ships: list[str]
    age: int  # in turns
    held: bool


@dataclass(slots=True)
class ReportedSearch:
    name: str  # of the air unit
    hex: str
    radius: int


@event("situation", "convoy rule 2")
class SituationReport(ConvoyEvent):
    """Everything on one side's chart after the turn's searches. Replays are drawn from it."""

    game: Literal["convoy"]
    side: Side
    clock: str
    weather: Weather
    daylight: bool
    forces: list[ReportedForce]
    contacts: list[ReportedContact]
    searches: list[ReportedSearch]


@event("voyage_summed_up", "convoy rule 17")
class VoyageSummedUp(ConvoyEvent):
    """The count of merchants by their fate, and each side's points, as the operation ends."""

    sailed: int
    delivered: int
    sunk: int
    turned_back: int
    points: dict[Side, int]


# Sailing


@event("convoy_enters", "convoy rule 18")
class ConvoyEnters(ConvoyEvent):
    force: str
    roll: int
    hex: str


@event("boats_sent_after", "convoy rule 18")
class BoatsSentAfter(ConvoyEvent):
    boats: list[str]
    contact: str


@event("force_recalled", "convoy rule 5")
class ForceRecalled(ConvoyEvent):
    force: str
    why: Literal["fuel", "sighted"]


@event("force_transferred", "convoy rule 5")
class ForceTransferred(ConvoyEvent):
    force: str
    to: str


@event("cover_withdraws", "convoy rule 5")
class CoverWithdraws(ConvoyEvent):
    force: str
    convoy: str


@event("storm_weathered", "convoy rule 6")
class StormWeathered(ConvoyEvent):
    force: str
    roll: int
    ships: list[str]  # the new stragglers


@event("ice_skirted", "convoy rule 6")
class IceSkirted(ConvoyEvent):
    force: str
    struck: int
    holed: int


@event("straggler_closes", "convoy rule 6")
class StragglerCloses(ConvoyEvent):
    ship: str
    force: str
    roll: int
    rejoins: bool


@event("cripple_drops_out", "convoy rule 6")
class CrippleDropsOut(ConvoyEvent):
    ship: str
    force: str


@event("scatter_ordered", "convoy rule 6")
class ScatterOrdered(ConvoyEvent):
    force: str
    points: int  # for obeying


@event("convoy_scatters", "convoy rule 6")
class ConvoyScatters(ConvoyEvent):
    force: str
    hex: str
    ships: int


@event("port_made", "convoy rule 6")
class PortMade(ConvoyEvent):
    force: str
    ships: int
    delivered: bool  # false if they turned back


# Searches and contacts


@event("searches_announced", "convoy rule 8")
class SearchesAnnounced(ConvoyEvent):
    side: Side
    hexes: list[str]


@event("force_sighted", "convoy rule 8")
class ForceSighted(ConvoyEvent):
    """Tells a side that it has found enemy forces. Some sightings need no roll."""

    forces: list[str]
    hex: str
    kinds: list[Kind]  # one for each ship
    how: Finder
    by: str
    roll: int | None = None
    modifiers: Modifiers | None = None
    total: int | None = None


@event("force_reported", "convoy rule 8")
class ForceReported(ConvoyEvent):
    """Tells a side that the enemy has found its forces."""

    forces: list[str]
    hex: str
    kinds: list[Kind]


@event("boat_fixed", "convoy rule 9")
class BoatFixed(RollEvent):
    force: str
    hex: str


@event("boat_forced_down", "convoy rule 9")
class BoatForcedDown(ConvoyEvent):
    wing: str
    force: str
    hex: str


@event("scout_shadows", "convoy rule 16")
class ScoutShadows(RollEvent):
    wing: str
    forces: list[str]
    stays: bool


@event("contact_lost", "convoy rule 16")
class ContactLost(RollEvent):
    forces: list[str]
    hex: str


@event("contact_shaken", "convoy rule 16")
class ContactShaken(ConvoyEvent):
    """Tells a side that the enemy has lost contact with its forces."""

    forces: list[str]
    hex: str


# Shots and damage


@dataclass(slots=True)
class ShotEvent(ConvoyEvent):
    """One d10 on the fire table."""

    firer: str
    target: str
    weapon: Weapon
    factor: int
    modifiers: Modifiers
    needs: int
    roll: int
    hits: int


@event("ship_fired_on", "convoy rule 10")
class ShipFiredOn(ShotEvent):
    """The target may also be an air base."""


@event("aircraft_fired_on", "convoy rule 15")
class AircraftFiredOn(ShotEvent):
    pass


@dataclass(slots=True)
class DamageEvent(ConvoyEvent):
    """Damage to one ship, which may share its counter with others."""

    ship: str
    side: Side
    ship_kind: Kind = field(metadata={"alias": "kind"})
    cause: Cause
    hex: str
    damage: int  # all that she now has
    hull: int


@event("vessel_damaged", "convoy rule 10")
class VesselDamaged(DamageEvent):
    pass


@event("vessel_sunk", "convoy rule 10")
class VesselSunk(DamageEvent):
    pass


@event("boat_retires", "convoy rule 10")
class BoatRetires(ConvoyEvent):
    force: str


# Submarine attacks


@event("boat_attacks", "convoy rule 11")
class BoatAttacks(ConvoyEvent):
    boat: str
    side: Side
    hex: str
    forces: list[str]
    surfaced: bool
    escorted: bool
    box: dict[str, int]  # the damage of each counter in the combat box


@event("boat_approaches", "convoy rule 11")
class BoatApproaches(RollEvent):
    boat: str
    result: ApproachResult


@event("boat_hunted", "convoy rule 11")
class BoatHunted(RollEvent):
    boat: str
    result: HuntResult


@event("boat_trails", "convoy rule 11")
class BoatTrails(RollEvent):
    boat: str
    keeps: bool  # touch with the ships in its hex


@event("chits_drawn", "convoy rule 12")
class ChitsDrawn(ConvoyEvent):
    chits: list[str]


@event("chit_played", "convoy rule 12")
class ChitPlayed(ConvoyEvent):
    side: Side
    chit: str
    use: ChitUse
    modifier: int


# Surface actions


@event("action_joined", "convoy rule 13")
class ActionJoined(ConvoyEvent):
    side: Side
    hex: str
    ships: dict[Side, list[str]]
    box: dict[str, int]  # the damage of each counter in the combat box


@event("round_begins", "convoy rule 13")
class RoundBegins(ConvoyEvent):
    round: int
    bands: dict[str, str]  # one of BANDS for each counter


@event("manoeuvres_shown", "convoy rule 13")
class ManoeuvresShown(ConvoyEvent):
    manoeuvres: dict[str, RangeManoeuvre]


@event("evasion_tried", "convoy rule 13")
class EvasionTried(RollEvent):
    ships: list[str]
    escapes: bool


@event("action_ends", "convoy rule 13")
class ActionEnds(ConvoyEvent):
    hex: str
    rounds: int


# Air attacks


@event("strike_flown", "convoy rule 14")
class StrikeFlown(RollEvent):
    wing: str
    target: str
    finds: bool


class WingStrength(NamedTuple):
    name: str
    type: str
    aircraft: int


@event("air_attack_begins", "convoy rule 15")
class ConvoyAirAttackBegins(ConvoyEvent):
    side: Side
    hex: str
    targets: list[str]  # forces, or one air base
    box: dict[str, int]  # the damage of each counter in the combat box
    flights: dict[str, int]  # the aircraft in each
    bombers: list[WingStrength]
    escorts: list[WingStrength]
    cap: list[WingStrength]


AircraftLoss = Literal["fighters", "return fire", "flak", "bombs"]


@event("aircraft_downed", "convoy rule 15")
class AircraftDowned(ConvoyEvent):
    count: int
    wing: str
    side: Side
    type: str
    cause: AircraftLoss


@event("air_attack_ends", "convoy rule 15")
class AirAttackEnds(ConvoyEvent):
    hex: str
