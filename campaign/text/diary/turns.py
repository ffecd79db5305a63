"""The diary's entry for one turn."""

from dataclasses import dataclass, field

from campaign.state.board import Area, Unit
from campaign.text.diary.battles import AreaBattle
from campaign.text.score import standing
from tactical.core.names import listed
from tactical.core.sides import SIDES, Side
from tactical.core.wording import does


@dataclass
class TurnEntry:
    """`holder` (by location id, as in a Position) and `lead` are as the turn left them."""

    number: int
    date: str
    holder: list[Side | None]
    sailed: dict[Unit, Area] = field(default_factory=dict)
    battles: list[AreaBattle] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    taken: dict[Side | None, list[str]] = field(default_factory=dict)  # areas that changed flags
    points: dict[Side, int] = field(default_factory=dict)  # none until it is scored
    lead: int = 0
    luck: dict[Side, float] = field(default_factory=dict)  # damage beyond the expected, so far

    def summary(self) -> str:
        if not self.points:
            return "The turn is still being played."
        japan, allies = self.points.values()
        return f"Japan scores {japan} and the Allies {allies}. {standing(self.lead)}."

    def news(self) -> list[str]:
        flags = [
            f"{does(side, 'take')} {listed(areas)}." if side else f"Nobody holds {listed(areas)}."
            for side, areas in self.taken.items()
        ]
        return self.notes + flags

    def forces(self, area: Area) -> dict[Side, list[Unit]]:
        """The units that each side sent to the area. A side that sent none is left out."""
        there = [unit for unit, where in self.sailed.items() if where is area]
        return {side: units for side in SIDES if (units := [u for u in there if u.side is side])}

    def battle_number(self, area: Area) -> int:
        """The number of the area's battle in this turn, from 1, or 0 if it had none."""
        return next((n for n, each in enumerate(self.battles, 1) if each.area == area.name), 0)
