"""The water that a force may use, and the shortest paths across it."""

from __future__ import annotations

from typing import Final

from tactical.convoy.hexes import Grid

FAR: Final = 10_000
MOST_FIELDS: Final = 400


def spread(grid: Grid, sources: list[int], passable: list[bool]) -> list[int]:
    """Each hex's distance from the nearest source, by way of passable hexes."""
    steps = [FAR] * grid.size
    for cell in sources:
        steps[cell] = 0
    frontier, distance = sources, 0
    while frontier:
        distance += 1
        reached = []
        for cell in frontier:
            for beside in grid.neighbours[cell]:
                if steps[beside] == FAR and passable[beside]:
                    steps[beside] = distance
                    reached.append(beside)
        frontier = reached
    return steps


def _largest_body(grid: Grid, allowed: list[bool]) -> list[bool]:
    best, most, left = allowed, 0, allowed
    while sum(left) > most:
        body = [steps != FAR for steps in spread(grid, [left.index(True)], left)]
        if sum(body) > most:
            best, most = body, sum(body)
        left = [free and not taken for free, taken in zip(left, body, strict=True)]
    return best


class NavigableWater:
    """One connected body of water. A goal outside it is replaced by the nearest hex inside."""

    def __init__(self, grid: Grid, allowed: list[bool]) -> None:
        self.grid = grid
        self.open = _largest_body(grid, allowed)
        self.cells = [cell for cell in range(grid.size) if self.open[cell]]
        self._nearest: dict[int, int] = {}
        self._fields: dict[int, list[int]] = {}

    def nearest(self, cell: int) -> int:
        if self.open[cell] or not self.cells:
            return cell
        if cell not in self._nearest:
            gaps = [self.grid.squared_distance(cell, each) for each in self.cells]
            self._nearest[cell] = self.cells[gaps.index(min(gaps))]
        return self._nearest[cell]

    def path(self, start: int, goal: int, most: int = FAR) -> list[int]:
        """The first `most` hexes of a shortest path, not counting the start."""
        goal = self.nearest(goal)
        line = self._line(start, goal)
        if line or start == goal:
            return line[:most]
        field, cells = self._field(goal), [start]
        while cells[-1] != goal and len(cells) <= most:
            here = best = cells[-1]
            for beside in self.grid.neighbours[here]:
                nearer = self.grid.squared_distance(beside, goal) < self.grid.squared_distance(
                    best, goal
                )
                if field[beside] < field[here] and (best == here or nearer):
                    best = beside
            if best == here:
                break
            cells.append(best)
        return cells[1:]

    def reach(self, start: int, most: int) -> dict[int, list[int]]:
        """Each hex within so many moves, with a path to it."""
        ways: dict[int, list[int]] = {start: []}
        frontier = [start]
        for _ in range(most):
            reached = []
            for cell in frontier:
                for beside in self.grid.neighbours[cell]:
                    if self.open[beside] and beside not in ways:
                        ways[beside] = [*ways[cell], beside]
                        reached.append(beside)
            frontier = reached
        return ways

    def _line(self, start: int, goal: int) -> list[int]:
        """The hexes of the straight path, or an empty list if it is blocked."""
        grid, cells = self.grid, []
        length, column, slant = grid.distance(start, goal), grid.column[start], grid.slant[start]
        across, down = grid.column[goal] - column, grid.slant[goal] - slant
        for step in range(1, length + 1):
            # One of the three axes changes at every step, so rounding a second fixes the hex.
            by_column = (2 * across * step + length) // (2 * length)
            by_slant = (2 * down * step + length) // (2 * length)
            if abs(across + down) == length:
                by_slant = (across + down) // length * step - by_column
            cell = grid.at(column + by_column, slant + by_slant)
            if cell < 0 or not self.open[cell]:
                return []
            cells.append(cell)
        return cells

    def _field(self, goal: int) -> list[int]:
        """Each hex's distance by water from the goal."""
        if goal not in self._fields:
            if len(self._fields) >= MOST_FIELDS:
                self._fields.clear()
            self._fields[goal] = spread(self.grid, [goal], self.open)
        return self._fields[goal]
