"""The word or two that is shown beside a ship while something happens to it."""

from collections.abc import Sequence
from typing import NamedTuple

from tactical.core.events import Event
from tactical.surface import events as ev

MISS, DUDS, NEAR_THING = "torpedoes miss", "duds", "a near thing"
ESCAPES = (MISS, DUDS, NEAR_THING)


class ShipNews(NamedTuple):
    words: str
    grave: bool  # the ship was harmed, and did not just escape


def ship_news(events: Sequence[Event]) -> ShipNews:
    """Sums up one ship's events. A sinking hides all else, and any harm hides the escapes."""
    for event in events:
        if isinstance(event, ev.WentDown):
            return ShipNews(f"{event.ship} {event.how}", True)
    boxes = sum(event.boxes for event in events if isinstance(event, ev.ShipHarmed))
    words = dict.fromkeys(word for event in events for word in _words(event))
    grave = [f"\N{MINUS SIGN}{boxes}"] if boxes else []
    grave += [word for word in words if word not in ESCAPES]
    return ShipNews(", ".join(grave or words), bool(grave))


def _words(event: Event) -> list[str]:
    match event:
        case ev.TorpedoAttack():
            return ["torpedoed" if event.hits else DUDS if event.duds else MISS]
        case ev.WrongSector():
            return [MISS]
        case ev.MineStruck():
            return ["mined"]
        case ev.CollisionRoll():
            return ["collision" if event.struck else NEAR_THING]
        case ev.TouchedLand():
            return ["aground" if event.aground else NEAR_THING]
        case ev.ShipHarmed():
            lost = ["tubes" if tier == "tubes" else "guns" for tier in event.mounts]
            return [*lost, "fire"] if event.fires else lost
    return []
