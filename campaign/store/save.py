"""One save file. Each change to it is one transaction, so it is always a whole game."""

import secrets
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from pydantic_core import from_json
from sqlalchemy import Executable, delete, insert, select, update

from campaign.state.game import Campaign, battle_of
from campaign.store import schema
from campaign.store.changes import write_changes
from campaign.store.contents import Contents
from campaign.store.database import Database, release, reporting_damage
from campaign.store.files import quoted
from campaign.store.games import AnyGame, write_actions, write_data, write_events
from campaign.store.schema import HistoryRow, OriginRow, PresentRow, pack, unpack
from campaign.store.seating import Seating
from campaign.store.upgrade import read_save
from tactical.core.battle import Setup
from tactical.core.codec import json_text
from tactical.core.decision import Action
from tactical.core.errors import SaveError
from tactical.core.events import Event
from tactical.core.json_values import json_value
from tactical.core.sides import Side


@dataclass
class HistoryEntry:
    """What one commit adds to the history."""

    actions: list[Action] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    revocable: bool = False
    secret_of: Side | None = None  # set if the other side must not know of the order at all


class Save:
    """A save file. It is read once and kept in memory, so the game survives a failure of the
    disk."""

    def __init__(self, path: Path, contents: Contents | None = None) -> None:
        self.path = path
        self._database = Database(path)
        self._contents = contents
        self._state: Any = None  # the present state as a JSON value, cached by a commit

    @classmethod
    def create(cls, path: Path, game: AnyGame, seating: Seating, summary: str) -> "Save":
        """Make a new save. Raises SaveError rather than replace a file."""
        kind, data = write_data(game)
        state = json_value(game)
        changes = write_changes(0, None, state)
        first = _row(1, game, HistoryEntry(events=game.events), changes)
        now = _present(game, state, seating, summary)
        return cls._written(Contents(path, OriginRow(kind, pack(data)), now, [first]))

    @classmethod
    def _written(cls, contents: Contents) -> "Save":
        contents.write(contents.path)
        return cls(contents.path, contents)

    def copy(self, path: Path) -> "Save":
        """Write the game in memory to a new save, whatever has become of the old file."""
        return self._written(replace(self.contents, path=path, rows=list(self.contents.rows)))

    def branch(
        self, index: int, path: Path, game: AnyGame, seating: Seating, summary: str
    ) -> "Save":
        """Make a new save with the history up to a row, and `game` as the state after it. Its
        earlier orders cannot be taken back, since that would restore the old dice."""
        old, state = self.contents, json_value(game)
        rows = [row._replace(revocable=False) for row in old.rows[: index + 1]]
        before = old.state_after(index - 1) if index else None
        rows[-1] = rows[-1]._replace(changes=write_changes(index, before, state))
        now = _present(game, state, seating, summary)
        return self._written(Contents(path, old.origin, now, rows))

    # Reading

    @property
    def contents(self) -> Contents:
        if self._contents is None:
            self._contents = read_save(self.path)
        return self._contents

    def load(self) -> tuple[AnyGame, Seating]:
        return self.contents.game(), self.contents.seating()

    def stamp_on_disk(self) -> str | None:
        """The stamp of the file's last commit by any program, or None if the file cannot be
        read."""
        try:
            with self._database.reading() as db:
                return str(db.scalar(select(schema.present.c.stamp)))
        except SaveError:
            return None

    def summary(self) -> str:
        return self.contents.present.summary

    def events(self, commits: int | None = None) -> list[Event]:
        """The events of the whole game, or of its last few commits."""
        end = len(self.contents.rows)
        start = 0 if commits is None else max(0, end - commits)
        return [event for index in range(start, end) for event in self.contents.events(index)]

    def commits_of_battle(self) -> int:
        """How many of the last commits are of the battle that is being fought."""
        rows = self.contents.rows
        return len(rows) - self.contents.battle_starts().get(rows[-1].battle, len(rows))

    def this_turn(self) -> tuple[AnyGame, list[Event]]:
        """The last state before the present turn (or else the first state), and the events
        since."""
        rows = self.contents.rows
        start = max((n for n, row in enumerate(rows) if row.turn < rows[-1].turn), default=0)
        return self.contents.game_after(start), self.events(len(rows) - 1 - start)

    def battles(self) -> list[Setup]:
        """The setup of each battle so far."""
        games = map(self.contents.game_after, self.contents.battle_starts().values())
        return [battle.scenario() for game in games if (battle := battle_of(game))]

    @property
    def can_take_back(self) -> bool:
        return self.contents.rows[-1].revocable

    def undo_point(self) -> tuple[AnyGame, list[Action]]:
        """The game before the last row of history, and that row's actions."""
        last = len(self.contents.rows) - 1
        return self.contents.game_after(last - 1), self.contents.actions(last)

    # Writing

    def commit(self, game: AnyGame, seating: Seating, summary: str, entry: HistoryEntry) -> None:
        before, state, rows = self._present_state(), json_value(game), self.contents.rows
        now = _present(game, state, seating, summary)
        if entry.actions or entry.events or state != before:
            row = _row(len(rows) + 1, game, entry, write_changes(len(rows), before, state))
            self._write(now, insert(schema.history).values(row._asdict()))
            rows.append(row)
        else:
            self._write(now)
        self._state = state

    def take_back(self, game: AnyGame, seating: Seating, summary: str) -> None:
        """Delete the last row of history. `game` is the game as it stood before that row."""
        last = delete(schema.history).where(schema.history.c.id == len(self.contents.rows))
        self._write(_present(game, json_value(game), seating, summary), last)
        self.contents.rows.pop()
        self._state = None

    def _present_state(self) -> Any:
        with reporting_damage(self.path):
            return self._state or from_json(unpack(self.contents.present.state))

    def _write(self, now: PresentRow, *statements: Executable) -> None:
        as_we_left_it = schema.present.c.stamp == self.contents.present.stamp
        with self._database.writing() as db:
            if db.execute(update(schema.present).where(as_we_left_it), now._asdict()).rowcount != 1:
                raise SaveError(
                    f"Another program has played on in {quoted(self.path)}. Open it again."
                )
            for statement in statements:
                db.execute(statement)
        self.contents.present = now


def new_stamp() -> str:
    return secrets.token_hex(8)


def _present(game: AnyGame, state: object, seating: Seating, summary: str) -> PresentRow:
    return PresentRow(
        new_stamp(),
        release(),
        datetime.now(UTC).isoformat(timespec="microseconds"),
        game.turn,
        game.score if isinstance(game, Campaign) or game.over else None,
        game.over,
        summary,
        pack(seating.model_dump_json()),
        pack(json_text(state)),
    )


def _row(number: int, game: AnyGame, entry: HistoryEntry, changes: bytes) -> HistoryRow:
    battle = game.battles if isinstance(game, Campaign) else 1
    return HistoryRow(
        number,
        game.turn,
        battle if battle_of(game) else 0,
        _title(game),
        entry.revocable,
        entry.secret_of,
        pack(write_actions(entry.actions)),
        pack(write_events(entry.events)),
        changes,
    )


def _title(game: AnyGame) -> str:
    if game.over:
        return "The end"
    if battle := battle_of(game):
        return f"{battle.scenario().name}, {battle.clock()}"
    assert isinstance(game, Campaign)
    return f"Turn {game.turn}, {game.position.phase}"
