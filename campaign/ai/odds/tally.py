"""The results of fighting one battle many times."""

from __future__ import annotations

from math import isqrt
from typing import TYPE_CHECKING

from campaign.ai.odds.fleet import DISABLED, SUNK, SimulatedSide
from campaign.ai.odds.simulation import Simulation
from campaign.state.board import Place, Unit
from tactical.core.dice import seeded
from tactical.core.sides import ALLIES, JAPAN, Side

if TYPE_CHECKING:
    from mypy_extensions import i64


class BattleTally:
    """How many of the battles had each result. `value` is the sum of Japan's gains."""

    def __init__(self, runs: int) -> None:
        self.runs = runs
        self.value = 0
        self.squares = 0  # the sum of the squares of Japan's gains
        self.holds: dict[Side, int] = {JAPAN: 0, ALLIES: 0}
        self.remains: dict[Side, int] = {JAPAN: 0, ALLIES: 0}  # left alone in the area
        self.falls: dict[Place, int] = {}
        self.sunk: dict[Unit, int] = {}
        self.disabled: dict[Unit, int] = {}

    def gain(self, side: Side) -> int:
        """The side's mean gain in a battle."""
        return (self.value if side is JAPAN else -self.value) // max(1, self.runs)

    def standard_error(self) -> int:
        """The standard error of the mean gain."""
        runs = max(1, self.runs)
        return isqrt((self.squares * runs - self.value * self.value) // (runs * runs * runs))


class _SideTally:
    def __init__(self, fleet: SimulatedSide, enemy: SimulatedSide) -> None:
        self.fleet = fleet
        self.enemy = enemy
        self.holds: i64 = 0
        self.remains: i64 = 0
        self.falls = [0] * len(fleet.landed)
        for each in fleet.all:
            each.times_sunk = each.times_disabled = 0

    def note(self) -> i64:
        """Count the result of the battle just fought, and return the side's gain."""
        fleet, stake = self.fleet, self.fleet.stake
        gain: i64 = 0
        if fleet.holders and not self.enemy.holders:
            self.holds += 1
            gain += stake.flag - stake.flag * stake.at_risk(fleet.force) // 100
        if fleet.present and not self.enemy.present:
            self.remains += 1
            gain += stake.raided_by(fleet.force)
        for index in range(len(self.falls)):
            if fleet.taken(index):
                beach = stake.beaches[index]
                self.falls[index] += 1
                gain += 0 if beach.surrounded and self.enemy.holders else beach.prize
        for each in fleet.all:
            gain -= each.worth_lost()
            if each.fate == SUNK:
                each.times_sunk += 1
            elif each.fate == DISABLED:
                each.times_disabled += 1
        return gain

    def enter(self, tally: BattleTally, side: Side) -> None:
        """Copy the side's counts into the tally."""
        tally.holds[side], tally.remains[side] = self.holds, self.remains
        if any(each.unit.is_marines for each in self.fleet.all):
            for index, beach in enumerate(self.fleet.stake.beaches):
                tally.falls[beach.place] = self.falls[index]
        for each in self.fleet.all:
            tally.sunk[each.unit], tally.disabled[each.unit] = each.times_sunk, each.times_disabled


def fought(simulation: Simulation, runs: int, seed: int) -> BattleTally:
    """Fight the battle `runs` times with seeded dice, and count the results."""
    simulation.dice = seeded(seed)
    japan, allies = (
        _SideTally(simulation.japan, simulation.allies),
        _SideTally(simulation.allies, simulation.japan),
    )
    tally = BattleTally(runs)
    for _ in range(runs):
        simulation.fight()
        value: i64 = japan.note() - allies.note()
        tally.value += value
        tally.squares += value * value
    japan.enter(tally, JAPAN)
    allies.enter(tally, ALLIES)
    return tally
