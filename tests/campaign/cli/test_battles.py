import pytest

from campaign import load_scenario, night_between
from tactical.scenarios import built_in, game_of

SCENARIOS = [
    "coral-sea",
    "eastern-solomons",
    "midway",
    "midway-as-published",
    "philippine-sea",
    "santa-cruz",
]


def test_battle_lists_the_scenarios(seas):
    listed = seas("battle", "--json").json["scenarios"]
    assert [name for name in listed if game_of(built_in()[name]) == "carrier"] == SCENARIOS
    assert "pq-17" in listed
    assert "Midway, 4 June 1942" in seas("battle").out


def test_list_of_scenarios_does_not_count_the_forces_of_a_plot_battle(seas):
    text = seas("battle").text
    assert "Midway, 4 June 1942 carrier battle secret" in text
    assert "carrier battle 13 v 17" in text  # as published


def test_list_of_a_saved_plot_battle_names_no_ships(seas):
    seas("battle", "midway", "--as", "allies", "--save", "m", typed=["quit"])
    assert "Midway, 4 June 1942 secret secret" in seas("battle", "--from", "m").text


def test_set_changes_the_search_and_the_plots_nested_keys(seas, tmp_path):
    changes = ["japan.scouting.scatter=0", "Striking Force.scouts=14", "plot.squalls=0"]
    seas("battle", "midway", *(f"--set={each}" for each in changes), "--write", tmp_path / "a.toml")
    setup = load_scenario(tmp_path / "a.toml")
    assert (setup.japan.scouting.scatter, setup.japan.groups[0].scouts) == (0, 14)
    assert (setup.plot.squalls, setup.is_on_plot) == (0, True)
    seas("battle", "midway", "--set", "search=dice", "--write", tmp_path / "b.toml")
    assert not load_scenario(tmp_path / "b.toml").is_on_plot


@pytest.mark.parametrize("name", SCENARIOS)
@pytest.mark.slow
def test_each_scenario_plays_to_a_result(seas, name):
    assert "Points: Japan" in seas("battle", name.upper(), "--seed", 1).out


def test_runs_show_the_spread(seas):
    spread = seas("battle", "coral-sea", "--runs", 4, "--json").json
    assert sum(spread["carriers_sunk"]["japan"]) == 1
    assert len(spread["carriers_sunk"]["allies"]) == 3
    assert "Carriers lost" in seas("battle", "coral-sea", "--set", "turns=2", "--runs", 2).out


def test_a_scenario_is_saved_and_resumed(seas):
    first = seas("battle", "midway", "--as", "japan", "--save", "m", typed=["auto", "auto", "quit"])
    assert "Your four carriers have sent" in first.text
    assert "codebreakers" not in first.text
    assert "Yorktown" not in first.text
    assert seas("status", "m", "--json").json["in_battle"]
    assert "Points: Japan" in seas("play", "m", typed=["auto battle", *[""] * 40]).out


def test_a_copy_of_a_scenario_keeps_its_comments_and_can_be_edited(seas, tmp_path):
    path = tmp_path / "mine.toml"
    seas("battle", "coral-sea", "--write", path)
    assert path.read_text("utf-8").startswith("# The Coral Sea")
    path.write_text(path.read_text("utf-8").replace("Shoho", "Zuiho"), "utf-8")
    assert seas("battle", "midway", "--write", path).status == 2
    assert "Zuiho" in [unit["name"] for unit in seas("battle", path, "--json").json["units"]]


@pytest.mark.slow
def test_any_battle_of_a_campaign_can_be_written_out(seas, tmp_path):
    seas("new", "war", "--japan", "cadet", "--allies", "cadet", "--seed", 2)
    log = seas("play", "war", "--until-turn", 3).out
    fought = [
        line.removeprefix("Carrier battle: ") for line in log.splitlines() if "battle: " in line
    ]
    assert len(fought) >= 2
    for number, name in enumerate(fought, 1):
        seas("battle", "--from", "war", "--number", number, "--write", tmp_path / f"{number}.toml")
        assert load_scenario(tmp_path / f"{number}.toml").name == name
    assert seas("battle", "--from", "war", "--number", len(fought) + 1).status == 2


def test_calibrate_prints_a_row_for_each_case(seas):
    rows = [
        line for line in seas("calibrate", "strikes", "--runs", 2).out.splitlines() if "|" in line
    ]
    assert len(rows) == 2 + 10


def written(seas, tmp_path, *arguments):
    assert seas("battle", *arguments, "--write", tmp_path / "battle.toml").status == 0
    return load_scenario(tmp_path / "battle.toml")


@pytest.mark.parametrize("rules", ["straddle", "salvo"])
def test_rules_picks_the_rule_set_of_a_surface_action(seas, tmp_path, rules):
    assert written(seas, tmp_path, "coronel", "--rules", f" {rules.upper()}").rules == rules


def test_two_forces_with_rules_fight_the_campaigns_night_action(seas, tmp_path):
    forces = "--japan-force", "Kako,Aoba:1", "--allied-force", "Astoria", "--rules", "salvo"
    assert written(seas, tmp_path, *forces) == night_between(
        "Kako,Aoba:1", "Astoria", None, "salvo"
    )
    units = seas("battle", *forces, "--runs", 2, "--workers", 1, "--json").json["units"]
    assert {"Kako", "Aoba", "Astoria"} <= {unit["name"] for unit in units}


def test_set_and_solitaire_change_a_scenarios_keys(seas, tmp_path):
    changes = "--set", "Direction finding = false", "--set", "options.storms=true", "--solitaire"
    setup = written(seas, tmp_path, "pq-17", *changes)
    assert (setup.solitaire, setup.options.storms, setup.options.direction_finding) == (
        True,
        True,
        False,
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("midway --rules salvo", "--rules is for a surface action, and that is a carrier battle"),
        ("coronel --solitaire", "--solitaire is for a convoy"),
        ("coronel --rules salvos", "'straddle' or 'salvo'"),
        ("coronel --set turns", "--set takes KEY=VALUE"),
        ("coronel --set trns=3", 'Did you mean "turns"'),
        ("--japan-force Kako --allied-force Astoria", "give --rules straddle"),
        ("--japan-force Akagi --allied-force Hornet --rules salvo", "a battleship or a cruiser"),
        ("--japan-force Kako --allied-force Astoria --rules dice", "set of surface rules"),
    ],
)
def test_option_that_does_not_fit_the_battle_is_refused(seas, arguments, cause):
    result = seas("battle", *arguments.split())
    assert result.status == 2
    assert cause in " ".join(result.err.split())


def test_calibrate_gives_a_row_for_each_battle_on_the_plot(seas, monkeypatch):
    monkeypatch.setattr("campaign.cli.lab.plot_calibration.BATTLES", ["coral-sea"])
    monkeypatch.setattr("campaign.cli.lab.plot_calibration.RUNGS", [("cadet", "random")])
    text = seas("calibrate", "days", "ranks", "--runs", 2).text
    assert "| coral-sea | 1" in text
    assert "| cadet v random | 1 |" in text
