"""All that a save holds, in memory and still packed: about a megabyte for a campaign."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import insert, select

from campaign.state.game import battle_of
from campaign.store import schema
from campaign.store.changes import WHOLE_EVERY, states
from campaign.store.database import Database, mark_format, reporting_damage
from campaign.store.files import quoted, written_whole
from campaign.store.games import AnyGame, read_actions, read_data, read_events, read_game
from campaign.store.schema import HistoryRow, OriginRow, PresentRow, unpack
from campaign.store.seating import Seating
from tactical.core.codec import json_text
from tactical.core.decision import Action
from tactical.core.errors import SaveError
from tactical.core.events import Event
from tactical.core.record import GameData

_TABLES = TypeAdapter(tuple[OriginRow, PresentRow, list[HistoryRow]])


@dataclass
class Contents:
    """A save's tables. Methods take a row's index in `rows`. `path` is the file that errors
    name."""

    path: Path
    origin: OriginRow
    present: PresentRow
    rows: list[HistoryRow]
    _last_read: tuple[HistoryRow | None, Any] = field(
        default=(None, None), init=False, compare=False
    )

    @classmethod
    def read(cls, database: Database) -> "Contents":
        """Read a save of the present format."""
        with database.reading() as db:
            origin, present = (db.execute(select(t)).all() for t in (schema.origin, schema.present))
            rows = db.execute(select(schema.history).order_by(schema.history.c.id)).all()
            ids = [row.id for row in rows]
            if len(origin) != 1 or len(present) != 1 or ids != list(range(1, len(ids) + 1)):
                raise ValueError("a row is missing, or is there twice")
            if not rows or rows[0].revocable:
                raise ValueError("its history has no beginning")
            tables = (tuple(origin[0]), tuple(present[0]), [tuple(row) for row in rows])
            return cls(database.path, *_TABLES.validate_python(tables))

    def write(self, path: Path) -> None:
        """Write the contents to a new save."""
        with written_whole(path) as draft:
            draft.touch()
            with Database(draft).writing() as db:
                mark_format(db, schema.FORMAT)
                schema.metadata.create_all(db, checkfirst=False)
                db.execute(insert(schema.origin), self.origin._asdict())
                db.execute(insert(schema.present), self.present._asdict())
                db.execute(insert(schema.history), [row._asdict() for row in self.rows])

    @cached_property
    def data(self) -> GameData:
        with reporting_damage(self.path):
            return read_data(self.origin.kind, unpack(self.origin.data))

    def seating(self) -> Seating:
        with reporting_damage(self.path):
            return Seating.model_validate_json(unpack(self.present.seating))

    def game(self) -> AnyGame:
        """The game as it stands now, which needs no row of history."""
        with reporting_damage(self.path):
            return read_game(self.data, unpack(self.present.state))

    def check_present(self) -> None:
        """Raise SaveError unless the columns that decide what may be shown agree with the game."""
        game, last = self.game(), self.rows[-1]
        if (self.present.over, bool(last.battle)) != (game.over, battle_of(game) is not None):
            raise SaveError(f"{quoted(self.path)} is damaged: its parts do not fit together.")

    def game_after(self, index: int) -> AnyGame:
        with reporting_damage(self.path):
            return read_game(self.data, json_text(self.state_after(index)))

    def state_after(self, index: int) -> Any:
        """The state after a row, as a JSON value. Reading rows in order applies only one change for
        each."""
        first, state = index - index % WHOLE_EVERY, None
        if index > first and self._last_read[0] is self.rows[index - 1]:
            first, state = index, self._last_read[1]
        with reporting_damage(self.path):
            *_, state = states((row.changes for row in self.rows[first : index + 1]), state)
        self._last_read = self.rows[index], state
        return state

    def events(self, index: int) -> list[Event]:
        row = self.rows[index]
        with reporting_damage(self.path):
            return read_events(unpack(row.events))

    def actions(self, index: int) -> list[Action]:
        row = self.rows[index]
        with reporting_damage(self.path):
            return read_actions(unpack(row.actions))

    def battle_starts(self) -> dict[int, int]:
        """The index of each battle's first row, by the battle's number."""
        starts: dict[int, int] = {}
        for index, row in enumerate(self.rows):
            if row.battle:
                starts.setdefault(row.battle, index)
        return starts
