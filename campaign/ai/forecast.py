"""The odds that a player is shown, from that player's view alone."""

from __future__ import annotations

from typing import Final

from campaign.ai.odds.simulation import Simulation, simulation_of
from campaign.ai.odds.tally import BattleTally, fought
from campaign.ai.odds.worth import Worth, worth_in
from campaign.ai.schema import opponents
from campaign.ai.staff.battles import answered
from campaign.ai.surprise_attacks import fought_by_surprise, has_surprise
from campaign.rules.daylight import DayOrNight
from campaign.rules.movement import Sailing
from campaign.rules.retreat import Retreat
from campaign.rules.surprise import StayOffHawaii
from campaign.state.board import Area
from campaign.state.fight import MAIN_BODY, Fight
from campaign.state.game import Campaign
from tactical.core.decision import Action
from tactical.core.sides import SIDES, Side

WORK: Final = 120_000  # battles, times the units in them
FEWEST_RUNS: Final = 10
MOST_RUNS: Final = 10_000
OVERHEAD: Final = 4  # the work of a battle, besides 1 for each unit in it
SURPRISE_WORK: Final = 2500  # the work of playing one surprise attack with the real steps
FEWEST_SURPRISE_RUNS: Final = 4
SEED: Final = 1


class BattleOdds:
    """The results of one battle fought many times, for `side` to read."""

    def __init__(self, side: Side, tally: BattleTally, flown: bool) -> None:
        self.side = side
        self.tally = tally
        self.opposed = all(any(unit.side is each for unit in tally.sunk) for each in SIDES)
        # A day action that the resolver will fly is only approximated by the board's dice.
        approximated = flown and self.opposed and any(unit.is_carrier for unit in tally.sunk)
        self.model_error: float = opponents().resolver.doubt / 100 if approximated else 0.0
        self.answer = ""  # the verb of the answer that the odds assume, if any
        self.is_pursuit = False
        self.omits_harbor_strikes = False


def area_odds(
    game: Campaign, side: Side, area: Area, actions: list[Action], work: int = WORK
) -> BattleOdds:
    """The odds if the actions are taken, and the area is then fought out with what is there."""
    imagined = game.view(side).imagine(SEED)
    for action in actions:
        imagined.apply(action)
    simulation = simulation_of(imagined, Fight(area.id), _worth(imagined))
    if has_surprise(imagined, area):
        runs = max(FEWEST_SURPRISE_RUNS, work // SURPRISE_WORK)
        tally = fought_by_surprise(imagined, area, runs, SEED)
    else:
        tally = fought(_with_speed_rolls(imagined, simulation), _runs(simulation, work), SEED)
    return BattleOdds(side, tally, simulation.flown)


def odds_of_answers(game: Campaign, work: int = WORK) -> list[BattleOdds]:
    """The odds after each answer to a choice of day or night, or of staying or retreating.
    The list is empty for any other decision."""
    decision, step = game.decision(), None if game.over else game.choice()
    if decision is None or not isinstance(step, (DayOrNight, Retreat, StayOffHawaii)):
        return []
    known = game.view(decision.side).known
    simulation = simulation_of(known, step.fight, _worth(known))
    runs, found = _runs(simulation, work // 2), []
    for action in decision.actions:
        tally = fought(answered(simulation, step, action.verb), runs, SEED)
        odds = BattleOdds(decision.side, tally, simulation.flown)
        odds.answer = action.verb
        odds.is_pursuit = step.fight.group != MAIN_BODY
        odds.omits_harbor_strikes = step.fight.over_harbor and action.verb != "retreat"
        found.append(odds)
    return found


def _worth(game: Campaign) -> Worth:
    return worth_in(game, opponents().admiral.weights)


def _runs(simulation: Simulation, work: int) -> int:
    units = len(simulation.japan.all) + len(simulation.allies.all)
    return max(FEWEST_RUNS, min(MOST_RUNS, work // (OVERHEAD + units)))


def _with_speed_rolls(game: Campaign, simulation: Simulation) -> Simulation:
    """Mark the ships that have their orders, but must still pass a speed roll to arrive."""
    step = None if game.over else game.choice()
    if isinstance(step, Sailing):
        rolling = step.must_roll(game)
        for ship in simulation.fleet(step.side).all:
            ship.must_roll = ship.unit in rolling
    return simulation
