"""One measurement, and how it stands against its goal."""

from dataclasses import dataclass
from typing import Literal

UnitOfMeasure = Literal["s", "a second", "MB", "times", "frames"]


@dataclass(frozen=True)
class Measurement:
    """A row of the benchmark. If it could not be measured, `figure` is None and `note` says why."""

    work: str
    figure: float | None
    unit: UnitOfMeasure = "s"
    goal: float | None = None
    note: str = ""
    plain: float | None = None  # the figure of the same source, not compiled

    @property
    def more_is_better(self) -> bool:
        return self.unit in ("a second", "times")

    @property
    def met(self) -> bool | None:
        if self.figure is None or self.goal is None:
            return None
        return self.figure >= self.goal if self.more_is_better else self.figure <= self.goal

    @property
    def ratio(self) -> float | None:
        """How many times better than its goal the figure is."""
        if self.figure is None or self.goal is None or min(self.figure, self.goal) <= 0:
            return None
        return self.figure / self.goal if self.more_is_better else self.goal / self.figure

    def cells(self) -> list[str]:
        """Returns the texts of the row, in the order of HEADINGS."""
        bound = "≥" if self.more_is_better else "≤"
        return [
            f"{self.work} ({self.note})" if self.note else self.work,
            "" if self.goal is None else f"{bound} {shown(self.goal, self.unit)}",
            shown(self.figure, self.unit),
            "" if self.ratio is None else f"{self.ratio:.2f}",
            {True: "yes", False: "NO", None: ""}[self.met],
            shown(self.plain, self.unit),
        ]


HEADINGS = ["Work", "Goal", "Figure", "Ratio", "Met", "Plain"]


def shown(figure: float | None, unit: UnitOfMeasure) -> str:
    if figure is None:
        return ""
    if unit == "s" and figure < 0.001:
        return f"{_three_figures(figure * 1e6)} \N{MICRO SIGN}s"
    if unit == "s" and figure < 1:
        return f"{_three_figures(figure * 1000)} ms"
    return _three_figures(figure) + ("/s" if unit == "a second" else f" {unit}")


def _three_figures(number: float) -> str:
    return f"{float(f'{number:.3g}'):,.10g}"
