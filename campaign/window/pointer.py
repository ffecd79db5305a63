"""What the mouse is over. Everything that can be clicked has a name, and is found by it."""

import math
import time
from collections.abc import Sequence
from functools import lru_cache

from imgui_bundle import imgui

from campaign.window.canvas import Point, Rect, encloses

REST = 0.45  # seconds that the mouse rests on a button before it is explained
SLIP = 6  # how far the mouse may move in a click before it is a drag
SMALL_THING = 250  # across
GAP = 5  # between a tip and what it must not cover
NEAR = 50  # places for a tip that are within this of each other are as good


class Pointer:
    """Tracks what is under the mouse. The last thing drawn there is hovered in the next frame,
    unless a button is there too."""

    def __init__(self) -> None:
        self.spots: dict[str, Point] = {}  # a point on each thing that is in sight
        self.bounds: dict[str, Rect] = {}  # of each of those
        self.buttons: tuple[Rect, ...] = ()  # last frame's, which no tip may cover
        self.rule = ""  # the citation behind what is being explained
        self.cited = ""  # one that has been asked for, and is yet to be opened
        self.tip = Rect(0, 0, 0, 0)  # the last one shown
        self._buttons: list[Rect] = []
        self.at: Point = (-1, -1)
        self.focused = ""  # what the keyboard's cursor was last on
        self._hovered = self._under = self._pressed = self._clicked = ""
        self.rests_at = math.inf
        self.spent = False  # a thing on the stage was clicked, and the mouse has not moved since

    @property
    def idle(self) -> bool:
        """Whether the keyboard has been used since the mouse last moved."""
        context = imgui.get_current_context()
        return context is not None and context.nav_highlight_item_under_nav

    @property
    def resting(self) -> bool:
        return time.monotonic() >= self.rests_at

    @property
    def subject(self) -> Rect:
        """What a tip is placed beside: the thing under the mouse if it is small, or else the
        mouse."""
        mouse, thing = Rect(self.at[0] - 4, self.at[1] - 4, 16, 20), self.bounds.get(self._hovered)
        return thing if thing and thing.holds(self.at) and thing.width < SMALL_THING else mouse

    def begin_frame(self) -> None:
        self.spots, self.bounds, self.rule = {}, {}, ""
        self.buttons, self._buttons = tuple(self._buttons), []
        was, self.at = self.at, (imgui.get_io().mouse_pos.x, imgui.get_io().mouse_pos.y)
        if imgui.is_mouse_down(0) or was != self.at:
            self.rests_at = math.inf if imgui.is_mouse_down(0) else time.monotonic() + REST
        self._hovered, self._under = (
            "" if self.idle or imgui.is_any_item_hovered() else self._under,
            "",
        )
        if imgui.is_mouse_clicked(0):
            self._pressed = self._hovered
        drag = imgui.get_mouse_drag_delta(0, SLIP)
        released = imgui.is_mouse_released(0) and not (drag.x or drag.y)
        self._clicked = self._hovered if released and self._pressed == self._hovered else ""
        self.spent = bool(self._clicked) or (self.spent and was == self.at and not self.idle)

    def note(self, name: str, at: Point, rect: Rect | None = None) -> None:
        if imgui.is_rect_visible(at, at):
            self.spots[name], self.bounds[name] = at, rect or Rect(*at, 0, 0)

    def keep_clear(self, rect: Rect) -> None:
        if imgui.is_rect_visible(rect.centre, rect.centre):
            self._buttons.append(rect)

    def over(self, name: str, rect: Rect) -> bool:
        """Names a rectangle as a thing that can be clicked, and returns whether it is hovered."""
        return self._offer(name, rect.centre, rect.holds(self.at), rect)

    def over_outline(self, name: str, outline: Sequence[Point], heart: Point) -> bool:
        return self._offer(name, heart, encloses(outline, self.at))

    def is_over(self, name: str) -> bool:
        return self._hovered == name

    def clicked(self, name: str) -> bool:
        return self._clicked == name

    def _offer(self, name: str, heart: Point, under: bool, rect: Rect | None = None) -> bool:
        self.note(name, heart, rect)
        held = imgui.HoveredFlags_.allow_when_blocked_by_active_item.value
        if under and imgui.is_window_hovered(held) and imgui.is_rect_visible(self.at, self.at):
            self._under = name
        return self._hovered == name


@lru_cache(maxsize=1)
def beside(
    about: Rect, width: float, height: float, clear: tuple[Rect, ...], screen: Rect
) -> Point:
    """The corner for a tip: the nearest that covers neither `about` nor any of `clear`. Failing
    that, it covers as few of `clear` as it can, and `about` only as a last resort."""
    corners = [(x, about.bottom + GAP) for x in (about.centre[0], about.centre[0] - width)]
    corners += [(x, about.y - GAP - height) for x, _ in corners]
    for x, y in corners[:]:
        for rect in clear:
            corners += [(rect.x - GAP - width, y), (rect.right + GAP, y)]
            corners += [(x, rect.y - GAP - height), (x, rect.bottom + GAP)]
    places = [
        Rect(
            max(0, min(x, screen.width - width)),
            max(0, min(y, screen.height - height)),
            width,
            height,
        )
        for x, y in dict.fromkeys(corners)
    ]
    middle = about.centre

    def distance(place: Rect) -> int:
        across = max(place.x - middle[0], middle[0] - place.right, 0)
        return round(
            math.hypot(across, max(place.y - middle[1], middle[1] - place.bottom, 0)) / NEAR
        )

    places.sort(key=distance)
    free = (place for place in places if not any(map(place.overlaps, (about, *clear))))
    best = next(free, None) or min(
        places, key=lambda place: (place.overlaps(about), sum(map(place.overlaps, clear)))
    )
    return best[:2]


pointer = Pointer()
