"""The tracks, ranges and odds that a front end draws. Every function takes a view's `known`.

A hex is a number. Points are kilometres right and down from the chart's top left corner, and
hexes have flat tops. A front end reads the rest from the state:

    known.grid              names[hex], numbers[name], centre(hex), containing(point), size, width,
                            height, within(hex, n), distance(a, b), project(latitude, longitude)
    known.layout.waters     land, ice, hostile, from_ice and sea.open by hex; places by name
    known.layout.plans      the start, route and port of each of the scenario's forces
    known.on_chart(side)    own forces; then members(force), detected(force), anchored(force)
    known.staff(side)       own wings, contacts and chits
    known.combat            the box, or None; shots.in_action(known, side) lists a side's ships
    known.weather, .daylight, .flying_weather, .clock(), .raider, .escort, .points(side)
"""

from __future__ import annotations

import json
from functools import cache
from math import cos, radians, sin

from tactical.convoy import shots
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.hexes import CORNER_METRES, Point
from tactical.convoy.kinds import BANDS, NOWHERE, CombatKind, Mission
from tactical.convoy.navigable_water import FAR
from tactical.convoy.navigation import along, navigable_water, onward
from tactical.convoy.pieces import NavalForce, Sighting, Wing
from tactical.convoy.rules import missions, surface
from tactical.convoy.rules.air_strikes import finding_modifiers
from tactical.convoy.rules.direction_finding import depth_charges
from tactical.convoy.rules.movement import intended_path
from tactical.convoy.shots import ConvoyShot
from tactical.core.datafiles import DATA
from tactical.core.decision import Action
from tactical.core.sides import Side

D6 = range(1, 7)

# The chart


@cache
def _coasts() -> dict[str, list[list[Point]]]:
    flat = json.loads((DATA / "convoy" / "coasts.json").read_text(encoding="utf-8"))
    return {
        chart: [list(zip(ring[::2], ring[1::2], strict=True)) for ring in rings]
        for chart, rings in flat.items()
    }


def coastline(known: ConvoyOperation) -> list[list[Point]]:
    """The land, as polygons with no holes. A player's own chart has only its land hexes."""
    waters = known.layout.waters
    if waters.name in _coasts():
        return _coasts()[waters.name]
    return [corners(known, cell) for cell in range(known.grid.size) if waters.land[cell]]


def corners(known: ConvoyOperation, cell: int) -> list[Point]:
    (x, y), radius = known.grid.centre(cell), CORNER_METRES / 1000
    angles = [radians(60 * corner) for corner in range(6)]
    return [(round(x + radius * cos(a)), round(y + radius * sin(a))) for a in angles]


def air_bases(known: ConvoyOperation, side: Side) -> dict[str, int]:
    return {name: known.layout.bases[name] for name in known.layout.bases_of(side)}


def lane(known: ConvoyOperation, convoy: str) -> list[int]:
    """The hexes of a convoy's route in the scenario, which both sides know."""
    plan = known.layout.plans[convoy]
    return [plan.start, *along(known.layout.waters.sea, plan.start, plan.route, FAR)]


# Forces and contacts


def age(known: ConvoyOperation, contact: Sighting) -> int:
    """The turns since a contact was last seen. One that is `held` is where it is shown, whatever
    its age."""
    return known.turn - contact.turn


def path_to(known: ConvoyOperation, force: NavalForce, cell: int) -> list[int]:
    """The hexes that `sail` would take a force through, at `navigation.speed` a turn."""
    goal = known.layout.waters.sea.nearest(cell)
    return along(navigable_water(known, force), force.hex, onward(known, force, goal)[:1], FAR)


def course(known: ConvoyOperation, force: NavalForce) -> list[int]:
    """The hexes of the rest of a force's route or, if it follows another force, of its next
    move."""
    if force.quarry or force.station:
        return intended_path(known, force)
    return along(navigable_water(known, force), force.hex, force.route, FAR)


# Aircraft


def air_range(known: ConvoyOperation, wing: Wing) -> tuple[int, int]:
    """The hex that an air unit flies from (NOWHERE if it cannot fly), and its range in hexes."""
    return known.home(wing), known.aircraft(wing).range


def search_cover(known: ConvoyOperation, side: Side) -> list[tuple[Wing, int, int]]:
    """The air unit, centre and radius of each search that is being flown or stands ordered."""
    cover = []
    for wing in known.staff(side).wings:
        flown = wing.mission is Mission.SEARCH and wing.over != NOWHERE
        centre = wing.over if flown else missions.search_centre(known, wing)
        if centre != NOWHERE and wing.mission is not Mission.SPENT:
            cover.append((wing, centre, known.aircraft(wing).search))
    return cover


# Odds


def percent(faces: int) -> int:
    """The chance in 100 that a d6 shows one of so many faces."""
    return round(100 * faces / len(D6))


def finding_odds(known: ConvoyOperation, wing: Wing, cell: int) -> int:
    """The chance in 100 that a strike finds ships in a hex."""
    modifier = shots.total(finding_modifiers(known, wing, cell))
    return percent(sum(roll + modifier >= known.rules.air.finds_on for roll in D6))


def evasion_odds(known: ConvoyOperation, ship: str) -> int:
    """The chance in 100 that a ship gets away from the long box."""
    modifier = shots.total(surface.evasion_modifiers(known, surface.combatant(known, ship)))
    return percent(sum(roll + modifier >= known.rules.surface.evades_on for roll in D6))


def band(known: ConvoyOperation, ship: str) -> str:
    return BANDS[surface.combatant(known, ship).band]


def shot_of(known: ConvoyOperation, action: Action) -> ConvoyShot | None:
    """The shot that an `aim`, or a `strike` at a submarine, would make. None for other actions."""
    if action.verb == "strike":
        contact = known.contact(known.escort, action.target)
        hunting = contact is not None and contact.what == "submarine"
        return (
            depth_charges(known, known.wing_named(known.escort, action.unit)) if hunting else None
        )
    if action.verb != "aim" or known.combat is None:
        return None
    target = known.ship_named(action.target)
    if known.combat.kind is CombatKind.SUBMARINE:
        return shots.torpedo_shot(known, target)
    if known.combat.kind is CombatKind.AIR:
        flight = next(each for each in known.combat.flights if each.name == action.unit)
        return shots.bomb_shot(known, flight, target)
    firer, victim = surface.combatant(known, action.unit), surface.combatant(known, action.target)
    return shots.surface_shot(known, firer, victim)
