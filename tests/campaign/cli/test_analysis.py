import pytest

FORCES = ("--japan-force", "akagi,Kaga:2", "--allied-force", "Hornet,RAAF")
QUICK = ("ladder", "cadet", "random", "--json")


def test_odds_give_each_units_shares(seas):
    odds = seas("odds", *FORCES, "--runs", 200, "--json").json
    assert odds["runs"] == 200
    assert [unit["name"] for unit in odds["units"]] == ["Akagi", "Kaga", "Hornet", "RAAF"]
    assert odds["units"][2]["sunk"] > 0.4
    assert odds["units"][3]["disabled"] == 0
    assert "±" in seas("odds", *FORCES, "--runs", 200).out


def test_odds_at_night_leave_air_units_out(seas):
    odds = seas("odds", *FORCES, "--action", "NIGHT", "--rounds", 2, "--runs", 100, "--json").json
    assert [unit["sunk"] > 0 for unit in odds["units"]] == [False, False, True, False]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("odds", *FORCES[:2]), "Give both"),
        (("odds", *FORCES[:3], "Hornit"), 'Did you mean "Hornet"'),
        (("ladder", "cadet"), "Name two players"),
        (("ladder", "admirl", "cadet"), 'Did you mean "admiral"'),
        (("tune", "--from", "cadet"), "no level"),
    ],
)
def test_a_mistake_gets_one_plain_message(seas, arguments, message):
    result = seas(*arguments)
    assert (result.status, result.out) == (2, "")
    assert message in result.err


def test_a_ladder_resumes_from_its_file_even_if_it_was_cut_short(seas, tmp_path):
    file = tmp_path / "ladder.jsonl"
    seas(*QUICK, "--pairs", 1, "--file", file)
    first = file.read_text()
    # A result that no game would give shows that the pair is read, and not played again.
    head, _, _ = first.partition('"as_japan"')
    lost = head + '"as_japan":[0,0,0,0,0,0,0,-1],"as_allies":[0,0,0,0,0,0,0,0]}\n'
    file.write_text(lost + first[:30])
    match = seas(*QUICK, "--pairs", 2, "--file", file).json["matches"][0]
    assert (match["pairs"], match["won"]) == (2, 1)
    assert len(file.read_text().splitlines()) == 2


@pytest.mark.parametrize("text", ["Dear Sir,\n", "Dear Sir"])
def test_a_ladder_leaves_another_file_alone(seas, tmp_path, text):
    file = tmp_path / "letter.txt"
    file.write_text(text)
    assert seas(*QUICK, "--pairs", 1, "--file", file).status == 2
    assert file.read_text() == text


def test_odds_and_advice_at_the_prompt_give_no_order(seas):
    seas("new", "w", "--seed", 1)
    typed = ["advise", "done", "odds patrol Tone to MRN", "odds mari", "odds Atlantis", "quit"]
    result = seas("play", "w", "--text", typed=typed)
    assert "The carriers strike the harbor" in result.text
    assert "Marianas Islands You hold the area: 100" in result.text
    assert "Marianas Islands You hold the area: 0" in result.text
    assert "no area named" in result.text
    units = seas("status", "w", "--json").json["units"]
    assert {unit["where"] for unit in units if unit["name"] in ("Tone", "Akagi")} == {"Yokosuka"}
