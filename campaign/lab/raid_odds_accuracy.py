"""Sets the odds shown before a raid beside what then happens.

Run as `python -m campaign.lab.raid_odds_accuracy RAIDS FIRST_SEED [FLIGHTS]`. It plays the carrier
scenarios in rotation until it has checked that many raids. docs/dev/odds.md has the method.
"""

import sys
from collections.abc import Iterator, Sequence
from itertools import count, cycle, pairwise
from statistics import fmean
from typing import NamedTuple

from campaign.lab.calibration.carrier_days import SCENARIOS
from tactical.carrier.ai.commander import command
from tactical.carrier.events import BombHit, HullHit
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Status
from tactical.carrier.launch_odds import chance_of_finding, likely_boxes
from tactical.carrier.launch_preview import preview_launch
from tactical.carrier.odds import raid_odds
from tactical.carrier.pieces import CarrierTable, Plane
from tactical.carrier.plot.kinds import Source
from tactical.carrier.previews import table_in_play
from tactical.carrier.raid_tally import RaidTally, RaidWatch
from tactical.carrier.setup import CarrierSetup
from tactical.core.decision import Action
from tactical.core.events import Event
from tactical.core.sides import Side
from tactical.core.topics import Topic
from tactical.scenarios import new_battle, standard_scenario

BANDS = (0, 0.2, 0.4, 0.6, 0.8, 1.01)
RANK = "captain"  # of both admirals
FLIGHTS = 40  # imagined raids for each forecast
ENTRY, WARNING, LAUNCH = "as the strike arrives", "as the defender is warned", "before launch"
HEADINGS = {
    ENTRY: ("Hits", "Attackers lost"),
    WARNING: ("Hits", "Attackers lost"),
    LAUNCH: ("Boxes", "Losses"),
}


class OddsFigures(NamedTuple):
    """For a raid: the chance of success, the hits, and the attackers lost. For a launch: the chance
    of finding the target, and then the boxes and losses of a strike that finds it."""

    chance: float
    harm: float
    losses: float


class Check(NamedTuple):
    moment: str
    scenario: str
    shown: OddsFigures
    happened: OddsFigures


def figures_of(tally: RaidTally) -> OddsFigures:
    raids = tally.raids
    return OddsFigures(tally.successes / raids, tally.hits / raids, tally.attackers_lost / raids)


class LaunchWatch:
    """Follows the aircraft of an order to strike, and their escorts, until all are home or lost."""

    def __init__(
        self, battle: CarrierBattle, table: CarrierTable, party: list[Plane], shown: OddsFigures
    ) -> None:
        self.battle, self.table, self.shown = battle, table, shown
        self.flown: list[Plane] = []
        self._waiting = [battle.planes[plane.id] for plane in party]
        self._out: dict[str, Plane] = {}
        self._found, self._boxes, self._lost = False, 0, 0

    def note(self, events: list[Event]) -> None:
        """Takes the events of an action."""
        for event in events:
            if (isinstance(event, BombHit) and event.plane in self._out) or (
                isinstance(event, HullHit) and event.source in self._out
            ):
                self._boxes += event.damage
        if events:
            self._note_take_offs()
        for plane in list(self._out.values()) if events else []:
            self._found = self._found or plane.status is Status.ATTACKING
            if plane.status is Status.LOST or not plane.strike:
                self._lost += plane.status is Status.LOST
                del self._out[plane.name]

    def _note_take_offs(self) -> None:
        if not self._waiting:
            return
        strikes = {plane.strike for plane in self._waiting if plane.strike}
        for plane in self.battle.planes_of(self.table):
            is_ours = plane in self._waiting or self.battle.aircraft(plane).is_fighter
            if plane.strike in strikes and is_ours and plane not in self.flown:
                self.flown.append(plane)
                self._out[plane.name] = plane
        detailed = self.battle.sea.fleets[self.table.id].detailed
        self._waiting = [p for p in self._waiting if p.id in detailed and not p.strike]

    def is_over(self) -> bool:
        return not self._waiting and not self._out

    def happened(self) -> OddsFigures:
        return OddsFigures(self._found, self._boxes, self._lost)


