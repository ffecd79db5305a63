"""One save file. Each change to it is one transaction, so it is always a whole game."""

import json
import sqlite3
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path

from sqlalchemy import Connection, create_engine, delete, func, insert, select, update
from sqlalchemy.exc import DBAPIError, SQLAlchemyError
from sqlalchemy.pool import NullPool

from campaign.state.game import Campaign
from campaign.store.games import (
    AnyGame,
    describe_data,
    read_data,
    read_events,
    read_game,
    write_events,
)
from campaign.store.schema import (
    APPLICATION_ID,
    FORMAT,
    history,
    metadata,
    origin,
    present,
    snapshots,
)
from campaign.store.seating import Seating
from tactical.core.battle import BattleSetup
from tactical.core.codec import encode
from tactical.core.decision import Action
from tactical.core.errors import SaveError
from tactical.core.events import Event
from tactical.core.names import printable

UNDO = "undo"


@dataclass
class Entry:
    """What one commit adds to the history."""

    actions: list[Action] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    mark: str = ""  # "turn" or "battle", if one has just begun
    undo: AnyGame | None = None  # the game before it, if it can be taken back


class Save:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._engine = create_engine("sqlite://", creator=self._connect, poolclass=NullPool)
        self._revision = 0

    @classmethod
    def create(cls, path: Path, game: AnyGame, seating: Seating, summary: str) -> "Save":
        """The file is made beside its place and moved there whole. It never replaces another."""
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=path.parent, prefix=".new-") as scratch:
                draft = cls(Path(scratch) / path.name)
                draft.path.touch()
                draft._begin(game, seating, summary)
                path.touch(exist_ok=False)
                draft.path.replace(path)
        except OSError as error:
            raise SaveError(f'Cannot make "{printable(str(path))}": {error.strerror}.') from None
        save = cls(path)
        save._revision = draft._revision
        return save

    def _begin(self, game: AnyGame, seating: Seating, summary: str) -> None:
        kind, data = describe_data(game)
        with self._transaction("write") as db:
            db.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
            db.exec_driver_sql(f"PRAGMA user_version = {FORMAT}")
            metadata.create_all(db)
            db.execute(
                insert(origin).values(kind=kind, release=version("thirteen-seas"), data=data)
            )
            db.execute(insert(present).values(revision=0, summary="", seating="", state=""))
        self.commit(game, seating, summary, Entry(events=game.events, mark="turn"))

    def load(self) -> tuple[AnyGame, Seating]:
        with self._reading() as db:
            first, now = db.execute(select(origin)).one(), db.execute(select(present)).one()
            self._revision = now.revision
            game = read_game(read_data(first.kind, first.data), now.state)
            return game, Seating.model_validate_json(now.seating)

    def summary(self) -> str:
        with self._reading() as db:
            return str(db.execute(select(present.c.summary)).scalar_one())

    def events(self, commits: int | None = None) -> list[Event]:
        """Those of the whole game, or of its last few commits."""
        with self._reading() as db:
            rows = db.scalars(select(history.c.events).order_by(history.c.id.desc()).limit(commits))
            return [event for text in reversed(rows.all()) for event in read_events(text)]

    def commit(self, game: AnyGame, seating: Seating, summary: str, entry: Entry) -> None:
        state = encode(game)
        with self._transaction("write") as db:
            self._rewrite_present(db, state, seating, summary)
            if entry.actions or entry.events:
                self._add_to_history(db, game.turn, state, entry)
        self._revision += 1

    def _add_to_history(self, db: Connection, turn: int, state: str, entry: Entry) -> None:
        last = db.scalar(select(func.max(history.c.id))) or 0
        actions = json.dumps(
            [[action.verb, action.unit, action.target] for action in entry.actions]
        )
        db.execute(
            insert(history),
            {"id": last + 1, "actions": actions, "events": write_events(entry.events)},
        )
        if entry.undo is None:
            db.execute(delete(snapshots).where(snapshots.c.mark == UNDO))
        else:
            before = {"turn": entry.undo.turn, "state": encode(entry.undo)}
            db.execute(insert(snapshots), {"mark": UNDO, "after": last, **before})
        if entry.mark:
            now = {"turn": turn, "state": state}
            db.execute(insert(snapshots), {"mark": entry.mark, "after": last + 1, **now})

    def undo_points(self, game: AnyGame) -> list[tuple[AnyGame, list[Action]]]:
        """Each game that can be gone back to, with the actions that followed it; oldest first."""
        data = game.board if isinstance(game, Campaign) else game.charts
        query = select(snapshots.c.state, history.c.actions).where(
            snapshots.c.mark == UNDO, history.c.id == snapshots.c.after + 1
        )
        with self._reading() as db:
            return [
                (read_game(data, state), [Action(*parts) for parts in json.loads(actions)])
                for state, actions in db.execute(query.order_by(snapshots.c.id))
            ]

    def battles(self) -> list[BattleSetup]:
        """The carrier battles of a campaign so far, as each began."""
        query = select(snapshots.c.state).where(snapshots.c.mark != UNDO).order_by(snapshots.c.id)
        with self._reading() as db:
            states = [json.loads(state).get("battle") for state in db.scalars(query)]
            return [BattleSetup.model_validate(battle["setup"]) for battle in states if battle]

    def take_back(self, game: AnyGame, seating: Seating, summary: str) -> None:
        """Forgets the last row of history. `game` is as it stood before that."""
        with self._transaction("write") as db:
            self._rewrite_present(db, encode(game), seating, summary)
            last = db.scalar(select(func.max(history.c.id)))
            db.execute(delete(history).where(history.c.id == last))
            used = (snapshots.c.mark == UNDO) & (snapshots.c.after + 1 == last)
            db.execute(delete(snapshots).where(used | (snapshots.c.after == last)))
        self._revision += 1

    def _rewrite_present(self, db: Connection, state: str, seating: Seating, summary: str) -> None:
        values = {"state": state, "seating": seating.model_dump_json(), "summary": summary}
        unchanged = update(present).where(present.c.revision == self._revision)
        if db.execute(unchanged, {"revision": self._revision + 1, **values}).rowcount != 1:
            raise SaveError(f"Another program has played on in {self._name}. Open it again.")

    @property
    def _name(self) -> str:
        return f'"{printable(self.path.name)}"'

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(f"{self.path.resolve().as_uri()}?mode=rw", uri=True)
        connection.execute("PRAGMA synchronous = FULL")
        return connection

    @contextmanager
    def _transaction(self, doing: str) -> Iterator[Connection]:
        try:
            with self._engine.begin() as db:
                yield db
        except (DBAPIError, sqlite3.Error) as error:
            cause = getattr(error, "orig", error)
            raise SaveError(f"Cannot {doing} {self._name}: {cause}.") from None

    @contextmanager
    def _reading(self) -> Iterator[Connection]:
        with self._transaction("read") as db:
            if db.exec_driver_sql("PRAGMA application_id").scalar() != APPLICATION_ID:
                raise SaveError(f"{self._name} is not a Thirteen Seas save.")
            if (found := db.exec_driver_sql("PRAGMA user_version").scalar()) != FORMAT:
                raise SaveError(
                    f"{self._name} has save format {found}, and this release reads format "
                    f"{FORMAT}. Open it with a newer release."
                )
            try:
                yield db
            except DBAPIError:
                raise
            except (ValueError, LookupError, TypeError, zlib.error, SQLAlchemyError) as error:
                cause = printable(str(error).partition("\n")[0])
                raise SaveError(f"{self._name} is damaged: {cause}.") from None
