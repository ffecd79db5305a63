"""Rule 4: day and night actions, and what the dice do."""

import pytest

from campaign.state.position import Duty
from tactical.core.sides import ALLIES, JAPAN
from tests.campaign.rules.table import (
    asked,
    assert_refused,
    battle,
    choices,
    damage,
    dice_left,
    duty,
    facts,
    offered,
    play,
    where,
)


def action(light, units, **position):
    game = battle({"NPO": units}, **position)
    play(game, light, light)
    return game


def test_by_day_carriers_and_air_units_attack_any_ship_air_unit_or_marines():
    game = action("day", "Akagi, Kongo, 21st Air Flotilla, Hornet, Nevada, RAAF, 1st Marines")
    assert offered(game, "aim") == {"Akagi", "21st Air Flotilla"}
    assert choices(game, "aim", "Akagi") == {"Hornet", "Nevada", "RAAF", "1st Marines"}


@pytest.mark.parametrize(
    ("light", "attacker", "count"),
    [("day", "Akagi", 4), ("day", "21st Air Flotilla", 3), ("night", "Nagato", 5)],
)
def test_attacker_rolls_a_die_for_each_point(light, attacker, count):
    game = action(light, f"{attacker}, Nevada", dice=[1] * 6)
    play(game, f"aim {attacker} at Nevada", "done")
    assert game.dice.rolled == count


def test_side_names_all_its_targets_before_it_rolls():
    game = action("night", "Kako, Aoba, Nevada", dice=[1, 1])
    play(game, "aim Kako at Nevada", "aim Aoba at Nevada")
    assert game.dice.rolled == 0
    play(game, "done")
    assert game.dice.rolled == 2


@pytest.mark.parametrize("light", ["day", "night"])
def test_attacker_takes_only_one_target(light):
    game = action(light, "Akagi, Kaga, Nevada, Idaho")
    play(game, "aim Akagi at Nevada")
    assert_refused(game, "aim Akagi at Idaho", "each attacker takes only one", 4)


def test_attacker_may_hold_fire():
    game = action("night", "Kako, Nevada")
    play(game, "done", "done")
    assert (asked(game), game.dice.rolled) == ((JAPAN, "Retreat"), 0)


def test_japan_fires_first_and_results_take_hold_after_the_allies_have_fired():
    game = action("day", "Hosho, Hermes", dice=[6, 2, 6, 1])
    play(game, "aim Hosho at Hermes", "done")
    assert (asked(game), damage(game, "Hermes")) == ((ALLIES, "DayAttack"), 0)
    play(game, "aim Hermes at Hosho", "done")
    assert (damage(game, "Hermes"), damage(game, "Hosho")) == (2, 1)


@pytest.mark.parametrize("roll", range(1, 7))
@pytest.mark.parametrize(
    ("light", "attacker", "disables", "hits"),
    [
        ("day", "Chitose", 5, {6}),
        ("day", "Hosho", 4, {5, 6}),
        ("night", "Akagi", 5, {6}),
        ("night", "Kako", 4, {5, 6}),
    ],
)
def test_die_disables_on_5_and_hits_on_6_or_one_less_with_the_bonus(
    light, attacker, disables, hits, roll
):
    game = action(light, f"{attacker}, Nevada", dice=[roll, 3])
    play(game, f"aim {attacker} at Nevada", "done", *["done"] * (light == "night"))
    assert damage(game, "Nevada") == (3 if roll in hits else 0)
    assert (duty(game, "Nevada") is Duty.HOMING) == (roll == disables)


def test_each_hit_rolls_its_own_damage_and_all_damage_adds_up():
    game = action("day", "Ryujo, Hosho, Iowa", damage={"Iowa": 1}, dice=[6, 5, 2, 3, 6, 1])
    play(game, "aim Ryujo, Hosho at Iowa", "done")
    assert damage(game, "Iowa") == 1 + 2 + 3 + 1


@pytest.mark.parametrize("target", ["Nevada", "1st Marines"])
def test_disabled_unit_goes_to_a_port_for_the_turn_and_keeps_its_damage(target):
    game = action("day", f"Ryujo, {target}", dice=[4, 6, 2])
    play(game, f"aim Ryujo at {target}", "done", f"return {target} to Samoa", "done")
    assert where(game, target) == "Samoa"
    assert (duty(game, target), damage(game, target)) == (Duty.RESTING, 2)


def test_ship_both_disabled_and_sunk_is_sunk():
    game = action("day", "Ryujo, Houston", dice=[4, 6, 2])
    events = play(game, "aim Ryujo at Houston", "done")
    assert (where(game, "Houston"), facts(events, "disabled")) == ("sunk", [])


