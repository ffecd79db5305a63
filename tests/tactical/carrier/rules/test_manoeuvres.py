"""Carrier rule 6: flying."""

import pytest

from tactical.carrier.kinds import Cause, Payload
from tactical.carrier.rules.air_damage import AircraftCriticalHit, suffer
from tactical.carrier.rules.manoeuvres import fly, legal_cards, plan
from tactical.carrier.rules.move_orders import PlanMove
from tactical.core.sides import JAPAN
from tests.tactical.carrier.rules.tabletop import CHARTS, aloft, ask, drawn, offered, script, sea


def legal(aircraft="Wildcat", cards=("slow straight", "slow straight"), level=3, **state):
    """The cards that may be planned after these two."""
    plane = aloft(sea(), aircraft, level=level, last=cards[0], next=cards[1], **state)
    return {card.name for card in legal_cards(CHARTS, plane)}


def fly_cards(aircraft, *cards, level=3, **state):
    game = sea()
    plane = aloft(game, aircraft, level=level, **state)
    for card in cards:
        plane.next = card
        fly(game, plane)
    return plane


def height(plane):
    return plane.level, plane.climbs


@pytest.mark.parametrize(
    ("card", "pose"),
    [
        ("fast straight", (0, 58 + 68, 0)),
        ("stall", (0, 7 + 68, 0)),
        ("fast left sideslip", (-33, 60 + 68, 0)),
        (
            "fast right tight turn",
            (17 + 24, 34 + 38 + 24, 45),
        ),  # 34 mm at 45 degrees is 24 each way
        ("slow left tight turn", (-9 - 24, 34 + 25 + 24, 315)),
        ("reversal", (0, 64, 180)),
    ],
)
def test_a_move_is_the_arrow_and_one_base_length(card, pose):
    assert fly_cards("Wildcat", card).pose == pose


def test_card_planned_now_is_played_next_move():
    game = sea()
    val = aloft(game, "Val", (5000, 0, 0))
    ask(game, PlanMove(JAPAN, 1))
    assert "done" not in offered(game)
    game.apply(f"plan {val.name} with slow left turn")
    fly(game, val)
    assert (val.last, val.next) == ("slow straight", "slow left turn")


@pytest.mark.parametrize(
    ("aircraft", "load", "rating"),
    [("Zero", Payload.NONE, 3), ("Kate", Payload.BOMB, 7), ("Kate", Payload.TORPEDO, 8)],
)
def test_climb_counters_make_a_level_at_the_rating_which_a_torpedo_raises(aircraft, load, rating):
    assert height(fly_cards(aircraft, "climb", climbs=rating - 2, load=load)) == (3, rating - 1)
    assert height(fly_cards(aircraft, "climb", climbs=rating - 1, load=load)) == (4, 0)


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        (["dive"], (2, 0)),
        (["bomb dive"], (2, 0)),
        (["stall", "dive", "fast straight"], (1, 0)),
        (["fast straight", "reversal", "slow straight"], (3, 3)),
        (["stall", "reversal", "fast straight"], (3, 1)),
        (["bomb dive", "climb"], (2, 1)),
        (["bomb dive", "bomb dive", "climb"], (2, 0)),
    ],
)
def test_height_after_each_manoeuvre_from_level_three_with_two_counters(cards, expected):
    assert height(fly_cards("Val", *cards, climbs=2)) == expected


def test_split_s_with_no_counter_borrows_from_the_level():
    assert height(fly_cards("Wildcat", "stall", "reversal")) == (2, 3)


def test_no_card_is_offered_that_would_crash_or_pass_the_ceiling():
    assert not {"dive", "bomb dive"} & legal("Val", level=1)
    assert "dive" in legal(level=2)
    assert "dive" not in legal(cards=("slow straight", "stall"), level=2)
    assert "reversal" not in legal(cards=("slow straight", "stall"), level=1)
    assert "climb" in legal(level=3) - legal(level=4)


