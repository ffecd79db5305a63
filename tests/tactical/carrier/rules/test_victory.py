"""Carrier rule 13: the score."""

import pytest

from tactical.carrier.kinds import Cause, Status
from tactical.carrier.rules.decks import lose
from tactical.carrier.rules.outcome import outcome
from tactical.carrier.setup import CarrierVictory
from tactical.core.sides import ALLIES, JAPAN
from tests.tactical.carrier.rules.tabletop import (
    airfield,
    battle,
    carrier,
    cruiser,
    destroyer,
    fleet,
    hurt,
    task_force,
    wing,
)


def scored(allies=None, **points):
    ships = carrier("Wasp", wing("Wildcat", 2)), cruiser(), destroyer()
    game = battle(fleet(carrier("Akagi", wing("Val"))), allies or task_force(*ships, screen=1))
    sunk = {"carrier": 100, "cruiser": 25}
    victory = CarrierVictory(sunk=sunk, out_of_action_percent=30, aircraft=2, **points)
    game.setup = game.setup.model_copy(update={"victory": victory})
    return game


@pytest.mark.parametrize(
    ("ship", "boxes", "points"),
    [
        ("Wasp", 40, 100),
        ("Wasp", 31, 30),
        ("Wasp", 21, 30),
        ("Wasp", 20, 0),
        ("Astoria", 30, 25),
        ("Astoria", 29, 7),
        ("Hammann", 20, 0),
        ("Akagi", 40, -100),
    ],
)
def test_ship_scores_in_full_if_sunk_and_a_share_if_out_of_action(ship, boxes, points):
    game = scored()
    hurt(game, ship, boxes)
    assert game.score == outcome(game).score == points


def test_carrier_with_its_deck_out_is_out_of_action():
    game = scored()
    game.decks[hurt(game, "Wasp", 15).deck].out = 1
    assert game.score == 30


def test_old_damage_scores_nothing():
    assert scored(task_force(carrier("Wasp", damage=39))).score == 0


def test_screen_scores_nothing():
    game = scored()
    game.victory.sunk["destroyer"] = 10
    hurt(game, "Task Force 1 destroyer 1", 20)
    hurt(game, "Hammann", 20)
    assert game.score == 10


def test_aircraft_scores_however_it_is_lost_but_not_if_it_has_left_the_battle():
    game = scored()
    lose(game.plane_named["Wasp Wildcat 1"], Cause.DITCHING)
    game.plane_named["Wasp Wildcat 2"].status = Status.AWAY
    assert (game.points(JAPAN), game.points(ALLIES)) == (2, 0)


@pytest.mark.parametrize(("boxes", "score"), [(14, -20), (15, 70)])
def test_airfield_scores_for_its_holder_until_every_hangar_is_destroyed(boxes, score):
    game = scored(airfield(wing("Buffalo")), airfield_wrecked=70, airfield_kept=20)
    hurt(game, "Marines hangar", boxes)
    assert game.score == score


def test_handicap_is_added_to_japans_lead():
    assert scored(handicap=-40).score == -40


def test_setup_with_no_points_of_its_own_uses_the_usual_ones():
    game = battle(fleet(carrier("Akagi")), task_force(cruiser()))
    hurt(game, "Astoria", 30)
    assert game.score == game.charts.rules.victory.sunk["cruiser"]
