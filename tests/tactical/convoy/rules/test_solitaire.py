"""Convoy rule 18: how the solitaire procedure moves the escorting side."""

import pytest

from tactical.convoy.ai.commander import command
from tactical.convoy.kinds import ForceDuty
from tactical.convoy.rules.convoys import detach
from tactical.convoy.rules.sequence import SailingPhase
from tactical.convoy.rules.solitaire_movement import order_of_movement
from tactical.core.decision import Action
from tactical.core.errors import IllegalActionError
from tests.tactical.convoy.rules.tabletop import (
    ESCORT,
    RAIDER,
    boat,
    convoy,
    cruiser,
    force,
    found,
    gap,
    hex_of,
    named,
    operation,
    play,
    wing,
)

AHEAD = 3  # on the convoy's table


def solitaire(escort=None, raider=None, **keys):
    return operation(escort, raider, solitaire=True, **keys)


def move(game, *dice, orders=()):
    return play(game, SailingPhase(), *orders, "done", dice=dice)


def airfield(cell):
    return [boat("AA40"), wing("KG", "Ju 88", base=cell)]


def cruisers(start="K20", **keys):
    return cruiser("Kent", start, duty="cruisers", station="PQ", **{"route": ["A5"], **keys})


def battle_fleet(start):
    ships = ("battleship", "Anson")
    return force("Home", start, ships, duty="battle fleet", station="PQ", route=["A5"])


def lone(game, name, duty):
    detach(game, named(game, "PQ"), game.ship_named(name), duty).station = "PQ"


def test_forces_in_contact_move_first_and_each_lot_in_the_order_of_the_steps():
    """Step - / B.b."""
    escort = [
        battle_fleet("K15"),
        boat("O30", "Trident"),
        cruiser("Other", "C9"),
        cruisers(),
        convoy(),
    ]
    game = solitaire(escort, [boat("AA40"), cruiser("Hipper", "AA30")])
    lone(game, "Alpha", ForceDuty.CRIPPLE)
    lone(game, "Bravo", ForceDuty.STRAGGLER)
    steps = [
        "PQ",
        "Bravo",
        "Alpha",
        "Kent Group",
        "Other Group",
        "Hipper Group",
        "Trident",
        "U-1",
        "Home",
    ]
    assert [each.name for each in order_of_movement(game)] == steps
    found(game, "Home", "Alpha")
    rest = [name for name in steps if name not in ("Home", "Alpha")]
    assert [each.name for each in order_of_movement(game)] == ["Alpha", "Home", *rest]


@pytest.mark.parametrize(("roll", "first"), [(1, "L20"), (2, "K21"), (5, "K21"), (6, "J20")])
def test_convoys_table_may_turn_its_first_hex_aside(roll, first):
    """Step - / B.c."""
    game = solitaire()
    move(game, roll)
    track = [game.grid.names[cell] for cell in named(game, "PQ").track]
    assert (track[1], len(track)) == (first, 4)


def test_convoy_stays_three_hexes_from_the_hostile_coast_whatever_its_route():
    game = solitaire([convoy(start="AA20", route=["AE20", "K42"])])
    move(game, AHEAD)
    assert min(game.layout.waters.from_coast[cell] for cell in named(game, "PQ").track) == 3


def test_straggler_makes_all_speed_for_her_convoy():
    """Step - / B.d."""
    game = solitaire()
    lone(game, "Alpha", ForceDuty.STRAGGLER)
    named(game, "Alpha").hex = game.grid.numbers["K15"]
    move(game, AHEAD)
    assert hex_of(game, "Alpha") == "K19"


def test_cripple_turns_back_for_where_she_started():
    """Step - / B.e."""
    game = solitaire()
    named(game, "PQ").hex = game.grid.numbers["K30"]
    lone(game, "Alpha", ForceDuty.CRIPPLE)
    move(game, AHEAD)
    assert (hex_of(game, "Alpha"), hex_of(game, "PQ")) == ("K28", "K33")


