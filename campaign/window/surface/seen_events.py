"""What one side has seen of the present action, taken from the log: its news and its tracks."""

from collections.abc import Sequence

from campaign.text.surface.events import of_this_action
from campaign.window.canvas import Point
from campaign.window.surface.picture import points_of
from tactical.core.events import Event
from tactical.core.sides import Side
from tactical.surface import events as ev


class SeenEvents:
    def __init__(self, log: Sequence[Event], side: Side) -> None:
        events = [event for event in of_this_action(log) if event.visible_to(side)]
        self.tracks: dict[str, dict[int, tuple[Point, ...]]] = {}  # by ship and turn
        for event in [event for event in events if isinstance(event, ev.Positions)]:
            for name, x, y, *_, track in event.ships:
                moved = points_of(track) if track[-2:] == [x, y] else ((x, y),)
                self.tracks.setdefault(name, {})[event.turn] = moved
        self.last_turn = max((max(moves) for moves in self.tracks.values()), default=0)

    def wake_of(self, name: str, first: int, last: int) -> list[Point]:
        """A ship's track over those turns, going back from the last for as long as it was seen."""
        points: list[Point] = []
        moves = self.tracks.get(name, {})
        for turn in range(min(last, self.last_turn), first - 1, -1):
            if turn not in moves:
                break
            points[:0] = moves[turn][: -1 if points else None]
        return points
