"""Rule 4: day or night."""

from collections import Counter
from itertools import product

import pytest

from tactical.core.sides import ALLIES, JAPAN, enemy
from tests.campaign.rules.table import asked, battle, facts, offered, play, where

FORCES = {"NPO": "Hosho, Kako, Hermes, Houston"}


def test_japan_declares_first_and_the_allies_hear_it():
    game = battle(FORCES)
    assert asked(game) == (JAPAN, "DayOrNight")
    play(game, "night")
    assert asked(game) == (ALLIES, "DayOrNight")
    assert "Japan wants night" in game.decision().prompt


def test_day_or_night_is_declared_even_with_no_aircraft():
    game = battle({"NPO": "Kako, Houston"})
    play(game, "day", "day")
    assert asked(game) == (JAPAN, "Retreat")


@pytest.mark.parametrize(("wish", "topic"), [("day", "DayAttack"), ("night", "CarriersFire")])
def test_sides_that_agree_do_not_roll(wish, topic):
    game = battle(FORCES)
    play(game, wish, wish)
    assert (game.decision().topic, game.dice.rolled) == (topic, 0)


@pytest.mark.parametrize("wants_day", [JAPAN, ALLIES])
@pytest.mark.parametrize(
    ("flag", "odds"), [("own", (26, 4, 6)), ("none", (21, 5, 10)), ("enemy", (15, 6, 15))]
)
def test_odds_in_36_of_day_both_and_night(wants_day, flag, odds):
    held = {"NPO": {"own": wants_day, "none": None, "enemy": enemy(wants_day)}[flag]}
    first, second = ("day", "night") if wants_day is JAPAN else ("night", "day")
    lights = Counter()
    for dice in product(range(1, 7), repeat=2):
        events = play(battle(FORCES, held=held, dice=dice), first, second)
        lights[facts(events, "light_rolled")[0]["light"]] += 1
    assert (lights["day"], lights["both"], lights["night"]) == odds


@pytest.mark.parametrize(
    ("dice", "actions"),
    [
        ([3, 3], ["DayAttack"] * 2),
        ([3, 4], ["DayAttack"] * 2 + ["CarriersFire"] + ["NightAttack"] * 2),
        ([3, 5], ["CarriersFire"] + ["NightAttack"] * 2),
    ],
)
def test_higher_roll_has_its_wish_and_a_tie_gives_day_then_night(dice, actions):
    game = battle(FORCES, dice=dice)
    play(game, "day", "night")
    for topic in actions:
        assert game.decision().topic == topic
        play(game, "done")
    assert asked(game) == (JAPAN, "Retreat")


def test_ships_sunk_or_disabled_by_day_miss_the_night_action():
    game = battle({"NPO": "Hosho, Ryujo, Houston, Chester, Quincy"}, dice=[3, 4, 6, 2, 4, 1])
    play(game, "day", "night", "aim Hosho at Houston", "aim Ryujo at Chester", "done")
    play(game, "return Chester to Samoa", "done")
    assert where(game, "Houston") == "sunk"
    assert (asked(game), offered(game, "aim")) == ((ALLIES, "NightAttack"), {"Quincy"})
