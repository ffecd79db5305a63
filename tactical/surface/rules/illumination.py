"""Surface rule 10: star shell and searchlights."""

from __future__ import annotations

from typing import Final

from tactical.surface.events import AimedEvent, SearchlightShone, StarShellFired
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import Ship
from tactical.surface.rules.rolls import D10, makes_need
from tactical.surface.rules.smoke import clouded

STAR_SHELL_RANGES: Final = 2  # star shell uses the straddle table at this multiple of the range


def light_up_self(game: SurfaceBattle, ship: Ship) -> None:
    """Lights a ship up by its own searchlight or gun flashes, until the end of the next turn."""
    ship.lit = game.turn + 1


def _in_the_dark(game: SurfaceBattle, ship: Ship) -> Ship | None:
    """The unlit ship that a ship would light up: its ordered target, or else the nearest."""
    best, least = None, game.rules.sight.light + 1
    for index in game.division_of(ship).sees:
        other = game.ships[index]
        yards = ship.yards_to(other)
        if yards > game.rules.sight.light or game.is_lit(other):
            continue
        yards = 0 if index == ship.target else yards
        if yards < least and not clouded(game, ship.x, ship.y, other.x, other.y):
            best, least = other, yards
    return best


def illuminate(game: SurfaceBattle, ship: Ship) -> int:
    """Uses a ship's star shell or searchlight. Returns the bits of the mounts that this keeps from
    firing."""
    means, card = game.division_of(ship).light, game.card(ship)
    target = _in_the_dark(game, ship) if means != "nothing" and card.batteries else None
    if target is None:
        return 0
    event: AimedEvent = SearchlightShone(ship.name, target.at, target.name, ship.at)
    busy, lit = 0, True
    if means == "searchlights" or not card.flashless:
        light_up_self(game, ship)
    if means == "star shell":
        lesser = [m.bit for m in card.mounts if m.tier == "secondary" and not ship.lost & m.bit]
        gun, busy = card.batteries[1].gun if lesser else game.fixed.star_shell, sum(lesser)
        rolls: list[int] = []
        need = game.rules.straddle.need[gun.row(STAR_SHELL_RANGES * ship.yards_to(target))]
        lit = makes_need(game.dice, D10, need, rolls)
        event = StarShellFired(ship.name, target.at, target.name, ship.at, need, rolls, lit)
    if lit:
        target.lit = game.turn
        game.report(target)
    game.report(ship)
    game.note(None, event)
    return busy
