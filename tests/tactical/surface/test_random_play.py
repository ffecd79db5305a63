"""For a longer check: python -m tests.tactical.surface.test_random_play 50"""

import json
import random
import sys

import pytest

from campaign.text.surface.cards import card_lines
from tactical.core.battle_events import BattleEnds
from tactical.core.codec import decode, encode
from tactical.core.decision import DONE
from tactical.core.events import event_from
from tactical.scenarios import load_scenario
from tactical.surface import previews
from tactical.surface.ai.commander import command
from tactical.surface.game import SurfaceBattle
from tactical.surface.invariants import faults, loaded_faults
from tactical.surface.rules.sequence import start_surface_action
from tactical.surface.wording import surface_line

SCENARIOS = [
    "savo-island",
    "java-sea",
    "guadalcanal",
    "tassafaronga",
    "coronel",
    "dogger-bank",
    "blackett-strait",
]
WAYS = [
    {"rules": "straddle"},
    {"rules": "salvo"},
    {"rules": "straddle", "torpedoes": "sector", "moves": "in turn"},
]


def pick(game, rng):
    """By offer and not by action, or it would hardly do anything but pick speeds and bearings.
    The computer brings the sides together, and takes over from wherever chance has left off."""
    decision = game.decision()
    assert len(decision.actions) > 0, f"dead end: {decision}"
    if rng.random() < 0.2:
        return command(game.decision_view(), decision, rng.choice(["cadet", "captain", "admiral"]))
    if not decision.actions.offers or rng.random() < 0.05:
        return [DONE]
    offer = rng.choice(decision.actions.offers)
    return [rng.choice([a for a in decision.actions.for_unit(offer.unit) if a.verb == offer.verb])]


def look_at(game, rng):
    """All that a front end or a save does with a position."""
    decision = game.decision()
    again = decode(SurfaceBattle, encode(game), [game.charts])
    assert not list(loaded_faults(again))
    assert list(again.decision().actions) == list(decision.actions)
    action = rng.choice(decision.actions)
    assert game.parse(str(action)) == [action]
    view = game.view(decision.side)
    known = view.known
    for ship in known.ships:
        assert card_lines(known, ship)
    for division in known.commanded(decision.side):
        previews.stations(known, division, previews.planned(known, division))
        previews.fire_plan(known, division.side)
    imagined = view.imagine(1)
    assert not list(faults(imagined))
    imagined.apply(DONE)


def play_checked(name, way, seed, turns=200):
    setup = load_scenario(name)
    game = start_surface_action(
        setup.model_copy(update={**way, "turns": min(turns, setup.turns)}), seed
    )
    rng = random.Random(seed)
    while game.decision() is not None:
        assert game.actions_taken < 50_000, "endless game"
        if rng.random() < 0.02:
            look_at(game, rng)
        for action in pick(game, rng):
            for event in game.apply(action):
                json.dumps(event.facts)
                assert event_from(event.kind, event.facts, event.secret_of) == event
                assert isinstance(event, BattleEnds) or surface_line(event).text.strip(), event
        assert not list(faults(game)), f"{name}, {way}, seed {seed}"
    return game


@pytest.mark.parametrize("way", WAYS, ids=["straddle", "salvo", "sector"])
@pytest.mark.parametrize("name", SCENARIOS)
@pytest.mark.slow
def test_random_play_finds_no_crash_or_dead_end(name, way):
    assert play_checked(name, way, SCENARIOS.index(name), turns=16).over


if __name__ == "__main__":
    for seed in range(int(sys.argv[1])):
        games = [play_checked(name, way, seed) for name in SCENARIOS for way in WAYS]
        print(f"seed {seed}: {sum(game.actions_taken for game in games)} actions")
