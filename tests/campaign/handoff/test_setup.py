"""Campaign units become the forces of a battle."""

from math import ceil

import pytest

from campaign.handoff.setup import hull
from tactical.carrier.ai.targets import worth
from tactical.carrier.rules.damage_control import control_damage, repair
from tactical.carrier.rules.decks import can_fly
from tactical.carrier.rules.sequence import start_carrier_battle
from tactical.core.dice import scripted
from tactical.core.sides import ALLIES, JAPAN
from tactical.scenarios import load_scenario, scenario_text
from tests.campaign.handoff.meetings import DATA, counters, dawn, hit, meeting, setup_of, ship_in
from tests.campaign.rules.table import BOARD

SEVEN = {
    "Akagi": 40,
    "Kaga": 40,
    "Hiryu": 32,
    "Soryu": 32,
    "Yorktown": 35,
    "Enterprise": 35,
    "Hornet": 35,
}
AFLOAT = [unit for unit in BOARD.units if not unit.is_air and not unit.is_submarine]
FLYING = [unit for unit in BOARD.units if unit.airstrike]


def is_fighter(squadron):
    return BOARD.charts.aircraft[squadron.aircraft].is_fighter


def test_hull_of_every_ship():
    for ship in AFLOAT:
        usual = 24 + 4 * ship.armor if ship.is_carrier else ceil(7.5 * (ship.armor + 1))
        assert hull(BOARD, ship) == SEVEN.get(ship.name, usual), ship.name


@pytest.mark.parametrize(
    ("name", "old", "boxes"),
    [("Akagi", 1, 8), ("Hornet", 1, 12), ("Hornet", 2, 24), ("Hiryu", 1, 16)],
)
def test_old_damage_fills_its_share_of_the_boxes_rounded_up(name, old, boxes):
    game = meeting("Akagi, Hiryu, Hornet", damage={name: old})
    assert ship_in(setup_of(game), name).damage == boxes


def test_old_damage_is_not_rolled_for_and_neither_stops_a_ship_nor_closes_its_deck():
    battle = dawn(meeting("Akagi, Kaga, Hornet", damage={"Akagi": 3, "Kaga": 4}))
    battle.dice = scripted()
    control_damage(battle)
    akagi, kaga = battle.target_named("Akagi"), battle.target_named("Kaga")
    assert (akagi.damage, kaga.damage, kaga.speed(20)) == (24, 32, 20)
    assert can_fly(battle, battle.decks[akagi.deck])


def test_old_damage_cannot_be_repaired():
    battle = dawn(meeting("Akagi, Hornet", damage={"Akagi": 2}))
    akagi = hit(battle, "Akagi", 1)
    battle.dice = scripted(10)  # two boxes mended
    repair(battle, akagi)
    assert akagi.damage == 16


def test_crippled_carrier_brings_no_aircraft():
    assert (
        ship_in(setup_of(meeting("Akagi, Hornet", damage={"Hornet": 2})), "Hornet").squadrons == ()
    )


@pytest.mark.parametrize("turn", range(1, BOARD.turns + 1))
def test_every_air_group_has_its_size_its_navys_types_and_its_crew(turn):
    for unit in FLYING:
        setup = setup_of(meeting(f"{unit.name}, Kako, Houston", turn=turn))
        force = setup.force(unit.side)
        group = force.air_units()[0] if unit.is_air else ship_in(setup, unit.name)
        eras = [g for g in DATA.air_groups if unit.navy.name in g.navies and g.kind is unit.kind]
        flown = max((g for g in eras if g.from_turn <= turn), key=lambda g: g.from_turn)
        size = DATA.named_air_groups.get(
            unit.name, ceil(flown.counters_per_airstrike * unit.airstrike)
        )
        assert counters(group) == size
        assert {s.crew for s in group.squadrons} == {
            flown.bonus_crew if unit.airstrike_bonus else flown.crew
        }
        for name, share in flown.mix.items():
            count = sum(s.count for s in group.squadrons if s.aircraft == name)
            assert abs(count - size * share / sum(flown.mix.values())) < 1
        assert len(dawn(meeting(f"{unit.name}, Kako, Houston", turn=turn)).planes) == size


def test_carrier_starts_with_cap_up_and_one_strike_spotted():
    akagi = ship_in(setup_of(meeting("Akagi, Hornet")), "Akagi")
    fighters = sum(s.count for s in akagi.squadrons if is_fighter(s))
    assert abs(counters(akagi, "cap") - fighters * DATA.cap_percent / 100) <= 0.5
    assert [s.starts for s in akagi.squadrons if not is_fighter(s)] == ["deck", "hangar"]


