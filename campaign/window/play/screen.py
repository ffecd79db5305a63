"""The screen of a game in play."""

from imgui_bundle import imgui

from campaign.session.seats import Seats
from campaign.state.game import Campaign
from campaign.text.lessons import LESSONS
from campaign.text.rulebook import HAND_OFF, citation_for
from campaign.window import widgets as ui
from campaign.window.app import App, Screen
from campaign.window.canvas import Rect
from campaign.window.lessons.coach import Coach
from campaign.window.lessons.strip import HEIGHT as STRIP_HEIGHT
from campaign.window.lessons.strip import CoachStrip
from campaign.window.menus.rules import Rules
from campaign.window.play import topbar
from campaign.window.play.animations import Report
from campaign.window.play.curtain import curtain
from campaign.window.play.main_area import MainArea
from campaign.window.play.panel import WIDTH, SidePanel
from campaign.window.play.play import Play
from campaign.window.pointer import pointer
from campaign.window.theme import ALARM, TITLE


class GameScreen(Screen):
    def __init__(self, app: App, seats: Seats) -> None:
        super().__init__(app)
        self.play = Play(app, seats)
        self.main_area = MainArea(app.sea, self.play.seat.known, self.play.seat.finished_battle)
        self.panel = SidePanel(self.play, self.main_area)
        self.strip = CoachStrip(Coach(self.play)) if self.play.seat.lesson in LESSONS else None
        self._elsewhere = ""  # where to save, if the save's disk has failed

    @property
    def busy(self) -> bool:
        return (
            self.play.busy or self.panel.adviser.busy or bool(self.main_area.battle_screens.moving)
        )

    def update(self, seconds: float) -> bool:
        self.app.player.wake()
        moved = self.play.update(seconds)
        for battle_screen in self.main_area.battle_screens.moving:
            battle_screen.run(seconds)
            moved = True
        if self.strip:
            self.strip.coach.look()
        return self.panel.adviser.update(self.play.deciding) or moved

    def draw(self, area: Rect) -> None:
        play = self.play
        if side := play.curtain:
            if curtain(area, side):
                play.raise_curtain(side)
            return
        if play.trouble:
            self._trouble(area)
            return
        bar, body = area.cut_top(topbar.HEIGHT)
        view, side_panel = body.cut_left(round(body.width - WIDTH))
        strip = self.strip = self.strip if play.seat.lesson else None
        view, under = view.cut_top(view.height - (STRIP_HEIGHT if strip else 0))
        game, draft = play.animation_queue.game or play.seat.known, play.deciding
        outlook = self.main_area.outlook(game) if isinstance(game, Campaign) else None
        rule = citation_for(draft.decision) if draft else ""
        rule = HAND_OFF if isinstance(play.animation_queue.animation, Report) else rule
        if draft:
            draft.singly = imgui.get_io().key_shift
        with ui.region("stage", view):
            self._main_area(view)
        self.panel.draw(side_panel, game)
        asked = topbar.top_bar(bar, side_panel.x, game, outlook, rule)
        if strip:
            strip.draw(under, area)
        if draft and draft.given:
            given, draft.given, complaint = draft.given, [], draft.complaint
            play.submit(given)
            play.notice = play.notice or complaint
        elif draft and ui.pressed(ui.Key.escape):
            draft.drop()
        if asked == "rules":
            self.app.open(Rules(self.app, pointer.rule or rule))
        elif asked == "menu":
            self.app.back()

    def _main_area(self, view: Rect) -> None:
        play, animation_queue = self.play, self.play.animation_queue
        animation = animation_queue.animation or (animation_queue.last if play.busy else None)
        if animation is None or not self.main_area.show_animation(
            view, animation, animation_queue, play.side
        ):
            self.main_area.show_game(
                view, play.seat.known, animation_queue, play.side, play.deciding, play.watching
            )

    def _trouble(self, area: Rect) -> None:
        play = self.play
        with ui.region("trouble", Rect.around(area.centre, 560, 300)):
            ui.text("The game could not be saved", ALARM, TITLE)
            ui.text(play.trouble)
            ui.note(
                "All before your last order is safe here. Try again, or carry on in a new file: "
                "give a name, or a path that ends in .seas."
            )
            self._elsewhere = ui.field("elsewhere", self._elsewhere, "A name or a path")
            if ui.main_button(
                "Save there, and go on",
                barred="" if self._elsewhere.strip() else "Type a name or a path first.",
            ):
                play.change_seats(
                    lambda: play.seats.rescue_to(self.app.folder.new(self._elsewhere))
                )
            if ui.button("Try again"):
                play.trouble = ""
            imgui.same_line()
            if ui.button("Menu"):
                self.app.back()
