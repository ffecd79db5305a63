"""A setup is checked however it was made, and a mistake is given its cause."""

import pytest
import tomli_w

from campaign import SeasError, battle_between, load_scenario, new_battle, night_between, outcome
from tactical.core.codec import encode
from tactical.core.datafiles import DATA, read_toml
from tactical.resolvers import resolver, start_battle
from tactical.scenarios import built_in


def changed(scenario, **keys):
    return load_scenario(scenario).model_copy(update=keys)


def file_of(folder, values):
    (folder / "my.toml").write_text(tomli_w.dumps(values), "utf-8")
    return folder / "my.toml"


def keys_of(scenario):
    return read_toml(DATA / "scenarios" / f"{scenario}.toml")


def raid(**squadron):
    kates = {"aircraft": "Kate", "count": 2, "starts": "Dawn", **squadron}
    ship = {"name": "Hiryu", "kind": "carrier", "hull": 24, "squadrons": [kates]}
    marines = {"name": "Marines", "squadrons": [{"aircraft": "Wildcat", "count": 1}]}
    return {
        "name": "A raid",
        "japan": {
            "groups": [{"name": "Fleet", "ships": [ship]}],
            "waves": [{"name": "Dawn", "target": "wake"}],
        },
        "allies": {"airfield": {"name": "Wake", "units": [marines]}},
    }


def test_a_copied_setup_is_read_as_a_file_is():
    battle = new_battle(changed("savo-island", rules="Salvo"), 1)
    assert battle.fixed.salvo
    assert encode(battle) == encode(new_battle(changed("savo-island", rules="salvo"), 1))


def test_a_table_may_be_given_as_a_dict():
    assert not new_battle(changed("jw-51b", options={"Storms": False})).setup.options.storms


@pytest.mark.parametrize(
    ("scenario", "keys", "message"),
    [
        ("savo-island", {"rules": "chess"}, "rules: .*'straddle' or 'salvo'"),
        ("savo-island", {"rule": "salvo"}, "rule: there is no such key"),
        ("savo-island", {"japan": {"ships": ["Nonesuch"]}}, "Nonesuch"),
        ("savo-island", {"japan": {1: 2}}, "japan.1: there is no such key"),
        ("savo-island", {"game": None}, "game: There is no kind of battle"),
        ("midway", {"turns": 0}, "turns: "),
        ("midway", {"turns": True}, "turns should be a number"),
        ("midway", {"allies": object()}, "allies: this should be a table"),
        ("midway", raid(aircraft="Katie"), 'Did you mean "Kate"'),
        ("jw-51b", {"chart": "Baltic"}, 'no chart named "Baltic"'),
        ("jw-51b", {"escorting": "italy"}, 'this should be "allies" or "germany"'),
    ],
)
def test_nonsense_in_a_copied_setup_is_refused(scenario, keys, message):
    with pytest.raises(SeasError, match=message):
        new_battle(changed(scenario, **keys))


def test_a_nested_copy_is_checked():
    japan = load_scenario("midway").japan.model_copy(update={"screen": 99})
    with pytest.raises(SeasError, match=r"japan\.screen: "):
        new_battle(changed("midway", japan=japan))


def test_a_setup_is_checked_again_once_it_has_changed():
    ships = ["Aoba"]
    setup = changed("savo-island", japan={"ships": ships}, land=[])
    assert new_battle(setup).setup.roster("japan") == ["Aoba"]
    ships.append("Nonesuch")
    with pytest.raises(SeasError, match="Nonesuch"):
        new_battle(setup)


def test_a_setup_that_holds_itself_is_refused():
    loop = []
    loop.append(loop)
    with pytest.raises(SeasError, match="at most 32 deep"):
        new_battle(changed("midway", japan=loop))


def test_a_battle_can_be_begun_by_its_name():
    assert encode(new_battle("midway", seed=1)) == encode(new_battle(load_scenario("midway"), 1))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: new_battle("midway", seed=1.5), "whole number as the seed, but got 1.5"),
        (lambda: new_battle("midway", seed="1"), "whole number as the seed, but got '1'"),
        (lambda: new_battle("midway", seed=None), "whole number as the seed, but got None"),
        (lambda: new_battle({"name": "x"}), 'load_scenario.*not a "dict"'),
        (lambda: new_battle("midway", 1, "cadet"), "not those of a carrier battle"),
        (lambda: load_scenario(None), 'name or a path, not a "NoneType"'),
        (lambda: outcome(load_scenario("midway")), 'takes a battle.*not a "CarrierSetup"'),
    ],
)
def test_a_wrong_argument_is_named(call, message):
    with pytest.raises(SeasError, match=message):
        call()


