"""Rules 3 and 4: submarines."""

from campaign.rules.battles import EndBattles
from campaign.rules.submarines import PlaceSubmarine
from campaign.state.position import Duty
from tactical.core.sides import ALLIES, JAPAN
from tests.campaign.rules.table import (
    BOARD,
    asked,
    battle,
    choices,
    damage,
    dice_left,
    duty,
    phase,
    play,
    where,
)

QUIET_NIGHT = ["night", "night", "done", "done"]


def test_submarine_may_go_to_any_area():
    game = phase(PlaceSubmarine(JAPAN), {"Yokosuka": "I-Boat"})
    assert choices(game, "place", "I-Boat") == set(BOARD.area_coded)
    play(game, "place I-Boat in Coral Sea", "done")
    assert where(game, "I-Boat") == "COR"


def test_submarine_fires_one_die_with_the_bonus_where_no_battle_is_fought_then_goes_home():
    game = battle({"COR": "I-Boat, Nevada"}, dice=[5, 3])
    play(game, "aim I-Boat at Nevada", "done")
    assert (damage(game, "Nevada"), dice_left(game)) == (3, 0)
    assert (game.over, where(game, "I-Boat")) == (True, "Yokosuka")


def test_submarine_disables_on_4():
    game = battle({"JAP": "F-Boat, Yamato"}, dice=[4])
    play(game, "aim F-Boat at Yamato", "done")
    assert (duty(game, "Yamato"), where(game, "F-Boat")) == (Duty.HOMING, "Pearl Harbor")


def test_submarine_ignores_screens_and_fires_only_at_ships_and_marines_at_sea():
    game = battle({"COR": "I-Boat, Houston, Hornet, 1st Marines, RAAF", "Australia": "Nevada"})
    assert choices(game, "aim", "I-Boat") == {"Houston", "Hornet", "1st Marines"}


def test_submarine_may_keep_its_one_shot_for_a_later_round():
    game = battle({"NPO": "I-Boat, Kako, Houston"}, dice=[1])
    play(game, *QUIET_NIGHT, "done", "stay", "stay")
    play(game, *QUIET_NIGHT, "aim I-Boat at Houston", "done", "stay", "stay")
    play(game, *QUIET_NIGHT)
    assert (asked(game), dice_left(game)) == ((JAPAN, "Retreat"), 0)


def test_submarine_may_fire_after_the_round_that_sinks_the_rest_of_its_side():
    game = battle({"NPO": "I-Boat, Oi, Houston"}, dice=[6, 1])
    play(game, "night", "night", "done", "aim Houston at Oi", "done")
    assert asked(game) == (JAPAN, "SubmarineAttack")
    play(game, "done")
    assert game.over


def test_submarine_may_fire_after_a_round_of_pursuit():
    game = battle({"NPO": "I-Boat, Kako, Nevada"})
    play(game, *QUIET_NIGHT, "done", "stay", "retreat", "pursue Kako", "done", *QUIET_NIGHT)
    assert choices(game, "aim", "I-Boat") == {"Nevada"}


def test_submarine_cannot_be_attacked():
    game = battle({"NPO": "I-Boat, Kako, RAAF"})
    play(game, "day", "day")
    assert choices(game, "aim", "RAAF") == {"Kako"}


def test_submarine_fires_before_enemy_carriers_raid_and_does_not_stop_them():
    game = battle({"MRN": "I-Boat, Hornet", "Truk": "Fuso"})
    assert asked(game) == (JAPAN, "SubmarineAttack")
    play(game, "done")
    assert asked(game) == (ALLIES, "Raid")


def test_submarine_that_did_not_fire_goes_home_after_the_battles():
    assert where(phase(EndBattles(), {"COR": "I-Boat"}), "I-Boat") == "Yokosuka"


def test_submarine_whose_home_has_fallen_picks_another_port():
    game = battle({"JAP": "F-Boat, Yamato"}, held={"Pearl Harbor": JAPAN}, dice=[1])
    play(game, "aim F-Boat at Yamato", "done")
    assert choices(game, "return", "F-Boat") == {"Singapore", "Ceylon", "Australia", "Samoa"}
