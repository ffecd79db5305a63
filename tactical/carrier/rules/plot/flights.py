"""Plot rules 7 and 8: a strike's flight out, its search for the target, and its way home."""

from __future__ import annotations

from typing import Literal

from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Cause, Status
from tactical.carrier.pieces import NOWHERE, CarrierTable, Plane, Strike
from tactical.carrier.plot.chart import distance, toward
from tactical.carrier.plot.events import (
    PlanesLostHoming,
    PlanesTurnBack,
    SquadronStraggles,
    StrikeSearching,
)
from tactical.carrier.plot.kinds import News, Source
from tactical.carrier.plot.state import Contact, Flight
from tactical.carrier.rules.decks import lose
from tactical.carrier.rules.plot.contacts import (
    file_report,
    note_damage,
    take_bearing,
    true_report,
)
from tactical.carrier.rules.plot.rolls import scattered, succeeds
from tactical.carrier.rules.plot.routes import meeting_place
from tactical.carrier.rules.plot.sailing import expected_place, groups_of, see_squalls
from tactical.carrier.rules.strikes import still_out
from tactical.core.geometry import Point
from tactical.core.sides import Side, enemy


def strike_of(game: CarrierBattle, side: Side, flight: Flight) -> Strike | None:
    """A flight's strike, or None once it has turned for home."""
    return next((s for s in game.strikes if s.side is side and s.number == flight.strike), None)


def planes_in(game: CarrierBattle, side: Side, flight: Flight) -> list[Plane]:
    return [plane for plane in game.planes if plane.side is side and plane.strike == flight.strike]


def cruising_speed(game: CarrierBattle, planes: list[Plane]) -> int:
    return min([game.charts.sea.speed[plane.type] for plane in planes])


def forming_flights(game: CarrierBattle, table: CarrierTable) -> list[Flight]:
    """The flights over a group that aircraft launched now would join."""
    flights = game.sea.side(table.side).flights
    return [flight for flight in flights if flight.table == table.id and flight.leaves > game.turn]


def join_flight(game: CarrierBattle, plane: Plane, table: CarrierTable, contact: Contact) -> Flight:
    """Launches an aircraft at a contact. Under a squall, a strike takes a turn longer to leave."""
    flights = [flight for flight in forming_flights(game, table) if flight.contact == contact.name]
    if not flights:
        fleet, staff = game.sea.fleets[table.id], game.staff(table.side)
        staff.strikes += 1
        game.strikes.append(Strike(staff.strikes, table.side, table.id, NOWHERE, game.turn, 0))
        x, y = meeting_place(game, fleet.place, contact, game.charts.sea.speed[plane.type])
        leaves = game.turn + (2 if game.sea.under_squall(fleet.x, fleet.y) else 1)
        flights = [
            Flight(staff.strikes, table.id, contact.name, fleet.x, fleet.y, x, y, leaves, False)
        ]
        game.sea.side(table.side).flights += flights
    plane.status, plane.strike = Status.LAUNCHING, flights[0].strike
    return flights[0]


def hold_flight(game: CarrierBattle, side: Side, flight: Flight) -> None:
    """Keeps a flight overhead for this turn, at a cost in fuel, so that a second wave can join."""
    strike = strike_of(game, side, flight)
    assert strike is not None
    strike.held = True
    flight.leaves = max(flight.leaves, game.turn + 1)
    flight.flown += game.charts.sea.rules.flights.forming_miles


def fly_strikes(game: CarrierBattle, side: Side) -> None:
    flights = game.sea.side(side).flights
    for flight in flights.copy():
        if flight.leaves == game.turn and not flight.homing and not flight.straggler:
            flight.x, flight.y = game.sea.fleets[flight.table].place
            _straggle(game, side, flight)
    for flight in flights:
        strike = strike_of(game, side, flight)
        if strike is not None and strike.target == NOWHERE and flight.leaves <= game.turn:
            _fly(game, strike, flight)


def straggling_chance(game: CarrierBattle, plane: Plane, miles: int) -> int:
    """The chance that an aircraft's squadron loses the rest of a strike on a flight that long."""
    usual: int = game.charts.sea.rules.flights.straggle_percent * miles // 100
    crew: int = game.charts.rules.aim.crews[plane.crew]
    return usual * crew * int(game.setup.force(plane.side).scouting.straggling) // 10_000


def _straggle(game: CarrierBattle, side: Side, flight: Flight) -> None:
    """Rolls for each attack squadron but the first. The first to fail goes on alone, off its
    course."""
    planes = [p for p in planes_in(game, side, flight) if p.status is Status.OUTBOUND]
    attackers = [plane for plane in planes if not game.aircraft(plane).is_fighter]
    miles = distance((flight.x, flight.y), (flight.aim_x, flight.aim_y))
    leaders = {(plane.unit, plane.type): plane for plane in attackers}
    for leader in list(leaders.values())[1:]:
        if succeeds(game.dice, straggling_chance(game, leader, miles)):
            squadron = [p for p in attackers if p.unit == leader.unit and p.type == leader.type]
            _go_on_alone(game, side, flight, squadron)
            return


