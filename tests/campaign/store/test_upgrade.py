import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from campaign.session import Session
from campaign.session.replay import Replay
from campaign.session.save_check import import_save
from campaign.store import migrations, schema, upgrade
from campaign.store.database import Database, format_of, release
from campaign.store.exports import export_save
from campaign.store.folder import Folder
from campaign.store.save import Save
from tactical.core.errors import SaveError
from tests.campaign.games import on_the_chart
from tests.campaign.store import later_format
from tests.campaign.store.later_format import MORE_ACTIONS, release_of_format_4


@pytest.fixture
def path(tmp_path):
    session = on_the_chart(tmp_path / "100% war.seas")
    session.submit("sweep Akagi")
    session.submit("sweep Kaga")
    return session.save.path


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0], list(db.iterdump())


def files(path):
    return {each.name: each.read_bytes() for each in path.parent.iterdir()}


def test_the_revisions_make_just_the_tables_of_the_schema(tmp_path):
    assert ScriptDirectory.from_config(migrations.configuration()).get_heads() == [
        str(schema.FORMAT)
    ]
    (tmp_path / "a").touch()
    with Database(tmp_path / "a").writing() as db:
        migrations.migrate(db, 0, schema.FORMAT)
        assert compare_metadata(MigrationContext.configure(db), schema.metadata) == []
        assert format_of(db) == schema.FORMAT


def test_a_save_of_the_present_format_opens_without_alembic(path):
    code = "import sys; from campaign.cli.main import run; run(sys.argv[1:]); "
    code += "sys.exit('alembic' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", code, "status", path], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


def test_resuming_migrates_every_moment_and_keeps_the_old_file(path, monkeypatch):
    before = dump(path)
    release_of_format_4(monkeypatch)
    session = Session.resume(path)
    assert session.game.actions_taken == MORE_ACTIONS + 2
    assert set(files(path)) == {path.name, f"{path.name}.format-3"}
    assert dump(path)[0] == 4
    assert dump(path.with_name(f"{path.name}.format-3")) == before
    session.undo()
    assert Session.resume(path).game.actions_taken == MORE_ACTIONS + 1
    assert len(files(path)) == 2


def test_a_kept_file_is_never_replaced(path, monkeypatch):
    path.with_name(f"{path.name}.format-3").write_text("Another game")
    release_of_format_4(monkeypatch)
    Session.resume(path)
    assert files(path)[f"{path.name}.format-3"] == b"Another game"
    assert dump(path.with_name(f"{path.name}.format-3.2"))[0] == 3


def test_listing_loading_and_replaying_leave_an_old_save_as_it_is(path, monkeypatch):
    before = files(path)
    release_of_format_4(monkeypatch)
    assert Folder(path.parent).listing()[0].problem is None
    assert Save(path).load()[0].actions_taken == MORE_ACTIONS + 2
    assert len(Replay(path)) == 3
    assert files(path) == before


def test_an_old_export_is_migrated_as_it_is_imported(path, monkeypatch):
    export_save(path, path.with_name("a.json"))
    release_of_format_4(monkeypatch)
    import_save(path.with_name("a.json"), path.with_name("b.seas"))
    assert Session.resume(path.with_name("b.seas")).game.actions_taken == MORE_ACTIONS + 2


@pytest.mark.parametrize("more", [None, 0.5], ids=["that crashes", "whose game will not load"])
def test_a_faulty_migration_changes_nothing(path, monkeypatch, more):
    before = files(path)
    release_of_format_4(monkeypatch)
    monkeypatch.setattr(later_format, "MORE_ACTIONS", more)
    with pytest.raises(SaveError):
        Session.resume(path)
    assert files(path) == before


def test_a_move_made_during_the_migration_is_not_lost(path, monkeypatch):
    older_release, migrated = Session.resume(path), upgrade.migrated
    release_of_format_4(monkeypatch)
    monkeypatch.setattr(upgrade, "migrated", lambda d: (migrated(d), older_release.undo()))
    with pytest.raises(SaveError, match="Another program"):
        Session.resume(path)
    monkeypatch.undo()
    assert Session.resume(path).game.actions_taken == 1


def test_an_older_release_cannot_write_to_a_save_migrated_under_it(path, monkeypatch):
    older_release = Session.resume(path)
    release_of_format_4(monkeypatch)
    Session.resume(path)
    with pytest.raises(SaveError, match="Another program"):
        older_release.submit("done")


def test_a_newer_save_is_refused_with_both_versions_and_left_alone(path):
    with closing(sqlite3.connect(path)) as db:
        db.executescript("PRAGMA user_version = 9; UPDATE present SET release = '4.2.0'")
    before = files(path)
    message = f"format 9, from release 4.2.0. This is release {release()}, .* format 3"
    with pytest.raises(SaveError, match=message):
        Session.resume(path)
    assert "format 9" in Folder(path.parent).listing()[0].problem
    assert files(path) == before
