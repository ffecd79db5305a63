from math import dist
from pathlib import Path

import pytest

from campaign.state.board import standard_board
from campaign.studies.alterations import with_key, with_unit, without_unit
from tactical.core.errors import SeasError
from tactical.scenarios import (
    built_in,
    game_of,
    load_scenario,
    new_battle,
    scenario_from,
)

ONE_OF_EACH_KIND = sorted({game_of(path): name for name, path in built_in().items()}.values())


def checked(values):
    setup = scenario_from(values, Path("What if"), None)
    new_battle(setup)
    return setup


def test_shokaku_joins_the_striking_force_with_sea_room_and_the_aircraft_of_the_day():
    midway = load_scenario("midway")
    *others, shokaku = checked(with_unit(midway, "shokaku", standard_board())).japan.groups[0].ships
    assert (shokaku.name, tuple(others)) == ("Shokaku", midway.japan.groups[0].ships)
    assert {squadron.aircraft for squadron in shokaku.squadrons} == {"Zero", "Val", "Kate"}
    assert 250 < min(dist(shokaku.station, ship.station) for ship in others) < 400


def test_a_carrier_added_to_a_late_battle_flies_late_aircraft():
    setup = checked(with_unit(load_scenario("philippine-sea"), "Saratoga", standard_board()))
    assert "Hellcat" in {each.aircraft for each in setup.allies.groups[0].ships[-1].squadrons}


def test_a_battleship_lent_to_a_convoy_operation_does_not_join_the_submarines():
    germany = checked(with_unit(load_scenario("pq-17"), "Scharnhorst", standard_board())).germany
    joined = next(f for f in germany.forces if f.ships[-1].names == ("Scharnhorst",))
    assert "Tirpitz" in joined.ships[0].names


@pytest.mark.parametrize("name", ["midway", *ONE_OF_EACH_KIND])
def test_any_one_unit_can_be_left_out(name):
    setup = load_scenario(name)
    for side in setup.sides:
        for unit in setup.roster(side)[:6] + setup.roster(side)[-1:]:
            rest = [other for other in setup.roster(side) if other != unit]
            if rest:
                assert checked(without_unit(setup, unit.upper())).roster(side) == rest


def test_a_division_goes_with_its_only_ship():
    japan = checked(without_unit(load_scenario("tassafaronga"), "Takanami")).japan
    assert "Picket" not in [division.name for division in japan.divisions]


def test_a_goal_goes_with_the_last_ship_that_it_names():
    one_left = checked(without_unit(load_scenario("blackett-strait"), "Kinai Maru"))
    assert one_left.japan.goal.ships == ("Nankai Maru",)
    assert checked(without_unit(one_left, "Nankai Maru")).japan.goal is None


def test_an_admiral_goes_with_his_flagship():
    allies = checked(without_unit(load_scenario("midway"), "Yorktown")).allies
    assert [each.admiral for each in allies.command] == ["Spruance"]
    assert allies.faulty_arming is None


def test_any_key_can_be_set():
    midway = load_scenario("midway")
    assert not checked(with_key(midway, "Allies.Radar", "false")).allies.radar
    assert checked(with_key(midway, "kaga.damage", "8")).japan.ships()[1].damage == 8
    with pytest.raises(SeasError, match='Did you mean "radar"'):
        with_key(midway, "allies.rader", "false")
    with pytest.raises(SeasError, match="What if: turns"):
        checked(with_key(midway, "turns", "many"))


def test_turns_sets_the_length_of_a_day_on_the_plot():
    assert new_battle(checked(with_key(load_scenario("midway"), "Turns", "9"))).last_turn == 9
