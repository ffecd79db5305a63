"""A battle's outcome becomes losses in the campaign."""

from math import ceil

import pytest

from campaign import outcome, play_out
from campaign.handoff.losses import losses
from campaign.rules.tactical_actions import CAUSE, take_losses
from campaign.rules.turn import NextTurn
from campaign.state.position import Duty
from tactical.carrier.invariants import faults
from tactical.carrier.kinds import Cause
from tactical.carrier.victory import wrecked
from tactical.resolvers import start_battle
from tests.campaign.handoff.meetings import (
    DATA,
    counters,
    dawn,
    down,
    hit,
    meeting,
    settle,
    setup_of,
    ship_in,
)
from tests.campaign.rules.table import BOARD, damage, duty, where

AKAGI = BOARD.unit_named["Akagi"]
FLOTILLA = "21st Air Flotilla"
FIGHTING = [unit for unit in BOARD.units if not unit.is_submarine]
ONE_OF_EACH = {(u.kind, u.armor, DATA.named_hulls.get(u.name)): u for u in FIGHTING}.values()


def after(name, boxes, fires=0, old=0):
    game = meeting("Akagi, Zuiho, Kure SNLF, Hornet", damage={name: old})
    battle = dawn(game)
    hit(battle, name, boxes, fires)
    settle(game, battle)
    return game


@pytest.mark.parametrize("unit", ONE_OF_EACH, ids=lambda unit: unit.name)
def test_battle_in_which_nothing_is_hit_changes_nothing(unit):
    for old in range(unit.armor + (not unit.is_air)):
        game = meeting(f"Kaga, Hornet, {unit.name}", damage={unit.name: old})
        before = game.copy().position
        settle(game, dawn(game))
        assert (game.position, game.events) == (before, [])


@pytest.mark.parametrize(("boxes", "fires"), [(40, 0), (31, 1)])
def test_ship_sunk_or_still_burning_at_level_d_is_sunk(boxes, fires):
    assert where(after("Akagi", boxes, fires), "Akagi") == "sunk"


def test_marines_that_are_sunk_are_rebuilt():
    assert where(after("Kure SNLF", 30), "Kure SNLF") == "awaited"


def test_ship_at_level_d_with_its_fires_out_is_crippled_and_disabled():
    game = after("Akagi", 31)  # which would otherwise be 3 damage
    assert (damage(game, "Akagi"), duty(game, "Akagi")) == (4, Duty.HOMING)


@pytest.mark.parametrize(("boxes", "points"), [(21, 2), (30, 3)])
def test_ship_at_level_h_is_disabled_with_its_damage_even_if_it_burns(boxes, points):
    game = after("Akagi", boxes, fires=1)
    assert (damage(game, "Akagi"), duty(game, "Akagi")) == (points, Duty.HOMING)


def test_carrier_with_its_flight_deck_still_out_is_disabled():
    game = meeting("Akagi, Hornet")
    battle = dawn(game)
    hit(battle, "Akagi", 21).damage = 20
    settle(game, battle)
    assert (damage(game, "Akagi"), duty(game, "Akagi")) == (2, Duty.HOMING)


@pytest.mark.parametrize(
    ("name", "old", "boxes", "points"),
    [
        ("Akagi", 0, 3, 0),
        ("Akagi", 0, 8, 1),
        ("Akagi", 0, 20, 2),
        ("Akagi", 1, 1, 1),
        ("Akagi", 1, 8, 2),
        ("Hornet", 0, 23, 1),
        ("Hornet", 0, 12, 1),
        ("Zuiho", 0, 12, 0),
    ],
)
def test_boxes_become_their_share_of_damage_rounded_down(name, old, boxes, points):
    game = after(name, boxes, old=old)
    assert damage(game, name) == points


@pytest.mark.parametrize(
    ("name", "boxes", "points"),
    [("Akagi", 4, 1), ("Hornet", 5, 0), ("Hornet", 6, 1), ("Hornet", 11, 1)],
)
def test_half_of_the_first_point_of_damage_counts_as_a_point(name, boxes, points):
    assert damage(after(name, boxes), name) == points


def test_half_a_point_does_not_cripple_a_ship_of_armor_1():
    game = meeting("Hiryu, Hornet")
    battle = dawn(game)
    hit(battle, "Hiryu", 15)  # a point is 16 of her 32 boxes
    settle(game, battle)
    assert damage(game, "Hiryu") == 0


@pytest.mark.parametrize("old", [0, 1])
def test_ship_that_loses_enough_boxes_retires_though_it_is_not_at_level_h(old):
    assert DATA.retires_after + 8 * old <= 20  # level H begins at the 21st of Akagi's 40 boxes
    assert duty(after("Akagi", DATA.retires_after - 1, old=old), "Akagi") is Duty.PATROL
    assert duty(after("Akagi", DATA.retires_after, old=old), "Akagi") is Duty.HOMING


def test_ship_with_no_armor_survives_level_d_with_no_damage():
    game = after("Zuiho", 23)
    assert (where(game, "Zuiho"), damage(game, "Zuiho"), duty(game, "Zuiho")) == (
        "NPO",
        0,
        Duty.HOMING,
    )


