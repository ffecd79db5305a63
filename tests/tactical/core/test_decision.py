import pickle

import pytest

from tactical.core.decision import DONE, Action, Actions, Offer

OFFERS = [Offer("patrol", "Akagi", ("Indonesia", "Coral Sea")), Offer("repair", "Kaga")]


def test_actions_are_a_sequence_that_ends_with_done():
    actions = Actions(OFFERS, True)
    texts = ["patrol Akagi to Indonesia", "patrol Akagi to Coral Sea", "repair Kaga", "done"]
    assert [str(action) for action in actions] == texts
    assert [str(actions[i]) for i in range(-4, 4)] == texts + texts
    assert actions[1:3] == list(actions)[1:3]
    assert len(actions) == 4
    with pytest.raises(IndexError):
        actions[4]


def test_actions_can_be_looked_up_by_unit():
    actions = Actions(OFFERS, True)
    assert actions.for_unit("Kaga") == [Action("repair", "Kaga")]
    assert Action("patrol", "Akagi", "Coral Sea") in actions
    assert Action("patrol", "Kaga", "Coral Sea") not in actions


def test_done_waits_for_required_orders():
    assert DONE not in Actions([Offer("return", "Akagi", ("Truk", "Saigon"), True)], True)


def test_action_survives_pickling():
    action = Action("aim", "Akagi", "Hornet")
    assert pickle.loads(pickle.dumps(action)) == action
