"""Surface rule 6: errands. A ship steers itself to tow another, pick up survivors, or ram."""

from __future__ import annotations

from typing import Final

from tactical.core.geometry import length, offset
from tactical.surface.events import SurvivorsRescued
from tactical.surface.game import SurfaceBattle
from tactical.surface.helm import HelmLimits, Leg
from tactical.surface.pieces import AFLOAT, NOBODY, Division, Presence, Ship
from tactical.surface.rules.divisions import fall_out
from tactical.surface.rules.formations import make_for
from tactical.surface.rules.tows import needs_a_tow, pass_line
from tactical.surface.sea import KNOT, bearing

CLOSING_TURNS: Final = 3  # a ship takes the speed that would cover the gap in so many turns
STEERAGE_WAY: Final = 2  # knots
BERTH: Final = 66  # percent of the distance that counts as alongside, at which a ship stops


def send(game: SurfaceBattle, ship: Ship, errand: str, mark: Ship) -> None:
    division = fall_out(game, ship)
    division.errand, division.mark, division.withdrawing = errand, mark.id, False


def approach(game: SurfaceBattle, division: Division, helm: HelmLimits) -> list[Leg]:
    """The legs that take a ship toward the object of its errand."""
    ship = game.leader(division)
    if division.errand == "ram":
        mark = game.reports[division.mark]
        has_moved = game.fixed.in_turn and mark.seen == game.turn
        x, y = offset(mark.pose, 0 if has_moved else mark.speed * KNOT)
        if length(x - ship.x, y - ship.y) <= helm.most * KNOT:
            return helm.toward(x, y)
        return helm.steering(bearing(x - ship.x, y - ship.y), helm.most)
    mark = game.ships[division.mark]
    gap = ship.yards_to(mark) - game.rules.errands.last_approach // 2
    knots = gap // (CLOSING_TURNS * KNOT) + STEERAGE_WAY
    return helm.steering(bearing(mark.x - ship.x, mark.y - ship.y), knots)


def comes_alongside(game: SurfaceBattle, division: Division) -> bool:
    """Moves a ship alongside the object of its errand, if it is near and slow enough to stop.
    Returns whether it did."""
    if division.errand not in ("tow", "rescue"):
        return False
    ship, mark, rules = game.leader(division), game.ships[division.mark], game.rules.errands
    helm = game.helm(division)
    if (
        ship.yards_to(mark) > min(rules.last_approach, helm.most * KNOT + rules.alongside)
        or helm.least
    ):
        return False
    side = bearing(ship.x - mark.x, ship.y - mark.y)
    x, y = offset((mark.x, mark.y, side), rules.alongside * BERTH // 100)
    make_for(ship, x, y, helm.most * KNOT)
    ship.speed = division.speed = division.way_lost = 0
    return True


def finish_errands(game: SurfaceBattle) -> None:
    for side in game.sides:
        for division in game.commanded(side):
            if division.errand and _is_over(game, division):
                division.errand, division.mark = "", NOBODY


def _is_over(game: SurfaceBattle, division: Division) -> bool:
    """Whether an errand has ended. A ship that is alongside makes its rescue or passes its line."""
    ship, mark = game.leader(division), game.ships[division.mark]
    if division.errand == "ram":
        return game.reports[mark.id].status is not AFLOAT
    if mark.rescued if division.errand == "rescue" else not needs_a_tow(game, mark):
        return True
    if ship.speed or ship.yards_to(mark) > game.rules.errands.alongside:
        return False
    if division.errand == "rescue":
        mark.rescued = True
        game.note(ship.side, SurvivorsRescued(ship.name, mark.name))
    elif mark.speed == 0:
        pass_line(game, ship, mark)
    return mark.rescued or mark.tug != NOBODY


def has_survivors(game: SurfaceBattle, ship: Ship) -> bool:
    return game.fixed.salvo and ship.status is Presence.SUNK and not ship.rescued
