from collections import Counter

import pytest

from tactical.core.dice import Dice, derive_seed, scripted, seeded


def test_generator_follows_its_published_recurrence():
    # From (1, 1): a = 40014, b = 40692, and (a - b) mod 2147483562 = 2147482884.
    assert Dice(1, 1).roll(1000) == 884 + 1


def test_same_seed_gives_the_same_rolls_and_another_seed_others():
    def rolls(seed):
        dice = seeded(seed)
        return [dice.roll(100) for _ in range(20)]

    assert rolls(5) == rolls(5)
    assert rolls(5) != rolls(6)


def test_pairs_of_dice_are_even():
    dice = seeded(1)
    counts = Counter((dice.d6(), dice.d6()) for _ in range(36_000))
    chi_square = sum((count - 1000) ** 2 / 1000 for count in counts.values())
    assert len(counts) == 36
    assert chi_square < 66.6  # the 99.9th percentile, for 35 degrees of freedom


def test_seeds_for_different_purposes_differ():
    assert derive_seed(1, "a") != derive_seed(1, "b")


def test_script_refuses_to_run_out_or_to_show_an_impossible_face():
    dice = scripted(3, 9)
    assert dice.d6() == 3
    with pytest.raises(LookupError, match="is 9, on a d6"):
        dice.d6()
    assert dice.roll(10) == 9
    with pytest.raises(LookupError, match="no roll 3"):
        dice.d6()
