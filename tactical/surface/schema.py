"""The shapes of the files in data/surface."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from tactical.core.battle import Kind, Name
from tactical.core.datafiles import Count, Model, Positive, Signed, SomeTimes, Times, only

MOUNT = re.compile(r"(?:([1-9]\d?)x)?([1-6])([FABPS])", re.IGNORECASE)
MOST_MOUNTS = 60
TROUBLES = ("flooding", "fire", "engines", "rudder", "director", "radar")  # the most urgent first
EFFECTS = (*TROUBLES, "main", "secondary", "tubes", "magazine", "critical")
SIZES = ("BB", "CA", "CL", "DD")


def mounts_in(text: str) -> list[tuple[int, str]]:
    """The barrels and the arc of each mount in a text such as "2x3F 3A"."""
    mounts = []
    for word in text.split():
        if not (match := MOUNT.fullmatch(word)):
            raise ValueError('a mount is written as "3F", or "2x3F" for two, with F, A, B, P or S')
        mounts += [(int(match[2]), match[3].upper())] * int(match[1] or 1)
    return mounts


def battery_in(text: str) -> tuple[float, list[tuple[int, str]]]:
    """The calibre and the mounts in a text such as "8: 2x3F 3A"."""
    match = re.fullmatch(r"\s*([1-9]\d?(?:\.\d+)?)\s*:(.*\S.*)", text)
    if not match:
        raise ValueError('guns are written as inches and mounts, such as "8: 2x3F 3A"')
    return float(match[1]), mounts_in(match[2])


def _is_a_result(text: str) -> str:
    part, _, rest = text.rpartition(":")
    words = [word for word in rest.split() if not re.fullmatch(r"[0-9]{1,2}", word)]
    if part not in ("", "belt", "turret") or not set(words) <= set(EFFECTS):
        raise ValueError(f"a result is hull boxes and any of: {', '.join(EFFECTS)}")
    return text


Yards = Annotated[int, Field(ge=1, le=100_000)]
Tons = Annotated[int, Field(ge=0, le=200_000)]
Inches = Annotated[float, Field(ge=0, le=100)]
Year = Annotated[float, Field(ge=1800, le=2100)]
Percent = Annotated[int, Field(ge=1, le=1000)]
RadarMark = Annotated[int, Field(ge=0, le=3)]
Crew = Literal["green", "trained", "crack"]
Weather = Literal["clear", "haze", "rain", "snow", "fog"]
AircraftType = Literal["dive bombers", "torpedo bombers", "level bombers"]
Result = Annotated[str, AfterValidator(_is_a_result)]
Results = Annotated[tuple[Result, ...], Field(min_length=12, max_length=12)]
ByD6 = Annotated[tuple[Count, ...], Field(min_length=6, max_length=6)]
Needs = Annotated[tuple[Signed, ...], Field(min_length=1)]


class ShipClassData(Model):
    """A class of ship, as a reference book gives it."""

    navy: Name
    kind: Annotated[Kind, only(*[k for k in Kind if k not in (Kind.AIR, Kind.SUBMARINE)])]
    year: int = Field(default=1900, ge=1800, le=2100)
    tons: int = Field(ge=50, le=200_000)
    speed: int = Field(ge=1, le=50)
    belt: Inches = 0
    deck: Inches = 0
    turret: Inches = 0
    guns: tuple[str, ...] = Field(default=(), max_length=3)  # the main battery first
    reach: Yards | None = None  # where the mounts hold the guns short of their calibre's
    torpedo: Name | None = None
    tubes: str = ""
    reloads: int = Field(default=0, ge=0, le=3)
    radar: RadarMark | None = None  # if not its navy's at the date
    ships: tuple[Name, ...] = ()

    @model_validator(mode="after")
    def _is_a_ship(self) -> Self:
        mounts = sum(len(battery_in(text)[1]) for text in self.guns) + len(mounts_in(self.tubes))
        if mounts > MOST_MOUNTS:
            raise ValueError(f"a ship has at most {MOST_MOUNTS} mounts")
        if bool(self.tubes) != bool(self.torpedo):
            raise ValueError("give both tubes and torpedo, or neither")
        return self


class NavyEquipment(Model):
    radar: tuple[tuple[Year, RadarMark], ...] = ()
    small_radar: tuple[tuple[Year, RadarMark], ...] = ()
    optics: tuple[tuple[Year, Percent], ...] = ()
    flashless_from: Year = 2100
    destroyers: tuple[tuple[Year, Name], ...] = Field(min_length=1)
    transport: Name


class ShipsFile(Model):
    navies: dict[Name, NavyEquipment]
    classes: dict[Name, ShipClassData]


class ArmorClass(Model):
    name: Name
    belt: Inches
    deck: Inches


class CardRules(Model):
    tons_for_a_box: Positive
    speed_by_fifths: tuple[Times, Times, Times, Times, Times]
    small_under: Yards
    light_under: Yards
    nimble_under: Yards
    slow_under: Times
    bulged_from: Yards
    bulged_percent: Percent
    tons_for_a_point: Positive
    flak_by_year: tuple[tuple[Year, Times], ...]
    armor: tuple[ArmorClass, ...]


class FormationRules(Model):
    interval: Yards
    apart: Yards
    rear: Yards
    lagging: Times
    joins_within: Yards


class ErrandRules(Model):
    alongside: Yards
    last_approach: Yards
    tow_speed: SomeTimes
    tow_ratio: SomeTimes
    rescue_points: Count
    rams_within: SomeTimes


class SmokeRules(Model):
    turns: Times
    turns_in_a_gale: Times
    radius: Yards


class MineRules(Model):
    radius: Yards
    density: SomeTimes
    warhead: Percent
    live_after: SomeTimes
    sweep_speed: SomeTimes
    sweep_need: Times
    swept: SomeTimes


class SightRules(Model):
    day: Yards
    night: Yards
    small_percent: Percent
    asleep_percent: Percent
    lit_percent: Percent
    lit_most: Yards
    radar: tuple[Literal[0], Yards, Yards, Yards]
    fires_blind_from: SomeTimes
    light: Yards
    star_shell_gun: Inches
    shaken_turns: Times
    rumour: Yards


class GunneryRules(Model):
    masks_within: Yards
    mask_width: Yards
    slow_target: Times
    first_war_reach: Percent
    first_war_penetration: Percent
    rows: tuple[SomeTimes, ...] = Field(min_length=1)
    short_rows: Times
    long_from: Times
    hopeless: Times
    preference: tuple[tuple[Inches, tuple[SomeTimes, SomeTimes, SomeTimes, SomeTimes]], ...]


class GunRow(Model):
    calibre: Inches
    reach: int = Field(ge=1000, le=100_000)
    worth: Inches
    rounds: SomeTimes
    belt: tuple[Inches, Inches]
    deck: Inches
    equivalent: tuple[Inches, Inches, Inches, Inches]


class TorpedoRules(Model):
    lane: Yards
    arms_after: Count
    reload_turns: SomeTimes
    rows: tuple[Yards, ...] = Field(min_length=1)
    sighted_within: Yards
    night_wake_percent: Percent
    deep_percent: Percent
    modifiers: dict[str, Signed]


class TorpedoType(Model):
    settings: tuple[tuple[SomeTimes, Yards], ...] = Field(min_length=1)
    warhead: Percent
    wake: Times
    duds: tuple[tuple[Year, Times], ...]


class DamageRules(Model):
    critical: Results
    underwater: Results
    jammed_turns: int = Field(ge=0, le=8)
    magazine_need: Times
    flash_need: Times
    fire_need: Times
    repair: dict[str, SomeTimes]
    crippled_percent: SomeTimes
    founders_need: Times
    founders_in_tow: Times
    grounds_need: Times
    grounding: Result


class Bomber(Model):
    need: Signed
    pressed: Signed
    warhead: Percent


class AirRules(Model):
    flak_need: Times
    pressed_flak_need: Times
    fighter_need: Times
    cover_within: Yards
    aircraft: dict[AircraftType, Bomber] = Field(min_length=3)
    modifiers: dict[str, Signed]


class EndingRules(Model):
    escape: Yards
    unseen_turns: SomeTimes
    quiet_turns: SomeTimes
    out_of_action_percent: Times


class Acceleration(Model):
    nimble: SomeTimes
    slow: SomeTimes
    other: SomeTimes


class LeadDistances(Model):
    small: SomeTimes
    other: SomeTimes


class RuleSet(Model):
    """The values that the straddle rules and the salvo rules each have."""

    most_ships: int = Field(ge=1, le=8)
    acceleration: Acceleration
    lead: LeadDistances
    sharpest: int = Field(ge=1, le=8)
    turn_loss: Times
    collision: Yards
    torpedo_die: SomeTimes
    torpedo: tuple[Needs, ...]
    modifiers: dict[str, Signed]


class GunfireColumn(Model):
    ratio: Count
    hull: ByD6
    armament: ByD6


class StraddleRules(RuleSet):
    evading_percent: SomeTimes
    visibility_every: SomeTimes
    visibility: ByD6
    need: Needs
    attack_percent: tuple[Percent, ...]
    shells_percent: SomeTimes
    ammunition: SomeTimes
    rapid_calibre: Inches
    unpierced_columns: Times
    ram_factor: SomeTimes
    collision_factor: SomeTimes
    collision_hull: SomeTimes
    columns: tuple[GunfireColumn, ...] = Field(min_length=1)


class SignalNeeds(Model):
    radio: Times
    lamp: Times
    decode: Times


class WeatherRules(Model):
    every: SomeTimes
    first: tuple[Weather, ...] = Field(min_length=12, max_length=12)
    order: tuple[Literal["clear"], Literal["haze"], Literal["rain"], Literal["fog"]]
    clears_need: Times
    thickens_from: Times
    squall_need: dict[Weather, Times] = Field(min_length=5)
    squall_radius: Yards
    squall_turns: SomeTimes
    squall_within: Yards
    wind_speed: Times


class SalvoRules(RuleSet):
    collision_need: Times
    collision_damage: tuple[tuple[Tons, Times, Times], ...] = Field(min_length=1)
    codes: tuple[Literal["4", "3", "2", "1+", "1", "1/2", "1/4"], ...]
    confirms: Times
    shells: SomeTimes
    rapid_calibres: tuple[Inches, Inches]
    rapid_within: Yards
    rapid_attacks: Times
    emergency_within: Yards
    emergency_turns: int = Field(ge=1, le=8)
    morale_need: Times
    morale_boxes: SomeTimes
    detection: Needs
    warned: Times
    daylight: Times
    signals: SignalNeeds
    damage: dict[Literal["BB", "CA", "CL", "DD"], Results] = Field(min_length=4)
    weather: WeatherRules


class SurfaceRules(Model):
    minutes: SomeTimes
    first_war_until: Year
    cards: CardRules
    formations: FormationRules
    errands: ErrandRules
    smoke: SmokeRules
    mines: MineRules
    sight: SightRules
    gunnery: GunneryRules
    guns: tuple[GunRow, ...] = Field(min_length=1)
    torpedo: TorpedoRules
    torpedoes: dict[Name, TorpedoType]
    damage: DamageRules
    air: AirRules
    ending: EndingRules
    crews: dict[Crew, Signed] = Field(min_length=3)
    straddle: StraddleRules
    salvo: SalvoRules
    visibility: dict[Weather, ByD6] = Field(min_length=5)

    @model_validator(mode="after")
    def _tables_have_their_rows(self) -> Self:
        straddle, salvo = self.straddle, self.salvo
        by_range = (straddle.need, straddle.attack_percent, salvo.codes)
        if any(len(table) != len(self.gunnery.rows) for table in by_range):
            raise ValueError("need, attack_percent and codes must be as long as gunnery.rows")
        if any(len(table) != len(self.torpedo.rows) for table in (straddle.torpedo, salvo.torpedo)):
            raise ValueError("each torpedo table must be as long as torpedo.rows")
        if set(self.damage.repair) != set(TROUBLES):
            raise ValueError(f"damage.repair must have exactly {', '.join(TROUBLES)}")
        if any("critical" in result for result in self.damage.critical):
            raise ValueError("a critical hit cannot bring another")
        return self


class SurfaceData(ShipsFile):
    rules: SurfaceRules
