"""Plot rules 3 and 4: the groups steam on, and the squalls drift."""

from __future__ import annotations

from typing import Final

from tactical.carrier.game import CarrierBattle
from tactical.carrier.pieces import HEAVY, CarrierTable, Target
from tactical.carrier.plot.chart import distance, is_sea, toward
from tactical.carrier.plot.events import BrokeOff, ShipDetached
from tactical.carrier.plot.kinds import News, Pace, Source
from tactical.carrier.plot.state import Fleet
from tactical.carrier.rules.plot.contacts import file_report, true_report
from tactical.core.geometry import Point, bearing, offset, within
from tactical.core.names import fold
from tactical.core.sides import JAPAN, Side, enemy

DETOURS: Final = [0, 20, -20, 40, -40, 60, -60, 90, -90, 120, -120]  # degrees, to keep off the land


def groups_of(game: CarrierBattle, side: Side) -> list[CarrierTable]:
    """The side's task groups that have a ship afloat."""
    afloat = {ship.table for ship in game.targets if ship.side is side and not ship.sunk}
    return [table for table in game.tables if not table.ashore and table.id in afloat]


def bases_of(game: CarrierBattle, side: Side) -> list[CarrierTable]:
    """The side's task groups and its airfield."""
    return groups_of(game, side) + [t for t in game.tables if t.ashore and t.side is side]


def ship_knots(game: CarrierBattle, ship: Target) -> int:
    rules = game.charts.sea.rules.sailing
    if ship.dead_in_the_water:
        return 0
    knots: int = rules.knots.get(ship.kind, rules.usual_knots)
    if ship.hit and ship.level >= HEAVY:
        knots = knots * rules.heavy_damage_percent // 100
    return knots // 2 if ship.slowed else knots


def top_knots(game: CarrierBattle, table: CarrierTable) -> int:
    """The speed of a group's slowest ship, or 0 for an airfield."""
    ships = [] if table.ashore else game.standing(table)
    return min([ship_knots(game, ship) for ship in ships], default=0)


def ordered_knots(game: CarrierBattle, table: CarrierTable) -> int:
    pace, knots = game.sea.fleets[table.id].pace, top_knots(game, table)
    return knots if pace is Pace.FULL else knots // 2 if pace is Pace.HALF else 0


def upwind_knots(game: CarrierBattle, table: CarrierTable) -> int:
    """How fast a group steams into the wind while it launches or lands a strike."""
    rules = game.charts.sea.rules.sailing
    needed: int = max(rules.least_upwind_knots, rules.wind_over_deck - game.sea.wind_knots)
    return min(needed, top_knots(game, table))


def expected_place(game: CarrierBattle, table: CarrierTable, turns: int) -> Point:
    """Where a group will be after so many turns, if it keeps to its course and speed."""
    fleet, run = game.sea.fleets[table.id], game.charts.sea.in_a_turn(ordered_knots(game, table))
    if fleet.waypoint:
        return toward(fleet.place, (fleet.waypoint[0], fleet.waypoint[1]), run * turns)
    return offset((fleet.x, fleet.y, fleet.course), run * turns)


def steer_for(fleet: Fleet, place: Point) -> None:
    fleet.waypoint, fleet.course = place, bearing(place[0] - fleet.x, place[1] - fleet.y)


def steam(game: CarrierBattle, table: CarrierTable) -> None:
    """Moves a group for one turn: upwind if it is flying a strike off or on, and otherwise as
    ordered. It stops at its waypoint."""
    fleet, charts = game.sea.fleets[table.id], game.charts.sea
    if table.flight_operations:
        _advance(game, fleet, game.sea.wind_from, charts.in_a_turn(upwind_knots(game, table)))
        return
    run = charts.in_a_turn(ordered_knots(game, table))
    if fleet.waypoint:
        place = fleet.waypoint[0], fleet.waypoint[1]
        steer_for(fleet, place)
        if distance(fleet.place, place) <= run:
            run, fleet.waypoint, fleet.pace = distance(fleet.place, place), (), Pace.STOP
    _advance(game, fleet, fleet.course, run)


