"""How a study gains from a second worker. It times the whole command, with every output."""

import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress

import psutil

from campaign.lab.benchmark.commands import SEAS
from campaign.lab.benchmark.rows import Row

GLANCE = 0.2  # seconds between readings of memory
EVERYTHING = ["--json", "--file", "a.study", "--csv", "a.csv", "--report", "a.html"]
GAMES = 600


def study(games: int, workers: int) -> tuple[float, list[float]]:
    """Its seconds, and the megabytes of it and its workers at each glance."""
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
                study.wait(GLANCE)
        if status:
            raise subprocess.CalledProcessError(status, command)
        return time.perf_counter() - started, readings


def _pace(workers: int) -> float:
    """Once they have started: the time of a study of one game for each worker is taken off."""
    return GAMES / (study(GAMES + workers, workers)[0] - study(workers, workers)[0])


def rows(brief: bool) -> Iterator[Row]:
    if not brief:
        one, two = _pace(1), _pace(2)
        yield Row("Games, with one worker", one, "a second")
        yield Row("Games, with two", two, "a second")
        yield Row("Two workers over one", two / one, "times", 1.8)
