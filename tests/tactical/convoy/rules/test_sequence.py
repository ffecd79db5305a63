"""Convoy rules 1, 3 and 17: the sequences of play, the weather, and the end.

A test of a lettered step names it as the reference's table does: two players / solitaire.
"""

import re
from pathlib import Path

import pytest

from campaign.text.rulebook import passage
from tactical.convoy.rules.deployment import roll_entries, roll_weather, scatter_patrols
from tactical.convoy.rules.sequence import ConvoyTurn, EndOfTurnPhase, PreTurnPhase
from tactical.convoy.setup import ConvoyOptions
from tactical.core.decision import Action
from tactical.core.errors import IllegalActionError
from tests.tactical.convoy.rules.tabletop import (
    ESCORT,
    RAIDER,
    air_unit,
    asked,
    boat,
    convoy,
    cruiser,
    force,
    gap,
    hex_of,
    operation,
    play,
    wing,
)

TESTS = "".join(path.read_text("utf-8") for path in Path(__file__).parent.glob("test_*.py"))


def test_every_lettered_step_of_the_reference_has_a_test():
    rows = re.findall(
        r"^\| ?([A-G][\w.]+)? \| ?([A-G][\w.]+)? \|", passage("convoy rule 1").markdown, re.M
    )
    tested = re.findall(r"([A-G]\.[\w.]*\w|-) / ([A-G]\.[\w.]*\w|-)", TESTS)
    assert len(rows) == 62
    assert {(two or "-", solo or "-") for two, solo in rows} == set(tested)


@pytest.mark.parametrize("option", ConvoyOptions.model_fields)
def test_every_optional_rule_has_a_test_with_it_off(option):
    assert f"{option}=False" in TESTS


@pytest.mark.parametrize(
    ("last", "roll", "weather"),
    [("clear", 4, "clear"), ("clear", 5, "fog"), ("fog", 2, "fog"), ("storm", 3, "storm")],
)
def test_weather_follows_the_row_of_the_last_turns(last, roll, weather):
    """Step A.a / A.a."""
    game = operation(weather=last)
    play(game, roll_weather, dice=[roll])
    assert game.weather == weather


@pytest.mark.parametrize(
    ("turn", "weather", "flies"),
    [(1, "clear", False), (2, "clear", True), (3, "fog", True), (2, "storm", False)],
)
def test_aircraft_fly_by_day_and_not_in_a_storm(turn, weather, flies):
    assert operation(turn=turn, weather=weather).flying_weather is flies


def topics_of_a_turn(solitaire, dice):
    air = [wing("Scouts", "Fw 200"), wing("Bombers", "Ju 88"), wing("Jaeger", "Bf 109")]
    allied = [wing("Cats", "Catalina", base="A40"), wing("Cover", "Spitfire", base="A40")]
    allied.append(wing("Torpedoes", "Hampden", base="A40"))
    game = operation([convoy(), *allied], [boat("AA40"), *air], solitaire=solitaire)
    play(game, ConvoyTurn(), dice=dice[:1])
    topics, game.dice.script = [], dice
    while game.turn == 2:
        topics.append(asked(game))
        game.apply("done")
    return topics


def test_two_players_search_then_sail_then_fly_cap_and_the_raider_goes_first():
    both = [
        (s, t)
        for t in ("AssignSearches", "SailingOrders", "AssignPatrols")
        for s in (RAIDER, ESCORT)
    ]
    assert topics_of_a_turn(False, (1, 1)) == both


def test_in_the_solitaire_only_the_raider_is_asked_and_he_searches_after_moving():
    topics = topics_of_a_turn(True, (1, 3, 1))
    assert topics == [(RAIDER, t) for t in ("SailingOrders", "AssignPatrols", "AssignSearches")]


def test_in_the_solitaire_a_person_can_only_be_the_raider():
    assert operation(solitaire=True).setup.seats == [RAIDER]
    assert operation().setup.seats == [RAIDER, ESCORT]


