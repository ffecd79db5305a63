"""Each way of reading a save, in each of the four games, with one person and with two."""

import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from campaign import battle_between, load_scenario, new_battle, new_campaign
from campaign.cli.log import print_events
from campaign.cli.terminal import play
from campaign.rules.events import UnitWithdrawn
from campaign.session import Session
from campaign.session.new_game import resume
from campaign.store.save import HistoryEntry, Save
from tactical.core.codec import encode
from tactical.core.errors import SaveError, SeasError
from tactical.core.sides import Side
from tactical.core.wording import Weight
from tests.campaign.games import on_the_chart, run

GAMES = {
    "campaign": lambda: new_campaign(1),
    "carrier": lambda: new_battle(battle_between("Zuiho,Tone", "Yorktown,Astoria"), 2),
    "surface": lambda: new_battle(load_scenario("tassafaronga"), 1),
    "convoy": lambda: new_battle(load_scenario("jw-51b"), 1),
}
SECRET = "Operation Whisper"


@dataclass
class Case:
    path: Path
    reader: Side
    enemy: Side
    people: int


def into_a_battle(session):
    """Until a person has given some orders in a battle, and has another to give."""
    for side in session.seating.people():
        session.set_policy(side, "command")
    run(session)
    orders = 0
    while orders < 3:
        session.submit(session.suggestion())
        run(session)
        orders = 0 if session.battle is None else orders + 1


def plant_secret(session, side):
    """An event that only that side may see, whose words could come from nowhere else."""
    event = UnitWithdrawn(SECRET, secret_of=side)
    session.save.commit(session.game, session.seating, "", HistoryEntry(events=[event]))


@pytest.fixture(scope="module", params=[(g, n) for g in GAMES for n in (1, 2)], ids=str)
def prepared(request, tmp_path_factory):
    kind, people = request.param
    path = tmp_path_factory.mktemp("secret") / "war.seas"
    session = Session.begin(GAMES[kind](), "human", "human" if people == 2 else "cadet", 1, path)
    into_a_battle(session)
    reader = session.decision().side
    plant_secret(session, session.game.opponent(reader))
    return Case(path, reader, session.game.opponent(reader), people)


@pytest.fixture
def case(prepared, tmp_path):
    (tmp_path / "saves").mkdir()
    path = Path(shutil.copy(prepared.path, tmp_path / "saves"))
    return Case(path, prepared.reader, prepared.enemy, prepared.people)


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_planted_secret_is_printed_for_its_own_side(case, capsys):
    session = Session.resume(case.path)
    print_events(session.game, session.recent_events(1), [case.enemy], Weight.TRACE)
    assert SECRET in capsys.readouterr().out


def test_status_shows_the_readers_view_and_refuses_the_enemys(seas, case):
    game = Session.resume(case.path).game
    assert seas("status", "war", "--json").json == game.status(case.reader)
    for form in ([], ["--json"]):
        assert seas("status", "war", "--as", case.reader, *form).status == 0
        refused = seas("status", "war", "--as", case.enemy, *form)
        assert (refused.status, refused.out) == (2, "")
        assert "can be seen only as" in refused.err


def test_a_replay_is_the_readers_and_the_enemys_is_refused(seas, case):
    shown = seas("replay", "war", "--all").out + seas("replay", "war", typed=["end", "log"]).out
    assert shown
    assert SECRET not in shown
    for form in (["--all"], ["--list"], []):
        refused = seas("replay", "war", "--as", case.enemy, *form)
        assert (refused.status, refused.out) == (2, "")


def test_resuming_the_log_the_list_and_the_check_tell_no_secret(seas, case):
    results = [
        seas("play", "war", "--text", typed=["log all", "map", "quit"]),
        seas("saves", "list", "--json"),
        seas("check", "war"),
        seas("battle", "--from", "war"),
    ]
    assert [result.status for result in results] == [0] * 4
    assert all(SECRET not in result.out for result in results)


def test_a_diary_tells_no_secret(seas, case, tmp_path):
    page = tmp_path / "diary.html"
    result = seas("diary", "war", page)
    if Save(case.path).contents.origin.kind == "campaign":
        assert "It is still being fought." in page.read_text("utf-8")
        assert SECRET not in page.read_text("utf-8")
    else:
        assert (result.status, page.exists()) == (2, False)


def test_no_command_makes_a_second_copy_of_the_battle(seas, case, tmp_path):
    before = files_in(tmp_path)
    refusals = [
        seas("saves", "export", "war", tmp_path / "war.json").err,
        seas("saves", "branch", "war", "copy").err,
        seas("replay", "war", typed=["end", "branch copy"]).text,
        seas("play", "war", "--text", typed=["save as copy"]).text,
    ]
    assert all("would give away its secrets" in refusal for refusal in refusals)
    assert files_in(tmp_path) == before


def test_a_branch_from_the_battles_start_has_other_dice_and_none_of_its_history(seas, case):
    contents = Save(case.path).contents
    number = contents.rows[-1].battle
    assert seas("saves", "branch", "war", "again", "--battle", number).status == 0
    branch = Session.resume(case.path.with_name("again.seas"))
    original = contents.game_after(contents.battle_starts()[number])
    assert branch.battle.dice != getattr(original, "battle", original).dice
    assert len(branch.save.contents.rows) == contents.battle_starts()[number] + 1
    old_seeds = {seat.seed for seat in contents.seating().seats.values()}
    assert not old_seeds & {seat.seed for seat in branch.seating.seats.values()}


def test_the_setup_of_a_campaigns_unfinished_battle_is_not_given_out(seas, case, tmp_path):
    result = seas("battle", "--from", "war", "--write", tmp_path / "battle.toml")
    of_a_campaign = Save(case.path).contents.origin.kind == "campaign"
    assert result.status == (2 if of_a_campaign else 0)
    assert (tmp_path / "battle.toml").exists() != of_a_campaign


def test_a_rescue_moves_the_battle_and_leaves_no_copy(case):
    session = Session.resume(case.path)
    session.rescue_to(case.path.with_name("moved.seas"))
    assert [path.name for path in case.path.parent.iterdir()] == ["moved.seas"]
    assert encode(Session.resume(session.save.path).game) == encode(session.game)


def test_the_second_of_two_programs_cannot_keep_its_own_copy_of_the_battle(case):
    first, second = Session.resume(case.path), Session.resume(case.path)
    first.submit(first.suggestion())
    with pytest.raises(SaveError, match="Another program"):
        second.submit(second.suggestion())
    with pytest.raises(SeasError, match="open the save again"):
        second.rescue_to(case.path.with_name("mine.seas"))
    assert [path.name for path in case.path.parent.iterdir()] == ["war.seas"]


def test_two_people_at_a_terminal_pass_the_keyboard_before_a_battle_is_shown(
    case, monkeypatch, capsys
):
    def no_answer(prompt):
        print(prompt)
        raise EOFError

    monkeypatch.setattr("builtins.input", no_answer)
    monkeypatch.setattr(sys, "stdin", type("Keyboard", (), {"isatty": lambda _: True})())
    play(resume(case.path))
    assert ("Pass the keyboard" in capsys.readouterr().out) == (case.people == 2)


def test_after_save_as_the_two_campaigns_do_not_share_their_dice(tmp_path):
    session = on_the_chart(tmp_path / "first.seas")
    before = session.game.copy()
    session.save_as(tmp_path / "second.seas")
    first, second = (Session.resume(tmp_path / f"{name}.seas").game for name in ("first", "second"))
    assert encode(second) == encode(before)
    assert first.dice != before.dice
    assert first.status("japan") == before.status("japan")
