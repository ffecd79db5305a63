"""All the fighting in one area in one turn, and the words for it."""

from collections import Counter
from dataclasses import dataclass, field

from campaign.state.board import Unit
from campaign.text.chart.situation import count_up
from tactical.core.names import counted, listed
from tactical.core.sides import Side


@dataclass
class AreaBattle:
    """`actions` counts the actions of each kind, by a name such as 'night action'."""

    area: str
    actions: Counter[str] = field(default_factory=Counter)
    units: list[Unit] = field(default_factory=list)
    harm: dict[Unit, str] = field(default_factory=dict)  # "sunk", "crippled" and so on
    counters_lost: Counter[Side] = field(default_factory=Counter)
    ending: str = ""

    def join(self, units: list[Unit]) -> None:
        self.units = list(dict.fromkeys(self.units + units))

    def story(self) -> str:
        """How it was fought and how it ended, such as '2 air raids and a night action. Japan
        retreats'."""
        parts = [
            counted(count, what) if count > 1 else f"{'an' if what[0] in 'aeiou' else 'a'} {what}"
            for what, count in self.actions.items()
        ]
        words = listed(parts) or "the forces meet"
        return f"{words[0].upper()}{words[1:]}. {self.ending}".strip()

    def force(self, side: Side) -> str:
        return count_up([unit for unit in self.units if unit.side is side])

    def losses(self, side: Side) -> str:
        """The side's losses and damage, in sentences."""
        said = []
        for state in ("sunk", "destroyed", "bottomed", "crippled", "damaged"):
            units = [unit for unit, harm in self.harm.items() if harm == state]
            if names := [unit.name for unit in units if unit.side is side]:
                said.append(f"{listed(names)} {state}.")
        if lost := self.counters_lost[side]:
            said.append(f"{counted(lost, 'aircraft counter')} lost.")
        return " ".join(said) or "No losses."
