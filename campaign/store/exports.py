"""A save as one JSON file, and back: its tables, with each blob unpacked."""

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
from campaign.store.database import Database, checking, mark_format, too_new
from campaign.store.files import drafting, plainly, quoted, scratch_for
from campaign.store.save import new_stamp
from campaign.store.schema import Origin, Present, Row, pack, unpack
from campaign.store.upgrade import migrated, read_save
from tactical.core.errors import SaveError
from tactical.core.toml_text import TOO_DEEP, is_too_deep

PRODUCT = "Thirteen Seas"
LARGEST_EXPORT = 100_000_000  # bytes
OPEN_LEVELS = 4  # of nesting that get a line for each member; so each event has a line


class Export(BaseModel):
    model_config = ConfigDict(extra="forbid")

    save_of: Literal["Thirteen Seas"]
    format: PositiveInt
    key_order: int
    present: dict[str, Any]
    history: list[dict[str, Any]]
    origin: dict[str, Any]


def export_save(path: Path, file: Path) -> None:
    """Never over another file, and never of a battle that still has secrets."""
    contents = read_save(path)
    access_of(contents).check_copy("an export", "export a branch from its start")
    with checking(path):
        present = _opened(contents.present)
        del present["stamp"]
        history = [_opened(row) for row in contents.rows]
        tables = {"present": present, "history": history, "origin": _opened(contents.origin)}
        document = {"save_of": PRODUCT, "format": schema.FORMAT}
        document |= {"key_order": _key_order([present, history, tables["origin"]]), **tables}
        text = (_laid_out(document, 0) + "\n").encode()
    _check_size(len(text), file)
    with drafting(file) as draft:
        draft.write_bytes(text)


def read_export(file: Path) -> Contents:
    export = _read_document(file)
    with plainly("import", file), scratch_for(file, None) as draft:
        draft.touch()
        with Database(draft).writing() as db, checking(file):
            tables = _make_tables(db, export.format)
            _fill(db, tables["origin"], [export.origin])
            _fill(db, tables["present"], [{**export.present, "stamp": new_stamp()}])
            _fill(db, tables["history"], export.history)
            if export.key_order != _key_order([export.present, export.history, export.origin]):
                raise ValueError(
                    "an entry is added, missing or out of order; it has been edited or sorted"
                )
        return replace(migrated(draft), path=file)


def _opened(row: Origin | Present | Row) -> dict[str, Any]:
    values = row._asdict()
    for name, value in values.items():
        if isinstance(value, bytes):
            values[name] = json.loads(unpack(value))
    return values


def _key_order(value: Any, checksum: int = 0) -> int:
    """The order of keys is part of a game: that of the units gives them their numbers. Some tools
    sort keys, and this checksum keeps such a file from importing as another game."""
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
    with plainly("read", file):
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
    with checking(file):
        if isinstance(found := document.get("format"), int) and found > schema.FORMAT:
            raise too_new(file, found, str(document.get("present", {}).get("release", "")))
        return Export.model_validate(document)


def _make_tables(db: Connection, its_format: int) -> dict[str, Table]:
    """As that format had them."""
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
    """Some exports of formats 1 and 2 have the blobs of an unfinished battle in base64."""
    if isinstance(value, str):
        return b64decode(value, validate=True)
    return pack(json.dumps(value, separators=(",", ":")))
