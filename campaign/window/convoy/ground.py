"""Draws the parts of the chart that never move: the sea, land, ice and hexes."""

from typing import NamedTuple

import pyglet
from imgui_bundle import imgui
from PIL import Image, ImageDraw, ImageFilter
from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram

from campaign.window.camera import Camera
from campaign.window.canvas import Rect
from campaign.window.chart.sea import GROUND, Backdrop
from campaign.window.theme import BRIGHT, NIGHT, channels, mixed, rgb
from campaign.window.underlay import clear
from tactical.convoy import previews
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.hexes import COLUMN_METRES, CORNER_METRES, HEX_KM, Point
from tactical.convoy.kinds import Weather

KM_TO_A_TEXEL = 2
SHELF_KM = 28
WATER = {Weather.CLEAR: rgb(0x173A5E), Weather.FOG: rgb(0x30485E), Weather.STORM: rgb(0x263640)}

# Software GL is slow at each fragment, so everything linear is computed in the vertex shader.
VERTEX = f"""#version 330 core
in vec2 corner;
out vec2 place;  // on the survey
out vec2 lattice;  // in pairs of columns, and rows, from the first hex's middle
out float stripe;
uniform vec4 view;
uniform vec2 extent;
uniform float hatching;  // kilometres from line to line
void main() {{
    vec2 km = (view.xy + corner * view.zw) * vec2(1.0, -1.0);
    place = km / extent;
    lattice = (km - vec2({CORNER_METRES / 1000}, {HEX_KM / 2}));
    lattice /= vec2({2 * COLUMN_METRES / 1000}, {HEX_KM}.0);
    stripe = (km.x + km.y) / hatching;
    gl_Position = vec4((corner * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}}"""
FRAGMENT = """#version 330 core
in vec2 place;
in vec2 lattice;
in float stripe;
out vec4 color;
uniform sampler2D survey;  // land, shelf, ice and hostile coast
uniform vec3 water;
uniform vec3 ground;
uniform vec3 hostile;
uniform float light;
uniform float across;  // a hex, in pixels
uniform float ink;  // of its edges
uniform float sharp;
void main() {
    vec4 here = texture(survey, place);
    vec2 off = abs(fract(lattice) - 0.5);
    float slant = dot(off, vec2(1.5, 0.5));
    float edge = 0.5 - min(max(off.y, slant), max(0.5 - off.y, 1.0 - slant));
    float line = max(1.0 - edge * across, 0.0) * ink;
    vec2 cover = clamp((here.rb - 0.5) * sharp + 0.5, 0.0, 1.0);
    float hatch = here.a * clamp(abs(fract(stripe) - 0.5) * 2.5 - 0.6, 0.1, 0.6);
    vec3 sea = mix(water + vec3(0.06, 0.13, 0.14) * here.g, hostile, hatch) + line;
    sea = mix(sea, vec3(0.56, 0.66, 0.75) - line, 0.72 * cover.y);
    color = vec4(mix(sea, ground * (1.35 - 0.35 * here.g), cover.x) * light, 1.0);
}"""


class Sky(NamedTuple):
    weather: Weather
    daylight: bool


def survey(known: ConvoyOperation) -> Image.Image:
    """The shader's texture, whose four channels are land, shelf, ice and hostile coast."""
    grid, waters = known.grid, known.layout.waters

    def mask(outlines: list[list[Point]]) -> Image.Image:
        image = Image.new("L", (grid.width, grid.height))
        pen = ImageDraw.Draw(image)
        for outline in outlines:
            pen.polygon(outline, 255)
        return image.reduce(KM_TO_A_TEXEL)

    def hexes(marked: list[bool]) -> Image.Image:
        cells = [cell for cell in range(grid.size) if marked[cell]]
        top = [previews.corners(known, cell) for cell in cells if not cell % grid.rows]
        beyond = [[(x, y - HEX_KM) for x, y in outline] for outline in top]
        return mask([*(previews.corners(known, cell) for cell in cells), *beyond])

    land = mask(previews.coastline(known))
    shelf = land.filter(ImageFilter.GaussianBlur(SHELF_KM / KM_TO_A_TEXEL))
    fringe = [  # the ice runs up to the shore, through hexes that count as land
        ice or (waters.land[cell] and waters.from_ice[cell] <= 2 and not waters.coastal[cell])
        for cell, ice in enumerate(waters.ice)
    ]
    soft = ImageFilter.BoxBlur(1)
    return Image.merge(
        "RGBA", (land, shelf, hexes(fringe).filter(soft), hexes(waters.hostile).filter(soft))
    )


class HexGround:
    def __init__(self, known: ConvoyOperation) -> None:
        image = survey(known)
        self._extent = image.width * KM_TO_A_TEXEL, image.height * KM_TO_A_TEXEL
        self._hostile = channels(BRIGHT[known.raider])
        self._survey = pyglet.image.ImageData(*image.size, "RGBA", image.tobytes()).get_texture()
        self._survey.bind()
        for axis in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, axis, gl.GL_CLAMP_TO_EDGE)
        self._program = ShaderProgram(Shader(VERTEX, "vertex"), Shader(FRAGMENT, "fragment"))
        self._quad = self._program.vertex_list(
            4, gl.GL_TRIANGLE_STRIP, corner=("f", (0, 0, 1, 0, 0, 1, 1, 1))
        )
        self._backdrop = Backdrop()

    def draw(self, camera: Camera, sky: Sky) -> None:
        self._backdrop.draw(camera, self._paint, sky)

    def _paint(self, size: tuple[int, int], world: Rect, sky: Sky) -> None:
        program, scale = self._program, size[0] / world.width
        self._survey.bind()
        program.use()
        program["view"], program["extent"] = tuple(world), self._extent
        program["across"], program["ink"] = HEX_KM * scale, max(0.05, min(0.16, 0.22 * scale))
        program["sharp"] = max(1, KM_TO_A_TEXEL * scale)
        program["hatching"] = 7 * imgui.get_io().display_framebuffer_scale.x / scale
        program["water"], program["hostile"] = channels(WATER[sky.weather]), self._hostile
        program["ground"] = channels(mixed(GROUND, WATER[sky.weather], 0.12))
        program["light"] = 1.0 if sky.daylight else 0.68
        clear(NIGHT)
        gl.glEnable(gl.GL_SCISSOR_TEST)
        gl.glScissor(*(round(km * scale) for km in (-world.x, world.bottom, *self._extent)))
        self._quad.draw(gl.GL_TRIANGLE_STRIP)
        gl.glDisable(gl.GL_SCISSOR_TEST)
        program.stop()
