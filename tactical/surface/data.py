"""Reads the surface action's data files, and checks that they agree."""

from __future__ import annotations

from typing import Any, Final

from tactical.core.references import DataAudit, read_audited
from tactical.surface.schema import ShipsFile, SurfaceData, SurfaceRules

RULES: Final = "surface/rules.toml"
SHIPS: Final = "surface/ships.toml"
SHAPES: Final[dict[str, Any]] = {RULES: SurfaceRules, SHIPS: ShipsFile}


def read_surface_data() -> SurfaceData:
    return read_audited(SHAPES, audited, {})


def files_of(data: SurfaceData) -> dict[str, Any]:
    values = data.model_dump(mode="json")
    return {RULES: values.pop("rules"), SHIPS: values}


def audited(audit: DataAudit) -> SurfaceData:
    rules, ships = audit.files[RULES], audit.files[SHIPS]
    audit.refer(SHIPS, "classes.*.navy", ships["navies"], "navy named")
    audit.refer(SHIPS, "classes.*.torpedo", rules["torpedoes"], "torpedo named")
    audit.refer(SHIPS, "navies.*.transport", ships["classes"], "class named")
    for name, navy in ships["navies"].items():
        needed = [pair[1] for pair in navy["destroyers"]]
        audit.need(SHIPS, f"classes, for the {name} destroyers", needed, ships["classes"])
    return SurfaceData.model_validate({"rules": rules, **ships})
