"""imgui's link to pyglet, made to work at any scale."""

from functools import partial
from typing import Any

from imgui_bundle import imgui
from imgui_bundle.python_backends.pyglet_backend import (  # type: ignore[attr-defined]
    PygletProgrammablePipelineRenderer,
)
from pyglet import gl
from pyglet.window import key

from campaign.window.settings import MAC

MODIFIERS = (key.LCOMMAND, key.RCOMMAND, key.LSHIFT, key.RSHIFT, key.LCTRL, key.RCTRL)
# imgui has no key for a plus sign, so the screens zoom on its equals and minus keys.
ZOOM_KEYS = {
    key.PLUS: imgui.Key.equal,
    key.NUM_ADD: imgui.Key.equal,
    key.NUM_SUBTRACT: imgui.Key.minus,
}


class Backend(PygletProgrammablePipelineRenderer):  # type: ignore[misc]
    """Converts between imgui's points and pyglet's pixels, which count from the bottom."""

    # A point is not a whole number of pixels, so a letter is moved to the nearest to stay sharp.
    VERTEX_SHADER_SRC = """#version 330
    uniform mat4 ProjMtx;
    uniform float Scale;
    in vec2 Position;
    in vec2 UV;
    in vec4 Color;
    out vec2 Frag_UV;
    out vec4 Frag_Color;
    void main() {
        bool letter = abs(Color.a * 255.0 - 254.0) < 0.5;
        vec2 at = letter ? floor(Position * Scale + 0.47) / Scale : Position;
        Frag_UV = UV;
        Frag_Color = Color;
        gl_Position = ProjMtx * vec4(at, 0, 1);
    }"""

    def __init__(self, window: Any) -> None:
        super().__init__(window)
        self.key_map |= ZOOM_KEYS
        # A key that goes up in another window would otherwise stay down in this one.
        window.push_handlers(
            on_activate=partial(self.io.add_focus_event, True),
            on_deactivate=partial(self.io.add_focus_event, False),
        )

    def render(self, draw_data: imgui.ImDrawData) -> None:
        program = int(self._shader_handle)
        gl.glUseProgram(program)
        where = gl.glGetUniformLocation(program, b"Scale")
        gl.glUniform1f(where, self.io.display_framebuffer_scale.x)
        super().render(draw_data)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        points = self.io.display_size.x / self._window.width
        self.io.add_mouse_pos_event(x * points, (self._window.height - y) * points)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, 0, 0)
        super().on_mouse_press(x, y, button, modifiers)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        """Undoes pyglet's reversal of the direction on macOS."""
        super().on_mouse_scroll(x, y, scroll_x, -scroll_y if MAC else scroll_y)

    def on_text(self, text: str) -> None:
        """Passes text on in UTF-16 units, since Windows gives a rare letter in two halves."""
        for unit in memoryview(text.encode("utf-16-le", "surrogatepass")).cast("H"):
            self.io.add_input_character_utf16(unit)

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        super().on_key_press(symbol, modifiers)
        if modifiers & key.MOD_COMMAND and symbol not in MODIFIERS:  # macOS will send no release
            self.on_key_release(symbol, modifiers)
        return symbol == key.ESCAPE  # which pyglet would take for an order to close
