"""How a study gains from a second worker. It times the whole command, with every output."""

import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress

import psutil

from campaign.lab.benchmark.commands import SEAS
from campaign.lab.benchmark.rows import Measurement

READING_INTERVAL = 0.2  # seconds between readings of memory
EVERYTHING = ["--json", "--file", "a.study", "--csv", "a.csv", "--report", "a.html"]
GAMES = 600


def study(games: int, workers: int) -> tuple[float, list[float]]:
    """Runs a study. Returns its seconds, and readings of the megabytes that it and its workers
    use."""
    options = ["--games", str(games), "--workers", str(workers), "--carrier-battles", "board"]
    readings = []
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        command = [*SEAS, "simulate", *options, *EVERYTHING]
        study = psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
        while (status := study.poll()) is None:
            with suppress(psutil.Error):  # one has just ended, or the wait has run out
                processes = [study, *study.children(recursive=True)]
                readings.append(sum(each.memory_info().rss for each in processes) / 1e6)
                study.wait(READING_INTERVAL)
        if status:
            raise subprocess.CalledProcessError(status, command)
        return time.perf_counter() - started, readings


def _pace(workers: int) -> float:
    """Returns games a second, less the start-up, which is timed by a study of one game for each
    worker."""
    return GAMES / (study(GAMES + workers, workers)[0] - study(workers, workers)[0])


def rows(brief: bool) -> Iterator[Measurement]:
    if not brief:
        one, two = _pace(1), _pace(2)
        yield Measurement("Games, with one worker", one, "a second")
        yield Measurement("Games, with two", two, "a second")
        yield Measurement("Two workers over one", two / one, "times", 1.8)
