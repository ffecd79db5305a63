"""Carrier rule 2: task groups, and their formation."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from tactical.carrier.charts import CarrierCharts
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Status
from tactical.carrier.pieces import NOWHERE, CarrierTable, Plane, Target
from tactical.carrier.schema import ShipRules
from tactical.core.decision import Action, Offer
from tactical.core.geometry import Point, Pose, bearing, forward, offset
from tactical.core.steps import SecretOrders, Step
from tactical.core.topics import Topic

UNPLACED: Final[Pose] = (0, 0, 0)  # the pose of every ship until a raid begins
ENTRY_BEARINGS: Final = {"ahead": 0, "port": 270, "starboard": 90}
ABREAST: Final = 5  # aircraft in a rank
FILE_GAP: Final = 11  # millimetres between their bases
CAP_FAN: Final = [0, 20, -20, 40, -40]  # degrees off the line to an attacker, fighter by fighter


@dataclass(frozen=True)
class FormGroups(SecretOrders):
    """Each ship may be moved once, from the group that the setup puts it in."""

    def topic(self) -> Topic:
        return Topic.FORM_GROUPS

    def rule(self) -> str:
        return "carrier rule 2"

    def prompt(self, game: CarrierBattle) -> str:
        most = game.charts.rules.decks.carriers_in_group
        return f"Move any ships between your task groups. A group has at most {most} carriers."

    def offers(self, game: CarrierBattle) -> list[Offer]:
        force = game.setup.force(self.side)
        ships = [
            ship for ship in game.targets if ship.side is self.side and not game.card(ship).ashore
        ]
        if not force.regroups or len(force.ships()) < 2:
            return []
        first = {ship.name: group.name for group in force.groups for ship in group.ships}
        tables = [table for table in game.tables if table.side is self.side and not table.ashore]
        most = game.charts.rules.decks.carriers_in_group
        full = [t for t in tables if sum([s.is_carrier for s in game.standing(t)]) >= most]
        offers = []
        for ship in ships:
            if first.get(ship.name) == game.tables[ship.table].name:
                others = [
                    table.name
                    for table in tables
                    if table.id != ship.table and not (ship.is_carrier and table in full)
                ]
                offers += [Offer("assign", ship.name, tuple(others))] if others else []
        return offers

    def take(self, game: CarrierBattle, action: Action) -> None:
        ship = game.target_named(action.unit)
        ship.table = game.table_named(action.target).id
        for plane in game.planes:
            if plane.deck == ship.deck and plane.status is Status.CAP:
                plane.table = ship.table


@dataclass(frozen=True)
class DropEmptyGroups(Step):
    def run(self, game: CarrierBattle) -> None:
        for table in game.tables:
            ships = game.standing(table)
            if not any(ship.unit for ship in ships):
                for destroyer in ships:
                    destroyer.table = NOWHERE


def stations(count: int, layout: ShipRules) -> list[Point]:
    """At least `count` places for ships: the core first, then rings. The last ring is spread
    evenly."""
    places: list[Point] = list(layout.core)
    radius = layout.first_ring
    while len(places) < count:
        ring = min(count - len(places), 6 * radius // layout.spacing)
        places += [offset((0, 0, 360 * index // ring), radius) for index in range(ring)]
        radius += layout.spacing
    return places


def _precedence(ship: Target) -> int:
    return 0 if ship.is_carrier else 1 if ship.kind == "marines" else 2 if ship.unit else 3


def return_to_stations(game: CarrierBattle, tables: list[int]) -> None:
    """Takes these tables' ships and CAP off the table after a turn without a raid. `form_up` puts
    them at their stations when the next raid comes."""
    for ship in game.targets:
        if ship.table in tables and not game.tables[ship.table].ashore:
            ship.put(UNPLACED)
    for plane in game.planes:
        if plane.table in tables:
            plane.level, plane.next = plane.station, ""


def cap_is_on_station(game: CarrierBattle, table: CarrierTable) -> bool:
    """Whether the CAP has returned to its stations since the last raid."""
    return not any(plane.next for plane in game.flying(table))


def form_up(game: CarrierBattle, table: CarrierTable) -> None:
    """Places ships at their stations before a raid, and the CAP a ruler from its decks. Pieces
    still on the table from last turn's raid stay where they are."""
    ships = game.standing(table)
    if not table.ashore and all(ship.pose == UNPLACED for ship in ships):
        _take_stations(game, sorted(ships, key=_precedence))
    layout = game.charts.data.layouts.get(table.layout)
    patrol = [p for p in game.flying(table) if p.status is Status.CAP and not p.next]
    for index, plane in enumerate(patrol):
        if layout is None:
            heading = 360 * index // len(patrol)
            centre = guarded(game, table, plane)
            pose = forward((centre.x, centre.y, heading), game.charts.ruler)
        else:
            rank, station = divmod(index, len(layout.cap_stations))
            pose = forward(layout.cap_stations[station], -rank * game.charts.base[0])
        plane.level = plane.station
        place_plane(game, plane, table, pose)


