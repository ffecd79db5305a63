"""Whole convoy operations between computers. Each time is the mean over seeds."""

from collections.abc import Iterator
from functools import partial

from campaign import load_scenario, new_battle, play_out
from campaign.lab.benchmark.rows import Measurement
from campaign.lab.benchmark.timing import mean_time
from tactical.core.battle import Setup

GOAL = 0.2


def _sail(setup: Setup, rank: str, seed: int) -> None:
    play_out(new_battle(setup, seed), rank, rank, seed)


def _operation(work: str, setup: Setup, rank: str = "cadet") -> Measurement:
    return Measurement(work, mean_time(partial(_sail, setup, rank)), goal=GOAL)


def rows(brief: bool) -> Iterator[Measurement]:
    pq_17 = load_scenario("pq-17")
    yield _operation("The Bismarck Sea", load_scenario("bismarck-sea"))
    yield _operation("PQ-17", pq_17)
    yield _operation("PQ-17, solitaire", pq_17.model_copy(update={"solitaire": True}))
    yield _operation("PQ-18", load_scenario("pq-18"))
    yield _operation("PQ-18, between admirals", load_scenario("pq-18"), "admiral")
