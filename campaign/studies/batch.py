"""Runs one job for each of many seeds, on all the cores. A result depends on its seed alone."""

import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import TypeVar

T = TypeVar("T")
WORTH_WORKERS = 2.0  # seconds of work left, for which it pays to start other processes


def run_batch(job: Callable[[int], T], seeds: range) -> Iterator[T]:
    """Yields the results in the order of the seeds. `job` must be picklable."""
    if not seeds:
        return
    started = time.perf_counter()
    yield job(seeds[0])
    each, rest = time.perf_counter() - started, seeds[1:]
    workers = min(os.cpu_count() or 1, len(rest))
    if workers < 2 or each * len(rest) < WORTH_WORKERS:
        yield from map(job, rest)
        return
    pool = ProcessPoolExecutor(workers, mp_context=get_context("spawn"))
    try:
        yield from pool.map(job, rest, chunksize=max(1, min(int(0.2 / each), len(rest) // 8)))
    finally:
        pool.shutdown(cancel_futures=True)
