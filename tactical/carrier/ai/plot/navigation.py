"""The computer's courses."""

from __future__ import annotations

from typing import Final

from tactical.carrier.ai.plot.belief import CERTAIN, BelievedForce
from tactical.carrier.ai.plot.exchange import AirGroup, enemy_air_group
from tactical.carrier.ai.plot.scouting import bearing_name, turn_between
from tactical.carrier.ai.plot.style import PlotStyle
from tactical.carrier.game import CarrierBattle
from tactical.carrier.guessed_enemy import CAP_PERCENT, FIGHTER_PERCENT
from tactical.carrier.kinds import Status
from tactical.carrier.pieces import CarrierTable
from tactical.carrier.plot.chart import distance, is_sea
from tactical.carrier.plot.kinds import Aim, Approach, Pace, Source
from tactical.carrier.rules.decks import finished
from tactical.carrier.rules.plot.sailing import top_knots
from tactical.carrier.victory import fate
from tactical.core.battle import Fate
from tactical.core.decision import Action
from tactical.core.geometry import Point, bearing, length, offset

HEADINGS: Final = list(range(0, 360, 30))
CLOSE_RANGE: Final = 100  # miles
INSIDE_RADIUS: Final = 40  # miles inside its radius that a captain holds the range at
FAR_OFF: Final = 500
EDGE: Final = 25  # miles kept inside the area
OUTSIDE_COST: Final = 50  # for each mile that a group would be unable to make up
STRIKE_TAKES: Final = 3  # turns, at the least, from the order to the attack
TURNAROUND: Final = 3  # turns from landing to being ready again
SHELTER_MILES: Final = 40  # of range, that a captain gives up to be under a squall
EVASION_MILES: Final = 25  # and to turn off the course that was reported
SHARP_TURN: Final = 60  # degrees
RECENTLY: Final = 3  # turns


