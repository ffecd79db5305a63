"""A scenario's forces laid out on its chart, as the operation begins."""

from __future__ import annotations

from typing import Final

from tactical.convoy.charts import ConvoyCharts
from tactical.convoy.kinds import NOWHERE, ForceDuty
from tactical.convoy.navigable_water import NavigableWater, spread
from tactical.convoy.pieces import ConvoySideState, NavalForce, Vessel, Wing
from tactical.convoy.setup import ConvoySetup, SailingSetup, WingSetup
from tactical.convoy.waters import Waters, waters_of
from tactical.core.battle import Kind
from tactical.core.names import fold, look_up
from tactical.core.record import clone
from tactical.core.sides import Side

MOST_LAYOUTS: Final = 8
NO_LIMIT: Final = 100_000
Limits = tuple[int, int, int, int]  # south, north, west and east, in hundredths of a degree
UNLIMITED: Final[Limits] = (-NO_LIMIT, NO_LIMIT, -NO_LIMIT, NO_LIMIT)


def _hundredths(degrees: float | None, default: int) -> int:
    return default if degrees is None else round(100 * degrees)


class ForcePlan:
    """A scenario's force, with its places turned into hexes."""

    def __init__(
        self, setup: SailingSetup, side: Side, duty: ForceDuty, start: int, route: list[int]
    ):
        self.setup = setup
        self.name: str = setup.name
        self.side = side
        self.duty = duty
        self.start = start
        self.route = route
        self.port = route[-1] if route else start
        self.speed: int = setup.speed or NO_LIMIT
        self.radar: bool = setup.radar
        self.convoy_speed = 0  # of its merchants in company
        self.station = self.transfer = ""
        self.limits: Limits = (
            _hundredths(setup.south_limit, -NO_LIMIT),
            _hundredths(setup.north_limit, NO_LIMIT),
            _hundredths(setup.west_limit, -NO_LIMIT),
            _hundredths(setup.east_limit, NO_LIMIT),
        )

    def may_enter(self, position: tuple[int, int]) -> bool:
        south, north, west, east = self.limits
        return south <= position[0] <= north and west <= position[1] <= east


