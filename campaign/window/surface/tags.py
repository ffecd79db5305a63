"""A word or two beside each ship that something is happening to."""

import math

from campaign.text.surface.tags import ShipNews, ship_news
from campaign.window.art.effects import tag
from campaign.window.canvas import Rect, measure
from campaign.window.surface.sea_view import SeaView
from campaign.window.theme import ALARM, BRIGHT, MAP, QUIET, SMALL_BOLD, WHITE, faded
from tactical.core.events import Event
from tactical.surface.events import SalvoFired, ShipEvent
from tactical.surface.pieces import AFLOAT


class ShipTags:
    """Each tag's place is fixed as an animation starts, so that none moves as others appear."""

    def __init__(self, sea: SeaView, events: list[tuple[float, Event]]) -> None:
        self.sea, self.events = sea, events
        self.places: dict[str, Rect] = {}
        for name, at in sea.where.items():
            if said := self._news(name, math.inf).words:
                width = measure(said, SMALL_BOLD)[0] + 16
                above = Rect.around((at[0], at[1] - sea.length - 10), width, 20)
                places = (sea.place(at, width, 20, 270, far) for far in (10, 34, 58))
                self.places[name] = next(filter(None, places), above)

    def _news(self, name: str, now: float) -> ShipNews:
        shown = [event for at, event in self.events if at <= now]
        return ship_news([e for e in shown if isinstance(e, ShipEvent) and e.ship == name])

    def draw(self, now: float) -> None:
        sea = self.sea
        for name, place in self.places.items():
            said, grave = self._news(name, now)
            if said:
                sea.lead(sea.where[name], place, faded(WHITE, 0.45))
                color = ALARM if grave else QUIET
                tag(sea.canvas, place.centre, said, color, SMALL_BOLD)
        flashes = {e.ship: e.origin for _, e in self.events if isinstance(e, SalvoFired)}
        for name, origin in flashes.items():
            mark, (x, y) = sea.picture.marks[name], sea.camera.to_screen(*origin)
            if mark.status is not AFLOAT and name not in self.places:  # only its flashes show
                sea.canvas.caption((x, y - 16), name, faded(BRIGHT[mark.ship.side], 0.8), MAP)
