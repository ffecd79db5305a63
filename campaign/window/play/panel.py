"""The panel beside the main area: whose decision it is, what is asked, and the means to answer."""

from imgui_bundle import imgui

from campaign.state.game import Campaign, battle_of
from campaign.store.games import AnyGame
from campaign.store.seating import HUMAN
from campaign.text.chart.hints import forces_in
from campaign.text.rulebook import citation_for
from campaign.window import widgets as ui
from campaign.window.art.marks import badge
from campaign.window.canvas import RIGHT, Canvas, Rect, fitted
from campaign.window.chart.roster import CampaignRoster
from campaign.window.chart.score_sheets import losses, turn_track
from campaign.window.diary.screen import diary_button
from campaign.window.play.adviser import Adviser
from campaign.window.play.animations import Report
from campaign.window.play.battle_screen import screen_class_of
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.play.foot import foot
from campaign.window.play.labels import title_of
from campaign.window.play.log import EventLog
from campaign.window.play.main_area import MainArea
from campaign.window.play.play import Play
from campaign.window.play.summary import briefing
from campaign.window.pointer import pointer
from campaign.window.theme import (
    BRIGHT,
    FAINT,
    HEADING,
    PANEL,
    QUIET,
    RULE,
    SMALL,
    TEXT,
    TINY,
)
from campaign.window.underlay import underlay
from tactical.core.battle_events import BattleBegins
from tactical.core.sides import SIDES, Side, title
from tactical.core.wording import Line, Weight

WIDTH = 372
LATEST_HEIGHT = 100
ROOMY_HEIGHT = 330  # above which the latest news is shown under a list of units
CAMPAIGN_TABS = ("Orders", "Forces", "Turns", "Losses", "Log")
BATTLE_TABS = ("Orders", "Briefing", "Log")
TAB_KEYS = (ui.Key.f2, ui.Key.f3, ui.Key.f4, ui.Key.f5, ui.Key.f6)


def headline(words: str, side: Side | None) -> None:
    rect, canvas = ui.reserve(26), Canvas()
    if side:
        badge(canvas, (rect.x + 11, rect.centre[1]), side, 11)
    x = rect.x + 30 if side else rect.x
    canvas.text(
        (x, rect.centre[1]),
        fitted(words, HEADING, rect.right - x),
        BRIGHT[side] if side else TEXT,
        HEADING,
    )