def test_damaged_air_unit_is_at_full_strength_on_an_airfield_that_starts_found():
    whole, worn = (meeting("Akagi, RAAF", damage={"RAAF": points}) for points in (0, 3))
    assert setup_of(worn).allies == setup_of(whole).allies
    tables = dawn(worn).tables
    assert [(t.ashore, t.layout) for t in tables if t.found] == [(True, "")]


@pytest.mark.parametrize(("air", "side"), [("21st Air Flotilla", JAPAN), ("7th Air Force", ALLIES)])
def test_central_pacific_battle_with_land_based_air_is_midway_whoever_holds_it(air, side):
    game = meeting(f"Akagi, Hornet, {air}", "CPO", held={"Midway": side})
    battle = dawn(game, "CPO")
    assert battle.setup.name == "Midway"
    assert [(t.name, t.side, t.layout) for t in battle.tables if t.ashore] == [
        ("Midway", side, "atoll")
    ]


def test_other_battles_are_named_for_their_area_and_date():
    assert (
        setup_of(meeting("Akagi, Hornet", "CPO", turn=1), "CPO").name
        == "Central Pacific Ocean, December 1941"
    )
    assert (
        setup_of(meeting("Akagi, RAAF", "COR", turn=3), "COR").name
        == "Coral Sea, May to September 1942"
    )


@pytest.mark.parametrize(("count", "groups"), [(1, 1), (4, 1), (5, 2), (8, 2), (9, 3)])
def test_groups_hold_four_carriers_at_most_and_each_has_a_table_and_a_screen(count, groups):
    carriers = [u.name for u in BOARD.units_of(JAPAN) if u.is_carrier][:count]
    battle = start_carrier_battle(setup_of(meeting(", ".join([*carriers, "Kako", "Hornet"]))))
    assert (battle.decision().side, battle.decision().topic) == (JAPAN, "FormGroups")
    battle.apply("done")
    fleets = [ships for t in battle.tables if t.side is JAPAN and (ships := battle.standing(t))]
    assert len(fleets) == groups
    for ships in fleets:
        assert 1 <= sum(ship.is_carrier for ship in ships) <= 4
        assert [ship.kind for ship in ships if not ship.unit] == ["destroyer"] * DATA.screen


def test_marines_are_transports():
    battle = dawn(meeting("Akagi, Kure SNLF, Hornet"))
    assert (battle.target_named("Kure SNLF").card, battle.target_named("Kure SNLF").hull) == (
        "marines",
        30,
    )


def test_flag_and_land_based_air_each_add_to_the_search():
    setup = setup_of(meeting("Akagi, Hornet, RAAF", held={"NPO": JAPAN}))
    assert setup.japan.finding_faces == DATA.finding_faces + DATA.faces_for_flag
    assert setup.allies.finding_faces == DATA.finding_faces + DATA.faces_for_land_air
    assert (
        setup_of(meeting("Akagi, Hornet", held={"NPO": None})).japan.finding_faces
        == DATA.finding_faces
    )


@pytest.mark.parametrize(("number", "found"), [(1, False), (2, True)])
def test_everyone_starts_found_after_the_first_round(number, found):
    setup = setup_of(meeting("Akagi, Hornet"), round=number)
    assert (setup.japan.found, setup.allies.found) == (found, found)


def test_computer_admirals_prize_carriers_marines_and_patrollers():
    battle = dawn(meeting("Akagi, Kure SNLF, Kako, Aoba, Hornet", sweeping="Akagi, Aoba"))
    akagi, marines, patroller, sweeper = (
        worth(battle, battle.target_named(name)) for name in ("Akagi", "Kure SNLF", "Kako", "Aoba")
    )
    assert min(akagi, marines, patroller) > sweeper


def test_battle_takes_its_length_and_its_cap_limit_from_the_table():
    battle = dawn(meeting("Akagi, Hornet"))
    assert (battle.last_turn, battle.setup.japan.most_cap) == (DATA.turns, DATA.most_cap)


def test_campaigns_battle_can_be_written_to_a_file_and_read_back(tmp_path):
    game = meeting("Akagi, Kako, Kure SNLF, Hornet, 7th Air Force", "CPO", damage={"Akagi": 1})
    (tmp_path / "battle.toml").write_text(scenario_text(setup_of(game, "CPO")), "utf-8")
    assert load_scenario(tmp_path / "battle.toml") == setup_of(game, "CPO")
