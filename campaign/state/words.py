"""What a campaign's areas, places and units may be called, worked out once from its data."""

from __future__ import annotations

import re
from itertools import islice, product
from typing import Final

from campaign.state.data import standard_words
from campaign.state.schema import CampaignData, UnitData, WordsData
from tactical.core.battle import Kind
from tactical.core.names import fold, spelling
from tactical.core.sides import ALLIES

NOT_SHIPS: Final = (Kind.AIR, Kind.MARINES, Kind.SUBMARINE)
NUMBERED: Final = re.compile(r"^(\d+)(?:st|nd|rd|th) (.+)")
MOST_VARIANTS: Final = 60  # of one name


class Words:
    """The tables of a Vocabulary that do not change in play. Entries of the words file that name
    something which this campaign lacks are ignored."""

    def __init__(self, data: CampaignData) -> None:
        words: WordsData = data.words or standard_words()
        self.verbs: dict[str, list[str]] = {}
        self.aliases: dict[str, list[str]] = {}
        self.unit_aliases: dict[str, list[str]] = {}
        self.name_parts: dict[str, list[str]] = {}
        self.tags: dict[str, str] = {}
        self.sorts: dict[str, str] = {}
        self.locations: dict[str, str] = {}
        self.class_words = " ".join([_tag(w) for each in words.classes for w in each.words])
        self._short_names = {fold(name): list(short) for name, short in words.short_names.items()}
        self._in_names = {fold(part): list(others) for part, others in words.in_names.items()}
        endings = [fold(ending) for ending in words.optional_endings]
        for verb, others in words.verbs.items():
            _enter(self.verbs, list(others), verb)
        for code, area in data.map.areas.items():
            self._add_location(area.name, "area", endings)
            _enter(self.aliases, [code], area.name)
        for name in data.map.places:
            self._add_location(name, "place", endings)
        proper = {spelling(name) for name in data.forces.units}
        gunships = {_printed(unit) for unit in data.forces.units.values() if not unit.airstrike}
        for name, unit in data.forces.units.items():
            side = data.forces.navies[unit.navy].side
            sort = unit.kind.value if unit.kind in NOT_SHIPS else "ship"
            tags = [unit.kind.value, sort, unit.navy, side.value, *_factors(unit, gunships)]
            tags += ["allied"] if side is ALLIES else []
            tags += [w for each in words.classes if each.describes(name, unit) for w in each.words]
            self.tags[name] = " ".join([_tag(tag) for tag in tags])
            self.sorts[name] = f"{side.value} {sort}"
            self._add_unit(name, unit.kind is Kind.AIR, proper)

    def _add_location(self, name: str, sort: str, endings: list[str]) -> None:
        self.locations[name] = sort
        start, _, last = fold(name).rpartition(" ")
        _enter(self.aliases, self._variants(name) + self._short_names.get(fold(name), []), name)
        _enter(self.aliases, [start] if last in endings else [], name)

    def _add_unit(self, name: str, is_air: bool, proper: set[str]) -> None:
        shares_name = name in self.locations  # then the short names are the location's
        short = [] if shares_name else self._short_names.get(fold(name), [])
        others = self._variants(name) + short
        if is_air:  # "11 AF" and "AF 11"; but "2 marines" is a count
            forms = (r"\1 \2", r"\2 \1")
            others += [NUMBERED.sub(form, other) for other in others for form in forms]
        _enter(self.aliases, others, name)
        _enter(self.unit_aliases, others, name)
        parts = [p for word in fold(name).split() for p in [word, *self._in_names.get(word, [])]]
        parts = [p for p in parts if spelling(p) not in proper and not p.isdecimal()]
        _enter(self.name_parts, [name, *short, *parts], name)
        _enter(self.name_parts, [other for other in others if _is_numbered(other)], name)

    def _variants(self, name: str) -> list[str]:
        """The name, and the forms made by replacing its words with their abbreviations."""
        words, choices = fold(name).split(), []
        while words:
            length = max(
                [n for n in range(1, len(words) + 1) if " ".join(words[:n]) in self._in_names],
                default=1,
            )
            part, words = " ".join(words[:length]), words[length:]
            choices.append([part, *self._in_names.get(part, [])])
        return [" ".join(each) for each in islice(product(*choices), MOST_VARIANTS)]


def _is_numbered(name: str) -> bool:
    """Whether a name has a number, as in "11th AF" or "Hornet 2", and so must be read whole."""
    return NUMBERED.match(name) is not None or name.split()[-1].isdecimal()


def _enter(table: dict[str, list[str]], typed: list[str], meaning: str) -> None:
    for key in filter(None, map(spelling, typed)):
        if meaning not in table.setdefault(key, []):
            table[key].append(meaning)


def _tag(phrase: str) -> str:
    return phrase.replace(" ", "-")


def _printed(unit: UnitData) -> tuple[int, int, int]:
    return unit.gunnery, unit.armor, unit.speed


def _factors(unit: UnitData, gunships: set[tuple[int, int, int]]) -> list[str]:
    """The ways to write a unit's printed factors: 118, 1-1-8, 1+-1-8, 1464, 146(4), 1-4-6 air 4+. A
    carrier that shares three factors with a gunship needs more: "118s" are cruisers, and the Hiryu
    is a "1183" or a "118 CV"."""
    if unit.kind in (Kind.AIR, Kind.SUBMARINE):
        return []
    guns = [str(unit.gunnery), *([f"{unit.gunnery}+"] if unit.gunnery_bonus else [])]
    apart = [f"{gun}-{unit.armor}-{unit.speed}" for gun in guns]
    together = [each.replace("-", "") for each in apart]
    if max(unit.gunnery, unit.armor, unit.speed, unit.airstrike) > 9:
        together = []
    forms = apart + together
    if unit.gunnery_bonus or unit.airstrike_bonus:
        forms += [f"{each}+" for each in apart[:1] + together[:1]]
    if unit.airstrike and _printed(unit) in gunships:
        forms = [f"{each}{kind}" for each in forms for kind in ("cv", "carrier")]
    if unit.airstrike:
        with_bonus = [f"{unit.airstrike}+"] if unit.airstrike_bonus else []
        for strike in [str(unit.airstrike), *with_bonus]:
            forms += [f"{each}{link}{strike}" for each in apart + together for link in ("-", "air")]
            forms += [f"{each}{strike}" for each in together]
    return forms
