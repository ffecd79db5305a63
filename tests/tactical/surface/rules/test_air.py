"""Surface rule 16: aircraft. A cruiser has two flak dice."""

import pytest

from tactical.core.sides import JAPAN
from tactical.surface.rules.air import RaidOrders, RaidsArrive, RaidsAttack
from tactical.surface.rules.damage import RollUnderwaterDamage
from tests.tactical.surface.rules.tabletop import (
    BOTH,
    UNDERWATER,
    ask,
    facts,
    force,
    knock_out,
    known_to,
    line,
    order,
    run,
    sea,
)

RAID = {"name": "Strike", "aircraft": "dive bombers", "flights": 3, "turn": 1}
CHOOSE = RaidOrders(JAPAN)


def raided(*ships, fighters=0, formation="line ahead", **more):
    allies = force(
        line(*ships or ["Exeter"], at=(50_000, 0), formation=formation), fighters=fighters
    )
    return sea(force(line("Aoba"), raids=[RAID]), allies, **more)


def attack(game, *orders, dice):
    run(game, RaidsArrive())
    order(game, CHOOSE, *orders)
    run(game, RaidsAttack(), dice=dice)
    return facts(game, "air_attack")


def test_a_raid_comes_in_its_turn_and_sees_every_ship():
    game = raided()
    game.turn = 0
    run(game, RaidsArrive())
    assert ask(game, CHOOSE) is None
    game.turn = 1
    run(game, RaidsArrive())
    assert known_to(game, JAPAN).ship_named("Exeter").x == 50_000


@pytest.mark.parametrize(("night", "dice", "left"), [(False, [4, 5], 2), (True, [], 3)])
def test_by_day_fighters_meet_it_in_the_first_air_phase(night, dice, left):
    game = raided(fighters=2, night=night)
    run(game, RaidsArrive(), dice=dice)
    assert game.raids[0].flights == left


@BOTH
def test_an_attack_that_is_pressed_home_meets_the_flak_first(rules):
    (bombs,) = attack(raided(rules=rules), "press Strike at Exeter", dice=[2, 3, 4, 5])
    assert (bombs["rolls"], bombs["hits"]) == ([4, 5], 1)


def test_any_other_attacks_before_the_flak_and_less_surely():
    game = raided()
    (bombs,) = attack(game, "stand-off Strike at Exeter", dice=[2, 3, 3, 1, 2])
    assert (bombs["rolls"], bombs["hits"], facts(game, "flak")[0]["lost"]) == ([2, 3, 3], 1, 1)
    assert game.raids == []


def test_a_hit_is_a_share_of_a_roll_on_the_underwater_table():
    game = raided()
    attack(game, dice=[1, 9, 9, 9, 9])
    run(game, RollUnderwaterDamage(), dice=[UNDERWATER.index("4") + 1])
    assert game.ship_named("Exeter").damage == 2


def test_with_no_order_it_stands_off_from_the_largest_ship():
    (bombs,) = attack(raided("Ajax", "Exeter"), dice=[9] * 5)
    assert (bombs["ship"], bombs["need"]) == ("Exeter", 2)


def test_a_small_target_and_the_night_make_it_harder():
    assert (
        attack(raided("Electra", night=True), "press Strike at Electra", dice=[9] * 4)[0]["need"]
        == 2
    )


@pytest.mark.parametrize(("formation", "flak"), [("line ahead", 2), ("diamond", 6)])
def test_in_a_diamond_consorts_add_their_flak(formation, flak):
    game = raided("Exeter", "York", "Kent", formation=formation)
    attack(game, "press Strike at Exeter", dice=[9] * (flak + 3))
    assert len(facts(game, "flak")[0]["rolls"]) == flak


def test_lost_mounts_take_their_share_of_the_flak():
    game = raided()
    knock_out(game, "Exeter", "main", 3)
    attack(game, dice=[9] * 4)
    assert len(facts(game, "flak")[0]["rolls"]) == 1
