"""What a list of saves shows of each, read without loading its game."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from os.path import getmtime, isfile
from pathlib import Path

from pydantic import BaseModel, Field, TypeAdapter
from sqlalchemy import select

from campaign.store import schema
from campaign.store.database import Database
from tactical.core.errors import SaveError
from tactical.core.names import harmless
from tactical.core.sides import Side

LOCK_TIMEOUT = 0.2  # seconds, for a save that another program has locked
_PRESENT = TypeAdapter(schema.PresentRow)


class _Player(BaseModel):
    player: str


class _Players(BaseModel):
    """The part of the seating that is the same in every format."""

    seats: dict[Side, _Player] = Field(min_length=2)


@dataclass(frozen=True)
class Listing:
    """What is shown of one save. For a file with a `problem`, only the path, name and time are
    known."""

    path: Path
    name: str
    saved: datetime  # in local time
    kind: str = ""  # "campaign", or the kind of battle
    turn: int = 0
    score: int | None = None  # a single battle's is secret until it is over
    over: bool = False
    players: dict[Side, str] = field(default_factory=dict)
    summary: str = ""
    problem: str | None = None


def listing_of(path: Path) -> Listing:
    name = harmless(path.stem)
    try:
        with Database(path, LOCK_TIMEOUT).reading() as db:
            kind = str(db.scalar(select(schema.origin.c.kind)))
            now = _PRESENT.validate_python(tuple(db.execute(select(schema.present)).one()))
            seats = _Players.model_validate_json(schema.unpack(now.seating)).seats
            players = {side: harmless(seat.player) for side, seat in seats.items()}
            saved, summary = datetime.fromisoformat(now.saved).astimezone(), harmless(now.summary)
            return Listing(path, name, saved, kind, now.turn, now.score, now.over, players, summary)
    except SaveError as error:
        changed = datetime.fromtimestamp(getmtime(path) if isfile(path) else 0, UTC)  # noqa: PTH113, PTH204
        return Listing(path, name, changed.astimezone(), problem=str(error))
