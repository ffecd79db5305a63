import errno
import os
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from campaign import Side
from campaign.session import Session
from campaign.session.replay import Replay
from campaign.store import database, schema
from campaign.store.files import journal_of
from campaign.store.folder import Folder
from campaign.store.save import Save
from tactical.core.codec import encode
from tactical.core.errors import SaveError
from tests.campaign.games import in_a_battle, on_the_chart

NOBODY = 65534


@pytest.fixture
def session(tmp_path):
    session = on_the_chart(tmp_path / "saves" / "war.seas")
    session.submit("sweep Akagi")
    return session


@pytest.fixture
def folder(session):
    return Folder(session.save.path.parent)


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_a_listing_tells_of_each_game_but_not_a_battles_secret_score(folder):
    in_a_battle(folder.new("duel"), "cadet", "human")
    duel, war = folder.listing()
    assert (duel.name, duel.kind, duel.score, duel.over) == ("duel", "carrier", None, False)
    assert (war.name, war.kind, war.turn, war.score) == ("war", "campaign", 1, 0)
    assert war.players == {Side.JAPAN: "human", Side.ALLIES: "cadet"}
    assert war.summary == "Turn 1, strike force. The score is level"


def test_bad_files_are_listed_with_their_problems_and_left_alone(folder):
    whole = (folder.path / "war.seas").read_bytes()
    bad = {"empty": b"", "diary": b"Dear diary", "cut": whole[:5000], "clipped": whole[:-1]}
    for name, content in bad.items():
        (folder.path / f"{name}.seas").write_bytes(content)
    with closing(sqlite3.connect(folder.path / "foreign.seas")) as db:
        db.executescript("PRAGMA journal_mode = WAL; CREATE TABLE recipes (name)")
    (folder.path / "a folder.seas").mkdir()
    before = files(folder.path)
    problems = {each.name: each.problem for each in folder.listing()}
    assert problems == {
        "war": None,
        "empty": '"empty.seas" is empty, and so is not a Thirteen Seas save.',
        "diary": '"diary.seas" is not a Thirteen Seas save.',
        "foreign": '"foreign.seas" is not a Thirteen Seas save.',
        "cut": 'Cannot read "cut.seas": it is damaged or cut off.',
        "clipped": 'Cannot read "clipped.seas": it is damaged or cut off.',
    }
    assert files(folder.path) == before


