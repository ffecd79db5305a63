"""Everything that a save's format depends on, as one line for each saved field.

`tests/saves/schema-N.txt` records those lines for format N, and a test compares them with the code.
`python -m tests.save_schema` writes the file. It refuses a change that would keep a save of the
present format from opening: that needs a new format, with a migration.
"""

import sys
from dataclasses import MISSING, fields, is_dataclass
from enum import EnumType
from pathlib import Path
from typing import Annotated, Literal, get_args, get_origin, get_type_hints

from pydantic import BaseModel

from campaign.state.schema import CampaignData
from campaign.store import schema
from campaign.store.seating import Seating
from tactical.core.codec import field_types
from tactical.core.events import EVENT_CLASSES, fact_keys
from tactical.core.game import Battle
from tactical.core.record import GameData
from tactical.core.sides import Side
from tactical.core.steps import Step
from tactical.core.tags import tag_of, tagged_classes
from tactical.resolvers import GAMES, resolver
from tests.classes import TAGGED

FILE = Path(__file__).parent / "saves" / f"schema-{schema.FORMAT}.txt"
OPTIONAL = " (optional)"
PLAIN_TYPES = {Step: "any step", Battle: "any battle", type(None): "null"}


class Listing:
    """A line is `owner.key: type`. A record that has no tag is named by the path at which it is
    first met, so that no line depends on the name of a class."""

    def __init__(self):
        self.lines, self.named = [], {}

    def record(self, kind, name):
        if kind not in self.named:
            self.named[kind] = name
            self.lines.append(name)
            for key, hint, optional in keys_of(kind):
                path = f"{name}.{key}"
                self.lines.append(f"{path}: {self.type_of(hint, path)}{OPTIONAL * optional}")
        return self.named[kind]

    def type_of(self, hint, path):
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self.type_of(arguments[0], path)
        if hint is Side:
            return "side"
        if origin is Literal or isinstance(hint, EnumType):
            self.lines += [f"{path} = {value}" for value in arguments or hint]
            return "word"
        if origin is not None:
            parts = ["..." if part is ... else self.type_of(part, path) for part in arguments]
            outer = origin.__name__ if origin in (list, tuple, dict) else "one of"
            return f"{outer}[{', '.join(parts)}]"
        if hint in PLAIN_TYPES or issubclass(hint, GameData):
            return PLAIN_TYPES.get(hint, "null")
        if hint in tagged_classes().values():
            return f"state {tag_of(hint)}"
        if is_dataclass(hint) or issubclass(hint, BaseModel) or hasattr(hint, "_fields"):
            return self.record(hint, path)
        return hint.__name__


def keys_of(kind):
    """Each key of a record, with its type and whether a save may lack it."""
    if issubclass(kind, BaseModel):
        declared = kind.model_fields.items()
        return [(f.alias or name, f.annotation, not f.is_required()) for name, f in declared]
    if kind in tagged_classes().values():
        return [(name, hint, False) for name, hint in field_types(kind).items()]
    hints = get_type_hints(kind)
    if not is_dataclass(kind):  # a named tuple, which is saved as a list
        return [(str(place), hint, False) for place, hint in enumerate(hints.values())]
    required = {f.name for f in fields(kind) if f.default is f.default_factory is MISSING}
    return [(key, hints[name], name not in required) for name, key, _ in fact_keys(kind)]


def present_lines():
    listing = Listing()
    listing.record(CampaignData, "data campaign")
    for game in GAMES:
        listing.record(resolver(game).data, f"data {game}")
    listing.record(Seating, "seating")
    for tag in ["Dice", *sorted(TAGGED)]:
        listing.record(tagged_classes()[tag], f"state {tag}")
    for kind in sorted(EVENT_CLASSES):
        listing.record(EVENT_CLASSES[kind], f"event {kind}")
    for table in schema.metadata.sorted_tables:
        listing.lines.append(f"table {table.name}")
        listing.lines += [f"table {table.name}.{c.name}: {c.type}" for c in table.columns]
    return sorted(set(listing.lines))


def recorded_lines():
    return FILE.read_text("utf-8").splitlines() if FILE.exists() else []


def breaking_changes(recorded, present):
    """Lines that have gone, and new keys that an existing record would have to have."""
    was = set(recorded)
    gone = [f"- {line}" for line in sorted(was - set(present))]
    new_keys = [line for line in present if line not in was and ": " in line]
    required = [line for line in new_keys if not line.endswith(OPTIONAL)]
    owners = {line: line.partition(": ")[0].rpartition(".")[0] for line in required}
    return gone + [f"+ {line}" for line in required if owners[line] in was]


def main():
    present = present_lines()
    if changes := breaking_changes(recorded_lines(), present):
        print(*changes, sep="\n")
        sys.exit(f"Saves of format {schema.FORMAT} would not open. See docs/dev/save-format.md.")
    FILE.write_text("".join(f"{line}\n" for line in present), "utf-8", newline="\n")
    print(f"Wrote {FILE.name}.")


if __name__ == "__main__":
    main()
