"""Orders in the words of players' game reports."""

import re
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign import (
    AmbiguousNameError,
    IllegalActionError,
    SeasError,
    UnknownNameError,
    new_battle,
    new_campaign,
    think,
)
from campaign.handoff.forces import Matchup
from campaign.rules.air_units import PlaceAir
from campaign.rules.movement import MoveMarines, Patrols, Sweeps
from campaign.rules.raids import Raid
from campaign.state.board import Board
from campaign.state.data import WORDS, standard_words
from campaign.state.schema import CampaignData
from campaign.store.own_data import board_of
from campaign.text.chart.odds import forecast
from tactical.core.datafiles import DATA
from tactical.core.errors import DataError
from tactical.core.names import spelling
from tactical.core.selection import pick_out
from tactical.core.sides import ALLIES, JAPAN
from tests.campaign.rules.table import BOARD, names, phase

FLEETS = {
    "Yokosuka": "Kaga, Ryujo, Zuiho, Kongo, Nagato, Tone, Aoba, Oi, Sasebo SNLF",
    "Truk": "Akagi, Hiryu, Hiei, Atago, Chikuma, Kumano, Furutaka, Kako, Yokosuka SNLF",
    "Ceylon": "Prince of Wales, Revenge, Warspite, Hermes, Formidable, Cornwall",
    "Australia": "Canberra, De Ruyter, Houston",
    "Pearl Harbor": "Lexington, Hornet II, Princeton, Washington, Indiana, Australia, Chicago",
    "Dutch Harbor": "Portland",
}


def sweeps(side, **position):
    return phase(Sweeps(side), FLEETS, **position)


def sent(game, order):
    return [action.unit for action in game.parse(order)]


def read(game, order):
    return [str(action) for action in game.parse(order)]


@pytest.mark.parametrize(
    ("words", "ships"),
    [
        ("CVL", "Ryujo, Zuiho"),
        ("light carriers", "Ryujo, Zuiho"),
        ("CVs", "Akagi, Kaga, Hiryu, Ryujo, Zuiho"),
        ("fleet carriers", "Akagi, Kaga, Hiryu"),
        ("Kongos", "Kongo, Hiei"),
        ("Truk CAs", "Atago, Chikuma, Kumano, Furutaka, Kako"),
        ("Yoko BB's", "Nagato, Kongo"),
        ("IJN BBs from Yokosuka Navy Yard", "Nagato, Kongo"),
        ("118s", "Chikuma, Tone, Kumano"),
        ("1-1-8", "Chikuma, Tone, Kumano"),
        ("1 1 8", "Chikuma, Tone, Kumano"),
        ("1.1.8s", "Chikuma, Tone, Kumano"),
        ("1+-1-8", "Chikuma, Tone, Kumano"),
        ("Truk 118s", "Chikuma, Kumano"),
        ("118 cruisers", "Chikuma, Tone, Kumano"),
        ("2x 117", "Aoba, Furutaka"),
        ("2x117", "Aoba, Furutaka"),
        ("2 117s", "Aoba, Furutaka"),
        ("2 1-1-7s", "Aoba, Furutaka"),
        ("117 x2", "Aoba, Furutaka"),
        ("2BB", "Nagato, Kongo"),
        ("a 127", "Atago"),
        ("1464", "Akagi"),
        ("1183", "Hiryu"),
        ("118 CV", "Hiryu"),
        ("1-4-5(4)", "Kaga"),
        ("1-4-6 air 4+", "Akagi"),
        ("Kaga, 118", "Kaga, Chikuma, Tone, Kumano"),
        ("2 117s & 1 118 + CV Kaga", "Aoba, Furutaka, Chikuma, Kaga"),
        ("the two Kongos", "Kongo, Hiei"),
        ("1-117 2 118s", "Aoba, Chikuma, Tone"),
        ("2 117s, Aoba", "Furutaka, Kako, Aoba"),
    ],
)
def test_japanese_ships_are_picked_by_kind_port_factors_and_count(words, ships):
    assert sent(sweeps(JAPAN), f"raid {words} to Marianas") == names(ships)


