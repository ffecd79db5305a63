"""The standard cards."""

from pathlib import Path

import pytest

from campaign.state.board import standard_board
from tactical.core.datafiles import DATA
from tactical.scenarios import load_scenario
from tactical.surface.charts import standard_charts
from tactical.surface.rules.sequence import start_surface_action

CHARTS = standard_charts()
DOCS = Path(__file__).parents[3] / "docs"


def test_every_ship_of_the_campaign_has_a_card_of_its_own_kind_and_navy():
    units = [u for u in standard_board().units if u.kind not in ("air", "submarine")]
    assert len(units) == 161 - 16 - 2
    for unit in units:
        card = CHARTS.card(CHARTS.class_of(unit.name, 1942), 1942)
        assert (card.kind, card.navy) == (unit.kind, unit.navy.name), unit.name


@pytest.mark.parametrize(
    ("name", "hull", "defence", "armor", "points"),
    [
        ("Yamato", 20, 252, "BA", 128),  # 64,000 / 8 is 20 cubed
        ("Hood", 17, 206, "BB*", 85),
        ("New Orleans", 11, 100, "CA", 20),
        ("Fletcher", 6, 45, "none", 4),
    ],
)
def test_a_card_follows_from_the_tonnage_and_the_armor(name, hull, defence, armor, points):
    card = CHARTS.card(name, 1942)
    assert (card.hull, card.defence, card.armor, card.points) == (hull, defence, armor, points)


@pytest.mark.parametrize(("year", "tons"), [(1914, 11400), (1943, 32100)])
def test_the_date_decides_between_two_ships_of_one_name(year, tons):
    assert CHARTS.card(CHARTS.class_of("Scharnhorst", year), year).tons == tons


def test_the_manual_lists_every_class():
    manual = (DOCS / "rules/ship-cards.md").read_text("utf-8")
    assert [name for name in CHARTS.data.classes if name not in manual] == []


@pytest.mark.parametrize("path", sorted((DATA / "actions").glob("*.toml")), ids=lambda p: p.stem)
def test_each_action_for_calibration_can_be_begun(path):
    assert start_surface_action(load_scenario(path)).decision().topic == "PlotOrders"
