import re

import pytest

from campaign.state.options import options_in_menu_order

LOOKING = ["", "help", "map", "show", "show carriers", "borders", "arrivals", "losses", "log"]

BY_DICE = ("--set", "search=dice")


@pytest.mark.parametrize("seats", [("human", "cadet"), ("cadet", "human"), ("human", "human")])
@pytest.mark.slow
def test_a_person_plays_either_side_to_the_end(seas, seats, monkeypatch):
    monkeypatch.setattr("campaign.session.session.STAND_IN", "cadet")
    japan, allies = seats
    seas(
        "new", "w", "--japan", japan, "--allies", allies, "--seed", 3, "--carrier-battles", "board"
    )
    result = seas("play", "w", "--text", typed=["auto"] * 2000)
    assert result.status == 0
    assert "End of turn 8" in result.out
    assert seas("status", "w", "--json").json["over"]


def test_orders_undo_and_mistakes_at_the_prompt(seas):
    seas("new", "w")
    typed = ["sweep akagi, kaga", "undo", "sweep Akagy", "sweep soryu", "suggest", *LOOKING, "quit"]
    result = seas("play", "w", "--text", typed=typed)
    assert "Taken back: sweep Akagi, Kaga to Hawaiian Islands" in result.text
    assert 'Did you mean "Akagi"?' in result.text
    assert "The computer would:" in result.text
    where = {unit["name"]: unit["where"] for unit in seas("status", "w", "--json").json["units"]}
    assert (where["Akagi"], where["Soryu"]) == ("Yokosuka", "Hawaiian Islands")


def test_a_person_commands_a_battle_with_his_own_orders(seas):
    orders = ["spot all", "launch all at Task Force 1", "aim all at Astoria", "show", "map", "done"]
    forces = ["--japan-force", "Akagi,Kaga", "--allied-force", "Astoria", "--set", "search=dice"]
    result = seas("battle", *forces, "--as", "japan", "--seed", 1, typed=orders * 30)
    assert "Japanese strike over Task Force 1" in result.text
    assert "Astoria sunk" in result.text
    assert seas("status", "battle-1", "--json").json["over"]


def test_a_pilot_sees_his_cockpit_and_his_cards(seas):
    forces = ["--japan-force", "Akagi", "--allied-force", "Astoria", "--set", "search=dice"]
    typed = ["fly Akagi Val 1", *["auto"] * 60]
    result = seas("battle", *forces, "--as", "japan", "--seed", 1, typed=typed)
    assert "Akagi Val 1: level 3" in result.text
    assert "plan ... with fast straight" in result.text


def test_two_people_pass_the_keyboard_in_a_battle(seas):
    forces = ["--japan-force", "Zuiho", "--allied-force", "Hermes", "--set", "search=dice"]
    result = seas("battle", *forces, "--as", "japan", "--opponent", "human", typed=["done"] * 3)
    assert "Pass the keyboard to Allies" in result.out


def test_the_menu_begins_a_campaign_and_then_offers_to_continue_it(seas):
    asked = [option.name for option in options_in_menu_order() if option.help.asked]
    answers = [line for name in asked for line in (["x", "3.5"] if name == "bid" else [""])]
    assert "Allies>" in seas(typed=["new", "allies", "", *answers, "my [b]war", "quit"]).out
    result = seas(typed=["", "quit"])
    assert "Continue my [b]war: Turn 1" in result.text
    assert "(bid 3.5)" in result.text


def test_the_end_of_input_at_the_menu_makes_nothing(seas, tmp_path):
    assert seas().status == 0
    assert not (tmp_path / "saves").exists()


def test_the_plot_shows_no_enemy_deck_among_a_sides_own(seas):
    text = seas("battle", "midway", *BY_DICE, "--as", "allies", typed=["quit"]).text
    own = text[text.index("turn 1 of 26") : text.index("Not found")]
    assert "Yorktown" in own
    assert "Akagi" not in own


