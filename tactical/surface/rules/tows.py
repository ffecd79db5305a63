"""Surface rule 6: towing."""

from __future__ import annotations

from tactical.core.geometry import offset
from tactical.core.sides import Side
from tactical.surface.events import TakenInTow
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import AFLOAT, NOBODY, Ship
from tactical.surface.rules.formations import make_for
from tactical.surface.sea import KNOT, bearing


def needs_a_tow(game: SurfaceBattle, ship: Ship) -> bool:
    return ship.status is AFLOAT and ship.tug == NOBODY and game.top_speed(ship) == 0


def can_tow(game: SurfaceBattle, tug: Ship, ship: Ship) -> bool:
    light_enough = game.card(ship).defence <= game.rules.errands.tow_ratio * game.card(tug).defence
    return ship.side is tug.side and ship.id != tug.id and light_enough


def pass_line(game: SurfaceBattle, tug: Ship, ship: Ship) -> None:
    tug.towing, ship.tug, ship.aground = ship.id, tug.id, False
    game.division_of(ship).speed = 0  # or, once cast off, it would run into its tug
    game.note(tug.side, TakenInTow(ship.name, tug.name))


def drag_tows(game: SurfaceBattle, side: Side) -> None:
    for ship in game.ships:
        if ship.tug != NOBODY and ship.side is side:
            tug = game.ships[ship.tug]
            astern = bearing(ship.x - tug.x, ship.y - tug.y)
            x, y = offset((tug.x, tug.y, astern), game.rules.errands.alongside)
            make_for(ship, x, y, tug.speed * KNOT)


def slip_tow(game: SurfaceBattle, ship: Ship) -> None:
    """Ends a ship's tow, whether it is the tug or the ship that is towed."""
    if ship.towing != NOBODY:
        game.ships[ship.towing].tug, game.ships[ship.towing].speed = NOBODY, 0
    if ship.tug != NOBODY:
        game.ships[ship.tug].towing = NOBODY
    ship.towing = ship.tug = NOBODY
