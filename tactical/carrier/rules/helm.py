"""Carrier rule 8: ships under way."""

from __future__ import annotations

from dataclasses import dataclass

from tactical.carrier.game import CarrierBattle
from tactical.carrier.geometry import bearing, forward, offset, overlap, within
from tactical.carrier.pieces import Load, Table, Target
from tactical.carrier.rules.torpedoes import torpedo_hit
from tactical.core.decision import Action, Offer
from tactical.core.sides import Role
from tactical.core.steps import Question


def threatened(game: CarrierBattle, table: Table) -> bool:
    """By a running torpedo, or an armed aircraft within two rulers of a ship."""
    if any(missile.table == table.id for missile in game.missiles):
        return True
    ships, reach = game.standing(table), 2 * game.charts.ruler
    for plane in game.flying(table):
        if plane.load is not Load.NONE:
            for ship in ships:
                if within(plane.x - ship.x, plane.y - ship.y, reach):
                    return True
    return False


@dataclass(frozen=True)
class Helm(Question):
    """Asked only when the group is threatened and free to turn; otherwise it holds its course."""

    table: int

    def role(self) -> Role:
        return Role.ADMIRAL

    def rule(self) -> str:
        return "carrier rule 8"

    def prompt(self, game: CarrierBattle) -> str:
        return f"{game.tables[self.table].name} is under attack: steer."

    def offers(self, game: CarrierBattle) -> list[Offer]:
        table = game.tables[self.table]
        if table.ashore or table.turned or table.flight_operations or table.scrambling:
            return []
        if not game.standing(table) or not threatened(game, table):
            return []
        return [Offer(order) for order in ("ahead", "slow", "port", "starboard")]

    def take(self, game: CarrierBattle, action: Action) -> None:
        game.tables[self.table].helm = action.verb
        game.commitments += 1


def move_ships(game: CarrierBattle, table: Table) -> None:
    """The whole group follows one order, but for ships whose damage prevents it."""
    ships = game.standing(table)
    for ship in ships:
        _move(game, ship, table.helm)
    table.turned = table.helm in ("port", "starboard")
    table.helm = "ahead"
    for index, ship in enumerate(ships):
        for other in ships[:index]:
            touching = overlap(ship.pose, game.card(ship).size, other.pose, game.card(other).size)
            if touching and not ship.sunk and not other.sunk:
                collide(game, ship, other)


def _move(game: CarrierBattle, ship: Target, helm: str) -> None:
    rules = game.charts.rules.ships
    speed = ship.speed(rules.full_speed)
    turn = -1 if helm == "port" and not ship.no_left else 0
    turn = 1 if helm == "starboard" and not ship.no_right else turn
    ship.stopped = max(0, ship.stopped - 1)
    ship.no_left, ship.no_right = max(0, ship.no_left - 1), max(0, ship.no_right - 1)
    ship.put(forward(ship.pose, speed if helm == "ahead" else min(speed, rules.slow_speed)))
    if turn and speed:  # it pivots on its bow
        half = game.card(ship).size[0] // 2
        x, y = offset(ship.pose, half)
        ship.put(forward((x, y, (ship.heading + turn * rules.turn_degrees) % 360), -half))


def collide(game: CarrierBattle, one: Target, other: Target) -> None:
    """Each takes two hits as from torpedoes; a major ship only one from a minor. Then they part."""
    for ship, by in ((one, other), (other, one)):
        for _ in range(1 if game.card(ship).major and not game.card(by).major else 2):
            if not ship.sunk:
                torpedo_hit(game, ship, by.pose, "collision", by.name)
    away = (other.x, other.y, bearing(one.x - other.x, one.y - other.y))
    gap = game.charts.ruler // 2
    one.x, one.y = offset(away, gap)
    while overlap(one.pose, game.card(one).size, other.pose, game.card(other).size):
        gap += game.charts.ruler // 2
        one.x, one.y = offset(away, gap)
