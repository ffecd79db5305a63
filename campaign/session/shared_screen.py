"""Which person is looking at a screen that two may share, and what the other has missed."""

from campaign.session.seats import Seats
from tactical.core.events import Event
from tactical.core.sides import Side


class SharedScreen:
    def __init__(self, seats: Seats) -> None:
        self._seats = seats
        self.viewer: Side | None = seats.viewer().side if seats.people else None
        self._missed: dict[Side, list[Event]] = {side: [] for side in seats.people}

    @property
    def sides(self) -> list[Side]:
        """The sides whose secrets may be shown: the viewer's, or both if no person plays."""
        return [self.viewer] if self.viewer else list(self._seats.players)

    def keep_for_others(self, events: list[Event]) -> None:
        """Keeps each absent person's secrets for him. In a battle it keeps all that he may see,
        since the screen is wiped before he looks."""
        for side, missed in self._missed.items():
            if side is not self.viewer:
                in_battle = self._seats[side].battle is not None
                missed += [
                    e for e in events if e.secret_of is side or (in_battle and e.visible_to(side))
                ]

    def pass_to(self, side: Side) -> list[Event]:
        """Makes that person the viewer, and returns the events that he has missed."""
        missed, self._missed[side] = self._missed[side], []
        self.viewer = side
        return missed