def _go_on_alone(game: CarrierBattle, side: Side, flight: Flight, squadron: list[Plane]) -> None:
    staff, strike = game.staff(side), strike_of(game, side, flight)
    assert strike is not None
    staff.strikes += 1
    own = Strike(staff.strikes, side, strike.origin, NOWHERE, strike.launched, 0, held=True)
    game.strikes.append(own)
    x, y, aim_x, aim_y = flight.x, flight.y, flight.aim_x, flight.aim_y
    lost = Flight(own.number, flight.table, flight.contact, x, y, aim_x, aim_y, game.turn, False)
    lost.stretched, lost.flown, lost.straggler = flight.stretched, flight.flown, True
    lost.error = scattered(game.dice, (0, 0), 2 * game.charts.sea.rules.flights.straggler_error)
    game.sea.side(side).flights.append(lost)
    for plane in squadron:
        plane.strike = own.number
    types = [plane.type for plane in squadron]
    game.tell(side, SquadronStraggles(game.turn, side, types, strike=strike.name, now=own.name))


def _fly(game: CarrierBattle, strike: Strike, flight: Flight) -> None:
    side, charts = strike.side, game.charts.sea
    planes = [plane for plane in game.members(strike) if plane.status is Status.OUTBOUND]
    if not planes:
        return
    here, speed = (flight.x, flight.y), cruising_speed(game, planes)
    contact = game.sea.side(side).contact(flight.contact)
    if contact is not None and (not flight.searched or contact.seen == game.turn - 1):
        turns = charts.turns_to_fly(distance(here, (flight.aim_x, flight.aim_y)), speed)
        flight.aim_x, flight.aim_y = charts.reckoned(contact, game.turn + turns - 1)
    aim = flight.aim_x, flight.aim_y
    arrives = charts.turns_to_fly(distance(here, aim), speed) == 1
    there = aim if arrives else toward(here, aim, speed)
    leg = max(distance(here, there), speed if flight.searched else 0)
    if flight.recalled or game.turn >= game.last_turn:
        turn_back(game, side, flight, planes, "orders" if flight.recalled else "dusk")
        return
    short = [p for p in planes if fuel_left(game, flight, p, there) - leg < _least(game, flight, p)]
    if all(game.aircraft(plane).is_fighter for plane in planes if plane not in short):
        short = planes
    turn_back(game, side, flight, short, "fuel")
    if len(short) < len(planes):
        flight.x, flight.y, flight.flown = there[0], there[1], flight.flown + leg
        see_squalls(game, side, there)
        if arrives:
            _look_for_target(game, strike, flight, contact)


def way_home(game: CarrierBattle, table: CarrierTable, start: Point, speed: int) -> int:
    """The miles from a place to where a group will be when an aircraft gets back to it."""
    turns = distance(start, game.sea.fleets[table.id].place) // speed
    return distance(start, expected_place(game, table, turns))


def fuel_left(game: CarrierBattle, flight: Flight, plane: Plane, place: Point) -> int:
    """The miles of fuel that an aircraft would have to spare, if it went home from that place."""
    charts = game.charts.sea
    home = game.sea.fleets[game.table_of(game.decks[plane.deck]).id].place
    return 2 * charts.radius[plane.type] - flight.flown - distance(place, home)


def _least(game: CarrierBattle, flight: Flight, plane: Plane) -> int:
    """The fuel to spare, in miles, below which an aircraft turns back. It is 0 or less."""
    rules = game.charts.sea.rules.flights
    percent: int = 0 if flight.searched else rules.reserve_percent
    if flight.stretched and not game.aircraft(plane).is_fighter:
        percent += rules.stretch_percent
    return -2 * game.charts.sea.radius[plane.type] * percent // 100


def _look_for_target(
    game: CarrierBattle, strike: Strike, flight: Flight, contact: Contact | None
) -> None:
    side = strike.side
    if contact is not None and contact.source is Source.AIRFIELD:
        _attack(game, strike, flight, game.table_named(contact.name))
        return
    table = _sighted_group(game, side, flight)
    if table is not None:
        flight.contact = file_report(game, side, true_report(game, table, Source.STRIKE)).name
        _attack(game, strike, flight, table)
        return
    if not flight.searched:
        event = StrikeSearching(game.turn, side, strike.name, flight.contact, flight.x, flight.y)
        game.tell(side, event)
    flight.searched += 1
    if contact is not None and contact.seen < game.turn - 1 and not flight.straggler:
        contact.missed = game.turn


