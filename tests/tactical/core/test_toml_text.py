import tracemalloc

import pytest

from campaign import SeasError, load_scenario
from campaign.studies.alterations import with_key
from tactical.core.toml_text import NestingError, parse_toml

OPEN, CLOSE, APOSTROPHE = "\u201c", "\u201d", "\u2019"


@pytest.mark.parametrize(
    "text",
    [
        "a" + ".a" * 3000 + " = 1",
        "[a" + " . 'a'" * 3000 + "]",
        "x = { a" + '."#"' * 3000 + " = 1 }",
        "x = " + "[" * 3000 + "]" * 3000,
        "x = " + "{ a.a.a = " * 20 + "1" + "}" * 20,
    ],
    ids=["key", "header", "inline table", "lists", "tables and keys"],
)
def test_deep_nesting_is_refused_in_little_memory(text):
    tracemalloc.start()
    try:
        with pytest.raises(NestingError, match="at most 32 deep"):
            parse_toml(text)
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


def test_nesting_is_allowed_up_to_the_limit():
    assert parse_toml("a" + ".a" * 31 + " = 1")
    with pytest.raises(NestingError):
        parse_toml("a" + ".a" * 32 + " = 1")


def test_dots_in_text_and_comments_are_not_nesting():
    dots = "a." * 100
    text = f'x = "{dots}" # {dots}\ny = """\n"{dots}"\n"""\nz = \'{dots}\''
    assert parse_toml(text) == {"x": dots, "y": f'"{dots}"\n', "z": dots}


def test_a_value_on_the_command_line_has_the_same_limit():
    with pytest.raises(SeasError, match="at most 32 deep"):
        with_key(load_scenario("midway"), "turns", "{a" + ".a" * 3000 + "=1}")


@pytest.mark.parametrize(
    "line",
    [
        f"name = {OPEN}Savo{CLOSE}",
        f'name = "Savo{CLOSE}',
        f'ships = ["Aoba{CLOSE}, "Kako"]',
        f"name = \u2018Savo{APOSTROPHE}",
        f"{OPEN}name{CLOSE} = 1",
        f"briefing = {OPEN * 3}\nAt dawn.\n{CLOSE * 3}",
        f'briefing = """At dawn.{CLOSE * 3}',
        f"name = {OPEN}The King{APOSTROPHE}s ships{CLOSE}",
    ],
)
def test_curly_quotes_are_named_as_the_cause(line):
    with pytest.raises(ValueError, match="line 2 has curly quotes"):
        parse_toml(f'title = "The {OPEN}Slot{CLOSE}"\n{line}\nturns = 3\n')


def test_curly_quotes_inside_text_are_not_blamed_for_another_mistake():
    with pytest.raises(ValueError, match="Invalid value"):
        parse_toml(f'x = {{ name = "King{APOSTROPHE}s", hull = }}\n')
