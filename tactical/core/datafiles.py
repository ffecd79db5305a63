"""Reads the TOML data files, and turns pydantic's findings into plain messages."""

import unicodedata
from collections.abc import Iterable, Mapping
from enum import EnumType
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    model_validator,
)

from tactical.core.errors import DataError
from tactical.core.names import fold, printable
from tactical.core.toml_text import DEEPEST, TOO_DEEP, parse_toml

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the data inside the package; a checkout keeps it at the top level.
DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent / "data"
LARGEST_FILE = 1_000_000  # bytes
LARGEST_NUMBER = 10_000
TYPED = {"typed": True}
# Patterns of text, and what to say of text that does not fit each.
ONE_LINE = r"^\P{C}+$"
LINES = r"^[\P{C}\n]*$"
ONE_NAME = r"^[^,:;\p{C}]+$"
TIME_OF_DAY = r"^([01][0-9]|2[0-3]):[0-5][0-9]$"
MISFITS = {
    ONE_LINE: "this cannot have a tab, a line break or an invisible character",
    LINES: "this cannot have a tab or an invisible character",
    ONE_NAME: "a name cannot have a comma, colon, semicolon, tab or invisible character",
    TIME_OF_DAY: 'this should be a time of day, such as "01:30"',
}
NOT_A_DATE = "this should be a date, such as 1942-08-09"
PLAINER = {
    "extra_forbidden": "there is no such key",
    "missing": "this is missing",
    "model_type": "this should be a table",
    "dict_type": "this should be a table",
    "tuple_type": "this should be a list",
    "string_type": "this should be text, in quotes",
    "date_type": NOT_A_DATE,
    "date_from_datetime_parsing": NOT_A_DATE,
    "date_from_datetime_inexact": NOT_A_DATE,
    "string_pattern_mismatch": "it has a character that is not allowed here",
}
LENGTHS = {
    "too_short": "this needs {min_length} or more entries",
    "too_long": "this may have at most {max_length:,} entries",
}

Count = Annotated[int, Field(ge=0, le=LARGEST_NUMBER)]
Positive = Annotated[int, Field(ge=1, le=LARGEST_NUMBER)]
Signed = Annotated[int, Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)]
# How many times the rules repeat something.
Times = Annotated[int, Field(ge=0, le=100)]
SomeTimes = Annotated[int, Field(ge=1, le=100)]


