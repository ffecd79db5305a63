"""Where saves are kept, and what they are called."""

import os
import re
import time
import unicodedata
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_data_path

from campaign.store.files import SUFFIX, journal_of, move_to_new, quoted, reporting_file_errors
from tactical.core.arguments import typed_path
from tactical.core.errors import SaveError
from tactical.core.names import fold, printable, unknown

if TYPE_CHECKING:
    from campaign.store.listing import Listing

BIN = ".deleted"
LONGEST_NAME = 60
FORBIDDEN = '<>:"/\\|?*'  # in a file's name, on one system or another
DEVICE = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)", re.IGNORECASE)


class Folder:
    def __init__(self, chosen: Path | None = None) -> None:
        local = Path("saves")
        usual = local if local.is_dir() else user_data_path("thirteen-seas", False) / "saves"
        self.path = typed_path(chosen or os.environ.get("SEAS_SAVES") or usual)

    def saves(self) -> list[Path]:
        """The paths of the saves, newest first."""
        changed = {}
        for path in self.path.glob(f"*{SUFFIX}"):
            with suppress(OSError):  # it may go at any moment
                if path.is_file():
                    changed[path] = path.stat().st_mtime
        return sorted(changed, key=changed.__getitem__, reverse=True)

    def listing(self) -> list["Listing"]:
        """A listing of each save, newest first. A file that cannot be read is listed with its
        `problem`."""
        from campaign.store.listing import listing_of

        return sorted(map(listing_of, self.saves()), key=lambda each: each.saved, reverse=True)

    def existing(self, name: str) -> Path:
        """The path of the save with this name or path. Raises SeasError if there is none."""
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
        """The path for a new save. Raises SaveError if the name is taken or is not allowed."""
        path = self._path_of(name)
        if path.suffix != SUFFIX:
            raise _bad_name(name, f"a path to a save must end in {SUFFIX}")
        namesakes = [] if _is_path(name) else self.saves()
        if os.path.lexists(path) or any(fold(p.stem) == fold(path.stem) for p in namesakes):
            raise SaveError(
                f'There is already a save named "{printable(name)}". Pick another name.'
            )
        return path

    def unused_name(self, stem: str) -> str:
        taken = {fold(path.stem) for path in self.saves()}
        return next(name for n in count(1) if fold(name := f"{stem}-{n}") not in taken)

    def delete(self, path: Path) -> Path:
        """Move a save to the bin beside it, and return its path there for `restore`."""
        if path.suffix != SUFFIX or not os.path.isfile(path):  # noqa: PTH113
            raise SaveError(f"{quoted(path)} is not a save, and so is left alone.")
        binned = path.parent / BIN / str(time.time_ns()) / path.name
        with reporting_file_errors("delete", path):
            binned.parent.mkdir(parents=True, exist_ok=True)  # the clock of Windows is coarse
            _roll_back_journal(path)
            path.rename(binned)
        return binned

    def restore(self, binned: Path) -> Path:
        """Puts a deleted save back, unless its name has been taken since."""
        path = binned.parents[2] / binned.name
        if not os.path.lexists(binned) or os.path.lexists(path):
            cause = (
                "a newer save has that name" if os.path.lexists(binned) else "it has left the bin"
            )
            raise SaveError(f"Cannot restore {quoted(path)}: {cause}.")
        with reporting_file_errors("restore", path):
            move_to_new(binned, path)
        with suppress(OSError):
            binned.parent.rmdir()
        return path

    def deleted(self, name: str) -> Path:
        """The path in the bin of the last deleted save with this name."""
        path = self._path_of(name)
        binned = sorted((path.parent / BIN).glob(f"*/*{SUFFIX}"), reverse=True)
        for each in binned:
            if fold(each.stem) == fold(path.stem):
                return each
        raise unknown(name, [each.stem for each in binned], "deleted save named")

    def _path_of(self, name: str) -> Path:
        if _is_path(name):
            return typed_path(name)
        name = name.strip().removesuffix(SUFFIX)
        if cause := _fault_in_name(name):
            raise _bad_name(name, cause)
        return self.path / (name + SUFFIX)


def _fault_in_name(name: str) -> str:
    """Why some system would refuse or misread this file name, or an empty string if none would."""
    if not 0 < len(name) <= LONGEST_NAME:
        return f"a name has 1 to {LONGEST_NAME} characters"
    if odd := next((c for c in name if not c.isprintable()), ""):
        if odd == "\N{ZERO WIDTH JOINER}":
            return "it has a joined emoji, or another use of the invisible joiner U+200D"
        called = unicodedata.name(odd, "").lower()
        return f"it has the character U+{ord(odd):04X}, {called or 'which cannot be printed'}"
    if any(c in FORBIDDEN for c in name):
        return f"a name has none of {' '.join(FORBIDDEN)}, and a path must end in {SUFFIX}"
    if name.startswith(".") or name.endswith("."):
        return "a name cannot begin or end with a full stop"
    return "Windows keeps that name for a device" if DEVICE.match(name) else ""


def _bad_name(name: str, cause: str) -> SaveError:
    return SaveError(f'"{printable(name)}" cannot name a save: {cause}.')


def _roll_back_journal(path: Path) -> None:
    """Roll back any interrupted commit by reading the save, before it is parted from its
    journal."""
    if journal_of(path).exists():
        from campaign.store.listing import listing_of

        listing_of(path)


def _is_path(name: str) -> bool:
    """A name is a path if it is absolute, or ends in the suffix and has a folder or is a file."""
    if not name.strip('" ') or "\0" in name:
        return False
    path = typed_path(name)
    has_folder = os.sep in name or "/" in name
    named_file = path.suffix == SUFFIX and (has_folder or os.path.isfile(path))  # noqa: PTH113
    return path.name.isprintable() and (path.is_absolute() or named_file)
