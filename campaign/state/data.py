"""Reads the campaign's data files, and checks that they agree."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Final

from campaign.state.schema import (
    CampaignData,
    HandoffData,
    MapData,
    NightBattles,
    NightData,
    RulesData,
    UnitData,
    UnitsData,
    WordsData,
)
from tactical.carrier import data as carrier
from tactical.carrier.schema import CarrierData
from tactical.core.battle import Kind
from tactical.core.datafiles import DATA, read_model, repeated
from tactical.core.names import fold, spelling
from tactical.core.references import DataAudit, read_audited
from tactical.core.sides import ALLIES, SIDES
from tactical.surface import data as surface

MAP: Final = "campaign/map.toml"
UNITS: Final = "campaign/units.toml"
RULES: Final = "campaign/rules.toml"
HANDOFF: Final = "campaign/handoff.toml"
FIELDS: Final = {"map": MAP, "forces": UNITS, "rules": RULES, "handoff": HANDOFF}
SHAPES: Final[dict[str, Any]] = {
    MAP: MapData,
    UNITS: UnitsData,
    RULES: RulesData,
    HANDOFF: HandoffData,
    **carrier.SHAPES,
}
NIGHT: Final = "campaign/night.toml"
NIGHT_SHAPES: Final[dict[str, Any]] = {NIGHT: NightData, **surface.SHAPES}
WORDS: Final = "campaign/words.toml"
WORDS_SHAPES: Final[dict[str, Any]] = {WORDS: WordsData}
AFLOAT: Final = (Kind.CARRIER, Kind.BATTLESHIP, Kind.CRUISER, Kind.DESTROYER, Kind.MARINES)


def read_campaign_data(own: Mapping[str, Path] | None = None) -> CampaignData:
    """Reads and checks the data. `own` has a player's files, by the names of the standard files
    that they replace."""
    own = own or {}
    shapes = SHAPES | NIGHT_SHAPES if own.keys() & NIGHT_SHAPES.keys() else SHAPES
    return read_audited(shapes | WORDS_SHAPES if WORDS in own else shapes, audited, own)


@cache
def standard_words() -> WordsData:
    return read_model(WordsData, DATA / WORDS)


def with_night(data: CampaignData) -> CampaignData:
    """A copy of the data, with the standard data for night battles added."""
    night = read_audited(NIGHT_SHAPES, _audited_night, {})
    return data.model_copy(update={"night": night})


def files_of(data: CampaignData) -> dict[str, Any]:
    """The data as JSON values, by the names of its files."""
    values = data.model_dump(mode="json")
    files = {file: values[field] for field, file in FIELDS.items()}
    if data.night:
        files |= {NIGHT: values["night"]["handoff"], **surface.files_of(data.night.surface)}
    if data.words:
        files[WORDS] = values["words"]
    return files | carrier.files_of(data.carrier)


def audited(audit: DataAudit) -> CampaignData:
    """Builds the data from the audit's files, and notes in the audit where they disagree."""
    flown = carrier.audited(audit)
    _follow_references(audit, flown)
    parts = {field: audit.files[file] for field, file in FIELDS.items()}
    night = _audited_night(audit) if NIGHT in audit.files else None
    words = _own_words(audit) if WORDS in audit.files else None
    data = CampaignData.model_validate({**parts, "carrier": flown, "night": night, "words": words})
    _check_map(audit, data)
    _check_navies(audit, data)
    _check_air_groups(audit, data)
    for name, unit in data.forces.units.items():
        if unit.navy in data.forces.navies and (unit.sails_as or unit.navy) in data.forces.navies:
            for key, cause in _mistakes_in_factors(data, unit) + _mistakes_in_start(data, unit):
                audit.note(UNITS, f"units.{name}.{key}", cause)
    return data


def _audited_night(audit: DataAudit) -> NightBattles:
    fought, night = surface.audited(audit), audit.files[NIGHT]
    audit.refer(NIGHT, "stand_ins.*.*", fought.classes, "class named")
    for side, classes in night["stand_ins"].items():
        audit.need(NIGHT, f"stand_ins.{side}", AFLOAT, classes)
    return NightBattles.model_validate({"handoff": night, "surface": fought})


