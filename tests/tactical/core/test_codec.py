import json

import pytest

from campaign import Campaign, new_campaign
from tactical.core.codec import decode, encode
from tactical.core.errors import DataError
from tactical.core.steps import Step
from tactical.resolvers import GAMES, resolver
from tests.classes import descendants


def test_steps_have_distinct_tags():
    for game in GAMES:
        resolver(game)  # a kind's steps do not exist until its rules are imported
    names = [kind.__name__ for kind in descendants(Step) if not kind.__module__.startswith("tests")]
    assert len(names) == len(set(names))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda state: state["position"].update(turn="soon"),
        lambda state: state["position"].update(morale=3),
        lambda state: state["position"].pop("damage"),
        lambda state: state["position"]["duty"].append("sunbathing"),
        lambda state: state["stack"].append({"$": "os.system"}),
        lambda state: state["stack"].append({"$": "Patrols", "side": "italy"}),
        lambda state: state["options"].update(bid=0.3),
    ],
)
def test_state_of_the_wrong_shape_is_refused(spoil):
    game = new_campaign()
    state = json.loads(encode(game))
    assert decode(Campaign, json.dumps(state), [game.board]) == game
    spoil(state)
    with pytest.raises(DataError):
        decode(Campaign, json.dumps(state), [game.board])


def test_a_copy_shares_nothing_that_changes():
    game = new_campaign(seed=3, carrier_battles="board")
    before, copy = encode(game), game.copy()
    while (decision := copy.decision()) is not None:
        copy.apply(decision.actions[0])
    assert encode(game) == before
