"""Games at a given kind of decision, found by letting cadets play."""

from functools import cache

from campaign import battle_between, computer, new_battle, new_campaign, think
from campaign.lab.calibration.carrier_days import searched_by_dice
from campaign.session.views import as_known_to
from tests.campaign.games import asking_for


def play_until(game, reached, topic=None):
    """Returns None if the game ends first."""
    while (decision := game.decision()) is not None:
        if reached(game, decision):
            return game
        for action in asking_for(topic, think(game, computer("cadet"), 1)):
            game.apply(action)
    return None


@cache
def _found(topic, side, turn, midway):
    for seed in range(200):
        game = (
            new_battle(searched_by_dice("midway"), seed)
            if midway
            else new_campaign(seed, carrier_battles="board")
        )
        if play_until(
            game, lambda g, d: (d.topic, d.side) == (topic, side) and g.turn >= turn, topic
        ):
            return game
    raise AssertionError(f"No game reaches {topic}")


def on_the_chart(topic, side="japan", turn=1):
    return _found(topic, side, turn, False).copy()


def at_midway(topic, side="japan", turn=1):
    return _found(topic, side, turn, True).copy()


@cache
def _stumbled_on(topic):
    """By random play, which comes to decisions that the cadet avoids."""
    in_resolver = topic in ("HarborAttack", "FormGroups")
    for seed in range(300):
        game = new_campaign(seed, carrier_battles="tactical" if in_resolver else "board")
        while (decision := game.decision()) is not None:
            if decision.topic == topic:
                return game
            if game.battle is not None:
                break
            strikes = decision.topic == "StrikeForce"
            for action in think(game, computer("cadet" if strikes else "random"), seed):
                game.apply(action)
    raise AssertionError(f"No game reaches {topic}")


def any_game_at(topic):
    if topic in ("DeckOrders", "Entry", "Intercept", "Helm", "Scramble", "PlanMove"):
        return at_midway(topic)
    return _stumbled_on(topic).copy()


def views_of(game):
    return {side: as_known_to(game, side) for side in game.sides}


def duel_by_dice(japan, allies):
    """A battle between two forces with the published search, in which each aircraft is ordered."""
    return battle_between(japan, allies, search="dice")
