"""The small sets of words that the rules and the events of a surface action share."""

from typing import Literal

Tier = Literal["main", "secondary", "tertiary", "tubes"]  # what a mount belongs to
Rate = Literal["slow", "normal", "rapid"]
Cause = Literal["gunfire", "explosion", "collision", "grounding", "fire and flood"]
Sinking = Literal["sinks", "blows up", "founders after the action"]
Reception = Literal["read", "garbled", "not received"]  # of a signal
CloudKind = Literal["smoke", "squall"]
