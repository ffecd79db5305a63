"""What all computer pilots work out: where a card leads, and what that place costs."""

from __future__ import annotations

from typing import Final

from tactical.carrier.charts import CarrierCharts, ManoeuvreCard
from tactical.carrier.rules.gunnery import OUT_OF_RANGE, range_band
from tactical.carrier.rules.manoeuvres import Height, climb_rating, flown, height_after
from tactical.carrier.table_view import OwnPlane, SeenTarget, TableView
from tactical.core.geometry import Pose, forward, length, relative, within

NEVER: Final = 100_000  # a cost higher than any real one
FACING_AWAY_COST: Final = 150  # with the point abeam; twice this with it astern
OFF_LINE_COST: Final = 100  # likewise
MILLIMETRES_PER_COST: Final = 3
STEEP_COST: Final = 60
ESCAPE_FLAK_COST: Final = 25  # for each point of `exposure`


class FlightPath:
    """An aircraft as it will be after the card in hand, and the cards that it may plan next."""

    def __init__(self, charts: CarrierCharts, plane: OwnPlane, names: tuple[str, ...]) -> None:
        self.charts = charts
        self.plane = plane
        self.cards = [plane.aircraft.cards[name] for name in names]
        self.rating = climb_rating(plane.aircraft, plane.load)
        self.pose = flown(charts, plane.pose, plane.next)
        now = (plane.level, plane.climbs)
        self.height = height_after(now, self.rating, plane.before, plane.last, plane.next)

    def pose_after(self, card: ManoeuvreCard) -> Pose:
        return flown(self.charts, self.pose, card)

    def height_after(self, card: ManoeuvreCard) -> Height:
        return height_after(self.height, self.rating, self.plane.last, self.plane.next, card)


def steering_cost(pose: Pose, x: int, y: int) -> int:
    """A cost that is lower the nearer a pose is to a point, and the better it faces it."""
    ahead, aside = relative(pose, x, y)
    distance = length(ahead, aside) + 1
    off_line = abs(aside) if ahead > 0 else 2 * distance - abs(aside)
    facing = FACING_AWAY_COST * (distance - ahead) + OFF_LINE_COST * off_line
    return facing // distance + distance // MILLIMETRES_PER_COST


def guns_near(view: TableView, course: FlightPath) -> list[SeenTarget]:
    """The light guns that the aircraft's next card could bring it under."""
    x, y, _ = course.pose
    reach = view.charts.ruler + 2 * view.charts.base[0]
    return [m for m in view.marks if m.card.light and within(m.pose[0] - x, m.pose[1] - y, reach)]


def exposure(view: TableView, guns: list[SeenTarget], pose: Pose, level: int) -> int:
    """A rough measure of the light flak that an aircraft would draw at a pose and level."""
    total = 0
    for gun in guns:
        band = range_band(view.charts, gun.pose[0] - pose[0], gun.pose[1] - pose[1], level - 1)
        total += (OUT_OF_RANGE - band) * (2 if gun.card.major else 1)
    return total


def escape(view: TableView, course: FlightPath) -> ManoeuvreCard:
    """The card that takes an aircraft farthest from the middle of the defences, avoiding guns."""
    count, guns = max(1, len(view.marks)), guns_near(view, course)
    x = sum([mark.pose[0] for mark in view.marks]) // count
    y = sum([mark.pose[1] for mark in view.marks]) // count
    best, most = course.cards[0], -NEVER
    for card in course.cards:
        pose = course.pose_after(card)
        beyond = forward(pose, view.charts.ruler // 2)
        merit = length(beyond[0] - x, beyond[1] - y) - (STEEP_COST if card.steep else 0)
        merit -= ESCAPE_FLAK_COST * exposure(view, guns, pose, course.height_after(card)[0])
        if merit > most:
            best, most = card, merit
    return best
