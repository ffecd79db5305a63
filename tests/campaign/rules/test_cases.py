"""Fourteen cases that players and programs get wrong."""

from campaign.rules.arrivals import Withdrawals
from campaign.rules.battles import PickArea
from campaign.rules.control import Control
from campaign.rules.movement import MoveMarines
from campaign.state.position import Duty
from tactical.core.sides import ALLIES, JAPAN
from tests.campaign.rules.table import (
    BOARD,
    asked,
    assert_refused,
    battle,
    choices,
    damage,
    duty,
    facts,
    holder,
    offered,
    phase,
    play,
    set_out,
    start,
    where,
)

NEVADA = BOARD.unit_named["Nevada"]


def test_ship_damaged_exactly_to_its_armor_is_crippled_not_sunk():
    game = battle({"NPO": "Hosho, Nevada"}, dice=[6, 4])
    play(game, "day", "day", "aim Hosho at Nevada", "done")
    assert (where(game, "Nevada"), game.position.crippled(NEVADA)) == ("NPO", True)


def test_untouched_armor_0_ship_is_afloat_and_fully_able():
    game = battle({"NPO": "Zuiho, Oi, Nevada"}, dice=[3, 4, 5, 1, 1, 5, 2])
    play(game, "day", "night", "aim Zuiho at Nevada", "done", "aim Oi at Nevada", "done", "done")
    assert damage(game, "Nevada") == 1 + 2  # both hit on a 5, so both have their bonus
    assert (where(game, "Zuiho"), where(game, "Oi")) == ("NPO", "NPO")


def test_air_unit_that_takes_exactly_4_is_destroyed():
    game = battle({"NPO": "Hosho, RAAF"}, dice=[6, 4])
    play(game, "day", "day", "aim Hosho at RAAF", "done", "done")
    assert where(game, "RAAF") == "awaited"


def test_ship_disabled_by_one_attacker_stays_disabled_when_the_next_misses():
    game = battle({"NPO": "Kako, Aoba, Nevada"}, dice=[4, 1])
    play(game, "night", "night", "aim Kako, Aoba at Nevada", "done", "done")
    assert duty(game, "Nevada") is Duty.HOMING


def test_allied_ship_sunk_by_japans_fire_still_fires_in_that_action():
    game = battle({"NPO": "Kako, Houston"}, dice=[6, 6, 6, 6])
    play(game, "night", "night", "aim Kako at Houston", "done", "aim Houston at Kako", "done")
    assert (where(game, "Houston"), where(game, "Kako")) == ("sunk", "sunk")


def test_battleship_in_harbor_that_takes_just_over_its_armor_is_bottomed():
    game = battle({"HAW": "Hosho", "Pearl Harbor": "Nevada"}, dice=[6, 5])
    play(game, "aim Hosho at Nevada", "done")
    assert (where(game, "Nevada"), game.position.bottomed(NEVADA)) == ("Pearl Harbor", True)


def test_night_shot_at_marines_is_refused_while_a_carrier_is_untargeted():
    game = battle({"NPO": "Kako, Aoba, Houston, Hornet, 1st Marines"})
    play(game, "night", "night", "aim Kako at Houston")
    assert_refused(game, "aim Aoba at 1st Marines", "screened until you have aimed at Hornet", 4)


def test_side_that_retreats_cannot_land():
    game = battle({"CPO": "Kako, Kure SNLF, Houston"})
    play(game, "day", "day", "retreat")
    assert_refused(game, "land Kure SNLF on Midway", "has retreated cannot land", 4)
    play(game, "done", "pursue Houston", "done")
    assert asked(game) == (JAPAN, "DayOrNight")
    assert_refused(game, "land Kure SNLF on Midway", "the orders open now are day, night", 4)


def test_air_unit_that_retreats_beside_an_unfought_area_with_enemy_carriers_can_be_raided():
    game = battle({"NPO": "Kako, RAAF", "USM": "Hosho"})
    play(game, "fight North Pacific Ocean", "night", "night", "stay", "retreat")
    play(game, "return RAAF to Samoa", "done")
    assert (asked(game), choices(game, "aim", "Hosho")) == ((JAPAN, "Raid"), {"RAAF"})


def test_any_british_ship_may_go_when_only_hermes_is_left_of_the_carriers():
    game = phase(Withdrawals(), {"Ceylon": "Hermes, Repulse, Exeter, Canberra"}, turn=6)
    assert offered(game, "withdraw") == {"Hermes", "Repulse", "Exeter"}


def test_no_flag_and_no_points_when_the_only_patroller_is_disabled_by_a_sweeper():
    position = set_out({"COR": "Kako, Houston"}, sweeping="Kako")
    game = start(position, PickArea(JAPAN), Control(), dice=[4])
    play(game, "night", "night", "aim Kako at Houston", "done", "done")
    play(game, "return Houston to Samoa", "done")
    assert (holder(game, "COR"), game.position.score_by_turn) == (None, [0])


def test_seven_japanese_areas_against_four_allied_score_12_to_5():
    japan = {"JAP": "Kako", "IND": "Aoba", "MRN": "Oi", "SPO": "Tone"}
    japan |= {"ALE": "Maya", "CPO": "Ise", "MSH": "Fuso"}
    allies = {"BOB": "Exeter", "IOC": "Canberra", "COR": "Houston", "USM": "Nevada"}
    scored = facts(phase(Control(), japan | allies).events, "scored")
    assert scored == [{"turn": 2, "japan": 12, "allies": 5, "score": 7}]


def test_lead_of_27_that_grows_by_5_stops_at_29():
    position = set_out({"JAP": "Kako", "MRN": "Aoba"})
    position.score = 27
    assert start(position, Control()).score == 29


def test_marines_cannot_cross_from_lae_to_port_moresby_by_land():
    game = phase(MoveMarines(ALLIES), {"Lae": "1st Marines"})
    assert_refused(game, "move 1st Marines to Port Moresby", "never overland", 3)
