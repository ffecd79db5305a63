"""A player's own data files. Each is recognized by its keys, so it may have any name."""

import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from campaign.handoff.setup import full_air_group, hull
from campaign.state.board import Board, Unit, standard_board
from campaign.state.data import NIGHT_SHAPES, SHAPES, UNITS, WORDS_SHAPES, read_campaign_data
from campaign.state.position import empty_position
from campaign.store.data_folder import SUBFOLDERS, DataFolder
from tactical.carrier import setup as limits
from tactical.carrier.data import LAYOUTS
from tactical.carrier.schema import AirfieldLayout
from tactical.core.battle import Setup
from tactical.core.datafiles import DATA, read_toml
from tactical.core.errors import DataError
from tactical.core.names import fold, printable
from tactical.core.record import GameData
from tactical.core.references import DataAudit
from tactical.core.resolver import SCENARIO
from tactical.core.sides import SIDES, Side
from tactical.core.wording import name_of
from tactical.resolvers import GAMES, resolver
from tactical.scenarios import game_of, load_scenario, scenario_path


def all_shapes() -> dict[str, Any]:
    """The model of each data file of the campaign and of every kind of battle, by the file's
    name."""
    return (
        SHAPES
        | NIGHT_SHAPES
        | WORDS_SHAPES
        | {name: s for game in GAMES for name, s in resolver(game).shapes.items()}
    )


def kind_of(path: Path) -> str:
    """The name of the standard file that this file replaces, or SCENARIO."""
    values = read_toml(path)
    if any(fold(key) == "game" for key in values):
        return SCENARIO
    models = all_shapes()
    fits = {
        name: _count_known_keys(model, values) for name, model in models.items() if name != LAYOUTS
    }
    fits[SCENARIO] = max(_count_known_keys(resolver(game).setup, values) for game in GAMES)
    fits[LAYOUTS] = max(
        (_count_known_keys(AirfieldLayout, value) for value in values.values()), default=0
    )
    if not any(fits.values()):
        raise DataError(f"{printable(path.name)}: it has no key of any scenario or data file.")
    return max(fits, key=fits.__getitem__)


def _count_known_keys(model: Any, values: Any) -> int:
    return sum(fold(key) in model.model_fields for key in values) if type(values) is dict else 0


def files_in(folder: Path) -> tuple[dict[str, Path], list[Path]]:
    """A folder's data files, by the names of the standard ones, and its scenarios. Raises DataError
    for a file that looks like data but would not be read."""
    contents = DataFolder(folder)
    contents.refuse_unread_data(all_shapes(), _has_known_keys)
    own: dict[str, Path] = {}
    scenarios, mistakes = [], []
    for path in contents.read:
        try:
            if (kind := kind_of(path)) == SCENARIO:
                scenarios.append(path)
            elif (first := own.setdefault(kind, path)) != path:
                both = f"{printable(first.name)} and {printable(path.name)}"
                mistakes.append(f"{both} are each a {kind}. Keep one of them in the folder.")
        except DataError as error:
            mistakes += error.mistakes
    if mistakes:
        raise DataError(*mistakes)
    if not own and not scenarios:
        raise DataError(f'There is no data file, ending in .toml, in "{printable(str(folder))}".')
    return own, scenarios


def _has_known_keys(path: Path) -> bool:
    try:
        return bool(kind_of(path))
    except DataError:
        return False


def files_beside(path: Path) -> dict[str, Path]:
    """The data files that go with this file, if its folders are laid out like the standard ones."""
    path = path.absolute()
    if path.parent.name not in SUBFOLDERS:
        return {}
    return {name: file for name in all_shapes() if (file := path.parents[1] / name).exists()}


def scenario_in(folder: Path | None, name: str) -> Path:
    """The path of a scenario, looked for first in the player's folder and then among the game's."""
    own = files_in(folder)[1] if folder else []
    return next((p for p in own if fold(p.stem) == fold(name)), None) or scenario_path(name)


def load_own_scenario(file: Path, own: Mapping[str, Path]) -> tuple[Setup, GameData]:
    """A scenario's setup, and the charts of its kind of battle as the player's own files make
    them."""
    charts = resolver(game_of(file)).read_charts(own)
    return load_scenario(file, charts), charts


def copy_standard(folder: Path) -> None:
    """Copy the standard data files into a new or empty folder."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.iterdir()):
            raise DataError(f'"{printable(str(folder))}" is not empty. Give a new folder.')
        for name in SUBFOLDERS:
            (folder / name).mkdir()
            for path in (DATA / name).glob("*.toml"):
                shutil.copyfile(path, folder / name / path.name)
    except OSError as error:
        raise DataError(f'Cannot write "{printable(str(folder))}": {error.strerror}.') from None


def board_of(folder: Path | None) -> Board:
    return standard_board() if folder is None else board_from(files_in(folder)[0])


def board_from(own: Mapping[str, Path]) -> Board:
    board = Board(read_campaign_data(own))
    check_units_fit_battles(board, own)
    return board


def check_units_fit_battles(board: Board, own: Mapping[str, Path]) -> None:
    audit = DataAudit({}, own)
    taken = set(map(fold, _names_in_battles(board)))
    for unit in board.units:
        if fold(unit.name) in taken:
            audit.note(UNITS, f"units.{unit.name}", "a group or airfield in battles has this name")
        if not unit.is_air and not limits.LEAST_HULL <= hull(board, unit) <= limits.MOST_HULL:
            cause = f"its hull must come to {limits.LEAST_HULL} to {limits.MOST_HULL} boxes"
            audit.note(UNITS, f"units.{unit.name}.armor", cause)
        if _most_aircraft(board, unit) > limits.LARGEST_SQUADRON:
            cause = f"it would have over {limits.LARGEST_SQUADRON} aircraft counters"
            audit.note(UNITS, f"units.{unit.name}.airstrike", cause)
    audit.close()


def _names_in_battles(board: Board) -> Iterator[str]:
    handoff = board.data.handoff
    yield from handoff.airfield_names.values()
    yield from (named.name for named in handoff.named_battles.values())
    for name in handoff.group_names.values():
        yield from (f"{name} {number}" for number in range(1, limits.MOST_GROUPS + 1))


def _most_aircraft(board: Board, unit: Unit) -> int:
    if not unit.airstrike:
        return 0
    position, counts = empty_position(board), []
    for turn in {group.from_turn for group in board.data.handoff.air_groups}:
        position.turn = turn
        counts.append(full_air_group(position, unit))
    return max(counts)


def too_large_to_fly(board: Board) -> str:
    """Why a side's whole force would not fit in one carrier battle, or an empty string if both
    fit."""
    for side in SIDES:
        for what, count, most in _sizes(board, side):
            if count > most:
                return (
                    f"A carrier battle takes at most {most:,} {what} a side, and these files give "
                    f"{name_of(side)} {count:,}. Play them with --carrier-battles board."
                )
    return ""


def _sizes(board: Board, side: Side) -> list[tuple[str, int, int]]:
    units = [unit for unit in board.units_of(side) if not unit.is_submarine]
    air = sum(unit.is_air for unit in units)
    in_a_group = board.charts.rules.decks.carriers_in_group
    return [
        ("ships", len(units) - air, limits.MOST_SHIPS),
        ("air units", air, limits.MOST_GROUPS),
        ("carriers", sum(unit.is_carrier for unit in units), (limits.MOST_GROUPS - 1) * in_a_group),
        ("aircraft counters", sum(_most_aircraft(board, u) for u in units), limits.MOST_AIRCRAFT),
    ]
