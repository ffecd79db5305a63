"""Draws a picture of the plot: squalls, searches, tracks, contacts, strikes and groups."""

import math

from campaign.text.carrier.sea import hints
from campaign.window.art.aircraft import outline_of
from campaign.window.art.marks import emblem
from campaign.window.canvas import CENTRE, Point, Rect, clockwise, placed
from campaign.window.carrier.sea.pen import PlotPen
from campaign.window.carrier.sea.picture import (
    ContactSymbol,
    GroupSymbol,
    PlotPicture,
    StrikeSymbol,
    ahead,
    heading_to,
    miles_flown,
)
from campaign.window.theme import (
    ALARM,
    BRIGHT,
    DEEP,
    GOLD,
    MAP_BOLD,
    NIGHT,
    PAPER,
    QUIET,
    STEEL,
    TEXT,
    WHITE,
    faded,
    mixed,
    rgb,
)
from tactical.carrier.kinds import AirRole
from tactical.carrier.plot.charts import PlotCharts
from tactical.carrier.plot.kinds import Source
from tactical.carrier.plot.state import NO_COURSE, Search
from tactical.core.sides import Side

SCOUTING, CLOUD = rgb(0x8FE0E6), rgb(0x93A3B5)
SIZE = 24  # of the square in which a symbol is clicked
HULL = clockwise(
    [(0, -1.3), (0.42, -0.6), (0.5, 0.2), (0.38, 1), (-0.38, 1), (-0.5, 0.2), (-0.42, -0.6)]
)
DIAMOND = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)]
LOBES = [ahead((0, 0), -n * 7.5, 0.9 + 0.13 * abs(math.sin(n * math.pi / 6))) for n in range(48)]
VEE = [(0.0, -5.0), (-8.0, 4.0), (8.0, 4.0)]  # the aircraft that stand for a strike
TRAIL = 30  # miles, behind a scout
LARGEST_TINT = 150  # points: a contact's circle is not filled beyond this radius


def draw_ground(pen: PlotPen, charts: PlotCharts, picture: PlotPicture) -> None:
    """Draws all that lies under the orders, and keeps labels off the places of the symbols."""
    for place, radius in picture.squalls:
        _squall(pen, place, radius)
    for side, search in picture.searches:
        _search(pen, side, search, miles_flown(charts, search, picture.time))
    for contact in picture.contacts:
        _circle(pen, contact)
    for group in picture.groups:
        _track(pen, group)
    places = [each.place for each in picture.groups] + [each.place for each in picture.contacts]
    for place in places + [strike.place for strike in picture.strikes]:
        pen.keep_clear(Rect.around(pen.at(place), SIZE, SIZE))


def draw_symbols(pen: PlotPen, picture: PlotPicture, selected: str = "") -> None:
    for contact in picture.contacts:
        _contact(pen, contact)
    for strike in picture.strikes:
        _strike(pen, strike, strike.name == selected)
    for group in sorted(picture.groups, key=lambda group: group.name == selected):
        _group(pen, group, group.name == selected)


def draw_labels(pen: PlotPen, picture: PlotPicture) -> None:
    for group in picture.groups:
        pen.label(group.place, group.name, TEXT, [(group.alert, ALARM)])
    for contact in picture.contacts:
        title = f"{contact.name} · {hints.NEW}" if contact.is_news else contact.name
        color = GOLD if contact.is_news else _ink(contact)
        pen.label(
            contact.place, title, color, [(contact.words, TEXT if contact.is_news else QUIET)]
        )
    for strike in picture.strikes:
        pen.label(strike.place, strike.name, _strike_ink(strike), [(strike.words, QUIET)])
    for place, _ in picture.squalls:
        pen.note(place, hints.SQUALL, CLOUD, False)


def _squall(pen: PlotPen, place: Point, miles: float) -> None:
    at, radius, canvas = pen.at(place), miles * pen.camera.scale, pen.canvas
    outline = placed(LOBES, at, radius)
    canvas.shape(clockwise(outline), faded(CLOUD, 0.2))
    canvas.path(outline, faded(CLOUD, 0.35), 1, closed=True)
    for x, y in placed(
        [(-0.4, -0.5), (0, -0.55), (0.4, -0.5), (-0.2, 0.45), (0.2, 0.45)], at, radius
    ):
        canvas.line((x + 2, y - 3), (x - 2, y + 4), faded(CLOUD, 0.55))


def _search(pen: PlotPen, side: Side, search: Search, flown: float) -> None:
    """Draws a search that is in the air: its fan, and each scout on its line."""
    if not 0 < flown < 2 * search.reach:
        return
    start, is_out = (search.x, search.y), flown <= search.reach
    edge = pen.arc(start, search.reach, search.bearing, search.arc)
    outline = edge if search.arc == 360 else [pen.at(start), *edge]
    pen.canvas.path(outline, faded(SCOUTING, 0.3 if is_out else 0.14), 1, closed=True)
    shape = outline_of(AirRole.FIGHTER, False, side)
    for line in search.lines:
        heading = line if is_out else line + search.arc / (2 * len(search.lines))
        place = ahead(start, heading, flown if is_out else 2 * search.reach - flown)
        if is_out:
            pen.line(ahead(start, heading, max(0, flown - TRAIL)), place, faded(SCOUTING, 0.3))
        points = placed(shape, pen.at(place), 6, heading if is_out else heading + 180)
        pen.canvas.shape(points, faded(SCOUTING, 0.9 if is_out else 0.55))


