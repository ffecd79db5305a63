"""The large part of the screen: the chart, a line-up, or a battle."""

from campaign.state.game import Campaign, battle_of
from campaign.store.games import AnyGame
from campaign.window.canvas import CENTRE, Canvas, Rect, measure
from campaign.window.chart import lineup
from campaign.window.chart.battle import draw_lineup
from campaign.window.chart.chart import Chart
from campaign.window.chart.ending import ending
from campaign.window.chart.outlook import Outlook
from campaign.window.chart.sea import Sea
from campaign.window.play import summary
from campaign.window.play.beats import Beat, InBattle, OnChart, Report, Volley
from campaign.window.play.picking import Picking
from campaign.window.play.reel import Reel
from campaign.window.play.report import report
from campaign.window.play.theatre import Theatres
from campaign.window.theme import BOLD, GOLD, NIGHT, TEXT, faded
from tactical.core.game import Battle
from tactical.core.sides import Side
from tactical.core.topics import Topic


class Stage:
    def __init__(self, sea: Sea, game: AnyGame) -> None:
        self.chart = Chart(sea, game.board) if isinstance(game, Campaign) else None
        self.theatres = Theatres()
        self.shows_chart = False  # though the decision would show something else
        self.has_chart_behind = False
        self._outlook: Outlook | None = None
        self._known: tuple[Battle, Side, Battle] | None = None

    def outlook(self, game: Campaign) -> Outlook:
        if self._outlook is None or self._outlook.game is not game:
            self._outlook = Outlook(game)
        return self._outlook

    def known(self, battle: Battle, side: Side) -> Battle:
        """A battle is drawn from this alone, which holds none of the enemy's secrets."""
        if self._known is None or self._known[0] is not battle or self._known[1] is not side:
            self._known = battle, side, battle.view(side).believed()
        return self._known[2]

    def show_beat(self, view: Rect, beat: Beat, reel: Reel, side: Side) -> bool:
        """Returns whether the beat has anything to show."""
        progress, self.has_chart_behind = reel.progress, False
        if isinstance(beat, OnChart) and self.chart:
            trails = [(trail, progress if trail in beat.trails else 1) for trail in reel.trails]
            self.chart.draw(view, beat.position, None, trails)
            _banner(view, beat.banner)
        elif isinstance(beat, Volley):
            draw_lineup(view, lineup.of_volley(beat, progress), None)
        elif isinstance(beat, InBattle):
            known = self.known(beat.battle, side)
            theatre = self.theatres.of(known)
            theatre.log = reel.log
            theatre.show_beat(view, beat, known, side, progress)
        elif isinstance(beat, Report):
            report(view, beat.outcome, beat.events)
        else:
            return False
        return True

    def show_game(
        self,
        view: Rect,
        game: AnyGame,
        reel: Reel,
        side: Side,
        picking: Picking | None,
        watching: bool,
    ) -> None:
        if battle := battle_of(game):
            self.theatres.of(battle).log = reel.log
        if not isinstance(game, Campaign):
            self._show_battle(view, game, side, picking, watching)
            return
        assert self.chart is not None
        fight = None if game.over or game.battle else lineup.of_decision(game, picking, reel.volley)
        self.has_chart_behind = bool(game.over or game.battle or fight)
        if self.shows_chart or not self.has_chart_behind:
            trails = [(trail, 1.0) for trail in reel.trails if game.position.phase != "battles"]
            on_chart = picking and (
                not self.has_chart_behind or picking.decision.topic is Topic.TO_PORT
            )
            picking = picking if on_chart else None
            self.chart.draw(view, game.position, side, trails, self.outlook(game), picking)
            self.chart.tell(game.position, reel.log)
        elif game.battle:
            self._show_battle(view, game.battle, side, picking, watching)
        elif fight:
            draw_lineup(view, fight, picking)
        else:
            ending(view, game, self.chart.sea)

    def _show_battle(
        self, view: Rect, battle: Battle, side: Side, picking: Picking | None, watching: bool
    ) -> None:
        theatre, setup = self.theatres.of(battle), battle.scenario()
        if battle.over:
            theatre.ending(view, battle)
            return
        asking = picking is not None and picking.decision.topic is Topic.HOW_TO_FIGHT
        if asking or not watching:
            under = theatre.about_handoff if asking else f"Being fought: {battle.clock()}"
            summary.sheet(
                view, setup.name, under, {s: theatre.force(setup, s) for s in setup.sides}
            )
        else:
            theatre.show(view, self.known(battle, side), side, picking)


def _banner(view: Rect, words: str) -> None:
    if words:
        rect = Rect.around((view.centre[0], view.y + 30), measure(words, BOLD)[0] + 36, 36)
        canvas = Canvas()
        canvas.box(rect, faded(NIGHT, 0.92), 18)
        canvas.frame(rect, GOLD, 18)
        canvas.text(rect.centre, words, TEXT, BOLD, CENTRE)
