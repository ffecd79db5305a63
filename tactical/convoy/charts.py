"""The tables, counters and charts that the rules read."""

from __future__ import annotations

from functools import cache

from tactical.convoy.data import read_convoy_data
from tactical.convoy.hexes import Grid
from tactical.convoy.schema import AircraftType, ConvoyData, ConvoyRules, ShipType
from tactical.core.record import GameData


class ConvoyCharts(GameData):
    def __init__(self, data: ConvoyData) -> None:
        self.data = data
        self.rules: ConvoyRules = data.rules
        self.ships: dict[str, ShipType] = data.counters.ships
        self.aircraft: dict[str, AircraftType] = data.counters.aircraft
        self._grids: dict[str, Grid] = {}

    def game(self) -> str:
        return "convoy"

    def source(self) -> ConvoyData:
        return self.data

    def grid(self, chart: str) -> Grid:
        if chart not in self._grids:
            rows = self.data.terrain[chart]
            self._grids[chart] = Grid(len(rows[0]), len(rows), self.data.charts[chart].middle)
        return self._grids[chart]


@cache
def standard_charts() -> ConvoyCharts:
    return ConvoyCharts(read_convoy_data())
