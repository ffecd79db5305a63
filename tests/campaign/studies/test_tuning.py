import math

import pytest

from campaign import new_campaign, think
from campaign.ai.one_idea import ONE_IDEA
from campaign.ai.players import computer
from campaign.ai.schema import Weights, opponents
from campaign.lab import tuning
from campaign.studies import batch


def test_tuning_moves_the_weights_that_decide_the_games(monkeypatch):
    def scores(japan, allies, options, seed):
        """A war that is won by valuing sieges highly, and raids little."""
        ours, theirs = japan.level.weights, allies.level.weights
        return (ours.siege - theirs.siege - ours.raid + theirs.raid,)

    monkeypatch.setattr(tuning, "scores", scores)
    monkeypatch.setattr(batch, "WORTH_WORKERS", math.inf)  # another process would play real games
    level = opponents().admiral
    (tuned,) = tuning.tune(level, 1, 100, 1)
    growth = {
        name: getattr(tuned, name) / getattr(level.weights, name) for name in Weights.model_fields
    }
    assert (max(growth, key=growth.get), min(growth, key=growth.get)) == ("siege", "raid")


@pytest.mark.parametrize("name", ONE_IDEA)
def test_a_strategy_with_one_idea_gives_legal_orders_of_its_own(name):
    game, differs = new_campaign(1, carrier_battles="board"), False
    while game.position.phase != "battles":
        orders = think(game, ONE_IDEA[name], 1)
        differs = differs or orders != think(game, computer("captain"), 1)
        for order in orders:
            game.apply(order)
    assert differs