@pytest.mark.parametrize(
    ("order", "ships"),
    [
        ("sweep Brits to IND", "Prince of Wales, Revenge, Hermes, Warspite, Formidable, Cornwall"),
        ("sweep 2 British BBs to Bay of Bengal", "Prince of Wales, Revenge"),
        ("sweep R.N. CVLs to BoB", "Hermes"),
        ("sweep P.o.W. to IO", "Prince of Wales"),
        ("sweep HMS Prince-of-Wales to IO", "Prince of Wales"),
        ("sweep USN CAs to HI", "Houston, Chicago, Portland"),
        ("sweep Dutch to Coral", "De Ruyter"),
        ("sweep DeRuyter to Coral", "De Ruyter"),
        ("sweep Dutch Harbor CAs to NoPac", "Portland"),
        ("sweep Aussies to US Mandate", "Australia, Canberra"),
        ("sweep Australia to USM", "Australia"),
        ("sweep Australia CAs to USM", "Houston, De Ruyter, Canberra"),
        ("sweep Oz to USM", "Houston, De Ruyter, Canberra"),
        ("sweep Lex Hornet 2 to Hawaii", "Lexington, Hornet II"),
        ("sweep 565s to HI", "Indiana, Washington"),
        ("sweep 5+-6-5 to HI", "Indiana"),
        ("sweep 0272+ to HI", "Princeton"),
    ],
)
def test_allied_ships_are_picked_by_navy_and_short_name(order, ships):
    assert sent(sweeps(ALLIES), order) == names(ships)


@pytest.mark.parametrize(
    "order",
    [
        "raid Kaga to ALE",
        "Raiders: Kaga to the Aleutians",
        "send Kaga to Aleutian Is.",
        "move Kaga into aleutian-islands",
        "raid Aleutians with Kaga",
        "raid ALE: Kaga",
        "raid Kaga Aleutians",
    ],
)
def test_a_raider_is_a_sweeper(order):
    assert read(sweeps(JAPAN), order) == ["sweep Kaga to Aleutian Islands"]


def test_one_order_may_have_a_target_for_each_group():
    game = sweeps(JAPAN)
    assert read(game, "raid Kaga, a 118 to MRN; 1 118 to ALE") == [
        "sweep Kaga to Marianas Islands",
        "sweep Chikuma to Marianas Islands",
        "sweep Tone to Aleutian Islands",
    ]
    with pytest.raises(SeasError, match="gives Kaga two targets"):
        game.parse("raid CVs to MRN, Kaga to ALE")


def test_a_raider_is_never_sent_on_patrol():
    game = phase(Patrols(JAPAN), FLEETS)
    assert read(game, "send Kaga to Japan") == ["patrol Kaga to Japanese Islands"]
    with pytest.raises(IllegalActionError, match="the orders open now are patrol"):
        game.apply("raid Kaga to Japan")


def test_in_an_air_raid_the_word_aims_and_a_target_must_be_one_ship():
    units = {"BOB": "Kaga, Akagi", "Ceylon": "Prince of Wales, Revenge, Ramillies, Hermes"}
    game = phase(Raid(JAPAN, BOARD.area_coded["BOB"].id, 1), units)
    assert read(game, "raid Kaga at PoW") == ["aim Kaga at Prince of Wales"]
    assert read(game, "attack the CVL with Kaga") == ["aim Kaga at Hermes"]
    with pytest.raises(AmbiguousNameError, match="Revenge, Ramillies"):
        game.parse("aim Kaga at 443")


@pytest.mark.parametrize("words", ["Yokosuka marines", "Yoko amphibs", "Yokosuka", "Yokosuka NLFs"])
@pytest.mark.parametrize("elsewhere", ["Truk", "MRN"])
def test_a_name_that_is_also_a_port_is_refused_with_both_meanings(words, elsewhere):
    game = phase(MoveMarines(JAPAN), {"Yokosuka": "Sasebo SNLF", elsewhere: "Yokosuka SNLF"})
    with pytest.raises(AmbiguousNameError, match="Yokosuka SNLF, or Sasebo SNLF at Yokosuka"):
        game.parse(f"move {words} to SPO")


@pytest.mark.parametrize(
    ("words", "unit"),
    [
        ("Yokosuka NLF", "Yokosuka SNLF"),
        ("Yoko S.N.L.F.", "Yokosuka SNLF"),
        ("Truk NLF", "Yokosuka SNLF"),
        ("marines from Yokosuka", "Sasebo SNLF"),
        ("Sasebo marines", "Sasebo SNLF"),
    ],
)
def test_marines_are_picked_by_name_or_by_port(words, unit):
    assert sent(phase(MoveMarines(JAPAN), FLEETS), f"move {words} to CPO") == [unit]


def test_the_name_of_a_ship_that_cannot_sail_never_sends_others():
    game = phase(Sweeps(ALLIES), {"Australia": "Houston, Indianapolis", "HAW": "Australia"})
    with pytest.raises(AmbiguousNameError, match="Australia, or Indianapolis and Houston at"):
        game.parse("sweep Australia to COR")
    assert sent(game, "sweep Indiana to COR") == ["Indiana"]


