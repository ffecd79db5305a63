"""The tables of a save, and their rows. Each blob is JSON, packed by zlib, which checksums it."""

import zlib
from typing import NamedTuple

from sqlalchemy import Boolean, Column, Integer, LargeBinary, MetaData, Table, Text

from tactical.core.sides import Side

APPLICATION_ID = 0x31335345  # "13SE", in the file's header
FORMAT = 3  # in the header too, as its user_version; and the name of its Alembic revision
LARGEST_SAVE = 500_000_000  # bytes
LARGEST_VALUE = 50_000_000  # bytes, unpacked


def pack(text: str) -> bytes:
    return zlib.compress(text.encode(), 3)


def unpack(blob: bytes) -> str:
    reader = zlib.decompressobj()
    text = reader.decompress(blob, LARGEST_VALUE)
    if not reader.eof:
        raise ValueError(f"a value is cut off, or is over {LARGEST_VALUE:,} bytes")
    return text.decode()


class OriginRow(NamedTuple):
    """The one row of `origin`, which is written once."""

    kind: str  # "campaign", or the kind of battle
    data: bytes  # the data files that the game was begun with


class PresentRow(NamedTuple):
    """The one row of `present`, which every commit rewrites. Every format has these columns, so
    that any release can list any save."""

    stamp: str  # new with each commit, so that a program can tell if another has written
    release: str
    saved: str  # in ISO 8601
    turn: int
    score: int | None  # a single battle's is secret until it is over
    over: bool
    summary: str
    seating: bytes
    state: bytes


class HistoryRow(NamedTuple):
    """A person's order or a move of the computer's, and the game as it then stood."""

    id: int
    turn: int
    battle: int  # the number of the battle being fought, or 0
    title: str
    revocable: bool
    secret_of: Side | None  # if the other side cannot even know that there was an order
    actions: bytes
    events: bytes
    changes: bytes  # to the state of the row before: see changes.py


metadata = MetaData()

origin = Table(
    "origin",
    metadata,
    Column("kind", Text, nullable=False),
    Column("data", LargeBinary, nullable=False),
)

present = Table(
    "present",
    metadata,
    Column("stamp", Text, nullable=False),
    Column("release", Text, nullable=False),
    Column("saved", Text, nullable=False),
    Column("turn", Integer, nullable=False),
    Column("score", Integer),
    Column("over", Boolean, nullable=False),
    Column("summary", Text, nullable=False),
    Column("seating", LargeBinary, nullable=False),
    Column("state", LargeBinary, nullable=False),
)

history = Table(
    "history",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("turn", Integer, nullable=False),
    Column("battle", Integer, nullable=False),
    Column("title", Text, nullable=False),
    Column("revocable", Boolean, nullable=False),
    Column("secret_of", Text),
    Column("actions", LargeBinary, nullable=False),
    Column("events", LargeBinary, nullable=False),
    Column("changes", LargeBinary, nullable=False),
)
