"""Kills a person's campaigns outright, at random moments. Each must resume at its last commit, or
at the one that was being made; and must end as it would have done unbroken."""

import os
import random
import signal
import sys
import tempfile
import time
from hashlib import sha256
from itertools import islice
from pathlib import Path

from campaign import new_campaign
from campaign.session import Session
from campaign.session.save_check import check_contents
from campaign.store.database import Database
from tactical.core.codec import encode

MOST_COMMITS = 30  # in one life
LAST_MOMENTS = 0.015  # seconds, after those


def digest(game, seating):
    return sha256((encode(game) + seating.model_dump_json()).encode()).hexdigest()


def play_on(session, rng):
    """One commit; or three, when the person changes his mind twice."""
    if not session.waits_for_person():
        next(session.advance())
    elif "command" in map(str, session.decision().actions[:1]):
        session.submit("command")
    else:
        session.submit(session.suggestion()[:1])
        if session.can_undo and rng.random() < 0.1:
            session.undo()
            session.redo()


def reporting(write, pipe):
    def reported(game, seating, *rest):
        os.write(pipe, f"{digest(game, seating)}\n".encode())
        write(game, seating, *rest)
        os.write(pipe, b"committed\n")

    return reported


def kill_once(session, rng):
    """Returns the states that the save may be in: the last committed, and any being written."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            save = session.save
            save.commit, save.take_back = (
                reporting(w, writing) for w in (save.commit, save.take_back)
            )
            while not session.game.over:
                play_on(session, rng)
            os.close(writing)
            time.sleep(60)
        finally:
            os._exit(1)
    os.close(writing)
    words = [digest(session.game, session.seating), "committed"]
    with os.fdopen(reading) as pipe:
        words += [line.strip() for line in islice(pipe, rng.randrange(2 * MOST_COMMITS))]
        time.sleep(rng.uniform(0, LAST_MOMENTS))
        os.kill(child, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
        words += pipe.read().split()
    return [words[-2]] if words[-1] == "committed" else [words[-3], words[-1]]


def main(kills, folder):
    rng, seed, in_commits, in_battles = random.Random(1), 0, 0, 0
    while kills:
        seed += 1
        path = folder / f"{seed}.seas"
        session = Session.begin(new_campaign(seed), "human", "cadet", seed, path)
        while kills and not session.game.over:
            allowed, kills = kill_once(session, rng), kills - 1
            session = Session.resume(path)
            assert digest(session.game, session.seating) in allowed
            in_commits += len(allowed) > 1
            in_battles += session.battle is not None
        check_whole(session, seed, rng)
    print(f"{seed} campaigns; {in_battles} kills in battles, {in_commits} in commits")


def check_whole(session, seed, rng):
    check_contents(session.save.contents)
    with Database(session.save.path).reading() as db:
        assert db.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
    unbroken = Session.begin(new_campaign(seed), "human", "cadet", seed)
    while unbroken.game.actions_taken < session.game.actions_taken:
        play_on(unbroken, rng)
    assert encode(unbroken.game) == encode(session.game)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(int(sys.argv[1]), Path(scratch))
