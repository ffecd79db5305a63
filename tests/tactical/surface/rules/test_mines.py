"""Surface rule 15: mines."""

import pytest

from tactical.core.sides import ALLIES, JAPAN
from tactical.surface.rules.damage import RollUnderwaterDamage
from tests.tactical.surface.rules.tabletop import (
    BOTH,
    PLOT,
    UNDERWATER,
    ask,
    facts,
    force,
    known_to,
    line,
    log,
    met,
    move,
    refusal,
    run,
    sea,
    van,
)

FIELD = {"at": (0, 1000), "radius": 500, "density": 4}


def mined(ship="Aoba", at=(0, 0), speed=20, **more):
    allies = force(line("Kent", at=(90_000, 0)), minefields=[FIELD])
    return sea(line(ship, at=at, speed=speed), allies, **more)


def known(game, side=JAPAN):
    return len(known_to(game, side).minefields)


@BOTH
@pytest.mark.parametrize(("roll", "struck"), [(4, 1), (5, 0)])
def test_a_ship_that_crosses_a_field_may_strike_a_mine_and_so_find_it(rules, roll, struck):
    game = mined(rules=rules)
    assert known(game) == 0
    move(game, dice=[roll])
    run(game, RollUnderwaterDamage(), dice=[UNDERWATER.index("2") + 1] * struck)
    assert (game.ship_named("Aoba").damage, known(game)) == (2 * struck, struck)


@pytest.mark.parametrize(("at", "speed"), [((501, 0), 20), ((0, 1000), 0)])
def test_a_ship_that_passes_by_or_lies_still_is_safe(at, speed):
    game = mined(at=at, speed=speed)
    move(game, dice=[])
    assert not game.events


def test_a_sides_own_mines_are_as_dangerous_to_it():
    game = sea(force(line("Aoba"), minefields=[FIELD]))
    assert "heading for a minefield" in ask(game, PLOT).prompt
    move(game, dice=[1])
    assert log(game) == ["Aoba strikes a mine (rolls 1)."]


def test_a_field_is_laid_where_the_move_begins_and_is_live_two_turns_later():
    game = sea(
        line({"name": "Fubuki", "mines": 1}), line("Exeter", at=(-2000, 0), course=90, speed=0)
    )
    move(game, "lay Fubuki")
    assert [(field.x, field.y) for field in game.minefields] == [(0, 0)]
    assert "no mines to lay" in refusal(game, PLOT, "lay Fubuki")
    exeter, van(game, ALLIES).speed = game.ship_named("Exeter"), 20
    for game.turn, dice in ((2, []), (3, [5])):
        exeter.x, exeter.speed = -1000, 20
        move(game, dice=dice)
    assert facts(game, "mined")


@pytest.mark.parametrize(("night", "seen"), [(False, 1), (True, 0)])
def test_the_enemy_knows_a_field_that_he_saw_laid_by_day(night, seen):
    game = met(line({"name": "Fubuki", "mines": 1}), line("Exeter", at=(5000, 0)), night=night)
    move(game, "lay Fubuki")
    assert known(game, ALLIES) == seen


@pytest.mark.parametrize(("roll", "left"), [(8, 1), (9, 4)])
def test_a_sweeper_is_slow_and_safe_and_may_thin_the_field(roll, left):
    game = mined({"name": "Fubuki", "sweeps": True})
    move(game, "stream Fubuki", dice=[roll])
    assert (game.ships[0].speed, game.ships[0].blasts) == (12, [])
    assert game.minefields[0].density - game.minefields[0].swept == left


def test_a_field_that_has_been_swept_is_less_dangerous_and_at_last_not_at_all():
    for swept, dice in ((3, [2]), (4, [])):
        game = mined()
        game.minefields[0].swept = swept
        move(game, dice=dice)
        assert not facts(game, "mined")


def test_only_a_ship_with_sweeps_streams_them():
    assert "no sweeps" in refusal(mined(), PLOT, "stream Aoba")
    assert "already in" in refusal(
        mined({"name": "Fubuki", "sweeps": True}), PLOT, "recover Fubuki"
    )


@pytest.mark.parametrize("charted", [False, True])
def test_a_side_is_warned_only_of_the_enemys_fields_that_are_charted(charted):
    game = mined()
    game.minefields[0].charted = charted
    assert ("heading for a minefield" in ask(game, PLOT).prompt) is charted
