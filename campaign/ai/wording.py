"""Odds and advice, as plain values in the players' words."""

from collections.abc import Mapping
from math import ceil, sqrt
from typing import NamedTuple

from campaign.state.board import Unit
from tactical.core.decision import Action
from tactical.core.names import listed
from tactical.core.sides import Side

CONFIDENCE = 1.96  # standard errors, for 95%
NO_BATTLE = "There is no battle, as things stand."


class Chance(NamedTuple):
    """`share` and its 95% `margin` run from 0 to 1."""

    label: str
    share: float
    margin: float
    text: str


class Forecast(NamedTuple):
    title: str
    chances: list[Chance]
    notes: list[str]


class Advice(NamedTuple):
    actions: list[Action]
    reason: str


def interval(count: float, runs: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share, which is not empty at 0% or 100%."""
    square = CONFIDENCE**2
    middle = (count + square / 2) / (runs + square)
    half = CONFIDENCE * sqrt(count * (runs - count) / runs + square / 4) / (runs + square)
    return max(0.0, middle - half), min(1.0, middle + half)


def percent(share: float, margin: float) -> str:
    """With no more digits than the margin supports."""
    points = 100 * margin
    if 0 < points <= 0.5:
        return f"{100 * share:.1f}% ±{ceil(10 * points) / 10:.1f}"
    step = 5 if points > 5 else 1
    return f"{round(100 * share / step) * step}% ±{ceil(points - 1e-9)}"


def chance(label: str, count: int, runs: int, doubt: float = 0.0) -> Chance:
    """`doubt` is the error of the model at even odds, which adds to that of the sample."""
    share = count / runs
    low, high = interval(count, runs)
    margin = max(high - share, share - low) + doubt * max(0.3, 2 * sqrt(share * (1 - share)))
    return Chance(label, share, margin, percent(share, margin))


def certainty(label: str, happens: bool) -> Chance:
    return Chance(label, float(happens), 0.0, "100%" if happens else "0%")


def losses(whose: str, side: Side, sunk: Mapping[Unit, int], runs: int) -> str:
    """What a side can expect to lose, by kind."""
    kinds: dict[str, float] = {}
    for unit, count in sunk.items():
        if unit.side is side:
            kind = "air units" if unit.is_air else unit.kind.value.removesuffix("s") + "s"
            kinds[kind] = kinds.get(kind, 0.0) + count / runs
    lost = [f"{mean:.1f} {kind}" for kind, mean in kinds.items() if mean >= 0.05]
    return f"{whose}, on average: {listed(lost) if lost else 'next to nothing'}."
