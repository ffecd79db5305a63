"""The commands, replay and undo show nothing of a convoy force that has not been found."""

import pytest

from campaign.session import Session
from campaign.session.replay import Replay
from tactical.convoy.rules.sequence import start_convoy
from tactical.core.codec import encode
from tactical.core.errors import IllegalActionError
from tactical.core.sides import GERMANY
from tests.tactical.convoy.playing import setup_of

HIDDEN = "Force 2"  # it sails on turn 3, far beyond any search, so that it draws no dice


@pytest.fixture
def pair(seas, tmp_path):
    """Two saves in which a person is Germany. In the second, the battle fleet starts from another
    hex, and its flagship is damaged."""
    paths = [tmp_path / name / "game.seas" for name in ("a", "b")]
    for number, path in enumerate(paths):
        game = start_convoy(setup_of("jw-55b"), 1)
        fleet = game.force(game.escort, HIDDEN)
        fleet.hex = game.layout.waters.sea.nearest(fleet.hex - 3 * number)
        game.ship_named("Duke of York").damage = 7 * number
        path.parent.mkdir()
        session = Session.begin(game, "human", "captain", 1, path)
        while session.game.turn < 5:
            session.submit("done")
            list(session.advance())
        assert session.game.contact(GERMANY, HIDDEN) is None
    return paths


def test_status_and_the_terminal_are_the_same_in_both(seas, pair):
    status = [seas("status", path, "--json").json for path in pair]
    assert status[0] == status[1]
    assert seas("status", pair[0]).out == seas("status", pair[1]).out
    assert seas("status", pair[0], "--as", "allies").status == 2
    typed = ["log", f"pursue U-277 after {HIDDEN}", f"stop {HIDDEN}", "undo", "quit"]
    shown = [
        seas("play", path, "--text", typed=typed).out.replace(str(path.parent), "") for path in pair
    ]
    assert shown[0] == shown[1]


def test_replay_is_the_same_in_both_though_the_games_are_not(pair):
    games = [encode(Session.resume(path).game) for path in pair]
    replays = [Replay(path) for path in pair]
    shown = [[(r[i].title, r.events(i), encode(r.game(i))) for i in range(len(r))] for r in replays]
    assert games[0] != games[1]
    assert shown[0] == shown[1]


def test_order_can_be_undone_until_done_whether_or_not_anything_comes_of_it(pair):
    session = Session.resume(pair[0])
    session.submit([session.decision().actions[0]])
    session.undo()
    session.submit("done")
    with pytest.raises(IllegalActionError, match="Nothing can be undone"):
        session.undo()
