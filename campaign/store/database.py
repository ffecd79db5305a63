"""Opens a save's file for one transaction, and turns any failure into a plain SaveError."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.metadata import version
from pathlib import Path, PurePath
from urllib.parse import quote

from pydantic import ValidationError
from sqlalchemy import Connection, create_engine, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.pool import NullPool

from campaign.store import schema
from campaign.store.files import quoted, reporting_file_errors
from tactical.core.datafiles import explain
from tactical.core.errors import SaveError
from tactical.core.names import printable

LOCK_TIMEOUT = 2.0  # seconds to wait for another program's commit
SQLITE_HEADER = b"SQLite format 3\0"
APPLICATION_ID_AT = slice(68, 72)
CAUSES = {
    sqlite3.SQLITE_BUSY: "another program is using it",
    sqlite3.SQLITE_CANTOPEN: "it has gone, or its folder is closed to you",
    sqlite3.SQLITE_CORRUPT: "it is damaged or cut off",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk has failed, or is full",
    sqlite3.SQLITE_NOTADB: "it is damaged",
    sqlite3.SQLITE_READONLY: "it is read-only, or its folder is",
}


@cache
def release() -> str:
    return version("thirteen-seas")


def uri_of(path: PurePath) -> str:
    """The file's URI. SQLite refuses a host name, so a Windows share is written as part of the
    path."""
    return f"file:///{quote(os.fsencode(path.as_posix().removeprefix('/')), '/:')}"


def connect(path: Path, timeout: float = LOCK_TIMEOUT) -> sqlite3.Connection:
    """A connection that never creates the file, and begins no transaction by itself."""
    address = f"{uri_of(Path(os.path.realpath(path)))}?mode=rw"
    return sqlite3.connect(address, timeout=timeout, isolation_level=None, uri=True)


@contextmanager
def reporting_database_errors(doing: str, path: Path) -> Iterator[None]:
    """Turn an error of SQLite or of the system into a SaveError that names its cause."""
    try:
        with reporting_file_errors(doing, path):
            yield
    except (DBAPIError, sqlite3.Error) as error:
        cause = getattr(error, "orig", error)
        code = getattr(cause, "sqlite_errorcode", 0) & 0xFF  # without its extension
        words = CAUSES.get(code, f"it is damaged ({printable(str(cause))})")
        raise SaveError(f"Cannot {doing} {quoted(path)}: {words}.") from None


@contextmanager
def _ignoring_folder_sync() -> Iterator[None]:
    """Ignore a failure to sync the folder, which some network drives can never do. The commit is
    already in the file by then."""
    try:
        yield
    except DBAPIError as error:
        if getattr(error.orig, "sqlite_errorcode", 0) != sqlite3.SQLITE_IOERR_DIR_FSYNC:
            raise


@contextmanager
def reporting_damage(path: Path) -> Iterator[None]:
    """Report any error in code that reads a file's contents as damage to that file."""
    try:
        yield
    except (SaveError, DBAPIError, sqlite3.Error, OSError):
        raise
    except Exception as error:
        cause = explain(error) if isinstance(error, ValidationError) else str(error)
        if not isinstance(error, ValueError):
            cause = "its parts do not fit together"
        raise SaveError(f"{quoted(path)} is damaged: {printable(cause).rstrip('.')}.") from None


class Database:
    """No connection is held between transactions, so the file can be copied or moved."""

    def __init__(self, path: Path, timeout: float = LOCK_TIMEOUT) -> None:
        self.path = path
        self._engine = create_engine(
            "sqlite://", creator=lambda: connect(path, timeout), poolclass=NullPool
        )

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with (
            reporting_database_errors("write", self.path),
            _ignoring_folder_sync(),
            self._engine.begin() as db,
        ):
            # FULL would not sync the removal of the journal, which is what commits.
            db.exec_driver_sql("PRAGMA synchronous = EXTRA")
            db.exec_driver_sql("PRAGMA fullfsync = ON")  # without which macOS does not flush
            db.exec_driver_sql("BEGIN IMMEDIATE")
            yield db

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """A transaction that reads a save of this format or an earlier one."""
        with reporting_database_errors("read", self.path):
            if problem := _not_a_save(self.path):
                raise SaveError(f"{quoted(self.path)} {problem}.")
            with self._engine.begin() as db, reporting_damage(self.path):
                db.exec_driver_sql("BEGIN")
                if (found := format_of(db)) > schema.FORMAT:
                    raise too_new(self.path, found, _release_of(db))
                size = _pragma(db, "page_count") * _pragma(db, "page_size")
                if found < 1 or self.path.stat().st_size < size:
                    raise SaveError(f"Cannot read {quoted(self.path)}: it is damaged or cut off.")
                yield db


def format_of(db: Connection) -> int:
    return _pragma(db, "user_version")


def mark_format(db: Connection, number: int) -> None:
    db.exec_driver_sql(f"PRAGMA application_id = {schema.APPLICATION_ID}")
    db.exec_driver_sql(f"PRAGMA user_version = {number:d}")


def too_new(path: Path, its_format: int, its_release: str) -> SaveError:
    made_by = f"release {printable(its_release)}" if its_release else "a later release"
    return SaveError(
        f"{quoted(path)} has save format {its_format}, from {made_by}. This is release "
        f"{release()}, which reads up to format {schema.FORMAT}. Open it with a newer release."
    )


def has_header(path: Path) -> bool:
    """Whether the file begins as a save does. It reads the bytes, since SQLite may write to another
    program's database on opening it."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        header = file.read(APPLICATION_ID_AT.stop)
    ours = int.from_bytes(header[APPLICATION_ID_AT]) == schema.APPLICATION_ID
    return ours and header.startswith(SQLITE_HEADER)


def _not_a_save(path: Path) -> str:
    """Why the file cannot be a save, or an empty string if it may be one."""
    size = path.stat().st_size
    if not has_header(path):
        return f"is {'' if size else 'empty, and so is '}not a Thirteen Seas save"
    if size > schema.LARGEST_SAVE:
        return f"is too large: a save is at most {schema.LARGEST_SAVE:,} bytes"
    return ""


def _pragma(db: Connection, name: str) -> int:
    return int(db.exec_driver_sql(f"PRAGMA {name}").scalar_one())


def _release_of(db: Connection) -> str:
    try:
        return str(db.scalar(select(schema.present.c.release)) or "")
    except DBAPIError:
        return ""
