"""The enums of the sea plot. Their values are the words that a player types or reads."""

from enum import StrEnum


class Source(StrEnum):
    """Where a report came from."""

    BRIEFING = "briefing"  # the estimate that a side starts with
    SCOUT = "scout"
    SHADOWER = "shadower"
    STRIKE = "strike"  # the side's own aircraft, over the group
    LOOKOUTS = "lookouts"  # its own ships, within gun range
    BEARING = "bearing"  # the direction from which an enemy strike came
    AIRFIELD = "airfield"  # a known place
    MARK = "mark"  # a point that the admiral chose


class Readiness(StrEnum):
    """What a group's deck crews do with its attack aircraft between strikes."""

    SHIPS = "ships"  # on deck, with torpedoes
    LAND = "land"  # on deck, with bombs
    SHELTER = "shelter"  # in the hangar
    ORDERS = "orders"  # nothing: the admiral moves each aircraft himself


class Pace(StrEnum):
    FULL = "full"
    HALF = "half"
    STOP = "stop"


class Aim(StrEnum):
    CARRIERS = "carriers"
    LANDING = "the landing"
    PATROLLERS = "the patrollers"
    AIRFIELD = "the airfield"


class Approach(StrEnum):
    CLOSE = "close"
    HOLD = "hold the range"
    STAND_OFF = "stand off"


class SearchEffort(StrEnum):
    FLOATPLANES = "floatplanes only"
    SOME_BOMBERS = "some bombers"
    MANY_BOMBERS = "many bombers"


class Certainty(StrEnum):
    """How sure a report must be before the staff strike at it."""

    ANY = "any report"
    CARRIERS = "carriers reported"
    CONFIRMED = "confirmed"  # carriers, in two reports


class Waves(StrEnum):
    TOGETHER = "together"  # the first wave waits overhead for the second
    AT_ONCE = "at once"


class Shadowing(StrEnum):
    SHADOW = "shadow"
    FLY_ON = "fly on"


class News(StrEnum):
    """Why an admiral is asked for orders."""

    DAWN = "dawn"
    CONTACT = "contact"
    IN_RANGE = "in range"
    SIGHTED = "sighted"
    RAID_OVER = "raid over"
    DAMAGE = "damage"
    STRIKE_FAILED = "strike failed"
    STRIKE_READY = "strike ready"
    SCOUTS_READY = "scouts ready"
    SECOND_STRIKE = "second strike"
    TIME = "time"
