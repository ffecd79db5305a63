"""Opening each of the window's screens, from the click until its picture has settled."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from campaign import new_campaign
from campaign.lab.benchmark.rows import Row
from campaign.lab.benchmark.saves import saved_to
from campaign.lab.benchmark.timing import waited
from campaign.lab.benchmark.window import Rig, with_rig
from campaign.session import Session
from campaign.store.save import Save

if TYPE_CHECKING:
    from campaign.window.app import Screen


def _opening(rig: Rig, work: str, make: Callable[[], "Screen"]) -> Row:
    return Row(work, waited(lambda: rig.open(make())))


def _of_a_save(rig: Rig, path: Path, when: str) -> Iterator[Row]:
    from campaign.window.diary.screen import DiaryScreen
    from campaign.window.play.replay_screen import ReplayScreen
    from campaign.window.play.screen import GameScreen

    app = rig.shell.app
    yield _opening(rig, f"A campaign {when}", lambda: GameScreen(app, Session.resume(path)))
    yield _opening(rig, f"Its replay, {when}", partial(ReplayScreen, app, path))
    yield _opening(rig, f"Its war diary, {when}", lambda: DiaryScreen(app, Save(path)))


def _screens(rig: Rig, brief: bool) -> Iterator[Row]:
    from campaign.window.menus.home import Home
    from campaign.window.menus.load import Load
    from campaign.window.menus.rules import Rules
    from campaign.window.menus.single_battle import SingleBattle

    rig.open(Home(rig.shell.app))
    for turn in (1,) if brief else (1, 8):
        path = rig.folder.new(f"turn {turn}")
        saved_to(new_campaign(1), turn, path)
        yield from _of_a_save(rig, path, f"on turn {turn}")
    for page in (Load, SingleBattle, Rules):
        yield _opening(rig, page.title, partial(page, rig.shell.app))


def rows(brief: bool) -> Iterator[Row]:
    return with_rig(partial(_screens, brief=brief))
