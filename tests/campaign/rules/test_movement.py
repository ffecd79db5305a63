"""Rule 3: patrols, sweeps and marines."""

import pytest

from campaign.rules.movement import MoveMarines, Patrols, Sweeps
from campaign.state.position import Duty
from tactical.core.sides import ALLIES, JAPAN
from tests.campaign.rules.table import (
    BOARD,
    assert_refused,
    choices,
    dice_left,
    duty,
    offered,
    phase,
    play,
    set_out,
    start,
    where,
)

NO_FLAGS = dict.fromkeys(BOARD.area_coded)
TWO_FROM_YOKOSUKA = {"JAP", "ALE", "CPO", "MRN", "IND"}


@pytest.mark.parametrize("area", ["MRN", "MSH", "SPO"])
def test_patrol_enters_any_area_its_port_touches_without_a_roll(area):
    game = phase(Patrols(JAPAN), {"Truk": "Fuso"})
    play(game, f"patrol Fuso to {area}", "done")
    assert (where(game, "Fuso"), duty(game, "Fuso")) == (area, Duty.PATROL)


def test_ship_sails_from_a_base_as_from_a_port():
    game = phase(Patrols(JAPAN), {"Okinawa": "Fuso"})
    assert choices(game, "patrol", "Fuso") == TWO_FROM_YOKOSUKA


@pytest.mark.parametrize(("roll", "arrives_as"), [(3, Duty.PATROL), (4, Duty.SWEEP)])
def test_patrol_to_a_second_area_must_roll_under_its_speed_or_arrive_sweeping(roll, arrives_as):
    game = phase(Patrols(JAPAN), {"Yokosuka": "Fuso"}, dice=[roll])
    play(game, "patrol Fuso to Indonesia", "done")
    assert (where(game, "Fuso"), duty(game, "Fuso"), dice_left(game)) == ("IND", arrives_as, 0)


def test_patrol_cannot_enter_a_third_area():
    game = phase(Patrols(JAPAN), {"Yokosuka": "Shokaku"}, held=NO_FLAGS)
    assert choices(game, "patrol", "Shokaku") == TWO_FROM_YOKOSUKA
    assert_refused(game, "patrol Shokaku to MSH", "3 areas from Yokosuka", 3)


def test_speed_roll_uses_the_speed_left_after_damage():
    game = phase(Patrols(JAPAN), {"Yokosuka": "Shokaku"}, damage={"Shokaku": 2}, dice=[6])
    play(game, "patrol Shokaku to IND", "done")
    assert duty(game, "Shokaku") is Duty.SWEEP


def test_ship_too_fast_to_fail_does_not_roll():
    game = phase(Patrols(JAPAN), {"Yokosuka": "Atago"}, dice=[6])
    play(game, "patrol Atago to IND", "done")
    assert (duty(game, "Atago"), dice_left(game)) == (Duty.PATROL, 1)


@pytest.mark.parametrize(
    ("side", "port", "ship", "free", "rolled", "too_far"),
    [
        (JAPAN, "Yokosuka", "Fuso", "MRN", "MSH", "USM"),
        (ALLIES, "Samoa", "Houston", "MSH", "MRN", "JAP"),
        (ALLIES, "Samoa", "Victorious", "MSH", "MRN", "JAP"),
        (ALLIES, "Ceylon", "Exeter", "BOB", "IND", "SPO"),
        (ALLIES, "Samoa", "Canberra", "USM", "MSH", "MRN"),
        (ALLIES, "Samoa", "De Ruyter", "USM", "MSH", "MRN"),
    ],
)
def test_sweep_goes_as_far_as_its_navy_allows(side, port, ship, free, rolled, too_far):
    for area, rolls in [(free, 0), (rolled, 1)]:
        game = phase(Sweeps(side), {port: ship}, held=NO_FLAGS, damage={ship: 1}, dice=[1])
        assert_refused(game, f"sweep {ship} to {too_far}", f"{ship} can go", 3)
        play(game, f"sweep {ship} to {area}", "done")
        assert (where(game, ship), duty(game, ship), game.dice.rolled) == (area, Duty.SWEEP, rolls)


