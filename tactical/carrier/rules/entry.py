"""Carrier rule 5: a strike comes onto the table."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from tactical.carrier.events import NothingToAttack, RaidBegins
from tactical.carrier.game import CarrierBattle
from tactical.carrier.kinds import AirRole, FighterTask, Payload, Status
from tactical.carrier.pieces import NOWHERE, CarrierTable, Plane
from tactical.carrier.rules.groups import (
    ABREAST,
    ENTRY_BEARINGS,
    abreast,
    cap_is_on_station,
    flagship,
    form_up,
    place_plane,
    vector_cap,
)
from tactical.carrier.rules.interception import InterceptOrders, forget_old_orders, send_out, warn
from tactical.carrier.rules.levels import level_names, level_number
from tactical.carrier.rules.new_targets import targets_open_to
from tactical.core.decision import Action, Actions, Offer
from tactical.core.geometry import Pose, forward, offset, relative
from tactical.core.sides import enemy
from tactical.core.steps import SecretOrders, Step
from tactical.core.topics import Topic

RANK_GAP: Final = 7  # millimetres between bases
ESCORT_TASKS: Final = (FighterTask.COVER.value, FighterTask.SWEEP.value)


def sight_damage(game: CarrierBattle, table: CarrierTable) -> None:
    """Shows the enemy the damage of every target on the table."""
    for target in game.targets:
        if target.table == table.id:
            target.seen, target.seen_damage = True, target.damage


def entering(game: CarrierBattle, table: int) -> list[Plane]:
    """The attackers that are still to be placed on the table."""
    planes = game.flying(game.tables[table])  # in a view, the enemy's CAP has no `next` either
    return [plane for plane in planes if plane.status is Status.ATTACKING and not plane.next]


def arriving(game: CarrierBattle, table: CarrierTable) -> list[Plane]:
    """The aircraft that reach the table this turn."""
    due = [s for s in game.strikes if s.target == table.id and s.arrives == game.turn]
    return [p for strike in due for p in game.members(strike) if p.status is Status.OUTBOUND]


def can_attack(game: CarrierBattle, table: CarrierTable, planes: list[Plane]) -> bool:
    """Whether the strike has a load to drop and a target left. If not, it stays off the table."""
    return any(plane.load is not Payload.NONE for plane in planes) and bool(game.standing(table))


@dataclass(frozen=True)
class StrikesArrive(Step):
    table: int

    def run(self, game: CarrierBattle) -> None:
        table = game.tables[self.table]
        planes = arriving(game, table)
        if not planes:
            return
        sight_damage(game, table)
        if not can_attack(game, table, planes):
            for plane in planes:
                plane.status = Status.RALLYING
            game.tell(enemy(table.side), NothingToAttack(game.turn, table.name))
            return
        opens_raid = not table.raided and cap_is_on_station(game, table)
        if not table.raided:
            form_up(game, table)
            forget_old_orders(game, table)
            table.raided = True
        for plane in planes:
            plane.status, plane.table, plane.task = Status.ATTACKING, table.id, FighterTask.NONE
            plane.entry, plane.aim, plane.level, plane.next, plane.last = "", NOWHERE, 0, "", ""
        if not game.setup.fighter_direction:
            _announce_raid(game, table, planes)
        game.then(EntryOrders(enemy(table.side), table.id, opens_raid))


def _announce_raid(game: CarrierBattle, table: CarrierTable, planes: list[Plane]) -> None:
    patrol = [plane for plane in game.flying(table) if plane.side is table.side]
    types, cap = [plane.type for plane in planes], [plane.type for plane in patrol]
    names = [plane.name for plane in planes + patrol]
    game.announce(RaidBegins(game.turn, enemy(table.side), table.name, types, cap, names))


@dataclass(frozen=True)
class EntryOrders(SecretOrders):
    table: int
    opens_raid: bool  # the CAP is at its stations, so it can be sent to meet the strike

    def topic(self) -> Topic:
        return Topic.ENTRY

    def rule(self) -> str:
        return "carrier rule 5"

    def prompt(self, game: CarrierBattle) -> str:
        name = game.tables[self.table].name
        return f"Your strike is over {name}: choose targets, entry points and heights."

    def offers(self, game: CarrierBattle) -> list[Offer]:
        islands = self._islands(game)
        targets = {each: targets_open_to(game, self.table, each) for each in set(islands.values())}
        points, levels = tuple(ENTRY_BEARINGS), level_names(game)
        offers = []
        for plane in entering(game, self.table):
            island = islands[plane.strike]
            if plane.load is not Payload.NONE and plane.aim == NOWHERE:
                offers.append(Offer("aim", plane.name, targets[island]))
            if not plane.entry and not island:
                offers.append(Offer("enter", plane.name, points))
            if not plane.level:
                offers.append(Offer("height", plane.name, levels))
            if game.setup.fighter_direction and plane.task is FighterTask.NONE:
                if game.aircraft(plane).is_fighter:
                    offers.append(Offer("task", plane.name, ESCORT_TASKS))
                elif game.tables[self.table].ashore and game.aircraft(plane).front[0]:
                    offers.append(Offer("task", plane.name, (FighterTask.STRAFE.value,)))
        return offers

    def _islands(self, game: CarrierBattle) -> dict[int, str]:
        """The island that each strike was sent at, or "", by the strike's number."""
        return {strike.number: strike.island for strike in game.strikes if strike.side is self.side}

    def remaining(self, game: CarrierBattle, actions: Actions, taken: Action) -> list[Offer]:
        return actions.without(taken.unit, taken.verb)

    def take(self, game: CarrierBattle, action: Action) -> None:
        plane = game.plane_named[action.unit]
        if action.verb == "aim":
            plane.aim = game.target_named(action.target).id
        elif action.verb == "enter":
            plane.entry = action.target
        elif action.verb == "task":
            plane.task = FighterTask(action.target)
        else:
            plane.level = level_number(action.target)

    def close(self, game: CarrierBattle) -> None:
        """Aircraft without orders attack the flagship at their usual height: torpedo planes from
        the port beam, and the rest from ahead. The defender may then be warned."""
        table, rules = game.tables[self.table], game.charts.rules.strikes
        planes, islands = entering(game, self.table), self._islands(game)
        for plane in planes:
            role, island = game.aircraft(plane).role, islands[plane.strike]
            usual = rules.entry_levels[role if plane.load is not Payload.BOMB else AirRole.BOMBER]
            plane.level = plane.level or usual
            if role is AirRole.FIGHTER and game.setup.fighter_direction:
                plane.task = FighterTask.COVER if plane.task is FighterTask.NONE else plane.task
            plane.entry = (
                island or plane.entry or ("port" if plane.load is Payload.TORPEDO else "ahead")
            )
            if plane.aim == NOWHERE:
                on_it = [site for site in game.standing(table) if island and site.island == island]
                plane.aim = (on_it[0] if on_it else flagship(game, table)).id
        game.then(PlaceStrike(table.id, self.opens_raid))
        if game.setup.fighter_direction and table.helm is None:
            warn(game, table, planes)
            game.then(InterceptOrders(table.side, table.id, self.opens_raid))