def test_air_unit_ignores_disabling_and_no_bonus_counts_against_it():
    game = action("day", "Akagi, RAAF", dice=[4, 5, 5, 6, 1])
    play(game, "aim Akagi at RAAF", "done", "done")
    assert (duty(game, "RAAF"), damage(game, "RAAF"), dice_left(game)) == (Duty.PATROL, 1, 0)


def test_damaged_ship_fires_without_its_gunnery_bonus():
    game = action("night", "Atago, Nevada", damage={"Atago": 1}, dice=[5])
    play(game, "aim Atago at Nevada", "done", "done")
    assert (duty(game, "Nevada"), damage(game, "Nevada")) == (Duty.HOMING, 0)


def test_damaged_carrier_keeps_its_airstrike_bonus():
    game = action("day", "Akagi, Nevada", damage={"Akagi": 3}, dice=[1, 1, 1, 5, 2])
    play(game, "aim Akagi at Nevada", "done")
    assert damage(game, "Nevada") == 2


def test_crippled_carrier_makes_no_airstrike():
    game = action("day", "Akagi, Kaga, Nevada", damage={"Akagi": 4})
    assert offered(game, "aim") == {"Kaga"}


def test_air_units_neither_fire_nor_are_fired_on_at_night():
    game = action("night", "Kako, 21st Air Flotilla, Nevada, RAAF")
    assert offered(game, "aim") == {"Kako"}
    assert_refused(game, "aim Kako at RAAF", "air units cannot be fired on at night", 4)


def test_allies_first_say_which_carriers_fire_and_one_with_no_guns_cannot():
    game = action("night", "Kako, Lexington, Saratoga, Hornet")
    assert asked(game) == (ALLIES, "CarriersFire")
    assert offered(game, "expose") == {"Lexington", "Saratoga"}
    play(game, "expose Lexington", "done", "done")
    assert offered(game, "aim") == {"Lexington"}


def test_carrier_that_holds_fire_is_screened_until_every_other_ship_is_a_target():
    game = action("night", "Kako, Aoba, Oi, Hornet, Yorktown, Houston, Chester")
    play(game, "aim Kako at Houston")
    assert_refused(game, "aim Aoba at Hornet", "screened until you have aimed at Chester", 4)
    play(game, "aim Aoba at Chester")
    assert choices(game, "aim", "Oi") == {"Hornet", "Yorktown", "Houston", "Chester"}


def test_allied_carrier_that_fires_is_part_of_the_screen():
    game = action("night", "Kako, Aoba, Lexington, Hornet, Houston")
    play(game, "expose Lexington", "done")
    assert choices(game, "aim", "Kako") == {"Lexington", "Houston"}
    play(game, "aim Kako at Houston")
    assert choices(game, "aim", "Aoba") == {"Lexington", "Houston"}


def test_japanese_carrier_leaves_the_screen_by_firing_and_for_that_action_only():
    game = action("night", "Akagi, Kaga, Kako, Houston", dice=[1])
    play(game, "aim Akagi at Houston", "done")
    assert choices(game, "aim", "Houston") == {"Akagi", "Kako"}
    play(game, "done", "stay", "stay", "night", "night", "done")
    assert choices(game, "aim", "Houston") == {"Kako"}


def test_marines_are_screened_until_the_carriers_are_targets_too():
    game = action("night", "Kako, Aoba, Oi, Houston, Hornet, 1st Marines")
    play(game, "aim Kako at Houston")
    assert choices(game, "aim", "Aoba") == {"Houston", "Hornet"}
    play(game, "aim Aoba at Hornet")
    assert choices(game, "aim", "Oi") == {"Houston", "Hornet", "1st Marines"}


@pytest.mark.parametrize("alone", ["Hornet", "1st Marines"])
def test_unit_with_no_screen_is_a_target_at_once(alone):
    assert choices(action("night", f"Kako, {alone}"), "aim", "Kako") == {alone}


@pytest.mark.parametrize(
    ("light", "units", "handed_over"),
    [
        ("day", "Akagi, Nevada", True),
        ("day", "Kongo, Hornet", True),
        ("day", "21st Air Flotilla, Nevada", False),
        ("night", "Akagi, Nevada", False),
    ],
)
def test_only_a_day_action_with_a_carrier_goes_to_the_resolver(light, units, handed_over):
    game = battle({"NPO": units}, dice=[1])
    game.options = game.options.model_copy(update={"carrier_battles": "tactical"})
    play(game, light, light)
    assert game.carrier_battles == handed_over
