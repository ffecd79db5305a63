"""The report's replay of the plot: both sides' true tracks, beside what each believed."""

from imgui_bundle import imgui

from campaign.text.carrier.sea import story
from campaign.window import widgets as ui
from campaign.window.art.marks import emblem
from campaign.window.canvas import RIGHT, Canvas, Rect, measure, placed
from campaign.window.carrier.sea.chart import PlotChartView
from campaign.window.carrier.sea.clock import draw_day
from campaign.window.carrier.sea.history import PlotHistory, nearest_group
from campaign.window.carrier.sea.pen import PlotPen
from campaign.window.carrier.sea.picture import PlotPicture, ahead
from campaign.window.carrier.sea.symbols import draw_labels, draw_symbols
from campaign.window.theme import (
    ALARM,
    BRIGHT,
    FAINT,
    GOLD,
    HEADING,
    MAP,
    PANEL,
    QUIET,
    RULE,
    TEXT,
    TINY,
    TINY_BOLD,
    faded,
)
from campaign.window.underlay import underlay
from tactical.carrier.charts import CarrierCharts
from tactical.carrier.setup import CarrierSetup
from tactical.core.events import Event
from tactical.core.sides import SIDES, Side, title

COLUMN, TRANSPORT, ROW = 292, 58, 19
TURNS_A_SECOND = 1.5
BURST = [ahead((0, 0), -n * 22.5, 0.45 if n % 2 else 1) for n in range(16)]


