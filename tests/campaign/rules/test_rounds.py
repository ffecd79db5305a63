"""Rule 4: the order of a round, and how a battle ends."""

from tactical.core.sides import ALLIES, JAPAN
from tests.campaign.rules.table import asked, battle, facts, play, where

QUIET_NIGHT = ["night", "night", "done", "done"]


def test_after_a_round_come_the_submarine_then_retreats_then_landings():
    game = battle({"CPO": "Kako, Kure SNLF, I-Boat, Houston, 1st Marines"})
    play(game, *QUIET_NIGHT)
    for side, topic, order in [
        (JAPAN, "SubmarineAttack", "done"),
        (JAPAN, "Retreat", "stay"),
        (ALLIES, "Retreat", "stay"),
        (JAPAN, "Landings", "done"),
        (ALLIES, "Landings", "done"),
    ]:
        assert asked(game) == (side, topic)
        play(game, order)
    assert "round 2" in game.decision().prompt


def test_battle_ends_when_one_side_is_gone():
    game = battle({"NPO": "Kako, Houston"}, dice=[6, 2])
    play(game, "night", "night", "aim Kako at Houston", "done", "done")
    assert (game.over, where(game, "Kako")) == (True, "NPO")


def test_battle_in_which_neither_can_harm_the_other_ends_with_both_in_place():
    game = battle({"NPO": "Ryujo, Hornet"}, damage={"Ryujo": 1, "Hornet": 2})
    assert facts(game.events, "stalemate") == [{"area": "North Pacific Ocean"}]
    assert (game.over, where(game, "Ryujo"), where(game, "Hornet")) == (True, "NPO", "NPO")


def test_battle_goes_on_while_one_side_can_harm_the_other():
    assert asked(battle({"NPO": "Kako, RAAF"})) == (JAPAN, "DayOrNight")


def test_battle_ends_after_30_rounds_with_both_in_place_and_no_raid():
    game = battle({"NPO": "Ryujo, RAAF", "Dutch Harbor": "Nevada"})
    events = play(game, *["night", "night", "stay", "stay"] * 30)
    assert len(facts(events, "stalemate")) == 1
    assert (game.over, where(game, "Ryujo"), where(game, "RAAF")) == (True, "NPO", "NPO")
