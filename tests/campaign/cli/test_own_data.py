import re

import pytest
import tomli_w

from campaign.session import Session
from campaign.state.board import standard_board
from campaign.store.own_data import board_of, too_large_to_fly
from tactical.core.datafiles import DATA, read_toml
from tactical.core.errors import DataError

MAP, UNITS, RULES, HANDOFF = (f"campaign/{n}.toml" for n in ("map", "units", "rules", "handoff"))
AIRCRAFT = "carrier/aircraft.toml"
AKAGI = 'Akagi = { navy = "Japanese", kind = "carrier", gunnery = 1, armor = 4'


def edited(folder, name, *changes):
    text = (DATA / name).read_text("utf-8")
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return written(folder, name, text)


def written(folder, name, text):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(text.encode())
    return folder / name


def mistakes(folder):
    with pytest.raises(DataError) as caught:
        board_of(folder)
    return caught.value.mistakes


REFERENCES = r'\b(navy|kind|side|owner|flag|starts_at|home|card|deck|crew|harbor) = ("[^"]*")'
UNTIDY = {
    "Notepad": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "stray spaces": lambda text: re.sub(r"(?m)^[^#\n]*", _padded, text),
    "keys in capitals": lambda text: re.sub(
        r"\b(armor|borders|japan|dates|turns|ruler) =", lambda key: key[0].upper(), text
    ),
    "references in another case": lambda text: re.sub(
        REFERENCES, lambda pair: f"{pair[1]} = {pair[2].swapcase()}", text
    ),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "accents in references": lambda text: text.replace("Soryu = 32", '"Sōryū" = 32'),
}


def _padded(line):
    return re.sub(r'"([^"]*)"', r'" \1 "', line[0]) + " "


@pytest.mark.parametrize("habit", UNTIDY)
def test_untidy_files_read_as_clean_ones(tmp_path, habit):
    for path in [*DATA.glob("campaign/*"), *DATA.glob("carrier/*")]:
        written(tmp_path, path.relative_to(DATA), UNTIDY[habit](path.read_text("utf-8")))
    clean = standard_board().with_night()
    assert board_of(tmp_path).data.model_dump_json() == clean.data.model_dump_json()


def test_a_unit_spelt_with_accents_keeps_what_the_other_files_say_of_it(tmp_path):
    edited(tmp_path, UNITS, "Soryu =", '"So\u0304ryu\u0304" =')
    board = board_of(tmp_path)
    assert board.unit("soryu").name == "Sōryū"
    assert board.data.handoff.named_air_groups == {"Hiryu": 12, "Sōryū": 12}


WRONG = {
    "units.Akagi.armour: there is no such key": (UNITS, AKAGI, AKAGI.replace("armor", "armour")),
    "units.Akagi: armor should be a number": (UNITS, AKAGI, AKAGI[:-1] + "true"),
    "units.Akagi.armor: Input should be less": (UNITS, AKAGI, AKAGI + "000"),
    "AKAGI is given twice": (UNITS, "Kaga =", "AKAGI ="),
    'units.Akagi.navy: There is no navy named "Japan". Did you mean "Japanese"?': (
        UNITS,
        AKAGI,
        AKAGI.replace("Japanese", "Japan"),
    ),
    "units.Akagi.starts_at: Samoa is the enemy's": (UNITS, '_at = "Yokosuka"', '_at = "Samoa"'),
    "units.Akagi.starts_at: only Allied ships": (UNITS, '_at = "Yokosuka"', '_at = "group W"'),
    "units.Akagi.airstrike: it would have over 60": (UNITS, "airstrike = 4", "airstrike = 40"),
    "units.Midway: a group or airfield in battles has": (UNITS, "Hornet =", "Midway ="),
    "navies.US.home: its ships may not use Samoa": (UNITS, '["Ceylon"]', '["Samoa"]'),
    "areas.ALE.borders: the border with JAP is one-way": (MAP, '["ALE", "CPO",', '["CPO",'),
    'places.Truk.touches.1: There is no area with the code "MRM"': (
        MAP,
        '["MRN", "MSH", "SPO"]',
        '["MRM", "MSH", "SPO"]',
    ),
    "Truk: another area, code, place or group": (MAP, '"Indonesia"', '"Truk"'),
    "dates: this may have at most 100 entries": (RULES, "dates = [", "dates = [" + '"x",' * 93),
    'named_hulls.Akagy: There is no unit named "Akagy"': (HANDOFF, "Akagi", "Akagy"),
    "air_groups.1.mix: the Betty cannot fly from a carrier": (HANDOFF, "Val =", "Betty ="),
    'decks.C.manoeuvres: the rules need one named exactly "dive"': (AIRCRAFT, ', "dive"]', "]"),
}


