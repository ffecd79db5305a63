"""Rule 3: air units."""

from campaign.rules.air_units import PlaceAir
from campaign.rules.turn import NextTurn
from campaign.state.position import Duty
from tactical.core.sides import ALLIES, JAPAN
from tests.campaign.rules.table import (
    BOARD,
    asked,
    assert_refused,
    choices,
    damage,
    duty,
    phase,
    play,
    set_out,
    start,
    where,
)

AIR = {
    "Yokosuka": "21st Air Flotilla, 22nd Air Flotilla, 23rd Air Flotilla",
    "Pearl Harbor": "7th Air Force, RAAF",
}


def test_air_unit_goes_to_any_area_that_a_friendly_port_or_base_touches():
    game = phase(PlaceAir(JAPAN), AIR, held={"Attu": JAPAN})
    assert choices(game, "place", "21st Air Flotilla") == {"JAP", "MRN", "MSH", "SPO", "IND", "ALE"}
    assert_refused(game, "place 21st Air Flotilla in CPO", "your port or base touches", 3)


def test_air_unit_counts_as_a_patroller():
    game = phase(PlaceAir(JAPAN), AIR)
    play(game, "place 21st Air Flotilla in SPO")
    assert where(game, "21st Air Flotilla") == "SPO"
    assert duty(game, "21st Air Flotilla") is Duty.PATROL


def test_sides_place_one_at_a_time_by_turns_until_all_are_placed():
    game = phase(PlaceAir(JAPAN), AIR)
    for side, name in [
        (JAPAN, "21st Air Flotilla"),
        (ALLIES, "RAAF"),
        (JAPAN, "22nd Air Flotilla"),
        (ALLIES, "7th Air Force"),
        (JAPAN, "23rd Air Flotilla"),
    ]:
        assert asked(game) == (side, "PlaceAir")
        play(game, f"place {name} in IND")
    assert game.over


def test_side_that_is_done_places_no_more():
    game = phase(PlaceAir(JAPAN), AIR)
    play(game, "done", "place RAAF in COR")
    assert_refused(game, "place 21st Air Flotilla in IND", "not one of your air units", 3)
    play(game, "place 7th Air Force in COR")
    assert (game.over, where(game, "21st Air Flotilla")) == (True, "Yokosuka")


def test_air_unit_mends_only_by_sitting_out_a_turn():
    hurt = {"RAAF": 3, "7th Air Force": 3, "Nevada": 3, "1st Marines": 3}
    position = set_out({"Samoa": ", ".join(hurt)}, damage=hurt)
    position.duty[BOARD.unit_named["RAAF"].id] = Duty.RESTING  # it flew, and has come back
    game = start(position, NextTurn())
    assert [damage(game, name) for name in hurt] == [3, 0, 3, 3]
