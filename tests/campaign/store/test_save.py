import sqlite3
import zlib
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from campaign import battle_between, computer, new_battle, new_campaign, play_out, think
from campaign.ai.players import seat_seed
from campaign.session import Session
from campaign.session.replay import Replay
from campaign.store.database import uri_of
from campaign.store.folder import Folder
from campaign.store.games import read_data, read_game, write_data
from campaign.store.save import Save
from tactical.core.codec import encode
from tactical.core.errors import SaveError, UnknownNameError
from tests.random_play import play_checked


def tamper(path, statement, *values):
    with sqlite3.connect(path) as db:
        db.execute(statement, values)
    db.close()


@pytest.fixture
def path(tmp_path):
    Session.begin(new_campaign(1, carrier_battles="board"), path=tmp_path / "war.seas")
    return tmp_path / "war.seas"


def test_a_campaign_reloaded_at_every_decision_ends_as_one_played_straight():
    straight = new_campaign(3, carrier_battles="board")
    game = straight.copy()
    play_out(straight, seed=3)
    while (decision := game.decision()) is not None:
        for action in think(game, computer("cadet"), seat_seed(3, decision.side)):
            game = read_game(game.board, encode(game))
            game.apply(action)
    assert game == straight


@pytest.mark.slow
def test_any_decision_of_a_campaign_with_battles_reloads_to_the_same_game():
    topics = set()

    def reload(game, rng):
        decision = game.decision()
        if decision.topic not in topics or rng.random() < 0.03:
            topics.add(decision.topic)
            loaded = read_game(game.board, encode(game))
            assert loaded == game
            assert list(loaded.decision().actions) == list(decision.actions)
            action, played = rng.choice(decision.actions), game.copy()
            assert loaded.apply(action) == played.apply(action)
            assert loaded == played

    play_checked(new_campaign(5), 5, reload)
    assert topics >= {"Patrols", "Pursue", "BattlePlan", "SeaPlot", "Entry", "PlanMove", "Helm"}


def test_a_battle_reloaded_at_every_decision_ends_as_one_played_straight():
    straight = new_battle(battle_between("Zuiho", "Hermes,Exeter"), 2)
    game = straight.copy()
    play_out(straight)
    while game.decision() is not None:
        for action in think(game, computer("cadet"), 0):
            game = read_game(game.charts, encode(game))
            game.apply(action)
    assert game == straight


def test_a_session_stopped_after_every_commit_ends_as_one_played_straight(tmp_path):
    straight = new_campaign(6, carrier_battles="board")
    session = Session.begin(straight.copy(), "cadet", "random", 6, tmp_path / "a.seas")
    play_out(straight, "cadet", "random", 6)
    while next(session.advance(), None) is not None:
        session = Session.resume(tmp_path / "a.seas")
    assert encode(session.game) == encode(straight)


def test_a_save_keeps_the_start_of_each_turn_and_every_event(tmp_path):
    game = new_campaign(6, carrier_battles="board")
    session = Session.begin(game, "cadet", "cadet", 6, tmp_path / "a.seas")
    events = game.events + [event for events in session.advance() for event in events]
    assert session.save.events() == events
    replay = Replay(tmp_path / "a.seas")
    starts = [replay.game(i).turn for i, moment in enumerate(replay) if moment.begins_turn]
    assert starts == list(range(1, 9))


def test_a_row_that_was_read_and_then_taken_back_leaves_no_trace(tmp_path):
    session = Session.begin(new_campaign(1), path=tmp_path / "war.seas")
    contents = session.save.contents
    session.submit("sweep Akagi to Hawaiian Islands")
    contents.game_after(1)
    session.undo()
    session.submit("sweep Kaga to Hawaiian Islands")
    session.submit("sweep Soryu to Hawaiian Islands")
    assert encode(contents.game_after(2)) == encode(session.game)


def test_a_game_goes_on_with_the_data_it_was_begun_with(tmp_path):
    kind, text = write_data(new_campaign())
    board = read_data(kind, text.replace('"greatest_lead":29', '"greatest_lead":11'))
    Session.begin(new_campaign(board=board), path=tmp_path / "a.seas")
    assert Session.resume(tmp_path / "a.seas").game.board.rules.greatest_lead == 11


def test_a_new_save_never_replaces_a_file(path):
    before = path.read_bytes()
    with pytest.raises(SaveError, match="Cannot make"):
        Session.begin(new_campaign(), path=path)
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_a_second_program_cannot_overwrite_the_firsts_move(path):
    first, second = Session.resume(path), Session.resume(path)
    first.submit("sweep Akagi")
    with pytest.raises(SaveError, match="Another program"):
        second.submit("sweep Kaga")
    assert Session.resume(path).game.position.at == first.game.position.at
    assert second.game.actions_taken == 0


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_bytes(b""), "not a Thirteen Seas save"),
        (lambda path: path.write_text("Dear diary, " * 50), "not a Thirteen Seas save"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "cut off"),
        (lambda path: tamper(path, "pragma user_version = 99"), "format 99"),
        (lambda path: tamper(path, "update present set state = x'0102'"), "damaged"),
        (
            lambda path: tamper(path, "update present set state = ?", zlib.compress(b"{}")),
            "damaged",
        ),
        (lambda path: tamper(path, "delete from present"), "damaged"),
    ],
)
def test_a_bad_file_gets_a_plain_message_and_is_left_alone(path, spoil, message):
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(SaveError, match=message):
        Save(path).load()
    assert path.read_bytes() == before


def test_the_folder_is_the_option_then_the_variable_then_saves_then_the_users(
    tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("SEAS_SAVES", raising=False)
    assert "thirteen-seas" in Folder().path.parts
    (tmp_path / "saves").mkdir()
    assert Folder().path.resolve() == (tmp_path / "saves").resolve()
    monkeypatch.setenv("SEAS_SAVES", str(tmp_path / "b"))
    assert Folder().path == tmp_path / "b"
    assert Folder(tmp_path / "a").path == tmp_path / "a"


@pytest.mark.parametrize(
    "name", ["", "..", "../out", "a/b", "a\\b", "nul", "COM²", "aux .1", "a\x1bb", "x" * 61]
)
def test_a_name_that_is_not_a_plain_file_name_is_refused(tmp_path, name):
    with pytest.raises(SaveError, match="cannot name a save"):
        Folder(tmp_path).new(name)


@pytest.mark.parametrize("name", ["my war", "太平洋", "[red] it's #1 100%"])
def test_an_unusual_name_works(tmp_path, name):
    folder = Folder(tmp_path)
    Session.begin(new_campaign(), path=folder.new(name))
    assert Session.resume(folder.existing(name.upper())).game.turn == 1


def test_a_save_is_found_by_name_or_path_and_a_near_miss_gets_a_suggestion(path):
    folder = Folder(path.parent)
    assert folder.existing("WAR").samefile(path)
    assert Folder(path.parent / "elsewhere").existing(str(path)) == path
    with pytest.raises(UnknownNameError, match='Did you mean "war"'):
        folder.existing("wars")


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PurePosixPath("/a b/50%?#.seas"), "file:///a%20b/50%25%3F%23.seas"),
        (PureWindowsPath(r"C:\Users\a.seas"), "file:///C:/Users/a.seas"),
        (PureWindowsPath(r"\\server\home\a.seas"), "file:////server/home/a.seas"),
    ],
)
def test_a_saves_address_names_no_host(path, uri):
    assert uri_of(path) == uri
