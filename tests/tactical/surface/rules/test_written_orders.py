"""Surface rule 3: written orders, such as 5DD11S."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tactical.core.decision import Action
from tactical.core.errors import (
    AmbiguousNameError,
    IllegalActionError,
    MalformedActionError,
    UnknownNameError,
)
from tactical.surface import previews
from tactical.surface.helm import legs_of, plot_of
from tests.tactical.surface.rules.tabletop import (
    GUNS,
    PLOT,
    ask,
    duel,
    force,
    line,
    move,
    place,
    refusal,
    sea,
    van,
)

EXAMPLE = [
    *("ahead Van by 5", "turn Van to starboard", "turn Van to starboard"),
    *("ahead Van by 11", "turn Van to port"),
]


def plotting(*divisions):
    game = sea(force(*divisions or [line("Aoba", speed=16)]), rules="salvo")
    ask(game, PLOT)
    return game


def test_5dd11s_is_500_yards_four_points_to_starboard_1100_yards_and_two_points_to_port():
    game = plotting()
    move(game, "steer Van 5DD11S")
    assert place(game, "Aoba") == (778, 500 + 778, 22)  # 1,100 yards at 45 degrees
    assert game.ship_named("Aoba").speed == 16


@pytest.mark.parametrize(
    "text",
    [
        *("steer Van 5DD11S", "steer van 5dd11s", "STEER VAN 5RR11L", "steer Van 5rD11l"),
        *("  steer   Van  5 DD 11 S ", "steer Van to 5 d d 11 s", "steer\tVan 5DD11S\r\n"),
        *("steer 5DD11S", "5DD11S", " 5 rr 11 l", "steer Van 05DD011S"),
        pytest.param(" " * 190 + "steer Van 5DD11S", id="far indented"),
    ],
)
def test_any_case_either_pair_of_letters_and_stray_spaces_mean_the_same(text):
    assert [str(action) for action in plotting().parse(text)] == EXAMPLE


@given(st.lists(st.tuples(st.integers(1, 50), st.integers(-8, 8).filter(bool))), st.integers(0, 50))
def test_legs_are_read_back_as_they_are_written(turning, last):
    legs = turning + [(last, 0)] * bool(last)
    assert legs_of(plot_of(legs)) == legs


@pytest.mark.parametrize("plot", ["5DD11S", "16", "16SSSS", "5S1S1S9", "5D5S5D"])
def test_a_plot_is_kept_as_it_was_written_and_each_of_its_actions_parses_back(plot):
    game = plotting()
    for action in game.parse(plot):
        assert game.parse(str(action)) == [action]
        game.apply(action)
    assert previews.planned(game, van(game)) == plot


def test_a_number_that_ends_a_divisions_name_is_not_a_leg():
    game = plotting(line("Aoba", speed=16), line("Kako", at=(9000, 0), speed=16, name="Van 2"))
    assert game.parse("steer Van 2 5DD11S")[0] == Action("ahead", "Van 2", "5")
    assert game.parse("steer Van 20")[0] == Action("ahead", "Van", "20")


def test_with_two_divisions_the_order_must_say_which():
    game = plotting(line("Aoba"), line("Kako", at=(9000, 0)))
    with pytest.raises(AmbiguousNameError, match="There are Van and Rear"):
        game.parse("5DD11S")
    with pytest.raises(UnknownNameError):
        game.parse("steer Nobody 5DD11S")


@pytest.mark.parametrize(
    "text",
    [
        "steer",
        "steer Van",
        "steer Van 5X11",
        "steer Van 5000",
        "steer Van -5",
        "steer Van 5.5D10",
        "5D" * 150,
    ],
)
def test_what_is_not_a_plot_is_refused_with_an_example(text):
    with pytest.raises(MalformedActionError, match='as in "steer Destroyers 5DD11S"'):
        plotting().parse(text)


@pytest.mark.parametrize(
    ("plot", "why"),
    [
        ("5D5", "can slow only to 11"),
        ("5D17", "has 16 left"),
        ("steer Van D16", "first run 500"),
        ("0", "can slow only to 11"),
    ],
)
def test_an_illegal_plot_is_refused_whole(plot, why):
    game = plotting()
    assert why in refusal(game, PLOT, plot)
    assert van(game).plot == ""


def test_a_second_written_order_is_not_added_to_the_first():
    game = plotting(line("Fubuki", speed=10))
    assert "its plot is begun" in refusal(game, PLOT, "steer Van 5D", "steer Van 5D")


def test_a_course_is_plotted_only_before_the_move():
    assert "only before ships move" in refusal(duel(), GUNS, "steer Van 5DD11S")


def test_steer_all_plots_every_division_that_has_yet_to_be_steered():
    game = plotting(line("Aoba", speed=16), line("Kako", at=(9000, 0), speed=16))
    rear = [order.replace("Van", "Rear") for order in EXAMPLE]
    assert [str(action) for action in game.parse("steer all 5DD11S")] == EXAMPLE + rear
    game.apply("course Van to E")
    assert [str(action) for action in game.parse("steer all 5DD11S")] == rear
    game.apply("course Rear to E")
    with pytest.raises(IllegalActionError, match="No division is left"):
        game.parse("steer all 5DD11S")


def test_steer_all_is_refused_whole_if_one_division_cannot_make_the_plot():
    game = plotting(line("Aoba", speed=16), line("Kako", at=(9000, 0), speed=30))
    assert "Rear can slow only to 25" in refusal(game, PLOT, "steer all 5DD11S")
    assert van(game).plot == ""


@pytest.mark.parametrize("rules", ["straddle", "salvo"])
def test_the_example_is_legal_for_the_destroyers_that_it_names(rules):
    game = sea(force(line("Fubuki", speed=20, name="Destroyers")), rules=rules)
    ask(game, PLOT)
    assert len(game.parse("steer Destroyers 5DD11S")) == len(EXAMPLE)
