"""What is printed after some events of a carrier battle: a raid's card, or the battle's report."""

from rich.console import RenderableType

from campaign.cli.carrier.report import cards_of_raids, last_report
from campaign.session.seats import Seats
from campaign.state.game import Campaign
from tactical.core.battle_events import BattleEnds
from tactical.core.events import Event
from tactical.core.sides import Side


def reports_after(seats: Seats, side: Side | None, events: list[Event]) -> list[RenderableType]:
    """The cards or the report that the latest events call for, for a side or for an onlooker. One
    who only watches a campaign gets none. One who has a battle resolved gets only its report."""
    seat = seats[side] if side else seats.viewer()
    if side is None and isinstance(seat.known, Campaign):
        return []
    if any(isinstance(event, BattleEnds) and event.game == "carrier" for event in events):
        return last_report(seat)
    if seat.battle is None or (side and seat.mode == "resolve"):
        return []
    return cards_of_raids(seat, events)
