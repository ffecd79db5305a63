"""Surface rule 3: speed, turning, standing orders, moving in turn and evasion."""

import pytest

from tactical.core.decision import Action
from tactical.core.sides import ALLIES, JAPAN
from tactical.surface.helm import plot_of
from tactical.surface.pieces import Presence
from tactical.surface.rules.movement import intended_legs
from tactical.surface.rules.sequence import MoveInTurn, StragglersFallOut, SurfaceTurn
from tactical.surface.rules.torpedo_orders import TorpedoOrders
from tests.tactical.surface.rules.tabletop import (
    BOTH,
    PLOT,
    ask,
    duel,
    force,
    give,
    island,
    known_to,
    line,
    met,
    move,
    order,
    place,
    refusal,
    run,
    sea,
    shots,
    van,
)


@BOTH
def test_no_ship_may_exceed_its_top_speed(rules):
    game = sea(line({"name": "Aoba", "damage": 2}, speed=27), rules=rules)
    assert "at most 27 knots in this move" in refusal(game, PLOT, "steer 28")
    move(game, "speed Van to 30")
    assert place(game, "Aoba") == (0, 2700, 0)


@pytest.mark.parametrize(
    ("rules", "name", "knots"),
    [
        *(("straddle", "Fubuki", 18), ("straddle", "Tenryu", 18), ("straddle", "Maru", 3)),
        *(("straddle", "Aoba", 9), ("straddle", "Kongo", 9)),
        *(("salvo", "Fubuki", 10), ("salvo", "Tenryu", 5), ("salvo", "Maru", 5)),
        ("salvo", "Aoba", 5),
    ],
)
def test_speed_is_gained_and_shed_only_so_fast(rules, name, knots):
    game = sea(line(name, speed=0), rules=rules)
    ship = game.ship_named(name)
    top = game.top_speed(ship)
    move(game, f"speed Van to {top}")
    assert ship.speed == knots
    ship.speed = top
    move(game, "speed Van to 0")
    assert ship.speed == top - knots


@BOTH
def test_speed_lost_to_damage_is_lost_at_once(rules):
    game = sea(line("Aoba", speed=30), rules=rules)
    game.ship_named("Aoba").damage = 8
    move(game)
    assert game.ship_named("Aoba").speed == 7


def test_a_division_is_as_slow_and_as_clumsy_as_its_worst_ship():
    game = sea(line("Fubuki", "Kongo", speed=5))
    assert "at most 14 knots" in refusal(game, PLOT, "steer 15")
    assert "700 yards straight" in refusal(game, PLOT, "steer 3D9")
    assert "its slowest ship makes 24 knots" in refusal(game, PLOT, Action("speed", "Van", "25"))


@pytest.mark.parametrize(
    ("rules", "name", "lead"),
    [
        ("straddle", "Fubuki", 3),
        ("straddle", "Tenryu", 7),
        ("salvo", "Fubuki", 5),
        ("salvo", "Aoba", 5),
    ],
)
def test_a_ship_runs_straight_before_it_turns(rules, name, lead):
    game = sea(line(name), rules=rules)
    assert f"first run {lead}00 yards straight" in refusal(game, PLOT, f"steer {lead - 1}D15")
    move(game, f"steer {lead}D15")
    assert place(game, name)[2] == 22


def test_under_straddle_a_turn_is_at_most_45_degrees_and_the_next_needs_another_run():
    game = sea(line("Aoba"))
    assert "a turn is at most 4 points" in refusal(game, PLOT, "steer 7DDD13")
    assert "first run 700 yards" in refusal(game, PLOT, "steer 7DD6DD7")
    move(game, "steer 7DD7DD6")
    assert place(game, "Aoba") == (495 + 600, 700 + 495, 90)


