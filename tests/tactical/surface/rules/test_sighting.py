"""Surface rule 9: sighting, detection, surprise and signals."""

import pytest

from tactical.core.sides import ALLIES, JAPAN
from tactical.surface.pieces import Presence
from tactical.surface.rules.detection import Detection
from tactical.surface.rules.signals import Signals
from tactical.surface.rules.torpedo_orders import TorpedoOrders
from tests.tactical.surface.rules.tabletop import (
    PLOT,
    duel,
    facts,
    force,
    island,
    known_to,
    line,
    log,
    move,
    one_sided,
    order,
    refusal,
    run,
    sea,
    shots,
    van,
)


def seen(game, *dice, division="Van"):
    run(game, Detection(), dice=dice)
    return [game.ships[index].name for index in game.division_named(JAPAN, division).sees]


@pytest.mark.parametrize(
    ("name", "night", "radar", "lit", "yards"),
    [
        *(("Exeter", False, 0, False, 24000), ("Electra", False, 0, False, 18000)),
        *(("Exeter", True, 0, False, 8000), ("Electra", True, 0, True, 16000)),
        *(("Exeter", True, 1, False, 12000), ("Electra", True, 2, False, 15000)),
    ],
)
def test_how_far_a_ship_can_be_found(name, night, radar, lit, yards):
    for beyond, found in ((0, [name]), (1, [])):
        game = sea(
            line({"name": "Aoba", "radar": radar}), line(name, at=(yards + beyond, 0)), night=night
        )
        game.ship_named(name).troubles = ["fire"] * lit
        assert seen(game) == found


def test_each_division_sees_for_itself_from_its_nearest_ship():
    japan = force(line("Aoba", "Kako"), line("Chokai", at=(0, 3000)))
    game = sea(japan, line("Exeter", at=(0, -8500)), night=True)
    assert (seen(game), seen(game, division="Rear")) == (["Exeter"], [])
    assert [
        shot["ship"] for shot in shots(game, "light Van with nothing") if shot["target"] == "Exeter"
    ] == ["Kako"]


def test_land_blocks_sight():
    assert (
        seen(sea(line("Aoba"), line("Exeter", at=(8000, 0)), land=island(3000, -500, 4000, 500)))
        == []
    )


def two_in_the_dark(**more):
    """They are in the third and last quarters of 8,000 yards, and have not yet taken alarm."""
    allies = force(line("York", at=(0, 7000)), line("Exeter", at=(5000, 0)), surprised=True)
    return sea(force(line("Aoba"), **more), allies, rules="salvo", night=True)


@pytest.mark.parametrize(
    ("dice", "found"), [([7], []), ([6, 4], ["Exeter"]), ([6, 3], ["Exeter", "York"])]
)
def test_under_salvo_a_division_rolls_for_the_nearest_ship_and_then_for_the_others(dice, found):
    assert seen(two_in_the_dark(), *dice) == found


def test_a_ship_once_detected_is_followed_with_no_roll():
    game = two_in_the_dark()
    seen(game, 6, 4)
    assert seen(game, 12) == ["Exeter"]


def test_a_crack_crew_and_a_warning_help_detection():
    game = two_in_the_dark(crew="crack")
    van(game).warned = True
    assert seen(game, 11) == []
    assert seen(game, 6 + 1 + 3, 12) == ["Exeter"]


def test_a_side_keeps_only_the_last_sight_of_a_ship_that_it_has_lost():
    game = sea(line("Aoba", speed=0), line("Exeter", at=(0, 7000)), night=True)
    seen(game)
    game.turn += 1
    move(game)
    assert seen(game) == []
    exeter = known_to(game, JAPAN).ship_named("Exeter")
    assert (exeter.status, exeter.y) == (Presence.LOST_SIGHT, 7000)


def test_of_a_ship_in_sight_its_fires_are_seen_but_not_its_other_troubles():
    game = sea(line("Aoba"), line("Exeter", at=(0, 7000)))
    game.ship_named("Exeter").troubles = ["flooding", "fire", "radar"]
    seen(game)
    exeter = known_to(game, JAPAN).ship_named("Exeter")
    assert (exeter.troubles, exeter.ammunition) == (["fire"], [])


