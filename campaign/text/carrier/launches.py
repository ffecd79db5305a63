"""What a strike that is being launched leaves behind."""

from campaign.text.carrier.situation import offered
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Payload, Status
from tactical.carrier.pieces import Plane, Strike
from tactical.carrier.rules.decks import can_fly, can_handle
from tactical.core.sides import Side


def left_behind(known: CarrierBattle, side: Side) -> str:
    """The armed aircraft that stay with the groups that are launching in this turn, and why; and
    any strike that has no escort. It is "" if there is nothing to say."""
    strikes = [
        strike
        for strike in known.strikes
        if strike.side is side and any(p.status is Status.LAUNCHING for p in known.members(strike))
    ]
    staying: dict[str, list[str]] = {}
    for plane in known.planes:
        home = known.table_of(known.decks[plane.deck]).id if plane.side is side else None
        sent = [strike for strike in strikes if strike.origin == home]
        if sent and plane.load is not Payload.NONE and plane.status in (Status.DECK, Status.HANGAR):
            staying.setdefault(_reason(known, plane, sent), []).append(plane.name)
    parts = [f"{offered(names)} ({reason})" for reason, names in staying.items()]
    words = [f"Staying behind: {'; '.join(parts)}."] if parts else []
    for strike in strikes:
        if not any(known.aircraft(plane).is_fighter for plane in known.members(strike)):
            words.append(f"{strike.name} has no escort.")
    return " ".join(words)


def _reason(known: CarrierBattle, plane: Plane, strikes: list[Strike]) -> str:
    deck = known.decks[plane.deck]
    if plane.status is Status.HANGAR:
        return "in the hangar"
    if not can_fly(known, deck):
        return "the flight deck is out"
    if not plane.ready or plane.handled == known.turn:
        return "not ready in this turn"
    if plane.load is Payload.TORPEDO and all(known.tables[s.target].ashore for s in strikes):
        return "an airfield needs bombs"
    if not can_handle(known, deck, plane):
        return "a deck launches one kind in a turn"
    return "not ordered"
