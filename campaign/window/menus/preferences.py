"""The settings."""

from campaign.window import widgets as ui
from campaign.window.canvas import Rect
from campaign.window.menus.page import Page
from campaign.window.play.controls import PACES

TEXT_SIZES = {size: (f"{size}%", "") for size in (88, 100, 113, 125, 150)}


class Preferences(Page):
    title = "Settings"

    def body(self, area: Rect) -> None:
        settings = self.app.settings
        with ui.region("settings", area._replace(width=560), scrolls=True):
            ui.heading("Text size")
            settings.text_size = ui.one_of("text", settings.text_size, TEXT_SIZES)
            ui.note("Everything grows with it, as far as the window has room.")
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
