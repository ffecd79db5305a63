"""The plot's background: the real coasts, and the water that has been searched."""

from collections.abc import Sequence

import pyglet
from PIL import Image, ImageDraw, ImageFilter
from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram

from campaign.state.geography import COAST, LEVELS_TO_A_DEGREE, coast
from campaign.window.camera import Camera
from campaign.window.canvas import Point, Rect
from campaign.window.carrier.sea.picture import ahead
from campaign.window.chart.sea import GROUND, Backdrop
from campaign.window.theme import NIGHT, channels, rgb
from campaign.window.underlay import clear
from tactical.carrier.plot.chart import DEGREE, HALF_WIDTH, chart_point
from tactical.carrier.plot.charts import PlotCharts
from tactical.carrier.plot.state import Search

WATER, SEARCHED = rgb(0x0F2740), rgb(0x1E4B6B)
TEXELS = 480  # across the chart
ROUGH_TEXELS = 240  # of the searched water, whose edges are soft
STALE_AFTER = 8  # turns, by which searched water has faded as far as it will
FAINTEST = 0.14
VERTEX = """#version 330 core
in vec2 corner;
out vec2 place;
uniform vec4 view;
void main() {
    place = vec2(corner.x, -corner.y) * 0.5 + 0.5;
    gl_Position = vec4((corner - view.xy) / view.zw * 2.0 - 1.0, 0.0, 1.0);
    gl_Position.y = -gl_Position.y;
}"""
FRAGMENT = """#version 330 core
in vec2 place;
out vec4 color;
uniform sampler2D chart;
uniform vec3 water;
uniform vec3 searched;
uniform vec3 ground;
uniform float pixel;
void main() {
    vec2 texel = texture(chart, place).rg;
    float levels = texel.r * 255.0 - 128.0;
    float shelf = 1.0 + min(levels, 0.0) / 128.0;
    vec3 sea = mix(water, searched, texel.g) + vec3(0.035, 0.075, 0.085) * shelf * shelf * shelf;
    vec3 land = ground * (1.3 - 0.3 * clamp(levels / 30.0, 0.0, 1.0));
    color = vec4(mix(sea, land, clamp(0.5 + (levels + 1.5) / pixel, 0.0, 1.0)), 1.0);
}"""


def coasts_around(centre: tuple[int, int]) -> Image.Image:
    """The part of the coast image that a chart covers. Its centre is in minutes north and east."""
    north, east = centre[0] / DEGREE, centre[1] / DEGREE % 360
    ten_degrees = chart_point(centre, north, east + 10)[0]
    across, down = 10 * HALF_WIDTH / ten_degrees, HALF_WIDTH / DEGREE
    image = coast()
    coast.cache_clear()
    scale = image.width / COAST.width
    left, top = east - across - COAST.x, COAST.bottom - north - down
    box = [scale * edge for edge in (left, top, left + 2 * across, top + 2 * down)]
    return image.transform((TEXELS, TEXELS), Image.Transform.EXTENT, box, Image.Resampling.BICUBIC)


def searched_water(charts: PlotCharts, searches: Sequence[Search], turn: int) -> Image.Image:
    """An image of the chart, which is brightest where a scout has passed most lately."""
    image = Image.new("L", (ROUGH_TEXELS, ROUGH_TEXELS))
    pen, scale = ImageDraw.Draw(image), ROUGH_TEXELS / (2 * HALF_WIDTH)
    width = round((charts.scout_sure + charts.scout_limit) * scale)

    def texel(search: Search, heading: float, miles: int) -> Point:
        x, y = ahead((search.x, search.y), heading, miles)
        return (x + HALF_WIDTH) * scale, (HALF_WIDTH - y) * scale

    for flown in range(1, turn):
        level = round(255 * max(FAINTEST, 1 - (turn - 1 - flown) / STALE_AFTER))
        for search in searches:
            for aside, near, far in _legs(charts, search, flown):
                for line in search.lines:
                    ends = [texel(search, line + aside, miles) for miles in (near, far)]
                    pen.line(ends, level, width)
    return image.filter(ImageFilter.BoxBlur(1.5)).resize(
        (TEXELS, TEXELS), Image.Resampling.BILINEAR
    )


def _legs(charts: PlotCharts, search: Search, turn: int) -> list[tuple[float, int, int]]:
    """What each scout flies in a turn: degrees off its outward line, and two ranges on that."""
    before, after = charts.searched_by(search, turn - 1), charts.searched_by(search, turn)
    reach, legs = search.reach, []
    if before < min(after, reach):
        legs.append((0.0, before, min(after, reach)))
    if max(before, reach) < after:
        aside = search.arc / (2 * len(search.lines))
        legs.append((aside, 2 * reach - after, 2 * reach - max(before, reach)))
    return legs


class PlotWaters:
    def __init__(self, centre: tuple[int, int]) -> None:
        self.centre = centre
        self._program = ShaderProgram(Shader(VERTEX, "vertex"), Shader(FRAGMENT, "fragment"))
        self._coasts = coasts_around(centre)
        self._texture = pyglet.image.Texture.create(1, 1)  # and then remade with two channels
        self._backdrop = Backdrop()
        self._loaded: object = None

    def draw(
        self, camera: Camera, charts: PlotCharts, searches: Sequence[Search], turn: int
    ) -> None:
        """Draws the waters as they have been searched by the start of a turn."""
        flown = [search for search in searches if search.launched < turn]
        wanted = (turn, [(s.x, s.y, s.launched, s.reach, s.lines) for s in flown]) if flown else ()
        if wanted != self._loaded:
            image = Image.merge("LA", (self._coasts, searched_water(charts, flown, turn)))
            self._texture.bind()
            layout = (gl.GL_RG8, *image.size, 0, gl.GL_RG, gl.GL_UNSIGNED_BYTE)
            gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, *layout, image.tobytes())
            for axis in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
                gl.glTexParameteri(gl.GL_TEXTURE_2D, axis, gl.GL_CLAMP_TO_EDGE)
            self._loaded = wanted
        self._backdrop.draw(camera, self._paint, wanted)

    def _paint(self, size: tuple[int, int], miles: Rect, _: object) -> None:
        program = self._program
        clear(NIGHT)
        self._texture.bind()
        program.use()
        program["view"] = tuple(length / HALF_WIDTH for length in miles)
        program["pixel"] = LEVELS_TO_A_DEGREE / DEGREE * miles.width / size[0]
        for name, color in (("water", WATER), ("searched", SEARCHED), ("ground", GROUND)):
            program[name] = channels(color)
        corners = ("f", [-1, -1, 1, -1, -1, 1, 1, 1])
        shape = program.vertex_list(4, gl.GL_TRIANGLE_STRIP, corner=corners)
        shape.draw(gl.GL_TRIANGLE_STRIP)
        shape.delete()
        program.stop()