class BattleCheck:
    """Plays one battle between computer admirals, and forecasts each of its launches and raids."""

    def __init__(self, setup: CarrierSetup, seed: int, flights: int) -> None:
        battle = new_battle(setup, seed)
        assert isinstance(battle, CarrierBattle)
        self.battle, self.flights = battle, range(flights)
        self._raids: list[tuple[str, RaidTally, RaidWatch]] = []
        self._launches: list[LaunchWatch] = []

    def checks(self) -> Iterator[Check]:
        """A strike that never takes off is not checked."""
        battle, name = self.battle, self.battle.setup.name
        while (decision := battle.decision()) is not None:
            orders = command(battle.decision_view(), decision, RANK)
            if decision.topic in (Topic.ENTRY, Topic.INTERCEPT):
                self._forecast_raid(decision.side, orders)
            for order in orders:
                if order.verb in ("strike", "stretch"):
                    self._forecast_launch(decision.side, order)
                self._apply(order)
            for raid in [raid for raid in self._raids if raid[2].is_over()]:
                self._raids.remove(raid)
                yield Check(raid[0], name, figures_of(raid[1]), figures_of(raid[2].result()))
        for launch in self._launches:
            if launch.flown:
                yield Check(LAUNCH, name, launch.shown, launch.happened())

    def _apply(self, order: Action) -> None:
        events = self.battle.apply(order)
        for _, _, watch in self._raids:
            watch.note(events)
        for launch in self._launches:
            if not launch.is_over():
                launch.note(events)

    def _forecast_launch(self, side: Side, order: Action) -> None:
        """A strike at a marked point is shown no odds."""
        known = self.battle.view(side).known
        table, contact = known.table_named(order.unit), known.sea.side(side).contact(order.target)
        assert contact is not None
        stretched = order.verb == "stretch"
        launch = preview_launch(known, table, contact, stretched)
        if launch is None or contact.source is Source.MARK:
            return
        shown = OddsFigures(
            chance_of_finding(known, contact, launch, stretched) / 100,
            likely_boxes(contact, launch) / 10,
            (launch.shot_down + launch.ditching + launch.lost_in_the_dark) / 10,
        )
        real = self.battle.tables[table.id]
        self._launches.append(LaunchWatch(self.battle, real, launch.party, shown))

    def _forecast_raid(self, side: Side, orders: list[Action]) -> None:
        battle, table = self.battle, table_in_play(self.battle)
        assert table is not None
        planes = [plane for plane in battle.flying(table) if plane.side is not table.side]
        odds = raid_odds(battle.view(side).known, side, orders, self.flights, RANK)
        moment = WARNING if side is table.side else ENTRY
        self._raids.append((moment, odds, RaidWatch(battle, table, planes)))


def check_raids(raids: int, first_seed: int, flights: int = FLIGHTS) -> list[Check]:
    """Plays whole battles until so many raids have been checked at each moment."""
    checks: list[Check] = []
    for scenario, seed in zip(cycle(SCENARIOS), count(first_seed)):
        if all(sum(check.moment == moment for check in checks) >= raids for moment in HEADINGS):
            break
        checks += BattleCheck(standard_scenario(scenario, CarrierSetup), seed, flights).checks()
    return checks


def row(name: str, checks: Sequence[Check]) -> str:
    shown = fmean(check.shown.chance for check in checks)
    happened = fmean(check.happened.chance for check in checks)
    cells = [name, str(len(checks)), f"{shown:.0%}", f"{happened:.0%}"]
    cells.append(f"{round(100 * (happened - shown)):+}")
    fought = [check for check in checks if check.moment != LAUNCH or check.happened.chance]
    for measure in ("harm", "losses"):
        both = [[check.shown for check in fought], [check.happened for check in fought]]
        means = [fmean(getattr(figures, measure) for figures in each) for each in both if each]
        cells.append(" / ".join(f"{mean:.1f}" for mean in means))
    return f"| {' | '.join(cells)} |"


def rows(checks: Sequence[Check]) -> list[str]:
    """A table's row for each band of shown chance that has any raids, for each scenario, and for
    them all."""
    groups = {
        f"{low:.0%} to {min(high, 1):.0%}": [c for c in checks if low <= c.shown.chance < high]
        for low, high in pairwise(BANDS)
    }
    for check in checks:
        groups.setdefault(check.scenario, []).append(check)
    return [row(name, group) for name, group in {**groups, "All": checks}.items() if group]


def print_tables(checks: Sequence[Check]) -> None:
    for moment, (harm, losses) in HEADINGS.items():
        print(f"\n| Chance {moment} | Raids | Shown | Happened | Gap | {harm} | {losses} |")
        print("|---" * 7 + "|")
        print(*rows([check for check in checks if check.moment == moment]), sep="\n")


if __name__ == "__main__":
    print_tables(check_raids(*map(int, sys.argv[1:])))
