"""The sea with the ships on it, from above, as one side sees it."""

import math
from collections.abc import Sequence
from itertools import pairwise

from campaign.text.surface import situation, tips
from campaign.text.surface.cards import raid_strength
from campaign.window import widgets as ui
from campaign.window.art import ships
from campaign.window.art.effects import FIRE, SOOT, burning
from campaign.window.art.marks import emblem, gauge, roundel
from campaign.window.camera import Camera
from campaign.window.canvas import LEFT, Canvas, Point, Rect, between, measure
from campaign.window.pointer import pointer
from campaign.window.surface import effects, seascape
from campaign.window.surface.picture import SeaPicture, SeenShip
from campaign.window.surface.seen_events import SeenEvents
from campaign.window.theme import (
    ALARM,
    BRIGHT,
    GOOD,
    MAP,
    MAP_BOLD,
    NIGHT,
    PAPER,
    QUIET,
    SMALL,
    SMALL_BOLD,
    TEXT,
    TINY,
    WHITE,
    TextStyle,
    faded,
    mixed,
)
from tactical.core.battle import Kind
from tactical.core.sides import ALLIES, Side
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import AFLOAT, NOBODY, Presence, Ship
from tactical.surface.rules.detection import SightRanges

MARGIN, LEAST_SPAN = 3300, 11_000  # yards: around the ships, and in view
NAME_GAPS = (4, 22, 40)  # the gaps between a ship and its name that are tried, in order
FAR_OFF = 12_000  # yards beyond the nearest contact, at which the view leaves a withdrawing ship
WAKE_TURNS, MOST_NAMES = 5, 36
SHORTEST, LONGEST = 15, 110  # points: a heavy cruiser, however the view is zoomed
DETAILED = 20  # points of length, below which a ship is only a hull
USUAL_TONS = 10_000
FRESH_TURNS = 3  # for which the view keeps a ship that has been lost from sight


def subject_of(
    known: SurfaceBattle, picture: SeaPicture, side: Side, also: Sequence[Point] = ()
) -> Rect:
    """The part of the sea to show: the ships in action, or else a side's own ships and the nearest
    report of the enemy."""
    own = [mark.at for mark in picture.afloat(side)]
    others = [mark.at for mark in picture.afloat(known.opponent(side))]
    if own and not others:
        lost = [mark for mark in picture.marks.values() if mark.status is Presence.LOST_SIGHT]
        leads = [mark.at for mark in lost if known.turn - mark.ship.seen < FRESH_TURNS]
        leads = sorted(leads or known.bridge(side).rumours, key=lambda at: math.dist(at, own[0]))
        points = own + leads[:1]
    elif own:
        gaps = {at: min(math.dist(at, other) for other in others) for at in own}
        leaving = [
            picture.marks[known.ships[index].name].at
            for division in known.commanded(side)
            for index in division.ships
            if division.withdrawing
        ]
        far = min(gaps.values()) + FAR_OFF
        points = [at for at in own if gaps[at] < far or at not in leaving] + others
    else:
        points = others or [m.at for m in picture.marks.values() if m.ship.side is side]
    box = Rect.holding([*points, *also]).inset(-MARGIN)
    return Rect.around(box.centre, max(LEAST_SPAN, box.width), max(LEAST_SPAN * 0.7, box.height))


def _bends(track: list[Point]) -> list[Point]:
    """A track's ends, and the points at which it turns."""
    kept = track[:1]
    for here, following in pairwise(track[1:]):
        if (
            math.dist(kept[-1], here) + math.dist(here, following)
            > math.dist(kept[-1], following) + 2
        ):
            kept.append(here)
    return kept + track[-1:]


