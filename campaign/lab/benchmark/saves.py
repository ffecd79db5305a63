"""Commits and resuming, by the clock on the wall and in the system's temporary folder."""

import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

from campaign import new_battle, new_campaign
from campaign.lab.benchmark.cases import twenty_carriers_a_side
from campaign.lab.benchmark.rows import Measurement
from campaign.lab.benchmark.timing import waited
from campaign.session import Session
from campaign.store.games import AnyGame

COMMIT = 0.010  # the goal, in seconds
RESUME = 0.3  # the goal, in seconds
ORDERS = 21


def saved_to(game: AnyGame, turn: int, path: Path) -> Session:
    """Lets cadets play the game to that turn, saving all its history."""
    session = Session.begin(game, "cadet", "cadet", 1, path)
    for _ in session.advance(until_turn=turn):
        pass
    return session


def _timed(where: str, game: AnyGame, turn: int, path: Path) -> Iterator[Measurement]:
    session = saved_to(game, turn, path)
    yield Measurement(f"Resuming {where}", waited(partial(Session.resume, path), 3), goal=RESUME)
    orders = [waited(partial(session.submit, session.suggestion()[:1])) for _ in range(ORDERS)]
    yield Measurement(f"One order and its commit, {where}", median(orders), goal=COMMIT)


def rows(brief: bool) -> Iterator[Measurement]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        yield from _timed("on turn 1", new_campaign(1), 1, folder / "early.seas")
        if not brief:
            yield from _timed("on turn 8", new_campaign(1), 8, folder / "late.seas")
        battle = new_battle(twenty_carriers_a_side(), 1)
        yield from _timed("with 20 carriers a side", battle, 3, folder / "battle.seas")
