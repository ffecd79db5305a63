"""Plot rule 7: the deck crews carry out a group's standing orders, by the published deck rules."""

from __future__ import annotations

from dataclasses import dataclass

from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import FighterTask, Payload, Status
from tactical.carrier.pieces import CarrierTable, Plane
from tactical.carrier.plot.chart import distance
from tactical.carrier.plot.events import StrikeSent
from tactical.carrier.plot.kinds import Readiness, Source, Waves
from tactical.carrier.plot.state import Contact
from tactical.carrier.rules.deck_orders import DeckOrders
from tactical.carrier.rules.decks import can_fly, cap_is_full
from tactical.carrier.rules.levels import level_name, level_names
from tactical.carrier.rules.patrols import USUAL_LOW_CAP, cap_levels
from tactical.carrier.rules.plot.flights import (
    cruising_speed,
    forming_flights,
    hold_flight,
    join_flight,
    planes_in,
    strike_of,
)
from tactical.carrier.rules.plot.routes import can_reach, wanted_load
from tactical.carrier.rules.strikes import back_by_nightfall
from tactical.core.decision import Action, Offer
from tactical.core.sides import Side


@dataclass(frozen=True)
class PlotDeckOrders(DeckOrders):
    """The published deck orders, with contacts in place of tables as the targets of strikes."""

    def targets_for(
        self, game: CarrierBattle, plane: Plane, in_reach: tuple[str, ...]
    ) -> tuple[str, ...]:
        table, state = game.table_of(game.decks[plane.deck]), game.sea.side(self.side)
        escorted = [flight.contact for flight in forming_flights(game, table)]
        return tuple(
            [
                contact.name
                for contact in state.contacts
                if contact.name in in_reach
                and (not game.aircraft(plane).is_fighter or contact.name in escorted)
                and (contact.source is not Source.AIRFIELD or plane.load is not Payload.TORPEDO)
                and can_reach(game, table, contact, plane, True)
            ]
        )

    def in_reach(self, game: CarrierBattle) -> tuple[str, ...]:
        return tuple([contact.name for contact in game.sea.side(self.side).contacts])

    def launch(self, game: CarrierBattle, plane: Plane, target: str) -> None:
        table, contact = (
            game.table_of(game.decks[plane.deck]),
            game.sea.side(self.side).contact(target),
        )
        assert contact is not None
        stretched = not can_reach(game, table, contact, plane, False)
        flight = join_flight(game, plane, table, contact)
        flight.stretched = flight.stretched or stretched