def test_checking_changes_nothing_in_a_setup_that_the_campaign_made():
    made = [
        battle_between("Akagi,Kaga:2,Hiei", "Hornet,Astoria"),
        night_between("Hiei,Atago,Akagi", "Washington,Astoria"),
    ]
    for setup in made:
        assert encode(new_battle(setup, 1)) == encode(start_battle(setup, 1))


@pytest.mark.parametrize("squadron", [{}, {"load": "torpedoes"}])
def test_a_wave_may_not_take_torpedoes_to_an_airfield(tmp_path, squadron):
    with pytest.raises(SeasError, match=r"Kate squadron of Hiryu has torpedoes.*airfield Wake"):
        load_scenario(file_of(tmp_path, raid(**squadron)))


def test_torpedo_planes_may_take_bombs_to_an_airfield(tmp_path):
    assert new_battle(file_of(tmp_path, raid(load="bombs"))).planes[0].load == "bombs"


def test_two_divisions_may_not_start_at_one_place(tmp_path):
    values = keys_of("savo-island")
    values["allies"]["divisions"][0]["at"] = values["japan"]["divisions"][0]["at"]
    with pytest.raises(SeasError, match="starts at the very same place"):
        load_scenario(file_of(tmp_path, values))


def test_a_force_may_not_leave_before_it_sails(tmp_path):
    values = keys_of("jw-51b")
    values["germany"]["forces"][0] |= {"sails": 5, "leaves": 3}
    with pytest.raises(SeasError, match="leaves on turn 3, before it sails on turn 5"):
        load_scenario(file_of(tmp_path, values))


def test_a_wrong_kind_of_ship_is_offered_only_the_kinds_of_its_battle(tmp_path):
    values = raid(load="bombs")
    values["japan"]["groups"][0]["ships"][0]["kind"] = "boat"
    kinds = '"carrier", "battleship", "cruiser", "destroyer" or "marines"'
    with pytest.raises(SeasError, match=f"kind: this should be {kinds}"):
        load_scenario(file_of(tmp_path, values))


def test_a_carrier_is_not_offered_a_land_plane(tmp_path):
    with pytest.raises(SeasError, match=r'no aircraft named "Bety"\.$'):
        load_scenario(file_of(tmp_path, raid(aircraft="Bety")))


@pytest.mark.parametrize(("scenario", "game"), [("savo-island", "surface"), ("pq-13", "convoy")])
def test_a_missing_game_key_is_the_one_mistake(tmp_path, scenario, game):
    values = keys_of(scenario)
    del values["game"]
    with pytest.raises(SeasError, match=f'^my.toml: game: this is missing.*game = "{game}"$'):
        load_scenario(file_of(tmp_path, values))


def test_a_carrier_scenario_with_a_misspelt_key_is_not_told_to_name_its_game(tmp_path):
    with pytest.raises(SeasError, match=r"^my\.toml: night: there is no such key\.$"):
        load_scenario(file_of(tmp_path, raid(load="bombs") | {"night": True}))


def idle_keys(setup):
    kind = resolver(setup.game)
    return dict(kind.idle_keys(setup, kind.standard_charts()))


def test_every_key_of_the_standard_scenarios_has_an_effect():
    assert [name for name in built_in() if idle_keys(load_scenario(name))] == []


@pytest.mark.parametrize(
    ("scenario", "keys", "idle"),
    [
        ("coronel", {"turns": 11}, {"nightfall": "the last turn is 11"}),
        ("coronel", {"turns": 12}, {}),
        ("savo-island", {"nightfall": 3}, {"nightfall": "it is night from the start"}),
        (
            "savo-island",
            {"rules": "salvo", "torpedoes": "sector"},
            {"torpedoes": "salvo has only tracks"},
        ),
        (
            "jw-51b",
            {"victory": {"obeying": 5}},
            {"victory.obeying": 'no convoy has a "scatters"'},
        ),
    ],
)
def test_a_key_with_no_effect_is_found(tmp_path, scenario, keys, idle):
    assert idle_keys(load_scenario(file_of(tmp_path, keys_of(scenario) | keys))) == idle


def test_special_rules_that_can_never_apply_are_found(tmp_path):
    values = raid(load="bombs")
    values["japan"]["faulty_arming"], values["allies"]["radar"] = "Hiryu", True
    assert idle_keys(load_scenario(file_of(tmp_path, values))) == {
        "japan.faulty_arming": "Hiryu has no bombers",
        "allies.radar": "that side has no ships",
    }
