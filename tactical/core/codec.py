"""Turns state into JSON and back, with pydantic checking all that comes in.

A dataclass becomes an object of its fields, with its tag from tags.py. Those tags and field
names are the save format: renaming one needs a migration.
"""

import ast
import sys
from collections.abc import Sequence
from dataclasses import is_dataclass
from functools import cache
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import (
    AfterValidator,
    ConfigDict,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    with_config,
)
from pydantic_core import to_json
from typing_extensions import TypedDict

from tactical.core.datafiles import explain
from tactical.core.errors import DataError
from tactical.core.game import Battle
from tactical.core.json_values import TAG, json_value
from tactical.core.record import GameData
from tactical.core.steps import Step
from tactical.core.tags import tag_of, tagged_classes

T = TypeVar("T")


def encode(state: object) -> str:
    return json_text(json_value(state))


def json_text(value: object) -> str:
    return to_json(value).decode()


def decode(kind: type[T], text: str, game_data: Sequence[GameData]) -> T:
    """Reads state from JSON, or raises DataError. A field whose type is a kind of GameData gets the
    item of `game_data` that has that type."""
    context = {type(each): each for each in game_data}
    try:
        state: T = _adapter(kind).validate_json(text, context=context)  # type: ignore[arg-type]
    except ValidationError as error:
        raise DataError(explain(error)) from None
    return state


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(_schema(kind))


@cache
def _schema(hint: Any) -> Any:
    """The type as pydantic can check it, with each dataclass stood in for by a TypedDict."""
    if origin := get_origin(hint):
        arguments = tuple(_schema(argument) for argument in get_args(hint))
        return (Union if origin is UnionType else origin)[arguments]
    if hint is Step or hint is Battle:
        return Annotated[Any, AfterValidator(lambda value, info: _one_of(hint, value, info))]
    if isinstance(hint, type) and issubclass(hint, GameData):
        return Annotated[None, AfterValidator(lambda _, info: info.context[hint])]
    if isinstance(hint, type) and is_dataclass(hint):
        return _dataclass_schema(hint)
    return hint


def _dataclass_schema(kind: Any) -> Any:
    tag: Any = Literal[tag_of(kind)]
    members = {name: _schema(hint) for name, hint in field_types(kind).items()}
    shape: Any = TypedDict(kind.__name__, {TAG: tag, **members})  # type: ignore[misc]
    strict: Any = with_config(ConfigDict(extra="forbid"))(shape)
    return Annotated[strict, AfterValidator(lambda values: kind(*[values[m] for m in members]))]


def _one_of(base: type, value: Any, info: ValidationInfo) -> Any:
    """Reads a step or a battle as the class that its tag names. That class's schema is built only
    when a save holds one."""
    tag = value.get(TAG) if isinstance(value, dict) else None
    kind: Any = tagged_classes().get(str(tag))
    if kind is None or not issubclass(kind, base):
        raise ValueError(f"not a {base.__name__.lower()} of any game")
    return _adapter(kind).validate_python(value, context=info.context)


def field_types(kind: type) -> dict[str, Any]:
    """A dataclass's field types. mypyc erases `list[int]` to `list`, so they come from source."""
    hints: dict[str, Any] = {}
    for base in reversed(kind.__mro__):
        if is_dataclass(base):
            scope = vars(sys.modules[base.__module__])
            for name, annotation in _annotations(base.__module__)[base.__name__].items():
                hints[name] = eval(annotation, scope)
    return hints


@cache
def _annotations(module: str) -> dict[str, dict[str, str]]:
    package, _, name = module.rpartition(".")
    source = Path(sys.modules[package].__path__[0], f"{name}.py").read_text(encoding="utf-8")
    return {
        node.name: {
            ast.unparse(line.target): ast.unparse(line.annotation)
            for line in node.body
            if isinstance(line, ast.AnnAssign)
        }
        for node in ast.parse(source).body
        if isinstance(node, ast.ClassDef)
    }
