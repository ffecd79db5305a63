"""The log: events in words, as far as the person at the screen may know them."""

from imgui_bundle import imgui

from campaign.text.carrier.sea.story import with_contact_title
from campaign.text.chart.events import chart_line
from campaign.text.events import CLOCKS, GRAVE, PICTURES, concerns, line
from campaign.text.surface.events import as_told
from campaign.window import widgets as ui
from campaign.window.canvas import Canvas, Rect, measure
from campaign.window.theme import ALARM, FAINT, QUIET, SMALL, SMALL_BOLD, TEXT
from tactical.core.events import Event
from tactical.core.record import GameData
from tactical.core.sides import Side
from tactical.core.wording import Line, Weight

MOST_LINES = 600
BEYOND = 30
COLORS = {Weight.HEADING: TEXT, Weight.NEWS: QUIET, Weight.DETAIL: QUIET, Weight.TRACE: FAINT}


class EventLog:
    """Words and draws events. A `viewer` of None may see every secret."""

    def __init__(self, data: GameData) -> None:
        self.data = data
        self.every_shot = False
        self.flown: tuple[str, ...] = ()  # aircraft whose every shot is told
        self._worded: tuple[object, list[tuple[Line, int]]] = (None, [])
        self._told: dict[int, tuple[Event, list[tuple[Line, int]]]] = {}  # by the event's id
        self._told_for: object = None
        self._scrolled_to: object = None

    def lines(
        self, events: list[Event], viewer: Side | None, least: Weight
    ) -> list[tuple[Line, int]]:
        """The log's lines with their colors, the newest last. `least` applies only to battles."""
        key = (len(events), id(events[-1]) if events else 0, viewer, least, self.flown)
        if key != self._worded[0]:
            if (viewer, least, self.flown) != self._told_for:
                self._told_for, self._told = (viewer, least, self.flown), {}
            lines: list[tuple[Line, int]] = []
            before, self._told = self._told, {}  # an event that sums up others is new each time
            for event in reversed(as_told(events)):
                told = before.get(id(event)) or (event, self._tell(event, viewer, least)[::-1])
                self._told[id(event)] = told
                lines += told[1]
                if len(lines) >= MOST_LINES:
                    break
            self._worded = key, lines[::-1]
        return self._worded[1]

    def _tell(self, event: Event, viewer: Side | None, least: Weight) -> list[tuple[Line, int]]:
        hidden = viewer is not None and not event.visible_to(viewer)
        if hidden or isinstance(event, PICTURES):
            return []
        said = line(event, self.data)
        own = concerns(event, self.flown)
        if said.weight < least and not own and not chart_line(event):
            return []
        weight = Weight.HEADING if isinstance(event, CLOCKS) else said.weight
        color = ALARM if isinstance(event, GRAVE) else COLORS[weight]
        words = with_contact_title(said.text, event) if viewer is None else said.text
        first, *rest = words.strip().split("\n")
        details = [(Line(more, Weight.DETAIL, said.rule), TEXT) for more in rest]
        return [(Line(first, weight, said.rule), color), *details]

    def latest(
        self, area: Rect, events: list[Event], viewer: Side | None, of_battle: Weight
    ) -> None:
        """Draws as many of the last lines as fit."""
        lines, height = self.lines(events, viewer, of_battle), 0.0
        fitting: list[tuple[Line, int]] = []
        for said, color in reversed(lines):
            height += _height(said, area.width)
            if height > area.height + 4 and fitting:
                break
            fitting.insert(0, (said, color))
        _write(area, fitting, "latest")

    def whole(self, events: list[Event], viewer: Side | None) -> None:
        about = "Every burst of fire and every roll in a battle."
        self.every_shot = ui.check("Every shot", self.every_shot, about)
        self.scrolling("log", self.lines(events, viewer, self._least), to_end=True)

    def scrolling(self, name: str, lines: list[tuple[Line, int]], to_end: bool = False) -> None:
        with ui.region(name, scrolls=True) as area:
            ui.reserve(_write(area, lines, name, by_keys=True) - area.y)
            ui.scroll_by_keys()
            if to_end and self._scrolled_to != (self._worded[0], area.width):
                self._scrolled_to = self._worded[0], area.width
                imgui.set_scroll_here_y(1)

    @property
    def _least(self) -> Weight:
        return Weight.TRACE if self.every_shot else Weight.DETAIL


def _height(said: Line, width: float) -> float:
    return measure(said.text, SMALL_BOLD if said.weight is Weight.HEADING else SMALL, width)[1] + 4


def _write(area: Rect, lines: list[tuple[Line, int]], name: str, by_keys: bool = False) -> float:
    """Draws the lines, each as a link to its rule, and returns where they end. Lines just out of
    sight are drawn too, so that the arrow keys can reach them."""
    canvas, y = Canvas(), area.y
    for number, (said, color) in enumerate(lines):
        height = _height(said, area.width)
        rect = Rect(area.x, y - 2, area.width, height)
        if ui.in_sight(rect.inset(0, -BEYOND)):
            style = SMALL_BOLD if said.weight is Weight.HEADING else SMALL
            canvas.paragraph((area.x, y), area.width, said.text, color, style)
            if said.rule:
                imgui.push_id(number)
                ui.link(f"{name}: {said.rule}", rect, said.rule, by_keys)
                imgui.pop_id()
        y += height
    return y
