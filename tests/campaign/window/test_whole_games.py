"""Whole games, played through the window's own mouse and key events."""

from collections import Counter
from statistics import median

import pytest

from campaign import load_scenario, new_battle, new_campaign, play_out
from campaign.session import Session
from tactical.core.codec import encode
from tactical.core.sides import SIDES
from tests.campaign.window import player
from tests.campaign.window.positions import play_until


def begin(hands, seed, *choices):
    hands.click("New campaign")
    hands.type("seed", str(seed))
    for choice in ("opponent: Cadet", *choices):
        hands.click(choice)
    hands.click("main")
    return hands.screen.play


@pytest.mark.slow
def test_whole_campaign_with_a_commanded_battle_and_under_sixty_clicks_a_turn(hands):
    play = begin(hands, 3)
    session, met, clicks = play.seats.session, Counter(), Counter()
    while not session.game.over:
        hands.wait()
        if session.game.over and not play.animation_queue.animation:
            break
        topic = play.deciding and play.deciding.decision.topic
        turn, before = session.game.turn, hands.clicks
        if topic not in met:
            hands.shell.paint()
        if topic == "HowToFight" and topic not in met:
            hands.click("answer: command")
        elif topic == "PickArea" and "Entry" in met:
            hands.click("Resolve all battles")
        else:
            player.step(hands)
        met[topic] += 1
        clicks[turn] += hands.clicks - before
    assert {"HarborRaid", "BattlePlan", "SeaPlot", "Entry", "Return"} <= set(met)
    assert median(clicks[turn] for turn in range(3, 9)) < 60
    assert "losses of japan" in hands.spots
    assert encode(Session.resume(session.save.path).game) == encode(session.game)


def test_pearl_harbor_is_raided_within_a_dozen_clicks_of_the_menu(hands):
    hands.click("New campaign")
    hands.click("opponent: Cadet")
    hands.click("main")
    play = hands.screen.play
    while (hands.wait(), play.deciding.decision.topic)[1] != "HarborRaid":
        if play.deciding.decision.topic == "PlaceAir":
            hands.click("Auto")
            hands.click("auto: phase")
        else:
            hands.click("main")
    hands.click("main")
    hands.wait()
    assert hands.clicks <= 12
    assert any(event.kind == "attack" for event in play.animation_queue.log)


@pytest.mark.slow
def test_two_computers_play_the_same_battle_in_the_window_as_out_of_it(hands, sit_down):
    from campaign.window.carrier.screen import RaidMove
    from campaign.window.carrier.sea.screen import TimePasses

    expected = new_battle(load_scenario("coral-sea"), 2)
    play = sit_down(expected.copy(), "cadet", "cadet")
    play_out(expected, seed=1)
    hands.click("pace: Normal")
    shown = set()

    def look():
        shown.add(type(play.animation_queue.animation))
        if play.animation_queue.animation:
            hands.frames()

    hands.wait(0.3, look)
    assert {TimePasses, RaidMove} <= shown
    assert encode(play.seats.session.game) == encode(expected)


@pytest.mark.slow
def test_report_of_a_resolved_duel_waits_and_can_be_shown_again(hands, sit_down):
    from campaign.window.play.animations import Report

    def duel(game, _):
        forces = [game.battle.setup.force(side) for side in SIDES] if game.battle else []
        return forces and all(any(ship.squadrons for ship in force.ships()) for force in forces)

    play = sit_down(play_until(new_campaign(3), duel))
    hands.click("answer: resolve")
    hands.wait()
    assert isinstance(play.animation_queue.animation, Report)
    hands.click("main")
    hands.wait()
    logged = len(play.animation_queue.log)
    hands.click("Report")
    hands.click("page: Losses")
    assert "force of japan" in hands.spots
    hands.click("main")
    assert (play.deciding is not None, len(play.animation_queue.log)) == (True, logged)
