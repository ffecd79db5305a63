"""The menu. Its first frame is drawn before the saves or the other screens are loaded."""

from functools import partial
from pathlib import Path
from pkgutil import resolve_name

from imgui_bundle import imgui

from campaign.state.board import standard_board
from campaign.state.position import empty_position
from campaign.text.lessons import LESSONS, lesson_named
from campaign.window import widgets as ui
from campaign.window.app import App, Screen
from campaign.window.art.aircraft import plane
from campaign.window.camera import Camera
from campaign.window.canvas import RIGHT, Canvas, Rect, fitted, placed
from campaign.window.chart.sea_areas import plain_chart
from campaign.window.theme import (
    ALARM,
    BANNER,
    BODY,
    GOLD,
    GOOD,
    HEADING,
    NIGHT,
    QUIET,
    SMALL,
    TEXT,
    faded,
)
from tactical.core.sides import ALLIES, JAPAN

BACKDROP = Rect(56, -38, 162, 100)  # the part of the chart behind the menu, in degrees
COLUMN = 360
LESSONS_SIZE = (480, 234)
PAGES = [
    ("New campaign", "Eight turns, from Pearl Harbor on", "new_campaign:NewCampaign"),
    ("Single battle", "Carriers, guns or convoys: Midway to PQ-17", "single_battle:SingleBattle"),
    ("Load", "Resume, replay or branch any saved game", "saved_games:SavedGames"),
    ("Rules", "How to play, and every rule", "rules:Rules"),
    ("Settings", "Text size, pace, and what your staff see to", "preferences:Preferences"),
]
FLIGHTS = [(JAPAN, "Val", (170, 33), 105), (ALLIES, "Dauntless", (196, 25), 285)]
VIC = [(0, 0), (-1.2, 1), (1.2, 1)]  # the places of three aircraft in formation


class Home(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.camera = Camera()
        self.position = empty_position(standard_board())
        self.latest: Path | None = next(iter(app.folder.saves()), None)
        self._about_latest: str | None = None  # None until the saves have been read
        self._drawn = False

    @property
    def busy(self) -> bool:
        return self._about_latest is None

    def update(self, seconds: float) -> bool:
        if due := self.busy and self._drawn:
            self.uncovered()
        return due

    def uncovered(self) -> None:
        latest = next((each for each in self.app.folder.listing() if not each.problem), None)
        self.problem, self.latest = "", latest.path if latest else None
        self._about_latest = f"{latest.name}: {latest.summary}" if latest else ""

    def draw(self, area: Rect) -> None:
        self._backdrop(area)
        canvas, x, top = Canvas(), 64, round(area.centre[1] - 270)
        canvas.text((x - 3, top + 30), "Thirteen Seas", TEXT, BANNER)
        canvas.text((x, top + 76), "The Pacific war, December 1941 to October 1944", GOLD, BODY)
        with ui.region("menu", Rect(x - 13, top + 120, COLUMN, area.bottom - top - 124)):
            self._choices()
        self._lessons(
            Rect(
                area.right - 48 - LESSONS_SIZE[0], area.bottom - 48 - LESSONS_SIZE[1], *LESSONS_SIZE
            )
        )

    def _backdrop(self, area: Rect) -> None:
        canvas, camera = Canvas(), self.camera
        height = BACKDROP.width * area.height / area.width
        camera.follow(
            area, Rect(BACKDROP.x, BACKDROP.centre[1] - height / 2, BACKDROP.width, height)
        )
        plain_chart(self.app.sea, "chart", camera, self.position)
        for side, name, degrees, heading in FLIGHTS:
            for at in placed(VIC, camera.to_screen(*degrees), 30, heading):
                plane(canvas, at, heading, 34, self.position.board.charts.aircraft[name], side)
        solid, fade = area.cut_left(COLUMN + 100)
        canvas.box(solid, faded(NIGHT, 0.88))
        canvas.shade(fade._replace(width=260), faded(NIGHT, 0.88), faded(NIGHT, 0), across=True)

    def _lessons(self, card: Rect) -> None:
        canvas = Canvas()
        canvas.box(card, faded(NIGHT, 0.92), 10)
        canvas.frame(card, GOOD, 10, 1.5)
        canvas.text((card.x + 22, card.y + 30), "Learn to play", GOOD, HEADING)
        words = "Three lessons of ten minutes"
        canvas.text((card.right - 22, card.y + 32), words, QUIET, SMALL, RIGHT)
        with ui.region("lessons", card.inset(10, 0).cut_top(56)[1]):
            for number, name in enumerate(LESSONS, 1):
                lesson = lesson_named(name)
                if _choice(f"{number}. {lesson.title}", lesson.about):
                    self.attempt(partial(_open_lesson, self.app, name))

    def _choices(self) -> None:
        app, latest, self._drawn = self.app, self.latest, True
        if latest and _choice("Continue", self._about_latest or " ", first=True):
            self.attempt(partial(_continue, app, latest))
        for number, (label, about, page) in enumerate(PAGES):
            if _choice(label, about, first=number == 0 and latest is None):
                app.open(resolve_name(f"{__package__}.{page}")(app))
        if _choice("Quit", ""):
            app.back()
        if self.problem:
            ui.note(self.problem, ALARM)


def _continue(app: App, path: Path) -> None:
    from campaign.session.new_game import resume

    app.play(resume(path))


def _open_lesson(app: App, name: str) -> None:
    from campaign.window.lessons.offers import open_lesson

    open_lesson(app, name)


def _choice(label: str, about: str, first: bool = False) -> bool:
    """Draws an item of the menu, and returns whether it was chosen. Enter chooses the `first`."""
    clicked, rect, canvas = ui.row(label, 54 if about else 38)
    canvas.text((rect.x + 10, rect.y + 18), label, GOLD if first else TEXT, HEADING)
    canvas.text((rect.x + 10, rect.y + 39), fitted(about, SMALL, rect.width - 14), QUIET, SMALL)
    return clicked or (first and ui.pressed(ui.Key.enter) and not imgui.get_io().nav_visible)
