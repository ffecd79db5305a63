"""How one state differs from the last, both being JSON values.

A change is an object of the changes to some members, by key or by index; or a list of one new
value; or a new number, text, truth value or null.
"""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from campaign.store.schema import pack, unpack
from tactical.core.codec import json_text

WHOLE_EVERY = 32  # one row in this many holds a whole state, which bounds the work of reading


def difference(old: Any, new: Any) -> Any:
    """The change that turns `old` into `new`, which is an empty object if they are equal."""
    if isinstance(old, dict) and isinstance(new, dict):
        if list(old) != list(new):  # the order of a dict's keys is part of the state
            return [new]
        members = {
            key: difference(old[key], value)
            for key, value in new.items()
            if value != old[key] or type(value) is dict
        }
        return {key: change for key, change in members.items() if change != {}}
    if old == new:
        return {}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return {str(i): difference(old[i], item) for i, item in enumerate(new) if item != old[i]}
    return [new] if isinstance(new, dict | list) else new


def changed(old: Any, change: Any) -> Any:
    """The result of applying a change. It shares the unchanged parts with `old`."""
    if not isinstance(change, dict):
        return change[0] if isinstance(change, list) else change
    new = old.copy() if change else old
    for key, inner in change.items():
        member = int(key) if isinstance(old, list) else key
        new[member] = changed(old[member], inner)
    return new


def write_changes(index: int, before: Any, after: Any) -> bytes:
    """The packed change for the row of history at this index. Every so many rows, it is the whole
    state."""
    change = difference(before, after) if index % WHOLE_EVERY else [after]
    return pack(json_text(change))


def states(blobs: Iterable[bytes], state: Any = None) -> Iterator[Any]:
    """Yield the state after each of a run of rows. Give the `state` before them, unless the first
    row holds a whole state."""
    for blob in blobs:
        state = changed(state, json.loads(unpack(blob)))
        yield state
