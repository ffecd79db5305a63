"""Convoy rule 5: sailing orders, speed, and signals from home."""

from functools import partial

import pytest

from tactical.convoy.navigation import speed
from tactical.convoy.rules.sailing_orders import SailingOrders, roll_recalls
from tactical.convoy.rules.sequence import SailingPhase
from tactical.core.decision import Action
from tactical.core.errors import IllegalActionError
from tests.tactical.convoy.rules.tabletop import (
    ESCORT,
    RAIDER,
    boat,
    choices,
    convoy,
    cruiser,
    force,
    found,
    gap,
    hex_of,
    in_contact,
    named,
    operation,
    play,
)


def sail(game, raider=(), escort=(), dice=()):
    return play(game, SailingPhase(), *raider, "done", *escort, "done", dice=dice)


def test_nothing_moves_until_both_sides_orders_are_in():
    """Step B.b / -."""
    game = operation(raider=[boat("O10")])
    play(game, SailingPhase(), "sail U-1 to O30", "done")
    assert (hex_of(game, "U-1"), hex_of(game, "PQ")) == ("O10", "K20")
    play(game, None, "done")
    assert (hex_of(game, "U-1"), hex_of(game, "PQ")) == ("O14", "K23")


def test_submerged_boat_moves_one_hex_and_may_have_both_orders_in_a_turn():
    game = operation(raider=[boat("O10")])
    sail(game, ["dive U-1", "sail U-1 to O30"])
    assert (hex_of(game, "U-1"), named(game, "U-1").submerged) == ("O11", True)


def test_order_stands_until_it_is_changed():
    game = operation(raider=[boat("O10")])
    sail(game, ["sail U-1 to O30"], ["stop PQ"])
    sail(game)
    assert (hex_of(game, "U-1"), hex_of(game, "PQ")) == ("O18", "K20")
    sail(game, ["stop U-1"], ["resume PQ"])
    assert (hex_of(game, "U-1"), hex_of(game, "PQ")) == ("O18", "K23")


def test_convoy_goes_on_with_its_voyage_after_a_detour():
    game = operation()
    sail(game, escort=["sail PQ to K19"])
    assert hex_of(game, "PQ") == "K21"


def test_force_has_one_order_in_a_turn():
    game = operation()
    play(game, SailingOrders(ESCORT), "stop PQ")
    with pytest.raises(IllegalActionError, match=r"had its order this turn \(convoy rule 5\)"):
        game.apply(Action("resume", "PQ"))


@pytest.mark.parametrize("cell", ["K1", "AF20"])
def test_no_force_is_sent_into_the_ice_or_onto_land(cell):
    game = operation()
    play(game, SailingOrders(ESCORT))
    with pytest.raises(IllegalActionError, match="open sea"):
        game.apply(Action("sail", "PQ", cell))


def test_force_stops_at_its_limit_of_longitude():
    """The meridian of 0 runs between columns P and Q."""
    game = operation([convoy(), cruiser("Kent", "M30", east_limit=0)])
    sail(game, escort=["sail Kent Group to W30"])
    assert hex_of(game, "Kent Group").startswith("P")


def test_force_stops_at_its_limit_of_latitude():
    """The equator runs below row 22."""
    game = operation(raider=[boat("O20", south_limit=0)])
    sail(game, ["sail U-1 to O30"])
    assert hex_of(game, "U-1")[1:] == "22"


@pytest.mark.parametrize(
    ("ship", "keys", "hexes"),
    [
        ("freighter", {}, 3),
        ("freighter", {"speed": 2}, 2),
        ("freighter", {"speed": 5}, 4),
        ("fast freighter", {"speed": 5}, 5),
    ],
)
def test_convoy_makes_its_scenarios_speed_if_its_slowest_ship_can(ship, keys, hexes):
    game = operation([force("PQ", "K20", (ship, "Alpha"), route=["K42"], **keys)])
    assert speed(game, named(game, "PQ")) == hexes


