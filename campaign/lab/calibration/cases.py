"""The cases in data/calibration.toml, and the statistics that every measurement uses."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import sqrt
from statistics import fmean, pvariance
from typing import Literal

from campaign.ai.odds.margins import CONFIDENCE
from tactical.core.battle import Kind
from tactical.core.datafiles import DATA, Model, read_model
from tactical.core.sides import Side


class MatchupCase(Model):
    turn: int
    japan: str
    allies: str


class CarrierCase(Model):
    hull: int
    damage: int = 0
    card: str | None = None
    cap: dict[str, int] = {}  # noqa: RUF012 - pydantic copies it
    deck: dict[str, int] = {}  # noqa: RUF012
    hangar: dict[str, int] = {}  # noqa: RUF012


class StrikeCase(Model):
    name: str
    side: Side
    wave: dict[str, int]
    crew: str
    load: Literal["bombs", "torpedoes"] | None = None  # of its torpedo planes
    approach: Literal["ahead", "port", "starboard"] | None = None  # if not the computer's choice
    carriers: tuple[CarrierCase, ...]
    cap_level: int | None = None  # a level that the CAP is caught at, and cannot leave in time
    height_finding: bool = False
    escorts: dict[str, int]
    lost: float = 0
    out: int = 0


class ActionFact(Model):
    """A historical figure from a surface action, for the ships named or for a side's ships of one
    kind."""

    name: str
    count: Literal[
        "sunk",
        "shells taken",
        "shells that hit",
        "share of shells",
        "torpedoes taken",
        "share of torpedoes",
    ]
    ships: tuple[str, ...] = ()
    side: Side | None = None
    kind: Kind | None = None
    gun: str | None = None
    target: str | None = None
    within: int | None = None  # yards
    history: float


class ActionCase(Model):
    scenario: str
    tuned: bool = False  # the rules' values were chosen with it in view
    facts: tuple[ActionFact, ...]


class DuelCase(Model):
    """Forces with which two ranks of surface commander are compared."""

    night: bool
    japan: tuple[str, ...]
    allies: tuple[str, ...]


class ConvoyFact(Model):
    """A side's losses in a convoy operation: its aircraft, or its ships of some kinds."""

    name: str
    count: Literal["sunk", "sunk before scattering", "aircraft lost"] = "sunk"
    side: Side
    kinds: tuple[Kind, ...] = (Kind.MERCHANT,)
    force: str | None = None
    history: float


class ConvoyCase(Model):
    scenario: str
    scatter_order: bool = True
    facts: tuple[ConvoyFact, ...]


class Cases(Model):
    actions: tuple[ActionCase, ...]
    duels: tuple[DuelCase, ...]
    matchups: tuple[MatchupCase, ...]
    nights: tuple[MatchupCase, ...]
    strikes: tuple[StrikeCase, ...]
    weapons: tuple[StrikeCase, ...]
    convoys: tuple[ConvoyCase, ...]


@cache
def cases() -> Cases:
    return read_model(Cases, DATA / "calibration.toml")


@dataclass(frozen=True)
class Observations:
    values: Sequence[float]

    @property
    def mean(self) -> float:
        return fmean(self.values)

    def quantile(self, share: float) -> float:
        return sorted(self.values)[min(len(self.values) - 1, int(share * len(self.values)))]

    def holds_in_middle_90(self, value: float) -> bool:
        return self.quantile(0.05) <= value <= self.quantile(0.95)


def margin(*samples: Observations) -> float:
    """Half the 95% interval of a mean, or of the difference between two."""
    return CONFIDENCE * sqrt(sum(pvariance(s.values) / len(s.values) for s in samples))


def columns(rows: Sequence[Sequence[float]]) -> list[Observations]:
    """Turns one row of figures for each run into one set of observations for each figure."""
    return [Observations(column) for column in zip(*rows, strict=True)]
