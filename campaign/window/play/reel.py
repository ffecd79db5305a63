"""Plays beats in turn, and keeps what they leave behind: the log, the moves, the last dice."""

from collections import deque
from dataclasses import replace

from campaign.state.game import Campaign
from campaign.store.games import AnyGame
from campaign.text.chart.events import chart_line
from campaign.window.play.beats import RESULTS_SHOW, Beat, OnChart, Report, Trail, Volley
from campaign.window.play.cutting import Cutter, follow
from tactical.core.events import Event
from tactical.core.record import clone
from tactical.core.sides import Side

SWEEP_THE_DICE = ("scored", "battle_begins", "located", "sortie", "retreated")


class Reel:
    def __init__(self, past: list[Event]) -> None:
        self.log = list(past)  # all that has been shown
        self.trails: list[Trail] = []  # this turn's moves
        self.volley: Volley | None = None  # the last, while its area is being fought
        self.last: Beat | None = None
        self.report: Report | None = None  # this turn's last
        self.paused = False
        self._unlogged: list[Event] = []  # dice that are still being shown
        self._beats: deque[Beat] = deque()
        self._elapsed = 0.0
        self._cutter = Cutter()

    def retrace(self, before: AnyGame, events: list[Event]) -> None:
        """Finds this turn's moves among events that were shown in an earlier sitting."""
        assert isinstance(before, Campaign)
        position = clone(before.position)
        for event in filter(chart_line, events):
            trails = follow(position, event)
            self.trails = [] if event.kind == "scored" else self.trails + trails

    @property
    def beat(self) -> Beat | None:
        return self._beats[0] if self._beats else None

    @property
    def game(self) -> AnyGame | None:
        """As it stood before the beat that is showing, so that nothing is told ahead of time."""
        return self.beat.game if self.beat else None

    @property
    def progress(self) -> float:
        beat = self.beat
        return min(1, self._elapsed / beat.seconds) if beat and beat.seconds else 1

    @property
    def waits(self) -> bool:
        return self.paused or (isinstance(self.beat, Report) and self.beat.waits)

    @property
    def nearly_done(self) -> bool:
        return len(self._beats) <= 1 and not self.waits

    def play(self, seconds: float, pace: float) -> None:
        """At a pace of 0, nothing is lingered on."""
        if pace:
            self.run(seconds * pace)
        else:
            self.skip_all()

    def run(self, seconds: float) -> None:
        self._elapsed += 0 if self.waits else seconds
        while self.beat and not self.waits and self._elapsed >= self.beat.seconds:
            spare = self._elapsed - self.beat.seconds
            self.skip()
            self._elapsed = spare if self.beat else 0
        if self.progress > RESULTS_SHOW:
            self._log()

    def skip(self) -> None:
        self._log()
        self.last, self._elapsed = self._beats.popleft(), 0
        if self.beat:
            self._begin(self.beat)

    def skip_all(self) -> None:
        """But for a report that waits to be read."""
        self.paused = False
        while self.beat and not self.waits:
            self.skip()

    def _begin(self, beat: Beat) -> None:
        self._unlogged = beat.events
        if isinstance(beat, Volley):
            self.volley = beat
        elif not beat.suspense:
            self._log()
        if isinstance(beat, Report):
            self.report = replace(beat, waits=True)
        if isinstance(beat, OnChart):
            self.trails += beat.trails
        if any(event.kind in SWEEP_THE_DICE for event in beat.events):
            self.volley = None
        if any(event.kind == "scored" for event in beat.events):
            self.trails, self.report = [], None

    def _log(self) -> None:
        self.log += self._unlogged
        self._unlogged = []

    def show_report_again(self) -> None:
        assert self.report is not None
        self._beats.appendleft(self.report)

    def add(
        self,
        before: AnyGame,
        events: list[Event],
        after: AnyGame,
        viewer: Side | None,
        watching: bool,
    ) -> None:
        """`watching` is whether a battle is shown as it is fought."""
        beats = self._cutter.cut(before, events, after, viewer, watching)
        if beats and not self._beats:
            self._begin(beats[0])
        self._beats += beats
        self.run(0)
