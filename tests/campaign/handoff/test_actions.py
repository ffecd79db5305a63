"""Which actions are handed over, and that each comes back once."""

import pytest

from campaign.rules.raids import in_harbor
from campaign.state.options import Options
from tactical.core.sides import JAPAN
from tests.campaign.handoff.meetings import day_action, down, hit, meeting
from tests.campaign.rules.table import BOARD, asked, battle, damage, facts, location, play
from tests.tactical.carrier.computers import choice


@pytest.mark.parametrize(
    ("units", "old", "handed_over"),
    [
        ("Akagi, Hornet", {}, True),
        ("Akagi, Houston", {}, True),
        ("Kako, Hornet", {}, True),
        ("21st Air Flotilla, Hornet", {}, True),
        ("21st Air Flotilla, Houston", {}, False),
        ("21st Air Flotilla, Hornet", {"Hornet": 2}, False),
    ],
)
def test_day_action_is_handed_over_if_a_carrier_with_an_airstrike_is_in_it(units, old, handed_over):
    game = day_action(meeting(units, damage=old))
    assert game.carrier_battles == handed_over
    assert (asked(game) == (JAPAN, "DayAttack")) != handed_over


def test_board_option_keeps_the_boards_dice():
    game = day_action(meeting("Akagi, Hornet", options=Options(carrier_battles="board")))
    assert (game.battle, asked(game)) == (None, (JAPAN, "DayAttack"))


def by_default(game):
    game.options, game.dice = Options(), meeting("").dice
    return game


def test_night_action_and_submarine_shot_use_the_boards_dice():
    game = by_default(battle({"NPO": "Akagi, I-Boat, Hornet"}))
    play(game, "night", "night")
    while asked(game) != (JAPAN, "SubmarineAttack"):
        play(game, "done")
    play(game, "aim I-Boat at Hornet", "done")
    assert game.carrier_battles == 0


def test_air_raid_on_a_port_uses_the_boards_dice():
    game = battle({"NPO": "Akagi", "Dutch Harbor": "Hornet"})
    play(by_default(game), "aim Akagi at Hornet", "done")
    assert (game.carrier_battles, game.dice.rolled > 0) == (0, True)


def test_pursuit_by_day_is_a_battle_of_its_own_units_in_which_everyone_starts_found():
    game = by_default(battle({"NPO": "Akagi, Hornet, Nevada"}))
    play(game, "night", "night")
    while asked(game) != (JAPAN, "Retreat"):
        play(game, "done")
    play(game, "retreat", "pursue Hornet after group 1", "done", "day", "day")
    setup = game.battle.setup
    assert (setup.japan.unit_names(), setup.allies.unit_names()) == (["Akagi"], ["Hornet"])
    assert (setup.japan.found, setup.allies.found) == (True, True)


def test_carrier_sent_at_the_harbor_on_turn_1_brings_only_fighters_and_all_on_cap():
    game = meeting("Akagi, Kaga, Indianapolis", "HAW", turn=1)
    nevada = BOARD.unit_named["Nevada"]
    game.position.put(nevada, location("Pearl Harbor"), game.position.duty[nevada.id])
    assert nevada in in_harbor(game)
    play(day_action(game, "HAW", over_harbor=True), "aim Akagi at Nevada", "done")
    akagi, kaga = ([p for p in game.battle.planes if p.unit == name] for name in ("Akagi", "Kaga"))
    fighters = [plane for plane in kaga if game.battle.aircraft(plane).is_fighter]
    assert [(p.type, p.status) for p in akagi] == [(p.type, "cap") for p in fighters]
    assert len(fighters) < len(kaga)


def test_outcome_is_applied_once_and_only_when_the_battle_is_over():
    """With the aircraft gone and no fire burning, nothing more can happen."""
    game = day_action(meeting("Akagi, Houston"))
    down(game.battle, "Akagi")
    hull = game.battle.target_named("Houston").hull
    hit(game.battle, "Houston", hull - 1)
    events = []
    while game.battle:
        assert damage(game, "Houston") == 0
        events += [event for action in choice(game.battle) for event in game.apply(action)]
    assert len(facts(events, "battle_ends")) == 1
    assert [each["unit"] for each in facts(events, "damaged")] == ["Houston"]
    assert [each["unit"] for each in facts(events, "disabled")] == ["Houston"]
    assert game.carrier_battles == 1


def test_air_units_damage_is_added_once_even_if_the_game_is_copied_at_every_decision():
    game = day_action(meeting("21st Air Flotilla, Hornet"))
    down(game.battle, "Hornet")
    down(game.battle, "21st Air Flotilla")
    events = []
    while game.battle:
        game = game.copy()
        events += [event for action in choice(game.battle) for event in game.apply(action)]
    points = BOARD.data.handoff.air_unit_damage // 2
    assert damage(game, "21st Air Flotilla") == (points if points < 4 else 0)
    assert len(facts(events, "damaged") + facts(events, "lost")) == 1
