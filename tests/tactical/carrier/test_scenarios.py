"""Scenario files."""

import re

import pytest

from tactical.carrier.forces import StartingPieces
from tactical.carrier.rules.outcome import outcome
from tactical.carrier.rules.sequence import start_carrier_battle
from tactical.core.codec import encode
from tactical.core.datafiles import LARGEST_FILE
from tactical.core.errors import DataError, UnknownNameError
from tactical.core.sides import enemy
from tactical.scenarios import built_in, game_of, load_scenario, scenario_text
from tests.tactical.carrier.computers import fight
from tests.tactical.carrier.rules.tabletop import CHARTS

FIVE = ["coral-sea", "eastern-solomons", "midway", "philippine-sea", "santa-cruz"]
PUBLISHED = "midway-as-published"
CLEAN = """\
name = "Skirmish"
turns = 6

[japan]
waves = [{ name = "Dawn wave", target = "Task Force" }]

[[japan.groups]]
name = "Fleet"
ships = [
    { name = "Akagi", kind = "carrier", hull = 40, squadrons = [
        { aircraft = "Kate", count = 1, starts = "Dawn wave", load = "bombs" },
        { aircraft = "Zero", count = 1, starts = "cap", crew = "elite" },
    ] },
]

[allies]
finding_faces = 12

[[allies.groups]]
name = "Task Force"
ships = [{ name = "Atlanta", kind = "cruiser", card = "light cruiser", hull = 25 }]
"""
ATLANTA = '{ name = "Atlanta", kind = "cruiser", card = "light cruiser", hull = 25 }'
SPARE = '[[allies.groups]]\nname = "Spare"\nships = []\n'


def base(side, name, more="", aircraft="Zero", starts="cap"):
    squadron = f'{{ aircraft = "{aircraft}", count = 1, starts = "{starts}" }}'
    units = f'units = [{{ name = "{name} wing", squadrons = [{squadron}] }}]'
    return f'[{side}.airfield]\nname = "{name}"\n{more}\n{units}\n'


def changed(old, new, more=""):
    assert old in CLEAN
    return CLEAN.replace(old, new, 1) + more


def japan_with(line, more=""):
    return changed("[japan]", f"[japan]\n{line}", more)


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "my.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_scenario(tmp_path / "my.toml")

    return load


def test_five_scenarios_are_on_the_plot_and_one_is_as_published():
    names = [name for name, path in built_in().items() if game_of(path) == "carrier"]
    assert {name: load_scenario(name).is_on_plot for name in names} == {
        **dict.fromkeys(FIVE, True),
        PUBLISHED: False,
    }


def test_midway_as_published_is_our_midway_with_each_rule_of_ours_off():
    ours, published = (load_scenario(name).model_dump() for name in ("midway", PUBLISHED))
    on_the_plot = {"plot", "scouting", "position", "course", "scouts", "withdrawn_percent"}
    other_rules = {"fighter_direction", "all_out", "turns"}
    assert differing_keys(ours, published) == {"name", "briefing"} | on_the_plot | other_rules
    setup = load_scenario(PUBLISHED)
    assert (setup.fighter_direction, setup.turns, setup.has_positions) == (False, None, False)
    assert not any(commander.all_out for commander in setup.allies.command)


def differing_keys(one, other, key=""):
    if one == other:
        return set()
    if isinstance(one, dict) and key not in ("plot", "scouting"):
        return set().union(*(differing_keys(one[k], other[k], k) for k in one))
    if key in ("groups", "command"):
        return set().union(*(differing_keys(*pair) for pair in zip(one, other, strict=True)))
    return {key}


@pytest.mark.parametrize("name", FIVE)
def test_no_briefing_names_an_enemy_ship_or_group(name):
    setup = load_scenario(name)
    for side in setup.sides:
        own, other = setup.force(side), setup.force(enemy(side))
        assert own.scouting.briefing
        secrets = [each.name for each in (*other.groups, *other.ships())]
        assert [s for s in secrets if s in setup.briefing + own.scouting.briefing] == []


@pytest.mark.parametrize("name", [*FIVE, PUBLISHED])
def test_scenario_loads_begins_and_is_the_same_when_written_out(load, name):
    setup = load_scenario(name)
    assert start_carrier_battle(setup).decision() is not None
    assert load(scenario_text(setup)) == setup


def test_scenario_is_found_by_its_name_as_people_type_it():
    assert load_scenario(" Coral  SEA ") == load_scenario("coral-sea")
    with pytest.raises(UnknownNameError, match='Did you mean "midway"'):
        load_scenario("midwya")


def pieces(setup):
    forces = StartingPieces(setup, CHARTS)
    return encode(
        [setup.name, setup.turns, forces.tables, forces.targets, forces.planes, forces.strikes]
    )


UNTIDY = {
    "byte-order mark": "\ufeff" + CLEAN,
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "keys in capitals": re.sub(r"\w+ =|\[[\w.]+\]", lambda key: key[0].upper(), CLEAN),
    "names in capitals": re.sub(
        r'(aircraft|kind|card|starts|load|crew|target) = ("[^"]*")',
        lambda pair: f"{pair[1]} = {pair[2].upper()}",
        CLEAN,
    ),
    "stray spaces": re.sub(r'"([^"]*)"', r'  " \1  " ', CLEAN).replace("\n", " \t\n"),
}


