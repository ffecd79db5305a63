"""A surface action in the terminal."""

import re

import pytest

SAVO = ("battle", "savo-island", "--as", "japan", "--seed", 1, "--text")


def ship(seas, name):
    units = seas("status", "battle-1", "--json").json["units"]
    return next(unit for unit in units if unit["name"] == name)


@pytest.mark.parametrize(
    ("scenario", "rules"), [("blackett-strait", "straddle"), ("savo-island", "salvo")]
)
def test_a_person_fights_an_action_to_its_end(seas, scenario, rules):
    typed = ["odds", "odds enemy", "auto", "auto", "auto"] * 4 + ["map", "auto battle", *[""] * 99]
    result = seas("battle", scenario, "--rules", rules, "--as", "allies", "--text", typed=typed)
    assert (result.status, result.err) == (0, "")
    assert re.search(r"Points: Japan \d+, the Allies \d+", result.text)
    assert "The end" in seas("status", "battle-1").out


def test_written_order_moves_a_division_by_its_legs(seas):
    seas(*SAVO, "--rules", "salvo", typed=["quit"])
    x, y = ship(seas, "Chokai")["at"]
    assert seas("act", "battle-1", "steer chokai 5L21").status == 0
    assert "Chokai group: E, 26 kn. It will steer 5S21." in seas("status", "battle-1").text
    seas("act", "battle-1", "done")
    # 500 yards on 112 degrees, and then 2,100 due east.
    assert ship(seas, "Chokai")["at"] == [x + 464 + 2100, y - 187]


def test_bad_written_order_is_refused_with_its_rule(seas):
    seas(*SAVO, typed=["quit"])
    result = seas("act", "battle-1", "steer Chokai group 2DD24")
    assert result.status == 2
    assert "yards straight (surface rule 3)" in " ".join(result.err.split())


def test_plot_has_north_up_and_nothing_of_an_unseen_enemy(seas):
    seas(*SAVO, typed=["quit"])
    status = seas("status", "battle-1")
    plot = status.out.partition("North is up")[0].partition("rules.")[2].splitlines()
    row = {symbol: next(n for n, line in enumerate(plot) if symbol in line) for symbol in "#HA"}
    assert row["#"] < row["H"] < row["A"]  # Savo, the last ship of the column, and the first
    assert not re.search("[a-z]", "".join(plot))
    assert (ship(seas, "Quincy")["where"], ship(seas, "Quincy")["at"]) == ("not yet seen", None)


def test_cards_chances_and_help(seas):
    typed = [
        "help",
        "show chokai, quincy",
        "show nobody",
        "done",
        "done",
        "done",
        "odds chokai",
        "q",
    ]
    text = seas(*SAVO, typed=typed).text
    assert "steer Destroyers 5DD11S" in text
    assert "Main 10 of 10 8-inch" in text
    assert "Quincy, not yet seen" in text
    assert 'There is no such name as "nobody"' in text
    need, chance = re.search(
        r"Chokai main \w+ [\d,]+ (\d+)% \d+ guns; (\d) or less", text
    ).groups()[::-1]
    assert int(chance) == 10 * int(need)


@pytest.mark.parametrize("rules", ["straddle", "salvo"])
def test_written_order_that_the_prompt_suggests_is_accepted(seas, rules):
    text = seas(*SAVO, "--rules", rules, typed=["quit"]).text
    order = re.search(r"e\.g\. .*?(steer .*?);", text)[1]
    assert f"Ordered: {order}" in seas("act", "battle-1", order).text


def test_written_order_is_read_back_in_its_sequence(seas):
    text = seas(*SAVO, typed=["steer chokai 7r7l7r5", "undo", "quit"]).text
    assert "Ordered: steer Chokai group 7D7S7D5" in text
    assert "Taken back: steer Chokai group 7D7S7D5" in text


def test_limits_of_a_move_are_given_with_their_units(seas):
    text = seas(*SAVO, typed=["help", "quit"]).text
    assert "2,600 yards straight on. It can make 17 to 33 knots, and turn after 700 yards." in text
    assert text.count("map, or Enter") == 1


def test_briefing_says_who_has_the_handicap(seas):
    assert "The Allies start 50 points ahead." in seas(*SAVO, typed=["quit"]).text


def test_prompt_has_no_clock_and_a_launch_from_two_mounts_is_told_once(seas):
    text = seas(*SAVO, typed=[*["auto"] * 6, "quit"]).text
    assert "Japan: Give your orders for the move." in text
    assert re.findall(r"Chokai launches (\d+) torpedoes", text) == ["4"]


def test_odds_at_80_columns_have_each_reckoning_under_its_shot(seas, monkeypatch):
    monkeypatch.setattr("campaign.cli.console.out._width", 80)
    out = seas(*SAVO, typed=["done", "done", "done", "odds chokai", "q"]).out
    assert re.search(r"(?m)^Chokai +main +\w+ +[\d,]+ +\d+%\n  \d+ guns; \d or less", out)
