"""The gunfire, flak and hits of a move, drawn by how far the move has gone."""

from collections.abc import Mapping, Sequence

from campaign.text.carrier.raids import harm_captions
from campaign.window.art.effects import FIRE, SOOT, blast, explosion, scatter, splash, tag, tracers
from campaign.window.camera import Camera
from campaign.window.canvas import Canvas, Point
from campaign.window.theme import ALARM, GOLD, QUIET, faded
from tactical.carrier import events as ev
from tactical.core.events import Event

OPENS_FIRE = 0.35  # how far through a move the guns fire


def draw_events(
    canvas: Canvas,
    camera: Camera,
    events: Sequence[Event],
    where: Mapping[str, Point],
    progress: float,
) -> None:
    """Draws the fire and the hits of a move. `where` has each ship and aircraft, by name."""
    age, size = (progress - OPENS_FIRE) / (1 - OPENS_FIRE), max(9, 26 * camera.scale)
    if age <= 0:
        return
    for number, event in enumerate(events):
        match event:
            case ev.AirShot() | ev.SiteStrafed() if {event.plane, event.target} <= where.keys():
                tracers(canvas, where[event.plane], where[event.target], age, GOLD)
            case ev.LightFlak() if {event.ship, event.target} <= where.keys():
                tracers(canvas, where[event.ship], where[event.target], age, faded(FIRE, 0.8))
            case ev.HeavyFlak() if target := where.get(event.target):
                dx, dy = (0, 0) if event.hit else scatter(number + target[0] // 40)
                spot = target[0] + dx * size * 1.8, target[1] + dy * size * 1.8
                canvas.disc(spot, size * (0.25 + 0.35 * age), faded(SOOT, 0.85 - 0.4 * age))
                canvas.disc(spot, size * 0.22, faded(FIRE, 1 - 2 * age))
            case ev.BombMissed():
                splash(canvas, camera.to_screen(event.x, event.y), size, age)
            case ev.BombHit() | ev.HullHit() if event.ship in where:
                _hit(canvas, event, where[event.ship], scatter(number), size, age)
            case ev.PlaneShotDown() | ev.PlaneCrashed() if event.plane in where:
                blast(canvas, where[event.plane], size * 0.7, age)
    for name, (words, harmed) in harm_captions(events).items():
        if at := where.get(name):
            tag(canvas, (at[0], at[1] - size * (2.4 + age)), words, ALARM if harmed else QUIET)


def _hit(
    canvas: Canvas,
    hit: ev.BombHit | ev.HullHit,
    ship: Point,
    offset: Point,
    size: float,
    age: float,
) -> None:
    spot = ship[0] + offset[0] * size * 0.4, ship[1] + offset[1] * size * 0.8
    if isinstance(hit, ev.HullHit):
        splash(canvas, spot, size * 1.8, age)
    explosion(canvas, spot, size * (1 if hit.damage else 0.5), age)
