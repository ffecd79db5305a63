from collections import Counter

import pytest
from pytest import approx  # noqa: PT013

from campaign.studies.estimates import Distribution, IntervalEstimate, student


def sample(*values):
    return Distribution(Counter(values))


@pytest.mark.parametrize(("freedom", "printed"), [(2, 4.303), (5, 2.571), (9, 2.262), (99, 1.984)])
def test_students_t_is_that_of_the_printed_tables(freedom, printed):
    assert student(freedom) == approx(printed, abs=0.01)


def test_a_mean_has_students_interval():
    # The variance is 10 / 4, so the standard error is the root of a half.
    margin = 2.776 * 0.5**0.5
    assert sample(1, 2, 3, 4, 5).mean() == approx((3, 3 - margin, 3 + margin))


def test_one_run_bounds_nothing():
    assert sample(7).mean() == sample(7).median() == IntervalEstimate(7, None, None)


def test_a_count_is_never_thought_to_be_below_zero():
    assert sample(0, 0, 0, 1).mean_count().low == 0


def test_what_never_happened_is_not_ruled_out():
    assert Distribution({0: 100}).share() == approx((0, 0, 1.96**2 / (100 + 1.96**2)), abs=1e-9)
    assert Distribution({0: 98}).change_of_share() == approx((0, -0.0196, 0.0196))


def test_a_change_of_share_counts_only_the_pairs_that_differ():
    margin = 1.96 * (11 - 10**2 / 100) ** 0.5 / 100
    assert Distribution({1: 10, 0: 88}).change_of_share() == approx(
        (10 / 98, 0.1 - margin, 0.1 + margin)
    )


def test_the_median_of_a_hundred_lies_between_the_40th_and_the_61st():
    assert sample(*range(1, 101)).median() == (50.5, 40, 61)


def test_at_the_median_a_bid_splits_the_games():
    scores = sample(-3, 1, 4, 4, 9, 20)
    assert scores.above(scores.median().value).value == 0.5
