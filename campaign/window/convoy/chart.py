"""The hex chart, as one side knows it."""

import math
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from statistics import median

from campaign.text.convoy.tips import enemy_search
from campaign.window import widgets as ui
from campaign.window.art.profiles import profile
from campaign.window.camera import Camera
from campaign.window.canvas import CENTRE, LEFT, Point, Rect, between
from campaign.window.convoy import tips
from campaign.window.convoy.counters import (
    PlaceLayout,
    TokenLayout,
    counter,
    freshness,
    name_counter,
    name_tracks,
    searcher,
    wreck,
)
from campaign.window.convoy.ground import HexGround, Sky
from campaign.window.convoy.hex_canvas import HexCanvas, along
from campaign.window.convoy.legend import legend
from campaign.window.convoy.order_input import HexOrderInput
from campaign.window.convoy.seen_events import SeenEvents
from campaign.window.convoy.signals import signals
from campaign.window.convoy.tokens import ChartSnapshot, Token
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
from tactical.convoy import previews
from tactical.convoy.events import VesselSunk
from tactical.convoy.game import ConvoyOperation
from tactical.convoy.hexes import HEX_KM
from tactical.convoy.kinds import NOWHERE, ForceDuty, Weather
from tactical.convoy.navigation import speed
from tactical.convoy.pieces import LONE
from tactical.convoy.wording import convoy_line
from tactical.core.battle import Kind
from tactical.core.sides import Side

MARGIN_KM = 90
NEAR = 0.9  # points to a kilometre, while the camera follows the convoy
CLOSEST = 2.0
NAMED_HEXES = 46  # points across a hex, from which it shows its name
ARRIVED = 0.7  # of the way through a move, when new contacts appear
Track = tuple[Side, ForceDuty, list[int]]  # a force's side, its first duty, and its hexes


def _holding(known: ConvoyOperation, cells: list[int]) -> Rect:
    """The part of the chart that holds these hexes, with a margin."""
    box = Rect.holding([known.grid.centre(cell) for cell in cells])
    return box._replace(y=-box.bottom).inset(-max(MARGIN_KM, box.width / 15), -MARGIN_KM)


def _focus(known: ConvoyOperation, snapshot: ChartSnapshot) -> Point | None:
    """The middle of the laden merchants on the chart, or else of any merchants, or else of all
    tokens."""
    merchants = [(t, s) for t in snapshot.tokens for s in t.ships if s.kind is Kind.MERCHANT]
    cargoes = [pair for pair in merchants if not known.layout.plans[pair[1].plan].setup.ballast]
    cells = [token.cell for token, _ in cargoes or merchants] or [t.cell for t in snapshot.tokens]
    if not cells:
        return None
    xs, ys = zip(*map(known.grid.centre, cells), strict=True)
    return median(xs), -median(ys)


def _subject(known: ConvoyOperation) -> Rect:
    """The part of the chart that the scenario uses."""
    layout = known.layout
    cells = [cell for plan in layout.plans.values() for cell in (plan.start, *plan.route)]
    return _holding(known, [*cells, *layout.bases.values()])


