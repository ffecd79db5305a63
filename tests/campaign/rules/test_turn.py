"""Rules 1 and 9: the sequence of a turn, the end of the game, and the options for balance."""

import pytest

from campaign import new_campaign
from campaign.rules.turn import EndTurn, Turn
from campaign.state.position import Duty
from tactical.core.errors import DataError, IllegalActionError
from tactical.core.sides import ALLIES, JAPAN
from tests.campaign.rules.table import (
    BOARD,
    asked,
    assert_refused,
    battle,
    duty,
    facts,
    offered,
    phase,
    play,
    set_out,
    start,
    where,
)


def pass_until(game, finished):
    """Takes the last action on offer, which is `done` wherever that is allowed."""
    while not finished():
        game.apply(game.decision().actions[-1])


def test_phases_come_in_order_with_japan_first_in_each():
    position = set_out(
        {
            "Yokosuka": "Akagi, Kaga, 21st Air Flotilla, Kure SNLF, I-Boat",
            "Pearl Harbor": "Nevada, Idaho, 7th Air Force, 1st Marines, F-Boat",
        },
        turn=3,
    )
    position.due = [9] * len(BOARD.units)
    game = start(position, Turn())
    for side, topic, *orders in [
        (JAPAN, "Patrols", "patrol Akagi to JAP", "done"),
        (ALLIES, "Patrols", "patrol Nevada to HAW", "done"),
        (JAPAN, "PlaceAir", "done"),
        (ALLIES, "PlaceAir", "done"),
        (JAPAN, "MoveMarines", "move Kure SNLF to JAP", "done"),
        (ALLIES, "MoveMarines", "done"),
        (JAPAN, "Sweeps", "done"),
        (ALLIES, "Sweeps", "done"),
        (JAPAN, "PlaceSubmarine", "done"),
        (ALLIES, "PlaceSubmarine", "done"),
        (JAPAN, "Landings", "done"),
    ]:
        assert asked(game) == (side, topic)
        play(game, *orders)
    assert game.position.score_by_turn == [3 - 3]
    assert asked(game) == (JAPAN, "Return")
    play(game, "return Akagi, Kure SNLF to Truk", "done")
    assert asked(game) == (ALLIES, "Return")
    play(game, "return Nevada to Samoa", "done")
    assert (game.turn, asked(game)) == (4, (JAPAN, "Patrols"))


def test_arrivals_may_sail_in_the_turn_they_come():
    game = phase(Turn(), {}, turn=3)
    assert offered(game, "patrol") == {"Hiyo", "Yamato"}


def test_japan_rolls_for_speed_after_all_its_moves_and_before_the_allies_move():
    game = phase(Turn(), {}, turn=3, dice=[1, 1])
    play(game, "patrol Hiyo, Yamato to MRN")
    assert game.dice.rolled == 0
    play(game, "done")
    assert (game.dice.rolled, asked(game)) == (2, (ALLIES, "Patrols"))


def test_japan_picks_the_order_of_areas_and_each_is_finished_before_the_next():
    game = battle({"NPO": "Oi, Houston", "CPO": "Kako, Chester, Kure SNLF"}, dice=[6, 6])
    assert asked(game) == (JAPAN, "PickArea")
    assert offered(game, "fight") == {"North Pacific Ocean", "Central Pacific Ocean"}
    play(game, "fight Central Pacific Ocean", "night", "night", "aim Kako at Chester", "done")
    play(game, "done", "done")
    assert asked(game) == (JAPAN, "Landings")
    play(game, "done")
    assert game.decision().prompt.startswith("North Pacific Ocean, round 1")


def test_area_with_one_side_in_it_still_gets_its_raids_and_then_its_landings():
    game = battle({"CPO": "Hosho, Kure SNLF", "Midway": "Houston"})
    for topic in ["Raid", "Raid", "Landings"]:
        assert asked(game) == (JAPAN, topic)
        play(game, "done")
    assert game.over


def test_units_are_ready_again_in_the_next_turn():
    position = set_out({"Yokosuka": "Akagi, Kaga"})
    position.duty[BOARD.unit_named["Akagi"].id] = Duty.REPAIR
    position.duty[BOARD.unit_named["Kaga"].id] = Duty.RESTING
    game = start(position, EndTurn())
    assert (game.turn, duty(game, "Akagi"), duty(game, "Kaga")) == (3, Duty.READY, Duty.READY)


def test_game_lasts_eight_turns():
    game = new_campaign(carrier_battles="board")
    pass_until(game, lambda: game.over)
    assert len(game.position.score_by_turn) == 8
    with pytest.raises(IllegalActionError, match="The game is over"):
        game.apply("done")


def test_nothing_returns_to_port_after_turn_8():
    game = phase(EndTurn(), {"IND": "Akagi"}, turn=8)
    assert (game.over, where(game, "Akagi")) == (True, "IND")


@pytest.mark.parametrize(
    ("score", "bid", "result", "winner"),
    [
        (1, 0, 1, JAPAN),
        (-1, 0, -1, ALLIES),
        (0, 0, 0, None),
        (4, 3.5, 0.5, JAPAN),
        (4, 4, 0, None),
        (4, 4.5, -0.5, ALLIES),
    ],
)
def test_side_ahead_after_the_bid_wins_and_level_is_a_draw(score, bid, result, winner):
    position = set_out({}, turn=8)
    position.score = score
    game = start(position, EndTurn(), bid=bid)
    assert facts(game.events, "over") == [{"score": score, "bid": bid, "result": result}]
    assert game.winner is winner


def test_nobody_has_won_before_the_end():
    game = new_campaign(bid=5)
    assert (game.result, game.winner) == (-5, None)


@pytest.mark.parametrize("bid", [-1, 3.25, 29.5])
def test_bid_is_in_halves_from_0_to_29(bid):
    with pytest.raises(DataError, match="bid"):
        new_campaign(bid=bid)


def test_i_boat_is_there_on_turn_1():
    assert where(new_campaign(), "I-Boat") == "Yokosuka"


def test_late_i_boat_arrives_on_turn_2():
    game = new_campaign(late_iboat=True, carrier_battles="board")
    assert (where(game, "I-Boat"), where(game, "Akagi")) == ("awaited", "Yokosuka")
    pass_until(game, lambda: game.turn == 2)
    assert (where(game, "I-Boat"), where(game, "F-Boat")) == ("Yokosuka", "awaited")


def test_order_from_another_phase_is_refused():
    game = phase(Turn(), {}, turn=3)
    assert_refused(game, "sweep Yamato to MRN", "the orders open now are patrol, done", 3)
