"""Makes a playable enemy from what a side has been told on the sea plot."""

from __future__ import annotations

from typing import Final

from tactical.carrier.charts import CarrierCharts
from tactical.carrier.kinds import AirRole, Payload, Status
from tactical.carrier.pieces import HEAVY, NOWHERE, CarrierPieces, CarrierTable, Deck, Plane, Target
from tactical.carrier.plot.chart import HALF_WIDTH, is_sea
from tactical.carrier.plot.kinds import Source
from tactical.carrier.plot.state import (
    ESTIMATE,
    NO_COURSE,
    USUAL_REACH,
    Contact,
    Fleet,
    Plot,
    Ships,
)
from tactical.carrier.setup import USUAL_CREW
from tactical.core.dice import Dice
from tactical.core.geometry import Point, offset
from tactical.core.record import clone
from tactical.core.sides import Side, enemy

USUAL_HULLS: Final = {"carrier": 35, "battleship": 35, "cruiser": 30, "marines": 25}
USUAL_SCREEN: Final = 3  # destroyers
USUAL_SCOUTS: Final = 4
FIGHTER_PERCENT: Final = 35  # of an air group
CAP_PERCENT: Final = 60  # of its fighters


def guessed_group(contact: str) -> str:
    """The name that a contact's ships have in an imagined battle."""
    return f"{contact} force"


def _out_of_action(ship: Target) -> bool:
    return ship.sunk or (ship.hit and ship.level >= HEAVY)


class GuessedEnemy:
    """Makes a group for each contact, of the ships that were seen earlier and then of usual ones,
    and a usual air group for each deck. The pieces and the plot are those of a view, and are
    changed."""

    def __init__(
        self, pieces: CarrierPieces, plot: Plot, charts: CarrierCharts, side: Side
    ) -> None:
        self.pieces = pieces
        self.plot = plot
        self.charts = charts
        self.state = plot.side(side)
        self.enemy = enemy(side)
        self.groups: dict[str, int] = {}  # the table that was made for each contact, by its name

    def fill_in(self, turn: int, dice: Dice) -> None:
        if not self.state.contacts:
            self._add_unbriefed_group(dice)
            return
        in_sight = self._place_groups_in_sight(dice)
        sightings = [c for c in self.state.contacts if c.is_sighting]
        for contact in sightings:
            if contact.name not in in_sight:
                self._add_group(contact, contact.ships, turn, dice)
        estimate = self.state.contact(ESTIMATE)
        if estimate is not None:
            missing = estimate.ships.carriers - sum([c.ships.carriers for c in sightings])
            if not sightings or missing > 0:
                rest = Ships(missing, 0, 1) if sightings else estimate.ships
                self._add_group(estimate, rest, turn, dice)
            self._place_other_ships_seen(estimate, turn, dice)
        self._aim_strikes()
        self._give_air_groups()
        self._tell_the_enemy(turn)

    def _add_unbriefed_group(self, dice: Dice) -> None:
        """While the groups are being formed there is no estimate, so any fleet is a usual one."""
        if any(table.side is self.enemy and not table.ashore for table in self.pieces.tables):
            ships = Ships(cruisers=1)
            contact = Contact(ESTIMATE, Source.BRIEFING, 1, 0, 0, NO_COURSE, USUAL_REACH, ships)
            self._add_group(contact, ships, 1, dice)

    def _place_groups_in_sight(self, dice: Dice) -> list[str]:
        """Puts each raided group where the strike over it is, and returns those contacts' names. A
        wave that was in the air at dawn has no place, so the estimate is used."""
        names, estimate = [], self.state.contact(ESTIMATE)
        for strike in self.pieces.strikes:
            if strike.side is self.enemy or strike.target == NOWHERE:
                continue
            table, fleet = self.pieces.tables[strike.target], self.plot.fleets[strike.target]
            flights = [flight for flight in self.state.flights if flight.strike == strike.number]
            if table.ashore or not table.raided:
                continue
            if flights:
                fleet.x, fleet.y = flights[0].x, flights[0].y
                names.append(flights[0].contact)
            elif estimate is not None and fleet.place == (0, 0):
                fleet.x, fleet.y = estimate.x, estimate.y
        for table, fleet in zip(self.pieces.tables, self.plot.fleets, strict=True):
            if table.side is self.enemy and table.raided and not table.ashore:
                fleet.x, fleet.y = self._at_sea(fleet.place, 0, dice)
        for plane in self.pieces.planes:
            if plane.side is self.enemy and plane.table != NOWHERE and plane.last:
                plane.next = self.charts.aircraft[plane.type].slow_straight.name
        return names

    def _at_sea(self, place: Point, doubt: int, dice: Dice) -> Point:
        """A place at sea up to `doubt` miles from this one, or further if all that is land."""
        for wider in range(0, 2 * HALF_WIDTH):
            x, y = offset(
                (place[0], place[1], dice.roll(360) - 1), dice.roll(doubt + wider + 1) - 1
            )
            if is_sea(self.plot, x, y):
                return x, y
        return place

    def _add_table(self, contact: Contact, turn: int, dice: Dice) -> CarrierTable:
        tables, charts = self.pieces.tables, self.charts.sea
        table = CarrierTable(len(tables), guessed_group(contact.name), self.enemy, False, False)
        tables.append(table)
        self.groups[contact.name] = table.id
        doubt = (contact.error + charts.circle(contact, turn)) // 2
        x, y = self._at_sea(charts.reckoned(contact, turn), doubt, dice)
        course = dice.roll(360) - 1 if contact.course == NO_COURSE else contact.course
        self.plot.fleets.append(Fleet(x, y, course, scouts=USUAL_SCOUTS))
        return table

    def _seen_earlier(self) -> list[Target]:
        """The enemy's ships that have been in sight, and have no group yet."""
        ships = self.pieces.targets
        return [s for s in ships if s.side is self.enemy and s.unit and s.table == NOWHERE]

    def _add_group(self, contact: Contact, ships: Ships, turn: int, dice: Dice) -> None:
        table = self._add_table(contact, turn, dice)
        counts = {
            "carrier": ships.carriers - contact.out_of_action,
            "battleship": ships.battleships,
            "cruiser": ships.cruisers,
            "marines": ships.transports,
            "destroyer": USUAL_SCREEN,
        }
        seen = [ship for ship in self._seen_earlier() if not _out_of_action(ship)]
        for kind, count in counts.items():
            known = [ship for ship in seen if ship.kind == kind][: max(0, count)]
            for ship in known:
                ship.table = table.id
            for number in range(len(known) + 1, count + 1):
                self._add_ship(table, kind, f"{table.name} {kind} {number}")

    def _place_other_ships_seen(self, estimate: Contact, turn: int, dice: Dice) -> None:
        """Puts the ships that were seen and are left over, sunk ones too, with the first group."""
        ships = self._seen_earlier()
        if ships and not self.groups:
            self._add_table(estimate, turn, dice)
        for ship in ships:
            ship.table = next(iter(self.groups.values()))

    def _aim_strikes(self) -> None:
        """Gives a guessed group to each strike whose target is a group that is not in sight."""
        contacts = {flight.strike: flight.contact for flight in self.state.flights}
        for strike in self.pieces.strikes if self.groups else []:
            if strike.side is not self.enemy and strike.target != NOWHERE:
                table, first = self.pieces.tables[strike.target], next(iter(self.groups.values()))
                if not table.ashore and not table.raided:
                    strike.target = self.groups.get(contacts.get(strike.number, ""), first)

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
            if ship.table == NOWHERE or (_out_of_action(ship) and not deck.ashore):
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
