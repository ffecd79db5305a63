"""Rule 7: return to port."""

import pytest

from campaign.rules.movement import Sweeps
from campaign.rules.ports import Recall
from tactical.core.sides import ALLIES, JAPAN
from tests.campaign.rules.table import (
    assert_refused,
    battle,
    choices,
    damage,
    holder,
    phase,
    play,
    where,
)

US_PORTS = {"Singapore", "Australia", "Samoa", "Pearl Harbor", "Truk"}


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


JAPANESE_PORTS = {"Yokosuka", "Truk", "Saigon"}
JAPAN_HOLDS_LAE = {"Lae": JAPAN}
MISS, DISABLE, HIT = 1, 5, 6


def after_a_quiet_night(units, dice=(), **position):
    """In the South Pacific. Both sides have held their fire, and Japan may now retreat."""
    game = battle(units, dice=dice, held=JAPAN_HOLDS_LAE, **position)
    play(game, "night", "night")
    while game.decision().topic != "Retreat":
        play(game, "done")
    return game


@pytest.mark.parametrize(("target", "japan_fires"), [("Aoba", ["done"]), ("Kure SNLF", [])])
def test_disabled_japanese_unit_may_go_to_a_base_that_touches_the_area(target, japan_fires):
    game = battle({"SPO": f"{target}, Houston"}, dice=[DISABLE], held=JAPAN_HOLDS_LAE)
    play(game, "night", "night", *japan_fires, f"aim Houston at {target}", "done")
    assert choices(game, "return", target) == JAPANESE_PORTS | {"Lae"}
    assert_refused(game, f"return {target} to Saipan", "does not touch South Pacific Ocean", 7)
    assert_refused(game, f"return {target} to Guadalcanal", "the enemy holds Guadalcanal", 7)
    play(game, f"return {target} to Lae", "done")
    assert where(game, target) == "Lae"


@pytest.mark.parametrize("unit", ["Houston", "1st Marines", "5th Air Force"])
def test_retreating_allied_unit_may_go_to_a_base_that_touches_the_area(unit):
    game = after_a_quiet_night({"SPO": f"Fuso, {unit}"}, damage={"Fuso": 3})
    play(game, "stay", "retreat")
    assert {"Guadalcanal", "Samoa"} <= choices(game, "return", unit)
    assert not {"Lae", "New Hebrides"} & choices(game, "return", unit)


def test_ship_that_retreats_to_a_base_can_be_raided_there():
    raid = [HIT, MISS, MISS, MISS, 2]  # Hornet's four dice, and one for damage
    game = after_a_quiet_night({"SPO": "Aoba, Hornet"}, raid)
    play(game, "retreat", "done")  # Hornet does not pursue
    play(game, "return Aoba to Lae", "done", "aim Hornet at Aoba", "done")
    assert (where(game, "Aoba"), damage(game, "Aoba")) == ("Lae", 2)


def test_ship_that_retreats_to_a_base_must_leave_for_a_port_when_it_falls():
    game = after_a_quiet_night({"SPO": "Aoba, Idaho, 1st Marines"})
    play(game, "retreat", "return Aoba to Lae", "done", "land 1st Marines on Lae", "done")
    assert choices(game, "return", "Aoba") == JAPANESE_PORTS


def test_unit_driven_from_a_base_may_not_choose_another_base():
    game = battle({"MSH": "1st Marines", "Kwajalein": "Aoba"})
    play(game, "land 1st Marines on Kwajalein", "done")
    assert_refused(game, "return Aoba to Maloelap", "driven from a place must go to a port", 7)


def test_marines_that_retreat_to_a_base_are_its_garrison():
    game = after_a_quiet_night({"SPO": "Kure SNLF, Idaho, 1st Marines"}, damage={"Idaho": 2})
    play(game, "retreat", "return Kure SNLF to Lae", "done", "land 1st Marines on Lae", "done")
    assert (holder(game, "Lae"), where(game, "Kure SNLF")) == (JAPAN, "awaited")


def sweep_that_fails(**held):
    game = phase(Sweeps(ALLIES), {"Andaman Islands": "Revenge"}, dice=[6], held=held)
    play(game, "sweep Revenge to Indonesia", "done")
    return game


def test_sweeper_that_fails_its_speed_roll_goes_to_a_port_and_not_a_base():
    game = sweep_that_fails()
    assert choices(game, "return", "Revenge") == {"Singapore", "Ceylon"}
    assert_refused(game, "return Revenge to Lae", "fails its speed roll must go to a port", 7)


def test_sweeper_that_fails_and_has_no_port_goes_to_a_base_on_its_area():
    game = sweep_that_fails(Singapore=JAPAN, Ceylon=JAPAN)
    assert choices(game, "return", "Revenge") == {"Philippines", "Lae"}
