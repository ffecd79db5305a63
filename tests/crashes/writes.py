"""Fails each write of each thing that is done to a save. Only the old state or the new will do.

It needs Linux and a C compiler. With a number N, it takes every Nth write of the longer jobs.
"""

import ctypes
import os
import shutil
import subprocess
import sys
import tempfile
from itertools import count
from pathlib import Path

import pytest

from campaign.session import Session
from campaign.store.contents import Contents
from campaign.store.database import Database, format_of
from campaign.store.exports import export_save
from campaign.store.folder import Folder
from campaign.store.save import Save
from campaign.store.upgrade import upgrade
from tactical.core.codec import encode
from tactical.core.errors import SaveError
from tests.campaign.games import on_the_chart, play_until
from tests.campaign.store.later_format import release_of_format_4

MANNERS = ("a full disk", "a dead disk", "a kill")
JOBS = {
    "order": lambda session, path: session.submit("done"),
    "undo": lambda session, path: session.undo(),
    "a copy": lambda session, path: session.rescue_to(path.with_name("b.seas")),
    "export": lambda session, path: export_save(path, path.with_name("b.json")),
    "delete": lambda session, path: Folder(path.parent).delete(path),
    "migration": lambda session, path: upgrade(path),
}
LONG_JOBS = ("a copy", "migration")


def held_by(path):
    """All that a file holds, but for when it was saved."""
    if path.suffix == ".json":
        return path.read_bytes()
    with Database(path).reading() as db:
        assert db.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
        number = format_of(db)
    contents = Contents.read(Database(path))
    return number, contents.origin, contents.present._replace(stamp="", saved=""), contents.rows


def files_in(folder):
    """Drafts, in their hidden folders, do not count; and a save in the bin is still a save."""
    paths = [*folder.glob("[!.]*"), *folder.glob(".deleted/*/*")]
    return {path.name: held_by(path) for path in paths if not path.name.endswith("-journal")}


class Trial:
    def __init__(self, folder):
        self.faults = ctypes.CDLL(os.environ["LD_PRELOAD"])
        self.path = folder / "trial" / "a.seas"
        self.first = play_until(on_the_chart(folder / "a.seas"), "Patrols")
        self.first.submit([self.first.decision().actions[0]])

    def afresh(self):
        shutil.rmtree(self.path.parent, ignore_errors=True)
        self.path.parent.mkdir()
        shutil.copy(self.first.save.path, self.path)
        save = Save(self.path, Contents.read(Database(self.path)))
        save.contents.data = self.first.game.board
        return Session(self.first.game, self.first.seating, save)

    def spoil(self, job, session, nth, manner):
        """Returns whether there was an nth write, and whether the job said that it was done."""
        if MANNERS[manner] != "a kill":
            self.faults.arm(nth, manner)
            try:
                job(session, self.path)
            except SaveError:
                return self.faults.disarm(), False
            return self.faults.disarm(), True
        if not (child := os.fork()):
            try:
                self.faults.arm(nth, manner)
                job(session, self.path)
                os._exit(0)
            finally:
                os._exit(1)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, -9)
        return status != 0, status == 0

    def each_write(self, job, manner, stride):
        session = self.afresh()
        old = files_in(self.path.parent)
        job(session, self.path)
        new = files_in(self.path.parent)
        for tried, nth in enumerate(count(1 + manner % stride, stride)):
            session = self.afresh()
            reached, done = self.spoil(job, session, nth, manner)
            found, where = files_in(self.path.parent), f"write {nth}, {MANNERS[manner]}"
            assert found.keys() >= old.keys(), where
            assert all(held in (old.get(n), new[n]) for n, held in found.items()), where
            assert found == new or found["a.seas"] == old["a.seas"], where
            assert found == new or not done, where
            if not done and MANNERS[manner] != "a kill":
                assert encode(session.game) == encode(self.first.game), where
                assert found["a.seas"] == old["a.seas"], where
                job(session, self.path)  # the disk is well again
                assert new.items() <= files_in(self.path.parent).items(), where
            if not reached:
                return tried
        raise AssertionError


def main(folder, stride):
    trial = Trial(folder)
    for name, job in JOBS.items():
        with pytest.MonkeyPatch.context() as patch:
            if name == "migration":
                release_of_format_4(patch)
            step = stride if name in LONG_JOBS else 1
            writes = [trial.each_write(job, manner, step) for manner in range(len(MANNERS))]
        assert min(writes) > 0, f"no write of {name} was caught"
        print(f"{name}: {sum(writes)} faults")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        if "SEAS_FAULTS" in os.environ:
            sys.exit(main(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 1))
        library, source = f"{scratch}/faults.so", Path(__file__).with_name("faults.c")
        subprocess.run(["cc", "-shared", "-fPIC", "-o", library, source, "-ldl"], check=True)
        preloaded = os.environ | {"LD_PRELOAD": library, "SEAS_FAULTS": "1"}
        again = [sys.executable, "-B", "-m", "tests.crashes.writes", *sys.argv[1:]]
        sys.exit(subprocess.run(again, env=preloaded, check=False).returncode)