def test_a_surprised_division_sees_less_has_no_radar_and_takes_no_orders():
    japan = force(line({"name": "Aoba", "radar": 3}, surprised=True), line("Kako", at=(-9000, 0)))
    game = sea(japan, line("Exeter", at=(4001, 0)), night=True)
    assert seen(game) == []
    for text in ("course Van to E", "smoke Van", "detach Aoba"):
        assert "not yet taken alarm" in refusal(game, PLOT, text)


def test_once_it_finds_the_enemy_it_fires_badly_and_cannot_launch_for_two_turns():
    japan = force(line("Aoba", surprised=True), line("Kako", at=(0, 3000)))
    game = one_sided(sea(japan, line("Exeter", at=(4000, 0))))
    seen(game)
    for game.turn in (1, 2):
        assert shots(game)[0]["modifiers"] == {"surprised": -3}
        assert "still surprised" in refusal(game, TorpedoOrders(JAPAN), "launch Aoba at Exeter")
    game.turn = 3
    assert shots(game)[0]["modifiers"] == {}


def test_being_fired_on_raises_the_alarm():
    game = duel()
    van(game, ALLIES).asleep = True
    shots(game)
    assert log(game)[-1] == "Van: the alarm sounds, too late."


def signalling(yards=5000, rules="salvo"):
    japan = force(line("Aoba"), line("Kako", at=(-yards, 0), surprised=True))
    game = sea(japan, line("Exeter", at=(7000, 0)), rules=rules, night=True)
    van(game).sees, game.bridge(ALLIES).rumours = [game.ship_named("Exeter").id], []
    return game


@pytest.mark.parametrize(
    ("by", "dice", "result"),
    [
        *(("radio", [9], "not received"), ("radio", [8, 10], "garbled"), ("radio", [8, 9], "read")),
        *(("lamp", [11], "not received"), ("lamp", [10, 9], "read")),
    ],
)
def test_a_signal_is_sent_received_and_decoded(by, dice, result):
    game = signalling()
    order(game, PLOT, f"signal Van by {by}")
    run(game, Signals(), dice=dice)
    rear = game.division_named(JAPAN, "Rear")
    assert facts(game, "signalled")[0]["result"] == result
    assert (rear.warned, rear.asleep) == (result == "read", result != "read")
    assert rear.shaken < game.turn
    assert game.bridge(ALLIES).rumours == [(0, 0)] * (by == "radio")


@pytest.mark.parametrize(("by", "sent"), [("radio", 1), ("lamp", 0), ("nothing", 0)])
def test_only_radio_reaches_beyond_sight(by, sent):
    game = signalling(8001)
    order(game, PLOT, f"signal Van by {by}")
    run(game, Signals(), dice=[12] * sent)
    assert len(facts(game, "signalled")) == sent


def test_straddle_has_no_signals():
    assert "only the salvo rules" in refusal(
        signalling(rules="straddle"), PLOT, "signal Van by lamp"
    )


def test_a_division_told_to_send_nothing_makes_no_signal_even_to_one_alongside():
    game = signalling()
    order(game, PLOT, "signal Van by nothing")
    run(game, Signals(), dice=[])
    assert not game.events


@pytest.mark.parametrize(("roll", "found"), [(3 + 2, ["Exeter"]), (3 + 3, [])])
def test_daylight_helps_detection(roll, found):
    allies = force(line("Exeter", at=(20_000, 0)), surprised=True)
    assert seen(sea(line("Aoba"), allies, rules="salvo"), roll) == found


@pytest.mark.parametrize(("yards", "found"), [(8000, ["Exeter"]), (8001, [])])
def test_a_surprised_division_sees_less_even_of_a_ship_that_is_lit(yards, found):
    game = sea(line("Aoba", surprised=True), line("Exeter", at=(yards, 0)), night=True)
    game.ship_named("Exeter").troubles = ["fire"]
    assert seen(game) == found
