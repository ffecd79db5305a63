"""imgui's link to pyglet, made to work at any scale."""

from imgui_bundle import imgui
from imgui_bundle.python_backends.pyglet_backend import (  # type: ignore[attr-defined]
    PygletProgrammablePipelineRenderer,
)
from pyglet import gl
from pyglet.window import key


class Backend(PygletProgrammablePipelineRenderer):  # type: ignore[misc]
    """imgui works in points, and pyglet in pixels from the bottom of the window."""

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

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        super().on_key_press(symbol, modifiers)
        return symbol == key.ESCAPE  # which pyglet would take for an order to close
