"""Surface rule 7: smoke screens, and the lines that they and squalls block."""

from __future__ import annotations

from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import AFLOAT, Cloud
from tactical.surface.sea import SLICES, closest_approach


def make_smoke(game: SurfaceBattle) -> None:
    """A light ship leaves a cloud where it was at the start of each minute."""
    rules = game.rules.smoke
    until = game.turn - 1 + (rules.turns_in_a_gale if game.fixed.gale else rules.turns)
    game.clouds = [cloud for cloud in game.clouds if cloud.until >= game.turn]
    for ship in game.ships:
        if ship.status is AFLOAT and game.card(ship).light and game.division_of(ship).smoke:
            for i in range(0, 2 * SLICES, 2):
                x, y = ship.track[i], ship.track[i + 1]
                game.clouds.append(Cloud(ship.side, x, y, rules.radius, until))


def clouded(game: SurfaceBattle, x1: int, y1: int, x2: int, y2: int) -> bool:
    """Whether smoke or a squall lies on a line."""
    return any(_covers(cloud, x1, y1, x2, y2) for cloud in game.clouds)


def smoked(game: SurfaceBattle, x1: int, y1: int, x2: int, y2: int) -> bool:
    """Whether smoke lies on a line."""
    return any(c.side is not None and _covers(c, x1, y1, x2, y2) for c in game.clouds)


def _covers(cloud: Cloud, x1: int, y1: int, x2: int, y2: int) -> bool:
    return closest_approach(x1 - cloud.x, y1 - cloud.y, x2 - cloud.x, y2 - cloud.y) < cloud.radius
