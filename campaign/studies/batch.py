"""Runs one job for each of many seeds, on all the cores. A result depends on its seed alone."""

import os
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from multiprocessing import get_context
from multiprocessing.connection import wait
from threading import Thread
from typing import Any, TypeVar

from tactical.core.errors import SeasError

T = TypeVar("T")
WORTH_WORKERS = 2.0  # seconds of work left, for which it pays to start other processes
CHUNK_SECONDS = 0.25  # of work that is handed to a worker at once
CHUNKS_AHEAD = 4  # for each worker, so that none waits while a slow chunk holds up the results
MOST_WORKERS = 61 if sys.platform == "win32" else 1024  # Windows can wait on no more


def run_batch(
    job: Callable[[int], T], seeds: range, workers: int | None = None
) -> Generator[T, None, None]:
    """Yields the results in the order of the seeds. `job` must be picklable. If `workers` is None,
    every core is used, unless the first seed shows that the batch will be brief."""
    if workers is None:
        results, each = _play_chunk(job, seeds[:1])
        yield from results
        seeds = seeds[1:]
        workers = (os.cpu_count() or 1) if each * len(seeds) >= WORTH_WORKERS else 1
    count = min(workers, len(seeds), MOST_WORKERS)
    if count < 2:
        yield from map(job, seeds)
        return
    context = get_context("spawn")
    workers_end, pipe_end = context.Pipe(duplex=False)
    with (
        ProcessPoolExecutor(count, context, _exit_with_parent, (workers_end,)) as pool,
        workers_end,
        pipe_end,
    ):
        try:
            yield from share_out(job, seeds, pool, lambda: count)
        except BrokenExecutor:
            raise SeasError("A worker was stopped from outside, perhaps for memory.") from None


def share_out(
    job: Callable[[int], T], seeds: range, executor: Executor, workers: Callable[[], int]
) -> Generator[T, None, None]:
    """Hands the seeds to an executor in chunks, and yields the results in order. Only a few chunks
    are pending at once, so memory does not grow."""
    pending: deque[Future[tuple[list[T], float]]] = deque()
    size = 1
    while seeds or pending:
        most = CHUNKS_AHEAD * max(1, workers())
        while seeds and len(pending) < most:
            size = max(1, min(size, len(seeds) // most))
            pending.append(executor.submit(_play_chunk, job, seeds[:size]))
            seeds = seeds[size:]
        results, seconds = pending.popleft().result()
        size = min(2 * size, int(CHUNK_SECONDS * len(results) / max(seconds, 1e-6)))
        yield from results


def _play_chunk(job: Callable[[int], T], seeds: range) -> tuple[list[T], float]:
    """Returns the results, and the seconds that they took."""
    started = time.perf_counter()
    return list(map(job, seeds)), time.perf_counter() - started


def _exit_with_parent(pipe_end: Any) -> None:
    """Makes a worker exit when the parent closes its end of the pipe, or is killed."""

    def watch() -> None:
        wait([pipe_end])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()