@pytest.mark.parametrize("mistake", WRONG)
def test_a_mistake_is_named_with_its_file_entry_and_cause(tmp_path, mistake):
    path = edited(tmp_path, *WRONG[mistake])
    assert mistakes(tmp_path)[0].startswith(f"{path.name}: {mistake}")


def test_check_lists_every_mistake_and_new_makes_no_save(seas, tmp_path):
    data = tmp_path / "mine"
    edited(data, MAP, '["ALE", "CPO",', '["CPO",', 'fallback = "Samoa"', 'fallback = "Fiji"')
    edited(data, UNITS, 'home = "Ceylon"', 'home = "Colombo"')
    for target in (data, data / UNITS):
        result = seas("check", target)
        entries = [line.split(": ")[1] for line in result.err.splitlines()]
        assert result.status == 2
        assert entries == [
            "places.Pearl Harbor.fallback",
            "navies.British.home",
            "areas.ALE.borders",
        ]
    assert seas("new", "war", "--data", data).err.endswith("(And 2 more.)\n")
    assert not (tmp_path / "saves").exists()


def test_a_file_is_known_by_its_keys_and_none_is_passed_over(tmp_path):
    with pytest.raises(DataError, match="no data file"):
        board_of(tmp_path)
    edited(tmp_path, UNITS, AKAGI, AKAGI[:-1] + "5").rename(tmp_path / "My Navy.TOML")
    assert board_of(tmp_path).unit("Akagi").armor == 5
    edited(tmp_path, UNITS)
    written(tmp_path, "notes.toml", "remember = 'milk'")
    assert mistakes(tmp_path) == [
        "notes.toml: it has no key of any scenario or data file.",
        f"My Navy.TOML and units.toml are each a {UNITS}. Keep one of them in the folder.",
    ]


def test_a_campaign_carries_its_data_in_its_save(seas, tmp_path):
    data = tmp_path / "mine"
    assert seas("data", data).status == 0
    scenarios = len(list(data.glob("scenarios/*")))
    files = len(list(data.glob("*/*"))) - scenarios
    assert f"no mistakes in {files} data files and {scenarios} scenarios" in seas("check", data).out
    path = edited(data, UNITS, "Tone =", '"利根" =')
    assert seas("data", data).status == 2
    assert seas("new", "war", "--data", data, "--allies", "cadet").status == 0
    path.unlink()
    assert seas("act", "war", "sweep 利根").status == 0


def test_a_scenario_can_use_a_players_own_aircraft(seas, tmp_path):
    data = tmp_path / "mine"
    grace = 'Grace = { role = "bomber", points = 20, deck = "J", climb = 4, bomb = 800 }\nVal ='
    edited(data, AIRCRAFT, "Val =", grace)
    scenario = edited(data, "scenarios/coral-sea.toml", '"Val"', '"Grace"', '"Kate"', '"Grace"')
    assert seas("check", scenario).status == 0
    fight = ("battle", "coral-sea", "--as", "japan", "--opponent", "cadet", "--text", "--save", "b")
    assert seas(*fight, "--data", data).status == 0
    assert "Grace" in {p.type for p in Session.resume(tmp_path / "saves/b.seas").game.planes}
    alone = seas("check", scenario.rename(tmp_path / "coral.toml")).err.splitlines()
    assert len(alone) == 2
    assert re.match(r"coral.toml: japan\.groups\..*\.ships\.Sho.*\.aircraft: There is no", alone[0])


def multiplied(folder, times):
    values = read_toml(DATA / UNITS)
    units = values["units"].items()
    values["units"] |= {f"{name} {n}": unit for name, unit in units for n in range(2, times + 1)}
    written(folder, UNITS, tomli_w.dumps(values))


def test_ten_times_the_units_are_played_on_the_board_and_thirteen_times_are_refused(tmp_path):
    multiplied(tmp_path, 10)
    board = board_of(tmp_path)
    assert len(board.units) == 1610
    assert "--carrier-battles board" in too_large_to_fly(board)
    assert too_large_to_fly(standard_board()) == ""
    multiplied(tmp_path, 13)
    assert mistakes(tmp_path) == ["units.toml: units: this may have at most 2,000 entries."]
