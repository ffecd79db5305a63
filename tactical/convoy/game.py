"""A convoy operation as a Game, and a side's view of it."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import timedelta
from typing import Final

from tactical.convoy import secrets
from tactical.convoy.charts import ConvoyCharts
from tactical.convoy.forces import ForcePlan, layout_of
from tactical.convoy.kinds import NOWHERE, TURNS_A_DAY, Weather
from tactical.convoy.pieces import CombatBox, ConvoySideState, NavalForce, Sighting, Vessel, Wing
from tactical.convoy.schema import AircraftType, ShipType
from tactical.convoy.setup import ConvoySetup
from tactical.convoy.victory import points
from tactical.core.arguments import side_among, whole_number
from tactical.core.dice import Dice, seeded
from tactical.core.game import Battle, BattleView, View
from tactical.core.record import clone
from tactical.core.sides import Side
from tactical.core.vocabulary import SHIP_PREFIXES, Vocabulary, kind_words

MONTHS: Final = (
    "January February March April May June July August September October November December"
)


@dataclass
class ConvoyOperation(Battle):
    charts: ConvoyCharts
    setup: ConvoySetup
    ships: list[Vessel]
    staffs: list[ConvoySideState]  # in the order of `sides`
    weather: Weather = Weather.CLEAR
    combat: CombatBox | None = None
    ended: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        self.layout = layout_of(self.charts, self.setup)
        self.grid = self.layout.grid
        self.rules = self.charts.rules
        self.raider = self.layout.raider
        self.escort = self.layout.escort

    # What every battle supplies

    @property
    def sides(self) -> list[Side]:
        return self.layout.sides

    @property
    def last_turn(self) -> int:
        turns: int = self.setup.turns
        return turns

    def scenario(self) -> ConvoySetup:
        return self.setup

    def game_data(self) -> ConvoyCharts:
        return self.charts

    def clock(self) -> str:
        days, watch = divmod(self.turn - 1, TURNS_A_DAY)
        date = self.setup.date + timedelta(days=days)
        return f"{date.day} {MONTHS.split()[date.month - 1]} {watch * 24 // TURNS_A_DAY:02}:00"

    def points(self, side: Side) -> int:
        return points(self.layout, side, self.ships, self.staffs)

    def view(self, side: object) -> ConvoyView:
        viewer = side_among(side, self.sides)
        return ConvoyView(viewer, clone(self.known_to(viewer)))

    def decision_view(self) -> View:
        """The deciding side's view. It shares pieces with the game, so read it and do not keep
        it."""
        side = self._open_decision().side
        return ConvoyView(side, self.known_to(side))

    def known_to(self, side: Side) -> ConvoyOperation:
        """The operation as a side knows it (convoy rule 2). It shares the side's own pieces with
        this game."""
        layout = self.layout
        staffs = [
            s if s.side is side else secrets.enemy_staff(layout, s, self.ended) for s in self.staffs
        ]
        ships = secrets.ships_known(layout, self.ships, side)
        combat = None if self.combat is None else secrets.box_seen(self.combat, ships, side)
        return ConvoyOperation(
            dice=Dice(1, 1),
            stack=self.stack.copy(),
            actions_taken=0,
            turn=self.turn,
            commitments=0,
            charts=self.charts,
            setup=self.setup,
            ships=ships,
            staffs=staffs,
            weather=self.weather,
            combat=combat,
            ended=self.ended,
        )

    def vocabulary(self, side: Side) -> Vocabulary:
        staff = self.staff(side)
        tags = dict.fromkeys([*self.layout.waters.places, *self.layout.bases], "")
        for ship in self.ships:
            tags[ship.name] = (
                f"ship {kind_words(ship.kind)} {ship.type}" if ship.side is side else ""
            )
        tags.update({contact.force: "" for contact in staff.contacts})
        for force in staff.forces:
            kind = "merchant ship" if force.is_lone else "boat sub" if force.is_submarine else ""
            tags[force.name] = f"force {force.duty} {kind} {force.plan}"
        for wing in staff.wings:
            data = self.aircraft(wing)
            role = "fighter" if data.fighter else "bomber" if data.attack else "scout"
            tags[wing.name] = f"aircraft {role} {wing.type} {wing.base}"
        for flight in [] if self.combat is None else self.combat.flights:
            tags[flight.name] = f"flight {self.wing(flight.wing).name}"
        return Vocabulary(
            tags,
            {},
            "straggler cripple independent submarine convoy flight",
            prefixes=SHIP_PREFIXES,
        )

    def chapter(self) -> str:
        return str(self.turn)

    def __repr__(self) -> str:
        return f"<ConvoyOperation: {self.setup.name}, turn {self.turn}>"

    # The sky

    @property
    def daylight(self) -> bool:
        return self.layout.waters.season.light[(self.turn - 1) % TURNS_A_DAY] == "day"

    @property
    def flying_weather(self) -> bool:
        """Convoy rule 3: aircraft fly by day, in anything but a storm."""
        return self.daylight and self.weather is not Weather.STORM

    # The pieces

    def staff(self, side: Side) -> ConvoySideState:
        return self.staffs[0] if self.staffs[0].side is side else self.staffs[1]

    def by_rote(self, side: Side) -> bool:
        """Whether the solitaire procedure plays the side."""
        return self.layout.solitaire and side is self.escort

    def counter(self, ship: Vessel) -> ShipType:
        """The printed values of a ship's type."""
        return self.charts.ships[ship.type]

    def aircraft(self, wing: Wing) -> AircraftType:
        return self.charts.aircraft[wing.type]

    def plan(self, force: NavalForce) -> ForcePlan:
        return self.layout.plans[force.plan]

    def ship_named(self, name: str) -> Vessel:
        return self.ships[self.layout.ship_numbers[name]]

    def members(self, force: NavalForce) -> list[Vessel]:
        return [self.ships[number] for number in force.ships]

    def force(self, side: Side, name: str) -> NavalForce | None:
        for force in self.staff(side).forces:
            if force.name == name:
                return force
        return None

    def force_of(self, ship: Vessel) -> NavalForce | None:
        for force in self.staff(ship.side).forces:
            if ship.id in force.ships:
                return force
        return None

    def on_chart(self, side: Side) -> list[NavalForce]:
        """A side's forces that have sailed, including those in harbour."""
        return [force for force in self.staff(side).forces if force.sails <= self.turn]

    def anchored(self, force: NavalForce) -> bool:
        """Whether a force is of warships in their own harbour, which can be neither found nor
        attacked."""
        if force.has_merchants or force.is_submarine or force.hex != self.plan(force).port:
            return False
        return self.layout.waters.coastal[force.hex]

    def at_sea(self, side: Side) -> list[NavalForce]:
        return [force for force in self.on_chart(side) if not self.anchored(force)]

    def stack_in(self, side: Side, cell: int) -> list[NavalForce]:
        """A side's surface forces in a hex."""
        here = [f for f in self.staff(side).forces if f.hex == cell and not f.is_submarine]
        return [force for force in here if force.sails <= self.turn and not self.anchored(force)]

    def contact(self, side: Side, name: str) -> Sighting | None:
        """What a side has seen of an enemy force."""
        for contact in self.staff(side).contacts:
            if contact.force == name:
                return contact
        return None

    def held(self, side: Side) -> list[Sighting]:
        """The enemy's surface forces that a side is in contact with."""
        return [c for c in self.staff(side).contacts if c.held and c.what != "submarine"]

    def detected(self, force: NavalForce) -> bool:
        """Whether the enemy is in contact with a force."""
        contact = self.contact(self.opponent(force.side), force.name)
        return contact is not None and contact.held

    def wing(self, number: int) -> Wing:
        first = self.staffs[0].wings
        return first[number] if number < len(first) else self.staffs[1].wings[number - len(first)]

    def wing_named(self, side: Side, name: str) -> Wing:
        return next(wing for wing in self.staff(side).wings if wing.name == name)

    def home(self, wing: Wing) -> int:
        """The hex that an air unit flies from, or NOWHERE if it cannot fly."""
        if wing.left <= 0:
            return NOWHERE
        if wing.carrier == NOWHERE:
            return self.layout.bases[wing.base]
        ship = self.ships[wing.carrier]
        force = self.force_of(ship)
        usable = force is not None and force.sails <= self.turn and not ship.crippled
        return force.hex if force is not None and usable else NOWHERE

    def reaches(self, wing: Wing, cell: int) -> bool:
        home = self.home(wing)
        return home != NOWHERE and self.grid.distance(home, cell) <= self.aircraft(wing).range

    @property
    def box(self) -> CombatBox:
        assert self.combat is not None
        return self.combat


def laid_out(setup: ConvoySetup, charts: ConvoyCharts, dice: Dice) -> ConvoyOperation:
    """An operation with its pieces in place, and no step yet to play."""
    layout = layout_of(charts, setup)
    ships = [clone(ship) for ship in layout.ships]
    staffs = [layout.headquarters(side) for side in layout.sides]
    return ConvoyOperation(dice, [], 0, 1, 0, charts, setup, ships, staffs)


class ConvoyView(BattleView):
    """A side's view. In `known` the enemy has no forces, and is seen only as the side's
    contacts."""

    def __init__(self, side: Side, known: ConvoyOperation) -> None:
        super().__init__(side)
        self.known = known

    def believed(self) -> ConvoyOperation:
        return self.known

    def imagine(self, seed: object) -> ConvoyOperation:
        game = self.known.copy()
        game.dice = seeded(whole_number(seed, "seed"))
        enemy, contacts = game.staff(game.opponent(self.side)), game.staff(self.side).contacts
        enemy.forces = secrets.guessed_forces(
            game.layout, enemy.side, game.ships, contacts, game.turn
        )
        for flight in [] if game.combat is None else game.combat.flights:
            if flight.target == NOWHERE and game.box.ships:
                flight.target = game.box.ships[0].ship
        return game
