"""What happened, as data. Logs, reports and replays are all made from events.

Each kind of event is a class in its game's `events.py`, declared with `@event`, and is read with
`match`. Event classes are not compiled, so that pydantic can check them as a save is read.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields, is_dataclass
from enum import Enum
from functools import cache
from typing import Any, ClassVar, TypeVar, dataclass_transform

from pydantic import BaseModel, TypeAdapter

from tactical.core.arguments import side_among
from tactical.core.sides import EVERY_SIDE, Side


@dataclass(slots=True)
class Event:
    """Something that happened. If `secret_of` is set, only that side may see it."""

    kind: ClassVar[str]  # its name in a save and in the Python interface
    citation: ClassVar[str]  # of the rule behind it, such as "carrier rule 9"

    secret_of: Side | None = field(default=None, kw_only=True)

    @property
    def facts(self) -> dict[str, Any]:
        """Its fields as JSON values, for saves and for players' programs."""
        return _facts_of(self)

    def visible_to(self, side: Side | str | None) -> bool:
        """Whether a side may see the event. None stands for an onlooker, who sees no secrets."""
        viewer = None if side is None else side_among(side, EVERY_SIDE)
        return self.secret_of is None or self.secret_of is viewer


E = TypeVar("E", bound=Event)
EVENT_CLASSES: dict[str, type[Event]] = {}  # of the games that have been loaded, by kind


@dataclass_transform(field_specifiers=(field,))
def event(kind: str, citation: str = "") -> Callable[[type[E]], type[E]]:
    """Makes a subclass of Event a dataclass, and declares its kind.

    The names of its fields are keys in a save. A field whose key would hide something of Event's
    gives that key apart: `unit_kind: Kind = field(metadata={"alias": "kind"})`. A field whose
    default is None has no key while it is None.
    """

    def declare(plain: type[E]) -> type[E]:
        declared = dataclass(slots=True)(plain)
        declared.kind, declared.citation = kind, citation
        if EVENT_CLASSES.setdefault(kind, declared) is not declared:
            raise ValueError(f"The kind of event {kind} is declared twice")
        return declared

    return declare


def event_from(kind: str, facts: dict[str, Any], secret_of: Side | None) -> Event:
    """The event with that kind and those facts. Raises ValueError if they do not make one."""
    if kind not in EVENT_CLASSES:
        raise ValueError(f"there is no kind of event called {kind}")
    return _adapter(kind).validate_python({**facts, "secret_of": secret_of})


@cache
def _adapter(kind: str) -> TypeAdapter[Event]:
    return TypeAdapter(EVENT_CLASSES[kind])


@cache
def fact_keys(kind: Any) -> list[tuple[str, str, bool]]:
    """For each field of an event or of a part of one: its name, its key, and whether it is left
    out when it is None."""
    own = [each for each in fields(kind) if each.name != "secret_of"]
    return [(f.name, f.metadata.get("alias", f.name), f.default is None) for f in own]


def _facts_of(record: Any) -> dict[str, Any]:
    facts = {}
    for name, key, optional in fact_keys(record.__class__):
        if (value := getattr(record, name)) is not None or not optional:
            facts[key] = _as_json(value)
    return facts


def _as_json(value: Any) -> Any:
    if type(value) in (int, str, bool):
        return value
    if isinstance(value, list | tuple):
        return [_as_json(item) for item in value]
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, dict):
        return {_as_json(key): _as_json(item) for key, item in value.items()}
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json")
    return _facts_of(value) if is_dataclass(value) else value
