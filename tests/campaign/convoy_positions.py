"""Convoy operations at a given kind of decision."""

from functools import cache

from campaign import load_scenario, new_battle
from tactical.convoy.rules.contacts import put_in_contact
from tests.campaign.window.positions import play_until


@cache
def _found(topic, side, turn):
    for seed in range(40):
        game = new_battle(load_scenario("pq-17"), seed)
        if play_until(game, lambda g, d: (d.topic, d.side) == (topic, side) and g.turn >= turn):
            return game
    raise AssertionError(f"No game reaches {topic}")


def in_pq_17(topic, side="germany", turn=1):
    return _found(topic, side, turn).copy()


def solitaire_with_pq_17_in_contact():
    """Germany is asked for sailing orders."""
    game = new_battle(load_scenario("pq-17").model_copy(update={"solitaire": True}), 1)
    put_in_contact(game, game.force(game.escort, "PQ-17"))
    while game.decision().topic != "SailingOrders":
        game.apply(game.parse("done")[0])
    return game


def change_unseen(game):
    """Does things to the Allies of which Germany has seen nothing."""
    game.force(game.escort, "Home Fleet").hex += 3
    game.ship_named("Carlton").damage = 1
    arrived = game.ship_named("Yaka")
    game.force_of(arrived).ships.remove(arrived.id)
    arrived.delivered = True
    game.wing_named(game.escort, "210 Squadron").lost = 4


def tirpitz_meets_the_cruisers():
    """Germany is asked whether to engage."""
    game = in_pq_17("SailingOrders")
    germany, allies = game.sides
    group, cruisers = game.force(germany, "Battle Group"), game.force(allies, "Cruiser Squadron")
    group.sails, group.hex = 1, game.force(germany, "U-255").hex + 6
    cruisers.hex, cruisers.station, cruisers.route, group.route = group.hex, "", [], []
    while game.decision().topic != "OfferBattle":
        game.apply(game.parse("done")[0])
    return game
