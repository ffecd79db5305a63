"""How a convoy operation stands, in words. A `known` operation is a side's view."""

from collections import Counter
from collections.abc import Iterable, Sequence

from tactical.convoy import previews
from tactical.convoy.events import VesselSunk
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.kinds import NOWHERE, Cause, ForceDuty, Mission, Weather
from tactical.convoy.pieces import NavalForce, Sighting, Vessel, Wing
from tactical.convoy.status import ago
from tactical.convoy.victory import points, worth
from tactical.core.battle import Kind
from tactical.core.names import counted, listed
from tactical.core.sides import Side, title

CAUSES: dict[Cause, str] = {"submarine": "submarines", "guns": "gunfire", "ice": "the ice"}
MOST_NAMES = 3


def some(names: list[str]) -> str:
    """The names, with the end of a long list given as "and 3 more"."""
    more = len(names) - MOST_NAMES + 1
    return listed(names if more < 2 else [*names[: MOST_NAMES - 1], f"{more} more"])


def hexes(count: int) -> str:
    return "1 hex" if count == 1 else f"{count} hexes"


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}." if words else ""


def heading(known: ConvoyOperation) -> str:
    return f"{known.setup.name}: turn {known.turn} of {known.setup.turns}, {known.clock()}"


def overview(known: ConvoyOperation, side: Side) -> str:
    """Two lines: the weather and the merchants' fates, and the points."""
    fates = ", ".join(f"{count} {fate}" for fate, count in merchants(known, side).items())
    score = ", ".join(f"{title(each)} {known.points(each)}" for each in known.sides)
    weather = sky(known.weather, known.daylight)
    return f"{weather}. Merchants: {fates}.\nPoints, as far as you know: {score}."


# The sky and the sea


def light_and_weather(weather: Weather, daylight: bool) -> str:
    return f"{'Day' if daylight else 'Night'}, {weather}"


def sky(weather: Weather, daylight: bool) -> str:
    """The light and the weather, with a warning if aircraft cannot fly."""
    words = light_and_weather(weather, daylight)
    return f"{words}: no flying" if weather is Weather.STORM or not daylight else words


def forecast(known: ConvoyOperation, weather: Weather) -> str:
    faces = Counter(getattr(known.layout.waters.season, f"after_{weather}"))
    return f"Next turn: {listed([f'{sky} {previews.percent(n)}%' for sky, n in faces.items()])}."


def about_hex(known: ConvoyOperation, cell: int) -> str:
    """A hex's name, position and terrain, such as "AK20, 74.4N 19.0E, drift ice"."""
    waters = known.layout.waters
    near_ice = waters.from_ice[cell] <= known.rules.hazards.ice_reach
    features = {
        "land": waters.land[cell],
        "pack ice": waters.ice[cell],
        "drift ice": near_ice and known.setup.options.pack_ice,
        "hostile coast": waters.hostile[cell],
    }
    feature = [name for name, found in features.items() if found][:1]
    north, east = waters.positions[cell]
    latitude = f"{abs(north) / 100:.1f}{'S' if north < 0 else 'N'}"
    longitude = f"{abs(east) / 100:.1f}{'W' if east < 0 else 'E'}"
    return ", ".join([known.grid.names[cell], f"{latitude} {longitude}", *feature])


# Ships and aircraft


def make_up(known: ConvoyOperation, ships: Iterable[int]) -> str:
    """Ships counted by kind, such as "35 merchants, 6 destroyers and 13 escorts"."""
    kinds: Counter[Kind] = Counter()
    for number in ships:
        kinds[known.ships[number].kind] += known.ships[number].afloat
    return listed([counted(count, kind) for kind, count in kinds.most_common() if count])


def standing_order(known: ConvoyOperation, force: NavalForce) -> str:
    if force.scattering:
        return "scattering"
    if force.silent_until > known.turn:
        return f"scattered, and silent until turn {force.silent_until}"
    if force.quarry:
        return f"{'trailing' if force.holds_fire else 'pursuing'} {force.quarry}"
    if force.station:
        return f"{'covering' if force.stands_off else 'joining'} {force.station}"
    if not force.route:
        return "in harbour" if known.anchored(force) else "stopped"
    waters, goal = known.layout.waters, force.route[-1]
    places = (name for name, cell in waters.places.items() if waters.sea.nearest(cell) == goal)
    place = next(places, known.grid.names[goal])
    return f"{'recalled to' if force.recalled else 'bound for'} {place}"


def doing(known: ConvoyOperation, force: NavalForce) -> str:
    """A force's standing order, followed by its depth and anything that hinders it."""
    notes = [standing_order(known, force)]
    if force.is_submarine:
        notes.append("submerged" if force.submerged else "surfaced")
    if force.duty in (ForceDuty.STRAGGLER, ForceDuty.CRIPPLE):
        notes.append(force.duty)
    if force.astern:
        notes.append("loses this move")
    return ", ".join(notes)


