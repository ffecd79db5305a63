"""State in play: plain dataclasses, each field declared once, copied and saved generically."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from operator import attrgetter
from typing import Any, Final, TypeVar

from pydantic import BaseModel


class Record:
    """A dataclass that changes in play, so a copy of the game needs its own.

    A field holds a Record, a list, a dict of unchanging values, or an unchanging value: a number,
    a text, an enum, a tuple, a frozen dataclass, a frozen pydantic model or a GameData.
    """

    def __reduce__(self) -> tuple[Any, ...]:
        return _ConstructorCall(self).__reduce__()


class GameData:
    """A board or a set of charts, made from the data files. Copies of a game share it, and a save
    holds its data instead."""

    def game(self) -> str:
        """Returns "campaign", or the kind of battle."""
        raise NotImplementedError

    def source(self) -> BaseModel:
        """The data that it was made from."""
        raise NotImplementedError

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.source(),)

    def __deepcopy__(self, memo: object) -> GameData:
        return self


class _ConstructorCall:
    """Pickles a dataclass as a call of its constructor. By default pickle makes an empty instance
    and then sets its fields, which a class compiled by mypyc does not allow."""

    def __init__(self, instance: Any) -> None:
        self.instance = instance

    def __reduce__(self) -> tuple[Any, ...]:
        values = [getattr(self.instance, field.name) for field in fields(self.instance)]
        return type(self.instance), tuple([_picklable(value) for value in values])


def _picklable(value: Any) -> object:
    kind = type(value)
    if kind is list or kind is tuple:
        return kind([_picklable(item) for item in value])
    if kind is dict:
        return {key: _picklable(item) for key, item in value.items()}
    if is_dataclass(value) and not isinstance(value, Record):
        return _ConstructorCall(value)
    return value


R = TypeVar("R", bound=Record)
_readers: Final[dict[type, Callable[[object], Any]]] = {}


def clone(record: R) -> R:
    """An independent copy."""
    kind: Any = type(record)
    read = _readers.get(kind)
    if read is None:
        read = _readers[kind] = attrgetter(*[field.name for field in fields(kind)])
    values: tuple[object, ...] = read(record)
    copy: R = kind(*tuple(_clone_value(value) for value in values))
    return copy


def _clone_value(value: object) -> object:
    if isinstance(value, list):
        if value and isinstance(value[0], Record):
            return [clone(item) for item in value]
        return value.copy()
    if isinstance(value, dict):
        return value.copy()
    return clone(value) if isinstance(value, Record) else value
