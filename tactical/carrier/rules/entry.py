"""Carrier rule 5: a strike comes onto the table."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from tactical.carrier.game import CarrierBattle
from tactical.carrier.geometry import length, offset
from tactical.carrier.pieces import NOWHERE, Load, Plane, Status, Table
from tactical.carrier.rules.base import SecretOrders, level_names, level_number
from tactical.carrier.rules.groups import flagship, form_up, take_wing
from tactical.core.decision import Action, Actions, Offer
from tactical.core.sides import enemy
from tactical.core.steps import Step

ENTRY_BEARINGS: Final = {"ahead": 0, "port": 270, "starboard": 90}
ABREAST: Final = 5


def sight_damage(game: CarrierBattle, table: Table) -> None:
    for target in game.targets:
        if target.table == table.id:
            target.seen_damage = target.damage


def entering(game: CarrierBattle, table: int) -> list[Plane]:
    return [plane for plane in game.flying(game.tables[table]) if not plane.next]


@dataclass(frozen=True)
class StrikesArrive(Step):
    table: int

    def run(self, game: CarrierBattle) -> None:
        table = game.tables[self.table]
        due = [s for s in game.strikes if s.target == table.id and s.arrives == game.turn]
        planes = [p for strike in due for p in game.members(strike) if p.status is Status.OUTBOUND]
        if not planes:
            return
        sight_damage(game, table)
        if not game.standing(table) or all(plane.load is Load.NONE for plane in planes):
            for plane in planes:
                plane.status = Status.RALLYING
            game.tell(enemy(table.side), "no_attack", {"turn": game.turn, "table": table.name})
            return
        if not table.raided:
            form_up(game, table)
            table.raided = True
        patrol = [plane.type for plane in game.flying(table) if plane.side is table.side]
        for plane in planes:
            plane.status, plane.table = Status.ATTACKING, table.id
            plane.entry, plane.aim, plane.level, plane.next, plane.last = "", NOWHERE, 0, "", ""
        facts = {"turn": game.turn, "side": enemy(table.side), "table": table.name}
        game.announce("raid_begins", {**facts, "types": [p.type for p in planes], "cap": patrol})
        game.then(Entry(enemy(table.side), table.id))


@dataclass(frozen=True)
class Entry(SecretOrders):
    table: int

    def rule(self) -> str:
        return "carrier rule 5"

    def prompt(self, game: CarrierBattle) -> str:
        name = game.tables[self.table].name
        return f"Your strike is over {name}: choose targets, entry points and heights."

    def offers(self, game: CarrierBattle) -> list[Offer]:
        targets = tuple([target.name for target in game.standing(game.tables[self.table])])
        points, levels = tuple(ENTRY_BEARINGS), level_names(game)
        offers = []
        for plane in entering(game, self.table):
            if plane.load is not Load.NONE and plane.aim == NOWHERE:
                offers.append(Offer("aim", plane.name, targets))
            if not plane.entry:
                offers.append(Offer("enter", plane.name, points))
            if not plane.level:
                offers.append(Offer("height", plane.name, levels))
        return offers

    def remaining(self, game: CarrierBattle, actions: Actions, taken: Action) -> list[Offer]:
        return actions.without(taken.unit, taken.verb)

    def take(self, game: CarrierBattle, action: Action) -> None:
        plane = game.plane_named[action.unit]
        if action.verb == "aim":
            plane.aim = game.target_named(action.target).id
        elif action.verb == "enter":
            plane.entry = action.target
        else:
            plane.level = level_number(action.target)

    def close(self, game: CarrierBattle) -> None:
        """Those without orders go for the flagship at their usual height: torpedo planes from
        the port beam, and the rest from ahead."""
        table, rules = game.tables[self.table], game.charts.rules.strikes
        planes = entering(game, self.table)
        for plane in planes:
            role = game.aircraft(plane).role
            plane.level = plane.level or rules.entry_levels[role]
            plane.entry = plane.entry or ("port" if plane.load is Load.TORPEDO else "ahead")
            if plane.aim == NOWHERE:
                plane.aim = flagship(game, table).id
        for point in ENTRY_BEARINGS:
            _line_up(game, table, [plane for plane in planes if plane.entry == point], point)


def _line_up(game: CarrierBattle, table: Table, planes: list[Plane], point: str) -> None:
    """Each type flies together, in ranks within a ruler of the entry point, fighters first."""
    leader, ruler = flagship(game, table), game.charts.ruler
    furthest = max([length(t.x - leader.x, t.y - leader.y) for t in game.standing(table)])
    distance = max(game.charts.rules.strikes.entry_distance, furthest + ruler)
    outward = (leader.heading + ENTRY_BEARINGS[point]) % 360
    x, y = offset((leader.x, leader.y, outward), distance)
    heading = (outward + 180) % 360
    ranks = (len(planes) + ABREAST - 1) // ABREAST
    depth = min(game.charts.base[0] + 7, 3 * ruler // 2 // max(1, ranks))
    in_order = sorted(planes, key=lambda plane: (plane.load is not Load.NONE, plane.type))
    for index, plane in enumerate(in_order):
        file = index % ABREAST
        aside = (file + 1) // 2 * (1 if file % 2 else -1) * (game.charts.base[1] + 11)
        at = offset((x, y, heading), ((ranks - 1) - 2 * (index // ABREAST)) * depth // 2, aside)
        take_wing(game, plane, table, (at[0], at[1], heading))
