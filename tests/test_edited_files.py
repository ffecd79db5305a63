import json
import shutil

import pytest

from campaign import new_campaign
from campaign.session import Session
from campaign.session.save_check import import_save
from campaign.store.exports import export_save
from campaign.store.own_data import board_of
from tactical.core.datafiles import DATA
from tactical.core.errors import SaveError
from tests.edited_files import SAMPLES, exported, make_history_agree, trial, value_at

LEAST_TRIALS, MOST_TRIALS = 6, 30


@pytest.mark.slow
@pytest.mark.parametrize("sample", SAMPLES)
def test_an_edited_file_is_refused_or_plays_to_its_end(sample):
    accepted = [trial(sample, seed) for seed in range(LEAST_TRIALS)]
    while len(set(accepted)) == 1 and len(accepted) < MOST_TRIALS:
        accepted.append(trial(sample, len(accepted)))
    assert set(accepted) == {True, False}


def refusal_of(document, folder):
    (folder / "a.json").write_text(json.dumps(document), "utf-8")
    with pytest.raises(SaveError) as refusal:
        import_save(folder / "a.json", folder / "a.seas")
    assert not (folder / "a.seas").exists()
    return str(refusal.value)


@pytest.mark.parametrize(
    ("sample", "path", "value", "cause"),
    [
        ("campaign", ["position", "fought"], [99], "unit or place that does not exist"),
        ("campaign", ["position", "due", 103], 0, "due before"),
        ("campaign", ["stack", -1, "side"], "germany", "is not of this game"),
        ("carrier", ["tables", -1, "found"], False, "airfield is still to be found"),
        ("carrier", ["targets", 0, "guns"], [], "impossible card"),
        ("carrier", ["staffs", 0, "crossed_off"], [*range(1, 13)], "crossed off"),
        ("surface", ["bridges", 0, "divisions", 0, "rate"], "x", "impossible orders"),
        ("carrier", ["move"], -1, "move that is being played"),
        ("surface", ["ships", 0, "laying"], True, "impossible card"),
        ("campaign in a battle", ["battle"], None, "do not agree"),
        ("convoy", ["stack", 0], {"$": "DropBombs"}, "air combat"),
        ("convoy", ["staffs", 0, "forces", 0, "side"], "allies", "enemy's"),
    ],
)
def test_an_impossible_state_is_refused_with_its_cause(tmp_path, sample, path, value, cause):
    document = json.loads(exported(sample, 0))
    value_at(document["present"]["state"], path[:-1])[path[-1]] = value
    make_history_agree(document)
    assert cause in refusal_of(document, tmp_path)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (["origin", "data", "handoff", "air_groups", 0, "crew"], "TRAINED", "spelt in two ways"),
        (["history", 0, "changes", 0, "position", "score"], 999, "off its track"),
    ],
)
def test_an_edit_outside_the_present_state_is_refused_with_its_cause(tmp_path, path, value, cause):
    document = json.loads(exported("campaign", 0))
    make_history_agree(document)
    value_at(document, path[:-1])[path[-1]] = value
    assert cause in refusal_of(document, tmp_path)


def test_a_game_whose_own_units_leave_out_a_named_ship_can_be_imported(tmp_path):
    (tmp_path / "mine").mkdir()
    units = tmp_path / "mine" / "units.toml"
    shutil.copyfile(DATA / "campaign" / "units.toml", units)
    units.write_text(units.read_text("utf-8").replace("Enterprise", "Endeavour"), "utf-8")
    Session.begin(new_campaign(1, board=board_of(units.parent)), path=tmp_path / "a.seas")
    export_save(tmp_path / "a.seas", tmp_path / "a.json")
    import_save(tmp_path / "a.json", tmp_path / "b.seas")
    assert "Endeavour" in Session.resume(tmp_path / "b.seas").game.board.unit_named
