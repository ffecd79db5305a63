"""What the chart and the combat box take from the log, as one side may read it."""

from collections.abc import Sequence

from campaign.window.convoy.fights import IN_THE_BOX, OPENINGS
from tactical.core.events import Event
from tactical.core.sides import Side

SIGHTINGS = ("force_sighted", "force_reported")
NEWS = (
    *("scatter_ordered", "convoy_scatters", "force_recalled", "cover_withdraws"),
    *("cripple_drops_out", "boat_retires", "vessel_sunk"),
)
SIGNALS = (
    *(*SIGHTINGS, *NEWS),
    *("contact_lost", "contact_shaken", "boat_fixed", "port_made", "boats_sent_after"),
)


def is_signal(event: Event) -> bool:
    facts = event.facts
    return (
        event.kind in SIGNALS
        or (event.kind == "storm_weathered" and bool(facts["ships"]))
        or (event.kind == "strike_flown" and not facts["finds"])
    )


class Journal:
    def __init__(self, log: Sequence[Event], side: Side) -> None:
        self.key = self.key_of(log, side)
        self.signals: list[Event] = []
        self.news: list[Event] = []  # the signals that a commander would be woken for
        self.wrecks: list[Event] = []
        self.fights: list[list[Event]] = []  # each from its opening
        self.searched: Event | None = None  # the enemy's last announcement
        self._found: set[str] = set()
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
                self.news += [event] * self._is_news(event)
                self.wrecks += [event] * (event.kind == "vessel_sunk")

    def _is_news(self, signal: Event) -> bool:
        """A convoy or a fleet is news when it is first found; a submarine or lone ship is not."""
        facts = signal.facts
        if signal.kind in SIGHTINGS:
            small = len(facts["kinds"]) == len(facts["forces"])
            small = small and set(facts["kinds"]) <= {"merchant", "submarine"}
            first = not self._found.issuperset(facts["forces"])
            self._found.update(facts["forces"])
            return first and not small
        if signal.kind == "port_made":
            return bool(facts["ships"] > 1)
        return signal.kind in (*NEWS, "storm_weathered")

    @staticmethod
    def key_of(log: Sequence[Event], side: Side) -> object:
        return len(log), id(log[-1]) if log else 0, side

    def recent_fights(self, turn: int) -> list[list[Event]]:
        return [fight for fight in self.fights if fight[0].facts["turn"] >= turn - 1]


def story(log: Sequence[Event], sides: Sequence[Side]) -> list[Event]:
    """Both sides' news, under the headings of its turns."""
    news = {id(event) for side in sides for event in Journal(log, side).news}
    told: list[Event] = []
    heading: list[Event] = []
    for event in log:
        if event.kind == "watch_begins":
            heading = [event]
        elif id(event) in news and event.kind != "force_reported":
            told, heading = [*told, *heading, event], []
    return told
