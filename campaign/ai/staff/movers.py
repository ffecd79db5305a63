"""The units that are still in port, and what each would bring to each area."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from campaign.ai.odds.force import Force, force_of
from campaign.ai.odds.worth import Worth
from campaign.rules.air_units import has_airfield
from campaign.rules.routes import distances, passing_faces, reach
from campaign.state.board import Place, Unit
from campaign.state.position import Duty, Position
from tactical.core.sides import Side

if TYPE_CHECKING:
    from mypy_extensions import i64

CARRIER: Final = 0
GUNSHIP: Final = 1
AIR: Final = 2
MARINES: Final = 3
ARMS: Final = 4


def might(force: Force) -> i64:
    """One number for a force, by which a side's reserves are shared out."""
    staying: i64 = (force.decks + force.screen) // 4 + force.aloft // 5
    return force.strike() * 3 // 2 + force.gunfire + staying


def arrival(position: Position, unit: Unit, duty: Duty, steps: int) -> int:
    """The percentage chance that it is on that duty so many areas away."""
    free, furthest = reach(position, unit, duty)
    if steps == 0 or steps > furthest:
        return 0
    return 100 if steps <= free else 100 * passing_faces(position.speed(unit)) // 6


class Routes:
    def __init__(self, position: Position, side: Side) -> None:
        self.position = position
        self.side = side
        self._known: dict[int, list[int]] = {}

    def steps(self, place: Place) -> list[int]:
        if place.id not in self._known:
            self._known[place.id] = distances(self.position, place, self.side)
        return self._known[place.id]

    def chances(self, unit: Unit, place: Place, duty: Duty) -> list[int]:
        """Of `arrival`, by area."""
        steps = self.steps(place)
        by_steps = [arrival(self.position, unit, duty, count) for count in range(max(steps) + 1)]
        return [by_steps[count] for count in steps]


class Mover:
    """By area id, `sweeping` and `patrolling` are what it brings, or None where it cannot go.
    Movers with the same `pattern` are interchangeable."""

    def __init__(self, unit: Unit, worth: Worth, routes: Routes) -> None:
        position, berth = worth.position, worth.position.berth(unit)
        self.unit = unit
        self.arm: i64 = CARRIER if unit.is_carrier else GUNSHIP
        self.force = force_of(position, unit, worth.unit(unit), False)
        self.might = max(10, might(self.force))
        self.price: i64 = 0  # what it could gain elsewhere
        kind = (worth.unit(unit) * 1024 + self.might) * 16 + position.speed(unit)
        self.pattern = (kind * 256 + berth.id) * 256  # with room for an area
        if unit.is_air:
            fields = [has_airfield(position, area, unit.side) for area in position.board.areas]
            self.arm, self.chances = AIR, [100 if field else 0 for field in fields]
        else:
            self.arm = MARINES if unit.is_marines else self.arm
            self.chances = routes.chances(unit, berth, Duty.SWEEP)
        self.sweeping = [self._arriving(chance) for chance in self.chances]
        self.patrolling = self.sweeping
        if unit.is_ship and position.phase == "patrols":
            self.patrolling = [self._on_patrol(c) for c in routes.chances(unit, berth, Duty.PATROL)]

    def _arriving(self, chance: int) -> Force | None:
        return None if chance < 30 else self.force if chance == 100 else self.force.share(chance)

    def _on_patrol(self, chance: int) -> Force | None:
        """One that fails its speed roll still fights."""
        if chance < 30:
            return None
        force = Force()
        force.add(self.force)
        force.patrols = chance
        return force


def by_arm(movers: list[Mover]) -> list[list[Mover]]:
    arms: list[list[Mover]] = [[] for _ in range(ARMS)]
    for mover in movers:
        arms[mover.arm].append(mover)
    return arms
