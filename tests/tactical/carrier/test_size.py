"""The limit on the size of a carrier battle, and the short cuts that keep a large one quick."""

import random

import pytest

from tactical.carrier.charts import standard_charts
from tactical.carrier.game import CarrierBattle
from tactical.carrier.rules.gunnery import fire_guns
from tactical.carrier.setup import CarrierSetup
from tactical.core.codec import decode, encode
from tactical.core.decision import DONE
from tactical.core.dice import seeded
from tactical.core.errors import DataError
from tactical.resolvers import start_battle
from tactical.scenarios import new_battle
from tests.tactical.carrier.rules.tabletop import (
    aloft,
    carrier,
    cruiser,
    day,
    deck_orders,
    facts,
    fleet,
    sea,
    task_force,
    wing,
)


def with_zeros(count):
    """Made with `model_copy`, so that nothing has checked it yet."""
    setup = CarrierSetup(name="Large", japan=fleet(carrier("Akagi")), allies=task_force(cruiser()))
    wings = [wing("Zero", min(50, count - first)) for first in range(0, count, 50)]
    group = setup.japan.groups[0].model_copy(update={"ships": (carrier("Akagi", *wings),)})
    return setup.model_copy(update={"japan": setup.japan.model_copy(update={"groups": (group,)})})


def test_a_side_may_have_500_counters():
    assert len(new_battle(with_zeros(500)).planes) == 500


@pytest.mark.parametrize("count", [501, 1000, 1001])
def test_a_side_with_more_is_refused(count):
    cause = f"japan: a side has at most 500 aircraft counters, and this one has {count:,}"
    with pytest.raises(DataError, match=cause):
        new_battle(with_zeros(count))


def test_a_battle_saved_with_1000_counters_still_loads():
    saved = encode(start_battle(with_zeros(1000), 1))
    assert len(decode(CarrierBattle, saved, [standard_charts()]).planes) == 1000


@pytest.mark.parametrize("y", range(-500, 500, 61))
def test_guns_reach_a_ruler_wherever_on_the_table_the_firer_is(y):
    game = sea()
    wildcat, zero = aloft(game, "Wildcat", (y, y, 0)), aloft(game, "Zero", (y, y + 200, 0))
    game.dice = seeded(0)
    fire_guns(game, [wildcat, zero], [])
    assert [shot["target"] for shot in facts(game, "air_shot")] == [zero.name]


@pytest.mark.parametrize("most_cap", [None, 2])
@pytest.mark.parametrize("seed", range(8))
def test_deck_orders_left_after_each_order_are_those_worked_out_afresh(seed, most_cap):
    aboard = [wing("Zero", 2, "cap"), wing("Zero", 3), wing("Kate", 2), wing("Kate", 2, "hangar")]
    game = day(carrier("Akagi", *aboard), carrier("Kaga", wing("Val", 2)), most_cap=most_cap)
    deck_orders(game)
    rng = random.Random(seed)
    while orders := [action for action in game.decision().actions if action != DONE]:
        game.apply(rng.choice(orders))
        assert list(game.decision().actions) == list(game.copy().decision().actions)
