"""Rule 7: return to port."""

import pytest

from campaign.rules.ports import Recall, ToPort
from campaign.state.position import Duty
from tactical.core.sides import ALLIES, JAPAN
from tests.campaign.rules.table import (
    BOARD,
    assert_refused,
    choices,
    names,
    phase,
    play,
    set_out,
    start,
    where,
)

US_PORTS = {"Singapore", "Australia", "Samoa", "Pearl Harbor", "Truk"}


def out_of_the_fight(area, units, **position):
    position = set_out({area: units}, **position)
    for name in names(units):
        position.duty[BOARD.unit_named[name].id] = Duty.HOMING
    return start(position, ToPort(ALLIES))


def test_ship_returns_to_any_friendly_port_or_to_a_friendly_base_on_its_area():
    game = phase(Recall(JAPAN), {"MRN": "Fuso"})
    assert choices(game, "return", "Fuso") == {"Yokosuka", "Truk", "Saigon", "Saipan"}
    assert_refused(game, "return Fuso to Okinawa", "does not touch Marianas Islands", 7)
    assert_refused(game, "return Fuso to Philippines", "the enemy holds Philippines", 7)
    assert_refused(game, "return Fuso to Samoa", "the enemy holds Samoa", 7)
    play(game, "return Fuso to Saipan", "done")
    assert where(game, "Fuso") == "Saipan"


def test_every_unit_at_sea_must_return_and_those_in_port_stay():
    game = phase(Recall(JAPAN), {"MRN": "Fuso, Kure SNLF, 21st Air Flotilla", "Okinawa": "Ise"})
    play(game, "return Fuso, Kure SNLF to Truk")
    assert_refused(game, "done", "orders are still needed for 21st Air Flotilla", 7)
    assert choices(game, "return", "Ise") == set()


@pytest.mark.parametrize(
    ("unit", "ports"),
    [
        ("Houston", US_PORTS),
        ("Victorious", US_PORTS),
        ("Exeter", {"Singapore", "Ceylon"}),
        ("Canberra", US_PORTS | {"Ceylon"}),
        ("De Ruyter", US_PORTS | {"Ceylon"}),
        ("7th Air Force", US_PORTS | {"Ceylon"}),
        ("1st Marines", US_PORTS | {"Ceylon"}),
    ],
)
def test_each_navy_has_its_ports_and_the_bars_bind_ships_only(unit, ports):
    game = phase(Recall(ALLIES), {"JAP": unit}, held={"Truk": ALLIES})
    assert choices(game, "return", unit) == ports


def test_barred_port_is_refused():
    game = phase(Recall(ALLIES), {"JAP": "Houston, Exeter"})
    assert_refused(game, "return Houston to Ceylon", "US ships never use Ceylon", 7)
    assert_refused(game, "return Exeter to Samoa", "British ships never use Samoa", 7)


def test_ship_with_one_place_to_go_needs_no_order():
    game = phase(Recall(ALLIES), {"JAP": "Houston, Exeter"}, held={"Singapore": JAPAN})
    assert_refused(game, "return Exeter to Ceylon", "has only Ceylon to go to", 7)
    play(game, "return Houston to Samoa", "done")
    assert where(game, "Exeter") == "Ceylon"


def test_ship_with_nowhere_to_go_is_lost():
    game = phase(Recall(ALLIES), {"JAP": "Exeter"}, held={"Singapore": JAPAN, "Ceylon": JAPAN})
    assert where(game, "Exeter") == "sunk"


def test_before_the_end_of_the_turn_a_unit_goes_to_a_port_and_not_a_base():
    game = out_of_the_fight("CPO", "Houston")
    assert_refused(game, "return Houston to Midway", "must go to a port and not a base", 7)


def test_before_the_end_of_the_turn_a_unit_with_no_port_goes_to_a_base_on_its_area():
    game = out_of_the_fight("IND", "Exeter", held={"Singapore": JAPAN, "Ceylon": JAPAN})
    assert choices(game, "return", "Exeter") == {"Philippines", "Lae"}
