"""Which files of a player's data folder are read, and why any other is not."""

import os
from collections.abc import Callable, Collection
from difflib import get_close_matches
from pathlib import Path

from tactical.core.datafiles import DATA, either
from tactical.core.errors import DataError
from tactical.core.names import fold, printable
from tactical.resolvers import GAMES

SUBFOLDERS = ("campaign", *GAMES, "scenarios")
MOST_FILES = 2000
SYSTEM_FILES = ("thumbs.db", "desktop.ini", "__macosx")
BACKUP_ENDINGS = ("~", "#", ".bak", ".backup", ".old", ".orig", ".swp", ".tmp")
# No editor saves a data file with one of these endings by mistake.
OTHER_ENDINGS = (".seas", ".md", ".html", ".pdf", ".png", ".jpg", ".py")
MOST_NAMED = 20  # files, in one message


class UnreadFilesError(DataError):
    """Files that look like data would not be read. The message names each of them."""

    def __str__(self) -> str:
        more = len(self.args) - MOST_NAMED
        return "\n".join(self.args[:MOST_NAMED]) + (f"\n(And {more:,} more.)" if more > 0 else "")


class DataFolder:
    """`read` lists the files that play reads, and `unread` the others. Both leave out hidden files,
    and unchanged standard files that are no part of a game, such as the calibration."""

    def __init__(self, path: Path) -> None:
        self.path = path
        files = [file for file in _files_under(path) if not self._is_standard_extra(file)]
        self.read = [file for file in files if self._is_placed(file) and _is_toml(file)]
        self.unread = [file for file in files if file not in self.read]

    def name_of(self, file: Path) -> str:
        return printable(file.relative_to(self.path).as_posix())

    def refuse_unread_data(
        self, standard: Collection[str], has_known_keys: Callable[[Path], bool]
    ) -> None:
        """Raise UnreadFilesError if an unread file looks like data. `standard` has the names of the
        standard data files."""
        stems = {Path(name).stem for name in standard}
        mistakes = []
        for file in self.unread:
            name = file.name.lower()
            if name.endswith(BACKUP_ENDINGS + OTHER_ENDINGS) or name.startswith(("readme", "~$")):
                continue
            if ".toml" in name or file.stem.lower() in stems or has_known_keys(file):
                mistakes.append(f"{self.name_of(file)} would not be read: {self._cause(file)}")
        if mistakes:
            raise UnreadFilesError(*mistakes)

    def _folders_of(self, file: Path) -> tuple[str, ...]:
        return file.relative_to(self.path).parts[:-1]

    def _is_placed(self, file: Path) -> bool:
        folders = self._folders_of(file)
        return not folders or (len(folders) == 1 and fold(folders[0]) in SUBFOLDERS)

    def _is_standard_extra(self, file: Path) -> bool:
        original = DATA / file.relative_to(self.path)
        if original.parent.name in SUBFOLDERS and _is_toml(file):
            return False
        try:
            return original.is_file() and _lines(file) == _lines(original)
        except OSError:
            return False

    def _cause(self, file: Path) -> str:
        if not self._is_placed(file):
            return _misplaced(self._folders_of(file))
        if file.name.lower().endswith(".toml.txt"):
            return (
                'its name ends in ".txt", which Notepad adds and Windows may hide. '
                f'Rename it "{printable(file.stem)}".'
            )
        return 'its name does not end in ".toml". Rename it, or move it out of the folder.'


def _is_toml(file: Path) -> bool:
    return file.suffix.lower() == ".toml"


def _lines(file: Path) -> list[bytes]:
    return file.read_bytes().splitlines() if file.is_file() else []


def _misplaced(folders: tuple[str, ...]) -> str:
    near = get_close_matches(fold(folders[0]), SUBFOLDERS, 1)
    if len(folders) > 1:
        return "it is too many folders deep. Move it up, or give the folder that it is in."
    if near:
        return f'there is no subfolder "{printable(folders[0])}". Did you mean "{near[0]}"?'
    return f"a subfolder must be named {either(SUBFOLDERS)}. Move the file there, or move it out."


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name.lower() in SYSTEM_FILES


def _files_under(folder: Path) -> list[Path]:
    def refuse(error: OSError) -> None:
        raise DataError(f'Cannot read "{printable(str(error.filename))}": {error.strerror}.')

    files: list[Path] = []
    entries = 0
    for parent, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        folders[:] = sorted(name for name in folders if not _is_hidden(name))
        files += [Path(parent, name) for name in sorted(names) if not _is_hidden(name)]
        entries += len(folders) + len(names)
        if entries > MOST_FILES:
            raise DataError(
                f'"{printable(str(folder))}" has over {MOST_FILES:,} files. '
                "Keep your data in a folder of its own."
            )
    return files
