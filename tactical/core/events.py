"""What happened, as data. Logs, reports and replays are all made from events."""

from __future__ import annotations

from typing import Any

from tactical.core.arguments import side_among
from tactical.core.sides import EVERY_SIDE, Side


class Event:
    """`facts` holds only what JSON can. An event with a `secret_of` is for that side alone."""

    def __init__(self, kind: str, facts: dict[str, Any], secret_of: Side | None = None) -> None:
        self.kind = kind
        self.facts = facts
        self.secret_of = secret_of

    def visible_to(self, side: object) -> bool:
        """`side` is a Side or its name; or None for an onlooker, who sees what both sides see."""
        viewer = None if side is None else side_among(side, EVERY_SIDE)
        return self.secret_of is None or self.secret_of is viewer

    def __reduce__(self) -> tuple[type[Event], tuple[str, dict[str, Any], Side | None]]:
        return Event, (self.kind, self.facts, self.secret_of)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Event)
            and self.kind == other.kind
            and self.facts == other.facts
            and self.secret_of == other.secret_of
        )

    def __repr__(self) -> str:
        return f"Event({self.kind!r}, {self.facts!r})"
