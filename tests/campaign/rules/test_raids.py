"""Rule 5: air raids."""

from campaign.state.position import Duty
from tactical.core.sides import ALLIES, JAPAN
from tests.campaign.rules.table import (
    asked,
    assert_refused,
    battle,
    choices,
    damage,
    dice_left,
    duty,
    offered,
    play,
    where,
)


def test_carriers_raid_every_enemy_unit_in_the_ports_and_bases_on_their_area():
    units = {"Australia": "Nevada", "Guadalcanal": "RAAF, 1st Marines", "Samoa": "Idaho"}
    game = battle({"COR": "Hosho", **units})
    assert choices(game, "aim", "Hosho") == {"Nevada", "RAAF", "1st Marines"}
    assert_refused(game, "aim Hosho at Idaho", "the choices for Hosho are", 5)


def test_raid_is_two_rounds_in_all_with_no_return_fire():
    game = battle(
        {"COR": "Hosho", "Australia": "Hornet", "Guadalcanal": "Idaho"}, dice=[6, 1, 5, 2]
    )
    play(game, "aim Hosho at Hornet", "done")
    assert damage(game, "Hornet") == 1
    play(game, "aim Hosho at Idaho", "done")
    assert (game.over, damage(game, "Idaho"), dice_left(game)) == (True, 2, 0)


def test_allied_carriers_raid_too():
    assert asked(battle({"MRN": "Hornet", "Truk": "Fuso"})) == (ALLIES, "Raid")


def test_raid_does_not_disable():
    game = battle({"CPO": "Hosho", "Midway": "Nevada"}, dice=[4])
    play(game, "aim Hosho at Nevada", "done")
    assert (where(game, "Nevada"), duty(game, "Nevada")) == ("Midway", Duty.READY)


def test_marines_ashore_take_1_damage_a_hit_with_no_roll():
    game = battle({"CPO": "Soryu", "Midway": "1st Marines"}, dice=[6, 5, 1])
    play(game, "aim Soryu at 1st Marines", "done")
    assert damage(game, "1st Marines") == 2


def test_air_unit_in_port_is_destroyed_at_its_defence():
    game = battle({"CPO": "Hosho", "Midway": "RAAF"}, dice=[6, 4])
    play(game, "aim Hosho at RAAF", "done")
    assert where(game, "RAAF") == "awaited"


def test_air_units_and_crippled_carriers_do_not_raid():
    units = {"IND": "Hosho, Akagi, Kongo, 21st Air Flotilla", "Singapore": "Exeter"}
    assert offered(battle(units, damage={"Akagi": 4}), "aim") == {"Hosho"}


def test_submarine_in_port_is_not_raided():
    game = battle({"HAW": "Hosho", "Pearl Harbor": "F-Boat, Nevada"})
    assert choices(game, "aim", "Hosho") == {"Nevada"}


def test_ship_disabled_in_the_battle_can_be_raided_in_the_port_it_went_to():
    game = battle({"USM": "Hosho, Nevada"}, dice=[4])
    play(game, "day", "day", "aim Hosho at Nevada", "done", "return Nevada to Samoa", "done")
    assert (asked(game), choices(game, "aim", "Hosho")) == ((JAPAN, "Raid"), {"Nevada"})


def test_carrier_that_pursued_does_not_raid():
    game = battle({"USM": "Hosho, Ryujo, Nevada"})
    play(game, "day", "day", "done", "stay", "retreat", "pursue Ryujo", "done")
    play(game, "day", "day", "done", "done", "return Nevada to Samoa", "done")
    assert (asked(game), offered(game, "aim")) == ((JAPAN, "Raid"), {"Hosho"})
