"""Surface rule 8: visibility, weather and squalls."""

import pytest

from tactical.core.dice import scripted
from tactical.surface.charts import standard_charts
from tactical.surface.pieces import Cloud
from tactical.surface.rules.sequence import start_surface_action
from tactical.surface.rules.weather import WeatherChanges, first_weather
from tactical.surface.sea import COURSES
from tests.tactical.surface.rules.tabletop import (
    BOTH,
    CHARTS,
    duel,
    line,
    log,
    run,
    sea,
    setup_of,
    shots,
)

NO_SQUALL = NO_CHANGE = 6


def begun(*dice, **more):
    game = sea(line("Aoba"), visibility=10_000, **more)
    game.dice = scripted(*dice)
    first_weather(game)
    assert game.dice.rolled == len(dice)
    return game


def end_turn(game, turn, *dice):
    game.turn = turn
    run(game, WeatherChanges(), dice=dice)


def test_under_straddle_the_visibility_is_rolled_at_the_start_and_every_ten_turns():
    game = begun(1)
    for turn in range(1, 10):
        end_turn(game, turn)
    assert game.visibility == 5000
    end_turn(game, 10, 6)
    assert log(game) == ["Visibility is 12,500 yards."]
    end_turn(game, 20, 2)
    assert game.visibility == 10_000


@BOTH
def test_a_scenario_may_do_without_those_rolls(rules):
    game = begun(steady_weather=True, rules=rules)
    end_turn(game, 30)
    assert game.visibility == 10_000


def test_nightfall_brings_the_nights_visibility():
    game = begun(steady_weather=True, nightfall=5, night_visibility=3000)
    game.turn = 4
    assert (game.night, game.visibility) == (False, 10_000)
    game.turn = 5
    assert (game.night, game.visibility) == (True, 3000)


@pytest.mark.parametrize(
    ("dice", "weather", "yards"),
    [([9], "clear", 10_000), ([10], "haze", 7500), ([12, 2], "fog", 2000)],
)
def test_under_salvo_the_weather_is_rolled_before_the_first_turn(dice, weather, yards):
    game = begun(*dice, rules="salvo")
    assert (game.weather, game.visibility) == (weather, yards)


@pytest.mark.parametrize("weather", ["fog", "rain", "snow"])
def test_in_fog_rain_or_snow_the_visibility_is_rolled_every_turn(weather):
    game = begun(1, rules="salvo", weather=weather)
    for turn, roll in ((1, 6), (2, 3)):
        end_turn(game, turn, roll)
        assert game.visibility == 1000 * roll
    assert len(set(standard_charts().rules.visibility[weather])) > 1


@pytest.mark.parametrize(
    ("start", "dice", "weather"),
    [
        *(("haze", [1], "clear"), ("haze", [2], "haze"), ("haze", [11], "haze")),
        *(("haze", [12, 1], "rain"), ("clear", [1], "clear")),
    ],
)
def test_every_third_turn_the_weather_may_change_by_a_step(start, dice, weather):
    game = begun(rules="salvo", weather=start)
    end_turn(game, 1)
    end_turn(game, 2)
    end_turn(game, 3, NO_SQUALL, *dice)
    assert (game.weather, game.clouds) == (weather, [])


def test_where_it_has_snowed_it_does_not_rain():
    game = begun(1, rules="salvo", weather="snow")
    end_turn(game, 3, NO_SQUALL, 1)
    end_turn(game, 6, NO_SQUALL, 12, 1)
    assert game.weather == "snow"


def test_every_third_turn_a_squall_may_come_and_it_drifts_downwind():
    game = begun(rules="salvo", weather="clear", wind=0)
    end_turn(game, 3, 2, COURSES.index("E"), 3, NO_CHANGE)
    assert [(squall.x, squall.y) for squall in game.clouds] == [(6000, 0)]
    end_turn(game, 4)
    assert [(squall.x, squall.y) for squall in game.clouds] == [(6000, -1000)]


@pytest.mark.parametrize(("radar", "modifiers"), [(1, []), (2, [{"by radar": -1}]), (3, [{}])])
def test_only_radar_lays_guns_through_a_squall(radar, modifiers):
    game = duel({"name": "Aoba", "radar": radar}, rules="salvo")
    game.clouds = [Cloud(None, 4000, 0, 2000, 9)]
    assert [shot["modifiers"] for shot in shots(game)] == modifiers


def test_an_action_begins_with_its_weather_known():
    game = start_surface_action(setup_of(line("Aoba"), rules="salvo", weather="haze"), 0, CHARTS)
    assert (game.turn, game.decision().topic, game.visibility) == (1, "PlotOrders", 18_000)
