"""What the chart and the combat box take from the log, as one side may read it."""

from collections.abc import Sequence

from campaign.text.convoy.combat import Opening
from campaign.window.convoy.combat_state import BoxEvent
from tactical.convoy import events as ev
from tactical.convoy.delegation import is_signal, news_in
from tactical.core.events import Event
from tactical.core.sides import Side


class SeenEvents:
    def __init__(self, log: Sequence[Event], side: Side) -> None:
        self.key = self.key_of(log, side)
        self.signals: list[ev.ConvoyEvent] = []
        self.news = list(news_in(log, side))  # the signals that are worth stopping for
        self.wrecks: list[ev.VesselSunk] = []
        self.fights: list[list[ev.ConvoyEvent]] = []  # each begins with its opening
        self.enemy_searches: ev.SearchesAnnounced | None = None  # the last that he announced
        fight: list[ev.ConvoyEvent] = []
        for event in log:
            if not event.visible_to(side):
                continue
            if isinstance(event, Opening):
                fight = [event]
                self.fights.append(fight)
            elif isinstance(event, BoxEvent):
                fight.append(event)
            elif isinstance(event, ev.WatchBegins):
                fight = []
            elif isinstance(event, ev.SearchesAnnounced) and event.side is not side:
                self.enemy_searches = event
            if isinstance(event, ev.VesselSunk):
                self.wrecks.append(event)
            if is_signal(event):
                self.signals.append(event)

    @staticmethod
    def key_of(log: Sequence[Event], side: Side) -> object:
        """A value that changes whenever the log or the side does."""
        return len(log), id(log[-1]) if log else 0, side

    def recent_fights(self, turn: int) -> list[list[ev.ConvoyEvent]]:
        """The combats of this turn and the last."""
        return [fight for fight in self.fights if fight[0].turn >= turn - 1]


def story(log: Sequence[Event], sides: Sequence[Side]) -> list[Event]:
    """Both sides' news, under the headings of the turns that had any."""
    news = {id(event) for side in sides for event in news_in(log, side)}
    told: list[Event] = []
    heading: list[Event] = []
    for event in log:
        if isinstance(event, ev.WatchBegins):
            heading = [event]
        elif id(event) in news and not isinstance(event, ev.ForceReported):
            told, heading = [*told, *heading, event], []
    return told