@pytest.mark.parametrize(
    ("name", "plot", "next_speed"),
    [
        *(("Fubuki", "3DD3DD24", 30), ("Fubuki", "3DD3DD3DD21", 21)),
        *(("Aoba", "7DD23", 30), ("Aoba", "7DD7DD16", 21)),
    ],
)
def test_under_straddle_a_destroyer_turns_90_degrees_and_a_cruiser_45_with_no_loss(
    name, plot, next_speed
):
    game = sea(line(name, speed=30))
    move(game, f"steer {plot}")
    move(game)
    assert game.ship_named(name).speed == next_speed
    move(game)
    assert game.ship_named(name).speed == 30


def test_under_salvo_a_turn_once_begun_goes_on_with_no_penalty():
    game = sea(line("Aoba"), rules="salvo")
    move(game, "steer 5DDD1DDD14")
    assert place(game, "Aoba")[2] == 135
    move(game, "steer 25")
    assert game.ship_named("Aoba").speed == 25


def test_under_salvo_a_turn_the_other_way_needs_500_yards_straight():
    game = sea(line("Aoba"), rules="salvo")
    assert "first run 500 yards" in refusal(game, PLOT, "steer 5D4S11")
    assert "first run 500 yards" in refusal(game, PLOT, "steer 5DS15")
    move(game, "steer 5D5S10")
    assert place(game, "Aoba")[2] == 0


def test_a_division_turns_at_most_16_points_in_a_move():
    game = sea(line("Aoba"), rules="salvo")
    assert "at most 16 points" in refusal(game, PLOT, "steer 5DDDDDDDDD15")


def test_one_too_slow_for_the_straight_run_may_turn_at_the_end_of_its_longest_move():
    game = sea(line("Maru", speed=0))
    assert "first run 300 yards" in refusal(game, PLOT, "steer 2D")
    move(game, "steer 3D")
    assert place(game, "Maru") == (0, 300, 22)


def test_a_plot_that_stops_short_of_the_least_speed_runs_straight_on():
    game = sea(line("Aoba"), rules="salvo")
    move(game, "ahead Van by 5", *["turn Van to starboard"] * 4)
    assert place(game, "Aoba") == (1000, 500, 90)


def test_a_begun_plot_takes_no_other_order_to_steer():
    for other in ("course Van to E", "speed Van to 12", "evade Van", "ahead Van by 3"):
        game = sea(force(line("Aoba"), line("Kako", at=(9000, 0))))
        assert "its plot is begun" in refusal(game, PLOT, "ahead Van by 9", other)


def test_a_course_and_a_speed_stand_until_they_are_changed():
    game = sea(line("Aoba"))
    move(game, "course Van to E", "speed Van to 24")
    assert place(game, "Aoba")[2] == 45
    move(game)
    move(game)
    assert (place(game, "Aoba")[2], game.ship_named("Aoba").speed) == (90, 24)


@BOTH
@pytest.mark.parametrize("name", ["Fubuki", "Aoba", "Maru"])
def test_the_helm_steers_only_what_could_have_been_plotted(rules, name):
    for speed, wanted, course in [
        (s, w, c) for s in (0, 6, 14) for w in (0, 2, 14) for c in (0, 22, 180, 270)
    ]:
        game = sea(line(name, speed=speed), rules=rules)
        van(game).course, van(game).speed = course, wanted
        plot = plot_of(intended_legs(game, van(game)))
        ask(game, PLOT)
        give(game, f"steer {plot or 0}")
        assert van(game).plot == plot


def test_a_division_that_withdraws_runs_from_the_nearest_enemy_at_full_speed():
    game = met(line("Fubuki", course=225), line("Exeter", at=(9000, 0)))
    move(game, "withdraw Van")
    assert (place(game, "Fubuki")[2], game.ship_named("Fubuki").speed) == (270, 36)