def test_sweeper_that_fails_its_roll_goes_to_any_friendly_port_and_stays():
    game = phase(Sweeps(JAPAN), {"Yokosuka": "Fuso"}, dice=[4])
    play(game, "sweep Fuso to MSH", "done")
    assert choices(game, "return", "Fuso") == {"Yokosuka", "Truk", "Saigon"}
    play(game, "return Fuso to Saigon", "done")
    assert (where(game, "Fuso"), duty(game, "Fuso")) == ("Saigon", Duty.RESTING)


def test_unit_may_enter_an_area_under_the_enemy_flag_but_not_pass_through():
    game = phase(Sweeps(JAPAN), {"Saigon": "Akagi"})
    assert choices(game, "sweep", "Akagi") == {"IND"}
    assert_refused(game, "sweep Akagi to BOB", "enemy flags block every route from Saigon", 3)


def test_way_round_an_enemy_flag_counts_its_full_length():
    held = NO_FLAGS | {"USM": JAPAN, "IOC": JAPAN}
    game = phase(Sweeps(ALLIES), {"Australia": "Nevada"}, held=held, dice=[1])
    assert_refused(game, "sweep Nevada to HAW", "4 areas from Australia", 3)
    play(game, "sweep Nevada to IND", "done")  # by COR and SPO
    assert dice_left(game) == 0


def test_enemy_ships_block_nothing():
    game = phase(Patrols(JAPAN), {"Yokosuka": "Atago", "JAP": "Iowa"})
    assert choices(game, "patrol", "Atago") == TWO_FROM_YOKOSUKA


def test_there_is_no_stacking_limit():
    fleet = [unit.name for unit in BOARD.units_of(JAPAN) if unit.is_ship]
    game = phase(Patrols(JAPAN), {"Yokosuka": ", ".join(fleet)})
    play(game, "patrol all to JAP", "done")
    assert {where(game, name) for name in fleet} == {"JAP"}


def test_marines_go_two_areas_without_a_roll_and_no_further():
    game = phase(MoveMarines(JAPAN), {"Yokosuka": "Kure SNLF"}, held=NO_FLAGS)
    assert choices(game, "move", "Kure SNLF") == TWO_FROM_YOKOSUKA
    play(game, "move Kure SNLF to CPO", "done")
    assert where(game, "Kure SNLF") == "CPO"


def test_marines_cannot_pass_an_enemy_flag():
    game = phase(MoveMarines(JAPAN), {"Saigon": "Kure SNLF"})
    assert choices(game, "move", "Kure SNLF") == {"IND"}


def test_every_ship_still_in_port_and_not_under_repair_may_sweep():
    position = set_out({"Yokosuka": "Akagi, Kaga, Soryu, Kure SNLF"}, damage={"Kaga": 1})
    game = start(position, Patrols(JAPAN), Sweeps(JAPAN))
    play(game, "patrol Akagi to JAP", "repair Kaga", "done")
    assert offered(game, "sweep") == {"Soryu"}
    assert_refused(game, "sweep Kaga to JAP", "Kaga stays in Yokosuka this turn", 3)


def test_crippled_ship_may_sail():
    game = phase(Patrols(JAPAN), {"Truk": "Akagi"}, damage={"Akagi": 4})
    assert offered(game, "patrol") == {"Akagi"}


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ("patrol Akagi to Midway", "only to sea areas"),
        ("patrol Nevada to HAW", "Nevada is the enemy's"),
        ("patrol Kure SNLF to JAP", "moves in another phase"),
        ("patrol Yamato to JAP", "Yamato is awaited"),
        ("patrol Soryu to JAP", "already at sea"),
        ("patrol Kaga to MRN", "Kaga is bottomed"),
    ],
)
def test_illegal_move_is_refused_with_its_reason(order, reason):
    units = {"Truk": "Akagi, Kaga, Kure SNLF", "JAP": "Soryu", "Pearl Harbor": "Nevada"}
    assert_refused(phase(Patrols(JAPAN), units, damage={"Kaga": 5}), order, reason, 3)