@pytest.mark.parametrize("habit", UNTIDY)
def test_untidy_file_reads_as_a_clean_one(load, habit):
    assert UNTIDY[habit] != CLEAN
    assert pieces(load(UNTIDY[habit])) == pieces(load(CLEAN))


WRONG = {
    "hul: there is no such key": changed("hull = 40", "hul = 40"),
    "hull is given twice": changed("hull = 40", "hull = 40, Hull = 41"),
    'no aircraft named "Katie". Did you mean "Kate"': changed('"Kate"', '"Katie"'),
    'wave to start in called "Dusk wave"': changed('starts = "Dawn', 'starts = "Dusk'),
    'group or airfield named "Fleet"': changed('target = "Task Force"', 'target = "Fleet"'),
    'ship card named "hangar"': changed("light cruiser", "hangar"),
    'crew rated "heroic"': changed("elite", "heroic"),
    'no island "Wake"': changed('target = "Task Force"', 'target = "Task Force", island = "Wake"'),
    'layout named "reef"': CLEAN + base("allies", "Wake", 'layout = "reef"'),
    "No attack aircraft starts in the wave Dawn wave": changed(
        'starts = "Dawn wave"', 'starts = "deck"'
    ),
    "Zero cannot carry bombs": changed('crew = "elite"', 'load = "bombs"'),
    "Kate is not a fighter": changed('starts = "Dawn wave"', 'starts = "cap"'),
    "no enemy airfield named": japan_with('second_strike = "Task Force"'),
    'carrier of that side named "Atlanta"': japan_with('faulty_arming = "Atlanta"'),
    'aircraft named "Akagi Kate 2"': japan_with('leaking_tanks = "Akagi Kate 2"'),
    "AKAGI is named twice": changed("Atlanta", "AKAGI"),
    "cannot be typed": changed("Atlanta", "..."),
    "would be named Akagi Kate 1": changed("Atlanta", "Akagi Kate 1"),
    "would be named Fleet destroyer 1": japan_with("screen = 1").replace(
        "Atlanta", "Fleet destroyer 1"
    ),
    "would be named Eastern hangar": CLEAN
    + base("japan", "Wake", 'layout = "atoll"')
    + base("allies", "Guam", 'layout = "atoll"'),
    "a side needs a ship or an airfield": changed(ATLANTA, ""),
    "turns: Input should be less than or equal to 100": changed("turns = 6", "turns = 99999999999"),
    "victory.handicap": CLEAN
    + f"[victory]\nsunk = {{}}\nout_of_action_percent = 0\naircraft = 0\nhandicap = {10**400}",
    "at most 1,000,000 bytes": CLEAN + "#" * LARGEST_FILE,
    "save the file as UTF-8": CLEAN.encode("utf-16"),
    "line 2": changed("turns = 6", "turns 6"),
}


@pytest.mark.parametrize("cause", WRONG)
def test_mistake_is_refused_with_the_file_and_the_cause(load, cause):
    with pytest.raises(DataError, match=rf"^my\.toml: .*{re.escape(cause)}"):
        load(WRONG[cause])


ATOLL = base("allies", "Wake", 'layout = "atoll"')
ODD = {
    "wave at an empty group": changed('target = "Task Force"', 'target = "Spare"', SPARE),
    "wave at a screen alone": changed('target = "Task Force"', 'target = "Spare"', SPARE).replace(
        "[allies]", "[allies]\nscreen = 2\nregroups = true"
    ),
    "wave from two tables": CLEAN + base("japan", "Rabaul", "distance = 20", "Betty", "Dawn wave"),
    "wave after nightfall": changed('"Task Force" }', '"Task Force", arrives = 20 }'),
    "wave that seeks": changed('"Task Force" }', '"Task Force", seeks = true, one_way = true }'),
    "bombs at an island": changed('"Task Force" }', '"Wake", island = "Sand Island" }', ATOLL),
    "second strike with no first": japan_with('second_strike = "Wake"', base("allies", "Wake")),
    "every special rule on one aircraft": japan_with(
        'leaking_tanks = "Akagi Kate 1"\nfaulty_arming = "Akagi"\nsuicide_attacks = true'
    ).replace('"bombs"', '"torpedoes"'),
    "one turn": changed("turns = 6", "turns = 1"),
    "a hundred turns of blindness": japan_with("finding_faces = 0").replace(
        "turns = 6", "turns = 100"
    ),
    "no CAP allowed": japan_with("most_cap = 0"),
    "every ship detached": changed("hull = 25", "hull = 4, damage = 3, detached = true"),
    "ships on top of each other": changed(
        "hull = 25 }",
        "hull = 25, station = [0, 0] },"
        '{ name = "Wasp", kind = "carrier", hull = 4, station = [0, 1] }',
    ),
    "ship named as a strike": changed("Atlanta", "Strike 1"),
}


@pytest.mark.parametrize("oddity", ODD)
def test_odd_but_valid_file_is_fought_to_its_end(load, oddity):
    setup = load(ODD[oddity])
    result = outcome(fight(start_carrier_battle(setup, 1, CHARTS)))
    assert [u.name for u in result.units] == setup.japan.unit_names() + setup.allies.unit_names()
