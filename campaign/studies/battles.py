"""One battle fought many times between computers."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaign.ai.players import play_out
from tactical.carrier.rules.day import new_battle
from tactical.carrier.rules.outcome import outcome
from tactical.core.battle import BattleOutcome, BattleSetup, Fate, Kind, UnitOutcome
from tactical.core.sides import Side

OUT_OF_ACTION = (Fate.DISABLED, Fate.CRIPPLED, Fate.SUNK)


def fight(setup: BattleSetup, japan: str, allies: str, seed: int) -> BattleOutcome:
    battle = new_battle(setup, seed)
    play_out(battle, japan, allies, seed)
    return outcome(battle)


@dataclass(frozen=True)
class UnitShares:
    """Shares of the runs, from 0 to 1; but `aircraft_lost` is the mean share of its aircraft."""

    name: str
    side: Side
    kind: Kind
    sunk: float
    out_of_action: float
    aircraft_lost: float


def unit_shares(outcomes: Iterable[BattleOutcome]) -> list[UnitShares]:
    by_unit: list[tuple[UnitOutcome, ...]] = list(zip(*(o.units for o in outcomes), strict=True))
    return [
        UnitShares(
            runs[0].name,
            runs[0].side,
            runs[0].kind,
            sum(run.fate is Fate.SUNK for run in runs) / len(runs),
            sum(run.fate in OUT_OF_ACTION for run in runs) / len(runs),
            sum(run.aircraft_lost for run in runs) / max(1, runs[0].aircraft * len(runs)),
        )
        for runs in by_unit
    ]
