"""Seats at a game that is run in this program."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from pydantic import TypeAdapter

from campaign.ai.players import decision_seed
from campaign.session.jobs import job
from campaign.session.seat import Seat, Snapshot, out_of_turn
from campaign.session.seats import Commit, Seats
from campaign.session.session import Session
from campaign.session.views import as_known_to
from campaign.state.game import Campaign
from campaign.store.finished import FinishedBattle
from campaign.store.games import (
    AnyGame,
    read_actions,
    read_events,
    read_game,
    write_actions,
    write_events,
)
from campaign.store.save import HistoryEntry
from campaign.store.seating import SeatChoices, Seating
from campaign.text.diary.diary import Diary, read_diary
from tactical.core.codec import encode
from tactical.core.decision import Action
from tactical.core.errors import SeasError
from tactical.core.events import Event
from tactical.core.sides import Role, Side

_MOVE = TypeAdapter(tuple[str, str, str])  # the game afterwards, the actions and the events


class LocalSeat(Seat):
    def __init__(self, session: Session, side: Side) -> None:
        self._session, self._side = session, side
        self._opened = session.game
        self._snapshot: Snapshot | None = None
        self._game, self._seating = session.game, session.seating  # as the snapshot was taken

    @property
    def side(self) -> Side:
        return self._side

    @property
    def snapshot(self) -> Snapshot:
        session, last = self._session, self._snapshot
        if last is None or session.game is not self._game:
            last = self._take_snapshot(as_known_to(session.game, self._side))
        elif session.seating is not self._seating:
            last = self._take_snapshot(last.known)
        self._snapshot, self._game, self._seating = last, session.game, session.seating
        return last

    def _take_snapshot(self, known: AnyGame) -> Snapshot:
        session, side = self._session, self._side
        decision, settings = session.decision(), session.seating.seats[side]
        own = decision is not None and decision.side is side
        public = decision is not None and decision.role is Role.CAMPAIGN
        return Snapshot(
            side=side,
            known=known,
            players={each: seat.player for each, seat in session.seating.seats.items()},
            to_move=decision.side if decision else None,
            decision=decision if own or public else None,
            computer_is_next=session.computer_is_next(),
            can_undo=own and session.can_undo,
            can_redo=own and session.can_redo,
            seed=decision_seed(session.game, settings.seed),
            choices=settings.choices(),
            just_opened=session.game is self._opened,
        )

    def recent_events(self, commits: int | None) -> list[Event]:
        return self._seen(self._session.recent_events(commits))

    def submit(self, actions: Sequence[Action]) -> list[Event]:
        return self._seen(self._in_turn().submit(actions))

    def undo(self) -> list[Action]:
        return self._in_turn(or_over=True).undo()

    def redo(self) -> list[Event]:
        return self._seen(self._in_turn(or_over=True).redo())

    def choose(self, choices: SeatChoices, save_now: bool = True) -> None:
        self._session.choose(self._side, choices, save_now)

    def battle_events(self) -> list[Event]:
        return self._seen(self._session.battle_events())

    def finished_battle(self, number: int) -> FinishedBattle | None:
        return self._session.finished_battle(number)

    def matters_ordered_by_hand(self) -> set[str]:
        return self._session.matters_ordered_by_hand(self._side)

    def _in_turn(self, or_over: bool = False) -> Session:
        """The session, if it is this side's move."""
        decision = self._session.decision()
        if (decision.side is not self._side) if decision else not or_over:
            raise out_of_turn(decision is None)
        return self._session

    def _seen(self, events: Iterable[Event]) -> list[Event]:
        return _seen_by([self._side], self._session, events)


class LocalSeats(Seats):
    def __init__(self, session: Session) -> None:
        self.session = session
        self._seats = {side: LocalSeat(session, side) for side in session.game.sides}

    def __getitem__(self, side: Side) -> Seat:
        people = self.people
        if people and side not in people and not self.session.game.over:
            raise KeyError(side)
        return self._seats[side]

    def viewer(self, wanted: Side | str | None = None) -> Seat:
        return self._seats[self.session.viewer(wanted)]

    @property
    def in_secret_battle(self) -> bool:
        return self.session.access.in_secret_battle

    @property
    def people(self) -> list[Side]:
        return self.session.seating.people()

    @property
    def last_events(self) -> list[Event]:
        return self._seen(self.session.last_events)

    def recent_events(self, commits: int | None, whole_battle: bool = False) -> list[Event]:
        if whole_battle and commits is not None and self.session.save:
            commits = max(commits, self.session.save.commits_of_battle())
        return self._seen(self.session.recent_events(commits))

    def turn_so_far(self) -> tuple[Campaign, list[Event]] | None:
        if self.session.save is None or not isinstance(self.session.game, Campaign):
            return None
        before, events = self.session.save.this_turn()
        assert isinstance(before, Campaign)
        return before.view(self.viewer().side).known, self._seen(events)

    def advance(self, until_turn: int | None = None) -> Iterator[list[Event]]:
        return map(self._seen, self.session.advance(until_turn))

    def computer_job(self) -> Callable[[], bytes]:
        return job(_computer_move, self.session.game, self.session.seating)

    def prepare_move(self, answer: bytes) -> Commit:
        state, actions, events = _MOVE.validate_json(answer)
        played = read_game(self.session.game.game_data(), state)
        entry = HistoryEntry(read_actions(actions), read_events(events))
        return partial(self.session.accept_computer_move, played, entry)

    @property
    def path(self) -> Path | None:
        return self.session.save.path if self.session.save else None

    def save_as(self, path: Path) -> None:
        self.session.save_as(path)

    def rescue_to(self, path: Path) -> None:
        self.session.rescue_to(path)

    def diary(self) -> Diary:
        if self.session.save is None:
            raise SeasError("This game is not saved, so it has no diary.")
        return read_diary(self.session.save.contents)

    def _seen(self, events: Iterable[Event]) -> list[Event]:
        return _seen_by(self.people, self.session, events)


def _seen_by(sides: list[Side], session: Session, events: Iterable[Event]) -> list[Event]:
    """Leaves out the secrets of other sides, while a person is playing."""
    if session.game.over or not session.seating.people():
        return list(events)
    return [event for event in events if event.secret_of is None or event.secret_of in sides]


def _computer_move(game: AnyGame, seating: Seating) -> bytes:
    played, entry = Session(game, seating).play_computer_move()
    parts = encode(played), write_actions(entry.actions), write_events(entry.events)
    return _MOVE.dump_json(parts)
