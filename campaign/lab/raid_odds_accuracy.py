"""Sets the odds shown before a raid beside what then happens.

Run as `python -m campaign.lab.raid_odds_accuracy RAIDS FIRST_SEED [FLIGHTS]`. It plays the carrier
scenarios in rotation until it has checked that many raids. docs/dev/odds.md has the method.
"""

import sys
from collections.abc import Iterator
from itertools import count, cycle, pairwise
from statistics import fmean
from typing import NamedTuple

from campaign.lab.calibration.carrier_days import SCENARIOS, searched_by_dice
from tactical.carrier.ai.commander import command
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Status
from tactical.carrier.odds import arriving_with, raid_odds, strike_odds
from tactical.carrier.previews import table_in_play
from tactical.carrier.raid_tally import RaidTally, RaidWatch
from tactical.carrier.rules.entry import EntryOrders, entering
from tactical.core.decision import DONE, Action
from tactical.core.sides import Side
from tactical.core.topics import Topic
from tactical.scenarios import new_battle

BANDS = (0, 0.2, 0.4, 0.6, 0.8, 1.01)
RANK = "captain"  # of both admirals
FLIGHTS = 40  # imagined raids for each forecast
ENTRY, WARNING, LAUNCH = "as the strike arrives", "as the defender is warned", "at launch"


class Check(NamedTuple):
    moment: str
    forecast: RaidTally
    result: RaidTally


class BattleCheck:
    """Plays one battle between computer admirals, and forecasts each of its raids."""

    def __init__(self, scenario: str, seed: int, flights: int) -> None:
        battle = new_battle(searched_by_dice(scenario), seed)
        assert isinstance(battle, CarrierBattle)
        self.battle, self.flights = battle, range(flights)
        self._watched: list[tuple[str, RaidTally, RaidWatch]] = []
        # By table and turn of arrival: the numbers of the strikes that are due, and their odds.
        self._launched: dict[tuple[int, int], tuple[set[int], RaidTally]] = {}

    def checks(self) -> Iterator[Check]:
        battle = self.battle
        while (decision := battle.decision()) is not None:
            orders = command(battle.decision_view(), decision, RANK)
            if decision.topic is Topic.ENTRY:
                self._forecast_entry(orders)
            elif decision.topic is Topic.INTERCEPT:
                self._forecast_defence(decision.side, orders)
            for order in orders:
                if order == DONE and decision.topic is Topic.DECK_ORDERS:
                    self._forecast_launches(decision.side)
                events = battle.apply(order)
                for _, _, watch in self._watched:
                    watch.note(events)
            for each in [each for each in self._watched if each[2].is_over()]:
                self._watched.remove(each)
                yield Check(each[0], each[1], each[2].result())

    def _forecast_launches(self, side: Side) -> None:
        """A strike that a second wave joins is forecast again."""
        battle = self.battle
        for strike in battle.strikes:
            launching = any(p.status is Status.LAUNCHING for p in battle.members(strike))
            if strike.side is side and launching:
                known, target = battle.view(side).known, battle.tables[strike.target].name
                planes = arriving_with(known, strike)
                names, numbers = [p.name for p in planes], {p.strike for p in planes}
                odds = strike_odds(known, names, target, self.flights, rank=RANK)
                self._launched[strike.target, strike.arrives] = numbers, odds

    def _forecast_entry(self, orders: list[Action]) -> None:
        battle, step = self.battle, self.battle.choice()
        assert isinstance(step, EntryOrders)
        table = battle.tables[step.table]
        planes = [plane for plane in battle.flying(table) if plane.side is step.side]
        odds = raid_odds(battle.view(step.side).known, step.side, orders, self.flights, RANK)
        self._watched.append((ENTRY, odds, RaidWatch(battle, table, planes)))
        arrived = entering(battle, table.id)
        numbers, at_launch = self._launched.pop((table.id, battle.turn), (set[int](), odds))
        if numbers == {plane.strike for plane in arrived}:  # none has been held since
            self._watched.append((LAUNCH, at_launch, RaidWatch(battle, table, arrived)))

    def _forecast_defence(self, side: Side, orders: list[Action]) -> None:
        battle, table = self.battle, table_in_play(self.battle)
        assert table is not None
        planes = [plane for plane in battle.flying(table) if plane.side is not side]
        odds = raid_odds(battle.view(side).known, side, orders, self.flights, RANK)
        self._watched.append((WARNING, odds, RaidWatch(battle, table, planes)))


def check_raids(raids: int, first_seed: int, flights: int = FLIGHTS) -> list[Check]:
    """Plays whole battles until so many raids have been checked as the strike arrives."""
    checks: list[Check] = []
    for scenario, seed in zip(cycle(SCENARIOS), count(first_seed)):
        if sum(check.moment == ENTRY for check in checks) >= raids:
            break
        checks += BattleCheck(scenario, seed, flights).checks()
    return checks


def chance(tally: RaidTally) -> float:
    return tally.successes / tally.raids


def band_rows(checks: list[Check]) -> Iterator[str]:
    """A table's row for each band of forecast chance that has any raids, and one for them all."""
    bands = {
        f"{low:.0%} to {min(high, 1):.0%}": [c for c in checks if low <= chance(c.forecast) < high]
        for low, high in pairwise(BANDS)
    }
    for name, band in {**bands, "All": checks}.items():
        if not band:
            continue
        shown = fmean(chance(check.forecast) for check in band)
        happened = fmean(chance(check.result) for check in band)
        cells = [name, str(len(band)), f"{shown:.0%}", f"{happened:.0%}"]
        cells.append(f"{100 * (happened - shown):+.0f}")
        for measure in ("hits", "attackers_lost"):
            tallies = [[c.forecast for c in band], [c.result for c in band]]
            means = [fmean(getattr(t, measure) / t.raids for t in each) for each in tallies]
            cells.append(f"{means[0]:.1f} / {means[1]:.1f}")
        yield f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    checked = check_raids(*map(int, sys.argv[1:]))
    for moment in (ENTRY, WARNING, LAUNCH):
        print(f"\n| Chance {moment} | Raids | Shown | Happened | Gap | Hits | Attackers lost |")
        print("|---" * 7 + "|")
        print(*band_rows([check for check in checked if check.moment == moment]), sep="\n")
