"""What the chart and the combat box take from the log, as one side may read it."""

from collections.abc import Sequence

from campaign.window.convoy.fights import IN_THE_BOX, OPENINGS
from tactical.convoy.delegation import is_signal, news_in
from tactical.core.events import Event
from tactical.core.sides import Side


class Journal:
    def __init__(self, log: Sequence[Event], side: Side) -> None:
        self.key = self.key_of(log, side)
        self.signals: list[Event] = []
        self.news = list(news_in(log, side))
        self.wrecks: list[Event] = []
        self.fights: list[list[Event]] = []  # each from its opening
        self.searched: Event | None = None  # the enemy's last announcement
        fight: list[Event] = []
        for event in log:
            if not event.visible_to(side):
                continue
            if event.kind in OPENINGS:
                self.fights.append(fight := [event])
            elif event.kind in IN_THE_BOX:
                fight.append(event)
            elif event.kind == "watch_begins":
                fight = []
            elif event.kind == "searches_announced" and event.facts["side"] != side:
                self.searched = event
            if is_signal(event):
                self.signals.append(event)
                self.wrecks += [event] * (event.kind == "vessel_sunk")

    @staticmethod
    def key_of(log: Sequence[Event], side: Side) -> object:
        return len(log), id(log[-1]) if log else 0, side

    def recent_fights(self, turn: int) -> list[list[Event]]:
        return [fight for fight in self.fights if fight[0].facts["turn"] >= turn - 1]


def story(log: Sequence[Event], sides: Sequence[Side]) -> list[Event]:
    """Both sides' news, under the headings of its turns."""
    news = {id(event) for side in sides for event in news_in(log, side)}
    told: list[Event] = []
    heading: list[Event] = []
    for event in log:
        if event.kind == "watch_begins":
            heading = [event]
        elif id(event) in news and event.kind != "force_reported":
            told, heading = [*told, *heading, event], []
    return told
