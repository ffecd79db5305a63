"""The check on a position finds what no game could reach."""

from itertools import product
from random import Random

import pytest

from campaign import new_campaign
from campaign.state.invariants import faults
from tactical.core.sides import SIDES
from tests.campaign.rules.table import BOARD, location


def test_opening_position_has_no_faults():
    assert list(faults(new_campaign())) == []


def test_place_with_no_owner_is_a_fault():
    game = new_campaign()
    game.position.holder[location("Attu").id] = None
    assert list(faults(game)) == ["Attu has no owner"]


@pytest.mark.parametrize(
    ("name", "at", "damage", "fault"),
    [
        ("Nevada", "Truk", 0, "Nevada is in the enemy's Truk"),
        ("Nevada", "Ceylon", 0, "Nevada is in Ceylon, which it may not use"),
        ("Nevada", "HAW", 0, "Nevada is ready in Hawaiian Islands"),
        ("Nevada", "Samoa", 9, "Nevada has survived 9 damage"),
        ("Repulse", "IND", 4, "Repulse has survived 4 damage"),
        ("7th Air Force", "Samoa", 4, "7th Air Force has survived 4 damage"),
    ],
)
def test_unit_where_it_cannot_be_is_a_fault(name, at, damage, fault):
    game, unit = new_campaign(), BOARD.unit_named[name]
    game.position.put(unit, location(at), game.position.duty[unit.id])
    game.position.damage[unit.id] = damage
    assert list(faults(game)) == [fault]


def test_units_at_a_location_agree_with_where_each_unit_is_throughout_a_game():
    game, chooser = new_campaign(3, carrier_battles="board"), Random(3)
    while game.turn < 4:
        position = game.position
        for place, side in product(BOARD.locations, SIDES):
            there = [unit for unit in BOARD.units_of(side) if position.at[unit.id] == place.id]
            assert position.units_at(place, side) == there
        game.apply(chooser.choice(game.decision().actions))
