"""Decides which units, or which target, some typed words stand for. Words that could stand for
two different things are refused, and the refusal names both."""

from __future__ import annotations

import re
from dataclasses import dataclass

from tactical.core.errors import AmbiguousNameError, IllegalActionError, UnknownNameError
from tactical.core.names import (
    MOST_LISTED,
    as_typed,
    fold,
    listed,
    nearest,
    only_one,
    printable,
    starting_with,
    unknown,
)
from tactical.core.vocabulary import EVERY, LONGEST_ORDER, Description, Lexicon, Reading, Vocabulary

QUANTITY = re.compile(r"([0-9]{1,4}) ?([%\N{DEGREE SIGN}]|[a-z]*)")
UNIT_SIGNS = {"%": "percent", "\N{DEGREE SIGN}": "degrees"}


@dataclass(frozen=True)
class Group:
    """The units that fit some words. With no count, the order is for all of them that can obey
    it."""

    units: tuple[str, ...]
    count: int | None
    words: str

    def without(self, units: list[str]) -> Group:
        return Group(tuple(u for u in self.units if u not in units), self.count, self.words)


class Selector:
    """Reads words as one of `candidates`: the units or the targets that an order could have.
    A name that is not among them is still read, so that the game can say why it will not do."""

    def __init__(self, lexicon: Lexicon, candidates: list[str], typed: str) -> None:
        self.lexicon = lexicon
        self.vocabulary = lexicon.vocabulary
        self.candidates = dict.fromkeys(candidates)
        self.typed = typed

    def unit_named(self, text: str) -> str:
        """The candidate that has this name or alias, or ""."""
        aliased = [] if self.lexicon.proper(text) else self.lexicon.aliased_units(text)
        return self._one(text, self._spelt(text) or self._among(aliased))

    def target_named(self, text: str) -> str:
        """The candidate that has this name or alias, or "". A location's own name may also be
        an alias, as the harbor's is of its area for the strike force."""
        proper = self.lexicon.proper(text)
        is_other = any(name not in self.vocabulary.locations for name in proper)
        aliased = [] if is_other else self.lexicon.aliased(text)
        return self._one(text, self._spelt(text) or self._among(aliased))

    def units(self, text: str, one_at_a_time: bool = False) -> str | Group:
        """One unit by its name, or the group that the words describe."""
        proper = self.lexicon.proper(text)
        if name := self._one(text, self._spelt(text)):
            return name
        description = self.lexicon.describe(text)
        groups = [r for r in description.readings if not r.by_name and self._among(r.units)]
        named = [name for name in proper if self.lexicon.tags[name]]
        if not named and (named := self._units_among(self.lexicon.aliased_units(text))):
            # "Yokosuka NLF" is a name. So is "5 AF", unless five air units could be meant.
            count = 0 if one_at_a_time else description.count or 0
            groups = [group for group in groups if 0 < count <= len(self._among(group.units))]
        named = named or self._partly_named(text, description)
        if groups:
            self._refuse_rivals(text, groups, self._like_candidates(named))
            return Group(groups[0].units, description.count, description.words)
        if named:
            return self._one(text, self._among(named) or self._like_candidates(named) or named)
        if fitting := [unit for each in description.readings for unit in each.units]:
            return Group(tuple(fitting), description.count, description.words)
        if description.readings:
            raise IllegalActionError(f'Nothing fits "{printable(as_typed(text, self.typed))}".')
        others = proper or starting_with(text, self.lexicon.units)
        if len(others) == 1:
            return others[0]
        raise self.unknown_unit(text)

    def target(self, text: str) -> str:
        """The target that has this name, or a name that starts so, or that alone fits these words;
        or "" if there is none."""
        if name := self.target_named(text):
            return name
        if quantity := self._quantity(text):
            return quantity
        locations, aliased = self.vocabulary.locations, self.lexicon.aliased(text)
        if self.candidates.keys() <= locations.keys():
            # "Mar" could be either of two areas, even if only one of them is in reach.
            sorts = {locations[name] for name in self.candidates}
            alike = [name for name, sort in locations.items() if sort in sorts]
            meant = [name for name in aliased if name in alike] or starting_with(text, alike)
        else:
            readings = self.lexicon.readings(text) if self.vocabulary.sorts else []
            started = [] if _is_a_class(readings) else starting_with(text, self.candidates)
            fitting = self._among([unit for each in readings for unit in each.units])
            meant = self._units_among(aliased) or list(dict.fromkeys(started + fitting))
        return self._one(text, self.lexicon.proper(text) or meant or aliased[:1])

    def _quantity(self, text: str) -> str:
        """Where targets are quantities, reads "80" or "80%" as "80 percent", and "90" as "090". A
        number that is not among them is returned as it is, and does not stand for a longer one."""
        typed = QUANTITY.fullmatch(text)
        offered = [match for name in self.candidates if (match := QUANTITY.fullmatch(name))]
        if typed is None or not offered or self.vocabulary.sorts:
            return ""
        unit = UNIT_SIGNS.get(typed[2], typed[2]).removesuffix("s")
        same = [
            each[0]
            for each in offered
            if int(each[1]) == int(typed[1]) and (not each[2] or each[2].startswith(unit))
        ]
        return self._one(text, same) or text

    def refuse_shared_words(self, first: Group, second: Group) -> None:
        """Raises AmbiguousNameError if words of one of two groups joined by "and" may be meant for
        both, as "Truk" may in "Truk CVs and CAs", and that would change the units."""
        left, right = first.words.split(), second.words.split()
        rivals = [(first, left + right[i:]) for i in range(1, len(right))]
        if right[0] not in EVERY:
            rivals += [(second, left[:i] + right) for i in range(len(left) - 1, 0, -1)]
        for group, words in rivals:
            rival = " ".join(words)
            for reading in self.lexicon.readings(rival):
                units = self._among(reading.units)
                if units and not reading.by_name and units != self._among(group.units):
                    typed = printable(as_typed(group.words, self.typed))
                    narrower = printable(" ".join(as_typed(word, self.typed) for word in words))
                    raise AmbiguousNameError(
                        f'"{typed}" could be all of them, or only "{narrower}". Describe each '
                        "group in full, with a comma between them."
                    )

    def unknown_unit(self, text: str) -> UnknownNameError:
        """The error for words that name no unit. It suggests a candidate, or a word that describes
        one."""
        aliases, tags = self.vocabulary.aliases, self.lexicon.tags
        places = [self.vocabulary.whereabouts.get(name, "") for name in self.candidates]
        words = [word for name in self.candidates for word in tags[name].split() if word.isalpha()]
        known = [*filter(None, places), *words, *self.candidates]
        strange = [w for w in text.split() if not w.isdecimal() and not self.lexicon.knows(w)]
        if len(strange) == 1 and not nearest(text, self.candidates, aliases):
            text = strange[0]
        return unknown(as_typed(text, self.typed), known, "such name as", aliases)

    def _one(self, text: str, names: list[str]) -> str:
        return only_one(as_typed(text, self.typed) if len(names) > 1 else text, names)

    def _among(self, names: list[str] | tuple[str, ...]) -> list[str]:
        return [name for name in names if name in self.candidates]

    def _spelt(self, text: str) -> list[str]:
        lexicon = self.lexicon
        return self._among(lexicon.proper(text)) or self._among(lexicon.spelt_alike(text))

    def _units_among(self, names: list[str]) -> list[str]:
        """The names, without any locations that are not candidates."""
        locations, sorts = self.vocabulary.locations, self.vocabulary.sorts
        return [n for n in names if n in self.candidates or n in sorts or n not in locations]

    def _like_candidates(self, names: list[str]) -> list[str]:
        """The names that are candidates, or are units of the same side and sort as a candidate."""
        sorts = self.vocabulary.sorts
        wanted = {sorts[name] for name in self.candidates if name in sorts}
        return [name for name in names if name in self.candidates or sorts.get(name) in wanted]

    def _partly_named(self, text: str, description: Description) -> list[str]:
        """The units whose names start with the words, or contain them."""
        loosely = [unit for each in description.readings if each.by_name for unit in each.units]
        started = [] if _is_a_class(description.readings) else starting_with(text, self.candidates)
        return list(dict.fromkeys(started + (loosely if description.count in (None, 1) else [])))

    def _refuse_rivals(self, text: str, groups: list[Reading], named: list[str]) -> None:
        """Raises AmbiguousNameError if the groups and the named units give more than one
        meaning."""
        meanings: dict[tuple[str, ...], str] = {(name,): name for name in named}
        for group in groups:
            units = self._among(group.units)
            who = listed(units) if len(units) <= MOST_LISTED else f"the {len(units)} units"
            where = f" at {group.location}" if group.location else ""
            meanings.setdefault(tuple(units), who + where)
        if len(meanings) > 1:
            location = next((group.location for group in groups if group.location), "")
            advice = f', or say "from {location}"' if location else ""
            raise AmbiguousNameError(
                f'"{printable(as_typed(text, self.typed))}" could be '
                f"{', or '.join(meanings.values())}. Give the full name{advice}."
            )


