"""Makes files that appear whole or not at all, and never in place of another unasked."""

import errno
import os
import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tactical.core.errors import SaveError
from tactical.core.names import printable

SUFFIX = ".seas"
# What a disk says if it has no hard links, as on a memory stick.
NO_LINKS = (errno.EPERM, errno.EACCES, errno.EINVAL, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP)


def quoted(path: Path) -> str:
    return f'"{printable(path.name)}"'


def journal_of(path: Path) -> Path:
    """Where SQLite keeps what it needs to take back a commit that was cut off."""
    return path.with_name(f"{path.name}-journal")


@contextmanager
def plainly(doing: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SaveError(f"Cannot {doing} {quoted(path)}: {error.strerror or error}.") from None


@contextmanager
def scratch_for(path: Path, within: Path | None) -> Iterator[Path]:
    """A path of the same name, in a folder that is removed afterwards. That is made `within`
    another, or else among the system's temporary files."""
    if within is None:
        folder = Path(tempfile.mkdtemp(".tmp", "."))
    else:
        # Not mkdtemp: on Windows a file inherits its owner-only permissions, and keeps them when
        # it is moved out.
        folder = within / f".{secrets.token_hex(8)}.tmp"
        folder.mkdir()
    try:
        yield folder / path.name
    finally:
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def drafting(path: Path, replace: bool = False) -> Iterator[Path]:
    """Gives a path to write to. Then flushes that file to the disk, and moves it into place."""
    with plainly("make", path):
        if os.path.lexists(path) and not replace:
            raise SaveError(f"Cannot make {quoted(path)}: there is already a file of that name.")
        path.parent.mkdir(parents=True, exist_ok=True)
        with scratch_for(path, path.parent) as draft:
            yield draft
            with draft.open("rb+") as file:  # Windows flushes only a file that is open to write
                os.fsync(file.fileno())
            (move_over if replace else move_to_new)(draft, path)


def check_can_make(path: Path, overwrite: bool) -> None:
    """For a command that has `--overwrite`, before it does the work that the file is to hold."""
    with plainly("make", path):
        if path.exists() and not path.is_file():
            raise SaveError(f"{quoted(path)} is a folder or a device. Give a file's name.")
        if os.path.lexists(path) and not overwrite:
            raise SaveError(
                f"There is already a file named {quoted(path)}. Give another name, or --overwrite."
            )
        if path.suffix.lower() == SUFFIX:
            raise SaveError(f"{quoted(path)} is a save's name. Give another.")
        path.parent.mkdir(parents=True, exist_ok=True)
        with scratch_for(path, path.parent) as trial:
            trial.touch()


def move_over(source: Path, path: Path) -> None:
    source.replace(path)
    flush_folder(path.parent)


def move_to_new(source: Path, path: Path) -> None:
    """Raises FileExistsError if the name is taken."""
    if path.suffix == SUFFIX and not os.path.lexists(path):
        journal_of(path).unlink(missing_ok=True)  # SQLite would play a stray one into this file
    try:
        os.link(source, path)
    except OSError as error:
        if error.errno not in NO_LINKS:
            raise
        path.touch(exist_ok=False)
        try:
            source.replace(path)
        except OSError:
            path.unlink()
            raise
    flush_folder(path.parent)
    with suppress(OSError):
        source.unlink()


def flush_folder(folder: Path) -> None:
    """So that a new name outlasts a power cut. Windows and some disks cannot do it."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
