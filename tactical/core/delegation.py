"""What a person's staff can do alone in one kind of battle."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from tactical.core.decision import Action, Decision
from tactical.core.events import Event
from tactical.core.sides import Side


class StandingOn(NamedTuple):
    """What the staff are given at each decision while they carry on alone."""

    decision: Decision
    kept: set[str]  # the matters on which they give no order
    flying: tuple[str, ...]  # the aircraft that the person flies
    rank: str  # of the computer player that stands in for him
    suggestion: Callable[[], list[Action]]  # that player's answer to the decision


class BattleStaff:
    """`known` is a battle of the subclass's own kind, as the deciding side knows it."""

    def is_idle(self, known: Any, decision: Decision) -> bool:
        """Whether a step has only orders that are seldom worth giving."""
        return False

    def count_news(self, log: Sequence[Event], side: Side) -> int:
        """How many of a battle's events a commander would be woken for."""
        return 0

    def lasting_matters(self, actions: Sequence[Action]) -> set[str]:
        """What the orders that outlast their step are about, such as a division's course."""
        return set()

    def stand_on(self, known: Any, brief: StandingOn) -> list[Action] | None:
        """The staff's orders, or [] to ask the person this once, or None to end standing on."""
        return None
