import random

import pytest

from campaign import IllegalActionError, Side, battle_between, new_battle, new_campaign
from campaign.session import Session
from campaign.session.local import LocalSeats
from tactical.core.codec import encode
from tactical.core.sides import SIDES
from tactical.core.topics import Topic
from tests.campaign.games import in_a_battle, on_the_chart, play_until, run
from tests.random_play import pick


@pytest.fixture
def session(tmp_path):
    return Session.begin(new_campaign(1, carrier_battles="board"), path=tmp_path / "a.seas")


def test_a_group_order_is_applied_whole_or_not_at_all(session):
    with pytest.raises(IllegalActionError, match="speed 5"):
        session.submit("sweep Akagi, Nagato")
    assert session.game.actions_taken == 0


def test_undo_and_redo_restore_the_game_exactly(session):
    before = encode(session.game)
    session.submit("sweep carriers")
    after = encode(session.game)
    session.undo()
    assert encode(session.game) == before
    session.redo()
    assert encode(session.game) == after


def test_undo_works_after_resuming_and_leaves_nothing_in_the_history(session):
    events = session.save.events()
    session.submit("sweep Akagi")
    session.submit("done")
    resumed = Session.resume(session.save.path)
    assert [str(action) for action in resumed.undo()] == ["done"]
    resumed.undo()
    assert Session.resume(session.save.path).game.actions_taken == 0
    assert resumed.save.events() == events
    with pytest.raises(IllegalActionError, match="Nothing can be undone"):
        Session.resume(session.save.path).undo()


def test_undo_stops_at_a_roll(session):
    play_until(session, "HarborRaid").submit("aim all at Nevada")
    session.submit("done")
    assert session.decision().side is Side.JAPAN
    with pytest.raises(IllegalActionError, match="Nothing can be undone"):
        session.undo()


def test_undo_stops_at_the_other_sides_move(session):
    session.submit("done")
    session.submit("done")
    assert session.decision().side is Side.ALLIES
    with pytest.raises(IllegalActionError, match="Nothing can be undone"):
        session.undo()


def test_undo_stops_once_orders_in_a_battle_are_in():
    session = Session.begin(new_battle(battle_between("Hiryu,Tone", "Hornet", search="dice")))
    session.submit("done")  # the task groups; no die is rolled, and Japan is to move again
    assert (session.game.dice.rolled, session.decision().side) == (0, Side.JAPAN)
    with pytest.raises(IllegalActionError, match="Nothing can be undone"):
        session.undo()


def test_a_phase_or_a_turn_can_be_left_to_the_computer(session):
    session.delegate(Side.JAPAN, "phase")
    run(session)
    assert session.decision().topic == "Patrols"
    session.delegate(Side.JAPAN, "turn")
    run(session)
    assert (session.game.turn, session.decision().side) == (2, Side.JAPAN)


@pytest.fixture(scope="module")
def duel():
    """A campaign as the first battle with carriers on both sides opens."""
    session = play_until(Session.begin(new_campaign(2), "cadet", "human"), Topic.HOW_TO_FIGHT)
    return session.game, session.seating


def test_by_default_only_a_battle_with_carriers_on_both_sides_asks(duel):
    game, _ = duel
    assert {deck.side for deck in game.battle.decks if not deck.ashore} == set(SIDES)


def test_commanding_watching_and_resolving_run_the_same_battle(duel):
    ends = []
    for mode in ("command", "watch", "resolve"):
        session = Session(duel[0].copy(), duel[1])
        session.submit(mode)
        roles, events = set(), run(session)
        while not any(event.kind == "battle_ends" for event in events):
            roles.add(session.decision().role)
            events = session.submit(session.suggestion()) + run(session)
        assert roles == ({"admiral"} if mode == "command" else set())
        ends.append(next(event for event in events if event.kind == "battle_ends"))
    assert ends[0] == ends[1] == ends[2]


def test_a_commanded_battle_resumes_in_the_middle(duel, tmp_path):
    session = Session.begin(duel[0].copy(), "cadet", "human", path=tmp_path / "a.seas")
    session.submit("command")
    play_until(session, "Entry")
    resumed = Session.resume(tmp_path / "a.seas")
    assert resumed.waits_for_person()
    assert encode(resumed.game) == encode(session.game)


def test_a_remembered_choice_is_not_asked_again(duel):
    session = Session(duel[0].copy(), duel[1])
    session.set_policy(Side.ALLIES, "command")
    run(session)
    assert session.decision().role == "admiral"


def test_a_pilot_plans_only_the_aircraft_he_has_taken_and_can_hand_them_back():
    session = Session.begin(new_battle(battle_between("Akagi", "Astoria", search="dice"), 1))
    seat = LocalSeats(session)[Side.JAPAN]
    seat.fly(["Akagi Val 1"])
    play_until(session, "PlanMove")
    assert [o.unit for o in session.decision().actions.offers if o.required] == ["Akagi Val 1"]
    session.submit("plan Akagi Val 1 with fast straight")
    assert session.waits_for_person()
    seat.fly([])
    assert not session.waits_for_person()


@pytest.mark.parametrize("seed", [1, 2])
def test_undo_and_redo_are_exact_and_never_cross_a_roll_or_a_disclosure(tmp_path, seed):
    rng, path, undone = random.Random(seed), tmp_path / "a.seas", 0
    session = (on_the_chart if seed == 1 else in_a_battle)(path, "human", "human")
    for number in range(150):
        for _ in session.advance():
            pass
        before = session.game
        events = session.submit(pick(before, rng)[:1])
        after = session.game
        if after.over:
            break
        same_side = after.decision().side is before.decision().side
        assert session.can_undo == (same_side and after.disclosures() == before.disclosures())
        if session.can_undo:
            assert after.dice == before.dice
            assert all(event.visible_to(before.decision().side) for event in events)
            session = Session.resume(path) if number % 20 == 0 else session
            session.undo()
            assert encode(session.game) == encode(before)
            assert (session.redo(), encode(session.game)) == (events, encode(after))
            undone += 1
    assert undone > 20
