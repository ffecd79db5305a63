"""Kinds of aircraft and of card. They are apart from the schema so that they are compiled, which
makes comparing them many times quicker."""

from enum import StrEnum


class AirRole(StrEnum):
    FIGHTER = "fighter"
    BOMBER = "bomber"
    TORPEDO = "torpedo"


class Manoeuvre(StrEnum):
    STRAIGHT = "straight"
    TURN = "turn"
    REVERSAL = "reversal"
    STALL = "stall"
    CLIMB = "climb"
    DIVE = "dive"
    BOMB_DIVE = "bomb dive"
