"""Opening each of the window's screens, from the click until its picture has settled."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from campaign import new_campaign
from campaign.lab.benchmark.rows import Measurement
from campaign.lab.benchmark.saves import saved_to
from campaign.lab.benchmark.timing import waited
from campaign.lab.benchmark.window import TimedWindow, with_timed_window
from campaign.session.new_game import resume
from campaign.session.readers import diary_of

if TYPE_CHECKING:
    from campaign.window.app import Screen


def _opening(window: TimedWindow, work: str, make: Callable[[], "Screen"]) -> Measurement:
    return Measurement(work, waited(lambda: window.open(make())))


def _of_a_save(window: TimedWindow, path: Path, when: str) -> Iterator[Measurement]:
    from campaign.window.diary.screen import DiaryScreen
    from campaign.window.play.replay_screen import ReplayScreen
    from campaign.window.play.screen import GameScreen

    app = window.shell.app
    yield _opening(window, f"A campaign {when}", lambda: GameScreen(app, resume(path)))
    yield _opening(window, f"Its replay, {when}", partial(ReplayScreen, app, path))
    yield _opening(
        window,
        f"Its war diary, {when}",
        lambda: DiaryScreen(app, path, partial(diary_of, path), False),
    )


def _screens(window: TimedWindow, brief: bool) -> Iterator[Measurement]:
    from campaign.window.menus.home import Home
    from campaign.window.menus.rules import Rules
    from campaign.window.menus.saved_games import SavedGames
    from campaign.window.menus.single_battle import SingleBattle

    window.open(Home(window.shell.app))
    for turn in (1,) if brief else (1, 8):
        path = window.folder.new(f"turn {turn}")
        saved_to(new_campaign(1), turn, path)
        yield from _of_a_save(window, path, f"on turn {turn}")
    for page in (SavedGames, SingleBattle, Rules):
        yield _opening(window, page.title, partial(page, window.shell.app))


def rows(brief: bool) -> Iterator[Measurement]:
    return with_timed_window(partial(_screens, brief=brief))