class PlotReplay:
    """It opens at the first attack on ships, where a battle is most often decided."""

    def __init__(self, setup: CarrierSetup, events: list[Event], charts: CarrierCharts) -> None:
        self.setup, self.charts = setup, charts
        self.history = history = PlotHistory(events, charts.sea)
        self.moments = story.moments(setup, events, history.tracks)
        self.records = {s: story.side_record(s, events, history.tracks, charts) for s in SIDES}
        self.believer: Side | None = None  # or else both sides
        afloat = [track.name for track in history.tracks if not track.ashore]
        self.time: float = next((r.turn for r in history.raids if r.table in afloat), history.end)
        self.is_playing = False
        self._chart: PlotChartView | None = None

    def run(self, seconds: float) -> None:
        self.time = min(self.history.end, self.time + seconds * TURNS_A_SECOND)
        self.is_playing = self.time < self.history.end

    def draw(self, view: Rect) -> None:
        body, transport = view.cut_top(view.height - TRANSPORT)
        column, room = body.cut_left(COLUMN)
        for rect in (column, transport):
            underlay.put(rect, PANEL)
        with ui.region("plot", room):
            self._plot(room)
        with ui.region("beliefs", column.inset(14, 10)):
            self._column()
        with ui.region("transport", transport):
            self._transport(transport.inset(14, 0))

    def _plot(self, room: Rect) -> None:
        history = self.history
        chart = self._chart or PlotChartView(self.setup.plot, self.charts.sea, self.setup.centre())
        self._chart = chart
        chart.frame(room, [place for track in history.tracks for place in track.places])
        chart.camera.handle_input()
        picture = history.picture(self.time, self.believer)
        pen = chart.begin(picture)
        self._past_and_future(pen, picture)
        draw_symbols(pen, picture)
        draw_labels(pen, picture)
        for miss in [miss for miss in history.misses if miss.turn <= self.time]:
            below = miss.x, miss.y - 14 / pen.camera.scale
            pen.note(below, story.EMPTY_SEA, BRIGHT[miss.side])
        chart.finish(pen)

    def _past_and_future(self, pen: PlotPen, picture: PlotPicture) -> None:
        """Draws the tracks still to be steamed, each contact's error, and the strikes and raids
        that have been."""
        history, canvas = self.history, pen.canvas
        for track in history.tracks:
            for place in track.places[int(self.time) :]:
                canvas.disc(pen.at(place), 1.3, faded(BRIGHT[track.side], 0.55))
        for contact in picture.contacts:
            truth = nearest_group(picture.groups, contact.side, contact.place)
            pen.dashes(contact.place, truth, faded(TEXT, 0.6))
        for route in [route for route in history.strikes if route.times[-1] <= self.time]:
            canvas.path([pen.at(place) for place in route.places], faded(BRIGHT[route.side], 0.2))
        for miss in [miss for miss in history.misses if miss.turn <= self.time]:
            canvas.ring(pen.at((miss.x, miss.y)), 4, BRIGHT[miss.side], 1.5)
        for raid in [raid for raid in history.raids if raid.turn <= self.time]:
            at, is_now = pen.at(history.raid_place(raid)), self.time < raid.turn + 1
            if is_now:
                canvas.glow(at, 40, faded(ALARM, 0.7))
            canvas.shape(placed(BURST, at, 24 if is_now else 7), faded(GOLD, 0.8))

    def _column(self) -> None:
        options: dict[Side | None, tuple[str, str]] = {None: (story.BOTH, story.ABOUT_BOTH)}
        options |= {side: (title(side), story.ABOUT_ONE) for side in SIDES}
        self.believer = ui.one_of("belief", self.believer, options)
        ui.text(story.KEY, QUIET, MAP)
        self._records(ui.reserve(ROW * (len(self.records[SIDES[0]]) + 1) + 8))
        room, canvas = ui.room(), Canvas()
        canvas.box(room._replace(height=1), RULE)
        y = room.y + 8
        for moment in reversed([each for each in self.moments if each.turn <= self.time]):
            height = measure(moment.words, TINY, room.width - 58)[1]
            if y + height > room.bottom:
                break
            is_now = moment.turn == int(self.time)
            canvas.text(
                (room.x, y + 7), self.charts.clock(moment.turn), GOLD if is_now else FAINT, MAP
            )
            emblem(canvas, (room.x + 46, y + 7), moment.side, 4)
            ink = TEXT if is_now else QUIET
            y = canvas.paragraph((room.x + 58, y), room.width - 58, moment.words, ink, TINY) + 5

    def _records(self, rect: Rect) -> None:
        canvas = Canvas()
        for column, side in enumerate(reversed(SIDES)):
            x = rect.right - 62 * column
            canvas.text((x, rect.y + 12), title(side), BRIGHT[side], TINY_BOLD, RIGHT)
            for number, figure in enumerate(self.records[side], 1):
                y = rect.y + 12 + ROW * number
                canvas.text((x, y), figure.value, TEXT, TINY, RIGHT)
                if not column:
                    canvas.text((rect.x, y), figure.label, QUIET, TINY)

    def _transport(self, rect: Rect) -> None:
        canvas, end = Canvas(), self.history.end
        imgui.set_cursor_screen_pos((rect.x, rect.y + 16))
        label = "Pause" if self.is_playing else "Play"
        if ui.button(label, key=ui.Key.space, width=64, lit=self.is_playing, name="replay: play"):
            self.is_playing, self.time = not self.is_playing, self.time if self.time < end else 1
        for turns, (label, about), key in zip(
            (-1, 1), story.STEPS, (ui.Key.comma, ui.Key.period), strict=True
        ):
            imgui.same_line()
            if ui.button(label, about, key=key, width=32, name=f"replay: {turns:+}"):
                self._go(int(self.time) + turns)
        canvas.text((rect.x + 156, rect.y + 29), self.charts.clock(int(self.time)), GOLD, HEADING)
        line = Rect(rect.x + 246, rect.y + 29, rect.width - 262, 4)
        step = line.width / (end - 1)
        for moment in self.moments:
            x = line.x + step * (moment.turn - 1)
            at = x, line.y - (19 if moment.side is SIDES[0] else 10)
            emblem(canvas, at, moment.side, 4 if moment.is_blow else 2.2)
        draw_day(line, self.charts, self.time, end - 1)
        imgui.set_cursor_screen_pos((line.x - 8, rect.y + 4))
        imgui.invisible_button("time", (line.width + 16, rect.height - 8))
        ui.last_item("replay: time")
        if imgui.is_item_active():
            self._go(1 + (imgui.get_io().mouse_pos.x - line.x) / step)

    def _go(self, time: float) -> None:
        self.time, self.is_playing = max(1, min(self.history.end, time)), False
