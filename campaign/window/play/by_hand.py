"""Keeps the staff from proposing orders on the matters that a person has ordered himself."""

from campaign.session.seat import Seat
from tactical.core.sides import Side
from tactical.core.topics import Topic


class OrderedByHand:
    """Each side's matters, such as a division's course, until the person hands them back."""

    def __init__(self) -> None:
        # By side; and then by turn and topic, with None for the steps of earlier sittings.
        self._given: dict[Side, dict[tuple[int, Topic] | None, set[str]]] = {}

    def of(self, side: Side) -> set[str]:
        return set[str]().union(*self._given.get(side, {}).values())

    def recall(self, seat: Seat) -> None:
        """Reads a side's earlier orders from its save, the first time only."""
        if seat.side not in self._given:
            self._given[seat.side] = {None: seat.matters_ordered_by_hand()}

    def note(self, side: Side, turn: int, topic: Topic, matters: set[str]) -> None:
        """Replaces all the matters of the open step, so that an undone order is forgotten."""
        self._given[side][turn, topic] = matters

    def forget(self, side: Side, matters: set[str]) -> None:
        for each in self._given[side].values():
            each -= matters
