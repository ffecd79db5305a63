"""Surface rule 3: every division moves at once, by its plot or by its standing orders."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from tactical.core.geometry import Point, length, offset
from tactical.core.sides import Side
from tactical.core.steps import Step
from tactical.surface.events import FellOut
from tactical.surface.game import SurfaceBattle
from tactical.surface.helm import HelmLimits, Leg, corners, legs_of, run_of
from tactical.surface.pieces import AFLOAT, NOBODY, Division, Presence, Ship
from tactical.surface.rules import errands, mines, tows
from tactical.surface.rules.collisions import collide, run_aground
from tactical.surface.rules.divisions import fall_out, is_free
from tactical.surface.rules.formations import sail
from tactical.surface.rules.smoke import make_smoke
from tactical.surface.sea import KNOT, bearing, turned, turns_between

FULL_SPEED: Final = 50
SHEERS: Final = sorted(range(-7, 9), key=abs)  # every turn of two points, the least first
LOOK_AHEAD: Final = 6000  # the yards of clear water that a withdrawing ship wants ahead of it
NEARNESS: Final = 1_000_000  # keeps a sum of small fractions in whole numbers


def line_of_retreat(game: SurfaceBattle, ship: Ship) -> int:
    """The bearing away from the enemy's known or rumoured positions. Nearer ones count more."""
    known = [r for r in game.reports if r.side is not ship.side and r.status is AFLOAT]
    known = known or [
        r for r in game.reports if r.side is not ship.side and r.status is Presence.LOST_SIGHT
    ]
    east = north = 0
    for x, y in [(r.x, r.y) for r in known] or game.bridge(ship.side).rumours:
        gap = length(ship.x - x, ship.y - y) // KNOT + 1
        east += (ship.x - x) * NEARNESS // gap**3
        north += (ship.y - y) * NEARNESS // gap**3
    return bearing(east, north) if east or north else ship.heading


def nearest_of(places: list[Point], ship: Ship) -> Point | None:
    best: Point | None = None
    least = -1
    for x, y in places:
        gap = length(x - ship.x, y - ship.y)
        if least < 0 or gap < least:
            best, least = (x, y), gap
    return best


def hazard(game: SurfaceBattle, ship: Ship, x1: int, y1: int, x2: int, y2: int) -> str:
    """The name of the land or the known mines on a line, or ""."""
    if island := game.fixed.land_between(x1, y1, x2, y2):
        return island.name
    return "a minefield" if mines.charted_across(game, ship, x1, y1, x2, y2) else ""


def hazard_on(game: SurfaceBattle, ship: Ship, legs: list[Leg], beyond: int = 0) -> str:
    """The first hazard on some legs, or within `beyond` yards straight on from them; or ""."""
    if not (game.fixed.islands or game.minefields):
        return ""
    poses = corners(ship.pose, [*legs, (beyond // KNOT, 0)])
    for i in range(1, len(poses)):
        if found := hazard(game, ship, poses[i - 1][0], poses[i - 1][1], poses[i][0], poses[i][1]):
            return found
    return ""


def retreat_legs(game: SurfaceBattle, leader: Ship, helm: HelmLimits) -> list[Leg]:
    """The legs of a withdrawing division. It holds a course within two points of its line of
    retreat, or else takes the nearest that is clear of land and mines."""
    away = line_of_retreat(game, leader)
    if abs(turns_between(leader.heading, away)) <= 1 and leader.speed:
        away = leader.heading
    for sheer in SHEERS:
        course = turned(away, sheer)
        legs = helm.steering(course, FULL_SPEED)
        x, y = offset((leader.x, leader.y, course), LOOK_AHEAD)
        foul = hazard(game, leader, leader.x, leader.y, x, y)
        if not (foul or hazard_on(game, leader, legs, LOOK_AHEAD // 2)):
            return legs
    return helm.steering(away, 0)


def intended_legs(game: SurfaceBattle, division: Division) -> list[Leg]:
    """The legs that a division will run this turn, as its orders stand."""
    helm, leader = game.helm(division), game.leader(division)
    if "rudder" in leader.troubles:
        speed = helm.speed_for(leader.speed)
        sheer = leader.jam * game.rules.damage.jammed_turns if speed else 0
        return [(speed // 2, sheer), (speed - speed // 2, 0)]
    if division.plot:
        return helm.completed(legs_of(division.plot))
    if division.errand:
        return errands.approach(game, division, helm)
    if division.withdrawing:
        return retreat_legs(game, leader, helm)
    return helm.steering(division.course, division.speed)


def shed_stragglers(game: SurfaceBattle) -> None:
    """Surface rule 4: a ship that cannot be steered leaves its division at once."""
    for ship in game.ships:
        if ship.status is AFLOAT and not is_free(game, ship):
            if len(game.division_of(ship).ships) > 1:
                game.note(ship.side, FellOut(ship.name))
            division = fall_out(game, ship)
            division.withdrawing, division.errand = division.withdrawing or ship.broken, ""
            division.evading = False


@dataclass(frozen=True)
class SideMoves(Step):
    """Moves one side's ships. Collisions, land and mines are checked once both sides have moved."""

    side: Side

    def run(self, game: SurfaceBattle) -> None:
        divisions = game.commanded(self.side)
        plans = [intended_legs(game, division) for division in divisions]
        for index, division in enumerate(divisions):
            _move(game, division, plans[index])
        tows.drag_tows(game, self.side)


@dataclass(frozen=True)
class MoveIsSeen(Step):
    """When the sides move in turn, the second sees the move of each ship that it had in sight."""

    side: Side

    def run(self, game: SurfaceBattle) -> None:
        for ship in game.afloat(self.side):
            if game.reports[ship.id].status is AFLOAT:
                game.report(ship)


@dataclass(frozen=True)
class AfterTheMove(Step):
    def run(self, game: SurfaceBattle) -> None:
        run_aground(game)
        collide(game)
        make_smoke(game)
        mines.work_minefields(game)
        errands.finish_errands(game)


def _move(game: SurfaceBattle, division: Division, legs: list[Leg]) -> None:
    for index in division.ships:
        game.ships[index].evading = division.evading
    if game.leader(division).tug != NOBODY or errands.comes_alongside(game, division):
        return
    sail(game, division, legs)
    division.way_lost = game.fixed.rule_set.turn_loss * len([leg for leg in legs if leg[1]])
    if division.plot or division.withdrawing or division.errand:
        division.course, division.speed = game.leader(division).heading, run_of(legs)
    division.plot = ""