def last_seen(known: ConvoyOperation, contact: Sighting) -> str:
    return "in contact" if contact.held else ago(previews.age(known, contact))


def air_order(known: ConvoyOperation, wing: Wing, if_none: str = "ready") -> str:
    """What an air unit is doing, or why it can do nothing."""
    if known.home(wing) == NOWHERE:
        return "unable to fly" if wing.left else "destroyed"
    if wing.mission is Mission.SPENT or wing.rests_until > known.turn:
        return "resting"
    if wing.target:
        return f"sent to {wing.target}"
    if wing.shadows or wing.searches != NOWHERE:
        return f"searching {wing.shadows or known.grid.names[wing.searches]}"
    return f"covering {wing.covers}" if wing.covers else if_none


def factors(known: ConvoyOperation, ship: Vessel) -> str:
    data = known.counter(ship)
    guns = "-".join(map(str, data.guns)) if any(data.guns) else 0
    values = {"speed": data.speed, "guns": guns, "armour": data.armour, "torpedoes": data.torpedo}
    values |= {"flak": data.flak, "ASW": data.asw, "points": worth(known.layout, ship)}
    return sentence(", ".join(f"{name} {value}" for name, value in values.items() if value))


def abilities(known: ConvoyOperation, wing: Wing) -> str:
    data = known.aircraft(wing)
    values = {"range": data.range, "search radius": data.search, "against ships": data.attack}
    values |= {"against submarines": data.asw, "against aircraft": data.air}
    return sentence(", ".join(f"{name} {value}" for name, value in values.items() if value))


# Losses and points


def merchants(known: ConvoyOperation, viewer: Side) -> dict[str, int]:
    """The count of merchants by fate. The raider cannot tell those at sea from those in port."""
    ships = [ship for ship in known.ships if ship.kind is Kind.MERCHANT]
    sunk, back = sum(s.sunk for s in ships), sum(s.turned_back for s in ships)
    if viewer is not known.escort:
        return {"afloat": len(ships) - sunk, "sunk": sunk}
    delivered = sum(ship.delivered for ship in ships)
    fates = {"afloat": len(ships) - delivered - back - sunk, "delivered": delivered}
    return fates | ({"turned back": back} if back else {}) | {"sunk": sunk}


def final_fate(ship: Vessel) -> str:
    fates = {"sunk": ship.sunk, "delivered": ship.delivered, "turned back": ship.turned_back}
    return next((fate for fate, met in fates.items() if met), "at sea")


def merchants_lost(sinkings: Sequence[VesselSunk]) -> str:
    causes = Counter(event.cause for event in sinkings if event.ship_kind is Kind.MERCHANT)
    losses = [f"{count} to {CAUSES.get(cause, cause)}" for cause, count in causes.most_common()]
    return f"Merchants lost: {listed(losses)}." if losses else "No merchant was lost."


def ships_sunk(known: ConvoyOperation, side: Side, viewer: Side) -> str:
    sunk = sum(ship.members - ship.afloat for ship in known.ships if ship.side is side)
    return f"{counted(sunk, 'ship')} sunk{'' if side is viewer else ', as far as known'}"


def points_for(game: ConvoyOperation, side: Side) -> dict[str, int]:
    """A side's points, by what they were for."""
    layout = game.layout
    handicap = points(layout, side, [], [])
    enemy, parts = game.staff(game.opponent(side)), {}
    prey = [ship for ship in game.ships if ship.side is not side]
    laden = [ship for ship in prey if ship.kind is Kind.MERCHANT]
    for noun, ships in (("merchant", laden), ("warship", [s for s in prey if s not in laden])):
        sunk = sum(ship.members - ship.afloat for ship in ships)
        crippled = sum(ship.member_crippled and not ship.delivered for ship in ships)
        also = f", {crippled} crippled" if crippled else ""
        words = (
            f"{counted(sunk, noun)} sunk{also}" if sunk else f"{counted(crippled, noun)} crippled"
        )
        parts[words] = points(layout, side, ships, []) - handicap
    safe = [ship for ship in game.ships if ship.side is side and ship.delivered]
    delivered = f"{counted(len(safe), 'merchant')} delivered"
    parts[delivered] = points(layout, side, safe, []) - handicap
    downed = f"{sum(wing.lost for wing in enemy.wings)} aircraft destroyed"
    parts[downed] = points(layout, side, [], [enemy]) - handicap
    parts["Scattering as ordered"] = points(layout, side, [], [game.staff(side)]) - handicap
    return {words: value for words, value in (parts | {"Handicap": handicap}).items() if value}
