"""The computer's courses."""

from __future__ import annotations

from typing import Final

from tactical.carrier.ai.plot.belief import BelievedForce
from tactical.carrier.ai.plot.exchange import enemy_air_group
from tactical.carrier.ai.plot.judgement import CourseJudge, own_air_group
from tactical.carrier.ai.plot.scouting import bearing_name, turn_between
from tactical.carrier.ai.plot.style import PlotStyle
from tactical.carrier.game import CarrierBattle
from tactical.carrier.pieces import CarrierTable
from tactical.carrier.plot.chart import distance, is_sea
from tactical.carrier.plot.kinds import Aim, Approach, Pace, Source
from tactical.carrier.rules.plot.sailing import top_knots
from tactical.carrier.victory import fate
from tactical.core.battle import Fate, Kind
from tactical.core.decision import Action
from tactical.core.geometry import Point, bearing, length, offset

HEADINGS: Final = list(range(0, 360, 30))
CLOSE_RANGE: Final = 100  # miles
INSIDE_RADIUS: Final = 40  # miles inside its radius that a captain holds the range at
FAR_OFF: Final = 500
EDGE: Final = 25  # miles kept inside the area
OUTSIDE_COST: Final = 50  # for each mile that a group would be unable to make up
CAPTAINS_HORIZON: Final = 4  # turns ahead that a course is judged at
ADMIRALS_HORIZON: Final = 2  # he judges it again in each turn
SLACK: Final = 6  # turns kept in hand to get back into the area
RANGE_BREAKS_TIES: Final = 20  # miles that an admiral counts as a tenth of a box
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
        horizon = ADMIRALS_HORIZON if style.weighs_choices else CAPTAINS_HORIZON
        self.turns = min(horizon, game.last_turn - game.turn + 1)
        self.forces = [force for force in forces if force.carriers] or forces
        self.sighted = self.fleet.sighted > 0 and game.turn - self.fleet.sighted <= RECENTLY
        self.own = own_air_group(game, table, striking)
        self.goal = self._goal()
        self.range = self._wanted_range()
        spent = (Fate.DISABLED, Fate.CRIPPLED)
        fit = [s for s in game.standing(table) if s.unit and fate(s, game.decks) not in spent]
        tied = any(ship.patrolling or ship.kind == Kind.MARINES for ship in fit)
        self.must_stay = tied or (bool(fit) and game.victory.withdrawn_percent > 0)
        self.judge: CourseJudge | None = None
        duel = any(ship.is_carrier for ship in fit) and any(f.carriers for f in self.forces)
        if duel and style.weighs_choices and self.state.plan.approach is Approach.HOLD:
            self.judge = CourseJudge(game, table, self.forces, self.own)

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
        carriers = max([force.carriers for force in self.forces], default=0)
        theirs = enemy_air_group(self.game, self.table.side, carriers).radius() if carriers else 0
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
        off_range = abs(distance(place, goal) - self.range)
        if self.judge is not None:
            value += self.judge.value(place, heading, speed, self._sheltered(place))
            return value - off_range // RANGE_BREAKS_TIES
        if self.style.uses_the_sea and self.sighted:
            evades = speed > 0 and turn_between(heading, fleet.course) >= SHARP_TURN
            value += SHELTER_MILES if self._sheltered(place) else 0
            value += EVASION_MILES if evades else 0
        return value - off_range

    def _outside(self, place: Point) -> int:
        """The miles by which a group at that place could not be back in the area by nightfall."""
        area = self.game.setup.plot.area
        if not area or not self.must_stay:
            return 0
        left = max(0, self.game.last_turn - self.game.turn - self.turns - SLACK)
        return max(0, length(place[0], place[1]) - area + EDGE - left * self.speed // 2)

    def _sheltered(self, place: Point) -> bool:
        plot = self.game.sea
        drift = self.game.charts.sea.in_a_turn(plot.wind_knots) * self.turns
        x, y = offset((place[0], place[1], plot.wind_from), drift)
        return plot.under_squall(x, y)
