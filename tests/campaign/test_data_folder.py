import shutil

import pytest

from campaign.cli.main import run
from campaign.store.own_data import files_in
from tactical.core.datafiles import DATA
from tactical.core.errors import DataError

MAP = (DATA / "campaign" / "map.toml").read_text("utf-8")
RULES = (DATA / "campaign" / "rules.toml").read_text("utf-8")


def folder_with(folder, files):
    folder = folder / "mine"
    for name, text in {"map.toml": MAP, **files}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("rules.toml.txt", RULES, 'Notepad adds.*Rename it "rules.toml"'),
        ("campaign/house rules.txt", RULES, 'does not end in ".toml"'),
        ("campaign/rules", "not [ TOML", 'does not end in ".toml"'),
        ("mine.toml.rtf", r"{\rtf1", 'does not end in ".toml"'),
        ("campain/rules.toml", RULES, 'no subfolder "campain". Did you mean "campaign"'),
        ("stuff/rules.toml", RULES, "a subfolder must be named"),
        ("mine/campaign/rules.toml", RULES, "too many folders deep"),
    ],
    ids=lambda value: value[:20],
)
def test_data_that_would_not_be_read_is_refused_with_the_cause(tmp_path, name, text, cause):
    with pytest.raises(DataError, match=f"^{name} would not be read: .*{cause}"):
        files_in(folder_with(tmp_path, {name: text}))


@pytest.mark.parametrize(
    "command",
    [
        ["check"],
        ["check", "midway", "--data"],
        ["new", "war", "--data"],
        ["battle", "midway", "--data"],
        ["battle", "--japan-force", "Akagi", "--allied-force", "Hornet", "--data"],
    ],
)
def test_each_command_names_every_such_file(tmp_path, capsys, command):
    folder = folder_with(tmp_path, {"rules.toml.txt": RULES, "campain/units.toml": ""})
    assert run([*command, str(folder), "--saves", str(tmp_path)]) == 2
    message = capsys.readouterr().err
    assert "rules.toml.txt would not be read" in message
    assert "campain/units.toml would not be read" in message


def test_clutter_is_passed_over_and_check_lists_what_a_person_can_see(tmp_path, capsys):
    hidden = [".DS_Store", "Thumbs.db", "._map.toml", ".git/x.toml", "__MACOSX/map.toml"]
    seen = ["README.md", "map.toml~", "#map.toml#", "map.toml.bak", "map.png"]
    folder = folder_with(tmp_path, dict.fromkeys(hidden + seen, RULES) | {"notes.txt": "To do"})
    assert files_in(folder) == ({"campaign/map.toml": folder / "map.toml"}, [])
    assert run(["check", str(folder)]) == 0
    lines = capsys.readouterr().out.splitlines()
    unread = [line.split()[0] for line in lines if line.endswith("is not read.")]
    assert unread == sorted([*seen, "notes.txt"])


def test_a_whole_copy_of_the_data_is_a_data_folder(tmp_path):
    shutil.copytree(DATA, tmp_path / "mine", ignore=shutil.ignore_patterns("art"))
    assert "campaign/map.toml" in files_in(tmp_path / "mine")[0]