class SidePanel:
    def __init__(self, play: Play, main_area: MainArea) -> None:
        game = play.seat.known
        self.play, self.main_area = play, main_area
        self.log = EventLog(game.game_data())
        self.roster = CampaignRoster()
        self.adviser = Adviser(play.app)
        self.tab = "Orders"
        self._opened = ""  # the location whose forces are listed
        self._foot = 80.0  # its height, as it came out last frame
        self._step: object = None
        self._listed: DraftOrders | None = None

    def draw(self, rect: Rect, game: AnyGame) -> None:
        """`game` is the one in the main area, which lags behind the seat's during an animation."""
        canvas, draft = Canvas(), self.play.deciding
        underlay.put(rect, PANEL)
        canvas.line((rect.x + 0.5, rect.y), (rect.x + 0.5, rect.bottom), RULE)
        if draft and draft.step != self._step:
            self._step, self.tab, self.main_area.shows_chart = draft.step, "Orders", False
        upper, lower = rect.inset(14, 10).cut_top(rect.height - 20 - self._foot)
        with ui.region("panel", upper._replace(height=upper.height - 6)):
            self._heading(draft)
            self._tabs(game)
            self._page(game, draft)
        with ui.region("foot", lower._replace(height=lower.height + 10)):
            foot(self.play, self.main_area, self.adviser)
            self._foot = ui.room().y - lower.y - 6

    @property
    def _viewer(self) -> Side | None:
        """The side whose secrets the log shows, or None when nothing is secret."""
        play = self.play
        return None if play.seat.over or not play.people else play.side

    def _heading(self, draft: DraftOrders | None) -> None:
        play, to_move = self.play, self.play.seat.to_move
        if draft:
            name, how = title_of(draft)
            headline(f"{title(draft.decision.side)}: {name}", draft.decision.side)
            ui.text(draft.decision.prompt, TEXT, SMALL, citation_for(draft.decision))
            ui.text(how, QUIET, TINY)
        elif isinstance(play.animation_queue.animation, Report):
            headline("After the battle", None)
        elif play.animation_queue.paused or (
            play.animation_queue.animation
            and (play.animation_queue.animation.seconds or to_move is None)
        ):
            headline("Paused" if play.animation_queue.paused else "What happens", None)
        elif to_move is None:
            what = "war" if isinstance(play.seat.known, Campaign) else "battle"
            headline(f"The {what} is over", None)
        else:
            who = play.seats.players[to_move]
            busy = "your staff are at work" if who == HUMAN else f"the {who} is thinking"
            headline(f"{title(to_move)}: {busy}", to_move)

    def _tabs(self, game: AnyGame) -> None:
        chart = self.main_area.chart
        if chart and chart.opened:
            self.tab, self._opened, chart.opened = "Forces", chart.opened.name, None
        names = CAMPAIGN_TABS if isinstance(game, Campaign) else BATTLE_TABS
        width = ui.share(len(names))
        for number, name in enumerate(names):
            if number:
                imgui.same_line()
            lit = name == self.tab
            with ui.styled(button=0, text=TEXT if lit else QUIET):
                if ui.button(name, key=TAB_KEYS[number], width=width, lit=lit, name=f"tab: {name}"):
                    self.tab, self._opened = name, ""
        imgui.separator()

    def _page(self, game: AnyGame, draft: DraftOrders | None) -> None:
        events = self.play.animation_queue.history
        if self.tab == "Orders":
            self._orders(game, draft)
        elif self.tab == "Log":
            self.log.whole(events, self._viewer)
        elif not isinstance(game, Campaign):
            with ui.region("briefing", scrolls=True):
                briefing(game.scenario())
                self.main_area.battle_screens.of(game).briefing(game, self.play.side)
        elif self.tab == "Turns":
            seats = self.play.seats
            diary_button(self.play.app, seats.path, seats.diary, self.play.seat.over)
            turn_track(game.position)
        elif self.tab == "Losses":
            with ui.region("losses", scrolls=True):
                ui.scroll_by_keys()
                for side in SIDES:
                    losses(game.position, side)
        else:
            position = game.position
            units = [unit for unit in game.board.units if position.on_chart(unit)]
            here = [unit for unit in units if position.where(unit) == self._opened]
            if self._opened and not here:
                ui.note(f"Nothing is in {self._opened}. These are all the forces.")
            self.roster.draw(position, here or units, None)

    def _orders(self, game: AnyGame, draft: DraftOrders | None) -> None:
        play, area = self.play, ui.room()
        battle = play.seat.battle
        if isinstance(play.animation_queue.animation, Report) or (
            game.over and not isinstance(game, Campaign)
        ):
            ui.heading("What happened, and when")
            self.log.scrolling("timeline", self._timeline(game))
            return
        if draft and draft.offers:
            area = self._listing(area, game, draft)
        if area.height >= LATEST_HEIGHT:
            imgui.set_cursor_screen_pos((area.x, area.y + 4))
            if draft and draft.offers:
                imgui.separator()
            ui.heading("Latest", FAINT)
            followed = battle is not None and play.watching
            log, weight = play.animation_queue.history, Weight.HEADING
            if battle and followed:
                battle_screen = self.main_area.battle_screens.of(battle)
                log, weight = battle_screen.digest(log, self._viewer), battle_screen.latest
            self.log.flown = play.seat.flying if followed else ()
            self.log.latest(ui.room(), log, self._viewer, weight)

    def _listing(self, area: Rect, game: AnyGame, draft: DraftOrders) -> Rect:
        """Lists the units that can be given orders, and returns the room that is left."""
        ordered, self._listed = self._listed is not draft, draft
        ui.take_focus(ui.pressed(ui.Key.l) or (ordered and pointer.idle))
        battle_screen, battle = screen_class_of(draft.battle), draft.battle
        needed = (
            area.height if battle_screen.opens_out(draft) else battle_screen.roster_height(draft)
        )
        leaves_news = (
            area.height > ROOMY_HEIGHT and not draft.picked and not self.adviser.is_showing
        )
        listing, rest = area.cut_top(
            min(needed, area.height - (LATEST_HEIGHT if leaves_news else 0))
        )
        with ui.region("listing", listing):
            if battle is not None:
                self.main_area.battle_screens.of(battle).roster(battle, draft)
            elif isinstance(game, Campaign):
                self._chart_list(game, draft)
        return rest

    def _timeline(self, game: AnyGame) -> list[tuple[Line, int]]:
        log, shown = self.play.animation_queue.history, self.play.animation_queue.animation
        if story := self.main_area.story(game, shown if isinstance(shown, Report) else None):
            return self.log.lines(story, None, Weight.NEWS)
        if fought := battle_of(game):
            battle_screen = self.main_area.battle_screens.of(fought)
            battle_screen.log = [
                e for e in log if self._viewer is None or e.visible_to(self._viewer)
            ]
            if story := battle_screen.milestones():
                return self.log.lines(story, self._viewer, Weight.NEWS)
        begun = max(
            (n for n, event in enumerate(log) if isinstance(event, BattleBegins)), default=0
        )
        lines = self.log.lines(log[begun:], self._viewer, Weight.NEWS)
        return [each for each in lines if each[0].weight is Weight.NEWS]

    def _chart_list(self, game: Campaign, draft: DraftOrders) -> None:
        named = game.board.unit_named
        if all(name in named for name in draft.offers):
            self.roster.draw(game.position, [named[name] for name in draft.offers], draft)
            return
        for name in draft.offers:
            clicked, rect, canvas = ui.row(f"unit: {name}", 26, name in draft.proposed)
            canvas.text((rect.x + 4, rect.centre[1]), name[0].upper() + name[1:], TEXT, SMALL)
            aside = forces_in(game, name, draft.decision.side)
            canvas.text((rect.right - 4, rect.centre[1]), aside, QUIET, TINY, RIGHT)
            draft.considering = name if ui.attended() else draft.considering
            if clicked:
                draft.toggle([name])
