"""The units that are still in port, and what each would bring to each area."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from campaign.ai.odds.force import ForceSums, force_of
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
LEAST_MIGHT: Final = 10
LEAST_CHANCE: Final = 30  # percent; a unit is not sent where it is less likely to arrive
# How much each sum adds to a force's might, beside gunfire at 100.
STRIKE_PERCENT: Final = 150
SHIP_STAYING_PERCENT: Final = 25
AIR_STAYING_PERCENT: Final = 20


def might(force: ForceSums) -> i64:
    """A force's strength as one number, by which a side's reserves are shared out."""
    staying: i64 = (force.decks + force.screen) * SHIP_STAYING_PERCENT // 100
    staying += force.aloft * AIR_STAYING_PERCENT // 100
    return force.strike() * STRIKE_PERCENT // 100 + force.gunfire + staying


def arrival(position: Position, unit: Unit, duty: Duty, steps: int) -> int:
    """The percentage chance that the unit takes up this duty `steps` areas from its port."""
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
        """The unit's percentage chance of arriving in each area, by area id."""
        steps = self.steps(place)
        by_steps = [arrival(self.position, unit, duty, count) for count in range(max(steps) + 1)]
        return [by_steps[count] for count in steps]


class Reserve:
    """A unit in port. `sweeping` and `patrolling` give what it would bring to each area, or None
    where it cannot go. Reserves with the same `pattern` are interchangeable."""

    def __init__(self, unit: Unit, worth: Worth, routes: Routes) -> None:
        position, berth = worth.position, worth.position.berth(unit)
        self.unit = unit
        self.arm: i64 = CARRIER if unit.is_carrier else GUNSHIP
        self.force = force_of(position, unit, worth.unit(unit), False)
        self.might = max(LEAST_MIGHT, might(self.force))
        self.price: i64 = 0  # what it could gain elsewhere
        # The pattern packs worth, might, speed and port into one number, with room to add an area.
        kind = (worth.unit(unit) * 1024 + self.might) * 16 + position.speed(unit)
        self.pattern = (kind * 256 + berth.id) * 256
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

    def _arriving(self, chance: int) -> ForceSums | None:
        if chance < LEAST_CHANCE:
            return None
        return self.force if chance == 100 else self.force.share(chance)

    def _on_patrol(self, chance: int) -> ForceSums | None:
        """What the ship brings on patrol. It fights in full even if it fails its speed roll."""
        if chance < LEAST_CHANCE:
            return None
        force = ForceSums()
        force.add(self.force)
        force.patrols = chance
        return force


def by_arm(reserves: list[Reserve]) -> list[list[Reserve]]:
    arms: list[list[Reserve]] = [[] for _ in range(ARMS)]
    for reserve in reserves:
        arms[reserve.arm].append(reserve)
    return arms
