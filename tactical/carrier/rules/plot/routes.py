"""Plot rule 7: how far a strike must fly, and which aircraft can go."""

from __future__ import annotations

from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Payload, Status
from tactical.carrier.pieces import CarrierTable, Plane
from tactical.carrier.plot.chart import distance
from tactical.carrier.plot.kinds import Readiness, Source
from tactical.carrier.plot.state import Contact
from tactical.carrier.rules.decks import can_fly
from tactical.core.geometry import Point


def meeting_place(game: CarrierBattle, start: Point, contact: Contact, speed: int) -> Point:
    """Where a contact should be when aircraft that leave `start` next turn reach it."""
    charts = game.charts.sea
    miles = distance(start, charts.reckoned(contact, game.turn))
    return charts.reckoned(contact, game.turn + charts.turns_to_fly(miles, speed))


def miles_to(game: CarrierBattle, table: CarrierTable, contact: Contact, plane: Plane) -> int:
    start, speed = game.sea.fleets[table.id].place, game.charts.sea.speed[plane.type]
    return distance(start, meeting_place(game, start, contact, speed))


def farthest(game: CarrierBattle, plane: Plane, stretched: bool) -> int:
    """The furthest target that an aircraft can be sent at. An escort is never stretched."""
    charts = game.charts.sea
    radius = charts.radius[plane.type]
    if stretched and not game.aircraft(plane).is_fighter:
        return radius + radius * int(charts.rules.flights.stretch_percent) // 100
    return radius


def can_reach(
    game: CarrierBattle,
    table: CarrierTable,
    contact: Contact,
    plane: Plane,
    stretched: bool,
    delay: int = 0,
) -> bool:
    """Whether an aircraft launched after `delay` turns has the range for a contact, and would come
    to it with two turns of daylight left."""
    miles, charts = miles_to(game, table, contact, plane), game.charts.sea
    arrives = game.turn + delay + charts.turns_to_fly(miles, charts.speed[plane.type])
    return miles <= farthest(game, plane, stretched) and arrives < game.last_turn


def wanted_load(game: CarrierBattle, plane: Plane, readiness: Readiness) -> Payload:
    """The load that the deck crews give an aircraft."""
    aircraft = game.aircraft(plane)
    if aircraft.torpedo_moves and aircraft.bomb:
        if readiness is Readiness.SHIPS:
            return Payload.TORPEDO
        if readiness is Readiness.LAND:
            return Payload.BOMB
    return plane.arms


def turns_to_launch(game: CarrierBattle, plane: Plane, readiness: Readiness) -> int:
    """The turns of deck work that a parked aircraft needs before it can fly."""
    if not plane.ready or wanted_load(game, plane, readiness) is not plane.arms:
        return 2
    return 0 if plane.status is Status.DECK and plane.handled < game.turn else 1


def free_attackers(game: CarrierBattle, table: CarrierTable) -> list[Plane]:
    """A table's attack aircraft that are parked, with a working deck that they can get to."""
    return [
        plane
        for plane in game.planes_of(table)
        if plane.arms is not Payload.NONE
        and not game.aircraft(plane).is_fighter
        and can_fly(game, game.decks[plane.deck])
        and (
            plane.status is Status.DECK
            or (plane.status is Status.HANGAR and not game.decks[plane.deck].lifts_out)
        )
    ]


def strike_party(
    game: CarrierBattle, table: CarrierTable, contact: Contact, stretched: bool, free: list[Plane]
) -> list[Plane]:
    """The attack aircraft that an order to strike would send, from among `free`: those that can
    reach the contact and are ready within a turn of the first, less any reserve."""
    readiness, able, delays = game.sea.fleets[table.id].readiness, [], []
    verdicts: dict[tuple[str, int], bool] = {}
    for plane in free:
        load, delay = wanted_load(game, plane, readiness), turns_to_launch(game, plane, readiness)
        if (plane.type, delay) not in verdicts:
            verdicts[plane.type, delay] = can_reach(game, table, contact, plane, stretched, delay)
        suits = contact.source is not Source.AIRFIELD or load is Payload.BOMB
        if suits and verdicts[plane.type, delay]:
            able.append(plane)
            delays.append(delay)
    latest = min(delays, default=0) + 1
    party = [plane for plane, delay in zip(able, delays, strict=True) if delay <= latest]
    state = game.sea.side(table.side)
    kept = state.plan.reserve if state.carriers_unreported() else 0
    return [plane for i, plane in enumerate(party) if (i + 1) * kept // 100 == i * kept // 100]


def why_no_strike(
    game: CarrierBattle, table: CarrierTable, contact: Contact, stretched: bool
) -> str:
    """Why an order to strike a contact would send nothing, or a stretch would add nothing."""
    free = free_attackers(game, table)
    if not free:
        return f"{table.name} has no attack aircraft on a working deck"
    if strike_party(game, table, contact, True, free):
        return (
            f'every aircraft that can go has the range: "strike" {contact.name}'
            if stretched
            else f'{contact.name} is beyond their radius, but they can "stretch" to it'
        )
    readiness = game.sea.fleets[table.id].readiness
    loads = [wanted_load(game, plane, readiness) for plane in free]
    if contact.source is Source.AIRFIELD and Payload.BOMB not in loads:
        return 'an airfield needs bombs: "ready" the group for land'
    short = min([miles_to(game, table, contact, p) - farthest(game, p, True) for p in free])
    if short > 0:
        return f"{contact.name} is {short} miles too far for any aircraft"
    return "the strike could not attack before nightfall"
