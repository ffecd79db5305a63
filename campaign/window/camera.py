"""Looks down on a chart or a table, whose y runs up. It pans and zooms by mouse and keyboard."""

from imgui_bundle import imgui

from campaign.window.canvas import Point, Rect, between
from campaign.window.pointer import SLIP, pointer
from campaign.window.widgets import Key, button, pressed

STEP = 1.25
PAN_KEYS = {Key.w: (0, 1), Key.s: (0, -1), Key.a: (1, 0), Key.d: (-1, 0)}


class Camera:
    """Keeps a subject in view, until the player pans or zooms."""

    def __init__(self, widest: float = 1, closest: float = 4) -> None:
        self.view = Rect(0, 0, 1, 1)
        self.centre: Point = (0, 0)
        self.scale = 0.0  # points to a unit of the world
        self.held = self._refit = False
        self._zooms, self._fitting = (widest, closest), 1.0

    def follow(self, view: Rect, subject: Rect, ease: float = 1) -> None:
        """Moves the share `ease` of the way to fitting the subject in the view. With an `ease` of 0
        it stays still while the subject is well in view, and otherwise jumps."""
        self.view = view
        self._fitting = min(view.width / subject.width, view.height / subject.height)
        if not self.held:
            jumps = self._refit or not self.scale or not (ease or self._shows(subject))
            ease, self._refit = 1 if jumps else ease, False
            self.centre = between(self.centre, subject.centre, ease)
            self.scale += (self._fitting - self.scale) * ease

    def _shows(self, subject: Rect) -> bool:
        inner = self.view.inset(self.view.width * 0.3, self.view.height * 0.3)
        return 0.7 < self.scale / self._fitting < 1.2 and inner.holds(
            self.to_screen(*subject.centre)
        )

    def to_screen(self, x: float, y: float) -> Point:
        left, top, width, height = self.view
        return (
            left + width / 2 + (x - self.centre[0]) * self.scale,
            top + height / 2 - (y - self.centre[1]) * self.scale,
        )

    def to_world(self, point: Point) -> Point:
        dx, dy = point[0] - self.view.centre[0], point[1] - self.view.centre[1]
        return self.centre[0] + dx / self.scale, self.centre[1] - dy / self.scale

    def pan(self, dx: float, dy: float) -> None:
        self.centre = self.centre[0] - dx / self.scale, self.centre[1] + dy / self.scale
        self.held = True

    def zoom(self, factor: float, about: Point) -> None:
        least, most = (self._fitting * zoom for zoom in self._zooms)
        fixed = self.to_world(about)
        self.scale = max(min(least, self.scale), min(max(most, self.scale), self.scale * factor))
        moved = self.to_screen(*fixed)
        self.pan(about[0] - moved[0], about[1] - moved[1])

    def confine(self, bounds: Rect) -> None:
        """Keeps the view on the bounds; or centred on them, where it is the larger."""
        spare_x = max(0, bounds.width - self.view.width / self.scale) / 2
        spare_y = max(0, bounds.height - self.view.height / self.scale) / 2
        x, y = bounds.centre
        self.centre = (
            max(x - spare_x, min(x + spare_x, self.centre[0])),
            max(y - spare_y, min(y + spare_y, self.centre[1])),
        )

    def handle_input(self) -> None:
        """Pans and zooms as the mouse and the keys ask."""
        io = imgui.get_io()
        if imgui.is_window_hovered(imgui.HoveredFlags_.allow_when_blocked_by_active_item.value):
            if io.mouse_wheel:
                self.zoom(STEP**io.mouse_wheel, pointer.at)
            if imgui.is_mouse_dragging(0, SLIP) or imgui.is_mouse_dragging(2):
                self.pan(io.mouse_delta.x, io.mouse_delta.y)
        for key, (dx, dy) in PAN_KEYS.items():
            if pressed(key, repeat=True):
                self.pan(60 * dx, 60 * dy)

    def buttons(self) -> bool:
        """Draws the zoom buttons, and returns whether Fit was pressed."""
        imgui.set_cursor_screen_pos((self.view.x + 10, self.view.bottom - 35))
        if button("+", "Zoom in. The wheel zooms too.", key=Key.equal, width=30):
            self.zoom(STEP, self.view.centre)
        imgui.same_line()
        if button("\N{MINUS SIGN}", "Zoom out.", key=Key.minus, width=30):
            self.zoom(1 / STEP, self.view.centre)
        imgui.same_line()
        if fit := button("Fit", "Show it all. Drag, or press W, A, S and D, to pan.", key=Key.f):
            self.held, self._refit = False, True
        return fit
