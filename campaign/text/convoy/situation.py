"""A convoy operation in words, for both front ends. A `known` operation is a side's view."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from tactical.convoy import plot
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import NOWHERE, Fighting, Modifiers, Weather
from tactical.convoy.pieces import NavalForce, Vessel, Wing
from tactical.convoy.rules.missions import whereabouts
from tactical.convoy.rules.submarines import hunt_result, infiltration
from tactical.convoy.shots import Shot, total
from tactical.convoy.victory import points, worth
from tactical.core.battle import Kind
from tactical.core.decision import Action
from tactical.core.events import Event
from tactical.core.names import counted, listed
from tactical.core.sides import Side

APPROACHES = {
    "caught": "Caught by the escorts",
    "foiled": "Kept off",
    "outside": "A shot from outside",
    "inside": "Inside the screen",
}
ESCAPES = {
    "sunk": "Sunk",
    "damaged": "Damaged",
    "held down": "Held down",
    "escapes": "Gets away",
}
RESULTS = APPROACHES | ESCAPES
CAUSES = {"submarine": "submarines", "guns": "gunfire", "ice": "the ice"}  # where not as recorded
MOST_NAMES = 3


def some(names: list[str]) -> str:
    more = len(names) - MOST_NAMES + 1
    return listed(names if more < 2 else [*names[: MOST_NAMES - 1], f"{more} more"])


def hexes(count: int) -> str:
    return "1 hex" if count == 1 else f"{count} hexes"


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}." if words else ""


# The sky and the sea


def sky(weather: Weather, daylight: bool) -> str:
    grounded = weather is Weather.STORM or not daylight
    return f"{'Day' if daylight else 'Night'}, {weather}" + ": no flying" * grounded


def forecast(known: ConvoyOperation, weather: Weather) -> str:
    faces = Counter(getattr(known.theatre.waters.season, f"after_{weather}"))
    return f"Next turn: {listed([f'{sky} {plot.percent(n)}%' for sky, n in faces.items()])}."


def about_hex(known: ConvoyOperation, cell: int) -> str:
    waters = known.theatre.waters
    near_ice = (
        known.setup.options.pack_ice and waters.from_ice[cell] <= known.rules.hazards.ice_reach
    )
    features = {
        "land": waters.land[cell],
        "pack ice": waters.ice[cell],
        "drift ice": near_ice,
        "hostile coast": waters.hostile[cell],
    }
    feature = [name for name, found in features.items() if found][:1]
    return ", ".join([known.grid.names[cell], plot.position(known, cell), *feature])


# Ships and aircraft


def doing(known: ConvoyOperation, force: NavalForce) -> str:
    notes = [plot.standing_order(known, force)]
    notes += ["submerged" if force.submerged else "surfaced"] * force.is_submarine
    notes += [force.duty.value] * (force.duty in ("straggler", "cripple"))
    return ", ".join(notes + ["loses this move"] * force.astern)


def merchants(known: ConvoyOperation, viewer: Side) -> dict[str, int]:
    """By fate. A raider cannot tell those at sea from those in port."""
    ships = [ship for ship in known.ships if ship.kind is Kind.MERCHANT]
    sunk, back = sum(s.sunk for s in ships), sum(s.turned_back for s in ships)
    if viewer is not known.escort:
        return {"afloat": len(ships) - sunk, "sunk": sunk}
    delivered = sum(ship.delivered for ship in ships)
    fates = {"afloat": len(ships) - delivered - back - sunk, "delivered": delivered}
    return fates | ({"turned back": back} if back else {}) | {"sunk": sunk}


def factors(known: ConvoyOperation, ship: Vessel) -> str:
    data = known.counter(ship)
    guns = "-".join(map(str, data.guns)) if any(data.guns) else 0
    values = {"speed": data.speed, "guns": guns, "armour": data.armour, "torpedoes": data.torpedo}
    values |= {"flak": data.flak, "ASW": data.asw, "points": worth(known.theatre, ship)}
    return sentence(", ".join(f"{name} {value}" for name, value in values.items() if value))


def abilities(known: ConvoyOperation, wing: Wing) -> str:
    data = known.aircraft(wing)
    values = {"range": data.range, "search radius": data.search, "against ships": data.attack}
    values |= {"against submarines": data.asw, "against aircraft": data.air}
    return sentence(", ".join(f"{name} {value}" for name, value in values.items() if value))


def chit(known: ConvoyOperation, side: Side, fighting: str, name: str) -> str:
    cups = known.charts.data.counters.chits
    own = cups.raider if side is known.raider else cups.escort
    uses = (cups.surface if fighting == Fighting.SURFACE else own)[name].uses
    return f"{name}: {' or '.join(f'{use} {value:+}' for use, value in uses.items()) or 'no use'}"


def points_for(game: ConvoyOperation, side: Side) -> dict[str, int]:
    """A side's points, by what they were for."""
    theatre = game.theatre
    handicap = points(theatre, side, [], [])
    enemy, parts = game.staff(game.opponent(side)), {}
    prey = [ship for ship in game.ships if ship.side is not side]
    laden = [ship for ship in prey if ship.kind is Kind.MERCHANT]
    for noun, ships in (("merchant", laden), ("warship", [s for s in prey if s not in laden])):
        sunk = sum(ship.members - ship.afloat for ship in ships)
        lamed = sum(ship.lamed and not ship.delivered for ship in ships)
        words = f"{counted(sunk, noun)} sunk" + f", {lamed} crippled" * bool(lamed)
        words = words if sunk else f"{counted(lamed, noun)} crippled"
        parts[words] = points(theatre, side, ships, []) - handicap
    safe = [ship for ship in game.ships if ship.side is side and ship.delivered]
    parts[f"{counted(len(safe), 'merchant')} delivered"] = (
        points(theatre, side, safe, []) - handicap
    )
    downed = f"{sum(wing.lost for wing in enemy.wings)} aircraft destroyed"
    parts[downed] = points(theatre, side, [], [enemy]) - handicap
    parts["Scattering as ordered"] = points(theatre, side, [], [game.staff(side)]) - handicap
    return {words: value for words, value in (parts | {"Handicap": handicap}).items() if value}


