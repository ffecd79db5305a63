"""The words that a side may use, and every meaning that a phrase can have in them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from tactical.core.names import fold, spelling, words_of

LONGEST_ORDER = 4000
LONGEST_TERM = 6  # words
NUMBERS = [
    *("one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
]
COUNTS = {word: count for count, word in enumerate(NUMBERS, 1)} | {"a": 1, "an": 1, "both": 2}
EVERY = {"all", "every", "everything", "remaining", "rest", "units"}
BEFORE_A_LOCATION = {"from", "at", "in"}
FILLER = {"the", "of", "my", *EVERY, *BEFORE_A_LOCATION}
# Words for ships in a battle. Those of a campaign are in its data.
SHIP_PREFIXES = ("hijms", "hmas", "hmcs", "hms", "hmnzs", "hnlms", "ijn", "kms", "sms", "ss", "uss")
KIND_CODES = {
    "carrier": "CV",
    "battleship": "BB",
    "cruiser": "CA",
    "destroyer": "DD",
    "submarine": "sub",
}
TIMES = "[x*\N{MULTIPLICATION SIGN}]"
COUNT_PATTERNS = [
    re.compile(pattern)
    for pattern in (
        rf"(?P<count>\d{{1,4}}) ?{TIMES} ?(?P<rest>.+)",
        rf"(?:all )?(?:the |my )?(?P<count>\d{{1,4}}|{'|'.join(COUNTS)}) (?P<rest>.+)",
        r"(?P<count>\d{1,2})-?(?P<rest>[a-z]{2}.*)",
        r"(?P<count>\d{1,2})-(?P<rest>\d{3}.*)",
        rf"(?P<rest>.+?) ?\(?{TIMES} ?(?P<count>\d{{1,2}})\)?",
    )
]


@dataclass
class Vocabulary:
    """Every name that a side may use. The keys of `aliases`, `verbs` and `name_parts` are as
    `spelling` gives them."""

    tags: dict[str, str] = field(default_factory=dict)  # each name, with the words that describe it
    aliases: dict[str, list[str]] = field(default_factory=dict)  # the names that each stands for
    words: str = ""  # describing words that may fit nothing just now
    verbs: dict[str, list[str]] = field(default_factory=dict)  # the verbs that each stands for
    name_parts: dict[str, list[str]] = field(default_factory=dict)  # the units with each in a name
    sorts: dict[str, str] = field(default_factory=dict)  # by unit; a sort takes the same orders
    locations: dict[str, str] = field(default_factory=dict)  # "area" or "place", by name
    whereabouts: dict[str, str] = field(default_factory=dict)  # by unit
    prefixes: tuple[str, ...] = ()  # words that may stand before any name, and change nothing


class Reading(NamedTuple):
    """One meaning of a description. With `by_name`, the words are part of a name, and stand for
    just one of the units."""

    units: tuple[str, ...]
    by_name: bool = False
    location: str = ""


@dataclass(frozen=True)
class Description:
    """What some describing words may mean. It has no readings if one of the words is unknown."""

    words: str
    count: int | None
    readings: list[Reading]


class Lexicon:
    """Looks phrases up in a vocabulary. `others` are further names, which nothing describes."""

    def __init__(self, vocabulary: Vocabulary, others: list[str] | None = None) -> None:
        self.vocabulary = vocabulary
        self.tags = dict.fromkeys(others or [], "") | vocabulary.tags
        self.units = [name for name, tags in self.tags.items() if tags]
        self._folded = {fold(name): name for name in (*self.tags, *(others or []))}

    @cached_property
    def _spelt(self) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for name in self.tags:
            names.setdefault(spelling(name), []).append(name)
        return names

    @cached_property
    def _known_tags(self) -> frozenset[str]:
        return _spellings(self.vocabulary.words).union(*map(_spellings, set(self.tags.values())))

    def proper(self, text: str) -> list[str]:
        """The names that the folded text spells."""
        name = self._folded.get(text)
        return [name] if name else self.spelt_alike(text)

    def spelt_alike(self, text: str) -> list[str]:
        """The names that have the same `spelling` as the text, such as the boat U-88 and the hex
        U88."""
        return self._spelt.get(spelling(text), [])

    def aliased(self, text: str) -> list[str]:
        first, _, rest = text.partition(" ")
        if first in self.vocabulary.prefixes:
            return self.proper(rest)
        return self.vocabulary.aliases.get(spelling(text), [])

    def aliased_units(self, text: str) -> list[str]:
        """The names that the text is an alias of, except any shared by a ship and a port: an alias
        of such a name means the port."""
        locations, sorts = self.vocabulary.locations, self.vocabulary.sorts
        return [name for name in self.aliased(text) if not (name in locations and name in sorts)]

    def named(self, text: str) -> list[str]:
        """The names that the text spells, followed by those that it is an alias of."""
        return list(dict.fromkeys([*self.proper(text), *self.aliased(text)]))

    def knows(self, word: str) -> bool:
        return bool(self.readings(word))

    def describe(self, text: str) -> Description:
        """Reads words such as "2 Truk cruisers". The 118 of "118 cruisers" is not a count."""
        factors_first = re.match(r"\d{3}|\d \d \d\b", text) and self.readings(text)
        matches = [] if factors_first else [each.fullmatch(text) for each in COUNT_PATTERNS]
        counted = [
            Description(m["rest"], COUNTS.get(m["count"]) or int(m["count"]), readings)
            for m in matches
            if m and (readings := self.readings(m["rest"]))
        ]
        return counted[0] if counted else Description(text, None, self.readings(text))

    def readings(self, text: str) -> list[Reading]:
        """Every meaning of the words. Each lists the units that fit all the words."""
        words, readings = words_of(text), [Reading(tuple(self.units))] if spelling(text) else []
        plural = located = False
        while words and readings:
            length, meanings, is_plural = self._first_term(words, located)
            if not length and words[0] not in FILLER:
                return []
            if length:
                readings = _narrowed(readings, meanings)
            plural = plural or is_plural or (not length and words[0] in EVERY)
            located = not length and (located or words[0] in BEFORE_A_LOCATION)
            words = words[length or 1 :]
        if plural:  # "Australia cruisers" are not the cruiser Australia
            whole = {name for word in words_of(text) for name in self.proper(word)}
            return [r for r in readings if not (r.by_name and whole.issuperset(r.units))]
        return [r for r in readings if r.by_name and _ends_in_name(text, r.units)] or readings

    def _first_term(self, words: list[str], located: bool) -> tuple[int, list[Reading], bool]:
        """The longest known phrase that the words start with: its length, its meanings, and
        whether it is a plural. The length is 0 if there is none."""
        for length in range(min(len(words), LONGEST_TERM), 0, -1):
            if length == 1 and words[0] in FILLER:
                break
            term = spelling(" ".join(words[:length]))
            places = list(self._in_locations(term))
            if located and places:
                return length, places, False
            forms = self._known_tags & {term, term.removesuffix("s"), term.removesuffix("es")}
            if term in forms:
                return length, [self._tagged(forms)], False
            if named := self.vocabulary.name_parts.get(term):
                places.append(Reading(tuple(named), by_name=True))
            if places:
                return length, places, False
            if forms:
                return length, [self._tagged(forms)], True
        return 0, [], False

    def _tagged(self, forms: frozenset[str]) -> Reading:
        return Reading(tuple(unit for unit in self.units if forms & _spellings(self.tags[unit])))

    def _in_locations(self, term: str) -> Iterator[Reading]:
        """A reading for each location that has the term as its name or alias or, if none does, as a
        word of its name."""
        locations, at = self.vocabulary.locations, self.vocabulary.whereabouts
        names = [name for name in self.named(term) if name in locations]
        for name in names or [name for name in locations if term in _spellings(name)]:
            yield Reading(tuple(unit for unit in at if at[unit] == name), location=name)


def kind_words(kind: str) -> str:
    """The words that describe a kind of ship in a battle, such as "destroyer DD"."""
    return f"{kind} {KIND_CODES[kind]}" if kind in KIND_CODES else str(kind)


def _ends_in_name(text: str, units: tuple[str, ...]) -> bool:
    """Whether the words end with the whole name of the only unit. "HMAS Australia" is the ship,
    and not the Australian ships in the port."""
    return len(units) == 1 and text.endswith(f" {fold(units[0])}")


@lru_cache(maxsize=4096)
def _spellings(words: str) -> frozenset[str]:
    return frozenset(map(spelling, words.split()))


def _narrowed(readings: list[Reading], meanings: list[Reading]) -> list[Reading]:
    """Combines each reading with each meaning of one more term. If no unit fits any combination,
    returns one empty reading."""
    narrowed = [
        Reading(
            tuple(filter(set(meaning.units).__contains__, reading.units)),
            reading.by_name or meaning.by_name,
            reading.location or meaning.location,
        )
        for reading in readings
        for meaning in meanings
    ]
    return list(dict.fromkeys(each for each in narrowed if each.units)) or [Reading(())]
