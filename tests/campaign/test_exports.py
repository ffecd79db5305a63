import json

import pytest

from campaign.session import Session
from campaign.session.save_check import import_save
from campaign.store import exports
from campaign.store.exports import export_save
from campaign.store.save import Save
from tactical.core.codec import encode
from tactical.core.errors import SaveError, SeasError
from tests.campaign.games import finish, in_a_battle, on_the_chart, play_until


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("exported")
    session = play_until(on_the_chart(folder / "a.seas"), "Sweeps")
    session.submit([session.decision().actions[0]])
    export_save(folder / "a.seas", folder / "a.json")
    return session, (folder / "a.json").read_text("utf-8")


def imported(text, folder, encoding="utf-8"):
    (folder / "b.json").write_bytes(text.encode(encoding))
    import_save(folder / "b.json", folder / "b.seas")
    return Session.resume(folder / "b.seas")


def test_an_export_imports_to_the_same_game_history_and_undo(exported, tmp_path):
    session, text = exported
    copy = imported(text, tmp_path)
    assert (encode(copy.game), copy.seating) == (encode(session.game), session.seating)
    export_save(tmp_path / "b.seas", tmp_path / "c.json")
    assert (tmp_path / "c.json").read_text("utf-8") == text
    assert copy.undo() == session.save.undo_point()[1]


def test_an_export_has_a_line_for_each_action_and_event(exported):
    lines = [line.strip(" ,") for line in exported[1].splitlines()]
    assert '["turn",{"turn":1,"date":"December 1941"},null]' in lines
    assert '["done","",""]' in lines


def test_an_export_saved_by_a_windows_editor_imports(exported, tmp_path):
    session, text = exported
    copy = imported(text.replace("\n", "\r\n"), tmp_path, "utf-8-sig")
    assert encode(copy.game) == encode(session.game)


def test_a_battle_in_progress_is_not_exported_until_it_is_over(tmp_path):
    session = play_until(in_a_battle(tmp_path / "a.seas"), "Helm")
    with pytest.raises(SeasError, match="an export would give away its secrets"):
        export_save(tmp_path / "a.seas", tmp_path / "a.json")
    assert not (tmp_path / "a.json").exists()
    finish(session)
    export_save(tmp_path / "a.seas", tmp_path / "a.json")
    imported((tmp_path / "a.json").read_text("utf-8"), tmp_path)
    assert Save(tmp_path / "b.seas").events() == session.save.events()


def test_neither_export_nor_import_replaces_a_file(exported, tmp_path):
    imported(exported[1], tmp_path)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(SaveError, match="already a file"):
        export_save(tmp_path / "b.seas", tmp_path / "b.json")
    with pytest.raises(SaveError, match="already a file"):
        import_save(tmp_path / "b.json", tmp_path / "b.seas")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda d: d.update(format=7), r"format 7, from release 0\..*up to format 3"),
        (lambda d: d.pop("save_of"), "not an export"),
        (lambda d: d.update(histroy=[]), "histroy: there is no such key"),
        (lambda d: d["history"][1].update(titel=""), "history.2.titel: there is no such key"),
        (lambda d: d["history"].pop(1), "added, missing or out of order"),
        (lambda d: d.update(json.loads(json.dumps(d, sort_keys=True))), "edited or sorted"),
        (lambda d: d["history"][1].update(id=99), "a row is missing"),
        (lambda d: d["present"]["state"]["dice"].update(a=5), "does not lead to its present"),
        (lambda d: d["present"].update(summary=None), "is damaged: present: NOT NULL"),
        (lambda d: d["history"][0]["events"][0].__setitem__(0, "attack"), "unit: this is missing"),
        (lambda d: d["present"].update(over=True), "damaged"),
        (lambda d: d["present"]["state"]["position"]["at"].pop(), "a unit is missing"),
    ],
)
def test_a_bad_export_makes_no_save(exported, tmp_path, spoil, message):
    document = json.loads(exported[1])
    spoil(document)
    with pytest.raises(SaveError, match=message):
        imported(json.dumps(document), tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["b.json"]


@pytest.mark.parametrize("depth", [40, 100_000])
def test_an_export_that_nests_too_deeply_is_refused(exported, tmp_path, depth):
    nested = '"origin": {"x": ' + "[" * depth + "]" * depth + ","
    with pytest.raises(SaveError, match="at most 32 deep"):
        imported(exported[1].replace('"origin": {', nested), tmp_path)


def test_an_export_that_is_cut_off_or_too_large_is_refused(exported, tmp_path):
    with pytest.raises(SaveError, match="cut off"):
        imported(exported[1][:5000], tmp_path)
    with (tmp_path / "b.json").open("wb") as file:
        file.truncate(exports.LARGEST_EXPORT + 1)
    with pytest.raises(SaveError, match="at most 100,000,000 bytes"):
        import_save(tmp_path / "b.json", tmp_path / "b.seas")
