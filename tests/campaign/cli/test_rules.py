import os
import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ([], "Carrier: 10. Bombs"),
        (["6"], "Each area pays its holder"),
        (["Carrier", "rule", "10"], "A bomb is a card"),
        (["carrier 10"], "A bomb is a card"),
        (["hand-off"], "Back to the campaign"),
        (["speed", "roll"], "It gets there, but is now sweeping"),
        (["Tomonaga"], "Found in: Carrier: 14. Special rules"),
    ],
)
def test_rules_are_printed(seas, words, expected):
    assert expected in seas("rules", *words).text


@pytest.mark.parametrize("words", ["99", "campain 4", "zeppelin"])
def test_a_rule_that_is_not_there_gets_one_line(seas, words):
    result = seas("rules", words)
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)


def test_rule_at_the_prompt_is_that_of_the_step_and_a_number_is_of_the_same_book(seas):
    typed = ["rule", "rule 3", "rule 77"]
    result = seas("battle", "midway-as-published", "--as", "allies", typed=typed)
    assert "Carrier: 4. Decks" in result.text
    assert "Carrier: 3. Search and radar" in result.text
    assert 'There is no carrier rule "77"' in result.text


def test_a_pipe_gets_utf_8_whatever_the_code_page():
    command = [sys.executable, "-c", "from campaign.cli.main import main; main()", "rules", "6"]
    done = subprocess.run(
        command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp437"}
    )
    assert "\N{DAGGER}" in done.stdout.decode("utf-8")