def test_both_people_are_told_how_a_raid_went(seas):
    arguments = ["battle", "midway", *BY_DICE, "--as", "japan", "--opponent", "human", "--seed", 2]
    assert seas(*arguments, typed=["auto"] * 25).out.count("strike over Midway: 7 Zero") == 2


def test_a_pilot_types_a_card_by_itself(seas):
    forces = ["--japan-force", "Akagi", "--allied-force", "Astoria", "--set", "search=dice"]
    typed = ["fly Akagi Val 1", *["left turn", "auto"] * 30]
    result = seas("battle", *forces, "--as", "japan", "--seed", 1, typed=typed)
    assert "plan Akagi Val 1 with fast left turn" in result.text


def test_a_typing_mistake_does_not_let_a_watched_battle_run_on(seas):
    seas(
        "battle",
        "midway",
        "--as",
        "japan",
        "--save",
        "m",
        "--seed",
        1,
        typed=["auto battle", "comand", "q"],
    )
    seas(
        "battle", "midway", "--as", "japan", "--save", "n", "--seed", 1, typed=["auto battle", "q"]
    )
    assert seas("status", "m", "--json").json == seas("status", "n", "--json").json


def test_a_wrong_name_is_repeated_as_it_was_typed(seas):
    seas("new", "w")
    typed = ["sweep Akagi, KAGGA", "sweep Akagi to ミッドウェー", "odds Corl", "show Yamatö Maru"]
    text = seas("play", "w", "--text", typed=typed).text
    for name in ("KAGGA", "ミッドウェー", "Corl", "Yamatö Maru"):
        assert f'"{name}"' in text


def test_patrols_name_the_unguarded_flags_and_only_speed_rolls_that_can_fail(seas):
    seas("new", "w")
    text = seas("play", "w", "--text", typed=["done", "quit"]).text
    assert "Your flag needs a patrol or an air unit in JAP MRN." in text
    assert "to JAP; with a speed roll, ALE CPO MRN IND (from Yokosuka)" in text
    assert "to JAP ALE CPO MRN IND (from Yokosuka) Shokaku" in text  # speed 8


def test_aircraft_on_offer_are_counted_in_words_that_can_be_typed_back(seas):
    typed = ["cap 5 Enterprise Wildcat, 3 Hornet Wildcat at level 3"]
    text = seas("battle", "midway", *BY_DICE, "--as", "allies", "--seed", 1, typed=typed).text
    assert "level 4 5 Enterprise Wildcat, 3 Hornet Wildcat," in text
    assert "Ordered: cap Enterprise Wildcat 1, 2, 3, 4, 5, Hornet Wildcat 1, 2, 3 at" in text


def test_carrier_battle_has_odds_raid_cards_and_a_report(seas, monkeypatch):
    monkeypatch.setattr("campaign.text.carrier.odds.RAID_WORK", 0)
    forces = ["--japan-force", "Zuiho", "--allied-force", "Portland", "--set", "search=dice"]
    orders = ["odds", "launch attackers at Task Force 1", "done"]
    result = seas("battle", *forces, "--as", "japan", "--seed", 1, typed=orders * 20)
    during, _, report = result.text.partition("What happened, and when")
    assert "The strike Hits Lost Ship out" in during
    assert "Staying behind:" in during
    assert "Squadron Sent Lost What it did" in during
    assert "Squadron Sent Lost What it did" in report


def test_resolved_battle_ends_with_the_enemys_launches_and_historys_result(seas):
    seas("battle", "eastern-solomons", *BY_DICE, "--as", "japan", "--seed", 1, typed=["quit"])
    during, _, report = seas("act", "battle-1", "auto battle").text.partition("What happened, and")
    assert not re.search(r"Task Force \d+ launches", during)
    assert re.search(r"Task Force \d+ launches", report)
    assert "In history Japan lost Ryujo." in report
