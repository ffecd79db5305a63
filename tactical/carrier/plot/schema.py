"""The sea plot's data file, as pydantic checks it."""

from typing import Annotated

from pydantic import Field

from tactical.carrier.kinds import AirRole
from tactical.core.battle import Name
from tactical.core.datafiles import Count, Model, Positive, Times

Percent = Annotated[int, Field(ge=0, le=100)]
Speed = Annotated[int, Field(ge=20, le=500)]
Radius = Annotated[int, Field(ge=25, le=1000)]


class Endurance(Model):
    """An aircraft's radius with a load, in miles, and its cruising speed in knots."""

    radius: Radius
    knots: Speed


class SailingRules(Model):
    knots: dict[Name, Positive]
    usual_knots: Positive
    heavy_damage_percent: Percent
    wind_over_deck: Positive
    least_upwind_knots: Count
    gun_range: Count


class SquallRules(Model):
    wind_knots: tuple[Times, Times]
    squall_radius: tuple[Positive, Positive]
    squalls_within: Positive
    seen_within: Count
    sighting_percent: Percent
    finding_percent: Percent


class ScoutRules(Model):
    floatplane: Endurance
    flying_boat: Endurance
    scouts_in_a_counter: Annotated[int, Field(ge=1, le=10)]
    head_start: Times
    refuelling_turns: Times
    sure_within: Count
    seen_within: Positive
    sighting_percent: Percent
    small_group: Count
    small_group_percent: Percent
    noticed_percent: Percent
    noticed_by_radar_percent: Percent
    shot_down_percent: Percent
    radar_range: Count
    shadowing_turns: Times
    shadow_keeps_touch_percent: Percent


class ReportRules(Model):
    late_percent: Percent
    error: Count
    course_error: Annotated[int, Field(ge=0, le=180)]
    shadow_error: Count
    carriers_missed_percent: Percent
    false_carrier_percent: Percent
    miscount_percent: Percent
    bearing_error: Annotated[int, Field(ge=0, le=180)]
    bearing_distance: Positive
    bearing_circle: Positive
    enemy_knots: Positive
    forgotten_after: Positive


class FlightRules(Model):
    stretch_percent: Percent
    reserve_percent: Percent
    forming_miles: Count
    sure_within: Count
    found_within: Positive
    finding_percent: Percent
    widens_by: Count
    searching_percent: Percent
    straggle_percent: Percent
    straggler_error: Count
    ditching_percent: Percent
    dark_landing_percent: Percent


class StrikeModel(Model):
    """What a strike does on average, as campaign/lab/strike_fit.py fits it."""

    tenths: dict[Name, Count]
    cap_weight: Count
    escort_weight: Count
    flak_percent: Percent
    stopped_percent: Percent
    shot_down_percent: Percent


class PlotRules(Model):
    sailing: SailingRules
    weather: SquallRules
    search: ScoutRules
    reports: ReportRules
    flights: FlightRules
    strike_model: StrikeModel
    usual_reach: dict[AirRole, Endurance] = Field(min_length=len(AirRole))
    reach: dict[Name, Endurance] = Field(max_length=1000)
