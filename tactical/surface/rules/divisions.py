"""Surface rule 4: divisions, and how ships leave and join them."""

from __future__ import annotations

from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import Division, Ship


def fall_out(game: SurfaceBattle, ship: Ship) -> Division:
    """Returns the ship's division once it is by itself. A new division keeps the sightings and the
    standing orders of the old one."""
    old = game.division_of(ship)
    if len(old.ships) == 1:
        return old
    old.ships.remove(ship.id)
    own = game.new_division(ship.name, [ship])
    own.sees, own.by_radar = old.sees.copy(), old.by_radar.copy()
    own.asleep, own.shaken, own.warned = old.asleep, old.shaken, old.warned
    own.withdrawing, own.holding_fire, own.picks = old.withdrawing, old.holding_fire, old.picks
    own.rate, own.light, own.signal, own.way_lost = old.rate, old.light, old.signal, old.way_lost
    return own


def lags(game: SurfaceBattle, ship: Ship, others: list[int]) -> bool:
    """Whether damage has left a ship far slower than the slowest of the others."""
    speeds = [game.top_speed(game.ships[other]) for other in others if other != ship.id]
    return bool(speeds) and game.top_speed(ship) <= min(speeds) - game.rules.formations.lagging


def may_detach(game: SurfaceBattle, ship: Ship) -> bool:
    others = game.division_of(ship).ships
    if len(others) == 1:
        return False
    if not game.fixed.rigid:
        return True
    return game.top_speed(ship) < game.card(ship).speed and lags(game, ship, others)


def joinable(game: SurfaceBattle, ship: Ship) -> list[Division]:
    """The divisions that a lone ship could join."""
    return [
        division
        for division in game.commanded(ship.side)
        if division.id != ship.division
        and division.name not in game.fixed.ids
        and len(division.ships) < game.fixed.rule_set.most_ships
        and not (division.errand or division.plot or division.evading or division.asleep)
        and ship.yards_to(game.ships[division.ships[-1]]) <= game.rules.formations.joins_within
        and not lags(game, ship, division.ships)
        and is_free(game, game.leader(division))
    ]


def is_free(game: SurfaceBattle, ship: Ship) -> bool:
    """Whether a ship can be steered: its morale holds, its rudder works, and it can move."""
    return not ship.broken and "rudder" not in ship.troubles and game.top_speed(ship) > 0


def join(game: SurfaceBattle, ship: Ship, division: Division) -> None:
    game.division_of(ship).ships.remove(ship.id)
    division.ships.append(ship.id)
    ship.division = division.id
