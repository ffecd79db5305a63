import json
import random

import pytest

from campaign import new_campaign
from campaign.rules import events
from campaign.rules.events import LandingRepulsed, Stalemate, UnitLost
from campaign.text.chart.events import chart_line
from tactical.core.battle import Kind
from tactical.core.events import EVENT_CLASSES, event_from

CLASSES = [each for each in EVENT_CLASSES.values() if each.__module__ == events.__name__]
RARE = [Stalemate("Coral Sea"), LandingRepulsed("Sasebo", "Midway", "1st Marines")]


@pytest.fixture(scope="module")
def examples():
    """One event of each class, mostly from random play."""
    found = {type(event): event for event in RARE}
    for seed in range(6):
        game, chooser = new_campaign(seed, carrier_battles="board"), random.Random(seed)
        while not game.over:
            happened = game.apply(chooser.choice(game.decision().actions))
            found |= {type(event): event for event in happened}
    return found


@pytest.mark.parametrize("kind", CLASSES)
def test_every_event_is_worded_and_cites_its_rule(examples, kind):
    line = chart_line(examples[kind])
    assert line.text
    assert line.rule.startswith("campaign rule ")


@pytest.mark.parametrize("kind", CLASSES)
def test_every_event_is_read_back_from_its_facts(examples, kind):
    event = examples[kind]
    assert event_from(event.kind, json.loads(json.dumps(event.facts)), None) == event


def test_kind_of_a_lost_unit_is_saved_under_its_released_key():
    lost = UnitLost("Kaga", Kind.CARRIER, "air attack")
    assert lost.kind == "lost"
    assert lost.facts == {"unit": "Kaga", "kind": "carrier", "cause": "air attack"}
