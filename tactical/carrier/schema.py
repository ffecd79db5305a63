"""The carrier battle's data files, as pydantic checks them."""

from typing import Annotated, Literal

from pydantic import Field

from tactical.carrier.kinds import AirRole, ManoeuvreKind
from tactical.carrier.plot.schema import PlotRules
from tactical.carrier.setup import CarrierVictory
from tactical.core.battle import Name
from tactical.core.datafiles import Count, Model, Positive, Signed, SomeTimes, Times

Pair = tuple[Signed, Signed]
Size = tuple[Positive, Positive]
ByLevel = tuple[Count, Count, Count, Count]
Counts = tuple[Times, Times]
Heading = Annotated[int, Field(ge=0, lt=360)]
Degrees = Annotated[int, Field(ge=1, le=180)]
Letter = Literal["A", "B", "C", "D"]
Draws = Annotated[str, Field(pattern="^[A-D]*$", max_length=20)]
Level = Annotated[int, Field(ge=1, le=4)]
TenFaces = Field(min_length=10, max_length=10)
Results = Annotated[tuple[Annotated[str, Field(pattern=r"^(I|[+-]?\d)!?$")], ...], TenFaces]


class ManoeuvreData(Model):
    kind: ManoeuvreKind
    copies: Positive = 1
    fast: Pair | None = None
    slow: Pair | None = None
    degrees: int = Field(default=0, ge=0, le=180)
    steep: bool = False


class DeckData(Model):
    percent: Positive = 100
    manoeuvres: tuple[str, ...] = Field(max_length=100)


class AircraftData(Model):
    role: AirRole
    points: Positive
    deck: str
    front: tuple[Draws, Draws] = ("", "")
    rear: tuple[Draws, Draws] = ("", "")
    climb: Positive
    bomb: Count = 0
    dives: bool = False
    torpedo: str | None = None
    bay_doors: bool = False
    land_only: bool = False
    skip_bombs: bool = False
    cannon_bursts: Count = 0  # if its cannon run out before its other guns
    without_cannon: tuple[Draws, Draws] = ("A", "A")


class DayRules(Model):
    turns: SomeTimes
    moves: SomeTimes
    dawn: Count
    turn_minutes: Positive


class SearchRules(Model):
    faces: Positive
    first_turn: Positive
    radar_warns_on: Positive


class StrikeRules(Model):
    flight_turns: int = Field(ge=2, le=100)
    fuel_turns: Positive
    fuel_turns_ashore: Positive
    circling_turns: Count
    entry_distance: Positive
    cap_level: Level
    entry_levels: dict[AirRole, Level] = Field(min_length=3)


class DeckRules(Model):
    carriers_in_group: Positive
    spare_room: Count
    repair_die: tuple[Count, ...] = Field(min_length=1)
    no_repairs_after_heavy: Positive
    hangar_after_medium: Positive
    deck_out_markers: Positive
    lifts_out_markers: Positive


class AirCombatRules(Model):
    front_arc: int = Field(gt=0, lt=180)
    rear_arc: int = Field(gt=0, lt=180)
    rudder_cards: Count
    smoke_moves: Count
    fire_moves: Count
    burn: Letter
    illegal_card: Letter


class ShipRules(Model):
    full_speed: Positive
    slow_speed: Positive
    turn_degrees: Degrees
    minor_turn_degrees: Degrees
    stopped_moves: Count
    core: tuple[Pair, ...]
    first_ring: Positive
    spacing: Positive


class FlakRules(Model):
    hit_in: Positive
    reload: Positive
    ranges: ByLevel
    damage: Letter
    dud_damage: Letter
    stray_on: Count
    suppressed_moves: Count


class BombRules(Model):
    heavy_above: Positive
    damage: Letter
    fall_moves: ByLevel
    dive_levels: tuple[Level, ...]
    carrier_explosion: Count
    carrier_explosion_fires: Times
    near_explosion: Count
    near_explosion_ashore: Count
    strafe_explosion: dict[Annotated[str, Field(pattern="^[A-D]$")], Count]


