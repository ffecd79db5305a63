"""Scenario files: a BattleSetup, as TOML."""

import os
from collections.abc import Iterable
from pathlib import Path

import tomli_w

from tactical.carrier.charts import Charts, standard_charts
from tactical.carrier.data import cards
from tactical.carrier.forces import Forces
from tactical.carrier.schema import CarrierData
from tactical.core.battle import PARKED_OR_CAP, BattleSetup
from tactical.core.datafiles import DATA, read_model
from tactical.core.errors import DataError, SeasError
from tactical.core.names import fold, printable, unknown
from tactical.core.references import Audit
from tactical.core.sides import SIDES, Side, enemy

SCENARIO = "scenario"
HEADING = "# A carrier battle for Thirteen Seas. docs/scenarios.md explains every key.\n\n"


def built_in() -> dict[str, Path]:
    return {path.stem: path for path in sorted((DATA / "scenarios").glob("*.toml"))}


def scenario_path(name: str) -> Path:
    """A scenario of the game's own by its name, or else a player's file."""
    if path := built_in().get(fold(name).replace(" ", "-")):
        return path
    if os.path.isfile(name):  # noqa: PTH113 - unlike Path.is_file, it never raises
        return Path(name)
    raise unknown(name, built_in(), "scenario or file named")


def load_scenario(name: str | Path, charts: Charts | None = None) -> BattleSetup:
    path, charts = scenario_path(str(name)), charts or standard_charts()
    setup = read_model(BattleSetup, path)
    audit = Audit({SCENARIO: setup.model_dump(mode="json")}, {SCENARIO: path})
    for side in SIDES:
        _follow_references(audit, setup, side, charts.data)
    audit.close()
    try:
        Forces(setup, charts).check_names()
    except SeasError as error:
        raise DataError(f"{printable(path.name)}: {error}") from None
    return setup


def _follow_references(audit: Audit, setup: BattleSetup, side: Side, data: CarrierData) -> None:
    """Making the pieces would stop at the first that leads nowhere, and not say where it is."""
    force, targets = setup.force(side), setup.force(enemy(side)).table_names()
    starts = [*PARKED_OR_CAP, *[wave.name for wave in force.waves]]
    ships = [ship.name for ship in force.ships()]
    references: list[tuple[str, Iterable[str], str]] = [
        ("groups.*.ships.*.card", cards(data, ashore=False), "ship card named"),
        ("airfield.layout", data.layouts, "layout named"),
        ("waves.*.target", targets, "enemy group or airfield named"),
        ("second_strike", targets, "enemy group or airfield named"),
        ("command.*.flagship", ships, "ship of that side named"),
        ("faulty_arming", ships, "ship of that side named"),
    ]
    for squadron in ("groups.*.ships.*.squadrons.*", "airfield.units.*.squadrons.*"):
        references += [
            (f"{squadron}.aircraft", data.aircraft, "aircraft named"),
            (f"{squadron}.crew", data.rules.aim.crews, "crew rated"),
            (f"{squadron}.starts", starts, "place or wave to start in called"),
        ]
    for path, known, what in references:
        audit.refer(SCENARIO, f"{side}.{path}", known, what)


def scenario_text(setup: BattleSetup) -> str:
    return HEADING + tomli_w.dumps(setup.model_dump(mode="json", exclude_defaults=True))


def write_scenario(text: str, path: Path) -> None:
    """Never over another file."""
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise DataError(f'Cannot write "{printable(str(path))}": {error.strerror}.') from None
