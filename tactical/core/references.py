"""Checks that the names used in one part of the data are defined in another."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping
from pathlib import Path
from typing import Any, Final, TypeVar

from tactical.core.datafiles import entry, label, read_files
from tactical.core.errors import DataError
from tactical.core.names import fold, printable, unknown

EACH: Final = "*"  # in a path: every item of a list, or value of a table
KEYS: Final = "#"  # at the end of a path: the table's keys
MOST_SUGGESTIONS: Final = 20  # each is a search of all the names

T = TypeVar("T")


class DataAudit:
    """Gathers the mistakes in some data files. `files` has their JSON values by name. `saved` means
    that they come from a save, which does not record which were a player's own."""

    def __init__(self, files: dict[str, Any], own: Mapping[str, Path], saved: bool = False) -> None:
        self.saved = saved
        self.files = files
        self.own = own
        self.mistakes: list[str] = []

    def note(self, file: str, where: str, cause: str) -> None:
        stop = "" if cause.endswith((".", "?")) else "."
        self.mistakes.append(f"{label(file, self.own)}: {where}: {cause}{stop}")

    def refer(
        self,
        file: str,
        path: str,
        known: Iterable[str],
        what: str,
        optional: bool = False,
        unfit: Collection[str] = (),
    ) -> None:
        """Notes each name at a path, such as "areas.*.borders.*", that is not `known`, unless the
        names are optional. Known names are rewritten in their proper spelling. Names in `unfit` are
        never suggested, since a later check would refuse them."""
        spellings, is_key = {fold(name): name for name in known}, path.endswith(KEYS)
        for steps, holder, key in _places(self.files[file], path.split("."), []):
            name = key if is_key else holder[key]
            if name is None:
                continue
            proper = spellings.get(fold(name))
            if is_key:
                holder[proper or name] = holder.pop(key)
            else:
                holder[key] = proper or name
            if proper is None and not optional:
                fit = [each for each in spellings.values() if each not in unfit]
                near = fit if len(self.mistakes) < MOST_SUGGESTIONS else []
                self.note(file, entry(steps, self.files[file]), str(unknown(name, near, what)))

    def need(self, file: str, where: str, needed: Iterable[str], present: Iterable[str]) -> None:
        """Notes each `needed` entry that is not present. The rules refer to these entries by
        name."""
        there = set(present)
        for name in needed:
            if name not in there:
                self.note(file, where, f'the rules need one named exactly "{printable(name)}"')

    def close(self) -> None:
        """Raises a DataError with all the mistakes, if there are any."""
        if self.mistakes:
            raise DataError(*self.mistakes)


def read_audited(
    shapes: Mapping[str, Any], audited: Callable[[DataAudit], T], own: Mapping[str, Path]
) -> T:
    """Reads some data files, and raises an error with every mistake that `audited` notes. `own`
    has a player's files, by the names of the standard ones that they replace."""
    audit = DataAudit(read_files(shapes, own), own)
    data = audited(audit)
    audit.close()
    return data


def _places(value: Any, path: list[str], steps: list[Any]) -> list[tuple[list[Any], Any, Any]]:
    """For each place that the path leads to: the steps there, what holds it, and its key."""
    if value is None:
        return []
    keys: list[Any] = [path[0]]
    if path[0] in (EACH, KEYS):
        keys = list(value) if isinstance(value, dict) else list(range(len(value)))
    if len(path) == 1:
        return [([*steps, key], value, key) for key in keys]
    return [place for key in keys for place in _places(value[key], path[1:], [*steps, key])]
