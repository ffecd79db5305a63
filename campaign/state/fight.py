"""The state of the fighting in one area."""

from __future__ import annotations

from dataclasses import dataclass, field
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
        return Fight(self.area, self.group, self.round + 1, self.over_harbor)


@dataclass
class Engagement(Record):
    """Begun afresh for each area. Units are given by id."""

    rounds: int = 0
    retreated: Side | None = None
    groups: int = 0
    group: dict[int, int] = field(default_factory=dict)  # of those who flee or pursue
    pursued: list[int] = field(default_factory=list)
    # Of one action, until its results take hold:
    firing_carriers: list[int] = field(default_factory=list)
    at_harbor: list[int] = field(default_factory=list)
    hits: dict[int, int] = field(default_factory=dict)
    disabled: list[int] = field(default_factory=list)
