"""The names in docs/manual/python.md: what they take, what they refuse, and pickling."""

import copy
import json
import pickle
import subprocess
import sys

import pytest

import campaign
from campaign import (
    Action,
    SeasError,
    Side,
    battle_between,
    computer,
    forecast,
    load_scenario,
    new_battle,
    new_campaign,
    play_out,
    think,
)
from campaign.session import Session
from tactical.carrier.events import RadarWarning
from tactical.core.codec import encode


def played(game, decisions):
    for _ in range(decisions):
        for action in think(game, "cadet", 1):
            game.apply(action)
    return game


def campaign_in_a_battle(**options):
    game = new_campaign(1, **options)
    while game.battle is None:
        played(game, 1)
    return played(game, 2)


GAMES = {
    "chart": lambda: played(new_campaign(1), 4),
    "campaign's carrier battle": campaign_in_a_battle,
    "campaign's night action": lambda: campaign_in_a_battle(
        carrier_battles="board", night_battles="salvo"
    ),
    "carrier": lambda: played(new_battle(load_scenario("coral-sea"), 1), 40),
    "surface": lambda: played(new_battle(load_scenario("savo-island"), 1), 8),
    "convoy": lambda: played(new_battle(load_scenario("jw-51b"), 1), 12),
}
COPIERS = {"pickle": lambda value: pickle.loads(pickle.dumps(value)), "deepcopy": copy.deepcopy}


@pytest.fixture(scope="module", params=GAMES)
def game(request):
    return GAMES[request.param]()


@pytest.fixture(params=COPIERS)
def copied(request):
    return COPIERS[request.param]


def test_a_copied_game_plays_on_alike_and_apart(game, copied):
    before, twin = encode(game), copied(game)
    assert encode(twin) == before
    assert encode(played(twin, 5)) == encode(played(game.copy(), 5)) != before
    assert encode(game) == before


def test_a_copied_view_gives_the_computer_the_same_answer(game, copied):
    decision = game.decision()
    view = game.view(decision.side)
    twin, asked = copied((view, decision))
    assert encode(twin.known) == encode(view.known)
    assert encode(twin.imagine(3)) == encode(view.imagine(3))
    assert computer("cadet").choose(twin, asked, 1) == computer("cadet").choose(view, decision, 1)


def test_actions_and_events_can_be_copied(game, copied):
    actions, events = game.decision().actions, new_campaign(1).events + game.events
    assert list(copied(actions)) == list(actions)
    assert copied(events) == events


def test_a_pickled_game_opens_in_a_program_that_has_imported_nothing():
    game = campaign_in_a_battle()
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer).decision().prompt)"
    command = [sys.executable, "-c", code]
    done = subprocess.run(command, input=pickle.dumps(game), capture_output=True, check=True)
    assert done.stdout.decode().strip() == game.decision().prompt


def test_the_text_of_an_action_is_in_the_actions(game):
    actions = game.decision().actions
    assert str(actions[0]) in actions
    assert f" {actions[-1]} ".upper() in actions
    assert "scuttle everything" not in actions
    assert ("done" in actions) == (Action("done") in actions)


def test_status_is_json_and_shows_a_battles_decision_only_to_its_side(game):
    decision = game.decision()
    own, other = game.status(decision.side.value), game.status(game.opponent(decision.side))
    assert json.loads(json.dumps(own)) == own
    assert (own["topic"], own["prompt"]) == (decision.topic, decision.prompt)
    assert own["actions"] == [str(action) for action in decision.actions]
    assert own["to_move"] == other["to_move"] == decision.side
    if own["in_battle"]:
        assert (other["topic"], other["prompt"], other["actions"]) == (None, None, [])
    else:
        assert other == own


def test_status_of_a_campaign_has_its_flags_and_owners():
    status = new_campaign(1).status("allies")
    flags = {area["name"]: area["flag"] for area in status["areas"]}
    owners = {place["name"]: place["owner"] for place in status["places"]}
    assert (len(flags), len(owners)) == (13, 22)
    assert (flags["Japanese Islands"], flags["Hawaiian Islands"]) == ("japan", "allies")
    assert (owners["Truk"], owners["Pearl Harbor"]) == ("japan", "allies")
    game = new_campaign(1)
    game.position.holder[game.board.area_named["Coral Sea"].id] = None
    assert {"name": "Coral Sea", "flag": None} in game.status("japan")["areas"]