def _ink(contact: ContactSymbol) -> int:
    if contact.source is Source.MARK:
        return GOLD
    is_vague = contact.source is Source.BRIEFING
    return mixed(BRIGHT[contact.side], QUIET, 0.5) if is_vague else BRIGHT[contact.side]


def _circle(pen: PlotPen, contact: ContactSymbol) -> None:
    color, radius = _ink(contact), contact.circle * pen.camera.scale
    if radius < SIZE / 2:
        return
    if contact.source in (Source.BRIEFING, Source.BEARING):
        pen.dashed_ring(contact.seen_at, contact.circle, faded(color, 0.55), 1.3)
        return
    strength = max(0.0, 1 - radius / LARGEST_TINT)
    if strength:
        pen.canvas.disc(pen.at(contact.seen_at), radius, faded(color, 0.2 * strength))
    pen.ring(contact.seen_at, contact.circle, faded(color, 0.22 + 0.5 * strength))
    pen.canvas.disc(pen.at(contact.seen_at), 2, color)
    pen.dashes(contact.seen_at, contact.place, faded(color, 0.6))


def _track(pen: PlotPen, group: GroupSymbol) -> None:
    if group.ashore or len(group.track) < 2:
        return
    points, color = [pen.at(place) for place in group.track], faded(BRIGHT[group.side], 0.6)
    pen.canvas.path(points, color, 1.5)
    for point in points[:-1:2]:
        pen.canvas.disc(point, 2, color)


def _airfield(pen: PlotPen, at: Point, side: Side) -> None:
    pen.canvas.disc(at, 10, DEEP[side])
    pen.canvas.ring(at, 10, BRIGHT[side], 1.5)
    for heading in (55, 160):
        pen.canvas.line(ahead(at, heading, 7), ahead(at, heading, -7), PAPER, 2.2)


def _contact(pen: PlotPen, contact: ContactSymbol) -> None:
    at, color, canvas = pen.at(contact.place), _ink(contact), pen.canvas
    if contact.source is Source.AIRFIELD:
        _airfield(pen, at, contact.side)
        return
    if contact.source is Source.MARK:
        canvas.ring(at, 6, color, 1.5)
        for heading in (0, 90):
            canvas.line(ahead(at, heading, 10), ahead(at, heading, -10), color)
        return
    if contact.is_news:
        canvas.glow(at, 34, faded(GOLD, 0.55))
        canvas.ring(at, 17, GOLD, 1.5)
    if contact.course != NO_COURSE:
        canvas.arrow(placed([(0, -9), (0, -30)], at, 1, contact.course), color, 1.4)
    is_vague = contact.source in (Source.BRIEFING, Source.BEARING)
    is_solid = contact.has_carriers and not is_vague
    canvas.shape(placed(DIAMOND, at, 11), DEEP[contact.side] if is_solid else faded(NIGHT, 0.8))
    canvas.path(placed(DIAMOND, at, 11), color, 1.6, closed=True)
    letter = "?" if contact.source is Source.BRIEFING else contact.name.split()[-1]
    canvas.text(at, letter, WHITE if is_solid else color, MAP_BOLD, CENTRE)


def _strike_ink(strike: StrikeSymbol) -> int:
    return STEEL if strike.is_homing else mixed(BRIGHT[strike.side], WHITE, 0.45)


def _strike(pen: PlotPen, strike: StrikeSymbol, is_selected: bool) -> None:
    at, color = pen.at(strike.place), _strike_ink(strike)
    if not strike.is_homing:
        pen.line(strike.start, strike.place, faded(color, 0.45), 1.5)
    pen.dashes(strike.place, strike.end, faded(color, 0.35 if strike.is_homing else 0.7), 1.3)
    if strike.is_searching:
        pen.dashed_ring(strike.place, 22 / pen.camera.scale, color)
    if is_selected:
        pen.canvas.ring(at, 18, GOLD, 2)
    is_there = math.dist(strike.place, strike.end) < 1
    heading = heading_to(strike.start if is_there else strike.place, strike.end)
    shape = outline_of(AirRole.BOMBER, False, strike.side)
    pen.canvas.glow(at, 20, faded(NIGHT, 0.8))
    for centre in placed(VEE, at, 1, heading):
        pen.canvas.shape(placed(shape, centre, 7, heading), color)


def _group(pen: PlotPen, group: GroupSymbol, is_selected: bool) -> None:
    at, canvas = pen.at(group.place), pen.canvas
    if group.alert:
        canvas.glow(at, 30, faded(ALARM, 0.6))
    if is_selected:
        canvas.ring(at, 17, GOLD, 1.6)
    if group.ashore:
        _airfield(pen, at, group.side)
        return
    outline = placed(HULL, at, 11.5, group.course)
    canvas.shape(outline, DEEP[group.side])
    canvas.path(outline, mixed(BRIGHT[group.side], WHITE, 0.35), 1.5, closed=True)
    emblem(canvas, at, group.side, 3.2, PAPER)