def _advance(game: CarrierBattle, fleet: Fleet, course: int, miles: int) -> None:
    """Goes that far on the course that is nearest to the one given, and ends at sea."""
    for detour in DETOURS if miles else []:
        x, y = offset((fleet.x, fleet.y, (course + detour) % 360), miles)
        if is_sea(game.sea, x, y):
            fleet.x, fleet.y = x, y
            return


def break_off(game: CarrierBattle) -> None:
    """Turns apart any two enemy groups that are within gun range. Each sees the other."""
    reach, fleets = game.charts.sea.rules.sailing.gun_range, game.sea.fleets
    others = groups_of(game, enemy(JAPAN))
    for one in groups_of(game, JAPAN):
        for other in others:
            if distance(fleets[one.id].place, fleets[other.id].place) <= reach:
                _turn_away(game, one, other)
                _turn_away(game, other, one)


def _turn_away(game: CarrierBattle, table: CarrierTable, seen: CarrierTable) -> None:
    fleet, other = game.sea.fleets[table.id], game.sea.fleets[seen.id]
    file_report(game, table.side, true_report(game, seen, Source.LOOKOUTS))
    apart = fleet.place != other.place or table.side is JAPAN
    fleet.course = bearing(fleet.x - other.x, fleet.y - other.y) if apart else 180
    fleet.waypoint, fleet.pace = (), Pace.FULL
    game.tell(table.side, BrokeOff(game.turn, table.name, fleet.course))
    game.sea.side(table.side).tell(News.CONTACT)


def cripples(game: CarrierBattle, table: CarrierTable) -> list[Target]:
    """The ships that may be detached: those that damage has slowed, in a group with others."""
    ships = [ship for ship in game.standing(table) if ship.unit]
    slowed = [ship for ship in ships if ship.hit and (ship.slowed or ship.level >= HEAVY)]
    return slowed if len(ships) > 1 and not table.raided and not table.ashore else []


def detach(game: CarrierBattle, ship: Target) -> None:
    """Makes a new group of a ship and one destroyer, if her group can spare one. The CAP stays
    behind."""
    old, fleets = game.tables[ship.table], game.sea.fleets
    others = [each for each in game.standing(old) if each is not ship]
    units = len([each for each in others if each.unit])
    escorts = [s for s in others if s.kind == "destroyer" and (units > 1 or not s.unit)]
    table = CarrierTable(len(game.tables), _group_name(game, ship), old.side, False, old.found)
    game.tables.append(table)
    was = fleets[old.id]
    fleets.append(Fleet(was.x, was.y, was.course, track=was.track, damage=ship.damage))
    for each in [ship, *escorts[-1:]]:
        each.table, each.station, each.detached = table.id, (), False
        each.put((0, 0, 0))
    game.tell(old.side, ShipDetached(game.turn, ship.name, table.name))


def _group_name(game: CarrierBattle, ship: Target) -> str:
    """Such as "Yorktown group", with a number if that name is taken."""
    taken = [fold(table.name) for table in game.tables]
    name, number = f"{ship.name} group", 1
    while fold(name) in taken:
        number += 1
        name = f"{ship.name} group {number}"
    return name


def drift_squalls(game: CarrierBattle) -> None:
    plot = game.sea
    run = game.charts.sea.in_a_turn(plot.wind_knots)
    for squall in plot.squalls:
        squall.x, squall.y = offset((squall.x, squall.y, (plot.wind_from + 180) % 360), run)


def see_squalls(game: CarrierBattle, side: Side, place: Point) -> None:
    """Shows a side the squalls that can be seen from a place."""
    sight = game.charts.sea.rules.weather.seen_within
    for squall in game.sea.squalls:
        near = within(squall.x - place[0], squall.y - place[1], squall.radius + sight)
        if near and side not in squall.seen_by:
            squall.seen_by.append(side)
