"""A chart as it stands for one operation: its places, its ice and its hostile coast."""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import pairwise
from typing import Final

from tactical.convoy.charts import ConvoyCharts
from tactical.convoy.hexes import Point
from tactical.convoy.navigable_water import NavigableWater, spread
from tactical.convoy.schema import Season
from tactical.core.errors import DataError
from tactical.core.names import fold, look_up, printable, unknown

POSITION: Final = re.compile(
    r"(\d{1,2}(?:\.\d+)?)\s*°?\s*([NS])[\s,]*(\d{1,3}(?:\.\d+)?)\s*°?\s*([EW])"
)


def _inside(point: Point, outline: list[Point]) -> bool:
    x, y = point
    inside = False
    for (ax, ay), (bx, by) in pairwise([*outline, outline[0]]):
        if (ay > y) != (by > y) and ((x - ax) * (by - ay) < (bx - ax) * (y - ay)) == (by > ay):
            inside = not inside
    return inside


class Waters:
    def __init__(self, charts: ConvoyCharts, chart: str, month: int, coast: str | None) -> None:
        self.name = look_up(chart, list(charts.data.charts), "chart named")
        sheet, rows = charts.data.charts[self.name], charts.data.terrain[self.name]
        self.grid = grid = charts.grid(self.name)
        self.season: Season = next(s for s in sheet.seasons.values() if month in s.months)
        cells, anywhere = list(range(grid.size)), [True] * grid.size
        marks = [rows[cell % grid.rows][cell // grid.rows] for cell in cells]
        self.land = [mark == "#" for mark in marks]
        self.coastal = [mark == "," for mark in marks]
        self.positions = [grid.position(cell) for cell in cells]

        self._edge = [(round(100 * north), round(100 * east)) for north, east in self.season.ice]
        self.ice = [
            not self.land[cell] and self.positions[cell][0] > self._ice_at(self.positions[cell][1])
            for cell in cells
        ]
        self.from_ice = spread(grid, [cell for cell in cells if self.ice[cell]], anywhere)
        self.sea = NavigableWater(grid, [not (self.land[cell] or self.ice[cell]) for cell in cells])

        self.hostile = [False] * grid.size
        if coast is not None:
            corners = sheet.coasts[look_up(coast, list(sheet.coasts), "coast named")]
            outline = [grid.project(north, east) for north, east in corners]
            self.hostile = [self.coastal[c] and _inside(grid.centre(c), outline) for c in cells]
        self.from_coast = spread(grid, [cell for cell in cells if self.hostile[cell]], anywhere)

        spots = {name: grid.containing(grid.project(*at)) for name, at in sheet.places.items()}
        self.places = {name: cell for name, cell in spots.items() if cell >= 0}
        self.destinations = (*self.places, *[grid.names[cell] for cell in self.sea.cells])

    def _ice_at(self, east: int) -> int:
        """The latitude of the ice's edge at a longitude, both in hundredths of a degree."""
        if not self._edge:
            return 9000
        for (west_end, first), (east_end, last) in pairwise(self._edge):
            if first <= east < last:
                return west_end + (east_end - west_end) * (east - first) // (last - first)
        return self._edge[0 if east < self._edge[0][1] else -1][0]

    def named(self, name: str) -> int:
        """The hex of a place or a hex name, spelt exactly as in an order."""
        return self.places[name] if name in self.places else self.grid.numbers[name]

    def spot(self, text: str) -> int:
        """The hex of a place, a hex name or a latitude and longitude, as a scenario may spell
        it."""
        if self.spelling(text) in self.places:
            return self.places[self.spelling(text)]
        if text.upper() in self.grid.numbers:
            return self.grid.numbers[text.upper()]
        found = POSITION.fullmatch(text.upper())
        if found is None:
            hint = 'A hex will do, or a position such as "71.5N 8W".'
            raise DataError(f"{unknown(text, self.places, 'place on this chart named')} {hint}")
        north = float(found[1]) * (1 if found[2] == "N" else -1)
        east = float(found[3]) * (1 if found[4] == "E" else -1)
        on_earth = abs(north) <= 90 and abs(east) <= 180
        cell = self.grid.containing(self.grid.project(north, east)) if on_earth else -1
        if cell < 0:
            raise DataError(f'"{printable(text)}" is not on the chart.')
        return cell

    def spelling(self, text: str) -> str:
        """The chart's own spelling of a place's name, or the text itself if it names no place."""
        return next((name for name in self.places if fold(name) == fold(text)), text)


@lru_cache(maxsize=8)
def waters_of(charts: ConvoyCharts, chart: str, month: int, coast: str | None) -> Waters:
    return Waters(charts, chart, month, coast)