def _is_a_class(readings: list[Reading]) -> bool:
    """Whether words describe a class, such as "CA" or "RN". These are never read as the start of a
    name."""
    return any(r.units and not r.by_name and not r.location for r in readings)


def pick_out(text: str, vocabulary: Vocabulary) -> list[str]:
    """The units to show, for names or describing words separated by commas. Words with two meanings
    give the units of both."""
    lexicon = Lexicon(vocabulary)
    selector = Selector(lexicon, lexicon.units, text)
    found: list[str] = []
    for item in filter(None, map(fold, text[:LONGEST_ORDER].split(","))):
        proper = [name for name in lexicon.proper(item) if lexicon.tags[name]]
        aliased = [name for name in lexicon.aliased_units(item) if lexicon.tags[name]]
        readings = [] if aliased and not proper else lexicon.readings(item)
        fitting = {unit for each in readings if not each.by_name for unit in each.units}
        fitting.update(proper or aliased)
        if not fitting and any(name in vocabulary.locations for name in lexicon.named(item)):
            raise IllegalActionError(f'Nothing fits "{printable(as_typed(item, text))}".')
        if fitting:
            found += [unit for unit in lexicon.units if unit in fitting]
        elif isinstance(chosen := selector.units(item), Group):
            found += chosen.units[: chosen.count]
        elif lexicon.tags[chosen]:
            found.append(chosen)
        else:
            raise IllegalActionError(f'Nothing fits "{printable(as_typed(item, text))}".')
    return list(dict.fromkeys(found))
