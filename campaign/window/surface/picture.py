"""What one side sees of the sea at a moment: taken from its view, and moved on by its events."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from campaign.window.canvas import Point, between, placed
from tactical.core.events import Event
from tactical.core.sides import Side
from tactical.surface import events as ev
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import AFLOAT, NOBODY, Presence, Ship
from tactical.surface.sea import KNOT


def ahead(at: Point, heading: float, yards: float) -> Point:
    return placed([(0, 1)], at, yards, -heading)[0]


def points_of(track: Sequence[int]) -> tuple[Point, ...]:
    return tuple(zip(track[::2], track[1::2], strict=True))


@dataclass(frozen=True)
class SeenShip:
    ship: Ship  # use only its name, side and card; its state may be of another moment
    status: Presence
    at: Point
    heading: float
    speed: float
    damage: int
    burning: bool
    lit: bool = False
    track: tuple[Point, ...] = ()  # minute by minute, in the last move
    opacity: float = 1
    turning: float = 0  # degrees, in the move that is being shown


class SeenTorpedo(NamedTuple):
    """A spread of torpedoes."""

    side: Side
    at: Point
    heading: int
    step: int  # yards in a turn
    run: float
    opacity: float = 1

    def moved(self, turns: float, opacity: float = 1) -> "SeenTorpedo":
        yards = self.step * turns
        at = ahead(self.at, self.heading, yards)
        return self._replace(at=at, run=self.run + yards, opacity=opacity)


def _running(side: Side, x: int, y: int, heading: int, speed: int, run: int) -> SeenTorpedo:
    return SeenTorpedo(side, ahead((x, y), heading, run), heading, speed * KNOT, run)


@dataclass(frozen=True)
class SeaPicture:
    marks: dict[str, SeenShip]
    torpedoes: list[SeenTorpedo]
    clouds: dict[ev.PlottedCloud, float]  # how thick each is, up to 1
    night: bool
    visibility: int

    def afloat(self, side: Side | None = None) -> list[SeenShip]:
        marks = [mark for mark in self.marks.values() if mark.status is AFLOAT]
        return [mark for mark in marks if side in (None, mark.ship.side)]

    def changing(self, name: str, **changes: Any) -> "SeaPicture":
        return replace(self, marks={**self.marks, name: replace(self.marks[name], **changes)})


def picture_of(known: SurfaceBattle) -> SeaPicture:
    marks = {
        s.name: SeenShip(
            *(s, s.status, (s.x, s.y), s.heading, s.speed, s.damage, "fire" in s.troubles),
            lit=known.night and s.lit >= known.turn,
            track=points_of(s.track),
        )
        for s in known.ships
    }
    torpedoes = [
        _running(s.side, s.x, s.y, s.heading, s.speed, s.run)
        for s in known.spreads
        if s.target == NOBODY
    ]
    clouds = {
        ev.PlottedCloud("smoke" if c.side else "squall", c.x, c.y, c.radius): 1.0
        for c in known.clouds
    }
    return SeaPicture(marks, torpedoes, clouds, known.night, known.visibility)


def before_the_move(picture: SeaPicture, side: Side) -> SeaPicture:
    """The picture with a side's ships put back where their last move began."""
    for mark in picture.afloat(side):
        if mark.track:
            picture = picture.changing(mark.ship.name, at=mark.track[0])
    return picture


def followed(picture: SeaPicture, event: Event, side: Side) -> SeaPicture:
    """The picture after an event that the side has seen."""
    match event:
        case ev.Positions():
            return _plotted(picture, event, side)
        case ev.ShipHarmed():
            mark = picture.marks[event.ship]
            damage, burning = mark.damage + event.boxes, mark.burning or event.fires > 0
            return picture.changing(event.ship, damage=damage, burning=burning)
        case ev.WentDown():
            return picture.changing(event.ship, status=Presence.SUNK, at=event.at)
        case ev.StarShellFired(lit=True) | ev.SearchlightShone():
            return picture.changing(event.target, lit=True)
    return picture


def _plotted(picture: SeaPicture, event: ev.Positions, side: Side) -> SeaPicture:
    marks = dict(picture.marks)
    for mark in picture.afloat():
        gone = Presence.LEFT if mark.ship.side is side else Presence.LOST_SIGHT
        marks[mark.ship.name] = replace(mark, status=gone)
    for name, x, y, heading, speed, damage, burning, track in event.ships:
        state = (x, y), heading, speed, damage, burning
        marks[name] = SeenShip(marks[name].ship, AFLOAT, *state, track=points_of(track))
    torpedoes = [_running(*each) for each in event.torpedoes]
    clouds = dict.fromkeys(event.clouds, 1.0)
    return SeaPicture(marks, torpedoes, clouds, event.night, event.visibility)


def under_way(start: SeaPicture, end: SeaPicture, share: float) -> SeaPicture:
    """The picture part of the way through a move. Ships keep the damage that they began with."""
    marks = {name: _sailing(start.marks[name], mark, share) for name, mark in end.marks.items()}
    lanes = {(each.side, each.heading) for each in end.torpedoes}
    spent = [each for each in start.torpedoes if (each.side, each.heading) not in lanes]
    torpedoes = [each.moved(share - 1) for each in end.torpedoes]
    torpedoes += [each.moved(share, 1 - share**3) for each in spent]
    clouds = dict.fromkeys(start.clouds, 1 - share)
    clouds |= {cloud: 1 if cloud in start.clouds else share for cloud in end.clouds}
    return SeaPicture(marks, torpedoes, clouds, end.night, end.visibility)


def _sailing(was: SeenShip, now: SeenShip, share: float) -> SeenShip:
    if was.status is not AFLOAT:
        astern = ahead(now.at, now.heading, now.speed * KNOT * (share - 1))
        return replace(now, at=astern, opacity=share**2) if now.status is AFLOAT else now
    if now.status not in (AFLOAT, Presence.SUNK):
        return replace(was, opacity=1 - 0.7 * share)
    if was.at == now.at and was.heading == now.heading:
        return was
    path = now.track if now.track[:1] == (was.at,) and now.track[-1] == now.at else (was.at, now.at)
    leg = min(len(path) - 2, int(share * (len(path) - 1)))
    turn = (now.heading - was.heading + 180) % 360 - 180
    return replace(
        was,
        at=between(path[leg], path[leg + 1], share * (len(path) - 1) - leg),
        heading=was.heading + turn * share,
        speed=was.speed + (now.speed - was.speed) * share,
        turning=turn * 2 * share * (1 - share),
    )
