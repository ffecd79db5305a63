"""How each rank of computer admiral fights on the sea plot."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from tactical.carrier.plot.kinds import Approach, Shadowing, Waves
from tactical.carrier.plot.state import BattlePlan


@dataclass(frozen=True)
class PlotStyle:
    """What a rank understands. Each follows its battle plan."""

    uses_the_sea: bool = False  # it minds its range and the weather, and redirects its strikes
    weighs_choices: bool = False  # it tries each choice against its belief


CADET: Final = PlotStyle()
CAPTAIN: Final = PlotStyle(uses_the_sea=True)
ADMIRAL: Final = PlotStyle(uses_the_sea=True, weighs_choices=True)
STYLES: Final = {"cadet": CADET, "captain": CAPTAIN, "admiral": ADMIRAL}


def usual_plan(style: PlotStyle) -> BattlePlan:
    """A cadet closes, and his scouts finish their lines. The others hold the range and shadow, and
    a captain keeps a reserve. An admiral sends each wave at once, to strike first."""
    if not style.uses_the_sea:
        return BattlePlan(approach=Approach.CLOSE, scouts=Shadowing.FLY_ON)
    if not style.weighs_choices:
        return BattlePlan(reserve=25)
    return BattlePlan(waves=Waves.AT_ONCE)
