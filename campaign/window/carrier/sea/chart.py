"""The chart under the plot: its camera, waters, squares, landmarks and scale."""

from collections.abc import Sequence

from campaign.text.carrier.sea import hints
from campaign.window.camera import Camera
from campaign.window.canvas import CENTRE, RIGHT, Point, Rect
from campaign.window.carrier.sea.pen import PlotPen
from campaign.window.carrier.sea.picture import PlotPicture, ahead
from campaign.window.carrier.sea.symbols import draw_ground
from campaign.window.carrier.sea.waters import PlotWaters
from campaign.window.theme import FAINT, MAP, NIGHT, PAPER, QUIET, WHITE, faded
from tactical.carrier.plot.chart import COLUMNS, HALF_WIDTH, SQUARE, chart_point
from tactical.carrier.plot.charts import PlotCharts
from tactical.carrier.plot.setup import PlotSetup

BOUNDS = Rect(-HALF_WIDTH, -HALF_WIDTH, 2 * HALF_WIDTH, 2 * HALF_WIDTH)
LEAST_SPAN = 400  # miles in view, each way
MARGIN = 60  # miles in view beyond the outermost symbol
NEAR_EDGE = 15  # miles: a symbol any nearer to the edge makes the view move
RULER = 18  # the width of the strips that name the squares
SCALE_MILES = 100


class PlotChartView:
    """`centre` is in minutes north and east."""

    def __init__(self, setup: PlotSetup, charts: PlotCharts, centre: tuple[int, int]) -> None:
        self.setup, self.charts = setup, charts
        self.camera = Camera(0.4, 5)
        self.waters = PlotWaters(centre)
        self._subject: Rect | None = None

    def frame(self, view: Rect, places: Sequence[Point]) -> None:
        """Keeps the places in view, and holds still for as long as they are."""
        if self._subject is not None:
            camera = self.camera
            camera.follow(view, self._subject)
            inner = view.inset(NEAR_EDGE * camera.scale + RULER)
            if camera.held or all(inner.holds(camera.to_screen(*place)) for place in places):
                return
        box = Rect.holding(places or [(0, 0)]).inset(-MARGIN)
        self._subject = Rect.around(
            box.centre, max(LEAST_SPAN, box.width), max(LEAST_SPAN, box.height)
        )
        self.camera.follow(view, self._subject)

    def begin(self, picture: PlotPicture) -> PlotPen:
        """Draws all that lies under the orders and the symbols."""
        camera = self.camera
        if camera.held:
            camera.confine(BOUNDS)
        searches = [search for _, search in picture.searches]
        self.waters.draw(camera, self.charts, searches, int(picture.time))
        pen, view = PlotPen(camera), camera.view
        self._squares(pen)
        if self.setup.area:
            pen.ring((0, 0), self.setup.area, faded(PAPER, 0.16), 2)
        for rect in (view._replace(height=RULER), view._replace(width=RULER + 4)):
            pen.keep_clear(rect)
        pen.keep_clear(Rect(view.x, view.bottom - 40, 140, 40))
        draw_ground(pen, self.charts, picture)
        return pen

    def finish(self, pen: PlotPen) -> None:
        """Draws the names that give way to all others, the chart's edges and its buttons."""
        for landmark in self.setup.landmarks:
            x, y = pen.at(chart_point(self.waters.centre, *landmark.position))
            pen.canvas.ring((x, y), 2.5, faded(PAPER, 0.7))
            pen.canvas.text((x + 7, y), landmark.name, faded(PAPER, 0.55), MAP)
        for bearing in range(45, 405, 30) if self.setup.area else ():
            if pen.note(ahead((0, 0), bearing, self.setup.area), hints.AREA, faded(PAPER, 0.6)):
                break
        self._rulers(pen)
        self._scale(pen)
        if self.camera.buttons():
            self._subject = None

    def _squares(self, pen: PlotPen) -> None:
        view, color = self.camera.view, faded(WHITE, 0.055)
        (left, top), (right, bottom) = (
            pen.at((BOUNDS.x, HALF_WIDTH)),
            pen.at((HALF_WIDTH, BOUNDS.y)),
        )
        for miles in range(-HALF_WIDTH, HALF_WIDTH + 1, SQUARE):
            x, y = pen.at((miles, miles))
            if view.x < x < view.right:
                pen.canvas.box(Rect(round(x), top, 1, bottom - top), color)
            if view.y < y < view.bottom:
                pen.canvas.box(Rect(left, round(y), right - left, 1), color)

    def _rulers(self, pen: PlotPen) -> None:
        view, canvas = self.camera.view, pen.canvas
        top, rest = view.cut_top(RULER)
        left = rest._replace(width=RULER + 4)
        for strip in (top, left):
            canvas.box(strip, faded(NIGHT, 0.6))
        for number, letter in enumerate(COLUMNS):
            miles = SQUARE * (number + 0.5) - HALF_WIDTH
            x, y = pen.at((miles, -miles))
            if left.right < x < view.right:
                canvas.text((x, top.centre[1]), letter, FAINT, MAP, CENTRE)
            if top.bottom + 6 < y < view.bottom - 40:
                canvas.text((left.centre[0], y), str(number + 1), FAINT, MAP, CENTRE)

    def _scale(self, pen: PlotPen) -> None:
        view, canvas = self.camera.view, pen.canvas
        right, y = view.right - 14, view.bottom - 14
        left = right - SCALE_MILES * self.camera.scale
        canvas.path([(left, y - 4), (left, y), (right, y), (right, y - 4)], QUIET)
        canvas.caption((right - 5, y - 10), f"{SCALE_MILES} miles", QUIET, MAP, RIGHT)