@pytest.mark.parametrize(("hits", "hexes"), [(0, 6), (5, 6), (6, 4)])
def test_fleet_goes_as_fast_as_its_slowest_ship_and_a_cripple_is_two_slower(hits, hexes):
    game = operation(raider=[force("Fleet", "O10", ("battleship", "Tirpitz"), ("destroyer", "Z"))])
    game.ship_named("Tirpitz").damage = hits
    assert speed(game, named(game, "Fleet")) == hexes


def test_pursuer_steers_for_where_a_held_contact_ends_its_move():
    game = found(operation(raider=[boat("K19")]), "PQ")
    sail(game, ["pursue U-1 after PQ"])
    assert hex_of(game, "U-1") == hex_of(game, "PQ") == "K23"


def test_pursuer_steers_for_where_a_lost_contact_was_last_seen():
    game = found(operation(raider=[boat("K19")]), "PQ")
    game.contact(RAIDER, "PQ").held = False
    sail(game, ["pursue U-1 after PQ"])
    assert hex_of(game, "U-1") == game.grid.names[game.contact(RAIDER, "PQ").hex] == "K20"


def test_only_a_contact_can_be_pursued():
    game = operation()
    play(game, SailingOrders(RAIDER))
    with pytest.raises(IllegalActionError, match="only a contact"):
        game.apply(Action("pursue", "U-1", "PQ"))


def test_boat_that_has_fallen_astern_loses_one_move():
    game = operation(raider=[boat("O10")])
    named(game, "U-1").astern = True
    sail(game, ["sail U-1 to O30"])
    assert hex_of(game, "U-1") == "O10"
    sail(game)
    assert hex_of(game, "U-1") == "O14"


@pytest.mark.parametrize(
    ("verb", "hexes"), [("join Kent Group to", 0), ("station Kent Group on", 2)]
)
def test_cruisers_join_a_convoy_or_stand_off_from_it(verb, hexes):
    game = operation([convoy(), cruiser("Kent", "K18", duty="cruisers")])
    sail(game, escort=[f"{verb} PQ"])
    assert gap(game, "Kent Group", "PQ") == hexes


def test_force_that_reaches_its_harbour_passes_out_of_contact():
    game = found(operation(raider=[cruiser("Hipper", "AA20", route=["AE20"])]), "Hipper Group")
    sail(game)
    assert (in_contact(game, "Hipper Group"), game.at_sea(RAIDER)) == (False, [])


def test_force_is_not_on_the_chart_until_it_sails():
    game = operation(raider=[boat("AA40"), cruiser("Hipper", "O10", sails=3)])
    play(game, SailingOrders(RAIDER))
    with pytest.raises(IllegalActionError, match="until turn 3"):
        game.apply(Action("stop", "Hipper Group"))


def test_force_goes_home_on_the_turn_that_it_leaves_and_takes_no_more_orders():
    game = operation([convoy(), cruiser("Kent", None, station="PQ", route=["K5"], leaves=2)])
    play(game, SailingPhase(), "done")
    assert choices(game, "sail") == ["PQ"]
    play(game, None, "done")
    assert hex_of(game, "Kent Group") == "K13"


def test_force_transfers_to_another_convoy_on_its_turn():
    other = force("QP", "K16", ("freighter", "Zulu"), route=["K5"])
    cover = cruiser("Kent", None, station="PQ", transfer={"turn": 2, "to": "QP"})
    game = operation([convoy(), other, cover])
    sail(game)
    assert hex_of(game, "Kent Group") == hex_of(game, "QP") == "K13"


@pytest.mark.parametrize(("dice", "recalled"), [([2], True), ([3], False), ([], False)])
def test_force_that_may_not_be_risked_rolls_for_recall_only_while_in_contact(dice, recalled):
    game = operation(raider=[cruiser("Hipper", "O10", recalled_on=2)])
    found(game, *["Hipper Group"] * len(dice))
    play(game, partial(roll_recalls, side=RAIDER), dice=dice)
    assert named(game, "Hipper Group").recalled is recalled
