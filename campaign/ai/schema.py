"""The models of data/opponents.toml."""

from functools import cache
from typing import Annotated

from pydantic import Field

from tactical.core.datafiles import DATA, Model, Signed, read_model

HEAVIEST = 5000
Weight = Annotated[int, Field(ge=1, le=HEAVIEST)]


class Weights(Model):
    """How a level values things. docs/dev/opponents.md says what each one means."""

    carrier: Weight
    battleship: Weight
    cruiser: Weight
    japanese_fleet: Weight
    allied_fleet: Weight
    british_fleet: Weight
    last_battle: Weight
    japanese_air: Weight
    allied_air: Weight
    marines: Weight
    base: Weight
    airfield: Weight
    port: Weight
    japanese_conquest: Weight
    allied_conquest: Weight
    siege: Weight
    barrier: Weight
    flag: Weight
    point_at_cap: Weight
    foresight: int = Field(ge=0, le=HEAVIEST)
    wreck: Weight
    invasion: Weight
    forward_basing: Weight
    submarine: Weight
    raid: Weight
    japanese_reserve: Weight
    allied_reserve: Weight
    japanese_boldness: Weight
    allied_boldness: Weight
    air_reserve: Weight
    patrol_cost: Weight
    caution: int = Field(ge=0, le=HEAVIEST)
    repair: Weight
    strike_carriers: Weight
    strike_escort: Weight


class Level(Model):
    """`plans` is the work of searching a phase, and `battles` is how many simulations weigh one
    choice in a fight."""

    plans: int = Field(ge=0, le=10_000)
    battles: int = Field(ge=0, le=100_000)
    weights: Weights

    def at_work(self, percent: int) -> "Level":
        """The same level, doing a percentage of its work."""
        work = {"plans": self.plans * percent // 100, "battles": self.battles * percent // 100}
        return self.model_copy(update=work)


class ResolverFit(Model):
    """What a flown carrier battle does, as a percentage of the board's dice."""

    japanese_carriers: Weight
    allied_carriers: Weight
    land_planes: Weight
    land_planes_against_cap: Weight
    against_air_units: Weight
    patrol_appeal: Weight
    superiority: int = Field(ge=0, le=100)
    air_duel: Weight
    doubt: int = Field(ge=0, le=50)


class Opponents(Model):
    tide: tuple[Signed, ...]  # Japan's usual gain on each turn, between admirals
    resolver: ResolverFit
    captain: Level
    admiral: Level


@cache
def opponents() -> Opponents:
    return read_model(Opponents, DATA / "opponents.toml")
