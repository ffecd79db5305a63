"""Surface rule 4: divisions and formations."""

import pytest

from tactical.core.decision import Action
from tactical.core.sides import JAPAN
from tactical.surface.rules.sequence import StragglersFallOut
from tests.tactical.surface.rules.tabletop import (
    FIRST_WAR,
    PLOT,
    force,
    line,
    log,
    move,
    order,
    place,
    refusal,
    run,
    sea,
    stopped,
    van,
)

NINE = ("Aoba", "Kako", "Furutaka", "Kinugasa", "Chokai", "Tenryu", "Fubuki", "Ayanami", "Yudachi")


def places(game):
    return [game.ships[index].pose for index in van(game).ships]


@pytest.mark.parametrize(
    ("rules", "ships", "sizes"),
    [("straddle", 4, [4]), ("straddle", 5, [3, 2]), ("salvo", 8, [8]), ("salvo", 9, [5, 4])],
)
def test_a_division_has_at_most_four_ships_or_under_salvo_eight(rules, ships, sizes):
    game = sea(line(*NINE[:ships]), rules=rules)
    assert [len(division.ships) for division in game.commanded(JAPAN)] == sizes


@pytest.mark.parametrize(
    ("formation", "stations"),
    [
        ("line ahead", [(0, -500), (0, -1000), (0, -1500)]),
        ("line abreast", [(500, 0), (1000, 0), (1500, 0)]),
        ("line of bearing", [(354, -354), (707, -707), (1061, -1061)]),
        ("diamond", [(-500, -500), (500, -500), (0, -1000)]),
    ],
)
def test_ships_take_their_stations_in_each_formation(formation, stations):
    game = sea(line(*NINE[:4], at=(0, -2000), speed=10))
    move(game, f"form Van in {formation}")
    move(game)
    assert places(game) == [(x, y, 0) for x, y in [(0, 0), *stations]]


def test_salvo_has_no_diamond():
    game = sea(line("Aoba", "Kako", formation="diamond"), rules="salvo")
    assert van(game).formation == "line ahead"
    assert "only the straddle rules" in refusal(game, PLOT, Action("form", "Van", "diamond"))


def test_no_ship_exceeds_its_top_speed_to_gain_its_station():
    game = sea(line("Aoba", "Kako", speed=30))
    move(game, "form Van in line abreast")
    x, y, _ = place(game, "Kako")
    assert x**2 + (y + 500) ** 2 == pytest.approx(3000**2, rel=0.01)


def test_in_succession_each_ship_turns_where_its_leader_did():
    game = sea(line("Aoba", "Kako", "Chokai"), rules="salvo")
    move(game, "steer 12DDDD8")
    assert places(game) == [(800, 1200, 90), (300, 1200, 90), (0, 1000, 0)]
    assert van(game).formation == "line ahead"


@pytest.mark.parametrize(
    ("turn", "formation"),
    [("DD", "line of bearing"), ("DDDD", "line abreast"), ("D" * 8, "line ahead")],
)
def test_a_turn_together_makes_one_line_into_another(turn, formation):
    game = sea(line("Aoba", "Kako"), rules="salvo")
    move(game, "together Van", f"steer 10{turn}10")
    x, y, heading = place(game, "Aoba")
    assert place(game, "Kako") == (x, y - 500, heading)
    assert van(game).formation == formation
    assert game.leader(van(game)).name == ("Kako" if heading == 180 else "Aoba")


def test_a_line_abreast_that_turns_in_succession_wheels():
    game = sea(line("Aoba", "Kako", formation="line abreast"), rules="salvo")
    move(game, "steer 10DDDD10")
    assert places(game) == [(1000, 1000, 90), (1000, 500, 90)]


@pytest.mark.parametrize("more", [{"rules": "salvo"}, {"date": FIRST_WAR}])
def test_a_ship_detaches_only_when_damage_leaves_it_ten_knots_slower_than_the_slowest(more):
    game = sea(line("Tenryu", "Fubuki", "Aoba"), **more)
    aoba = game.ship_named("Aoba")
    aoba.damage = 2  # 27 knots, to Tenryu's 32
    assert "10 knots slower" in refusal(game, PLOT, "detach Aoba")
    aoba.damage = 4  # 22
    order(game, PLOT, "detach Aoba")
    assert game.division_of(aoba).ships == [aoba.id]


def test_a_ship_that_is_slow_by_nature_may_not_detach_under_salvo():
    game = sea(line("Fubuki", "Kongo"), rules="salvo")
    assert "only when damage has made it" in refusal(game, PLOT, "detach Kongo")


def test_in_the_second_war_under_straddle_any_ship_may_detach_and_rejoin():
    game = sea(line("Aoba", "Kako", "Chokai"))
    order(game, PLOT, "detach Chokai")
    assert len(van(game).ships) == 2
    order(game, PLOT, "join Chokai to Van")
    assert len(van(game).ships) == 3


@pytest.mark.parametrize(("ships", "yards"), [(2, 2501), (4, 1000)])
def test_a_ship_joins_only_a_division_that_is_near_and_has_room(ships, yards):
    game = sea(force(line(*NINE[:ships]), line("Tenryu", at=(yards, -500 * (ships - 1)))))
    assert "only a lone ship joins" in refusal(game, PLOT, Action("join", "Tenryu", "Van"))


def test_a_ship_that_cannot_be_steered_falls_out():
    game = sea(line("Aoba", "Kako"))
    stopped(game, "Aoba")
    run(game, StragglersFallOut())
    assert log(game) == ["Aoba falls out of line."]
    assert game.leader(van(game)).name == "Kako"


@pytest.mark.parametrize("steer", ["course Van to E", "steer Van 7D13"])
@pytest.mark.parametrize("way", [1, -1])
def test_in_the_first_war_formation_and_course_do_not_change_at_once(steer, way):
    orders = ["form Van in line abreast", steer][::way]
    divisions = force(line("Aoba", "Kako"), line("Tenryu", "Fubuki", at=(9000, 0)))
    assert "formation and its course at once" in refusal(
        sea(divisions, date=FIRST_WAR), PLOT, *orders
    )
    game = sea(divisions)
    move(game, *orders)
    assert van(game).formation == "line abreast"


@pytest.mark.parametrize(
    ("orders", "why"),
    [
        (["course Kako to E"], "give that order to its division, Van (surface rule 4)"),
        (["form Rear in line abreast"], "a ship by itself has no formation"),
        (["detach Tenryu"], "already by itself"),
        (["steer Van 20", "detach Kako"], "its division's plot is begun"),
    ],
)
def test_an_order_to_the_wrong_unit_is_refused(orders, why):
    game = sea(force(line("Aoba", "Kako"), line("Tenryu", at=(9000, 0))))
    assert why in refusal(game, PLOT, *orders)
