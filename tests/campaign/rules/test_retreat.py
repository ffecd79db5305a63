"""Rule 4: retreat and pursuit."""

from campaign.rules.control import controller
from tactical.core.decision import Action
from tactical.core.sides import ALLIES, JAPAN
from tests.campaign.rules.table import (
    asked,
    assert_refused,
    battle,
    choices,
    facts,
    holder,
    location,
    offered,
    play,
    where,
)

QUIET_NIGHT = ["night", "night", "done", "done"]


def retreat(side, units, **position):
    """A round passes without a shot, and then the side retreats."""
    game = battle(units if isinstance(units, dict) else {"NPO": units}, **position)
    play(game, "night", "night")
    while asked(game) != (JAPAN, "Retreat"):
        play(game, "done")
    play(game, *(["retreat"] if side is JAPAN else ["stay", "retreat"]))
    return game


def test_side_retreats_with_all_its_units_and_reaches_port_if_nobody_pursues():
    game = retreat(JAPAN, "Kako, Aoba, 21st Air Flotilla, Houston")
    play(game, "done", "done")
    assert offered(game, "return") == {"Kako", "Aoba", "21st Air Flotilla"}
    play(game, "return all to Truk", "done")
    assert (game.over, where(game, "Kako"), where(game, "Houston")) == (True, "Truk", "NPO")


def test_allies_cannot_retreat_once_japan_has():
    game = retreat(JAPAN, "Kako, Houston")
    play(game, "pursue Houston after group 1", "done")
    assert asked(game) == (JAPAN, "DayOrNight")


def test_only_a_ship_at_least_as_fast_as_the_slowest_member_may_pursue():
    game = retreat(JAPAN, "Kako, Fuso, Warspite, Nevada")  # speeds 7 and 4; 4 and 3
    play(game, "done")
    assert offered(game, "pursue") == {"Warspite"}
    assert_refused(game, "pursue Nevada after group 1", "its speed is 3, and the group's is 4", 4)


def test_order_that_is_not_a_pursuit_is_not_refused_for_speed():
    game = retreat(JAPAN, "Fuso, Warspite")
    assert_refused(game, Action("split", "Warspite", "group 1"), "open now are pursue, done", 4)


def test_damage_slows_both_the_pursued_and_the_pursuer():
    game = retreat(JAPAN, "Kongo, Washington, Indiana", damage={"Kongo": 1, "Indiana": 1})
    assert offered(game, "pursue") == {"Washington"}


def test_group_too_fast_for_every_enemy_reaches_port():
    assert asked(retreat(JAPAN, "Tone, Chikuma, Houston")) == (JAPAN, "ToPort")


def test_marines_slow_their_group_and_do_not_pursue():
    game = retreat(JAPAN, "Tone, Kure SNLF, Nevada, 1st Marines")
    play(game, "done")
    assert offered(game, "pursue") == {"Nevada"}


def test_air_units_do_not_pursue():
    assert asked(retreat(JAPAN, "Fuso, RAAF", damage={"Fuso": 3})) == (JAPAN, "ToPort")


def test_air_units_are_not_pursued():
    assert asked(retreat(JAPAN, "21st Air Flotilla, Houston")) == (JAPAN, "ToPort")


def test_fast_ships_split_off_and_escape_while_the_slow_are_pursued():
    game = retreat(JAPAN, "Tone, Fuso, Houston")
    play(game, "split Tone to group 2", "done")
    assert choices(game, "pursue", "Houston") == {"group 1"}
    play(game, "pursue Houston after group 1", "done", "return Tone to Truk", "done")
    play(game, "night", "night")
    assert (offered(game, "aim"), where(game, "Tone")) == ({"Fuso"}, "Truk")


def test_ship_pursues_only_one_group():
    game = retreat(JAPAN, "Kako, Fuso, Houston, Chester")
    play(game, "split Kako to group 2", "done", "pursue Houston after group 1")
    assert_refused(game, "pursue Houston after group 2", "Houston cannot do that now", 4)


