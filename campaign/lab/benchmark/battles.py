"""Whole battles and campaigns between computers. Each time is the mean over seeds."""

from collections.abc import Iterator
from functools import partial

from campaign import battle_between, load_scenario, new_battle, new_campaign, play_out
from campaign.lab.benchmark.cases import twenty_carriers_a_side
from campaign.lab.benchmark.rows import Measurement
from campaign.lab.benchmark.timing import mean_time
from tactical.core.battle import Setup


def _fight(setup: Setup, rank: str, seed: int) -> None:
    play_out(new_battle(setup, seed), rank, rank, seed)


def _battle(work: str, setup: Setup, goal: float | None = None, rank: str = "cadet") -> Measurement:
    return Measurement(work, mean_time(partial(_fight, setup, rank)), goal=goal)


def _campaign(carrier_battles: str, seed: int) -> None:
    play_out(new_campaign(seed, carrier_battles=carrier_battles), seed=seed)


def rows(brief: bool) -> Iterator[Measurement]:
    yield _battle("One carrier against one", battle_between("Akagi", "Hornet"))
    midway, twenty = load_scenario("midway"), twenty_carriers_a_side()
    yield _battle("Midway, resolved at once between captains", midway, 0.1, "captain")
    yield _battle("Midway as published", load_scenario("midway-as-published"), 0.15)
    yield _battle("20 carriers a side, between captains", twenty, 0.4, "captain")
    if not brief:
        yield _battle("Midway, between admirals", midway, 1, "admiral")
        yield _battle("20 carriers a side, between admirals", twenty, 1, "admiral")
    yield Measurement("A campaign on board dice", mean_time(partial(_campaign, "board")))
    if not brief:
        flown = mean_time(partial(_campaign, "tactical"), 2)
        yield Measurement("A campaign with its carrier battles flown", flown)
