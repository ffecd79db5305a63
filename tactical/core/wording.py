"""What every game's wording shares."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

from tactical.core.names import listed


class Weight(IntEnum):
    """How much a line matters, so that a reader can choose how much to see."""

    TRACE = 0  # every shot
    DETAIL = 1
    NEWS = 2
    HEADING = 3


@dataclass(frozen=True)
class Line:
    text: str
    weight: Weight = Weight.NEWS
    rule: str = ""  # the citation of the rule behind it


def name_of(side: str) -> str:
    return "the Allies" if side == "allies" else side.title()


def does(side: str, verb: str) -> str:
    """A side with its verb: "Japan retreats", or "The Allies retreat"."""
    return f"The Allies {verb}" if side == "allies" else f"{side.title()} {verb}s"


def adjective(side: str) -> str:
    return {"japan": "Japanese", "germany": "German", "allies": "Allied"}[side]


def tally(types: Iterable[str]) -> str:
    """Counts each type, as in "4 Val and 2 Zero"."""
    return listed([f"{count} {name}" for name, count in Counter(types).items()])