def _sighted_group(game: CarrierBattle, side: Side, flight: Flight) -> CarrierTable | None:
    """Rolls for each enemy group near a flight: those with carriers first, and the nearest
    first."""
    charts, place = game.charts.sea, (flight.x + flight.error[0], flight.y + flight.error[1])
    order = [
        (
            not any(ship.is_carrier for ship in game.standing(table)),
            distance(place, game.sea.fleets[table.id].place),
            table.id,
        )
        for table in groups_of(game, enemy(side))
    ]
    for _, miles, index in sorted(order):
        chance = charts.finding_chance(miles, flight.searched)
        if game.sea.under_squall(*game.sea.fleets[index].place):
            chance = chance * charts.rules.weather.finding_percent // 100
        if succeeds(game.dice, chance):
            return game.tables[index]
    return None


def turns_short(spare: int, speed: int) -> int:
    """By how many turns a strike's time on the table is cut, given its miles of fuel to spare."""
    return 0 if spare >= speed else 1 if spare > -speed else 2


def _attack(game: CarrierBattle, strike: Strike, flight: Flight, table: CarrierTable) -> None:
    """Sends a strike onto a table in this turn."""
    place = game.sea.fleets[table.id].place
    flight.x, flight.y = flight.aim_x, flight.aim_y = place
    planes = [p for p in game.members(strike) if still_out(p) and not game.aircraft(p).is_fighter]
    spare = min([fuel_left(game, flight, plane, place) for plane in planes])
    strike.target, strike.arrives = table.id, game.turn
    strike.turns_short = turns_short(spare, cruising_speed(game, planes))
    if not game.tables[flight.table].ashore:
        take_bearing(game, table, game.tables[flight.table])


def turn_back(
    game: CarrierBattle,
    side: Side,
    flight: Flight,
    planes: list[Plane],
    why: Literal["fuel", "dusk", "orders"],
) -> None:
    if planes:
        types, name = [plane.type for plane in planes], f"Strike {flight.strike}"
        game.tell(side, PlanesTurnBack(game.turn, side, types, strike=name, why=why))
        _send_home(game, side, flight, planes)


def ditching_chance(game: CarrierBattle, plane: Plane, spare: int) -> int:
    """The chance that an aircraft with those miles of fuel to spare does not get home."""
    rules, radius = game.charts.sea.rules.flights, game.charts.sea.radius[plane.type]
    stretch: int = max(1, 2 * radius * rules.stretch_percent // 100)
    return min(100, max(0, -spare) * int(rules.ditching_percent) // stretch)


def _send_home(game: CarrierBattle, side: Side, flight: Flight, planes: list[Plane]) -> None:
    charts, here, ditched = game.charts.sea, (flight.x, flight.y), []
    for plane in planes:
        speed = charts.speed[plane.type]
        miles = way_home(game, game.table_of(game.decks[plane.deck]), here, speed)
        spare = 2 * charts.radius[plane.type] - flight.flown - miles
        plane.status, plane.due = Status.RETURNING, game.turn + charts.turns_to_fly(miles, speed)
        if succeeds(game.dice, ditching_chance(game, plane, spare)):
            ditched.append(plane.type)
            lose(plane, Cause.FUEL)
    if ditched:
        game.tell(side, PlanesLostHoming(game.turn, side, ditched, why="fuel"))


def bring_strikes_home(game: CarrierBattle, side: Side) -> None:
    """Takes each attacking strike's report, and sends it home once all have left the table."""
    state = game.sea.side(side)
    for flight in state.flights:
        strike = None if flight.homing else strike_of(game, side, flight)
        if strike is None:
            continue
        planes, contact = game.members(strike), state.contact(flight.contact)
        attacked = strike.target != NOWHERE
        if attacked and contact is not None and contact.is_sighting:
            note_damage(game, contact, game.tables[strike.target])
            contact.x, contact.y = game.sea.fleets[strike.target].place
            contact.seen = game.turn
        if not any(still_out(plane) for plane in planes):
            _send_home(game, side, flight, [p for p in planes if p.status is Status.RALLYING])
            flight.homing = game.turn
            state.tell(News.RAID_OVER if attacked else News.STRIKE_FAILED)
    flying = [plane.strike for plane in game.planes if plane.side is side]
    state.flights = [flight for flight in state.flights if flight.strike in flying]


def land_after_dark(game: CarrierBattle, side: Side) -> None:
    """Rolls for each aircraft of a strike that cannot be home by nightfall."""
    chance, crashed = game.charts.sea.rules.flights.dark_landing_percent, []
    for flight in game.sea.side(side).flights:
        for plane in planes_in(game, side, flight):
            is_late = plane.status is not Status.RETURNING or plane.due > game.last_turn
            if is_late and not plane.parked and succeeds(game.dice, chance):
                crashed.append(plane.type)
                lose(plane, Cause.DITCHING)
    game.sea.side(side).flights = []
    if crashed:
        game.tell(side, PlanesLostHoming(game.turn, side, crashed, why="darkness"))