def test_each_pursued_group_fights_its_own_rounds_in_japans_order():
    game = retreat(ALLIES, "Kako, Aoba, Oi, Houston, Nevada", dice=[6, 2])
    play(game, "split Houston to group 2", "done")
    play(game, "pursue Kako after group 1", "pursue Aoba after group 2", "done")
    assert asked(game) == (JAPAN, "PickPursuit")
    play(game, "fight group 2", "night", "night")
    assert (offered(game, "aim"), choices(game, "aim", "Aoba")) == ({"Aoba"}, {"Houston"})
    play(game, "aim Aoba at Houston", "done", "done", "night", "night")
    assert (offered(game, "aim"), choices(game, "aim", "Kako")) == ({"Kako"}, {"Nevada"})


def test_after_each_round_the_group_may_split_again_and_its_pursuers_too():
    game = retreat(JAPAN, "Kako, Fuso, Nagato, Houston, Warspite, Chester")
    play(game, "done", "pursue Houston, Warspite after group 1", "done", *QUIET_NIGHT)
    play(game, "split Kako to group 2", "split Nagato to group 3", "done")
    assert offered(game, "pursue") == {"Houston", "Warspite"}
    assert choices(game, "pursue", "Houston") == {"group 1", "group 2", "group 3"}
    assert choices(game, "pursue", "Warspite") == {"group 1", "group 3"}
    play(game, "pursue Houston after group 2", "pursue Warspite after group 3", "done")
    assert offered(game, "return") == {"Fuso"}
    play(game, "return Fuso to Truk", "done", "fight group 3", "night", "night")
    assert (offered(game, "aim"), choices(game, "aim", "Nagato")) == ({"Nagato"}, {"Warspite"})


def test_pursuers_may_give_up_after_a_round():
    game = retreat(JAPAN, "Fuso, Houston")
    play(game, "pursue Houston", "done", *QUIET_NIGHT, "done", "return Fuso to Truk", "done")
    assert (game.over, where(game, "Houston")) == (True, "NPO")


def test_pursuer_slowed_by_damage_drops_out():
    game = retreat(JAPAN, "Kako, Houston", dice=[6, 1])
    play(game, "pursue Houston", "done", "night", "night", "aim Kako at Houston", "done", "done")
    assert asked(game) == (JAPAN, "ToPort")


def test_group_whose_pursuers_are_sunk_reaches_port():
    game = retreat(JAPAN, "Kako, Houston, Chester", dice=[6, 2])
    play(game, "pursue Houston", "done", "night", "night", "aim Kako at Houston", "done", "done")
    assert asked(game) == (JAPAN, "ToPort")


def test_group_that_its_pursuers_cannot_harm_reaches_port():
    game = retreat(JAPAN, "Fuso, Hornet", damage={"Hornet": 2})
    play(game, "pursue Hornet", "done")
    assert asked(game) == (JAPAN, "ToPort")


def test_pursued_group_reaches_port_after_30_rounds():
    game = retreat(JAPAN, "Fuso, Houston")
    events = play(game, "pursue Houston", "done", *["day", "day", "pursue Houston", "done"] * 30)
    assert len(facts(events, "round")) == 30
    assert asked(game) == (JAPAN, "ToPort")


def test_pursuit_is_fought_with_the_flags_modifier_and_without_air_units():
    game = retreat(JAPAN, "Fuso, Hornet, RAAF", held={"NPO": ALLIES}, dice=[4, 3])
    play(game, "pursue Hornet", "done")
    assert facts(play(game, "night", "day"), "light_rolled")[0]["light"] == "day"  # 3 + 2 beats 4
    assert offered(game, "aim") == {"Hornet"}


def test_marines_land_after_pursuits_are_declared_and_before_they_are_fought():
    game = retreat(ALLIES, {"CPO": "Kako, Kure SNLF, Nevada"})
    play(game, "pursue Kako", "done", "land Kure SNLF on Midway", "done")
    assert (holder(game, "Midway"), asked(game)) == (JAPAN, (JAPAN, "DayOrNight"))


def test_patroller_that_pursued_still_counts_for_control():
    game = retreat(JAPAN, "Oi, Houston", dice=[6, 1])
    play(game, "pursue Houston", "done", "night", "night", "done", "aim Houston at Oi", "done")
    assert (game.over, controller(game.position, location("NPO"))) == (True, ALLIES)
