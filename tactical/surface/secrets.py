"""What a side may know of the pieces that are not wholly its own."""

from __future__ import annotations

from typing import Final

from tactical.core.geometry import offset
from tactical.core.sides import Side
from tactical.surface.pieces import NEVER, NOBODY, AirRaid, Cloud, Minefield, Ship, TorpedoSpread
from tactical.surface.sea import KNOT

GUESSED_RUN: Final = 3  # the turns for which the enemy's torpedoes are assumed to run on


def fill_report(report: Ship, ship: Ship, turn: int) -> None:
    """Copies what can be seen of a ship into its report. The track is copied only if the ship was
    in sight all the way."""
    if report.x != ship.x or report.y != ship.y or not ship.speed:
        followed = ship.track[:2] == [report.x, report.y] and report.seen != NEVER
        report.track = ship.track.copy() if followed else []
    report.status, report.seen = ship.status, turn
    report.x, report.y, report.heading, report.speed = ship.x, ship.y, ship.heading, ship.speed
    report.lit, report.evading, report.aground = ship.lit, ship.evading, ship.aground
    report.damage, report.lost = ship.damage, ship.lost
    if ship.troubles or report.troubles:
        report.troubles = [trouble for trouble in ship.troubles if trouble == "fire"]


def known_spreads(side: Side, spreads: list[TorpedoSpread]) -> list[TorpedoSpread]:
    """A side's own spreads, without the ships that they have passed, and the enemy's sighted wakes,
    without their launching points."""
    known = []
    for s in spreads:
        if s.side is side:
            own = TorpedoSpread(
                side, s.firer, s.x, s.y, s.heading, s.speed, s.reach, s.count, s.deep, s.run
            )
            own.target = s.target
            known.append(own)
        elif s.sighted:
            x, y = offset((s.x, s.y, s.heading), s.run)
            reach = s.speed * KNOT * GUESSED_RUN
            known.append(
                TorpedoSpread(s.side, NOBODY, x, y, s.heading, s.speed, reach, 1, sighted=True)
            )
    return known


def known_clouds(side: Side, clouds: list[Cloud]) -> list[Cloud]:
    return [
        Cloud(cloud.side, cloud.x, cloud.y, cloud.radius, cloud.until)
        for cloud in clouds
        if cloud.side is side or cloud.side is None or cloud.sighted
    ]


def known_minefields(side: Side, fields: list[Minefield]) -> list[Minefield]:
    """A side's own minefields, as if never found or swept, and the enemy's charted ones."""
    known = []
    for f in fields:
        if f.side is side:
            known.append(Minefield(side, f.x, f.y, f.radius, f.density, False, f.live_from))
        elif f.charted:
            known.append(Minefield(f.side, f.x, f.y, f.radius, f.density, True, 0, f.swept))
    return known


def known_raids(side: Side, raids: list[AirRaid], turn: int) -> list[AirRaid]:
    """A side's own raids, and the enemy's that arrive this turn, without their targets."""
    return [
        raid
        if raid.side is side
        else AirRaid(raid.name, raid.side, raid.aircraft, raid.flights, turn)
        for raid in raids
        if raid.side is side or raid.turn == turn
    ]
