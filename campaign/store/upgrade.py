"""Brings a save of an earlier format up to date, always on a copy."""

from contextlib import closing
from dataclasses import replace
from itertools import count
from os.path import lexists, realpath
from pathlib import Path

from sqlalchemy import select

from campaign.store import schema
from campaign.store.contents import Contents
from campaign.store.database import (
    Database,
    connect,
    format_of,
    reporting_damage,
    reporting_database_errors,
)
from campaign.store.files import move_over, move_to_new, quoted, scratch_for
from tactical.core.errors import SaveError


def read_save(path: Path) -> Contents:
    """Read a save of any format up to the present one, without changing the file."""
    database = Database(path)
    if _format_and_stamp(database)[0] == schema.FORMAT:
        return Contents.read(database)
    with reporting_database_errors("upgrade", path), scratch_for(path, None) as draft:
        _copy(path, draft)
        return replace(migrated(draft), path=path)


def upgrade(path: Path) -> None:
    """Replace an old save with an upgraded copy, once the copy's game has loaded. The old file is
    kept beside it, with a name such as NAME.seas.format-1."""
    before = _format_and_stamp(Database(path))
    if before[0] == schema.FORMAT:
        return
    path = Path(realpath(path))
    with reporting_database_errors("upgrade", path), scratch_for(path, path.parent) as draft:
        old = draft.with_name("old")
        _copy(path, old)
        _copy(old, draft)
        migrated(draft)
        move_to_new(old, _name_to_keep(path, before[0]))
        if _format_and_stamp(Database(path)) != before:
            raise SaveError(f"Another program has played on in {quoted(path)}. Open it again.")
        move_over(draft, path)


def migrated(draft: Path) -> Contents:
    """Upgrade a scratch file in place, check that its game loads, and return its contents."""
    database = Database(draft)
    if (found := _format_and_stamp(database)[0]) != schema.FORMAT:
        from campaign.store.migrations import migrate

        with database.writing() as db, reporting_damage(draft):
            migrate(db, found, schema.FORMAT)
    contents = Contents.read(database)
    contents.game(), contents.seating()
    return contents


def _format_and_stamp(database: Database) -> tuple[int, str | None]:
    with database.reading() as db:
        return format_of(db), db.scalar(select(schema.present.c.stamp))


def _copy(path: Path, copy: Path) -> None:
    copy.touch()
    with closing(connect(path)) as source, closing(connect(copy)) as target:
        # Take the lock first: a backup would wait for it for ever.
        source.execute("BEGIN")
        source.execute("PRAGMA user_version")
        source.backup(target)


def _name_to_keep(path: Path, old_format: int) -> Path:
    ends = (f".format-{old_format}" + (f".{n}" if n > 1 else "") for n in count(1))
    return next(kept for end in ends if not lexists(kept := path.with_name(path.name + end)))
