"""How each rank of computer admiral fights on the sea plot."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from tactical.carrier.plot.kinds import Approach, SearchEffort, Shadowing
from tactical.carrier.plot.state import BattlePlan


@dataclass(frozen=True)
class PlotStyle:
    """What a rank understands. Each follows its battle plan."""

    uses_the_sea: bool = False  # it minds its range, the weather, its cripples and its decks
    weighs_choices: bool = False  # it tries each choice against its belief
    # Weights of an admiral's judgement, in percent:
    danger: int = 100  # of the harm that the enemy's strikes can do, against that of its own
    unseen_danger: int = 60  # of that, before it has been sighted
    later_strike: int = 50  # the worth of aircraft that are not ready now
    waiting: int = 50  # of a strike at carriers that may yet be found, against one now
    evasion: int = 30  # of the danger, that a change of course after being sighted takes off
    shelter: int = 30  # that a squall takes off
    horizon: int = 4  # turns ahead that a course is judged at
    aircraft: int = 20  # tenths of a box that one counter is worth
    cap: int = 60
    bombers: int = 2


CADET: Final = PlotStyle()
CAPTAIN: Final = PlotStyle(uses_the_sea=True)
ADMIRAL: Final = PlotStyle(uses_the_sea=True, weighs_choices=True)
STYLES: Final = {"cadet": CADET, "captain": CAPTAIN, "admiral": ADMIRAL}


def usual_plan(style: PlotStyle) -> BattlePlan:
    """A cadet closes, and his scouts finish their lines. The others hold the range and shadow, and
    a captain keeps a reserve."""
    if not style.uses_the_sea:
        return BattlePlan(approach=Approach.CLOSE, scouts=Shadowing.FLY_ON)
    if not style.weighs_choices:
        return BattlePlan(reserve=25)
    return BattlePlan(search=SearchEffort.SOME_BOMBERS, cap=style.cap)
