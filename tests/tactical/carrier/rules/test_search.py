"""Carrier rule 3: search and radar."""

import pytest

from tactical.carrier.rules.search import search, watch_radar
from tactical.core.decision import Action
from tactical.core.errors import IllegalActionError
from tactical.core.sides import ALLIES, JAPAN
from tests.tactical.carrier.rules.tabletop import (
    airfield,
    battle,
    carrier,
    cruiser,
    day,
    deck_orders,
    fleet,
    force,
    may_order,
    order,
    script,
    task_force,
    wing,
)


def searching(faces=3, groups=1):
    hidden = force("Task Force", *[(cruiser(f"Ship {n}"),) for n in range(groups)], found=False)
    return battle(fleet(carrier("Akagi", wing("Val")), finding_faces=faces), hidden)


@pytest.mark.parametrize("face", range(1, 13))
@pytest.mark.parametrize("faces", [2, 3])
def test_search_die(faces, face):
    game = searching(faces)
    script(game, face)
    search(game, JAPAN)
    assert game.tables[1].found == (face <= faces)


def test_face_that_has_come_up_is_rolled_again():
    game = searching()
    script(game, 7, 7, 7, 8)
    search(game, JAPAN)
    search(game, JAPAN)
    assert game.staff(JAPAN).crossed_off == [7, 8]
    assert game.staff(ALLIES).crossed_off == []


def test_a_find_is_one_group_and_starts_a_fresh_list():
    game = searching(groups=2)
    script(game, 7, 1, 2)
    search(game, JAPAN)
    search(game, JAPAN)
    assert [table.found for table in game.tables[1:]] == [False, True]
    assert game.staff(JAPAN).crossed_off == []


def test_nothing_is_rolled_once_all_is_found():
    game = day(carrier("Akagi"))
    search(game, JAPAN)
    assert game.dice.rolled == 0


def test_no_strike_goes_at_a_group_that_has_not_been_found():
    game = searching()
    deck_orders(game)
    with pytest.raises(IllegalActionError, match="not been found"):
        game.apply(Action("launch", "Akagi Val 1", "Task Force 1"))


def test_airfield_starts_found():
    game = battle(fleet(carrier("Akagi", wing("Val"))), airfield(wing("Buffalo")))
    assert may_order(game, "launch Akagi Val 1 at Island")


def radar(fitted, turn):
    game = battle(fleet(carrier("Akagi", wing("Val"))), task_force(cruiser(), radar=fitted))
    order(game, "launch Akagi Val 1 at Task Force 1")
    game.turn = turn
    return game


@pytest.mark.parametrize("face", range(1, 7))
def test_radar_warns_a_turn_ahead_on_three_or_more(face):
    game = radar(True, 2)
    game.staff(ALLIES).has_news = False
    script(game, face)
    watch_radar(game, ALLIES)
    assert game.tables[1].warned == (3 if face >= 3 else 0)
    assert game.staff(ALLIES).has_news == (face >= 3)


@pytest.mark.parametrize(("fitted", "turn"), [(False, 2), (True, 1), (True, 3)])
def test_no_radar_roll_without_radar_or_on_any_other_turn(fitted, turn):
    game = radar(fitted, turn)
    watch_radar(game, ALLIES)
    assert game.dice.rolled == 0
