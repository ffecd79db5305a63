"""Convoy rule 15: an air attack, through fighters and flak."""

from __future__ import annotations

from dataclasses import dataclass

from tactical.convoy.events import (
    AirAttackEnds,
    AircraftDowned,
    AircraftFiredOn,
    AircraftLoss,
    ShipFiredOn,
)
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.pieces import AttackFlight, Wing
from tactical.convoy.procedure.gunnery import largest
from tactical.convoy.procedure.targets import for_flights
from tactical.convoy.rules.base import ConvoyOrders
from tactical.convoy.rules.box import close_box
from tactical.convoy.rules.damage import down, fire, hurt
from tactical.convoy.rules.reports import announce
from tactical.convoy.shots import ConvoyShot, air_shot, bomb_shot, defenders
from tactical.core.battle import Kind
from tactical.core.decision import Action, Actions, Offer
from tactical.core.steps import Step
from tactical.core.topics import Topic


def flights_of(game: ConvoyOperation, wing: Wing) -> list[int]:
    """The number of aircraft in each of an air unit's flights, shared as evenly as possible."""
    count: int = -(-wing.left // game.rules.air.flight)
    return [(wing.left + count - 1 - number) // count for number in range(count)]


def _lose(game: ConvoyOperation, wing: Wing, aircraft: int, cause: AircraftLoss) -> None:
    if lost := down(wing, aircraft, cause != "flak"):
        announce(game, AircraftDowned(lost, wing.name, wing.side, wing.type, cause))


def _shoot_up(game: ConvoyOperation, flight: AttackFlight, hits: int, cause: AircraftLoss) -> None:
    """Applies hits to a flight. Each brings down an aircraft, and spoils the aim of the rest."""
    lost = min(hits, flight.aircraft)
    flight.aircraft -= lost
    flight.hindrance += lost
    _lose(game, game.wing(flight.wing), lost, cause)


def _flights(game: ConvoyOperation, wings: list[int]) -> list[Wing]:
    """The air units, each listed once for each of its flights."""
    return [game.wing(number) for number in wings for _ in flights_of(game, game.wing(number))]


@dataclass(frozen=True)
class Interception(Step):
    """Each flight on patrol fires at a flight of bombers, in turn. Those bombers and all their
    escorts fire back, and only then are the losses of both sides taken."""

    def run(self, game: ConvoyOperation) -> None:
        box = game.box
        patrols, escorts = _flights(game, box.cap), _flights(game, box.escorts)
        if not patrols:
            return
        hampered = [("escorted", game.rules.air.escorted if escorts else 0)]
        prey = [box.flights[number % len(box.flights)] for number in range(len(patrols))]
        scored = [
            fire(game, AircraftFiredOn, air_shot(game, wing, hampered), wing.name, flight.name)
            for wing, flight in zip(patrols, prey, strict=True)
        ]
        replies = []
        for group in ([game.wing(flight.wing) for flight in prey[: len(box.flights)]], escorts):
            for number, wing in enumerate(group):
                target, shot = patrols[number % len(patrols)], air_shot(game, wing, [])
                if shot.needs > 0:
                    replies.append(
                        (target, fire(game, AircraftFiredOn, shot, wing.name, target.name))
                    )
        for flight, hits in zip(prey, scored, strict=True):
            _shoot_up(game, flight, hits, "fighters")
        for wing, hits in replies:
            _lose(game, wing, hits, "return fire")
        box.flights = [flight for flight in box.flights if flight.aircraft]


def batteries(game: ConvoyOperation) -> list[tuple[str, int]]:
    """The name and factor of each battery that fires at the aircraft in the box."""
    rules, ships = game.rules.air, defenders(game)
    if game.box.base:
        return [(game.box.base, rules.base_flak)]
    guns = [(ship.name, game.counter(ship).flak) for ship in ships if game.counter(ship).flak]
    merchants = len([ship for ship in ships if ship.kind is Kind.MERCHANT])
    groups = range(1, merchants // rules.merchants_to_a_battery + 1)
    return guns + [(f"Merchants, column {number}", rules.merchant_flak) for number in groups]


@dataclass(frozen=True)
class AntiAircraftFire(Step):
    """The batteries fire at the flights in turn. Heavy fire spoils a flight's aim even if it
    misses."""

    def run(self, game: ConvoyOperation) -> None:
        box = game.box
        faced = [0] * len(box.flights)
        for number, (name, factor) in enumerate(batteries(game) if box.flights else []):
            flight = box.flights[number % len(faced)]
            if flight.aircraft:
                faced[number % len(faced)] += 1
                exposure: int = game.aircraft(game.wing(flight.wing)).exposure
                shot = ConvoyShot("flak", factor, [("height", exposure)])
                _shoot_up(
                    game, flight, fire(game, AircraftFiredOn, shot, name, flight.name), "flak"
                )
        for flight, dice in zip(box.flights, faced, strict=True):
            flight.hindrance += dice // game.rules.air.harried_by
        box.flights = [flight for flight in box.flights if flight.aircraft]
        for flight, ship in zip(box.flights, [] if box.base else for_flights(game), strict=False):
            flight.target = ship.id


@dataclass(frozen=True)
class AimFlights(ConvoyOrders):
    def topic(self) -> Topic:
        return Topic.AIM_FLIGHTS

    def rule(self) -> str:
        return "convoy rule 15"

    def prompt(self, game: ConvoyOperation) -> str:
        return "Your flights are through the flak. Change any target before they attack."

    def offers(self, game: ConvoyOperation) -> list[Offer]:
        ships = tuple([ship.name for ship in defenders(game)])
        flights = game.box.flights if len(ships) > 1 else []
        return [Offer("aim", f.name, ships) for f in flights if self.open_to(game, f.name)]

    def by_rote(self, known: ConvoyOperation, actions: Actions) -> list[Action]:
        biggest = largest(defenders(known)).name
        return [Action("aim", offer.unit, biggest) for offer in actions.offers]

    def take(self, game: ConvoyOperation, action: Action) -> None:
        flight = next(each for each in game.box.flights if each.name == action.unit)
        flight.target = game.ship_named(action.target).id
        self.use_up(game, action.unit)


@dataclass(frozen=True)
class DropBombs(Step):
    """All flights attack at once. At a base, each hit destroys an aircraft of its largest unit."""

    def run(self, game: ConvoyOperation) -> None:
        box, blows = game.box, []
        for flight in box.flights:
            ship = None if box.base else game.ships[flight.target]
            shot, name = bomb_shot(game, flight, ship), box.base if ship is None else ship.name
            blows.append((ship, fire(game, ShipFiredOn, shot, flight.name, name)))
        parked = [w for w in game.staff(game.opponent(box.attacker)).wings if w.base == box.base]
        for ship, hits in blows:
            if ship is not None:
                hurt(game, ship, hits, "aircraft")
            else:
                strengths = [wing.left for wing in parked]
                _lose(game, parked[strengths.index(max(strengths))], hits, "bombs")
        announce(game, AirAttackEnds(game.grid.names[box.hex]))
        close_box(game)
