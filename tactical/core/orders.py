"""Reads a typed order, for one unit or a group, into actions.

    patrol Akagi to Indonesia             an action, as it prints
    patrol akagi, kaga to ind             several units; a code, or part of a name
    raid Truk carriers to Coral Sea       every unit that fits all the words, and can go
    patrol Marshalls with 2x 117          the target first; the first two that fit
    raid carriers but Kaga to Hawaii      with exceptions

An order that names a unit is read even if it is illegal, so that the game can say why.
"""

from __future__ import annotations

import re
from difflib import get_close_matches
from itertools import pairwise
from typing import Protocol

from tactical.core.decision import LINKS, Action, Actions, Decision, Offer
from tactical.core.errors import AmbiguousNameError, IllegalActionError, MalformedActionError
from tactical.core.names import (
    DECIMAL_POINT,
    as_typed,
    fold,
    listed,
    only_one,
    printable,
    spelling,
    unknown,
)
from tactical.core.selection import Group, Selector
from tactical.core.vocabulary import LONGEST_ORDER, LONGEST_TERM, Lexicon, Vocabulary

LINK_WORDS = {"to", "into", *LINKS.values()}
SYNONYMS = {"left": ["port"], "right": ["starboard"], "pass": ["done"]}
MOST_CHOICES = 30  # targets that a refusal lists
IMPLIED_VERB = "send"  # of an order that has none, such as "Kaga to Hawaii"
ARROW = re.compile("-{1,2}>|=>|\N{RIGHTWARDS ARROW}")
BETWEEN_UNITS = re.compile(r",|(?<!\S)(?:and|plus|&|\+)(?!\S)")
BETWEEN_LETTERS = re.compile(r"(?<=[a-z])[/&+](?=[a-z])")
EXCEPT = re.compile(r"(?:, )?(?<!\S)(\()?(?:but not|but|except for|except|excluding|minus) ")
BEFORE_A_COUNT = re.compile(r" (?=\d{1,2}(?: |x))")
LONGEST_TARGET = 30  # words
LONGEST_VERB = 20  # the letters of a misspelt verb that are compared
NEAR_VERB = 0.75  # the least likeness, by difflib's ratio, of a verb that is worth suggesting


class TrialGame(Protocol):
    """A spare copy of the game, on which an order is tried unit by unit, since one unit's action
    can change another's choices."""

    def decision(self) -> Decision | None: ...
    def apply(self, action: Action) -> object: ...


def parse_order(text: str, trial: TrialGame, vocabulary: Vocabulary) -> list[Action]:
    if len(text) > LONGEST_ORDER:
        raise MalformedActionError(f"An order is at most {LONGEST_ORDER} characters long.")
    spaced = re.sub("[,;]", " , ", DECIMAL_POINT.sub("-", ARROW.sub(" to ", text)))
    if not (words := fold(re.sub(r":(?!\d\d\b)", " : ", spaced)).split()):
        raise MalformedActionError("The order is empty.")
    decision = trial.decision()
    assert decision is not None
    verb, rest = _verb_and_rest(words, decision, vocabulary)
    rest = rest[1:] if rest[:1] == [":"] else rest
    return _OrderReader(verb, text, trial, decision, vocabulary).read(rest)


def open_verbs(word: str, decision: Decision, vocabulary: Vocabulary) -> list[str]:
    """The verbs on offer that a word spells or, if it spells none, that it is a synonym of."""
    verbs, spelt = dict.fromkeys(offer.verb for offer in decision.actions.offers), spelling(word)
    same = [verb for verb in verbs if spelling(verb) == spelt]
    return same or [verb for verb in _stands_for(spelt, vocabulary) if verb in verbs]


def _stands_for(word: str, vocabulary: Vocabulary) -> list[str]:
    return vocabulary.verbs.get(word) or SYNONYMS.get(word, [])


def _verb_and_rest(
    words: list[str], decision: Decision, vocabulary: Vocabulary
) -> tuple[str, list[str]]:
    """Splits an order into its verb and its other words. A verb may be two words: "stand off"."""
    for length in (1, 2):
        typed = " ".join(words[:length])
        if verbs := open_verbs(typed, decision, vocabulary):
            return only_one(typed, verbs), words[length:]
    meant = _stands_for(spelling(words[0]), vocabulary)
    is_a_verb = any(words[0] in verbs for verbs in vocabulary.verbs.values())
    implied = [] if meant or is_a_verb else open_verbs(IMPLIED_VERB, decision, vocabulary)
    if len(implied) == 1 and {"to", ":"} & {*words} and _starts_with_a_name(words, vocabulary):
        return implied[0], words
    return (meant[0] if len(meant) == 1 and not is_a_verb else words[0]), words[1:]


