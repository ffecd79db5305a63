"""Events, printed as one side may see them."""

from collections.abc import Iterable

from rich.padding import Padding
from rich.text import Text

from campaign.cli.console import out
from campaign.store.games import AnyGame
from campaign.text.chart.events import GRAVE, chart_line, line
from campaign.text.surface.events import as_told
from tactical.core.events import Event
from tactical.core.sides import Side
from tactical.core.wording import Weight

STYLES = {Weight.NEWS: "", Weight.DETAIL: "dim", Weight.TRACE: "dim", Weight.HEADING: "bold"}


def print_events(
    game: AnyGame,
    events: Iterable[Event],
    sides: list[Side],
    of_battle: Weight,
    of_chart: Weight = Weight.DETAIL,
) -> None:
    """Prints what any of the sides may see, down to a weight for each kind of event."""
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
        style = "yellow" if event.kind in GRAVE else STYLES[said.weight]
        out.print(Text(first, style=style), soft_wrap=True)
        for more in rest:
            out.print(Padding(Text(more), (0, 0, 0, 2), expand=False))
