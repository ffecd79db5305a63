"""What the carrier screen takes from the log."""

from collections.abc import Sequence

from tactical.carrier import events as ev
from tactical.core.events import Event


def has_news(events: Sequence[Event]) -> bool:
    """Whether anything happened that is worth a longer look at the plot."""
    news = ev.GroupFound | ev.RadarWarning | ev.StrikeLaunched | ev.RaidEnds
    return any(isinstance(event, news) for event in events)
