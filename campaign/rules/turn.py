"""Campaign rule 1: the sequence of a turn, and the start of the game."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from campaign.rules.air_units import PlaceAir
from campaign.rules.arrivals import Arrivals, Withdrawals
from campaign.rules.battles import EndBattles, PickArea
from campaign.rules.control import Control
from campaign.rules.events import CampaignOver, TurnBegins
from campaign.rules.movement import MoveMarines, Patrols, Sweeps
from campaign.rules.ports import Recall
from campaign.rules.submarines import PlaceSubmarine
from campaign.rules.surprise import Indonesia, PearlHarbor, StrikeForce
from campaign.state.board import Board, standard_board
from campaign.state.game import Campaign
from campaign.state.options import Options
from campaign.state.position import Duty, empty_position
from tactical.core.dice import seeded
from tactical.core.sides import ALLIES, JAPAN
from tactical.core.steps import Step


def start_campaign(seed: int, options: Options, board: Board | None = None) -> Campaign:
    """A campaign at its first decision."""
    board = board or standard_board()
    position = empty_position(board if options.night_battles == "board" else board.with_night())
    if options.late_iboat:
        for unit in position.board.units:
            if unit.is_submarine and unit.arrives == 1:
                position.due[unit.id] = 2
    game = Campaign(seeded(seed), [Turn()], 0, options, position)
    game.advance()
    return game


@dataclass(frozen=True)
class Phase(Step):
    name: str

    def run(self, game: Campaign) -> None:
        game.position.phase = self.name


@dataclass(frozen=True)
class Turn(Step):
    def run(self, game: Campaign) -> None:
        game.announce(TurnBegins(game.turn, game.board.rules.dates[game.turn - 1]))
        game.then_all(_turn_steps(game.turn == 1))


@cache
def _turn_steps(first: bool) -> tuple[Step, ...]:
    strike: list[Step] = [Phase("strike force"), StrikeForce(JAPAN)] if first else []
    surprises: list[Step] = [PearlHarbor(), Indonesia()] if first else []
    return (
        *[Phase("arrivals"), Arrivals(), Withdrawals(), *strike],
        *[Phase("patrols"), Patrols(JAPAN), Patrols(ALLIES)],
        *[Phase("air units"), PlaceAir(JAPAN)],
        *[Phase("marines"), MoveMarines(JAPAN), MoveMarines(ALLIES)],
        *[Phase("sweeps"), Sweeps(JAPAN), Sweeps(ALLIES)],
        *[Phase("submarines"), PlaceSubmarine(JAPAN), PlaceSubmarine(ALLIES)],
        *[Phase("battles"), *surprises, PickArea(JAPAN), EndBattles()],
        Control(),
        EndTurn(),
    )


@dataclass(frozen=True)
class EndTurn(Step):
    def run(self, game: Campaign) -> None:
        if game.turn < game.board.turns:
            game.then(Recall(JAPAN), Recall(ALLIES), NextTurn())
            return
        game.position.phase = "over"
        game.announce(CampaignOver(game.score, game.options.bid, game.result))


@dataclass(frozen=True)
class NextTurn(Step):
    def run(self, game: Campaign) -> None:
        position = game.position
        for unit in game.board.units:
            if unit.is_air and position.duty[unit.id] is Duty.READY:
                position.damage[unit.id] = 0  # it sat the turn out
            position.duty[unit.id] = Duty.READY
        position.repairs_made = {}
        position.wear = {}
        position.fought = []
        position.turn += 1
        game.then(Turn())
