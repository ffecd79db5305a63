"""Checks on what a program passes to the Python interface.

A compiled function raises TypeError for an argument that does not fit its annotation. So a public
one is annotated with `object` or `Any`, and passes the argument through here to get a SeasError.
"""

import operator
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

from tactical.core.errors import SeasError
from tactical.core.names import fold, listed, printable
from tactical.core.sides import Side

T = TypeVar("T")


def wrong_argument(value: object, wanted: str) -> SeasError:
    return SeasError(f"Expected {wanted}, but got {printable(repr(value))}.")


def expect(value: object, kind: type[T], wanted: str) -> T:
    """Returns the value if it is of that class. `wanted` describes it: "an order as text"."""
    if not isinstance(value, kind):
        raise wrong_argument(value, wanted)
    return value


def whole_number(value: Any, name: str, least: int | None = None) -> int:
    """Takes any type of integer but bool, such as NumPy's."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise wrong_argument(value, f"a whole number as the {name}")
    number = operator.index(value)
    if least is not None and number < least:
        raise wrong_argument(value, f"{least} or more as the {name}")
    return number


def side_among(value: object, sides: Sequence[Side]) -> Side:
    """One of those sides, from a Side or from its name in any letter case."""
    for side in sides:
        if side is value:
            return side
    for side in sides:
        if isinstance(value, str) and fold(value) == side.value:
            return side
    names = listed([side.value for side in sides])
    raise SeasError(f'There is no side "{printable(str(value))}" here: the sides are {names}.')


def typed_path(typed: object) -> Path:
    """A path as a person types it: "~" is the home folder, and spaces or double quotes around the
    whole path, which file managers add when they copy one, are dropped."""
    if not isinstance(typed, str | os.PathLike):
        raise wrong_argument(typed, "a path")
    text = os.fsdecode(typed).strip().strip('"')
    if not text or "\0" in text:
        raise SeasError(f'"{printable(text)}" is not a path.')
    return Path(os.path.expanduser(text))  # noqa: PTH111 - unlike Path's, it never raises