class DeckCrews:
    """One group's deck work for one turn. An aircraft that the admiral has moved is left alone."""

    def __init__(self, game: CarrierBattle, table: CarrierTable, orders: PlotDeckOrders) -> None:
        self.game = game
        self.table = table
        self.orders = orders
        self.fleet = game.sea.fleets[table.id]
        self.plan = game.sea.side(table.side).plan
        self.levels = level_names(game)
        planes = [plane for plane in game.planes_of(table) if plane.in_play]
        self.fighters = [plane for plane in planes if game.aircraft(plane).is_fighter]
        self.attackers = [p for p in planes if p.parked and not game.aircraft(p).is_fighter]

    def work(self) -> None:
        by_hand = self.fleet.readiness is Readiness.ORDERS
        contact = self._target()
        if not by_hand:
            self._keep_cap(contact)
        if contact is not None:
            self._launch_wave(contact)
        for plane in self.attackers:
            if plane.id in self.fleet.detailed or not by_hand:
                self._make_ready(plane)
        for plane in [] if by_hand else self.fighters:
            if plane.status is Status.HANGAR and plane.task is not FighterTask.PATROL:
                self._try("spot", plane)

    def _offer(self, verb: str, plane: Plane, target: str) -> Offer | None:
        offers = self.orders.offers_for(self.game, plane, (target,), self.levels)
        return next((o for o in offers if o.verb == verb and target in o.targets), None)

    def _try(self, verb: str, plane: Plane, target: str = "") -> bool:
        """Gives an order if the deck rules allow it, and returns whether they did."""
        if self._offer(verb, plane, target) is None:
            return False
        self.orders.move_plane(self.game, Action(verb, plane.name, target))
        return True

    def _target(self) -> Contact | None:
        """The contact that the group is to strike. Aircraft that can no longer go are let off."""
        game, fleet = self.game, self.fleet
        contact = game.sea.side(self.table.side).contact(fleet.target)
        fleet.detailed = [
            plane.id
            for plane in self.attackers
            if contact is not None
            and plane.id in fleet.detailed
            and plane.status is not Status.LAUNCHING
            and can_fly(game, game.decks[plane.deck])
            and (plane.on_deck or not game.decks[plane.deck].lifts_out)
            and can_reach(game, self.table, contact, plane, True)
            and (contact.source is not Source.AIRFIELD or self._load(plane) is Payload.BOMB)
        ]
        fleet.target = fleet.target if fleet.detailed else ""
        return contact if fleet.detailed else None

    def _load(self, plane: Plane) -> Payload:
        return wanted_load(self.game, plane, self.fleet.readiness)

    def _keep_cap(self, target: Contact | None) -> None:
        """Keeps the plan's share of fighters up; or all, on a warning with no strike to escort."""
        game = self.game
        warned = self.table.warned >= game.turn and target is None
        ready = [
            plane
            for plane in self.fighters
            if plane.status is Status.DECK and self._offer("cap", plane, self.levels[0])
        ]
        percent = 100 if warned else self.plan.cap
        for plane, level in cap_levels(game, self.fighters, ready, percent, USUAL_LOW_CAP):
            if plane.status is Status.CAP or not cap_is_full(game, self.table):
                self._try("cap", plane, level_name(level))

    def _launch_wave(self, contact: Contact) -> None:
        """Launches what each deck can, its larger squadrons first, and the fighters left on deck.
        If the plan says so, last turn's wave waits for this one."""
        game, fleet = self.game, self.fleet
        ready = [
            plane
            for plane in self.attackers
            if plane.id in fleet.detailed
            and plane.load is self._load(plane)
            and self._offer("launch", plane, contact.name)
        ]
        if not ready:
            return
        for flight in game.sea.side(self.table.side).flights:
            strike = strike_of(game, self.table.side, flight)
            same = flight.table == self.table.id and flight.contact == contact.name
            first_wave = strike is not None and strike.launched == game.turn - 1 and not strike.held
            if same and first_wave and self.plan.waves is Waves.TOGETHER:
                hold_flight(game, self.table.side, flight)
        types = [plane.type for plane in ready]
        order = sorted([(-types.count(plane.type), plane.id) for plane in ready])
        for _, index in order:
            if self._try("launch", game.planes[index], contact.name):
                fleet.detailed.remove(index)
        fleet.target = fleet.target if fleet.detailed else ""
        for plane in self.fighters:
            if plane.status is Status.DECK and plane.task is not FighterTask.PATROL:
                self._try("launch", plane, contact.name)

    def _make_ready(self, plane: Plane) -> None:
        """Takes an attack aircraft one step toward the load and the place that are wanted."""
        game, load = self.game, self._load(plane)
        in_time = back_by_nightfall(game, game.turn + 1) and self.table.warned < game.turn
        on_deck = plane.id in self.fleet.detailed or (
            in_time and self.fleet.readiness is not Readiness.SHELTER
        )
        if plane.status is Status.DECK and (load is not plane.arms or not on_deck):
            self._try("stow", plane)
        if plane.status is Status.HANGAR and load is not plane.arms:
            self._try("arm", plane, load.value)
        elif plane.status is Status.HANGAR and on_deck:
            self._try("spot", plane)


def report_sent(game: CarrierBattle, side: Side) -> None:
    """Tells a side of each wave that is taking off."""
    for flight in game.sea.side(side).flights:
        planes = planes_in(game, side, flight) if flight.leaves > game.turn else []
        types = [plane.type for plane in planes if plane.status is Status.LAUNCHING]
        if types:
            x, y = game.sea.fleets[flight.table].place
            miles = distance((x, y), (flight.aim_x, flight.aim_y))
            turns = game.charts.sea.turns_to_fly(miles, cruising_speed(game, planes))
            game.tell(
                side,
                StrikeSent(
                    game.turn,
                    side,
                    f"Strike {flight.strike}",
                    game.tables[flight.table].name,
                    flight.contact,
                    types,
                    x,
                    y,
                    flight.aim_x,
                    flight.aim_y,
                    flight.leaves + turns - 1,
                ),
            )
