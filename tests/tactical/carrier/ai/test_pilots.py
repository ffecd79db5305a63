"""The computer flies as pilots would. Bombs and torpedoes do not stray here."""

import pytest

from campaign import computer, think
from tactical.carrier.ai.defence import steer
from tactical.carrier.rules.sequence import start_carrier_battle
from tactical.carrier.setup import CarrierSetup, Wave
from tactical.core.decision import DONE, Action
from tactical.core.sides import ALLIES
from tactical.core.steps import Step
from tests.tactical.carrier.rules.tabletop import (
    CHARTS,
    aloft,
    carrier,
    fleet,
    sea,
    task_force,
    wing,
)


def raid(wave, cap=0, seed=0):
    """The events of one wave's attack on a carrier that holds its course, with its guns spiked."""
    squadrons = [wing(aircraft, count, "Wave") for aircraft, count in wave.items()]
    waves = (Wave(name="Wave", target="Task Force 1", one_way=True),)
    fighters = [wing("Wildcat", cap, "cap")] if cap else []
    setup = CarrierSetup(
        name="Raid",
        japan=fleet(carrier("Akagi", *squadrons), waves=waves),
        allies=task_force(carrier("Hornet", *fighters, hull=400)),
    )
    game, events, cards = start_carrier_battle(setup, seed, CHARTS), [], []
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
