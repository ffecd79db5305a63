"""Convoy rule 6: storms, ice, stragglers, cripples, scattering and arrival."""

import pytest

from tactical.convoy.kinds import ForceDuty, Weather
from tactical.convoy.rules.convoys import (
    detach,
    drop_cripples,
    reform,
    skirt_the_ice,
    weather_the_storm,
)
from tactical.convoy.rules.sequence import SailingPhase
from tactical.core.decision import Action
from tactical.core.errors import IllegalActionError
from tests.tactical.convoy.rules.tabletop import (
    CORVETTES,
    ESCORT,
    MERCHANTS,
    RAIDER,
    choices,
    convoy,
    damage,
    found,
    hex_of,
    in_contact,
    named,
    operation,
    play,
)

PAIR = ["Alpha", "Bravo"]


def lone_ships(game):
    return [force.name for force in game.on_chart(ESCORT) if force.is_lone]


@pytest.mark.parametrize(
    ("dice", "lost"),
    [([3], []), ([4, 2], ["Bravo"]), ([6, 5, 1, 2], ["Echo", "Alpha", "Charlie"])],
)
def test_storm_makes_stragglers_by_the_table_and_they_are_picked_by_lot(dice, lost):
    """Step B.a / B.a."""
    game = operation(weather="storm")
    play(game, weather_the_storm, dice=dice)
    assert lone_ships(game) == lost


def test_no_storm_roll_in_fog_or_with_the_rule_off():
    for game in (operation(weather="fog"), operation(weather="storm", storms=False)):
        assert play(game, weather_the_storm) == []


def test_storm_leaves_a_convoy_its_last_merchant():
    game = operation([convoy(merchants=PAIR)], weather="storm")
    play(game, weather_the_storm, dice=[6, 1])
    assert lone_ships(game) == ["Alpha"]


def test_straggler_loses_a_move_and_then_gains_a_hex_a_turn():
    game = operation(weather="storm")
    play(game, SailingPhase(), "done", "done", dice=[4, 1])
    assert (hex_of(game, "Alpha"), hex_of(game, "PQ")) == ("K20", "K23")
    game.weather = Weather.CLEAR
    play(game, SailingPhase(), "done", "done")
    assert (hex_of(game, "Alpha"), hex_of(game, "PQ")) == ("K24", "K26")


def test_each_merchant_within_two_hexes_of_the_ice_rolls_and_two_sixes_hole_her():
    """Step B.c / B.l."""
    game = operation([convoy(CORVETTES, start="K4")])
    log = play(game, skirt_the_ice, dice=[5, 6, 1, 6, 2, 5, 6])
    assert [damage(game, name) for name in MERCHANTS] == [0, 0, 0, 1, 0]
    assert log.kinds(RAIDER) == []


def test_no_ice_roll_three_hexes_off_or_with_the_rule_off():
    for game in (operation([convoy(start="K5")]), operation([convoy(start="K4")], pack_ice=False)):
        assert play(game, skirt_the_ice) == []


def with_straggler(**keys):
    game = operation(**keys)
    detach(game, named(game, "PQ"), game.ship_named("Alpha"), ForceDuty.STRAGGLER).station = "PQ"
    return game


@pytest.mark.parametrize(("roll", "ships"), [(2, 4), (3, 5)])
def test_straggler_in_its_convoys_hex_rejoins_on_three(roll, ships):
    """Step B.d / B.m."""
    game = with_straggler()
    play(game, reform, dice=[roll])
    assert (len(named(game, "PQ").ships), len(lone_ships(game))) == (ships, 5 - ships)


def test_no_straggler_rejoins_from_another_hex_or_with_the_rule_off():
    apart = with_straggler()
    named(apart, "Alpha").hex -= 1
    for game in (apart, with_straggler(reforming=False)):
        assert play(game, reform) == []


def test_straggler_in_contact_leads_the_enemy_to_her_convoy():
    game = found(with_straggler(), "Alpha")
    play(game, reform, dice=[6])
    assert [contact.force for contact in game.held(RAIDER)] == ["PQ"]


def test_merchant_that_has_lost_half_her_hull_drops_out_and_is_a_hex_slower():
    game = found(operation(), "PQ")
    game.ship_named("Alpha").damage, game.ship_named("Bravo").damage = 2, 1
    play(game, drop_cripples)
    assert (lone_ships(game), in_contact(game, "Alpha")) == (["Alpha"], True)
    play(game, SailingPhase(), "done", "done")
    assert (hex_of(game, "Alpha"), hex_of(game, "PQ")) == ("K22", "K23")


