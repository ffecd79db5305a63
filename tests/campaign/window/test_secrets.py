"""What one side may not know does not reach the screen."""

from functools import partial

from campaign import Side, new_battle
from tactical.carrier.events import RadarWarning
from tactical.carrier.kinds import Status
from tactical.core.sides import ALLIES, JAPAN
from tests.campaign.window.positions import any_game_at, at_midway, duel_by_dice


def test_picture_is_the_same_whatever_the_enemy_has_done_unseen(hands, sit_down):
    game = at_midway("DeckOrders")
    sit_down(game.copy())
    hands.hover("stage")
    first = hands.picture()
    for plane in game.planes:
        if plane.side == "allies" and plane.status is Status.HANGAR:
            plane.status, plane.damage = Status.DECK, 3
    game.target_named("Hornet").damage = 9
    sit_down(game.copy())
    hands.hover("stage")
    assert hands.picture() == first
    game.target_named("Akagi").damage = 9
    sit_down(game.copy())
    hands.hover("stage")
    assert hands.picture() != first


def test_curtain_falls_before_each_of_two_people_sees_a_battle(hands, sit_down):
    play = sit_down(at_midway("DeckOrders"), "human", "human")
    assert list(hands.spots) == ["main"]
    hands.click("main")
    assert "deck: Akagi" in hands.spots
    hands.click("main")
    assert (play.curtain, list(hands.spots)) == ("allies", ["main"])
    hands.click("main")
    assert "deck: Hornet" in hands.spots
    assert "deck: Akagi" not in hands.spots


def test_log_leaves_out_the_enemys_secrets(hands):
    from campaign.window.play.log import EventLog
    from tactical.carrier.charts import standard_charts
    from tactical.core.wording import Weight

    radar = [RadarWarning(3, "Task Force 16", secret_of=Side.ALLIES)]
    log = EventLog(standard_charts())
    assert log.lines(radar, Side.ALLIES, Weight.TRACE)
    assert not log.lines(radar, Side.JAPAN, Weight.TRACE)


def test_curtain_falls_as_a_campaigns_battle_opens_though_the_same_side_is_to_move(hands, sit_down):
    play = sit_down(any_game_at("FormGroups"), "human", "human")
    for side in play.people:
        play.change_seats(partial(play.seats[side].set_mode, "command"))
    play.viewer = side = play.seats.session.decision().side  # as it is after a choice on the chart
    assert play.curtain == side


def test_replay_of_two_peoples_battle_has_the_curtain_too(hands, sit_down):
    sit_down(at_midway("DeckOrders"), "human", "human")
    for name in ("main", "Menu", "Load", "Replay"):
        hands.click(name)
    assert list(hands.spots) == ["main"]
    hands.click("main")
    assert "deck: Akagi" in hands.spots


def test_log_has_the_enemys_secrets_only_once_the_battle_is_over(hands, sit_down):
    def has_enemys_secrets():
        return any(event.secret_of == "allies" for event in play.animation_queue.history)

    play = sit_down(new_battle(duel_by_dice("Akagi", "Hornet"), 1))
    while play.seat.known.turn < 4:
        play.submit(play.seat.suggestion())
        hands.wait()
    assert any(event.secret_of == "allies" for event in play.seats.session.recent_events(None))
    assert not has_enemys_secrets()
    hands.click("Resolve the rest")
    hands.wait()
    assert (play.seat.over, has_enemys_secrets()) == (True, True)


def test_onlooker_can_change_sides_in_the_middle_of_an_animation(hands, sit_down):
    from campaign.window.play.animations import InBattle

    hands.app.settings.pace = 1
    play = sit_down(new_battle("savo-island", 1), "cadet", "cadet")
    hands.wait(until=lambda: isinstance(play.animation_queue.animation, InBattle))
    animation = play.animation_queue.animation
    hands.click("Allies")
    known = animation.as_known_to(play.side, animation.battle)
    assert (bool(known.commanded(ALLIES)), known.commanded(JAPAN)) == (True, [])