@pytest.mark.parametrize(
    ("words", "unit"),
    [
        ("11th AF", "11th Air Force"),
        ("AF 13", "13th Air Force"),
        ("11AF", "11th Air Force"),
        ("Eleventh Air Force", "11th Air Force"),
        ("7 AF", "7th Air Force"),
        ("LBA", "5th Air Force"),
        ("1 Aussie LBA", "RAAF"),
        ("Marine Air", "Marine Air"),
    ],
)
def test_air_units_are_placed_by_number_or_kind(words, unit):
    air = ", ".join(each.name for each in BOARD.units_of(ALLIES) if each.is_air)
    game = phase(PlaceAir(ALLIES), {"Pearl Harbor": air})
    assert read(game, f"place {words} in HAW") == [f"place {unit} in Hawaiian Islands"]


@pytest.mark.parametrize("words", ["I Boat", "IBoat", "i\N{EN DASH}boat", "sub"])
def test_hyphens_and_spaces_make_no_difference(words):
    game = new_campaign(seed=1, carrier_battles="board")
    while not game.decision().actions.targets("place", "I-Boat"):
        game.apply("done")
    assert read(game, f"place {words} in HAW") == ["place I-Boat in Hawaiian Islands"]


def test_the_strike_force_may_be_sent_to_the_harbor():
    game = new_campaign(seed=1)
    assert read(game, "raid Kaga to Pearl") == ["sweep Kaga to Hawaiian Islands"]
    assert sent(game, "raid 145s from Yokosuka") == ["Kaga"]


@pytest.mark.parametrize("area", ["MI", "Mar"])
def test_a_word_for_two_areas_is_refused(area):
    with pytest.raises(AmbiguousNameError, match="Marianas Islands, Marshall Islands"):
        phase(Patrols(JAPAN), {"Saigon": "Kaga"}).parse(f"patrol Kaga to {area}")


@pytest.mark.parametrize("points", ["-1", "0.1", "0 1"])
def test_punctuation_in_a_number_is_not_dropped(points):
    game = phase(Patrols(JAPAN), FLEETS, damage={"Kaga": 2})
    assert read(game, "repair all at Yoko") == ["repair Kaga"]
    with pytest.raises(UnknownNameError):
        game.parse(f"repair Kaga by {points}")


@pytest.mark.parametrize(
    ("order", "hint"),
    [
        ("sweep Kagga to MRN", "Kaga"),
        ("sweep Truk crusers to MRN", "cruiser"),
        ("sweep Kaga to Alutians", "Aleutian Islands"),
        ("sweep Lao to MRN", None),
        ("sweep Huston to MRN", None),
        ("sweep Kaga to Kongi", None),
        ("sweep Kaga to Atlantic", None),
    ],
)
def test_a_hint_names_only_what_could_stand_there(order, hint):
    with pytest.raises(UnknownNameError) as error:
        sweeps(JAPAN).parse(order)
    assert re.findall('Did you mean "(.*)"', str(error.value)) == ([hint] if hint else [])


def test_every_area_has_short_names_and_each_leads_to_it():
    short = standard_words().short_names
    assert short.keys() <= {*BOARD.area_named, *BOARD.place_named, *BOARD.unit_named}
    for area in BOARD.areas:
        for name in {area.code, *short[area.name]} - {"MI"}:
            assert BOARD.area(name.lower()) is area


def test_no_short_name_is_the_proper_name_of_something_else():
    for name in [*BOARD.unit_named, *BOARD.area_named, *BOARD.place_named]:
        assert BOARD.words().aliases.get(spelling(name), [name]) == [name]


MEANINGS = {
    "CVs": lambda unit, _: unit.is_carrier,
    "CVL": lambda unit, _: unit.airstrike == 1 or (unit.airstrike, unit.navy.name) == (2, "US"),
    "BBs": lambda unit, _: unit.kind == "battleship",
    "CA": lambda unit, _: unit.kind == "cruiser",
    "USN": lambda unit, _: unit.navy.name == "US",
    "US": lambda unit, _: unit.navy.name == "US",
    "Brits": lambda unit, _: unit.navy.name == "British",
    "Aussie": lambda unit, _: unit.navy.name == "Australian",
    "Dutch": lambda unit, _: unit.navy.name == "Dutch",
    "117s": lambda unit, _: (unit.gunnery, unit.armor, unit.speed) == (1, 1, 7),
    "4-4-3": lambda unit, _: (unit.gunnery, unit.armor, unit.speed) == (4, 4, 3),
    "027(2)": lambda unit, _: (
        (unit.gunnery, unit.armor, unit.speed, unit.airstrike) == (0, 2, 7, 2)
    ),
    "Pearl": lambda _, port: port == "Pearl Harbor",
    "from Australia": lambda _, port: port == "Australia",
    "Dutch Harbor": lambda _, port: port == "Dutch Harbor",
}
ALLIED_SHIPS = [unit.name for unit in BOARD.units_of(ALLIES) if unit.is_ship]
PORTS = ["Pearl Harbor", "Australia", "Dutch Harbor", "Samoa"]


