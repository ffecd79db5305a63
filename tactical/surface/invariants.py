"""What is true of a surface action at every decision. Random play and loading both check it."""

import re
from collections.abc import Iterator
from typing import get_args

from tactical.surface.game import SurfaceBattle
from tactical.surface.kinds import HALF_FACTORS
from tactical.surface.pieces import (
    AFLOAT,
    NOBODY,
    AirRaid,
    Minefield,
    Presence,
    Ship,
    TorpedoSpread,
)
from tactical.surface.rules.formations import AXES
from tactical.surface.rules.torpedo_orders import SECTORS
from tactical.surface.schema import TROUBLES, AircraftType
from tactical.surface.sea import SLICES, turned


def faults(game: SurfaceBattle) -> Iterator[str]:
    if not 1 <= game.turn <= game.last_turn:
        yield f"there is no turn {game.turn}"
    divisions = [division for bridge in game.bridges for division in bridge.divisions]
    for division in divisions:
        if len(division.ships) > game.fixed.rule_set.most_ships:
            yield f"{division.name} is too large"
    for ship in game.ships:
        homes = [(d.side, d.id) for d in divisions for index in d.ships if index == ship.id]
        if homes != ([(ship.side, ship.division)] if ship.status is AFLOAT else []):
            yield f"{ship.name} is {ship.status.value}, but is in {len(homes)} divisions"
        yield from _ship_faults(game, ship)


def _ship_faults(game: SurfaceBattle, ship: Ship) -> Iterator[str]:
    card = game.card(ship)
    sunk = ship.status is Presence.SUNK
    if not 0 <= ship.damage <= card.hull or sunk != (ship.damage == card.hull):
        yield f"{ship.name} has impossible damage"
    if not 0 <= ship.speed <= card.speed or ship.heading != turned(ship.heading, 0):
        yield f"{ship.name} has an impossible course or speed"
    if min([0, ship.reloads, ship.mines, *ship.ammunition]) < 0:
        yield f"{ship.name} has used more than it had"
    if ship.towing != NOBODY and game.ships[ship.towing].tug != ship.id:
        yield f"{ship.name} tows a ship that it has no line to"


def loaded_faults(game: SurfaceBattle) -> Iterator[str]:
    """The faults that only a damaged file can have: ships that are not those of the setup, and
    pieces that refer to others that do not exist."""
    roster = [(side, name) for side in game.sides for name in game.setup.roster(side)]
    for ships in (game.ships, game.reports):
        if [(s.id, (s.side, s.name)) for s in ships] != list(enumerate(roster)):
            yield "the ships are not those of the action's setup"
            return
    if [bridge.side for bridge in game.bridges] != game.sides:
        yield "the sides are not those of the action's setup"
        return
    divisions = [division for bridge in game.bridges for division in bridge.divisions]
    indices = [i for s in game.ships for i in (s.target, *s.second_targets, s.towing, s.tug)]
    indices += [i for d in divisions for i in (*d.ships, *d.sees, d.mark)]
    indices += [i for d in divisions for i in d.by_radar]
    indices += [i for s in game.spreads for i in (s.firer, s.target, *s.passed)]
    indices += [raid.target for raid in game.raids]
    if any(not NOBODY <= index < len(roster) for index in indices):
        yield "a piece refers to a ship that does not exist"
        return
    for bridge in game.bridges:
        for number, d in enumerate(bridge.divisions):
            legal = re.fullmatch(r"([0-9]{1,2}[DS]+)*[0-9]{0,2}", d.plot) and d.formation in AXES
            legal = legal and d.side is bridge.side and d.rate in ("judged", *HALF_FACTORS)
            if d.id != number or not legal or not 0 <= d.axis < 360:
                yield f"{d.name} has impossible orders"
    for ship in game.ships:
        stored = len(ship.ammunition) == len(game.card(ship).batteries)
        known = set(ship.troubles) <= set(TROUBLES) and ship.guess in SECTORS
        stored = stored and ship.mines >= ship.laying
        if not stored or not known or len(ship.track) not in (0, 2 * SLICES + 2):
            yield f"{ship.name} has an impossible card"
    for report in game.reports:
        if not 0 <= report.damage <= game.card(report).hull or not 0 <= report.heading < 360:
            yield f"the report of {report.name} is impossible"
    if any(not 0 <= spread.heading < 360 or spread.speed < 1 for spread in game.spreads):
        yield "torpedoes have an impossible course"
    owned: list[TorpedoSpread | Minefield | AirRaid] = [
        *game.spreads,
        *game.minefields,
        *game.raids,
    ]
    if any(piece.side not in game.sides for piece in owned):
        yield "a piece is of a side that is not in the action"
    if any(raid.aircraft not in get_args(AircraftType) or raid.flights < 0 for raid in game.raids):
        yield "an air raid is impossible"
    if game.weather not in game.rules.visibility:
        yield "the weather is impossible"