class AimRules(Model):
    crews: dict[Name, Count]
    dive: Count
    level: ByLevel
    under_way: Count = 100
    ashore: Count = 100
    torpedo: Count
    torpedo_degrees: int = Field(ge=0, le=180)
    damaged: Count


class TorpedoData(Model):
    speed: Positive
    moves: Positive
    error: Count = 100


class DamageSet(Model):
    points: tuple[Count, ...] = Field(min_length=20, max_length=20)
    explosion: int = Field(ge=0, le=100)
    special: int = Field(ge=0, le=100)


class TargetCardData(Model):
    size: Size
    major: bool = False
    ashore: bool = False
    sturdy: bool = False
    guns: tuple[Literal["port", "starboard", "bow", "stern", "all round"], ...] = ()
    light: Draws = ""
    points: Count = 0
    armor: Count = 0


class SiteData(Model):
    card: str
    at: Pair


class PlainAirfield(Model):
    spacing: Positive
    sites: tuple[SiteData, ...] = Field(min_length=1)


class NamedSite(SiteData):
    name: Name
    island: str
    main: bool = False


class IslandData(Model):
    approach: Pair
    points: Positive
    batteries: Count


class AirfieldLayout(Model):
    """A real airfield, whose targets all its air units share. Aircraft park at the first site."""

    islands: dict[Name, IslandData]
    cap_stations: tuple[tuple[Signed, Signed, Heading], ...] = Field(min_length=1)
    sites: tuple[NamedSite, ...] = Field(min_length=1)


class SpecialRules(Model):
    seek_from_turn: Positive
    seek_finds_on: Positive
    seek_finds_on_after_contact: Positive
    second_strike_turns: Count
    faulty_arming_on: Count


class DirectionRules(Model):
    bursts: Positive = 6
    patrol_turns: Positive = 6
    relieved_one_in: Positive = 3
    medium_range: Positive = 500
    long_range: Positive = 900
    out_of_place_turns: Count = 2
    lookout_levels: Count = 1
    height_right_on: Count = 2
    height_finding_right_on: Count = 5
    sweep_lead: Count = 300
    cover_gap: Count = 240
    steady_hit_in: Positive = 4


class TorpedoRow(Model):
    stern: Times = 0
    midships: Times = 0
    bow: Times = 0
    damage: Count
    fires: Times = 0
    rudder: Literal["left", "right"] | None = None
    slowed: bool = False
    stopped: bool = False
    explosion: bool = False


class CriticalRow(Model):
    damage: Count = 0
    fires: Times = 0
    lifts: bool = False


class ResultTables(Model):
    torpedo: tuple[TorpedoRow, ...]
    deck: Annotated[tuple[Counts, ...], TenFaces]
    hangar: Annotated[tuple[Counts, ...], TenFaces]
    parked_roles: tuple[AirRole, ...] = Field(min_length=6, max_length=6)
    critical: Annotated[tuple[CriticalRow, ...], TenFaces]
    repair: dict[Literal["M", "H", "D"], Results] = Field(min_length=3)
    fires: dict[Literal["L", "M", "H", "D"], Results] = Field(min_length=4)


class CarrierRules(Model):
    ruler: Positive
    base: Size
    top_level: Level
    day: DayRules
    search: SearchRules
    strikes: StrikeRules
    decks: DeckRules
    air_combat: AirCombatRules
    ships: ShipRules
    flak: FlakRules
    bombs: BombRules
    aim: AimRules
    torpedoes: dict[Name, TorpedoData]
    damage: dict[Letter, DamageSet] = Field(min_length=4)
    cards: dict[Name, TargetCardData]
    airfield: PlainAirfield
    tables: ResultTables
    special: SpecialRules
    direction: DirectionRules = DirectionRules()
    victory: CarrierVictory


class AircraftFile(Model):
    manoeuvres: dict[Name, ManoeuvreData] = Field(max_length=100)
    decks: dict[Name, DeckData]
    aircraft: dict[Name, AircraftData] = Field(max_length=1000)


Layouts = dict[Name, AirfieldLayout]


class CarrierData(AircraftFile):
    """The contents of all the data files. data.py checks that they agree."""

    rules: CarrierRules
    layouts: Layouts
    plot: PlotRules | None = None  # a save from before the sea plot has none