@settings(max_examples=150, deadline=None)
@given(
    st.dictionaries(st.sampled_from(ALLIED_SHIPS), st.sampled_from(PORTS), min_size=12),
    st.lists(st.sampled_from(list(MEANINGS)), min_size=1, max_size=2),
    st.sampled_from([str.upper, str.lower, lambda text: text.replace(" ", "-")]),
)
def test_words_pick_exactly_the_ships_that_they_describe(berths, words, respell):
    units = {port: ", ".join(n for n in berths if berths[n] == port) for port in PORTS}
    game = phase(Sweeps(ALLIES), units)
    expected = {
        name
        for name, port in berths.items()
        if all(MEANINGS[word](BOARD.unit_named[name], port) for word in words)
        and "Hawaiian Islands" in game.decision().actions.targets("sweep", name)
    }
    try:
        actions = game.parse(f"raid {' '.join(map(respell, words))} to HI")
    except IllegalActionError:
        actions = []
    assert {action.unit for action in actions if action in game.decision().actions} == expected


def test_every_unit_is_found_however_its_name_is_spaced():
    for unit in BOARD.units:
        for gap in ("", " ", "-", ". "):
            assert BOARD.unit(re.sub("[- ]", gap, unit.name).upper()) is unit


def test_forces_forecasts_and_look_ups_take_the_same_words():
    forces = Matchup("2x 118:1, Chikuma, 21st Flotilla", "PoW, 11 AF, yorktown-2", None)
    assert [unit.name for unit in forces.units] == names(
        "Tone, Kumano, Chikuma, 21st Air Flotilla, Prince of Wales, 11th Air Force, Yorktown II"
    )
    assert [forces.position.damage[unit.id] for unit in forces.japan] == [1, 1, 0, 0]
    with pytest.raises(AmbiguousNameError, match="Indianapolis, Independence"):
        Matchup("Kaga", "Indy", None)
    with pytest.raises(SeasError, match="Only 6"):
        Matchup("7 118s", "Lex", None)
    game = sweeps(JAPAN)
    assert forecast(game, JAPAN, "SoPac", [], work=50).title == "South Pacific Ocean"
    assert pick_out("Pearl CAs, PoW", game.vocabulary(JAPAN)) == names(
        "Australia, Chicago, Prince of Wales"
    )


def test_data_saved_without_words_gets_the_standard_ones():
    saved = BOARD.data.model_dump_json(exclude={"words"})
    assert Board(CampaignData.model_validate_json(saved)).unit("PoW").name == "Prince of Wales"


def test_the_standard_words_serve_a_players_own_units(tmp_path):
    units = (DATA / "campaign/units.toml").read_text()
    units = units.replace("11th Air Force", "20th Air Force").replace("\nSaratoga", "\nLex")
    (tmp_path / "units.toml").write_text(units)
    shutil.copy(DATA / WORDS, tmp_path)
    board = board_of(tmp_path)
    assert [board.unit(name).name for name in ("20th AF", "lex")] == ["20th Air Force", "Lex"]
    with pytest.raises(UnknownNameError):
        board.unit("Sara")


def test_a_players_own_words_are_checked_and_kept_with_the_data(tmp_path):
    (tmp_path / "mine.toml").write_text('[short_names]\nakagi = ["Red Castle"]')
    saved = board_of(tmp_path).data.model_dump_json()
    game = sweeps(JAPAN, board=Board(CampaignData.model_validate_json(saved)))
    assert sent(game, "sweep red castle to MRN") == ["Akagi"]
    (tmp_path / "mine.toml").write_text('[short_names]\nAkagy = ["Red"]\nSoryu = ["Kaga"]')
    with pytest.raises(DataError) as error:
        board_of(tmp_path)
    assert 'Did you mean "Akagi"' in error.value.mistakes[0]
    assert error.value.mistakes[1] == 'mine.toml: short_names.Soryu: "Kaga" is the name of Kaga.'


