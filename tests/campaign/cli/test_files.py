"""The files that commands make: where, how safely, and never over another unasked."""

import os
import stat
import sys
from pathlib import Path
from typing import Annotated, get_args, get_origin, get_type_hints

import pytest

from campaign import load_scenario, new_battle
from campaign.cli.app import app
from campaign.session import Session
from campaign.store.files import written_whole
from campaign.text.score import final_score
from campaign.window.settings import Settings
from tactical.core.arguments import typed_path

DUEL = ["battle", "--japan-force", "Zuiho", "--allied-force", "Hermes"]
WRITERS = {
    "w.toml": ["battle", "midway", "--write"],
    "w.csv": [*DUEL, "--runs", "2", "--csv"],
    "w.html": [*DUEL, "--runs", "2", "--report"],
    "diary.html": ["diary", "war"],
    "w.png": ["screenshot", "war"],
    "w.json": ["saves", "export", "war"],
    "study.jsonl": [*DUEL, "--runs", "2", "--file"],
    "ladder.jsonl": ["ladder", "random", "random", "--pairs", "1", "--file"],
}
REPLACING = ["w.toml", "w.csv", "w.html", "diary.html", "w.png"]


@pytest.fixture
def home(seas, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.setattr(
        "campaign.window.opening.screenshot", lambda *given: given[2].write_text("a picture")
    )
    monkeypatch.chdir(tmp_path)
    (tmp_path / "home").mkdir()
    seas("new", "war", "--seed", 1)
    return tmp_path / "home"


@pytest.mark.parametrize("name", WRITERS)
def test_a_file_that_exists_is_left_alone(seas, home, name):
    (home / name).write_text("mine")
    result = seas(*WRITERS[name], home / name)
    assert (result.status, (home / name).read_text()) == (2, "mine")
    assert name in result.err


@pytest.mark.parametrize("name", REPLACING)
def test_overwrite_replaces_a_file_and_flushes_it_first(seas, home, name, monkeypatch):
    (home / name).write_text("mine")
    flushed, fsync = [], os.fsync

    def noted(handle):
        flushed.append((os.fstat(handle).st_ino, (home / name).read_bytes() == b"mine"))
        fsync(handle)

    monkeypatch.setattr(os, "fsync", noted)
    assert seas(*WRITERS[name], home / name, "--overwrite").status == 0
    assert (home / name).read_bytes() != b"mine"
    assert ((home / name).stat().st_ino, True) in flushed
    assert sys.platform == "win32" or (home.stat().st_ino, False) in flushed


def test_not_even_overwrite_replaces_a_save(seas, home):
    assert seas("diary", "war", "saves/war.seas", "--overwrite").status == 2
    assert seas("status", "war").status == 0


@pytest.mark.parametrize("name", WRITERS)
def test_a_path_may_begin_with_the_home_folder(seas, home, name):
    assert seas(*WRITERS[name], f"~/{name}").status == 0
    assert (home / name).is_file()
    assert not Path("~").exists()


def test_every_path_that_is_read_may_begin_with_the_home_folder(seas, home):
    for words in [
        "data ~/mine",
        "check ~/mine",
        "check ~/mine/scenarios/midway.toml --data ~/mine",
        "battle ~/mine/scenarios/coronel.toml --write ~/mine.toml",
        "new ~/own.seas --data ~/mine",
        "check ~/own.seas",
        "saves export ~/own.seas ~/own.json",
        "saves import ~/own.json again --saves ~/kept",
        "status ~/kept/again.seas",
    ]:
        assert (seas(*words.split()).err, words) == ("", words)
    assert seas("check", f' "{home / "mine.toml"}" ').status == 0
    assert not Path("~").exists()


def test_no_option_takes_a_path_in_its_own_way():
    apps, parsers = [app], []
    for each in apps:
        apps += [group.typer_instance for group in each.registered_groups]
        for command in each.registered_commands:
            for hint in get_type_hints(command.callback, include_extras=True).values():
                if get_origin(hint) is Annotated and get_args(hint)[0] in (Path, Path | None):
                    parsers += [] if get_args(hint)[1].hidden else [get_args(hint)[1].parser]
    assert len(parsers) > 20
    assert set(parsers) == {typed_path}


@pytest.mark.skipif(sys.platform == "win32", reason="reads POSIX permissions")
def test_a_draft_is_made_in_a_folder_with_the_usual_permissions(tmp_path):
    """On Windows the file would keep the permissions of an owner-only folder."""
    (tmp_path / "usual").mkdir()
    with written_whole(tmp_path / "page.html") as draft:
        draft.write_text("")
        modes = [
            stat.S_IMODE(folder.stat().st_mode) for folder in (draft.parent, tmp_path / "usual")
        ]
    assert modes[0] == modes[1]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["page.html", "usual"]


def test_the_windows_settings_never_replace_another_programs(tmp_path):
    theirs, ours = tmp_path / "settings.json", tmp_path / "saves/settings.json"
    theirs.write_text('{"editor.fontSize": 14}')
    for path in (theirs, ours, ours):
        Settings(pace=2 + ours.exists()).write(path)
    assert theirs.read_text() == '{"editor.fontSize": 14}'
    assert Settings.read(ours).pace == 3


def test_a_battle_between_two_people_is_saved_as_it_goes(seas, tmp_path):
    result = seas(*DUEL, "--opponent", "human", "--text", typed=["auto", "quit"])
    assert "Saved as battle-1" in result.out
    assert Session.resume(tmp_path / "saves/battle-1.seas").game.actions_taken > 0


@pytest.mark.parametrize(
    ("scenario", "first"), [("coral-sea", "Japan"), ("coronel", "Germany"), ("jw-51b", "Germany")]
)
def test_the_battle_of_any_kind_of_save_can_be_listed_and_fought_again(seas, scenario, first):
    seas("battle", scenario, "--as", "allies", "--save", "old", typed=["quit"])
    assert f"Battle {first} Allies" in seas("battle", "--from", "old").text
    again = seas("battle", "--from", "old", "--as", "allies", "--save", "new", typed=["quit"])
    assert "Saved as new" in again.out


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("\N{MAN}\N{ZERO WIDTH JOINER}\N{ROCKET}", "joined emoji"),
        ("a\N{NO-BREAK SPACE}b", "U+00A0, no-break space"),
        ("a\x1bb", "U+001B"),
        ("x" * 61, "1 to 60 characters"),
        ("what?", "none of"),
        ("war.", "full stop"),
        ("aux", "Windows"),
    ],
)
def test_a_name_that_cannot_be_a_saves_is_refused_with_its_own_cause(seas, name, cause):
    result = seas("new", name)
    assert result.status == 2
    assert cause in result.err


def test_the_final_score_shows_the_handicap_that_decides_it():
    battle = new_battle(load_scenario("philippine-sea"))
    assert final_score(battle) == (
        "Points: Japan 0, the Allies 0, with a handicap of 450 to Japan. Japan wins by 450."
    )
    assert "handicap" not in final_score(new_battle(load_scenario("coral-sea")))