class Model(BaseModel):
    """The base of all data read from files. It is frozen, and refuses unknown keys."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        str_strip_whitespace=True,
        allow_inf_nan=False,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _ignore_letter_case(cls, values: Any, info: ValidationInfo) -> Any:
        """Lets a file give a key, or a word from a fixed list, in any letter case."""
        if info.context != TYPED or not isinstance(values, dict):
            return values
        read: dict[str, Any] = {}
        for key, value in values.items():
            name = key_of(key)
            if name in read:
                raise ValueError(f"{printable(name)} is given twice")
            field = cls.model_fields.get(name)
            if field and isinstance(value, bool) and _is_a_number(field.annotation):
                raise ValueError(f"{name} should be a number")
            read[name] = _folded(field.annotation, value) if field else value
        return read


def only(*words: str) -> BeforeValidator:
    """A validator that allows only some members of an enum, and lists only those in its message."""

    def check(value: Any) -> Any:
        if value not in words:
            raise ValueError(f"this should be {either(words)}")
        return value

    return BeforeValidator(check)


def either(words: Iterable[str]) -> str:
    """Joins words as: "a", "b" or "c"."""
    *others, last = (f'"{word}"' for word in words)
    return f"{', '.join(others)} or {last}" if others else last


def key_of(typed: str) -> str:
    """A typed key in its standard form: "Most CAP" is "most_cap"."""
    return fold(typed).replace(" ", "_").replace("-", "_")


def _is_a_number(hint: Any) -> bool:
    """Whether a type is a number or an optional number, for which pydantic would take `true` as
    1."""
    if get_origin(hint) is Annotated:
        return _is_a_number(get_args(hint)[0])
    if get_origin(hint) in (Union, UnionType):
        return all(part is NoneType or _is_a_number(part) for part in get_args(hint))
    return hint in (int, float)


def _folded(hint: Any, value: Any) -> Any:
    """The value, with each word from a fixed list put in its proper letter case."""
    if isinstance(value, dict) and get_origin(hint) is dict:
        if twice := repeated(value):
            raise ValueError(f"{printable(twice[0].strip())} is given twice")
        keys, items = get_args(hint)
        return {_folded(keys, key): _folded(items, item) for key, item in value.items()}
    if isinstance(value, list) and get_origin(hint) is tuple:
        return [_folded(get_args(hint)[0], item) for item in value]
    if isinstance(value, str):
        return next((word for word in _words(hint) if fold(str(word)) == fold(value)), value)
    return value


def _words(hint: Any) -> list[Any]:
    """The members of every enum and Literal within a type."""
    if isinstance(hint, EnumType):
        return list(hint)
    if get_origin(hint) is Literal:
        return list(get_args(hint))
    return [word for part in get_args(hint) for word in _words(part)]


def repeated(names: Iterable[str]) -> list[str]:
    """The names that repeat an earlier one, ignoring letter case and accents."""
    first: dict[str, int] = {}
    return [name for i, name in enumerate(names) if first.setdefault(fold(name), i) != i]


def entry(steps: Iterable[str | int], values: Any = None) -> str:
    """Names a place in a file, such as "groups.Fleet.ships.2.hull". An item of a list is given by
    its name if it has one in `values`, and otherwise by its number."""
    words = []
    for step in steps:
        if isinstance(values, dict):
            values = values[step] if step in values else _loosely(values, step)
        else:
            listed = isinstance(values, list) and isinstance(step, int) and step < len(values)
            values = values[step] if listed else None
        if isinstance(step, int):
            name = _loosely(values, "name") if isinstance(values, dict) else None
            step = name.strip() if isinstance(name, str) and name.strip() else str(step + 1)
        words.append(printable(step))
    return ".".join(word for word in words if word != "[key]")


def _loosely(table: dict[str, Any], key: str | int) -> Any:
    return next((value for typed, value in table.items() if key_of(typed) == key), None)


def findings(error: ValidationError, values: Any = None) -> list[str]:
    """A plain message for each of pydantic's errors. Unknown keys come first, since a misspelt key
    makes another seem to be missing."""
    errors = sorted(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
    # A list that has lost a faulty item is not really too short.
    parents = {each["loc"][:n] for each in errors for n in range(len(each["loc"]))}
    lines = []
    for each in errors:
        kind, where = each["type"], entry(each["loc"], values)
        cause = PLAINER.get(kind, each["msg"].removeprefix("Value error, "))
        cause = LENGTHS[kind].format(**each["ctx"]) if kind in LENGTHS else cause
        cause = MISFITS.get(each.get("ctx", {}).get("pattern", ""), cause)
        if kind != "too_short" or each["loc"] not in parents:
            lines.append(f"{where}: {cause}" if where else cause)
    return lines


def explain(error: ValidationError) -> str:
    return findings(error)[0]


M = TypeVar("M", bound=BaseModel)


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def _typed(shape: Any, values: Any, source: str) -> Any:
    try:
        return _adapter(shape).validate_python(values, context=TYPED)
    except ValidationError as error:
        raise DataError(*[f"{source}: {line}." for line in findings(error, values)]) from None


def validated(model: type[M], values: Any, source: str) -> M:
    checked: M = _typed(model, values, source)
    return checked


def unknown_keys(model: type[BaseModel], values: Any) -> int:
    """How many keys, at any depth, the model does not have."""
    try:
        _adapter(model).validate_python(values, context=TYPED)
    except ValidationError as error:
        return sum(each["type"] == "extra_forbidden" for each in error.errors())
    return 0


def as_in_a_file(value: object, depth: int = 0) -> Any:
    """A model as dicts and lists. Unlike `model_dump`, this keeps whatever `model_copy` was given,
    right or wrong, so that it can be checked."""
    if depth > DEEPEST:
        raise DataError(f"In a setup, {TOO_DEEP}.")
    if isinstance(value, BaseModel):
        value = {key_of(str(key)): item for key, item in vars(value).items()}
    if isinstance(value, dict):
        return {str(key): as_in_a_file(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_in_a_file(item, depth + 1) for item in value]
    return value


def read_toml(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise ValueError(f"a data file is at most {LARGEST_FILE:,} bytes")
        if not path.is_file():
            raise ValueError("this is not a file")
        text = unicodedata.normalize("NFC", path.read_text(encoding="utf-8-sig"))
        return parse_toml(text.replace("\N{NO-BREAK SPACE}", " "))
    except UnicodeDecodeError:
        raise DataError(f"{printable(path.name)}: save the file as UTF-8.") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise DataError(f"{printable(path.name)}: {printable(cause)}.") from None


def read_model(model: type[M], path: Path) -> M:
    return validated(model, read_toml(path), printable(path.name))


def read_files(shapes: Mapping[str, Any], own: Mapping[str, Path]) -> dict[str, Any]:
    """Data files by their standard names, each checked for its shape and given as JSON values.
    `own` has the files to read in place of the standard ones."""
    files, mistakes = {}, []
    for name, shape in shapes.items():
        try:
            checked = _typed(shape, read_toml(own.get(name, DATA / name)), label(name, own))
            files[name] = _adapter(shape).dump_python(checked, mode="json")
        except DataError as error:
            mistakes += error.mistakes
    if mistakes:
        raise DataError(*mistakes)
    return files


def label(name: str, own: Mapping[str, Path]) -> str:
    """The name by which messages refer to a data file."""
    if name in own:
        return printable(own[name].name)
    return f"the standard {name}" if own else name
