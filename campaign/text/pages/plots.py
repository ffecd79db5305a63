"""The geometry of a plot, which templates/plots.html draws as SVG.

Places are percentages of the plot's box, so that it fits any width while its letters keep their
size. An `ink` is a class of templates/style.css.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import ceil, floor, log10
from typing import NamedTuple

Point = tuple[float, float]
TICKS = 6  # roughly the most on an axis
SHORT_TICKS = 10  # the same, where no number has more than two digits


def round_step(least: float) -> int:
    """The smallest step of 1, 2 or 5 times a power of ten that is at least `least`."""
    power: int = 10 ** floor(log10(max(1.0, least)))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)


@dataclass(frozen=True)
class Axis:
    title: str
    low: float
    high: float
    ticks: Sequence[tuple[float, str]]

    @classmethod
    def holding(cls, title: str, values: Iterable[float], form: str = "{:g}") -> "Axis":
        """An axis that holds the values, and begins and ends at round numbers."""
        least, most = min(values := list(values)), max(values)
        step = round_step((most - least) / TICKS)
        first = floor(least / step)
        ticks = [n * step for n in range(first, max(first + 1, ceil(most / step)) + 1)]
        return cls(title, ticks[0], ticks[-1], [(n, form.format(n)) for n in ticks])

    @classmethod
    def counting(cls, title: str, first: int, last: int, margin: float = 0.5) -> "Axis":
        """An axis of the whole numbers from `first` to `last`."""
        step = round_step((last - first) / (SHORT_TICKS if max(-first, last) < 100 else TICKS))
        ticks = [(n, str(n)) for n in range(first, last + 1) if n % step == 0]
        return cls(title, first - margin, last + margin, ticks)

    def at(self, value: float) -> float:
        """The value's place along the axis, as a percentage."""
        return round(100 * (value - self.low) / (self.high - self.low), 2)


class PlotShape(NamedTuple):
    ink: str
    points: str
    tip: str = ""


class PlotMark(NamedTuple):
    ink: str
    x: float
    y: float
    text: str


@dataclass
class SvgPlot:
    title: str
    x: Axis
    y: Axis
    note: str = ""
    areas: list[PlotShape] = field(default_factory=list)
    lines: list[PlotShape] = field(default_factory=list)
    dots: list[PlotMark] = field(default_factory=list)
    labels: list[PlotMark] = field(default_factory=list)
    legend: dict[str, str] = field(default_factory=dict)  # the words for each ink

    def line(self, ink: str, points: Iterable[Point]) -> None:
        self.lines.append(PlotShape(ink, self._path(points)))

    def level(self, y: float) -> None:
        """Draw a horizontal guide line."""
        self.line("guide", [(self.x.low, y), (self.x.high, y)])

    def band(self, ink: str, upper: Sequence[Point], lower: Sequence[Point]) -> None:
        self.areas.append(PlotShape(f"band {ink}", self._path([*upper, *reversed(lower)])))

    def bar(self, ink: str, left: float, right: float, top: float, tip: str = "") -> None:
        corners = [(left, 0.0), (left, top), (right, top), (right, 0.0)]
        self.areas.append(PlotShape(ink, self._path(corners), tip))

    def dot(self, ink: str, point: Point, tip: str) -> None:
        self.dots.append(PlotMark(ink, *self._place(point), tip))

    def label(self, ink: str, point: Point, text: str) -> None:
        self.labels.append(PlotMark(ink, *self._place(point), text))

    def sides(self, above: str, below: str) -> None:
        """Tint the upper and lower halves of a plot of one side's lead."""
        self.bar(f"wash {above}", self.x.low, self.x.high, self.y.high)
        self.bar(f"wash {below}", self.x.low, self.x.high, self.y.low)
        self.level(0)

    def _place(self, point: Point) -> Point:
        return self.x.at(point[0]), round(100 - self.y.at(point[1]), 2)

    def _path(self, points: Iterable[Point]) -> str:
        return " ".join("{:g},{:g}".format(*self._place(point)) for point in points)