class ConvoyLayout:
    """Everything that stays the same through an operation, and the pieces as they start."""

    def __init__(self, charts: ConvoyCharts, setup: ConvoySetup) -> None:
        self.charts = charts
        self.setup = setup
        self.waters: Waters = waters_of(charts, setup.chart, setup.date.month, setup.hostile_coast)
        self.grid = self.waters.grid
        self.sides: list[Side] = setup.sides
        self.escort: Side = setup.escorting
        self.raider: Side = setup.raiding
        self.solitaire: bool = setup.solitaire
        self.plans: dict[str, ForcePlan] = {}
        self.ships: list[Vessel] = []
        self.wings: list[Wing] = []
        self.bases: dict[str, int] = {}
        self._forces: list[NavalForce] = []
        self._waters: dict[tuple[Limits, int, int], NavigableWater] = {}
        self._ranges: dict[tuple[int, int], tuple[str, ...]] = {}
        fields = [wing.base for wing in setup.command(self.raider).air if wing.base]
        self.raiding_bases = [self.waters.spot(name) for name in fields]
        self.from_base = spread(self.grid, self.raiding_bases, [True] * self.grid.size)
        for side in self.sides:
            for force in setup.command(side).forces:
                self._add_force(force, side)
            for wing in setup.command(side).air:
                self._add_wing(wing, side)
        self.ship_numbers = {ship.name: ship.id for ship in self.ships}

    def bases_of(self, side: Side) -> list[str]:
        return list(dict.fromkeys([w.base for w in self.wings if w.side is side and w.base]))

    def headquarters(self, side: Side) -> ConvoySideState:
        """A fresh copy of a side's pieces as the scenario starts them."""
        forces = [clone(force) for force in self._forces if force.side is side]
        wings = [clone(wing) for wing in self.wings if wing.side is side]
        return ConvoySideState(side, forces, wings, [], [], [])

    def starting_hex(self, force: str) -> int:
        """The hex in which the scenario starts a force."""
        return next(each.hex for each in self._forces if each.name == force)

    def navigable_water(
        self, plan: ForcePlan, from_coast: int = 0, from_base: int = 0
    ) -> NavigableWater:
        """The sea within a force's limits that is at least so many hexes from the hostile coast and
        from the raider's air bases."""
        key, waters = (plan.limits, from_coast, from_base), self.waters
        if plan.limits == UNLIMITED and not from_coast and not from_base:
            return waters.sea
        if key not in self._waters:
            allowed = [
                waters.sea.open[cell]
                and plan.may_enter(waters.positions[cell])
                and waters.from_coast[cell] >= from_coast
                and self.from_base[cell] >= from_base
                for cell in range(self.grid.size)
            ]
            self._waters[key] = NavigableWater(self.grid, allowed)
        return self._waters[key]

    def names_within(self, cell: int, radius: int) -> tuple[str, ...]:
        """The names of the places and open-sea hexes within a radius."""
        if (cell, radius) not in self._ranges:
            waters, grid = self.waters, self.grid
            places = [n for n, at in waters.places.items() if grid.distance(cell, at) <= radius]
            sea = [grid.names[each] for each in grid.within(cell, radius) if waters.sea.open[each]]
            if len(self._ranges) >= grid.size // 10:
                self._ranges.clear()
            self._ranges[cell, radius] = tuple(places + sea)
        return self._ranges[cell, radius]

    def _at_sea(self, spot: str) -> int:
        return self.waters.sea.nearest(self.waters.spot(spot))

    def _force_named(self, name: str, side: Side) -> SailingSetup:
        forces = {force.name: force for force in self.setup.command(side).forces}
        return forces[look_up(name, list(forces), "force of that side named")]

    def _add_force(self, setup: SailingSetup, side: Side) -> None:
        ships = self._add_ships(setup, side)
        kinds = [ship.kind for ship in ships]
        duty = ForceDuty.CONVOY if Kind.MERCHANT in kinds else ForceDuty(setup.duty)
        duty = ForceDuty.SUBMARINE if Kind.SUBMARINE in kinds else duty
        leader = self._force_named(setup.station, side) if setup.station else setup
        start = self._at_sea(setup.start or leader.start or "")
        plan = ForcePlan(setup, side, duty, start, [self._at_sea(spot) for spot in setup.route])
        slowest = min([self.charts.ships[ship.type].speed for ship in ships])
        plan.convoy_speed = min(slowest, setup.speed or self.charts.rules.movement.convoy_speed)
        plan.station = leader.name if setup.station else ""
        plan.transfer = self._force_named(setup.transfer.to, side).name if setup.transfer else ""
        self.plans[plan.name] = plan
        water = self.navigable_water(plan)
        if duty is ForceDuty.SUBMARINE:
            line = [start]
            for spot in plan.route:
                line += water.path(line[-1], spot)
            for number, boat in enumerate(ships):
                cell = water.nearest(line[number * (len(line) - 1) // max(1, len(ships) - 1)])
                force = NavalForce(boat.name, side, duty, plan.name, cell, [boat.id], [], [])
                force.sails = setup.sails
                self._forces.append(force)
            return
        numbers, cell = [ship.id for ship in ships], water.nearest(start)
        force = NavalForce(plan.name, side, duty, plan.name, cell, numbers, plan.route.copy(), [])
        force.sails = setup.sails if setup.start else max(setup.sails, leader.sails)
        force.station = plan.station
        force.stands_off = duty is ForceDuty.CRUISERS or duty is ForceDuty.BATTLE_FLEET
        self._forces.append(force)

    def _add_ships(self, setup: SailingSetup, side: Side) -> list[Vessel]:
        first, aces = len(self.ships), [fold(ace) for ace in setup.aces]
        for typed, names in setup.named():
            key = look_up(typed, list(self.charts.ships), "type of ship named")
            data = self.charts.ships[key]
            counters = -(-len(names) // data.to_a_counter)
            for n in range(counters):
                group = names[n * len(names) // counters : (n + 1) * len(names) // counters]
                name, hull = "/".join(group), data.hull * len(group)
                self.ships.append(
                    Vessel(
                        len(self.ships),
                        name,
                        side,
                        key,
                        data.kind,
                        setup.name,
                        len(group),
                        hull,
                        data.salvoes,
                        fold(name) in aces,
                    )
                )
        return self.ships[first:]

    def _add_wing(self, setup: WingSetup, side: Side) -> None:
        key = look_up(setup.type, list(self.charts.aircraft), "type of aircraft named")
        wing = Wing(len(self.wings), setup.name, side, key, setup.aircraft, "", NOWHERE)
        if setup.base is not None:
            wing.base = self.waters.spelling(setup.base)
            self.bases[wing.base] = self.waters.spot(setup.base)
        else:
            ships = {ship.name: ship for ship in self.ships if ship.side is side}
            ship = ships[look_up(setup.carrier or "", list(ships), "ship of that side named")]
            wing.carrier = ship.id
            wing.covers = ship.plan if self.charts.aircraft[key].fighter else ""
        if setup.searches is not None:
            wing.searches = self._at_sea(setup.searches)
        if setup.covers is not None:
            wing.covers = self._force_named(setup.covers, side).name
        if setup.ready > 1:
            wing.rests_until = setup.ready
        self.wings.append(wing)


_recent: Final[list[ConvoyLayout]] = []


def layout_of(charts: ConvoyCharts, setup: ConvoySetup) -> ConvoyLayout:
    """A scenario's layout, which is made once and shared by every game, copy and view of it."""
    for layout in _recent:
        if layout.charts is charts and layout.setup is setup:
            return layout
    for layout in _recent:
        if layout.setup == setup and layout.charts.data == charts.data:
            layout.charts, layout.setup = charts, setup
            return layout
    _recent.insert(0, ConvoyLayout(charts, setup))
    del _recent[MOST_LAYOUTS:]
    return _recent[0]
