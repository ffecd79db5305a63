"""Shows advice, and the odds of the order under the mouse. Another process works out both."""

from concurrent.futures import Future
from typing import Any

from campaign.session.jobs import job
from campaign.session.views import advice_from
from campaign.state.game import Campaign
from campaign.text.chart.odds import Forecast, compare, forecast
from campaign.text.chart.situation import short_name
from campaign.text.chart.tips import voyage_notes
from campaign.window import widgets as ui
from campaign.window.app import App
from campaign.window.art.marks import gauge
from campaign.window.canvas import RIGHT, Canvas, Rect, fitted
from campaign.window.play.adviser_job import AdviserJob
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.play.main_area import MainArea
from campaign.window.theme import ALARM, BRIGHT, FAINT, GOLD, QUIET, SMALL, TEXT, TINY
from campaign.window.workers import WorkerLostError
from tactical.core.topics import Topic

DILEMMAS = (Topic.DAY_OR_NIGHT, Topic.RETREAT, Topic.STAY_OFF_HAWAII)
MOST_CHANCES = 4
NO_ODDS = "The odds could not be worked out"
ABOUT_ODDS = (
    "The battle is fought many times over, with the forces that would be there now; those that "
    "the enemy has yet to send are not counted. The ± is the margin of error."
)


class Adviser:
    def __init__(self, app: App) -> None:
        self.app = app
        self._draft: DraftOrders | None = None  # which the answers are for
        self._answers: list[tuple[AdviserJob, Any]] = []
        self._advice: AdviserJob | None = None
        self._odds: AdviserJob | None = None
        self.problem = ""  # why there are no answers, until the next decision or call for advice
        self._working: tuple[DraftOrders, AdviserJob, Future[Any]] | None = None

    @property
    def is_showing(self) -> bool:
        return self._odds is not None

    @property
    def busy(self) -> bool:
        return self._working is not None or self._unanswered() is not None

    def ask_advice(self, draft: DraftOrders) -> None:
        self.problem = ""
        self._advice = AdviserJob(advice_from, (draft.seat.snapshot.seed,))

    def update(self, draft: DraftOrders | None) -> bool:
        """Collects a finished answer and starts the next query. Returns whether an answer came."""
        self._turn_to(draft)
        answered = self._working is not None and self._working[2].done()
        if self._working is not None and answered:
            asked_of, question, result = self._working
            self._working = None
            if asked_of is draft:
                self._take_answer(question, result)
        if draft and self._advice and (advice := self._answer(self._advice)):
            draft.propose(*advice)
            self._advice = None
            return True
        if draft and self._working is None and (wanted := self._unanswered()):
            self._working = (
                draft,
                wanted,
                self.app.adviser.start(job(wanted.job, draft.game, *wanted.arguments)),
            )
        return answered

    def _take_answer(self, question: AdviserJob, result: Future[Any]) -> None:
        try:
            self._answers.append((question, result.result()))
        except WorkerLostError as error:
            self.problem, self._advice, self._odds = str(error), None, None
        except Exception as error:
            if question == self._advice:
                raise
            self.problem, self._odds = f"{NO_ODDS}: {error!r}", None

    def _turn_to(self, draft: DraftOrders | None) -> None:
        if draft is not self._draft:
            self.problem = ""
            self._draft, self._answers, self._advice, self._odds = draft, [], None, None

    def _answer(self, question: AdviserJob) -> Any:
        return next((answer for asked, answer in self._answers if asked == question), None)

    def _unanswered(self) -> AdviserJob | None:
        return next((q for q in (self._advice, self._odds) if q and self._answer(q) is None), None)

    def draw(self, draft: DraftOrders, main_area: MainArea) -> None:
        self._turn_to(draft)
        self._odds = None
        if self.problem:
            ui.note(self.problem, ALARM)
            return
        if self._advice:
            ui.note("Your adviser is thinking…", FAINT)
        elif draft.reason:
            ui.note(draft.reason, GOLD)
        game, area = draft.game, draft.considering
        if draft.battle is not None and self.app.settings.odds:
            main_area.battle_screens.of(draft.battle).odds(draft, self._ask)
        if not isinstance(game, Campaign) or game.battle is not None:
            return
        if draft.decision.topic in DILEMMAS:
            self._show(AdviserJob(compare, ()), draft)
        elif area in game.board.area_named and (verb := draft.verb_for(area)):
            units = [game.board.unit_named[name] for name in draft.able(verb, area)]
            ui.heading(f"If {'they go' if len(units) > 1 else 'it goes'} to {short_name(area)}")
            notes = voyage_notes(
                game.board.area_named[area], units, main_area.outlook(game), len(draft.picked)
            )
            if notes:
                ui.text(" ".join(notes), QUIET, TINY)
            self._show(
                AdviserJob(forecast, (draft.decision.side, area, draft.orders(verb, area))),
                draft,
            )
        elif draft.decision.topic is Topic.PICK_AREA and area in draft.offers:
            ui.heading(area)
            self._show(AdviserJob(forecast, (draft.decision.side, area, [])), draft)

    def _ask(self, question: AdviserJob) -> Any:
        self._odds = question
        return self._answer(question)

    def _show(self, question: AdviserJob, draft: DraftOrders) -> None:
        if not self.app.settings.odds:
            return
        answer = self._ask(question)
        if answer is None:
            rect = ui.reserve(68)
            Canvas().text((rect.x, rect.y + 10), "Working out the odds…", FAINT, SMALL)
        elif isinstance(answer, list):
            for each in answer:
                ui.heading(each.title)
                _forecast(each)
        else:
            _forecast(answer)


def _forecast(odds: Forecast) -> None:
    chances, canvas = odds.chances[:MOST_CHANCES], Canvas()
    block = ui.reserve(18 * len(chances))
    for number, chance in enumerate(chances):
        y = block.y + 18 * number + 9
        ui.explain_at(f"odds: {chance.label}", Rect(block.x, y - 9, block.width, 18), ABOUT_ODDS)
        canvas.text((block.x, y), fitted(chance.label, SMALL, block.width - 172), TEXT, SMALL)
        gauge(canvas, Rect(block.right - 168, y - 4, 76, 8), chance.share, BRIGHT[chance.side])
        canvas.text((block.right, y), chance.text, QUIET, SMALL, RIGHT)
    ui.text(" ".join(odds.notes), QUIET, TINY)
