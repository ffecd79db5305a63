"""Names as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache

from tactical.core.errors import AmbiguousNameError, UnknownNameError

LONGEST_ECHO = 80
MOST_LISTED = 8
NEAR_ENOUGH = 0.7  # the least likeness, by difflib's ratio, of a name that is worth suggesting
DECIMAL_POINT = re.compile(r"(?<=\d)\.(?=\d)")
_DASHES = re.compile("[\u2010-\u2015\u2212]")
_APOSTROPHES = re.compile("['`\u2018\u2019\u02bc]")
_BETWEEN_NUMBERS = re.compile(r"(?<=[\d+])[-/() ]+(?=\d)")
_GAPS = re.compile(r"[ ()]|-(?!\d)|(?<=[^\d+ ])-")


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """A name without its letter case, accents, full stops or spare spaces."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return " ".join(
        "".join(c for c in letters if c != "." and not unicodedata.combining(c)).split()
    )


@lru_cache(maxsize=16384)
def spelling(name: str) -> str:
    """A folded name without its spaces, hyphens, brackets or apostrophes: "I-Boat" is "iboat".
    Numbers keep their sign and stay apart, so "1 2", "1.2" and "-12" are not "12"."""
    text = _DASHES.sub("-", _APOSTROPHES.sub("", fold(DECIMAL_POINT.sub("-", name))))
    return _GAPS.sub("", _BETWEEN_NUMBERS.sub("-", text))


def words_of(text: str) -> list[str]:
    """The words of a text, parted by spaces, brackets and hyphens. "1-1-8" is one word."""
    return [word for word in _GAPS.split(_DASHES.sub("-", text)) if spelling(word)]


def as_typed(folded: str, typed: str) -> str:
    """The folded words as the player spelt them, or unchanged if they are not in the typed text."""
    words, count = typed.replace(",", " ").replace(";", " ").split(), len(folded.split())
    runs = (" ".join(words[start : start + count]) for start in range(len(words)))
    return next((run for run in runs if fold(run) == folded), folded)


def harmless(text: str) -> str:
    """A player's text, with "?" in place of each character that a terminal might obey."""
    return "".join(c if c.isprintable() else "?" for c in text)


def printable(text: str) -> str:
    """A player's text, made short and harmless enough to repeat in a message."""
    shown = harmless(text[:LONGEST_ECHO])
    return shown + "..." if len(text) > LONGEST_ECHO else shown


def nearest(name: str, known: Iterable[str], aliases: Mapping[str, Sequence[str]] = {}) -> str:
    """The known name that a misspelt one is most like, or "" if none is close. `aliases` gives
    the names that other spellings stand for."""
    spellings = {spelling(each): each for each in known}
    proper = set(spellings.values())
    spellings = {a: n for a, names in aliases.items() for n in names if n in proper} | spellings
    wanted = spelling(name[:LONGEST_ECHO])
    near = get_close_matches(wanted, spellings, 1, NEAR_ENOUGH)
    near = near or [each for each in spellings if wanted and each.startswith(wanted)]
    near = near or [
        each for each in spellings if each not in aliases and _one_letter_differs(each, wanted)
    ]
    return spellings[near[0]] if near else ""


def _one_letter_differs(first: str, second: str) -> bool:
    return len(first) == len(second) > 2 and sum(map(str.__ne__, first, second)) == 1


def unknown(
    name: str, known: Iterable[str], what: str, aliases: Mapping[str, Sequence[str]] = {}
) -> UnknownNameError:
    """The error for a name that matches nothing. It suggests a known name, if one is close."""
    near = nearest(name, known, aliases)
    hint = f' Did you mean "{near}"?' if near else ""
    return UnknownNameError(f'There is no {what} "{printable(name.strip())}".{hint}')


def only_one(typed: str, meanings: Sequence[str]) -> str:
    """The one meaning of what was typed, or "" if it has none. Several are refused."""
    if len(meanings) > 1:
        shown = ", ".join(meanings[:MOST_LISTED])
        more = f" or {len(meanings) - MOST_LISTED} more" if len(meanings) > MOST_LISTED else ""
        raise AmbiguousNameError(f'"{printable(typed)}" could be {shown}{more}.')
    return meanings[0] if meanings else ""


def starting_with(text: str, names: Iterable[str]) -> list[str]:
    """The names that start with the text or, if none does, have a word that starts with it."""
    start, word, names = spelling(text), f" {fold(text)}", list(names)
    matches = [name for name in names if start and spelling(name).startswith(start)]
    return matches or [name for name in names if start and word in fold(name)]


def matching(
    name: str, known: Sequence[str], aliases: Mapping[str, Sequence[str]] = {}
) -> list[str]:
    """The known names that a typed name stands for. It tries an exact match, then `fold`, then
    `spelling`, then the aliases, and stops at the first that finds any."""
    if name in known:
        return [name]
    folded, spelt = fold(name), spelling(name)
    return (
        [each for each in known if fold(each) == folded][:1]
        or [each for each in known if spelling(each) == spelt]
        or [each for each in aliases.get(spelt, ()) if each in known]
    )


def look_up(name: str, known: Sequence[str], what: str) -> str:
    """The proper spelling of a name, which may differ from it only as `fold` allows."""
    if name in known:
        return name
    wanted = fold(name)
    for each in known:
        if fold(each) == wanted:
            return each
    raise unknown(name, known, what)


def look_up_loosely(
    name: str, known: Sequence[str], what: str, aliases: Mapping[str, Sequence[str]] = {}
) -> str:
    """The name that a player means, by its `spelling` or by one of the aliases."""
    if found := matching(name, known, aliases):
        return only_one(name, found)
    raise unknown(name, known, what, aliases)


def listed(names: Sequence[str]) -> str:
    """Joins names as "A", "A and B", or "A, B and C"."""
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else "".join(names)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
