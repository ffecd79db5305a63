"""Surface rule 5: collisions, ramming and land."""

import pytest

from tactical.core.sides import ALLIES
from tactical.surface.pieces import Presence
from tactical.surface.rules.plot_orders import PlotOrders
from tests.tactical.surface.rules.tabletop import (
    BOTH,
    PLOT,
    ask,
    facts,
    force,
    island,
    line,
    log,
    met,
    move,
    order,
    place,
    refusal,
    sea,
    van,
)

PLAIN = [1, 1, 1, 1]  # for each ship, the hull die and the armament die


def head_on(a="Aoba", b="Exeter", apart=0, **more):
    """They pass in the second minute of the move."""
    return met(line(a), line(b, at=(apart, 2000), course=180), **more)


def across_the_bow(a="Fubuki", b="Exeter", **more):
    """The second lies stopped, broadside on."""
    return met(line(a), line(b, at=(0, 1500), course=90, speed=0), **more)


def damage(game):
    return [ship.damage for ship in game.ships]


@pytest.mark.parametrize(
    ("rules", "yards", "dice"), [("straddle", 333, [1, 2]), ("salvo", 150, [4])]
)
def test_ships_that_come_close_during_the_move_risk_a_collision(rules, yards, dice):
    game = head_on(apart=yards, rules=rules)
    move(game, dice=dice)
    assert [roll["struck"] for roll in facts(game, "collision_roll")] == [False]
    assert place(game, "Aoba") == (0, 2000, 0)
    move(head_on(apart=yards + 1, rules=rules), dice=[])


def test_so_do_ships_that_end_the_move_close():
    game = met(line("Aoba"), line("Exeter", at=(0, 2300), speed=0))
    move(game, dice=[3, 4])
    assert log(game) == ["Aoba narrowly misses Exeter (rolls 3, 4)."]


def test_friends_of_different_divisions_run_the_risk_and_those_of_one_do_not():
    game = sea(force(line("Aoba"), line("Kako", at=(0, 2000), course=180)))
    move(game, dice=[1, 2])
    game = sea(line("Aoba", "Kako"))
    game.ship_named("Kako").y = -100
    move(game)
    assert not facts(game, "collision_roll")


def test_ships_that_are_stopped_or_drawing_apart_run_no_risk():
    for speed in (0, 20):
        game = met(line("Aoba", speed=speed), line("Exeter", at=(0, -100), speed=0))
        move(game)
        assert not facts(game, "collision_roll")


def test_under_straddle_a_tie_is_a_collision_at_twice_the_defence_factor_and_double_hull_damage():
    """200 against 100 is the column of 4 boxes."""
    game = head_on()
    move(game, dice=[4, 4, *PLAIN])
    assert damage(game) == [8, 8]


def test_a_collision_floods_both_ships_whatever_the_dice_and_may_cost_mounts():
    """The destroyer's 80 against 180 is the column of 1."""
    game = head_on("Kongo", "Electra")
    move(game, dice=[4, 4, 1, 1, 1, 5, 1])
    assert [ship.troubles for ship in game.ships] == [["flooding"], ["flooding"]]
    assert (damage(game), game.ship_named("Kongo").lost) == ([2, 5], 1)


@pytest.mark.parametrize(("rules", "dice"), [("straddle", [4, 4, *PLAIN]), ("salvo", [3])])
def test_ships_that_collide_stop_there(rules, dice):
    game = head_on(rules=rules)
    move(game, dice=dice)
    assert [ship.speed for ship in game.ships] == [0, 0]
    assert place(game, "Aoba")[1] < 2000


@pytest.mark.parametrize("orders", [(), ("ram Fubuki into Ajax",)])
def test_a_bow_in_the_others_side_counts_four_times_whether_it_is_meant_or_not(orders):
    """160 against 70 is the column of 4 boxes, where 80 or 120 would be that of 3."""
    game = across_the_bow(b="Ajax")
    move(game, *orders, dice=[2, 2, *PLAIN])
    assert game.ship_named("Ajax").damage == 8


