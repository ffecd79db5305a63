"""Parses TOML that a person has typed, within a limit of nesting."""

from __future__ import annotations

import re
import tomllib
from typing import Any, Final

DEEPEST: Final = 32  # tables and lists inside one another
TOO_DEEP: Final = f"tables and lists may be nested at most {DEEPEST} deep"
_STRAIGHT_QUOTES: Final = str.maketrans("\u201c\u201d\u201e\u2018\u2019\u201a", "\"\"\"'''")
# Closing quotes are optional, so that a string that is never closed is scanned only once.
_STRING_OR_COMMENT: Final = re.compile(
    r'"""(?:\\.|[^\\"]|"(?!""))*+"{0,5}'
    r"|'''(?:[^']|'(?!''))*+'{0,5}"
    r'|"(?:\\.|[^\\"\n])*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+",
    re.DOTALL,
)
_LONG_DOTTED_KEY: Final = re.compile(r"(?:\.[ \t]*+[\w-]++[ \t]*+){" + str(DEEPEST) + "}")


class NestingError(ValueError):
    """A text nests deeper than the limit."""


def parse_toml(text: str) -> dict[str, Any]:
    """Returns the file's values, or raises a ValueError that names the mistake."""
    _check_dotted_keys(text)
    try:
        values = tomllib.loads(text)
    except RecursionError:
        raise NestingError(TOO_DEEP) from None
    except tomllib.TOMLDecodeError as error:
        if line := _line_with_curly_quotes(text, error):
            cause = f'line {line} has curly quotes. Retype them as straight ones, like "these"'
            raise ValueError(cause) from None
        raise
    if is_too_deep(values):
        raise NestingError(TOO_DEEP)
    return values


def is_too_deep(values: object) -> bool:
    """Whether dicts and lists are nested beyond the limit."""
    level = [values]
    for _ in range(DEEPEST):
        inner: list[object] = []
        for holder in level:
            if isinstance(holder, dict):
                inner.extend(holder.values())
            elif isinstance(holder, list):
                inner.extend(holder)
        level = [value for value in inner if isinstance(value, (dict, list))]
    return bool(level)


def _check_dotted_keys(text: str) -> None:
    """Refuses a very long dotted key, for which tomllib's memory would grow with the square of the
    length."""
    if _LONG_DOTTED_KEY.search(_STRING_OR_COMMENT.sub("x", text)):
        raise NestingError(TOO_DEEP)


def _line_with_curly_quotes(text: str, error: Exception) -> int:
    """The number of the faulty line, if straightening its quotes mends it; otherwise 0."""
    lines, failed = text.split("\n"), _line_of(error)
    curly = [n for n, line in enumerate(lines, 1) if line != line.translate(_STRAIGHT_QUOTES)]
    suspect = failed or max(curly, default=0)
    if suspect not in curly:
        return 0
    lines[suspect - 1] = lines[suspect - 1].translate(_STRAIGHT_QUOTES)
    mended = "\n".join(lines[:suspect]) + "\n"
    _check_dotted_keys(mended)
    try:
        tomllib.loads(mended)
    except (ValueError, RecursionError) as second:
        if not failed or _line_of(second):
            return 0
    return suspect


def _line_of(error: Exception) -> int:
    """The line of a TOML error, or 0 if it is at the end of the text. Before Python 3.14, the line
    is only in tomllib's message."""
    found = re.search(r"\(at line (\d+),", str(error))
    return int(found[1]) if found else 0
