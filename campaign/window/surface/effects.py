"""Gun flashes, shells, splashes, lights, torpedoes and aircraft, each as a function of the time."""

import math

from campaign.window.art.aircraft import PAINT, outline_of
from campaign.window.art.effects import (
    FIRE,
    SOOT,
    blast,
    explosion,
    scatter,
    splash,
)
from campaign.window.camera import Camera
from campaign.window.canvas import Canvas, Point, between, placed
from campaign.window.surface.animations import BURST, FLIGHT, LIGHTING, RAID, SAILING
from campaign.window.surface.picture import SeenTorpedo
from campaign.window.theme import ALARM, GOLD, NIGHT, WHITE, faded, rgb
from tactical.carrier.kinds import AirRole
from tactical.core.events import Event
from tactical.core.sides import ALLIES, JAPAN, Side
from tactical.surface import events as ev

FLARE = rgb(0xFFF3C4)
WAKE = 2500  # yards of wake that are drawn behind torpedoes
MOST_SPLASHES, MOST_AIRCRAFT = 5, 9


def heading_between(start: Point, end: Point) -> float:
    """The heading from one point of the screen to another."""
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))


def plume(canvas: Canvas, at: Point, size: float, age: float) -> None:
    """A column of water that leaps up, and falls back into its foam."""
    height = 1.9 * math.sin(math.pi * age**0.6)
    foam, *rim = placed(
        [(0, 0), (-0.6, 0), (0, -0.3), (0.6, 0), (0, 0.3), (-0.6, 0)], at, size * (0.7 + age)
    )
    canvas.fade(foam, rim, faded(WHITE, 0.8 * (1 - age)))
    column = [(-0.2, 0), (-0.13, -height * 0.8), (0, -height), (0.13, -height * 0.8), (0.2, 0)]
    canvas.shape(placed(column, at, size), faded(WHITE, 0.85 - 0.5 * age))


def torpedoes(canvas: Canvas, camera: Camera, spread: SeenTorpedo, own: bool) -> None:
    at, tail = camera.to_screen(*spread.at), camera.scale * (min(WAKE, spread.run) if own else WAKE)
    color = faded(GOLD if own else ALARM, spread.opacity)
    for aside in (-3.5, 0, 3.5):
        nose, stern = placed([(aside, abs(aside) - 7), (aside, abs(aside))], at, 1, spread.heading)
        for share in (1, 0.6, 0.3):
            behind = aside * (1 - share / 2), max(4, tail * share)
            end = placed([behind], at, 1, spread.heading)[0]
            canvas.line(stern, end, faded(WHITE, 0.13 * spread.opacity), 1.2)
        canvas.line(nose, stern, color, 2)


