"""Clicks and keys at random. Nothing may crash, and the save must keep up with the screen."""

import random

import pytest

from campaign.session import Session
from tactical.core.codec import encode
from tests.campaign.window.positions import any_game_at

KEYS = [
    "Z",
    "Y",
    "ENTER",
    "ESCAPE",
    "TAB",
    "SPACE",
    "DOWN",
    "_1",
    "_2",
    "C",
    "R",
    "N",
    "P",
    "EQUAL",
    "F",
]
ELSEWHERE = ("Menu", "Rules", "Advise")


def fiddle(hands, seed, times):
    rng, screen = random.Random(seed), hands.screen
    for _ in range(times):
        if hands.screen is not screen:
            return
        spots = [name for name in hands.spots if name not in ELSEWHERE]
        orders = [name for name in spots if name.startswith(("main", "order", "answer", "unit"))]
        chance = rng.random()
        if chance < 0.2:
            hands.press(rng.choice(KEYS))
        else:
            hands.click(rng.choice(orders if orders and chance < 0.55 else spots))
        if hands.screen is screen:
            screen.update(rng.choice([0.1, 0.4, 3]))
            hands.frames()


@pytest.mark.parametrize(
    ("topic", "allies"), [("Patrols", "cadet"), ("NightAttack", "human"), ("Entry", "human")]
)
@pytest.mark.slow
def test_random_clicks_and_keys(hands, sit_down, topic, allies):
    hands.app.settings.pace = 1
    session = sit_down(any_game_at(topic), "human", allies).seats.session
    begun = session.game.actions_taken
    fiddle(hands, 1, 80)
    assert session.game.actions_taken > begun
    assert encode(Session.resume(session.save.path).game) == encode(session.game)
