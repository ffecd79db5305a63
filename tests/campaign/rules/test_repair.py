"""Rule 7: repair."""

import pytest

from campaign.rules.movement import Patrols
from campaign.rules.repair import repair_points
from campaign.rules.turn import NextTurn
from tactical.core.decision import Action
from tactical.core.sides import ALLIES, JAPAN
from tests.campaign.rules.table import (
    asked,
    assert_refused,
    damage,
    location,
    offered,
    phase,
    play,
    set_out,
    start,
)


def test_repair_point_removes_one_damage_and_the_ship_stays_in():
    game = phase(Patrols(JAPAN), {"Yokosuka": "Yamato, Fuso"}, damage={"Yamato": 5})
    play(game, "repair Yamato by 2")
    assert damage(game, "Yamato") == 3
    assert_refused(game, "patrol Yamato to JAP", "Yamato stays in Yokosuka this turn", 3)


def test_ships_share_the_points_of_their_port():
    game = phase(Patrols(JAPAN), {"Yokosuka": "Yamato, Fuso"}, damage={"Yamato": 5, "Fuso": 4})
    play(game, "repair Fuso")
    assert_refused(game, "repair Yamato by 3", "Yokosuka has 2 repair points left", 7)
    play(game, "repair Yamato")
    assert (damage(game, "Fuso"), damage(game, "Yamato")) == (0, 3)


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ("repair Kaga", "Kaga is not damaged"),
        ("repair Fuso", "Fuso has 1 damage, and Truk has 0 repair points left"),
        ("repair Akagi by 2", "Akagi has 1 damage"),
        ("repair Ise", "only your ships in port are repaired"),
        ("repair Kure SNLF", "only your ships in port are repaired"),
        ("repair 21st Air Flotilla", "only your ships in port are repaired"),
    ],
)
def test_illegal_repair_is_refused_by_rule_7(order, reason):
    units = {"Yokosuka": "Akagi, Kaga, Kure SNLF, 21st Air Flotilla", "Truk": "Fuso", "JAP": "Ise"}
    hurt = dict.fromkeys(["Akagi", "Fuso", "Ise", "Kure SNLF", "21st Air Flotilla"], 1)
    assert_refused(phase(Patrols(JAPAN), units, damage=hurt), order, reason, 7)


@pytest.mark.parametrize(("points", "sails"), [(1, False), (2, True)])
def test_bottomed_ship_sails_again_once_repaired_down_to_its_armor(points, sails):
    position = set_out({"Yokosuka": "Fuso"}, damage={"Fuso": 6})
    game = start(position, Patrols(JAPAN), NextTurn())
    play(game, f"repair Fuso by {points}", "done")
    assert (game.turn, asked(game)) == (3, (JAPAN, "Patrols"))
    assert ("Fuso" in offered(game, "patrol")) == sails


def test_unused_points_are_lost_and_used_ones_come_back():
    position = set_out({"Yokosuka": "Fuso"}, damage={"Fuso": 2})
    game = start(position, Patrols(JAPAN), NextTurn())
    play(game, "repair Fuso", "done")
    assert repair_points(game.position, location("Yokosuka")) == 6


def test_pearl_harbor_repairs_more_as_the_war_goes_on():
    points = [repair_points(set_out({}, turn=t), location("Pearl Harbor")) for t in range(1, 9)]
    assert points == [0, 3, 6, 9, 12, 15, 15, 15]


def test_captured_port_repairs_nothing():
    held = {"Pearl Harbor": JAPAN}
    game = phase(Patrols(JAPAN), {"Pearl Harbor": "Fuso"}, held=held, damage={"Fuso": 1})
    assert offered(game, "repair") == set()


@pytest.mark.parametrize(("owner", "left"), [(JAPAN, 8 - 6), (ALLIES, 8)])
def test_samoa_has_pearl_harbors_points_only_while_japan_holds_it(owner, left):
    held = {"Pearl Harbor": owner}
    game = phase(Patrols(ALLIES), {"Samoa": "Iowa"}, turn=3, held=held, damage={"Iowa": 8})
    play(game, *[f"repair {name}" for name in offered(game, "repair")])
    assert damage(game, "Iowa") == left


def test_refusal_of_a_repair_keeps_its_own_rule_apart_from_its_reason():
    game = phase(Patrols(JAPAN), {"Yokosuka": "Akagi"})
    refusal = game.why_not(Action("repair", "Akagi"))
    assert (refusal.reason, refusal.rule) == ("Akagi is not damaged", "campaign rule 7")


def test_refusal_cites_the_step_even_if_its_reason_has_the_word_rule():
    game = phase(Patrols(JAPAN), {"Yokosuka": "Akagi"})
    refusal = game.why_not(Action("patrol", "Waves rule Britannia", "Japan"))
    assert refusal.cited == "Waves rule Britannia cannot do that now (campaign rule 3)"
