"""A row of buttons that wraps, and the buttons that more than one kind of battle has."""

from functools import partial

from campaign.session.staff import asks_when_idle, toggle_asking_when_idle
from campaign.window import widgets as ui
from campaign.window.play.play_controls import PlayControls
from campaign.window.theme import SMALL


class ButtonRow:
    def __init__(self) -> None:
        self.begun = False

    def add(self, label: str, about: str, key: ui.Key | None = None, lit: bool = False) -> bool:
        """Draws one more button, and returns whether it was pressed."""
        if self.begun:
            ui.flow(label, SMALL)
        self.begun = True
        return ui.button(label, about, key=key, lit=lit)


def stop_button(play: PlayControls, row: ButtonRow) -> None:
    """Ends standing on."""
    standing_on = "standing on" in play.seat.delegated
    if standing_on and row.add("Stop", "At your next decision.", ui.Key.v, True):
        play.change_seats(partial(play.seat.take_back, "standing on"))


def idle_steps_button(play: PlayControls, row: ButtonRow, label: str, about: str) -> None:
    """Chooses whether the person is asked the steps that the staff would pass."""
    if row.add(label, about, lit=asks_when_idle(play.seat)):
        play.attempt(partial(toggle_asking_when_idle, play.seat))
