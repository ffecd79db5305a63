"""Whole campaigns between computers."""

from dataclasses import dataclass

from campaign.ai.players import play_out
from campaign.rules.carrier_action import CAUSE
from campaign.rules.turn import new_campaign
from campaign.state.schema import Options


@dataclass(frozen=True)
class CampaignResult:
    seed: int
    score: int
    result: float
    score_by_turn: list[int]
    carrier_battles: int
    sunk: list[str]
    sunk_in_carrier_battles: list[str]


def play_campaign(options: Options, japan: str, allies: str, seed: int) -> CampaignResult:
    game = new_campaign(seed, **options.model_dump())
    play_out(game, japan, allies, seed)
    units = game.board.units
    sunk = [loss for loss in game.position.losses if units[loss.unit].is_ship]
    return CampaignResult(
        seed,
        game.score,
        game.result,
        game.position.score_by_turn,
        game.carrier_battles,
        [units[loss.unit].name for loss in sunk],
        [units[loss.unit].name for loss in sunk if loss.cause == CAUSE],
    )