def flights(canvas: Canvas, at: Point, heading: float, count: int, side: Side) -> None:
    """Draws a raid's aircraft in a vee."""
    side = side if side is JAPAN else ALLIES
    shape = outline_of(AirRole.BOMBER, False, side)
    vee = [((n + 1) // 2 * (-1) ** n, (n + 1) // 2 * 0.8) for n in range(min(count, MOST_AIRCRAFT))]
    for x, y in placed(vee, at, 19, heading):
        canvas.shape(placed(shape, (x + 9, y + 11), 9, heading), faded(NIGHT, 0.3))
        canvas.shape(placed(shape, (x, y), 10, heading), rgb(PAINT[side][AirRole.BOMBER]))


class SurfaceEffects:
    """Draws an animation's events at one moment. `size` is about a third of a ship's length."""

    def __init__(self, camera: Camera, size: float, night: bool, now: float) -> None:
        self.canvas, self.camera = Canvas(), camera
        self.size, self.night, self.now = size, night, now

    def draw(self, events: list[tuple[float, Event]], sides: dict[str, Side]) -> None:
        """`sides` gives the enemy of each ship, by the ship's name."""
        for number, (moment, event) in enumerate(events):
            age = (self.now - moment) / BURST
            at = self.camera.to_screen(*event.at) if isinstance(event, ev.PlacedEvent) else (0, 0)
            match event:
                case ev.SalvoFired():
                    self._salvo(event, at, moment, number)
                case ev.StarShellFired():
                    self._star_shell(event, at, number)
                case ev.SearchlightShone():
                    self._beam(self.camera.to_screen(*event.origin), at)
                case ev.ShipBombed():
                    self._air_attack(event, at, sides[event.ship], age)
                case ev.RaidArrived():
                    self._raid(event)
                case ev.WentDown(how="blows up") if 0 < age < 1.5:
                    explosion(self.canvas, at, self.size * 2.4, age / 1.5)
                case ev.MineStruck() | ev.CollisionRoll(struck=True) | ev.TouchedLand(aground=True):
                    self._under_water(at, 1, age)
                case ev.TorpedoAttack():
                    self._under_water(at, event.hits, age)

    def _salvo(self, event: ev.SalvoFired, at: Point, lands: float, seed: int) -> None:
        canvas, source = self.canvas, self.camera.to_screen(*event.origin)
        size = self.size * (0.55 + event.inches / 20)
        flown, age = (self.now - lands) / FLIGHT + 1, (self.now - lands) / BURST
        way = heading_between(source, at)
        if 0 < flown < 0.6:
            if self.night:
                canvas.glow(source, size * 4.5, faded(FIRE, 0.6 - flown))
            tongue = [(0, -2.2), (0.55, -0.8), (0, -0.2), (-0.55, -0.8)]
            canvas.shape(placed(tongue, source, size, way), faded(FIRE, 1 - flown / 0.6))
            canvas.shape(placed(tongue, source, size * 0.6, way), faded(FLARE, 1 - flown / 0.6))
        for shell in range(min(MOST_SPLASHES, (event.guns + 1) // 2 + 1)):
            dx, dy = scatter(seed * 7 + shell)
            off = 0 if event.hits else 2.6 * (-1) ** seed  # over, or short
            spot = placed([(dx * 1.3, dy * 1.3 + off)], at, self.size, way)[0]
            if 0 < flown < 1:
                head, tail = (_lob(source, spot, max(0, flown - lag)) for lag in (0, 0.07))
                canvas.line(tail, head, faded(FLARE if self.night else GOLD, 0.9), 1.4)
            elif 0 < age < 1 and event.hits and not shell:
                hit = explosion if event.pierced else blast
                hit(canvas, between(at, spot, 0.3), size * 0.7, age)
            elif 0 < age < 1:
                plume(canvas, spot, size, age)

    def _star_shell(self, event: ev.StarShellFired, at: Point, seed: int) -> None:
        dx, dy = scatter(seed + 3)
        off = self.size * (1.2 if event.lit else 7)
        spot, share = (at[0] + dx * off, at[1] - abs(dy) * off), self.now / LIGHTING
        if share < 1:
            self.canvas.disc(_lob(self.camera.to_screen(*event.origin), spot, share), 1.5, FLARE)
            return
        spot = spot[0] + 2 * self.now, spot[1] + 3 * self.now
        reach = self.size * (7 if event.lit else 3.5)
        self.canvas.glow(spot, reach, faded(FLARE, 0.3 * min(1, share - 1)))
        self.canvas.glow(spot, 9, FLARE)
        self.canvas.disc(spot, 2 + 0.4 * math.sin(self.now * 30 + seed), WHITE)

    def _beam(self, source: Point, at: Point) -> None:
        way, far = heading_between(source, at), math.dist(source, at) * 1.35
        width, color = self.size * 2.6, faded(FLARE, 0.38 * min(1, self.now / LIGHTING))
        shape = [(0, -far * 0.12), (0, 0), (-width, -far), (width, -far), (0, 0)]
        core, *rim = placed(shape, source, 1, way)
        self.canvas.fade(core, rim, color)
        self.canvas.glow(source, 9, WHITE)

    def _under_water(self, at: Point, hits: int, age: float) -> None:
        for hit in range(hits if 0 < age < 1 else 0):
            spot = at[0] + scatter(hit)[1] * self.size * 0.6, at[1] + hit * self.size * 0.4
            splash(self.canvas, spot, self.size * 2, age)
            explosion(self.canvas, spot, self.size, age)

    def _air_attack(self, event: ev.ShipBombed, at: Point, side: Side, age: float) -> None:
        for flight in range(min(MOST_AIRCRAFT, len(event.rolls))):
            dx, dy = scatter(flight + 0.3)
            spot = at[0] + dx * self.size * 2.4, at[1] + dy * self.size * 2.4
            if 0 < age < 1:
                plume(self.canvas, spot, self.size * 1.5, age)
            elif -0.6 < age <= 0:  # flak
                self.canvas.disc((spot[0] - 20, spot[1] + 12), 8 + 8 * age, faded(SOOT, 0.6))
        self._under_water(at, event.hits, age)
        place = placed([(0, 240 * (SAILING - self.now))], at, 1, 60)[0]
        flights(self.canvas, place, 60, len(event.rolls), side)

    def _raid(self, event: ev.RaidArrived) -> None:
        view = self.camera.view
        at = between((view.x, view.bottom - 60), (view.right, view.y + 60), self.now / RAID)
        way = heading_between((view.x, view.bottom - 60), (view.right, view.y + 60))
        flights(self.canvas, at, way, event.flights, event.side)


def _lob(start: Point, end: Point, share: float) -> Point:
    x, y = between(start, end, share)
    return x, y - math.dist(start, end) * 0.3 * share * (1 - share)
