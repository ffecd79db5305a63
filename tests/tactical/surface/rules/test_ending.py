"""Surface rule 17: getting away, the end, and the score. A cruiser is worth 20 points."""

import pytest

from tactical.core.battle import Fate
from tactical.core.dice import scripted
from tactical.core.sides import ALLIES
from tactical.surface.pieces import Presence, TorpedoSpread
from tactical.surface.rules.damage import sink
from tactical.surface.rules.sequence import EndSurfaceTurn
from tests.tactical.surface.rules.tabletop import duel, force, line, met, move, sea, stopped


def goes_on(game, turn, *dice):
    game.turn, game.dice, game.stack = turn, scripted(*dice), []
    EndSurfaceTurn().run(game)
    assert game.dice.rolled == len(dice)
    return not game.over


@pytest.mark.parametrize(
    ("yards", "turn", "speed", "gone"),
    [(30_001, 3, 20, True), (30_000, 3, 20, False), (30_001, 2, 20, False), (30_001, 3, 0, False)],
)
def test_a_withdrawing_division_leaves_when_it_is_far_off_unseen_and_under_way(
    yards, turn, speed, gone
):
    game = met(force(line("Aoba", speed=speed), withdraws=True), line("Exeter", at=(yards, 0)))
    assert goes_on(game, turn) is not gone
    assert (game.ships[0].status is Presence.LEFT) is gone


def test_the_action_ends_after_the_last_turn():
    assert goes_on(duel(turns=9), 8)
    assert not goes_on(duel(turns=9), 9)


def test_it_ends_when_the_sides_have_long_lost_touch():
    game = duel()
    assert goes_on(game, 20)
    game.contact = 3
    assert goes_on(game, 14)
    assert not goes_on(game, 15)


def test_it_ends_when_a_side_has_no_ship_left_but_not_while_torpedoes_run():
    game = duel()
    sink(game, game.ship_named("Exeter"), "sinks")
    game.spreads = [TorpedoSpread(ALLIES, 1, 8000, 0, 270, 40, 8000, 3)]
    assert goes_on(game, 1)
    game.spreads = []
    assert not goes_on(game, 2)
    assert game.score == 20


def test_fires_and_leaks_are_fought_to_a_finish():
    game = duel(turns=1)
    game.ship_named("Exeter").troubles = ["flooding"]
    goes_on(game, 1, 7, 7, 6)
    assert game.ship_named("Exeter").damage == 2


@pytest.mark.parametrize(
    ("towed", "roll", "fate"),
    [
        (False, 7, Fate.SUNK),
        (False, 8, Fate.CRIPPLED),
        (True, 3, Fate.SUNK),
        (True, 4, Fate.CRIPPLED),
    ],
)
def test_a_cripple_may_founder_and_less_often_in_tow(towed, roll, fate):
    game = sea(force(line("Kako", speed=0), line("Aoba", at=(300, 0))), turns=1)
    aoba = stopped(game, "Aoba")
    move(game, *["tow Aoba by Kako"] * towed)
    goes_on(game, 1, roll)
    assert game.fate(aoba) is fate


@pytest.mark.parametrize(
    ("state", "fate", "score"),
    [
        *(
            ({}, Fate.UNHARMED, 0),
            ({"damage": 5}, Fate.DAMAGED, 0),
            ({"lost": 0b111}, Fate.DAMAGED, 0),
        ),
        *(({"damage": 6}, Fate.DISABLED, 10), ({"lost": 0b1111}, Fate.DISABLED, 10)),
        *(({"broken": True}, Fate.DISABLED, 10), ({"damage": 7}, Fate.DISABLED, 10)),
        *(({"damage": 8}, Fate.CRIPPLED, 10), ({"aground": True}, Fate.CRIPPLED, 10)),
    ],
)
def test_each_fate_and_what_it_scores(state, fate, score):
    game = duel()
    for field, value in state.items():
        setattr(game.ship_named("Exeter"), field, value)
    assert (game.fate(game.ship_named("Exeter")), game.score) == (fate, score)


def test_a_ship_scores_for_reaching_its_goal_and_the_action_waits_for_it():
    goal = {"name": "the beach", "at": (0, 3000), "radius": 500, "points": 7}
    game = sea(force(line("Maru", speed=14), goal=goal), handicap=-2)
    sink(game, game.ship_named("Kent"), "sinks")
    move(game)
    assert goes_on(game, 1)
    move(game)
    assert not goes_on(game, 2)
    assert game.score == 20 + 7 - 2


def test_but_not_for_one_that_cannot_move():
    game = sea(force(line("Maru"), goal={"name": "the beach", "at": (0, 9000)}))
    sink(game, game.ship_named("Kent"), "sinks")
    stopped(game, "Maru")
    assert not goes_on(game, 1, 12)
