"""How an admiral judges a course: by the strikes that could be exchanged from where it leads."""

from __future__ import annotations

from typing import Final

from tactical.carrier.ai.plot.belief import CERTAIN, BelievedForce
from tactical.carrier.ai.plot.exchange import AirGroup, enemy_air_group
from tactical.carrier.game import CarrierBattle
from tactical.carrier.guessed_enemy import CAP_PERCENT, FIGHTER_PERCENT
from tactical.carrier.kinds import Status
from tactical.carrier.pieces import CarrierTable
from tactical.carrier.plot.chart import distance
from tactical.carrier.rules.decks import finished
from tactical.core.geometry import Point, bearing, offset

STRIKE_TAKES: Final = 3  # turns, at the least, from the order to the attack
ANSWER_TAKES: Final = 5  # turns, as a rule, from being sighted to being attacked
TURNAROUND: Final = 3  # turns from landing to being ready again
SAFE_MISS: Final = 120  # miles from where a strike looks, at which a group is not found
# The miles at which a strike is worth nothing. The admiral shadows, and expects that an enemy's
# long strike at a group that is dodging it will seldom arrive.
OWN_FADE: Final = 2000
ENEMY_FADE: Final = 290
# In percent, set by play against the cadet:
ARMED_DANGER: Final = 110  # the weight of damage taken, while the group has a strike ready
SPENT_DANGER: Final = 300  # and while it has none
LATER_STRIKE: Final = 35  # the worth of aircraft that are not ready now
UNLOCATED_TARGET: Final = 75  # the worth of a strike at a force that has yet to be found
DODGED: Final = 70  # of the danger, that leaving the reported course can take off
SHELTERED: Final = 75  # and that a squall takes off
COUNTER_WORTH: Final = 30  # tenths of a box


def own_air_group(game: CarrierBattle, table: CarrierTable, striking: bool) -> AirGroup:
    """A group's aircraft that could still attack today. With `striking`, those on board are about
    to leave."""
    group, detailed = AirGroup(game), game.sea.fleets[table.id].detailed
    for plane in game.planes_of(table):
        if not plane.in_play or finished(game, game.decks[plane.deck]):
            continue
        if game.aircraft(plane).is_fighter:
            group.escorts += 0 if plane.status is Status.CAP else 1
            group.escort_radius = game.charts.sea.radius[plane.type]
            continue
        is_free = plane.parked and not striking and plane.id not in detailed
        delay = 0 if is_free else TURNAROUND + max(0, plane.due - game.turn)
        delay += 0 if is_free or plane.status is Status.RETURNING else 2 * STRIKE_TAKES
        if game.turn + delay + STRIKE_TAKES <= game.last_turn:
            is_ready = is_free and not game.decks[plane.deck].out
            group.is_armed = group.is_armed or is_ready
            group.add(plane.type, plane.arms, plane.crew, 1, 100 if is_ready else LATER_STRIKE)
    return group


class CourseJudge:
    def __init__(
        self, game: CarrierBattle, table: CarrierTable, forces: list[BelievedForce], own: AirGroup
    ) -> None:
        self.game = game
        self.table = table
        self.forces = forces
        self.own = own
        self.state = game.sea.side(table.side)
        self.fleet = game.sea.fleets[table.id]
        self.cap = len([plane for plane in game.flying(table) if plane.status is Status.CAP])
        self.theirs = [enemy_air_group(game, table.side, force.carriers) for force in forces]

    def value(self, place: Point, heading: int, speed: int, sheltered: bool) -> int:
        """The damage that the group could do from a place, less that which it could take there,
        over every place where the enemy may be. It is in tenths of a box."""
        counters, offence, danger = self.state.intelligence.counters, 0, 0
        for force, theirs in zip(self.forces, self.theirs, strict=True):
            cap, mine = force.carriers * counters * FIGHTER_PERCENT * CAP_PERCENT // 10_000, 0
            for each in force.places:
                miles = distance(place, (each.x, each.y))
                mine += each.weight * self.own.damage_at(miles, cap, OWN_FADE)
                danger += each.weight * theirs.damage_at(miles, self.cap, ENEMY_FADE)
            offence = max(offence, mine if force.contact else mine * UNLOCATED_TARGET // 100)
        percent = ARMED_DANGER if self.own.is_armed else SPENT_DANGER
        percent = percent * (100 - DODGED + DODGED * self._found(heading, speed) // 100) // 100
        percent = percent * (100 - SHELTERED) // 100 if sheltered else percent
        if self.game.turn + STRIKE_TAKES > self.game.last_turn + 1:
            percent = 0
        return (offence - danger * percent // 100) // CERTAIN - self._homing(place)

    def _found(self, heading: int, speed: int) -> int:
        """The chance that a strike sent at the enemy's last report of the group would find it."""
        game, fleet = self.game, self.fleet
        arrives = fleet.sighted + ANSWER_TAKES
        if not fleet.sighted or game.turn > arrives + 1:
            return 100
        track = fleet.track[2 * fleet.sighted - 2 :]
        x, y = (track[0], track[1]) if track else fleet.place
        course = bearing(track[2] - x, track[3] - y) if len(track) > 4 else fleet.course
        sought = offset((x, y, course), game.charts.sea.enemy_speed * ANSWER_TAKES)
        there = offset((fleet.x, fleet.y, heading), speed * max(1, arrives - game.turn))
        return max(0, 100 - 100 * distance(sought, there) // SAFE_MISS)

    def _homing(self, place: Point) -> int:
        """The cost of drawing away from the group's strikes, which may not have the fuel."""
        game, cost = self.game, 0
        for flight in self.state.flights:
            if flight.table != self.table.id or flight.homing:
                continue
            aim = flight.aim_x, flight.aim_y
            used = flight.flown + distance((flight.x, flight.y), aim) + distance(aim, place)
            for plane in game.planes:
                if plane.strike == flight.strike and plane.side is self.table.side:
                    radius = game.charts.sea.radius[plane.type]
                    cost += COUNTER_WORTH * max(0, used - 2 * radius) // radius
        return cost