# Odds


def changes(modifiers: Sequence[Sequence[Any]]) -> str:
    return sentence(", ".join(f"{name}\u00a0{value:+}" for name, value in modifiers if value))


def shot_odds(shot: Shot) -> str:
    if shot.needs <= 0:
        return f"No chance of a hit. Factor {shot.factor}. {changes(shot.modifiers)}".strip()
    odds = f"{shot.percent}% to hit: needs {shot.needs} or less."
    return f"{odds} Factor {shot.factor}. {changes(shot.modifiers)}".strip()


def aim(known: ConvoyOperation, unit: str, target: int) -> tuple[str, str]:
    """The name of a unit's target and the chance of hitting her, if it has one."""
    name = known.ships[target].name
    shot = None if target == NOWHERE else plot.shot_of(known, Action("aim", unit, name))
    return (name, f"{shot.percent}%") if shot else ("", "")


def strike_odds(known: ConvoyOperation, wing: Wing, target: str) -> str:
    if shot := plot.shot_of(known, Action("strike", wing.name, target)):
        return f"{shot.percent}% to hit"
    if target in known.theatre.bases:
        return "sure to find it"
    return f"{plot.finding_odds(known, wing, whereabouts(known, wing.side, target))}% to find it"


def _chances(
    results: Iterable[str], of: Callable[[int], str], modifiers: Modifiers
) -> dict[str, int]:
    faces = Counter(of(roll + total(modifiers)) for roll in plot.D6)
    return {result: plot.percent(faces[result]) for result in results}


def approach_chances(known: ConvoyOperation, modifiers: Modifiers) -> dict[str, int]:
    return _chances(APPROACHES, lambda n: infiltration(known, n).result.value, modifiers)


def escape_chances(known: ConvoyOperation, modifiers: Modifiers) -> dict[str, int]:
    return _chances(ESCAPES, lambda n: hunt_result(known, n), modifiers)


def result_of(known: ConvoyOperation, event: Event) -> str:
    """Of an approach or an escape, as those chances name it."""
    hunted = event.kind == "boat_hunted"
    return hunt_result(known, event.facts["total"]) if hunted else str(event.facts["result"])
