"""Rule 6: flags, capture by isolation, and the score."""

import pytest

from campaign.rules.control import Control
from tactical.core.sides import ALLIES, JAPAN
from tests.campaign.rules.table import (
    choices,
    holder,
    offered,
    phase,
    set_out,
    start,
    where,
)


def later_turn(units, **position):
    """The end of turn 2, with `held` as turn 1 left it."""
    position = set_out(units, **position)
    position.score_by_turn = [0]
    return start(position, Control())


@pytest.mark.parametrize(
    ("units", "flag"),
    [
        ("Kako", JAPAN),
        ("21st Air Flotilla", JAPAN),
        ("Houston", ALLIES),
        ("Houston, I-Boat", ALLIES),
        ("Kako, Chester", JAPAN),
        ("", None),
        ("Chester", None),
        ("Kure SNLF", None),
        ("I-Boat", None),
        ("Kako, Houston", None),
    ],
)
def test_flag_goes_to_the_one_side_with_a_patroller_or_else_comes_off(units, flag):
    assert holder(phase(Control(), {"COR": units}, sweeping="Chester"), "COR") is flag


def test_crippled_patroller_holds_an_area():
    assert holder(phase(Control(), {"COR": "Kako"}, damage={"Kako": 1}), "COR") is JAPAN


def test_port_and_base_fall_when_the_enemy_holds_their_area_two_turns_running():
    game = later_turn({"HAW": "Kako"}, held={"HAW": JAPAN})
    assert (holder(game, "Pearl Harbor"), holder(game, "Johnston Island")) == (JAPAN, JAPAN)


@pytest.mark.parametrize(
    ("before", "now", "owner"),
    [
        (["IND", "MRN"], ["IND", "MRN"], JAPAN),
        (["MRN"], ["IND", "MRN"], ALLIES),
        (["IND", "MRN"], ["MRN"], ALLIES),
    ],
)
def test_place_falls_only_if_every_area_it_touches_was_held_both_times(before, now, owner):
    units = dict(zip(now, ["Kako", "Aoba"], strict=False))
    game = later_turn(units, held=dict.fromkeys(before, JAPAN))
    assert holder(game, "Philippines") is owner


def test_starting_flags_do_not_count_as_a_turn_of_isolation():
    game = phase(Control(), {"IND": "Repulse"}, turn=1)
    assert holder(game, "Saigon") is JAPAN


def test_allies_capture_by_isolation_too():
    assert holder(later_turn({"IND": "Repulse"}), "Saigon") is ALLIES


def test_garrison_does_not_save_an_isolated_base_and_only_bottomed_ships_fail_to_escape():
    units = {"CPO": "Kako", "Midway": "1st Marines, RAAF, Nevada, Arizona"}
    game = later_turn(units, held={"CPO": JAPAN}, damage={"Nevada": 5, "Arizona": 4})
    assert (holder(game, "Midway"), where(game, "Nevada")) == (JAPAN, "sunk")
    assert offered(game, "return") == {"1st Marines", "RAAF", "Arizona"}


def test_units_do_not_escape_to_a_port_that_falls_in_the_same_turn():
    units = {"IND": "Kako", "HAW": "Aoba", "Singapore": "Houston"}
    game = later_turn(units, held={"IND": JAPAN, "HAW": JAPAN})
    assert choices(game, "return", "Houston") == {"Australia", "Samoa"}


def test_evicted_ship_with_no_port_goes_to_a_base_on_the_same_waters():
    units = {"IND": "Kako", "MRN": "Aoba", "Singapore": "Exeter"}
    game = later_turn(units, held={"IND": JAPAN, "Ceylon": JAPAN})
    assert where(game, "Exeter") == "Lae"


def test_evicted_ship_with_nowhere_to_go_is_lost():
    game = later_turn({"BOB": "Kako", "Ceylon": "Exeter"}, held={"BOB": JAPAN, "Singapore": JAPAN})
    assert where(game, "Exeter") == "sunk"


@pytest.mark.parametrize(("patroller", "score"), [("Kako", 3), ("Houston", -1)])
def test_each_side_scores_its_own_value_for_an_area(patroller, score):
    assert phase(Control(), {"IND": patroller}).score == score


@pytest.mark.parametrize(("before", "after"), [(2, -1), (-26, -29), (-28, -29)])
def test_one_marker_keeps_the_difference_up_to_29(before, after):
    position = set_out({"HAW": "Houston"})
    position.score = before
    assert start(position, Control()).score == after
