"""Before and after a battle: being asked how to fight it, its report, and the rematch."""

import pytest

from campaign import new_battle, new_campaign, play_out
from tactical.core.battle import UnitOutcome
from tactical.core.errors import DataError
from tactical.resolvers import resolver_of
from tests.campaign.window.positions import at_midway, duel_by_dice, on_the_chart, play_until
from tests.campaign.window.test_decisions import take_seat


def players(hands):
    return [seat.player for seat in hands.screen.play.seats.session.seating.seats.values()]


def test_finished_battle_can_be_replayed_or_fought_again_from_either_side(hands, sit_down):
    battle = new_battle(duel_by_dice("Zuiho", "Hermes"), 1)
    play_out(battle, seed=1)
    sit_down(battle)
    hands.click("Replay")
    assert hands.screen.game.setup == battle.setup
    hands.press("ESCAPE")
    hands.click("Fight again")
    again = hands.screen.play.seats.session.game
    assert (again.setup, again.over, players(hands)) == (battle.setup, False, ["human", "cadet"])
    hands.click("Resolve the rest")
    hands.wait()
    hands.click("Change sides")
    assert players(hands) == ["cadet", "human"]


def test_one_who_chose_never_to_be_asked_can_take_it_back(hands, sit_down):
    play = sit_down(new_campaign(3))
    for label, policy in (("None", "resolve"), ("All", "ask")):
        hands.click("Auto")
        hands.click(f"policy: {label}")
        assert play.seat.policy == policy
        hands.click("score")


def test_pilot_flies_the_move_by_clicking_his_card_again(hands, sit_down):
    play = take_seat(hands, sit_down, at_midway("PlanMove"))
    play.submit(play.seats.session.suggestion()[:-1])
    hands.frames(2)
    before = play.seats.session.game
    hands.click(f"card: {before.plane_named[play.deciding.picked[0]].planned}")
    assert play.seats.session.game.actions_taken == before.actions_taken + 1


def test_gold_button_says_what_comes_of_giving_no_order(hands, sit_down):
    from campaign.window.play.labels import finishing

    def may_split(game, decision):
        return (decision.topic, decision.side) == ("Split", "japan")

    play = sit_down(play_until(on_the_chart("Retreat"), may_split))
    assert finishing(play.deciding) == "Keep together"


def test_computers_move_that_fails_pauses_the_game_and_says_why(hands, sit_down, monkeypatch):
    def fail(*_):
        raise DataError("It cannot be read.")

    monkeypatch.setattr("campaign.session.local.read_game", fail)
    play = sit_down(on_the_chart("StrikeForce"), "cadet", "human")
    hands.wait()
    assert (play.animation_queue.paused, play.notice) == (True, "It cannot be read.")
    monkeypatch.undo()
    hands.click("Pause")
    hands.wait()
    assert play.deciding


def night_between_squadrons():
    def squadrons(game, _):
        return game.battle is not None and resolver_of(game.battle).is_duel(game.battle)

    return play_until(new_campaign(5, carrier_battles="board", night_battles="straddle"), squadrons)


@pytest.mark.parametrize("answer", ["command", "watch", "resolve"])
@pytest.mark.slow
def test_night_action_is_handed_over_and_its_report_waits(hands, sit_down, answer):
    from campaign.window.play.animations import Report

    play = sit_down(night_between_squadrons())
    hands.click(f"answer: {answer}")
    if answer == "command":
        hands.wait()
        assert play.deciding.decision.topic == "PlotOrders"
        hands.click("Resolve the rest")
    hands.wait()
    assert isinstance(play.animation_queue.animation, Report)
    hands.hover("Menu")  # and not a line of the story, which has a rule of its own
    hands.press("F1")
    assert hands.screen.shown.section.book == "hand-off"


def test_escort_that_sank_does_not_fight_on_though_the_campaign_never_had_her(opengl):
    from campaign.window.play.report import _row

    escort = {"name": "DD", "side": "japan", "kind": "destroyer", "hull": 6}
    sunk = _row(UnitOutcome(**escort, fate="sunk", damage=6), [])
    hit = _row(UnitOutcome(**escort, fate="damaged", damage=1), [])
    assert (sunk.fate, sunk.consequence, hit.consequence) == ("sunk", "", "fights on")


def test_pilot_is_flown_in_until_there_is_something_to_decide(hands, sit_down):
    from tactical.carrier.delegation import near_action

    battle = play_until(
        new_battle(duel_by_dice("Akagi", "Portland"), 1), lambda _, d: d.topic == "PlanMove"
    )
    vals = [p for p in battle.flying(battle.tables[battle.table]) if p.type == "Val"]
    bomber = vals[-1]  # which enters in the second row, more than a move from the action
    play = take_seat(hands, sit_down, battle)
    play.change_seats(lambda: play.seat.fly([bomber.name]))
    hands.wait()
    hands.click("Fly on")
    hands.wait()
    now = play.seats.session.game
    assert play.deciding.picked == [bomber.name]
    assert (now.turn, now.move) > (battle.turn, battle.move + 1)
    assert near_action(now, now.plane_named[bomber.name])
    assert now.plane_named[bomber.name].load == bomber.load
    assert "Fly on" not in hands.spots
