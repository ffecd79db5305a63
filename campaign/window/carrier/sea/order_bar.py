"""The strip under the plot: the selected order's controls, and what it would lead to."""

from collections.abc import Sequence

from imgui_bundle import imgui

from campaign.text.carrier.sea import hints, orders, strikes
from campaign.text.carrier.sea.figures import OrderPreview
from campaign.window import widgets as ui
from campaign.window.canvas import Canvas, Rect, fitted, measure
from campaign.window.carrier.sea.draft import OrderKind, OrderSlot, PlotDraft
from campaign.window.carrier.sea.gestures import GroupOrders, PlotSelection, PlotTool, stepped
from campaign.window.play.orders import order_list
from campaign.window.theme import ALARM, BOLD, MAP, QUIET, RULE, SMALL_BOLD, TEXT, TINY
from tactical.carrier.plot.chart import centre_of
from tactical.carrier.plot.state import Contact
from tactical.carrier.rules.plot.sailing import cripples
from tactical.carrier.rules.plot.sea_orders import ARCS, PACES
from tactical.core.decision import Action
from tactical.core.names import counted

HEIGHT = 112
CONTROLS = 38
TOOL_KEYS = {PlotTool.STEER: ui.Key._1, PlotTool.SEARCH: ui.Key._2, PlotTool.STRIKE: ui.Key._3}
FIGURE_GAP = 30


def draw_order_bar(
    rect: Rect, plot: PlotDraft, selection: PlotSelection, aimed_at: Contact | None
) -> None:
    top, rest = rect.inset(14, 0).cut_top(CONTROLS)
    with ui.region("order bar", top.cut_top(8)[1]), ui.tight(7, 4):
        if ui.button(
            f"{selection.unit} »", hints.NEXT_UNIT, key=ui.Key.g, style=SMALL_BOLD, name="next unit"
        ):
            selection.next_unit(plot)
        if group := selection.group(plot):
            _tools(group, selection)
        else:
            _flight_controls(plot, selection.unit)
    draw_preview(rest, _preview(plot, selection, aimed_at))


def _preview(plot: PlotDraft, selection: PlotSelection, aimed_at: Contact | None) -> OrderPreview:
    battle, group = plot.shown.battle, selection.group(plot)
    if group is None:
        flights = battle.sea.side(plot.side).flights
        flight = next(each for each in flights if f"Strike {each.strike}" == selection.unit)
        return strikes.flight_preview(battle, flight)
    table = battle.tables[group.table.id]
    if selection.tool is PlotTool.STEER:
        return orders.ordered_course(battle, table)
    if selection.tool is PlotTool.SEARCH:
        return orders.ordered_scouting(battle, table)
    strike = plot.shown.order(group.slot(PlotTool.STRIKE), "strike", "stretch")
    return orders.ordered_strike(battle, table, strike, aimed_at)


def draw_preview(rect: Rect, preview: OrderPreview) -> None:
    canvas, x = Canvas(), rect.x
    for figure in preview.figures:
        width = max(measure(figure.label, MAP)[0], measure(figure.value, BOLD)[0])
        if x + width > rect.right:
            break
        if x > rect.x:
            canvas.box(Rect(round(x - FIGURE_GAP / 2), rect.y + 6, 1, 32), RULE)
        canvas.text((x, rect.y + 11), figure.label, QUIET, MAP)
        canvas.text((x, rect.y + 30), figure.value, ALARM if figure.is_bad else TEXT, BOLD)
        if figure.about:
            cell = Rect(x, rect.y, width, 42)
            ui.explain_at(f"figure: {figure.label}", cell, figure.about, figure.label)
        x += width + FIGURE_GAP
    y = rect.y + (56 if preview.figures else 20)
    warning = fitted(preview.warning, TINY, rect.width)
    room = rect.width - measure(warning, TINY)[0] - 10
    end = canvas.text((rect.x, y), fitted(preview.note, TINY, room), TEXT, TINY)
    canvas.text((end + (8 if preview.note else 0), y), warning, ALARM, TINY)


def _button(label: str, about: str, key: ui.Key | None = None, lit: bool = False) -> bool:
    imgui.same_line()
    return ui.button(label, about, key=key, lit=lit, style=TINY, name=f"plot: {label}")


def _list(name: str, label: str, targets: Sequence[str], width: float, standing: str = "") -> str:
    """Draws a drop-down list, and returns what was chosen from it, or ""."""
    if not targets:
        return ""
    imgui.same_line()
    with ui.tight(7, 3):
        target, chosen = order_list(name, label, targets, hints.choice_words, width, standing)
    return target if chosen else ""


