"""Surface rule 15: laying, sweeping and striking mines."""

from __future__ import annotations

from tactical.surface.events import MinesLaid, MinesSwept, MineStruck
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import AFLOAT, Minefield, Ship
from tactical.surface.rules.rolls import D12
from tactical.surface.sea import closest_approach, passes


def charted_across(game: SurfaceBattle, ship: Ship, x1: int, y1: int, x2: int, y2: int) -> bool:
    """Whether a line crosses mines that the ship's side believes to be there."""
    for f in game.minefields:
        known = f.side is ship.side or (f.charted and f.swept < f.density and not ship.sweeping)
        if known and closest_approach(x1 - f.x, y1 - f.y, x2 - f.x, y2 - f.y) <= f.radius:
            return True
    return False


def work_minefields(game: SurfaceBattle) -> None:
    for ship in game.ships:
        if ship.status is AFLOAT and ship.laying:
            _lay(game, ship)
    for field in game.minefields:
        over = [
            ship
            for ship in game.ships
            if field.live_from <= game.turn
            and ship.status is AFLOAT
            and ship.speed
            and passes(ship.track, field.x, field.y, field.radius)
        ]
        for ship in over:
            if ship.sweeping and field.side is not ship.side and field.swept < field.density:
                _sweep(game, ship, field)
        for ship in over:
            if not ship.sweeping and field.swept < field.density:
                _cross(game, ship, field)


def _lay(game: SurfaceBattle, ship: Ship) -> None:
    """Lays a minefield where the ship's move began."""
    rules, seen = game.rules.mines, game.reports[ship.id].status is AFLOAT and not game.night
    x, y = ship.track[0], ship.track[1]
    game.minefields.append(
        Minefield(ship.side, x, y, rules.radius, rules.density, seen, game.turn + rules.live_after)
    )
    ship.mines, ship.laying = ship.mines - 1, False
    game.note(None if seen else ship.side, MinesLaid(ship.name, (x, y)))


def _sweep(game: SurfaceBattle, ship: Ship, field: Minefield) -> None:
    roll, rules = game.dice.roll(D12), game.rules.mines
    if roll <= rules.sweep_need:
        field.swept, field.charted = min(field.density, field.swept + rules.swept), True
    if field.charted:
        left = field.density - field.swept
        game.note(ship.side, MinesSwept(ship.name, roll, left))


def _cross(game: SurfaceBattle, ship: Ship, field: Minefield) -> None:
    roll = game.dice.roll(D12)
    if roll <= field.density - field.swept:
        field.charted = field.charted or field.side is not ship.side
        ship.blasts.append(game.rules.mines.warhead)
        game.report(ship)
        game.show(ship, MineStruck(ship.name, ship.at, roll))
