"""Signals: the events that are shown beside the chart, each kind summed up in a line."""

from campaign.text.convoy.situation import some
from tactical.convoy import events as ev
from tactical.convoy.wording import without_roll
from tactical.core.events import Event

# Several signals of one of these classes share a line, which begins with these words.
SHARED_LINES: dict[type[Event], str] = {
    ev.VesselSunk: "Sunk",
    ev.CrippleDropsOut: "Crippled",
    ev.ForceSighted: "Sighted",
    ev.ForceReported: "The enemy has found",
    ev.ContactLost: "Contact lost",
    ev.ContactShaken: "The enemy has lost",
    ev.BoatFixed: "Fixed by radio",
    ev.PortMade: "In port",
    ev.StrikeFlown: "Found no target",
}


def summed_up(signals: list[ev.ConvoyEvent]) -> str:
    """One line for a signal, or for several of one class in SHARED_LINES."""
    if len(signals) == 1:
        return without_roll(signals[0])
    names = dict.fromkeys(name for signal in signals for name in _subjects(signal))
    return f"{SHARED_LINES[type(signals[0])]}: {some(list(names))}."


def _subjects(signal: Event) -> list[str]:
    match signal:
        case ev.VesselSunk() | ev.CrippleDropsOut():
            return [signal.ship]
        case ev.ForceSighted() | ev.ForceReported() | ev.ContactLost() | ev.ContactShaken():
            return signal.forces
        case ev.BoatFixed() | ev.PortMade():
            return [signal.force]
        case ev.StrikeFlown():
            return [signal.wing]
    return []
