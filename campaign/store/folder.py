"""Where saves are kept, and what they are called."""

import os
import re
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from tactical.core.errors import SaveError
from tactical.core.names import fold, printable, unknown

SUFFIX = ".seas"
LONGEST_NAME = 60
# What some system would refuse, or read as more than a name.
UNSAFE = re.compile(r'[<>:"/\\|?*]|^\.|\.$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE)


class Folder:
    def __init__(self, chosen: Path | None = None) -> None:
        local = Path("saves")
        usual = local if local.is_dir() else user_data_path("thirteen-seas", False) / "saves"
        self.path = Path(chosen or os.environ.get("SEAS_SAVES") or usual).expanduser()

    def saves(self) -> list[Path]:
        """The newest first."""
        files = [path for path in self.path.glob(f"*{SUFFIX}") if path.is_file()]
        return sorted(files, key=lambda path: path.stat().st_mtime, reverse=True)

    def existing(self, name: str) -> Path:
        path = self._path_of(name)
        if os.path.exists(path):  # noqa: PTH110 - unlike Path.exists, it never raises
            return path
        if _is_path(name):
            raise SaveError(f'There is no save at "{printable(name)}".')
        for each in self.saves():
            if fold(each.stem) == fold(path.stem):
                return each
        raise unknown(name, [each.stem for each in self.saves()], "save named")

    def new(self, name: str) -> Path:
        path = self._path_of(name)
        namesakes = [] if _is_path(name) else self.saves()
        if os.path.lexists(path) or any(fold(p.stem) == fold(path.stem) for p in namesakes):
            raise SaveError(
                f'There is already a save named "{printable(name)}". Pick another name.'
            )
        return path

    def unused_name(self, stem: str) -> str:
        taken = {fold(path.stem) for path in self.saves()}
        return next(name for n in count(1) if fold(name := f"{stem}-{n}") not in taken)

    def _path_of(self, name: str) -> Path:
        if _is_path(name):
            return Path(name).expanduser()
        name = name.strip().removesuffix(SUFFIX)
        if not 0 < len(name) <= LONGEST_NAME or UNSAFE.search(name) or not name.isprintable():
            raise SaveError(
                f'"{printable(name)}" cannot name a save. Use 1 to {LONGEST_NAME} characters, '
                f'none of < > : " / \\ | ? *, or give a path that ends in {SUFFIX}.'
            )
        return self.path / (name + SUFFIX)


def _is_path(name: str) -> bool:
    """A name is a path if it is absolute, or ends in the suffix and has a folder or is a file."""
    path = Path(name)
    has_folder = os.sep in name or "/" in name
    named_file = path.suffix == SUFFIX and (has_folder or os.path.isfile(path))  # noqa: PTH113
    return name.isprintable() and (path.is_absolute() or named_file)
