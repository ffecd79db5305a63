"""Whether a long study's memory grows: the command's own, and that of its two workers."""

from collections.abc import Iterator

from campaign.lab.benchmark.rows import Measurement
from campaign.lab.benchmark.studies import study

GAMES = 10_000
FLAT = 1.1  # times the memory of its first tenth


def rows(brief: bool) -> Iterator[Measurement]:
    if not brief:
        seconds, readings = study(GAMES, 2)
        early = max(readings[: 1 + len(readings) // 10])
        yield Measurement(f"{GAMES:,} games, with two workers", seconds)
        yield Measurement("The most memory in their first tenth", early, "MB")
        yield Measurement("The most in all of them", max(readings), "MB", FLAT * early)
