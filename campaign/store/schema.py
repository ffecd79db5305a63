"""The tables of a save. Large values are JSON, packed by zlib, whose checksum guards them."""

import zlib

from sqlalchemy import Column, Dialect, Integer, LargeBinary, MetaData, Table, Text, TypeDecorator

APPLICATION_ID = 0x31335345  # "13SE", in the file's header
FORMAT = 1  # in the header too, as its user_version


class Packed(TypeDecorator[str]):
    impl = LargeBinary
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> bytes:
        return zlib.compress((value or "").encode(), 1)

    def process_result_value(self, value: bytes | None, dialect: Dialect) -> str:
        return zlib.decompress(value or b"").decode()


metadata = MetaData()

# One row, written once: the data files that the game was begun with.
origin = Table(
    "origin",
    metadata,
    Column("kind", Text, nullable=False),
    Column("release", Text, nullable=False),
    Column("data", Packed, nullable=False),
)

# One row, rewritten by every commit.
present = Table(
    "present",
    metadata,
    Column("revision", Integer, nullable=False),
    Column("summary", Text, nullable=False),
    Column("seating", Text, nullable=False),
    Column("state", Packed, nullable=False),
)

# A row for every commit: what was done, and what came of it.
history = Table(
    "history",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("actions", Packed, nullable=False),
    Column("events", Packed, nullable=False),
)

# The game as it stood after a row of history: at the start of a "turn" or a "battle", or before
# an order that can still be taken back ("undo").
snapshots = Table(
    "snapshots",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("mark", Text, nullable=False, index=True),
    Column("turn", Integer, nullable=False),
    Column("after", Integer, nullable=False),
    Column("state", Packed, nullable=False),
)