def _starts_with_a_name(words: list[str], vocabulary: Vocabulary) -> bool:
    """Whether the first words name or describe units, or a location."""
    lexicon = Lexicon(vocabulary)
    starts = (" ".join(words[:n]) for n in range(1, LONGEST_TERM + 1))
    return any(lexicon.named(start) or lexicon.describe(start).readings for start in starts)


class _OrderReader:
    def __init__(
        self, verb: str, typed: str, trial: TrialGame, decision: Decision, vocabulary: Vocabulary
    ) -> None:
        self.verb = verb
        self.typed = typed
        self.trial = trial
        self.decision = decision
        self.open: Actions = decision.actions
        self.offers = {offer.unit: offer for offer in self.open.offers if offer.verb == verb}
        targets = list(dict.fromkeys(t for o in self.offers.values() for t in o.targets if t))
        self.lexicon = Lexicon(vocabulary, [*self.offers, *targets])
        self.units = Selector(self.lexicon, list(self.offers), typed)
        self.targets = Selector(self.lexicon, targets, typed)
        self.chosen: dict[str, Action] = {}

    def read(self, words: list[str]) -> list[Action]:
        if self.verb == "done" or "" in self.offers:
            if words:
                raise MalformedActionError(f'"{self.verb}" takes nothing after it.')
            return [Action(self.verb)]
        if not self.offers:
            return [self._not_on_offer(words)]
        for clause in self._clauses(words):
            rest, exceptions = self._without_exceptions(clause)
            self._choose(*self._split(rest), exceptions)
        return list(self.chosen.values())

    def _without_exceptions(self, words: list[str]) -> tuple[list[str], list[str]]:
        """Splits "all but Kaga to ALE" into "all to ALE" and "Kaga"."""
        text = " ".join(words)
        match = EXCEPT.search(text)
        if not match or any(match[0] in f"{fold(name)} " for name in self.lexicon.tags):
            return words, []
        before, after = text[: match.start()].split(), text[match.end() :]
        after_words = (after.replace(")", "", 1) if match[1] else after).split()
        links = {"to", "into", LINKS.get(self.verb, "to")}
        ends = [] if links & {*before} else [i for i, w in enumerate(after_words) if w in links]
        end = ends[-1] if ends else len(after_words)
        if not (before and self._items(after_words[:end])):
            raise MalformedActionError('Name units on both sides of "but" or "except".')
        return before + after_words[end:], after_words[:end]

    def _clauses(self, words: list[str]) -> list[list[str]]:
        """Splits "Kaga to ALE, Tone to IND" into one clause for each target."""
        link, clauses = LINKS.get(self.verb, "to"), []
        start = after_link = 0
        for i, word in enumerate(words):
            if word == link:
                after_link = i + 1
            elif word in (",", "and") and after_link > start and link in words[i:]:
                if self.targets.target_named(" ".join(words[after_link:i])):
                    clauses.append(words[start:i])
                    start = i + 1
                after_link = 0
        return [*clauses, words[start:]]

    def _choose(self, subject: list[str], target: str, exceptions: list[str]) -> None:
        meant = self._meant(subject)
        if not meant and len(self.offers) > 1:
            example = _example(next(iter(self.offers.values())))
            raise MalformedActionError(f'Say which, as in "{example}".')
        for exception in self._meant(exceptions):
            meant = self._leave_out(exception, meant, target)
        meant = meant or list(self.offers)
        named = [each for each in meant if isinstance(each, str)]
        for each in meant:
            if isinstance(each, str):
                self._take(each, target)
            else:
                self._choose_among(each, target, named)

    def _meant(self, words: list[str]) -> list[str | Group]:
        """The unit or the group that each item of a list stands for."""
        items, text = self._items(words), " ".join(words)
        one_at_a_time = not _takes_several(self.open)
        meant = [self.units.units(item, one_at_a_time) for item in items]
        for (left, first), (right, second) in pairwise(zip(items, meant, strict=True)):
            joined = f"{left} and {right}" in text or f"{left} & {right}" in text
            if joined and isinstance(first, Group) and isinstance(second, Group):
                self.units.refuse_shared_words(first, second)
        return meant

    def _leave_out(
        self, exception: str | Group, meant: list[str | Group], target: str
    ) -> list[str | Group]:
        """Takes an exception's units out of the groups. With a count, they are the last that could
        obey."""
        grouped = {unit for each in meant if isinstance(each, Group) for unit in each.units}
        group = Group((exception,), None, exception) if isinstance(exception, str) else exception
        units = [unit for unit in group.units if unit in grouped]
        if group.count is not None:
            able = [unit for unit in units if self._can_obey(unit, target)]
            units = able[len(able) - group.count :] if group.count <= len(able) else []
        if not units:
            words = printable(as_typed(group.words, self.typed))
            what = f'"{words}"' if group.count is None else f'{group.count} of "{words}"'
            raise IllegalActionError(f"The order does not include {what} to leave out.")
        return [each if isinstance(each, str) else each.without(units) for each in meant]

    def _can_obey(self, unit: str, target: str) -> bool:
        targets = self.open.targets(self.verb, unit)
        return bool(targets) and (not target or target in targets)

    def _items(self, words: list[str]) -> list[str]:
        """Splits a list of units at commas, "and" or spaces. In "Akagi Val 1, 2", the 2 is Akagi
        Val 2."""
        text = " ".join(words)
        if self.lexicon.named(text):
            return [text]
        items: list[str] = []
        for item in filter(None, map(str.strip, BETWEEN_UNITS.split(text))):
            stem, _, number = items[-1].rpartition(" ") if items else ("", "", "")
            if item.isdecimal() and number.isdecimal() and self.lexicon.proper(items[-1]):
                items.append(f"{stem} {item}")
            else:
                names = self._names_in_a_row(item.split()) or self._joined_by_signs(item)
                items += names or self._counts_in_a_row(item)
        return items

    def _joined_by_signs(self, text: str) -> list[str]:
        """The parts of "Akagi/Kaga" or "CV+CA", if the whole means nothing and each part does."""
        parts = BETWEEN_LETTERS.split(text)
        if len(parts) == 1 or self.lexicon.named(text) or self.lexicon.knows(text):
            return []
        known = all(self.lexicon.named(p) or self.lexicon.describe(p).readings for p in parts)
        return parts if known else []

    def _counts_in_a_row(self, text: str) -> list[str]:
        """Splits "2 117s 3 118s" before each count. Any other text is returned whole."""
        parts = BEFORE_A_COUNT.split(text)
        if len(parts) == 1 or self.lexicon.named(text) or self.lexicon.describe(text).readings:
            return [text]
        return parts if all(self.lexicon.describe(part).count for part in parts) else [text]

    def _names_in_a_row(self, words: list[str]) -> list[str]:
        """The names in "Akagi Kaga", if the words are nothing but names of units on offer."""
        if self.lexicon.named(" ".join(words)):
            return []
        names = []
        while words:
            starts = [" ".join(words[:n]) for n in range(min(len(words), LONGEST_TERM), 0, -1)]
            name = next((start for start in starts if self.lexicon.named(start)), "")
            if not self.units.unit_named(name):
                return []
            names.append(name)
            words = words[len(name.split()) :]
        return names

    def _name(self, words: list[str]) -> str:
        return next(iter(self.lexicon.named(" ".join(words))), "")

    def _not_on_offer(self, words: list[str]) -> Action:
        """Reads an order whose verb is not on offer, so that the game can say why it is illegal."""
        verbs = list(dict.fromkeys(offer.verb for offer in self.open.offers))
        verbs += ["done"] if self.open.has_done else []
        if near := get_close_matches(self.verb[:LONGEST_VERB], verbs, 1, NEAR_VERB):
            typed = printable(self.verb)
            raise MalformedActionError(f'"{typed}" is not an order. Did you mean "{near[0]}"?')
        for i in range(1, len(words) + 1):
            unit = self._name(words[:i])
            if unit and ((target := self._name(words[i + 1 :])) or i == len(words)):
                return Action(self.verb, unit, target)
        first = words[: next((i for i, w in enumerate(words) if w in LINK_WORDS), len(words))]
        link, rest = words[len(first) : len(first) + 1], " ".join(words[len(first) + 1 :])
        if rest and link == [LINKS.get(self.verb, "to")] and self._name(first):
            return Action(self.verb, self._name(first), as_typed(rest, self.typed))
        readings = self.lexicon.readings(" ".join(first)) if self.verb in LINKS else []
        if units := [unit for reading in readings for unit in reading.units]:
            return Action(self.verb, units[0])
        raise MalformedActionError(
            f'"{printable(self.verb)}" is not an order that can be given now. '
            f"The orders open now are {', '.join(verbs)} ({self.decision.rule})."
        )

    def _split(self, words: list[str]) -> tuple[list[str], str]:
        """The words that name the units, and the target's proper name if one is given."""
        if not self.targets.candidates or self.lexicon.proper(" ".join(words)):
            return words, ""
        own_link = LINKS.get(self.verb, "to")
        if words[-1:] == [own_link]:
            raise MalformedActionError(f'Finish the order: nothing follows "{own_link}".')
        if own_link == "to" and "to" in words and "from" in words[words.index("to") + 2 :]:
            link = words.index("to")  # "2 CAs to IND from Truk"
            origin = words.index("from", link + 2)
            words = words[:link] + words[origin:] + words[link:origin]
        link_words = LINK_WORDS - ({"from"} - {own_link})
        links = [i for i, word in enumerate(words[:-1]) if word in link_words]
        for i in links[-LONGEST_TARGET:]:
            if target := self.targets.target_named(" ".join(words[i + 1 :])):
                return words[:i], target
        for i, word in enumerate(words[1:-1], 1):
            if word == ":" or (word == "with" and own_link not in words and "to" not in words):
                start = 1 if words[0] in link_words else 0
                return words[i + 1 :], self._target(words[start:i])
        if not links:
            return self._split_with_no_link(words)
        needs_no_target = all("" in offer.targets for offer in self.offers.values())
        if needs_no_target and own_link not in words and self.lexicon.knows(" ".join(words)):
            return words, ""  # "repair all at Pearl Harbor"
        return words[: links[-1]], self._target(words[links[-1] + 1 :])

    def _target(self, words: list[str]) -> str:
        text = " ".join(words).removeprefix("the ")
        target = self.targets.target(text)
        if not target and not text.removeprefix("group ").isdecimal():
            parts = [part.strip() for part in BETWEEN_UNITS.split(text)]
            if len(parts) > 1 and all(map(self.targets.target_named, parts)):
                raise MalformedActionError("Name the units for each target separately.")
            aliases = self.lexicon.vocabulary.aliases
            typed = as_typed(text, self.typed)
            raise unknown(typed, self.targets.candidates, "such target as", aliases)
        return target or text

    def _split_with_no_link(self, words: list[str]) -> tuple[list[str], str]:
        """Like `_split`, for "patrol Oi Marianas". The words must start with a unit's exact
        name."""
        text = " ".join(words)
        describes = any(each.units and not each.by_name for each in self.lexicon.readings(text))
        if describes or self.lexicon.named(text):
            return words, ""
        for i in range(len(words) - 1, 0, -1):
            if self.units.unit_named(" ".join(words[:i])):
                target = self.targets.target(" ".join(words[i:]))
                if target in self.targets.candidates:
                    return words[:i], target
        return words, ""

    def _choose_among(self, group: Group, target: str, named: list[str]) -> None:
        """Gives the order to the units of a group. With a count, it goes to the first units that
        can obey and that are not `named` elsewhere in the order."""
        count, words = group.count, as_typed(group.words, self.typed)
        units = [unit for unit in group.units if count is None or unit not in named]
        before, last = len(self.chosen), -1
        while len(self.chosen) > last:
            last = len(self.chosen)
            for unit in units:
                wanted = count is None or len(self.chosen) - before < count
                if wanted and self._can_obey(unit, target):
                    self._take(unit, target)
        found = len(self.chosen) - before
        offered = [unit for unit in units if unit in self.offers and unit not in self.chosen]
        given = [self.chosen[unit].target for unit in units if unit in self.chosen]
        if count is None and not found and given and (not target or target in given):
            return  # an earlier group included this one: "CVs, CVLs"
        if not found and offered and count != 0:
            self._take(offered[0], target)  # the game will say why it cannot
        elif found and count is not None and found < count and not self.open.offers and offered:
            raise IllegalActionError(
                f"Only one unit at a time can {self.verb} ({self.decision.rule})."
            )
        elif not found or (count is not None and found < count):
            some = f"Only {found} that can" if found else "Nothing that can"
            raise IllegalActionError(f'{some} {self.verb} now would fit "{printable(words)}".')

    def _take(self, unit: str, target: str) -> None:
        if unit in self.chosen:
            if target and target != self.chosen[unit].target:
                raise MalformedActionError(f"The order gives {unit} two targets.")
            return
        targets = self.open.targets(self.verb, unit)
        if not target and len(targets) > 1 and "" not in targets:
            example = Action(self.verb, unit, targets[0])
            choices = f" The choices are {listed(targets)}." if len(targets) <= MOST_CHOICES else ""
            raise AmbiguousNameError(f'Finish the order, as in "{example}".{choices}')
        action = Action(self.verb, unit, target or (targets[0] if targets else ""))
        self.chosen[unit] = action
        if self.open.allows(action):
            in_orders = _takes_several(self.open)
            if in_orders:
                self.trial.apply(action)
            decision = self.trial.decision() if in_orders else None
            self.open = decision.actions if decision else Actions([], False)


def _example(offer: Offer) -> Action:
    return Action(offer.verb, offer.unit, offer.targets[0])


def _takes_several(actions: Actions) -> bool:
    return actions.has_done or any(offer.required for offer in actions.offers)
