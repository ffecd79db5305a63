"""The window, with no display. A frame lasts from reading the input until GL has finished."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING

import psutil

from campaign import load_scenario, new_battle
from campaign.lab.benchmark.cases import campaign_at, twenty_carriers_a_side
from campaign.lab.benchmark.rows import Measurement
from campaign.session import Session
from campaign.session.local import LocalSeats
from campaign.store.folder import Folder
from campaign.store.games import AnyGame
from campaign.window.opening import NoWindowError, open_shell
from campaign.window.settings import Settings
from tactical.core.battle import Setup

if TYPE_CHECKING:
    from campaign.window.app import Screen
    from campaign.window.play.screen import GameScreen
    from campaign.window.shell import Shell

FRAME = 0.033
MEGABYTES = 400
SETTLING = 3  # frames of a new screen, in which it renders its fonts and its sea
FIRST_FRAME = """
import campaign.cli.app
from campaign.window.opening import Folder, Settings, open_shell
shell = open_shell(Folder(), Settings(), visible=False)
from campaign.window.menus.home import Home
shell.app.open(Home(shell.app))
shell.picture((1366, 768))
print(flush=True)
"""


def _start() -> float:
    started = time.perf_counter()
    with subprocess.Popen([sys.executable, "-P", "-c", FIRST_FRAME], stdout=subprocess.PIPE) as new:
        assert new.stdout is not None
        new.stdout.readline()
        return time.perf_counter() - started


def _spread(what: str, times: list[float]) -> Iterator[Measurement]:
    yield Measurement(f"A frame of {what}", median(times), goal=FRAME)
    yield Measurement(f"The longest frame of {what}", max(times), goal=FRAME)


class TimedWindow:
    def __init__(self, shell: "Shell", folder: Path) -> None:
        self.shell, self.folder = shell, Folder(folder)
        self.megabytes = 0.0  # the greatest reading so far, including the workers

    def show(self, game: AnyGame, japan: str, allies: str) -> "GameScreen":
        from campaign.window.play.screen import GameScreen

        path = self.folder.new(f"game {self.shell.frames}")
        screen = GameScreen(self.shell.app, LocalSeats(Session.begin(game, japan, allies, 1, path)))
        self.open(screen)
        return screen

    def open(self, screen: "Screen") -> None:
        while self.shell.app.screens:
            self.shell.app.back()
        self.shell.app.open(screen)
        for _ in range(SETTLING):
            self.frame()

    def frame(self, seconds: float = 1 / 30) -> float:
        from pyglet import gl

        started = time.perf_counter()
        self.shell.app.screens[-1].update(seconds)
        self.shell.think(seconds)
        self.shell.paint()
        gl.glFinish()
        return time.perf_counter() - started

    def frames(self, before_each: Callable[[], object] = lambda: None) -> list[float]:
        times = []
        for _ in range(30):
            before_each()
            times.append(self.frame())
        return times

    def measure_memory(self) -> None:
        own = psutil.Process()
        resident = sum(each.memory_info().rss for each in [own, *own.children(recursive=True)])
        self.megabytes = max(self.megabytes, resident / 1e6)

    def frames_while_idle(self) -> int:
        """Counts the frames drawn in one second, after the odds have arrived and the picture has
        settled."""
        from pyglet import clock

        self.shell.wake()
        patience = time.perf_counter() + 20
        while self.shell.ticking and time.perf_counter() < patience:
            time.sleep(clock.get_sleep_time(True) or 0)
            clock.tick()
        before = self.shell.frames
        for _ in range(50):
            time.sleep(0.02)
            clock.tick()
        return self.shell.frames - before


def _on_the_chart(window: TimedWindow, opponent: str) -> Iterator[Measurement]:
    screen = window.show(campaign_at(8, "sweeps"), "human", opponent)
    yield Measurement("Frames drawn in an idle second", window.frames_while_idle(), "frames", 0)
    yield from _spread("the chart on turn 8", window.frames())
    chart, play = screen.main_area.chart, screen.play
    assert chart is not None
    zoom, centre = chart.camera.zoom, chart.camera.view.centre
    zoom(2, centre)
    window.frame()
    yield from _spread("it, as it is panned", window.frames(lambda: chart.camera.pan(3, 1)))
    yield from _spread("it, as it is zoomed", window.frames(lambda: zoom(0.98, centre)))
    assert play.deciding is not None
    screen.panel.adviser.ask_advice(play.deciding)  # which starts the second worker
    while screen.panel.adviser.busy:
        window.frame()
    play.submit(play.seat.suggestion())
    times = []
    while play.busy:
        times.append(window.frame())
        window.measure_memory()
    yield from _spread("it, while the computer thinks and moves", times)


def _in_a_battle(window: TimedWindow, what: str, setup: Setup) -> Iterator[Measurement]:
    """Times the frames of a battle between computers, shown at six times the usual speed."""
    play = window.show(new_battle(setup, 1), "cadet", "cadet").play
    times: list[float] = []
    while play.busy and len(times) < 300:
        times.append(window.frame(0.2))
    yield from _spread(what, times)
    window.measure_memory()


def with_timed_window(
    measure: Callable[[TimedWindow], Iterator[Measurement]],
) -> Iterator[Measurement]:
    with tempfile.TemporaryDirectory() as name:
        try:
            shell = open_shell(Folder(Path(name)), Settings(), visible=False)
        except NoWindowError as error:
            yield Measurement("The window", None, note=str(error))
            return
        try:
            yield from measure(TimedWindow(shell, Path(name)))
        finally:
            shell.close()


def _frames(window: TimedWindow, brief: bool) -> Iterator[Measurement]:
    start = median(_start() for _ in range(3))
    yield Measurement("From starting Python to the menu's first frame", start, goal=1.5)
    yield from _on_the_chart(window, "captain" if brief else "admiral")
    yield from _in_a_battle(window, "Midway", load_scenario("midway"))
    if not brief:
        yield Measurement("Memory so far, with the two workers", window.megabytes, "MB", MEGABYTES)
        yield from _in_a_battle(window, "PQ-17", load_scenario("pq-17"))
        yield from _in_a_battle(window, "Savo Island", load_scenario("savo-island"))
        yield from _in_a_battle(window, "the Java Sea", load_scenario("java-sea"))
        yield from _in_a_battle(window, "20 carriers a side", twenty_carriers_a_side())
        yield Measurement("Memory after all of these", window.megabytes, "MB", MEGABYTES)


def rows(brief: bool) -> Iterator[Measurement]:
    return with_timed_window(partial(_frames, brief=brief))
