"""Where a side believes the enemy is, from its own reports and its empty searches alone."""

from __future__ import annotations

from typing import Final

from tactical.carrier.game import CarrierBattle
from tactical.carrier.plot.chart import distance, on_chart, toward
from tactical.carrier.plot.state import ESTIMATE, Contact, Search
from tactical.carrier.rules.plot.sailing import groups_of
from tactical.core.geometry import UNIT, Point, cos, length, offset, relative
from tactical.core.sides import Side

CERTAIN: Final = 1000  # the weights of a force's places add up to about this
STALE: Final = 6  # turns: the age at which a contact's force counts as lost again
RINGS: Final = [(0, 1), (35, 6), (65, 10), (95, 14)]  # percent of the doubt, and places on the ring
NEAR_RINGS: Final = [(0, 1), (60, 4)]
USUAL_ADVANCE: Final = 5  # miles in a turn, that an unseen enemy is taken to close by
CLOSEST_UNSEEN: Final = 140  # miles, beyond which he is not taken to close
DOUBT_GROWS_BY: Final = 7  # miles in a turn
MOST_DOUBT: Final = 280
SEARCH_FADES_IN: Final = 8  # turns
RADIANS_IN_THOUSAND_DEGREES: Final = 17


class LikelyPlace:
    """One place where a force may be."""

    def __init__(self, x: int, y: int, weight: int) -> None:
        self.x = x
        self.y = y
        self.weight = weight


class BelievedForce:
    """An enemy force. One with no fresh `contact` must be searched for."""

    def __init__(self, contact: Contact | None, carriers: int, places: list[LikelyPlace]) -> None:
        self.contact = contact
        self.carriers = carriers  # in action
        self.places = places

    def middle(self) -> Point:
        total = max(1, sum([place.weight for place in self.places]))
        return (
            sum([place.x * place.weight for place in self.places]) // total,
            sum([place.y * place.weight for place in self.places]) // total,
        )


def coverage(
    game: CarrierBattle, start: Point, bearing: int, arc: int, lines: int, x: int, y: int
) -> int:
    """About the chance that scouts spread over an arc sight a group at a place that they reach."""
    ahead, aside = relative((start[0], start[1], bearing), x, y)
    miles, charts = length(ahead, aside), game.charts.sea
    width = charts.scout_sure + charts.scout_limit
    if miles > width // 2 and arc < 360 and (ahead + width // 8) * UNIT < miles * cos(arc // 2):
        return 0
    apart = max(1, miles * arc * RADIANS_IN_THOUSAND_DEGREES // (1000 * lines))
    return min(95, charts.sighting_chance(0) * width // apart)


def _already_seen(game: CarrierBattle, search: Search, x: int, y: int) -> int:
    """The chance that a search would have reported a group now at that place."""
    miles, charts = distance((search.x, search.y), (x, y)), game.charts.sea
    flown = charts.searched_by(search, game.turn - 1)
    if miles > min(flown, search.reach):
        return 0
    passed = miles if flown < 2 * search.reach - miles else 2 * search.reach - miles
    age = game.turn - search.launched - passed // search.speed
    start, lines = (search.x, search.y), len(search.lines)
    chance = coverage(game, start, search.bearing, search.arc, lines, x, y)
    return chance * max(0, SEARCH_FADES_IN - max(0, age)) // SEARCH_FADES_IN


def _around(centre: Point, doubt: int, rings: list[tuple[int, int]]) -> list[LikelyPlace]:
    places = []
    for percent, count in rings:
        for index in range(count):
            heading = (360 * index // count + percent) % 360
            x, y = offset((centre[0], centre[1], heading), doubt * percent // 100)
            if on_chart(x, y):
                places.append(LikelyPlace(x, y, CERTAIN * (200 - percent) // 200))
    return places or [LikelyPlace(centre[0], centre[1], CERTAIN)]


def _scaled(places: list[LikelyPlace]) -> list[LikelyPlace]:
    total = max(1, sum([place.weight for place in places]))
    for place in places:
        place.weight = place.weight * CERTAIN // total
    return places


def _unlocated(game: CarrierBattle, side: Side, last: Contact, carriers: int) -> BelievedForce:
    """A force that is somewhere around its last report, but not where the scouts have just been."""
    age, centre = game.turn - last.seen, (last.x, last.y)
    groups = [game.sea.fleets[table.id].place for table in groups_of(game, side)]
    if groups and carriers:
        room = max(0, distance(centre, groups[0]) - CLOSEST_UNSEEN)
        centre = toward(centre, groups[0], min(room, age * USUAL_ADVANCE))
    places = _around(centre, min(MOST_DOUBT, last.error + age * DOUBT_GROWS_BY), RINGS)
    for search in game.sea.side(side).searches:
        for place in places if game.turn - search.launched < 2 * SEARCH_FADES_IN else []:
            place.weight = (
                place.weight * (100 - _already_seen(game, search, place.x, place.y)) // 100
            )
    return BelievedForce(None, carriers, _scaled(places))


def is_fresh(game: CarrierBattle, contact: Contact) -> bool:
    return contact.is_sighting and not contact.missed and game.turn - contact.seen < STALE


def believed_forces(game: CarrierBattle, side: Side) -> list[BelievedForce]:
    """A force for each fresh contact, and one for any carriers that those do not account for."""
    state, charts, forces = game.sea.side(side), game.charts.sea, []
    fresh = [contact for contact in state.contacts if is_fresh(game, contact)]
    for contact in fresh:
        doubt = (contact.error + charts.circle(contact, game.turn)) // 2
        rings = RINGS if contact.error > charts.rules.reports.error else NEAR_RINGS
        places = _scaled(_around(charts.reckoned(contact, game.turn), doubt, rings))
        forces.append(
            BelievedForce(contact, contact.ships.carriers - contact.out_of_action, places)
        )
    old = [c for c in state.contacts if c.is_sighting and not is_fresh(game, c)]
    old.sort(key=lambda contact: (contact.out_of_action - contact.ships.carriers, -contact.seen))
    expected = max(state.intelligence.ships.carriers, min(1, state.most_reported))
    missing = expected - sum([c.ships.carriers for c in fresh]) - state.carriers_sunk
    missing -= sum([contact.out_of_action for contact in old])
    last = state.contact(ESTIMATE)
    if old and (old[0].ships.carriers > old[0].out_of_action or missing <= 0):
        last = old[0]
    if last is not None and (missing > 0 or not fresh):
        forces.append(_unlocated(game, side, last, max(0, missing)))
    return forces
