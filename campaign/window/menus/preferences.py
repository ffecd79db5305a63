"""The settings."""

from imgui_bundle import imgui

from campaign.text.routines import ROUTINES
from campaign.window import widgets as ui
from campaign.window.canvas import Rect
from campaign.window.menus.page import Page
from campaign.window.play.controls import PACES, routine_check
from campaign.window.settings import pixels_to_a_point
from campaign.window.theme import QUIET, TINY

TEXT_SIZES = (88, 100, 113, 125, 150)


class Preferences(Page):
    title = "Settings"

    def body(self, area: Rect) -> None:
        settings, (left, right) = self.app.settings, area.cut_left(area.width // 2)
        with ui.region("routines", right, scrolls=True):
            ui.heading("Always leave to my staff")
            for name, routine in ROUTINES.items():
                routine_check(settings, name, routine.label, "")
                ui.text(routine.about, QUIET, TINY)
                ui.gap(1)
        with ui.region("settings", left._replace(width=left.width - 30), scrolls=True):
            ui.heading("Text size")
            self._text_sizes()
            ui.gap()
            ui.heading("Animations")
            settings.pace = ui.one_of("pace", settings.pace, PACES)
            ui.note("The computer's moves, the dice, and the aircraft on a table.")
            ui.gap()
            ui.heading("Odds")
            settings.odds = ui.check("Show the odds as I pick", settings.odds)
            ui.note("For where ships are sent, for day or night, and for staying or retreating.")
            ui.gap()
            ui.heading("Saves")
            ui.note(f"Every game is saved as it goes, in {self.app.folder.path.absolute()}")

    def _text_sizes(self) -> None:
        io, settings, last = imgui.get_io(), self.app.settings, 0.0
        scale = io.display_framebuffer_scale.x
        pixels = round(io.display_size.x * scale), round(io.display_size.y * scale)
        for size in TEXT_SIZES:
            grown = pixels_to_a_point(*pixels, size)
            barred = "The window is too small for this." if size > 100 and grown == last else ""
            lit, last = size == settings.text_size, grown
            if ui.button(f"{size}%", lit=lit, barred=barred, name=f"text: {size}%"):
                settings.text_size = size
            imgui.same_line()
        imgui.new_line()
        ui.note("Everything grows with it, as far as the window has room.")
