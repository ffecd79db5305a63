"""The enums of a carrier battle. This module is compiled, which makes comparing them quick."""

from enum import StrEnum


class AirRole(StrEnum):
    FIGHTER = "fighter"
    BOMBER = "bomber"
    TORPEDO = "torpedo"


class ManoeuvreKind(StrEnum):
    STRAIGHT = "straight"
    TURN = "turn"
    REVERSAL = "reversal"
    STALL = "stall"
    CLIMB = "climb"
    DIVE = "dive"
    BOMB_DIVE = "bomb dive"


class Status(StrEnum):
    HANGAR = "hangar"
    DECK = "deck"
    LAUNCHING = "launching"  # ordered to take off, and still on deck
    CAP = "cap"
    SEARCHING = "searching"  # scouting, on the sea plot
    OUTBOUND = "outbound"
    ATTACKING = "attacking"
    RALLYING = "rallying"  # off the table, waiting for the rest of its strike
    RETURNING = "returning"
    LANDING = "landing"  # cleared to land this turn
    AWAY = "away"  # out of the battle, and safe
    LOST = "lost"


class Payload(StrEnum):
    NONE = "nothing"
    BOMB = "bombs"
    TORPEDO = "torpedoes"


class Cause(StrEnum):
    """Why an aircraft was lost."""

    AIRCRAFT = "aircraft"
    FLAK = "flak"
    BOMBS = "bombs"
    SHIP = "its ship"
    FUEL = "fuel"
    DITCHING = "ditching"
    CRASH = "a crash"


class FighterTask(StrEnum):
    """The standing order of a fighter, or of a bomber that uses its front guns."""

    NONE = "none"
    PATROL = "patrol"  # it joins the CAP as soon as it can
    COVER = "close cover"
    SWEEP = "sweep"
    STRAFE = "strafing"  # for a bomber over an airfield, once it has bombed


class Reach(StrEnum):
    """How far from its ships a fighter meets a raid."""

    SHORT = "short range"
    MEDIUM = "medium range"
    LONG = "long range"


class HelmOrder(StrEnum):
    """A group's standing order for a raid."""

    COMB = "comb"
    CIRCLE = "circle"
    HOLD = "hold course"
    ASK = "ask"  # the admiral steers and scrambles move by move
