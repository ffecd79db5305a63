"""The pieces of a surface action as it begins, made from its setup."""

from __future__ import annotations

from typing import Final

from tactical.core.battle import Kind
from tactical.core.dice import Dice
from tactical.core.errors import DataError
from tactical.core.geometry import Point, Pose, offset
from tactical.core.names import fold
from tactical.core.sides import Side
from tactical.surface.charts import SurfaceCharts
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import (
    AFLOAT,
    LINE_AHEAD,
    AirRaid,
    Minefield,
    Presence,
    Ship,
    SurfaceSideState,
)
from tactical.surface.rules.formations import formations_of, set_formation, station
from tactical.surface.sea import CRUISING, turned
from tactical.surface.setup import DivisionSetup, SurfaceSetup, Warship

TITLES: Final = {
    Kind.BATTLESHIP: "Battleships",
    Kind.CRUISER: "Cruisers",
    Kind.DESTROYER: "Destroyers",
    Kind.ESCORT: "Escorts",
    Kind.CARRIER: "Carriers",
    Kind.MARINES: "Transports",
    Kind.MERCHANT: "Merchants",
}
# Forces that are not placed start south and north of the origin, converging on these courses.
COURSES: Final = [45, 135]
BEYOND_SIGHT: Final = 130  # percent of the visibility, at which they start


def deployed(setup: SurfaceSetup, charts: SurfaceCharts, dice: Dice) -> SurfaceBattle:
    """The pieces of an action, with no step yet to play."""
    bridges = [SurfaceSideState(side, [], []) for side in setup.sides]
    game = SurfaceBattle(dice, [], 0, 1, 0, charts, setup, [], [], bridges, [], [], [], [])
    for side in game.sides:
        force = setup.force(side)
        for each in force.warships():
            game.reports.append(Ship(len(game.ships), each.name, side, Presence.UNSEEN))
            game.ships.append(_new_ship(game, side, each))
        _deploy(game, side)
        game.minefields += [
            Minefield(side, f.at[0], f.at[1], f.radius, f.density, f.charted)
            for f in force.minefields
        ]
        game.raids += [AirRaid(r.name, side, r.aircraft, r.flights, r.turn) for r in force.raids]
    for side in game.sides:
        rumours = [game.rumour_of(game.leader(d)) for d in game.commanded(game.opponent(side))]
        game.bridge(side).rumours = list(dict.fromkeys(rumours))
    return game


def _new_ship(game: SurfaceBattle, side: Side, setup: Warship) -> Ship:
    ship = Ship(len(game.ships), setup.name, side, AFLOAT)
    ship.damage, ship.mines, ship.sweeps = setup.damage, setup.mines, setup.sweeps
    if ship.damage >= game.card(ship).hull:
        raise DataError(f"{ship.name} has only {game.card(ship).hull} hull boxes to lose.")
    game.restock(ship)
    return ship


def _divisions_by_kind(game: SurfaceBattle, ships: tuple[Warship, ...]) -> list[DivisionSetup]:
    """The divisions for ships that the setup puts in none: one for each kind of ship."""
    groups: dict[str, list[Warship]] = {}
    for kind, title in TITLES.items():
        for ship in ships:
            card = game.card(game.ship_named(ship.name))
            if card.kind is kind:
                name = f"Screened {title.lower()}" if ship.screened and card.fights else title
                groups.setdefault(name, []).append(ship)
    return [DivisionSetup(name=name, ships=tuple(group)) for name, group in groups.items()]


def _deploy(game: SurfaceBattle, side: Side) -> None:
    setup, formations = game.setup, game.rules.formations
    force, first = setup.force(side), side is game.sides[0]
    away = -1 if first else 1
    front = away * (setup.range or game.visibility * BEYOND_SIGHT // 100) // 2
    placed = {False: 0, True: 0}  # divisions so far, by whether they are screened
    for each in (*force.divisions, *_divisions_by_kind(game, force.ships)):
        courses = [each.course, force.course, COURSES[0 if first else 1]]
        heading = turned(next(course for course in courses if course is not None), 0)
        screened = all(ship.screened for ship in each.ships)
        at: Point | None = each.at
        if at is None:
            # The first takes the middle, and the others the van and the rear by turns.
            line = placed[screened]
            across = (line + 1) // 2 * (1 if line % 2 else -1) * formations.apart * 2
            at = across, front + (away * formations.rear if screened else 0)
            placed[screened] += 1
        if screened and each.course is None:
            heading = 180 if first else 0
        before = len(game.bridge(side).divisions)
        _divide(game, side, each, (at[0], at[1], heading))
        for division in game.bridge(side).divisions[before:]:
            division.withdrawing = screened or force.withdraws
            division.asleep = force.surprised if each.surprised is None else each.surprised


def _divide(game: SurfaceBattle, side: Side, setup: DivisionSetup, pose: Pose) -> None:
    """Surface rule 4: places a division. One that is too large for the rules is split evenly, with
    each part astern of the last."""
    ships = [game.ship_named(ship.name) for ship in setup.ships]
    parts = -(-len(ships) // game.fixed.rule_set.most_ships)
    speeds = [setup.speed, game.setup.force(side).speed, CRUISING]
    speed = next(each for each in speeds if each is not None)
    speed = min([speed] + [game.top_speed(ship) for ship in ships])
    interval = game.rules.formations.interval
    for part in range(parts):
        members = ships[-(-len(ships) * part // parts) : -(-len(ships) * (part + 1) // parts)]
        members[0].x, members[0].y, members[0].heading = pose
        members[0].speed = speed
        division = game.new_division(_free_name(game, side, setup.name), members)
        allowed = setup.formation in formations_of(game)
        set_formation(division, setup.formation if allowed else LINE_AHEAD, pose[2])
        for place, ship in enumerate(members):
            ship.x, ship.y = station(division, pose[0], pose[1], place, interval)
            ship.heading, ship.speed = pose[2], speed
            for island in game.fixed.islands:
                if island.holds(ship.x, ship.y):
                    raise DataError(f"{ship.name} would start ashore, on {island.name}.")
        x, y = offset(pose, -interval * (len(members) + 1))
        pose = x, y, pose[2]


def _free_name(game: SurfaceBattle, side: Side, name: str) -> str:
    taken = [fold(each.name) for each in game.bridge(side).divisions]
    taken += [fold(each) for each in game.fixed.ids]
    number, free = 1, name
    while fold(free) in taken:
        number += 1
        free = f"{name} {number}"
    return free
