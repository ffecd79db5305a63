"""Scenario files: the game's own, the manual's example, and mistakes."""

import re
from pathlib import Path

import pytest

from tactical.convoy.charts import standard_charts
from tactical.convoy.forces import layout_of
from tactical.convoy.kinds import ForceDuty
from tactical.convoy.navigable_water import FAR
from tactical.convoy.navigation import along
from tactical.convoy.setup import ConvoyOptions, ConvoySetup, SailingSetup, WingSetup
from tactical.core.errors import DataError
from tactical.scenarios import built_in, game_of, load_scenario, scenario_text
from tests.tactical.convoy.playing import SCENARIOS

MANUAL = (Path(__file__).parents[3] / "docs/manual/convoy-scenarios.md").read_text("utf-8")
EXAMPLE = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[0]


@pytest.fixture
def load(tmp_path):
    def read(text):
        (tmp_path / "my.toml").write_bytes(text.encode())
        return load_scenario(tmp_path / "my.toml")

    return read


def convoys(setup):
    layout = layout_of(standard_charts(), setup)
    return layout, [plan for plan in layout.plans.values() if plan.duty is ForceDuty.CONVOY]


@pytest.mark.parametrize("name", SCENARIOS)
def test_scenario_is_written_out_as_it_was_read_and_gives_its_convoys_time_to_arrive(name, load):
    setup = load_scenario(name)
    assert load(scenario_text(setup)) == setup
    layout, plans = convoys(setup)
    for plan in plans:
        hexes = len(along(layout.waters.sea, plan.start, plan.route, FAR))
        assert hexes <= plan.convoy_speed * (setup.turns - plan.setup.sails)


@pytest.mark.parametrize(("name", "sailing"), [("pq-17", [35, 35]), ("pq-18", [40, 15])])
def test_arctic_convoy_has_its_homeward_one(name, sailing):
    layout, plans = convoys(load_scenario(name))
    merchants = [ship.plan for ship in layout.ships if ship.kind == "merchant"]
    assert [merchants.count(plan.name) for plan in plans] == sailing
    assert [plan.setup.ballast for plan in plans] == [False, True]


def test_manual_names_every_scenario_key_chart_and_counter():
    data = standard_charts().data
    assert sorted(SCENARIOS) == [n for n, path in built_in().items() if game_of(path) == "convoy"]
    keys = [
        k for m in (ConvoySetup, ConvoyOptions, SailingSetup, WingSetup) for k in m.model_fields
    ]
    assert [key for key in (*SCENARIOS, *keys) if f"`{key}`" not in MANUAL] == []
    places = [place for chart in data.charts.values() for place in chart.places]
    names = (*data.charts, *places, *data.counters.ships, *data.counters.aircraft)
    assert [name for name in names if name not in " ".join(MANUAL.split())] == []


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("\n", "\r\n"),
        ('game = "', '\ufeffgame = "'),
        ('"Arctic"', '" arctic "'),
        ('"freighter"', '"Freighter"'),
        ('"Kola Inlet"', '"kola inlet"'),
        ('"69N 9W"', "[69, -9]"),
        ('"69N 9W"', '"69°n, 9°w"'),
        ('station = "PQ-15"', 'station = "pq-15"'),
    ],
)
def test_file_as_people_type_it_lays_out_the_same(clean, typed, load):
    first, second = (convoys(load(text))[0] for text in (EXAMPLE, EXAMPLE.replace(clean, typed)))
    assert clean in EXAMPLE
    assert first.ships == second.ships
    assert [first.headquarters(s) for s in first.sides] == [
        second.headquarters(s) for s in first.sides
    ]


ALLIED_AIR = '[[allies.air]]\nname = "Air"\ntype = "Swordfish"\n{}\n\n[[germany.forces]]'


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ('"Arctic"', '"Artic"', 'chart: There is no chart named "Artic". Did you mean "Arctic"'),
        ('"Norway"', '"Papua"', "hostile_coast: There is no coast of that chart"),
        ('"freighter"', '"freighters"', 'PQ-15.ships.1.type: .* Did you mean "freighter"'),
        ('"69N 9W"', '"69 30N 9W"', 'PQ-15: There is no place .* such as "71.5N 8W"'),
        ('"69N 9W"', '"40N 9W"', '"40N 9W" is not on the chart'),
        ('"69N 9W"', '"69N 369W"', '"69N 369W" is not on the chart'),
        ('"Kola Inlet"]', '"69N 9W"]', "a convoy needs a route that ends at its port"),
        ('"Kola Inlet"]', '"Kola Inlet"]\nleaves = 3', "neither leaves nor is recalled"),
        ('"trawler"', '"submarine"', "submarines sail in a force of their own"),
        ("count = 23", "count = 299", "a side has at most 300 ships"),
        ('"Matchless"', '"somali"', "somali is named twice"),
        ('name = "Cover"', 'name = "Murmansk"', "a place or hex of the chart has that name"),
        ('station = "PQ-15"', 'station = "Cover"', "it or its station needs a start"),
        ("east_limit = 25", "east_limit = -40", "its limits leave it no sea"),
        ("east_limit = 25", 'aces = ["Somali"]', "the ace Somali is not named among its ships"),
        ("east_limit = 25", 'aces = ["Nigeria"]', "only a submarine has an ace"),
        ("east_limit = 25", "scatters = 2", "only a convoy scatters"),
        ('"Kola Inlet"]', '"Kola Inlet"]\nscatters = true', "scatters should be a number"),
        ("east_limit = 25", "east_limit = true", "east_limit should be a number"),
        ("date = ", 'date = "26/04/1942" # ', "date: this should be a date, such as 1942-08-09"),
        ("hostile_coast", 'escorting = "germany"\nhostile_coast', "merchants belong to the side"),
        ("[[germany.forces]]", ALLIED_AIR.format('carrier = "Somali"'), "no large surface ship"),
        ("[[germany.forces]]", ALLIED_AIR.format('base = "bardufoss"'), "both sides have aircraft"),
        (
            "[[germany.forces]]",
            ALLIED_AIR.format('base = "Vaenga"\ncovers = "PQ-15"'),
            "only fighters",
        ),
        (
            "[[germany.forces]]",
            ALLIED_AIR.format('base = "Vaenga"\nsearches = "Bodo"'),
            "its range is 5",
        ),
    ],
)
def test_mistake_is_named_with_its_file(right, wrong, message, load):
    assert right in EXAMPLE
    with pytest.raises(DataError, match=f"my.toml: .*{message}"):
        load(EXAMPLE.replace(right, wrong, 1))