class SeaView:
    """Draws the sea in layers, so that orders can be drawn between the water and the ships."""

    def __init__(self) -> None:
        self.camera = Camera(0.2, 8)
        self.where: dict[str, Point] = {}  # on the screen: each ship that is drawn
        self._glided: tuple[object, float, Point] = None, 0, (0, 0)
        self.hovered: Ship | None = None
        self.taken: list[Rect] = []  # the room that ships and labels already fill

    def frame(self, view: Rect, subject: Rect) -> None:
        """Moves the view to the subject, unless all of the action is already in view."""
        camera, core = self.camera, subject.inset(MARGIN * 0.7)
        corners = (core.x, core.y), (core.right, core.bottom)
        fits = camera.scale and all(view.holds(camera.to_screen(*corner)) for corner in corners)
        camera.follow(view, subject, 0 if fits else 1)

    def glide(
        self, view: Rect, subject: Rect, animation: object, share: float, own: list[SeenShip]
    ) -> None:
        """Moves the view so that it reaches the subject as `share` comes to 1. A view that the
        player has chosen follows his ships instead."""
        middle = Rect.holding([mark.at for mark in own] or [(0, 0)]).centre
        (last, before, was), self._glided = self._glided, (animation, share, middle)
        before, was = (before, was) if last is animation else (0, middle)
        self.camera.follow(view, subject, max(1e-6, (share - before) / (1 - before)))
        if self.camera.held:
            x, y = self.camera.centre
            self.camera.centre = x + middle[0] - was[0], y + middle[1] - was[1]

    def look(self, known: SurfaceBattle, side: Side, picture: SeaPicture) -> None:
        """Sets what this frame is to show. Call it before any of the layers is drawn."""
        self.known, self.side, self.picture, self.canvas = known, side, picture, Canvas()
        shown = (AFLOAT, Presence.SUNK, Presence.LOST_SIGHT)
        marks = [mark for mark in picture.marks.values() if mark.status in shown]
        self.where = {mark.ship.name: self.camera.to_screen(*mark.at) for mark in marks}
        self.taken = [self.bounds(m.ship) for m in marks if m.status is not Presence.LOST_SIGHT]

    @property
    def length(self) -> float:
        """The length on screen of a heavy cruiser: as large as the interval in a line allows."""
        roomy = self.known.rules.formations.interval * 0.88 * self.camera.scale
        return max(SHORTEST, min(LONGEST, roomy))

    def hull(self, ship: Ship, at: Point, heading: float) -> ships.Hull:
        card = self.known.card(ship)
        length = self.length * min(1.15, (card.tons / USUAL_TONS) ** 0.17)
        return ships.Hull(at, heading, length, max(4.5, length / (4.4 if card.size == 0 else 5.6)))

    def bounds(self, ship: Ship) -> Rect:
        side = max(14, self.length * 0.7)
        return Rect.around(self.where[ship.name], side, side)

    # Under the ships

    def draw_sea(self, seen: SeenEvents, last_turn: int) -> None:
        """Wakes are drawn up to the move of `last_turn`."""
        canvas, camera, picture = self.canvas, self.camera, self.picture
        seascape.water(canvas, camera, self._eyes(), picture.night, self.known.weather)
        self.draw_ground()
        for mark in picture.afloat():
            wake = seen.wake_of(mark.ship.name, last_turn - WAKE_TURNS, last_turn)
            points = [camera.to_screen(*at) for at in _bends([*wake, mark.at])]
            if (
                mark.ship.tug != NOBODY
                and (tug := self.known.ships[mark.ship.tug].name) in self.where
            ):
                canvas.line(points[-1], self.where[tug], PAPER)
            canvas.path(points, faded(mixed(BRIGHT[mark.ship.side], WHITE, 0.4), 0.14))
        self._rumours()
        for division in self.known.commanded(self.side):
            if at := self.where.get(self.known.leader(division).name):
                self._point_to(at, division.name, BRIGHT[self.side])

    def draw_ground(self) -> None:
        canvas, camera, known = self.canvas, self.camera, self.known
        for island in known.setup.land:
            seascape.land(canvas, camera, island, self.picture.night)
        for number, field in enumerate(f for f in known.minefields if f.swept < f.density):
            at, radius = camera.to_screen(field.x, field.y), field.radius * camera.scale
            seascape.minefield(canvas, at, radius, BRIGHT[field.side])
            about = tips.about_mines(field)
            spot = Rect.around(at, 1.4 * radius, 1.4 * radius)
            ui.explain_at(f"mines: {number}", spot, about, "Mines", "surface rule 15")
        for side in known.sides:
            if goal := known.setup.force(side).goal:
                at, color = camera.to_screen(*goal.at), GOOD if side is self.side else BRIGHT[side]
                seascape.dotted_ring(canvas, at, goal.radius * camera.scale, faded(color, 0.7))
                name = situation.goal_name(side, goal.name)
                rim = at[0], at[1] - goal.radius * camera.scale - 10  # clear of what is in it
                if camera.view.holds(at):
                    label = rim if camera.view.holds(rim) else at
                    self.caption(label, name, faded(color, 0.9), TINY)
                self._point_to(at, name, color)

    def _eyes(self) -> list[seascape.Eye]:
        """Where the side's lookouts are, and how far they see: the two ends of each division."""
        known, picture, eyes = self.known, self.picture, []
        for division in known.commanded(self.side):
            reach = SightRanges(known, division, picture.visibility).eyes
            marks = [picture.marks[ship.name] for ship in known.ships_of(division)]
            marks = [mark for mark in marks if mark.status is AFLOAT]
            eyes += [(mark.at, float(reach)) for mark in marks[:1] + marks[1:][-1:]]
        return eyes

    def _rumours(self) -> None:
        known, enemy = self.known, self.known.opponent(self.side)
        seen, grain = [mark.at for mark in self.picture.afloat(enemy)], known.rules.sight.rumour
        missing = (Presence.UNSEEN, Presence.LOST_SIGHT)
        sought = any(mark.status in missing for mark in self.picture.marks.values())
        for number, place in enumerate(known.bridge(self.side).rumours if sought else []):
            at = self.camera.to_screen(*place)
            if not self.camera.view.holds(at) or any(math.dist(place, s) < grain for s in seen):
                continue
            seascape.dotted_ring(self.canvas, at, 15, faded(BRIGHT[enemy], 0.7))
            self.canvas.caption(at, "?", faded(BRIGHT[enemy], 0.8), SMALL_BOLD)
            spot = Rect.around(at, 30, 30)
            ui.explain_at(f"report: {number}", spot, tips.ABOUT_RUMOUR, "", "surface rule 9")

    def _point_to(self, at: Point, name: str, color: int) -> None:
        """Draws an arrow at the edge of the view toward a point that is beyond it."""
        inner = self.camera.view.inset(40, 90)
        (x, y), dx, dy = inner.centre, at[0] - inner.centre[0], at[1] - inner.centre[1]
        beyond = max(abs(dx) * 2 / inner.width, abs(dy) * 2 / inner.height)
        if not self.camera.view.holds(at):
            tail = x + dx / beyond, y + dy / beyond
            way = 22 / math.hypot(dx, dy)
            self.canvas.arrow([tail, (tail[0] + dx * way, tail[1] + dy * way)], faded(color, 0.7))
            half = measure(name, MAP)[0] / 2 - 30
            x = max(inner.x + half, min(inner.right - half, tail[0]))
            self.caption((x, tail[1] - math.copysign(16, dy)), name, color, MAP)

    def caption(self, at: Point, words: str, color: int, style: TextStyle) -> None:
        """Draws words, unless a ship or other words are in the way."""
        rect = Rect.around(at, *measure(words, style))
        if not any(map(rect.overlaps, self.taken)):
            self.taken.append(rect)
            self.canvas.caption(at, words, color, style)

    # The ships, and what is over them

    def draw_ships(self, time: float, sinking: dict[str, float]) -> None:
        """`sinking` has how far each ship that is going down has gone."""
        canvas, camera, picture = self.canvas, self.camera, self.picture
        self.hovered, marks = None, [picture.marks[name] for name in self.where]
        for spread in dict.fromkeys(picture.torpedoes):
            effects.torpedoes(canvas, camera, spread, spread.side is self.side)
        for mark in marks:
            self._under(mark, sinking.get(mark.ship.name, 1))
        for mark in sorted(marks, key=lambda mark: mark.status is AFLOAT):
            self._ship(mark, sinking.get(mark.ship.name, 1))
        for mark in sorted(marks, key=self._claim):
            if pointer.over(f"ship: {mark.ship.name}", self.bounds(mark.ship)):
                self.hovered = mark.ship
        for (kind, x, y, radius), thick in picture.clouds.items():
            at, reach = camera.to_screen(x, y), radius * camera.scale
            if camera.view.inset(-reach).holds(at):
                seed = 0 if kind == "squall" else x + y
                seascape.cloud(canvas, at, reach, seed, kind == "squall", thick)
        for division in self.known.commanded(self.side):  # which no tip should cover
            names = [ship.name for ship in self.known.ships_of(division)]
            if places := [self.where[name] for name in names if name in self.where]:
                pointer.keep_clear(Rect.holding(places).inset(-self.length))
        for mark in picture.afloat():
            if mark.burning:
                burning(canvas, self.where[mark.ship.name], self.length * 0.42, 2, time)

    def _claim(self, mark: SeenShip) -> tuple[bool, float]:
        """A sort key, by which the mouse is on the nearest ship afloat where ships overlap."""
        return mark.status is AFLOAT, -math.dist(self.where[mark.ship.name], pointer.at)

    def _under(self, mark: SeenShip, sunk: float) -> None:
        at, canvas = self.where[mark.ship.name], self.canvas
        if mark.status is Presence.SUNK:
            canvas.disc(at, self.length * 0.45 * sunk, faded(SOOT, 0.55))
            if sunk < 1:
                canvas.ring(at, self.length * (0.4 + 0.6 * sunk), faded(WHITE, 0.6 - 0.6 * sunk))
        elif mark.status is AFLOAT:
            if self.picture.night and (mark.lit or mark.burning):
                color = FIRE if mark.burning else effects.FLARE
                canvas.glow(at, self.length * 1.3, faded(color, 0.22 * mark.opacity))
            hull = self.hull(mark.ship, at, mark.heading)
            speed = min(1, mark.speed / 30) * mark.opacity
            if self.length >= DETAILED:
                ships.wake(canvas, hull, speed, mark.turning)
            else:
                apex, *rim = hull.points([(0, 0), (-0.9, 0.5 + speed), (0.9, 0.5 + speed)])
                canvas.fade(apex, rim, faded(WHITE, 0.5 * speed))

    def _ship(self, mark: SeenShip, sunk: float) -> None:
        ship, canvas, at = mark.ship, self.canvas, self.where[mark.ship.name]
        card, color = self.known.card(ship), BRIGHT[ship.side]
        hull = self.hull(ship, at, mark.heading)
        if mark.status is AFLOAT and self.length < DETAILED:
            canvas.shape(
                hull.points(ships.SMALL_HULL),
                faded(mixed(color, SOOT, 0.6 * mark.damage / card.hull), mark.opacity),
            )
            fore, aft = hull.points([(0, -0.16), (0, 0.2)])
            canvas.line(fore, aft, faded(WHITE, 0.8 * mark.opacity), hull.beam * 0.35)
        elif mark.status is AFLOAT:
            canvas.path(hull.points(ships.HULL), faded(color, mark.opacity), 1.8, closed=True)
            kind = Kind.DESTROYER if card.kind is Kind.ESCORT else card.kind
            ships.ship(canvas, hull, kind, ship.side, mark.damage / card.hull, mark.opacity)
        elif mark.status is Presence.LOST_SIGHT:
            age = max(1, self.known.turn - ship.seen)
            canvas.path(
                hull.points(ships.SMALL_HULL), faded(color, 0.15 + 0.4 / age), 1, closed=True
            )
        elif sunk < 1:
            hull = ships.Hull(at, mark.heading + 25 * sunk, hull.length * (1 - sunk / 2), hull.beam)
            ships.ship(canvas, hull, card.kind, ship.side, 1, 1 - sunk)
        else:
            seascape.wreck(canvas, at, faded(color, 0.7))

    def draw_names(self, first: Sequence[str] = ()) -> None:
        """Draws as many names as there is room for: those in `first`, and then the largest
        ships."""
        marks = sorted(self.picture.afloat(), key=lambda mark: -self.known.card(mark.ship).tons)
        marks = [mark for mark in marks if self.camera.view.holds(self.where[mark.ship.name])]
        for mark in sorted(marks, key=lambda mark: mark.ship.name not in first)[:MOST_NAMES]:
            ship, style = mark.ship, MAP_BOLD if mark.ship.name in first else MAP
            width = measure(ship.name, style)[0] + 12
            at, height = self.where[ship.name], 17 if mark.damage else 13
            places = (self.place(at, width, height, mark.heading, gap) for gap in NAME_GAPS)
            if rect := next(filter(None, places), None):
                color = faded(mixed(BRIGHT[ship.side], WHITE, 0.45), mark.opacity)
                self.lead(at, rect, faded(color, 0.3))
                spot = rect.x + 4, rect.y + 7
                if ship.side is ALLIES and self.known.card(ship).navy in ("British", "Australian"):
                    roundel(self.canvas, spot, 3.2, color)
                else:
                    emblem(self.canvas, spot, ship.side, 3.2, color)
                self.canvas.caption((rect.x + 11, rect.y + 6), ship.name, color, style, LEFT)
                if mark.damage:
                    share = mark.damage / self.known.card(ship).hull
                    gauge(self.canvas, Rect(rect.x + 11, rect.y + 14, 32, 3), share, ALARM)

    def place(
        self, at: Point, width: float, height: float, heading: float, gap: float = 4
    ) -> Rect | None:
        """Reserves room for words beside a point, abeam of a heading if it can; or returns None."""
        reach = self.length * 0.35 + gap
        near = list(
            filter(
                Rect.around(at, 2 * (reach + width) + 2, 2 * (reach + height) + 2).overlaps,
                self.taken,
            )
        )
        for turn in (90, -90, 135, -135, 45, -45, 0, 180):
            across, down = (f(math.radians(heading + turn)) for f in (math.sin, math.cos))
            out = 1 / max(abs(across), abs(down))
            centre = (
                at[0] + across * (reach + width / 2) * out,
                at[1] - down * (reach + height / 2) * out,
            )
            rect = Rect.around(centre, width, height)
            if not any(map(rect.overlaps, near)):
                self.taken.append(rect)
                return rect
        return None

    def lead(self, at: Point, words: Rect, color: int) -> None:
        """Draws a line from a ship's side to its label."""
        end = max(words.x, min(words.right, at[0])), max(words.y, min(words.bottom, at[1]))
        self.canvas.line(between(at, end, min(1, 6 / (math.dist(at, end) or 1))), end, color)

    def draw_legend(self) -> None:
        known, picture, view = self.known, self.picture, self.camera.view
        sky = situation.conditions(known.weather, picture.night, picture.visibility)
        self._chip("sky", (view.x + 10, view.y + 10), sky, TEXT, tips.ABOUT_SKY, "surface rule 9")
        rules, at = f"{known.setup.rules.capitalize()} rules", (view.x + 10, view.y + 37)
        end = self._chip("rule set", at, rules, QUIET, tips.ABOUT_RULE_SETS, "surface rule 1")
        if known.setup.briefing:
            words, about = situation.score_so_far(known), tips.about_score(known)
            self._chip("points", (end + 4, view.y + 37), words, QUIET, about, "surface rule 17")
        for number, raid in enumerate(sorted(known.raids, key=lambda raid: raid.turn)[:3]):
            words = situation.raid_timing(known, raid)
            about = f"{raid_strength(raid.flights, raid.aircraft)}."
            at = view.x + 10, view.y + 64 + 27 * number
            self._chip(f"raid: {number}", at, words, BRIGHT[raid.side], about, "surface rule 16")
        seascape.scale_bar(self.canvas, self.camera, known.rules.minutes)
        self.camera.buttons()

    def _chip(self, name: str, at: Point, words: str, color: int, about: str, rule: str) -> float:
        rect = Rect(*at, measure(words, SMALL)[0] + 18, 23)
        self.canvas.box(rect, faded(NIGHT, 0.7), 11)
        self.canvas.text((rect.x + 9, rect.centre[1]), words, color, SMALL)
        ui.explain_at(name, rect, about, "", rule)
        return rect.right
