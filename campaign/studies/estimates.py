"""Means, shares and medians with their 95% intervals, from counts alone."""

from bisect import bisect_right
from collections.abc import Mapping
from itertools import accumulate
from math import floor, sqrt
from typing import NamedTuple

from campaign.ai.odds.margins import CONFIDENCE, interval

# Student's t at 95%, for the fewest degrees of freedom; a series is good to 0.01 beyond them.
STUDENT = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


class IntervalEstimate(NamedTuple):
    """A value with its 95% interval. The bounds are None if there are too few runs."""

    value: float
    low: float | None = None
    high: float | None = None

    @property
    def clear_of_zero(self) -> bool:
        return self.low is not None and self.high is not None and not self.low <= 0 <= self.high

    def taken_from(self, whole: float) -> "IntervalEstimate":
        """Returns `whole` minus this estimate."""
        if self.low is None or self.high is None:
            return IntervalEstimate(whole - self.value)
        return IntervalEstimate(whole - self.value, whole - self.high, whole - self.low)


def student(freedom: int) -> float:
    """Returns Student's t at 95%, for that many degrees of freedom."""
    z = CONFIDENCE
    series = z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
    series += (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / (384 * freedom**3)
    return STUDENT.get(freedom, series)


def share(count: float, runs: int) -> IntervalEstimate:
    return IntervalEstimate(count / runs, *interval(count, runs))


class Distribution:
    """How many runs gave each value of one measure."""

    def __init__(self, counts: Mapping[float, int]) -> None:
        self.counts = {value: count for value, count in sorted(counts.items()) if count}
        self.runs = sum(counts.values())
        self.total = sum(value * count for value, count in self.counts.items())

    def mean(self) -> IntervalEstimate:
        mean = self.total / self.runs
        if self.runs < 2:
            return IntervalEstimate(mean)
        squares = sum(count * (value - mean) ** 2 for value, count in self.counts.items())
        margin = student(self.runs - 1) * sqrt(squares / (self.runs - 1) / self.runs)
        return IntervalEstimate(mean, mean - margin, mean + margin)

    def mean_count(self) -> IntervalEstimate:
        """Returns the mean of a count, whose interval stops at zero."""
        mean = self.mean()
        return mean._replace(low=mean.low and max(0.0, mean.low))

    def share(self) -> IntervalEstimate:
        """Returns the share of values that are 1 and not 0, with Wilson's interval."""
        return share(self.total, self.runs)

    def change_of_share(self) -> IntervalEstimate:
        """Returns the mean of paired differences that are -1, 0 or 1. Its interval is Agresti and
        Min's, which has some width even if no pair differed."""
        up, down = self.counts.get(1, 0) + 0.5, self.counts.get(-1, 0) + 0.5
        runs = self.runs + 2
        middle = (up - down) / runs
        margin = CONFIDENCE * sqrt(up + down - (up - down) ** 2 / runs) / runs
        value = self.total / self.runs
        low, high = max(-1.0, middle - margin), min(1.0, middle + margin)
        return IntervalEstimate(value, min(value, low), max(value, high))

    def ranked(self, rank: int) -> float:
        """Returns the value at that place in sorted order, counting from 0."""
        return list(self.counts)[bisect_right(list(accumulate(self.counts.values())), rank)]

    def quantile(self, part: float) -> float:
        return self.ranked(round(part * (self.runs - 1)))

    def median(self) -> IntervalEstimate:
        """Returns the median. Its bounds are values of the sample, so no distribution is
        assumed."""
        last = self.runs - 1
        middle = (self.ranked(last // 2) + self.ranked(self.runs // 2)) / 2
        outer = floor((last - CONFIDENCE * sqrt(self.runs)) / 2)
        if outer < 0:
            return IntervalEstimate(middle)
        return IntervalEstimate(middle, self.ranked(outer), self.ranked(last - outer))

    def above(self, line: float) -> IntervalEstimate:
        """Returns the share of runs above a value, counting those equal to it as half."""
        over = sum(count for value, count in self.counts.items() if value > line)
        return share(over + self.counts.get(line, 0) / 2, self.runs)
