"""Convoy operations in a terminal."""

import pytest

from campaign import load_scenario, new_battle, play_out
from campaign.session import Session
from campaign.store.folder import Folder
from campaign.text.convoy import situation
from tests.campaign.convoy_positions import (
    change_unseen,
    in_pq_17,
    solitaire_with_pq_17_in_contact,
    tirpitz_meets_the_cruisers,
)


@pytest.fixture
def saved(tmp_path):
    """Saves a game with a person on the side that is to move."""

    def saved(game, name="op"):
        seats = ["human" if side is game.decision().side else "cadet" for side in game.sides]
        Session.begin(game, *seats, 1, Folder(tmp_path / "saves").new(name))
        return name

    return saved


@pytest.mark.parametrize("side", ["japan", "allies"])
def test_operation_is_played_to_its_end(seas, side):
    result = seas("battle", "bismarck-sea", "--as", side, "--seed", 1, typed=["auto"] * 150)
    assert "^ air base" in result.out
    assert "Of 8 merchants:" in result.out
    assert "Points: Japan" in result.out


def test_status_shows_a_side_its_own_forces_and_act_orders_them(seas, saved):
    name = saved(in_pq_17("SailingOrders", "allies"))
    text = seas("status", name).text
    assert "35 merchants, 13" in text
    assert "U-255" not in text
    units = {unit["name"]: unit for unit in seas("status", name, "--json").json["units"]}
    assert units["U-255"]["where"] == "not found"
    assert units["Keppel"]["where"] == units["Carlton"]["where"] != "not found"
    assert seas("act", name, "stop PQ-17").status == 0
    assert "stop PQ-17" not in seas("status", name, "--json").json["actions"]
    assert seas("act", name, "stop U-255").status == 2


def test_solitaire_says_why_a_boat_cannot_be_stopped(seas, saved):
    name = saved(solitaire_with_pq_17_in_contact())
    assert "pursuing PQ-17" in seas("status", name).text
    refused = seas("act", name, "stop U-255")
    assert refused.status == 2
    assert "must pursue or trail" in refused.err
    assert seas("act", name, "trail U-255 after PQ-17").status == 0


def test_nothing_printed_depends_on_what_the_enemy_has_done_unseen(seas, saved):
    def printed(game, name):
        typed = ["map", "show Home Fleet", "show Carlton", "show contacts", "odds", "advise"]
        played = seas("play", saved(game.copy(), name), typed=typed).out
        return played.partition("Saved as")[0], seas("status", name, "--json").out

    game = in_pq_17("SailingOrders")
    first = printed(game, "a")
    change_unseen(game)
    assert printed(game, "b") == first
    game.force(game.raider, "U-255").hex += 3
    assert printed(game, "c") != first


def test_help_and_show_speak_of_convoys(seas, saved):
    typed = ["help", "show places", "show I/KG 40", "show AK20", "show nothing at all"]
    text = seas("play", saved(in_pq_17("SailingOrders")), typed=typed).text
    assert "show forces|contacts|air" in text
    assert "Akagi" not in text
    assert "Bear Island" in text
    assert "I/KG 40: 20 Fw 200" in text
    assert all(name in text for name in ("AJ19", "AK20", "AL21"))
    assert "There is no such" in text


def test_combat_box_shows_each_kind_of_fight_with_its_odds(seas, saved):
    shot = seas("play", saved(in_pq_17("ChooseVictim"), "shot")).text
    assert "Submarine attack in" in shot
    assert "% to hit: needs" in shot
    raid = seas("play", saved(in_pq_17("AimFlights"), "raid")).text
    assert "Flight Aircraft Target To hit" in raid
    typed = ["engage", "aim Tirpitz at Norfolk", "map"]
    guns = seas("play", saved(tirpitz_meets_the_cruisers(), "guns"), typed=typed).text
    assert "Allies, in the long box" in guns
    assert "Tirpitz long hold Norfolk" in guns


@pytest.mark.parametrize("name", ["pq-17", "bismarck-sea"])
def test_points_by_cause_add_up(name):
    game = new_battle(load_scenario(name), 2)
    play_out(game, seed=1)
    for side in game.sides:
        assert sum(situation.points_for(game, side).values()) == game.points(side) != 0
