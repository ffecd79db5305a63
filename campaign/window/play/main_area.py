"""The large part of the screen: the chart, a line-up, or a battle."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from campaign.state.game import Campaign, battle_of
from campaign.store.finished import FinishedBattle
from campaign.store.games import AnyGame
from campaign.text.chart.outlook import TurnOutlook
from campaign.text.chart.stakes import Stake, stakes
from campaign.window import widgets as ui
from campaign.window.canvas import CENTRE, Canvas, Rect, measure
from campaign.window.chart import lineup
from campaign.window.chart.battle import draw_lineup
from campaign.window.chart.chart import CampaignChart
from campaign.window.chart.ending import ending
from campaign.window.chart.sea import Sea
from campaign.window.play import summary
from campaign.window.play.animation_queue import AnimationQueue
from campaign.window.play.animations import Animation, InBattle, OnChart, Report, Volley
from campaign.window.play.battle_screen import BattleScreens
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.play.report import report
from campaign.window.play.stakes import HEIGHT as STAKES_HEIGHT
from campaign.window.play.stakes import draw_stakes
from campaign.window.theme import BOLD, GOLD, NIGHT, TEXT, faded
from tactical.core.events import Event
from tactical.core.game import Battle
from tactical.core.sides import Side
from tactical.core.topics import Topic


class MainArea:
    def __init__(
        self, sea: Sea, game: AnyGame, finished: Callable[[int], FinishedBattle | None]
    ) -> None:
        """`finished` gives the record of a battle that is over, by its number."""
        self._finished = lru_cache(maxsize=2)(finished)
        self._stakes: tuple[AnyGame | None, Side | None, list[Stake]] = None, None, []
        self.chart = CampaignChart(sea, game.board) if isinstance(game, Campaign) else None
        self.battle_screens = BattleScreens()
        self.shows_chart = False  # though the decision would show something else
        self.has_chart_behind = False
        self._outlook: TurnOutlook | None = None

    def outlook(self, game: Campaign) -> TurnOutlook:
        if self._outlook is None or self._outlook.game is not game:
            self._outlook = TurnOutlook(game)
        return self._outlook

    def show_animation(
        self, view: Rect, animation: Animation, animation_queue: AnimationQueue, side: Side
    ) -> bool:
        """Draws an animation, and returns whether it had anything to show."""
        progress, self.has_chart_behind = animation_queue.progress, False
        if isinstance(animation, OnChart) and self.chart:
            trails = [
                (trail, progress if trail in animation.trails else 1)
                for trail in animation_queue.trails
            ]
            self.chart.draw(view, animation.position, None, trails)
            _banner(view, animation.banner)
        elif isinstance(animation, Volley):
            draw_lineup(view, lineup.of_volley(animation, progress), None)
        elif isinstance(animation, InBattle):
            known = animation.as_known_to(side, animation.battle)
            battle_screen = self.battle_screens.of(known)
            battle_screen.log = animation_queue.log
            with self._under_stakes(view, animation.game, side) as room:
                battle_screen.show_animation(room, animation, known, side, progress)
        elif isinstance(animation, Report):
            if animation.game and (record := self._record(animation.game, animation)):
                screen = self.battle_screens.of_kind(record.setup.game)
                screen.full_report(view, record, animation.game)
            else:
                report(view, animation.outcome, animation.events)
        else:
            return False
        return True

    def _record(self, game: AnyGame, shown: Report | None) -> FinishedBattle | None:
        """The record of the battle that is being reported, if its kind has a full report. `game`
        is a single battle that is over, or a campaign as it stood before the battle's end."""
        battle = battle_of(game)
        if battle is None or not self.battle_screens.of(battle).has_full_report:
            return None
        record = self._finished(game.battles if isinstance(game, Campaign) else 1)
        return record if record and (shown is None or record.outcome == shown.outcome) else None

    def story(self, game: AnyGame, shown: Report | None) -> list[Event]:
        """The events to list beside a full report, or none if there is no such report."""
        record = self._record(game, shown)
        return self.battle_screens.of_kind(record.setup.game).story(record, game) if record else []

    @contextmanager
    def _under_stakes(self, view: Rect, game: AnyGame | None, side: Side) -> Iterator[Rect]:
        """Draws what hangs on a campaign's battle, and gives the room that is left."""
        if self._stakes[0] is not game or self._stakes[1] is not side:
            battle = battle_of(game) if game else None
            shown = game and battle and self.battle_screens.of(battle).shows_stakes
            self._stakes = game, side, stakes(game, side) if game and shown else []
        if not self._stakes[2]:
            yield view
            return
        strip, rest = view.cut_top(STAKES_HEIGHT)
        draw_stakes(strip, self._stakes[2])
        with ui.region("battle", rest):
            yield rest

    def show_game(
        self,
        view: Rect,
        game: AnyGame,
        animation_queue: AnimationQueue,
        side: Side,
        draft: DraftOrders | None,
        watching: bool,
    ) -> None:
        if battle := battle_of(game):
            self.battle_screens.of(battle).log = animation_queue.history
        if not isinstance(game, Campaign):
            self._show_battle(view, game, side, draft, watching)
            return
        assert self.chart is not None
        fight = (
            None
            if game.over or game.battle
            else lineup.of_decision(game, draft, animation_queue.volley)
        )
        self.has_chart_behind = bool(game.over or game.battle or fight)
        if self.shows_chart or not self.has_chart_behind:
            trails = [
                (trail, 1.0) for trail in animation_queue.trails if game.position.phase != "battles"
            ]
            on_chart = draft and (
                not self.has_chart_behind or draft.decision.topic is Topic.TO_PORT
            )
            draft = draft if on_chart else None
            self.chart.draw(view, game.position, side, trails, self.outlook(game), draft)
            self.chart.add_news(game.position, animation_queue.log)
        elif game.battle:
            with self._under_stakes(view, game, side) as room:
                self._show_battle(room, game.battle, side, draft, watching)
        elif fight:
            draw_lineup(view, fight, draft)
        else:
            ending(view, game, self.chart.sea)

    def _show_battle(
        self, view: Rect, battle: Battle, side: Side, draft: DraftOrders | None, watching: bool
    ) -> None:
        battle_screen, setup = self.battle_screens.of(battle), battle.scenario()
        if battle.over:
            if record := self._record(battle, None):
                battle_screen.full_report(view, record, battle)
            else:
                battle_screen.ending(view, battle)
            return
        asking = draft is not None and draft.decision.topic is Topic.HOW_TO_FIGHT
        if asking or not watching:
            under = battle_screen.about_handoff if asking else f"Being fought: {battle.clock()}"
            summary.sheet(
                view, setup.name, under, {s: battle_screen.force(setup, s) for s in setup.sides}
            )
        else:
            battle_screen.show(view, battle, side, draft)


def _banner(view: Rect, words: str) -> None:
    if words:
        rect = Rect.around((view.centre[0], view.y + 30), measure(words, BOLD)[0] + 36, 36)
        canvas = Canvas()
        canvas.box(rect, faded(NIGHT, 0.92), 18)
        canvas.frame(rect, GOLD, 18)
        canvas.text(rect.centre, words, TEXT, BOLD, CENTRE)
