"""The campaign's data files and options, as pydantic checks them."""

from pathlib import Path
from typing import Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from tactical.carrier.schema import CarrierData, read_carrier_data
from tactical.core.battle import Kind, Name
from tactical.core.datafiles import DATA, Model, data_file, read_model, require, validated
from tactical.core.sides import Side


class Options(Model):
    """How a campaign is played; fixed when it begins."""

    bid: float = Field(default=0.0, ge=0, le=29, multiple_of=0.5, allow_inf_nan=False)
    carrier_battles: Literal["tactical", "board"] = "tactical"
    night_battles: Literal["board"] = "board"
    late_iboat: bool = False


class AreaData(Model):
    name: Name
    points: dict[Side, NonNegativeInt] = Field(min_length=2)
    flag: Side | None = None
    borders: tuple[str, ...]
    outline: tuple[tuple[float, float], ...]


class PlaceData(Model):
    kind: Literal["port", "base"]
    owner: Side
    touches: tuple[str, ...] = Field(min_length=1)
    repair: tuple[NonNegativeInt, ...] = ()
    fallback: str | None = None
    position: tuple[float, float]


class MapData(Model):
    areas: dict[str, AreaData]
    places: dict[Name, PlaceData]

    @model_validator(mode="after")
    def _leads_somewhere(self) -> Self:
        for code, area in self.areas.items():
            for other in area.borders:
                require(other, self.areas, f"areas.{code}.borders")
                if code not in self.areas[other].borders:
                    raise ValueError(f"areas.{code}.borders: {other} does not border it back")
        for name, place in self.places.items():
            for code in place.touches:
                require(code, self.areas, f"places.{name}.touches")
            require(place.fallback, self.places, f"places.{name}.fallback")
        return self


class Reach(Model):
    free: PositiveInt
    furthest: PositiveInt


class NavyData(Model):
    side: Side
    home: str
    sweep: Reach
    barred_ports: tuple[str, ...] = ()


class UnitData(Model):
    navy: str
    kind: Kind
    gunnery: NonNegativeInt = 0
    gunnery_bonus: bool = False
    armor: NonNegativeInt = 0
    speed: NonNegativeInt = 0
    airstrike: NonNegativeInt = 0
    airstrike_bonus: bool = False
    arrives: PositiveInt
    starts_at: str
    leaves: PositiveInt | None = None
    withdrawal_class: str = ""
    sails_as: str | None = None
    card: str | None = None


class UnitsData(Model):
    navies: dict[str, NavyData]
    units: dict[Name, UnitData]

    @model_validator(mode="after")
    def _navies_exist(self) -> Self:
        for name, unit in self.units.items():
            require(unit.navy, self.navies, f"units.{name}.navy")
            require(unit.sails_as, self.navies, f"units.{name}.sails_as")
        return self


class SurpriseData(Model):
    harbor: str
    strike_area: str
    strike_speed: PositiveInt
    raid_rounds: NonNegativeInt
    extra_rounds: NonNegativeInt
    second_area: str
    second_area_rounds: NonNegativeInt
    allied_movers: tuple[str, ...]
    groups: tuple[str, ...]
    group_areas: tuple[str, ...] = Field(max_length=6)


class RulesData(Model):
    dates: tuple[str, ...] = Field(min_length=1)
    turns_to_rebuild: PositiveInt
    greatest_lead: PositiveInt
    patrol: Reach
    marines: Reach
    day_modifier: int
    flag_modifier: int
    disables_on: PositiveInt
    hits_on: PositiveInt
    bonus: NonNegativeInt
    crippled_gunnery: NonNegativeInt
    harbor_armor_factor: PositiveInt
    damage_to_marines_ashore: PositiveInt
    most_rounds: PositiveInt
    raid_rounds: NonNegativeInt
    surprise: SurpriseData


class AirGroupData(Model):
    """What a navy flew from a turn onward. `mix` gives each type's share, in any units."""

    navies: tuple[str, ...]
    kind: Kind
    from_turn: PositiveInt
    mix: dict[str, PositiveInt]
    counters_per_airstrike: float = Field(gt=0)
    crew: str
    bonus_crew: str


class NamedBattle(Model):
    name: Name
    layout: str


class HandoffData(Model):
    named_hulls: dict[str, PositiveInt]
    carrier_hull: PositiveInt
    carrier_hull_per_armor: NonNegativeInt
    ship_hull_per_armor: float = Field(ge=4)
    named_air_groups: dict[str, PositiveInt]
    cap_percent: int = Field(ge=0, le=100)
    recovered_percent: int = Field(ge=0, le=100)
    screen: NonNegativeInt
    finding_faces: NonNegativeInt
    faces_for_flag: NonNegativeInt
    faces_for_land_air: NonNegativeInt
    radar: tuple[Side, ...]
    suicide_attacks: tuple[Side, ...]
    group_names: dict[Side, str] = Field(min_length=2)
    airfield_names: dict[Side, str] = Field(min_length=2)
    named_battles: dict[str, NamedBattle]
    air_unit_damage: PositiveInt
    most_cap: NonNegativeInt
    turns: PositiveInt
    retires_after: PositiveInt
    air_groups: tuple[AirGroupData, ...]

    def air_group(self, navy: str, kind: Kind, turn: int) -> AirGroupData | None:
        flown = [g for g in self.air_groups if navy in g.navies and g.kind is kind]
        return max((g for g in flown if g.from_turn <= turn), key=_first_turn, default=None)


def _first_turn(group: AirGroupData) -> int:
    return group.from_turn


class CampaignData(Model):
    """All that a campaign is played with. A save carries its own copy."""

    map: MapData
    forces: UnitsData
    rules: RulesData
    handoff: HandoffData
    carrier: CarrierData

    @model_validator(mode="after")
    def _files_agree(self) -> Self:
        areas, places, surprise = self.map.areas, self.map.places, self.rules.surprise
        for name, navy in self.forces.navies.items():
            for port in (navy.home, *navy.barred_ports):
                require(port, places, f"navies.{name}")
        for name, unit in self.forces.units.items():
            require(unit.starts_at, [*areas, *places, *surprise.groups], f"units.{name}.starts_at")
            require(unit.card, self.carrier.rules.cards, f"units.{name}.card")
            if unit.airstrike and not self.handoff.air_group(unit.navy, unit.kind, 1):
                raise ValueError(f"units.{name}: no air group says what it flies")
        for code in (surprise.strike_area, surprise.second_area, *surprise.group_areas):
            require(code, areas, "surprise")
        require(surprise.harbor, places, "surprise.harbor")
        for name in surprise.allied_movers:
            require(name, self.forces.units, "surprise.allied_movers")
        for group in self.handoff.air_groups:
            for aircraft in group.mix:
                require(aircraft, self.carrier.aircraft, "air_groups.mix")
            for crew in (group.crew, group.bonus_crew):
                require(crew, self.carrier.rules.aim.crews, "air_groups.crew")
        return self


def read_campaign_data(folder: Path = DATA) -> CampaignData:
    files = folder / "campaign"
    parts = {
        "map": read_model(MapData, data_file(folder, "campaign/map.toml")),
        "forces": read_model(UnitsData, data_file(folder, "campaign/units.toml")),
        "rules": read_model(RulesData, data_file(folder, "campaign/rules.toml")),
        "handoff": read_model(HandoffData, data_file(folder, "campaign/handoff.toml")),
        "carrier": read_carrier_data(folder),
    }
    return validated(CampaignData, parts, str(files))
