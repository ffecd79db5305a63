"""Rule 8: turn 1."""

import pytest

from campaign.handoff.setup import campaign_setup
from campaign.rules.surprise import Indonesia, PearlHarbor
from campaign.rules.turn import Turn
from campaign.state.invariants import faults
from campaign.state.position import Duty
from tactical.carrier.kinds import AirRole
from tactical.core.sides import ALLIES, JAPAN
from tests.campaign.rules.table import (
    BOARD,
    asked,
    assert_refused,
    battle,
    choices,
    damage,
    dice_left,
    due,
    duty,
    holder,
    names,
    offered,
    phase,
    play,
    where,
)

NO_GROUPS = [6, 6, 6, 6]
MOVERS = {"Houston", "Exeter", "De Ruyter", "Australia", "Canberra"}


def opening(*dice):
    return phase(Turn(), {}, turn=1, dice=dice)


def hawaii(at_sea, in_harbor, dice, **position):
    units = {"HAW": at_sea, "Pearl Harbor": in_harbor, "Johnston Island": "Houston"}
    return phase(PearlHarbor(), units, turn=1, dice=dice, **position)


def after_the_raid(at_sea="Hosho, Indianapolis", dice=()):
    """Nevada lies bottomed in the harbor, and no group has turned up."""
    game = hawaii(at_sea, "Nevada", [*NO_GROUPS, *dice], damage={"Nevada": 5})
    play(game, "done", "done")
    return game


def test_ships_of_speed_5_or_more_may_strike_hawaii_as_sweepers_with_no_roll():
    game = opening()
    assert_refused(game, "sweep Nagato to HAW", "only ships of speed 5 or more", 8)
    assert_refused(game, "sweep Kaga to IND", "only picks the strike force", 8)
    play(game, "sweep Kaga, Tone to Hawaiian Islands", "done")
    assert (where(game, "Kaga"), duty(game, "Kaga"), game.dice.rolled) == ("HAW", Duty.SWEEP, 0)


def test_japans_other_units_start_at_yokosuka_and_move_as_usual():
    game = opening()
    play(game, "done")
    assert {where(game, u.name) for u in BOARD.units_of(JAPAN) if u.arrives == 1} == {"Yokosuka"}
    assert choices(game, "patrol", "Kaga") == {"JAP", "ALE", "CPO", "MRN", "IND"}


def test_allied_ships_that_start_at_sea_are_patrollers():
    game = opening()
    at_sea = [unit.name for unit in BOARD.units if unit.is_ship and game.position.at_sea(unit)]
    assert {"Indianapolis", "Minneapolis", "Prince of Wales", "Repulse"} <= set(at_sea)
    assert {duty(game, name) for name in at_sea} == {Duty.PATROL}


def test_only_five_allied_cruisers_may_move():
    game = opening()
    play(game, "done", "done")
    assert offered(game, "patrol") == MOVERS
    assert_refused(game, "patrol Nevada to HAW", "on turn 1 only Houston", 8)
    play(game, "done", "done")
    assert asked(game) == (JAPAN, "MoveMarines")  # the 7th Air Force is not placed
    play(game, "done", "done")
    assert offered(game, "sweep") == MOVERS


def test_raid_is_on_the_harbor_and_the_cruisers_at_sea_and_not_on_johnston_island():
    game = hawaii("Hosho, Tone, Indianapolis, Minneapolis", "Nevada, 7th Air Force", [])
    assert offered(game, "aim") == {"Hosho"}
    targets = {"Nevada", "7th Air Force", "Indianapolis", "Minneapolis"}
    assert choices(game, "aim", "Hosho") == targets
    assert_refused(game, "aim Hosho at Houston", "the choices for Hosho are", 8)


def test_raid_is_two_unanswered_rounds_and_disables_nothing():
    game = hawaii("Hosho, Indianapolis", "Nevada", [4, 5, 3, *NO_GROUPS])
    play(game, "aim Hosho at Indianapolis", "done", "aim Hosho at Nevada", "done")
    assert (duty(game, "Indianapolis"), damage(game, "Nevada")) == (Duty.PATROL, 3)
    assert (asked(game), dice_left(game)) == ((ALLIES, "Retreat"), 0)


