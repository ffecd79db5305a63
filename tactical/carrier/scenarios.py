"""Scenario files: a BattleSetup, as TOML."""

import os
from pathlib import Path

import tomli_w

from tactical.carrier.charts import standard_charts
from tactical.carrier.forces import Forces
from tactical.core.battle import BattleSetup
from tactical.core.datafiles import DATA, read_model
from tactical.core.errors import DataError, SeasError
from tactical.core.names import fold, printable, unknown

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


def load_scenario(name: str | Path) -> BattleSetup:
    path = scenario_path(str(name))
    setup = read_model(BattleSetup, path)
    try:
        Forces(setup, standard_charts()).check_names()
    except SeasError as error:
        raise DataError(f"{printable(path.name)}: {error}") from None
    return setup


def scenario_text(setup: BattleSetup) -> str:
    return HEADING + tomli_w.dumps(setup.model_dump(mode="json", exclude_defaults=True))


def write_scenario(text: str, path: Path) -> None:
    """Never over another file."""
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise DataError(f'Cannot write "{printable(str(path))}": {error.strerror}.') from None