def _own_words(audit: DataAudit) -> WordsData | None:
    """The checked words, or None if they are the standard ones. The standard words may name things
    that a player's files leave out."""
    chart, forces, standard = audit.files[MAP], audit.files[UNITS], standard_words()
    names = [*(area["name"] for area in chart["areas"].values()), *chart["places"]]
    names += forces["units"]
    units = [*forces["units"], *(u for c in standard.classes for u in (*c.also, *c.but_not))]
    navies = [*forces["navies"], *(navy for c in standard.classes for navy in c.navies)]
    audit.refer(
        WORDS, "short_names.#", [*standard.short_names, *names], "area, place or unit named"
    )
    audit.refer(WORDS, "classes.*.also.*", units, "unit named")
    audit.refer(WORDS, "classes.*.but_not.*", units, "unit named")
    audit.refer(WORDS, "classes.*.navies.*", navies, "navy named")
    words = WordsData.model_validate(audit.files[WORDS])
    proper = {spelling(name): name for name in names}
    for name, aliases in words.short_names.items():
        for alias in aliases:
            other = proper.get(spelling(alias), name)
            if other != name and alias not in standard.short_names.get(name, ()):
                audit.note(WORDS, f"short_names.{name}", f'"{alias}" is the name of {other}')
    for number, each in enumerate(words.classes, 1):
        if not (each.kinds or each.navies or each.also):
            audit.note(WORDS, f"classes.{number}", "give it kinds, navies or also")
    return None if words == standard else words


def _follow_references(audit: DataAudit, flown: CarrierData) -> None:
    areas, places = audit.files[MAP]["areas"], audit.files[MAP]["places"]
    navies, units = audit.files[UNITS]["navies"], audit.files[UNITS]["units"]
    starts = [*areas, *places, *audit.files[RULES]["surprise"]["groups"]]
    struck = ["surprise.strike_area", "surprise.second_area", "surprise.group_areas.*"]
    references: list[tuple[str, list[str], Any, str]] = [
        (MAP, ["areas.*.borders.*", "places.*.touches.*"], areas, "area with the code"),
        (MAP, ["places.*.fallback"], places, "place named"),
        (UNITS, ["navies.*.home", "navies.*.barred_ports.*"], places, "place named"),
        (UNITS, ["units.*.navy", "units.*.sails_as"], navies, "navy named"),
        (UNITS, ["units.*.starts_at"], starts, "place, area code or group"),
        (UNITS, ["units.*.card"], carrier.cards(flown, False), "ship card named"),
        (RULES, struck, areas, "area with the code"),
        (RULES, ["surprise.harbor"], places, "place named"),
        (HANDOFF, ["named_battles.#"], areas, "area with the code"),
        (HANDOFF, ["named_battles.*.layout"], flown.layouts, "layout named"),
        (HANDOFF, ["air_groups.*.mix.#"], flown.aircraft, "aircraft named"),
        (HANDOFF, ["air_groups.*.crew", "air_groups.*.bonus_crew"], flown.rules.aim.crews, "crew"),
    ]
    for file, paths, known, what in references:
        for path in paths:
            audit.refer(file, path, known, what)
    # The standard files may speak of units and navies that a player has left out of his own.
    for file, path, known, what in (
        (RULES, "surprise.allied_movers.*", units, "unit named"),
        (HANDOFF, "named_hulls.#", units, "unit named"),
        (HANDOFF, "named_air_groups.#", units, "unit named"),
        (HANDOFF, "air_groups.*.navies.*", navies, "navy named"),
    ):
        optional = audit.saved or (UNITS in audit.own and file not in audit.own)
        audit.refer(file, path, known, what, optional)


