"""Reads the convoy operation's data files, and checks that they agree."""

from __future__ import annotations

from typing import Any, Final

from tactical.convoy.schema import ConvoyData, ConvoyRules, Counters, SeaCharts, Terrain
from tactical.core.references import DataAudit, read_audited

RULES: Final = "convoy/rules.toml"
COUNTERS: Final = "convoy/counters.toml"
CHARTS: Final = "convoy/charts.toml"
TERRAIN: Final = "convoy/terrain.toml"
SHAPES: Final[dict[str, Any]] = {
    RULES: ConvoyRules,
    COUNTERS: Counters,
    CHARTS: SeaCharts,
    TERRAIN: Terrain,
}


def read_convoy_data() -> ConvoyData:
    return read_audited(SHAPES, audited, {})


def files_of(data: ConvoyData) -> dict[str, Any]:
    values = data.model_dump(mode="json")
    sheets = {CHARTS: {"charts": values["charts"]}, TERRAIN: {"terrain": values["terrain"]}}
    return {RULES: values["rules"], COUNTERS: values["counters"], **sheets}


def audited(audit: DataAudit) -> ConvoyData:
    files = audit.files
    audit.refer(CHARTS, "charts.#", files[TERRAIN]["terrain"], "terrain named")
    values = {"rules": files[RULES], "counters": files[COUNTERS], **files[CHARTS], **files[TERRAIN]}
    data = ConvoyData.model_validate(values)
    for name, rows in data.terrain.items():
        if len({len(row) for row in rows}) > 1:
            audit.note(TERRAIN, f"terrain.{name}", "its rows must all be of one length")
        if not "".join(rows).strip("#"):
            audit.note(TERRAIN, f"terrain.{name}", "it has no sea")
    return data
