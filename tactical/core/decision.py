"""Decisions, and the legal actions that answer them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Final, overload

from mypy_extensions import mypyc_attr

from tactical.core.arguments import expect
from tactical.core.names import fold
from tactical.core.sides import Role, Side
from tactical.core.topics import Topic

# The word between an action's unit and its target, where that is not "to".
LINKS: Final[dict[str, str]] = {
    "add": "with",
    "ahead": "by",
    "aim": "at",
    "arm": "with",
    "cap": "at",
    "enter": "from",
    "form": "in",
    "height": "at",
    "intercept": "at",
    "land": "on",
    "launch": "at",
    "light": "with",
    "loose": "at",
    "meet": "from",
    "mark": "at",
    "place": "in",
    "plan": "with",
    "play": "for",
    "press": "at",
    "pursue": "after",
    "ram": "into",
    "ready": "for",
    "repair": "by",
    "rescue": "by",
    "search": "at",
    "secondary": "at",
    "signal": "by",
    "stand-off": "at",
    "station": "on",
    "stop": "after",
    "stretch": "at",
    "strike": "at",
    "task": "with",
    "tow": "by",
    "trail": "after",
    "train": "on",
    "use": "with",
}


# "acyclic" keeps a compiled class from the garbage collector, which makes it quicker to create.
@mypyc_attr(acyclic=True, free_list_len=1)
class Action:
    """One choice for one unit. `str(action)` parses back: "patrol Akagi to Indonesia"."""

    def __init__(self, verb: str, unit: str = "", target: str = "") -> None:
        self.verb: Final = verb
        self.unit: Final = unit
        self.target: Final = target

    def __str__(self) -> str:
        text = f"{self.verb} {self.unit}" if self.unit else self.verb
        return f"{text} {LINKS.get(self.verb, 'to')} {self.target}" if self.target else text

    def __repr__(self) -> str:
        return f"<Action {self}>"

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Action)
            and self.verb == other.verb
            and self.unit == other.unit
            and self.target == other.target
        )

    def __hash__(self) -> int:
        return hash((self.verb, self.unit, self.target))

    def __reduce__(self) -> tuple[type[Action], tuple[str, str, str]]:
        return Action, (self.verb, self.unit, self.target)


DONE: Final = Action("done")
NO_TARGET: Final[tuple[str, ...]] = ("",)


@mypyc_attr(acyclic=True)
class Offer:
    """The actions of one verb for one unit. `done` waits until each `required` offer is taken."""

    def __init__(
        self,
        verb: str,
        unit: str = "",
        targets: tuple[str, ...] = NO_TARGET,
        required: bool = False,
    ) -> None:
        self.verb = verb
        self.unit = unit
        self.targets = targets
        self.required = required

    def __reduce__(self) -> tuple[type[Offer], tuple[object, ...]]:
        return Offer, (self.verb, self.unit, self.targets, self.required)


class Actions(Sequence[Action]):
    """The legal actions. Each is built only when it is asked for; `done` is last."""

    def __init__(self, offers: list[Offer], ends_with_done: bool) -> None:
        count = 0
        for offer in offers:
            count += len(offer.targets)
            if offer.required:
                ends_with_done = False
        self.offers = offers
        self.has_done = ends_with_done
        self._count = count + 1 if ends_with_done else count
        self._last_given: Action | None = None  # by `at`, and so known to be legal

    def __len__(self) -> int:
        return self._count

    @overload
    def __getitem__(self, index: int) -> Action: ...
    @overload
    def __getitem__(self, index: slice) -> list[Action]: ...
    def __getitem__(self, index: int | slice) -> Action | list[Action]:
        return self.at(index) if isinstance(index, int) else self._all()[index]

    def __iter__(self) -> Iterator[Action]:
        return iter(self._all())

    def __contains__(self, action: object) -> bool:
        """Takes an Action, or its text in any letter case."""
        if isinstance(action, str):
            text = fold(action)
            offers = [offer for offer in self.offers if text.startswith(offer.verb)]
            return any(fold(str(each)) == text for each in Actions(offers, False)._all()) or (
                self.has_done and text == DONE.verb
            )
        return isinstance(action, Action) and self.allows(action)

    def __reduce__(self) -> tuple[type[Actions], tuple[list[Offer], bool]]:
        return Actions, (self.offers, self.has_done)

    def __repr__(self) -> str:
        return f"<{self._count} actions>"

    def at(self, index: int) -> Action:
        if not -self._count <= index < self._count:
            raise IndexError("no such action")
        index %= self._count
        for offer in self.offers:
            if index < len(offer.targets):
                action = Action(offer.verb, offer.unit, offer.targets[index])
                self._last_given = action
                return action
            index -= len(offer.targets)
        return DONE

    def allows(self, action: Action) -> bool:
        if action is self._last_given:
            return True
        for offer in self.offers:
            if offer.unit == action.unit and offer.verb == action.verb:
                return action.target in offer.targets
        return self.has_done and action == DONE

    def targets(self, verb: str, unit: str) -> tuple[str, ...]:
        for offer in self.offers:
            if offer.unit == unit and offer.verb == verb:
                return offer.targets
        return ()

    def for_unit(self, unit: object) -> list[Action]:
        """The actions of one unit, which is named in any letter case."""
        name = fold(expect(unit, str, "a unit's name"))
        return Actions([offer for offer in self.offers if fold(offer.unit) == name], False)._all()

    def without(self, unit: str, verb: str = "") -> list[Offer]:
        """The offers other than the unit's. With a verb, only the unit's offer of that verb is left
        out."""
        return [o for o in self.offers if o.unit != unit or (verb != "" and o.verb != verb)]

    def _all(self) -> list[Action]:
        actions = [Action(o.verb, o.unit, target) for o in self.offers for target in o.targets]
        if self.has_done:
            actions.append(DONE)
        return actions


@mypyc_attr(acyclic=True, free_list_len=1)
class Decision:
    """What one side must decide now. `topic` names the kind of decision, and `rule` cites its
    section of the rules reference."""

    def __init__(
        self, side: Side, role: Role, topic: Topic, rule: str, prompt: str, actions: Actions
    ) -> None:
        self.side = side
        self.role = role
        self.topic = topic
        self.rule = rule
        self.prompt = prompt
        self.actions = actions

    def offering(self, actions: Actions) -> Decision:
        """The same decision, with other actions."""
        return Decision(self.side, self.role, self.topic, self.rule, self.prompt, actions)

    def __reduce__(self) -> tuple[type[Decision], tuple[object, ...]]:
        return Decision, (self.side, self.role, self.topic, self.rule, self.prompt, self.actions)

    def __repr__(self) -> str:
        return f"<Decision for {self.side}: {self.prompt}>"
