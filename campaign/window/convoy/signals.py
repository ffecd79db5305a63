"""The signals of this turn and the last, in the chart's corner."""

from functools import lru_cache

from campaign.text.convoy.signals import SHARED_LINES, summed_up
from campaign.window import widgets as ui
from campaign.window.canvas import Rect, measure
from campaign.window.convoy.hex_canvas import HexCanvas
from campaign.window.convoy.seen_events import SeenEvents
from campaign.window.pointer import pointer
from campaign.window.theme import ALARM, GOLD, NIGHT, QUIET, SMALL_BOLD, TEXT, TINY, faded
from tactical.convoy import events as ev
from tactical.convoy.charts import ConvoyCharts
from tactical.convoy.wording import convoy_line
from tactical.core.events import Event

WIDTH, MOST_HEIGHT = 272, 170
MOST_IN_A_TIP = 8
GRAVE = (ev.ForceReported, ev.ScatterOrdered, ev.VesselSunk, ev.ForceRecalled)  # shown in red
WITH_A_HEX = (
    *(ev.ForceSighted, ev.ForceReported, ev.ContactLost, ev.ContactShaken),
    *(ev.BoatFixed, ev.ConvoyScatters, ev.VesselSunk),
)


def _told(event: Event, charts: ConvoyCharts) -> str:
    said = convoy_line(event, charts)
    return said.text.strip() if said else ""


@lru_cache(maxsize=2)
def _grouped(seen: SeenEvents, turn: int) -> list[list[ev.ConvoyEvent]]:
    """The signals of this turn and the last, grouped into lines: news first, then the latest."""
    groups: dict[object, list[ev.ConvoyEvent]] = {}
    news = {id(event) for event in seen.news}
    for event in reversed(seen.signals):
        if event.turn >= turn - 1:
            shared = type(event) in SHARED_LINES
            key = (type(event), event.turn, id(event) in news) if shared else id(event)
            groups.setdefault(key, []).insert(0, event)
    return sorted(groups.values(), key=lambda events: id(events[0]) not in news)


def signals(canvas: HexCanvas, charts: ConvoyCharts, seen: SeenEvents, turn: int) -> None:
    """Draws the signals. The one under the mouse shows its rolls, and marks its hexes."""
    view, width, fitting, height = canvas.camera.view, WIDTH - 20, [], 0.0
    for events in _grouped(seen, turn):
        words = summed_up(events)
        needed = measure(words, TINY, width)[1] + 5
        if height + needed < MOST_HEIGHT:
            fitting.append((words, events, Rect(view.x + 18, view.y + 36 + height, width, needed)))
            height += needed
    if not fitting:
        return
    canvas.box(Rect(view.x + 8, view.y + 8, WIDTH, height + 32), faded(NIGHT, 0.86), 6)
    canvas.text((view.x + 18, view.y + 22), "Signals", GOLD, SMALL_BOLD)
    for number, (words, events, rect) in enumerate(fitting):
        when = events[0].turn
        color = ALARM if isinstance(events[0], GRAVE) else TEXT if when == turn else QUIET
        canvas.paragraph((rect.x, rect.y), width, words, color, TINY)
        if pointer.over(name := f"signal {number}", rect) and (
            said := convoy_line(events[0], charts)
        ):
            ui.cite(said.rule, pointer.clicked(name))
            ui.tip("\n".join(_told(e, charts) for e in events[:MOST_IN_A_TIP]), f"Turn {when}")
            for cell in [canvas.grid.numbers[e.hex] for e in events if isinstance(e, WITH_A_HEX)]:
                canvas.ring(canvas.at(cell), 26, GOLD, 2)
