"""Orders as they are drawn on the sea: courses, arcs, lines of fire and torpedoes' lanes."""

import math
from itertools import pairwise

from campaign.text.surface import situation
from campaign.window.art.ships import SMALL_HULL
from campaign.window.canvas import CENTRE, Point, Rect, between, clockwise, measure, placed
from campaign.window.pointer import pointer
from campaign.window.surface import seascape
from campaign.window.surface.effects import flights
from campaign.window.surface.order_input import OrderInput
from campaign.window.surface.picture import ahead
from campaign.window.surface.plan import OrderPlan, PlannedCourse
from campaign.window.surface.sea_view import SeaView
from campaign.window.theme import (
    ALARM,
    BRIGHT,
    GOLD,
    GOOD,
    MAP,
    MAP_BOLD,
    NIGHT,
    QUIET,
    TEXT,
    WHITE,
    faded,
)
from tactical.core.geometry import Pose
from tactical.core.topics import Topic
from tactical.surface import previews
from tactical.surface.pieces import AFLOAT, NOBODY, Ship, TorpedoSpread
from tactical.surface.rules.torpedo_orders import SECTOR
from tactical.surface.sea import ARCS, KNOT

FAN = 62  # points: how far out the guns that bear are counted
LEAST_RING_GAP = 26


