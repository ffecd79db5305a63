"""The names under which classes of state are saved.

Each game lists its own in a `save_tags.py`. A class can then be renamed or moved without changing
the format of a save; a tag cannot.
"""

from __future__ import annotations

from typing import Final

from tactical.core.dice import Dice, ScriptedDice

_classes: Final[dict[str, type]] = {}
_tags: Final[dict[type, str]] = {}


def declare_tags(classes: dict[str, type]) -> None:
    for tag, kind in classes.items():
        if _classes.setdefault(tag, kind) is not kind:
            raise ValueError(f"The save tag {tag} is declared twice")
        _tags[kind] = tag


def tag_of(kind: type) -> str:
    if kind not in _tags:
        raise LookupError(f"{kind.__name__} cannot be saved: add it to its game's save_tags.py")
    return _tags[kind]


def tagged_classes() -> dict[str, type]:
    """The saved classes of every game that has been imported, by their tags."""
    return _classes


declare_tags({"Dice": Dice, "ScriptedDice": ScriptedDice})
