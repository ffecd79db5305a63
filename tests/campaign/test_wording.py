import pytest

from campaign.rules.events import TurnBegins
from tactical.core.events import Event, event


def test_no_two_games_share_a_kind_of_event_so_describe_knows_whose_it_is():
    with pytest.raises(ValueError, match="declared twice"):

        @event(TurnBegins.kind)
        class Another(Event):
            pass