def test_scattering_ships_each_roll_a_direction_and_a_distance_and_the_escorts_keep_on():
    """The mark that they turn from is 7 hexes ahead, at K27. Each goes a d6 and 1 from it."""
    game = operation([convoy(CORVETTES, merchants=PAIR)])
    play(game, SailingPhase(), "done", "scatter PQ", "done", dice=[3, 3, 6, 5])
    marks = [game.grid.names[named(game, name).route[0]] for name in PAIR]
    assert marks == ["O29", "E24"]
    assert (named(game, "PQ").duty, hex_of(game, "PQ")) == (ForceDuty.FLEET, "K25")


def scattered(**keys):
    game = operation([convoy(CORVETTES, merchants=PAIR)], **keys)
    play(game, SailingPhase(), "done", "scatter PQ", "done", dice=[4, 1, 4, 1])
    return game


def test_scattered_ships_take_no_orders_for_six_turns():
    game = scattered()
    game.turn = 7
    play(game, SailingPhase(), "done")
    assert (choices(game, "sail"), choices(game, "gather")) == (["PQ"], [])
    with pytest.raises(IllegalActionError, match=r"no orders until turn 8 \(convoy rule 6\)"):
        game.apply(Action("stop", "Alpha"))


def test_scattered_convoy_can_then_be_gathered_only_under_the_rule_for_reforming():
    game, without = scattered(), scattered(reforming=False)
    game.turn = without.turn = 8
    play(without, SailingPhase(), "done")
    assert choices(without, "gather") == []
    play(game, SailingPhase(), "done", "gather PQ", "stop Bravo", "sail Alpha to K25")
    named(game, "Alpha").station, named(game, "PQ").route = "PQ", []
    play(game, None, "done", dice=[3])
    assert (named(game, "PQ").duty, lone_ships(game)) == (ForceDuty.CONVOY, ["Bravo"])


def ordered_to_scatter(**keys):
    return operation([convoy(merchants=PAIR, scatters=2)], victory={"obeying": 50}, **keys)


def test_order_to_scatter_is_in_the_prompt_and_obeying_it_scores():
    game = ordered_to_scatter()
    log = play(game, SailingPhase(), "done")
    assert "scatter_ordered" in set(log.kinds(ESCORT)) - set(log.kinds(RAIDER))
    assert "PQ is ordered to scatter. Obeying now is worth 50 points." in game.decision().prompt
    play(game, None, "scatter PQ", "done", dice=[4, 1, 4, 1])
    assert game.points(ESCORT) == 50


def test_scattering_a_turn_late_or_with_no_order_scores_nothing():
    late, unbidden = ordered_to_scatter(), ordered_to_scatter(scatter_order=False)
    play(late, SailingPhase(), "done", "done")
    late.turn += 1
    for game in (late, unbidden):
        play(game, SailingPhase(), "done", "scatter PQ", "done", dice=[4, 1, 4, 1])
        assert game.points(ESCORT) == 0


def test_solitaires_convoy_obeys():
    game = ordered_to_scatter(solitaire=True)
    play(game, SailingPhase(), "done", dice=[4, 1, 4, 1])
    assert (lone_ships(game), game.points(ESCORT)) == (PAIR, 50)


@pytest.mark.parametrize("seen", [True, False])
def test_arrival_is_reported_once_and_to_the_raider_only_if_he_is_in_contact(seen):
    game = found(operation([convoy(CORVETTES, start="K39")]), *["PQ"] * seen)
    log = play(game, SailingPhase(), "done", "done")
    assert (len(log.of("port_made")), "port_made" in log.kinds(RAIDER)) == (1, seen)
    assert (game.on_chart(ESCORT), game.points(ESCORT)) == ([], 20)
    assert game.view(RAIDER).known.points(ESCORT) == 20 * seen


def test_convoy_that_is_sent_back_leaves_the_chart_for_no_points():
    game = operation()
    play(game, SailingPhase(), "done", "done")
    play(game, SailingPhase(), "done", "sail PQ to K20", "done")
    assert (game.on_chart(ESCORT), game.points(ESCORT)) == ([], 0)
