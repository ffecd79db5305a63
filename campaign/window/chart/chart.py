"""The campaign's chart, with its areas, places and forces."""

from collections.abc import Sequence

from imgui_bundle import imgui

from campaign.rules.repair import repair_points
from campaign.state.board import Area, Board, Location, Place
from campaign.state.geography import extended_outline, extent, outline
from campaign.state.position import Position
from campaign.text.chart.outlook import TurnOutlook
from campaign.text.chart.situation import is_disputed
from campaign.text.chart.turn_news import TurnNews, turn_news
from campaign.window import widgets as ui
from campaign.window.art.marks import emblem, flag, swords, warning
from campaign.window.camera import Camera
from campaign.window.canvas import CENTRE, Canvas, Point, Rect, measure
from campaign.window.chart import tips
from campaign.window.chart.arrows import MoveArrows
from campaign.window.chart.layout import LINE, MARKER, ChartLayout, ForceLabel, name_lines
from campaign.window.chart.news_card import draw_news
from campaign.window.chart.sea import Sea
from campaign.window.chart.sea_areas import border, tints
from campaign.window.play.animations import Trail
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.pointer import pointer
from campaign.window.theme import (
    BRIGHT,
    DEEP,
    GOLD,
    GOOD,
    MAP,
    MAP_BOLD,
    NIGHT,
    PAPER,
    QUIET,
    TEXT,
    WHITE,
    faded,
    mixed,
)
from tactical.core.events import Event
from tactical.core.sides import ALLIES, JAPAN, Side, enemy


