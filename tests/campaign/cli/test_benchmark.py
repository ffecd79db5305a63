from importlib.machinery import EXTENSION_SUFFIXES

import pytest

from campaign import new_campaign
from campaign.lab.benchmark import engine, peers, runner, timing
from campaign.lab.benchmark.rows import Measurement, shown

ROWS = {
    "engine": [
        Measurement("Play", 150_000, "a second", 120_000, plain=30_000),
        Measurement("Peer", None, note="x"),
    ],
    "saves": [Measurement("Commit", 0.0125, goal=0.01)],
}


@pytest.fixture
def canned(monkeypatch):
    def measure(parts, plain_too):
        return [(part, ROWS[part]) for part in parts]

    monkeypatch.setattr("campaign.cli.lab.benchmark.measure", measure)


@pytest.mark.parametrize(
    ("row", "ratio", "met"),
    [
        (Measurement("", 0.05, "s", 0.2), 4, True),
        (Measurement("", 0.4, "s", 0.2), 0.5, False),
        (Measurement("", 30_000, "a second", 60_000), 0.5, False),
        (Measurement("", 1.8, "times", 1.8), 1, True),
        (Measurement("", 0, "frames", 0), None, True),
        (Measurement("", 3, "frames", 0), None, False),
        (Measurement("", None, "s", 1), None, None),
        (Measurement("", 1), None, None),
    ],
)
def test_a_ratio_above_one_is_better_than_the_goal(row, ratio, met):
    assert (row.ratio, row.met) == (ratio, met)


def test_figures_are_shown_to_three_places_in_a_fitting_unit():
    times = [shown(seconds, "s") for seconds in (5.649e-6, 0.06, 1.2345, 123.4)]
    assert times == ["5.65 \N{MICRO SIGN}s", "60 ms", "1.23 s", "123 s"]
    assert shown(171_234.5, "a second") == "171,000/s"


def test_json_has_each_rows_goal_ratio_and_verdict(seas, canned):
    play, peer, commit = seas("benchmark", "SAVES", "engine", "--json").json["rows"]
    assert (play["part"], play["ratio"], play["met"], play["plain"]) == ("engine", 1.25, True, 3e4)
    assert (peer["figure"], peer["met"]) == (None, None)
    assert (commit["ratio"], commit["met"]) == (pytest.approx(0.8), False)


def test_tables_leave_out_empty_columns(seas, canned):
    lines = seas("benchmark", "saves", "--markdown").out.splitlines()
    assert lines[-3:] == [
        "| Work | Goal | Figure | Ratio | Met |",
        "|---|---|---|---|---|",
        "| Commit | ≤ 10 ms | 12.5 ms | 0.80 | NO |",
    ]
    assert "Play ≥ 120,000/s 150,000/s 1.25 yes 30,000/s" in seas("benchmark", "engine").text


def test_a_misspelt_part_gets_a_suggestion(seas):
    result = seas("benchmark", "engin")
    assert result.status == 2
    assert "engine" in result.err


def test_a_part_runs_in_a_process_of_its_own(seas):
    rows = seas("benchmark", "saves", "--no-plain", "--json").json["rows"]
    assert "Resuming on turn 1" in [row["work"] for row in rows]
    assert all(row["figure"] > 0 for row in rows)


def test_without_the_peers_their_rows_say_so_and_set_no_goal(monkeypatch):
    monkeypatch.setattr(peers, "installed", lambda module: False)
    monkeypatch.setattr(timing, "SLICE", 0)
    rows = list(engine.rows(brief=False))
    absent = [(row.figure, row.note) for row in rows if row.work.startswith("Peer")]
    assert absent == [(None, "not installed")] * 3
    assert {row.met for row in rows} == {None}


def test_a_decision_with_one_action_is_not_a_real_choice(monkeypatch):
    game = new_campaign(3, carrier_battles="board")
    monkeypatch.setattr(engine, "new_campaign", lambda *_, **__: game)
    assert 0 < engine.random_campaign(3) < game.actions_taken


def test_the_plain_copy_has_the_source_and_no_compiled_module(tmp_path, monkeypatch):
    for package in ("campaign", "tactical"):
        (tmp_path / "installed" / package).mkdir(parents=True)
        for ending in (".py", EXTENSION_SUFFIXES[0]):
            (tmp_path / "installed" / package / f"rules{ending}").touch()
    monkeypatch.setattr(runner, "INSTALLED", tmp_path / "installed")
    runner.plain_copy(tmp_path / "plain")
    assert [path.name for path in (tmp_path / "plain/campaign").glob("rules*")] == ["rules.py"]
    assert (tmp_path / "plain/tactical/_data/opponents.toml").is_file()
