"""The short forms that a player may type for things on the sea plot."""

from __future__ import annotations

from tactical.carrier.plot.state import PlotSide
from tactical.core.names import spelling

COMPASS = {"north": 0, "east": 90, "south": 180, "west": 270}


def plot_aliases(state: PlotSide, groups: list[str]) -> dict[str, list[str]]:
    """The names that each short form stands for: "TF16" for Task Force 16, "B" for Contact B, and
    "90" or "east" for the bearing 090."""
    pairs = [(word, f"{degrees:03}") for word, degrees in COMPASS.items()]
    pairs += [(str(degrees), f"{degrees:03}") for degrees in range(0, 100, 10)] + [("360", "000")]
    pairs += [(c.name.split()[-1], c.name) for c in state.contacts if c.is_sighting]
    for name in groups:
        words = name.split()
        if len(words) > 2 and words[-1].isdecimal():
            pairs.append(("".join([word[0] for word in words[:-1]]) + words[-1], name))
    aliases: dict[str, list[str]] = {}
    for short, name in pairs:
        aliases.setdefault(spelling(short), []).append(name)
    return aliases
