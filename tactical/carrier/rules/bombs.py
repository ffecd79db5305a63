"""Carrier rule 10: level bombing and dive bombing."""

from __future__ import annotations

from tactical.carrier.charts import Aircraft, CarrierCharts, ManoeuvreCard
from tactical.carrier.events import BombHit, BombMissed
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import ManoeuvreKind, Payload
from tactical.carrier.pieces import DESTROYED, CarrierTable, Missile, Plane, Target
from tactical.carrier.rules.aim import stray
from tactical.carrier.rules.air_damage import AircraftCriticalHit, draw
from tactical.carrier.rules.ship_damage import (
    damage_target,
    hangar_is_open,
    hit_parked_aircraft,
    set_fires,
)
from tactical.core.geometry import (
    Point,
    Pose,
    covers,
    forward,
    length,
    offset,
    overlap,
    relative,
    sector,
)


def can_bomb(charts: CarrierCharts, card: ManoeuvreCard, level: int) -> bool:
    """Whether a bomb may be released with a card that is played from this level."""
    return card.kind is not ManoeuvreKind.BOMB_DIVE or level in charts.dive_levels


def bomb_flight(
    charts: CarrierCharts, aircraft: Aircraft, card: ManoeuvreCard, level: int
) -> tuple[int, int]:
    """How far a bomb dropped after this card goes in a move, and how many moves it falls. It is
    first placed one such move ahead of the aircraft."""
    if card.kind is ManoeuvreKind.BOMB_DIVE:
        return charts.base[0], 0
    straight = aircraft.fast_straight if card.fast else aircraft.slow_straight
    arrow = card.ahead if card.kind is ManoeuvreKind.STALL else straight.ahead
    return charts.base[0] + arrow, charts.fall_moves[level - 1]


def bomb_error(game: CarrierBattle, plane: Plane, card: ManoeuvreCard, aimed_at: Point) -> int:
    """The largest error of a trained crew's bomb. It is less ashore, and more from level flight if
    the ship nearest the point of aim is under way."""
    rules, table = game.charts.rules, game.tables[plane.table]
    diving = card.kind is ManoeuvreKind.BOMB_DIVE
    error: int = rules.aim.dive if diving else rules.aim.level[plane.level - 1]
    if table.ashore:
        return error * rules.aim.ashore // 100
    ships = game.standing(table)
    if diving or game.aircraft(plane).skip_bombs or not ships:
        return error
    nearest = min(ships, key=lambda ship: length(ship.x - aimed_at[0], ship.y - aimed_at[1]))
    return error * rules.aim.under_way // 100 if nearest.speed(rules.ships.full_speed) else error


def drop_bomb(game: CarrierBattle, plane: Plane) -> None:
    charts, aircraft = game.charts, game.aircraft(plane)
    plane.handled = game.turn
    if plane.dud:
        plane.load, plane.dud = Payload.NONE, False
        return
    card = aircraft.cards[plane.last]
    step, moves = bomb_flight(charts, aircraft, card, plane.level)
    usual = bomb_error(game, plane, card, offset(plane.pose, step * (1 + moves)))
    x, y = offset(plane.pose, step + stray(game, plane, usual), stray(game, plane, usual))
    plane.load = Payload.NONE
    bomb = Missile(Payload.BOMB, plane.id, plane.table, x, y, plane.heading, step, moves)
    if moves:
        game.missiles.append(bomb)
    else:
        burst(game, bomb)


def let_bombs_fall(game: CarrierBattle, table: CarrierTable) -> None:
    for bomb in [m for m in game.missiles if m.load is Payload.BOMB and m.table == table.id]:
        bomb.x, bomb.y = offset(bomb.pose, bomb.speed)
        bomb.moves -= 1
        if bomb.moves == 0:
            burst(game, bomb)
    game.missiles = [missile for missile in game.missiles if missile.moves > 0]


def burst(game: CarrierBattle, bomb: Missile) -> None:
    plane, base = game.planes[bomb.plane], game.charts.base
    standing = game.standing(game.tables[bomb.table])
    struck = [t for t in standing if overlap(bomb.pose, base, t.pose, game.card(t).size)]
    if not struck:
        game.announce(BombMissed(plane.name, bomb.x, bomb.y))
    for target in struck:
        bomb_hit(game, plane, target, bomb.pose)


def bomb_hit(game: CarrierBattle, plane: Plane, target: Target, bomb: Pose) -> None:
    """Does full damage if the bomb's card covers the target's centre, and half if it only
    touches."""
    rules = game.charts.rules.bombs
    direct = covers(bomb, game.charts.base, target.x, target.y)
    heavy = game.aircraft(plane).bomb > rules.heavy_above
    draws = [draw(game, rules.damage) for _ in range(2 if heavy else 1)]
    points = sum(
        [points for points, special in draws if special is not AircraftCriticalHit.EXPLOSION]
    )
    points = max(0, points - game.card(target).armor)
    boxes, fires = points if direct else points // 2, target.fires
    for _, special in draws:
        if special is AircraftCriticalHit.EXPLOSION:
            boxes += _explosion(game, target, bomb, direct)
        elif special is not AircraftCriticalHit.NONE and not game.card(target).ashore:
            _special(game, target, bomb, special)
    boxes = min(boxes, target.hull - target.damage)
    game.announce(BombHit(game.turn, plane.name, target.name, direct, boxes, target.fires - fires))
    damage_target(game, target, boxes)
    if boxes:
        hit_parked_aircraft(game, target, hangar_is_open(game, target))


def _sector_under(game: CarrierBattle, ship: Target, bomb: Pose) -> int:
    ahead, aside = relative(ship.pose, bomb[0], bomb[1])
    return sector(ahead, aside, game.card(ship).size)


def _explosion(game: CarrierBattle, target: Target, bomb: Pose, direct: bool) -> int:
    """Applies a draw of an explosion, and returns the boxes that it takes."""
    rules = game.charts.rules.bombs
    if direct and not target.is_carrier:
        return target.hull
    if game.card(target).ashore:
        return rules.near_explosion_ashore
    target.sectors[_sector_under(game, target, bomb)] = DESTROYED
    if target.is_carrier:
        set_fires(game, target, rules.carrier_explosion_fires if direct else 1)
    return rules.carrier_explosion if direct else rules.near_explosion


def _special(game: CarrierBattle, ship: Target, bomb: Pose, special: AircraftCriticalHit) -> None:
    if special is AircraftCriticalHit.FIRE:
        set_fires(game, ship, 1)
    elif special is AircraftCriticalHit.SMOKE:
        for gun, mount in enumerate(game.card(ship).mounts):
            x, y, _ = forward(ship.pose, mount)
            if ship.guns[gun] != DESTROYED and covers(bomb, game.charts.base, x, y):
                ship.guns[gun] = DESTROYED
                return
    elif ship.sectors[_sector_under(game, ship, bomb)] != DESTROYED:
        ship.sectors[_sector_under(game, ship, bomb)] = game.charts.rules.flak.suppressed_moves
