"""The saved games: resume, replay, export, import, delete."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from imgui_bundle import imgui

from campaign.session.new_game import resume
from campaign.session.readers import diary_of
from campaign.session.save_check import import_save
from campaign.state.game import Campaign
from campaign.store.exports import export_save
from campaign.store.games import AnyGame
from campaign.store.listing import Listing
from campaign.window import widgets as ui
from campaign.window.app import App
from campaign.window.art.marks import emblem
from campaign.window.art.profiles import profile
from campaign.window.canvas import CENTRE, RIGHT, Canvas, Rect, fitted
from campaign.window.chart.sea_areas import small_chart
from campaign.window.diary.screen import diary_button
from campaign.window.menus.page import Page
from campaign.window.play.battle_screen import battle_screen_class
from campaign.window.play.replay_screen import ReplayScreen
from campaign.window.theme import ALARM, BOLD, BRIGHT, QUIET, SMALL, TEXT, TINY, rgb
from tactical.core.arguments import typed_path
from tactical.core.sides import title

DETAILS_WIDTH = 420


class SavedGames(Page):
    title = "Saved games"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.chosen: Listing | None = None
        self.game: AnyGame | None = None
        self.asking = self.typed = ""
        self._typing = False
        self.deleted: Path | None = None  # the path in the bin of the save last deleted
        self.uncovered()

    def uncovered(self) -> None:
        self._refresh(self.chosen.path if self.chosen else None)

    def _refresh(self, path: Path | None) -> None:
        self.saves = self.app.folder.listing()
        wanted = [each for each in self.saves if each.path == path]
        self._choose(next(iter(wanted or self.saves), None))

    def _choose(self, chosen: Listing | None) -> None:
        def look() -> None:
            self.game = resume(chosen.path).viewer().known if chosen else None

        self.chosen, self.game, self.asking = chosen, None, ""
        self.attempt(look, self.news)

    def body(self, area: Rect) -> None:
        left, right = area.cut_left(area.width - DETAILS_WIDTH)
        with ui.region("saves", left._replace(width=left.width - 24), scrolls=True):
            if not self.saves:
                ui.text(
                    "There is no saved game yet. Every game that you begin is kept here.", QUIET
                )
            for each in self.saves:
                self._row(each)
        with ui.region("details", right):
            if self.game is not None:
                self._picture(ui.reserve(round(ui.room().width * 0.62)), self.game)
            self.messages()
            if self.asking:
                self._question()
            else:
                self._buttons()

    def _row(self, save: Listing) -> None:
        clicked, rect, canvas = ui.row(f"save: {save.path.name}", 52, save is self.chosen)
        if clicked:
            self.news = ""
            self._choose(save)
        if not ui.in_sight(rect):
            return
        x, top, bottom = rect.x + 8, rect.y + 16, rect.y + 36
        canvas.text((x, top), fitted(save.name, BOLD, rect.width - 160), TEXT, BOLD)
        canvas.text((rect.right - 6, top), f"{save.saved:%d %b %Y, %H:%M}", QUIET, SMALL, RIGHT)
        right = rect.right - 6
        for side, player in reversed(save.players.items()):
            right -= 68
            emblem(canvas, (right + 4, bottom), side, 4)
            canvas.text((right + 12, bottom), fitted(player, TINY, 52), QUIET, TINY)
        words = fitted(save.problem or save.summary, SMALL, right - x - 10)
        canvas.text((x, bottom), words, ALARM if save.problem else QUIET, SMALL)

    def _picture(self, rect: Rect, game: AnyGame) -> None:
        if isinstance(game, Campaign):
            small_chart(self.app.sea, rect, game.position)
            return
        canvas, battle_screen = Canvas(), battle_screen_class(game.scenario().game)()
        canvas.shade(rect, rgb(0x1B4A73), rgb(0x123556))
        for side, half in zip(game.sides, rect.cut_top(rect.height / 2), strict=True):
            (words, units), (x, y) = battle_screen.force(game.scenario(), side), half.centre
            profile(canvas, (x, y - 12), units[0].kind, 190, BRIGHT[side])
            canvas.text((x, y + 30), f"{title(side)}: {words}", TEXT, SMALL, CENTRE)

    def _buttons(self) -> None:
        app, save, self._typing = self.app, self.chosen, False
        if save is not None:
            barred = "This save cannot be read." if self.game is None else ""
            if ui.main_button("See the end" if save.over else "Resume", barred=barred):
                self.attempt(lambda: app.play(resume(save.path)))
            if isinstance(self.game, Campaign):
                diary_button(app, save.path, partial(diary_of, save.path), save.over, 0)
                imgui.same_line()
            if ui.button(
                "Replay", "Step through it, and branch a new game from any moment.", barred=barred
            ):
                self.attempt(lambda: app.open(ReplayScreen(app, save.path)))
            imgui.same_line()
            if ui.button(
                "Export", "Write it to one JSON file, to send to a friend.", barred=barred
            ):
                self.asking, self.typed = "export", str(Path.home() / f"{save.path.stem}.json")
            imgui.same_line()
            if ui.button("Delete", key=ui.Key.delete):
                self.asking = "delete"
            imgui.same_line()
        if ui.button("Import", "Make a save from a file that was exported."):
            self.asking, self.typed = "import", ""
        if (binned := self.deleted) and ui.button("Undo the deletion", key=ui.Key.z):
            self._change(lambda: app.folder.restore(binned), "It is back.")
            self.deleted = None

    def _question(self) -> None:
        save = self.chosen
        if self.asking == "delete":
            assert save is not None
            ui.text(f'Delete "{save.name}"? You can undo it.')
        else:
            ui.heading(f"The file to {'write' if self.asking == 'export' else 'read'}")
            ui.take_focus(not self._typing)
            self._typing = True
            self.typed = ui.field("file", self.typed, "The path of a .json file")
        if ui.main_button(self.asking.capitalize(), width=200):
            self._answer()
        imgui.same_line()
        if ui.button("Cancel", height=36):
            self.asking = self.problem = ""

    def _answer(self) -> None:
        if self.asking == "import":
            self._change(lambda: self._import(typed_path(self.typed)), "Imported.")
            return
        save = self.chosen
        assert save is not None
        if self.asking == "delete":
            self._change(lambda: self._delete(save), f'Deleted "{save.name}".')
        elif self.attempt(
            lambda: export_save(save.path, typed_path(self.typed)), f"Wrote {self.typed}"
        ):
            self.asking = ""

    def _delete(self, save: Listing) -> None:
        self.deleted = self.app.folder.delete(save.path)

    def _import(self, file: Path) -> Path:
        folder = self.app.folder
        path = folder.new(folder.unused_name("imported"))
        import_save(file, path)
        return path

    def _change(self, work: Callable[[], Path | None], news: str) -> None:
        """Does the work and lists the saves again. `work` returns the save to select, if any."""
        self.attempt(lambda: self._refresh(work()), news)
