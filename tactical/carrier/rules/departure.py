"""Carrier rule 5: aircraft leave the table, or are shot down."""

from __future__ import annotations

from tactical.carrier.events import PlaneShotDown
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Cause, FighterTask, Payload, Status
from tactical.carrier.pieces import NOWHERE, CarrierTable, Plane, Target
from tactical.carrier.rules.air_damage import burn, is_down
from tactical.carrier.rules.decks import lose
from tactical.carrier.rules.manoeuvres import must_crash
from tactical.core.geometry import bearing, in_arc, relative, within


def guns_on(game: CarrierBattle, table: CarrierTable) -> list[Target]:
    return [target for target in game.standing(table) if target.guns or game.card(target).light]


def clear_of_guns(game: CarrierBattle, plane: Plane, guns: list[Target]) -> bool:
    ruler = game.charts.ruler
    return not any(within(plane.x - gun.x, plane.y - gun.y, ruler) for gun in guns)


def shoot_down(game: CarrierBattle, plane: Plane) -> None:
    cause = plane.hurt_by or Cause.FLAK
    game.announce(PlaneShotDown(game.turn, plane.side, plane.name, cause, plane.hit_by or None))
    lose(plane, cause)


def burn_out(game: CarrierBattle, plane: Plane) -> None:
    """Plays the rest of an aircraft's fire at once, when it leaves the table or the raid ends."""
    while plane.fire and not is_down(game, plane):
        burn(game, plane)
    plane.smoke = plane.no_left = plane.no_right = 0
    if is_down(game, plane):
        shoot_down(game, plane)


def leave(game: CarrierBattle, plane: Plane) -> None:
    plane.status, plane.table, plane.task = Status.RALLYING, NOWHERE, FighterTask.NONE
    burn_out(game, plane)


def strafing(game: CarrierBattle, plane: Plane) -> bool:
    """Carrier rule 15: a bomber ordered to strafe stays until it has lost half its points, has
    fired its last burst, or has reached the last turn of its fuel."""
    if plane.task is not FighterTask.STRAFE:
        return False
    aircraft = game.aircraft(plane)
    if 2 * plane.damage >= aircraft.points or plane.bursts >= aircraft.bursts:
        return False
    strike = next(s for s in game.strikes if s.side is plane.side and s.number == plane.strike)
    return game.turn < strike.arrives + game.charts.fuel_turns(True) - 1


def leave_table(game: CarrierBattle, table: CarrierTable) -> None:
    """Removes each attack aircraft that is empty and a ruler from every gun, or has no target left.
    Escorts leave with the last of their strike."""
    planes, guns = game.flying(table), guns_on(game, table)
    deserted = not game.standing(table)
    gone: list[Plane] = []
    attacking: set[int] = set()
    for plane in planes:
        if plane.side is not table.side and not game.aircraft(plane).is_fighter:
            stays = strafing(game, plane)
            plane.task = plane.task if stays else FighterTask.NONE
            free = plane.load is Payload.NONE and not must_crash(plane) and not stays
            if deserted or (free and clear_of_guns(game, plane, guns)):
                gone.append(plane)
            else:
                attacking.add(plane.strike)
    for plane in planes:
        if (
            plane.side is not table.side
            and game.aircraft(plane).is_fighter
            and plane.strike not in attacking
        ):
            gone.append(plane)
    for plane in gone:
        leave(game, plane)
    if not gone:
        return
    enemies = [
        plane for plane in planes if plane.table == table.id and plane.side is not table.side
    ]
    for plane in planes:
        if plane.side is table.side and any(_on_the_tail(game, plane, quarry) for quarry in gone):
            _turn_back(plane, enemies)


def _on_the_tail(game: CarrierBattle, fighter: Plane, quarry: Plane) -> bool:
    ahead, aside = relative(fighter.pose, quarry.x, quarry.y)
    arc = game.charts.rules.air_combat.front_arc
    return within(ahead, aside, game.charts.ruler) and in_arc(ahead, aside, arc)


def _turn_back(fighter: Plane, enemies: list[Plane]) -> None:
    """Turns a fighter whose quarry has left toward the nearest enemy, at no cost."""
    if enemies:
        nearest = min(enemies, key=lambda e: (e.x - fighter.x) ** 2 + (e.y - fighter.y) ** 2)
        fighter.heading = bearing(nearest.x - fighter.x, nearest.y - fighter.y)