@pytest.mark.parametrize(
    ("roll", "area"), [(1, "CPO"), (2, "HAW"), (3, "HAW"), (4, None), (5, None), (6, None)]
)
def test_group_appears_where_its_die_says_or_is_due_on_turn_2(roll, area):
    game = hawaii("", "", [roll, 6, 6, 6])
    for name in names("Enterprise, Salt Lake City, Northampton, Chester"):
        if area:
            assert (where(game, name), duty(game, name)) == (area, Duty.SWEEP)
        else:
            assert (where(game, name), due(game, name)) == ("awaited", 2)


def test_each_of_the_four_groups_has_its_own_die():
    game = hawaii("", "", [6, 1, 2, 1])
    carriers = ["Enterprise", "Lexington", "Saratoga", "Hornet"]
    assert [where(game, name) for name in carriers] == ["awaited", "CPO", "HAW", "CPO"]


def test_survivors_that_can_sail_put_to_sea_as_sweepers_with_the_7th_air_force():
    harbor = "Nevada, Arizona, 7th Air Force"
    game = hawaii("", harbor, NO_GROUPS, damage={"Nevada": 5, "Arizona": 4})
    assert [where(game, name) for name in names(harbor)] == ["Pearl Harbor", "HAW", "HAW"]
    assert (duty(game, "Arizona"), duty(game, "7th Air Force")) == (Duty.SWEEP, Duty.PATROL)


def test_i_boat_may_fire_once_the_groups_are_rolled_for():
    game = hawaii("I-Boat", "", [6, 6, 2, 6])
    assert choices(game, "aim", "I-Boat") == {"Saratoga"}


def test_allies_may_retreat_at_once_and_japan_does_not_pursue():
    game = after_the_raid("Hosho, Tone, Indianapolis")
    play(game, "retreat", "return Indianapolis to Samoa", "done")
    assert asked(game) == (JAPAN, "StayOffHawaii")


def test_japan_may_leave_unpursued_and_gets_no_further_raid():
    game = after_the_raid()
    play(game, "stay", "retreat", "return Hosho to Truk", "done")
    assert (game.over, where(game, "Hosho")) == (True, "Truk")


def test_japan_stays_for_at_most_two_more_rounds_and_then_leaves_unpursued():
    game = after_the_raid()
    play(game, "stay", "stay", "day", "day", "done")
    assert asked(game) == (JAPAN, "StayOffHawaii")
    play(game, "stay")
    assert asked(game) == (ALLIES, "Retreat")
    play(game, "stay", "day", "day", "done", "return Hosho to Truk", "done")
    assert (game.over, where(game, "Indianapolis")) == (True, "HAW")


def test_in_the_extra_rounds_a_carrier_strikes_the_harbor_or_the_sea_by_day():
    game = after_the_raid("Hosho, Ryujo, Indianapolis", [4, 4, 5, 2])
    play(game, "stay", "stay", "day", "day", "aim Hosho at Indianapolis", "aim Ryujo at Nevada")
    play(game, "done")
    assert (duty(game, "Indianapolis"), duty(game, "Nevada")) == (Duty.HOMING, Duty.READY)
    assert damage(game, "Nevada") == 5 + 2


def test_harbor_cannot_be_attacked_at_night():
    game = after_the_raid("Hosho, Tone, Indianapolis")
    play(game, "stay", "stay", "night", "night")
    assert choices(game, "aim", "Tone") == {"Indianapolis"}


def test_with_no_enemy_at_sea_each_extra_round_is_a_raid_on_the_harbor():
    game = after_the_raid("Hosho", [6, 1, 6, 1])
    play(game, *["stay", "aim Hosho at Nevada", "done"] * 2)
    assert (damage(game, "Nevada"), asked(game)) == (5 + 1 + 1, (JAPAN, "ToPort"))


def test_carrier_sent_against_the_harbor_rolls_board_dice_and_brings_only_fighters_to_sea():
    game = after_the_raid("Akagi, Kaga, Indianapolis", [1, 1, 1, 1, 1])
    game.options = game.options.model_copy(update={"carrier_battles": "tactical"})
    play(game, "stay", "stay", "day", "day")
    assert choices(game, "aim", "Akagi") == {"Nevada"}
    play(game, "aim Akagi at Nevada", "done")
    setup = campaign_setup(game, game.choice().fight)
    roles = {
        ship.name: {BOARD.charts.aircraft[squadron.aircraft].role for squadron in ship.squadrons}
        for group in setup.japan.groups
        for ship in group.ships
    }
    assert roles["Akagi"] == {AirRole.FIGHTER} < roles["Kaga"]


