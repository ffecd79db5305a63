"""The odds of a carrier battle's choices, in the panel. They sharpen as more raids are flown."""

from collections.abc import Sequence

from imgui_bundle import imgui

from campaign.text.carrier import odds
from campaign.text.carrier.choices import (
    COMPARED_VERBS,
    HELM_LABELS,
    RaidChoice,
    RaidComparison,
    comparisons,
)
from campaign.window import widgets as ui
from campaign.window.art.marks import gauge
from campaign.window.canvas import RIGHT, Canvas, Rect, fitted
from campaign.window.play.adviser_job import AdviserJob, AskAdviser
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.theme import (
    ALARM,
    FAINT,
    GOLD,
    GOOD,
    QUIET,
    SMALL,
    SMALL_BOLD,
    TEXT,
    TINY,
    TINY_BOLD,
)
from tactical.carrier.game import CarrierBattle
from tactical.carrier.raid_tally import RaidTally

BATCH_WORK = 500  # of one job, which is short so that a new question need not wait long
ALL_WORK = 16_000
LEAST_RAIDS = 8  # fewer are not worth showing
SHORT_WINDOW = 720  # points of height, under which the panel cannot hold every row and the orders
ROW, HEAD = 20, 18
# From the right edge of the panel to the right edge of each column, and to the left of the bar.
COLUMNS, BAR = (128, 86, 0), 78
BAR_WIDTH = 36


class OddsPanel:
    """`planned` is the latest odds of the first choice, for the table to show beside the ships."""

    def __init__(self) -> None:
        self.planned: odds.RaidOdds | None = None
        self._asked: tuple[DraftOrders, tuple[str, ...], str] | None = None
        self._compared: tuple[RaidComparison, ...] = ()
        self._jobs: list[AdviserJob] = []
        self._tallies: list[RaidTally] = []
        self._forecasts: list[odds.RaidForecast] = []
        self._answered = 0

    def draw(self, draft: DraftOrders, ask: AskAdviser) -> None:
        known = draft.battle
        assert isinstance(known, CarrierBattle)
        self._choose(known, draft)
        self._collect(known, draft, ask)
        for number, comparison in enumerate(self._compared):
            figures = self._forecasts[number].choices if self._forecasts else []
            _comparison(known, draft, comparison, figures)
        if self._compared:
            rect, words = ui.reserve(14), odds.WORKING
            words = odds.precision(self._forecasts) if self._forecasts else words
            Canvas().text((rect.right, rect.centre[1]), words, FAINT, TINY, RIGHT)
            ui.explain_at("odds: method", rect, odds.METHOD)

    def planned_in(self, draft: DraftOrders) -> odds.RaidOdds | None:
        return self.planned if self._asked and self._asked[0] is draft else None

    def _choose(self, known: CarrierBattle, draft: DraftOrders) -> None:
        """Starts again if the choices have changed with what is picked or pointed at."""
        verbs = COMPARED_VERBS.get(draft.decision.topic, ())
        verb = draft.verb_for(draft.considering) if draft.considering else ""
        verb = "helm" if draft.considering in HELM_LABELS else verb
        asked = draft, tuple(draft.picked), verb if verb in verbs else ""
        if asked == self._asked:
            return
        same_draft = self._asked is not None and self._asked[0] is draft
        compared = tuple(comparisons(known, draft.decision, *asked[1:]))
        self._asked, self.planned = asked, self.planned if same_draft else None
        if same_draft and compared == self._compared:
            return
        self._compared, self._forecasts, self._answered = compared, [], 0
        self._tallies = [RaidTally() for each in compared for _ in each.choices]
        batch = odds.raids_for(known, compared, BATCH_WORK)
        firsts = range(0, odds.raids_for(known, compared, ALL_WORK), batch) if compared else ()
        self._jobs = [
            AdviserJob(odds.fly_choices, (range(n, n + batch), draft.decision.side, compared))
            for n in firsts
        ]

    def _collect(self, known: CarrierBattle, draft: DraftOrders, ask: AskAdviser) -> None:
        before = self._answered
        while self._answered < len(self._jobs) and (answer := ask(self._jobs[self._answered])):
            for tally, more in zip(self._tallies, answer, strict=True):
                tally.add(more)
            self._answered += 1
        finished = self._answered == len(self._jobs)
        if self._answered > before and (finished or self._tallies[0].raids >= LEAST_RAIDS):
            side = draft.decision.side
            self._forecasts = odds.worded(known, side, self._compared, self._tallies)
            self.planned = self._forecasts[0].choices[0]


def _comparison(
    known: CarrierBattle,
    draft: DraftOrders,
    comparison: RaidComparison,
    figures: Sequence[odds.RaidOdds],
) -> None:
    canvas, side = Canvas(), draft.decision.side
    headings = odds.headings(known, side, comparison)
    color = ALARM if known.table_named(comparison.choices[0].table).side is side else GOOD
    with ui.tight():
        head = ui.reserve(HEAD - 4)
        y, room = head.centre[1], head.width - COLUMNS[0] - 34
        canvas.text((head.x, y), fitted(comparison.title, TINY_BOLD, room), GOLD, TINY_BOLD)
        for heading, inset in zip(headings, COLUMNS, strict=True):
            canvas.text((head.right - inset, y), heading, QUIET, TINY, RIGHT)
        about = odds.about_headings(headings)
        ui.explain_at(f"odds: {comparison.title}", head, about, comparison.title)
        cramped = bool(draft.picked) and imgui.get_io().display_size.y < SHORT_WINDOW
        pointed_at = [
            number
            for number, choice in enumerate(comparison.choices)
            if any(order.target == draft.considering for order in choice.orders)
        ]
        for number, choice in enumerate(comparison.choices):
            if cramped and number not in (0, (pointed_at or [1])[0]):
                continue
            _choice(draft, choice, figures[number] if figures else None, head.right, color)


def _choice(
    draft: DraftOrders, choice: RaidChoice, figures: odds.RaidOdds | None, right: float, color: int
) -> None:
    """A row, which gives the choice's orders when it is clicked."""
    clicked, rect, canvas = ui.row(f"odds: {choice.label}", ROW + 2)
    y, room = rect.centre[1], right - rect.x - COLUMNS[0] - 28
    canvas.text((rect.x, y), fitted(choice.label, SMALL, room), TEXT, SMALL)
    cells = figures.cells if figures else ("·",) * len(COLUMNS)
    for cell, inset in zip(cells, COLUMNS, strict=True):
        ink, style = (QUIET, SMALL) if inset else (TEXT, SMALL_BOLD)
        canvas.text((right - inset, y), cell, ink, style, RIGHT)
    gauge(canvas, Rect(right - BAR, y - 3, BAR_WIDTH, 7), figures.chance if figures else 0, color)
    lines = [*(figures.details if figures else []), *([odds.CLICK] if choice.orders else [])]
    ui.explain("\n".join(lines), choice.label)
    if clicked and choice.orders:
        draft.given = list(choice.orders)