def test_a_locked_save_gets_a_plain_message_and_the_game_can_go_on(session, folder, monkeypatch):
    on_the_chart(folder.new("other"))
    connect = database.connect
    monkeypatch.setattr(database, "connect", lambda path, patience: connect(path, 0))
    with closing(sqlite3.connect(session.save.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(SaveError, match="another program is using it"):
            session.submit("sweep Kaga")
        assert {each.name: bool(each.problem) for each in folder.listing()} == {
            "war": True,
            "other": False,
        }
    session.submit("sweep Kaga")
    assert Session.resume(session.save.path).game.actions_taken == 2


def test_a_save_over_the_limit_is_refused(session):
    os.truncate(session.save.path, schema.LARGEST_SAVE + 1)
    with pytest.raises(SaveError, match="at most 500,000,000 bytes"):
        Save(session.save.path).load()


def test_a_value_that_unpacks_past_the_limit_is_refused(session, monkeypatch):
    monkeypatch.setattr(schema, "LARGEST_VALUE", 1000)
    with pytest.raises(SaveError, match="over 1,000 bytes"):
        Save(session.save.path).load()


@contextmanager
def read_only(folder):
    """Root may write anywhere, so it becomes another user for the while."""
    user = os.geteuid()
    folder.chmod(0o555)
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        folder.chmod(0o755)


@pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX permissions")
def test_a_read_only_folder_can_be_read_and_refuses_each_change_plainly():
    with tempfile.TemporaryDirectory() as name:
        folder = Folder(Path(name))
        session = on_the_chart(path := folder.new("war"))
        path.chmod(0o666)
        Session.resume(path), folder.listing()  # another user may be unable to import
        before = files(folder.path)
        with read_only(folder.path):
            assert folder.listing()[0].problem is None
            assert Session.resume(path).game.turn == 1
            with pytest.raises(SaveError, match="it is read-only, or its folder is"):
                session.submit("sweep Akagi")
            for change in (lambda: session.save_as(folder.new("b")), lambda: folder.delete(path)):
                with pytest.raises(SaveError, match="Permission denied"):
                    change()
        assert (files(folder.path), session.game.actions_taken) == (before, 0)


def test_a_game_whose_disk_has_gone_goes_on_elsewhere_with_its_history(session, tmp_path):
    shutil.rmtree(session.save.path.parent)
    with pytest.raises(SaveError, match="it has gone"):
        session.submit("sweep Kaga")
    session.save_as(tmp_path / "rescued.seas")
    session.submit("sweep Kaga")
    resumed = Session.resume(tmp_path / "rescued.seas")
    assert encode(resumed.game) == encode(session.game)
    assert len(Replay(tmp_path / "rescued.seas")) == 3
    assert [str(resumed.undo()[0]).split()[1] for _ in range(2)] == ["Kaga", "Akagi"]


def test_the_loser_of_a_race_can_keep_its_own_game(session, folder):
    Session.resume(session.save.path).submit("sweep Kaga")
    session.save_as(folder.new("mine"))
    assert Session.resume(folder.existing("mine")).game.actions_taken == 1
    assert Session.resume(folder.existing("war")).game.actions_taken == 2


def test_a_save_can_be_made_on_a_disk_without_links(session, folder, monkeypatch):
    def refuse(*paths):
        raise OSError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(os, "link", refuse)
    session.save_as(folder.new("stick"))
    assert Session.resume(folder.existing("stick")).game.actions_taken == 1


def test_a_deleted_save_comes_back_as_it_was(folder):
    before = files(folder.path)
    token = folder.delete(folder.existing("war"))
    assert folder.listing() == []
    assert folder.deleted("WAR") == token
    assert folder.restore(token) == folder.path / "war.seas"
    assert files(folder.path) == before
    with pytest.raises(SaveError, match="has left the bin"):
        folder.restore(token)


def test_a_new_game_of_a_deleted_ones_name_is_safe_from_it(session, folder):
    token = folder.delete(session.save.path)
    on_the_chart(folder.new("war")).submit("sweep Kaga")
    before = files(folder.path)
    with pytest.raises(SaveError, match="a newer save has that name"):
        folder.restore(token)
    with pytest.raises(SaveError, match="Another program"):
        session.submit("done")
    assert (files(folder.path), token.exists()) == (before, True)


def test_only_a_save_is_deleted(folder):
    (folder.path / "notes.txt").write_text("Mine")
    with pytest.raises(SaveError, match="left alone"):
        folder.delete(folder.existing(str(folder.path / "notes.txt")))


def test_a_new_save_outside_the_folder_needs_a_path_with_the_suffix(folder, tmp_path):
    with pytest.raises(SaveError, match="cannot name a save"):
        folder.new(str(tmp_path / "outside"))
    assert folder.new(str(tmp_path / "outside.seas")) == tmp_path / "outside.seas"


def cut_off_in_a_commit(path, copy):
    """Leaves the copy as a kill would: half written, with a journal to put it right."""
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA cache_size = 1")
        db.execute("UPDATE present SET state = zeroblob(100000)")
        db.execute("UPDATE origin SET data = zeroblob(100000)")
        db.execute("UPDATE history SET events = zeroblob(100000)")
        shutil.copy(path, copy)
        shutil.copy(journal_of(path), journal_of(copy))


def test_a_save_deleted_after_a_crash_is_whole_when_restored(session, folder):
    cut_off_in_a_commit(session.save.path, crashed := folder.new("crashed"))
    folder.restore(folder.delete(crashed))
    assert Session.resume(crashed).game.actions_taken == 1


def test_a_journal_left_by_a_lost_save_does_not_spoil_a_new_one(session, folder):
    cut_off_in_a_commit(session.save.path, path := folder.new("lost"))
    path.unlink()
    in_a_battle(path)
    assert Session.resume(path).battle is not None
