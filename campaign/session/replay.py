"""Goes back over a saved game, and begins new games from it. It runs none of the rules."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import overload

from campaign.ai.players import seat_seed
from campaign.session.local import LocalSeats
from campaign.session.seats import Seats
from campaign.session.session import Session, summary
from campaign.session.views import Views, as_known_to
from campaign.state.game import with_new_dice
from campaign.store.contents import Contents
from campaign.store.database import reporting_damage
from campaign.store.finished import FinishedBattle, saved_battle
from campaign.store.games import AnyGame
from campaign.store.save import Save
from campaign.store.seating import Seating, SeatSettings
from campaign.text.events import line
from tactical.core.errors import SeasError
from tactical.core.events import Event
from tactical.core.names import harmless
from tactical.core.sides import Side


@dataclass(frozen=True)
class ReplayMoment:
    """The game after a person's order, or after a phase or battle turn of the computer's."""

    title: str
    turn: int  # the campaign's; in a single battle, the battle's
    battle: int  # the number of the battle being fought, or 0
    begins_turn: bool
    begins_battle: bool


class Replay(Sequence[ReplayMoment]):
    """A saved game's moments, as one side knew them. The `viewer` defaults to the first of
    `viewers`, which is None only if nothing need be hidden."""

    def __init__(self, path: Path, viewer: Side | None = None) -> None:
        self._save = Save(path)
        self._contents = contents = self._save.contents
        self.path = path
        self.sides = list(contents.seating().seats)
        self.over = contents.present.over
        contents.check_present()
        self._access = Session(contents.game(), contents.seating()).access
        self.viewers = self._access.viewers
        self.viewer = self._access.history_viewer(viewer)
        # With two people, the other must not look on.
        self.private = self._access.in_secret_battle and len(contents.seating().people()) == 2
        self._rows = [i for i, row in enumerate(contents.rows) if self._sees(row.secret_of)]
        self._moments = [_moment(contents, index) for index in self._rows]

    def __len__(self) -> int:
        return len(self._moments)

    @overload
    def __getitem__(self, index: int) -> ReplayMoment: ...
    @overload
    def __getitem__(self, index: slice) -> list[ReplayMoment]: ...
    def __getitem__(self, index: int | slice) -> ReplayMoment | list[ReplayMoment]:
        return self._moments[index]

    def events(self, index: int) -> list[Event]:
        """The events that led to a moment from the one before."""
        events = worded_events(self._contents, self._rows[index])
        return [event for event in events if self._sees(event.secret_of)]

    def finished_battle(self, number: int) -> FinishedBattle | None:
        return saved_battle(self._contents, number)

    def game(self, index: int) -> AnyGame:
        """The game at a moment. Until the game is over, a side gets one that is made from its view
        alone, with other dice and with guesses for the enemy's secrets."""
        game = self._contents.game_after(self._rows[index])
        if self.over or self.viewer is None:
            return game
        with reporting_damage(self.path):
            return game.view(self.viewer).imagine(0)

    def views(self, index: int) -> Views:
        """The game at a moment, as it was known to each side that the viewer may look as."""
        game = self._contents.game_after(self._rows[index])
        with reporting_damage(self.path):
            return {side: as_known_to(game, side) for side in self.sides if self._sees(side)}

    def start_of_turn(self, turn: int) -> int:
        for index, moment in enumerate(self):
            if moment.turn >= turn >= self[0].turn:
                return index
        raise SeasError(f"There is no turn {turn}: that game has reached turn {self[-1].turn}.")

    def start_of_battle(self, number: int) -> int:
        for index, moment in enumerate(self):
            if moment.begins_battle and moment.battle == number:
                return index
        latest = max(moment.battle for moment in self)
        raise SeasError(f"There is no battle {number}: that game has had {latest}.")

    def can_branch(self, index: int) -> bool:
        """Whether a new game may begin at a moment. It may not inside the battle that is being
        fought, since playing on would show its secrets."""
        return self._rows[index] < self._access.rows_before_secrets(self._contents)

    def branch(self, index: int, new_path: Path, seed: int | None = None) -> Seats:
        """Begins a new game from a moment. If a person plays, it has new dice, so that neither game
        tells him the other's rolls. A game between computers keeps its dice, unless given a
        `seed`."""
        if not self.can_branch(index):
            self._access.check_copy("a branch", "branch from its start")
        row = self._rows[index]
        game, seating = self._contents.game_after(row), self._contents.seating()
        if game.over:
            raise SeasError("The game is over by then. Branch from an earlier moment.")
        if seed is None and seating.people():
            seed = secrets.randbits(64)
        if seed is not None:
            game = with_new_dice(game, seed)
        seating = _seats_afresh(seating, seed)
        save = self._save.branch(row, new_path, game, seating, summary(game))
        return LocalSeats(Session(game, seating, save))

    def _sees(self, secret_of: Side | None) -> bool:
        return self.viewer is None or secret_of in (None, self.viewer)


def worded_events(contents: Contents, index: int) -> list[Event]:
    """A row's events, each checked to have the facts that its wording needs."""
    events = contents.events(index)
    with reporting_damage(contents.path):
        for event in events:
            line(event, contents.data)
    return events


def _moment(contents: Contents, index: int) -> ReplayMoment:
    row, before = contents.rows[index], contents.rows[index - 1] if index else None
    begins_battle = bool(row.battle) and (before is None or before.battle != row.battle)
    begins_turn = before is None or before.turn != row.turn
    return ReplayMoment(harmless(row.title), row.turn, row.battle, begins_turn, begins_battle)


def _seats_afresh(seating: Seating, seed: int | None) -> Seating:
    """The same players, with nothing yet left to the computer."""
    return Seating(
        seats={
            side: SeatSettings(
                player=seat.player,
                seed=seat.seed if seed is None else seat_seed(seed, side),
                policy=seat.policy,
            )
            for side, seat in seating.seats.items()
        }
    )
