import codecs
import csv
import gc
import json
import subprocess
import sys
import time
from html.parser import HTMLParser
from statistics import fmean, median, stdev

import psutil
import pytest

from campaign import new_campaign, play_out
from campaign.lab.benchmark.commands import SEAS
from campaign.studies import study_file
from campaign.studies.campaigns import CampaignCase, CampaignResult
from campaign.studies.edition import this_edition
from tactical.scenarios import built_in, game_of

QUICK = ["simulate", "--japan", "random", "--allies", "random", "--carrier-battles", "board"]
DUEL = ["battle", "--japan-force", "Ryujo", "--allied-force", "Hermes"]
ONE_OF_EACH_KIND = sorted({game_of(p): name for name, p in reversed(built_in().items())}.values())


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("campaign.studies.batch.WORTH_WORKERS", float("inf"))


@pytest.fixture
def played(monkeypatch):
    """The seeds that are really played."""
    seeds, play = [], CampaignCase.play
    monkeypatch.setattr(CampaignCase, "play", lambda c, seed: seeds.append(seed) or play(c, seed))
    return seeds


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.addresses, self.text = set(), [], ""
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags |= {tag, *(name for name, _ in attributes)}
        self.addresses += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_summary_the_csv_and_the_report_tell_of_the_same_games(seas, tmp_path):
    found = seas(
        *QUICK, "--games", 5, "--bid", 1.5, "--csv", "a.csv", "--report", "a.html", "--json"
    )
    games, summary, rows = found.json["games"], found.json["summary"], rows_of(tmp_path / "a.csv")
    results = [game["result"] for game in games]
    assert summary["result"]["value"] == pytest.approx(fmean(results))
    assert summary["result"]["high"] == pytest.approx(
        fmean(results) + 2.776 * stdev(results) / 5**0.5
    )
    assert summary["japan_wins"]["value"] == sum(result > 0 for result in results) / 5
    assert summary["even_bid"]["value"] == median(game["score"] for game in games)
    assert [float(row["result"]) for row in rows] == results
    for unit in found.json["units"]:
        sunk = [int(unit["name"] in game["sunk"]) for game in games]
        assert [int(row[f"{unit['name']} sunk"]) for row in rows] == sunk
        assert unit["sunk"] == fmean(sunk)
    page = Page(tmp_path / "a.html")
    for part in ("score by turn", "Control by area", "survival", "spread of losses", "even bid"):
        assert part in page.text
    assert "polyline" in page.tags
    assert not page.addresses


def test_control_is_the_flags_that_each_turn_was_scored_on(seas):
    control = seas(*QUICK, "--games", 1, "--seed", 4, "--json").json["games"][0]["control"]
    game = new_campaign(4, carrier_battles="board")
    play_out(game, "random", "random", 4)
    for area in game.board.areas:
        assert control[area.name][7:] == (game.position.holder[area.id] or "-")[0].upper()


@pytest.mark.parametrize("name", ONE_OF_EACH_KIND)
def test_every_kind_of_battle_can_be_studied(seas, tmp_path, name):
    found = seas("battle", name, "--runs", 1, "--csv", "a.csv", "--report", "a.html", "--json").json
    (row,), page = rows_of(tmp_path / "a.csv"), Page(tmp_path / "a.html")
    assert found["mean_score"] == int(row["score"])
    assert list(found["wins"])[1] == "allies"
    for unit in found["units"]:
        assert unit["sunk"] == (row[f"{unit['name']} fate"] == "sunk")
        assert unit["name"] in page.text


def test_a_what_if_is_paired_seed_by_seed(seas, tmp_path):
    found = seas(*QUICK, "--games", 3, "--what-if", "BID = 4", "--report", "a.html", "--json").json
    assert found["difference"]["summary"]["result"] == {"value": -4, "low": -4, "high": -4}
    assert "The Allies gain 4.0 points on average." in Page(tmp_path / "a.html").text


def test_each_half_of_a_what_if_is_the_study_that_it_would_be_alone(seas, tmp_path):
    both = seas(*DUEL, "--runs", 2, "--what-if", "with Tone:1", "--csv", "a.csv", "--json").json
    assert both["units"] == seas(*DUEL, "--runs", 2, "--json").json["units"]
    alone = seas(*DUEL, "--japan-force", "Ryujo,Tone:1", "--runs", 2, "--json").json
    assert both["what_if"] == {**alone, "changes": ["with Tone:1"]}
    assert [bool(row["Tone fate"]) for row in rows_of(tmp_path / "a.csv")] == [False, True] * 2


