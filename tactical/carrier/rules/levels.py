"""The names of the levels at which aircraft fly."""

from __future__ import annotations

from tactical.carrier.game import CarrierBattle


def level_name(level: int) -> str:
    return f"level {level}"


def level_names(game: CarrierBattle) -> tuple[str, ...]:
    return tuple([level_name(level) for level in range(1, game.charts.top_level + 1)])


def level_number(name: str) -> int:
    return int(name.removeprefix("level "))
