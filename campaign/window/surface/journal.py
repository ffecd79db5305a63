"""What the log holds of the present action, as one side has seen it."""

from collections.abc import Sequence

from campaign.text.surface.events import of_this_action
from campaign.window.canvas import Point
from campaign.window.surface.picture import points_of
from tactical.core.events import Event
from tactical.core.sides import Side


class Journal:
    def __init__(self, log: Sequence[Event], side: Side) -> None:
        events = [event for event in of_this_action(log) if event.visible_to(side)]
        self.tracks: dict[str, dict[int, tuple[Point, ...]]] = {}  # by ship and turn
        for event in events:
            for name, x, y, *_, track in event.facts["ships"] if event.kind == "positions" else ():
                moved = points_of(track) if track[-2:] == [x, y] else ((x, y),)
                self.tracks.setdefault(name, {})[event.facts["turn"]] = moved
        self.last_turn = max((max(moves) for moves in self.tracks.values()), default=0)

    def wake_of(self, name: str, first: int, last: int) -> list[Point]:
        """As far back from the last of those turns as the ship was in sight."""
        points: list[Point] = []
        moves = self.tracks.get(name, {})
        for turn in range(min(last, self.last_turn), first - 1, -1):
            if turn not in moves:
                break
            points[:0] = moves[turn][: -1 if points else None]
        return points
