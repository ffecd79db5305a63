from itertools import combinations

from campaign.text.chart import events as campaign
from tactical.carrier import wording as carrier
from tactical.convoy import wording as convoy
from tactical.surface import wording as surface


def test_no_two_games_share_a_kind_of_event_so_describe_knows_whose_it_is():
    for one, other in combinations((campaign, carrier, surface, convoy), 2):
        assert not one.RULES.keys() & other.RULES.keys()
