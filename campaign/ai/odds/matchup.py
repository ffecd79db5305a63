"""The odds between two forces on the open sea, with nothing at stake but themselves."""

from __future__ import annotations

from campaign.ai.odds.fleet import SimulatedSide
from campaign.ai.odds.simulation import Simulation
from campaign.ai.odds.worth import AreaStake, Worth
from campaign.ai.schema import opponents
from campaign.handoff.forces import USUAL_TURN, Matchup
from campaign.state.position import Duty


def open_sea(matchup: Matchup, light: str = "", rounds: int = 0) -> Simulation:
    """A battle under no flag and with no retreat. With no `rounds`, it is fought to the finish."""
    position, area = matchup.position, matchup.position.board.areas[0]
    position.turn, position.holder[area.id] = USUAL_TURN, None
    for unit in matchup.units:
        position.put(unit, area, Duty.SWEEP)
    worth = Worth(position, opponents().admiral.weights)
    japan, allies = (
        SimulatedSide(worth, matchup.japan, AreaStake()),
        SimulatedSide(worth, matchup.allies, AreaStake()),
    )
    simulation = Simulation(worth, area, japan, allies)
    simulation.light, simulation.retreats = light, False
    simulation.most_rounds = rounds or simulation.most_rounds
    return simulation