def test_a_side_is_a_string_in_any_letter_case_or_a_side():
    game, secret = new_campaign(1), RadarWarning(1, "Task Force 16", secret_of=Side.ALLIES)
    assert [secret.visible_to(s) for s in ("allies", " Allies", Side.ALLIES)] == [True] * 3
    assert [secret.visible_to(s) for s in ("japan", None)] == [False, False]
    assert game.view("Japan").side is Side.JAPAN
    by_text = forecast(game, "japan", "Hawaiian Islands", ["sweep Akagi, Kaga"], work=100)
    actions = game.parse("sweep Akagi, Kaga")
    assert by_text.notes == forecast(game, Side.JAPAN, "Hawaiian Islands", actions, 100).notes


def test_a_path_is_a_string_and_may_begin_with_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    session = Session.begin(new_campaign(1), "human", "cadet", path="~/war.seas")
    session.submit(session.decision().actions[0])
    assert encode(Session.resume(str(tmp_path / "war.seas")).game) == encode(session.game)


def finished():
    battle = new_battle(battle_between("Zuiho", "Hermes"), 1)
    play_out(battle)
    return battle


MISTAKES = [
    "new_campaign(seed='7')",
    "new_campaign(seed=1.5)",
    "new_campaign(seed=None)",
    "new_campaign(bid='much')",
    "new_campaign(carrier_battles=3)",
    "new_campaign(board='mine')",
    "game.apply(3)",
    "game.apply(game.parse('sweep Akagi, Kaga'))",
    "game.parse(None)",
    "game.view('germany')",
    "game.view(0)",
    "game.view('japan').imagine('one')",
    "game.status('both')",
    "game.status(None)",
    "game.decision().actions.for_unit(3)",
    "game.events[0].visible_to('axis')",
    "computer('general')",
    "computer(None)",
    "computer('cadet').choose(game, game.decision(), 0)",
    "computer('cadet').choose(game.view('allies'), game.decision(), 0)",
    "computer('cadet').choose(game.view('japan'), None, 0)",
    "computer('random').choose(game.view('japan'), game.decision(), '0')",
    "think(game, 3, 0)",
    "think(finished(), 'cadet', 0)",
    "play_out('war')",
    "play_out(game, 'human')",
    "advise(game, seed='1')",
    "advise(finished())",
    "forecast(game, 'japan', 'Atlantis')",
    "forecast(game, 'japan', 4)",
    "forecast(game, 'japan', 'Coral Sea', 4)",
    "forecast(game, 'japan', 'Coral Sea', [4])",
    "forecast(game, 'japan', 'Coral Sea', [], work=-1)",
    "forecast(finished(), 'japan', 'Coral Sea')",
    "compare(None)",
    "describe('turn')",
    "battle_between(['Akagi'], 'Hornet')",
    "battle_between('Akagi', 'Hornet', turn='3')",
    "night_between('Hiei', 'Washington', rules=None)",
    "Session.begin('war')",
    "Session.begin(game, None)",
    "Session.begin(game, seed='1')",
    "Session.begin(game, path=3)",
    "Session.begin(game, path='')",
    "Session.resume(None)",
    "Session.begin(game).submit(3)",
    "Session.begin(game).submit([3])",
]


@pytest.mark.parametrize("call", MISTAKES)
def test_a_wrong_argument_raises_a_seas_error_and_changes_nothing(call):
    game = new_campaign(1)
    before = encode(game)
    names = {name: getattr(campaign, name) for name in campaign.__all__}
    names |= {"Session": Session, "finished": finished, "game": game}
    with pytest.raises(SeasError):
        eval(call, names)
    assert encode(game) == before


def test_every_exported_name_can_be_imported_and_no_other():
    names = {}
    exec("from campaign import *", names)
    assert {"new_campaign", "SeasError", "outcome"} <= set(campaign.__all__) <= set(names)
    assert set(campaign.__all__) <= set(dir(campaign))
    with pytest.raises(ImportError):
        exec("from campaign import old_campaign")
