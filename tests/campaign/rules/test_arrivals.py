"""Rule 2: arrivals and withdrawals."""

import pytest

from campaign.rules.arrivals import Arrivals, Withdrawals
from campaign.rules.damage import destroy
from campaign.state.position import Duty
from tactical.core.sides import ALLIES, JAPAN
from tests.campaign.rules.table import (
    BOARD,
    asked,
    assert_refused,
    damage,
    duty,
    facts,
    offered,
    phase,
    play,
    set_out,
    start,
    where,
)


def test_ship_arrives_at_its_listed_place_on_its_turn():
    game = phase(Arrivals(), {}, turn=3)
    assert (where(game, "Yamato"), duty(game, "Yamato")) == ("Yokosuka", Duty.READY)
    assert where(game, "Valiant") == "Ceylon"
    assert where(game, "Colorado") == "Pearl Harbor"
    assert where(game, "Wasp") == "awaited"


def test_ship_due_at_a_place_that_the_enemy_holds_is_lost():
    game = phase(Arrivals(), {}, turn=3, held={"Ceylon": JAPAN, "Yokosuka": ALLIES})
    assert (where(game, "Valiant"), where(game, "Yamato")) == ("sunk", "sunk")


def test_pearl_harbors_arrivals_go_to_samoa_if_it_has_fallen():
    game = phase(Arrivals(), {}, turn=3, held={"Pearl Harbor": JAPAN})
    assert (where(game, "Colorado"), where(game, "1st Marines")) == ("Samoa", "Samoa")


def test_pearl_harbors_ships_are_lost_if_samoa_has_fallen_too():
    game = phase(Arrivals(), {}, turn=3, held={"Pearl Harbor": JAPAN, "Samoa": JAPAN})
    assert where(game, "Colorado") == "sunk"


@pytest.mark.parametrize(
    ("name", "held", "port"),
    [
        ("21st Air Flotilla", {}, "Yokosuka"),
        ("Yokosuka SNLF", {}, "Yokosuka"),
        ("5th Air Force", {}, "Pearl Harbor"),
        ("RAAF", {}, "Pearl Harbor"),
        ("1st Marines", {}, "Pearl Harbor"),
        ("1st Marines", {"Pearl Harbor": JAPAN}, "Samoa"),
    ],
)
def test_destroyed_air_or_marine_unit_comes_back_whole_two_turns_later(name, held, port):
    game = start(set_out({"IND": name}, turn=3, damage={name: 2}, held=held))
    destroy(game, BOARD.unit_named[name], "gunfire")
    for turn, place in [(4, "awaited"), (5, port)]:
        game.position.turn = turn
        Arrivals().run(game)
        assert where(game, name) == place
    assert damage(game, name) == 0


def test_sunk_ship_does_not_come_back():
    game = start(set_out({"IND": "Akagi"}))
    destroy(game, BOARD.unit_named["Akagi"], "gunfire")
    game.position.turn = 4
    Arrivals().run(game)
    assert where(game, "Akagi") == "sunk"


def test_british_ships_leave_on_their_turn_and_not_before():
    game = phase(Withdrawals(), {"Ceylon": "Formidable, Indomitable, Illustrious, Revenge"}, turn=4)
    assert game.over
    assert {where(game, n) for n in ["Formidable", "Indomitable", "Illustrious"]} == {"withdrawn"}
    assert where(game, "Revenge") == "Ceylon"


def test_sunk_battleship_is_replaced_by_any_other_british_battleship():
    fleet = "Resolution, Warspite, Valiant, Repulse, Ramillies, Hermes, Exeter"
    game = phase(Withdrawals(), {"Ceylon": fleet, "Samoa": "Nevada"}, turn=5)
    assert asked(game) == (ALLIES, "Substitute")
    assert offered(game, "withdraw") == {"Repulse", "Ramillies"}
    assert_refused(game, "withdraw Exeter", "it must be one of Repulse, Ramillies", 2)
    play(game, "withdraw Repulse")
    assert (game.over, where(game, "Repulse")) == (True, "withdrawn")


def test_sunk_carrier_is_replaced_by_a_sister_and_not_by_hermes():
    game = phase(Withdrawals(), {"Ceylon": "Illustrious, Hermes, Exeter"}, turn=6)
    assert (where(game, "Illustrious"), where(game, "Hermes")) == ("withdrawn", "Ceylon")


def test_each_missing_ship_needs_its_own_substitute():
    game = phase(Withdrawals(), {"Ceylon": "Illustrious, Hermes, Exeter, Cornwall"}, turn=4)
    play(game, "withdraw Exeter", "withdraw Cornwall")
    assert (game.over, where(game, "Hermes")) == (True, "Ceylon")


def test_listed_ship_already_given_up_needs_a_substitute_too():
    fleet = "Resolution, Warspite, Valiant, Ramillies, Royal Sovereign, Repulse"
    game = phase(Withdrawals(), {"Ceylon": fleet}, turn=5)
    play(game, "withdraw Ramillies")
    game.position.turn = 7
    assert where(start(game.position, Withdrawals()), "Repulse") == "withdrawn"


def test_other_navies_never_stand_in_for_a_british_ship():
    game = phase(Withdrawals(), {"Australia": "Canberra, De Ruyter, Houston"}, turn=4)
    assert game.over
    assert {where(game, name) for name in ["Canberra", "De Ruyter", "Houston"]} == {"Australia"}


def test_i_boat_leaves_as_the_f_boat_arrives():
    game = start(set_out({"Yokosuka": "I-Boat"}, turn=7), Arrivals(), Withdrawals())
    assert (where(game, "I-Boat"), where(game, "F-Boat")) == ("withdrawn", "Pearl Harbor")


@pytest.mark.parametrize(("turn", "ports"), [(1, []), (3, ["Yokosuka", "Pearl Harbor", "Ceylon"])])
def test_arrivals_are_announced_by_port_after_turn_1(turn, ports):
    game = phase(Arrivals(), {}, turn=turn)
    assert [arrival["place"] for arrival in facts(game.events, "arrived")] == ports
