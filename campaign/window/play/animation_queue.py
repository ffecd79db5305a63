"""Plays animations in turn, and keeps what they leave: the log, the moves and the last dice."""

from collections import deque
from dataclasses import replace

from campaign.rules.events import GroupLocated, HarborSortie, SideRetreated, TurnScored
from campaign.session.views import Views
from campaign.state.game import Campaign
from campaign.store.games import AnyGame
from campaign.text.chart.events import chart_line
from campaign.window.play.animation_builder import AnimationBuilder, follow
from campaign.window.play.animations import RESULTS_SHOW, Animation, OnChart, Report, Trail, Volley
from tactical.core.battle_events import BattleBegins
from tactical.core.events import Event
from tactical.core.record import clone
from tactical.core.sides import Side

# The events after which the last volley's dice are no longer shown.
CLEAR_THE_DICE = (TurnScored, BattleBegins, GroupLocated, HarborSortie, SideRetreated)


class AnimationQueue:
    def __init__(self, past: list[Event]) -> None:
        self.log = list(past)  # all that has been shown
        self.history = self.log  # the same list, until the end of the game reveals its secrets
        self.trails: list[Trail] = []  # this turn's moves
        self.volley: Volley | None = None  # the last, while its area is being fought
        self.last: Animation | None = None
        self.report: Report | None = None  # this turn's last
        self.paused = False
        self._unlogged: list[Event] = []  # dice that are still being shown
        self._animations: deque[Animation] = deque()
        self._elapsed = 0.0
        self._builder = AnimationBuilder()

    def retrace(self, before: Campaign, events: list[Event]) -> None:
        """Finds this turn's moves among events that were shown in an earlier sitting."""
        position = clone(before.position)
        for event in filter(chart_line, events):
            trails = follow(position, event)
            self.trails = [] if isinstance(event, TurnScored) else self.trails + trails

    def reveal(self, events: list[Event]) -> None:
        """Takes all the events of a game that has ended, with both sides' secrets."""
        self.history = events

    @property
    def animation(self) -> Animation | None:
        return self._animations[0] if self._animations else None

    @property
    def game(self) -> AnyGame | None:
        """The game before the animation that is showing, so that no result is given away early."""
        return self.animation.game if self.animation else None

    @property
    def progress(self) -> float:
        animation = self.animation
        return min(1, self._elapsed / animation.seconds) if animation and animation.seconds else 1

    @property
    def waits(self) -> bool:
        """Whether play is paused, or a report is waiting to be read."""
        return self.paused or (isinstance(self.animation, Report) and self.animation.waits)

    @property
    def nearly_done(self) -> bool:
        """Whether it is time to start on the computer's next move."""
        return len(self._animations) <= 1 and not self.waits

    def play(self, seconds: float, pace: float) -> None:
        """Lets time pass at a pace. A pace of 0 skips every animation."""
        if pace:
            self.run(seconds * pace)
        else:
            self.skip_all()

    def run(self, seconds: float) -> None:
        self._elapsed += 0 if self.waits else seconds
        while self.animation and not self.waits and self._elapsed >= self.animation.seconds:
            spare = self._elapsed - self.animation.seconds
            self.skip()
            self._elapsed = spare if self.animation else 0
        if self.progress > RESULTS_SHOW:
            self._log()

    def skip(self) -> None:
        self._log()
        self.last, self._elapsed = self._animations.popleft(), 0
        if self.animation:
            self._begin(self.animation)

    def skip_all(self) -> None:
        """Skips every animation, up to any report that is waiting to be read."""
        self.paused = False
        while self.animation and not self.waits:
            self.skip()

    def _begin(self, animation: Animation) -> None:
        self._unlogged = animation.events
        if isinstance(animation, Volley):
            self.volley = animation
        elif not animation.suspense:
            self._log()
        if isinstance(animation, Report):
            self.report = replace(animation, waits=True)
        if isinstance(animation, OnChart):
            self.trails += animation.trails
        if any(isinstance(event, CLEAR_THE_DICE) for event in animation.events):
            self.volley = None
        if any(isinstance(event, TurnScored) for event in animation.events):
            self.trails, self.report = [], None

    def _log(self) -> None:
        self.log += self._unlogged
        self._unlogged = []

    def show_report_again(self) -> None:
        assert self.report is not None
        self._animations.appendleft(self.report)

    def add(
        self,
        before: Views,
        events: list[Event],
        after: Views,
        side: Side,
        viewer: Side | None,
        watching: bool,
        involved: bool = False,
    ) -> None:
        """Queues the animations of a change, as `side` sees it. An onlooker has no `viewer`.
        `watching` is whether a battle is shown as it is fought. Its report waits to be read if
        a person was `involved` in it, though he has left the rest to his staff."""
        animations = self._builder.build(before, events, after, side, viewer, watching)
        for animation in animations:
            if involved and isinstance(animation, Report):
                animation.waits = True
        if animations and not self._animations:
            self._begin(animations[0])
        self._animations += animations
        self.run(0)