@pytest.mark.parametrize("last", ["stall", "climb", "dive", "slow left wide sideslip"])
def test_steep_cards_may_not_follow_one_another_but_for_the_overdive(last):
    steep = {name for name, card in CHARTS.aircraft["Wildcat"].cards.items() if card.steep}
    assert legal(cards=("slow straight", last)) & steep == ({"dive"} if last == "stall" else set())


@pytest.mark.parametrize(("last", "speed"), [("dive", "fast"), ("climb", "slow")])
def test_speed_is_high_after_a_dive_and_low_after_a_climb(last, speed):
    assert {name.split()[0] for name in legal(cards=("slow straight", last))} == {speed}


@pytest.mark.parametrize(
    ("last", "allowed"),
    [("fast straight", True), ("stall", True), ("slow straight", False), ("fast left turn", False)],
)
def test_reversal_follows_a_fast_straight_or_a_stall(last, allowed):
    assert ("reversal" in legal(cards=("slow straight", last))) == allowed


@pytest.mark.parametrize(
    ("cards", "last"),
    [
        (("fast straight", "reversal"), "slow straight"),
        (("stall", "reversal"), "fast straight"),
        (("stall", "dive"), "fast straight"),
    ],
)
def test_immelmann_split_s_and_overdive_each_end_with_their_straight(cards, last):
    assert legal(cards=cards) == {last}


def test_card_with_one_copy_cannot_be_played_twice_running():
    assert "slow left tight turn" not in legal(cards=("slow straight", "fast left tight turn"))
    assert "slow left turn" in legal(cards=("slow straight", "fast left turn"))


def test_bomb_dive_is_followed_by_the_other_a_climb_or_a_plain_fast_card():
    turns = ("turn", "tight turn", "sideslip")
    plain = {f"fast {hand} {turn}" for hand in ("left", "right") for turn in turns}
    expected = {"bomb dive", "climb", "fast straight", *plain}
    assert legal("Val", ("slow straight", "bomb dive")) == expected


def test_with_a_torpedo_it_takes_two_slow_cards_before_speeding_up():
    assert "fast straight" not in legal("Kate", ("fast straight", "slow straight"))
    assert "fast straight" in legal("Kate", ("slow straight", "slow straight"))
    assert "fast straight" in legal("Kate", ("fast straight", "slow straight"), load=Payload.NONE)


@pytest.mark.parametrize("load", list(Payload))
def test_torpedo_plane_never_flies_an_immelmann(load):
    assert "reversal" not in legal("Kate", ("slow straight", "fast straight"), load=load)


@pytest.mark.parametrize(("rudder", "other"), [("left", "right"), ("right", "left")])
def test_jammed_rudder_bars_turns_that_way_for_two_planned_cards(rudder, other):
    game = sea()
    plane = aloft(game, "Wildcat")
    suffer(game, plane, (0, AircraftCriticalHit(f"{rudder} rudder")), Cause.FLAK)
    for barred in (True, True, False):
        names = " ".join(card.name for card in legal_cards(CHARTS, plane))
        assert (rudder not in names, other in names) == (barred, True)
        plan(plane, "slow straight")


def test_damaged_engine_bars_high_speed():
    assert "fast" not in " ".join(legal(engine_hit=True))
    assert "dive" not in legal(engine_hit=True)


def test_burning_aircraft_plans_no_straights():
    assert legal() - legal(fire=3) == {"fast straight", "slow straight"}


def test_slow_straight_is_left_when_nothing_else_is_legal():
    assert legal(cards=("slow straight", "dive"), engine_hit=True) == {"slow straight"}


def test_card_made_illegal_becomes_a_straight_draws_an_a_and_forfeits_fire():
    game = sea()
    val = aloft(game, "Val", level=3, next="bomb dive", engine_hit=True, releasing=True)
    script(game, drawn("A", 2))
    fly(game, val)
    assert (val.last, val.level, val.damage) == ("slow straight", 3, 2)
    assert (val.may_fire, val.releasing) == (False, False)


def test_no_fire_on_a_reversal():
    assert not fly_cards("Wildcat", "fast straight", "reversal").may_fire
    assert fly_cards("Wildcat", "fast straight", "reversal", "slow straight").may_fire
