"""The carrier battle's data files, as pydantic checks them."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from tactical.carrier.kinds import AirRole, Manoeuvre
from tactical.core.battle import Name, Victory
from tactical.core.datafiles import DATA, Model, data_file, read_toml, require, validated

Pair = tuple[int, int]
Letter = Literal["A", "B", "C", "D"]
Draws = Annotated[str, Field(pattern="^[A-D]*$")]
Level = Annotated[int, Field(ge=1, le=4)]
TenFaces = Field(min_length=10, max_length=10)
Results = Annotated[tuple[Annotated[str, Field(pattern=r"^(I|[+-]?\d)!?$")], ...], TenFaces]


class ManoeuvreData(Model):
    kind: Manoeuvre
    copies: PositiveInt = 1
    fast: Pair | None = None
    slow: Pair | None = None
    degrees: int = Field(default=0, ge=0, le=180)
    steep: bool = False


class DeckData(Model):
    percent: PositiveInt = 100
    manoeuvres: tuple[str, ...]


class AircraftData(Model):
    role: AirRole
    points: PositiveInt
    deck: str
    front: tuple[Draws, Draws] = ("", "")
    rear: tuple[Draws, Draws] = ("", "")
    climb: PositiveInt
    bomb: NonNegativeInt = 0
    dives: bool = False
    torpedo: str | None = None
    bay_doors: bool = False
    land_only: bool = False


class Day(Model):
    turns: PositiveInt
    moves: PositiveInt
    dawn: NonNegativeInt
    turn_minutes: PositiveInt


class Search(Model):
    faces: PositiveInt
    first_turn: PositiveInt
    radar_warns_on: PositiveInt


class Strikes(Model):
    flight_turns: int = Field(ge=2)
    fuel_turns: PositiveInt
    fuel_turns_ashore: PositiveInt
    circling_turns: NonNegativeInt
    entry_distance: PositiveInt
    cap_level: Level
    entry_levels: dict[AirRole, Level] = Field(min_length=3)


class Decks(Model):
    carriers_in_group: PositiveInt
    spare_room: NonNegativeInt
    repair_die: tuple[NonNegativeInt, ...] = Field(min_length=1)
    no_repairs_after_heavy: PositiveInt
    hangar_after_medium: PositiveInt
    deck_out_markers: PositiveInt
    lifts_out_markers: PositiveInt


class AirCombat(Model):
    front_arc: int = Field(gt=0, lt=180)
    rear_arc: int = Field(gt=0, lt=180)
    rudder_cards: NonNegativeInt
    smoke_moves: NonNegativeInt
    fire_moves: NonNegativeInt
    burn: Letter
    illegal_card: Letter


class Ships(Model):
    full_speed: PositiveInt
    slow_speed: PositiveInt
    turn_degrees: PositiveInt
    minor_turn_degrees: PositiveInt
    stopped_moves: NonNegativeInt
    core: tuple[Pair, ...]
    first_ring: PositiveInt
    spacing: PositiveInt


class Flak(Model):
    hit_in: PositiveInt
    reload: PositiveInt
    ranges: tuple[int, int, int, int]
    damage: Letter
    dud_damage: Letter
    stray_on: NonNegativeInt
    suppressed_moves: NonNegativeInt


class Bombs(Model):
    heavy_above: PositiveInt
    damage: Letter
    fall_moves: tuple[int, int, int, int]
    dive_levels: tuple[Level, ...]
    carrier_explosion: NonNegativeInt
    carrier_explosion_fires: NonNegativeInt
    near_explosion: NonNegativeInt
    near_explosion_ashore: NonNegativeInt
    strafe_explosion: dict[str, NonNegativeInt]


class Aim(Model):
    crews: dict[str, NonNegativeInt]
    dive: NonNegativeInt
    level: tuple[int, int, int, int]
    torpedo: NonNegativeInt
    torpedo_degrees: NonNegativeInt
    damaged: NonNegativeInt


class TorpedoData(Model):
    speed: PositiveInt
    moves: PositiveInt


class DamageSet(Model):
    points: tuple[NonNegativeInt, ...] = Field(min_length=20, max_length=20)
    explosion: int = Field(ge=0, le=100)
    special: int = Field(ge=0, le=100)


class CardData(Model):
    size: Pair
    major: bool = False
    ashore: bool = False
    sturdy: bool = False
    guns: tuple[Literal["port", "starboard", "bow", "stern", "all round"], ...] = ()
    light: Draws = ""
    points: NonNegativeInt = 0
    armor: NonNegativeInt = 0


class SiteData(Model):
    card: str
    at: Pair


class Airfield(Model):
    spacing: PositiveInt
    sites: tuple[SiteData, ...] = Field(min_length=1)


class NamedSite(SiteData):
    name: Name
    island: str
    main: bool = False


class Island(Model):
    approach: Pair
    points: PositiveInt
    batteries: NonNegativeInt


class Layout(Model):
    """A real airfield, whose targets all its air units share. Aircraft stand at the first."""

    islands: dict[Name, Island]
    cap_stations: tuple[tuple[int, int, int], ...] = Field(min_length=1)
    sites: tuple[NamedSite, ...] = Field(min_length=1)


class Special(Model):
    seek_from_turn: PositiveInt
    seek_finds_on: PositiveInt
    seek_finds_on_after_contact: PositiveInt
    second_strike_turns: NonNegativeInt
    faulty_arming_on: NonNegativeInt


class TorpedoRow(Model):
    stern: int = 0
    midships: int = 0
    bow: int = 0
    damage: NonNegativeInt
    fires: NonNegativeInt = 0
    rudder: Literal["left", "right"] | None = None
    slowed: bool = False
    stopped: bool = False
    explosion: bool = False


class CriticalRow(Model):
    damage: NonNegativeInt = 0
    fires: NonNegativeInt = 0
    lifts: bool = False


class Tables(Model):
    torpedo: tuple[TorpedoRow, ...]
    deck: Annotated[tuple[Pair, ...], TenFaces]
    hangar: Annotated[tuple[Pair, ...], TenFaces]
    parked_roles: tuple[AirRole, ...] = Field(min_length=6, max_length=6)
    critical: Annotated[tuple[CriticalRow, ...], TenFaces]
    repair: dict[Literal["M", "H", "D"], Results] = Field(min_length=3)
    fires: dict[Literal["L", "M", "H", "D"], Results] = Field(min_length=4)


class CarrierRules(Model):
    ruler: PositiveInt
    base: Pair
    top_level: Level
    day: Day
    search: Search
    strikes: Strikes
    decks: Decks
    air_combat: AirCombat
    ships: Ships
    flak: Flak
    bombs: Bombs
    aim: Aim
    torpedoes: dict[str, TorpedoData]
    damage: dict[Letter, DamageSet] = Field(min_length=4)
    cards: dict[str, CardData]
    airfield: Airfield
    tables: Tables
    special: Special
    victory: Victory


class CarrierData(Model):
    rules: CarrierRules
    manoeuvres: dict[str, ManoeuvreData]
    decks: dict[str, DeckData]
    aircraft: dict[Name, AircraftData]
    layouts: dict[Name, Layout]

    @model_validator(mode="after")
    def _leads_somewhere(self) -> Self:
        for name, deck in self.decks.items():
            require("straight", deck.manoeuvres, f"decks.{name}")
            for manoeuvre in deck.manoeuvres:
                require(manoeuvre, self.manoeuvres, f"decks.{name}")
        for name, aircraft in self.aircraft.items():
            require(aircraft.deck, self.decks, f"aircraft.{name}.deck")
            require(aircraft.torpedo, self.rules.torpedoes, f"aircraft.{name}.torpedo")
        for site in self.rules.airfield.sites:
            require(site.card, self.rules.cards, "airfield.sites")
        for name, layout in self.layouts.items():
            for named in layout.sites:
                require(named.card, self.rules.cards, f"layouts.{name}")
                require(named.island, layout.islands, f"layouts.{name}")
        return self


def read_carrier_data(folder: Path = DATA) -> CarrierData:
    files = folder / "carrier"
    values = {
        "rules": read_toml(data_file(folder, "carrier/rules.toml")),
        **read_toml(data_file(folder, "carrier/aircraft.toml")),
    }
    values["layouts"] = read_toml(data_file(folder, "carrier/layouts.toml"))
    return validated(CarrierData, values, str(files))
