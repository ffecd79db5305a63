"""Aircraft from above. Japanese wings are rounded and Allied ones square, besides their colors."""

from functools import cache

from campaign.window.art.marks import emblem
from campaign.window.canvas import Canvas, Point, clockwise, placed
from campaign.window.theme import ALARM, GOLD, NIGHT, WHITE, faded, rgb
from tactical.carrier.charts import Aircraft
from tactical.carrier.kinds import AirRole, Payload
from tactical.core.sides import ALLIES, JAPAN, Side

SPANS = {AirRole.FIGHTER: 0.8, AirRole.BOMBER: 0.95, AirRole.TORPEDO: 1.1}
PAINT = {
    JAPAN: {AirRole.FIGHTER: 0xF1ECDC, AirRole.BOMBER: 0xE3C9A8, AirRole.TORPEDO: 0xC2CE9A},
    ALLIES: {AirRole.FIGHTER: 0xA9D2FF, AirRole.BOMBER: 0x72B0FF, AirRole.TORPEDO: 0x74CFDB},
}


@cache
def outline_of(role: AirRole, twin: bool, side: Side) -> list[Point]:
    """An aircraft's outline, about two units each way, with its nose up."""
    span, tail = (1.2, 0.95) if twin else (SPANS[role], 0.7 if role is AirRole.FIGHTER else 0.85)
    engine = [(0.28, -0.39), (0.28, -0.64), (0.46, -0.64), (0.46, -0.36)] if twin else []
    square = [(span, -0.3), (span, -0.06)]
    round_ = [(span - 0.14, -0.29), (span, -0.17), (span - 0.12, -0.04)]
    half = [
        *[(0.07, -0.85 if twin else -0.72), (0.13, -0.6), (0.13, -0.41), *engine],
        *(round_ if side is JAPAN else square),
        *[(0.13, 0.1), (0.07, tail - 0.26), (0.36, tail - 0.15), (0.36, tail - 0.02), (0.03, tail)],
    ]
    return clockwise(half + [(-x, y) for x, y in reversed(half)])


def shadow(canvas: Canvas, at: Point, heading: float, size: float, aircraft: Aircraft) -> None:
    shape = outline_of(aircraft.role, _is_twin(aircraft), ALLIES)
    canvas.shape(placed(shape, at, size / 2, heading), faded(NIGHT, 0.3))


def plane(
    canvas: Canvas,
    at: Point,
    heading: float,
    size: float,
    aircraft: Aircraft,
    side: Side,
    opacity: float = 1,
) -> None:
    shape = outline_of(aircraft.role, _is_twin(aircraft), side)
    canvas.shape(
        placed(shape, at, size / 2, heading), faded(rgb(PAINT[side][aircraft.role]), opacity)
    )
    if size >= 20:
        out = SPANS[aircraft.role] * 0.68
        left, right, fore, aft = placed(
            [(-out, -0.16), (out, -0.16), (0, -0.33), (0, 0.05)], at, size / 2, heading
        )
        canvas.line(fore, aft, faded(NIGHT, 0.6 * opacity), size / 16)
        for wing in (left, right):
            mark = faded(rgb(0xD5372B) if side is JAPAN else WHITE, opacity)
            emblem(canvas, wing, side, size / 17, mark)


def weapon(canvas: Canvas, at: Point, heading: float, size: float, load: str) -> None:
    """Draws an aircraft's load over it: a long torpedo or a round bomb."""
    if load == Payload.TORPEDO:
        nose, tail = placed([(0, -0.55), (0, 0.5)], at, size / 2, heading)
        canvas.line(nose, tail, NIGHT, size / 10 + 2)
        canvas.line(nose, tail, GOLD, size / 10)
    elif load == Payload.BOMB:
        canvas.disc(at, size / 9 + 1, NIGHT)
        canvas.disc(at, size / 9, ALARM)


def _is_twin(aircraft: Aircraft) -> bool:
    return aircraft.land_only and not aircraft.is_fighter
