"""Whole battles on the plot, played at random."""

import pickle
import random

import pytest

from tactical.carrier import odds
from tactical.carrier.game import CarrierBattle
from tactical.carrier.invariants import faults, loaded_faults
from tactical.carrier.raid_records import raid_records
from tactical.carrier.rules.outcome import outcome
from tactical.core.codec import decode, encode
from tactical.core.sides import ALLIES, JAPAN, SIDES
from tactical.core.topics import Topic
from tactical.wording import battle_line
from tests.tactical.carrier.plot.battles import (
    SETUPS,
    WAKE,
    begin,
    choose,
    fresh_decisions,
    random_play,
)
from tests.tactical.carrier.plot.waters import (
    CHARTS,
    american,
    asked,
    contact,
    dawn,
    force,
    group,
    japanese,
)
from tests.tactical.carrier.rules.tabletop import cruiser, offered, wing


def play_checked(game, seed):
    """Returns all the events."""
    log = []
    for events in random_play(game, seed, helped=True):
        log += events
        if not game.move:
            assert [*faults(game)] == []
    return log


def check_copies(game):
    assert [*loaded_faults(game)] == []
    assert offered(game.copy()) == offered(game)
    for state in (game, *[game.view(side).known for side in SIDES]):
        text = encode(state)
        assert encode(state.copy()) == text
        assert encode(decode(CarrierBattle, text, [CHARTS])) == text
    assert offered(game.view(game.decision().side).known) == offered(game)


def check_imagined(game, side, seed):
    imagined = game.view(side).imagine(seed)
    play_checked(imagined, seed)
    assert outcome(imagined).turns == imagined.turn


@pytest.mark.parametrize("name", SETUPS)
def test_random_play_keeps_the_invariants_and_words_every_event(name):
    game = begin(name, 3)
    log = play_checked(game, 3)
    assert all(battle_line(event, CHARTS) for event in log if not event.kind.startswith("battle_"))
    assert outcome(game).turns == game.turn
    for side in SIDES:
        seen = [event for event in log if event.secret_of in (None, side)]
        raids = [(raid.table, raid.attacker) for raid in raid_records(game.view(side).known, seen)]
        assert raids == [(raid.table, raid.attacker) for raid in raid_records(game, log)]


@pytest.mark.parametrize("name", ["carriers", "regrouping", "waves and a second strike"])
def test_always_taking_the_first_action_ends_the_battle(name):
    game, rng = begin(name, 1), random.Random(1)
    while decision := game.decision():
        assert game.actions_taken < 5000
        for action in choose(game, rng) if game.move else [decision.actions[0]]:
            game.apply(action)
    assert [*faults(game)] == []


def test_the_game_and_both_views_are_copied_and_saved_at_every_kind_of_decision():
    game, topics = begin("carriers", 1), set()
    for decision in fresh_decisions(game, 1):
        check_copies(game)
        topics.add(decision.topic)
        if decision.topic is Topic.PLAN_MOVE:
            assert encode(pickle.loads(pickle.dumps(game))) == encode(game)
            view = game.view(decision.side)
            assert encode(pickle.loads(pickle.dumps(view)).known) == encode(view.known)
    assert {Topic.BATTLE_PLAN, Topic.SEA_PLOT, Topic.INTERCEPT, Topic.PLAN_MOVE} <= topics


@pytest.mark.parametrize("name", ["regrouping", "the edge"])
def test_an_imagined_battle_plays_to_its_end(name):
    game, topics = begin(name, 1), set()
    for decision in fresh_decisions(game, 1):
        if decision.topic not in topics:
            check_imagined(game, decision.side, 1)
        topics.add(decision.topic)
    assert Topic.ENTRY in topics


def test_a_view_has_the_odds_of_a_raid_on_a_contact_and_of_one_on_its_own_group():
    game = dawn(japanese(wing("Val", 2)), american(wing("Dauntless", 4)))
    contact(game, 160, 0)
    asked(game)
    known = game.view(JAPAN).known
    attack = odds.strike_odds(known, ["Akagi Val 1", "Akagi Val 2"], "Contact A", range(2))
    assert (attack.raids, attack.attackers) == (2, 4)
    defence = odds.defence_odds(known, "Mobile Force", range(2))
    assert (defence.raids, defence.attackers) == (2, 8)


def test_both_sides_have_the_odds_of_the_raid_in_play():
    game, sides = begin("carriers", 1), set()
    for decision in fresh_decisions(game, 1):
        if decision.topic in (Topic.ENTRY, Topic.INTERCEPT):
            tally = odds.raid_odds(game.view(decision.side).known, decision.side, [], range(1))
            assert tally.attackers > 0
            sides.add(decision.side)
        if sides == {JAPAN, ALLIES}:
            return
    pytest.fail("there was no raid")


def test_the_enemy_in_an_imagined_battle_still_knows_the_sides_airfield():
    groups = [group(name, (0, 0), cruiser(f"{name} ship")) for name in ("One", "Two", "Three")]
    game = dawn(force(*groups), force(airfield=WAKE))
    imagined = game.view(ALLIES).imagine(1)
    imagined.tables.pop()  # the guessed group, which would keep the tables before it
    imagined.sea.fleets.pop()
    assert imagined.view(JAPAN).known.table_named("Wake").ashore


def test_an_imagined_battle_numbers_the_enemys_strikes_after_a_wave_that_is_in_sight():
    game = begin("waves and a second strike", 1)
    next(each for each in fresh_decisions(game, 1) if each.topic is Topic.PLAN_MOVE)
    imagined = game.view(ALLIES).imagine(1)
    numbers = [strike.number for strike in imagined.strikes if strike.side is JAPAN]
    assert (numbers, imagined.staff(JAPAN).strikes) == ([1], 1)
