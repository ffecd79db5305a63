"""Surface rule 13: torpedoes run, are sighted, and hit."""

from __future__ import annotations

from dataclasses import dataclass

from tactical.core.geometry import Point, offset, relative, within
from tactical.core.steps import Step
from tactical.surface.cards import Torpedo
from tactical.surface.events import TorpedoAttack, TubesReloaded, WakesSeen, WrongSector
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import AFLOAT, NOBODY, Ship, TorpedoSpread
from tactical.surface.rules.rolls import D12, itemised, makes_need, net_modifier
from tactical.surface.rules.shots import target_modifiers
from tactical.surface.rules.surprise import is_surprised
from tactical.surface.rules.torpedo_orders import SECTOR, loaded
from tactical.surface.sea import END_ON, KNOT, SLICES, bearing, closest_approach


def angle_between(a: int, b: int) -> int:
    return abs((a - b + 180) % 360 - 180)


def torpedo_of(game: SurfaceBattle, spread: TorpedoSpread) -> Torpedo:
    """The type of a spread's torpedoes. If the firer is unknown, as in an imagined battle, it is
    the first type that the side carries."""
    ships = [game.ships[spread.firer]] if spread.firer != NOBODY else game.ships
    cards = [game.card(ship) for ship in ships if ship.side is spread.side]
    return next(card.torpedo for card in cards if card.torpedo)


def run_over(spread: TorpedoSpread, turns: int) -> tuple[Point, Point]:
    """Where a spread is, and where it will be after so many turns."""
    start, far = (spread.x, spread.y, spread.heading), spread.run + spread.speed * KNOT * turns
    return offset(start, spread.run), offset(start, min(spread.reach, far))


def nears(spread: TorpedoSpread, ship: Ship, yards: int) -> bool:
    """Whether a spread will pass within so many yards of a ship's present place this turn."""
    (x1, y1), (x2, y2) = run_over(spread, 1)
    return closest_approach(x1 - ship.x, y1 - ship.y, x2 - ship.x, y2 - ship.y) <= yards


