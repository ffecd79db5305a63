"""What all the screens share, and which of them is showing."""

import gc
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from campaign.store.folder import Folder
from campaign.window.canvas import Rect
from campaign.window.chart.sea import Sea
from campaign.window.settings import Settings
from campaign.window.workers import Worker
from tactical.core.errors import SeasError

if TYPE_CHECKING:
    from campaign.session.seats import Seats


class Screen:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.problem = self.news = ""

    def attempt(self, work: Callable[[], object], news: str = "") -> bool:
        """Does some work, and returns whether it succeeded. Sets `news` if so, and else
        `problem`."""
        try:
            work()
        except SeasError as error:
            self.problem, self.news = str(error), ""
            return False
        self.problem, self.news = "", news
        return True

    def update(self, seconds: float) -> bool:
        """Lets time pass. Returns whether the picture has changed."""
        return False

    @property
    def busy(self) -> bool:
        """Whether the screen will change with no input. While it will not, the window is idle."""
        return False

    def draw(self, area: Rect) -> None:
        raise NotImplementedError

    def uncovered(self) -> None:
        """Called when the screen above this one has closed."""


class ScreenRoutes(NamedTuple):
    """Makes the screens that open one another, so that they need not import one another."""

    game: Callable[["App", "Seats"], Screen]
    replay: Callable[["App", Path], Screen]
    new_campaign: Callable[["App"], Screen]


class App:
    def __init__(self, folder: Folder, settings: Settings, routes: ScreenRoutes) -> None:
        self.routes = routes
        self.folder = folder
        self.settings = settings
        self.sea = Sea()
        self.player = Worker()  # the computer's moves
        self.adviser = Worker()  # odds and advice, which must not hold those up
        self.screens: list[Screen] = []

    def open(self, screen: Screen) -> None:
        """Shows a screen. The garbage collector then skips all that is loaded until a screen
        closes, since searching it takes longer than a frame."""
        self.screens.append(screen)
        gc.freeze()

    def open_from_menu(self, screen: Screen) -> None:
        """Shows a screen that leads back to the menu, and not to the page that opened it."""
        del self.screens[1:]
        self.open(screen)

    def play(self, seats: "Seats") -> None:
        """Opens a game, which leads back to the menu."""
        self.open_from_menu(self.routes.game(self, seats))

    def back(self) -> None:
        """Closes the top screen. Closing the last one closes the window."""
        self.screens.pop()
        gc.unfreeze()
        gc.collect()
        gc.freeze()
        if self.screens:
            self.screens[-1].uncovered()

    def stop(self) -> None:
        gc.unfreeze()
        self.player.stop()
        self.adviser.stop()
