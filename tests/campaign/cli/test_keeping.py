import builtins
import shutil

import pytest

from campaign.session import Session
from campaign.store.save import Save

BOARD = ("--carrier-battles", "board", "--seed", 1)


@pytest.fixture
def war(seas):
    seas("new", "war", "--japan", "cadet", "--allies", "cadet", *BOARD)
    seas("play", "war", "--text", "--until-turn", 3)


def names(seas):
    return [save["name"] for save in seas("saves", "list", "--json").json["saves"]]


def test_an_export_imports_on_another_machine_to_the_same_status(seas, war, tmp_path):
    file, elsewhere = tmp_path / "war.json", ("--saves", tmp_path / "elsewhere")
    assert seas("saves", "export", "war", file).status == 0
    assert seas("saves", "import", file, "theirs", *elsewhere).status == 0
    assert (
        seas("status", "theirs", "--json", *elsewhere).json == seas("status", "war", "--json").json
    )
    assert "has no mistakes. Turn 3" in seas("check", file).out
    assert "has no mistakes. Turn 3" in seas("check", "war").out


def test_a_branch_begins_at_the_turn_and_leaves_the_original(seas, war):
    assert seas("saves", "branch", "war", "again", "--turn", 2).status == 0
    assert [seas("status", name, "--json").json["turn"] for name in ("again", "war")] == [2, 3]
    refused = seas("saves", "branch", "war", "later", "--turn", 4)
    assert (refused.status, refused.err) == (
        2,
        "There is no turn 4: that game has reached turn 3.\n",
    )
    assert names(seas) == ["again", "war"]


def test_deleting_asks_first_and_can_be_undone(seas):
    seas("new", "war", *BOARD)
    assert seas("saves", "delete", "war").status == 2
    assert "Nothing was deleted" in seas("saves", "delete", "war", typed=[""]).out
    assert names(seas) == ["war"]
    seas("saves", "delete", "war", typed=["y"])
    assert names(seas) == []
    assert seas("saves", "restore", "war").status == 0
    assert names(seas) == ["war"]


@pytest.mark.parametrize("name", ["my war", "太平洋战争", "[red]x", "it's (1)", "-x", "a%20b#"])
def test_an_unusual_name_stays_text_and_in_the_folder(seas, tmp_path, name):
    assert name in seas("new", *BOARD, "--", name).out
    assert name in seas("saves", "list").text
    assert name in seas("saves", "delete", "--yes", "--", name).out
    assert name in seas("saves", "restore", "--", name).out
    assert [p.relative_to(tmp_path).parts for p in tmp_path.rglob("*.seas")] == [
        ("saves", f"{name}.seas")
    ]


@pytest.mark.parametrize(
    "name", ['say "no"', "../up", "a/b", "[/red]", "\x1b[2J", "~nobody-here/x"]
)
def test_an_unsafe_name_is_refused_and_writes_nothing(seas, tmp_path, name):
    result = seas("new", name, *BOARD)
    assert (result.status, "cannot name a save" in result.err) == (2, True)
    assert "\x1b" not in result.err
    assert list(tmp_path.iterdir()) == []


def test_a_replay_steps_scrubs_and_branches(seas, war):
    typed = ["", "turn", "back", "end", "", "99999", "turn 2", "map", "log", "list", "branch b"]
    text = seas("replay", "war", typed=typed).text
    assert text.index("2 of ") < text.index("Turn 2: January to May 1942")
    assert text.count("The moments of this game run from 1 to") == 2
    assert "Turn 2 of 8" in text
    assert seas("status", "b", "--json").json["turn"] == 2
    assert "End of turn 1" in seas("replay", "war", "--all").out
    assert "End of turn 1" not in seas("replay", "war", "--all", "--turn", 3).out


def test_a_replay_of_a_battle_in_progress_keeps_the_computers_secrets(seas, tmp_path):
    forces = (
        "--japan-force",
        "Zuiho",
        "--allied-force",
        "Yorktown",
        "--set",
        "search=dice",
        "--as",
        "japan",
        "--seed",
        2,
    )
    seas("battle", *forces, "--opponent", "cadet", "--save", "b", "--text", typed=["auto"] * 6)
    events = Save(tmp_path / "saves/b.seas").events()
    assert any(event.kind == "launched" and event.secret_of == "allies" for event in events)
    assert seas("replay", "b", "--as", "allies").status == 2
    assert "Task Force 1 launches" not in seas("replay", "b", "--all").out
    seas("act", "b", "auto battle")
    assert "Task Force 1 launches" in seas("replay", "b", "--all").out


def test_a_person_whose_disk_fails_saves_elsewhere_and_plays_on(seas, tmp_path, monkeypatch):
    seas("new", "war", "--allies", "cadet", *BOARD)
    rescued, real_input = tmp_path / "rescued.seas", input

    def typed_as_the_disk_fails(prompt):
        if (typed := real_input(prompt)) == "sweep Kaga":
            shutil.rmtree(tmp_path / "saves", ignore_errors=True)
        return typed

    monkeypatch.setattr(builtins, "input", typed_as_the_disk_fails)
    typed = ["sweep Akagi", "sweep Kaga", "a/b", rescued, "sweep Kaga", "save as Second", "undo"]
    result = seas("play", "war", "--text", typed=typed)
    assert (result.status, "The last move was not made" in result.text) == (0, True)
    assert Session.resume(rescued).game.actions_taken == 2
    assert Session.resume(tmp_path / "Second.seas").game.actions_taken == 1
