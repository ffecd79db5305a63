"""Rule 4: marines land."""

from tactical.core.sides import ALLIES, JAPAN
from tests.campaign.rules.table import (
    asked,
    assert_refused,
    battle,
    choices,
    damage,
    due,
    holder,
    offered,
    play,
    where,
)


def test_marines_land_on_a_base_or_friendly_port_of_their_area_and_never_an_enemy_port():
    game = battle({"IND": "Kure SNLF"})
    assert choices(game, "land", "Kure SNLF") == {"Saigon", "Philippines", "Lae"}
    assert_refused(game, "land Kure SNLF on Singapore", "never land on an enemy port", 4)
    assert_refused(game, "land Kure SNLF on Midway", "Midway does not touch Indonesia", 4)


def test_marines_on_a_friendly_place_become_its_garrison():
    game = battle({"MRN": "Kure SNLF"}, damage={"Kure SNLF": 1})
    play(game, "land Kure SNLF on Saipan", "done")
    assert (where(game, "Kure SNLF"), damage(game, "Kure SNLF")) == ("Saipan", 1)


def test_unopposed_invader_takes_the_base_at_once_and_is_back_two_turns_later():
    game = battle({"CPO": "Kure SNLF"}, turn=3, damage={"Kure SNLF": 3})
    play(game, "land Kure SNLF on Midway")
    assert (holder(game, "Midway"), where(game, "Kure SNLF")) == (JAPAN, "awaited")
    assert (due(game, "Kure SNLF"), damage(game, "Kure SNLF")) == (5, 0)


def test_invader_and_the_most_damaged_unit_of_the_garrison_remove_each_other():
    units = {"CPO": "Kure SNLF", "Midway": "1st Marines, 2nd Marines, 3rd Marines"}
    game = battle(units, turn=5, damage={"2nd Marines": 2, "3rd Marines": 1})
    play(game, "land Kure SNLF on Midway", "done")
    assert holder(game, "Midway") is ALLIES
    assert (where(game, "Kure SNLF"), where(game, "2nd Marines")) == ("awaited", "awaited")
    assert (where(game, "1st Marines"), where(game, "3rd Marines")) == ("Midway", "Midway")
    assert due(game, "2nd Marines") == 7


def test_second_invader_takes_the_base_and_the_third_garrisons_it():
    game = battle({"CPO": "Kure SNLF, Sasebo SNLF, Yokosuka SNLF", "Midway": "1st Marines"})
    play(game, "land Kure SNLF on Midway")
    assert holder(game, "Midway") is ALLIES
    play(game, "land Sasebo SNLF on Midway", "land Yokosuka SNLF on Midway")
    assert (holder(game, "Midway"), where(game, "Yokosuka SNLF")) == (JAPAN, "Midway")


def test_japan_lands_first_so_the_allies_can_take_the_base_back():
    game = battle({"CPO": "Kure SNLF, 1st Marines"})
    play(game, "land Kure SNLF on Midway", "done", "land 1st Marines on Midway", "done")
    assert (holder(game, "Midway"), where(game, "1st Marines")) == (ALLIES, "awaited")


def test_marines_may_land_after_a_round_while_the_enemy_is_still_there():
    game = battle({"CPO": "Kako, Kure SNLF, Houston"})
    play(game, "day", "day", "stay", "stay", "land Kure SNLF on Midway", "done")
    assert (holder(game, "Midway"), asked(game)) == (JAPAN, (JAPAN, "DayOrNight"))


def test_units_in_an_invaded_base_go_to_a_port_and_bottomed_ships_are_lost():
    game = battle({"CPO": "Kure SNLF", "Midway": "Nevada, Idaho, RAAF"}, damage={"Nevada": 5})
    play(game, "land Kure SNLF on Midway", "done")
    assert (where(game, "Nevada"), offered(game, "return")) == ("sunk", {"Idaho", "RAAF"})


def test_air_units_left_with_no_base_on_their_area_go_to_port():
    units = {"ALE": "Kure SNLF, RAAF", "NPO": "RNZAF"}
    game = battle(units)
    play(game, "night", "night", "stay", "stay", "land Kure SNLF on Dutch Harbor", "done")
    assert offered(game, "return") == {"RNZAF"}  # RAAF still has Attu