class CoursePlanner:
    """Chooses one group's course, by trying each heading for a few turns."""

    def __init__(
        self,
        game: CarrierBattle,
        table: CarrierTable,
        forces: list[BelievedForce],
        style: PlotStyle,
        striking: bool,
    ) -> None:
        self.game = game
        self.table = table
        self.style = style
        self.state = game.sea.side(table.side)
        self.fleet = game.sea.fleets[table.id]
        self.speed = game.charts.sea.in_a_turn(top_knots(game, table))
        self.turns = min(style.horizon, game.last_turn - game.turn + 1)
        self.forces = [force for force in forces if force.carriers] or forces
        self.sighted = self.fleet.sighted > 0 and game.turn - self.fleet.sighted <= RECENTLY
        self.cap = 0
        self.own = self._air_group(striking)
        self.theirs = [enemy_air_group(game, table.side, force.carriers) for force in self.forces]
        self.goal = self._goal()
        self.range = self._wanted_range()
        ships = [ship for ship in game.standing(table) if ship.unit]
        spent = (Fate.DISABLED, Fate.CRIPPLED)
        self.must_stay = any(fate(ship, game.decks) not in spent for ship in ships)
        self.has_carriers = any(s.is_carrier and fate(s, game.decks) not in spent for s in ships)

    def _air_group(self, striking: bool) -> AirGroup:
        """The group's aircraft that could still attack today."""
        game, group = self.game, AirGroup(self.game)
        for plane in game.planes_of(self.table):
            if not plane.in_play or finished(game, game.decks[plane.deck]):
                continue
            if game.aircraft(plane).is_fighter:
                self.cap += 1 if plane.status is Status.CAP else 0
                group.escorts += 0 if plane.status is Status.CAP else 1
                group.escort_radius = game.charts.sea.radius[plane.type]
                continue
            is_free = plane.parked and not striking and plane.id not in self.fleet.detailed
            delay = 0 if is_free else TURNAROUND + max(0, plane.due - game.turn)
            delay += 0 if is_free or plane.status is Status.RETURNING else 2 * STRIKE_TAKES
            if game.turn + delay + STRIKE_TAKES <= game.last_turn:
                percent = (
                    100 if is_free and not game.decks[plane.deck].out else self.style.later_strike
                )
                group.add(plane.type, plane.arms, plane.crew, 1, percent)
        return group

    def _goal(self) -> Point | None:
        """What the group keeps its range from: the enemy's largest force, or else his airfield."""
        airfields = [c for c in self.state.contacts if c.source is Source.AIRFIELD]
        no_carriers = not any(force.carriers for force in self.forces)
        if airfields and (not self.forces or (no_carriers and self.state.plan.aim is Aim.AIRFIELD)):
            return airfields[0].x, airfields[0].y
        ranked = [(f.contact is not None, f.carriers, -i) for i, f in enumerate(self.forces)]
        return self.forces[-max(ranked)[2]].middle() if ranked else None

    def _wanted_range(self) -> int:
        approach, radius = self.state.plan.approach, self.own.radius()
        if approach is Approach.STAND_OFF or not radius:
            return FAR_OFF
        if approach is Approach.CLOSE:
            return CLOSE_RANGE
        theirs = max([group.radius() for group in self.theirs], default=0)
        if theirs >= radius and self.own.escort_radius:
            radius = min(radius, self.own.escort_radius + INSIDE_RADIUS // 2)
        return radius - INSIDE_RADIUS

    def orders(self) -> list[Action]:
        fleet, name = self.fleet, self.table.name
        if self.goal is None or (fleet.beach and self.must_stay):
            return []
        best, best_value = fleet.course, self._value(fleet.course, 0) - 1
        stops = True
        direct = int(bearing_name(bearing(self.goal[0] - fleet.x, self.goal[1] - fleet.y)))
        for heading in [int(bearing_name(fleet.course)), direct, *HEADINGS]:
            value = self._value(heading, self.speed)
            if value > best_value:
                best, best_value, stops = heading, value, False
        if stops:
            return [] if fleet.pace is Pace.STOP else [Action("speed", name, Pace.STOP.value)]
        orders = [] if fleet.pace is Pace.FULL else [Action("speed", name, Pace.FULL.value)]
        same = best == fleet.course and not fleet.waypoint
        return orders if same else [*orders, Action("steer", name, bearing_name(best))]

    def _value(self, heading: int, speed: int) -> int:
        game, fleet, goal = self.game, self.fleet, self.goal
        assert goal is not None
        place = offset((fleet.x, fleet.y, heading), speed * self.turns)
        if not is_sea(game.sea, place[0], place[1]):
            return -OUTSIDE_COST * FAR_OFF * FAR_OFF
        value = -OUTSIDE_COST * self._outside(place)
        evades = self.sighted and speed > 0 and turn_between(heading, fleet.course) >= SHARP_TURN
        holds = self.state.plan.approach is Approach.HOLD
        if (
            self.style.weighs_choices
            and holds
            and self.has_carriers
            and any(f.carriers for f in self.forces)
        ):
            return (
                value
                + self._exchange(place, heading, speed)
                - abs(distance(place, goal) - self.range) // 20
            )
        value -= abs(distance(place, goal) - self.range)
        if self.style.uses_the_sea and self.sighted:
            value += SHELTER_MILES if self._sheltered(place) else 0
            value += EVASION_MILES if evades else 0
        return value

    def _outside(self, place: Point) -> int:
        """The miles by which a group at that place could not be back in the area by nightfall."""
        area = self.game.setup.plot.area
        if not area or not self.must_stay:
            return 0
        left = max(0, self.game.last_turn - self.game.turn - self.turns - 2 * RECENTLY)
        return max(0, length(place[0], place[1]) - area + EDGE - left * self.speed // 2)

    def _sheltered(self, place: Point) -> bool:
        plot = self.game.sea
        drift = self.game.charts.sea.in_a_turn(plot.wind_knots) * self.turns
        x, y = offset((place[0], place[1], plot.wind_from), drift)
        return plot.under_squall(x, y)

    def _exchange(self, place: Point, heading: int, speed: int) -> int:
        """The damage that the group could do from a place, less that which it could take there."""
        game, style, fleet = self.game, self.style, self.fleet
        counters, offence, danger = self.state.intelligence.counters, 0, 0
        for force, theirs in zip(self.forces, self.theirs, strict=True):
            cap = force.carriers * counters * FIGHTER_PERCENT * CAP_PERCENT // 10_000
            mine = 0
            for each in force.places:
                miles = distance(place, (each.x, each.y))
                mine += each.weight * self.own.damage_at(miles, cap)
                danger += each.weight * theirs.damage_at(miles, self.cap)
            offence = max(offence, mine if force.contact is not None else mine * 3 // 4)
        percent = style.danger * (100 if fleet.sighted else style.unseen_danger) // 100
        if game.turn + STRIKE_TAKES > game.last_turn + 1:
            percent = 0
        if self.sighted:
            turned = turn_between(heading, fleet.course) if speed else SHARP_TURN
            percent = percent * (100 - style.evasion * turned // 180) // 100
        if self._sheltered(place):
            percent = percent * (100 - style.shelter) // 100
        return (offence - danger * percent // 100) // CERTAIN - self._homing(place)

    def _homing(self, place: Point) -> int:
        """The cost of drawing away from the group's strikes, which may not have the fuel."""
        game, cost = self.game, 0
        for flight in self.state.flights:
            if flight.table != self.table.id or flight.homing:
                continue
            aim = flight.aim_x, flight.aim_y
            used = flight.flown + distance((flight.x, flight.y), aim) + distance(aim, place)
            for plane in game.planes_of(self.table):
                if plane.strike == flight.strike:
                    radius = game.charts.sea.radius[plane.type]
                    cost += self.style.aircraft * max(0, used - 2 * radius) // radius
        return cost
