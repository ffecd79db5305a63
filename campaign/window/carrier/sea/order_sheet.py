"""The panel's list of this turn's orders, group by group."""

from campaign.text.carrier.sea import hints, orders, strikes
from campaign.window import widgets as ui
from campaign.window.canvas import RIGHT, Canvas, fitted, measure
from campaign.window.carrier.sea.draft import OrderKind, OrderSlot, PlotDraft
from campaign.window.carrier.sea.gestures import PlotSelection, PlotTool
from campaign.window.carrier.sea.order_marks import TOOL_COLORS
from campaign.window.theme import BRIGHT, FAINT, GOLD, MAP, QUIET, SMALL_BOLD, TEXT, TINY, faded
from tactical.carrier.pieces import CarrierTable
from tactical.carrier.rules.plot.sailing import bases_of

ROW = 21


def draw_order_sheet(plot: PlotDraft, selection: PlotSelection, news: list[str]) -> None:
    battle = plot.shown.battle
    with ui.region("units", scrolls=True):
        for words in news:
            ui.text(words, GOLD, TINY)
        for table in bases_of(battle, plot.side):
            _group(plot, selection, table)
        for slot in [slot for slot in plot.shown.slots if slot.kind is OrderKind.DETACH]:
            if _row(plot, slot, hints.detaching(slot.unit), False, TEXT):
                plot.give({slot: ()})
        flights, waves = (
            battle.sea.side(plot.side).flights,
            strikes.dawn_wave_lines(battle, plot.side),
        )
        if flights or waves:
            _heading(hints.IN_THE_AIR, "", QUIET)
        for words in waves:
            ui.text(words, QUIET, TINY)
        for flight in flights:
            name = f"Strike {flight.strike}"
            words, slot = strikes.flight_state(battle, flight), OrderSlot(OrderKind.STRIKE, name)
            if _row(plot, slot, f"{name}: {words}", selection.unit == name, GOLD):
                selection.unit = name


def _heading(name: str, aside: str, color: int) -> None:
    rect, canvas = ui.reserve(16), Canvas()
    end = canvas.text((rect.x, rect.y + 9), fitted(name, SMALL_BOLD, 170), color, SMALL_BOLD)
    aside = fitted(aside, MAP, rect.right - end - 12)
    canvas.text((rect.right - 4, rect.y + 10), aside, QUIET, MAP, RIGHT)


def _group(plot: PlotDraft, selection: PlotSelection, table: CarrierTable) -> None:
    battle = plot.shown.battle
    _heading(table.name, strikes.air_state(battle, table), BRIGHT[table.side])
    strike = plot.shown.order(OrderSlot(OrderKind.STRIKE, table.name), "strike", "stretch")
    lines = {
        PlotTool.STEER: orders.course_line(battle, table),
        PlotTool.SEARCH: orders.search_line(battle, table),
        PlotTool.STRIKE: orders.strike_line(battle, table, strike),
    }
    for tool, words in lines.items():
        slot = OrderSlot(tool.value, table.name)
        readiness = OrderSlot(OrderKind.READINESS, table.name)
        if tool is PlotTool.STRIKE and not strike and readiness in plot.shown.slots:
            slot = readiness
        is_selected = (selection.unit, selection.tool) == (table.name, tool)
        if words and _row(plot, slot, words, is_selected, TOOL_COLORS[tool]):
            selection.unit, selection.tool = table.name, tool


def _row(plot: PlotDraft, slot: OrderSlot, words: str, is_selected: bool, color: int) -> bool:
    """Draws an order, and whose it is. Returns whether it was clicked."""
    clicked, rect, canvas = ui.row(f"{slot.kind.name.lower()}: {slot.unit}", ROW, is_selected)
    y, is_new, is_staffs = rect.centre[1], slot in plot.shown.slots, plot.is_staffs(slot)
    if is_new and not is_staffs:
        canvas.disc((rect.x + 4, y), 4, color)
    else:
        canvas.ring((rect.x + 4, y), 3.5, color if is_new else faded(FAINT, 0.6), 1.3)
    whose = hints.STAFFS if is_staffs else hints.YOURS if is_new else ""
    room = rect.width - 22 - measure(whose, MAP)[0]
    canvas.text((rect.x + 15, y), fitted(words, TINY, room), TEXT if is_new else QUIET, TINY)
    canvas.text((rect.right, y), whose, QUIET if is_staffs else GOLD, MAP, RIGHT)
    return clicked