def test_air_units_in_indonesia_make_two_unanswered_rounds_without_disabling():
    units = {"IND": "21st Air Flotilla, Hosho, Prince of Wales, Repulse, 5th Air Force, Houston"}
    game = phase(Indonesia(), units, turn=1, dice=[5, 5, 5, 6, 1, 1, 2])
    assert offered(game, "aim") == {"21st Air Flotilla"}
    targets = {"Prince of Wales", "Repulse", "5th Air Force"}
    assert choices(game, "aim", "21st Air Flotilla") == targets
    play(game, *["aim 21st Air Flotilla at Repulse", "done"] * 2)
    assert (duty(game, "Repulse"), damage(game, "Repulse")) == (Duty.PATROL, 2)
    assert (asked(game), dice_left(game)) == ((JAPAN, "DayOrNight"), 0)


def test_allies_in_indonesia_fight_one_ordinary_round_before_they_may_retreat():
    game = phase(Indonesia(), {"IND": "21st Air Flotilla, Repulse"}, turn=1)
    play(game, "done", "done", "day", "day")
    assert asked(game) == (JAPAN, "DayAttack")
    play(game, "done", "stay")
    assert asked(game) == (ALLIES, "Retreat")


def test_whole_of_turn_1():
    game = opening(
        *[6, 6, 1, 1, 5, 4],  # Akagi destroys Arizona with 9
        *[5, 1, 1, 1, 6],  # and bottoms Nevada with 6
        *[1, 4, 5, 6],  # only group W is at sea, in the Central Pacific
        *[6, 1, 1, 6],  # Prince of Wales is sunk
        *[6, 1, 1, 4],  # and Repulse
        *[6, 1, 1, 4, 1, 1],  # and the 5th Air Force destroyed, missing as it goes
        *[5, 3],  # the I-Boat sinks Enterprise
    )
    play(game, "sweep Akagi to HAW", "done")
    play(game, "patrol Fuso to JAP", "patrol Kako to MRN", "done", "done")
    play(game, "place 21st Air Flotilla in IND", "place 22nd Air Flotilla in MSH", "done")
    play(game, "move Yokosuka SNLF to IND", "done", "done", "done", "place I-Boat in CPO", "done")

    assert asked(game) == (JAPAN, "HarborRaid")
    play(game, "aim Akagi at Arizona", "done", "aim Akagi at Nevada", "done")
    play(game, "stay", "retreat", "return Akagi to Truk", "done")

    assert asked(game) == (JAPAN, "SurpriseAttack")
    play(game, "aim 21st Air Flotilla at Prince of Wales", "done")
    play(game, "aim 21st Air Flotilla at Repulse", "done", "day", "day")
    play(game, "aim 21st Air Flotilla at 5th Air Force", "done")
    play(game, "aim 5th Air Force at Yokosuka SNLF", "done", "land Yokosuka SNLF on Lae", "done")

    play(game, "aim I-Boat at Enterprise", "done")
    japan = 3 + 2 + 3 + 1  # JAP, MRN, IND, MSH
    allies = 3 + 2 + 2 + 1  # HAW, USM, COR, BOB
    assert (game.score, dice_left(game), holder(game, "Lae")) == (japan - allies, 0, JAPAN)

    play(game, "return all to Yokosuka", "done")
    play(game, "return British to Ceylon", "return all to Samoa", "done")
    assert (game.turn, list(faults(game))) == (2, [])
    for name in names("Arizona, Prince of Wales, Repulse, Enterprise"):
        assert where(game, name) == "sunk"
    assert {where(game, name) for name in ["Nevada", "Lexington", "Hornet"]} == {"Pearl Harbor"}
    assert (due(game, "5th Air Force"), due(game, "Yokosuka SNLF")) == (3, 3)


def test_only_japan_on_turn_1_may_strike_the_harbor_in_a_day_action():
    game = after_the_raid("Hosho, Hornet")
    play(game, "stay", "stay", "day", "day", "done")
    assert choices(game, "aim", "Hornet") == {"Hosho"}
    game = battle({"HAW": "Hosho, Hornet", "Pearl Harbor": "Nevada"})
    play(game, "day", "day")
    assert choices(game, "aim", "Hosho") == {"Hornet"}