@pytest.mark.parametrize(("roll", "cell"), [(1, "K21"), (3, "M22"), (6, "M24")])
def test_cruisers_stand_two_hexes_towards_the_enemys_base_turned_by_the_table(roll, cell):
    """Step - / B.f."""
    game = solitaire([convoy(), cruisers()], airfield("W17"))
    move(game, AHEAD, roll)
    assert (hex_of(game, "PQ"), hex_of(game, "Kent Group")) == ("K23", cell)


def test_cruisers_keep_four_hexes_from_a_base_and_three_from_the_convoy():
    game = solitaire([convoy(), cruisers("I19")], airfield("M22"))
    move(game, AHEAD, 3)
    assert gap(game, "Kent Group", "M22") >= 4
    assert gap(game, "Kent Group", "PQ") <= 3


def test_cruisers_go_home_when_the_convoy_is_too_far_past_their_limit():
    game = solitaire([convoy(start="U20", route=["U42"]), cruisers("O20", east_limit=0)])
    assert move(game, AHEAD, AHEAD).of("cover_withdraws")
    assert gap(game, "Kent Group", "A5") == 22 - 7


def test_cruisers_make_for_a_fleet_in_contact_even_under_its_airfield():
    game = found(
        solitaire(
            [convoy(), cruisers()], [cruiser("Hipper", "K14"), wing("KG", "Ju 88", base="K13")]
        ),
        "Hipper Group",
    )
    move(game, AHEAD)
    assert hex_of(game, "Kent Group") == "K14"


def test_other_fleets_follow_their_route_by_the_table_round_an_airfield_or_go_for_the_enemy():
    """Step - / B.g."""
    escort = [convoy(), cruiser("Kent", "S10", route=["S40"])]
    raider = [cruiser("Hipper", "S15"), wing("KG", "Ju 88", base="S16")]
    game, hunting = solitaire(escort, raider), found(solitaire(escort, raider), "Hipper Group")
    move(game, AHEAD, AHEAD)
    track = named(game, "Kent Group").track
    assert (len(track), min(game.layout.from_base[cell] for cell in track)) == (8, 4)
    move(hunting, AHEAD)
    assert hex_of(hunting, "Kent Group") == "S15"


@pytest.mark.parametrize("hunter", [cruiser("Hipper", "K21"), boat("K21")])
def test_raiders_ships_and_boats_may_be_sent_after_a_convoy_in_contact(hunter):
    """Steps - / B.h and - / B.j."""
    game = found(solitaire(raider=[hunter]), "PQ")
    name = game.staffs[0].forces[0].name
    move(game, AHEAD, orders=[f"pursue {name} after PQ"])
    assert hex_of(game, name) == hex_of(game, "PQ") == "K23"


def test_raiders_boat_makes_for_a_contact_whatever_its_orders_were_and_he_is_told():
    """Step - / B.j."""
    game = solitaire(raider=[boat("K30"), cruiser("Hipper", "S30")])
    move(game, AHEAD, orders=["sail U-1 to K42"])
    assert hex_of(game, "U-1") == "K34"
    log = move(found(game, "PQ"), AHEAD)
    assert (hex_of(game, "U-1"), hex_of(game, "Hipper Group")) == ("K30", "S30")
    (sent,) = log.of("boats_sent_after")
    assert (sent["boats"], sent["contact"]) == (["U-1"], "PQ")
    assert "boats_sent_after" not in log.kinds(ESCORT)
    assert not move(game, AHEAD).of("boats_sent_after")


def two_contacts():
    escort = [convoy(), cruiser("Kent", "K40", route=["K42"])]
    return found(solitaire(escort, [boat("K34")]), "PQ", "Kent Group")


