"""The hex chart, as one side knows it."""

import math
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from statistics import median

from campaign.window import widgets as ui
from campaign.window.art.profiles import profile
from campaign.window.camera import Camera
from campaign.window.canvas import CENTRE, LEFT, Point, Rect, between
from campaign.window.convoy import tips
from campaign.window.convoy.counters import (
    Places,
    Spread,
    counter,
    freshness,
    name_counter,
    name_tracks,
    searcher,
    wreck,
)
from campaign.window.convoy.ground import Ground, Sky
from campaign.window.convoy.helm import Helm
from campaign.window.convoy.journal import Journal
from campaign.window.convoy.legend import legend
from campaign.window.convoy.sheet import HexSheet, along
from campaign.window.convoy.signals import signals
from campaign.window.convoy.tokens import Picture, Token
from campaign.window.play.draft_orders import DraftOrders
from campaign.window.pointer import pointer
from campaign.window.theme import (
    BRIGHT,
    FAINT,
    GOLD,
    MAP,
    MAP_BOLD,
    NIGHT,
    PAPER,
    RULE,
    STEEL,
    TEXT,
    WHITE,
    faded,
)
from tactical.convoy import plot
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.hexes import HEX_KM
from tactical.convoy.kinds import NOWHERE, Duty, Weather
from tactical.convoy.navigation import speed
from tactical.convoy.pieces import LONE
from tactical.convoy.wording import convoy_line
from tactical.core.battle import Kind
from tactical.core.events import Event
from tactical.core.sides import Side

MARGIN_KM = 90
NEAR = 0.9  # points to a kilometre, as the view follows the convoy
CLOSEST = 2.0
NAMED_HEXES = 46  # points across a hex, from which it shows its name
ARRIVED = 0.7  # of the way through a move, when new contacts appear


def _holding(known: ConvoyOperation, cells: list[int]) -> Rect:
    box = Rect.holding([known.grid.centre(cell) for cell in cells])
    return box._replace(y=-box.bottom).inset(-max(MARGIN_KM, box.width / 15), -MARGIN_KM)


def _focus(known: ConvoyOperation, picture: Picture) -> Point | None:
    """The middle of the merchants that are worth most; failing those, of the side's own forces."""
    laden = [(t, s) for t in picture.tokens for s in t.ships if s.kind is Kind.MERCHANT]
    cargoes = [pair for pair in laden if not known.theatre.plans[pair[1].plan].setup.ballast]
    cells = [token.cell for token, _ in cargoes or laden] or [t.cell for t in picture.tokens]
    if not cells:
        return None
    xs, ys = zip(*map(known.grid.centre, cells), strict=True)
    return median(xs), -median(ys)


def _subject(known: ConvoyOperation) -> Rect:
    """The part of the chart that the scenario uses."""
    battle_screen = known.theatre
    cells = [cell for plan in battle_screen.plans.values() for cell in (plan.start, *plan.route)]
    return _holding(known, [*cells, *battle_screen.bases.values()])


