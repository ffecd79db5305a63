"""Carrier rule 11: torpedoes, and the crashes and collisions that count as them."""

from __future__ import annotations

from tactical.carrier.charts import Aircraft, ManoeuvreCard
from tactical.carrier.events import (
    HullHit,
    HullPart,
    HullWeapon,
    PlaneCrashed,
    TorpedoDropped,
    TorpedoKept,
)
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Cause, ManoeuvreKind, Payload
from tactical.carrier.pieces import CarrierTable, Missile, Plane, Target
from tactical.carrier.rules.aim import stray
from tactical.carrier.rules.decks import lose
from tactical.carrier.rules.manoeuvres import flown
from tactical.carrier.rules.ship_damage import damage_target, hit_parked_aircraft, set_fires
from tactical.core.geometry import (
    BOW,
    STERN,
    Pose,
    forward,
    offset,
    overlap,
    relative,
    sector,
)


def can_drop_torpedo(
    aircraft: Aircraft, last: ManoeuvreCard, card: ManoeuvreCard, level: int
) -> bool:
    """Whether a torpedo may be dropped: at level 1, on a slow straight or a stall. An aircraft with
    bay doors needs its last card to have been slow too."""
    steady = card is aircraft.slow_straight or card.kind is ManoeuvreKind.STALL
    return steady and level == 1 and not (aircraft.bay_doors and last.fast)


def drop_torpedo(game: CarrierBattle, plane: Plane) -> None:
    """Drops the torpedo, unless the front edge of the base is over a ship or no ship is ahead."""
    length, width = game.charts.base
    nose = forward(plane.pose, length // 2)
    ships = game.standing(game.tables[plane.table])
    if any(overlap(nose, (0, width), ship.pose, game.card(ship).size) for ship in ships):
        game.tell(plane.side, TorpedoKept(plane.name, "it is over a ship"))
        return
    if not any(relative(nose, ship.x, ship.y)[0] > 0 for ship in ships):
        game.tell(plane.side, TorpedoKept(plane.name, "no ship is ahead"))
        return
    aim, aircraft = game.charts.rules.aim, game.aircraft(plane)
    x, y = offset(
        plane.pose, length, stray(game, plane, aim.torpedo * aircraft.torpedo_error // 100)
    )
    degrees = aim.torpedo_degrees * aircraft.torpedo_error // 100
    heading = (plane.heading + stray(game, plane, degrees)) % 360
    speed, moves = aircraft.torpedo_speed, aircraft.torpedo_moves
    game.missiles.append(
        Missile(Payload.TORPEDO, plane.id, plane.table, x, y, heading, speed, moves)
    )
    plane.load = Payload.NONE
    game.announce(TorpedoDropped(plane.name))


def run_torpedoes(game: CarrierBattle, table: CarrierTable) -> None:
    """Moves each torpedo, which hits the first ship that it then touches."""
    base = game.charts.base
    for torpedo in [m for m in game.missiles if m.load is Payload.TORPEDO and m.table == table.id]:
        torpedo.x, torpedo.y = offset(torpedo.pose, torpedo.speed)
        torpedo.moves -= 1
        for ship in game.standing(table):
            if overlap(torpedo.pose, base, ship.pose, game.card(ship).size):
                torpedo.moves = 0
                torpedo_hit(game, ship, torpedo.pose, "torpedo", game.planes[torpedo.plane].name)
                break
    game.missiles = [missile for missile in game.missiles if missile.moves > 0]


def torpedo_hit(
    game: CarrierBattle,
    ship: Target,
    by: Pose,
    weapon: HullWeapon,
    source: str,
    second: bool = False,
) -> None:
    rules = game.charts.rules
    ahead, aside = relative(ship.pose, by[0], by[1])
    quarter = sector(ahead, aside, game.card(ship).size)
    part: HullPart = "bow" if quarter == BOW else "stern" if quarter == STERN else "midships"
    roll = game.dice.roll(100)
    row = next(row for row in rules.tables.torpedo if roll <= getattr(row, part))
    boxes = ship.hull if row.explosion and not ship.is_carrier else row.damage
    boxes = min(boxes, ship.hull - ship.damage)
    if row.rudder == "left":
        ship.no_left = rules.air_combat.rudder_cards
    elif row.rudder == "right":
        ship.no_right = rules.air_combat.rudder_cards
    ship.slowed = ship.slowed or row.slowed
    ship.stopped = rules.ships.stopped_moves if row.stopped else ship.stopped
    game.announce(
        HullHit(game.turn, weapon, source, ship.name, part, roll, boxes, row.fires, second or None)
    )
    set_fires(game, ship, row.fires)
    damage_target(game, ship, boxes)


def try_suicide_attack(game: CarrierBattle, plane: Plane, ships: list[Target]) -> None:
    """Lets a falling aircraft play its last card again, at either speed, to crash into a ship."""
    if plane.exploded or not game.setup.force(plane.side).suicide_attacks:
        return
    aircraft = game.aircraft(plane)
    face = aircraft.cards[plane.last].face
    for card in aircraft.deck:
        if card.face == face and _crash(game, plane, flown(game.charts, plane.pose, card), ships):
            return


def dive_into_ship(game: CarrierBattle, plane: Plane) -> None:
    """Carrier rule 14: an aircraft with leaking tanks has dived to level 0, and hits any ship
    there."""
    ships = game.standing(game.tables[plane.table])
    lose(plane, Cause.CRASH)
    if not _crash(game, plane, plane.pose, ships):
        game.announce(PlaneCrashed(game.turn, plane.name))


def _crash(game: CarrierBattle, plane: Plane, pose: Pose, ships: list[Target]) -> bool:
    """Crashes an aircraft into any enemy ship under `pose`, and returns whether there was one."""
    loaded = plane.load is not Payload.NONE and not plane.dud
    for ship in ships:
        card = game.card(ship)
        hostile = ship.side is not plane.side and not card.ashore and not ship.sunk
        if hostile and overlap(pose, game.charts.base, ship.pose, card.size):
            for roll in range(2 if loaded else 1):
                if not ship.sunk:
                    torpedo_hit(game, ship, pose, "crash", plane.name, roll > 0)
            hit_parked_aircraft(game, ship, loaded)
            return True
    return False