def _take_stations(game: CarrierBattle, ships: list[Target]) -> None:
    """Carriers and transports take the core, and the other ships ring them. With neither, the
    warships take the core."""
    layout = game.charts.rules.ships
    screened = [ship for ship in ships if ship.is_carrier or ship.kind == "marines"]
    core = list(layout.core[: len(screened or [ship for ship in ships if ship.unit])])
    count = max(1, len(core))
    x, y = sum([place[0] for place in core]) // count, sum([place[1] for place in core]) // count
    rings = stations(len(ships) - len(core) + len(layout.core), layout)[len(layout.core) :]
    places = core + [(x + place[0], y + place[1]) for place in rings]
    for ship, place in zip(ships, places, strict=True):
        ship.put((ship.station[0], ship.station[1], 0) if ship.station else (place[0], place[1], 0))
        ship.turned = False


def vector_cap(game: CarrierBattle, table: CarrierTable, attackers: list[Plane]) -> None:
    """As a raid opens, places each fighter toward an attacker that is near its own level."""
    patrol = [plane for plane in game.flying(table) if plane.status is Status.CAP]
    for index, plane in enumerate([] if table.layout else patrol):
        gaps = [max(0, abs(other.level - plane.level) - 1) for other in attackers]
        level = [other for other, gap in zip(attackers, gaps, strict=True) if gap == min(gaps)]
        foe, centre = level[index * len(level) // len(patrol)], guarded(game, table, plane)
        heading = bearing(foe.x - centre.x, foe.y - centre.y)
        spread = (heading + CAP_FAN[index % len(CAP_FAN)]) % 360
        x, y = offset((centre.x, centre.y, spread), game.charts.ruler)
        plane.put((x, y, heading))


def abreast(charts: CarrierCharts, file: int) -> int:
    """How far to the right of its leader an aircraft flies. A rank fills from the middle out."""
    return (file + 1) // 2 * (1 if file % 2 else -1) * (charts.base[1] + FILE_GAP)


def flagship(game: CarrierBattle, table: CarrierTable) -> Target:
    return min(game.standing(table), key=_precedence)


def guarded(game: CarrierBattle, table: CarrierTable, plane: Plane) -> Target:
    """The ship that a fighter patrols over: its own carrier if present, or else the flagship."""
    own = game.targets[game.decks[plane.deck].target]
    return own if own.table == table.id and not own.sunk else flagship(game, table)


def place_plane(game: CarrierBattle, plane: Plane, table: CarrierTable, pose: Pose) -> None:
    """Puts an aircraft on a table, flying straight."""
    aircraft = game.aircraft(plane)
    card = aircraft.slow_straight if plane.engine_hit else aircraft.fast_straight
    plane.table, plane.seen = table.id, True
    plane.put(pose)
    plane.climbs = 0
    plane.before = plane.last = aircraft.slow_straight.name
    plane.next, plane.planned = card.name, ""
