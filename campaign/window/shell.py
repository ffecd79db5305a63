"""The pyglet window and its imgui context. Frames are drawn only while something changes."""

import time
from collections.abc import Callable
from typing import Any

import pyglet
from imgui_bundle import imgui
from PIL import Image, ImageDraw
from pyglet import gl

from campaign.window.app import App
from campaign.window.art.profiles import PROFILES
from campaign.window.backend import Backend
from campaign.window.canvas import Rect, measure, placed
from campaign.window.pointer import REST, pointer
from campaign.window.settings import MAC, pixels_to_a_point
from campaign.window.theme import apply_theme
from campaign.window.underlay import OffscreenPicture, underlay

SETTLING_FRAMES = 3  # imgui takes this long to show all that follows from an input
TICK = 1 / 60
ICON = 64
INPUTS = [
    *("on_mouse_motion", "on_mouse_drag", "on_mouse_press", "on_mouse_release", "on_mouse_scroll"),
    *("on_mouse_leave", "on_key_press", "on_key_release", "on_text", "on_resize", "on_expose"),
    "on_deactivate",
]


class Shell:
    def __init__(self, window: Any, make_app: Callable[[], App]) -> None:
        self.window = window
        self._context = imgui.create_context()
        imgui.set_current_context(self._context)
        io = imgui.get_io()
        io.set_ini_filename("")
        io.config_flags |= imgui.ConfigFlags_.nav_enable_keyboard.value
        io.config_input_text_cursor_blink = False
        apply_theme()
        self._backend = Backend(window)
        self.app = make_app()
        self.scale = 1.0
        self.frames = 0  # drawn so far
        self._owed, self.ticking, self._ticked = 0, False, 0.0
        self._at_rest: Callable[[], None] = lambda: None

    def think(self, seconds: float, size: tuple[int, int] | None = None) -> None:
        """Reads the input and lays out one frame, which `paint` can then draw."""
        width, height = size or self.window.get_framebuffer_size()
        scale = pixels_to_a_point(width, height, self.app.settings.text_size)
        if scale != self.scale:
            self.scale = scale
            measure.cache_clear()
        io, area = imgui.get_io(), Rect(0, 0, width / scale, height / scale)
        io.delta_time = max(seconds, 0.001)
        # A hair over, because the size in pixels is rounded down.
        io.display_size = imgui.ImVec2(area.width + 0.001, area.height + 0.001)
        io.display_framebuffer_scale = imgui.ImVec2(scale, scale)
        imgui.new_frame()
        pointer.begin_frame()
        underlay.begin_frame()
        imgui.set_next_window_pos((0, 0))
        imgui.set_next_window_size(io.display_size)
        imgui.push_style_var(imgui.StyleVar_.window_padding.value, (0, 0))
        imgui.push_style_var(imgui.StyleVar_.window_border_size.value, 0)
        flags = imgui.WindowFlags_
        bare = (
            flags.no_decoration | flags.no_move | flags.no_background | flags.no_scroll_with_mouse
        )
        imgui.begin("Thirteen Seas", None, bare)
        imgui.pop_style_var(2)
        if self.app.screens:
            self.app.screens[-1].draw(area)
        if pointer.cited:
            from campaign.window.menus.rules import Rules

            rule, pointer.cited = pointer.cited, ""
            self.app.open(Rules(self.app, rule))
        imgui.dummy((0, 0))
        imgui.end()
        imgui.render()

    def paint(self) -> None:
        underlay.paint(self.scale, round(imgui.get_io().display_size.y * self.scale))
        self._backend.render(imgui.get_draw_data())
        self.frames += 1

    def picture(self, size: tuple[int, int]) -> Image.Image:
        for _ in range(SETTLING_FRAMES):
            self.think(TICK, size)
        sheet, pixels = OffscreenPicture(*size), (gl.GLubyte * (4 * size[0] * size[1]))()
        with sheet.bound():
            self.paint()
            sheet.buffer.bind()
            gl.glReadPixels(0, 0, *size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
        sheet.delete()
        return Image.frombytes("RGB", size, bytes(pixels), "raw", "RGBX", 0, -1)

    def fit_to_desktop(self, first_time: bool) -> None:
        """Sets the icon, and fits the window to the screen the first time or if it is too large."""
        window, screen = self.window, self.window.screen
        width, height = desktop_size(window)
        if first_time and screen.width * 3 // 4 > width:
            window.set_size(screen.width * 3 // 4, max(height, screen.height * 3 // 4))
        elif width >= screen.width or height >= screen.height:
            window.maximize()
        window.set_icon(pyglet.image.ImageData(ICON, ICON, "RGBA", _icon().tobytes(), -4 * ICON))

    def run(self, at_rest: Callable[[], None]) -> None:
        """Runs the event loop. `at_rest` is called whenever the picture comes to a stop."""
        self._at_rest = at_rest
        self.window.push_handlers(on_close=self._leave, **dict.fromkeys(INPUTS, self._on_input))
        self.wake()
        # With no interval, the loop that pyglet uses on some Macs would poll without a pause.
        self.window.draw = lambda _: None
        pyglet.app.run(TICK if MAC else None)

    def close(self) -> None:
        self.app.stop()
        imgui.destroy_context(self._context)
        self.window.close()

    def _leave(self) -> bool:
        pyglet.app.exit()
        return True  # the window is closed later, once its size has been read

    def _on_input(self, *_: object) -> None:
        pyglet.clock.unschedule(self.wake)
        pyglet.clock.schedule_once(self.wake, REST + 0.1)  # for a tooltip
        self.wake()

    def wake(self, *_: object) -> None:
        self._owed = SETTLING_FRAMES
        if not self.ticking:
            self.ticking, self._ticked = True, time.perf_counter() - TICK
            pyglet.clock.schedule_interval(self.tick, TICK)

    def tick(self, _: float = 0) -> None:
        now = time.perf_counter()
        seconds, self._ticked = min(now - self._ticked, 0.1), now
        if self.app.screens and self.app.screens[-1].update(seconds):
            self._owed = SETTLING_FRAMES
        if self._owed:
            self.window.switch_to()
            self.think(seconds)
            self.paint()
            self.window.flip()
            self._owed = SETTLING_FRAMES if _input_is_held() else self._owed - 1
        if not self.app.screens:
            self._leave()
        elif not self._owed and not self.app.screens[-1].busy:
            self.ticking = False
            pyglet.clock.unschedule(self.tick)
            self._at_rest()


def desktop_size(window: Any) -> tuple[int, int]:
    """The window's size in the units that `set_size` takes: points on macOS, and else pixels."""
    width, height = (round(side / (window.scale if MAC else 1)) for side in window.get_size())
    return width, height


def _icon() -> Image.Image:
    """Draws the icon: a carrier on a roundel."""
    image = Image.new("RGBA", (256, 256))
    pen = ImageDraw.Draw(image)
    pen.ellipse((4, 4, 252, 252), "#163558", "#F6C960", 14)
    pen.polygon(placed(PROFILES["carrier"], (128, 128), 2), "#E9EEF4")
    return image.reduce(256 // ICON)


def _input_is_held() -> bool:
    """Whether more frames are needed for a held key, or for input that imgui has yet to read."""
    context = imgui.get_current_context()
    waiting = len(context.input_events_queue) if context else 0
    repeating = ("w", "a", "s", "d", "up_arrow", "down_arrow", "left_arrow", "right_arrow")
    keys = [imgui.Key[name] for name in (*repeating, "tab", "backspace", "delete")]
    return waiting > 0 or any(map(imgui.is_key_down, keys))
