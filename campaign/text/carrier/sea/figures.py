"""The form in which an order's consequences are given to a front end."""

from typing import NamedTuple

from tactical.carrier.game import CarrierBattle
from tactical.carrier.plot.charts import HOUR


class OrderFigure(NamedTuple):
    label: str
    value: str
    about: str = ""
    is_bad: bool = False


class OrderPreview(NamedTuple):
    """What an order would lead to. `warning` is a cost that is easily overlooked, or ""."""

    figures: list[OrderFigure]
    note: str = ""
    warning: str = ""

    def lines(self) -> list[str]:
        figures = "; ".join(f"{each.label}: {each.value}" for each in self.figures)
        return [line for line in (self.note, figures and f"{figures}.", self.warning) if line]


def duration(known: CarrierBattle, turns: int) -> str:
    """Such as "30 min", "2 h" or "1 h 30"."""
    hours, minutes = divmod(turns * known.charts.sea.turn_minutes, HOUR)
    if not hours:
        return f"{minutes} min"
    return f"{hours} h {minutes}" if minutes else f"{hours} h"
