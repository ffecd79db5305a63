"""What a front end may read from a save without opening it for play. See also replay.py."""

from pathlib import Path

from campaign.store.save import Save
from campaign.text.diary.diary import Diary, read_diary


def diary_of(path: Path, turn: int | None = None) -> Diary:
    """A campaign's war diary, up to the end of a turn or else to the present."""
    return read_diary(Save(path).contents, turn)
