"""The small sets of words that the rules and the events of a surface action share."""

from typing import Final, Literal

Tier = Literal["main", "secondary", "tertiary", "tubes"]  # what a mount belongs to
Rate = Literal["slow", "normal", "rapid"]
Cause = Literal["gunfire", "explosion", "collision", "grounding", "fire and flood"]
Sinking = Literal["sinks", "blows up", "founders after the action"]
Reception = Literal["read", "garbled", "not received"]  # of a signal
CloudKind = Literal["smoke", "squall"]

# Under the straddle rules, the ammunition that a turn of fire uses at each rate. The attack
# factor is in the same proportion.
HALF_FACTORS: Final[dict[str, int]] = {"slow": 1, "normal": 2, "rapid": 4}
