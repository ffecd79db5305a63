"""The odds of a carrier battle's choices, as the terminal shows them."""

from rich.console import RenderableType
from rich.text import Text

from campaign.cli.console import table
from campaign.session.seat import Seat
from campaign.text.carrier import odds
from campaign.text.carrier.choices import COMPARED_VERBS
from tactical.core.decision import Decision
from tactical.core.errors import SeasError


def raid_odds(seat: Seat, decision: Decision, words: str) -> list[RenderableType]:
    """`words` are an order, a verb whose choices are to be compared, or nothing."""
    if not words or words in COMPARED_VERBS.get(decision.topic, ()):
        forecasts = seat.raid_odds((), words, odds.RAID_WORK)
    else:
        forecasts = seat.raid_odds(seat.read(words), "", odds.RAID_WORK)
    if not forecasts:
        raise SeasError(f"{odds.NO_ODDS} {odds.how_to_ask(decision)}".strip())
    parts: list[RenderableType] = []
    for forecast in forecasts:
        grid = table(forecast.title, *(f">{heading}" for heading in forecast.headings), "Ships")
        for choice in forecast.choices:
            grid.add_row(choice.label, *choice.cells, choice.ships)
        parts += [grid, Text(odds.about_headings(forecast.headings), style="dim")]
    return [*parts, Text(f"{odds.precision(forecasts)}.", style="dim")]