def test_the_ship_that_is_struck_in_the_side_counts_only_twice():
    """200 against 180 is the column of 3 boxes, where 400 would be that of 4."""
    game = across_the_bow("Kongo")
    move(game, dice=[2, 2, *PLAIN])
    assert game.ship_named("Kongo").damage == 6


@pytest.mark.parametrize(
    ("rams", "dice", "struck"),
    [(True, [4, 3], True), (True, [5, 3], False), (True, [3, 4], False), (False, [4, 3], False)],
)
def test_a_ship_that_means_to_ram_also_strikes_with_a_die_one_higher(rams, dice, struck):
    game = across_the_bow()
    move(game, *["ram Fubuki into Exeter"] * rams, dice=dice + PLAIN * struck)
    assert facts(game, "collision_roll")[0]["struck"] is struck


def test_the_allies_ram_in_the_same_way():
    game = met(line("Aoba", at=(0, 1500), course=90, speed=0), line("Electra"))
    order(game, PlotOrders(ALLIES), "ram Electra into Aoba")
    move(game, dice=[3, 4, *PLAIN])
    assert game.ship_named("Aoba").damage == 6


def test_ramming_is_for_an_enemy_close_at_hand_and_only_under_straddle():
    ram = "ram Fubuki into Exeter"
    assert "only the straddle rules" in refusal(across_the_bow(rules="salvo"), PLOT, ram)
    assert "within 2 moves" in refusal(met(line("Fubuki"), line("Exeter", at=(7201, 0))), PLOT, ram)


def test_a_collision_does_not_put_a_division_at_risk_from_its_own_ships():
    game = met(line("Aoba", "Kako", "Chokai"), line("Warspite", at=(200, 1500), course=90, speed=0))
    move(game, dice=[2, 2, *PLAIN, 1, 2])
    assert [roll["other"] for roll in facts(game, "collision_roll")] == ["Warspite", "Warspite"]


@pytest.mark.parametrize(
    ("a", "b", "boxes"),
    [
        ("Aoba", "Exeter", [2, 2]),
        ("Tenryu", "Electra", [2, 2]),
        ("Tenryu", "Exeter", [3, 1]),
        ("Kongo", "Exeter", [0, 4]),
    ],
)
def test_under_salvo_collision_damage_goes_by_the_difference_in_tonnage(a, b, boxes):
    game = head_on(a, b, rules="salvo")
    move(game, dice=[3])
    assert damage(game) == boxes


@BOTH
def test_a_ship_that_meets_the_shore_may_run_aground(rules):
    game = sea(line("Aoba"), land=island(-5000, 1500, 5000, 9000), rules=rules)
    assert "Van is heading for Savo" in ask(game, PLOT).prompt
    move(game, dice=[8])
    aoba = game.ship_named("Aoba")
    assert (aoba.aground, game.top_speed(aoba), aoba.damage, aoba.troubles) == (
        True,
        0,
        2,
        ["flooding"],
    )
    assert aoba.y < 1500


def test_or_else_it_claws_off_and_puts_about():
    game = sea(line("Aoba"), land=island(-5000, 1500, 5000, 9000))
    move(game, dice=[9])
    aoba = game.ship_named("Aoba")
    assert (aoba.aground, aoba.damage, aoba.speed, aoba.heading) == (False, 0, 0, 180)


def test_the_helm_takes_a_ship_in_to_ram_until_the_enemy_is_lost():
    game = met(line("Fubuki", speed=36), line("Exeter", at=(5000, 5000), speed=0))
    move(game, "ram Fubuki into Exeter")
    assert (place(game, "Fubuki")[2], van(game).errand) == (45, "ram")
    game.reports[1].status = Presence.LOST_SIGHT
    game.ship_named("Exeter").x = 20_000
    move(game)
    assert van(game).errand == ""


def test_a_ship_that_one_collision_sinks_is_in_no_other():
    japan = force(line("Aoba"), line("Kako", at=(0, 3000), course=180))
    game = met(japan, line("Electra", at=(0, 1500), course=90, speed=0))
    move(game, dice=[1, 2, 2, 2, *PLAIN])
    assert [roll["struck"] for roll in facts(game, "collision_roll")] == [False, True]
