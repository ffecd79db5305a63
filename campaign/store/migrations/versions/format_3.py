"""A seat keeps all that it has left to the staff in one list. The data files have new keys, each
with a default."""

import json
from typing import Any

from alembic import op
from sqlalchemy import text

from campaign.store.schema import pack, unpack

revision = "3"
down_revision = "2"

BATTLE_TASKS = {"command": None, "watch": "watched battle", "resolve": "battle"}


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
