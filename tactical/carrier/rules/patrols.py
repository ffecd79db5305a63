"""Carrier rule 4: which fighters make up a given share on CAP."""

from __future__ import annotations

from typing import Final

from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import FighterTask, Status
from tactical.carrier.pieces import Plane

LOW_LEVEL: Final = 2  # for level bombers, and for fighters that meet or escort torpedo planes
HIGH_LEVEL: Final = 3
USUAL_LOW_CAP: Final = 3  # one fighter in this many flies low


def share_of(fighters: int, percent: int) -> int:
    return (fighters * percent + 50) // 100


def cap_levels(
    game: CarrierBattle, fighters: list[Plane], ready: list[Plane], percent: int, low_cap: int
) -> list[tuple[Plane, int]]:
    """The fighters that must go up or change their level, each with its level, so that `percent` of
    a group's fighters are on CAP. `ready` are those that can take off."""
    if not fighters:
        return []
    most = game.setup.force(fighters[0].side).most_cap
    wanted = share_of(len(fighters), percent)
    wanted = wanted if most is None else min(most, wanted)
    up = [p for p in fighters if p.status is Status.CAP or p.task is FighterTask.PATROL]
    spare = [p for p in ready if p.status is Status.DECK and p.task is FighterTask.NONE]
    orders = []
    for index, plane in enumerate(up + spare[: max(0, wanted - len(up))]):
        level = LOW_LEVEL if index % low_cap == 1 else HIGH_LEVEL
        if plane.task is FighterTask.NONE and (
            plane.status is Status.DECK or plane.station != level
        ):
            orders.append((plane, level))
    return orders
