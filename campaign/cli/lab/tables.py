"""Runs the calibration's measurements, and prints them as Markdown tables."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from campaign.cli.console import with_progress
from campaign.lab.calibration.cases import Observations, margin
from campaign.studies.batch import run_batch

T = TypeVar("T")


def measure(job: Callable[[int], T], seeds: range) -> list[T]:
    return list(with_progress(run_batch(job, seeds), len(seeds), "Measuring"))


def scaled(seeds: range, factor: float) -> range:
    return range(seeds.start, seeds.start + max(1, int(len(seeds) * factor)))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def head(*headings: str) -> None:
    row(*headings)
    print("|" + "---|" * len(headings))


def middle(sample: Observations, form: str) -> str:
    low, median, high = (format(sample.quantile(part), form) for part in (0.05, 0.5, 0.95))
    return f"{median} ({low} to {high})"


def spread(sample: Observations, seen: float, form: str) -> Iterable[str]:
    mark = "" if sample.holds_in_middle_90(seen) else " (outside)"
    return f"{seen:{form}}{mark}", middle(sample, form)


def share(sample: Observations) -> str:
    return f"{sample.mean:.0%} ± {100 * margin(sample):.0f}"
