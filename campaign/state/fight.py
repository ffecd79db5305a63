"""The state of the fighting in one area."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cache
from typing import Final

from tactical.core.record import Record
from tactical.core.sides import Side

MAIN_BODY: Final = 0


@dataclass(frozen=True)
class Fight:
    """One round of an area's battle or, with a `group`, of the pursuit of that group."""

    area: int
    group: int = MAIN_BODY
    round: int = 1
    over_harbor: bool = False  # turn 1: Japan's carriers may strike the harbor instead

    def next_round(self) -> Fight:
        return _shared_fight(self.area, self.group, self.round + 1, self.over_harbor)

    def __hash__(self) -> int:
        """Defined here because mypyc does not compile the hash that a dataclass generates."""
        return (self.group * 100 + self.round) * 100 + self.area


@cache
def _shared_fight(area: int, group: int, number: int, over_harbor: bool) -> Fight:
    return Fight(area, group, number, over_harbor)


def first_round(area: int, group: int = MAIN_BODY) -> Fight:
    """The first round of an area's battle, or of the pursuit of a group."""
    return _shared_fight(area, group, 1, False)


@dataclass
class Engagement(Record):
    """The state of the fighting in the present area. Units are given by id."""

    rounds: int = 0
    retreated: Side | None = None
    groups: int = 0
    group: dict[int, int] = field(default_factory=dict)  # of each unit that flees or pursues
    pursued: list[int] = field(default_factory=list)
    # Kept during one action, until its results are applied:
    firing_carriers: list[int] = field(default_factory=list)
    at_harbor: list[int] = field(default_factory=list)
    hits: dict[int, int] = field(default_factory=dict)
    disabled: list[int] = field(default_factory=list)
