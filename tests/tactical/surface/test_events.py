"""Every event of a surface action has words, and comes back whole from its saved form."""

import json

import pytest

from tactical.core.events import EVENT_CLASSES, event_from, fact_keys
from tactical.surface.events import SurfaceEvent
from tactical.surface.wording import surface_line

CLASSES = [each for each in EVENT_CLASSES.values() if issubclass(each, SurfaceEvent)]
NUMBERS = """turn roll need visibility guns yards rounds hits shells count heading duds boxes fires
left flights lost"""
FLAGS = "nightfall night aground struck changed shaken lit deep"
NAMES = """ship clock land other tug wreck weather division to by target battery gun turn_of trouble
raid aircraft goal"""
SAMPLE = {
    **dict.fromkeys(NUMBERS.split(), 2),
    **dict.fromkeys(FLAGS.split(), True),
    **dict.fromkeys(NAMES.split(), "Aoba"),
    **{"at": [1, 2], "from": [3, 4], "side": "japan", "rolls": [5], "ships": ["Aoba"]},
    **{"result": "read", "rate": "rapid", "modifiers": {"unlit": -1}, "how": "sinks"},
    **{"mounts": ["main"], "cause": "gunfire", "troubles": ["rudder"]},
}
SPECIAL = {
    "signalled": {"from": "Cruisers"},
    "positions": {
        "ships": [["Aoba", 1, 2, 90, 30, 0, False, [0, 2, 1, 2]]],
        "torpedoes": [["japan", 1, 2, 45, 48, 0]],
        "clouds": [["smoke", 1, 2, 500]],
        "mines": [[1, 2, 1000]],
    },
}


@pytest.mark.parametrize("declared", CLASSES)
def test_event_is_worded_and_keeps_its_facts(declared):
    values = SAMPLE | SPECIAL.get(declared.kind, {})
    facts = {key: values[key] for _, key, _ in fact_keys(declared) if key in values}
    event = event_from(declared.kind, facts, None)
    line = surface_line(event)
    assert line.text.endswith(".")
    assert line.rule == declared.citation
    assert json.dumps(event.facts) == json.dumps(facts)
