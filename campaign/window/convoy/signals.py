"""The signals of this turn and the last, in the chart's corner."""

from functools import lru_cache

from campaign.text.convoy import situation
from campaign.window import widgets as ui
from campaign.window.canvas import Rect, measure
from campaign.window.convoy.journal import Journal
from campaign.window.convoy.sheet import HexSheet
from campaign.window.pointer import pointer
from campaign.window.theme import ALARM, GOLD, NIGHT, QUIET, SMALL_BOLD, TEXT, TINY, faded
from tactical.convoy.charts import ConvoyCharts
from tactical.convoy.wording import convoy_line
from tactical.core.events import Event

WIDTH, MOST_HEIGHT = 272, 170
MOST_IN_A_TIP = 8
GRAVE = ("force_reported", "scatter_ordered", "vessel_sunk", "force_recalled")
# Several of one kind share a line: its first words, and the fact that names them.
TOGETHER = {
    "vessel_sunk": ("Sunk", "ship"),
    "cripple_drops_out": ("Crippled", "ship"),
    "force_sighted": ("Sighted", "forces"),
    "force_reported": ("The enemy has found", "forces"),
    "contact_lost": ("Contact lost", "forces"),
    "contact_shaken": ("The enemy has lost", "forces"),
    "boat_fixed": ("Fixed by radio", "force"),
    "port_made": ("In port", "force"),
    "strike_flown": ("Found no target", "wing"),
}


def _told(event: Event, charts: ConvoyCharts) -> str:
    said = convoy_line(event, charts)
    return said.text.strip() if said else ""


def _summed_up(events: list[Event], charts: ConvoyCharts) -> str:
    if len(events) == 1:
        return _told(events[0], charts).partition(" (roll")[0].rstrip(".") + "."
    lead, key = TOGETHER[events[0].kind]
    names = [n for e in events for n in (e.facts[key] if key == "forces" else [e.facts[key]])]
    return f"{lead}: {situation.some(list(dict.fromkeys(names)))}."


@lru_cache(maxsize=2)
def _grouped(journal: Journal, turn: int) -> list[list[Event]]:
    """The news comes first, and otherwise the latest."""
    groups: dict[object, list[Event]] = {}
    news = {id(event) for event in journal.news}
    for event in reversed(journal.signals):
        if event.facts["turn"] >= turn - 1:
            key = (event.kind, event.facts["turn"], id(event) in news)
            groups.setdefault(key if event.kind in TOGETHER else id(event), []).insert(0, event)
    return sorted(groups.values(), key=lambda events: id(events[0]) not in news)


def signals(sheet: HexSheet, charts: ConvoyCharts, journal: Journal, turn: int) -> None:
    """The one under the mouse gives its rolls, and marks its hexes."""
    view, width, fitting, height = sheet.camera.view, WIDTH - 20, [], 0.0
    for events in _grouped(journal, turn):
        words = _summed_up(events, charts)
        needed = measure(words, TINY, width)[1] + 5
        if height + needed < MOST_HEIGHT:
            fitting.append((words, events, Rect(view.x + 18, view.y + 36 + height, width, needed)))
            height += needed
    if not fitting:
        return
    sheet.box(Rect(view.x + 8, view.y + 8, WIDTH, height + 32), faded(NIGHT, 0.86), 6)
    sheet.text((view.x + 18, view.y + 22), "Signals", GOLD, SMALL_BOLD)
    for number, (words, events, rect) in enumerate(fitting):
        kind, when = events[0].kind, events[0].facts["turn"]
        color = ALARM if kind in GRAVE else TEXT if when == turn else QUIET
        sheet.paragraph((rect.x, rect.y), width, words, color, TINY)
        if pointer.over(name := f"signal {number}", rect) and (
            said := convoy_line(events[0], charts)
        ):
            ui.cite(said.rule, pointer.clicked(name))
            ui.tip("\n".join(_told(e, charts) for e in events[:MOST_IN_A_TIP]), f"Turn {when}")
            for cell in [sheet.grid.numbers[e.facts["hex"]] for e in events if "hex" in e.facts]:
                sheet.ring(sheet.at(cell), 26, GOLD, 2)
