"""What each rank of the computer does in a set position."""

import pytest

from tactical.convoy.ai.commander import command, reason
from tactical.convoy.kinds import ForceDuty
from tactical.convoy.rules.air_strikes import OrderStrikes
from tactical.convoy.rules.convoys import detach
from tactical.convoy.rules.missions import AssignSearches
from tactical.convoy.rules.sailing_orders import SailingOrders
from tactical.convoy.rules.sequence import SailingPhase
from tests.tactical.convoy.playing import RANKS
from tests.tactical.convoy.rules.tabletop import (
    CORVETTES,
    ESCORT,
    RAIDER,
    boat,
    convoy,
    cruiser,
    force,
    found,
    named,
    operation,
    play,
    wing,
)

SCREEN = ("destroyer", *[f"Destroyer {number}" for number in range(15)])
TIRPITZ = force("Fleet", "K30", ("battleship", "Tirpitz"))
CRUISERS = cruiser("Kent", "K18", duty="cruisers", station="PQ")


def by_rank(game, step):
    """The orders of a cadet, a captain and an admiral, each as one text."""
    if step is not None:
        play(game, step)
    answers = [command(game.decision_view(), game.decision(), rank, 1) for rank in RANKS]
    assert all(reason(game.decision(), actions) for actions in answers)
    return ["; ".join(map(str, actions[:-1])) for actions in answers]


def test_cadet_sails_for_where_the_convoy_will_be_next_and_a_captain_for_where_he_can_meet_it():
    """It was in K20 before turn 1, and makes 3 hexes to the boat's 4."""
    game = operation(raider=[boat("K18")], turn=1)
    assert by_rank(game, SailingOrders(RAIDER))[:2] == ["sail U-1 to K23", "sail U-1 to K26"]


def in_touch(*escorts, at="K20", **keys):
    game = found(operation([convoy(*escorts)], [boat(at)], **keys), "PQ")
    game.turn += 1
    return game


@pytest.mark.parametrize(
    ("escorts", "turn", "verbs"),
    [
        ([CORVETTES], 2, "pursue pursue pursue"),
        ([SCREEN], 2, "pursue pursue trail"),
        ([SCREEN], 3, "pursue pursue pursue"),
    ],
)
def test_admirals_boat_trails_a_strong_screen_by_day_and_attacks_it_by_night(escorts, turn, verbs):
    orders = by_rank(in_touch(*escorts, turn=turn), SailingOrders(RAIDER))
    assert " ".join(order.split()[0] for order in orders) == verbs


def test_admirals_boat_dives_when_the_convoy_will_come_over_it():
    assert ["dive" in o for o in by_rank(in_touch(at="K24"), SailingOrders(RAIDER))] == [
        False,
        False,
        True,
    ]


def test_boat_leaves_the_convoy_for_a_cripple():
    game = in_touch(CORVETTES)
    game.ship_named("Alpha").damage = game.ship_named("Alpha").seen_damage = 2
    detach(game, named(game, "PQ"), game.ship_named("Alpha"), ForceDuty.CRIPPLE)
    assert by_rank(game, SailingOrders(RAIDER)) == ["pursue U-1 after Alpha"] * 3


def test_only_a_cadets_cruiser_goes_for_a_convoy_with_a_battleship_beside_it():
    escort = [convoy(), force("Cover", "K19", ("battleship", "Anson"))]
    game = found(operation(escort, [cruiser("Hipper", "K24")]), "PQ", "Cover")
    assert by_rank(game, SailingOrders(RAIDER)) == ["pursue Hipper Group after PQ", "", ""]


def test_only_a_cadet_sends_bombers_into_fog():
    game = found(operation(raider=[wing("KG", "He 111")], weather="fog"), "PQ")
    assert by_rank(game, OrderStrikes(RAIDER)) == ["strike KG at PQ", "", ""]


def test_scout_searches_where_the_convoy_should_be():
    game = operation(raider=[wing("Scouts", "Fw 200")])
    assert by_rank(game, AssignSearches(RAIDER)) == ["search Scouts at K26"] * 3


def test_outgunned_cruisers_close_the_convoy_unless_a_cadet_has_them():
    game = found(operation([convoy(), CRUISERS], [TIRPITZ]), "Fleet")
    cadet, captain, _ = by_rank(game, SailingOrders(ESCORT))
    assert (cadet, captain) == ("pursue Kent Group after Fleet", "join Kent Group to PQ")


def test_captains_scouts_fly_over_a_convoy_that_submarines_are_after():
    game = found(operation([convoy(), wing("Cats", "Catalina", base="A20")], [boat()]), "PQ", "U-1")
    assert by_rank(game, AssignSearches(ESCORT)) == ["", "search Cats at PQ", "search Cats at PQ"]


def test_admiral_takes_a_convoy_out_of_the_bombers_range_if_there_is_time():
    stukas = [wing("StG", "Ju 87", base="Q31")]  # their range is 8, and the lane is 6 off
    for turns, least in ((45, 9), (10, 6)):
        game, nearest = operation(raider=stukas, turns=turns), 99
        while (ships := named(game, "PQ")) is not None:
            nearest = min(nearest, game.layout.from_base[ships.hex])
            play(game, SailingPhase())
            for action in command(game.decision_view(), game.decision(), "admiral"):
                game.apply(action)
            game.stack, game.turn = [], game.turn + 1
        assert nearest == least


@pytest.mark.parametrize(("points", "scatters"), [(44, False), (45, True)])
def test_admiral_obeys_an_order_to_scatter_only_for_nine_tenths_of_the_cargo(points, scatters):
    game = operation([convoy(scatters=2)], victory={"obeying": points})
    play(game, SailingPhase(), "done")
    assert [order == "scatter PQ" for order in by_rank(game, None)] == [True, True, scatters]