@pytest.mark.parametrize(
    ("order", "ships"),
    [
        ("raid CVs but Kaga to MRN", "Akagi, Hiryu, Ryujo, Zuiho"),
        ("raid CVs, but not Kaga, Hiryu to MRN", "Akagi, Ryujo, Zuiho"),
        ("raid CVs (except Kaga) to MRN", "Akagi, Hiryu, Ryujo, Zuiho"),
        ("raid CVs to MRN except for CVLs", "Akagi, Kaga, Hiryu"),
        ("raid MRN with CVs minus CVLs", "Akagi, Kaga, Hiryu"),
        ("raid all except CVs and CAs to MRN", "Nagato, Kongo, Hiei"),
        ("raid all from Truk but CAs to MRN", "Akagi, Hiryu, Hiei"),
        ("raid 2 CVs but Akagi to MRN", "Kaga, Hiryu"),
        ("raid 118s but 1 118 to MRN", "Chikuma, Tone"),
        ("raid BBs but Hiei to MRN, Hiei to IND", "Nagato, Kongo, Hiei"),
        ("raid Kaga/Akagi -> MRN", "Kaga, Akagi"),
        ("raid Kaga+Akagi plus HIJMS Oi to MRN", "Kaga, Akagi, Oi"),
        ("raid BCs to MRN", "Kongo, Hiei"),
        ("raid Truk CVs and Yoko BBs to MRN", "Akagi, Hiryu, Nagato, Kongo"),
        ("raid Truk CVs and all BBs to MRN", "Akagi, Hiryu, Nagato, Kongo, Hiei"),
        ("raid Truk CVs, BBs to MRN", "Akagi, Hiryu, Nagato, Kongo, Hiei"),
        ("raid CV/CVL to MRN", "Akagi, Kaga, Hiryu, Ryujo, Zuiho"),
        ("raid 2 CVs to MRN from Yoko", "Kaga, Ryujo"),
        ("Kaga to MRN", "Kaga"),
        ("2 CVs -> MRN", "Akagi, Kaga"),
        ("MRN: Kaga", "Kaga"),
    ],
)
def test_a_list_may_have_exceptions_signs_and_no_verb(order, ships):
    game = sweeps(JAPAN)
    assert sent(game, order) == names(ships)
    assert all(action in game.decision().actions for action in game.parse(order))


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("CVs but Kaga, 2 CAs", 'does not include 2 of "CAs"'),
        ("CVs but Tone", 'does not include "Tone"'),
        ("CVLs but 3 CVLs", 'does not include 3 of "CVLs"'),
        ("CVLs but CVs", "Nothing that can sweep"),
        ("all but", "both sides"),
        ("but Kaga", "both sides"),
        ("Truk and Yoko CVs", '"Truk" could be all of them, or only "Truk CVs"'),
        ("CVs from Truk and Yoko", 'only "CVs from Yoko"'),
        ("Truk CVs and CAs", 'only "Truk CAs"'),
        ("2 CVs & 2 CAs from Truk", 'only "CVs from Truk"'),
    ],
)
def test_a_list_that_could_send_the_wrong_ships_is_refused(words, message):
    with pytest.raises(SeasError, match=message):
        sweeps(JAPAN).parse(f"raid {words} to MRN")


@pytest.mark.parametrize("words", ["HMAS Australia", "cruiser Australia", "the Australia"])
@pytest.mark.parametrize("where", ["Samoa", "HAW"])
def test_a_word_before_a_ships_name_tells_her_from_the_port(words, where):
    game = phase(Sweeps(ALLIES), {"Australia": "Houston, Canberra", where: "Australia"})
    assert sent(game, f"sweep {words} to COR") == ["Australia"]
    assert pick_out(words, game.vocabulary(ALLIES)) == ["Australia"]


def test_one_group_cannot_have_two_targets():
    with pytest.raises(SeasError, match="each target separately"):
        sweeps(JAPAN).parse("raid CVs to MRN and ALE")


def test_to_pass_is_to_be_done():
    assert read(sweeps(JAPAN), "pass") == ["done"]


def test_a_battle_knows_prefixes_codes_and_exceptions():
    game = new_battle("savo-island", seed=1)
    while game.decision().side is JAPAN or "aim" not in str(list(game.decision().actions)):
        for action in think(game, "cadet"):
            game.apply(action)
    assert read(game, "aim USS Chicago at IJN Aoba") == ["aim Chicago at Aoba"]
    cruisers = sent(game, "aim cruisers at Aoba")
    cruisers.remove("Chicago")
    assert sent(game, "aim CAs but Chicago at Aoba") == cruisers
