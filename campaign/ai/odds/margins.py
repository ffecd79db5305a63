"""The margin of error of a share that was found by sampling."""

from math import sqrt
from typing import Final

CONFIDENCE: Final = 1.96  # standard errors, for 95%
LEAST_MODEL_ERROR: Final = 0.3  # the part of a model's error that remains at 0% and 100%


def interval(count: float, runs: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share, which is not empty at 0% or 100%."""
    square = CONFIDENCE**2
    middle = (count + square / 2) / (runs + square)
    half = CONFIDENCE * sqrt(count * (runs - count) / runs + square / 4) / (runs + square)
    return max(0.0, middle - half), min(1.0, middle + half)


def margin_of_error(count: int, runs: int, model_error: float = 0.0) -> float:
    """The sample's 95% margin, plus the model's error, which is given as it is at even odds."""
    share = count / runs
    low, high = interval(count, runs)
    evenness = max(LEAST_MODEL_ERROR, 2 * sqrt(share * (1 - share)))
    return max(high - share, share - low) + model_error * evenness