def _check_map(audit: DataAudit, data: CampaignData) -> None:
    areas, places = data.map.areas, data.map.places
    for code, area in areas.items():
        for other in area.borders:
            if other == code:
                audit.note(MAP, f"areas.{code}.borders", "an area cannot border itself")
            elif other in areas and code not in areas[other].borders:
                cause = f"the border with {other} is one-way: {other} does not list {code}"
                audit.note(MAP, f"areas.{code}.borders", cause)
    for name, place in places.items():
        for code in repeated(place.touches):
            audit.note(MAP, f"places.{name}.touches", f"{code} is given twice")
        if place.fallback in places and places[place.fallback or ""].owner != place.owner:
            audit.note(MAP, f"places.{name}.fallback", f"{place.fallback} is the enemy's")
    titles = [area.name for code, area in areas.items() if fold(area.name) != fold(code)]
    for name in repeated([*areas, *titles, *places, *data.rules.surprise.groups]):
        audit.note(MAP, name, "another area, code, place or group has this name")


def _check_navies(audit: DataAudit, data: CampaignData) -> None:
    navies, places = data.forces.navies, data.map.places
    for name, navy in navies.items():
        home = places.get(navy.home)
        if home is not None and home.owner != navy.side:
            audit.note(UNITS, f"navies.{name}.home", f"{navy.home} is the enemy's")
        if home is not None and (port := _barred(data, name, navy.home)):
            audit.note(UNITS, f"navies.{name}.home", f"its ships may not use {port}")
    fighting = {unit.navy for unit in data.forces.units.values()}
    for side in SIDES:
        if not any(navy.side == side and name in fighting for name, navy in navies.items()):
            audit.note(UNITS, "units", f'the side "{side}" has none')


def _barred(data: CampaignData, navy: str, place: str) -> str:
    """The place or its fallback, whichever is closed to the navy; or "" if neither is."""
    barred = data.forces.navies[navy].barred_ports
    return next((p for p in (place, data.map.places[place].fallback) if p and p in barred), "")


def _check_air_groups(audit: DataAudit, data: CampaignData) -> None:
    for number, group in enumerate(data.handoff.air_groups, 1):
        where = f"air_groups.{number}"
        for name in group.mix:
            aircraft = data.carrier.aircraft.get(name)
            if aircraft is not None and aircraft.land_only and group.kind == Kind.CARRIER:
                audit.note(HANDOFF, f"{where}.mix", f"the {name} cannot fly from a carrier")


def _mistakes_in_factors(data: CampaignData, unit: UnitData) -> list[tuple[str, str]]:
    navies, is_air = data.forces.navies, unit.kind == Kind.AIR
    flies = data.handoff.air_group(unit.navy, unit.kind, 1) is not None
    own_side = navies[unit.sails_as or unit.navy].side == navies[unit.navy].side
    demands = [
        (unit.armor or not is_air, "armor", "an air unit needs at least 1, for its defence"),
        (unit.airstrike or not is_air, "airstrike", "an air unit needs at least 1"),
        (flies or not unit.airstrike, "airstrike", f"{HANDOFF} has no air group for it on turn 1"),
        (unit.leaves is None or unit.leaves > unit.arrives, "leaves", "it has not arrived by then"),
        (own_side, "sails_as", "that navy is the enemy's"),
    ]
    return [(key, cause) for met, key, cause in demands if not met]


def _mistakes_in_start(data: CampaignData, unit: UnitData) -> list[tuple[str, str]]:
    side, place = data.forces.navies[unit.navy].side, data.map.places.get(unit.starts_at)
    is_ship = unit.kind not in (Kind.AIR, Kind.MARINES, Kind.SUBMARINE)
    if unit.starts_at in data.rules.surprise.groups:
        if side != ALLIES or unit.arrives != 1 or not is_ship:
            return [("starts_at", "only Allied ships that arrive on turn 1 can be in a group")]
    elif place is not None:
        if unit.arrives == 1 and place.owner != side:
            return [("starts_at", f"{unit.starts_at} is the enemy's")]
        if is_ship and (port := _barred(data, unit.sails_as or unit.navy, unit.starts_at)):
            return [("starts_at", f"its navy may not use {port}")]
    return []
