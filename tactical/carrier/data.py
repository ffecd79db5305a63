"""Reads the carrier battle's data files, and checks that they agree."""

from __future__ import annotations

from typing import Any, Final

from tactical.carrier.plot.schema import PlotRules
from tactical.carrier.schema import AircraftFile, CarrierData, CarrierRules, Layouts
from tactical.carrier.setup import SHIP_KINDS, USUAL_CREW
from tactical.core.errors import UnknownNameError
from tactical.core.names import look_up
from tactical.core.references import DataAudit, read_audited

RULES: Final = "carrier/rules.toml"
AIRCRAFT: Final = "carrier/aircraft.toml"
LAYOUTS: Final = "carrier/layouts.toml"
PLOT: Final = "carrier/plot.toml"
SHAPES: Final[dict[str, Any]] = {
    RULES: CarrierRules,
    AIRCRAFT: AircraftFile,
    LAYOUTS: Layouts,
    PLOT: PlotRules,
}
# The computer pilots need these manoeuvres by name. Each must have that kind and these speeds.
BASIC_MANOEUVRES: Final = {"straight": ["fast", "slow"], "reversal": ["fast"], "dive": ["fast"]}


def read_carrier_data() -> CarrierData:
    return read_audited(SHAPES, audited, {})


def files_of(data: CarrierData) -> dict[str, Any]:
    values = data.model_dump(mode="json")
    plot = values.pop("plot")
    files = {RULES: values.pop("rules"), LAYOUTS: values.pop("layouts"), AIRCRAFT: values}
    return files if plot is None else files | {PLOT: plot}


def cards(data: CarrierData, ashore: bool) -> list[str]:
    return [name for name, card in data.rules.cards.items() if card.ashore == ashore]


def audited(audit: DataAudit) -> CarrierData:
    _follow_references(audit)
    files = audit.files
    values = {"rules": files[RULES], "layouts": files[LAYOUTS], **files[AIRCRAFT]}
    data = CarrierData.model_validate(values | {"plot": files.get(PLOT)})
    _check_rules(audit, data)
    _check_manoeuvres(audit, data)
    _check_aircraft(audit, data)
    return data


def _follow_references(audit: DataAudit) -> None:
    rules, flown = audit.files[RULES], audit.files[AIRCRAFT]
    sites = [name for name, card in rules["cards"].items() if card["ashore"]]
    audit.refer(AIRCRAFT, "decks.*.manoeuvres.*", flown["manoeuvres"], "manoeuvre named")
    audit.refer(AIRCRAFT, "aircraft.*.deck", flown["decks"], "deck named")
    audit.refer(AIRCRAFT, "aircraft.*.torpedo", rules["torpedoes"], "torpedo named")
    audit.refer(RULES, "airfield.sites.*.card", sites, "card ashore named")
    audit.refer(LAYOUTS, "*.sites.*.card", sites, "card ashore named")
    for name, layout in audit.files[LAYOUTS].items():
        for site in layout["sites"]:
            try:
                site["island"] = look_up(site["island"], list(layout["islands"]), "island named")
            except UnknownNameError as error:
                audit.note(LAYOUTS, f"{name}.sites.{site['name']}.island", str(error))


def _check_rules(audit: DataAudit, data: CarrierData) -> None:
    rules = data.rules
    audit.need(RULES, "cards", SHIP_KINDS, cards(data, False))
    audit.need(RULES, "aim.crews", [USUAL_CREW], rules.aim.crews)
    for name, card in rules.cards.items():
        if not card.points and (card.ashore or name == "destroyer"):
            audit.note(RULES, f"cards.{name}.points", "this card needs at least 1")
    for part in ("stern", "midships", "bow"):
        if all(getattr(row, part) < 100 for row in rules.tables.torpedo):
            audit.note(RULES, "tables.torpedo", f"no row takes a roll of 100 for the {part}")
    levels = [rules.strikes.cap_level, *rules.strikes.entry_levels.values()]
    if max(levels) > rules.top_level:
        audit.note(RULES, "top_level", f"aircraft start at level {max(levels)}, above this")


def _check_manoeuvres(audit: DataAudit, data: CarrierData) -> None:
    for name, speeds in BASIC_MANOEUVRES.items():
        card = data.manoeuvres.get(name)
        if card is None:
            continue
        if card.kind != name or speeds != [s for s in ("fast", "slow") if getattr(card, s)]:
            cause = f'it must be of the kind "{name}", with just the speeds {" and ".join(speeds)}'
            audit.note(AIRCRAFT, f"manoeuvres.{name}", cause)
    for name, deck in data.decks.items():
        audit.need(AIRCRAFT, f"decks.{name}.manoeuvres", BASIC_MANOEUVRES, deck.manoeuvres)


def _check_aircraft(audit: DataAudit, data: CarrierData) -> None:
    for name, aircraft in data.aircraft.items():
        if aircraft.role == "torpedo" and aircraft.torpedo is None:
            audit.note(AIRCRAFT, f"aircraft.{name}.torpedo", "a torpedo bomber needs one")
        if aircraft.role == "bomber" and not aircraft.bomb:
            audit.note(AIRCRAFT, f"aircraft.{name}.bomb", "a bomber needs one")