def test_written_orders_are_secret_and_all_move_at_once():
    game = met(line("Aoba"), line("Exeter", at=(9000, 0)))
    order(game, PLOT, "steer 7DD13")
    known = known_to(game, ALLIES)
    assert known.bridge(JAPAN).divisions == []
    assert place(known, "Aoba") == place(game, "Aoba") == (0, 0, 0)


@pytest.mark.parametrize(
    ("roll", "first", "mover", "waiter"),
    [(3, JAPAN, "Aoba", "Exeter"), (4, ALLIES, "Exeter", "Aoba")],
)
def test_moving_in_turn_a_die_says_who_is_first_and_the_other_sees_his_move(
    roll, first, mover, waiter
):
    game = met(line("Aoba"), line("Exeter", at=(9000, 0)), moves="in turn")
    assert "MoveInTurn" in [type(step).__name__ for step in _steps_of_a_turn(game)]
    run(game, MoveInTurn(), dice=[roll])
    assert game.decision().side is first
    game.apply("done")
    known = known_to(game, game.decision().side)
    assert (place(known, mover)[1], place(known, waiter)[1]) == (2000, 0)
    game.apply("done")
    assert (place(game, mover)[1], place(game, waiter)[1]) == (2000, 2000)


def _steps_of_a_turn(game):
    SurfaceTurn().run(game)
    return game.stack


def test_evasion_takes_a_quarter_off_the_top_speed():
    game = sea(line("Fubuki", speed=36))
    move(game, "evade Van")
    assert game.ship_named("Fubuki").speed == 27
    move(game, "steady Van")
    assert game.ship_named("Fubuki").speed == 36


def test_a_ship_that_evades_is_harder_to_hit_and_fires_worse():
    game = duel()
    van(game, ALLIES).evading = True
    move(game)
    assert shots(game)[0]["need"] == 6 - 2
    move(game, "evade Van")
    assert shots(game)[0]["modifiers"] == {"target evading": -2, "evading": -2}


def test_a_ship_that_evades_cannot_launch_torpedoes():
    game = met(force(line("Fubuki"), line("Ayanami", at=(0, -3000))), line("Exeter", at=(4000, 0)))
    move(game, "evade Van")
    assert "evading cannot launch" in refusal(game, TorpedoOrders(JAPAN), "launch Fubuki at Exeter")


@pytest.mark.parametrize(
    ("rules", "name"), [("straddle", "Kongo"), ("straddle", "Maru"), ("salvo", "Fubuki")]
)
def test_only_cruisers_and_smaller_ships_evade_and_only_under_straddle(rules, name):
    assert "only cruisers and smaller" in refusal(sea(line(name), rules=rules), PLOT, "evade Van")


def test_a_ship_that_cannot_be_steered_stops_evading():
    game = sea(line("Aoba"))
    move(game, "evade Van")
    game.ship_named("Aoba").troubles = ["rudder"]
    run(game, StragglersFallOut())
    move(game)
    assert not game.ship_named("Aoba").evading


def test_it_runs_from_where_the_enemy_was_last_seen():
    game = met(line("Fubuki", course=225), line("Exeter", at=(9000, 0)))
    game.reports[1].status, game.bridge(JAPAN).rumours = Presence.LOST_SIGHT, [(0, 9000)]
    move(game, "withdraw Van")
    assert place(game, "Fubuki")[2] == 270


def test_it_keeps_clear_of_land_as_it_runs():
    shore = island(-9000, -30_000, -4000, 30_000)
    game = met(line("Fubuki", course=315), line("Exeter", at=(9000, -1000)), land=shore)
    order(game, PLOT, "withdraw Van")
    for _ in range(6):
        move(game, dice=[])
    assert abs(place(game, "Fubuki")[1]) > 12_000


def test_between_two_enemies_it_runs_from_both():
    allies = force(line("Exeter", at=(6000, 6000)), line("York", at=(6000, -6000)))
    game = met(line("Fubuki", course=225), allies)
    move(game, "withdraw Van")
    assert place(game, "Fubuki")[2] == 270
