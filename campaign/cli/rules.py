"""The rules reference, in the terminal."""

import re

from rich.markdown import Markdown

from campaign.cli.console import out
from campaign.text.rulebook import RulePassage, books, passage, search, sections
from tactical.core.errors import UnknownNameError
from tactical.core.names import fold, printable

NUMBERED = re.compile(r"(?:(?!rule )(\S+) )?(?:rule )?(\d+)")


def print_passage(found: RulePassage) -> None:
    out.print(found.title, style="bold")
    out.print(Markdown(found.markdown, hyperlinks=False), "")


def print_rules(typed: str, usual_book: str) -> None:
    """Prints a book, a rule by its number, or the passages that have the words. With no words it
    lists the sections."""
    words = fold(typed)
    if not words:
        _list([RulePassage(section) for book in books() for section in sections(book)])
    elif words in books():
        for section in sections(words):
            print_passage(RulePassage(section))
    elif numbered := NUMBERED.fullmatch(words):
        print_passage(passage(f"{numbered[1] or usual_book} rule {numbered[2]}"))
    else:
        _print_search(words, usual_book)


def _print_search(words: str, usual_book: str) -> None:
    """Prints the passage whose title has the words, if there is one, and lists the others that have
    them."""
    found = search(words)
    if not found:
        raise UnknownNameError(f'No rule has the words "{printable(words)}".')
    named = [each for each in found if words in fold(each.heading)]
    best = sorted(named, key=lambda each: each.section.book != usual_book)[:1]
    for each in best:
        print_passage(each)
    if others := [each for each in found if each not in best]:
        out.print("Also in:" if best else "Found in:", style="dim")
        _list(others)


def _list(passages: list[RulePassage]) -> None:
    for each in passages:
        out.print(each.title)
