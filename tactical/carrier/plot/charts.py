"""The sea plot's numbers, and the chances that follow from them."""

from __future__ import annotations

from typing import Final

from tactical.carrier.kinds import AirRole
from tactical.carrier.plot.kinds import Source
from tactical.carrier.plot.schema import Endurance, PlotRules
from tactical.carrier.plot.state import NO_COURSE, Contact, Search
from tactical.core.geometry import Point, length, offset, relative

HOUR: Final = 60  # minutes
OVERLAP: Final = 7  # miles added to each end of a turn's leg, so that no ship slips between two


def falling_chance(miles: int, sure: int, limit: int, percent: int) -> int:
    """A chance that is `percent` within `sure` miles, and falls evenly to nothing at `limit`."""
    if miles <= sure:
        return percent
    return percent * (limit - miles) // (limit - sure) if miles < limit else 0


class PlotCharts:
    def __init__(self, rules: PlotRules, roles: dict[str, AirRole], turn_minutes: int) -> None:
        self.rules = rules
        self.turn_minutes = turn_minutes
        reaches: dict[str, Endurance] = {
            name: rules.reach.get(name) or rules.usual_reach[role] for name, role in roles.items()
        }
        self.radius: dict[str, int] = {name: each.radius for name, each in reaches.items()}
        self.speed = {name: self.in_a_turn(each.knots) for name, each in reaches.items()}
        self.enemy_speed = self.in_a_turn(rules.reports.enemy_knots)
        self.scout_sure: int = rules.search.sure_within
        self.scout_limit: int = rules.search.seen_within
        self._head_start: int = rules.search.head_start
        self._sighting: int = rules.search.sighting_percent
        self._strike_sure: int = rules.flights.sure_within
        self._strike_limit: int = rules.flights.found_within
        self._finding: int = rules.flights.finding_percent
        self._widening: int = rules.flights.widens_by
        self._searching: int = rules.flights.searching_percent

    def in_a_turn(self, knots: int) -> int:
        """The miles covered in one turn at that speed: at least one, unless it is stopped."""
        return max(knots * self.turn_minutes // HOUR, 1) if knots else 0

    def searched_by(self, search: Search, turn: int) -> int:
        """The miles that a search has flown by the end of a turn, out and back."""
        turns = turn - search.launched + 1
        if turns <= 0:
            return 0
        turns += self._head_start if search.launched == 1 else 0
        return min(turns * search.speed, 2 * search.reach)

    def is_swept(self, search: Search, turn: int, place: Point) -> bool:
        """Whether a place is as far from a search's start as its scouts can see in a turn. If it is
        not, none of them passes it."""
        before, after = self.searched_by(search, turn - 1), self.searched_by(search, turn)
        nearest = min(before, 2 * search.reach - after) - 2 * OVERLAP
        furthest = min(after, search.reach, 2 * search.reach - before) + OVERLAP + self.scout_sure
        miles = length(place[0] - search.x, place[1] - search.y)
        return nearest <= miles <= furthest + self.scout_limit

    def passes_by(self, search: Search, line: int, turn: int, place: Point) -> int:
        """How near to a place a scout flies in a turn, or `scout_limit` if it does not pass it. A
        scout comes home on a line halfway between its own and the next."""
        before, after = self.searched_by(search, turn - 1), self.searched_by(search, turn)
        reach, heading, nearest = search.reach, search.lines[line], self.scout_limit
        if before < reach:
            ahead, aside = relative((search.x, search.y, heading), place[0], place[1])
            end = after + OVERLAP if after < reach else reach + self.scout_sure
            nearest = abs(aside) if before - OVERLAP < ahead <= end else nearest
        if reach < after and before < after:
            heading = (heading + search.arc // (2 * len(search.lines))) % 360
            ahead, aside = relative((search.x, search.y, heading), place[0], place[1])
            if 2 * reach - after - OVERLAP < ahead <= min(reach, 2 * reach - before) + OVERLAP:
                nearest = min(nearest, abs(aside))
        return min(nearest, self.scout_limit)

    def turns_to_fly(self, miles: int, speed: int) -> int:
        """The turns that a flight takes, to the nearest, and at least one."""
        return max(1, (miles + speed // 2) // speed)

    def sighting_chance(self, miles: int) -> int:
        """The chance that a scout sights a group in clear weather, passing that far from it."""
        return falling_chance(miles, self.scout_sure, self.scout_limit, self._sighting)

    def finding_chance(self, miles: int, searched: int) -> int:
        """The chance in clear weather that a strike finds a group that far from where it was sent,
        after that many turns of searching."""
        wider = searched * self._widening
        percent = self._searching if searched else self._finding
        return falling_chance(miles, self._strike_sure + wider, self._strike_limit + wider, percent)

    def circle(self, contact: Contact, turn: int) -> int:
        """How far from the place where it was seen a contact could be on that turn."""
        if contact.source is Source.AIRFIELD or contact.source is Source.MARK:
            return 0
        return contact.error + max(0, turn - contact.seen) * self.enemy_speed

    def reckoned(self, contact: Contact, turn: int) -> Point:
        """Where a contact will be on that turn, if it holds its reported course."""
        if contact.course == NO_COURSE:
            return contact.x, contact.y
        run = max(0, turn - contact.seen) * self.enemy_speed
        return offset((contact.x, contact.y, contact.course), run)
