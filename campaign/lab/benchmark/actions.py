"""Whole surface actions between computers. Each time is the mean over seeds."""

from collections.abc import Iterator
from functools import partial

from campaign import load_scenario, new_battle, play_out
from campaign.lab.benchmark.rows import Measurement
from campaign.lab.benchmark.timing import mean_time
from tactical.core.battle import Setup
from tactical.surface.scenarios import meeting
from tactical.surface.setup import RULE_SETS

GOAL = 0.1
JAPAN = ["Kongo", "Haruna", "Atago", "Takao", "Myoko", "Haguro"]
JAPAN += ["Kagero", "Kuroshio", "Oyashio", "Yukikaze", "Isokaze", "Arashi"]
ALLIES = ["Washington", "South Dakota", "Astoria", "Quincy", "Portland", "Helena"]
ALLIES += ["Fletcher", "Nicholas", "Radford", "Jenkins", "Taylor", "Strong"]


def _fight(setup: Setup, rank: str, seed: int) -> None:
    play_out(new_battle(setup, seed), rank, rank, seed)


def _action(work: str, setup: Setup, goal: float | None = GOAL, rank: str = "cadet") -> Measurement:
    return Measurement(work, mean_time(partial(_fight, setup, rank)), goal=goal)


def rows(brief: bool) -> Iterator[Measurement]:
    for rules in RULE_SETS:
        for light in ("day", "night"):
            setup = meeting(JAPAN, ALLIES, rules=rules, night=light == "night")
            yield _action(f"12 ships a side by {light}, {rules}", setup)
    yield _action(
        "12 ships a side by day, between admirals", meeting(JAPAN, ALLIES), None, "admiral"
    )
    yield _action("Savo Island", load_scenario("savo-island"), None)
    yield _action("The Java Sea: 32 ships, 60 turns", load_scenario("java-sea"), None)
