"""Surface rule 6: towing and survivors."""

import pytest

from tactical.core.decision import Action
from tactical.core.sides import JAPAN
from tactical.surface.pieces import NOBODY
from tactical.surface.rules.damage import sink
from tactical.surface.sea import KNOT
from tests.tactical.surface.rules.tabletop import (
    BOTH,
    PLOT,
    facts,
    force,
    line,
    log,
    met,
    move,
    order,
    place,
    refusal,
    sea,
    stopped,
    van,
)


def cripple(tug="Kako", ship="Aoba", yards=300, speed=0, **more):
    """The tug is heading north, and the cripple lies so far astern of it."""
    game = sea(force(line(tug, speed=speed), line(ship, at=(0, -yards))), **more)
    stopped(game, ship)
    return game


def in_tow(**more):
    game = cripple(**more)
    move(game, "tow Aoba by Kako")
    return game


@BOTH
def test_a_ship_that_cannot_move_is_towed_at_up_to_nine_knots(rules):
    game = in_tow(rules=rules)
    assert log(game) == ["Kako takes Aoba in tow."]
    move(game, "speed Van to 30", "course Van to N")
    for _ in range(6):
        move(game, dice=[])
    kako, aoba = game.ships[:2]
    assert (kako.speed, kako.heading) == (9, 0)
    assert kako.yards_to(aoba) == pytest.approx(333, abs=5)


def test_a_ship_that_is_aground_is_towed_off():
    game = cripple()
    aoba = game.ship_named("Aoba")
    aoba.troubles, aoba.aground = [], True
    move(game, "tow Aoba by Kako")
    move(game, "slip Kako")
    assert game.top_speed(aoba) == 30


def test_a_ship_that_can_move_is_not_towed():
    game = sea(force(line("Kako"), line("Aoba", at=(900, 0))))
    assert "only a ship that cannot move" in refusal(game, PLOT, "tow Aoba by Kako")


def test_no_ship_tows_one_of_over_three_times_its_defence_factor():
    """A destroyer's is 40, a cruiser's 100 and a battleship's 180."""
    assert "up to 3 times its defence" in refusal(
        cripple("Fubuki", "Kongo"), PLOT, "tow Kongo by Fubuki"
    )
    game = cripple("Fubuki")
    move(game, "tow Aoba by Fubuki")
    assert facts(game, "in_tow")


def test_an_enemy_ship_is_not_towed():
    game = met(line("Aoba", speed=0), line("Exeter", at=(300, 0)))
    stopped(game, "Exeter")
    assert "only its own ships" in refusal(game, PLOT, "tow Exeter by Aoba")


def test_a_tow_must_be_ordered():
    game = cripple()
    move(game)
    assert game.ship_named("Aoba").tug == NOBODY


@BOTH
@pytest.mark.parametrize(("tug", "speed"), [("Kako", 30), ("Fubuki", 36), ("Maru", 14)])
def test_the_line_is_passed_when_both_are_stopped_within_333_yards_with_no_risk(rules, tug, speed):
    game = cripple(tug, yards=3000, speed=speed, rules=rules)
    hand, aoba = game.ships[:2]
    order(game, PLOT, f"tow Aoba by {tug}")
    for _ in range(25):
        if aoba.tug == NOBODY:
            before, most = hand.pose, game.helm(van(game)).most
            move(game, dice=[])
            assert (hand.x - before[0]) ** 2 + (hand.y - before[1]) ** 2 <= (most * KNOT + 5) ** 2
    assert (aoba.tug, hand.speed) == (hand.id, 0)
    assert hand.yards_to(aoba) <= 333


def test_a_tow_parts_when_the_tug_sinks():
    game = in_tow()
    sink(game, game.ship_named("Kako"), "sinks")
    assert game.ship_named("Aoba").tug == NOBODY


def test_a_ship_on_an_errand_takes_no_other_order_until_it_is_recalled():
    game = sea(force(line("Kako"), line("Aoba", at=(0, 9000)), line("Chokai", at=(9000, 0))))
    stopped(game, "Aoba")
    move(game, "tow Aoba by Kako")
    assert "first be recalled" in refusal(game, PLOT, "course Van to E")
    assert "already been sent" in refusal(game, PLOT, "tow Aoba by Chokai")
    move(game, "recall Van", "course Van to NE")
    assert place(game, "Kako")[2] == 45


def test_what_a_tug_and_a_ship_with_no_tow_cannot_do():
    assert "no ship in tow" in refusal(cripple(), PLOT, "slip Kako")
    assert "first slip its tow" in refusal(in_tow(), PLOT, Action("ram", "Kako", "Kent"))
    assert "have no plot, errand or tow" in refusal(
        cripple(), PLOT, "steer Van 5", "tow Aoba by Kako"
    )


def test_under_salvo_a_ship_that_stops_by_a_wreck_picks_up_its_survivors_once():
    game = cripple(rules="salvo")
    assert "no survivors" in refusal(game, PLOT, "rescue Aoba by Kako")
    sink(game, game.ship_named("Aoba"), "sinks")
    move(game, "rescue Aoba by Kako")
    assert log(game) == ["Kako picks up the survivors of Aoba."]
    assert game.points(JAPAN) == 1
    assert "no survivors" in refusal(game, PLOT, "rescue Aoba by Kako")


def test_straddle_has_no_survivors():
    game = cripple()
    sink(game, game.ship_named("Aoba"), "sinks")
    assert "only the salvo rules" in refusal(game, PLOT, "rescue Aoba by Kako")


def test_a_ship_of_any_size_picks_up_survivors():
    game = cripple("Fubuki", "Kongo", rules="salvo")
    sink(game, game.ship_named("Kongo"), "sinks")
    move(game, "rescue Kongo by Fubuki")
    assert game.ship_named("Kongo").rescued


def test_the_errand_ends_if_the_cripple_gets_under_way():
    game = cripple(yards=9000)
    move(game, "tow Aoba by Kako")
    game.ship_named("Aoba").troubles = []
    move(game)
    assert (van(game).errand, game.ship_named("Aoba").tug) == ("", NOBODY)
