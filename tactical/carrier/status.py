"""The units of a carrier battle, as `status` lists them."""

from typing import Any

from tactical.carrier.game import CarrierBattle
from tactical.carrier.pieces import NOWHERE
from tactical.core.game import unit_status


def unit_statuses(known: CarrierBattle) -> list[dict[str, Any]]:
    return [
        unit_status(
            target.name,
            target.side,
            target.kind,
            "not found" if target.table == NOWHERE else known.tables[target.table].name,
            target.damage,
            target.sunk,
        )
        for target in known.targets
        if target.unit
    ]
