"""The computer's moves, as they are made in a worker and brought back."""

from typing import NamedTuple

from campaign.session import Session
from campaign.store.games import AnyGame, read_events, read_game, write_events
from campaign.store.save import Entry
from campaign.store.seating import Seating
from tactical.core.codec import encode
from tactical.core.decision import Action


class Stretch(NamedTuple):
    """What the computer played, in a form that can cross between processes."""

    state: str
    actions: list[Action]
    events: str

    def unpack(self, begun_as: AnyGame) -> tuple[AnyGame, Entry]:
        played = read_game(begun_as.game_data(), self.state)
        return played, Entry(self.actions, read_events(self.events))


def play_stretch(game: AnyGame, seating: Seating) -> Stretch:
    played, entry = Session(game, seating).play_stretch()
    return Stretch(encode(played), entry.actions, write_events(entry.events))
