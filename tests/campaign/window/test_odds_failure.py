"""What the window does when the odds cannot be worked out."""

import pytest

from tests.campaign.carrier_positions import small_battle


def fail(game, *_):
    raise IndexError("no such deck")


@pytest.mark.slow
def test_error_in_the_odds_is_shown_and_play_goes_on(hands, sit_down, monkeypatch):
    monkeypatch.setattr("campaign.text.carrier.odds.fly_choices", fail)
    hands.app.settings.odds = True
    play = sit_down(small_battle("launch"))
    hands.wait()
    adviser, before = hands.screen.panel.adviser, play.deciding
    assert adviser.problem == "The odds could not be worked out: IndexError('no such deck')"
    assert not adviser.busy
    play.submit(play.seat.suggestion())
    hands.wait()
    assert play.deciding is not before
