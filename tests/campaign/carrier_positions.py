"""Small carrier battles at a given decision, which are quick to fly."""

from functools import cache

from campaign import battle_between, new_battle
from campaign.rules.retreat import Retreat
from campaign.state.position import Duty
from tactical.core.sides import ALLIES
from tests.campaign.handoff.meetings import day_action, fight_in, meeting
from tests.campaign.rules.table import BOARD
from tests.campaign.window.positions import play_until


def can_launch(_, decision):
    return decision.side == "japan" and any(o.verb == "launch" for o in decision.actions.offers)


@cache
def _found(moment):
    def reached(game, decision):
        if moment == "launch":
            return can_launch(game, decision)
        return (decision.topic, decision.side) == (moment, "japan")

    battles = (
        new_battle(battle_between("Zuiho", "Hermes", search="dice"), seed) for seed in range(50)
    )
    return next(filter(None, (play_until(battle, reached) for battle in battles)))


def small_battle(moment):
    """Zuiho against Hermes, with Japan able to "launch" or at a decision of that topic."""
    return _found(moment).copy()


def campaign_battle(units, area="NPO", sweeping=()):
    """A campaign that can be saved, as its day action opens. It goes on after the battle."""
    game = meeting(units, area)
    position = game.position
    position.due = [max(due, position.turn + 1) for due in position.due]
    for name in sweeping:
        position.duty[BOARD.unit_named[name].id] = Duty.SWEEP
    game.then(Retreat(ALLIES, fight_in(area)))
    return day_action(game, area)
