"""Surface rule 5: collisions, ramming, and land."""

from __future__ import annotations

from tactical.core.geometry import within
from tactical.surface.charts import DamageResult
from tactical.surface.events import CollisionRoll, TouchedLand
from tactical.surface.game import SurfaceBattle
from tactical.surface.pieces import AFLOAT, Ship
from tactical.surface.rules.damage import DamageDone
from tactical.surface.rules.divisions import fall_out
from tactical.surface.rules.rolls import D12
from tactical.surface.rules.straddle import column_for
from tactical.surface.rules.tows import slip_tow
from tactical.surface.sea import (
    ABOUT,
    BOW,
    KNOT,
    PORT,
    SLICES,
    STARBOARD,
    arc_of,
    closest_approach,
    turned,
)


def _halt(game: SurfaceBattle, ship: Ship, minute: int) -> None:
    """Stops a ship where it was at a minute of its move."""
    ship.x, ship.y, ship.speed = ship.track[2 * minute], ship.track[2 * minute + 1], 0
    ship.track = ship.track[: 2 * minute] + [ship.x, ship.y] * (SLICES + 1 - minute)
    slip_tow(game, ship)
    fall_out(game, ship).errand = ""


def run_aground(game: SurfaceBattle) -> None:
    for ship in game.ships if game.fixed.islands else []:
        for minute in range(SLICES if ship.status is AFLOAT else 0):
            x1, y1, x2, y2 = ship.track[2 * minute : 2 * minute + 4]
            if island := game.fixed.land_between(x1, y1, x2, y2):
                _halt(game, ship, minute)
                _roll_to_ground(game, ship, island.name)
                break


def _roll_to_ground(game: SurfaceBattle, ship: Ship, shore: str) -> None:
    roll, rules = game.dice.roll(D12), game.rules.damage
    ship.aground = roll <= rules.grounds_need
    game.show(ship, TouchedLand(ship.name, ship.at, shore, roll, ship.aground))
    if ship.aground:
        damage = DamageDone(game, ship, "grounding")
        damage.suffer(DamageResult(rules.grounding), True)
        damage.record()
    else:
        ship.heading = game.division_of(ship).course = turned(ship.heading, ABOUT)


def _meeting(a: Ship, b: Ship, reach: int) -> int:
    """The minute, from 1, in which two ships come within reach; or 0."""
    p, q = a.track, b.track
    for i in range(0, 2 * SLICES, 2):
        x, y = p[i] - q[i], p[i + 1] - q[i + 1]
        to_x, to_y = p[i + 2] - q[i + 2], p[i + 3] - q[i + 3]
        parting = i == 0 and x * (to_x - x) + y * (to_y - y) >= 0
        if not parting and closest_approach(x, y, to_x, to_y) <= reach:
            return i // 2 + 1
    return 0


def _errand(game: SurfaceBattle, ship: Ship, other: Ship) -> str:
    """The errand on which a ship has been sent to another, or ""."""
    if ship.towing == other.id:
        return "tow"
    division = game.division_of(ship)
    return division.errand if division.mark == other.id else ""


def collide(game: SurfaceBattle) -> None:
    ships, reach = [s for s in game.ships if s.status is AFLOAT], game.fixed.rule_set.collision
    divisions = [ship.division for ship in ships]  # as they sailed: one that is struck falls out
    for index, a in enumerate(ships):
        for place in range(index + 1, len(ships)):
            b = ships[place]
            if not within(a.x - b.x, a.y - b.y, (a.speed + b.speed + 2) * KNOT + reach):
                continue
            if (a.side is b.side and divisions[index] == divisions[place]) or not (
                a.speed or b.speed
            ):
                continue
            minute = _meeting(a, b, reach) if a.status is AFLOAT and b.status is AFLOAT else 0
            if minute and "tow" not in (_errand(game, a, b), _errand(game, b, a)):
                _roll_to_collide(game, a, b, minute)


def _strikes_abeam(ship: Ship, other: Ship, minute: int, rams: bool) -> bool:
    """Whether a ship's bow hits the other's side, judged by where they were just before."""
    i = 2 * minute - 2
    x, y, other_x, other_y = ship.track[i], ship.track[i + 1], other.track[i], other.track[i + 1]
    bow_on = rams or arc_of((x, y, ship.heading), other_x, other_y) == BOW
    on_its_beam = arc_of((other_x, other_y, other.heading), x, y) in (PORT, STARBOARD)
    return ship.speed > 0 and bow_on and on_its_beam


def _roll_to_collide(game: SurfaceBattle, a: Ship, b: Ship, minute: int) -> None:
    a_rams, b_rams = _errand(game, a, b) == "ram", _errand(game, b, a) == "ram"
    if game.fixed.salvo:
        rolls = [game.dice.roll(D12)]
        struck = rolls[0] <= game.rules.salvo.collision_need
    else:
        rolls = [game.dice.d6(), game.dice.d6()]
        lead = rolls[0] - rolls[1]
        struck = lead == 0 or (a_rams and lead == 1) or (b_rams and lead == -1)
    abeam = [_strikes_abeam(a, b, minute, a_rams), _strikes_abeam(b, a, minute, b_rams)]
    if struck:
        _halt(game, a, minute)
        _halt(game, b, minute)
    if a.side is not b.side:
        game.report(a)
        game.report(b)
    roll = CollisionRoll(a.name, a.at, b.name, rolls, struck)
    game.note(a.side if a.side is b.side else None, roll)
    if struck:
        _collision_damage(game, b, a, abeam[0])
        _collision_damage(game, a, b, abeam[1])


def _collision_damage(game: SurfaceBattle, ship: Ship, other: Ship, rammed_abeam: bool) -> None:
    own, its, damage = game.card(ship), game.card(other), DamageDone(game, ship, "collision")
    if game.fixed.salvo:
        difference = abs(own.tons - its.tons)
        table = game.rules.salvo.collision_damage
        row = ([each for each in table if each[0] <= difference] or [table[0]])[-1]
        damage.hull(row[1] if own.tons >= its.tons else row[2])
    else:
        rules = game.rules.straddle
        attack = its.defence * (rules.ram_factor if rammed_abeam else rules.collision_factor)
        column = rules.columns[column_for(game, attack, own.defence)]
        damage.hull(rules.collision_hull * column.hull[game.dice.d6() - 1])
        damage.armament(column.armament[game.dice.d6() - 1])
        damage.trouble("flooding")
    damage.record()
