"""Surface rules 11 and 12: ammunition, and the rates of fire that use it."""

from __future__ import annotations

from tactical.surface.cards import Battery, Gun
from tactical.surface.game import SurfaceBattle
from tactical.surface.kinds import HALF_FACTORS, Rate
from tactical.surface.pieces import Ship


def is_quick_firing(game: SurfaceBattle, gun: Gun) -> bool:
    if game.fixed.salvo:
        least, most = game.rules.salvo.rapid_calibres
        return least <= gun.calibre / 10 <= most
    return gun.calibre / 10 <= game.rules.straddle.rapid_calibre


def rate_of_fire(game: SurfaceBattle, ship: Ship, battery: Battery, yards: int, row: int) -> Rate:
    """The rate that was ordered, so far as the range, the gun and its ammunition allow."""
    gun, left, ordered = battery.gun, ship.ammunition[battery.number], game.division_of(ship).rate
    if game.fixed.salvo:
        able = left > 0 and yards < game.rules.salvo.rapid_within
        wise = row <= gun.short_rows
    elif row >= gun.long_from:
        return "normal"
    elif ordered == "slow" or left == HALF_FACTORS["slow"]:
        return "slow"
    else:
        able = row < gun.short_rows and left >= HALF_FACTORS["rapid"]
        wise = left * 2 > game.fixed.full_magazine
    wanted = ordered == "rapid" or (ordered == "judged" and wise)
    return "rapid" if able and wanted and is_quick_firing(game, gun) else "normal"
