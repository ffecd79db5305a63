"""Events, printed as one side may see them."""

from collections.abc import Iterable

from rich.padding import Padding
from rich.text import Text

from campaign.cli.console import out
from campaign.session.seats import Seats
from campaign.state.game import Campaign
from campaign.store.games import AnyGame
from campaign.text.chart.events import chart_line
from campaign.text.events import GRAVE, line
from campaign.text.surface.events import as_told
from tactical.core.events import Event
from tactical.core.sides import Side
from tactical.core.wording import Weight

STYLES = {Weight.NEWS: "", Weight.DETAIL: "dim", Weight.TRACE: "dim", Weight.HEADING: "bold"}


def battle_weight(seats: Seats, side: Side | None) -> Weight:
    """Returns how much of a battle is told to a side, or with None to an onlooker."""
    if side is None:
        return Weight.HEADING if isinstance(seats.viewer().known, Campaign) else Weight.DETAIL
    seat = seats[side]
    if seat.battle is None or seat.mode == "resolve":
        return Weight.HEADING
    return Weight.TRACE if seat.flying else Weight.DETAIL


def print_events(
    game: AnyGame,
    events: Iterable[Event],
    sides: list[Side],
    of_battle: Weight,
    of_chart: Weight = Weight.DETAIL,
) -> None:
    """Prints the events that any of the sides may see. Those lighter than `of_battle` in a battle,
    or than `of_chart` on the chart, are left out."""
    data = game.game_data()
    for event in as_told(events):
        if event.secret_of is not None and event.secret_of not in sides:
            continue
        said = line(event, data)
        if said.weight < (of_chart if chart_line(event) else of_battle):
            continue
        first, *rest = said.text.split("\n")
        if said.weight is Weight.HEADING:
            out.print()
        style = "yellow" if isinstance(event, GRAVE) else STYLES[said.weight]
        out.print(Text(first, style=style), soft_wrap=True)
        for more in rest:
            out.print(Padding(Text(more), (0, 0, 0, 2), expand=False))
