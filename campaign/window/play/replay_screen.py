"""Steps or scrubs through a saved game, and branches a new one from any moment of it."""

from functools import partial
from pathlib import Path

from imgui_bundle import imgui

from campaign.session.replay import Replay
from campaign.store.games import AnyGame
from campaign.window import widgets as ui
from campaign.window.app import App, Screen
from campaign.window.canvas import Rect
from campaign.window.menus.rules import Rules
from campaign.window.play import topbar
from campaign.window.play.animation_queue import AnimationQueue
from campaign.window.play.battle_screen import needs_whole_log
from campaign.window.play.controls import PACES
from campaign.window.play.curtain import curtain
from campaign.window.play.log import EventLog
from campaign.window.play.main_area import MainArea
from campaign.window.play.panel import WIDTH, headline
from campaign.window.pointer import pointer
from campaign.window.theme import ALARM, PANEL, TEXT
from campaign.window.underlay import underlay
from tactical.core.battle_events import BattleBegins
from tactical.core.events import Event
from tactical.core.sides import title

REMEMBERED = 12  # moments whose events are in the log after a jump
LEAST_SECONDS = 0.25  # that a moment is shown for
BACK = "\N{SINGLE LEFT-POINTING ANGLE QUOTATION MARK}"
ON = "\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}"


class ReplayScreen(Screen):
    def __init__(self, app: App, path: Path) -> None:
        super().__init__(app)
        self.replay = Replay(path)
        self.side = self.replay.viewer or self.replay.sides[0]
        self.playing = False
        self._curtained = self.replay.private
        self.name = app.folder.unused_name("branch")
        self._read: dict[int, list[Event]] = {}  # by moment: the events of the last jump
        self._jump(0)
        self.main_area = MainArea(app.sea, self.game, self.replay.finished_battle)
        self.log = EventLog(self.game.game_data())

    @property
    def game(self) -> AnyGame:
        return self.views[self.side]

    def _jump(self, index: int) -> None:
        replay = self.replay
        self.views, self.index, self._shown_for = replay.views(index), index, 0.0
        read: dict[int, list[Event]] = {}
        unbegun = needs_whole_log(self.game)  # until the battle's beginning has been read
        for n in range(index, -1, -1):
            if n < index - REMEMBERED and not unbegun:
                break
            read[n] = self._read.get(n) or replay.events(n)
            unbegun = unbegun and not any(isinstance(event, BattleBegins) for event in read[n])
        self._read = dict(reversed(read.items()))
        self.animation_queue = AnimationQueue(
            [event for events in self._read.values() for event in events]
        )

    def _step(self) -> None:
        self.animation_queue.skip_all()
        before, events = self.views, self.replay.events(self.index + 1)
        self.views = self.replay.views(self.index + 1)
        self.index, self._shown_for = self.index + 1, 0
        self.animation_queue.add(before, events, self.views, self.side, None, watching=True)

    def _go(self, index: int) -> None:
        index = max(0, min(len(self.replay) - 1, index))
        go = self._step if index == self.index + 1 else partial(self._jump, index)
        self.playing &= self.attempt(go)

    @property
    def busy(self) -> bool:
        moving = bool(self.main_area.battle_screens.moving)
        return self.playing or moving or self.animation_queue.animation is not None

    def update(self, seconds: float) -> bool:
        if not self.busy:
            return False
        for battle_screen in self.main_area.battle_screens.moving:
            battle_screen.run(seconds)
        pace = self.app.settings.pace
        self.animation_queue.play(seconds, pace)
        self._shown_for += seconds * (pace or 10)
        self.playing = self.playing and self.index + 1 < len(self.replay)
        if (
            self.playing
            and self.animation_queue.animation is None
            and self._shown_for > LEAST_SECONDS
        ):
            self._go(self.index + 1)
        return True

    def draw(self, area: Rect) -> None:
        if self._curtained:
            self._curtained = not curtain(area, self.side)
            if ui.pressed(ui.Key.escape):
                self.app.back()
            return
        bar, body = area.cut_top(topbar.HEIGHT)
        view, panel = body.cut_left(round(body.width - WIDTH))
        with ui.region("stage", view):
            animation = self.animation_queue.animation
            if animation is None or not self.main_area.show_animation(
                view, animation, self.animation_queue, self.side
            ):
                self.main_area.show_game(
                    view, self.game, self.animation_queue, self.side, None, True
                )
        underlay.put(panel, PANEL)
        asked = topbar.top_bar(bar, panel.x, self.animation_queue.game or self.game, None, "")
        with ui.region("panel", panel.inset(14, 10)):
            headline("Replay", None)
            ui.note(self.replay[self.index].title, TEXT)
            self._transport()
            self._branching()
            imgui.separator()
            self.log.whole(self.animation_queue.log, self.replay.viewer)
        if asked == "rules":
            self.app.open(Rules(self.app, pointer.rule))
        elif asked == "menu" or ui.pressed(ui.Key.escape):
            self.app.back()

    def _transport(self) -> None:
        replay, index = self.replay, self.index
        imgui.set_next_item_width(-96)
        moved, wanted = imgui.slider_int("###moment", index + 1, 1, len(replay), "")
        ui.last_item("moment")
        imgui.same_line()
        ui.tip_line(f"{index + 1} of {len(replay)}")
        if moved:
            self._go(wanted - 1)
        marks = [n for n, moment in enumerate(replay) if moment.begins_turn or moment.begins_battle]
        earlier = max((n for n in marks if n < index), default=0)
        later = min((n for n in marks if n > index), default=len(replay) - 1)
        width = ui.share(5)
        for label, about, key, to in (
            ("«", "The last turn or battle to begin.", ui.Key.home, earlier),
            (BACK, "One moment back.", ui.Key.comma, index - 1),
            (ON, "One moment on.", ui.Key.period, index + 1),
            ("»", "The next turn or battle to begin.", ui.Key.end, later),
        ):
            if ui.button(label, about, key=key, width=width, name=about):
                self._go(to)
            imgui.same_line()
        label = "Pause" if self.playing else "Play"
        if ui.button(label, key=ui.Key.p, width=width, lit=self.playing, name="Play"):
            self.playing = not self.playing
        self.app.settings.pace = ui.one_of("pace", self.app.settings.pace, PACES)
        if replay.viewer is None:
            about = "Shows a battle as this side knew it."
            self.side = ui.one_of("eyes", self.side, {s: (title(s), about) for s in replay.sides})

    def _branching(self) -> None:
        barred = "The game is over by now." if self.game.over else ""
        if not self.replay.can_branch(self.index):
            barred = "That battle is still being fought, and a branch would give away its secrets."
        hint = "A name for the new game"
        self.name = ui.field("branch name", self.name, hint, ui.room().width - 106)
        imgui.same_line()
        about = "Begins a new game from this moment, with new dice. This one stays as it is."
        if ui.button("Branch", about, width=100, height=27, barred=barred):
            self.attempt(self._branch)
        if self.problem:
            ui.note(self.problem, ALARM)

    def _branch(self) -> None:
        self.app.play(self.replay.branch(self.index, self.app.folder.new(self.name)))
