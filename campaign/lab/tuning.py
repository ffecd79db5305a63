"""Tunes the admiral's weights by self-play.

In each pair of games every weight is nudged up for one player and down for the other, by a coin.
Over a round of pairs, a weight moves toward the side of it that won more.
"""

from collections.abc import Iterator
from functools import partial
from math import exp, sqrt
from statistics import fmean

from campaign.ai.players import Officer
from campaign.ai.schema import HEAVIEST, Level, Weights
from campaign.lab.ladder import scores
from campaign.state.options import Options
from campaign.studies.batch import run_batch
from tactical.core.dice import seeded

NUDGE = 0.35  # as a logarithm
STEP = 0.07  # for each standard error of evidence
MOST_EVIDENCE = 4.0
OPTIONS = Options(carrier_battles="board")


def _scaled(weights: Weights, logs: list[float]) -> Weights:
    moved = {
        name: max(1, min(HEAVIEST, round(value * exp(log))))
        for (name, value), log in zip(weights.model_dump().items(), logs, strict=True)
    }
    return Weights(**moved)


def coins(seed: int) -> list[int]:
    """Returns 1 or -1 for each weight: the direction in which this seed nudges it."""
    dice = seeded(-seed)
    return [2 * dice.roll(2) - 3 for _ in Weights.model_fields]


def trial(level: Level, seed: int) -> int:
    """Returns the lead, over a pair of games, of the player nudged with the coins over the one
    nudged against them."""
    nudged = [_scaled(level.weights, [sign * NUDGE * c for c in coins(seed)]) for sign in (1, -1)]
    one, other = (Officer("admiral", level.model_copy(update={"weights": w})) for w in nudged)
    return scores(one, other, OPTIONS, seed)[-1] - scores(other, one, OPTIONS, seed)[-1]


def improved(weights: Weights, totals: dict[int, int]) -> Weights:
    """Returns the weights moved by one round of trials. `totals` has each trial's result, by its
    seed."""
    error = sqrt(fmean(total * total for total in totals.values()) / len(totals)) or 1.0
    votes = [[total * coin for coin in coins(seed)] for seed, total in totals.items()]
    evidence = [fmean(column) / error for column in zip(*votes, strict=True)]
    return _scaled(weights, [STEP * max(-MOST_EVIDENCE, min(MOST_EVIDENCE, e)) for e in evidence])


def tune(level: Level, rounds: int, pairs: int, seed: int) -> Iterator[Weights]:
    """Yields the weights after each round."""
    for first in range(seed, seed + rounds * pairs, pairs):
        seeds = range(first, first + pairs)
        totals = dict(zip(seeds, run_batch(partial(trial, level), seeds), strict=True))
        level = level.model_copy(update={"weights": improved(level.weights, totals)})
        yield level.weights
