"""Both lessons, played to their ends through the window's events."""

import random

import pytest

from campaign.state.position import Duty
from campaign.text.lessons import LESSONS, lesson_named
from campaign.text.rulebook import passage
from tests.campaign.window.pupil import follow, follow_to_the_end

CAMPAIGN, CARRIER = "1. A campaign turn", "2. A carrier strike"


def begin(hands, name, seed):
    from campaign.session.lessons import begin_lesson

    begin_lesson(hands.app.folder, name, seed)
    hands.screen.uncovered()
    hands.frames(2)
    hands.click("Continue")


def coach(hands):
    return hands.screen.strip.coach


def follow_until(hands, words):
    hands.wait()
    while words not in coach(hands).task().words:
        assert follow(hands)
        hands.wait()


def rules_of(steps):
    return {step.rule.partition(" rule ")[2] for step in steps}


def wrong_clicks(hands, seed):
    """Now and then: a click on a tab or on anything on the stage, and a key."""
    rng = random.Random(seed)

    def click():
        if rng.random() < 0.2 and hands.screen.play.deciding:
            names = (
                "tab: ",
                "unit: ",
                "bundle: ",
                "japan force",
                "allies force",
                "target: ",
                "Undo",
            )
            hands.click(rng.choice([name for name in hands.spots if name.startswith(names)]))

    return click


@pytest.mark.slow
def test_campaign_lesson_teaches_a_turn_to_one_who_fumbles_and_leads_to_the_next(hands):
    hands.app.settings.pace = 10
    hands.click(CAMPAIGN)
    follow_until(hands, "Click the cruisers")
    hands.click("main")  # too soon, and so held back once
    assert hands.screen.play.deciding.decision.topic == "Patrols"
    assert "press again" in hands.screen.play.news
    hands.click("allies force: Samoa")
    assert "Escape" in coach(hands).task().words
    follow_until(hands, "Now click the Coral Sea")
    hands.click("Aleutian Islands")  # which the rules refuse
    assert hands.screen.strip.aim == "Coral Sea"
    hands.click("Indian Ocean")  # which they allow
    assert "not the coach's order" in hands.screen.play.news
    hands.press("Z")
    assert coach(hands).task().words == "Click the cruisers at Australia, to pick them."
    assert not hands.screen.play.news
    follow_until(hands, "Click the fleet at Samoa")
    hands.click("Menu")
    hands.click(CAMPAIGN)
    assert coach(hands).task().words == "Click the fleet at Samoa."
    position = hands.screen.play.seats.session.game.position
    assert position.duty[position.board.unit("Canberra").id] is Duty.PATROL
    assert position.damage[position.board.unit("Saratoga").id] == 0
    steps = follow_to_the_end(hands)
    taught = {"3", "4, Day or night", "4, The action", "4, Damage", "4, Retreat and pursuit"}
    assert taught | {"4, Landings", "6, Flags", "7"} <= rules_of(steps)
    assert not any(step.when.ended for step in steps)
    hands.click("coach: Lesson 2: a carrier strike")
    assert coach(hands).name == "carrier"


@pytest.mark.slow
def test_carrier_lesson_teaches_a_strike_and_leads_to_a_battle(hands):
    hands.click(CARRIER)
    steps = follow_to_the_end(hands)
    assert {step.part for step in steps} >= set(lesson_named("carrier").parts)
    orders = {step.order.verb for step in steps if step.order}
    assert orders == {"cap", "arm", "spot", "launch", "hold", "release"}
    events = hands.screen.play.seats.session.save.events()
    raid = next(e for e in events if e.kind == "raid_begins" and e.facts["side"] == "allies")
    assert set(raid.facts["types"]) == {"Wildcat", "Dauntless", "Devastator"}
    hands.click("coach: The Coral Sea")
    assert hands.screen.strip is None
    assert hands.screen.play.seats.session.game.setup.name.startswith("Coral Sea")


@pytest.mark.parametrize(("name", "seed"), [("campaign", 5), ("carrier", 1)])
@pytest.mark.slow
def test_lesson_ends_on_other_dice_with_wrong_clicks_on_the_way(hands, name, seed):
    begin(hands, name, seed)
    steps = follow_to_the_end(hands, wrong_clicks(hands, seed))
    assert lesson_named(name).parts[-1] in {step.part for step in steps}
    hands.click("coach: A new campaign")
    assert hands.screen.title == "New campaign"


@pytest.mark.parametrize(
    ("name", "missed"), [("campaign", {"3, Speed roll", "4", "4, Landings"}), ("carrier", {"5"})]
)
@pytest.mark.slow
def test_one_who_gives_no_order_is_told_what_he_missed(hands, name, missed):
    begin(hands, name, 3)
    hands.wait()
    while not coach(hands).ended:
        hands.click("main") if coach(hands).cue.wanted else follow(hands)
        hands.wait()
    assert rules_of(s for s in follow_to_the_end(hands) if s.when.never) >= missed
    hands.click("Start over")
    assert not coach(hands).ended


def test_coach_can_be_sent_away_for_good(hands):
    hands.click(CARRIER)
    hands.wait()
    hands.click("Read the rule")
    assert hands.screen.shown.title == "Carrier: 3. Search and radar"
    hands.press("ESCAPE")
    hands.click("Play on alone")
    assert "coach" not in hands.spots
    hands.click("Menu")
    hands.click("Continue")
    assert hands.screen.strip is None


@pytest.mark.parametrize("name", LESSONS)
def test_every_rule_that_a_lesson_cites_is_in_the_reference(name):
    assert all(passage(step.rule).markdown for step in lesson_named(name).steps if step.rule)
