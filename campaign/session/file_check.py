"""`seas check`: reads a file of any kind as play would, and says what it is."""

import os
from pathlib import Path

from campaign.session.save_check import check_contents
from campaign.state.board import Board
from campaign.store import own_data
from campaign.store.contents import Contents
from campaign.store.data_folder import DataFolder
from campaign.store.database import has_header
from campaign.store.exports import read_export
from campaign.store.files import SUFFIX, reporting_file_errors
from campaign.store.folder import Folder
from campaign.store.upgrade import read_save
from tactical.core.arguments import typed_path
from tactical.core.battle import Setup
from tactical.core.errors import DataError, SeasError
from tactical.core.names import counted, fold, printable
from tactical.core.record import GameData
from tactical.core.resolver import SCENARIO
from tactical.resolvers import GAMES, resolver
from tactical.scenarios import built_in


def verdict_on(name: str, folder: Folder, data: Path | None = None) -> str:
    """Says what a file is, or raises an error that lists its mistakes. A scenario or data file is
    checked with the rest of `data`, or else of the data folder that it is in."""
    path = typed_path(name)
    if not os.path.exists(path):  # noqa: PTH110 - unlike Path's, these never raise
        path = built_in().get(fold(name), path)
    if os.path.isdir(path):  # noqa: PTH112
        _refuse_data(data, "a folder is checked by itself")
        return _of_folder(path)
    if not os.path.exists(path) and path.suffix.lower() not in (".toml", ".json"):  # noqa: PTH110
        path = folder.existing(name)
    with reporting_file_errors("read", path):
        is_save = path.suffix == SUFFIX or has_header(path)
    if is_save or path.suffix.lower() == ".json":
        _refuse_data(data, "a save or an export has its own data")
        return _of_save(read_save(path) if is_save else read_export(path))
    own = own_data.files_in(data)[0] if data else own_data.files_beside(path)
    if (kind := own_data.kind_of(path)) == SCENARIO:
        setup, charts = own_data.load_own_scenario(path, own)
        verdict = f'{printable(path.name)} has no mistakes. It is the scenario "{setup.name}".'
        return "\n".join([verdict, *_idle_keys(path, setup, charts)])
    board = _checked(own | {kind: path})
    verdict = f"{printable(path.name)} has no mistakes, as a {kind}. {_in_brief(board)}"
    if path.suffix.lower() != ".toml":
        verdict += '\nIn a data folder it will not be read until its name ends in ".toml".'
    return verdict


def _refuse_data(data: Path | None, reason: str) -> None:
    if data is not None:
        raise SeasError(f"--data goes with a scenario or a data file: {reason}.")


def _idle_keys(path: Path, setup: Setup, charts: GameData) -> list[str]:
    idle = resolver(setup.game).idle_keys(setup, charts)
    return [f"{printable(path.name)}: {where}: this has no effect: {why}." for where, why in idle]


def _of_folder(path: Path) -> str:
    own, scenarios = own_data.files_in(path)
    board, mistakes = _checked(own), []
    contents = DataFolder(path)
    remarks = [
        f"{contents.name_of(file)} is not a data file, and is not read." for file in contents.unread
    ]
    for scenario in scenarios:
        try:
            remarks += _idle_keys(scenario, *own_data.load_own_scenario(scenario, own))
        except DataError as error:
            mistakes += error.mistakes
    if mistakes:
        raise DataError(*mistakes)
    files = f"{counted(len(own), 'data file')} and {counted(len(scenarios), 'scenario')}"
    return "\n".join([f"There are no mistakes in {files}. {_in_brief(board)}", *remarks])


def _checked(own: dict[str, Path]) -> Board:
    board = own_data.board_from(own)
    for game in GAMES:
        resolver(game).read_charts(own)
    return board


def _in_brief(board: Board) -> str:
    sizes = f"{len(board.areas)} areas, {len(board.places)} places, {len(board.units):,} units"
    limit = own_data.too_large_to_fly(board)
    return f"The campaign has {sizes} and {counted(board.turns, 'turn')}. {limit}".strip()


def _of_save(contents: Contents) -> str:
    check_contents(contents)
    return f"{printable(contents.path.name)} has no mistakes. {contents.present.summary}."
