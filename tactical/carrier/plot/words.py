"""The short forms that a player may type for things on the sea plot."""

from __future__ import annotations

from typing import Final

from tactical.carrier.plot.chart import COLUMNS
from tactical.carrier.plot.kinds import Source
from tactical.carrier.plot.state import PlotSide
from tactical.core.names import spelling

# A bearing is ordered to the nearest ten degrees.
COMPASS: Final = {
    "000": ["north", "360"],
    "050": ["north-east", "NE"],
    "090": ["east"],
    "140": ["south-east", "SE"],
    "180": ["south"],
    "230": ["south-west", "SW"],
    "270": ["west"],
    "320": ["north-west", "NW"],
}
SQUARES: Final = [f"{column}{row + 1}" for column in COLUMNS for row in range(len(COLUMNS))]
PLOT_VERBS: Final = {"attack": ["strike"], "course": ["steer"], "scout": ["search"]}


def plot_aliases(state: PlotSide, groups: list[str]) -> dict[str, list[str]]:
    """The names that each short form stands for: "TF16" for Task Force 16, "B" for Contact B, and
    "east" for the bearing 090. Every square and letter is listed, so that one which is out of reach
    is refused, and is not taken for the beginning of another name."""
    pairs = [(word, bearing) for bearing, words in COMPASS.items() for word in words]
    taken = {contact.name.split()[-1] for contact in state.contacts}
    pairs += [(square, square) for square in SQUARES if square not in taken]
    lettered = {letter: f"Contact {letter}" for letter in COLUMNS}
    for contact in state.contacts:
        if contact.is_sighting or contact.source is Source.MARK:
            lettered[contact.name.split()[-1]] = contact.name
    pairs += list(lettered.items())
    for name in groups:
        words = name.split()
        if len(words) > 2 and words[-1].isdecimal():
            pairs.append(("".join([word[0] for word in words[:-1]]) + words[-1], name))
    aliases: dict[str, list[str]] = {}
    for short, name in pairs:
        aliases.setdefault(spelling(short), []).append(name)
    return aliases