class CampaignChart:
    def __init__(self, sea: Sea, board: Board) -> None:
        self.sea, self.board, self.extent = sea, board, extent(board)
        self.camera = Camera(1, 3)
        self.shows_reach = False
        self.opened: Location | None = None  # where the player has clicked to list the forces
        self._layout: ChartLayout | None = None
        self._chips: tuple[object, list[ForceLabel]] = (None, [])
        self._corner: Point = (0, 0)
        self._disputed: list[int] = []
        self._news: tuple[Position, int, TurnNews | None] | None = None

    def draw(
        self,
        view: Rect,
        position: Position,
        viewer: Side | None,
        trails: Sequence[tuple[Trail, float]] = (),
        outlook: TurnOutlook | None = None,
        draft: DraftOrders | None = None,
    ) -> None:
        """Draw the chart and take its clicks. Each trail comes with the share of it to draw."""
        self._move_camera(view)
        self.position, self.outlook, self.draft = position, outlook, draft
        self.canvas = Canvas()
        self.sea.draw("chart", self.camera, tints(position))
        chips = self._lay_out(position)
        for area in self.board.areas:
            self._area(area)
        arrows = MoveArrows(position, self.layout, self._corner)
        arrows.trails(trails)
        if draft and outlook:
            arrows.plans(outlook.game, draft)
        for chip in chips:
            if chip.tether:
                self.canvas.line(
                    self._at(chip.tether), self._at(chip.rect.centre), faded(PAPER, 0.6)
                )
        for area in self.board.areas:
            self._area_label(area, viewer)
        for place in self.board.places:
            self._place(place)
        for chip in chips:
            self._chip(chip)
        self.camera.buttons()
        imgui.same_line()
        about = "Shows how many enemy ships could still sweep into each area this turn."
        if viewer and ui.button("Enemy reach", about, key=ui.Key.r, lit=self.shows_reach):
            self.shows_reach = not self.shows_reach

    def add_news(self, position: Position, log: list[Event]) -> None:
        """Draw the turn's news on the chart that has just been drawn."""
        if self._news is None or self._news[0] is not position or self._news[1] != len(log):
            self._news = position, len(log), turn_news(position, log)
        if news := self._news[2]:
            draw_news(self.layout.bounds.moved(*self._corner), news)

    def _move_camera(self, view: Rect) -> None:
        camera = self.camera
        camera.follow(view, self.extent)
        camera.handle_input()
        camera.confine(self.extent)
        x, y = camera.to_screen(self.extent.x, self.extent.bottom)
        self._corner = round(x), round(y)

    @property
    def layout(self) -> ChartLayout:
        if self._layout is None or self._layout.scale != self.camera.scale:
            self._layout = ChartLayout(self.board, self.camera.scale)
        return self._layout

    def _lay_out(self, position: Position) -> list[ForceLabel]:
        key = (self.layout, tuple(position.at), tuple(position.duty))
        if key != self._chips[0]:
            self._chips = key, self.layout.chips(position)
            self._disputed = [a.id for a in self.board.areas if is_disputed(position, a)]
        return self._chips[1]

    def _at(self, point: Point) -> Point:
        return point[0] + self._corner[0], point[1] + self._corner[1]

    def _is_lit(self, name: str) -> bool:
        """Whether a click on this area or place would give an order."""
        draft = self.draft
        return draft is not None and (draft.is_choice(name) or bool(draft.verb_for(name)))

    def _area(self, area: Area) -> None:
        ring = extended_outline(outline(self.board, area), self.extent)
        points = [self.camera.to_screen(*point) for point in ring]
        hovered = pointer.over_outline(area.name, points, self._at(self.layout.anchors[area.id]))
        draft, lit = self.draft, self._is_lit(area.name)
        chosen = draft and (area.name == draft.considering or area.name in draft.proposed)
        if lit and (hovered or chosen):
            border(self.camera, self.board, area, faded(GOLD, 0.16), 11)
            border(self.camera, self.board, area, GOLD, 2.5)
        else:
            color = faded(GOLD, 0.75) if lit else faded(TEXT, 0.5 if hovered else 0.24)
            border(self.camera, self.board, area, color, 1.3 if lit else 1)
        if hovered:
            tips.about_area(self.position, area, self.outlook, draft)
        self._handle_mouse(area, hovered, pointer.clicked(area.name))

    def _handle_mouse(self, location: Location, hovered: bool, clicked: bool) -> None:
        draft = self.draft
        if draft and draft.is_choice(location.name):
            draft.considering = location.name if hovered else draft.considering
            if clicked:
                draft.toggle([location.name])
        elif draft and draft.picked:
            draft.point_at(location.name, hovered, clicked)
        elif clicked:
            self.opened = location

    def _area_label(self, area: Area, viewer: Side | None) -> None:
        canvas, rect = self.canvas, self.layout.labels[area.id].moved(*self._corner)
        if area.name in pointer.bounds:
            pointer.bounds[area.name] = rect
        x, y = rect.centre[0], rect.y + LINE / 2
        for line in name_lines(area, self.camera.scale):
            color = GOLD if self._is_lit(area.name) else mixed(TEXT, QUIET, 0.35)
            canvas.caption((x, y), line, color, MAP_BOLD)
            y += LINE - 1
        if area.id in self._disputed:
            canvas.disc((x + 35, y + 2), 8, faded(NIGHT, 0.75))
            swords(canvas, (x + 35, y + 2), 4.4)
            x -= 10
        flag(canvas, (x - 24, y + 2), self.position.holder[area.id], 10)
        for side, across in ((JAPAN, x - 6), (ALLIES, x + 19)):
            emblem(canvas, (across, y + 2), side, 4)
            canvas.caption((across + 10, y + 2), str(area.points[side]), TEXT, MAP)
        if self.shows_reach and self.outlook and viewer:
            ships = self.outlook.within_reach(enemy(viewer)).get(area.name, [])
            tag = Rect.around((rect.centre[0], y + 2), 86, 15)
            canvas.box(tag, DEEP[enemy(viewer)] if ships else NIGHT, 7)
            words = f"{len(ships)} can come" if ships else "out of reach"
            canvas.text(tag.centre, words, WHITE if ships else GOOD, MAP, CENTRE)

    def _place(self, place: Place) -> None:
        canvas, position = self.canvas, self.position
        at, owner = self._at(self.layout.anchors[place.id]), position.holder[place.id]
        assert owner is not None
        marker, lit = Rect.around(at, MARKER, MARKER), self._is_lit(place.name)
        label = self.layout.labels[place.id].moved(*self._corner)
        if lit:
            canvas.disc(at, 13, faded(GOLD, 0.3))
        if place.is_port:
            canvas.box(marker, NIGHT, 2)
            canvas.frame(marker, GOLD if lit else TEXT, 2, 2 if lit else 1)
        else:
            canvas.disc(marker.centre, 6.5, NIGHT)
            canvas.ring(marker.centre, 6.5, GOLD if lit else QUIET, 2 if lit else 1)
        emblem(canvas, marker.centre, owner, 4 if place.is_port else 3.4)
        canvas.box(label.inset(-1, 0), faded(NIGHT, 0.55), 4)
        canvas.caption(
            label.centre, place.name, GOLD if lit else TEXT, MAP_BOLD if place.is_port else MAP
        )
        x, y = self._at(self.layout.badge(place))
        if self.outlook and self.outlook.in_danger(place):
            warning(canvas, (x, y))
            x += 16
        if points := repair_points(position, place):
            tag = Rect.around((x, y), measure(str(points), MAP_BOLD)[0] + 6, 12)
            canvas.box(tag, GOOD, 6)
            canvas.text(tag.centre, str(points), NIGHT, MAP_BOLD, CENTRE)
        pointer.over(place.name, label)
        if hovered := pointer.over(place.name, marker.inset(-3)):
            tips.about_place(position, place, self.outlook, self.draft)
        if not self._pick(place, [u.name for u in position.units_at(place, owner)], place.name):
            self._handle_mouse(place, hovered, pointer.clicked(place.name))

    def _pick(self, location: Location, units: list[str], name: str) -> bool:
        """Return whether a click here picks these units, and pick them if there is one."""
        draft = self.draft
        ready = [unit for unit in units if draft and unit in draft.offers]
        if draft is None or not ready or draft.verb_for(location.name):
            return False
        if pointer.clicked(name):
            draft.toggle(ready)
            draft.show = ready[0]
        return True

    def _chip(self, chip: ForceLabel) -> None:
        canvas, rect, draft = self.canvas, chip.rect.moved(*self._corner), self.draft
        names = [unit.name for unit in chip.units]
        picked = draft is not None and any(name in draft.picked for name in names)
        pickable = self._pick(chip.location, names, chip.name)
        hovered = pointer.over(chip.name, rect)
        fill, ink = (DEEP[chip.side], WHITE) if chip.patrolling else (NIGHT, BRIGHT[chip.side])
        if isinstance(chip.location, Place):
            fill, ink = PAPER, DEEP[chip.side]
        canvas.box(rect, GOLD if picked else fill, 4)
        ink = DEEP[chip.side] if picked else ink
        if pickable:
            canvas.frame(rect.inset(-2), WHITE if hovered else GOLD, 6, 1.5)
        elif isinstance(chip.location, Area):
            canvas.frame(rect, WHITE if hovered else faded(BRIGHT[chip.side], 0.8), 4)
        emblem(canvas, (rect.x + 10, rect.centre[1]), chip.side, 4, ink)
        for number, line in enumerate(chip.lines):
            canvas.text((rect.x + 19, rect.y + 8.5 + (LINE - 1) * number), line, ink, MAP_BOLD)
        sending = not pickable and self._is_lit(chip.location.name)
        if hovered and sending and isinstance(chip.location, Area):
            tips.about_area(self.position, chip.location, self.outlook, draft)
        elif hovered:
            tips.about_force(self.position, chip, pickable, draft)
        if sending:
            self._handle_mouse(chip.location, hovered, pointer.clicked(chip.name))
        elif not pickable and pointer.clicked(chip.name):
            self.opened = chip.location
