"""The cadet's reading of the chart: who is in each area, and who could still get there."""

from __future__ import annotations

from typing import Final

from campaign.ai.cadet.strength import RoughStrength, area_worth, odds
from campaign.rules.air_units import has_airfield
from campaign.rules.routes import distances, may_sail, reach
from campaign.state.board import Area, Unit
from campaign.state.position import Duty, Position
from tactical.core.sides import Side, enemy

SURE_SPEED: Final = 6  # a ship this fast is sent even where it needs a speed roll
MOST_AIR_UNITS: Final = 3  # expected in any one area


class ChartSurvey:
    """`enemy_share` is the percentage of the enemy's uncommitted units expected in any one area."""

    def __init__(self, position: Position, side: Side, enemy_share: int) -> None:
        self.position = position
        self.side = side
        self.areas = position.board.areas
        self._routes: dict[int, list[int]] = {}
        self._ready: dict[Side, list[Unit]] = {}
        self.worth = [area_worth(position, area, side) for area in self.areas]
        self.own = [
            RoughStrength().add(position, position.forces(area, side)) for area in self.areas
        ]
        self.other = [
            RoughStrength().add(position, position.forces(a, enemy(side))) for a in self.areas
        ]
        if enemy_share:
            for area in self.areas:
                self.other[area.id].add(position, self.reserves(area, enemy(side)), enemy_share)

    def distance(self, unit: Unit, area: Area) -> int:
        place = self.position.berth(unit)
        if place.id not in self._routes:
            self._routes[place.id] = distances(self.position, place, unit.side)
        return self._routes[place.id][area.id]

    def can_count_on(self, unit: Unit, area: Area, duty: Duty) -> bool:
        free, furthest = reach(self.position, unit, duty)
        limit = furthest if self.position.speed(unit) >= SURE_SPEED else free
        return 0 < self.distance(unit, area) <= limit

    def reserves(self, area: Area, side: Side) -> list[Unit]:
        """The ships in port that could sweep into the area, and air units yet to be placed."""
        position = self.position
        if side not in self._ready:
            self._ready[side] = [unit for unit in position.ready(side) if may_sail(position, unit)]
        ships = [unit for unit in self._ready[side] if unit.is_ship]
        flies = position.phase in ("patrols", "air units") and has_airfield(position, area, side)
        air = [unit for unit in self._ready[side] if unit.is_air][:MOST_AIR_UNITS] if flies else []
        return [ship for ship in ships if self.can_count_on(ship, area, Duty.SWEEP)] + air

    def odds(self, area: Area, own: RoughStrength) -> int:
        return odds(self.position, area, self.side, own, self.other[area.id])

    def odds_with_support(self, area: Area, percent: int) -> int:
        support = self.reserves(area, self.side)
        return self.odds(area, self.own[area.id].copy().add(self.position, support, percent))

    def threatened(self, area: Area) -> bool:
        return self.other[area.id].air + self.other[area.id].guns > 0

    def by_worth(self) -> list[Area]:
        return sorted(self.areas, key=lambda area: -self.worth[area.id])
