"""The sea plot in the main area and the panel: the chart, the orders, the plan and the decks."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from imgui_bundle import imgui

from campaign.text.carrier.sea import contacts, hints
from campaign.text.carrier.tips import group_contents
from campaign.window import widgets as ui
from campaign.window.canvas import Point, Rect
from campaign.window.carrier.decks import DeckPanel
from campaign.window.carrier.roster import roster
from campaign.window.carrier.sea import clock, order_bar, order_marks, plan
from campaign.window.carrier.sea.chart import PlotChartView
from campaign.window.carrier.sea.draft import OrderKind, OrderSlot, PlotDraft
from campaign.window.carrier.sea.dragging import PlotDragging
from campaign.window.carrier.sea.gestures import GroupOrders, PlotSelection, PlotTool
from campaign.window.carrier.sea.legend import draw_legend
from campaign.window.carrier.sea.order_sheet import draw_order_sheet
from campaign.window.carrier.sea.pen import PlotPen
from campaign.window.carrier.sea.picture import PlotPicture, ahead, picture_between, picture_of
from campaign.window.carrier.sea.symbols import SIZE, draw_labels, draw_symbols
from campaign.window.play.animations import InBattle
from campaign.window.play.button_row import ButtonRow
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.play.orders import order_list
from campaign.window.pointer import pointer
from campaign.window.theme import PANEL, SMALL, TEXT
from campaign.window.underlay import underlay
from tactical.carrier.game import CarrierBattle
from tactical.carrier.plot.events import ContactReported
from tactical.carrier.rules.plot.sailing import bases_of
from tactical.carrier.rules.plot.sea_orders import CLOCK, WAITS
from tactical.core.battle_events import BattleBegins
from tactical.core.decision import Action
from tactical.core.events import Event
from tactical.core.sides import Side
from tactical.core.topics import Topic

ON_THE_PLOT = (Topic.SEA_PLOT, Topic.BATTLE_PLAN)
TURN_SECONDS, LONGEST_SECONDS = 0.4, 1.8
BACK_WIDTH = 132
DECKS_SHARE = 0.55  # of the main area, while the decks are shown


@dataclass
class TimePasses(InBattle):
    """The plot runs on from an earlier turn."""

    earlier: CarrierBattle


def time_passes(was: CarrierBattle, now: CarrierBattle) -> TimePasses:
    return TimePasses(now, was, seconds=min(LONGEST_SECONDS, TURN_SECONDS * (now.turn - was.turn)))


def fresh_reports(log: Sequence[Event], side: Side, turn: int) -> list[str]:
    """The contacts that have been news since the last turn began."""
    recent = takewhile(
        lambda e: not isinstance(e, BattleBegins) and getattr(e, "turn", turn) >= turn - 1,
        reversed(log),
    )
    reports = [e for e in recent if isinstance(e, ContactReported) and e.side is side and e.is_new]
    return [
        report.contact for report in reports if report.turn == turn or report.seen == report.turn
    ]


class SeaPlotScreen:
    def __init__(self) -> None:
        self.selection = PlotSelection()
        self.dragging = PlotDragging(self.selection)
        self.plot: PlotDraft | None = None
        self.page = ""  # "plan" or "decks", while that is open
        self.charts: dict[Side, PlotChartView] = {}  # since even its framing tells where ships are
        self._news: list[str] = []

    def draft_for(self, draft: DraftOrders) -> PlotDraft:
        if self.plot is None or self.plot.draft is not draft:
            self.plot = PlotDraft(draft, self.plot)
            self.dragging.drop()
            if not self.plot.goes_on:
                self.page = ""
                self.selection.begin(self.plot)
        self.plot.follow_advice()
        return self.plot

    def shows_plan(self, draft: DraftOrders) -> bool:
        return self.page == "plan" or draft.decision.topic is Topic.BATTLE_PLAN

    def show(
        self,
        view: Rect,
        known: CarrierBattle,
        side: Side,
        draft: DraftOrders | None,
        log: Sequence[Event],
    ) -> None:
        self._news = fresh_reports(log, side, known.turn)
        if draft is None or draft.decision.topic not in ON_THE_PLOT:
            self._watch(view, known, side, self._picture(known, side))
            return
        plot = self.draft_for(draft)
        strip, body = view.cut_top(clock.HEIGHT)
        clock.draw_clock(strip, known, known.turn)
        if self.shows_plan(draft):
            sheet, room = body.cut_left(plan.WIDTH)
            plan.draw_plan(sheet, plot)
            self._back_button(sheet.right, sheet.y + 10)
            self._look(room, known, side, self._picture(known, side))
        elif self.page == "decks":
            room, decks = body.cut_top(round(body.height * (1 - DECKS_SHARE)))
            self._look(room, known, side, self._picture(known, side))
            DeckPanel(known, side, draft).draw(decks)
            self._back_button(decks.x + BACK_WIDTH + 28, decks.y + 2)
        else:
            room, bar = body.cut_top(body.height - order_bar.HEIGHT)
            self._command(room, plot)
            underlay.put(bar, PANEL)
            order_bar.draw_order_bar(bar, plot, self.selection, self.dragging.aimed_at)

    def _back_button(self, right: float, top: float) -> None:
        """Draws the button that closes the open page, if there is one."""
        imgui.set_cursor_screen_pos((right - BACK_WIDTH - 16, top))
        with ui.tight():
            if self.page and ui.button(hints.BACK, width=BACK_WIDTH):
                self.page = ""

    def show_time_passing(
        self, view: Rect, animation: TimePasses, known: CarrierBattle, side: Side, progress: float
    ) -> None:
        self._news = []
        was, now = (
            picture_of(animation.as_known_to(side, animation.earlier), side),
            self._picture(known, side),
        )
        self._watch(view, known, side, picture_between(was, now, progress))

    def _picture(self, known: CarrierBattle, side: Side) -> PlotPicture:
        return picture_of(known, side, self._news)

    def _chart_in(
        self, view: Rect, known: CarrierBattle, side: Side, picture: PlotPicture
    ) -> PlotChartView:
        centre, chart = (known.sea.latitude, known.sea.longitude), self.charts.get(side)
        if chart is None or (chart.waters.centre, chart.setup) != (centre, known.setup.plot):
            chart = self.charts[side] = PlotChartView(known.setup.plot, known.charts.sea, centre)
        places: list[Point] = [group.place for group in picture.groups]
        for contact in picture.contacts if known.turn == 1 else []:
            places += [ahead(contact.place, way, contact.circle * 0.7) for way in (0, 90, 180, 270)]
        if self.dragging.grip is None:
            chart.frame(view, places + [contact.place for contact in picture.contacts])
            chart.camera.handle_input()
        return chart

    def _watch(self, view: Rect, known: CarrierBattle, side: Side, picture: PlotPicture) -> None:
        strip, body = view.cut_top(clock.HEIGHT)
        room, bar = body.cut_top(body.height - order_bar.HEIGHT)
        clock.draw_clock(strip, known, picture.time)
        self._look(room, known, side, picture)
        underlay.put(bar, PANEL)
        draw_legend(bar)

    def _look(self, view: Rect, known: CarrierBattle, side: Side, picture: PlotPicture) -> None:
        """Draws the chart, with no orders on it."""
        with ui.region("plot", view):
            self.dragging.drop()
            chart = self._chart_in(view, known, side, picture)
            pen = chart.begin(picture)
            draw_symbols(pen, picture)
            draw_labels(pen, picture)
            self._explain(pen, known, side, picture)
            chart.finish(pen)

    def _command(self, view: Rect, plot: PlotDraft) -> None:
        """Draws the chart with the orders on it, and their handles."""
        selection, dragging = self.selection, self.dragging
        with ui.region("plot", view):
            chart = self._chart_in(
                view, plot.known, plot.side, self._picture(plot.known, plot.side)
            )
            dragging.follow(plot, chart.camera.to_world(pointer.at), chart.camera.scale)
            battle, group = plot.shown.battle, selection.group(plot)
            picture = self._picture(battle, plot.side)
            pen = chart.begin(picture)
            table = battle.tables[group.table.id] if group else None
            if table:
                order_marks.draw_radii(pen, battle, table, selection.tool is PlotTool.STRIKE)
            order_marks.draw_orders(pen, plot, selection.unit, selection.tool)
            if group and dragging.aimed_at and group.slot(PlotTool.STRIKE) not in plot.shown.slots:
                order_marks.draw_out_of_reach(pen, battle, group.fleet.place, dragging.aimed_at)
            draw_symbols(pen, picture, selection.unit)
            self._explain(pen, battle, plot.side, picture)
            dragging.offer_symbols(pen, picture, plot)
            if group:
                dragging.draw_handles(pen, group)
                self._strike_on_click(group)
            draw_labels(pen, picture)
            if table and selection.tool is PlotTool.STEER and dragging.grip and not table.ashore:
                order_marks.draw_ranges(pen, battle, table)
            if table:
                order_marks.label_radii(pen, battle, table)
            chart.finish(pen)

    def _strike_on_click(self, group: GroupOrders) -> None:
        for contact in group.targets() if self.selection.tool is PlotTool.STRIKE else []:
            if pointer.clicked(contact.name):
                group.plot.give(group.strike(contact))

    def _explain(
        self, pen: PlotPen, known: CarrierBattle, side: Side, picture: PlotPicture
    ) -> None:
        """Names the contacts and groups, and describes the one under the mouse."""
        is_free = self.dragging.grip is None
        for symbol in picture.contacts:
            hovered = pointer.over(symbol.name, Rect.around(pen.at(symbol.place), SIZE, SIZE))
            if hovered and is_free and (contact := known.sea.side(side).contact(symbol.name)):
                details = contacts.contact_details(known, side, contact)
                _tip(contacts.contact_report(known, contact), details)
        tables = {table.name: table for table in bases_of(known, side)}
        for group in picture.groups:
            hovered = pointer.over(group.name, Rect.around(pen.at(group.place), SIZE, SIZE))
            if hovered and is_free and pointer.resting and (table := tables.get(group.name)):
                ships = [target for target in known.targets if target.table == table.id]
                _tip(table.name, group_contents(known, table, ships))

    def listing(self, known: CarrierBattle, draft: DraftOrders) -> None:
        """Fills the panel's list."""
        plot = self.draft_for(draft)
        if self.shows_plan(draft):
            with ui.region("units", scrolls=True):
                plan.draw_briefing(known, plot.side)
        elif self.page == "decks":
            roster(known, draft)
        else:
            reported = [c for c in known.sea.side(plot.side).contacts if c.name in self._news]
            news = [contacts.contact_report(known, contact) for contact in reported]
            draw_order_sheet(plot, self.selection, news)

    def buttons(self, draft: DraftOrders, row: ButtonRow) -> None:
        if draft.decision.topic is not Topic.SEA_PLOT:
            return
        for page, key in (("plan", ui.Key.b), ("decks", ui.Key.k)):
            if row.add(*hints.PAGES[page], key, self.page == page):
                self.page = "" if self.page == page else page
                draft.drop()

    def form(self, draft: DraftOrders) -> None:
        """Draws the choice of when to be asked next, and of whether to heed the staff."""
        plot, slot = self.draft_for(draft), OrderSlot(OrderKind.CLOCK, CLOCK)
        order = plot.tried.order(slot)
        standing = order.target if order else WAITS[-1]
        times = {wait: hints.next_orders(plot.known, wait) for wait in WAITS}
        with ui.tight(7, 3):
            worded, width = times.__getitem__, ui.room().width - 96
            wait, chosen = order_list("stop", times[standing], WAITS, worded, width, standing)
            ui.explain(hints.ABOUT_WAIT)
            imgui.same_line()
            barred = "" if plot.staffs else hints.NONE_PROPOSED
            if ui.button(*hints.WITHOUT_STAFF, key=ui.Key.t, width=-1, barred=barred):
                plot.give(dict.fromkeys(plot.staffs, ()))
        if chosen:
            plot.give({slot: (Action("stop", CLOCK, wait),)})


def _tip(title: str, lines: Sequence[str]) -> None:
    with ui.tooltip():
        ui.tip_line(title, TEXT, SMALL)
        for line in lines:
            ui.tip_line(line)
