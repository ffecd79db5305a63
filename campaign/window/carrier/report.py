"""The report of a carrier battle, a page at a time."""

from collections.abc import Callable

from campaign.text.carrier import report as words
from campaign.text.carrier.report import CarrierReport
from campaign.text.carrier.sea import story
from campaign.window import widgets as ui
from campaign.window.art.marks import emblem
from campaign.window.canvas import Canvas, Rect, fitted, measure
from campaign.window.carrier.raid_card import draw_cards
from campaign.window.carrier.sea.replay import PlotReplay
from campaign.window.play.report import report_forces, report_heading
from campaign.window.play.summary import draw_forces, draw_heading
from campaign.window.theme import FAINT, GOLD, QUIET, RULE, SMALL, SMALL_BOLD, TEXT, TINY
from tactical.carrier.setup import CarrierSetup

TAB_WIDTH, TABS_HEIGHT = 130, 38
OVER_REPLAY = 128  # the height of the heading and the tabs
LUCK_ROW = 19
GAP = 24


def _losses(view: Rect, report: CarrierReport) -> None:
    """Each unit's fate, over the luck of the dice and the closing note."""
    half = view.width / 2 - GAP
    screens = words.screen_losses(report)
    heading, note = words.closing_note(report)
    written = measure(note, SMALL, half)[1] if note else 0
    height = 34 + max(LUCK_ROW * len(report.luck), written) if report.luck or note else 0
    forces, rest = view.cut_top(view.height - height - (LUCK_ROW if screens else 0))
    draw_forces(forces, report_forces(report.battle.outcome, report.aftermath))
    if screens:
        line, rest = rest.cut_top(LUCK_ROW)
        said = fitted(" ".join(screens), TINY, line.width - GAP)
        Canvas().text((line.x + 12, line.centre[1]), said, QUIET, TINY)
    if height:
        Canvas().line((rest.x + 12, rest.y + 4.5), (rest.right - 12, rest.y + 4.5), RULE)
    left, right = (part.inset(12, 0) for part in rest.cut_left(rest.width // 2))
    _luck(left, report)
    if note:
        Canvas().text((right.x, right.y + 20), heading, GOLD, SMALL_BOLD)
        Canvas().paragraph((right.x, right.y + 33), right.width, note, TEXT, SMALL)


def _luck(rect: Rect, report: CarrierReport) -> None:
    if not report.luck:
        return
    canvas = Canvas()
    canvas.text((rect.x, rect.y + 20), words.LUCK, GOLD, SMALL_BOLD)
    ui.explain_at("luck", rect, words.ABOUT_LUCK, words.LUCK)
    for number, row in enumerate(report.luck):
        y = rect.y + 42 + LUCK_ROW * number
        emblem(canvas, (rect.x + 5, y), row.side, 4)
        canvas.text((rect.x + 16, y), row.kind, TEXT, TINY)
        canvas.text((rect.x + 172, y), row.figures, QUIET, TINY)
        canvas.text((rect.x + 332, y), row.verdict, TEXT if row.is_notable else FAINT, TINY)


def _raids(view: Rect, report: CarrierReport) -> None:
    draw_cards(view.inset(12, 0), report.raids)


# Each page's tab, what it shows, and the function that draws it.
PAGES: dict[str, tuple[str, Callable[[Rect, CarrierReport], None]]] = {
    "Losses": ("What became of each ship and air unit.", _losses),
    "Raids": ("What each squadron did in each raid.", _raids),
}


class ReportPages:
    def __init__(self, report: CarrierReport) -> None:
        self.report = report
        self.replay: PlotReplay | None = None
        self.pages = {page: about for page, (about, _) in PAGES.items()}
        setup = report.battle.setup
        if isinstance(setup, CarrierSetup) and setup.is_on_plot:
            self.replay = PlotReplay(setup, report.battle.events, report.charts)
            self.pages = {story.PAGE: story.ABOUT_PAGE, **self.pages}
        self.page = next(iter(self.pages))

    def draw(self, view: Rect, points: str) -> None:
        """`points` is a single battle's score in words."""
        report, replay = self.report, self.replay if self.page == story.PAGE else None
        heading, under = report_heading(report.battle.outcome, report.aftermath, points)
        top, rest = view.cut_top(OVER_REPLAY if replay else view.height)
        tabs, body = draw_heading(top, heading, under).moved(0, -8).cut_top(TABS_HEIGHT)
        width = TAB_WIDTH * len(self.pages)
        if replay:
            replay.draw(rest)
        else:
            PAGES[self.page][1](body._replace(height=body.height + 8), report)
        with ui.region("pages", Rect(tabs.centre[0] - width / 2, tabs.y, width, TABS_HEIGHT)):
            self._tabs()

    def _tabs(self) -> None:
        width = ui.share(len(self.pages))
        for number, (page, about) in enumerate(self.pages.items()):
            if number:
                ui.flow(page)
            if ui.button(page, about, width=width, lit=page == self.page, name=f"page: {page}"):
                self.page = page
