"""The plot of a surface action, in characters. A row is twice as tall as a column is wide."""

import math
from collections.abc import Iterator
from itertools import pairwise
from string import ascii_lowercase, ascii_uppercase

from rich.console import Group, RenderableType
from rich.text import Text

from campaign.cli.console import COLORS
from campaign.state.outlines import Point, Rect, between
from tactical.core.sides import Side
from tactical.surface import previews
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import AFLOAT, NOBODY, Presence, Ship

MOST_COLUMNS, ROWS = 96, 21
MARGIN = 1500  # yards
KEY = {
    "·": "your track",
    "*": "torpedoes",
    "#": "land",
    "~": "smoke or a squall",
    "x": "mines",
    "?": "a report of the enemy",
    "+": "a wreck",
    "o": "your goal",
}
STYLES = {"*": "bold yellow", "#": "green", "x": "red", "?": "bold", "o": "green"}


def letter(known: SurfaceBattle, side: Side, ship: Ship) -> str:
    """A ship's letter on the plot, a capital for one's own. It never changes, and is not in KEY."""
    letters = ascii_uppercase if ship.side is side else ascii_lowercase
    free = [each for each in letters if each not in KEY]
    first = next(each.id for each in known.ships if each.side is ship.side)
    return free[(ship.id - first) % len(free)]


class CharacterGrid:
    def __init__(self, places: list[Point], columns: int) -> None:
        box = Rect.holding(places).inset(-MARGIN)
        self.yards = math.ceil(max(box.width / columns, box.height / ROWS / 2) / 100) * 100
        self.columns, self.rows = columns, max(7, math.ceil(box.height / self.yards / 2))
        self.west = box.centre[0] - self.yards * columns / 2
        self.north = box.centre[1] + self.yards * self.rows
        self.cells: dict[tuple[int, int], tuple[str, str]] = {}

    def cell(self, x: float, y: float) -> tuple[int, int]:
        return int((self.north - y) // (2 * self.yards)), int((x - self.west) // self.yards)

    def middles(self) -> Iterator[tuple[int, int]]:
        for row in range(self.rows):
            for column in range(self.columns):
                x, y = (
                    self.west + (column + 0.5) * self.yards,
                    self.north - (2 * row + 1) * self.yards,
                )
                yield round(x), round(y)

    def mark(self, x: float, y: float, symbol: str, style: str = "") -> None:
        row, column = self.cell(x, y)
        if 0 <= row < self.rows and 0 <= column < self.columns:
            self.cells[row, column] = symbol, style or STYLES.get(symbol, "dim")

    def line(self, start: Point, end: Point, symbol: str, style: str = "") -> None:
        steps = 1 + int(math.dist(start, end) / self.yards)
        for step in range(steps + 1):
            self.mark(*between(start, end, step / steps), symbol, style)

    def ship(self, ship: Ship, symbol: str, style: str) -> None:
        """Marks a ship, shifted along its row if another ship is already in that cell."""
        for shift in (0, 1, -1, 2, -2):
            x = ship.x + shift * self.yards
            there = self.cells.get(self.cell(x, ship.y), (" ", ""))[0]
            if there in KEY or there == " ":
                self.mark(x, ship.y, symbol, style)
                return

    def lines(self) -> list[Text]:
        blank = " ", ""
        rows = [
            Text.assemble(*(self.cells.get((row, column), blank) for column in range(self.columns)))
            for row in range(self.rows)
        ]
        for row in rows:
            row.rstrip()
        return rows


def plot(known: SurfaceBattle, side: Side, width: int, tracks: bool) -> RenderableType:
    """The sea as one side knows it. With `tracks`, it shows where each division's orders lead."""
    ships = [ship for ship in known.ships if ship.status is AFLOAT]
    rumours = [] if known.afloat(known.opponent(side)) else known.bridge(side).rumours
    divisions = known.commanded(side) if tracks else []
    courses = [
        [pose[:2] for pose in previews.track(known, d, previews.planned(known, d))]
        for d in divisions
    ]
    places: list[Point] = [*((s.x, s.y) for s in ships), *rumours, *(c[-1] for c in courses)]
    grid = CharacterGrid(places or [(0, 0)], min(MOST_COLUMNS, width - 1))
    _ground(grid, known, side)
    for course in courses:
        for start, end in pairwise(course):
            grid.line(start, end, "·", COLORS[side])
    for spread in known.spreads:
        if spread.target == NOBODY:
            run = previews.run_ahead(spread)[:2]
            grid.line(run[0], run[-1], "*", "" if spread.side is side else "bold red")
    for x, y in rumours:
        grid.mark(x, y, "?")
    for ship in known.ships:
        if ship.status is Presence.SUNK:
            grid.mark(ship.x, ship.y, "+")
    for ship in ships:
        grid.ship(ship, letter(known, side, ship), f"bold {COLORS[ship.side]}")
    shown = {symbol for symbol, _ in grid.cells.values()}
    key = "".join(f"; {symbol} {meaning}" for symbol, meaning in KEY.items() if symbol in shown)
    scale = f"North is up; a column is {grid.yards:,} yards and a row {2 * grid.yards:,}"
    return Group(*grid.lines(), Text(f"{scale}{key}.", style="dim"))


def _ground(grid: CharacterGrid, known: SurfaceBattle, side: Side) -> None:
    discs = [(cloud.x, cloud.y, cloud.radius, "~") for cloud in known.clouds]
    discs += [(f.x, f.y, f.radius, "x") for f in known.minefields if f.swept < f.density]
    if goal := known.setup.force(side).goal:
        grid.mark(*goal.at, "o")
    for x, y, _, symbol in discs:
        grid.mark(x, y, symbol)
    wide = [disc for disc in discs if disc[2] > grid.yards]
    for at in grid.middles():
        for x, y, radius, symbol in wide:
            if math.dist(at, (x, y)) <= radius:
                grid.mark(*at, symbol)
        if any(island.holds(*at) for island in known.fixed.islands):
            grid.mark(*at, "#")
