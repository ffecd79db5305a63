"""Rule 4: what damage does."""

import pytest

from campaign.rules.damage import set_damage
from tests.campaign.rules.table import BOARD, facts, set_out, start, where


def hit(name, points, at="NPO"):
    game, unit = start(set_out({at: name})), BOARD.unit_named[name]
    set_damage(game, unit, points, "gunfire")
    return game, unit


@pytest.mark.parametrize(("points", "speed"), [(0, 5), (1, 4), (3, 2), (4, 1), (9, 1)])
def test_speed_falls_by_1_a_point_to_no_less_than_1(points, speed):
    game, yamato = hit("Yamato", points)
    assert game.position.speed(yamato) == speed


def test_damage_under_armor_leaves_gunnery_and_airstrike_whole():
    game, nagato = hit("Nagato", 4)
    assert game.position.gunnery(nagato) == 5
    game, akagi = hit("Akagi", 3)
    assert game.position.airstrike(akagi) == 4


@pytest.mark.parametrize(
    ("name", "armor", "gunnery"), [("Nagato", 5, 1), ("Akagi", 4, 1), ("Hornet", 2, 0)]
)
def test_crippled_ship_has_no_airstrike_and_gunnery_of_at_most_1(name, armor, gunnery):
    game, ship = hit(name, armor)
    assert (game.position.airstrike(ship), game.position.gunnery(ship)) == (0, gunnery)


@pytest.mark.parametrize(("name", "points"), [("Nevada", 5), ("Oi", 1)])
def test_ship_damaged_above_its_armor_at_sea_is_sunk(name, points):
    assert where(hit(name, points)[0], name) == "sunk"


@pytest.mark.parametrize(("points", "state"), [(4, "crippled"), (5, "bottomed"), (8, "bottomed")])
def test_ship_in_port_survives_up_to_twice_its_armor(points, state):
    game, _ = hit("Nevada", points, "Pearl Harbor")
    assert where(game, "Nevada") == "Pearl Harbor"
    assert facts(game.events, "damaged")[0]["state"] == state


@pytest.mark.parametrize(("name", "points"), [("Fuso", 9), ("Oi", 1)])
def test_ship_in_port_damaged_above_twice_its_armor_is_destroyed(name, points):
    assert where(hit(name, points, "Truk")[0], name) == "sunk"


def test_air_unit_damaged_under_its_defence_is_not_weakened():
    game, flotilla = hit("21st Air Flotilla", 3)
    assert (where(game, flotilla.name), game.position.airstrike(flotilla)) == ("NPO", 3)


@pytest.mark.parametrize("at", ["NPO", "Midway"])
def test_marines_are_destroyed_above_their_armor_at_sea_or_ashore(at):
    assert where(hit("1st Marines", 4, at)[0], "1st Marines") == at
    assert where(hit("1st Marines", 5, at)[0], "1st Marines") == "awaited"
