from itertools import combinations

import pytest

from campaign import computer, new_campaign, think
from campaign.rules import events as ev
from campaign.rules.control import points
from campaign.state.position import Duty
from campaign.text.chart.outlook import TurnOutlook
from campaign.text.chart.tips import voyage_notes
from campaign.text.chart.turn_news import turn_news
from tactical.core.sides import JAPAN
from tests.campaign.window.positions import on_the_chart, views_of


@pytest.mark.parametrize("scale", [5.8, 7])
def test_no_name_or_force_covers_another_in_random_games(hands, scale):
    from campaign.window.chart.layout import ChartLayout

    game = new_campaign(5, carrier_battles="board")
    layout, checked = ChartLayout(game.board, scale), 0
    while (decision := game.decision()) is not None:
        if decision.topic == "PickArea" and len(game.position.fought) <= 2:
            rects = [chip.rect for chip in layout.chips(game.position)] + [*layout.labels.values()]
            for a, b in combinations(rects, 2):
                assert a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y
            checked += 1
        game.apply(think(game, computer("random"), 1)[0])
    assert checked >= 7


def test_computers_moves_are_left_on_the_chart_even_when_the_game_is_resumed(hands, sit_down):
    play = sit_down(on_the_chart("Patrols", turn=2), "cadet", "human")
    hands.wait()
    position = play.seats.session.game.position
    at_sea = {position.at[unit.id] for unit in position.board.units if position.at_sea(unit)}
    assert at_sea
    assert {trail.area for trail in play.animation_queue.trails} == at_sea
    hands.click("Menu")
    hands.click("Continue")
    assert hands.screen.play is not play
    assert hands.screen.play.animation_queue.trails == play.animation_queue.trails


def test_animation_queue_follows_events_to_where_the_rules_put_the_ships(hands):
    from campaign.window.play.animation_queue import AnimationQueue

    game = on_the_chart("Patrols", turn=2)
    before, events = game.copy(), []
    while game.position.phase != "submarines":
        events += [e for a in think(game, computer("cadet"), 1) for e in game.apply(a)]
    animation_queue = AnimationQueue([])
    animation_queue.add(
        views_of(before), events, views_of(game), game.sides[0], None, watching=False
    )
    animation_queue.skip_all()
    assert animation_queue.log == events
    assert animation_queue.last.position.at == game.position.at


def test_window_draws_nothing_while_it_is_idle(hands, sit_down):
    sit_down(on_the_chart("Patrols"))
    hands.shell.wake()
    for _ in range(10):
        hands.shell.tick()
    assert hands.shell.frames == 3
    assert not hands.shell.ticking


def test_results_are_not_logged_before_their_dice_are_down(hands, sit_down):
    hands.app.settings.pace = 1
    play = sit_down(on_the_chart("HarborRaid"))
    hands.click("main")
    play.update(0.1)
    assert not any(isinstance(event, ev.AttackRolled) for event in play.animation_queue.log)
    play.update(0.9 * play.animation_queue.animation.seconds - 0.1)
    assert any(isinstance(event, ev.AttackRolled) for event in play.animation_queue.log)


def test_speed_rolls_are_told_before_ships_are_sent():
    game = on_the_chart("Patrols")
    ships, areas = [game.board.unit(name) for name in ("Nagato", "Atago")], game.board.area_coded
    assert voyage_notes(areas["JAP"], ships, TurnOutlook(game), 2) == ["No speed roll."]
    assert voyage_notes(areas["IND"], ships, TurnOutlook(game), 3) == [
        "Speed roll, 3 in 6 to pass: Nagato.",
        "1 cannot get there.",
    ]


def test_turn_news_sums_up_the_last_turn_and_no_other():
    position = on_the_chart("Patrols", turn=2).position
    log = [
        ev.BaseInvaded(JAPAN, "Kure SNLF", "Attu"),
        ev.TurnBegins(1, ""),
        ev.BaseInvaded(JAPAN, "Kure SNLF", "Midway"),
        ev.FlagChanged("Coral Sea", None),
        ev.TurnBegins(2, ""),
        ev.UnitsArrived(["Junyo", "Shoho"], "Yokosuka"),
    ]
    heading, items = turn_news(position, log)
    words = [" ".join(item.words.split()) for item in items]
    assert heading == "Turn 1 in brief"
    assert words[0] == f"Japan scored {points(position, JAPAN)}"
    assert {"Took Midway", "Joined by 2 CV", "No longer held: Coral Sea"} <= set(words)


def test_turn_news_names_the_ships_that_failed_a_speed_roll():
    rolls = [("Ise", 4, Duty.PATROL), ("Fuso", 3, Duty.PATROL), ("Mutsu", 6, Duty.SWEEP)]
    log = [ev.SpeedRolled(unit, roll, 4, duty) for unit, roll, duty in rolls]
    words = [item.words for item in turn_news(on_the_chart("Sweeps").position, log).items]
    assert words[-2:] == ["Too slow to patrol: Ise", "Too slow, and turned back: Mutsu"]


def test_force_picked_on_the_chart_stays_in_sight_as_the_odds_shorten_the_list(hands, sit_down):
    hands.app.settings.odds = True
    play = sit_down(on_the_chart("Patrols", "allies", 2), "cadet", "human")
    hands.click("allies force: Samoa")
    hands.hover("U.S. Mandate")
    hands.frames(3)
    assert {f"unit: {ship}" for ship in play.deciding.picked} <= set(hands.spots)
