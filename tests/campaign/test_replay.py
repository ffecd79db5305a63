import pytest

from campaign import SeasError, Side, new_campaign
from campaign.session import Session
from campaign.session.replay import Replay
from tactical.core.codec import encode
from tests.campaign.games import finish, in_a_battle, on_the_chart, play_until, run


@pytest.fixture(scope="module")
def war(tmp_path_factory):
    """A finished campaign between computers, and its state after each commit."""
    session = on_the_chart(tmp_path_factory.mktemp("war") / "war.seas", "cadet")
    return session.save, [encode(session.game), *finish(session)]


@pytest.fixture(scope="module")
def raid(tmp_path_factory):
    """A person's battle, stopped while his ships are under attack."""
    return play_until(in_a_battle(tmp_path_factory.mktemp("raid") / "raid.seas"), "Helm")


def test_each_moment_is_the_game_as_it_stood(war):
    save, states = war
    replay = Replay(save.path)
    assert len(states) > 40  # so that some are rebuilt from a later whole state
    assert [encode(replay.game(i)) for i in range(len(replay))] == states
    assert [event for i in range(len(replay)) for event in replay.events(i)] == save.events()
    assert [moment.turn for moment in replay if moment.begins_turn] == list(range(1, 9))
    assert (replay[0].title, replay[-1].title) == ("Turn 1, strike force", "The end")


def test_a_battle_in_progress_shows_a_person_only_his_own_view(raid):
    replay = Replay(raid.save.path)
    assert replay.viewers == [Side.JAPAN]
    with pytest.raises(SeasError, match="only as Japan saw it"):
        Replay(raid.save.path, Side.ALLIES)
    everything = raid.save.events()
    shown = [event for i in range(len(replay)) for event in replay.events(i)]
    assert shown == [event for event in everything if event.secret_of != Side.ALLIES] != everything
    for i in range(len(replay)):
        real, game = raid.save.contents.game_after(i), replay.game(i)
        assert encode(game.view(Side.JAPAN).known) == encode(real.view(Side.JAPAN).known)
        assert encode(game) == encode(real.view(Side.JAPAN).imagine(0))
        assert game.dice != real.dice


def test_a_finished_battle_shows_everything(tmp_path):
    session = in_a_battle(tmp_path / "a.seas")
    states = finish(session)
    replay = Replay(tmp_path / "a.seas")
    assert replay.viewers == [None, Side.JAPAN, Side.ALLIES]
    assert encode(replay.game(3)) == states[2]
    assert any(e.secret_of is Side.ALLIES for i in range(len(replay)) for e in replay.events(i))


def test_a_person_cannot_count_the_other_persons_secret_orders(tmp_path):
    session = play_until(in_a_battle(tmp_path / "a.seas", "human", "human"), "DeckOrders")
    before = len(session.save.contents.rows)
    session.submit([session.decision().actions[0]])
    session.submit("done")
    replay = Replay(tmp_path / "a.seas")
    assert replay.viewers == [Side.ALLIES]
    assert len(replay) == before + 1


def test_a_branch_between_computers_plays_on_as_the_original_did(war, tmp_path):
    save, states = war
    before, replay = save.path.read_bytes(), Replay(save.path)
    start = replay.start_of_turn(7)
    replay.branch(start, tmp_path / "b.seas")
    assert finish(Session.resume(tmp_path / "b.seas")) == states[start + 1 :]
    assert list(Replay(tmp_path / "b.seas")) == list(replay)
    assert save.path.read_bytes() == before


def test_a_persons_branch_has_other_dice_and_no_undo_brings_the_old_back(tmp_path):
    session = on_the_chart(tmp_path / "a.seas")
    session.submit("sweep Akagi")
    Replay(tmp_path / "a.seas").branch(-1, tmp_path / "b.seas")
    branch = Session.resume(tmp_path / "b.seas")
    assert branch.game.position.at == session.game.position.at
    assert branch.game.dice != session.game.dice
    assert not branch.can_undo
    dice = branch.game.dice
    branch.submit("sweep Kaga")
    branch = Session.resume(tmp_path / "b.seas")
    branch.undo()
    assert branch.game.dice == dice


def test_a_battle_in_progress_branches_only_from_its_start(raid, tmp_path):
    replay = Replay(raid.save.path)
    assert [i for i in range(len(replay)) if replay.can_branch(i)] == [0]
    with pytest.raises(SeasError, match="still being fought"):
        replay.branch(1, tmp_path / "b.seas")
    assert list(tmp_path.iterdir()) == []


def test_a_campaigns_battle_can_be_found_and_fought_again(tmp_path):
    session = Session.begin(new_campaign(2), "cadet", "cadet", 2, tmp_path / "a.seas")
    while session.battle is None or session.battle.turn < 2:
        next(session.advance())
    replay = Replay(tmp_path / "a.seas")
    start = replay.start_of_battle(1)
    assert replay.game(start - 1).battle is None
    branch = replay.branch(start, tmp_path / "b.seas", seed=5).session
    assert (branch.battle.setup, branch.battle.turn) == (session.battle.setup, 1)
    assert branch.battle.dice != replay.game(start).battle.dice
    with pytest.raises(SeasError, match="no battle 2"):
        replay.start_of_battle(2)


def test_an_undone_order_leaves_no_moment(tmp_path):
    session = on_the_chart(tmp_path / "a.seas")
    session.submit("sweep Akagi")
    session.undo()
    session.submit("sweep Kaga")
    run(session)
    replay = Replay(tmp_path / "a.seas")
    assert len(replay) == 2
    assert replay.game(1).orders == session.game.orders
