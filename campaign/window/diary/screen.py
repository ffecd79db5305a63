"""The diary's screen, with a sheet for each turn, one for luck and one for the ships."""

import os
from collections.abc import Callable
from itertools import count
from pathlib import Path

from imgui_bundle import imgui

from campaign.text.diary.diary import Diary
from campaign.text.diary.page import write_diary
from campaign.window import widgets as ui
from campaign.window.app import App
from campaign.window.camera import Camera
from campaign.window.canvas import RIGHT, Canvas, Rect
from campaign.window.diary.turns import turn_sheet
from campaign.window.diary.war_sheets import luck_sheet, ship_sheet
from campaign.window.menus.page import Page
from campaign.window.theme import BOLD, GOLD, SMALL
from tactical.core.arguments import typed_path

LUCK, SHIPS = "Score and luck", "Ships"
ABOUT = "The chart and the battles turn by turn, each ship's fate, and each side's luck."
FOOT = 40


def diary_button(
    app: App, path: Path | None, read: Callable[[], Diary], over: bool, width: float = -1
) -> None:
    """Opens the diary of the save at `path`. A game that is not saved has no button."""
    if path and ui.button("War diary", ABOUT, width=width):
        app.open(DiaryScreen(app, path, read, over))


class DiaryScreen(Page):
    title = "War diary"

    def __init__(self, app: App, path: Path, read: Callable[[], Diary], over: bool) -> None:
        """It opens at the first turn of a war that is over, and else at the latest."""
        super().__init__(app)
        self.diary: Diary | None = None  # None if the save's history cannot be read
        self.sheet = ""
        self.typed = str(_unused_path(Path.home(), f"{path.stem} diary"))
        self._camera = Camera()
        self.attempt(lambda: self._open(read(), over))

    def _open(self, diary: Diary, over: bool) -> None:
        self.diary = diary
        self.sheet = f"Turn {diary.turns[0 if over else -1].number}"

    def body(self, area: Rect) -> None:
        if (diary := self.diary) is None:
            with ui.region("diary", area):
                return self.messages()
        Canvas().text((area.right, area.y - 38), diary.headline, GOLD, BOLD, RIGHT)
        upper, foot = area.cut_top(area.height - FOOT)
        turns = {f"Turn {turn.number}": turn for turn in diary.turns}
        with ui.region("diary", upper):
            self._tabs([*turns, LUCK, SHIPS])
            sheet = ui.room().inset(0, 6)
            if self.sheet in turns:
                turn_sheet(sheet, self.app.sea, self._camera, diary, turns[self.sheet])
            else:
                (luck_sheet if self.sheet == LUCK else ship_sheet)(sheet, diary)
        with ui.region("saving", foot.cut_top(4)[1]):
            return self._save_controls(diary)

    def _tabs(self, names: list[str]) -> None:
        step = ui.pressed(ui.Key.period) - ui.pressed(ui.Key.comma)
        self.sheet = names[(names.index(self.sheet) + step) % len(names)]
        about = "Keys: comma and full stop turn the page."
        self.sheet = ui.one_of("sheet", self.sheet, {name: (name, about) for name in names})

    def _save_controls(self, diary: Diary) -> None:
        with ui.styled(SMALL):
            self.typed = ui.field("diary file", self.typed, "A file's name", ui.room().width * 0.36)
        imgui.same_line()
        if ui.button("Save as a web page", "One file of HTML, to keep or to send to a friend."):
            self.attempt(lambda: write_diary(diary, typed_path(self.typed)), "It is saved.")
        imgui.same_line()
        self.messages()


def _unused_path(folder: Path, stem: str) -> Path:
    paths = (folder / (f"{stem} {n}.html" if n > 1 else f"{stem}.html") for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))
