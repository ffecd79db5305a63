"""Evasive routing: the path to port that is least exposed to the raider's bombers."""

from __future__ import annotations

from functools import lru_cache
from heapq import heappop, heappush
from typing import Final

from tactical.convoy.forces import MOST_LAYOUTS, ConvoyLayout

# What it costs to cross a hex.
OPEN_SEA: Final = 10
ALL_BOMBERS: Final = 30  # added where every bomber has an easy flight
NEAR_ICE: Final = 12
UNREACHED: Final = 1_000_000
# The weight of a bomber's threat to a hex, by the length of its flight.
EASY_FLIGHT: Final = 3
LONG_FLIGHT: Final = 2


def _hex_costs(layout: ConvoyLayout) -> list[int]:
    """The cost of crossing each hex."""
    rules, grid, waters = layout.charts.rules, layout.grid, layout.waters
    threat, most = [0] * grid.size, 1
    for wing in [each for each in layout.wings if each.side is layout.raider and each.base]:
        data, base = layout.charts.aircraft[wing.type], layout.bases[wing.base]
        weight: int = data.attack * wing.aircraft
        easy: int = data.range * rules.air.far_percent // 100
        most += EASY_FLIGHT * weight
        for cell in grid.within(base, data.range) if weight else []:
            near = grid.distance(base, cell) <= easy
            threat[cell] += weight * (EASY_FLIGHT if near else LONG_FLIGHT)
    reach: int = rules.hazards.ice_reach if layout.setup.options.pack_ice else -1
    ice = [NEAR_ICE if hexes <= reach else 0 for hexes in waters.from_ice]
    return [OPEN_SEA + ALL_BOMBERS * threat[cell] // most + ice[cell] for cell in range(grid.size)]


@lru_cache(maxsize=4 * MOST_LAYOUTS)
def _next_hexes(layout: ConvoyLayout, port: int) -> list[int]:
    """For each sea hex, the next hex on the safest path to a port."""
    grid, hex_costs = layout.grid, _hex_costs(layout)
    costs, onward = [UNREACHED] * grid.size, [port] * grid.size
    costs[port], frontier = 0, [(0, port)]
    while frontier:
        cost, cell = heappop(frontier)
        for beside in grid.neighbours[cell] if cost == costs[cell] else []:
            if layout.waters.sea.open[beside] and cost + hex_costs[cell] < costs[beside]:
                costs[beside], onward[beside] = cost + hex_costs[cell], cell
                heappush(frontier, (costs[beside], beside))
    return onward


def safest_way(layout: ConvoyLayout, cell: int, port: int) -> list[int]:
    """The hexes of the safest path to a port, not counting the start."""
    onward, way = _next_hexes(layout, port), [cell]
    while way[-1] != port:
        way.append(onward[way[-1]])
    return way[1:]