def test_what_if_shokaku_had_been_at_midway(seas, tmp_path):
    short = ["--what-if", "turns=1", "--runs", 1, "--report", "a.html"]
    seas("battle", "midway", "--set", "turns=1", "--write", "m.toml")
    assert "Shokaku 0%" in seas("battle", "m.toml", "--what-if", "with shokaku", *short).text
    assert "added" in Page(tmp_path / "a.html").text


def test_a_what_if_may_change_the_data_a_player_or_a_ship(seas, tmp_path):
    seas("data", "mine")
    units = tmp_path / "mine/campaign/units.toml"
    units.write_text(units.read_text("utf-8").replace("\nTone =", "\nTosa ="), "utf-8")
    changes = [f"--what-if={each}" for each in ("data=mine", "without Yamato", "japan=Random")]
    found = seas(*QUICK, "--games", 1, *changes, "--json").json
    before, after = ({unit["name"] for unit in each["units"]} for each in (found, found["what_if"]))
    assert (before - after, after - before) == ({"Tone", "Yamato"}, {"Tosa"})
    assert "Tosa" in seas(*QUICK, "--games", 1, "--data", "mine", "--json").out


def test_a_name_from_a_players_file_stays_text(seas, tmp_path):
    names = ["<img src=x onerror=alert(1)>", '=HYPERLINK("x")', "@SUM(A1)", "+1", "-1"]
    seas(*DUEL, "--japan-force", "Ryujo,Tone,Oi,Kako,Aoba", "--write", "s.toml")
    text = (tmp_path / "s.toml").read_text("utf-8").replace("Open sea", "</title><script>")
    for old, new in zip(["Ryujo", "Tone", "Oi", "Kako", "Aoba"], names, strict=True):
        text = text.replace(f'"{old}"', json.dumps(new))
    (tmp_path / "s.toml").write_text(text, "utf-8")
    change = ["--what-if", f"without {names[2]}"]
    seas("battle", "s.toml", "--runs", 1, *change, "--csv", "a.csv", "--report", "a.html")
    page, row = Page(tmp_path / "a.html"), rows_of(tmp_path / "a.csv")[0]
    assert not page.tags & {"img", "script", "onerror"}
    assert all(name in page.text for name in [*names, "</title><script>"])
    assert all(f"'{name} fate" in row for name in names[1:])
    assert not [cell for cell in row if cell[0] in "=+-@"]


def test_a_study_resumes_from_wherever_its_file_was_cut(seas, tmp_path, played):
    command, path = [*QUICK, "--games", 3, "--file", "s", "--json"], tmp_path / "s"
    whole, kept = seas(*command).out, path.read_bytes()
    heading, first = kept.index(b"\n") + 1, kept.index(b"\n[2") + 1
    for size, seeds in [(heading - 9, [1, 2, 3]), (first + 40, [2, 3]), (-1, [3]), (None, [])]:
        path.write_bytes(kept[:size])
        played.clear()
        assert (seas(*command).out, played, path.read_bytes()) == (whole, seeds, kept)


def test_a_study_can_be_made_longer_or_shorter_and_its_file_saved_by_an_editor(
    seas, tmp_path, played
):
    path = tmp_path / "s"
    seas(*QUICK, "--games", 2, "--file", path)
    heading, *lines = path.read_bytes().splitlines()
    path.write_bytes(codecs.BOM_UTF8 + b"\r\n".join([heading, *lines, lines[0], b"", b""]))
    for games in (3, 1):
        found = seas(*QUICK, "--games", games, "--file", path, "--json").json
        assert [game["seed"] for game in found["games"]] == [1, 2, 3][:games]
    assert played == [1, 2, 3]


def test_control_c_keeps_what_was_played_and_writes_nothing_else(seas, tmp_path, monkeypatch):
    def play(case, seed, play=CampaignCase.play):
        if seed == 3:
            raise KeyboardInterrupt
        return play(case, seed)

    command = [*QUICK, "--games", 4, "--file", "s", "--csv", "a.csv", "--json"]
    with monkeypatch.context() as patch:
        patch.setattr(CampaignCase, "play", play)
        stopped = seas(*command)
    assert (stopped.status, stopped.out) == (130, "")
    assert "Stopped after 2 of 4" in stopped.err
    assert [path.name for path in tmp_path.iterdir()] == ["s"]
    assert "with 2 of 4 already played" in seas(*command).err


