"""What the mouse is over. Everything that can be clicked has a name, and is found by it."""

import math
import time
from collections.abc import Sequence

from imgui_bundle import imgui

from campaign.window.canvas import Point, Rect, encloses

REST = 0.45  # seconds that the mouse rests on a button before it is explained
SLIP = 6  # how far the mouse may move in a click before it is a drag


class Pointer:
    """Of the things drawn under the mouse, the last is hovered in the next frame; but a button
    is over them all."""

    def __init__(self) -> None:
        self.spots: dict[str, Point] = {}  # a point on each thing that is in sight
        self.at: Point = (-1, -1)
        self.focused = ""  # what the keyboard's cursor was last on
        self._hovered = self._under = self._pressed = self._clicked = ""
        self._rests_at = math.inf

    @property
    def idle(self) -> bool:
        """Whether the keyboard has been used since the mouse last moved."""
        context = imgui.get_current_context()
        return context is not None and context.nav_highlight_item_under_nav

    @property
    def resting(self) -> bool:
        return time.monotonic() >= self._rests_at

    def begin_frame(self) -> None:
        self.spots = {}
        was, self.at = self.at, (imgui.get_io().mouse_pos.x, imgui.get_io().mouse_pos.y)
        if imgui.is_mouse_down(0) or was != self.at:
            self._rests_at = math.inf if imgui.is_mouse_down(0) else time.monotonic() + REST
        self._hovered, self._under = (
            "" if self.idle or imgui.is_any_item_hovered() else self._under,
            "",
        )
        if imgui.is_mouse_clicked(0):
            self._pressed = self._hovered
        drag = imgui.get_mouse_drag_delta(0, SLIP)
        released = imgui.is_mouse_released(0) and not (drag.x or drag.y)
        self._clicked = self._hovered if released and self._pressed == self._hovered else ""

    def note(self, name: str, at: Point) -> None:
        if imgui.is_rect_visible(at, at):
            self.spots[name] = at

    def over(self, name: str, rect: Rect) -> bool:
        return self._offer(name, rect.centre, rect.holds(self.at))

    def over_outline(self, name: str, outline: Sequence[Point], heart: Point) -> bool:
        return self._offer(name, heart, encloses(outline, self.at))

    def clicked(self, name: str) -> bool:
        return self._clicked == name

    def _offer(self, name: str, heart: Point, under: bool) -> bool:
        self.note(name, heart)
        held = imgui.HoveredFlags_.allow_when_blocked_by_active_item.value
        if under and imgui.is_window_hovered(held) and imgui.is_rect_visible(self.at, self.at):
            self._under = name
        return self._hovered == name


pointer = Pointer()
