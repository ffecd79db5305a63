"""Whatever the game can cite is in the rules reference."""

import re
from pathlib import Path

import pytest

import campaign
from campaign.text.rulebook import PARTS, books, linked_book, links, passage, search, sections
from tactical.core.errors import UnknownNameError
from tactical.core.events import EVENT_CLASSES
from tactical.core.topics import Topic
from tests.classes import DECIDING_STEPS

ROOT = Path(campaign.__path__[0]).parent
SOURCES = [path for top in ("campaign", "tactical") for path in (ROOT / top).rglob("*.py")]


def test_every_rule_that_the_source_cites_is_a_section():
    """That takes in every prompt, every refusal, and the comments."""
    texts = [path.read_text("utf-8").lower() for path in SOURCES]
    cited = {c for text in texts for c in re.findall(rf"(?:{'|'.join(books())}) rule \d+", text)}
    assert {"campaign rule 7", "carrier rule 14"} <= cited
    for citation in cited:
        assert passage(citation).section.number == citation.split()[-1]


def test_every_decision_has_a_rule_and_any_part_named_for_it_is_in_that_rule():
    rules = {step.topic(): step.rule() for step in DECIDING_STEPS}
    assert set(rules) == set(Topic) - {Topic.HOW_TO_FIGHT}
    assert set(PARTS) <= set(rules)
    for topic, rule in rules.items():
        found = passage(f"{rule}, {PARTS.get(topic, '')}")
        assert found.section.number
        assert (found.start is not None) == (topic in PARTS)


@pytest.mark.parametrize("book", books())
def test_every_rule_that_a_page_refers_to_is_in_it(book):
    for section in sections(book):
        for words in section.words:
            assert all(rule for _, rule in links(book, words)[1::2]), words


def test_a_link_is_read_from_the_folder_of_its_page():
    assert linked_book("playing", "convoy.md") == "playing convoy"
    assert linked_book("playing", "../rules/convoy.md") == "convoy"
    assert linked_book("campaign", "convoy.md") == "convoy"
    assert linked_book("playing", "saves.md") == ""


def test_a_part_runs_from_its_lead_in_to_the_next():
    found = passage("campaign rule 3, Speed roll").markdown
    assert found.startswith("**Speed roll.**")
    assert "| A sweeper |" in found
    assert "Air units" not in found


@pytest.mark.parametrize("cited", ["campaign rule 99", "tank rule 1", "campaign rule 3, Tanks"])
def test_a_citation_of_nothing_is_refused(cited):
    with pytest.raises(UnknownNameError):
        passage(cited)


def test_search_puts_first_the_part_that_is_named_for_the_words():
    assert search(" ISOLATION ")[0].title == "Campaign: 6. Control, capture and score, Isolation"


@pytest.mark.parametrize("kind", sorted(EVENT_CLASSES.keys() - {"battle_begins", "battle_ends"}))
def test_every_kind_of_event_has_a_rule_in_the_reference(kind):
    assert passage(EVENT_CLASSES[kind].citation).section.number
