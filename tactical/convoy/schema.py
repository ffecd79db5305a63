"""The shapes of the files in data/convoy, which explain each number."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from tactical.convoy.kinds import ApproachResult, ChitUse, Weather
from tactical.core.battle import Kind, Name, Points
from tactical.core.datafiles import Count, Model, SomeTimes, Times, only

Hexes = Annotated[int, Field(ge=0, le=100)]
Radius = Annotated[int, Field(ge=0, le=12)]
Speed = Annotated[int, Field(ge=1, le=12)]
Modifier = Annotated[int, Field(ge=-20, le=20)]
Factor = Annotated[int, Field(ge=0, le=20)]
Latitude = Annotated[float, Field(ge=-90, le=90)]
Longitude = Annotated[float, Field(ge=-180, le=180)]
Position = tuple[Latitude, Longitude]
ByFace = Field(min_length=6, max_length=6)


class ByWeather(Model):
    clear: Modifier
    fog: Modifier
    storm: Modifier

    def of(self, weather: Weather) -> int:
        value: int = getattr(self, weather)
        return value


class MovementRules(Model):
    convoy_speed: Speed
    straggler_gains: Radius
    cripple_slows: Radius
    submerged_speed: Speed
    damaged_slows: Hexes
    scatter_least: Radius
    scattered_for: Times


class HazardRules(Model):
    storm_stragglers: tuple[Times, ...] = ByFace
    ice_reach: Radius
    ice_strikes_on: Factor
    ice_holes_on: Factor
    rejoins_on: Factor


class ConvoySearchRules(Model):
    finds_on: Factor
    fog: Modifier
    convoy: Modifier
    lone_ship: Modifier
    submarine: Modifier
    lookout_reach: Radius
    lookouts_see_on: Factor
    lookout_weather: ByWeather
    night: Modifier
    periscope: Modifier


class ContactRules(Model):
    kept_on: Factor
    weather: ByWeather
    night: Modifier
    convoy: Modifier
    searched: Modifier
    scout_stays_on: Factor
    forgotten_after: SomeTimes


class DirectionFindingRules(Model):
    reach: Radius
    fixes_on: Factor
    equipped: Modifier


class FireTable(Model):
    margins: tuple[Factor, ...] = Field(min_length=1, max_length=10)


class InfiltrationRow(Model):
    result: ApproachResult
    up_to: Modifier
    shots: Times
    aim: Modifier
    escape: Modifier


class SubmarineRules(Model):
    screens: tuple[Count, ...] = Field(max_length=20)
    lying_in_wait: Modifier
    surfaced_at_night: Modifier
    radar: Modifier
    located: Modifier
    weather: ByWeather
    air_cover: Modifier
    infiltration: tuple[InfiltrationRow, ...] = Field(min_length=1, max_length=20)
    unescorted_shots: SomeTimes
    unescorted: Modifier
    damaged_target: Modifier
    storm_aim: Modifier
    warhead: Times
    hunters: tuple[Count, ...] = Field(max_length=20)
    sunk_on: Modifier
    damaged_on: Modifier
    held_down_on: Modifier
    keeps_touch_on: Factor
    touch_weather: ByWeather
    after_attack: Modifier


class SurfaceActionRules(Model):
    rounds: SomeTimes
    weather: ByWeather
    night: Modifier
    radar: Factor
    screened: Modifier
    evading: Modifier
    small_target: Modifier
    torpedo_warhead: Times
    evades_on: Factor
    faster: Modifier
    slower: Modifier
    murk: Modifier
    evasion_screened: Modifier


class ConvoyAirRules(Model):
    flight: SomeTimes
    finds_on: Factor
    fog: Modifier
    far: Modifier
    far_percent: int = Field(ge=0, le=100)
    small_force: Modifier
    merchants_to_a_battery: SomeTimes
    merchant_flak: Factor
    escorted: Modifier
    harried_by: SomeTimes
    fog_aim: Modifier
    few_aircraft: Modifier
    unescorted: Modifier
    damaged_target: Modifier
    base_flak: Factor
    base_aim: Modifier
    ready_on: Factor


class SolitaireRules(Model):
    entry: tuple[Modifier, ...] = ByFace
    convoy_veer: tuple[Annotated[int, Field(ge=-1, le=1)], ...] = ByFace
    fleet_station: tuple[Modifier, ...] = ByFace
    convoy_from_coast: Radius
    cruisers_from_convoy: Radius
    cruisers_stand_off: Radius
    fleet_from_base: Radius
    battle_fleet_from_convoy: Radius
    battle_fleet_stands_off: Radius
    battle_fleet_from_base: Radius
    hunting_from_base: Radius
    submarine_drift: tuple[Radius, ...] = ByFace
    dives_on: Factor
    closer_on: Factor
    raider_odds: SomeTimes


class ScoringRules(Model):
    delivered_percent: int = Field(ge=0, le=1000)
    ballast_percent: int = Field(ge=0, le=100)
    damaged_percent: int = Field(ge=0, le=100)
    aircraft_to_a_point: SomeTimes


class ConvoyRules(Model):
    deploy_within: Radius
    movement: MovementRules
    hazards: HazardRules
    search: ConvoySearchRules
    contacts: ContactRules
    direction_finding: DirectionFindingRules
    fire: FireTable
    submarines: SubmarineRules
    surface: SurfaceActionRules
    air: ConvoyAirRules
    solitaire: SolitaireRules
    scoring: ScoringRules


class ShipType(Model):
    kind: Annotated[Kind, only(*[k for k in Kind if k not in (Kind.AIR, Kind.MARINES)])]
    hull: SomeTimes
    speed: Speed
    points: Points
    to_a_counter: int = Field(default=1, ge=1, le=3)
    guns: tuple[Factor, Factor, Factor] = (0, 0, 0)
    calibre: Times = 0
    armour: Factor = 0
    torpedo: Factor = 0
    salvoes: Times = 0
    flak: Factor = 0
    asw: Factor = 0
    agility: Factor = 0
    direction_finder: bool = False

    @model_validator(mode="after")
    def _is_a_ship(self) -> Self:
        if self.to_a_counter > 1 and self.kind not in (Kind.DESTROYER, Kind.ESCORT):
            raise ValueError("only destroyers and escorts share a counter")
        return self


class AircraftType(Model):
    range: Hexes
    fighter: bool = False
    air: Factor = 0
    attack: Factor = 0
    warhead: Times = 0
    asw: Factor = 0
    search: Radius = 0
    exposure: Modifier = 0
    rest: Times = 0
    readiness: Modifier = 0


class Chit(Model):
    copies: SomeTimes = 1
    uses: dict[ChitUse, Modifier] = Field(max_length=6)


Cup = Annotated[dict[Name, Chit], Field(min_length=1, max_length=100)]


class Chits(Model):
    raider: Cup
    escort: Cup
    surface: Cup


class Counters(Model):
    ships: dict[Name, ShipType]
    aircraft: dict[Name, AircraftType]
    chits: Chits


class Season(Model):
    months: tuple[Annotated[int, Field(ge=1, le=12)], ...]
    light: tuple[Literal["day", "night"], Literal["day", "night"], Literal["day", "night"]]
    after_clear: tuple[Weather, ...] = ByFace
    after_fog: tuple[Weather, ...] = ByFace
    after_storm: tuple[Weather, ...] = ByFace
    ice: tuple[Position, ...] = Field(default=(), max_length=100)


class SeaChart(Model):
    middle: Position
    places: dict[Name, Position]
    coasts: dict[Name, Annotated[tuple[Position, ...], Field(min_length=3, max_length=100)]]
    seasons: dict[Name, Season]

    @model_validator(mode="after")
    def _has_a_season_for_each_month(self) -> Self:
        if sorted(m for season in self.seasons.values() for m in season.months) != [*range(1, 13)]:
            raise ValueError("each month must be in exactly one season")
        return self


TerrainRow = Annotated[str, Field(pattern=r"^[.,#]+$", max_length=200)]


class SeaCharts(Model):
    charts: dict[Name, SeaChart]


class Terrain(Model):
    terrain: dict[Name, Annotated[tuple[TerrainRow, ...], Field(min_length=1, max_length=200)]]


class ConvoyData(SeaCharts, Terrain):
    rules: ConvoyRules
    counters: Counters
