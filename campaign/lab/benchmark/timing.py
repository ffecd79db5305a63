"""Clocks. Work that only computes is timed in CPU seconds, which other programs hardly disturb."""

from collections.abc import Callable, Sequence
from itertools import count
from statistics import median
from time import perf_counter, process_time

SLICE = 0.2  # seconds


def cpu(work: Callable[[], object]) -> float:
    started = process_time()
    work()
    return process_time() - started


def waited(work: Callable[[], object], times: int = 1) -> float:
    """Returns the median seconds by the wall clock, for work that also waits on a disk or a
    process."""
    spent = []
    for _ in range(times):
        started = perf_counter()
        work()
        spent.append(perf_counter() - started)
    return median(spent)


class RateTimer:
    """Measures the rate of a job, which takes a seed and returns how many things it did."""

    def __init__(self, job: Callable[[int], int]) -> None:
        self._job, self._seeds = job, count(1)
        self.jobs = self.things = 0
        self.seconds = 0.0

    def work_for(self, seconds: float) -> None:
        """Repeats the job for that long, and at least once."""
        started = process_time()
        while True:
            self.things += self._job(next(self._seeds))
            self.jobs += 1
            if (spent := process_time() - started) >= seconds:
                break
        self.seconds += spent

    @property
    def rate(self) -> float:
        return self.things / self.seconds


def side_by_side(paces: Sequence[RateTimer], slices: int) -> None:
    """Runs the jobs in turn, so that other load on the machine slows them alike."""
    for _ in range(slices):
        for pace in paces:
            pace.work_for(SLICE)


def mean_time(work: Callable[[int], object], seconds: float = 1.0) -> float:
    """Returns the mean CPU seconds of the work, over as many seeds as there is time for."""

    def once(seed: int) -> int:
        work(seed)
        return 1

    pace = RateTimer(once)
    pace.work_for(seconds)
    return 1 / pace.rate
