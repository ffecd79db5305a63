"""Compares a day action on the board's dice with the same forces in a carrier battle."""

from collections.abc import Callable
from dataclasses import dataclass

from campaign.ai.players import play_out
from campaign.handoff.forces import Matchup
from campaign.lab.calibration.cases import MatchupCase, Observations, margin
from campaign.rules.control import controller
from campaign.rules.day import DayAction
from campaign.rules.retreat import Retreat
from campaign.rules.rounds import PickPursuit, Round
from campaign.state.board import Unit
from campaign.state.fight import Fight
from campaign.state.game import Campaign
from campaign.state.options import Options
from campaign.state.position import Duty, Position
from tactical.core.dice import seeded
from tactical.core.sides import ALLIES, JAPAN
from tactical.core.steps import Step

AREA = "SPO"
TOLERANCE = 0.2
# Each measure, and the gap that is allowed where 20% of it would be less.
MEASURES = {"sunk": 1.0, "out of action": 1.0, "marines stopped": 0.2, "air destroyed": 1.0}
HOLDS = ("Japan holds", 0.1)


def strength(unit: Unit) -> int:
    return unit.airstrike + unit.gunnery


def within_two_to_one(case: MatchupCase) -> bool:
    forces = Matchup(case.japan, case.allies, case.turn)
    japan, allies = (sum(u.airstrike for u in units) for units in (forces.japan, forces.allies))
    return japan <= 2 * allies and allies <= 2 * japan


def _losses(position: Position, units: list[Unit]) -> list[float]:
    gone = [unit for unit in units if not position.on_chart(unit)]
    out = [unit for unit in units if not position.at_sea(unit) or position.crippled(unit)]
    return [
        sum(strength(unit) for unit in gone if unit.is_ship),
        sum(strength(unit) for unit in out if unit.is_ship),
        sum(unit.is_marines and not position.at_sea(unit) for unit in units),
        sum(strength(unit) for unit in gone if unit.is_air),
    ]


def fought(
    forces: Matchup, action: Callable[[Fight], Step], options: Options, seed: int
) -> Campaign:
    """Returns the game after one action between cadets, with every ship on patrol and no flag in
    the area."""
    position = forces.position
    area = position.board.area_coded[AREA]
    position.holder[area.id] = None
    for unit in forces.units:
        position.put(unit, area, Duty.SWEEP if unit.is_marines else Duty.PATROL)
    game = Campaign(seeded(seed), [action(Fight(area.id))], 0, options, position)
    game.advance()
    play_out(game, seed=seed)
    return game


def meet(case: MatchupCase, options: Options, seed: int) -> list[float]:
    """Each side's losses in a day action, and whether Japan holds the area once the battle that
    it opened has been fought out."""
    forces = Matchup(case.japan, case.allies, case.turn)
    game, position = fought(forces, DayAction, options, seed), forces.position
    area = position.board.area_coded[AREA]
    fight = Fight(area.id)
    losses = _losses(position, forces.japan) + _losses(position, forces.allies)
    game.then(
        Retreat(JAPAN, fight),
        Retreat(ALLIES, fight),
        Round(fight.next_round()),
        PickPursuit(JAPAN, area.id),
    )
    game.advance()
    play_out(game, seed=seed)
    return [*losses, controller(position, area) is JAPAN]


@dataclass(frozen=True)
class Comparison:
    """One measure, on the board's dice and in the battle."""

    board: Observations
    resolver: Observations
    least_tolerance: float
    tolerance: float = TOLERANCE

    @property
    def applies(self) -> bool:
        return any(self.board.values) or any(self.resolver.values)

    @property
    def fails(self) -> bool:
        """Whether the whole 95% interval of the gap lies outside the tolerance."""
        gap = abs(self.resolver.mean - self.board.mean) - margin(self.board, self.resolver)
        return gap > max(self.tolerance * self.board.mean, self.least_tolerance)


def cells(board: list[Observations], resolver: list[Observations]) -> list[Comparison]:
    least = [*MEASURES.values(), *MEASURES.values(), HOLDS[1]]
    return [Comparison(*each) for each in zip(board, resolver, least, strict=True)]
