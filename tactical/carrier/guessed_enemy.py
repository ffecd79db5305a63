"""Makes a playable enemy from what a side has been told on the sea plot."""

from __future__ import annotations

from typing import Final

from tactical.carrier.charts import CarrierCharts
from tactical.carrier.kinds import AirRole, Payload, Status
from tactical.carrier.pieces import NOWHERE, CarrierPieces, CarrierTable, Deck, Plane, Target
from tactical.carrier.plot.kinds import Source
from tactical.carrier.plot.state import ESTIMATE, NO_COURSE, Contact, Fleet, Plot, Ships
from tactical.carrier.setup import USUAL_CREW
from tactical.core.dice import Dice
from tactical.core.geometry import offset
from tactical.core.record import clone
from tactical.core.sides import Side, enemy

USUAL_HULLS: Final = {"carrier": 35, "battleship": 35, "cruiser": 30, "marines": 25}
USUAL_SCREEN: Final = 3  # destroyers
USUAL_SCOUTS: Final = 4
FIGHTER_PERCENT: Final = 35  # of an air group
CAP_PERCENT: Final = 60  # of its fighters


class GuessedEnemy:
    """Adds a usual ship for each that is reported, and a usual air group for each deck. The pieces
    and the plot are those of a view, and are changed."""

    def __init__(
        self, pieces: CarrierPieces, plot: Plot, charts: CarrierCharts, side: Side
    ) -> None:
        self.pieces = pieces
        self.plot = plot
        self.charts = charts
        self.state = plot.side(side)
        self.enemy = enemy(side)

    def fill_in(self, turn: int, dice: Dice) -> None:
        in_sight = self._place_groups_in_sight()
        sightings = [c for c in self.state.contacts if c.is_sighting]
        for contact in sightings:
            if contact.name not in in_sight:
                self._add_group(contact, contact.ships, turn, dice)
        estimate = self.state.contact(ESTIMATE)
        reported = sum([contact.ships.carriers for contact in sightings])
        if estimate is not None and (not sightings or estimate.ships.carriers > reported):
            rest = Ships(estimate.ships.carriers - reported, 0, 1) if sightings else estimate.ships
            self._add_group(estimate, rest, turn, dice)
        self._give_air_groups()
        self._tell_the_enemy(turn)

    def _place_groups_in_sight(self) -> list[str]:
        """Puts each raided group where the strike over it is, and returns those contacts' names."""
        names = []
        for strike in self.pieces.strikes:
            for flight in self.state.flights if strike.side is not self.enemy else []:
                in_sight = strike.target != NOWHERE and self.pieces.tables[strike.target].raided
                if flight.strike == strike.number and in_sight:
                    fleet = self.plot.fleets[strike.target]
                    fleet.x, fleet.y = flight.x, flight.y
                    names.append(flight.contact)
        for plane in self.pieces.planes:
            if plane.side is self.enemy and plane.table != NOWHERE and plane.last:
                plane.next = self.charts.aircraft[plane.type].slow_straight.name
        return names

    def _add_group(self, contact: Contact, ships: Ships, turn: int, dice: Dice) -> None:
        tables, charts = self.pieces.tables, self.charts.sea
        table = CarrierTable(len(tables), f"{contact.name} force", self.enemy, False, False)
        tables.append(table)
        x, y = charts.reckoned(contact, turn)
        doubt = (contact.error + charts.circle(contact, turn)) // 2
        x, y = offset((x, y, dice.roll(360) - 1), dice.roll(doubt + 1) - 1)
        course = dice.roll(360) - 1 if contact.course == NO_COURSE else contact.course
        self.plot.fleets.append(Fleet(x, y, course, scouts=USUAL_SCOUTS))
        counts = {
            "carrier": ships.carriers - contact.out_of_action,
            "battleship": ships.battleships,
            "cruiser": ships.cruisers,
            "marines": ships.transports,
            "destroyer": USUAL_SCREEN,
        }
        for kind, count in counts.items():
            for number in range(1, count + 1):
                self._add_ship(table, kind, f"{table.name} {kind} {number}")

    def _add_ship(self, table: CarrierTable, kind: str, name: str) -> None:
        card, targets, decks = self.charts.cards[kind], self.pieces.targets, self.pieces.decks
        hull, guns = USUAL_HULLS.get(kind, card.points), [0] * len(card.arcs)
        unit = "" if kind == "destroyer" else name
        ship = Target(len(targets), name, self.enemy, unit, kind, kind, table.id, hull, 0, 0, guns)
        targets.append(ship)
        if kind == "carrier":
            ship.deck = len(decks)
            decks.append(Deck(ship.deck, name, self.enemy, ship.id, 0, False))

    def _give_air_groups(self) -> None:
        known, pieces = self.state.intelligence, self.pieces
        decks = [d for d in pieces.decks if d.side is self.enemy]
        ashore = max(1, len([deck for deck in decks if deck.ashore]))
        for deck in decks:
            ship = pieces.targets[deck.target]
            if ship.table == NOWHERE or (ship.sunk and not deck.ashore):
                deck.out = 1
                continue
            counters = known.land_counters // ashore if deck.ashore else known.counters
            deck.room = counters + self.charts.rules.decks.spare_room
            fighters = counters * FIGHTER_PERCENT // 100 if known.fighter else 0
            on_cap = 0 if pieces.tables[ship.table].raided else fighters * CAP_PERCENT // 100
            for number in range(fighters):
                self._add_plane(
                    deck, known.fighter, Status.CAP if number < on_cap else Status.HANGAR
                )
            types = [known.land_bomber] if deck.ashore else [known.bomber, known.torpedo]
            types = [name for name in types if name]
            for number in range(counters - fighters if types else 0):
                kind = number % len(types)
                self._add_plane(deck, types[kind], Status.HANGAR if kind else Status.DECK)

    def _add_plane(self, deck: Deck, kind: str, status: Status) -> None:
        role, planes = self.charts.aircraft[kind].role, self.pieces.planes
        load = Payload.TORPEDO if role is AirRole.TORPEDO else Payload.BOMB
        load = Payload.NONE if role is AirRole.FIGHTER else load
        index, name = len(planes), f"Guessed {kind} {len(planes)}"
        plane = Plane(
            index, name, self.enemy, deck.name, kind, USUAL_CREW, deck.id, status, load, load
        )
        if status is Status.CAP:
            plane.table = self.pieces.targets[deck.target].table
            plane.level = plane.station = self.charts.rules.strikes.cap_level
        planes.append(plane)

    def _tell_the_enemy(self, turn: int) -> None:
        """Gives the enemy an estimate of this side that is as good as this side's of him."""
        ours, theirs = self.state.contact(ESTIMATE), self.plot.side(self.enemy)
        theirs.intelligence = self.state.intelligence
        for table in self.pieces.tables:
            if table.side is self.enemy:
                continue
            x, y = self.plot.fleets[table.id].place
            if table.ashore:
                contact = Contact(table.name, Source.AIRFIELD, turn, x, y, NO_COURSE, 0, Ships())
                theirs.contacts.append(contact)
            elif ours is not None and theirs.contact(ESTIMATE) is None:
                contact = clone(ours)
                contact.x, contact.y, contact.seen = x, y, turn
                theirs.contacts.append(contact)
