"""The words of the plot's log and story, and of the warning of a raid."""

import pytest

from campaign import describe
from campaign.text.carrier.direction import how_to_meet
from campaign.text.carrier.sea.story import moments
from tactical.carrier.events import RaidBegins
from tactical.carrier.plot.events import PlotBegins
from tactical.core.decision import Actions, Decision, Offer, Role
from tactical.core.sides import ALLIES
from tactical.core.topics import Topic
from tests.tactical.carrier.plot.waters import american, japanese, setup_of


def test_log_gives_the_wind_and_leaves_the_briefing_to_the_plan():
    begins = PlotBegins(1, ALLIES, 0, 0, 135, 7, "Strike before he does.")
    assert describe(begins).endswith("The wind is 7 knots, from the south-east.")


@pytest.mark.parametrize(
    ("count", "words"), [(1, "1 aircraft attacks Wake"), (2, "2 aircraft attack Wake")]
)
def test_story_agrees_in_number_with_the_attackers(count, words):
    raid = RaidBegins(1, ALLIES, "Wake", ["Avenger"] * count, [])
    [moment] = moments(setup_of(japanese(), american()), [raid], [])
    assert moment.words == words


@pytest.mark.parametrize(
    ("verbs", "words"),
    [
        (["height"], "Give fighters a height."),
        (["scramble"], "Pick fighters on deck to scramble."),
        (["helm"], "No fighter is free to take orders. Give the ships a helm order."),
        (
            ["meet", "intercept", "height", "helm"],
            "Give fighters a bearing, a height and a range. Give the ships a helm order.",
        ),
    ],
)
def test_warning_of_a_raid_asks_only_for_orders_that_can_be_given(verbs, words):
    actions = Actions([Offer(verb, "unit") for verb in verbs], True)
    decision = Decision(ALLIES, Role.ADMIRAL, Topic.INTERCEPT, "carrier rule 15", "", actions)
    assert how_to_meet(decision) == words