class OrderMarks:
    def __init__(self, sea: SeaView, inputs: OrderInput, plan: OrderPlan) -> None:
        self.sea, self.inputs, self.plan = sea, inputs, plan
        self.canvas, self.camera, self.game = sea.canvas, sea.camera, plan.game
        self.picked = [self.game.ships[ship.id] for ship in inputs.ships]
        self._ranges: list[tuple[Point, str]] = []
        self.courses = []
        if inputs.topic is Topic.PLOT_ORDERS:
            self.courses = [plan.course(division) for division in self.game.commanded(inputs.side)]

    def _screen(self, pose: Pose | Point) -> Point:
        return self.camera.to_screen(pose[0], pose[1])

    def draw_under(self) -> None:
        topic = self.inputs.topic
        for ship in self.picked[:1] if topic in (Topic.PLOT_ORDERS, Topic.GUN_ORDERS) else []:
            poses = [c.stations[ship.name] for c in self.courses if ship.name in c.stations]
            self._arcs(ship, poses[0] if poses else ship.pose)
            for pose in poses:
                self._range_after(ship, pose)
        for spread in {(s.x, s.y, s.heading, s.run): s for s in self.game.spreads}.values():
            self._lane(spread)
        for ship in self.game.afloat(self.game.opponent(self.inputs.side)):
            if situation.by_radar_alone(self.game, ship):
                at, radius = self._screen(ship.pose), self.sea.length * 0.6 + 4
                seascape.dotted_ring(self.canvas, at, radius, faded(GOOD, 0.8))
        if topic is not Topic.GUN_ORDERS:
            self._enemy_moves()
        for course in self.courses:
            self._course(course)
        if topic is Topic.GUN_ORDERS:
            self._lines_of_fire()
        elif topic is Topic.EMERGENCY_TURNS:
            self._veers()

    def draw_over(self) -> None:
        sea, inputs = self.sea, self.inputs
        for ship in self.picked:
            self.canvas.ring(sea.where[ship.name], sea.length * 0.6, faded(WHITE, 0.8), 1.5)
        for ship in inputs.known.afloat(inputs.known.opponent(inputs.side)):
            if inputs.at_ship(ship):
                opacity = 1 if ship is sea.hovered else 0.5
                self.canvas.ring(sea.where[ship.name], sea.length * 0.6, faded(GOLD, opacity), 1.5)
        if sea.hovered and self.picked:  # no tip should cover the line between them
            ends = [sea.where[ship.name] for ship in (*self.picked, sea.hovered)]
            firers = [ship.id for ship in self.picked]
            for spread in [s for s in self.game.spreads if s.firer in firers and not s.run]:
                yards = self.picked[0].yards_to(sea.hovered)
                ends.append(self._screen(ahead((spread.x, spread.y), spread.heading, yards)))
            pointer.keep_clear(Rect.holding(ends).inset(-sea.length))
        if inputs.noticed in sea.where:
            self.canvas.ring(sea.where[inputs.noticed], sea.length * 0.6 + 4, GOLD, 2)
        if inputs.dragged and inputs.topic is not Topic.PLOT_ORDERS:
            self.canvas.dashes(sea.where[inputs.dragged.name], pointer.at, faded(WHITE, 0.5))
        for at, words in self._ranges:
            sea.taken.append(Rect.around(at, measure(words, MAP_BOLD)[0] + 12, 17))
            self._pill(sea.taken[-1], words, QUIET)
        for course in sorted(self.courses, key=lambda course: not self._is_picked(course)):
            self._label(course)
        if inputs.topic is Topic.GUN_ORDERS:
            self._chances()
        self._raids()

    # Courses

    def _is_picked(self, course: PlannedCourse) -> bool:
        return any(ship.id in course.division.ships for ship in self.picked)

    def _color(self, course: PlannedCourse) -> int:
        """Red for a course into danger, and gold for one that is only proposed."""
        steering = ("course", "speed", "withdraw")
        proposed = any(
            a.unit == course.division.name and a.verb in steering
            for a in filter(self.inputs.is_notable, self.plan.proposed)
        )
        return ALARM if course.danger else GOLD if proposed else TEXT

    def _course(self, course: PlannedCourse) -> None:
        canvas, sea, color = self.canvas, self.sea, self._color(course)
        color = faded(color, 1 if self._is_picked(course) else 0.7)
        points, end = list(dict.fromkeys(map(self._screen, course.track))), course.track[-1]
        if len(points) < 2:
            return
        canvas.path(points, color, 2 if self._is_picked(course) else 1.4)
        division = course.division
        onward = (
            end[2] if division.plot or division.withdrawing or division.errand else division.course
        )
        beyond = ahead(end[:2], onward, self.game.leader(division).speed * KNOT)
        canvas.dashes(points[-1], self._screen(beyond), faded(color, 0.35))
        if division.errand:
            canvas.dashes(points[-1], self._screen(self.game.ships[division.mark].pose), color)
        for name, pose in course.stations.items():
            hull = sea.hull(self.game.ship_named(name), self._screen(pose), pose[2])
            canvas.path(hull.points(SMALL_HULL), faded(color, 0.55), 1, closed=True)
        leader = self.game.leader(division).name
        held = pointer.over(f"course: {leader}", Rect.around(points[-1], 26, 26))
        canvas.disc(points[-1], 6 if held else 4, color)
        middles = [between(start, end, 0.5) for start, end in pairwise(points)]
        sea.taken += [Rect.around(at, 14, 14) for at in points + middles]

    def _label(self, course: PlannedCourse) -> None:
        words = " · ".join(filter(None, [course.plot, course.words]))
        words += f" · into {course.danger}" if course.danger else ""
        if not (self._is_picked(course) or course.danger):
            words = course.plot
        end, width = course.track[-1], measure(words, MAP_BOLD)[0] + 12
        rect = self.sea.place(self._screen(end), width, 18, end[2] - 90) if words else None
        if rect:
            self._pill(rect, words, self._color(course))

    def _pill(self, rect: Rect, words: str, color: int) -> None:
        self.canvas.box(rect, faded(NIGHT, 0.8), 8)
        self.canvas.text(rect.centre, words, color, MAP_BOLD, CENTRE)

    def _enemy_moves(self) -> None:
        """Marks where each enemy will be after a move, if he holds his course."""
        for ship in self.game.afloat(self.game.opponent(self.inputs.side)):
            there = self._screen(ahead((ship.x, ship.y), ship.heading, ship.speed * KNOT))
            if ship.speed:
                self.canvas.dashes(self._screen(ship.pose), there, faded(BRIGHT[ship.side], 0.45))
                self.canvas.ring(there, 2.5, faded(BRIGHT[ship.side], 0.6))

    def _range_after(self, ship: Ship, pose: Pose) -> None:
        """Draws the range from a ship's planned place to the nearest enemy after his move."""
        enemies = self.game.afloat(self.game.opponent(ship.side))
        places = [ahead((each.x, each.y), each.heading, each.speed * KNOT) for each in enemies]
        for place in sorted(places, key=lambda place: math.dist(place, pose[:2]))[:1]:
            ends = self._screen(pose), self._screen(place)
            self.canvas.line(*ends, faded(WHITE, 0.25))
            self._ranges.append(
                (between(*ends, 0.6), f"{round(math.dist(place, pose[:2]), -2):,.0f} yd")
            )

    def _veers(self) -> None:
        """Draws an arrow from each ship whose heading the emergency turn would change."""
        for ship in self.game.afloat(self.inputs.side):
            if ship.heading != self.inputs.known.ships[ship.id].heading:
                at, length = self.sea.where[ship.name], self.sea.length
                self.canvas.arrow([at, placed([(0, -1.5)], at, length, ship.heading)[0]], GOLD, 1.5)

    # Guns

    def _arcs(self, ship: Ship, pose: Pose) -> None:
        """Draws the main battery's arcs with the guns that bear, and a ring for each range row."""
        canvas, at = self.canvas, self._screen(pose)
        for main in self.game.card(ship).batteries[:1]:
            arcs, turn = previews.arcs(ship, main), pose[2] - ship.heading
            most, reach = max([guns for *_, guns in arcs], default=1), main.gun.reach
            for first, last, guns in arcs:
                first, last = first + turn, last + turn
                fan = seascape.arc(at, FAN, first + 1, last - 1)
                canvas.shape(clockwise([at, *fan]), faded(WHITE, 0.02 + 0.08 * (guns / most) ** 2))
                spot = placed([(0, -FAN * 0.78)], at, 1, (first + last) / 2)[0]
                canvas.text(spot, str(guns), faded(WHITE, 0.55), MAP, CENTRE)
                self.sea.taken.append(Rect.around(spot, *measure(str(guns), MAP)))
            for edge, _ in ARCS:
                far = placed([(0, -reach)], at, self.camera.scale, pose[2] + edge)[0]
                canvas.line(at, far, faded(WHITE, 0.1))
            inner: float = FAN - LEAST_RING_GAP
            for yards in [*(row for row in main.gun.rows if row < reach), reach]:
                radius = yards * self.camera.scale
                if radius > inner + LEAST_RING_GAP or yards == reach:
                    inner, opacity = radius, 0.3 if yards == reach else 0.1
                    seascape.ring_in(canvas, self.camera.view, at, radius, faded(WHITE, opacity))
                    spot = at[0], at[1] + radius * (1 if at[1] < self.camera.view.centre[1] else -1)
                    self.sea.caption(spot, f"{yards:,}", faded(QUIET, 0.6), MAP)

    def _lines_of_fire(self) -> None:
        where, picked = self.sea.where, [ship.name for ship in self.picked]
        for name, shots in self.plan.shots.items():
            ship, strength = self.game.ship_named(name), 1 if name in picked else 0.45
            for shot in shots:
                if shot.battery == "main":
                    ordered = ship.target == self.game.ship_named(shot.target).id
                    color = faded(TEXT if ordered else GOLD, strength * (0.45 + 0.5 * shot.chance))
                    self.canvas.line(where[name], where[shot.target], color, 1.6 * strength + 0.4)
                elif name in picked:
                    self.canvas.dashes(where[name], where[shot.target], faded(GOLD, 0.4))

    def _chances(self) -> None:
        where, picked = self.sea.where, [ship.name for ship in self.picked]
        for name, shots in sorted(self.plan.shots.items(), key=lambda each: each[0] not in picked):
            for shot in [shot for shot in shots if shot.battery == "main"]:
                for share in (0.3, 0.42, 0.54, 0.2, 0.66):
                    rect = Rect.around(between(where[name], where[shot.target], share), 36, 16)
                    if not any(map(rect.overlaps, self.sea.taken)):
                        self.sea.taken.append(rect)
                        self._pill(rect, f"{shot.chance:.0%}", GOLD if shot.pierces else QUIET)
                        break

    # Torpedoes and aircraft

    def _lane(self, spread: TorpedoSpread) -> None:
        """Draws where torpedoes have yet to run, with a bar for each turn."""
        canvas, own = self.canvas, spread.side is self.inputs.side
        fresh = own and not spread.run and self.inputs.launches
        color = faded(GOLD if own else ALARM, 0.6 if fresh or not own else 0.3)
        if spread.target != NOBODY:
            at, half = self._screen((spread.x, spread.y)), SECTOR / 2
            turns = -(-spread.reach // (spread.speed * KNOT))
            radius = max(
                30, self.game.ships[spread.target].speed * KNOT * turns * self.camera.scale
            )
            radius = radius if any(ship.id == spread.firer for ship in self.picked) else 34
            sector = seascape.arc(at, radius, spread.heading - half, spread.heading + half)
            canvas.path([at, *sector], color, 1.2, closed=True)
            if fresh:
                canvas.dashes(self._screen(self.game.ships[spread.firer].pose), at, color)
            return
        points = [self._screen(point) for point in previews.run_ahead(spread)]
        half = max(3, self.game.rules.torpedo.lane * self.camera.scale)
        for start, end in pairwise(points if fresh else points[:2]):
            canvas.dashes(start, end, color)
            left, right = placed([(-half, 0), (half, 0)], end, 1, spread.heading)
            canvas.line(left, right, color, 1.5)

    def _raids(self) -> None:
        for raid in self.game.raids:
            if raid.turn == self.game.turn and raid.target != NOBODY and raid.flights:
                target = self.game.ships[raid.target]
                if target.status is AFLOAT:
                    at = self.sea.where[target.name]
                    way_in = placed([(0, 70 if raid.pressed else 120)], at, 1, 60)[0]
                    self.canvas.dashes(way_in, at, GOLD)
                    flights(self.canvas, way_in, 60, raid.flights, raid.side)
