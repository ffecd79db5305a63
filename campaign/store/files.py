"""Makes files that appear whole or not at all, and that replace another only when asked to."""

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
# The errors from a disk that has no hard links, such as a memory stick.
NO_LINKS = (errno.EPERM, errno.EACCES, errno.EINVAL, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP)


def quoted(path: Path) -> str:
    return f'"{printable(path.name)}"'


def journal_of(path: Path) -> Path:
    """The file in which SQLite keeps what it needs to roll back an interrupted commit."""
    return path.with_name(f"{path.name}-journal")


@contextmanager
def reporting_file_errors(doing: str, path: Path) -> Iterator[None]:
    """Turn an OSError into a SaveError that says what could not be done, and why."""
    try:
        yield
    except OSError as error:
        raise SaveError(f"Cannot {doing} {quoted(path)}: {error.strerror or error}.") from None


@contextmanager
def scratch_for(path: Path, within: Path | None) -> Iterator[Path]:
    """Yield a path with the same name in a new folder, which is removed afterwards. The folder is
    made `within` another, or else among the system's temporary files."""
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
def written_whole(path: Path, replace: bool = False) -> Iterator[Path]:
    """Yield a scratch path to write to. Then flush that file to the disk, and move it to `path`."""
    with reporting_file_errors("make", path):
        if os.path.lexists(path) and not replace:
            raise SaveError(f"Cannot make {quoted(path)}: there is already a file of that name.")
        path.parent.mkdir(parents=True, exist_ok=True)
        with scratch_for(path, path.parent) as draft:
            yield draft
            with draft.open("rb+") as file:  # Windows flushes only a file that is open to write
                os.fsync(file.fileno())
            (move_over if replace else move_to_new)(draft, path)


def check_can_make(path: Path, overwrite: bool) -> None:
    """Raise SaveError if the file could not be made. A command that has `--overwrite` calls this
    before it does its work."""
    with reporting_file_errors("make", path):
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
    """Move a file without replacing another. Raises FileExistsError if the name is taken."""
    if path.suffix == SUFFIX and not os.path.lexists(path):
        journal_of(path).unlink(missing_ok=True)  # SQLite would apply a stray one to this file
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
    """Flush a folder, so that a new name survives a power cut. Windows and some disks cannot."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
