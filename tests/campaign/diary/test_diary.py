import shutil
from pathlib import Path

import pytest

from campaign import new_campaign
from campaign.cli.main import run
from campaign.rules.events import UnitWithdrawn
from campaign.session import Session
from campaign.state.position import SUNK, WITHDRAWN
from campaign.store.contents import Contents
from campaign.store.own_data import board_of, copy_standard
from campaign.store.save import Save
from campaign.text.diary.diary import read_diary
from campaign.text.diary.page import diary_page
from tactical.core.sides import JAPAN
from tests.campaign.cli.test_studies import Page
from tests.campaign.games import run as play_on

OLD = Path(__file__).parents[2] / "saves" / "format-1"


@pytest.fixture
def old(tmp_path):
    return lambda name: shutil.copy(OLD / f"{name}.seas", tmp_path)


def contents_of(path):
    return Save(Path(path)).contents


@pytest.mark.parametrize("name", ["finished", "on-the-chart", "in-a-pursuit", "in-a-strike"])
def test_the_diary_of_an_old_save_agrees_with_its_position(old, name):
    contents = contents_of(old(name))
    diary, position = read_diary(contents), contents.game().position
    assert diary.leads == position.score_by_turn
    assert all(turn.lead == diary.leads[turn.number - 1] for turn in diary.turns if turn.points)
    assert diary.turns[-1].holder == position.holder
    for career in diary.careers:
        at = position.at[career.ship.id]
        assert career.fate.startswith({SUNK: "Sunk", WITHDRAWN: "Withdrawn"}.get(at, "Afloat"))
    ships = [unit for unit in diary.board.units if unit.is_ship and position.on_chart(unit)]
    assert set(ships) <= {career.ship for career in diary.careers}
    told = {
        (unit.id, turn.number): battle.area
        for turn in diary.turns
        for battle in turn.battles
        for unit, harm in battle.harm.items()
        if harm in ("sunk", "destroyed")
    }
    for loss in position.losses[len(contents.game_after(0).position.losses) :]:
        if loss.location < len(diary.board.areas) and loss.cause != "no port":
            assert told[loss.unit, loss.turn] == diary.board.areas[loss.location].name


def test_a_diary_stops_at_the_turn_asked_for(old):
    contents = contents_of(old("finished"))
    whole, early = read_diary(contents), read_diary(contents, 3)
    assert early.turns == whole.turns[:3]
    assert early.headline == f"Japan leads by {whole.turns[2].lead}, after turn 3."
    later = {career.ship: career for career in whole.careers}
    for career in early.careers:
        assert career.turns == later[career.ship].turns[:3]
        assert career.ship.arrives <= 3
    assert sum(career.sunk for career in early.careers) < sum(c.sunk for c in whole.careers)


def test_nothing_that_happens_in_an_unfinished_battle_reaches_the_diary(old, monkeypatch):
    contents = contents_of(old("in-a-strike"))
    secret = range(max(contents.battle_starts().values()) + 1, len(contents.rows))
    diary, events = read_diary(contents), Contents.events
    assert any(event.secret_of for row in secret for event in contents.events(row))
    assert "carrier battle. It is still being fought." in diary.turns[-1].battles[-1].story()
    monkeypatch.setattr(Contents, "events", lambda c, row: [] if row in secret else events(c, row))
    assert diary_page(read_diary(contents)) == diary_page(diary)


def test_an_event_that_one_side_alone_saw_is_not_read(old, monkeypatch):
    contents, events = contents_of(old("on-the-chart")), Contents.events
    whisper = UnitWithdrawn("Yamato", secret_of=JAPAN)
    monkeypatch.setattr(Contents, "events", lambda c, row: [*events(c, row), whisper])
    assert "Yamato is withdrawn" not in diary_page(read_diary(contents))


def test_a_players_names_stay_text_in_a_page_that_stands_alone(tmp_path):
    copy_standard(tmp_path / "mine")
    for file, name in (("units", "\nTone ="), ("map", '"Coral Sea"')):
        path = tmp_path / f"mine/campaign/{file}.toml"
        new = '\n"<script>" =' if file == "units" else "'\"><img onerror=x>'"
        path.write_text(path.read_text("utf-8").replace(name, new), "utf-8")
    game = new_campaign(1, carrier_battles="board", board=board_of(tmp_path / "mine"))
    play_on(Session.begin(game, "random", "human", 1, tmp_path / "war.seas"))
    assert run(["diary", str(tmp_path / "war.seas"), str(tmp_path / "war.html")]) == 0
    page = Page(tmp_path / "war.html")
    assert "<script>" in page.text
    assert not page.tags & {"script", "img", "onerror"}
    assert {address[:1] for address in page.addresses if "data:image/png" not in address} == {"#"}


def test_the_command_refuses_plainly(old, tmp_path, capsys):
    def refusal(name, file, *more):
        assert run(["diary", str(old(name)), str(tmp_path / file), *more]) == 2
        return capsys.readouterr().err

    (tmp_path / "mine.html").write_text("Dear Admiral,")
    assert "already a file" in refusal("on-the-chart", "mine.html")
    assert "must end in .html" in refusal("on-the-chart", "on-the-chart.seas", "--overwrite")
    assert "has turns 1 to 3" in refusal("on-the-chart", "a.html", "--turn", "4")
    assert "single battle" in refusal("midway", "a.html")
    assert (tmp_path / "mine.html").read_text() == "Dear Admiral,"
