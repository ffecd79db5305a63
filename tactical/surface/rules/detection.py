"""Surface rule 9: what each division can see."""

from __future__ import annotations

from dataclasses import dataclass

from tactical.core.geometry import within
from tactical.core.sides import Side
from tactical.core.steps import Step
from tactical.surface.events import (
    EnemySighted,
    PlottedCloud,
    PlottedMinefield,
    PlottedShip,
    PlottedSpread,
    Positions,
)
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import AFLOAT, NOBODY, Division, Presence, Ship
from tactical.surface.rules.rolls import D12
from tactical.surface.rules.smoke import clouded
from tactical.surface.rules.surprise import sound_alarm
from tactical.surface.secrets import known_clouds, known_minefields, known_spreads


class SightRanges:
    """The yards at which a division finds a ship: by `eyes`, when the ship is `lit`, and by
    `radar`."""

    def __init__(self, game: SurfaceBattle, division: Division, visibility: int) -> None:
        rules, night = game.rules.sight, game.night
        self.eyes = visibility * (game.card(game.leader(division)).optics if night else 100) // 100
        self.lit = 0
        if night:
            self.lit = max(self.eyes, min(rules.lit_most, visibility * rules.lit_percent // 100))
        self.radar: int = rules.radar[max([game.radar(ship) for ship in game.ships_of(division)])]
        if division.asleep:
            self.eyes, self.radar = self.eyes * rules.asleep_percent // 100, 0
            self.lit = self.lit * rules.asleep_percent // 100
        self.small_percent: int = rules.small_percent


class PossibleSighting:
    """An enemy ship that is near enough for a division to find, with nothing in the way."""

    def __init__(self, ship: Ship, yards: int, limit: int, by_eye: bool, plain: bool) -> None:
        self.ship = ship
        self.yards = yards
        self.limit = limit  # the greatest range at which it could be found
        self.by_eye = by_eye
        self.plain = plain  # it is lit up, or is already being followed


def _glimpse(
    game: SurfaceBattle, division: Division, look: SightRanges, ship: Ship
) -> PossibleSighting | None:
    nearest = game.leader(division)
    yards = nearest.yards_to(ship)
    for place in range(1, len(division.ships)):
        other = game.ships[division.ships[place]]
        if other.yards_to(ship) < yards:
            nearest, yards = other, other.yards_to(ship)
    size = look.small_percent if game.card(ship).small else 100
    lit = look.lit > 0 and game.is_lit(ship)
    eyes, radar = look.lit if lit else look.eyes * size // 100, look.radar * size // 100
    if yards > max(eyes, radar) or game.fixed.land_between(nearest.x, nearest.y, ship.x, ship.y):
        return None
    by_eye = yards <= eyes and not clouded(game, nearest.x, nearest.y, ship.x, ship.y)
    if not by_eye and yards > radar:
        return None
    plain = (lit and by_eye) or ship.id in division.sees
    return PossibleSighting(ship, yards, max(eyes if by_eye else 0, radar), by_eye, plain)


def _detected(
    game: SurfaceBattle, division: Division, glimpses: list[PossibleSighting]
) -> list[PossibleSighting]:
    """The ships that the salvo rules' rolls find: one roll for the nearest, and one for the
    rest."""
    rules = game.rules.salvo
    found, dim = [g for g in glimpses if g.plain], [g for g in glimpses if not g.plain]
    dim.sort(key=lambda glimpse: glimpse.yards)
    bonus = game.fixed.crews[division.ships[0]] + (rules.warned if division.warned else 0)
    bonus += 0 if game.night else rules.daylight
    for batch in [dim] if found else [dim[:1], dim[1:]]:
        if batch:
            roll, bands = game.dice.roll(D12) - bonus, len(rules.detection)
            found += [g for g in batch if roll <= rules.detection[g.yards * bands // (g.limit + 1)]]
        if not found:
            break
    return found


def look_out(game: SurfaceBattle) -> None:
    """Works out which enemy ships each division sees, and updates the reports of them."""
    before = [report.status for report in game.reports]
    for report in game.reports:
        stale = report.seen < game.turn or not game.in_sight(game.ships[report.id])
        if report.status is AFLOAT and stale:
            report.status = Presence.LOST_SIGHT
    visibility = game.visibility
    for side in game.sides:
        enemies = game.afloat(game.opponent(side))
        for division in game.commanded(side):
            look = SightRanges(game, division, visibility)
            glimpses = [g for ship in enemies if (g := _glimpse(game, division, look, ship))]
            if game.fixed.salvo and glimpses:
                glimpses = _detected(game, division, glimpses)
            division.sees = [glimpse.ship.id for glimpse in glimpses]
            division.by_radar = [glimpse.ship.id for glimpse in glimpses if not glimpse.by_eye]
            if glimpses:
                sound_alarm(game, division, True)
        watched = [False] * len(game.ships)
        for division in game.commanded(side):
            for index in division.sees:
                watched[index] = True
        for ship in enemies:
            if watched[ship.id]:
                game.report(ship)
                game.contact = game.turn
        new = [s.name for s in enemies if watched[s.id] and before[s.id] is not AFLOAT]
        if new:
            game.note(side, EnemySighted(new))
        _notice(game, side, visibility)


def _notice(game: SurfaceBattle, side: Side, visibility: int) -> None:
    """Marks the enemy's smoke that a side can see, and drops the rumours that it has reached."""
    own, bridge = game.afloat(side), game.bridge(side)
    for cloud in game.clouds:
        if cloud.side is not side and not cloud.sighted:
            cloud.sighted = _near(own, cloud.x, cloud.y, visibility)
    grain = game.rules.sight.rumour
    bridge.rumours = [
        place for place in bridge.rumours if not _near(own, place[0], place[1], grain)
    ]


def _near(ships: list[Ship], x: int, y: int, yards: int) -> bool:
    return any(within(ship.x - x, ship.y - y, yards) for ship in ships)


@dataclass(frozen=True)
class Detection(Step):
    def run(self, game: SurfaceBattle) -> None:
        look_out(game)
        plot_positions(game)


def plot_positions(game: SurfaceBattle) -> None:
    """Tells each side all that it can see, so that the turn can be drawn again."""
    for side in game.sides:
        known = [s if s.side is side else game.reports[s.id] for s in game.ships]
        ships = [_plotted(ship) for ship in known if ship.status is AFLOAT]
        spreads = [
            PlottedSpread(s.side, s.x, s.y, s.heading, s.speed, s.run)
            for s in known_spreads(side, game.spreads)
            if s.target == NOBODY
        ]
        clouds = [
            PlottedCloud("smoke" if c.side else "squall", c.x, c.y, c.radius)
            for c in known_clouds(side, game.clouds)
        ]
        fields = known_minefields(side, game.minefields)
        mines = [PlottedMinefield(f.x, f.y, f.radius) for f in fields]
        game.note(side, Positions(game.visibility, game.night, ships, spreads, clouds, mines))


def _plotted(s: Ship) -> PlottedShip:
    burning = "fire" in s.troubles
    return PlottedShip(s.name, s.x, s.y, s.heading, s.speed, s.damage, burning, s.track.copy())
