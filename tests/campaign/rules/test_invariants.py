"""The check on a position finds what no game could reach."""

import pytest

from campaign import new_campaign
from campaign.state.invariants import faults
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
    game.position.at[unit.id] = location(at).id
    game.position.damage[unit.id] = damage
    assert list(faults(game)) == [fault]