def _tools(group: GroupOrders, selection: PlotSelection) -> None:
    for tool, key in TOOL_KEYS.items():
        if _button(*hints.TOOLS[tool.name], key, tool is selection.tool):
            selection.tool = tool
    tool, plot = selection.tool, group.plot
    imgui.same_line()
    imgui.dummy((6, 0))
    if group.can(tool):
        for steps, label, key in ((-1, "←", ui.Key.q), (1, "→", ui.Key.e)):
            if _button(label, hints.TURNING[tool.name][steps > 0], key):
                plot.give(group.turned(tool, steps))
    if tool is PlotTool.STEER:
        _course_controls(group)
    elif tool is PlotTool.STRIKE:
        _strike_controls(group)
    elif group.can(tool):
        _search_controls(group)
    _clear_button(plot, group.slot(tool))


def _clear_button(plot: PlotDraft, slot: OrderSlot) -> None:
    if slot in plot.tried.slots and _button(*hints.CLEAR, ui.Key.delete):
        plot.give({slot: ()})


def _course_controls(group: GroupOrders) -> None:
    plot = group.plot
    for pace in PACES if group.can(PlotTool.STEER) else ():
        if _button(*hints.PACES[pace], lit=pace == group.fleet.pace):
            plot.give(group.pace(pace))
    if square := _list("sail", hints.SAIL_TO, group.choices("sail"), 96):
        plot.give(group.waypoint(centre_of(square)))
    ships = [ship.name for ship in cripples(group.battle, group.table)]
    if ship := _list("detach", hints.DETACH, ships, 96):
        plot.give({OrderSlot(OrderKind.DETACH, ship): (Action("detach", ship),)})


def _search_controls(group: GroupOrders) -> None:
    fleet, plot = group.fleet, group.plot
    lists = {
        "arc": (f"{fleet.arc} degrees", ARCS, 72),
        "range": (f"{fleet.reach} miles", group.choices("range"), 104),
        "use": (counted(fleet.scouts - fleet.kept, "scout"), group.choices("use"), 104),
        "add": (counted(fleet.bombers, "bomber"), group.choices("add"), 112),
    }
    for verb, (standing, targets, width) in lists.items():
        none = [hints.NO_BOMBERS] if verb == "add" and targets else []
        label = hints.choice_words(standing)
        if target := _list(verb, label, [*none, *targets], width, standing):
            plot.give(group.search_with(**{verb: "" if target in none else target}))
    for steps, key in ((-1, ui.Key.comma), (1, ui.Key.period)):
        if ui.pressed(key):
            plot.give(group.search_with(arc=stepped(ARCS, fleet.arc, steps)))


def _strike_controls(group: GroupOrders) -> None:
    plot, fleet, slot = group.plot, group.fleet, group.slot(PlotTool.STRIKE)
    order, state = plot.tried.order(slot, "strike", "stretch"), group.battle.sea.side(plot.side)
    marks = [offer.targets for offer in plot.draft.decision.actions.offers if offer.verb == "mark"]
    squares = marks[0] if marks and group.can(PlotTool.STRIKE) else ()
    names = [contact.name for contact in group.targets()]
    if name := _list("strike", fleet.target or hints.TARGET, [*names, *squares], 116, fleet.target):
        contact = state.contact(name)
        plot.give(group.strike(contact) if contact else group.strike_at_sea(centre_of(name)))
    if order and order.target in group.choices("stretch") and (aim := state.contact(order.target)):
        stretched = order.verb == "stretch"
        if _button(*hints.STRETCH, ui.Key.r, stretched):
            plot.give(group.strike(aim, not stretched))
    cancel = Action("cancel", group.name)
    if plot.tried.open.allows(cancel) and _button(*hints.KEEP_BACK, lit=not fleet.target):
        plot.give({slot: (cancel,)})
    label, about = strikes.READINESS[fleet.readiness]
    offered = plot.draft.decision.actions.targets("ready", group.name)
    if chosen := _list("ready", label, offered, 146, fleet.readiness):
        slot = OrderSlot(OrderKind.READINESS, group.name)
        plot.give({slot: (Action("ready", group.name, chosen),)})
    if offered:
        ui.explain(about)


def _flight_controls(plot: PlotDraft, name: str) -> None:
    slot, legal = OrderSlot(OrderKind.STRIKE, name), plot.tried.open
    if contact := _list("divert", hints.DIVERT, legal.targets("divert", name), 120):
        plot.give({slot: (Action("divert", name, contact),)})
    for verb, (label, about) in hints.FLIGHT_ORDERS.items():
        given = plot.tried.order(slot, verb) is not None
        if legal.allows(Action(verb, name)) and _button(label, about, lit=given):
            plot.give({slot: () if given else (Action(verb, name),)})
    _clear_button(plot, slot)
