"""The seats at one screen, and what they share: the computer's moves, and the save."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from pathlib import Path

from campaign.session.seat import Seat
from campaign.session.views import Views
from campaign.state.game import Campaign
from campaign.store.seating import HUMAN
from campaign.text.diary.diary import Diary
from tactical.core.events import Event
from tactical.core.sides import Side

Commit = Callable[[], None]


class Seats(ABC):
    """A seat for each person at the screen. If no person plays, the onlooker has both sides' seats.

    Events that come from here are those that anyone at the screen may see. With two people, a front
    end shows each only those that are `visible_to` him.
    """

    @abstractmethod
    def __getitem__(self, side: Side) -> Seat:
        """A person's seat; or either side's, if no person plays or the game is over."""

    @abstractmethod
    def viewer(self, wanted: Side | str | None = None) -> Seat:
        """The seat of the side that is wanted, if its view of the present may be shown. By default
        it is the only person's, or else that of the side to move."""

    @property
    @abstractmethod
    def in_secret_battle(self) -> bool:
        """Whether a person is in a battle that still has secrets."""

    @property
    def players(self) -> dict[Side, str]:
        """For each side, "human" or the name of a computer player."""
        return self.viewer().snapshot.players

    @property
    def people(self) -> list[Side]:
        return [side for side, player in self.players.items() if player == HUMAN]

    @property
    def deciding(self) -> Seat | None:
        """The seat of the person whom the game is waiting for."""
        seat = self.viewer()
        return seat if seat.must_decide else None

    def views(self) -> Views:
        """The game as it is known at each seat of this screen."""
        return {side: self[side].known for side in self.people or self.players}

    # Events

    @property
    @abstractmethod
    def last_events(self) -> list[Event]:
        """The events of the last change: an order, a redo or a move of the computer's."""

    @abstractmethod
    def recent_events(self, commits: int | None, whole_battle: bool = False) -> list[Event]:
        """The events of the last few commits, or of the whole game. `whole_battle` goes back at
        least to the beginning of the present battle."""

    @abstractmethod
    def turn_so_far(self) -> tuple[Campaign, list[Event]] | None:
        """For a saved campaign, a view from just before this turn, and the events since."""

    # The computer's moves

    @property
    def computer_is_next(self) -> bool:
        return self.viewer().snapshot.computer_is_next

    @abstractmethod
    def advance(self, until_turn: int | None = None) -> Iterator[list[Event]]:
        """Lets the computer play until a person is needed, or `until_turn` has begun. Yields the
        events of each phase or battle turn, once it is saved."""

    @abstractmethod
    def computer_job(self) -> Callable[[], bytes]:
        """A job for another process, which plays the computer's next phase or battle turn."""

    @abstractmethod
    def prepare_move(self, answer: bytes) -> Commit:
        """Reads the answer of a `computer_job`, and returns the function that makes the move.
        They are two calls because each can take all that a frame can spare."""

    # Saving

    @property
    @abstractmethod
    def path(self) -> Path | None:
        """The save's file, or None if the game is not saved."""

    @abstractmethod
    def save_as(self, path: Path) -> None:
        """Carries on in a new file, with all the history."""

    @abstractmethod
    def rescue_to(self, path: Path) -> None:
        """Carries on in a new file after the save has failed."""

    @abstractmethod
    def diary(self) -> Diary:
        """The war diary of a saved campaign."""
