"""Turns state into JSON values. This half of the codec is compiled, since every save waits for
it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import fields
from enum import Enum
from operator import attrgetter
from typing import Any, Final

from pydantic import BaseModel

from tactical.core.record import GameData
from tactical.core.tags import tag_of

TAG: Final = "$"
_writers: Final[dict[type, Callable[[Any], object]]] = {}


def json_value(value: object) -> object:
    """The value as dicts, lists, numbers and text, just as `json.loads` would return it."""
    kind = type(value)
    if kind is int or kind is str or kind is bool or value is None or kind is float:
        return value
    if isinstance(value, list):
        return [json_value(item) for item in value]
    write = _writers.get(kind)
    if write is None:
        write = _writers[kind] = _writer(kind)
    return write(value)


def _writer(kind: Any) -> Callable[[Any], object]:
    if issubclass(kind, Enum):
        return attrgetter("_value_")
    if issubclass(kind, tuple):
        return lambda items: [json_value(item) for item in items]
    if issubclass(kind, dict):
        return lambda table: {str(json_value(key)): json_value(table[key]) for key in table}
    if issubclass(kind, GameData):
        return lambda _: None
    if issubclass(kind, BaseModel):
        return lambda model: model.model_dump(mode="json")
    return _Fields(kind).write


class _Fields:
    def __init__(self, kind: Any) -> None:
        self.names = [field.name for field in fields(kind)]
        self.blank: dict[str, object] = {TAG: tag_of(kind)} | dict.fromkeys(self.names)

    def write(self, record: object) -> object:
        members = self.blank.copy()
        for name in self.names:
            members[name] = json_value(getattr(record, name))
        return members
