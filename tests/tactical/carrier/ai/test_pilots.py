"""The computer flies as pilots would. Bombs and torpedoes do not stray here."""

import math

import pytest

from campaign import computer, think
from tactical.carrier.ai.commander import command_table
from tactical.carrier.ai.defence import steer
from tactical.carrier.ai.flight_path import FlightPath
from tactical.carrier.charts import standard_charts
from tactical.carrier.delegation import near_action
from tactical.carrier.rules.manoeuvres import fly
from tactical.carrier.rules.move_orders import PlanMove
from tactical.carrier.rules.sequence import start_carrier_battle
from tactical.carrier.setup import CarrierSetup, Wave
from tactical.core.decision import DONE, Action
from tactical.core.dice import seeded
from tactical.core.sides import ALLIES, JAPAN
from tactical.core.steps import Step
from tests.tactical.carrier.rules.tabletop import (
    CHARTS,
    aloft,
    ask,
    carrier,
    fleet,
    sea,
    task_force,
    wing,
)


def raid(wave, cap=0, seed=0, charts=CHARTS):
    """The events of one wave's attack on a carrier that holds its course, with its guns spiked."""
    squadrons = [wing(aircraft, count, "Wave") for aircraft, count in wave.items()]
    waves = (Wave(name="Wave", target="Task Force 1", one_way=True),)
    fighters = [wing("Wildcat", cap, "cap")] if cap else []
    setup = CarrierSetup(
        name="Raid",
        japan=fleet(carrier("Akagi", *squadrons), waves=waves),
        allies=task_force(carrier("Hornet", *fighters, hull=400)),
    )
    game, events, cards = start_carrier_battle(setup, seed, charts), [], []
    game.target_named("Hornet").guns = [-1] * 4
    game.target_named("Hornet").sectors = [-1] * 4
    while (decision := game.decision()) is not None:
        passing = {"Helm": [Action("ahead")], "DeckOrders": [DONE]}.get(decision.topic)
        for action in passing or think(game, computer("cadet"), 0):
            if action.verb == "release":
                cards.append(game.plane_named[action.unit].next)
            events += game.apply(action)
    return events, cards


def of(events, kind):
    return [event.facts for event in events if event.kind == kind]


def test_dive_bombers_push_over_and_hit():
    events, cards = raid({"Val": 4})
    assert cards == ["bomb dive"] * 4
    assert len(of(events, "bomb_hit")) == 4


def test_torpedo_planes_lead_a_moving_ship_and_hit_it_amidships():
    events, _ = raid({"Kate": 4})
    assert [hit["part"] for hit in of(events, "torpedo_hit")] == ["midships"] * 4


@pytest.mark.parametrize("seed", range(3))
def test_cap_intercepts_before_the_bombs_fall(seed):
    events, _ = raid({"Val": 3}, cap=2, seed=seed)
    kinds = [e.kind for e in events if e.kind != "air_shot" or "Wildcat" in e.facts["plane"]]
    first_bomb = min([*(i for i, kind in enumerate(kinds) if "bomb" in kind), len(kinds)])
    assert kinds[:first_bomb].count("air_shot") >= 2


def test_escorts_fire_on_the_cap():
    events, _ = raid({"Val": 3, "Zero": 3}, cap=2)
    assert any("Zero" in s["plane"] and "Wildcat" in s["target"] for s in of(events, "air_shot"))


@pytest.mark.parametrize(
    ("pose", "order"),
    [((300, 300, 225), "starboard"), ((-300, 300, 135), "port"), ((0, 400, 180), "ahead")],
)
def test_ships_turn_to_comb_the_tracks(pose, order):
    game = sea()
    aloft(game, "Kate", pose)
    game.stack = [Step()]
    assert steer(game.table_view(ALLIES)) == Action(order)


def test_torpedo_planes_from_ahead_attack_from_both_bows():
    events, _ = raid({"Kate": 4}, charts=standard_charts())
    first_drop = [event.kind for event in events].index("torpedo_dropped")
    frame = [event for event in events[:first_drop] if event.kind == "frame"][-1]
    _, ship_x, ship_y, *_ = frame.targets[0]
    assert {(x > ship_x, y > ship_y) for _, x, y, *_ in frame.planes} == {
        (False, True),
        (True, True),
    }


@pytest.mark.parametrize("cap", [0, 2])
def test_close_cover_stays_with_its_bombers_until_they_attack(cap):
    events, _ = raid({"Val": 3, "Zero": 2}, cap=cap)
    approach = [event for event in events if event.kind == "frame"][:8]
    for frame in approach:
        vals, zeros = ([p for p in frame.planes if p[0] in ids] for ids in ((0, 1, 2), (3, 4)))
        assert zeros
        assert all(min(math.dist(zero[1:3], val[1:3]) for val in vals) < 400 for zero in zeros)


def test_a_fighter_that_is_flying_straight_away_from_its_quarry_turns_back():
    game = sea()
    aloft(game, "Val", (0, 2000, 180), level=3)
    wildcat = aloft(game, "Wildcat", (0, 2400, 0), level=3)
    for _ in range(4):
        ask(game, PlanMove(ALLIES, 1))
        for action in command_table(game.table_view(ALLIES), game.decision()):
            game.apply(action)
        fly(game, wildcat)
    assert 90 < wildcat.heading < 270


def test_the_sight_follows_the_card_that_a_damaged_engine_will_fly():
    game = sea()
    game.stack = [Step()]
    val = aloft(game, "Val", (0, -500, 0), next="fast left turn", engine_hit=True)
    previewed = FlightPath(CHARTS, game.table_view(JAPAN).own[0], ()).pose
    game.dice = seeded(0)
    fly(game, val)
    assert previewed == val.pose


@pytest.mark.parametrize(("aircraft", "level", "out"), [("Val", 3, 790), ("Kate", 3, 1190)])
def test_fly_on_hands_back_in_time_to_lose_height_and_line_up(aircraft, level, out):
    game = sea()
    assert near_action(game, aloft(game, aircraft, (0, -out, 0), level))
    assert not near_action(game, aloft(game, aircraft, (0, -out - 20, 0), level))
