"""Both sides' forces as the staff plays a deployment through: at sea, and in reserve."""

from __future__ import annotations

from typing import Final

from campaign.ai.odds.estimate import AreaEstimate
from campaign.ai.odds.force import ForceSums
from campaign.ai.odds.worth import Worth
from campaign.ai.staff.allotment import ReserveAssignment
from campaign.ai.staff.front import ValueCache
from campaign.ai.staff.reserves import AIR, MARINES, Reserve, Routes
from campaign.rules.routes import may_sail
from campaign.rules.surprise import hawaii
from campaign.state.board import Area, Unit
from tactical.core.sides import ALLIES, JAPAN, Side

# The stages of a deployment, in order. Japan has the first move in each.
PATROLS: Final = 0
AIR_UNITS: Final = 1
LANDING_FORCES: Final = 2
SWEEPS: Final = 3


class SideForces:
    """One side's forces. `at_sea` is by area id, and `sent` has the postings that are only
    imagined."""

    def __init__(self, at_sea: list[ForceSums], reserves: list[Reserve], may_patrol: bool) -> None:
        self.at_sea = at_sea
        self.reserves = reserves
        self.may_patrol = may_patrol
        self.sent: list[ReserveAssignment] = []

    def copy(self) -> SideForces:
        forces = SideForces(self.at_sea.copy(), self.reserves.copy(), self.may_patrol)
        forces.sent = self.sent.copy()
        return forces


class Dispositions:
    def __init__(
        self, worth: Worth, estimates: list[AreaEstimate], japan: SideForces, allies: SideForces
    ) -> None:
        self.worth = worth
        self.estimates = estimates
        self.japan = japan
        self.allies = allies
        self._caches: dict[int, ValueCache] = {}

    def forces(self, side: Side) -> SideForces:
        return self.japan if side is JAPAN else self.allies

    def copy(self) -> Dispositions:
        copy = Dispositions(self.worth, self.estimates, self.japan.copy(), self.allies.copy())
        copy._caches = self._caches
        return copy

    def cache(self, area: int, invader: Side | None) -> ValueCache:
        """The area's cached estimate, given the side whose marines could still come there, if
        any."""
        key = 3 * area + (0 if invader is None else 1 if invader is JAPAN else 2)
        if key not in self._caches:
            estimate = self.estimates[area]
            if invader is not None:
                estimate = estimate.under_threat(invader, self.worth.weights.invasion)
            self._caches[key] = ValueCache(estimate)
        return self._caches[key]


def stage_of(reserve: Reserve) -> int:
    """The last stage in which the unit can be sent."""
    return AIR_UNITS if reserve.arm == AIR else LANDING_FORCES if reserve.arm == MARINES else SWEEPS


def dispositions_at(worth: Worth, stage: int, side: Side) -> Dispositions:
    """The dispositions when the side is to move in this stage."""
    areas = worth.position.board.areas
    estimates = [
        AreaEstimate(worth.stake(area, JAPAN), worth.stake(area, ALLIES)) for area in areas
    ]
    japans_stage = stage + 1 if side is ALLIES and stage != AIR_UNITS else stage
    japan, allies = _side_forces(worth, JAPAN, japans_stage), _side_forces(worth, ALLIES, stage)
    return Dispositions(worth, estimates, japan, allies)


def _side_forces(worth: Worth, side: Side, stage: int) -> SideForces:
    position = worth.position
    routes = Routes(position, side)
    ready = [u for u in position.ready(side) if may_sail(position, u) and not u.is_submarine]
    reserves = [Reserve(unit, worth, routes) for unit in ready]
    at_sea = [_at_sea(worth, area, side) for area in position.board.areas]
    return SideForces(at_sea, [r for r in reserves if stage_of(r) >= stage], stage == PATROLS)


def _at_sea(worth: Worth, area: Area, side: Side) -> ForceSums:
    """The side's force in the area. On turn 1 the strike force is left out, since it will not stay,
    and a share of the unlocated American groups is added."""
    position, board = worth.position, worth.position.board
    force = worth.force(position.forces(area, side))
    if position.turn > 1 or (area is hawaii(board) and side is ALLIES):
        return force
    if side is JAPAN:
        return ForceSums() if area is hawaii(board) else force
    surprise = board.rules.surprise
    unlocated: list[Unit] = [unit for unit in board.units if unit.starts_at in surprise.groups]
    faces: int = surprise.group_areas.count(area.code)
    return force.plus(worth.force(unlocated).share(100 * faces // 6)) if faces else force
