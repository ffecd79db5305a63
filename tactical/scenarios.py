"""Scenario files: the setup of any kind of battle, as TOML."""

import os
from pathlib import Path
from typing import Any, TypeVar

import tomli_w

from tactical.core.arguments import typed_path, whole_number
from tactical.core.battle import Setup
from tactical.core.datafiles import DATA, as_in_a_file, read_toml, unknown_keys, validated
from tactical.core.errors import DataError, SeasError
from tactical.core.game import Battle
from tactical.core.names import fold, look_up, printable, unknown
from tactical.core.record import GameData
from tactical.core.references import DataAudit
from tactical.core.resolver import SCENARIO
from tactical.resolvers import GAMES, resolver, start_battle

S = TypeVar("S", bound=Setup)
USUAL_GAME = GAMES[0]  # of a scenario with no `game` key
# The last setup checked. Its charts are kept too, so that no other object can take their id.
_last_checked: dict[tuple[str, int], tuple[Setup, GameData | None]] = {}


def built_in() -> dict[str, Path]:
    return dict(sorted((path.stem, path) for path in (DATA / "scenarios").glob("*.toml")))


def scenario_path(name: str) -> Path:
    """The file of the built-in scenario with that name, or else the player's file at that path."""
    if path := built_in().get(fold(name).replace(" ", "-")):
        return path
    if os.path.isfile(path := typed_path(name)):  # noqa: PTH113 - unlike Path's, it never raises
        return path
    raise unknown(name, built_in(), "scenario or file named")


def game_of(path: Path) -> str:
    """The kind of battle that a scenario file is of."""
    return _game_in(read_toml(path), path)


def _game_in(values: dict[str, Any], path: Path) -> str:
    typed = next((value for key, value in values.items() if fold(key) == "game"), USUAL_GAME)
    try:
        return look_up(str(typed), GAMES, "kind of battle called")
    except SeasError as error:
        raise DataError(f"{printable(path.name)}: game: {error}") from None


def load_scenario(name: str | Path, charts: GameData | None = None) -> Setup:
    """Reads and checks a built-in scenario by its name, or a scenario file by its path."""
    if not isinstance(name, str | os.PathLike):
        given = type(name).__name__
        raise SeasError(f'load_scenario takes a scenario\'s name or a path, not a "{given}".')
    path = scenario_path(os.fsdecode(name))
    return scenario_from(read_toml(path), path, charts)


def scenario_from(values: dict[str, Any], path: Path, charts: GameData | None) -> Setup:
    """Checks a scenario file's values, and returns its setup. `path` names the file in messages."""
    kind = resolver(_game_in(values, path))
    try:
        setup = validated(kind.setup, values, printable(path.name))
    except DataError:
        _check_game_is_given(values, path)
        raise
    if charts is not None and not (isinstance(charts, GameData) and charts.game() == setup.game):
        raise SeasError(f"The charts that were given are not those of a {kind.noun}.")
    audit = DataAudit({SCENARIO: setup.model_dump(mode="json")}, {SCENARIO: path})
    try:
        kind.check(audit, setup, charts or kind.standard_charts())
    except SeasError as error:
        audit.close()
        raise DataError(f"{printable(path.name)}: {error}") from None
    audit.close()
    return setup


def _check_game_is_given(values: dict[str, Any], path: Path) -> None:
    """Raises DataError if the `game` key is missing, and the other keys best fit a kind of battle
    other than the usual one."""
    if any(fold(key) == "game" for key in values):
        return
    game = min(GAMES, key=lambda each: unknown_keys(resolver(each).setup, values))
    if game != USUAL_GAME:
        raise DataError(
            f"{printable(path.name)}: game: this is missing. "
            f'For a {resolver(game).noun}, begin the file with the line: game = "{game}"'
        ) from None


def new_battle(setup: Setup | str | Path, seed: int = 0, charts: GameData | None = None) -> Battle:
    """A battle at its first decision, from a setup or from whatever `load_scenario` takes. A setup
    is checked as a file is, since `model_copy` checks nothing."""
    seed = whole_number(seed, "seed")
    if isinstance(setup, str | os.PathLike):
        checked = load_scenario(setup, charts)
    elif isinstance(setup, Setup):
        checked = _checked(setup, charts)
    else:
        raise SeasError(
            "new_battle takes a setup, as load_scenario returns it, or a scenario's name, "
            f'not a "{type(setup).__name__}".'
        )
    return start_battle(checked, seed, charts)


def _checked(setup: Setup, charts: GameData | None) -> Setup:
    """The setup, checked as a file would be. The last result is kept, for a loop that begins one
    setup with many seeds."""
    values = as_in_a_file(setup)
    key = repr(values), id(charts)
    if (kept := _last_checked.get(key)) is None:
        kept = scenario_from(values, Path("Setup"), charts), charts
        _last_checked.clear()
        _last_checked[key] = kept
    return kept[0]


def standard_scenario(name: str | Path, kind: type[S]) -> S:
    """Like `load_scenario`, for a caller that knows the class of the setup."""
    setup = load_scenario(name)
    assert isinstance(setup, kind)
    return setup


def scenario_text(setup: Setup) -> str:
    kind = resolver(setup.game)
    heading = f"# A {kind.noun} for Thirteen Seas. {kind.manual} explains every key.\n\n"
    values = setup.model_dump(mode="json", exclude_defaults=True)
    return heading + tomli_w.dumps({"game": setup.game, **values})