def test_a_killed_study_leaves_no_workers_and_resumes_to_the_same_results(seas, tmp_path):
    command = [*SEAS, *QUICK, "--games", "9999", "--workers", "2", "--file", "s"]
    path, study = tmp_path / "s", psutil.Popen(command, stderr=subprocess.DEVNULL)
    try:
        while study.poll() is None and (not path.exists() or path.read_bytes().count(b"\n") < 3):
            time.sleep(0.02)
        workers = study.children(recursive=True)
    finally:
        study.kill()
    assert study.wait() != 0
    assert len(workers) >= 2
    for _ in range(3000):
        if not (workers := [worker for worker in workers if _is_alive(worker)]):
            break
        time.sleep(0.02)
    assert not workers
    games = ["--games", path.read_bytes().count(b"\n") + 1, "--json"]
    assert seas(*QUICK, *games, "--file", "s").out == seas(*QUICK, *games).out


def _is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_no_game_is_kept_in_memory(seas, monkeypatch):
    def add(self, seed, run, add=study_file.StudyFile.add):
        add(self, seed, run)
        if seed == 12:
            gc.collect()
            alive.append(sum(type(each) is CampaignResult for each in gc.get_objects()))

    alive = []
    monkeypatch.setattr(study_file.StudyFile, "add", add)
    seas(*QUICK, "--games", 12, "--workers", 1, "--json", "--csv", "a.csv", "--report", "a.html")
    assert alive == [1]


def test_another_studys_file_is_refused_and_left_alone(seas, tmp_path, monkeypatch):
    def refusal(*command):
        before = (tmp_path / "s").read_bytes()
        result = seas(*command, "--file", "s")
        assert (result.status, (tmp_path / "s").read_bytes()) == (2, before)
        return result.err

    seas(*QUICK, "--games", 1, "--file", "s")
    assert "another value for bid" in refusal(*QUICK, "--bid", 2)
    assert "its first seed is 1" in refusal(*QUICK, "--seed", 2)
    assert "it has no what-if" in refusal(*QUICK, "--what-if", "bid=2")
    assert 'it is of "The Pacific war"' in refusal(*DUEL)
    with (tmp_path / "s").open("a") as file:
        file.write("[2, []]\n")
    assert "Line 3" in refusal(*QUICK)
    later = this_edition().model_copy(update={"release": "9"})
    monkeypatch.setattr(study_file, "this_edition", lambda: later)
    assert "made with release" in refusal(*QUICK)
    (tmp_path / "s").write_text("Dear Admiral,")
    assert "is not a study's file" in refusal(*QUICK)


@pytest.mark.parametrize("option", ["--csv", "--report"])
def test_a_file_is_replaced_only_when_that_is_asked_for(seas, tmp_path, played, option):
    (tmp_path / "mine").write_text("Dear Admiral,")
    assert "--overwrite" in seas(*QUICK, option, "mine").err
    assert (played, (tmp_path / "mine").read_text()) == ([], "Dear Admiral,")
    assert seas(*QUICK, "--games", 1, option, "mine", "--overwrite").status == 0
    assert "Akagi" in (tmp_path / "mine").read_text("utf-8")


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ([*QUICK, "--file", "a", "--csv", "a", "--overwrite"], "a file of their own"),
        ([*QUICK, "--report", ".", "--overwrite"], "is a folder"),
        ([*QUICK, "--file", "nowhere/a"], "Cannot open"),
        ([*QUICK, "--workers", 2, "--cluster", "x"], "not both"),
        ([*QUICK, "--what-if", "Shokaku"], "is no what-if"),
        ([*QUICK, "--what-if", "bids=3"], 'Did you mean "bid"'),
        ([*QUICK, "--what-if", "bid=99"], "What if: bid"),
        ([*QUICK, "--what-if", "allies=human"], "no computer player"),
        ([*DUEL, "--what-if", "without Kaga"], "not in that battle"),
        ([*DUEL, "--what-if", "Ryujo.name=Tosa"], 'by "with" and "without"'),
        ([*DUEL, "--what-if", "scenario=pq-17"], "the same two sides"),
        ([*DUEL, "--what-if", "turn=soon"], "must be a number"),
        (["battle", "midway", "--what-if", "with Kaga"], "already"),
        (["battle", "midway", "--what-if", "with I-Boat"], "only a ship"),
        (["battle", "midway", "--report", "a", "--as", "japan"], "between computers"),
        (["battle", "--report", "a"], "Say which battle"),
    ],
)
def test_a_mistake_is_found_before_any_game_is_played(seas, played, command, message):
    result = seas(*command)
    assert (result.status, result.out, played) == (2, "", [])
    assert message in result.err


def test_a_cluster_without_dask_says_how_to_get_it(seas, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert '"cluster" extra' in seas(*QUICK, "--cluster", "tcp://127.0.0.1:1").err