def crossing(game: SurfaceBattle, spread: TorpedoSpread, ship: Ship) -> int:
    """The yards that a spread has run where a ship's track crosses it this turn, or 0."""
    rules, start = game.rules.torpedo, (spread.x, spread.y, spread.heading)
    near = max(spread.run, rules.arms_after, 1)
    far, lane = min(spread.reach, spread.run + spread.speed * KNOT), rules.lane
    ahead, aside = relative(start, ship.track[0], ship.track[1])
    for i in range(2, 2 * SLICES + 1, 2):
        to_ahead, to_aside = relative(start, ship.track[i], ship.track[i + 1])
        in_lane = min(aside, to_aside) <= lane and max(aside, to_aside) >= -lane
        if in_lane and min(ahead, to_ahead) <= far and max(ahead, to_ahead) >= near:
            return max(near, min(far, (ahead + to_ahead) // 2))
        ahead, aside = to_ahead, to_aside
    return 0


def table_need(game: SurfaceBattle, run: int, count: int) -> int:
    rows, table = game.rules.torpedo.rows, game.fixed.rule_set.torpedo
    row = table[min(len(rows) - 1, len([most for most in rows if most < run]))]
    return row[min(count, len(row)) - 1]


def plain_modifiers(game: SurfaceBattle, spread: TorpedoSpread, ship: Ship) -> list[str]:
    """The modifiers of a torpedo attack that the firer can see."""
    names = target_modifiers(game, ship)
    if spread.target == NOBODY and not END_ON <= angle_between(spread.heading, ship.heading) <= (
        180 - END_ON
    ):
        names.append("end on")
    return names


def _modifiers(game: SurfaceBattle, spread: TorpedoSpread, ship: Ship) -> list[str]:
    names = plain_modifiers(game, spread, ship)
    return [*names, "target surprised"] if is_surprised(game, game.division_of(ship)) else names


def attack(game: SurfaceBattle, spread: TorpedoSpread, ship: Ship, run: int) -> None:
    """Rolls a spread's attack on a ship. After a hit with a roll under the number of torpedoes, it
    rolls again with one torpedo fewer."""
    rules, torpedo = game.rules.torpedo, torpedo_of(game, spread)
    names, count, hits, duds = _modifiers(game, spread, ship), spread.count, 0, 0
    modifier, faces = net_modifier(names, rules.modifiers), game.fixed.rule_set.torpedo_die
    first_need = table_need(game, run, count) + modifier
    rolls: list[int] = []
    while count:
        first = len(rolls)
        if not makes_need(game.dice, faces, table_need(game, run, count) + modifier, rolls):
            break
        if game.dice.roll(100) <= torpedo.duds:
            duds += 1
        else:
            hits += 1
            ship.blasts.append(
                torpedo.warhead * (rules.deep_percent if spread.deep else 100) // 100
            )
        if rolls[first] >= count:
            break
        count -= 1
    spread.count -= hits + duds
    if hits:
        game.report(ship)
    noticed = hits or duds or spread.sighted or spread.side is ship.side
    shown, heading = itemised(names, rules.modifiers), spread.heading
    if noticed:
        seen = TorpedoAttack(ship.name, ship.at, hits, duds, rolls, first_need, shown, heading)
        game.show(ship, seen)
    if not (noticed and game.in_sight(ship)) and _firer_watches(game, spread, ship):
        at = game.reports[ship.id].at
        told = TorpedoAttack(ship.name, at, hits, duds, rolls, first_need, shown, heading)
        game.note(spread.side, told)


def _firer_watches(game: SurfaceBattle, spread: TorpedoSpread, ship: Ship) -> bool:
    """Whether the ship is an enemy that the firing side had in sight before this move."""
    return spread.side is not ship.side and game.reports[ship.id].status is AFLOAT


def _run_on_track(game: SurfaceBattle, spread: TorpedoSpread, ships: list[Ship]) -> None:
    x, y = offset((spread.x, spread.y, spread.heading), spread.run)
    consorts = game.ships[spread.firer].division if spread.firer != NOBODY else NOBODY
    lane = 2 * game.rules.torpedo.lane  # room enough for its corners
    met: list[tuple[int, int]] = []
    for ship in ships:
        if not within(ship.x - x, ship.y - y, (spread.speed + ship.speed + 1) * KNOT + lane):
            continue
        if ship.id in spread.passed or (spread.deep and game.card(ship).small):
            continue
        if ship.side is spread.side and ship.division == consorts:
            continue
        if run := crossing(game, spread, ship):
            met.append((run, ship.id))
    for run, index in sorted(met):
        if spread.count:
            spread.passed.append(index)
            attack(game, spread, game.ships[index], run)


def _arrive_in_sector(game: SurfaceBattle, spread: TorpedoSpread) -> None:
    ship = game.ships[spread.target]
    dx, dy = ship.x - spread.x, ship.y - spread.y
    unmoved = within(dx, dy, game.rules.torpedo.lane)
    if ship.status is not AFLOAT:
        return
    if unmoved or angle_between(bearing(dx, dy), spread.heading) * 2 <= SECTOR:
        attack(game, spread, ship, spread.reach)
    elif _firer_watches(game, spread, ship):
        game.note(spread.side, WrongSector(ship.name, game.reports[ship.id].at))


@dataclass(frozen=True)
class TorpedoesRun(Step):
    def run(self, game: SurfaceBattle) -> None:
        ships = [ship for ship in game.ships if ship.status is AFLOAT]
        for spread in game.spreads:
            if spread.target == NOBODY:
                _run_on_track(game, spread, ships)
            elif spread.run + spread.speed * KNOT >= spread.reach:
                _arrive_in_sector(game, spread)
            spread.run += spread.speed * KNOT
        game.spreads = [each for each in game.spreads if each.run < each.reach and each.count]
        for ship in ships:
            if ship.reloads and ship.empty:
                _reload(game, ship)


def _reload(game: SurfaceBattle, ship: Ship) -> None:
    """Advances a ship's reloading, which goes on only in turns when its main battery is silent."""
    ship.reloading += 1 if ship.engaged == NOBODY else 0
    if ship.reloading >= game.rules.torpedo.reload_turns:
        ship.reloads, ship.reloading, ship.empty = ship.reloads - 1, 0, 0
        if loaded(game, ship):
            game.note(ship.side, TubesReloaded(ship.name))


@dataclass(frozen=True)
class WakesSighted(Step):
    """Rolls for the enemy to see each spread that is about to pass near an alert ship of his."""

    def run(self, game: SurfaceBattle) -> None:
        rules = game.rules.torpedo
        near = rules.sighted_within
        for spread in game.spreads:
            if spread.sighted or spread.target != NOBODY:
                continue
            for ship in game.afloat(game.opponent(spread.side)):
                if nears(spread, ship, near) and not game.division_of(ship).asleep:
                    need = torpedo_of(game, spread).wake
                    need = need * rules.night_wake_percent // 100 if game.night else need
                    spread.sighted = game.dice.roll(D12) <= need
                    if spread.sighted:
                        game.note(ship.side, WakesSeen(ship.name))
                    break
