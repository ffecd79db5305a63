"""Carrier rule 1: one move on a table."""

from __future__ import annotations

from dataclasses import dataclass

from tactical.carrier.events import FIRE_TRAIL, NO_TRAIL, SMOKE_TRAIL, DamagedShip, Frame, RaidEnds
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import Payload
from tactical.carrier.pieces import NOWHERE, CarrierTable, Plane
from tactical.carrier.rules.air_damage import burn, is_down
from tactical.carrier.rules.bombs import drop_bomb, let_bombs_fall
from tactical.carrier.rules.decks import work_decks_under_attack
from tactical.carrier.rules.departure import burn_out, leave_table, shoot_down
from tactical.carrier.rules.entry import sight_damage
from tactical.carrier.rules.flak import fire_flak
from tactical.carrier.rules.gunnery import fire_guns
from tactical.carrier.rules.helm import SteerGroup, move_ships
from tactical.carrier.rules.interception import stand_down
from tactical.carrier.rules.manoeuvres import fly
from tactical.carrier.rules.move_orders import PlanMove, Scramble, under_attack
from tactical.carrier.rules.torpedoes import (
    dive_into_ship,
    drop_torpedo,
    run_torpedoes,
    try_suicide_attack,
)
from tactical.core.sides import ALLIES, JAPAN
from tactical.core.steps import Step


@dataclass(frozen=True)
class Move(Step):
    """The next move of a raid, if the turn has one left."""

    table: int
    number: int

    def run(self, game: CarrierBattle) -> None:
        table = game.tables[self.table]
        game.table, game.move = NOWHERE, 0
        end_raid_if_over(game, table)
        if table.raided and self.number <= game.charts.rules.day.moves:
            game.table, game.move = table.id, self.number
            game.then(
                Scramble(table.side, table.id),
                PlanMove(JAPAN, table.id),
                PlanMove(ALLIES, table.id),
                SteerGroup(table.side, table.id),
                SteerGroup(table.side, table.id, detached=True),
                PlayMove(table.id),
                Move(table.id, self.number + 1),
            )


@dataclass(frozen=True)
class PlayMove(Step):
    table: int

    def run(self, game: CarrierBattle) -> None:
        table = game.tables[self.table]
        planes = game.flying(table) if under_attack(game, table) else []
        work_decks_under_attack(game, table)
        if not table.ashore:
            move_ships(game, table)
        run_torpedoes(game, table)
        let_bombs_fall(game, table)
        for plane in planes:
            fly(game, plane)
            burn(game, plane)
        game.announce(frame_of(game, table, planes))
        for plane in [plane for plane in planes if plane.level == 0]:
            dive_into_ship(game, plane)
        planes = [plane for plane in planes if plane.in_play]
        for plane in planes:
            if plane.releasing and plane.load is Payload.TORPEDO:
                drop_torpedo(game, plane)
            elif plane.releasing:
                drop_bomb(game, plane)
        targets = game.standing(table)
        fire_flak(game, table, planes, targets)
        fire_guns(game, planes, targets if table.ashore else [])
        for plane in planes:
            plane.releasing = False
            if is_down(game, plane):
                shoot_down(game, plane)
                try_suicide_attack(game, plane, targets)
        leave_table(game, table)
        sight_damage(game, table)
        table.scrambling = False


def frame_of(game: CarrierBattle, table: CarrierTable, planes: list[Plane]) -> Frame:
    return Frame(
        game.turn,
        game.move,
        table.name,
        [(p.id, p.x, p.y, p.heading, p.level, p.load, trail_of(p)) for p in planes],
        [(t.id, t.x, t.y, t.heading, t.damage, t.fires) for t in game.standing(table)],
        [(m.load, m.x, m.y, m.heading) for m in game.missiles if m.table == table.id],
    )


def trail_of(plane: Plane) -> int:
    return FIRE_TRAIL if plane.fire else SMOKE_TRAIL if plane.smoke else NO_TRAIL


def end_raid_if_over(game: CarrierBattle, table: CarrierTable) -> None:
    """Ends the raid once no enemy aircraft, bomb or torpedo is left on the table."""
    if not table.raided or under_attack(game, table):
        return
    if all(missile.table != table.id for missile in game.missiles):
        end_raid(game, table)


def end_raid(game: CarrierBattle, table: CarrierTable) -> None:
    for plane in game.flying(table):
        burn_out(game, plane)
    lost = [t for t in game.targets if t.table == table.id and t.sunk and not table.ashore]
    hurt = [DamagedShip(ship.name, ship.damage, ship.hull, 0) for ship in lost]
    for target in game.standing(table):
        target.guns = [min(0, moves) for moves in target.guns]
        target.sectors = [min(0, moves) for moves in target.sectors]
        target.stopped = target.no_left = target.no_right = 0
        if target.hit and target.unit and not table.ashore:
            hurt.append(DamagedShip(target.name, target.damage, target.hull, target.fires))
    game.announce(RaidEnds(game.turn, table.name, hurt))
    table.raided = False
    stand_down(game, table)
    for staff in game.staffs:
        staff.has_news = True
