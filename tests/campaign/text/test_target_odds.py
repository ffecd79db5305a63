"""The chances shown on a target are exact."""

import pytest

from campaign import new_campaign
from campaign.rules.day import DayAttack
from campaign.state.fight import Fight
from campaign.state.position import Duty
from campaign.text.chart.target_odds import target_odds
from tactical.core.sides import JAPAN


def at_sea(*names):
    game = new_campaign(1)
    area = game.board.area_named["Coral Sea"]
    for name in names:
        game.position.put(game.board.unit_named[name], area, Duty.SWEEP)
    return game, DayAttack(JAPAN, Fight(area.id))


def test_one_die_with_a_bonus_sinks_a_cruiser_on_two_faces_and_five_of_damage():
    game, step = at_sea("Hosho", "Houston")  # 1+ against armor 1
    found = target_odds(game, step, {"Hosho": "Houston"})["Houston"]
    assert found == pytest.approx((2 / 6 * 5 / 6, 1 / 6))


def test_any_hit_of_two_attackers_sinks_a_crippled_ship():
    game, step = at_sea("Hosho", "21st Air Flotilla", "Houston")
    game.position.damage[game.board.unit_named["Houston"].id] = 1
    found = target_odds(game, step, {"Hosho": "Houston", "21st Air Flotilla": "Houston"})["Houston"]
    unhit, untouched = 4 / 6 * (5 / 6) ** 3, 3 / 6 * (4 / 6) ** 3
    assert found == pytest.approx((1 - unhit, unhit - untouched))


def test_air_unit_is_hit_with_no_bonus_and_never_disabled():
    game, step = at_sea("Hosho", "5th Air Force")  # defence 4
    assert target_odds(game, step, {"Hosho": "5th Air Force"})["5th Air Force"] == pytest.approx(
        (1 / 6 * 3 / 6, 0)
    )
