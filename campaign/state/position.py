"""Where every unit stands, and who holds what. Flat lists, so that a copy is cheap."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final

from campaign.state.board import Area, Board, Location, Place, Unit
from tactical.core.record import Record
from tactical.core.sides import JAPAN, Side

# Where a unit is when it is not on the chart.
AWAITED: Final = -1
SUNK: Final = -2
WITHDRAWN: Final = -3


class Duty(StrEnum):
    READY = "ready"  # in a port or base, and may sail this turn
    REPAIR = "repair"
    RESTING = "resting"  # in a port or base for the rest of the turn
    PATROL = "patrol"
    SWEEP = "sweep"  # at sea without patrolling: also marines and submarines
    HOMING = "homing"  # out of the fight, and waiting for its owner to pick a port


@dataclass(frozen=True)
class Wear:
    """The hull boxes that a ship has lost in carrier battles this turn, and the aircraft it has
    left. For an air unit, `boxes` are the points that its airfield has lost."""

    boxes: int
    aircraft: int
    full_aircraft: int


@dataclass(frozen=True)
class Loss:
    unit: int
    turn: int
    location: int
    cause: str


@dataclass
class Position(Record):
    board: Board
    # By unit id:
    at: list[int]  # a location's id, or a constant above; change it only by `put` and `take_off`
    duty: list[Duty]
    damage: list[int]
    due: list[int]  # the turn an awaited unit arrives
    # By location id: an area's flag, or a place's owner.
    holder: list[Side | None]
    turn: int = 1
    phase: str = "arrivals"
    score: int = 0
    score_by_turn: list[int] = field(default_factory=list)
    losses: list[Loss] = field(default_factory=list)
    # Cleared at the end of each turn:
    repairs_made: dict[int, int] = field(default_factory=dict)  # by place id
    wear: dict[int, Wear] = field(default_factory=dict)  # by unit id
    fought: list[int] = field(default_factory=list)  # area ids

    def __post_init__(self) -> None:
        # What `present` has found for each location and side, kept until a unit enters or leaves.
        # It is empty until `present` is first called, so that a copy is cheap.
        self._present: list[list[Unit] | None] = []

    def holds(self, side: Side, location: Location) -> bool:
        return self.holder[location.id] is side

    def on_chart(self, unit: Unit) -> bool:
        return self.at[unit.id] >= 0

    def at_sea(self, unit: Unit) -> bool:
        return 0 <= self.at[unit.id] < len(self.board.areas)

    def in_port(self, unit: Unit) -> bool:
        """Whether the unit is in a port or a base."""
        return self.at[unit.id] >= len(self.board.areas)

    def location(self, unit: Unit) -> Location:
        return self.board.locations[self.at[unit.id]]

    def berth(self, unit: Unit) -> Place:
        """The port or base that the unit is in."""
        return self.board.place(self.at[unit.id])

    def where(self, unit: Unit) -> str:
        """The name of the unit's location, or "awaited", "withdrawn" or "sunk"."""
        at = self.at[unit.id]
        if at == AWAITED:
            return "awaited"
        if at == WITHDRAWN:
            return "withdrawn"
        return "sunk" if at == SUNK else self.board.locations[at].name

    def present(self, location: Location, side: Side) -> list[Unit]:
        """A side's units in a location, as a shared list that the caller must not change."""
        if not self._present:
            self._present = [None] * (2 * len(self.board.locations))
        index = _present_index(location.id, side)
        units = self._present[index]
        if units is None:
            at, here = self.at, location.id
            units = [unit for unit in self.board.units_of(side) if at[unit.id] == here]
            self._present[index] = units
        return units

    def units_at(self, location: Location, side: Side) -> list[Unit]:
        return self.present(location, side).copy()

    def fights(self, unit: Unit) -> bool:
        """Whether a unit at sea takes part in battle: submarines and homing units do not."""
        return not unit.is_submarine and self.duty[unit.id] is not Duty.HOMING

    def forces(self, area: Area, side: Side) -> list[Unit]:
        """A side's units that take part in a battle in the area."""
        return [unit for unit in self.present(area, side) if self.fights(unit)]

    def ready(self, side: Side) -> list[Unit]:
        """The units in ports and bases that have been given nothing to do this turn."""
        return [unit for unit in self.board.units_of(side) if self.is_ready(unit)]

    def is_ready(self, unit: Unit) -> bool:
        return self.in_port(unit) and self.duty[unit.id] is Duty.READY

    def homing(self, side: Side) -> list[Unit]:
        """A side's units that are waiting to be sent to port."""
        units, homing = self.board.units, Duty.HOMING
        return [
            units[index]
            for index, duty in enumerate(self.duty)
            if duty is homing and units[index].side is side
        ]

    def put(self, unit: Unit, location: Location, duty: Duty) -> None:
        self._move(unit, location.id)
        self.duty[unit.id] = duty

    def take_off(self, unit: Unit, state: int) -> None:
        """Takes a unit off the chart. `state` is AWAITED, SUNK or WITHDRAWN."""
        self._move(unit, state)

    def _move(self, unit: Unit, destination: int) -> None:
        self._forget_present(self.at[unit.id], unit.side)
        self._forget_present(destination, unit.side)
        self.at[unit.id] = destination

    def _forget_present(self, location: int, side: Side) -> None:
        if location >= 0 and self._present:
            self._present[_present_index(location, side)] = None

    # Campaign rule 4: what damage does to a unit's factors.

    def crippled(self, unit: Unit) -> bool:
        damage = self.damage[unit.id]
        return damage > 0 and damage >= unit.armor and not unit.is_air

    def bottomed(self, unit: Unit) -> bool:
        return self.damage[unit.id] > unit.armor

    def speed(self, unit: Unit) -> int:
        return max(1, unit.speed - self.damage[unit.id])

    def gunnery(self, unit: Unit) -> int:
        if self.crippled(unit):
            return min(unit.gunnery, self.board.rules.crippled_gunnery)
        return unit.gunnery

    def gunnery_bonus(self, unit: Unit) -> bool:
        return unit.gunnery_bonus and self.damage[unit.id] == 0

    def airstrike(self, unit: Unit) -> int:
        if unit.airstrike == 0 or self.crippled(unit):
            return 0
        wear = self.wear.get(unit.id)
        if wear is None:
            return unit.airstrike
        return -(-unit.airstrike * wear.aircraft // wear.full_aircraft)


def _present_index(location: int, side: Side) -> int:
    return 2 * location if side is JAPAN else 2 * location + 1


def empty_position(board: Board) -> Position:
    """The starting flags and owners, with every unit still to arrive."""
    count = len(board.units)
    holder: list[Side | None] = [area.first_flag for area in board.areas]
    holder += [place.first_owner for place in board.places]
    due = [unit.arrives for unit in board.units]
    return Position(board, [AWAITED] * count, [Duty.READY] * count, [0] * count, due, holder)
