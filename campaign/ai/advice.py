"""The computer's suggestion for a player's decision, and its reason."""

from __future__ import annotations

from typing import Final

from campaign.ai.forecast import compare
from campaign.ai.players import Officer, decision_seed
from campaign.ai.reasons.wording import chart_reason, dilemma_reason
from campaign.ai.schema import opponents
from campaign.ai.wording import Advice
from campaign.state.game import Campaign, battle_of
from tactical.core.game import Game, View
from tactical.resolvers import resolver_of

WORK_PERCENT: Final = 10  # of the admiral's, so that the answer comes at once
COMPARING: Final = 30_000


def advise(game: Game, seed: int) -> Advice:
    """Advice on the present decision, given the seat's seed."""
    return advice_for(game, game.decision_view(), decision_seed(game, seed))


def advice_for(game: Game, view: View, seed: int) -> Advice:
    """As `advise`, given the decision's view and seed. `game` may be a view's."""
    decision = game.decision()
    assert decision is not None
    adviser = Officer("admiral", opponents().admiral.at_work(WORK_PERCENT))
    actions = adviser.decide(view, decision, seed)
    if battle := battle_of(game):
        return Advice(actions, resolver_of(battle).reason(decision, actions))
    assert isinstance(game, Campaign)
    if forecasts := compare(game, COMPARING):
        chosen = list(decision.actions).index(actions[0])
        return Advice(actions, dilemma_reason(forecasts[chosen], forecasts[1 - chosen]))
    return Advice(actions, chart_reason(game.view(decision.side).known, decision, actions))
