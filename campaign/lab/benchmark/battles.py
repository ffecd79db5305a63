"""Whole battles and campaigns between cadets. Each time is the mean over seeds."""

from collections.abc import Iterator
from functools import partial

from campaign import battle_between, load_scenario, new_battle, new_campaign, play_out
from campaign.lab.benchmark.cases import twenty_carriers_a_side
from campaign.lab.benchmark.rows import Measurement
from campaign.lab.benchmark.timing import mean_time
from tactical.core.battle import Setup


def _fight(setup: Setup, seed: int) -> None:
    play_out(new_battle(setup, seed), seed=seed)


def _battle(work: str, setup: Setup, goal: float | None = None) -> Measurement:
    return Measurement(work, mean_time(partial(_fight, setup)), goal=goal)


def _campaign(carrier_battles: str, seed: int) -> None:
    play_out(new_campaign(seed, carrier_battles=carrier_battles), seed=seed)


def rows(brief: bool) -> Iterator[Measurement]:
    yield _battle("One carrier against one", battle_between("Akagi", "Hornet"))
    yield _battle("Midway, resolved at once", load_scenario("midway"), 0.15)
    yield _battle("Midway as published", load_scenario("midway-as-published"))
    yield _battle("20 carriers a side", twenty_carriers_a_side(), 1.5)
    yield Measurement("A campaign on board dice", mean_time(partial(_campaign, "board")))
    if not brief:
        flown = mean_time(partial(_campaign, "tactical"), 2)
        yield Measurement("A campaign with its carrier battles flown", flown)
