import sqlite3

from campaign.store.database import Database, connect

EXTRA = 3


def test_sqlite_is_given_only_the_path_by_position_as_python_3_15_requires(tmp_path, monkeypatch):
    def strict_connect(database, *, real=sqlite3.connect, **options):
        return real(database, **options)

    monkeypatch.setattr(sqlite3, "connect", strict_connect)
    (tmp_path / "war.seas").touch()
    connection = connect(tmp_path / "war.seas", timeout=0.25)
    assert connection.execute("PRAGMA busy_timeout").fetchone() == (250,)
    connection.close()


def test_a_commit_syncs_the_removal_of_its_journal(tmp_path):
    (tmp_path / "war.seas").touch()
    with Database(tmp_path / "war.seas").writing() as db:
        assert db.exec_driver_sql("PRAGMA synchronous").scalar_one() == EXTRA