def test_second_round_starts_from_the_exact_boxes_and_adds_to_them():
    game = after("Akagi", 7)
    second = dawn(game, round=2)
    assert second.target_named("Akagi").damage == 7
    hit(second, "Akagi", 9)
    settle(game, second)
    assert damage(game, "Akagi") == 2


def test_board_damage_since_the_last_battle_counts_if_it_is_more():
    game = after("Akagi", 7)
    game.position.damage[AKAGI.id] = 2
    assert ship_in(setup_of(game, round=2), "Akagi").damage == 16


def with_losses(lost):
    game = meeting("Akagi, Hornet")
    battle = dawn(game)
    full = counters(ship_in(battle.setup, "Akagi"))
    down(battle, "Akagi", lost, Cause.FLAK)
    hit(battle, "Akagi", 3)
    settle(game, battle)
    return game, full


@pytest.mark.parametrize("lost", [1, 4, None])
def test_share_of_lost_aircraft_is_back_for_the_next_round_and_sets_the_board_airstrike(lost):
    game, full = with_losses(lost)
    left = full - (lost or full) + (lost or full) * DATA.recovered_percent // 100
    assert counters(ship_in(setup_of(game, round=2), "Akagi")) == left
    assert game.position.airstrike(AKAGI) == ceil(4 * left / full)


def test_losses_of_two_rounds_add_up():
    game, full = with_losses(2)
    second = dawn(game, round=2)
    down(second, "Akagi", 2)
    settle(game, second)
    left = full - 2 * (2 - 2 * DATA.recovered_percent // 100)
    assert counters(ship_in(setup_of(game, round=3), "Akagi")) == left


def test_next_turn_brings_back_every_aircraft_and_forgets_the_odd_boxes():
    game, full = with_losses(None)
    NextTurn().run(game)
    akagi = ship_in(setup_of(game), "Akagi")
    assert (counters(akagi), akagi.damage, game.position.airstrike(AKAGI)) == (full, 0, 4)


def raided(cause, bombed, old=0, area="NPO"):
    game = meeting(f"{FLOTILLA}, Hornet", area, damage={FLOTILLA: old})
    battle = dawn(game, area)
    if cause:
        down(battle, FLOTILLA, cause=cause)
    for site in battle.targets if bombed else []:
        if site.kind == "site":
            hit(battle, site.name, site.hull)
    settle(game, battle)
    return "destroyed" if where(game, FLOTILLA) == "awaited" else damage(game, FLOTILLA)


@pytest.mark.parametrize("area", ["NPO", "CPO"])
@pytest.mark.parametrize("old", [0, 3])
@pytest.mark.parametrize(
    ("cause", "bombed", "halves"),
    [
        (Cause.AIRCRAFT, False, 1),
        (Cause.BOMBS, False, 1),
        (None, True, 1),
        (Cause.AIRCRAFT, True, 2),
        (Cause.FLAK, False, 0),
        (Cause.FUEL, False, 0),
    ],
)
def test_air_unit_loses_by_its_aircraft_and_its_airfield_but_not_to_flak(
    cause, bombed, halves, old, area
):
    points = old + DATA.air_unit_damage * halves // 2
    assert raided(cause, bombed, old, area) == (points if points < 4 else "destroyed")


def bombed(area, names):
    """A campaign, a battle of it in which those targets ashore were destroyed, and the next."""
    game = meeting(f"{FLOTILLA}, Hornet", area)
    battle = dawn(game, area)
    for site in [site for site in battle.targets if site.kind == "site" and names(site.name)]:
        hit(battle, site.name, site.hull)
    settle(game, battle)
    return game, battle, dawn(game, area, round=2)


@pytest.mark.parametrize(
    ("area", "names"),
    [("NPO", lambda name: "hangar" in name), ("CPO", lambda name: "gun post" not in name)],
)
def test_airfield_wrecked_in_one_round_is_still_wrecked_in_the_next(area, names):
    game, first, second = bombed(area, names)
    table = next(table for table in second.tables if table.ashore)
    assert wrecked(second.charts, table, second.targets)
    assert sum(t.damage for t in second.targets) == sum(t.damage for t in first.targets)

    NextTurn().run(game)
    assert not any(target.damage for target in dawn(game, area).targets)


def test_old_damage_to_an_airfield_is_not_counted_again():
    game, _, second = bombed("NPO", lambda name: "hangar" in name)
    before = damage(game, FLOTILLA)
    settle(game, second)
    assert damage(game, FLOTILLA) == before


def test_air_unit_with_no_airfield_left_is_worn_down_in_the_next_round():
    game, _, _ = bombed("NPO", lambda name: True)
    assert damage(game, FLOTILLA) == DATA.air_unit_damage // 2
    battle = start_battle(setup_of(game, round=2), 1, BOARD.charts)
    play_out(battle)
    assert not list(faults(battle))
    take_losses(game, losses(game.position, outcome(battle)), CAUSE)
    assert where(game, FLOTILLA) == "awaited"