@pytest.mark.parametrize(
    ("orders", "cell"), [([], "K38"), (["trail U-1 after PQ"], "K30"), (["dive U-1"], "K35")]
)
def test_it_takes_the_nearest_contact_unless_he_names_another_and_he_says_if_it_dives(orders, cell):
    game = two_contacts()
    move(game, AHEAD, AHEAD, orders=orders)
    assert hex_of(game, "U-1") == cell


@pytest.mark.parametrize(
    "order",
    [Action("sail", "U-1", "S30"), Action("stop", "U-1"), Action("pursue", "U-1", "Kent Group")],
)
def test_it_cannot_be_sent_elsewhere_or_stopped_or_sent_after_a_lost_contact(order):
    game = two_contacts()
    game.contact(RAIDER, "Kent Group").held = False
    play(game, SailingPhase())
    assert "submarines must pursue or trail" in game.decision().prompt
    with pytest.raises(IllegalActionError, match=r"must pursue or trail.*contact with PQ \("):
        game.apply(order)


def test_it_takes_any_order_again_once_contact_is_lost():
    game = found(solitaire(raider=[boat("K34")]), "PQ")
    move(game, AHEAD)
    game.contact(RAIDER, "PQ").held = False
    move(game, AHEAD, orders=["sail U-1 to K42"])
    assert hex_of(game, "U-1") == "K34"


def test_between_two_players_a_boat_is_free_to_ignore_a_contact():
    game = found(operation(raider=[boat("K34")]), "PQ")
    play(game, SailingPhase(), "sail U-1 to K42", "done", "done")
    assert hex_of(game, "U-1") == "K38"


@pytest.mark.parametrize("rank", ["cadet", "captain", "admiral"])
def test_computer_raider_sends_its_boat_after_the_convoy_and_not_the_nearer_warships(rank):
    game = two_contacts()
    play(game, SailingPhase())
    orders = command(game.decision_view(), game.decision(), rank)
    assert [order.target for order in orders if order.target] == ["PQ"]


@pytest.mark.parametrize(
    ("dice", "cell", "submerged"), [([], "S10", True), ([4], "S14", False), ([5], "S11", True)]
)
def test_escorts_submarine_leaves_its_patrol_for_a_fleet_and_dives_on_five(dice, cell, submerged):
    """Step - / B.i."""
    game = solitaire([convoy(), boat("S10", "Trident")], [cruiser("Hipper", "S30")])
    move(found(game, *["Hipper Group"] * len(dice)), AHEAD, *dice)
    assert (hex_of(game, "Trident"), named(game, "Trident").submerged) == (cell, submerged)


@pytest.mark.parametrize(("roll", "cell"), [(1, "F20"), (3, "K18"), (6, "P20")])
def test_battle_fleet_takes_the_station_that_its_table_gives(roll, cell):
    """Step - / B.k."""
    game = solitaire([convoy(), battle_fleet("K18")])
    move(game, AHEAD, roll)
    assert hex_of(game, "Home") == cell


def test_battle_fleet_keeps_eight_hexes_from_a_base_and_six_from_the_convoy():
    game = solitaire([convoy(), battle_fleet("I18")], airfield("S20"))
    move(game, AHEAD, 6)
    assert gap(game, "Home", "S20") == 8
    assert gap(game, "Home", "PQ") <= 6


def test_battle_fleet_goes_for_a_fleet_but_no_nearer_than_three_to_a_base():
    raider = [cruiser("Hipper", "Q23"), wing("KG", "Ju 88", base="Q23")]
    game = found(solitaire([convoy(), battle_fleet("I23")], raider), "Hipper Group")
    move(game, AHEAD)
    assert gap(game, "Home", "Q23") == 3


def test_battle_fleet_stays_within_six_of_the_convoy_even_then():
    game = found(
        solitaire([convoy(), battle_fleet("K18")], [cruiser("Hipper", "K8")]), "Hipper Group"
    )
    move(game, AHEAD)
    assert hex_of(game, "Home") == "K17"
