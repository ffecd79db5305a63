"""The sea, its tints and its coasts, painted into a texture whenever they change."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from typing import TypeVar

import pyglet
from imgui_bundle import imgui
from pyglet import gl
from pyglet.extlibs.earcut import earcut
from pyglet.graphics.shader import Shader, ShaderProgram

from campaign.state.geography import COAST, LEVELS_TO_A_DEGREE, coast, rough_coast
from campaign.window.camera import Camera
from campaign.window.canvas import Point, Rect
from campaign.window.theme import NIGHT, channels, rgb
from campaign.window.underlay import OffscreenPicture, clear, underlay

T = TypeVar("T")
Tint = tuple[tuple[Point, ...], int]  # an outline in degrees, and its color

VERTEX = """#version 330 core
in vec2 degrees;
out vec2 place;
uniform vec4 view;
uniform vec4 coast;
void main() {
    place = (degrees - coast.xy) / coast.zw;
    place.y = 1.0 - place.y;
    gl_Position = vec4((degrees - view.xy) / view.zw * 2.0 - 1.0, 0.0, 1.0);
    gl_Position.y = -gl_Position.y;
}"""
FRAGMENT = """#version 330 core
in vec2 place;
out vec4 color;
uniform sampler2D inland;
uniform vec3 water;
uniform vec3 ground;
uniform float pixel;
void main() {
    float levels = texture(inland, place).r * 255.0 - 128.0;
    float shelf = 1.0 + min(levels, 0.0) / 128.0;
    vec3 sea = water + vec3(0.035, 0.075, 0.085) * shelf * shelf * shelf;
    vec3 land = ground * (1.22 - 0.22 * clamp(levels / 40.0, 0.0, 1.0));
    color = vec4(mix(sea, land, clamp(0.5 + (levels + 1.5) / pixel, 0.0, 1.0)), 1.0);
}"""
GROUND = rgb(0x465146)


@cache
def _triangles(outline: tuple[Point, ...]) -> tuple[list[float], list[int]]:
    flat = [float(value) for point in outline for value in point]
    return flat, earcut(flat)  # type: ignore[no-untyped-call]


class Backdrop:
    """A picture under the main area, which is painted again only when its subject changes."""

    def __init__(self) -> None:
        self._sheet: OffscreenPicture | None = None
        self._shown: object = None

    def draw(
        self, camera: Camera, paint: Callable[[tuple[int, int], Rect, T], None], subject: T
    ) -> None:
        """`paint` is given the size in pixels, the part of the world in view, and the subject."""
        view, scale = camera.view, imgui.get_io().display_framebuffer_scale.x
        size = max(1, round(view.width * scale)), max(1, round(view.height * scale))
        corners = [camera.to_world((view.x, view.y)), camera.to_world((view.right, view.bottom))]
        wanted = (size, Rect.holding(corners), subject)
        if self._sheet is not None and self._sheet.size != size:
            self._sheet.delete()
        if self._sheet is None or self._sheet.size != size:
            self._sheet = OffscreenPicture(*size)
        if wanted != self._shown:
            with self._sheet.bound():
                gl.glViewport(0, 0, *size)
                gl.glDisable(gl.GL_BLEND)
                paint(*wanted)
            self._shown = wanted
        underlay.put(view, self._sheet)


class Sea:
    def __init__(self) -> None:
        self._program = ShaderProgram(Shader(VERTEX, "vertex"), Shader(FRAGMENT, "fragment"))
        image = coast()
        self._coast = pyglet.image.Texture.create(1, 1)  # and then remade with one channel
        self._coast.bind()
        gl.glPixelStorei(gl.GL_UNPACK_ALIGNMENT, 1)
        layout = (gl.GL_R8, *image.size, 0, gl.GL_RED, gl.GL_UNSIGNED_BYTE)
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, *layout, image.tobytes())
        rough_coast()
        coast.cache_clear()  # the texture has it now, and the rough one serves for the rest
        for axis in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, axis, gl.GL_CLAMP_TO_EDGE)
        self._backdrops: dict[str, Backdrop] = defaultdict(Backdrop)

    def draw(self, name: str, camera: Camera, tints: Sequence[Tint]) -> None:
        """Draw the sea. Each name keeps its own texture, so that changing screens repaints
        nothing."""
        self._backdrops[name].draw(camera, self._paint, tuple(tints))

    def _paint(self, size: tuple[int, int], degrees: Rect, tints: Sequence[Tint]) -> None:
        program = self._program
        scale = size[0] / degrees.width
        known = (COAST.x - degrees.x, degrees.bottom - COAST.bottom, COAST.width, COAST.height)
        clear(NIGHT)
        clear(GROUND, [round(length * scale) for length in known])  # what no area covers is Asia
        self._coast.bind()
        program.use()
        program["view"], program["coast"] = tuple(degrees), tuple(COAST)
        program["pixel"] = LEVELS_TO_A_DEGREE * degrees.width / size[0]
        program["ground"] = channels(GROUND)
        for outline, color in tints:
            program["water"] = channels(color)
            flat, corners = _triangles(outline)
            shape = program.vertex_list_indexed(
                len(outline), gl.GL_TRIANGLES, corners, degrees=("f", flat)
            )
            shape.draw(gl.GL_TRIANGLES)
            shape.delete()
        program.stop()
