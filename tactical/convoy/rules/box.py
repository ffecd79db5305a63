"""The combat box, which holds one submarine attack, surface action or air attack at a time."""

from __future__ import annotations

from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import CombatKind
from tactical.convoy.pieces import CombatBox, NavalForce, ShipInBox
from tactical.core.sides import Side


def open_box(
    game: ConvoyOperation, kind: CombatKind, attacker: Side, cell: int, forces: list[NavalForce]
) -> CombatBox:
    """Puts forces into a new combat box, which reveals their ships' damage."""
    ships = [ship for force in forces for ship in game.members(force)]
    for ship in ships:
        ship.seen_damage = ship.damage
    game.combat = CombatBox(kind, cell, attacker, [ShipInBox(s.id) for s in ships], [], [], [], [])
    return game.combat


def damage_in_box(game: ConvoyOperation) -> dict[str, int]:
    """The damage of each counter in the box, by its name."""
    return {game.ships[each.ship].name: game.ships[each.ship].damage for each in game.box.ships}


def close_box(game: ConvoyOperation) -> None:
    """Ends the combat, and returns the chits that were not played."""
    game.combat = None
    for staff in game.staffs:
        staff.chits = []
