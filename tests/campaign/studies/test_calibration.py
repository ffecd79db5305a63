import pytest

from campaign.lab.calibration.cases import Observations, cases, margin
from campaign.lab.calibration.handoff import Comparison, within_two_to_one


def test_middle_90_leaves_out_a_twentieth_at_each_end():
    sample = Observations(range(100))
    assert [sample.holds_in_middle_90(n) for n in (4, 5, 95, 96)] == [False, True, True, False]


def test_margin_is_196_standard_errors():
    coin = Observations([0, 1] * 50)
    assert margin(coin) == pytest.approx(1.96 * 0.5 / 10)


@pytest.mark.parametrize(
    ("board", "resolver", "fails"),
    [(10, 12, False), (10, 12.1, True), (2, 3, False), (2, 0.9, True)],
)
def test_cell_allows_a_fifth_or_one_point(board, resolver, fails):
    assert Comparison(Observations([board]), Observations([resolver]), 1).fails is fails


def test_there_are_24_matchups_and_most_are_close():
    close = [within_two_to_one(case) for case in cases().matchups]
    assert (len(close), sum(close)) == (24, 20)
