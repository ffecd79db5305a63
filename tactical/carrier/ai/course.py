"""What every computer pilot works out: where a card leads, and how well it points."""

from __future__ import annotations

from typing import Final

from tactical.carrier.charts import Card, Charts
from tactical.carrier.geometry import Pose, forward, length, relative
from tactical.carrier.rules.flying import Height, climb_rating, flown, height_after
from tactical.carrier.table_view import Cockpit, TableView

NEVER: Final = 100_000


class Course:
    """An aircraft as it will be once it has played the card it holds."""

    def __init__(self, charts: Charts, plane: Cockpit, names: tuple[str, ...]) -> None:
        self.charts = charts
        self.plane = plane
        self.cards = [plane.aircraft.cards[name] for name in names]
        self.rating = climb_rating(plane.aircraft, plane.load)
        self.pose = flown(charts, plane.pose, plane.next)
        now = (plane.level, plane.climbs)
        self.height = height_after(now, self.rating, plane.before, plane.last, plane.next)

    def pose_after(self, card: Card) -> Pose:
        return flown(self.charts, self.pose, card)

    def height_after(self, card: Card) -> Height:
        return height_after(self.height, self.rating, self.plane.last, self.plane.next, card)


def steering_cost(pose: Pose, x: int, y: int) -> int:
    """Low for a pose that points at a place, and is near it."""
    ahead, aside = relative(pose, x, y)
    distance = length(ahead, aside) + 1
    return (150 * (distance - ahead) + 100 * abs(aside)) // distance + distance // 3


def escape(view: TableView, course: Course) -> Card:
    """Straight out from the middle of the defences, as fast as it can."""
    count = max(1, len(view.marks))
    x = sum([mark.pose[0] for mark in view.marks]) // count
    y = sum([mark.pose[1] for mark in view.marks]) // count
    best, furthest = course.cards[0], -NEVER
    for card in course.cards:
        pose = forward(course.pose_after(card), view.charts.ruler // 2)
        distance = length(pose[0] - x, pose[1] - y) - (60 if card.steep else 0)
        if distance > furthest:
            best, furthest = card, distance
    return best
