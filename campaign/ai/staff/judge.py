"""Values a deployment by simulating its battles, since the formula can be a point or two out."""

from __future__ import annotations

from campaign.ai.odds.fleet import BattleUnit, SimulatedSide
from campaign.ai.odds.simulation import Simulation
from campaign.ai.odds.tally import fought
from campaign.ai.odds.worth import Worth
from campaign.ai.staff.dispositions import Dispositions, SideForces
from campaign.state.board import Area, Unit
from campaign.state.position import Duty
from tactical.core.record import clone
from tactical.core.sides import ALLIES, JAPAN, Side


class PlanJudge:
    """Keeps the value of each battle that it has simulated. On turn 1 it uses the formula instead,
    because the simulation leaves out the surprise attacks."""

    def __init__(self, dispositions: Dispositions, runs: int, seed: int) -> None:
        real = dispositions.worth
        self.position = real.position
        self.runs = runs
        self.seed = seed
        # Its position is a copy, in which imagined units are put to sea.
        self.worth = Worth(clone(real.position), real.weights, real.flown)
        self._units: dict[Unit, BattleUnit] = {}
        self._simulations: dict[Area, Simulation] = {}
        self._values: dict[tuple[int, int, int], int] = {}

    def value(self, dispositions: Dispositions, side: Side) -> int:
        """The side's gain if all the battles were fought now."""
        total = 0
        for area in self.position.board.areas:
            japan, allies = dispositions.japan.at_sea[area.id], dispositions.allies.at_sea[area.id]
            if self.position.turn > 1 and japan.size() and allies.size():
                key: tuple[int, int, int] = (area.id, japan.key(), allies.key())
                if key not in self._values:
                    self._values[key] = self._fight(dispositions, area)
                total += self._values[key]
            else:
                total += dispositions.estimates[area.id].value(japan, allies)
        return total if side is JAPAN else -total

    def _fight(self, dispositions: Dispositions, area: Area) -> int:
        if area not in self._simulations:
            estimate = dispositions.estimates[area.id]
            japan = SimulatedSide(self.worth, [], estimate.japanese_stake)
            allies = SimulatedSide(self.worth, [], estimate.allied_stake)
            self._simulations[area] = Simulation(self.worth, area, japan, allies)
        simulation = self._simulations[area]
        simulation.japan.set_units(self._present(dispositions.japan, area, JAPAN))
        simulation.allies.set_units(self._present(dispositions.allies, area, ALLIES))
        return fought(simulation, self.runs, self.seed + area.id).gain(JAPAN)

    def _present(self, forces: SideForces, area: Area, side: Side) -> list[BattleUnit]:
        present = [self._battle_unit(unit) for unit in self.position.forces(area, side)]
        for posting in forces.sent:
            if posting.area == area.id:
                reserve, patrols = posting.reserve, posting.force().patrols
                self.worth.position.put(reserve.unit, area, Duty.SWEEP)
                each = self._battle_unit(reserve.unit)
                each.sent_to_patrol = patrols > 0 or reserve.unit.is_air
                each.must_roll = (patrols or reserve.chances[area.id]) < 100
                present.append(each)
        return present

    def _battle_unit(self, unit: Unit) -> BattleUnit:
        if unit not in self._units:
            self._units[unit] = BattleUnit(self.worth, unit)
        return self._units[unit]
