"""Scenario files: the manual's example, and mistakes."""

import re
from pathlib import Path

import pytest

from tactical.core.errors import DataError
from tactical.scenarios import load_scenario
from tactical.surface.rules.sequence import start_surface_action

MANUAL = (Path(__file__).parents[3] / "docs/manual/surface-scenarios.md").read_text("utf-8")
EXAMPLE = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[0]


def written(tmp_path, text):
    (tmp_path / "my.toml").write_text(text, "utf-8")
    return load_scenario(tmp_path / "my.toml")


def test_the_manuals_file_gives_a_ship_by_name_by_class_and_by_particulars(tmp_path):
    game = start_surface_action(written(tmp_path, EXAMPLE))
    cards = {ship.name: game.card(ship) for ship in game.ships}
    assert [cards[name].name for name in ("Aoba", "Escort", "Alaska")] == [
        "Aoba",
        "Kagero",
        "Alaska",
    ]
    assert (cards["Alaska"].hull, cards["Alaska"].batteries[0].gun.name) == (16, "12-inch")


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ('"Aoba"', '"Aobaa"', 'Did you mean "Aoba"'),
        ('"Kinugasa"', '"aoba"', "named twice"),
        ("2x3F 3A", "2x3F 3Q", "a mount is written as"),
        ("12: ", "12 ", "guns are written as"),
        ('navy = "US"', 'navy = "Swiss"', "no navy named"),
        ("tons = 29800", "tons = 3", "tons"),
        ("turns = 20", "turns = 201", "200"),
        ("damage = 2", "damage = 10", "only 10 hull boxes"),
        ("turns = 20", "nightfall = true", "nightfall should be a number"),
        ("damage = 2", "radar = true", "radar should be a number"),
        ("damage = 2", 'class = "Aoba", card = "Kagero"', "class is given twice"),
        ("turns = 20", 'time = "1:30"', 'time: this should be a time of day, such as "01:30"'),
        ("turns = 20", "time = 01:30:00", "time: this should be text, in quotes"),
        ("turns = 20", 'briefing = "Dawn.\tRain."', "briefing: this cannot have a tab"),
        ('"Kinugasa"', '"Kinugasa, Kako"', "a name cannot have a comma"),
    ],
)
def test_a_mistake_in_a_file_is_named(tmp_path, right, wrong, message):
    assert right in EXAMPLE
    with pytest.raises(DataError, match=message):
        written(tmp_path, EXAMPLE.replace(right, wrong))
