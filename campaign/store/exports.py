"""Writes a save as one JSON file, and reads it back. The file has the tables, with blobs
unpacked."""

import json
import zlib
from base64 import b64decode
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, PositiveInt
from sqlalchemy import Connection, LargeBinary, MetaData, Table, insert
from sqlalchemy.exc import OperationalError, StatementError

from campaign.store import schema
from campaign.store.access import access_of
from campaign.store.contents import Contents
from campaign.store.database import Database, mark_format, reporting_damage, too_new
from campaign.store.files import quoted, reporting_file_errors, scratch_for, written_whole
from campaign.store.save import new_stamp
from campaign.store.schema import HistoryRow, OriginRow, PresentRow, pack, unpack
from campaign.store.upgrade import migrated, read_save
from tactical.core.errors import SaveError
from tactical.core.toml_text import TOO_DEEP, is_too_deep

PRODUCT = "Thirteen Seas"
LARGEST_EXPORT = 100_000_000  # bytes
OPEN_LEVELS = 4  # the levels of nesting with a line for each member, so each event has one


class Export(BaseModel):
    model_config = ConfigDict(extra="forbid")

    save_of: Literal["Thirteen Seas"]
    format: PositiveInt
    key_order: int
    present: dict[str, Any]
    history: list[dict[str, Any]]
    origin: dict[str, Any]


def export_save(path: Path, file: Path) -> None:
    """Write a save's export. It refuses to replace a file, or to export a battle that still has
    secrets."""
    contents = read_save(path)
    access_of(contents).check_copy("an export", "export a branch from its start")
    with reporting_damage(path):
        present = _unpacked(contents.present)
        del present["stamp"]
        history = [_unpacked(row) for row in contents.rows]
        tables = {"present": present, "history": history, "origin": _unpacked(contents.origin)}
        document = {"save_of": PRODUCT, "format": schema.FORMAT}
        document |= {"key_order": _key_order([present, history, tables["origin"]]), **tables}
        text = (_laid_out(document, 0) + "\n").encode()
    _check_size(len(text), file)
    with written_whole(file) as draft:
        draft.write_bytes(text)


def read_export(file: Path) -> Contents:
    export = _read_document(file)
    with reporting_file_errors("import", file), scratch_for(file, None) as draft:
        draft.touch()
        with Database(draft).writing() as db, reporting_damage(file):
            tables = _make_tables(db, export.format)
            _fill(db, tables["origin"], [export.origin])
            _fill(db, tables["present"], [{**export.present, "stamp": new_stamp()}])
            _fill(db, tables["history"], export.history)
            if export.key_order != _key_order([export.present, export.history, export.origin]):
                raise ValueError(
                    "an entry is added, missing or out of order; it has been edited or sorted"
                )
        return replace(migrated(draft), path=file)


def _unpacked(row: OriginRow | PresentRow | HistoryRow) -> dict[str, Any]:
    values = row._asdict()
    for name, value in values.items():
        if isinstance(value, bytes):
            values[name] = json.loads(unpack(value))
    return values


def _key_order(value: Any, checksum: int = 0) -> int:
    """A checksum of the order of all keys. The order gives units their numbers, so a file that a
    tool has sorted would otherwise import as a different game."""
    if isinstance(value, dict):
        checksum, value = zlib.crc32(" ".join(value).encode(), checksum), list(value.values())
    for item in value:
        if isinstance(item, dict | list):
            checksum = _key_order(item, checksum)
    return checksum


def _laid_out(value: Any, depth: int) -> str:
    if depth == OPEN_LEVELS or not value or not isinstance(value, dict | list):
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    if isinstance(value, dict):
        members = [f"{json.dumps(k)}: {_laid_out(v, depth + 1)}" for k, v in value.items()]
    else:
        members = [_laid_out(item, depth + 1) for item in value]
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    margin = "\n" + " " * depth
    return f"{opening}{margin} " + f",{margin} ".join(members) + margin + closing


def _check_size(size: int, file: Path) -> None:
    if size > LARGEST_EXPORT:
        raise SaveError(
            f"{quoted(file)} is too large: an export is at most {LARGEST_EXPORT:,} bytes."
        )


def _read_document(file: Path) -> Export:
    with reporting_file_errors("read", file):
        _check_size(file.stat().st_size, file)
        try:
            document = json.loads(file.read_bytes()) if file.is_file() else None
        except RecursionError:
            raise SaveError(f"{quoted(file)} is not an export: {TOO_DEEP}.") from None
        except ValueError as error:
            where = f" (line {error.lineno})" if isinstance(error, json.JSONDecodeError) else ""
            raise SaveError(f"{quoted(file)} is not JSON, or is cut off{where}.") from None
    if not isinstance(document, dict) or document.get("save_of") != PRODUCT:
        raise SaveError(f"{quoted(file)} is not an export of a {PRODUCT} save.")
    if is_too_deep(document):
        raise SaveError(f"{quoted(file)} is not an export: {TOO_DEEP}.")
    with reporting_damage(file):
        if isinstance(found := document.get("format"), int) and found > schema.FORMAT:
            raise too_new(file, found, str(document.get("present", {}).get("release", "")))
        return Export.model_validate(document)


def _make_tables(db: Connection, its_format: int) -> dict[str, Table]:
    """Create the tables as that format had them, and return them by name."""
    if its_format == schema.FORMAT:
        mark_format(db, its_format)
        schema.metadata.create_all(db)
        return dict(schema.metadata.tables)
    from campaign.store.migrations import migrate

    migrate(db, 0, its_format)
    older = MetaData()
    older.reflect(db)
    return dict(older.tables)


def _fill(db: Connection, table: Table, rows: list[dict[str, Any]]) -> None:
    blobs = [column.name for column in table.columns if isinstance(column.type, LargeBinary)]
    names = set(table.columns.keys())
    for number, row in enumerate(rows, 1):
        if odd := sorted(names ^ set(row)):
            cause = "this is missing" if odd[0] in names else "there is no such key"
            raise ValueError(f"{table.name}.{number}.{odd[0]}: {cause}")
    if rows:
        packed = [row | {name: _packed(row[name]) for name in blobs} for row in rows]
        try:
            db.execute(insert(table), packed)
        except StatementError as error:
            if isinstance(error, OperationalError):
                raise
            raise ValueError(f"{table.name}: {error.orig}") from None


def _packed(value: Any) -> bytes:
    """The value as a blob. A string is a blob in base64, as some exports of formats 1 and 2 have
    for an unfinished battle."""
    if isinstance(value, str):
        return b64decode(value, validate=True)
    return pack(json.dumps(value, separators=(",", ":")))