@dataclass(frozen=True)
class PlaceStrike(Step):
    """Puts the attackers on the table, and the CAP where it meets them."""

    table: int
    opens_raid: bool

    def run(self, game: CarrierBattle) -> None:
        table, planes = game.tables[self.table], entering(game, self.table)
        rules = game.charts.rules.direction
        leads = {FighterTask.SWEEP: rules.sweep_lead, FighterTask.COVER: -rules.cover_gap}
        lines: dict[tuple[str, int], list[Plane]] = {}
        for plane in planes:
            lines.setdefault((plane.entry, leads.get(plane.task, 0)), []).append(plane)
        for (point, lead), line in lines.items():
            _line_up(game, table, line, forward(_entry_point(game, table, point), lead))
        loaded = [plane for plane in planes if plane.load is not Payload.NONE]
        if self.opens_raid and loaded:
            vector_cap(game, table, loaded)
            send_out(game, table)
        table.contacts = []
        if game.setup.fighter_direction:
            _announce_raid(game, table, planes)


def _entry_point(game: CarrierBattle, table: CarrierTable, point: str) -> Pose:
    if point not in ENTRY_BEARINGS:
        x, y = game.charts.data.layouts[table.layout].islands[point].approach
        return x, y, 180
    targets, centre = game.standing(table), flagship(game, table).pose
    if table.ashore:
        count = len(targets)
        centre = sum([t.x for t in targets]) // count, sum([t.y for t in targets]) // count, 0
    outward = centre[0], centre[1], (centre[2] + ENTRY_BEARINGS[point]) % 360
    furthest = max([relative(outward, target.x, target.y)[0] for target in targets])
    x, y = offset(
        outward, max(game.charts.rules.strikes.entry_distance, furthest + 2 * game.charts.ruler)
    )
    return x, y, (outward[2] + 180) % 360


def _line_up(game: CarrierBattle, table: CarrierTable, planes: list[Plane], point: Pose) -> None:
    """Places aircraft in ranks within a ruler of the entry point, by type, with fighters first."""
    ranks = (len(planes) + ABREAST - 1) // ABREAST
    depth = min(game.charts.base[0] + RANK_GAP, 3 * game.charts.ruler // 2 // ranks)
    in_order = sorted(planes, key=lambda plane: (plane.load is not Payload.NONE, plane.type))
    for index, plane in enumerate(in_order):
        aside = abreast(game.charts, index % ABREAST)
        x, y = offset(point, ((ranks - 1) - 2 * (index // ABREAST)) * depth // 2, aside)
        place_plane(game, plane, table, (x, y, point[2]))
