import pickle

import pytest

from campaign import (
    SeasError,
    advise,
    compare,
    forecast,
    new_battle,
    new_campaign,
)
from campaign.rules.daylight import DayOrNight
from campaign.rules.movement import Patrols, Sweeps
from campaign.rules.retreat import Retreat
from campaign.state.fight import Fight
from tactical.core.dice import seeded
from tactical.core.sides import SIDES
from tests.campaign.rules.table import location, phase

JAPAN, ALLIES = SIDES
WORK = 3000
CORAL_SEA = Fight(location("COR").id)


def chances(odds):
    return {chance.label: chance for chance in odds.chances}


def test_sending_more_ships_betters_the_odds_and_changes_nothing():
    game = phase(Sweeps(JAPAN), {"SPO": "Tone,Astoria,Quincy", "Truk": "Nagato,Mutsu,Kongo"})
    before = game.copy()
    alone, helped = (
        forecast(game, JAPAN, "south pacific ocean", actions, WORK).chances[0].share
        for actions in ([], game.parse("sweep Nagato, Mutsu, Kongo to SPO"))
    )
    assert alone + 0.2 < helped
    assert game == before


def test_a_patrol_that_needs_a_speed_roll_may_not_hold_the_area():
    game = phase(Patrols(JAPAN), {"Yokosuka": "Nagato"})
    held = forecast(game, JAPAN, "Indonesia", game.parse("patrol Nagato to IND"), WORK).chances[0]
    assert abs(held.share - 3 / 6) < held.margin < 0.06  # speed 4 passes on 1 to 3


@pytest.mark.parametrize(("garrison", "share"), [("", 1.0), ("1st Marines", 0.0)])
def test_one_unit_of_marines_takes_a_base_only_if_it_has_no_garrison(garrison, share):
    game = phase(Sweeps(JAPAN), {"CPO": "Kure SNLF", "Midway": garrison, "Truk": "Oi"}, turn=1)
    assert (
        chances(forecast(game, JAPAN, "Central Pacific Ocean", [], 100))["Midway falls"].share
        == share
    )


def test_the_resolver_favors_carriers_over_land_planes_and_widens_the_margin():
    game = phase(Sweeps(JAPAN), {"COR": "Akagi,Kaga,RAAF,RNZAF", "Truk": "Oi"})
    on_dice = forecast(game, ALLIES, "Coral Sea", [], WORK).chances[0]
    game.options = game.options.model_copy(update={"carrier_battles": "tactical"})
    flown = forecast(game, ALLIES, "Coral Sea", [], WORK).chances[0]
    assert flown.share < on_dice.share - on_dice.margin
    assert flown.margin > on_dice.margin


def test_carriers_against_battleships_are_shown_that_day_is_better():
    game = phase(DayOrNight(JAPAN, CORAL_SEA), {"COR": "Akagi,Kaga,Nevada,Idaho"})
    day, night = compare(game, WORK)
    assert (day.title, night.title) == ("By day", "At night")
    assert day.chances[0].share > night.chances[0].share + 0.2
    advice = advise(game, 1)
    assert [str(action) for action in advice.actions] == ["day"]
    assert advice.reason.startswith("By day. ")


def test_a_side_that_retreats_cannot_hold_the_area():
    stay, retreat = compare(phase(Retreat(ALLIES, CORAL_SEA), {"COR": "Oi,Nevada,Idaho"}), WORK)
    assert stay.chances[0].share > 0.9
    assert retreat.chances[0].share == 0


def test_the_forecast_for_hawaii_counts_the_ships_in_the_harbor():
    game = new_campaign(1)
    assert compare(game) == []
    odds = forecast(game, JAPAN, "Hawaiian Islands", game.parse("sweep carriers"), WORK)
    assert "battleships" in odds.notes[1]


def test_odds_and_advice_ignore_the_coming_dice_and_can_be_pickled():
    game = phase(Retreat(ALLIES, CORAL_SEA), {"COR": "Kongo,Tone,Nevada,Astoria"})
    answers = []
    for seed in (1, 2):
        game.dice = seeded(seed)
        answers.append(
            [compare(game, 500), forecast(game, JAPAN, "Coral Sea", [], 500), advise(game, 1)]
        )
    assert pickle.loads(pickle.dumps(answers[0])) == answers[1]


def test_an_unknown_area_is_a_plain_mistake():
    with pytest.raises(SeasError, match='Did you mean "Coral Sea"'):
        forecast(new_campaign(1), JAPAN, "Corral Sea", [])


@pytest.mark.parametrize("game", [new_campaign(1), new_battle("coral-sea", 1)])
def test_advice_is_legal_and_has_a_reason_of_one_line(game):
    game, reasons = game.copy(), set()
    for _ in range(16):
        advice = advise(game, 1)
        assert advice.reason.endswith(".")
        assert "\n" not in advice.reason
        reasons.add(advice.reason)
        for action in advice.actions:
            game.apply(action)
    assert len(reasons) > 3
