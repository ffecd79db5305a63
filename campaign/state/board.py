"""The chart and the counters: all of a campaign that never changes."""

from __future__ import annotations

from functools import cache

from campaign.state.data import read_campaign_data, with_night
from campaign.state.schema import (
    AreaData,
    CampaignData,
    NavyData,
    PlaceData,
    UnitData,
)
from campaign.state.words import Words
from tactical.carrier.charts import CarrierCharts
from tactical.core.battle import Kind
from tactical.core.names import look_up_loosely, matching, only_one, starting_with, unknown
from tactical.core.record import GameData
from tactical.core.sides import JAPAN, Side
from tactical.resolvers import resolver


class Location:
    def __init__(self, index: int, name: str) -> None:
        self.id = index
        self.name = name
        # The bases that touch this area, or that touch an area which this place touches.
        self.bases_at_hand: list[Place] = []

    def __repr__(self) -> str:
        return f"<{self.name}>"


class Area(Location):
    """One of the sea areas."""

    def __init__(self, index: int, code: str, data: AreaData) -> None:
        super().__init__(index, data.name)
        self.code = code
        self.points: dict[Side, int] = data.points
        self.first_flag: Side | None = data.flag
        self.borders: list[Area] = []
        self.places: list[Place] = []


class Place(Location):
    """A port or a base."""

    def __init__(self, index: int, name: str, data: PlaceData, touches: list[Area]) -> None:
        super().__init__(index, name)
        self.is_port: bool = data.kind == "port"
        self.first_owner: Side = data.owner
        self.repair: list[int] = list(data.repair)
        self.touches = touches
        self.fallback: Place | None = None


class Navy:
    def __init__(self, name: str, data: NavyData, places: dict[str, Place]) -> None:
        self.name = name
        self.side: Side = data.side
        self.home = places[data.home]
        self.free_sweep: int = data.sweep.free
        self.furthest_sweep: int = data.sweep.furthest
        self.barred_ports = [places[port] for port in data.barred_ports]


class Unit:
    """A counter, with its printed factors. A Position knows its damage and where it is."""

    def __init__(self, index: int, name: str, data: UnitData, navies: dict[str, Navy]) -> None:
        self.id = index
        self.name = name
        self.navy = navies[data.navy]
        self.sails_as = navies[data.sails_as or data.navy]
        self.side = self.navy.side
        self.kind: Kind = data.kind
        self.gunnery: int = data.gunnery
        self.gunnery_bonus: bool = data.gunnery_bonus
        self.armor: int = data.armor
        self.speed: int = data.speed
        self.airstrike: int = data.airstrike
        self.airstrike_bonus: bool = data.airstrike_bonus
        self.arrives: int = data.arrives
        self.starts_at: str = data.starts_at
        self.leaves: int = data.leaves or 0
        self.withdrawal_class: str = data.withdrawal_class
        self.card: str | None = data.card
        self.is_carrier = self.kind is Kind.CARRIER
        self.is_air = self.kind is Kind.AIR
        self.is_marines = self.kind is Kind.MARINES
        self.is_submarine = self.kind is Kind.SUBMARINE
        self.is_ship = not (self.is_air or self.is_marines or self.is_submarine)
        self.most_damage = self.armor - 1 if self.is_air else self.armor  # that it survives at sea

    def __repr__(self) -> str:
        return f"<{self.name}>"


class Board(GameData):
    def __init__(self, data: CampaignData) -> None:
        self.data = data
        self.rules = data.rules
        self.charts = CarrierCharts(data.carrier)
        self.night_charts = resolver("surface").charts(data.night.surface) if data.night else None
        self._with_night: Board | None = None
        self._words: Words | None = None
        self.turns = len(data.rules.dates)
        self.patrol_reach: tuple[int, int] = data.rules.patrol.free, data.rules.patrol.furthest
        self.marines_reach: tuple[int, int] = data.rules.marines.free, data.rules.marines.furthest
        self.areas = [Area(i, code, a) for i, (code, a) in enumerate(data.map.areas.items())]
        self.area_coded = {area.code: area for area in self.areas}
        self.area_named = {area.name: area for area in self.areas}
        self.places = [
            Place(len(self.areas) + i, name, p, [self.area_coded[code] for code in p.touches])
            for i, (name, p) in enumerate(data.map.places.items())
        ]
        self.place_named = {place.name: place for place in self.places}
        self.ports = [place for place in self.places if place.is_port]
        self.locations: list[Location] = [*self.areas, *self.places]
        for area in self.areas:
            area.borders = [self.area_coded[code] for code in data.map.areas[area.code].borders]
            area.places = [place for place in self.places if area in place.touches]
            area.bases_at_hand = [place for place in area.places if not place.is_port]
        for place in self.places:
            place.fallback = self.place_named.get(data.map.places[place.name].fallback or "")
            near = {base.id for area in place.touches for base in area.bases_at_hand}
            place.bases_at_hand = [self.place(index) for index in sorted(near)]
        navies = {name: Navy(name, n, self.place_named) for name, n in data.forces.navies.items()}
        self.units = [
            Unit(i, name, unit, navies) for i, (name, unit) in enumerate(data.forces.units.items())
        ]
        self.unit_named = {unit.name: unit for unit in self.units}
        self._japanese = [unit for unit in self.units if unit.side is JAPAN]
        self._allied = [unit for unit in self.units if unit.side is not JAPAN]

    def battle_charts(self) -> list[GameData]:
        """The charts of each kind of battle that this campaign can hand over."""
        return [self.charts] if self.night_charts is None else [self.charts, self.night_charts]

    def with_night(self) -> Board:
        """A board that has data for night battles: this one, or a copy with the standard data."""
        if self._with_night is None:
            self._with_night = self if self.data.night else Board(with_night(self.data))
        return self._with_night

    def game(self) -> str:
        return "campaign"

    def source(self) -> CampaignData:
        return self.data

    def units_of(self, side: Side) -> list[Unit]:
        return self._japanese if side is JAPAN else self._allied

    def place(self, index: int) -> Place:
        return self.places[index - len(self.areas)]

    def words(self) -> Words:
        if self._words is None:
            self._words = Words(self.data)
        return self._words

    def unit(self, name: str) -> Unit:
        """A unit by its name or short name, as a person types it."""
        if name in self.unit_named:
            return self.unit_named[name]
        aliases = self.words().unit_aliases
        return self.unit_named[look_up_loosely(name, list(self.unit_named), "unit named", aliases)]

    def area(self, name: str) -> Area:
        """An area by its name, code or short name, or by the start of its name."""
        if name in self.area_named:
            return self.area_named[name]
        names, aliases = list(self.area_named), self.words().aliases
        found = matching(name, names, aliases) or starting_with(name, names)
        if not found:
            raise unknown(name, names, "area named", aliases)
        return self.area_named[only_one(name, found)]


@cache
def standard_board() -> Board:
    return Board(read_campaign_data())
