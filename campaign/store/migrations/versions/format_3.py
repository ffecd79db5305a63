"""A seat keeps all that it has left to the staff in one list. The data files have new keys, each
with a default. The pieces of a carrier battle have new fields."""

import json
from typing import Any

from alembic import op
from sqlalchemy import text

from campaign.store.migrations import rewrite_states
from campaign.store.schema import pack, unpack
from tactical.core.json_values import TAG

revision = "3"
down_revision = "2"

BATTLE_TASKS = {"command": None, "watch": "watched battle", "resolve": "battle"}
# By the tag of a piece: its new fields, as they stand in a battle without fighter direction or
# the sea plot.
NEW_FIELDS: dict[str, dict[str, Any]] = {
    "Plane": {
        "seen": False,
        "hit_by": "",
        "task": "none",
        "bursts": 0,
        "patrolled": 0,
        "meets": "",
        "reach": None,
        "out_until": 0,
    },
    "CarrierBattle": {"plot": None},
    "Strike": {"turns_short": 0},
    "Target": {"seen": False},
    "Table": {"contacts": [], "helm": None},
}


def upgrade() -> None:
    db = op.get_bind()
    if (packed := db.scalar(text("SELECT seating FROM present"))) is None:
        return  # the file is empty, and is only being given its tables
    seating = json.loads(unpack(packed))
    for seat in seating["seats"].values():
        seat["delegated"] = _take_delegations(seat)
    db.execute(
        text("UPDATE present SET seating = :seating"), {"seating": pack(json.dumps(seating))}
    )
    rewrite_states(with_new_fields)


def with_new_fields(value: Any) -> Any:
    """A state, or any part of one, with each field of `NEW_FIELDS` that its pieces lack."""
    if isinstance(value, list):
        return [with_new_fields(item) for item in value]
    if not isinstance(value, dict):
        return value
    fields = {key: with_new_fields(item) for key, item in value.items()}
    added = NEW_FIELDS.get(str(value.get(TAG)), {})
    return fields | {key: item for key, item in added.items() if key not in fields}


def _take_delegations(seat: dict[str, Any]) -> list[dict[str, Any]]:
    """Removes the old keys from a seat, and returns the delegations that they stood for."""
    delegated: list[dict[str, Any]] = []
    turn, phase = seat.pop("delegated_turn", 0), seat.pop("delegated_phase", "")
    if turn:
        delegated.append({"task": "campaign", "until": {"turn": turn, "phase": phase or None}})
    until = {"battle": seat.get("battle", -1)}
    if task := BATTLE_TASKS[seat.pop("mode", "command")]:
        delegated.append({"task": task, "until": until})
    if seat.pop("helm_delegated", False):
        delegated.append({"task": "steering", "until": until})
    if flying := seat.pop("flying", []):
        delegated.append({"task": "pilots", "until": until, "kept": flying})
    return delegated