class HexChart:
    def __init__(self, known: ConvoyOperation) -> None:
        grid = known.grid
        self.ground, self.order_input = HexGround(known), HexOrderInput()
        self._subject = _subject(known)
        self._bounds = Rect(0, -grid.height, grid.width, grid.height)
        closest = max(2, CLOSEST * self._subject.width / 1000)
        # Each side has its own camera, since where a person has been looking is a secret too.
        self._cameras = {side: Camera(0.9, closest) for side in known.sides}
        self.camera = self._cameras[known.raider]
        self._closed_in: set[Side] = set()  # the sides whose camera follows the convoy
        self.ranges = False  # whether every air base's reach is shown
        plans = known.layout.plans.values()
        self._lanes = [
            previews.lane(known, plan.name) for plan in plans if plan.duty is ForceDuty.CONVOY
        ]
        self._places = PlaceLayout(known, 1)
        self._token_layout = lru_cache(maxsize=4)(TokenLayout)
        self._courses: tuple[object, dict[str, tuple[list[int], int]]] = (None, {})

    def draw(
        self,
        view: Rect,
        known: ConvoyOperation,
        side: Side,
        snapshot: ChartSnapshot,
        seen: SeenEvents,
        draft: DraftOrders | None = None,
        move: tuple[ChartSnapshot, float] | None = None,
    ) -> None:
        """Draws the chart. During a move, `move` is the snapshot that it starts from and its
        progress."""
        camera = self.camera = self._cameras[side]
        camera.follow(view, self._subject)
        self._closed_in -= {side} if camera.held else set()
        if side in self._closed_in:
            start, share = move or (snapshot, 1)
            camera.scale = max(NEAR, round(camera.scale * 1.5, 2))
            ends = (_focus(known, each) or self._subject.centre for each in (start, snapshot))
            camera.centre = between(next(ends), next(ends), share)
        canvas = self._draw_ground(known, snapshot.sky)
        self.order_input.begin(canvas, known, side, draft)
        self._draw_seaways(canvas, snapshot)
        self._draw_wrecks(canvas, known, seen.wrecks)
        self._draw_air(canvas, known, side, snapshot, seen)
        if move is None:
            self._draw_courses(canvas, known, side, snapshot)
        self.order_input.draw_orders()
        self._draw_places(canvas, known, side)
        self._draw_tokens(canvas, known, snapshot, move)
        self.order_input.end()
        signals(canvas, known.charts, seen, snapshot.turn)
        self._buttons(known, side)

    def draw_tracks(
        self,
        view: Rect,
        game: ConvoyOperation,
        tracks: Mapping[str, Track],
        wrecks: list[VesselSunk],
    ) -> None:
        """Draws every force's track through a finished operation."""
        used = [cell for _, _, cells in tracks.values() for cell in cells]
        self.camera.follow(view, _holding(game, used) if used else self._subject)
        canvas = self._draw_ground(game, Sky(Weather.CLEAR, True))
        self.order_input.begin(canvas, game, game.raider, None)
        named = []
        for name, (side, duty, cells) in tracks.items():
            small = duty in (ForceDuty.SUBMARINE, *LONE)
            color = faded(STEEL if duty in LONE else BRIGHT[side], 0.4 if small else 0.95)
            canvas.course(cells, color, 0.8 if small else 3 if duty == ForceDuty.CONVOY else 1.5)
            named += [] if small else [(name, side, cells)]
        self._draw_places(canvas, game, game.raider)
        self._draw_wrecks(canvas, game, wrecks)
        for name, label in name_tracks(self._places, [(n, cells) for n, _, cells in named]).items():
            at, color = label.moved(*canvas.origin), BRIGHT[tracks[name][0]]
            canvas.box(at.inset(-3, -1), faded(NIGHT, 0.8), 3)
            canvas.text(at.centre, name, color, MAP_BOLD, CENTRE)
        self.camera.buttons()

    def _draw_ground(self, known: ConvoyOperation, sky: Sky) -> HexCanvas:
        camera = self.camera
        camera.handle_input()
        camera.confine(self._bounds)
        self.ground.draw(camera, sky)
        if self._places.scale != camera.scale:
            self._places = PlaceLayout(known, camera.scale)
        canvas, size = HexCanvas(camera, known.grid), self._bounds[2:]
        edge = Rect(*canvas.origin, size[0] * camera.scale, size[1] * camera.scale)
        for gap, color in ((1, FAINT), (5, RULE)):
            canvas.frame(edge.inset(-gap), color)
        return canvas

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
        self.order_input.cursor_button()

    def _draw_wrecks(
        self, canvas: HexCanvas, known: ConvoyOperation, wrecks: list[VesselSunk]
    ) -> None:
        """Wrecks that share a hex are spread around its middle."""
        lying: Counter[str] = Counter()
        for event in wrecks:
            name = f"wreck: {event.ship}"
            (x, y), earlier = canvas.at(canvas.grid.numbers[event.hex]), lying[event.hex]
            lying[event.hex] += 1
            out, turn = 5 * earlier**0.5, 2.4 * earlier
            at = x + out * math.cos(turn), y + out * math.sin(turn)
            wreck(canvas, at)
            if pointer.over(name, Rect.around(at, 9, 9)) and (
                said := convoy_line(event, known.charts)
            ):
                ui.tip(said.text, f"Turn {event.turn}")
            self.order_input.pass_through(name)

    def _draw_seaways(self, canvas: HexCanvas, snapshot: ChartSnapshot) -> None:
        view, grid = self.camera.view, canvas.grid
        across = HEX_KM * self.camera.scale
        if across > NAMED_HEXES and (middle := canvas.under(view.centre)) != NOWHERE:
            for cell in grid.within(middle, int((view.width + view.height) / across * 0.55)):
                x, y = canvas.at(cell)
                if view.holds((x, y)):
                    canvas.text(
                        (x, y - across * 0.36), grid.names[cell], faded(TEXT, 0.3), MAP, 0.5
                    )
        for lane in self._lanes:
            canvas.path(canvas.smoothed(lane), faded(WHITE, 0.1), 6)
        for token in snapshot.tokens:
            if len(token.track) > 1:
                canvas.path(
                    canvas.smoothed(token.track), faded(WHITE, 0.22), 1 if token.small else 3
                )

    def _draw_air(
        self,
        canvas: HexCanvas,
        known: ConvoyOperation,
        side: Side,
        snapshot: ChartSnapshot,
        seen: SeenEvents,
    ) -> None:
        aloft = snapshot.sky.daylight and snapshot.sky.weather is not Weather.STORM
        for name, cell, radius in snapshot.searches:
            if not self.order_input.redirects(name):
                color = faded(BRIGHT[side], 0.6 if aloft else 0.2)
                canvas.area(cell, radius, color, 0.2 if aloft else 0)
        announced = seen.enemy_searches
        if announced and announced.turn >= snapshot.turn - 1:
            for name in announced.hexes:
                at = canvas.at(known.grid.numbers[name])
                searcher(canvas, at, known.opponent(side))
                ui.explain_at(f"search: {name}", Rect.around(at, 14, 14), enemy_search(name))
                self.order_input.pass_through(f"search: {name}")
        for staff in known.staffs if self.ranges else []:
            reach: dict[int, int] = {}
            for wing in staff.wings:
                data, home = known.aircraft(wing), known.home(wing)
                if data.attack and home != NOWHERE:
                    reach[home] = max(reach.get(home, 0), data.range)
            for home, radius in reach.items():
                canvas.area(home, radius, faded(BRIGHT[staff.side], 0.55))

    def _draw_courses(
        self, canvas: HexCanvas, known: ConvoyOperation, side: Side, snapshot: ChartSnapshot
    ) -> None:
        if self._courses[0] is not snapshot:
            forces = known.on_chart(side)
            found = {f.name: ([f.hex, *previews.course(known, f)], speed(known, f)) for f in forces}
            self._courses = snapshot, found
        for token in snapshot.tokens:
            if token.own and token.name in self._courses[1]:
                (cells, pace), noticed = (
                    self._courses[1][token.name],
                    self.order_input.notices(token.name),
                )
                shown = cells[: pace + 1] if token.small and not noticed else cells
                color = faded(BRIGHT[side], 0.25 if self.order_input.redirects(token.name) else 0.8)
                canvas.course(shown, TEXT if noticed else color, 1 if token.small else 1.5, pace)

    def _draw_places(self, canvas: HexCanvas, known: ConvoyOperation, side: Side) -> None:
        places = self._places
        holders = {w.base: w.side for staff in known.staffs for w in staff.wings if w.base}
        for name, label in places.labels.items():
            major, at = name in places.markers, label.moved(*canvas.origin)
            color, style = (PAPER, MAP_BOLD) if major else (faded(TEXT, 0.75), MAP)
            if self.camera.view.holds(at[:2]):
                canvas.caption((at.x + 1, at.centre[1]), name, color, style, LEFT)
            if not major:
                canvas.disc(canvas.at(places.cells[name]), 2, STEEL)
        for name, marker in places.markers.items():
            rect, cell = marker.moved(*canvas.origin), places.cells[name]
            if name in holders:
                canvas.disc(rect.centre, 8, NIGHT)
                canvas.ring(
                    rect.centre, 8, GOLD if self.order_input.lit(name) else BRIGHT[holders[name]]
                )
                profile(canvas, rect.centre, "air", 25, BRIGHT[holders[name]])
            else:
                canvas.box(rect.inset(1), NIGHT, 2)
                canvas.frame(rect.inset(1), PAPER, 2)
                canvas.box(rect.inset(4), PAPER)
            if hovered := pointer.over(f"place: {name}", rect):
                tips.about_place(known, side, name, cell)
            self.order_input.point_at(name, cell, hovered, pointer.clicked(f"place: {name}"))

    def _draw_tokens(
        self,
        canvas: HexCanvas,
        known: ConvoyOperation,
        snapshot: ChartSnapshot,
        move: tuple[ChartSnapshot, float] | None,
    ) -> None:
        spread, standing = self._token_layout(snapshot, self._places), []
        for token in snapshot.tokens:
            rect = spread.rects[token.name].moved(*canvas.origin)
            at, opacity, rested = canvas.at(token.cell), freshness(token), rect
            if move and move[1] < 1:
                at, rect, shown = self._part_way(canvas, token, rect, *move)
                opacity *= shown
            if not rect.holds(at):
                canvas.line(at, rect.centre, faded(BRIGHT[token.side], 0.7 * opacity))
                canvas.disc(at, 2, faded(BRIGHT[token.side], opacity))
            standing.append((token, rect, opacity, (rect.x - rested.x, rect.y - rested.y)))
        for token, rect, opacity, astray in standing:
            if opacity <= 0:
                continue
            counter(canvas, rect, token, opacity, self.order_input.lit(token.name))
            if label := spread.labels.get(token.name):
                name_counter(canvas, label.moved(*canvas.origin).moved(*astray), token, opacity)
            name = f"{'force' if token.own else 'contact'}: {token.name}"
            hovered = pointer.over(name, rect)
            advice = self.order_input.point_at(
                token.name, token.cell, hovered, pointer.clicked(name)
            )
            if hovered and (pointer.resting or token.small):
                tips.about_token(known, token, advice)

    def _part_way(
        self, canvas: HexCanvas, token: Token, rect: Rect, start: ChartSnapshot, progress: float
    ) -> tuple[Point, Rect, float]:
        """A moving token's point on its track, its counter's rectangle, and its opacity."""
        share = min(1, progress / ARRIVED)
        share = share * share * (3 - 2 * share)
        was = next((each for each in start.tokens if each.name == token.name), None)
        end = canvas.at(token.cell)
        if not token.own and not (was and (was.held or was.cell == token.cell)):
            return end, rect, max(0, progress - ARRIVED) / (1 - ARRIVED)
        if was and was.cell == token.cell:
            cells = [token.cell]
        else:
            cells = token.track if token.own or not was else [was.cell, token.cell]
        at, aside = along(canvas.smoothed(cells), share), (0.0, 0.0)
        if was:
            old = self._token_layout(start, self._places).rects[was.name]
            spot = self._places.spot(was.cell)
            aside = old.centre[0] - spot[0], old.centre[1] - spot[1]
        dx, dy = between(aside, (rect.centre[0] - end[0], rect.centre[1] - end[1]), share)
        return at, rect.moved(at[0] + dx - rect.centre[0], at[1] + dy - rect.centre[1]), 1