class HexChart:
    def __init__(self, known: ConvoyOperation) -> None:
        grid = known.grid
        self.ground, self.helm = Ground(known), Helm()
        self._subject, self._bounds = (
            _subject(known),
            Rect(0, -grid.height, grid.width, grid.height),
        )
        closest = max(2, CLOSEST * self._subject.width / 1000)
        # One each, since where a person has been looking is a secret too.
        self._cameras = {side: Camera(0.9, closest) for side in known.sides}
        self.camera = self._cameras[known.raider]
        self._closed_in: set[Side] = set()  # those whose view follows the convoy
        self.ranges = False  # whether every air base's reach is shown
        plans = known.theatre.plans.values()
        self._lanes = [plot.lane(known, plan.name) for plan in plans if plan.duty is Duty.CONVOY]
        self._places = Places(known, 1)
        self._spread = lru_cache(maxsize=4)(Spread)
        self._courses: tuple[object, dict[str, tuple[list[int], int]]] = (None, {})

    def draw(
        self,
        view: Rect,
        known: ConvoyOperation,
        side: Side,
        picture: Picture,
        journal: Journal,
        draft: DraftOrders | None = None,
        move: tuple[Picture, float] | None = None,
    ) -> None:
        """`move` is the picture that the forces are coming from, and how far they have come."""
        camera = self.camera = self._cameras[side]
        camera.follow(view, self._subject)
        self._closed_in -= {side} if camera.held else set()
        if side in self._closed_in:
            start, share = move or (picture, 1)
            camera.scale = max(NEAR, round(camera.scale * 1.5, 2))
            ends = (_focus(known, each) or self._subject.centre for each in (start, picture))
            camera.centre = between(next(ends), next(ends), share)
        sheet = self._spread_out(known, picture.sky)
        self.helm.begin(sheet, known, side, draft)
        self._draw_seaways(sheet, picture)
        self._draw_wrecks(sheet, known, journal.wrecks)
        self._draw_air(sheet, known, side, picture, journal)
        if move is None:
            self._draw_courses(sheet, known, side, picture)
        self.helm.draw_orders()
        self._draw_places(sheet, known, side)
        self._draw_tokens(sheet, known, picture, move)
        self.helm.end()
        signals(sheet, known.charts, journal, picture.turn)
        self._buttons(known, side)

    def draw_tracks(
        self,
        view: Rect,
        game: ConvoyOperation,
        tracks: Mapping[str, tuple[Side, str, list[int]]],
        wrecks: list[Event],
    ) -> None:
        """Of a whole operation. Each has its side, the force's duty, and its hexes."""
        used = [cell for _, _, cells in tracks.values() for cell in cells]
        self.camera.follow(view, _holding(game, used) if used else self._subject)
        sheet = self._spread_out(game, Sky(Weather.CLEAR, True))
        self.helm.begin(sheet, game, game.raider, None)
        named = []
        for name, (side, duty, cells) in tracks.items():
            small = duty in (Duty.SUBMARINE, *LONE)
            color = faded(STEEL if duty in LONE else BRIGHT[side], 0.4 if small else 0.95)
            sheet.course(cells, color, 0.8 if small else 3 if duty == Duty.CONVOY else 1.5)
            named += [] if small else [(name, side, cells)]
        self._draw_places(sheet, game, game.raider)
        self._draw_wrecks(sheet, game, wrecks)
        for name, label in name_tracks(self._places, [(n, cells) for n, _, cells in named]).items():
            at, color = label.moved(*sheet.origin), BRIGHT[tracks[name][0]]
            sheet.box(at.inset(-3, -1), faded(NIGHT, 0.8), 3)
            sheet.text(at.centre, name, color, MAP_BOLD, CENTRE)
        self.camera.buttons()

    def _spread_out(self, known: ConvoyOperation, sky: Sky) -> HexSheet:
        camera = self.camera
        camera.obey()
        camera.confine(self._bounds)
        self.ground.draw(camera, sky)
        if self._places.scale != camera.scale:
            self._places = Places(known, camera.scale)
        sheet, size = HexSheet(camera, known.grid), self._bounds[2:]
        edge = Rect(*sheet.origin, size[0] * camera.scale, size[1] * camera.scale)
        for gap, color in ((1, FAINT), (5, RULE)):
            sheet.frame(edge.inset(-gap), color)
        return sheet

    def _buttons(self, known: ConvoyOperation, side: Side) -> None:
        if self.camera.buttons():
            self._closed_in.discard(side)
        ui.flow("Close in")
        about = "Follows the convoy from close by, as far as you know where it is."
        if ui.button("Close in", about, key=ui.Key.e, lit=side in self._closed_in):
            self._closed_in ^= {side}
            self.camera.held = False
        ui.flow("Air ranges")
        about = "Shows how far the bombers of each air base can reach."
        if ui.button("Air ranges", about, key=ui.Key.r, lit=self.ranges):
            self.ranges = not self.ranges
        ui.flow("Key")
        ui.button("Key")
        if ui.attended():
            legend(known, side)
        self.helm.cursor_button()

    def _draw_wrecks(self, sheet: HexSheet, known: ConvoyOperation, wrecks: list[Event]) -> None:
        """Those in one hex lie around its middle."""
        lying: Counter[str] = Counter()
        for event in wrecks:
            facts, name = event.facts, f"wreck: {event.facts['ship']}"
            (x, y), earlier = sheet.at(sheet.grid.numbers[facts["hex"]]), lying[facts["hex"]]
            lying[facts["hex"]] += 1
            out, turn = 5 * earlier**0.5, 2.4 * earlier
            at = x + out * math.cos(turn), y + out * math.sin(turn)
            wreck(sheet, at)
            if pointer.over(name, Rect.around(at, 9, 9)) and (
                said := convoy_line(event, known.charts)
            ):
                ui.tip(said.text, f"Turn {facts['turn']}")
            self.helm.pass_through(name)

    def _draw_seaways(self, sheet: HexSheet, picture: Picture) -> None:
        view, grid = self.camera.view, sheet.grid
        across = HEX_KM * self.camera.scale
        if across > NAMED_HEXES and (middle := sheet.under(view.centre)) != NOWHERE:
            for cell in grid.within(middle, int((view.width + view.height) / across * 0.55)):
                x, y = sheet.at(cell)
                if view.holds((x, y)):
                    sheet.text((x, y - across * 0.36), grid.names[cell], faded(TEXT, 0.3), MAP, 0.5)
        for lane in self._lanes:
            sheet.path(sheet.smoothed(lane), faded(WHITE, 0.1), 6)
        for token in picture.tokens:
            if len(token.track) > 1:
                sheet.path(sheet.smoothed(token.track), faded(WHITE, 0.22), 1 if token.small else 3)

    def _draw_air(
        self,
        sheet: HexSheet,
        known: ConvoyOperation,
        side: Side,
        picture: Picture,
        journal: Journal,
    ) -> None:
        aloft = picture.sky.daylight and picture.sky.weather != "storm"
        for name, cell, radius in picture.searches:
            if not self.helm.redirects(name):
                sheet.area(cell, radius, faded(BRIGHT[side], 0.6 if aloft else 0.2), 0.2 * aloft)
        searched = journal.searched
        for name in searched.facts["hexes"] if searched else []:
            if searched and searched.facts["turn"] >= picture.turn - 1:
                at = sheet.at(known.grid.numbers[name])
                searcher(sheet, at, known.opponent(side))
                about = f"The enemy announced a search around {name} (convoy rule 8)."
                ui.explain_at(f"search: {name}", Rect.around(at, 14, 14), about)
                self.helm.pass_through(f"search: {name}")
        for staff in known.staffs if self.ranges else []:
            reach: dict[int, int] = {}
            for wing in staff.wings:
                data, home = known.aircraft(wing), known.home(wing)
                if data.attack and home != NOWHERE:
                    reach[home] = max(reach.get(home, 0), data.range)
            for home, radius in reach.items():
                sheet.area(home, radius, faded(BRIGHT[staff.side], 0.55))

    def _draw_courses(
        self, sheet: HexSheet, known: ConvoyOperation, side: Side, picture: Picture
    ) -> None:
        if self._courses[0] is not picture:
            forces = known.on_chart(side)
            found = {f.name: ([f.hex, *plot.course(known, f)], speed(known, f)) for f in forces}
            self._courses = picture, found
        for token in picture.tokens:
            if token.own and token.name in self._courses[1]:
                (cells, pace), noticed = self._courses[1][token.name], self.helm.notices(token.name)
                shown = cells[: pace + 1] if token.small and not noticed else cells
                color = faded(BRIGHT[side], 0.25 if self.helm.redirects(token.name) else 0.8)
                sheet.course(shown, TEXT if noticed else color, 1 if token.small else 1.5, pace)

    def _draw_places(self, sheet: HexSheet, known: ConvoyOperation, side: Side) -> None:
        places = self._places
        holders = {w.base: w.side for staff in known.staffs for w in staff.wings if w.base}
        for name, label in places.labels.items():
            major, at = name in places.markers, label.moved(*sheet.origin)
            color, style = (PAPER, MAP_BOLD) if major else (faded(TEXT, 0.75), MAP)
            if self.camera.view.holds(at[:2]):
                sheet.caption((at.x + 1, at.centre[1]), name, color, style, LEFT)
            if not major:
                sheet.disc(sheet.at(places.cells[name]), 2, STEEL)
        for name, marker in places.markers.items():
            rect, cell = marker.moved(*sheet.origin), places.cells[name]
            if name in holders:
                sheet.disc(rect.centre, 8, NIGHT)
                sheet.ring(rect.centre, 8, GOLD if self.helm.lit(name) else BRIGHT[holders[name]])
                profile(sheet, rect.centre, "air", 25, BRIGHT[holders[name]])
            else:
                sheet.box(rect.inset(1), NIGHT, 2)
                sheet.frame(rect.inset(1), PAPER, 2)
                sheet.box(rect.inset(4), PAPER)
            if hovered := pointer.over(f"place: {name}", rect):
                tips.about_place(known, side, name, cell)
            self.helm.point_at(name, cell, hovered, pointer.clicked(f"place: {name}"))

    def _draw_tokens(
        self,
        sheet: HexSheet,
        known: ConvoyOperation,
        picture: Picture,
        move: tuple[Picture, float] | None,
    ) -> None:
        spread, standing = self._spread(picture, self._places), []
        for token in picture.tokens:
            rect = spread.rects[token.name].moved(*sheet.origin)
            at, opacity, rested = sheet.at(token.cell), freshness(token), rect
            if move and move[1] < 1:
                at, rect, shown = self._under_way(sheet, token, rect, *move)
                opacity *= shown
            if not rect.holds(at):
                sheet.line(at, rect.centre, faded(BRIGHT[token.side], 0.7 * opacity))
                sheet.disc(at, 2, faded(BRIGHT[token.side], opacity))
            standing.append((token, rect, opacity, (rect.x - rested.x, rect.y - rested.y)))
        for token, rect, opacity, astray in standing:
            if opacity <= 0:
                continue
            counter(sheet, rect, token, opacity, self.helm.lit(token.name))
            if label := spread.labels.get(token.name):
                name_counter(sheet, label.moved(*sheet.origin).moved(*astray), token, opacity)
            name = f"{'force' if token.own else 'contact'}: {token.name}"
            hovered = pointer.over(name, rect)
            advice = self.helm.point_at(token.name, token.cell, hovered, pointer.clicked(name))
            if hovered and (pointer.resting or token.small):
                tips.about_token(known, token, advice)

    def _under_way(
        self, sheet: HexSheet, token: Token, rect: Rect, start: Picture, progress: float
    ) -> tuple[Point, Rect, float]:
        """Where it has got to, its counter, and how much of that shows."""
        share = min(1, progress / ARRIVED)
        share = share * share * (3 - 2 * share)
        was = next((each for each in start.tokens if each.name == token.name), None)
        end = sheet.at(token.cell)
        if not token.own and not (was and (was.held or was.cell == token.cell)):
            return end, rect, max(0, progress - ARRIVED) / (1 - ARRIVED)
        stayed = was is not None and was.cell == token.cell
        cells = (
            [token.cell]
            if stayed
            else token.track
            if token.own or not was
            else [was.cell, token.cell]
        )
        at, aside = along(sheet.smoothed(cells), share), (0.0, 0.0)
        if was:
            old, spot = (
                self._spread(start, self._places).rects[was.name],
                self._places.spot(was.cell),
            )
            aside = old.centre[0] - spot[0], old.centre[1] - spot[1]
        dx, dy = between(aside, (rect.centre[0] - end[0], rect.centre[1] - end[1]), share)
        return at, rect.moved(at[0] + dx - rect.centre[0], at[1] + dy - rect.centre[1]), 1
