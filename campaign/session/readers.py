"""What a front end may read from a save without opening it for play. See also replay.py."""

from pathlib import Path

from campaign.state.board import Board
from campaign.store.access import access_of
from campaign.store.save import Save
from campaign.text.diary.diary import Diary, read_diary
from tactical.core.battle import Setup
from tactical.core.errors import SeasError
from tactical.core.names import counted
from tactical.core.record import GameData


def diary_of(path: Path, turn: int | None = None) -> Diary:
    """A campaign's war diary, up to the end of a turn or else to the present."""
    return read_diary(Save(path).contents, turn)


def battles_of_save(path: Path) -> list[Setup]:
    return Save(path).battles()


def is_of_a_campaign(path: Path) -> bool:
    return isinstance(Save(path).contents.data, Board)


def battle_of_save(path: Path, number: int | None) -> tuple[Setup, GameData]:
    """The setup of a save's battle, by default the latest, and the charts that the save uses."""
    save = Save(path)
    setups = save.battles()
    if (number or 1) > len(setups):
        raise SeasError(f"That game has had {counted(len(setups), 'battle')}.")
    setup, data = setups[(number or len(setups)) - 1], save.contents.data
    if isinstance(data, Board) and setup is setups[-1]:  # a scenario's setup is no secret
        access_of(save.contents).check_copy("its setup", "give the --number of an earlier one")
    return setup, charts_for(setup, data.battle_charts() if isinstance(data, Board) else [data])


def charts_for(setup: Setup, charts: list[GameData]) -> GameData:
    return next(each for each in charts if each.game() == setup.game)
