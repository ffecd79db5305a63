import subprocess
import sys

import pytest

BOARD = ("--carrier-battles", "board")
FORCES = ("--japan-force", "Zuiho, tone:1", "--allied-force", "HERMES,Exeter")


def test_new_makes_a_save_with_no_decision_taken_and_a_person_as_japan(seas):
    assert seas("new", "war", "--seed", 1).status == 0
    status = seas("status", "war", "--json").json
    assert (status["turn"], status["score"], status["to_move"]) == (1, 0, "japan")
    assert (status["over"], status["in_battle"]) == (False, False)
    assert "sweep Akagi to Hawaiian Islands" in status["actions"]
    assert len(status["units"]) == 161
    akagi = {"name": "Akagi", "side": "japan", "where": "Yokosuka", "damage": 0, "sunk": False}
    assert akagi.items() <= status["units"][0].items()


def test_act_takes_an_action_and_lets_the_computer_answer(seas):
    seas("new", "war", "--seed", 1, "--allies", "cadet")
    seas("act", "war", "sweep Akagi to Hawaiian Islands")
    seas("act", "war", "done")
    assert "Allied patrol" in seas("act", "war", "done").out
    status = seas("status", "war", "--json").json
    assert status["units"][0]["where"] == "Hawaiian Islands"
    assert status["to_move"] == "japan"


def test_when_the_computer_moves_first_the_only_action_lets_it(seas):
    seas("new", "war", "--japan", "cadet", "--allies", "human")
    assert seas("status", "war", "--json").json["actions"] == ["continue"]
    assert seas("act", "war", "continue", "--json").json["to_move"] == "allies"


def test_play_until_a_turn_and_then_on_gives_the_game_that_simulate_does(seas):
    seas("new", "war", "--japan", "cadet", "--allies", "cadet", "--seed", 9, "--bid", 2.5, *BOARD)
    seas("play", "war", "--text", "--until-turn", 4)
    assert seas("status", "war", "--json").json["turn"] == 4
    seas("play", "war", "--text")
    status = seas("status", "war", "--json").json
    games = seas("simulate", "--games", 2, "--seed", 8, "--bid", 2.5, *BOARD, "--json").json[
        "games"
    ]
    assert [game["seed"] for game in games] == [8, 9]
    assert status["over"]
    assert status["score"] == games[1]["score"] == games[1]["score_by_turn"][7]
    assert games[1]["result"] == status["score"] - 2.5
    assert games[1]["sunk"] != games[0]["sunk"]
    assert set(games[1]["sunk"]) == {unit["name"] for unit in status["units"] if unit["sunk"]}


def test_night_battles_are_handed_over_only_when_that_is_asked_for(seas):
    command = "simulate", "--games", 1, "--carrier-battles", "board", "--json"
    assert seas(*command).json["games"][0]["night_battles"] == 0
    assert seas(*command, "--night-battles", "Salvo").json["games"][0]["night_battles"] > 0


@pytest.mark.slow
def test_by_default_carrier_battles_are_flown_and_their_sinkings_reach_the_campaign(seas):
    game = seas("simulate", "--games", 1, "--json").json["games"][0]
    assert game["carrier_battles"] >= 3
    assert game["sunk_in_carrier_battles"]
    assert set(game["sunk_in_carrier_battles"]) < set(game["sunk"])


def test_battle_runs_give_each_units_shares(seas):
    result = seas("battle", *FORCES, "--runs", 6, "--json").json
    assert result["runs"] == 6
    assert [(u["name"], u["side"], u["kind"]) for u in result["units"]] == [
        ("Zuiho", "japan", "carrier"),
        ("Tone", "japan", "cruiser"),
        ("Hermes", "allies", "carrier"),
        ("Exeter", "allies", "cruiser"),
    ]
    assert all(0 <= unit["sunk"] <= unit["out_of_action"] <= 1 for unit in result["units"])
    assert any(unit["out_of_action"] for unit in result["units"])


def test_status_never_shows_a_person_the_computers_side_of_a_battle(seas):
    seas("battle", *FORCES, "--as", "japan", "--save", "duel", typed=["quit"])
    status = seas("status", "duel", "--json").json
    assert status["in_battle"]
    assert {u["side"] for u in status["units"]} == {"japan"}
    assert seas("status", "duel", "--as", "allies").status == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["new", "war"], "already a save"),
        (["new", "WAR"], "already a save"),
        (["new", "b", "--allies", "cadte"], 'Did you mean "cadet"'),
        (["new", "b", "--bid", "1.2"], "multiple of 0.5"),
        (["new", "b", "--bid", "nan"], "bid"),
        (["new", "b", "--seed", "x"], "--seed"),
        (["new", "b", "--carrier-battles", "dice"], "'tactical' or 'board'"),
        (["new", "../b"], "cannot name a save"),
        (["status", "wor"], 'Did you mean "war"'),
        (["act", "war", "sweep Nagato"], "campaign rule 8"),
        (["act", "war", "sweep Akagy"], 'Did you mean "Akagi"'),
        (["act", "war", "undo"], "Nothing can be undone"),
        (["simulate", "--japan", "human"], "no computer player"),
        (["simulate", "--games", "0"], "--games"),
        (["battle", "--japan-force", "Akagi"], "both forces"),
        (["battle", "--japan-force", "Akagy", "--allied-force", "Hornet"], 'mean "Akagi"'),
        (["battle", "--japan-force", "Hornet", "--allied-force", "Wasp"], "Japanese force"),
        (["battle", "--japan-force", "Akagi:5", "--allied-force", "Wasp"], "0 to 4 damage"),
        (["battle", "--japan-force", "Akagi,akagi", "--allied-force", "Wasp"], "twice"),
        (["battle", "--japan-force", "Tone", "--allied-force", "Exeter"], "no carrier battle"),
        (["battle", *FORCES, "--turn", "9"], "1 to 8"),
        (["conquer"], "No such command"),
    ],
)
def test_a_mistake_gets_one_plain_message_and_changes_nothing(seas, tmp_path, arguments, message):
    seas("new", "war")
    before = {path: path.read_bytes() for path in (tmp_path / "saves").iterdir()}
    result = seas(*arguments)
    assert (result.status, result.out) == (2, "")
    assert message in result.err
    assert result.err.count("\n") == 1
    assert {path: path.read_bytes() for path in (tmp_path / "saves").iterdir()} == before


def test_the_status_of_a_campaign_imports_no_battle_rules_and_no_window(seas):
    seas("new", "war")
    code = "import sys; from campaign.cli.main import run; run(['status', 'war']); "
    code += "print(*sys.modules, file=sys.stderr)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8")
    modules = done.stderr.split()
    assert "campaign.cli.status" in modules
    unwanted = ("tactical.carrier.resolver", "campaign.studies", "pyglet", "jinja2", "psutil")
    assert [name for name in modules if name.startswith(unwanted)] == []
