"""The ships of a surface action, as `status` lists them."""

from typing import Any

from tactical.core.game import unit_status
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import Presence, Ship
from tactical.surface.sea import compass

GONE = {Presence.SUNK: "sunk", Presence.LEFT: "got away", Presence.UNSEEN: "not yet seen"}


def whereabouts(known: SurfaceBattle, ship: Ship) -> str:
    if ship.status is Presence.LOST_SIGHT:
        return f"last seen on turn {ship.seen}" if ship.seen else "last seen at the start"
    return GONE.get(ship.status) or f"steering {course_and_speed(ship)}"


def course_and_speed(ship: Ship) -> str:
    return f"{compass(ship.heading)} at {ship.speed} kn"


def unit_statuses(known: SurfaceBattle) -> list[dict[str, Any]]:
    return [
        unit_status(
            ship.name,
            ship.side,
            known.card(ship).kind,
            whereabouts(known, ship),
            ship.damage,
            ship.status is Presence.SUNK,
        )
        | {"at": None if ship.status is Presence.UNSEEN else [ship.x, ship.y]}
        for ship in known.ships
    ]
