"""Counts of what has happened in a study. They do not grow with the number of runs."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from campaign.studies.estimates import Distribution
from tactical.core.battle import Kind
from tactical.core.sides import Side

Key = tuple[str | int, ...]
Measures = dict[Key, float]  # of one run; any that is not given is 0


class StudiedUnit(NamedTuple):
    """A unit that took part."""

    name: str
    side: Side
    kind: Kind


def outcome_measures(sides: list[Side], result: float, sunk: Iterable[StudiedUnit]) -> Measures:
    """Returns the measures that campaigns and battles share. `result` is the first side's lead."""
    measures: Measures = defaultdict(int, {("result",): result})
    measures["won", winner(sides, result)] = 1
    for unit in sunk:
        measures["sunk", unit.name] = 1
        measures["lost", unit.side, unit.kind] += 1
        measures["lost", unit.side] += unit.kind is not Kind.AIR
    return measures


def winner(sides: list[Side], result: float) -> str:
    if result == 0:
        return "draw"
    return (sides[0] if result > 0 else sides[1]).value


class MeasureCounts:
    """For each measure, how many runs gave each value."""

    def __init__(self) -> None:
        self.runs = 0
        self.units: dict[str, StudiedUnit] = {}
        self._counts: defaultdict[Key, Counter[float]] = defaultdict(Counter)

    def add(self, measures: Measures, units: Iterable[StudiedUnit] = ()) -> None:
        self.runs += 1
        self.units.update((unit.name, unit) for unit in units)
        for key, value in measures.items():
            self._counts[key][value] += 1

    def sample(self, *key: str | int) -> Distribution:
        counts = Counter(self._counts.get(key, {}))
        counts[0] += self.runs - counts.total()
        return Distribution(counts)

    def spread(self, side: Side, kind: Kind) -> list[float]:
        """The shares of runs in which a side lost 0, 1, 2 and more of a kind, up to all it had."""
        counts = self.sample("lost", side, kind).counts
        had = sum((unit.side, unit.kind) == (side, kind) for unit in self.units.values())
        return [counts.get(lost, 0) / self.runs for lost in range(had + 1)]

    def aircraft_lost(self, name: str) -> float | None:
        """Returns the share of a unit's aircraft that were lost, or None if it has none."""
        flown = self.sample("aircraft", name).total
        return self.sample("aircraft lost", name).total / flown if flown else None


def change(before: Measures, after: Measures) -> Measures:
    return {key: after.get(key, 0) - before.get(key, 0) for key in before | after}
