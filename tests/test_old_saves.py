"""Real saves of every format must open, and play to their end. Never remake these files."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from campaign import describe, play_out
from campaign.session import Session
from campaign.session.new_game import resume
from campaign.session.replay import Replay
from campaign.session.save_check import import_save
from campaign.store import schema
from campaign.store.save import Save
from tactical.core.codec import encode

SAVES = Path(__file__).parent / "saves"
WHERE = {
    "format-1/on-the-chart.seas": (3, "Sweeps"),
    "format-1/in-a-pursuit.seas": (2, "Pursue"),
    "format-1/in-a-strike.seas": (8, "Helm"),
    "format-1/midway.seas": (1, "PlanMove"),
    "format-1/finished.seas": (8, None),
    "format-2/on-the-chart.seas": (1, "StrikeForce"),
    "format-2/in-a-night-action.seas": (2, "PlotOrders"),
    "format-2/blackett-strait.seas": (9, "RaidOrders"),
    "format-2/pq-17.seas": (8, "AssignSearches"),
    "format-3/on-the-chart.seas": (1, "Sweeps"),
    "format-3/coral-sea.seas": (6, "DeckOrders"),
    "format-3/on-the-plot.seas": (9, "SeaPlot"),
    "format-3/savo-island.seas": (2, "PlotOrders"),
}


def test_every_format_has_saves_and_every_save_is_listed():
    assert {path.relative_to(SAVES).as_posix() for path in SAVES.glob("*/*.seas")} == set(WHERE)
    assert {path.name for path in SAVES.iterdir() if path.is_dir()} == {
        f"format-{n + 1}" for n in range(schema.FORMAT)
    }


@pytest.mark.parametrize(("name", "where"), WHERE.items())
def test_save_opens_where_it_was_left_and_plays_to_its_end(name, where, tmp_path):
    path = tmp_path / "old.seas"
    shutil.copy(SAVES / name, path)
    session = Session.resume(path)
    decision = session.decision()
    assert (session.game.turn, decision and decision.topic) == where
    assert all(describe(event) != event.kind for event in session.save.events())
    replay = Replay(path)
    assert [replay.game(i).turn for i in range(len(replay))] == [moment.turn for moment in replay]
    if not session.game.over:
        session.submit(session.suggestion())
        assert encode(Session.resume(path).game) == encode(session.game)
    play_out(session.game, "cadet", "cadet")
    assert session.game.over


def test_a_campaign_saved_in_a_battle_opens_in_a_program_that_has_begun_none(tmp_path):
    path = shutil.copy(SAVES / "format-1/in-a-strike.seas", tmp_path / "old.seas")
    resume = "from campaign.session import *; print(Session.resume(input()).decision().topic)"
    shown = subprocess.check_output([sys.executable, "-c", resume], input=str(path), text=True)
    assert shown.strip() == "Helm"


@pytest.mark.parametrize("file", sorted(SAVES.glob("*/*.json")), ids=lambda file: file.parent.name)
def test_export_imports_to_the_game_of_the_save_beside_it(file, tmp_path):
    import_save(file, tmp_path / "new.seas")
    old = Path(shutil.copy(file.with_suffix(".seas"), tmp_path))
    assert encode(Save(tmp_path / "new.seas").load()[0]) == encode(Save(old).load()[0])


def format_2_save_with(name, side, tmp_path, **old_keys):
    """Opens a real save, after giving a seat the keys that format 2 would have written."""
    path = Path(shutil.copy(SAVES / "format-2" / name, tmp_path))
    with closing(sqlite3.connect(path)) as db, db:
        seating = json.loads(schema.unpack(db.execute("SELECT seating FROM present").fetchone()[0]))
        seating["seats"][side] |= {"player": "human", **old_keys}
        db.execute("UPDATE present SET seating = ?", [schema.pack(json.dumps(seating))])
    return resume(path).viewer(side)


@pytest.mark.parametrize(
    ("turn", "phase", "in_force"),
    [(1, "", True), (1, "strike force", True), (1, "sweeps", False), (2, "", False)],
)
def test_turn_or_phase_that_was_delegated_still_is(turn, phase, in_force, tmp_path):
    old = {"delegated_turn": turn, "delegated_phase": phase}
    seat = format_2_save_with("on-the-chart.seas", "japan", tmp_path, **old)
    assert seat.must_decide is not in_force


@pytest.mark.parametrize(
    ("battle", "mode", "now"),
    [
        (0, "command", "command"),
        (0, "watch", "watch"),
        (0, "resolve", "resolve"),
        (-1, "watch", "command"),
    ],
)
def test_battle_that_was_delegated_still_is(battle, mode, now, tmp_path):
    seat = format_2_save_with("pq-17.seas", "germany", tmp_path, battle=battle, mode=mode)
    assert seat.mode == now


def test_helm_that_was_delegated_and_aircraft_that_were_flown_still_are(tmp_path):
    old = {"battle": 0, "helm_delegated": True, "flying": ["Akagi Val 1"]}
    seat = format_2_save_with("pq-17.seas", "germany", tmp_path, **old)
    assert ("steering" in seat.delegated, seat.flying) == (True, ("Akagi Val 1",))
    pilot = resume(shutil.copy(SAVES / "format-1/midway.seas", tmp_path)).viewer()
    assert pilot.must_decide
    assert pilot.flying