@pytest.mark.parametrize(("roll", "aside"), [(1, 2), (2, 1), (3, 0), (4, 0), (5, 1), (6, 2)])
def test_convoy_rolls_for_where_it_enters_and_its_cover_goes_with_it(roll, aside):
    """Step - / A.b."""
    game = operation([convoy(), cruiser("Kent", None, station="PQ")], turn=1, solitaire=True)
    play(game, roll_entries, dice=[roll])
    assert (gap(game, "PQ", "K20"), gap(game, "PQ", "Kent Group")) == (aside, 0)


@pytest.mark.parametrize(("dice", "cell"), [([1, 6], "O27"), ([4, 5], "O32"), ([2, 1], "O30")])
def test_escorts_submarines_roll_a_direction_and_a_distance(dice, cell):
    """Step - / A.c."""
    game = operation([convoy(), boat("O30", "Trident")], turn=1, solitaire=True)
    play(game, scatter_patrols, dice=dice)
    assert hex_of(game, "Trident") == cell


def test_raider_places_each_boat_within_six_hexes_of_its_patrol():
    """Step - / A.d."""
    game = operation(raider=[boat("O30")], turn=1, solitaire=True)
    play(game, PreTurnPhase(), dice=[1, 3])
    with pytest.raises(IllegalActionError, match="within 6 hexes"):
        game.apply(Action("place", "U-1", "O37"))
    play(game, None, "place U-1 in O36", "done")
    assert hex_of(game, "U-1") == "O36"


def test_between_two_players_both_place_their_submarines():
    game = operation([convoy(), boat("O30", "Trident")], turn=1)
    play(game, PreTurnPhase(), "done", dice=[1])
    assert asked(game) == (ESCORT, "PlaceSubmarines")


def test_turn_advances_by_eight_hours():
    """Step G.c / G.c."""
    game = operation(turn=3)
    assert game.clock() == "1 July 16:00"
    play(game, EndOfTurnPhase(), dice=[1])
    assert (game.turn, game.clock()) == (4, "2 July 00:00")


def test_operation_ends_after_its_last_turn_with_ships_still_at_sea():
    game = operation(turn=3, turns=3)
    assert play(game, EndOfTurnPhase()).of("voyage_summed_up")[0]["delivered"] == 0
    assert game.over


def test_operation_ends_when_the_last_merchant_is_in_and_each_scores_four_tenths():
    game = operation([convoy(start="K40")])
    play(game, ConvoyTurn(), "done", "done", dice=[1])
    assert game.over
    assert (game.points(ESCORT), game.points(RAIDER), game.score) == (5 * 4, 0, -20)


def test_operation_goes_on_while_a_convoy_is_still_to_sail():
    later = force("QP", "A40", ("freighter", "Zulu"), route=["A10"], sails=9)
    game = operation([convoy(start="K40"), later])
    play(game, ConvoyTurn(), "done", "done", dice=[1, 1])
    assert game.turn == 3


@pytest.mark.parametrize(
    ("hits", "ballast", "points"), [(1, False, 0), (2, False, 3), (3, False, 10), (3, True, 5)]
)
def test_points_for_a_merchant_damaged_crippled_or_sunk(hits, ballast, points):
    game = operation([convoy(ballast=ballast)])
    game.ship_named("Alpha").damage = hits
    assert game.points(RAIDER) == points


def test_points_for_aircraft_for_one_ship_of_a_counter_and_for_the_handicap():
    escorts = ("destroyer", "Fury", "Offa")
    game = operation([convoy(escorts)], [wing("KG", "Ju 88")], victory={"handicap": 7})
    air_unit(game, "KG").lost, game.ship_named("Fury/Offa").damage = 5, 2
    assert (game.points(ESCORT), game.points(RAIDER)) == (5 // 2, 10 + 7)
